//! The files that are written as a game is played, other than the history: the journals, the file that
//! `--record` names, and what is remembered. None of them waits for long.

use std::{collections::HashMap, fs, io};

use binkan_saved::{Change, StorageReply, StorageRequest, Trouble};

use crate::{Folders, Journal, describe, journal};

/// It holds whole games one after another, so a game that is returned to is written again.
struct Recording {
    file: Journal,
    last_key: String,
    texts: HashMap<String, String>,
}

/// The files that one run of the program writes as it is played.
pub struct Journals {
    /// `None` where nothing is to be kept, as in a piped game.
    folders: Option<Folders>,
    held: HashMap<String, Journal>,
    /// Games that were let go of before they could be written.
    behind: Vec<Journal>,
    record: Option<Recording>,
    /// As of the last [`Journals::save`].
    trouble: Option<Trouble>,
}

fn id_in(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}

impl Journals {
    /// With no folders nothing is saved. `record` gets a copy of every game.
    pub fn new(folders: Option<Folders>, record: Option<Journal>) -> Self {
        let record =
            record.map(|file| Recording { file, last_key: String::new(), texts: HashMap::new() });
        Self { folders, held: HashMap::new(), behind: Vec::new(), record, trouble: None }
    }

    /// What earlier runs remembered.
    pub fn memory(&self) -> Vec<(String, String)> {
        let files =
            self.folders.iter().flat_map(|folders| fs::read_dir(folders.memory())).flatten();
        let read = |file: fs::DirEntry| {
            Some((file.file_name().into_string().ok()?, fs::read_to_string(file.path()).ok()?))
        };
        files.flatten().filter_map(read).collect()
    }

    pub fn remember(&self, key: &str, value: &str) {
        if let Some(folder) = self.folders.as_ref().map(Folders::memory) {
            // Without it, the next run only starts from the usual size.
            let _ = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(key), value));
        }
    }

    /// `None` for a request that is about the history.
    pub fn answer(&mut self, request: &StorageRequest) -> Option<StorageReply> {
        match request {
            StorageRequest::Waiting => Some(StorageReply::Waiting(
                self.folders.iter().flat_map(journal::waiting).collect(),
            )),
            StorageRequest::Take { key, .. } => {
                let taken =
                    self.folders.as_ref().and_then(|folders| Journal::take(folders, id_in(key)));
                let (saved, journal) = taken.unzip();
                if let Some((record, saved)) = self.record.as_mut().zip(saved.as_ref()) {
                    record.texts.insert(key.clone(), saved.text.clone());
                }
                self.held.extend(journal.map(|journal| (key.clone(), journal)));
                Some(StorageReply::Taken(saved))
            }
            _ => None,
        }
    }

    /// What is written reaches its file at the next [`Journals::save`].
    pub fn change(&mut self, key: String, change: Change) {
        if let Some(record) = &mut self.record {
            record.follow(&key, &change);
        }
        let Some(folders) = &self.folders else { return };
        let id = id_in(&key);
        if matches!(change, Change::Write { is_whole: true, .. }) {
            self.held.insert(key.clone(), Journal::new(folders, id));
        }
        let held = self.held.remove(&key);
        let Some(mut journal) = held.or_else(|| Some(Journal::take(folders, id)?.1)) else {
            return;
        };
        match change {
            Change::Write { text, is_whole, has_moves } => {
                journal.write(&text, is_whole, has_moves)
            }
            Change::Clock(clock) => {
                // The game's own file comes first, since that makes the folder.
                let _ = journal.flush();
                journal.note_clock(clock);
            }
            Change::Release => {
                return self.behind.extend(journal.flush().is_err().then_some(journal));
            }
            Change::Discard => return journal.discard(),
        }
        self.held.insert(key, journal);
    }

    /// Writes what is new. True if that changes [`Journals::trouble`].
    pub fn save(&mut self) -> bool {
        let trouble = self
            .flush()
            .err()
            .map(|error| Trouble { cause: describe(&error), loses_game: self.is_behind() });
        std::mem::replace(&mut self.trouble, trouble) != self.trouble
    }

    /// Writes what is new, and what could not be written before.
    fn flush(&mut self) -> io::Result<()> {
        let all = self.held.values_mut().chain(&mut self.behind);
        let failures: Vec<_> = all.filter_map(|journal| journal.flush().err()).collect();
        self.behind.retain(Journal::is_behind);
        let recorded = self.flush_record();
        failures.into_iter().next().map_or(recorded, Err)
    }

    /// Why the last [`Journals::save`] failed. It should then be tried again soon.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble.clone()
    }

    /// Writes what is new to the record alone.
    pub fn flush_record(&mut self) -> io::Result<()> {
        self.record.as_mut().map_or(Ok(()), |record| record.file.flush())
    }

    /// Whether ending the program now would lose a game.
    fn is_behind(&self) -> bool {
        self.held.values().chain(&self.behind).any(Journal::is_behind)
    }
}

impl Recording {
    fn follow(&mut self, key: &str, change: &Change) {
        let &Change::Write { ref text, is_whole, has_moves } = change else { return };
        let so_far = self.texts.entry(key.into()).or_default();
        // A game that is written anew takes the place of its own text, if nothing has followed that.
        let replaces = is_whole && self.last_key == key && self.file.take_back(so_far.len());
        if is_whole {
            so_far.clear();
        }
        *so_far += text;
        let is_another =
            std::mem::replace(&mut self.last_key, key.into()) != key || is_whole && !replaces;
        if is_another {
            self.file.separate(binkan_play::history::BETWEEN_RECORDED_GAMES);
        }
        self.file.write(if is_another { so_far } else { text }, is_another, has_moves);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_is_written_anew_is_in_the_record_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("record");
        let mut journals = Journals::new(None, Some(Journal::create(&path).unwrap()));
        let writes =
            [("a", "a1\n", true), ("b", "b1\n", true), ("b", "b2\n", true), ("b", "L\n", false)];
        for (key, text, is_whole) in writes {
            let change = Change::Write { text: text.into(), is_whole, has_moves: true };
            journals.change(key.into(), change);
            journals.save();
        }
        let between = binkan_play::history::BETWEEN_RECORDED_GAMES;
        assert_eq!(fs::read_to_string(path).unwrap(), format!("a1\n{between}b2\nL\n"));
    }
}
