//! The player's own results on each kind of board.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec::Vec,
};

use crate::{BoardKind, Origin, Summary, keeping::playing_order, per_second};

/// `games` and `wins` count each board once, by its first result. All else counts only the games
/// that can set records.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// The board that all these games were on.
    pub kind: BoardKind,
    /// Won or lost. There is at least one.
    pub games: usize,
    /// Those with hints or undos included.
    pub wins: usize,
    /// The latest wins in a row. A random board that is lost, or won with help, ends it.
    pub streak: usize,
    /// The longest that the streak has been.
    pub best_streak: usize,
    /// The fastest win, and of equals the earliest. `None` until one can set a record.
    pub best: Option<Summary>,
    /// 3BV a second, or moves a second.
    pub best_rate: Option<f64>,
    /// The seconds of each win, oldest first.
    pub times: Vec<f64>,
    /// The same, with infinity for each sliding solve that was abandoned.
    attempts: Vec<f64>,
}

impl Stats {
    /// From games in any order.
    #[doc(hidden)]
    pub fn of_history(mut games: Vec<Summary>) -> Vec<Self> {
        games.sort_unstable_by_key(playing_order);
        Self::of(games)
    }

    /// From games in the order that they were played. Imported and retried ones are left out.
    pub fn of(games: impl IntoIterator<Item = Summary>) -> Vec<Self> {
        let (mut kinds, mut dailies) = (BTreeMap::new(), BTreeSet::new());
        let counts = |game: &Summary| match (game.origin, game.outcome) {
            (Origin::Imported | Origin::Retried, _) => false,
            (origin, None) => origin == Origin::Random && game.kind.mines().is_none(),
            (Origin::Daily, _) => dailies.insert((game.kind, game.stamp.day())),
            _ => true,
        };
        for game in games.into_iter().filter(counts) {
            let fresh = || Self {
                kind: game.kind,
                games: 0,
                wins: 0,
                streak: 0,
                best_streak: 0,
                best: None,
                best_rate: None,
                times: Vec::new(),
                attempts: Vec::new(),
            };
            kinds.entry(game.kind).or_insert_with(fresh).add(game);
        }
        kinds.into_values().filter(|stats| stats.games > 0).collect()
    }

    fn add(&mut self, game: Summary) {
        self.games += usize::from(game.outcome.is_some());
        self.wins += usize::from(game.won());
        if game.won() && game.can_set_records() {
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
            self.best = self.best.filter(|best| best.time <= game.time).or(Some(game));
            let done = if matches!(game.kind, BoardKind::Mines { .. }) {
                game.solved_bbbv
            } else {
                game.moves
            };
            self.best_rate =
                self.best_rate.into_iter().chain(per_second(done, game.time)).reduce(f64::max);
            self.times.push(game.time.seconds());
            self.attempts.push(game.time.seconds());
        } else if game.origin == Origin::Random {
            self.streak = 0;
            self.attempts.extend(game.outcome.is_none().then_some(f64::INFINITY));
        }
    }

    /// The share of the finished games that were won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games as f64
    }

    /// The mean of [`Stats::times`], in seconds. `None` if there are none.
    pub fn mean(&self) -> Option<f64> {
        (!self.times.is_empty()).then(|| self.times.iter().sum::<f64>() / self.times.len() as f64)
    }

    /// The mean of the last wins, without the fastest and the slowest of them. An abandoned sliding
    /// solve counts as the slowest, and with two of those there is no average.
    pub fn average_of(&self, count: usize) -> Option<f64> {
        self.trimmed_mean(count).filter(|mean| mean.is_finite())
    }

    /// The seconds of each win that can set a record, with infinity for each abandoned solve.
    #[doc(hidden)]
    pub fn attempts(&self) -> &[f64] {
        &self.attempts
    }

    /// Infinite where speed solvers write DNF.
    pub(crate) fn trimmed_mean(&self, count: usize) -> Option<f64> {
        let first = self.attempts.len().checked_sub(count).filter(|_| count > 2)?;
        let mut last = self.attempts[first..].to_vec();
        last.sort_unstable_by(f64::total_cmp);
        Some(last[1..count - 1].iter().sum::<f64>() / (count - 2) as f64)
    }
}
