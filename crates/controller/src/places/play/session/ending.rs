//! The end of a game: it goes into the history, and the coach looks it over.

use binkan_play::{
    AnyGame, GameName, Group, Origin, Phases, Replay, Stats, Summary,
    words::{Fact, modes::splits, moves, results::figures},
};

use crate::{
    Stage, Words,
    board::remark::Remark,
    context::Context,
    prelude::*,
    slot::{AnySlot, Slot},
    tasks,
    tasks::Reviewed,
};

pub(super) struct Ending {
    summary: Summary,
    group: Group,
    /// False for a board that came solved.
    is_game: bool,
    figures: Vec<Fact>,
    /// A relay or a marathon is reviewed a board at a time, and only when the player asks.
    review: Slot<Reviewed>,
}

impl Ending {
    pub(super) fn begin(replay: &Replay, context: &mut Context) -> Self {
        let mut review = Slot::default();
        let is_game = context.history.keep_game(replay, None);
        if is_game {
            context.history.read_games();
        }
        if is_game && replay.legs().nth(1).is_none() {
            review = tasks::Review { replay: replay.clone(), with_comments: false }.ask();
        }
        Self {
            summary: replay.summary(),
            group: replay.group(),
            is_game,
            figures: figures(replay),
            review,
        }
    }

    pub(super) fn slot(&mut self) -> &mut dyn AnySlot {
        &mut self.review
    }

    pub(super) fn settle(&mut self, context: &mut Context) {
        if let Some(reviewed) = self.review.answer_mut() {
            context.history.keep_practice(core::mem::take(&mut reviewed.missed));
        }
    }

    pub(super) fn remark(&self) -> Option<&Remark> {
        self.review.answer().map(|reviewed| &reviewed.verdict)
    }

    pub(super) fn draw(&self, replay: &Replay, stage: &mut Stage, context: &Context) -> Vec<Words> {
        if !self.is_game {
            return vec![Words::Lead(message!("play-board-already-solved"))];
        }
        // The game can be marked after its end, once the other games on its board have been looked at.
        let origin =
            if replay.origin == Origin::Retried { replay.origin } else { self.summary.origin };
        let game = &Summary { origin, assisted: replay.is_assisted(), ..self.summary };
        let splits = splits_of(&replay.game);
        let stats_of = |group: &Group| {
            context.history.stats.iter().find(|stats| stats.group().matches(group) && game.won())
        };
        let stats = stats_of(&Group { set: None, ..self.group.clone() });
        // After an undo, the record is the first result's and not this one's.
        let is_record = game.can_set_records()
            && !context.first_tries.is_undecided()
            && stats.is_some_and(|stats| stats.is_record(game.stamp.id));
        let headline = game.headline(is_record);
        let mut words = vec![if game.won() { Words::Won(headline) } else { Words::Lost(headline) }];
        let mut facts = self.figures.clone();
        if let Some(reviewed) = self.review.answer() {
            words.extend(reviewed.verdict.draw(stage));
            if game.kind.game() == GameName::Slide {
                facts = reviewed.facts.clone();
            }
        }
        words.extend(self.review.status().unwrap_or_default());

        match self.group.set.as_ref().zip(stats_of(&self.group)) {
            None => {
                facts.extend(stats.into_iter().flat_map(Stats::facts));
                words.push(Words::Facts(facts));
            }
            Some((name, set)) => {
                let solves = message!("count-solves", count = set.attempts().len());
                words.extend([
                    Words::Facts(facts),
                    Words::Lead(message!("set-name-solves", name, solves)),
                    Words::Facts(set.facts()),
                ]);
            }
        }
        if !splits.is_empty() {
            words.extend([Words::Lead(message!("splits")), Words::Facts(splits)]);
        }
        words
    }
}

/// A solve for the fewest moves is split by its phases, and any other mode's by its own parts.
fn splits_of(game: &AnyGame) -> Vec<Fact> {
    let AnyGame::Slide(game) = game else { return Vec::new() };
    if game.style().is_timed() {
        return splits(game);
    }
    let phases = Phases::of(game);
    let lengths = phases.done.iter().map(|(plies, _)| moves(plies.len()));
    lengths.enumerate().map(|(phase, length)| Fact::new(phases.name(phase), length)).collect()
}
