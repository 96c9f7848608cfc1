//! Choosing the solver and the tables that a board is worth.

use alloc::sync::Arc;
use core::cmp;

use binkan_grid::{Budget, Seed};

use crate::{
    Board, Effort, Metric, Moves, Shape, Solution, Strength, TableKind, Tables, Unsolved,
    fast::solve_widest,
    optimal::{ANY_LENGTH, SMALL_CELLS, one_by_one},
    search_without_tables, solve_fast,
};

/// The nodes that take about as long to search as the medium and the large tables take to build.
/// Waiting that long before building keeps the total within about twice the better choice.
const NODES_WORTH_MEDIUM_TABLES: u64 = 3_000_000;
const NODES_WORTH_LARGE_TABLES: u64 = 150_000_000;

/// Likewise, the nodes that take about as long as the widest beam.
const NODES_WORTH_WIDEST_BEAM: u64 = 20_000_000;

/// What a board with no tables may spend on a proof. The plain search grows so fast with the
/// distance that more would seldom help.
const NODES_WITHOUT_TABLES: u64 = 500_000;

/// What a large board may spend on a proof while a player waits.
pub(crate) const NODES_FOR_A_MOMENT: u64 = 1_000_000;

/// Where solvers get their tables.
pub trait Shelf {
    /// Tables like `kind` and at least as strong, built now if need be. `None` declines.
    fn fetch(&self, kind: TableKind) -> Option<Arc<Tables>>;

    /// Hears how many nodes a search took, so that a long batch can earn stronger tables.
    fn note_use(&self, _kind: TableKind, _nodes: u64) {}

    /// Tables that are at hand with no building. Those [on request](TableKind::on_request) are
    /// asked for only so.
    fn ready(&self, _kind: TableKind) -> Option<Arc<Tables>> {
        None
    }

    /// Runs each part of a long search once, on as many threads as it likes.
    fn share(&self, jobs: &mut [&mut (dyn FnMut() + Send)]) {
        one_by_one(jobs);
    }
}

/// One set of tables, and never any other.
impl Shelf for Arc<Tables> {
    fn fetch(&self, kind: TableKind) -> Option<Arc<Tables>> {
        let own = self.kind();
        (TableKind::new(kind.shape(), kind.metric(), own.strength().max(kind.strength()))
            == Some(own))
        .then(|| self.clone())
    }

    fn ready(&self, kind: TableKind) -> Option<Arc<Tables>> {
        (self.kind() == kind).then(|| self.clone())
    }
}

fn requested_tables(board: &Board, metric: Metric, shelf: &dyn Shelf) -> Option<Arc<Tables>> {
    shelf.ready(TableKind::on_request(board.shape(), metric)?)
}

/// Runs `search` on the shelf's tables, and again on stronger ones when it has cost about as much
/// as they do to build.
pub(crate) fn with_tables<T>(
    shape: Shape,
    metric: Metric,
    shelf: &dyn Shelf,
    budget: &mut Budget,
    mut search: impl FnMut(&Tables, &mut Budget) -> Result<T, Unsolved>,
) -> Result<T, Unsolved> {
    let weakest = TableKind::new(shape, metric, Strength::Small);
    let mut tables = weakest.and_then(|kind| shelf.fetch(kind)).ok_or(Unsolved::WrongTables)?;
    let (mut stronger, mut proved) = (tables.kind().stronger(), 0);
    loop {
        let patience = match stronger.map(TableKind::strength) {
            Some(Strength::Large) => NODES_WORTH_LARGE_TABLES,
            Some(_) => NODES_WORTH_MEDIUM_TABLES,
            None => u64::MAX,
        };
        let before = budget.spent();
        let found = budget.lend(patience, |share| search(&tables, share));
        shelf.note_use(tables.kind(), budget.spent() - before);
        let Err(Unsolved::Exhausted { lower_bound }) = found else { return found };
        proved = lower_bound.max(proved);
        let Some(wanted) = stronger.filter(|_| budget.spend(0).is_ok()) else {
            return Err(Unsolved::Exhausted { lower_bound: proved });
        };
        let fetched = shelf.fetch(wanted);
        stronger = fetched.as_ref().and_then(|tables| tables.kind().stronger());
        tables = fetched.unwrap_or(tables);
    }
}

/// A shortest solution, or why none was proved. Above 16 cells only a board near home has one, or
/// a board whose tables [on request](TableKind::on_request) are ready.
pub fn solve_exactly(
    board: &Board,
    metric: Metric,
    shelf: &dyn Shelf,
    budget: &mut Budget,
) -> Result<Moves, Unsolved> {
    if board.is_solved() {
        return Ok(Moves::default());
    }
    // Stronger tables take up at the length where the weaker ones left off.
    let mut lengths = ANY_LENGTH;
    let mut search = |tables: &Tables, share: &mut Budget| {
        let found = tables.search(board, lengths.clone(), &|jobs| shelf.share(jobs), share);
        lengths.start = found.as_ref().map_or_else(|unsolved| unsolved.lower_bound(), |_| 0);
        found?.ok_or(Unsolved::WrongTables)
    };
    if let Some(tables) = requested_tables(board, metric, shelf) {
        return search(&tables, budget);
    }
    match with_tables(board.shape(), metric, shelf, budget, search) {
        Err(Unsolved::WrongTables) if metric == Metric::SingleTile => {
            budget.lend(NODES_WITHOUT_TABLES, |share| search_without_tables(board, share))
        }
        found => found,
    }
}

