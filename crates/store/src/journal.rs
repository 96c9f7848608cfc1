//! Games in progress. Each is a replay file that grows by a line for each move, locked by the copy
//! of the program that plays it. A game leaves its file only once the history has it.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, UNIX_EPOCH},
};

use binkan_play::{Replay, history};
use binkan_saved::{Clock, SavedGame};

use crate::{Folders, History, HistoryError, files};

const PLAYING: &str = "binkan";
/// The extension that 0.1.0 gave a game that was left for good.
const CLOSED: &str = "closed";
/// Beside a game whose clock is running or paused, a file with this extension says which.
const CLOCK: &str = "clock";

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

    /// Takes back the last so many bytes. False if they have gone where that cannot be done, such as a pipe.
    pub(crate) fn take_back(&mut self, bytes: usize) -> bool {
        let in_file = bytes.saturating_sub(self.unwritten.len()) as u64;
        let can_cut = |file: &File| file.metadata().is_ok_and(|data| data.is_file());
        if in_file > 0 && (in_file > self.length || !self.file.as_ref().is_some_and(can_cut)) {
            return false;
        }
        self.unwritten.truncate(self.unwritten.len().saturating_sub(bytes));
        self.length -= in_file;
        self.is_torn |= in_file > 0;
        true
    }

    /// Puts a line between the game written last and the next, if that one will stay in the file.
    pub(crate) fn separate(&mut self, line: &str) {
        if self.has_moves || !self.is_occupied && (self.length > 0 || !self.unwritten.is_empty()) {
            self.unwritten += line;
        }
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
        let _ = match clock {
            Clock::Stopped => fs::remove_file(path),
            // Emptying the file first would let a kill leave it empty, so a line of one length goes over the last.
            _ => files::open_unchanged(&path)
                .and_then(|mut file| write!(file, "{:32}", clock.to_string())),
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
        let (saved, is_torn) = read(&mut file, path).ok()?;
        let length = saved.text.len();
        Some((saved, Self { length: length as u64, is_torn, ..Self::at(path.into(), Some(file)) }))
    }
}

/// A saved game, and whether its last line was cut short. That line is dropped at the next move.
fn read(file: &mut File, path: &Path) -> io::Result<(SavedGame, bool)> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    let length = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    let is_torn = length < bytes.len();
    bytes.truncate(length);
    let written_at = file.metadata().and_then(|data| data.modified()).unwrap_or(UNIX_EPOCH);
    let saved = SavedGame {
        text: String::from_utf8(bytes).map_err(|_| io::ErrorKind::InvalidData)?,
        written_at: written_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as f64,
        clock: Clock::read(&fs::read_to_string(path.with_extension(CLOCK)).unwrap_or_default()),
        is_held: false,
    };
    Ok((saved, is_torn))
}

/// Reads a saved game without holding it, so it may be read-only or in play elsewhere.
fn peek(path: &Path) -> io::Result<SavedGame> {
    Ok(read(&mut File::open(path)?, path)?.0)
}

/// In the order that they were written.
fn paths(folders: &Folders, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folders.playing())?.flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| {
        extensions.iter().any(|it| path.extension() == Some(it.as_ref())) && path.is_file()
    });
    paths.sort_by_cached_key(|path| path.metadata().and_then(|data| data.modified()).ok());
    Ok(paths)
}

/// Every saved game, held or not.
pub(crate) fn waiting(folders: &Folders) -> Vec<SavedGame> {
    let load = |path: PathBuf| match Journal::load(&path, 0) {
        Some((saved, _)) => Some(saved),
        None => Some(SavedGame { is_held: true, ..peek(&path).ok()? }),
    };
    paths(folders, &[PLAYING]).into_iter().flatten().filter_map(load).collect()
}

/// The text of every saved game, or why it cannot be read.
pub(crate) fn peek_at_all(folders: &Folders) -> Vec<(PathBuf, io::Result<String>)> {
    let is_absent = |error: &io::Error| {
        matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
    };
    let mut all = match paths(folders, &[PLAYING, CLOSED]) {
        Ok(paths) => {
            paths.into_iter().map(|path| (path.clone(), peek(&path).map(|it| it.text))).collect()
        }
        Err(error) => vec![(folders.playing(), Err(error))],
    };
    // A game can end, or be just begun, while the folder is read.
    all.retain(|(_, read)| {
        read.as_ref().map_or_else(|error| !is_absent(error), |text| !text.is_empty())
    });
    all
}

/// Writes a game in progress from a backup, unless what is here has gone as far. True if it did.
pub fn restore_playing(
    folders: &Folders,
    history: &History,
    replay: &Replay,
) -> Result<bool, HistoryError> {
    let path = Journal::new(folders, &format!("{:016x}", replay.stamp.id)).path;
    let held = Journal::load(&path, 0);
    if held.is_none() && path.exists() {
        return Ok(false);
    }
    let waiting = held.as_ref().map(|(saved, _)| saved.text.as_str());
    let is_wanted =
        history::is_worth_continuing(replay, history.text(replay.stamp.id)?.as_deref(), waiting);
    if is_wanted {
        drop(held);
        files::replace(&path, replay.to_text().as_bytes())
            .map_err(|error| HistoryError::Unusable(path, error))?;
    }
    Ok(is_wanted)
}

/// The games that are over, each with what the history should keep of it.
pub(crate) fn finished(
    folders: &Folders,
) -> impl Iterator<Item = (Option<Replay>, Journal)> + use<> {
    paths(folders, &[CLOSED, PLAYING]).into_iter().flatten().filter_map(|path| {
        let (saved, journal) = Journal::load(&path, 0)?;
        let replay = Replay::from_text(&saved.text).ok()?;
        let is_closed = journal.path.extension() == Some(CLOSED.as_ref());
        (is_closed || replay.game.outcome().is_some())
            .then(|| (history::result_of(&replay), journal))
    })
}
