//! The controller under a console game. The game goes into the history only if a person plays it.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal},
};

use binkan_controller::{Action, Answer, Command, Controller, Effect, Errand, Task, Words};
use binkan_play::{AnyGame, Replay, TIME_LIMIT, words::Wording};
use binkan_store::{Clerk, Folders, Journal, Keeper, TableCache, fresh_seed, now};

use super::Console;
use crate::{
    failure::{self, Refusal},
    language::{lang, tr},
    output, progress,
};

pub(crate) struct Session {
    controller: Controller,
    keeper: Keeper,
    folders: Option<Folders>,
    tables: TableCache,
    has_warned: bool,
}

impl Session {
    pub(crate) fn new(replay: &Replay, record: Option<Journal>) -> Self {
        let folders = io::stdin().is_terminal().then(Folders::usual);
        let mut session = Self {
            controller: Controller::new(fresh_seed().0, []).without_pictures(),
            keeper: Keeper::new(folders.clone(), record),
            folders,
            tables: progress::table_cache(),
            has_warned: false,
        };
        session.send(Command::Play(replay.to_text()));
        session
    }

    pub(super) fn game(&self) -> &AnyGame {
        &self.controller.replay().expect("the console never leaves its game").game
    }

    /// Carries out the command, and waits for whatever that asks.
    pub(super) fn send(&mut self, command: Command) {
        let mut commands = VecDeque::from([command]);
        while let Some(command) = commands.pop_front() {
            for effect in self.controller.handle(command, now()) {
                commands
                    .extend(self.keeper.perform(effect).unwrap_or_else(|other| self.answer(other)));
            }
            commands.extend(self.keeper.save(lang()));
        }
        if let Some(warning) = self.controller.not_saving(lang())
            && !std::mem::replace(&mut self.has_warned, true)
        {
            output::complain(&warning);
        }
    }

    /// The console shows no review and no figures, so those questions go unanswered.
    fn answer(&mut self, effect: Effect) -> Option<Command> {
        let (ticket, answer) = match effect {
            Effect::Think { task: Task::Review { .. }, .. } => return None,
            Effect::Think { ticket, task } => (
                ticket,
                self.tables.within(TIME_LIMIT, &|| true, |shelf, budget| task.run(shelf, budget)),
            ),
            Effect::Store { ticket, errand: errand @ (Errand::Keep(_) | Errand::Games) } => {
                let answer = Clerk::new(self.folders.clone()?).answer(errand);
                (ticket, answer.unwrap_or_else(|error| Answer::Failed(error.wording(lang()))))
            }
            _ => return None,
        };
        Some(Command::Answer { ticket, answer })
    }

    /// What the coach says, a paragraph to a line.
    pub(super) fn words(&self) -> String {
        let words = self.controller.screen(lang()).words;
        words.iter().filter_map(Words::sentence).collect::<Vec<_>>().join("\n")
    }

    /// Why the last command did nothing, if the controller has said.
    pub(super) fn refusal(&self) -> Option<String> {
        self.controller.notice(lang())
    }

    /// Gives the complaint if there was no move to undo.
    pub(super) fn undo(&mut self) -> Option<String> {
        let before = self.game().plies();
        self.send(Command::Act(Action::Undo));
        (self.game().plies() == before)
            .then(|| tr("아직 되돌릴 것이 없습니다.", "There is no move to undo.").into())
    }

    pub(super) fn hint(&mut self) -> String {
        self.send(Command::Act(Action::Hint));
        self.words()
    }

    /// A game that cannot be kept is tried again for as long as the player wishes.
    pub(crate) fn end(mut self, console: &mut Console) -> Result<(), Refusal> {
        self.send(Command::Leave);
        while let Some(warning) =
            self.controller.not_saving(lang()).filter(|_| self.controller.would_lose())
        {
            output::complain(&warning);
            let prompt = tr(
                "Enter를 누르면 다시 저장해 봅니다. 저장하지 않고 끝내려면 '종료'를 입력하세요: ",
                "Press Enter to try again, or type quit to leave without saving: ",
            );
            if !matches!(console.ask(prompt), Ok(Some(_))) {
                break;
            }
            self.send(Command::Tick);
        }
        self.keeper
            .flush_record()
            .map_err(|error| Refusal::invalid(failure::describe(&error)).at("--record"))
    }
}
