//! Studying the games that have no study yet: the newest first, a few at a time, each few kept before
//! the next are read. So it can stop at any moment, and goes on from there.

use binkan_insights::PRACTISED_GAMES;

use crate::{Action, Answer, Brief, Errand, Task, Words, desk::Desk, prelude::*, slot::Slot};

/// Enough to be worth a write, and few enough that a hint never waits long behind them.
const AT_A_TIME: usize = 16;

#[derive(Default)]
pub(super) struct Studies {
    pub(super) is_stopped: bool,
    pub(super) slot: Slot,
    /// It rises whenever enough has been studied to be worth adding up again.
    pub(super) edition: u32,
    /// The ledger's edition that the rest is about.
    read_from: u32,
    /// Places in the ledger, with the next to study last.
    waiting: Vec<usize>,
    /// The place from which games are recent enough to give practice.
    practised_from: usize,
    /// The games that count, and how many of them were studied at the last edition.
    all: usize,
    shown: usize,
}

impl Studies {
    pub(super) fn is_unfinished(&self) -> bool {
        !self.waiting.is_empty()
    }

    fn next_few(&self) -> impl Iterator<Item = usize> {
        self.waiting.iter().rev().take(AT_A_TIME).copied()
    }

    pub(super) fn settle(&mut self, is_in_view: bool, desk: &mut Desk) {
        if !is_in_view {
            return self.slot = Slot::default();
        }
        if self.read_from != desk.ledger.edition {
            self.begin(desk);
        }
        match self.slot.take() {
            Some(Answer::Texts(texts)) => {
                let is_practised = self.next_few().map(|place| place >= self.practised_from);
                let texts = texts.into_iter().map(Option::unwrap_or_default);
                self.slot = Slot::thinking(Task::Study(texts.zip(is_practised).collect()));
            }
            Some(Answer::Studies { studies, missed }) => {
                let games = studies.into_iter().filter_map(|study| self.take_in(study, desk));
                self.slot =
                    Slot::storing(Errand::Note { games: games.collect(), practice: missed });
            }
            Some(_) if !self.is_unfinished() => desk.ledger.read_practice(),
            _ => {}
        }
        // Adding up after every few would take time as the square of the games.
        let done = self.all - self.waiting.len();
        if done > self.shown && (done - self.shown > self.shown / 8 || done == self.all) {
            (self.shown, self.edition) = (done, self.edition + 1);
        }
        let is_free = self.slot.is_empty() && !desk.ledger.reading_games.is_waiting();
        if is_free && self.is_unfinished() && !self.is_stopped {
            let key = |place: usize| Brief::id_of(&desk.ledger.games[place].summary);
            self.slot = Slot::storing(Errand::Texts(self.next_few().map(key).collect()));
        }
    }

    fn begin(&mut self, desk: &Desk) {
        let games = &desk.ledger.games;
        let counted = || (0..games.len()).filter(|&place| games[place].counts());
        self.waiting = counted().filter(|&place| games[place].needs_study()).collect();
        self.practised_from = counted().nth_back(PRACTISED_GAMES - 1).unwrap_or(0);
        (self.all, self.read_from) = (counted().count(), desk.ledger.edition);
        (self.shown, self.slot) = (self.all - self.waiting.len(), Slot::default());
    }

    fn take_in(&mut self, study: String, desk: &mut Desk) -> Option<Brief> {
        let game = &mut desk.ledger.games[self.waiting.pop()?];
        game.study = Some(study);
        Some(game.clone().into())
    }

    pub(super) fn words(&self, lang: Lang) -> Vec<Words> {
        let (all, done) = (self.all, self.all - self.waiting.len());
        match self.slot.status(lang).filter(|_| !self.slot.is_waiting()) {
            Some(trouble) => trouble,
            None if !self.is_unfinished() => Vec::new(),
            None if self.is_stopped => vec![
                Words::Quiet(say!(
                    lang,
                    "{all}게임 중 {done}게임을 분석하고 멈췄습니다.",
                    "Stopped, with {done} of {all} games analysed."
                )),
                Words::offer(Action::Pause, lang.pick("분석 계속하기", "Go on")),
            ],
            None => vec![
                Words::Quiet(say!(
                    lang,
                    "게임을 분석하는 중… {done}/{all}",
                    "Analysing your games… {done} of {all}"
                )),
                Words::offer(Action::Pause, lang.pick("분석 멈추기", "Stop")),
            ],
        }
    }
}
