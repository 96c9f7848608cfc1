//! Keeping a console game: in the history if a person plays it, and in the file that `--record` names.

use std::io::{self, IsTerminal};

use binkan_play::{Replay, words::Wording};
use binkan_store::{Folders, History, Journal, not_saving};

use super::Console;
use crate::{
    failure::{self, Refusal},
    language::{lang, tr},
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

    /// A game that cannot be kept is tried again for as long as the player wishes.
    pub(crate) fn end(mut self, console: &mut Console) -> Result<(), Refusal> {
        while let Err(cause) = self.keep() {
            output::complain(&not_saving(&cause, lang()));
            let prompt = tr(
                "Enter를 누르면 다시 저장해 봅니다. 저장하지 않고 끝내려면 '종료'를 입력하세요: ",
                "Press Enter to try again, or type quit to leave without saving: ",
            );
            if !matches!(console.ask(prompt), Ok(Some(_))) {
                break;
            }
        }
        let recorded = self.record.map_or(Ok(()), |mut record| record.save(&self.replay));
        recorded.map_err(|error| Refusal::invalid(failure::describe(&error)).at("--record"))
    }

    /// A finished game goes into the history, and an unfinished one stays in its journal, to be
    /// continued. It fails only if a game that has begun is in neither.
    fn keep(&mut self) -> Result<(), String> {
        let Some(journal) = &mut self.journal else { return Ok(()) };
        let saved = journal.save(&self.replay).map_err(|error| failure::describe(&error));
        if self.replay.game.outcome().is_none() {
            return if self.replay.game.has_begun() { saved } else { Ok(()) };
        }
        match History::open(&Folders::usual()).and_then(|mut history| history.add([&self.replay])) {
            Ok(_) => journal.discard(),
            Err(error) => {
                saved?;
                self.warn(&error.wording(lang()));
            }
        }
        Ok(())
    }
}
