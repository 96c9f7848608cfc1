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

use crate::Folders;

const PLAYING: &str = "binkan";
/// The extension of a game that the player has left for good.
const CLOSED: &str = "closed";

pub struct Journal {
    path: PathBuf,
    file: Option<File>,
    /// How many bytes are safely in the file, and whether a failed write may have left more.
    length: u64,
    is_torn: bool,
    /// How many of the game's log entries are. `None` until its header is.
    entries: Option<usize>,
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

    /// A journal in a file of the player's choosing, which is emptied.
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self::at(path.into(), Some(File::create(path)?)))
    }

    fn at(path: PathBuf, file: Option<File>) -> Self {
        Self { path, file, length: 0, is_torn: false, entries: None }
    }

    /// What is saved from now on is a new game, after the last.
    pub fn begin_another(&mut self) {
        self.entries = None;
    }

    /// Appends what is new. After a failure the next call tries all of it again.
    pub fn save(&mut self, replay: &Replay) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            none => {
                self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
                let file = File::create(&self.path)?;
                // Where a file system has no locks, saving still matters more.
                let _ = file.lock();
                none.insert(file)
            }
        };
        let text = self.entries.map_or_else(|| replay.to_text(), |saved| replay.log_from(saved));
        if std::mem::replace(&mut self.is_torn, true) {
            file.set_len(self.length)?;
            file.seek(SeekFrom::Start(self.length))?;
        }
        file.write_all(text.as_bytes())?;
        self.length += text.len() as u64;
        (self.is_torn, self.entries) = (false, Some(replay.game.log_length()));
        Ok(())
    }

    /// The game will not be continued. If it began, the next opening of the history takes it in.
    pub fn close(self, replay: &Replay) {
        // A failure leaves the game on offer to continue, which loses nothing.
        let _ = if replay.game.has_begun() {
            fs::rename(&self.path, self.path.with_extension(CLOSED))
        } else {
            fs::remove_file(&self.path)
        };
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
            path: path.into(),
            file: Some(file),
            length: length as u64,
            is_torn: length < bytes.len(),
            entries: Some(replay.game.log_length()),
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

    pub(crate) fn discard(self) {
        // A file that stays is only taken in once more.
        let _ = fs::remove_file(&self.journal.path);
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
