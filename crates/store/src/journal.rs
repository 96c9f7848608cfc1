//! Games in progress. Each is a replay file that grows by a line for each move, locked by the copy
//! of the program that plays it. A game leaves its file only once the history has it.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use binkan_play::Replay;

use crate::{Folders, files};

const PLAYING: &str = "binkan";
/// The extension of a game that the player has left for good.
const CLOSED: &str = "closed";

pub struct Journal {
    path: PathBuf,
    file: Option<File>,
    /// How many bytes are safely in the file, and whether a failed write may have left more.
    length: u64,
    is_torn: bool,
    /// What was saved and is not yet in the file.
    unwritten: String,
    /// How many of the game's log entries were saved. `None` until its header is.
    entries: Option<usize>,
    /// The file holds something else, which stays until there is a move to put in its place.
    is_occupied: bool,
}

/// A game found in a file that nobody is playing.
pub struct Saved {
    pub replay: Replay,
    pub journal: Journal,
}

impl Journal {
    /// Nothing is written before [`Journal::save`].
    pub fn new(folders: &Folders, replay: &Replay) -> Self {
        Self::at(folders.playing().join(format!("{:016x}.{PLAYING}", replay.stamp.id)), None)
    }

    /// A journal in a file of the player's choosing. What that holds is left until the first move.
    pub fn create(path: &Path) -> io::Result<Self> {
        let file = files::open_unchanged(path)?;
        let is_occupied = file.metadata().is_ok_and(|data| data.is_file() && data.len() > 0);
        Ok(Self { is_occupied, ..Self::at(path.into(), (!is_occupied).then_some(file)) })
    }

    fn at(path: PathBuf, file: Option<File>) -> Self {
        let unwritten = String::new();
        Self { path, file, length: 0, is_torn: false, unwritten, entries: None, is_occupied: false }
    }

    /// What is saved from now on is a new game, after the last.
    pub fn begin_another(&mut self) {
        self.entries = None;
    }

    /// Appends what is new. After a failure the next call, or [`Journal::flush`], tries all of it again.
    pub fn save(&mut self, replay: &Replay) -> io::Result<()> {
        if !self.is_occupied || replay.game.plies() > 0 || replay.game.has_begun() {
            let saved = self.entries.replace(replay.game.log_length());
            self.unwritten +=
                &saved.map_or_else(|| replay.to_text(), |saved| replay.log_from(saved));
        }
        self.flush()
    }

    /// Writes what earlier calls could not.
    pub fn flush(&mut self) -> io::Result<()> {
        if self.unwritten.is_empty() {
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

    /// The game will not be continued. If it began, the next opening of the history takes it in.
    pub fn close(&mut self, replay: &Replay) {
        if !replay.game.has_begun() {
            return self.discard();
        }
        let closed = self.path.with_extension(CLOSED);
        // A failure leaves the game on offer to continue, which loses nothing.
        if self.file.is_none() || fs::rename(&self.path, &closed).is_ok() {
            self.path = closed;
        }
    }

    /// The history has the game, or it is not worth keeping.
    pub fn discard(&mut self) {
        self.unwritten.clear();
        // A file that stays is only taken in once more.
        let _ = fs::remove_file(&self.path);
    }
}

impl Saved {
    fn load(path: &Path, patience: usize) -> Option<Self> {
        let mut file = File::options().read(true).write(true).open(path).ok()?;
        // Another copy that is only listing the games lets go in a moment.
        let is_free = |tried| {
            thread::sleep(Duration::from_millis(if tried > 0 { 10 } else { 0 }));
            !matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))
        };
        if !(0..=patience).any(is_free) || !path.exists() {
            return None;
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).ok()?;
        // A line that was cut short is dropped at the next move.
        let length = bytes.iter().rposition(|&byte| byte == b'\n')? + 1;
        let replay = Replay::read(&bytes[..length], None).ok()?;
        let journal = Journal {
            length: length as u64,
            is_torn: length < bytes.len(),
            entries: Some(replay.game.log_length()),
            ..Journal::at(path.into(), Some(file))
        };
        Some(Self { replay, journal })
    }

    /// The games that can be continued, the latest first. Each is locked until it is dropped.
    pub fn all(folders: &Folders) -> impl Iterator<Item = Self> + use<> {
        let playing = paths(folders)
            .into_iter()
            .rev()
            .filter(|path| path.extension() == Some(PLAYING.as_ref()));
        playing
            .filter_map(|path| Self::load(&path, 0))
            .filter(|saved| saved.replay.game.outcome().is_none())
    }

    /// One game by its id, unless another copy is playing it.
    pub fn take(folders: &Folders, id: u64) -> Option<Self> {
        Self::load(&folders.playing().join(format!("{id:016x}.{PLAYING}")), 20)
    }
}

/// Oldest first.
fn paths(folders: &Folders) -> Vec<PathBuf> {
    let entries = fs::read_dir(folders.playing()).into_iter().flatten().flatten();
    let mut dated: Vec<_> = entries
        .filter_map(|entry| {
            Some((
                entry.metadata().ok().filter(|data| data.is_file())?.modified().ok(),
                entry.path(),
            ))
        })
        .collect();
    dated.sort();
    dated.into_iter().map(|(_, path)| path).collect()
}

/// The games that belong in the history: those that ended, and those that were left for good.
pub(crate) fn finished(folders: &Folders) -> impl Iterator<Item = Saved> + use<> {
    let is_over = |saved: &Saved| {
        saved.replay.game.outcome().is_some()
            || saved.journal.path.extension() == Some(CLOSED.as_ref())
    };
    paths(folders).into_iter().filter_map(|path| Saved::load(&path, 0)).filter(is_over)
}
