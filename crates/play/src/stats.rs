//! The player's own results on each kind of board.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::{BoardKind, Origin, Summary, keeping::playing_order, per_second};

/// `games` and `wins` count every finished game. All else counts only those that can set records.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    pub kind: BoardKind,
    pub games: usize,
    pub wins: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best: Option<Summary>,
    /// 3BV a second, or moves a second.
    pub best_rate: Option<f64>,
    /// The seconds of each win, oldest first.
    pub times: Vec<f64>,
}

impl Stats {
    /// From games in any order.
    #[doc(hidden)]
    pub fn of_history(mut games: Vec<Summary>) -> Vec<Self> {
        games.sort_unstable_by_key(playing_order);
        Self::of(games)
    }

    /// From games in the order that they were played. Imported and unfinished ones are left out.
    pub fn of(games: impl IntoIterator<Item = Summary>) -> Vec<Self> {
        let mut kinds = BTreeMap::new();
        for game in games
            .into_iter()
            .filter(|game| game.origin != Origin::Imported && game.outcome.is_some())
        {
            let fresh = || Self {
                kind: game.kind,
                games: 0,
                wins: 0,
                streak: 0,
                best_streak: 0,
                best: None,
                best_rate: None,
                times: Vec::new(),
            };
            kinds.entry(game.kind).or_insert_with(fresh).add(game);
        }
        kinds.into_values().collect()
    }

    fn add(&mut self, game: Summary) {
        self.games += 1;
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
        } else if game.origin == Origin::Random {
            self.streak = 0;
        }
    }

    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games as f64
    }

    pub fn mean(&self) -> Option<f64> {
        (!self.times.is_empty()).then(|| self.times.iter().sum::<f64>() / self.times.len() as f64)
    }

    /// The mean of the last wins, without the fastest and the slowest of them.
    pub fn average_of(&self, count: usize) -> Option<f64> {
        let mut last =
            self.times.get(self.times.len().checked_sub(count)?..).filter(|_| count > 2)?.to_vec();
        last.sort_by(f64::total_cmp);
        Some(last[1..count - 1].iter().sum::<f64>() / (count - 2) as f64)
    }
}
