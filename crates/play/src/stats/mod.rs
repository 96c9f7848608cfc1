//! The player's own results on each kind of board.

pub(crate) mod summary;

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use binkan_grid::text::name_key;

use crate::{BoardKind, GameName, Mode, Origin, Summary, per_second};

/// The games whose results are compared. A set's games also count in the group with no set.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub kind: BoardKind,
    pub mode: Mode,
    pub set: Option<String>,
}

impl Group {
    /// Whether two are the same, whatever the case of a set's name.
    pub fn matches(&self, other: &Self) -> bool {
        let set = |group: &Self| group.set.as_deref().map(name_key);
        (self.kind, self.mode) == (other.kind, other.mode) && set(self) == set(other)
    }
}

/// `games` and `wins` count each board once, by its first result. All else counts only the games
/// that can set records.
#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    /// The board that all these games were on.
    pub kind: BoardKind,
    /// The mode that they were all in.
    pub mode: Mode,
    /// The set that they were all in, where only one set is counted.
    pub set: Option<String>,
    /// Won or lost. There is at least one.
    pub games: usize,
    /// Those with hints or undos included.
    pub wins: usize,
    /// The latest wins in a row. A random board that is lost, or won with help, ends it.
    pub streak: usize,
    /// The longest that the streak has been.
    pub best_streak: usize,
    /// The fastest win, or in [`Style::Fewest`](crate::Style::Fewest) the shortest, and of equals the earliest. `None`
    /// until one can set a record.
    pub best: Option<Summary>,
    /// 3BV a second, or moves a second.
    pub best_rate: Option<f64>,
    /// The seconds of each win, oldest first.
    pub times: Vec<f64>,
    /// The score of each, with infinity for each sliding solve that was abandoned.
    attempts: Vec<f64>,
}

impl Stats {
    /// From games in the order that they were played, each counted under the set that it is given.
    /// Imported and retried ones are left out.
    pub fn of_groups<'a>(games: impl IntoIterator<Item = (Summary, Option<&'a str>)>) -> Vec<Self> {
        let counts = |(game, _): &(Summary, _)| match (game.origin, game.outcome) {
            (Origin::Imported | Origin::Retried, _) => false,
            (origin, None) => origin == Origin::Random && game.kind.game() == GameName::Slide,
            (_, Some(_)) => true,
        };
        let mut groups = BTreeMap::new();
        for (game, set) in games.into_iter().filter(counts) {
            let fresh = || Self {
                kind: game.kind,
                mode: game.mode,
                set: set.map(String::from),
                games: 0,
                wins: 0,
                streak: 0,
                best_streak: 0,
                best: None,
                best_rate: None,
                times: Vec::new(),
                attempts: Vec::new(),
            };
            groups.entry((game.kind, game.mode, set.map(name_key))).or_insert_with(fresh).add(game);
        }
        groups.into_values().filter(|stats| stats.games > 0).collect()
    }

    pub fn group(&self) -> Group {
        Group { kind: self.kind, mode: self.mode, set: self.set.clone() }
    }

    /// What a win is judged by: its seconds, or in [`Style::Fewest`](crate::Style::Fewest) its moves.
    pub fn score(&self, game: &Summary) -> f64 {
        if !self.mode.is_timed() { game.moves as f64 } else { game.time.seconds() }
    }

    fn add(&mut self, game: Summary) {
        self.games += usize::from(game.outcome.is_some());
        self.wins += usize::from(game.won());
        if game.won() && game.can_set_records() {
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
            self.best =
                self.best.filter(|best| self.score(best) <= self.score(&game)).or(Some(game));
            let done = if matches!(game.kind, BoardKind::Mines { .. }) {
                game.solved_bbbv
            } else {
                game.moves
            };
            self.best_rate =
                self.best_rate.into_iter().chain(per_second(done, game.time)).reduce(f64::max);
            self.times.push(game.time.seconds());
            self.attempts.push(self.score(&game));
        } else if game.won() && game.origin == Origin::Random && !game.assisted {
            // An interruption is no fault of the player's, so it costs only the time.
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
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

    /// The mean [score](Stats::score) of the last wins, without the best and the worst of them. An
    /// abandoned sliding solve counts as the worst, and with two of those there is no average.
    pub fn average_of(&self, count: usize) -> Option<f64> {
        self.trimmed_mean(count).filter(|mean| mean.is_finite())
    }

    /// The score of each win that can set a record, with infinity for each abandoned solve.
    pub fn attempts(&self) -> &[f64] {
        &self.attempts
    }

    /// Infinite where speed solvers write DNF.
    pub(crate) fn trimmed_mean(&self, count: usize) -> Option<f64> {
        let first = self.attempts.len().checked_sub(count).filter(|_| count > 2)?;
        let mut last = self.attempts[first..].to_vec();
        last.sort_by(f64::total_cmp);
        Some(last[1..count - 1].iter().sum::<f64>() / (count - 2) as f64)
    }
}
