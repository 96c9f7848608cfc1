//! The controller under a console game. The game goes into the history only if a person plays it.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal},
};

use binkan_controller::{Action, Command, Controller, Effect, System, Task, Words};
use binkan_play::{AnyGame, TIME_LIMIT, words::Wording};
use binkan_saved::{Face, Settings};
use binkan_store::{Folders, HistoryWorker, Journal, Journals, TableCache, fresh_seed, now};

use super::Console;
use crate::{failure, failure::Refusal, language::say, output, progress};

pub(crate) struct Session {
    controller: Controller,
    journals: Journals,
    folders: Option<Folders>,
    tables: TableCache,
    has_warned: bool,
}

impl Session {
    pub(crate) fn new(first: Command, record: Option<Journal>) -> Self {
        let folders = io::stdin().is_terminal().then(Folders::usual);
        let mut session = Self {
            controller: Controller::new(fresh_seed().0, Face::Console, Settings::default(), []),
            journals: Journals::new(folders.clone(), record),
            folders,
            tables: progress::table_cache(),
            has_warned: false,
        };
        session.send(first);
        session
    }

    pub(crate) fn game(&self) -> &AnyGame {
        &self.controller.replay().expect("the console never leaves its game").game
    }

    /// Carries out the command, and waits for whatever that asks.
    pub(super) fn send(&mut self, command: impl Into<Command>) {
        let mut commands = VecDeque::from([command.into()]);
        while let Some(command) = commands.pop_front() {
            for effect in self.controller.handle(command, now()) {
                commands.extend(self.perform(effect).map(Command::from));
            }
            if self.journals.save() {
                commands.push_back(System::Saving(self.journals.trouble()).into());
            }
        }
        if let Some(warning) = self.controller.not_saving()
            && !std::mem::replace(&mut self.has_warned, true)
        {
            output::complain(&say(&warning));
        }
    }

    /// The console shows no review and no figures, so those questions go unanswered.
    fn perform(&mut self, effect: Effect) -> Option<System> {
        match effect {
            Effect::Think { task: Task::Review(_), .. } => {}
            Effect::Think { ticket, task } => {
                let answer = self
                    .tables
                    .within(TIME_LIMIT, &|| true, |shelf, budget| task.run(shelf, budget));
                return Some(System::Answer { ticket, answer });
            }
            Effect::Store { ticket, request }
                if let Some(reply) = self.journals.answer(&request) =>
            {
                return Some(System::Stored { ticket, reply });
            }
            Effect::Store { ticket, request } if self.folders.is_none() && request.reads() => {
                // A piped game has no history, and nothing may wait for one.
                return Some(System::Failed { ticket, cause: Default::default() });
            }
            Effect::Store { ticket, request } => {
                let reply = HistoryWorker::new(self.folders.clone()?).answer(request);
                return Some(System::of_storage(ticket, reply.map_err(|error| error.wording())));
            }
            Effect::Journal { key, change } => self.journals.change(key, change),
            Effect::Remember { key, value, is_for_tab: false } => {
                self.journals.remember(&key, &value)
            }
            _ => {}
        }
        None
    }

    /// What the coach says, a paragraph to a line.
    pub(crate) fn words(&self) -> String {
        let words = self.controller.screen().words;
        words.iter().filter_map(Words::sentence).map(say).collect::<Vec<_>>().join("\n")
    }

    /// Why the last command did nothing, if the controller has said.
    pub(super) fn refusal(&self) -> Option<String> {
        self.controller.notice().as_ref().map(say)
    }

    /// Gives the complaint if there was no move to undo.
    pub(super) fn undo(&mut self) -> Option<String> {
        let before = self.game().plies();
        self.send(Action::Undo);
        (self.game().plies() == before).then(|| text!("no-move-undo"))
    }

    pub(super) fn hint(&mut self) -> String {
        self.send(Action::Hint);
        self.words()
    }

    /// A game that cannot be kept is tried again for as long as the player wishes.
    pub(crate) fn end(mut self, console: &mut Console) -> Result<(), Refusal> {
        self.send(System::Leave);
        while let Some(warning) =
            self.controller.not_saving().filter(|_| self.controller.would_lose())
        {
            output::complain(&say(&warning));
            let prompt = text!("press-enter-try-again");
            if !matches!(console.ask(&prompt), Ok(Some(_))) {
                break;
            }
            self.send(System::Tick);
        }
        self.journals
            .flush_record()
            .map_err(|error| Refusal::invalid(failure::describe(&error)).at("--record"))
    }
}
