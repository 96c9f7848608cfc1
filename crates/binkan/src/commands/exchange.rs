//! `import`, `export` and `convert`.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use binkan_formats::Format;
use binkan_play::{Origin, Replay, say};
use binkan_store::{Folders, History, write_whole};
use serde_json::json;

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
                || replays::in_file(&path)[0].as_ref().is_ok_and(|replay| replay.game.has_begun())
        };
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files_under(&path, found);
        } else if path.is_file() && is_replay() {
            found.push(Ok(path));
        }
    }
}

pub(super) fn import(args: &Import) -> Result<(), Failure> {
    let mut files = Vec::new();
    args.paths.iter().for_each(|path| {
        if path.is_dir() { files_under(path, &mut files) } else { files.push(Ok(path.clone())) }
    });
    let mut history = History::open(&Folders::usual()).map_err(Refusal::from)?;
    let (bar, mut new, mut known, mut refused) = (progress::Slow::new(files.len()), 0, 0, 0);
    for (done, file) in files.into_iter().enumerate() {
        bar.reach(done);
        let mut read = file
            .as_ref()
            .map_or_else(|refusal| vec![Err(refusal.clone())], |path| replays::in_file(path));
        read.iter_mut().flatten().for_each(|replay| replay.origin = Origin::Imported);
        let mut added = history.add(read.iter().flatten()).map_err(Refusal::from)?.into_iter();
        for result in read {
            let line = match (result, &file) {
                (Ok(_), Ok(path)) => added.next().map(|(id, added)| {
                    *(if added { &mut new } else { &mut known }) += 1;
                    json!({"file": path.to_string_lossy(), "id": id, "added": added})
                }),
                (result, _) => result.err().map(|error| {
                    refused += 1;
                    if !args.listing.json {
                        progress::above_messages(|| output::complain(&error.message));
                    }
                    json!({"error": error})
                }),
            };
            line.filter(|_| args.listing.json)
                .map_or(Ok(()), |line| progress::above(|| output::print_line(&line.to_string())))?;
        }
    }
    drop(bar);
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
    write(replays::named(&args.input).into_iter(), Some(&args.output), &args.writing)
}

fn write(
    replays: impl ExactSizeIterator<Item = Result<Replay, Refusal>>,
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
    if target != Target::Own && replays.len() != 1 {
        return Err(Failure::WrongCall(say!(
            lang(),
            "여러 게임은 binkan 형식에만 담을 수 있습니다.",
            "Only the binkan format holds more than one game."
        )));
    }
    if path.is_none()
        && io::stdout().is_terminal()
        && matches!(target, Target::Foreign(Format::Evf | Format::Mbf))
    {
        return Err(Failure::WrongCall(say!(
            lang(),
            "글자가 아닌 형식입니다. --output 옵션으로 파일을 정하세요.",
            "That format is not text. Name a file with --output."
        )));
    }
    let mut bytes = Vec::new();
    for replay in replays {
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
