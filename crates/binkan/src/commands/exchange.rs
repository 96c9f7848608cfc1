//! `import`, `export` and `convert`.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use binkan_formats::Format;
use binkan_play::{Origin, Replay, say};
use binkan_store::{Folders, History, write_whole};
use serde_json::{Value, json};

use crate::{
    args::games::{self, Convert, Export, Import, Target, Writing},
    failure::{Failure, Refusal},
    language::lang,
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
        let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or("");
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

fn import_file(path: &Path, history: &mut History, report: &mut Report) -> Result<(), Failure> {
    /// A transaction for each game would be slow, and one for them all would keep other copies waiting.
    const AT_A_TIME: usize = 1000;
    let mut replays = replays::in_file(path).peekable();
    while replays.peek().is_some() {
        let sound = std::iter::from_fn(|| replays.next_if(Result::is_ok)?.ok())
            .take(AT_A_TIME)
            .map(|mut replay| {
                replay.origin = Origin::Imported;
                replay
            });
        for (id, added) in history.add(sound).map_err(Refusal::from)? {
            *(if added { &mut report.new } else { &mut report.known }) += 1;
            report.line(&json!({"file": path.to_string_lossy(), "id": id, "added": added}))?;
        }
        while let Some(Err(refusal)) = replays.next_if(Result::is_err) {
            report.refuse(&refusal)?;
        }
    }
    Ok(())
}

pub(super) fn import(args: &Import) -> Result<(), Failure> {
    let mut files = Vec::new();
    args.paths.iter().for_each(|path| {
        if path.is_dir() { files_under(path, &mut files) } else { files.push(Ok(path.clone())) }
    });
    let mut history = History::open(&Folders::usual()).map_err(Refusal::from)?;
    let (bar, mut report) = (
        progress::Slow::new(files.len()),
        Report { json: args.listing.json, new: 0, known: 0, refused: 0 },
    );
    for (done, file) in files.into_iter().enumerate() {
        bar.reach(done);
        match file {
            Ok(path) => import_file(&path, &mut history, &mut report)?,
            Err(refusal) => report.refuse(&refusal)?,
        }
    }
    drop(bar);
    let Report { new, known, refused, .. } = report;
    if !args.listing.json {
        output::print_line(&say!(
            lang(),
            "가져온 게임 {new}개, 이미 있던 게임 {known}개, 읽지 못한 것 {refused}개",
            "Imported: {new}. Already in the history: {known}. Refused: {refused}."
        ))?;
    }
    if refused > 0 { Err(Failure::Reported) } else { Ok(()) }
}

pub(super) fn export(args: &Export) -> Result<(), Failure> {
    let history = replays::history()?;
    let ids = match args.id.eq_ignore_ascii_case("all") {
        true => history
            .games()
            .map_err(Refusal::from)?
            .iter()
            .map(|game| game.number.to_string())
            .collect(),
        false => vec![args.id.clone()],
    };
    write(ids.iter().map(|id| replays::stored(&history, id)), args.output.as_deref(), &args.writing)
}

pub(super) fn convert(args: &Convert) -> Result<(), Failure> {
    if fs::canonicalize(&args.input)
        .is_ok_and(|input| fs::canonicalize(&args.output).is_ok_and(|output| input == output))
    {
        return Err(Failure::WrongCall(say!(
            lang(),
            "읽을 파일과 쓸 파일이 같습니다.",
            "The file to write is the file to read."
        )));
    }
    write(replays::named(&args.input), Some(&args.output), &args.writing)
}

fn write(
    replays: impl Iterator<Item = Result<Replay, Refusal>>,
    path: Option<&Path>,
    args: &Writing,
) -> Result<(), Failure> {
    let path = path.filter(|path| *path != Path::new("-"));
    let by_extension =
        path.and_then(Path::extension).map(|extension| games::target(&extension.to_string_lossy()));
    let target =
        args.format.map_or(by_extension.unwrap_or(Ok(Target::Own)), Ok).map_err(|choices| {
            Failure::WrongCall(say!(
                lang(),
                "그 확장자의 형식으로는 쓸 수 없습니다. {choices}",
                "That extension names no format that can be written. {choices}"
            ))
        })?;
    if path.is_none()
        && io::stdout().is_terminal()
        && matches!(target, Target::Foreign(Format::Evf | Format::Mbf))
    {
        return Err(Failure::WrongCall(say!(
            lang(),
            "텍스트 형식이 아닙니다. --output 옵션으로 파일을 정하세요.",
            "That format is not text. Name a file with --output."
        )));
    }
    let mut bytes = Vec::new();
    for replay in replays {
        if target != Target::Own && !bytes.is_empty() {
            return Err(Failure::WrongCall(say!(
                lang(),
                "여러 게임은 binkan 형식에만 담을 수 있습니다.",
                "Only the binkan format holds more than one game."
            )));
        }
        let mut replay = replay?;
        replay.player = replay.player.filter(|_| args.with_name);
        bytes.extend(match target {
            Target::Own => replay.to_text().into_bytes(),
            Target::Foreign(format) => replay.export(format).map_err(Refusal::from)?,
        });
    }
    match path {
        Some(path) => {
            Ok(write_whole(path, &bytes).map_err(|error| Refusal::of_file(path, &error))?)
        }
        None => Ok(io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())?),
    }
}
