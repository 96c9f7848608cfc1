//! Games in progress. Each is a replay file that grows by a line for each move, locked by the copy
//! of the program that plays it. A game leaves its file only once the history has it.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, UNIX_EPOCH},
};

use binkan_controller::{Clock, SavedGame};
use binkan_play::{Replay, keeping};

use crate::{Folders, files};

const PLAYING: &str = "binkan";
/// The extension that 0.1.0 gave a game that was left for good.
const CLOSED: &str = "closed";
/// Beside a game whose clock is running or paused, a file with this extension says which.
const CLOCK: &str = "clock";
const CLOCKS: [(Clock, &str); 2] = [(Clock::Running, "running"), (Clock::Paused, "paused")];

/// A replay file that grows as its game is played, and keeps what it could not write yet.
pub struct Journal {
    path: PathBuf,
    file: Option<File>,
    /// How many bytes are safely in the file, and whether a failed write may have left more.
    length: u64,
    is_torn: bool,
    /// What was saved and is not yet in the file.
    unwritten: String,
    has_moves: bool,
    /// The file holds something else, which stays until there is a move to put in its place.
    is_occupied: bool,
}

impl Journal {
    /// Nothing is written before [`Journal::write`].
    pub(crate) fn new(folders: &Folders, id: &str) -> Self {
        Self::at(folders.playing().join(format!("{id}.{PLAYING}")), None)
    }

    /// A journal in a file of the player's choosing. What that holds is left until the first move.
    pub fn create(path: &Path) -> io::Result<Self> {
        let file = files::open_unchanged(path)?;
        let is_occupied = file.metadata().is_ok_and(|data| data.is_file() && data.len() > 0);
        Ok(Self { is_occupied, ..Self::at(path.into(), (!is_occupied).then_some(file)) })
    }

    fn at(path: PathBuf, file: Option<File>) -> Self {
        let unwritten = String::new();
        Self {
            path,
            file,
            length: 0,
            is_torn: false,
            unwritten,
            has_moves: false,
            is_occupied: false,
        }
    }

    /// Appends a new game, or more of the last one, at the next [`Journal::flush`].
    pub(crate) fn write(&mut self, text: &str, is_whole: bool, has_moves: bool) {
        if self.is_occupied && is_whole && !self.has_moves {
            self.unwritten.clear();
        }
        self.unwritten += text;
        self.has_moves |= has_moves;
    }

    /// Whether a move would be lost if the program ended now.
    pub(crate) fn is_behind(&self) -> bool {
        self.has_moves && !self.unwritten.is_empty()
    }

    /// After a failure, the next call tries all of it again.
    pub(crate) fn flush(&mut self) -> io::Result<()> {
        if self.unwritten.is_empty() || self.is_occupied && !self.has_moves {
            return Ok(());
        }
        match &mut self.file {
            Some(file) => {
                if std::mem::replace(&mut self.is_torn, true) {
                    file.set_len(self.length)?;
                    file.seek(SeekFrom::Start(self.length))?;
                }
                file.write_all(self.unwritten.as_bytes())?;
                self.is_torn = false;
            }
            None => self.file = Some(self.begin_file()?),
        }
        self.length += std::mem::take(&mut self.unwritten).len() as u64;
        self.is_occupied = false;
        Ok(())
    }

    /// Makes the file, with its first text. A failure leaves nothing new behind.
    fn begin_file(&self) -> io::Result<File> {
        if self.is_occupied {
            files::write_whole(&self.path, self.unwritten.as_bytes())?;
            return File::options().append(true).open(&self.path);
        }
        fs::create_dir_all(files::folder_of(&self.path))?;
        let mut file = File::create(&self.path)?;
        // Where a file system has no locks, saving still matters more.
        let _ = file.lock();
        file.write_all(self.unwritten.as_bytes())
            .inspect_err(|_| drop(fs::remove_file(&self.path)))?;
        Ok(file)
    }

    pub(crate) fn note_clock(&self, clock: Clock) {
        let path = self.path.with_extension(CLOCK);
        // Where this fails, so does the game's own file, and the player hears of that.
        let _ = match CLOCKS.iter().find(|(known, _)| *known == clock) {
            Some((_, word)) => fs::write(path, word),
            None => fs::remove_file(path),
        };
    }

    /// The history has the game, or it is not worth keeping.
    pub(crate) fn discard(&mut self) {
        self.unwritten.clear();
        self.note_clock(Clock::Stopped);
        // A file that stays is only taken in once more.
        let _ = fs::remove_file(&self.path);
    }

    /// One game by its id, unless another copy is playing it.
    pub(crate) fn take(folders: &Folders, id: &str) -> Option<(SavedGame, Self)> {
        // Another copy that is only listing the games lets go in a moment.
        Self::load(&Self::new(folders, id).path, 20)
    }

    /// The game is locked until the journal is dropped.
    fn load(path: &Path, more_tries: usize) -> Option<(SavedGame, Self)> {
        let mut file = File::options().read(true).write(true).open(path).ok()?;
        let is_free = |tried| {
            thread::sleep(Duration::from_millis(if tried > 0 { 10 } else { 0 }));
            !matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))
        };
        if !(0..=more_tries).any(is_free) || !path.is_file() {
            return None;
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).ok()?;
        // A line that was cut short is dropped at the next move.
        let length = bytes.iter().rposition(|&byte| byte == b'\n')? + 1;
        let written_at = file.metadata().and_then(|data| data.modified()).unwrap_or(UNIX_EPOCH);
        let word = fs::read_to_string(path.with_extension(CLOCK)).unwrap_or_default();
        let saved = SavedGame {
            text: String::from_utf8_lossy(&bytes[..length]).into(),
            written_at: written_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis()
                as f64,
            clock: CLOCKS
                .iter()
                .find(|(_, known)| *known == word)
                .map_or(Clock::Stopped, |known| known.0),
        };
        let is_torn = length < bytes.len();
        Some((saved, Self { length: length as u64, is_torn, ..Self::at(path.into(), Some(file)) }))
    }
}

/// The games that nobody is playing, in the order that they were written.
fn free(
    folders: &Folders,
    extension: &'static str,
) -> impl Iterator<Item = (SavedGame, Journal)> + use<> {
    let entries = fs::read_dir(folders.playing()).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension() == Some(extension.as_ref()) && path.is_file());
    paths.sort_by_cached_key(|path| path.metadata().and_then(|data| data.modified()).ok());
    paths.into_iter().filter_map(|path| Journal::load(&path, 0))
}

pub(crate) fn waiting(folders: &Folders) -> Vec<SavedGame> {
    free(folders, PLAYING).map(|(saved, _)| saved).collect()
}

/// The games that are over, each with what the history should keep of it.
pub(crate) fn finished(
    folders: &Folders,
) -> impl Iterator<Item = (Option<Replay>, Journal)> + use<> {
    free(folders, CLOSED).chain(free(folders, PLAYING)).filter_map(|(saved, journal)| {
        let replay = Replay::from_text(&saved.text).ok()?;
        let is_closed = journal.path.extension() == Some(CLOSED.as_ref());
        (is_closed || replay.game.outcome().is_some())
            .then(|| (keeping::result_of(&replay), journal))
    })
}
