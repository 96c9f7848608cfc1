//! Shortest solutions for boards of up to 16 cells, and for 6x3, 5x4 and 5x5.
//!
//! Tables hold, for every way to place a few of the tiles, the moves that those tiles need. That is
//! a lower bound for the whole board, and lets a search leave most positions unexplored.
//!
//! | To learn | Read |
//! |---|---|
//! | Which tiles each table follows | [`kind`] |
//! | What an entry is, and where | [`pattern`] and [`cohorts`] |
//! | How the entries are worked out | [`build`], then [`transpose`] |
//! | How they are searched | [`search`], [`expand`] and [`pruner`] |
//! | The same for the multi-tile metric | [`multi_tile`] |

mod build;
mod cohorts;
mod distance;
mod expand;
mod kind;
mod multi_tile;
mod pattern;
mod pruner;
mod search;
mod transpose;

use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;

use binkan_grid::{Budget, OneThread, Workers};
pub use distance::farthest_distance;
pub use kind::{Strength, TableKind};
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub(crate) use self::search::Crew;
use self::{multi_tile::MultiTile, pattern::Patterns, pruner::Pruner};
use crate::{Board, Metric, Move, Moves, Unsolved};

/// The most cells of a board whose tables a solver builds unasked, and of any board with tables.
pub(crate) const SMALL_CELLS: usize = 16;
const MOST_CELLS: usize = 25;

/// Above the length of any shortest solution that has tables. The longest known for 5x5 is 152, and
/// none is over 205.
pub(crate) const ANY_LENGTH: Range<usize> = 0..u8::MAX as usize;

const CHECKSUM_BYTES: usize = size_of::<u64>();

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

/// The bytes given to [`Tables::load`] are not tables of that kind. Build them again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the tables are damaged, incomplete or from another version")]
pub struct BadTables;

/// Keeps each table of a long build as it is finished, by its number, for a build that begins again.
pub trait PartStore {
    /// Keeps a finished part.
    fn put(&self, number: usize, bytes: &[u8]);
    /// Gives back a part that an earlier build kept.
    fn take(&self, number: usize) -> Option<Vec<u8>>;
}

pub(crate) fn one_by_one(jobs: &mut [&mut (dyn FnMut() + Send)]) {
    jobs.iter_mut().for_each(|job| job());
}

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
        Self::build_in_parts(kind, None, workers, keep_going)
    }

    /// Builds the tables so that a build which is stopped can go on later. `keep_going` hears the
    /// share that is done, and stops the build by returning false.
    pub fn build_in_parts(
        kind: TableKind,
        parts: Option<&dyn PartStore>,
        workers: &impl Workers,
        keep_going: &dyn Fn(f64) -> bool,
    ) -> Option<Self> {
        let fingerprint = kind.fingerprint();
        let (mut bytes, index): (Vec<u8>, _) = match kind.metric() {
            Metric::SingleTile => {
                let (patterns, pruner) = (Patterns::new(kind), Pruner::generate(kind));
                let mut bytes = build::entries(
                    &patterns,
                    pruner.stored_size() + CHECKSUM_BYTES,
                    parts.zip(Some(&*fingerprint)),
                    workers,
                    keep_going,
                )?;
                pruner.write(&mut bytes);
                (bytes, Index::SingleTile(patterns, pruner))
            }

            Metric::MultiTile => {
                let index = MultiTile::new(kind.shape());
                (index.entries(workers, keep_going)?, Index::MultiTile(index))
            }
        };
        bytes.extend(checksum(&fingerprint, &bytes));
        Some(Self { kind, bytes: Box::new(bytes), index })
    }

    /// Takes back what [`Tables::as_bytes`] gave, after checking all of it.
    ///
    /// ```
    /// use binkan_slide::{Metric, Strength, TableKind, Tables};
    ///
    /// let kind = TableKind::new("3x2".parse()?, Metric::SingleTile, Strength::Small).ok_or("too large")?;
    /// let mut stored = Tables::build(kind).as_bytes().to_vec();
    /// assert!(Tables::load(kind, stored.clone()).is_ok());
    /// stored[0] ^= 1;
    /// assert!(Tables::load(kind, stored).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn load(
        kind: TableKind,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self, BadTables> {
        let (body, sum) = bytes.as_ref().split_last_chunk().ok_or(BadTables)?;
        if checksum(&kind.fingerprint(), body) != *sum {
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

    /// The shape and metric that they serve, and how strong they are.
    pub fn kind(&self) -> TableKind {
        self.kind
    }

    /// The tables as they can be stored. They are the same on every platform.
    pub fn as_bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    /// A shortest solution in the tables' metric. The budget counts nodes expanded.
    pub fn solve(&self, board: &Board, budget: &mut Budget) -> Result<Moves, Unsolved> {
        self.search(board, ANY_LENGTH, &one_by_one, budget)?.ok_or(Unsolved::WrongTables)
    }

    /// A shortest solution if it has one of these lengths, for a board that is known to have none
    /// shorter. The multi-tile search tries every length.
    pub(crate) fn search(
        &self,
        board: &Board,
        lengths: Range<usize>,
        crew: Crew,
        budget: &mut Budget,
    ) -> Result<Option<Moves>, Unsolved> {
        /// Setting a search up takes as long as about so many nodes, even if it then needs none.
        const SETTING_UP: usize = 200;
        budget.pace(SETTING_UP).map_err(|_| Unsolved::Exhausted { lower_bound: lengths.start })?;
        self.upright(board, |board| match &self.index {
            Index::SingleTile(patterns, pruner) => {
                search::shortest((patterns, pruner, self.as_bytes()), board, lengths, crew, budget)
            }

            Index::MultiTile(index) => index.shortest(self.as_bytes(), board, budget).map(Some),
        })
    }

    /// A solution of `length` single-tile moves, for a board that is known to have none shorter.
    pub(crate) fn solve_in(
        &self,
        board: &Board,
        length: usize,
        budget: &mut Budget,
    ) -> Result<Option<Moves>, Unsolved> {
        self.search(board, length..length + 1, &one_by_one, budget)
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

fn checksum(fingerprint: &str, body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    xxh3_64_with_seed(body, xxh3_64_with_seed(fingerprint.as_bytes(), 0)).to_le_bytes()
}
