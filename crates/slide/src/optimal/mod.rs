//! Shortest solutions for boards of up to 16 cells.

mod build;
mod cpu;
mod distance;
mod kind;
mod multi_tile;
mod pattern;
mod pruner;
mod search;
mod transpose;

use alloc::{boxed::Box, vec::Vec};

use binkan_grid::{Budget, OneThread, Workers};
pub use distance::farthest_distance;
pub use kind::{Strength, TableKind};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use self::{multi_tile::MultiTile, pattern::Patterns, pruner::Pruner, search::Search};
use crate::{Board, Metric, Move, Moves, Unsolved};

/// What the search for shortest solutions looks up. Build it once and solve many boards.
///
/// Every strength gives the same moves for a board. Stronger tables only give them sooner.
pub struct Tables {
    kind: TableKind,
    /// The entries, then the pruner if there is one, then a checksum of both and of the kind.
    bytes: Box<dyn AsRef<[u8]> + Send + Sync>,
    index: Index,
}

enum Index {
    SingleTile(Patterns, Pruner),
    MultiTile(MultiTile),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the tables are damaged, incomplete or from another version")]
pub struct BadTables;

impl Tables {
    /// Builds on this thread.
    pub fn build(kind: TableKind) -> Self {
        Self::build_with(kind, &OneThread, &|_| true).expect("nothing stops the build")
    }

    /// Builds on the given workers. `keep_going` hears the share that is done, from 0 to 1, and
    /// can stop the build.
    pub fn build_with(
        kind: TableKind,
        workers: &impl Workers,
        keep_going: &dyn Fn(f64) -> bool,
    ) -> Option<Self> {
        let (mut bytes, index): (Vec<u8>, _) = match kind.metric() {
            Metric::SingleTile => {
                let (patterns, pruner) = (Patterns::new(kind), Pruner::generate(kind));
                let mut bytes =
                    build::entries(&patterns, pruner.stored_size() + 8, workers, keep_going)?;
                pruner.write(&mut bytes);
                (bytes, Index::SingleTile(patterns, pruner))
            }
            Metric::MultiTile => {
                let index = MultiTile::new(kind.shape());
                (index.entries(workers, keep_going)?, Index::MultiTile(index))
            }
        };
        bytes.extend(checksum(kind, &bytes));
        Some(Self { kind, bytes: Box::new(bytes), index })
    }

    /// Takes back what [`Tables::as_bytes`] gave, after checking all of it.
    pub fn load(
        kind: TableKind,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self, BadTables> {
        let (body, sum) = bytes.as_ref().split_last_chunk().ok_or(BadTables)?;
        if checksum(kind, body) != *sum {
            return Err(BadTables);
        }
        let index = match kind.metric() {
            Metric::SingleTile => {
                let patterns = Patterns::new(kind);
                let pruner =
                    body.get(patterns.stored_size()..).and_then(Pruner::read).ok_or(BadTables)?;
                Index::SingleTile(patterns, pruner)
            }
            Metric::MultiTile => {
                let index = Some(MultiTile::new(kind.shape()))
                    .filter(|index| index.stored_size() == body.len());
                Index::MultiTile(index.ok_or(BadTables)?)
            }
        };
        Ok(Self { kind, bytes: Box::new(bytes), index })
    }

    pub fn kind(&self) -> TableKind {
        self.kind
    }

    /// The tables as they can be stored. They are the same on every platform.
    pub fn as_bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    /// A shortest solution in the tables' metric. The budget counts nodes expanded.
    pub fn solve(&self, board: &Board, budget: &mut Budget) -> Result<Moves, Unsolved> {
        self.upright(board, |board| match &self.index {
            Index::SingleTile(patterns, pruner) => {
                Search::new(patterns, pruner, self.as_bytes(), board).shortest(budget).map(Some)
            }
            Index::MultiTile(index) => index.shortest(self.as_bytes(), board, budget).map(Some),
        })?
        .ok_or(Unsolved::WrongTables)
    }

    /// A solution of `length` single-tile moves, for a board that is known to have none shorter.
    /// It spares the searches at smaller depths.
    pub(crate) fn solve_in(
        &self,
        board: &Board,
        length: usize,
        budget: &mut Budget,
    ) -> Result<Option<Moves>, Unsolved> {
        let Index::SingleTile(patterns, pruner) = &self.index else {
            return Err(Unsolved::WrongTables);
        };
        /// Setting a search up takes as long as about so many nodes, even if it then needs none.
        const SETTING_UP: usize = 200;
        self.upright(board, |board| {
            let found = budget.pace(SETTING_UP).and_then(|()| {
                Search::new(patterns, pruner, self.as_bytes(), board).within(length, budget)
            });
            found.map_err(|_| Unsolved::Exhausted { lower_bound: length })
        })
    }

    /// A wide board is solved as its mirror image, so both share one set of tables.
    fn upright(
        &self,
        board: &Board,
        solve: impl FnOnce(&Board) -> Result<Option<Vec<Move>>, Unsolved>,
    ) -> Result<Option<Moves>, Unsolved> {
        if board.shape() == self.kind.shape() {
            Ok(solve(board)?.map(Moves::from_iter))
        } else if board.shape().transposed() == self.kind.shape() {
            Ok(solve(&board.transposed())?
                .map(|moves| moves.into_iter().map(Move::transposed).collect()))
        } else {
            Err(Unsolved::WrongTables)
        }
    }
}

fn checksum(kind: TableKind, body: &[u8]) -> [u8; 8] {
    xxh3_64_with_seed(body, xxh3_64_with_seed(kind.fingerprint().as_bytes(), 0)).to_le_bytes()
}

/// A board of up to 16 cells with four bits for each, the first cell lowest.
fn packed(board: &Board) -> u64 {
    board.numbers().iter().rev().fold(0, |packed, &number| packed << 4 | u64::from(number))
}
