//! Keeping a console game: in the history if a person plays it, and in the file that `--record` names.

use std::io::{self, IsTerminal};

use binkan_play::{Replay, words::Wording};
use binkan_store::{Folders, History, Journal, not_saving};

use crate::{
    failure::{self, Refusal},
    language::lang,
    output,
};

pub(crate) struct Session {
    pub(super) replay: Replay,
    journal: Option<Journal>,
    record: Option<Journal>,
    has_warned: bool,
}

impl Session {
    pub(crate) fn new(replay: Replay, record: Option<Journal>) -> Self {
        let journal = io::stdin().is_terminal().then(|| Journal::new(&Folders::usual(), &replay));
        Self { replay, journal, record, has_warned: false }
    }

    pub(super) fn save(&mut self) {
        let failures: Vec<_> = self
            .journal
            .iter_mut()
            .chain(&mut self.record)
            .filter_map(|journal| journal.save(&self.replay).err())
            .collect();
        failures.iter().for_each(|error| self.warn(&failure::describe(error)));
    }

    fn warn(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.has_warned, true) {
            output::complain(&not_saving(cause, lang()));
        }
    }

    /// An unfinished game stays in its journal, to be continued.
    pub(crate) fn end(mut self) -> Result<(), Refusal> {
        self.save();
        if self.replay.game.outcome().is_some()
            && self.journal.take().is_some()
            && let Err(error) =
                History::open(&Folders::usual()).and_then(|mut history| history.add([&self.replay]))
        {
            self.warn(&error.wording(lang()));
        }
        let recorded = self.record.map_or(Ok(()), |mut record| record.save(&self.replay));
        recorded.map_err(|error| Refusal::invalid(failure::describe(&error)).at("--record"))
    }
}
