//! Studying the games that have no study yet: the newest first, a few at a time, each few kept before
//! the next are read. So it can stop at any moment, and goes on from there.

use binkan_insights::PRACTISED_GAMES;
use binkan_saved::GameRow;

use crate::{
    Action, Words,
    context::Context,
    prelude::*,
    slot::{AnySlot, Slot},
    storage, tasks,
};

/// Enough to be worth a write, and few enough that a hint never waits long behind them.
const AT_A_TIME: usize = 16;

#[derive(Default)]
pub(super) struct Studies {
    pub(super) is_stopped: bool,
    /// A few games are read, then studied, and then their studies are kept.
    reading: Slot<Vec<Option<String>>>,
    studying: Slot<tasks::Studies>,
    keeping: Slot<()>,
    /// It rises whenever enough has been studied to be worth adding up again.
    pub(super) edition: u32,
    /// The cached history's edition that the rest is about.
    read_from: u32,
    /// Places in the cached history, with the next to study last.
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

    fn drop_requests(&mut self) {
        (self.reading, self.studying, self.keeping) = Default::default();
    }

    pub(super) fn slots(&mut self) -> [&mut dyn AnySlot; 3] {
        [&mut self.reading, &mut self.studying, &mut self.keeping]
    }

    pub(super) fn settle(&mut self, is_in_view: bool, context: &mut Context) {
        if !is_in_view {
            return self.drop_requests();
        }
        if self.read_from != context.history.edition {
            self.begin(context);
        }
        if let Some(texts) = self.reading.take() {
            let is_practised = self.next_few().map(|place| place >= self.practised_from);
            let texts = texts.into_iter().map(Option::unwrap_or_default);
            self.studying = tasks::Study(texts.zip(is_practised).collect()).ask();
        }
        if let Some(tasks::Studies { studies, missed }) = self.studying.take() {
            let games = studies.into_iter().filter_map(|study| self.take_in(study, context));
            self.keeping = storage::note(games.collect(), missed);
        }
        if self.keeping.take().is_some() && !self.is_unfinished() {
            context.history.read_practice();
        }
        // Adding up after every few would take time as the square of the games.
        let done = self.all - self.waiting.len();
        if done > self.shown && (done - self.shown > self.shown / 8 || done == self.all) {
            (self.shown, self.edition) = (done, self.edition + 1);
        }
        let is_free =
            self.reading.is_empty() && self.studying.is_empty() && self.keeping.is_empty();
        if is_free
            && !context.history.reading_games.is_waiting()
            && self.is_unfinished()
            && !self.is_stopped
        {
            let key = |place: usize| GameRow::id_of(&context.history.games[place].summary);
            self.reading = storage::texts(self.next_few().map(key).collect());
        }
    }

    fn begin(&mut self, context: &Context) {
        let games = &context.history.games;
        let counted = || (0..games.len()).filter(|&place| games[place].counts());
        self.waiting = counted().filter(|&place| games[place].needs_study()).collect();
        self.practised_from = counted().nth_back(PRACTISED_GAMES - 1).unwrap_or(0);
        (self.all, self.read_from) = (counted().count(), context.history.edition);
        self.shown = self.all - self.waiting.len();
        self.drop_requests();
    }

    fn take_in(&mut self, study: String, context: &mut Context) -> Option<GameRow> {
        let game = &mut context.history.games[self.waiting.pop()?];
        game.study = Some(study);
        Some(game.clone().into())
    }

    pub(super) fn words(&self) -> Vec<Words> {
        let (all, done) = (self.all, self.all - self.waiting.len());
        match self.reading.trouble().or(self.studying.trouble()).or(self.keeping.trouble()) {
            Some(trouble) => trouble,
            None if !self.is_unfinished() => Vec::new(),
            None if self.is_stopped => vec![
                Words::Quiet(message!("stopped-games-analysed", all, done)),
                Words::Offer(Action::Pause, message!("go-on")),
            ],
            None => vec![
                Words::Quiet(message!("analysing-games", done, all)),
                Words::Offer(Action::Pause, message!("stop")),
            ],
        }
    }
}
