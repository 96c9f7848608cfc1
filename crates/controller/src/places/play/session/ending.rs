//! The end of a game: it goes into the history, and the coach looks it over.

use binkan_play::{
    AnyGame, GameName, Group, Origin, Phases, Replay, Stats, Summary,
    words::{Fact, Figure, modes::splits, moves, results::figures},
};

use crate::{
    Action, Finish, Stage, Words,
    board::remark::Remark,
    context::Context,
    places::play::daily,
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
        stage.finish = Some(match (game.won(), is_record) {
            (true, true) => Finish::Record,
            (true, false) => Finish::Won,
            (false, _) => Finish::Lost,
        });
        words.push(Words::Facts(vec![Figure::Time.is(game.time.wording())]));
        let streak = daily::streak(game.kind.game(), context)
            .filter(|_| game.won() && replay.daily_of().is_some());
        words.extend(streak.map(Words::Plain));
        words.extend(self.review.answer().into_iter().flat_map(|it| it.verdict.draw(stage)));
        words.extend(self.review.status().unwrap_or_default());
        words.extend(game.why_no_record().map(Words::Quiet));
        if let Some((name, set)) = self.group.set.as_ref().zip(stats_of(&self.group)) {
            let solves = message!("count-solves", count = set.attempts().len());
            words.extend([
                Words::Lead(message!("set-name-solves", name, solves)),
                Words::Facts(set.facts()),
            ]);
        }
        let splits = splits_of(&replay.game);
        if !splits.is_empty() {
            words.extend([Words::Lead(message!("splits")), Words::Facts(splits)]);
        }
        words.push(Words::Offer(Action::Details, Action::Details.label().capitalised()));
        if context.preferences.shows_details.or(false) {
            words.push(self.details(replay, stats.filter(|_| self.group.set.is_none())));
        }
        words
    }

    /// The figures that a beginner has no use for.
    fn details(&self, replay: &Replay, stats: Option<&Stats>) -> Words {
        let reviewed = self.review.answer().filter(|_| replay.kind().game() == GameName::Slide);
        let figures = reviewed.map_or(&self.figures, |reviewed| &reviewed.facts);
        let figures = figures.iter().filter(|fact| fact.label != message!("figure-time")).cloned();
        Words::Facts(figures.chain(stats.into_iter().flat_map(Stats::facts)).collect())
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
