//! The controller's effects on files, other than the history: the journals, the file that
//! `--record` names, and what is remembered. None of them waits for long.

use std::{collections::HashMap, fs, io};

use binkan_controller::{Answer, Change, Command, Effect, Errand, Trouble};
use binkan_play::words::Lang;

use crate::{Folders, Journal, describe, journal};

/// It holds whole games one after another, so a game that is returned to is written again.
struct Record {
    file: Journal,
    last_key: String,
    texts: HashMap<String, String>,
}

/// The files that one run of the program writes as it is played.
pub struct Keeper {
    /// `None` where nothing is to be kept, as in a piped game.
    folders: Option<Folders>,
    held: HashMap<String, Journal>,
    /// Games that were let go of before they could be written.
    behind: Vec<Journal>,
    record: Option<Record>,
    /// As the controller last heard it.
    trouble: Option<Trouble>,
}

fn id_in(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}

impl Keeper {
    /// With no folders nothing is saved. `record` gets a copy of every game.
    pub fn new(folders: Option<Folders>, record: Option<Journal>) -> Self {
        let record =
            record.map(|file| Record { file, last_key: String::new(), texts: HashMap::new() });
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

    /// Carries out an effect and gives any answer, or gives the effect back if it is not a keeper's.
    /// What is written reaches its file at the next [`Keeper::save`].
    pub fn perform(&mut self, effect: Effect) -> Result<Option<Command>, Effect> {
        let (ticket, answer) = match effect {
            Effect::Store { ticket, errand: Errand::Waiting } => {
                (ticket, Answer::Waiting(self.folders.iter().flat_map(journal::waiting).collect()))
            }
            Effect::Store { ticket, errand: Errand::Take { key, .. } } => {
                let taken =
                    self.folders.as_ref().and_then(|folders| Journal::take(folders, id_in(&key)));
                let (saved, journal) = taken.unzip();
                if let Some((record, saved)) = self.record.as_mut().zip(saved.as_ref()) {
                    record.texts.insert(key.clone(), saved.text.clone());
                }
                self.held.extend(journal.map(|journal| (key, journal)));
                (ticket, Answer::Taken(saved))
            }
            Effect::Journal { key, change } => {
                if let Some(record) = &mut self.record {
                    record.follow(&key, &change);
                }
                self.change(key, change);
                return Ok(None);
            }
            Effect::Remember { key, value, is_for_tab } => {
                for folder in self.folders.iter().filter(|_| !is_for_tab).map(Folders::memory) {
                    // Without it, the next run only starts from the usual size.
                    let _ = fs::create_dir_all(&folder)
                        .and_then(|()| fs::write(folder.join(&key), &value));
                }
                return Ok(None);
            }
            other => return Err(other),
        };
        Ok(Some(Command::Answer { ticket, answer }))
    }

    fn change(&mut self, key: String, change: Change) {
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

    /// Writes what is new, and says so if that changes whether a game is unsaved.
    pub fn save(&mut self, lang: Lang) -> Option<Command> {
        let trouble = self
            .flush()
            .err()
            .map(|error| Trouble { cause: describe(&error, lang), loses_game: self.is_behind() });
        (std::mem::replace(&mut self.trouble, trouble.clone()) != trouble)
            .then_some(Command::Saving(trouble))
    }

    /// Writes what is new, and what could not be written before.
    fn flush(&mut self) -> io::Result<()> {
        let all = self.held.values_mut().chain(&mut self.behind);
        let failures: Vec<_> = all.filter_map(|journal| journal.flush().err()).collect();
        self.behind.retain(Journal::is_behind);
        let recorded = self.flush_record();
        failures.into_iter().next().map_or(recorded, Err)
    }

    /// Whether the last [`Keeper::save`] failed, so that it should be tried again soon.
    pub fn is_failing(&self) -> bool {
        self.trouble.is_some()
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

impl Record {
    fn follow(&mut self, key: &str, change: &Change) {
        let &Change::Write { ref text, is_whole, has_moves } = change else { return };
        let so_far = self.texts.entry(key.into()).or_default();
        if is_whole {
            so_far.clear();
        }
        *so_far += text;
        let is_another = std::mem::replace(&mut self.last_key, key.into()) != key || is_whole;
        if is_another {
            self.file.separate(binkan_play::keeping::BETWEEN_RECORDED_GAMES);
        }
        self.file.write(if is_another { so_far } else { text }, is_another, has_moves);
    }
}