/// A shortest solution if the budget can prove one, and otherwise a short one.
///
/// ```
/// use std::sync::Arc;
///
/// use binkan_slide::{Board, Budget, Effort, Metric, Strength, TableKind, Tables, solve};
///
/// let (board, metric): (Board, _) = ("8 6 7/2 5 4/3 0 1".parse()?, Metric::SingleTile);
/// let kind = TableKind::new(board.shape(), metric, Strength::Small).ok_or("too large")?;
/// let shelf = Arc::new(Tables::build(kind));
/// let solution = solve(&board, metric, Effort::Usual, &shelf, &mut Budget::new(1_000_000));
/// assert_eq!((solution.length(), solution.is_optimal()), (31, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(
    board: &Board,
    metric: Metric,
    effort: Effort,
    shelf: &dyn Shelf,
    budget: &mut Budget,
) -> Solution {
    /// With more moves than this between a solution and its bound, the plain search has no hope.
    const BRIDGEABLE_GAP: usize = 8;
    if let Some(tables) = requested_tables(board, metric, shelf) {
        return prove(board, &tables, shelf, budget);
    }
    let proved = match solve_exactly(board, metric, shelf, budget) {
        Ok(moves) => return Solution::shortest(moves, metric),
        Err(unsolved) => unsolved.lower_bound(),
    };
    let mut best = match board.shape().area() {
        // The exact search has used the budget up, and a small board takes only a moment more.
        ..=SMALL_CELLS => solve_fast(board, metric, Effort::Usual, &mut Budget::unlimited()),
        _ => solve_fast(board, metric, Effort::Usual, budget),
    };
    best.lower_bound = best.lower_bound.max(proved);
    if let Some((moves, _)) = board.shortest_inside(metric, shelf, budget)
        && moves.length(metric) < best.length()
    {
        best.moves = moves;
    }
    if best.is_optimal() {
        best
    } else if metric == Metric::SingleTile && best.length() <= best.lower_bound + BRIDGEABLE_GAP {
        match search_without_tables(board, budget) {
            Ok(moves) => Solution::shortest(moves, metric),
            Err(unsolved) => {
                Solution { lower_bound: best.lower_bound.max(unsolved.lower_bound()), ..best }
            }
        }
    } else if effort == Effort::WholeBudget && budget.spend(0).is_ok() {
        let longer_try = solve_fast(board, metric, effort, budget);
        if longer_try.length() < best.length() {
            Solution { moves: longer_try.moves, ..best }
        } else {
            best
        }
    } else {
        best
    }
}

/// The beam's answer is often a shortest one, and then the search for its own length, which is by
/// far the longest, is spared. So a long search is worth the widest beam.
fn prove(board: &Board, tables: &Tables, shelf: &dyn Shelf, budget: &mut Budget) -> Solution {
    let search = |best: &Solution, budget: &mut Budget| {
        tables.search(board, 0..best.length(), &|jobs| shelf.share(jobs), budget)
    };
    let mut best = solve_fast(board, Metric::SingleTile, Effort::Usual, budget);
    let mut found = budget.lend(NODES_WORTH_WIDEST_BEAM, |share| search(&best, share));
    if let Err(unsolved) = found
        && budget.spend(0).is_ok()
    {
        best = cmp::min_by_key(best, solve_widest(board, budget), Solution::length);
        best.lower_bound = best.lower_bound.max(unsolved.lower_bound());
        found = search(&best, budget);
    }
    match found {
        Ok(shorter) => Solution::shortest(shorter.unwrap_or(best.moves), Metric::SingleTile),
        Err(unsolved) => {
            Solution { lower_bound: best.lower_bound.max(unsolved.lower_bound()), ..best }
        }
    }
}

impl Board {
    /// A board whose shortest solution has exactly `distance` single-tile moves. It is random but
    /// not uniform, and a seed's board may change between releases. Beyond
    /// [`farthest_distance`](crate::farthest_distance) the search ends only with its budget.
    pub fn at_distance(
        shape: Shape,
        distance: usize,
        seed: Seed,
        shelf: &dyn Shelf,
        budget: &mut Budget,
    ) -> Result<Self, Unsolved> {
        with_tables(shape, Metric::SingleTile, shelf, budget, |tables, share| {
            tables.board_at_distance(shape, distance, seed, share)
        })
    }
}
