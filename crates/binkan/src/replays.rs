//! Finding the game that an argument names.

use std::{
    fs::{self, File},
    io::{self, Read},
    iter::once,
    path::{Path, PathBuf},
};

use binkan_formats::{Fault, FormatError};
use binkan_grid::text;
use binkan_insights::Game;
use binkan_play::{
    Replay,
    contest::{has_link, links_in_file},
    history::{Mark, is_backup, is_for_import, is_system_file, stored_text},
};
use binkan_saved::{StorageRequest, Unsaved};
use binkan_store::{Folders, History, HistoryWorker, fresh_stamp};

use crate::{failure::Refusal, input};

type Replays = Box<dyn Iterator<Item = Result<Replay, Refusal>> + Send>;

/// Enough of a file to tell what it is.
pub(crate) fn start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(1 << 12).read_to_end(&mut start).map(|_| start)
}

/// A backup has no limit on its size, or a long history could not be restored.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, Refusal> {
    match path.is_file() && start_of(path).is_ok_and(|start| is_backup(&start)) {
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

/// In a folder only replays count, so the notes beside them are no error. Links to folders are not
/// followed, and the history's own spare copy is not taken for more games.
fn walk(folder: &Path, found: &mut Vec<Result<PathBuf, Refusal>>) {
    let mut entries: Vec<_> = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().collect(),
        Err(error) => return found.push(Err(Refusal::of_file(folder, &error))),
    };
    entries.sort_by_key(fs::DirEntry::path);
    for entry in entries {
        let path = entry.path();
        let is_replay = || is_for_import(input::extension(&path), || read_file(&path).ok());
        if is_system_file(&entry.file_name().to_string_lossy())
            || Folders::usual().is_spare_copy(&path)
        {
            continue;
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            walk(&path, found);
        } else if path.is_file() && is_replay() {
            found.push(Ok(path));
        }
    }
}

/// Every game in a file, each read when it is asked for.
fn in_file(path: &Path) -> Replays {
    read_file(path).map_or_else(
        |refusal| Box::new(once(Err(refusal))) as Replays,
        |bytes| in_bytes(path, &bytes),
    )
}

pub(crate) fn in_bytes(path: &Path, bytes: &[u8]) -> Replays {
    let name = path.display().to_string();
    let blame =
        move |replay: Result<Replay, _>| replay.map_err(|error| Refusal::from(error).at(&name));
    Box::new(Replay::read_all(bytes, input::extension(path)).map(blame))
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
        || binkan_formats::has_slidysim_link(argument)
        || Replay::is_own_code(argument)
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
    match found.zip(text::natural(id)).ok_or_else(|| no_such_game(id))? {
        (replay, number) if replay.is_removed() => Err(removed_game(number as u64)),
        (replay, _) => Ok(replay),
    }
}

pub(crate) fn removed_game(id: u64) -> Refusal {
    Refusal::invalid(text!("game-removed-binkan-remove", id))
}

/// The player can still go back to a game that has not ended, so looking at it is help.
pub(crate) fn note_review(replay: &Replay) {
    if replay.game.outcome().is_none()
        && replay.game.has_begun()
        && let Ok(history) = history()
    {
        // A history that cannot be written does not take in the game's end either.
        let _ = history.mark([replay.stamp.id], Mark::Review);
    }
}

/// Watching a challenge before playing its board is help, which the history then holds against a first try.
pub(crate) fn note_watching(argument: &Path) {
    let bytes = if argument.is_file() {
        start_of(argument)
            .ok()
            .filter(|start| has_link(&String::from_utf8_lossy(start)))
            .and_then(|_| read_file(argument).ok())
    } else {
        None
    };
    let links = links_in_file(bytes.as_deref().unwrap_or(argument.as_os_str().as_encoded_bytes()));
    for entry in links.into_iter().flatten().flatten() {
        // A history that cannot be written does not take in a game on the board either.
        let Ok(games) = history().and_then(|history| Ok(history.listed(false)?)) else { return };
        if let Some(seen) = Game::watching(&games, &entry, fresh_stamp()) {
            let unsaved = Unsaved { games: vec![stored_text(&seen)], ..Unsaved::default() };
            let _ = HistoryWorker::new(Folders::usual()).answer(StorageRequest::Keep(unsaved));
        }
    }
}

pub(crate) fn no_such_game(id: &str) -> Refusal {
    let id = text::excerpt(id);
    Refusal::invalid(text!("history-no-game-binkan", id))
}
