//! `import`.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use binkan_formats::Format;
use binkan_play::{
    keeping::{self, Item},
    say,
};
use binkan_store::{Folders, History};
use serde_json::{Value, json};

use crate::{
    args::games::{self, Import},
    failure::{Failure, Refusal},
    input,
    language::{lang, tr},
    output, progress, replays,
};

/// In a folder only replays' extensions count, so the notes beside them are no error. Links to folders are not followed.
fn files_under(folder: &Path, found: &mut Vec<Result<PathBuf, Refusal>>) {
    let mut entries: Vec<_> = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().collect(),
        Err(error) => return found.push(Err(Refusal::of_file(folder, &error))),
    };
    entries.sort_by_key(fs::DirEntry::path);
    for entry in entries {
        let path = entry.path();
        let extension = input::extension(&path).unwrap_or("");
        let is_replay = || {
            Format::from_extension(extension).is_some()
                || games::target(extension).is_ok()
                || replays::first_named(&path).is_ok_and(|replay| replay.game.has_begun())
        };
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files_under(&path, found);
        } else if path.is_file() && is_replay() {
            found.push(Ok(path));
        }
    }
}

struct Report {
    json: bool,
    new: usize,
    known: usize,
    refused: usize,
    /// Games played in Binkan that came in as someone else's.
    unclaimed: usize,
}

impl Report {
    fn line(&self, line: &Value) -> io::Result<()> {
        if self.json { progress::above(|| output::print_line(&line.to_string())) } else { Ok(()) }
    }

    fn refuse(&mut self, refusal: &Refusal) -> io::Result<()> {
        self.refused += 1;
        if !self.json {
            progress::above_messages(|| output::complain(&refusal.message));
        }
        self.line(&json!({"error": refusal}))
    }
}

fn import_file(
    path: &Path,
    claims: bool,
    history: &mut History,
    report: &mut Report,
) -> Result<(), Failure> {
    /// A transaction for each game would be slow, and one for them all would keep other copies waiting.
    const AT_A_TIME: usize = 1000;
    let bytes = match replays::read_file(path) {
        Ok(bytes) => bytes,
        Err(refusal) => return Ok(report.refuse(&refusal)?),
    };
    let (is_backup, mut practice) = (keeping::is_backup(&bytes), Vec::new());
    let mut items = keeping::import(&bytes, input::extension(path), claims).peekable();
    while items.peek().is_some() {
        let sound = std::iter::from_fn(|| items.next_if(Result::is_ok)?.ok()).take(AT_A_TIME);
        let games = sound.filter_map(|item| match item {
            Item::Game(replay) => {
                report.unclaimed += usize::from(!is_backup && keeping::is_unclaimed(&replay));
                Some(replay)
            }
            Item::Practice(missed) => {
                practice.push(missed);
                None
            }
        });
        for (id, added) in history.add(games).map_err(Refusal::from)? {
            *(if added { &mut report.new } else { &mut report.known }) += 1;
            report.line(&json!({"file": path.to_string_lossy(), "id": id, "added": added}))?;
        }
        history.restore_practice(std::mem::take(&mut practice)).map_err(Refusal::from)?;
        while let Some(Err(error)) = items.next_if(Result::is_err) {
            report.refuse(&Refusal::from(error).at(path.display()))?;
        }
    }
    Ok(())
}

pub(super) fn run(args: &Import) -> Result<(), Failure> {
    let mut files = Vec::new();
    args.paths.iter().for_each(|path| {
        if path.is_dir() { files_under(path, &mut files) } else { files.push(Ok(path.clone())) }
    });
    let mut history = History::open(&Folders::usual()).map_err(Refusal::from)?;
    let (bar, mut report) = (
        progress::Slow::new(files.len()),
        Report { json: args.listing.json, new: 0, known: 0, refused: 0, unclaimed: 0 },
    );
    for (done, file) in files.into_iter().enumerate() {
        bar.reach(done);
        match file {
            Ok(path) => import_file(&path, args.mine, &mut history, &mut report)?,
            Err(refusal) => report.refuse(&refusal)?,
        }
    }
    drop(bar);
    let Report { new, known, refused, unclaimed, .. } = report;
    if !args.listing.json {
        output::print_line(&say!(
            lang(),
            "가져온 게임 {new}개, 이미 있던 게임 {known}개, 읽지 못한 것 {refused}개",
            "Imported: {new}. Already in the history: {known}. Refused: {refused}."
        ))?;
        if unclaimed > 1 {
            output::note(tr(
                "가져온 게임은 통계에 넣지 않습니다. 직접 한 게임이라면 --mine 옵션으로 다시 가져오세요.",
                "Imported games do not count in your statistics. If they are yours, import them again with --mine.",
            ));
        }
    }
    if refused > 0 { Err(Failure::Reported) } else { Ok(()) }
}
