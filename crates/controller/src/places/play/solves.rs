//! The table of a session of sliding solves, with its averages.

use alloc::collections::BTreeMap;

use binkan_insights::{Average, Game};
use binkan_play::{
    AnyGame, Millis, Replay, Stats, Style,
    words::{Figure, modes::splits_in_brief},
};
use binkan_saved::GameRow;

use crate::{
    Words,
    prelude::*,
    slot::{AnySlot, Slot},
    storage,
};

/// A break of so many milliseconds ends a session.
const BREAK: u64 = 2 * 60 * 60_000;
const SOLVES_SHOWN: usize = 12;

#[derive(Default)]
pub(super) struct Solves {
    /// The history's edition, and the game in hand, that the rest is for.
    made_for: Option<(u32, u64)>,
    /// The newest first.
    games: Vec<Game>,
    stats: Option<Stats>,
    /// A relay's are only in its replay, which is read for them.
    splits: BTreeMap<u64, Vec<Millis>>,
    reading: Slot<Vec<Option<String>>>,
}

fn splits_of(replay: &Replay) -> Vec<Millis> {
    replay
        .legs()
        .filter(|leg| leg.game.outcome().is_some())
        .map(|leg| leg.game.logged_time())
        .collect()
}

/// The history has a game that was abandoned as a DNF, even once the player has gone back to it.
fn session(in_hand: &Replay, context: &Context) -> Vec<Game> {
    let group = in_hand.group();
    let is_resumed = |game: &Game| game.summary.stamp.id == in_hand.stamp.id && !game.summary.won();
    let mut later = context.now.date;
    let is_in_session = |game: &&Game| {
        let ended = game.summary.stamp.started.saturating_add(game.summary.time.0);
        core::mem::replace(&mut later, game.summary.stamp.started).saturating_sub(ended) < BREAK
    };
    let games =
        context.history.games.iter().rev().filter(|game| game.counts() && game.is_in(&group));
    games.take_while(is_in_session).filter(|game| !is_resumed(game)).cloned().collect()
}

impl Solves {
    pub(super) fn settle(&mut self, in_hand: &Replay, context: &mut Context) {
        if self.made_for.is_none()
            && context.history.edition == 0
            && context.history.reading_games.is_empty()
        {
            context.history.read_games();
        }
        let read = self
            .reading
            .take()
            .into_iter()
            .flatten()
            .flatten()
            .flat_map(|text| Replay::from_text(&text));
        self.splits.extend(read.map(|replay| (replay.stamp.id, splits_of(&replay.first_result()))));
        let wanted = Some((context.history.edition, in_hand.stamp.id));
        if core::mem::replace(&mut self.made_for, wanted) == wanted {
            return;
        }
        self.games = session(in_hand, context);
        self.stats = Game::stats(self.games.iter().rev()).pop();
        let shown = self.games.iter().take(SOLVES_SHOWN).map(|game| &game.summary);
        let unread = shown
            .filter(|it| it.mode.style == Style::Relay && !self.splits.contains_key(&it.stamp.id));
        let keys: Vec<String> = unread.map(GameRow::id_of).collect();
        if !keys.is_empty() {
            self.reading = storage::texts(keys);
        }
    }

    pub(super) fn slot(&mut self) -> &mut dyn AnySlot {
        &mut self.reading
    }

    /// There is nothing to compare until a second solve has begun.
    pub(super) fn words(&self, in_hand: &Replay, now: Millis) -> Vec<Words> {
        let (AnyGame::Slide(game), Some(stats)) = (&in_hand.game, &self.stats) else {
            return Vec::new();
        };
        if self.games.iter().all(|other| other.summary.stamp.id == in_hand.stamp.id) {
            return Vec::new();
        }
        let so_far = binkan_play::Summary { time: game.elapsed(now), ..in_hand.summary() };
        let is_live = in_hand.game.is_under_way() && so_far.can_set_records();
        let live: Vec<f64> =
            stats.attempts().iter().copied().chain(is_live.then(|| stats.score(&so_far))).collect();
        let (mut current, done) = (Average::all(&live), Average::all(stats.attempts()));
        current.sort_by_key(|average| average.of);
        let average = |average: &Average| {
            let best =
                done.iter().find(|it| it.of == average.of).map(|it| stats.score_in_words(it.best));
            vec![average.name(), stats.score_in_words(average.current), best.unwrap_or_default()]
        };
        let now = if is_live { message!("average-if-solved") } else { message!("average-now") };
        let averages = [vec![message!("averages"), now, Figure::Best.label()]];
        let solves = [vec![
            "#".into(),
            Figure::Time.label(),
            Figure::Moves.label(),
            message!("moves-a-second-short"),
        ]];
        let rows = (1..=self.games.len())
            .rev()
            .zip(&self.games)
            .take(SOLVES_SHOWN)
            .flat_map(|(number, game)| self.rows(number, game));
        let tables: [Vec<_>; 2] = [
            averages.into_iter().chain(current.iter().map(average)).collect(),
            solves.into_iter().chain(rows).collect(),
        ];
        tables.into_iter().filter(|table| table.len() > 1).map(Words::Table).collect()
    }

    /// A relay's splits have a row of their own, as does the reason why a solve is in no average.
    fn rows(&self, number: usize, game: &Game) -> Vec<Vec<Message>> {
        let summary = &game.summary;
        let time = if summary.won() { summary.time.wording() } else { "DNF".into() };
        let rate = game.rate().map(|rate| format!("{rate:.2}")).unwrap_or_default();
        let splits = self.splits.get(&summary.stamp.id).map(|splits| splits_in_brief(splits));
        let note = Message::parts([splits.unwrap_or_default(), summary.remark()]);
        let figures = vec![Message::text(number), time, Message::text(summary.moves), rate.into()];
        [figures].into_iter().chain((!note.is_empty()).then(|| vec![note])).collect()
    }
}
