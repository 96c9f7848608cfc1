use crate::{Metric, Moves};

/// A way home, and what is known about the shortest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// They solve the board. Each is one tile's, whatever the metric.
    pub moves: Moves,
    /// How the length and the lower bound are counted.
    pub metric: Metric,
    /// No solution is shorter than this.
    pub lower_bound: usize,
}

impl Solution {
    /// Moves that a search has proved to be the fewest.
    pub(crate) fn shortest(moves: Moves, metric: Metric) -> Self {
        Self { lower_bound: moves.length(metric), moves, metric }
    }

    /// Moves that were found some other way, and are taken to solve the board.
    pub fn found(board: &crate::Board, moves: Moves, metric: Metric) -> Self {
        Self { moves, metric, lower_bound: board.lower_bound(metric) }
    }

    /// The number of moves in the solution's own metric.
    pub fn length(&self) -> usize {
        self.moves.length(self.metric)
    }

    /// Whether the solution is proved to be a shortest one.
    pub fn is_optimal(&self) -> bool {
        self.length() == self.lower_bound
    }
}

/// Why a search for a shortest solution has none to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    /// The budget ended first.
    #[error("the budget ran out; at least {lower_bound} moves are needed")]
    Exhausted {
        /// The search had proved that no solution is shorter.
        lower_bound: usize,
    },
    /// There are no tables for the board's shape and the metric, or those given are for another.
    #[error("the tables are not for this question")]
    WrongTables,
}

impl Unsolved {
    /// What the search proved before it stopped.
    pub fn lower_bound(self) -> usize {
        match self {
            Self::Exhausted { lower_bound } => lower_bound,
            Self::WrongTables => 0,
        }
    }
}
