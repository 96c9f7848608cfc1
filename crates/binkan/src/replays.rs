//! Finding the game that an argument names.

use std::{
    fs::{self, File},
    io::Read,
    iter::once,
    path::{Path, PathBuf},
};

use binkan_formats::{Fault, Format, FormatError};
use binkan_grid::text;
use binkan_play::{Replay, keeping::is_backup, say};
use binkan_store::{Folders, History};

use crate::{args::games, failure::Refusal, input, language::lang};

type Replays = Box<dyn Iterator<Item = Result<Replay, Refusal>> + Send>;

/// A backup has no limit on its size, or a long history could not be restored.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, Refusal> {
    let begins_as_backup = || {
        let mut start = [0; 1 << 12];
        File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && is_backup(&start)
    };
    match path.is_file() && begins_as_backup() {
        true => fs::read(path).map_err(|error| Refusal::of_file(path, &error)),
        false => input::read_bytes(path),
    }
}

/// The files that a name stands for. A folder stands for the replays in it and in its folders.
pub(crate) fn files_at(name: &Path) -> Vec<Result<PathBuf, Refusal>> {
    let mut found = Vec::new();
    for path in input::matching(name) {
        if path.is_dir() { walk(&path, &mut found) } else { found.push(Ok(path)) }
    }
    found
}

/// In a folder only replays' extensions count, so the notes beside them are no error. Links to folders are not followed.
fn walk(folder: &Path, found: &mut Vec<Result<PathBuf, Refusal>>) {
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
                || first_named(&path).is_ok_and(|replay| replay.game.has_begun())
        };
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            walk(&path, found);
        } else if path.is_file() && is_replay() {
            found.push(Ok(path));
        }
    }
}

/// Every game in a file, each read when it is asked for.
fn in_file(path: &Path) -> Replays {
    let name = path.display().to_string();
    let blame =
        move |replay: Result<Replay, _>| replay.map_err(|error| Refusal::from(error).at(&name));
    match read_file(path) {
        Ok(bytes) => Box::new(Replay::read_all(&bytes, input::extension(path)).map(blame)),
        Err(refusal) => Box::new(once(Err(refusal))),
    }
}

/// A file, or where there is none by that name, an ID from the history or a board's code.
pub(crate) fn named(argument: &Path) -> Replays {
    match argument.to_str().filter(|_| !argument.exists()) {
        Some(id) if is_id(argument) => {
            Box::new(once(history().and_then(|history| stored(&history, id))))
        }
        Some(code) if is_code(code) => {
            Box::new(once(Replay::read(code.as_bytes(), None).map_err(Refusal::from)))
        }
        _ => in_file(argument),
    }
}

/// Whether an argument names a game of the history.
pub(crate) fn is_id(argument: &Path) -> bool {
    argument.to_str().and_then(text::natural).is_some() && !argument.exists()
}

fn is_code(argument: &str) -> bool {
    argument.contains("&m=")
        || text::code_in_link(argument).is_some()
        || argument.trim().starts_with(|first: char| first.is_ascii_digit())
            && argument.contains([':', '#'])
}

pub(crate) fn first_named(argument: &Path) -> Result<Replay, Refusal> {
    first(&mut named(argument))
}

pub(crate) fn first(games: &mut Replays) -> Result<Replay, Refusal> {
    games
        .next()
        .unwrap_or_else(|| Err(FormatError { format: None, fault: Fault::Unrecognised }.into()))
}

pub(crate) fn history() -> Result<History, Refusal> {
    Ok(History::read(&Folders::usual())?)
}

pub(crate) fn stored(history: &History, id: &str) -> Result<Replay, Refusal> {
    let found =
        text::natural(id).map(|number| history.replay(number as u64)).transpose()?.flatten();
    found.ok_or_else(|| no_such_game(id))
}

pub(crate) fn no_such_game(id: &str) -> Refusal {
    let id = text::excerpt(id);
    Refusal::invalid(say!(
        lang(),
        "전적에 {id}번 게임이 없습니다. 번호는 binkan history로 볼 수 있습니다.",
        "The history has no game {id}. binkan history lists the IDs."
    ))
}
