//! Short solutions at any size, by beam search: line by line down to 5x5, and then the rest at once.
//!
//! [`beam`] is the search, and [`lines`] and [`finish`] score positions for its two stages. The
//! constants called tuned in them and here trade moves against time, and this measures a change:
//!
//! ```sh
//! cargo run --release --manifest-path bench/peers/Cargo.toml fast
//! ```

mod beam;
mod finish;
mod lines;

use alloc::vec::Vec;

use binkan_grid::Budget;

use self::{beam::Ending, finish::Finish, lines::Lines};
use crate::{
    Board, Metric, Move, Moves, Shape, Solution,
    method::{self, Plan, Worker},
    search_without_tables,
};

/// How hard [`solve_fast`] tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// A fixed amount of work for the size, so the answer is the same on every machine.
    Usual,
    /// Ever wider searches, until the budget ends or no wider one would fit in memory.
    WholeBudget,
}

/// The longest side that is searched as a whole.
const FINISH_SIDE: usize = 5;
const _: () = assert!(FINISH_SIDE * FINISH_SIDE <= finish::ROOM);

/// A short try at a shortest solution comes first, since a beam can miss it even near home.
const NODES_FOR_A_PROOF: u64 = 30_000;

/// With [`Effort::WholeBudget`] the first beam is so many times narrower than usual, and after the
/// usual one each is so many times wider, so that the earlier ones cost little beside the last.
const FIRST_NARROWING: usize = 16;
const WIDENING: usize = 3;

/// A short solution. It always succeeds: when the budget ends, the method finishes the job.
/// The budget counts nodes expanded.
///
/// ```
/// use binkan_slide::{Board, Budget, Effort, Metric, Seed, solve_fast};
///
/// let board = Board::scrambled("5x5".parse()?, Seed(1));
/// let solution = solve_fast(&board, Metric::SingleTile, Effort::Usual, &mut Budget::unlimited());
/// assert!(board.after(&solution.moves)?.is_solved());
/// assert!(solution.lower_bound <= solution.length());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_fast(board: &Board, metric: Metric, effort: Effort, budget: &mut Budget) -> Solution {
    if metric == Metric::SingleTile
        && let Ok(moves) =
            budget.lend(NODES_FOR_A_PROOF, |share| search_without_tables(board, share))
    {
        return Solution::shortest(moves, metric);
    }
    let plan = Plan::shorter_side_first(board.shape());
    let moves = Moves::without_reversals(method::follow(&plan, board));
    let mut best = Solution { moves, metric, lower_bound: board.lower_bound(metric) };
    let usual = Widths::usual(board.shape());
    // A narrow search first leaves something good in hand if a short time limit stops the usual one.
    let mut widths =
        if effort == Effort::Usual { Some(usual) } else { Some(usual.scaled(1, FIRST_NARROWING)) };
    while let Some(current) = widths.filter(|_| !best.is_optimal() && budget.spend(0).is_ok()) {
        let moves = Moves::without_reversals(search(&plan, board, current, budget));
        if moves.length(metric) < best.length() {
            best.moves = moves;
        }
        widths = match effort {
            Effort::Usual => None,
            Effort::WholeBudget if current.finish < usual.finish => Some(usual),
            Effort::WholeBudget => {
                Some(current.scaled(WIDENING, 1)).filter(|wider| wider.fit_in_memory(board.shape()))
            }
        };
    }
    best
}

/// How many positions each stage's beam keeps at a depth.
#[derive(Clone, Copy)]
struct Widths {
    lines: usize,
    finish: usize,
}

impl Widths {
    /// The usual width for the lines, until the nodes of the whole stage would pass the next limit.
    /// Tuned.
    const USUAL_LINES: usize = 3_500;
    const USUAL_NODES: usize = 40_000_000;
    /// The area at which copying its board doubles a node's cost. Tuned.
    const AREA_THAT_DOUBLES_COST: usize = 400;
    /// The usual widths for the finish, up to 4x4 and above it. Tuned.
    const USUAL_SMALL_FINISH: usize = 4_000;
    const USUAL_FINISH: usize = 8_000;
    /// Even the largest board keeps a few positions, so that the beam has something to choose from.
    const NARROWEST_LINES: usize = 4;
    /// Just under [`beam::WIDEST`].
    const WIDEST_FINISH: usize = 500_000;
    /// Memory is reckoned in cells of two bytes, so this is 500 MB.
    const MOST_MEMORY: usize = 250_000_000;
    /// An allowance for what a place in the beam needs besides its board: children and past layers.
    const MEMORY_PER_PLACE: usize = 1000;

    fn usual(shape: Shape) -> Self {
        // A solution has about `steps` moves, and a node costs more on a board that takes longer to copy.
        let steps = shape.area() * (shape.width() + shape.height());
        let nodes = (steps * Self::USUAL_LINES).min(Self::USUAL_NODES);
        let lines = nodes / steps * Self::AREA_THAT_DOUBLES_COST
            / (Self::AREA_THAT_DOUBLES_COST + shape.area());
        let is_small = shape.area() <= Shape::FIFTEEN.area();
        Self {
            lines: lines.max(Self::NARROWEST_LINES),
            finish: if is_small { Self::USUAL_SMALL_FINISH } else { Self::USUAL_FINISH },
        }
    }

    fn scaled(self, times: usize, over: usize) -> Self {
        Self {
            lines: (self.lines * times / over).max(Self::NARROWEST_LINES),
            finish: (self.finish * times / over).min(Self::WIDEST_FINISH),
        }
    }

    fn fit_in_memory(self, shape: Shape) -> bool {
        self.lines * (shape.area() + Self::MEMORY_PER_PLACE) <= Self::MOST_MEMORY
    }
}

const _: () = assert!(Widths::WIDEST_FINISH <= beam::WIDEST);
const _: () = assert!(Widths::MOST_MEMORY / Widths::MEMORY_PER_PLACE <= beam::WIDEST);

/// One whole solution. The method does a task on which the beam sticks, and all that the budget
/// leaves undone.
fn search(plan: &Plan, board: &Board, widths: Widths, budget: &mut Budget) -> Vec<Move> {
    let small_enough =
        |&&(_, unsolved): &&(usize, Shape)| unsolved.width().max(unsolved.height()) <= FINISH_SIDE;
    let &(last_task, rest) = plan.stages.iter().find(small_enough).expect("a plan ends at 2x2");
    let lines = Lines::new(plan, last_task);
    let (mut board, mut moves) = (board.clone(), Vec::new());
    let mut first_task = 0;
    while first_task < last_task {
        let run = beam::run(&lines, &board, lines.start(&board, first_task), widths.lines, budget);
        moves.extend(run.moves);
        first_task = run.state.task();
        let by_hand = match run.ending {
            Ending::Arrived => 0,
            Ending::Stuck => 1,
            Ending::Exhausted => last_task - first_task,
        };
        let mut worker = Worker::new(plan, &run.board);
        (first_task..first_task + by_hand).for_each(|task| worker.perform(task));
        moves.extend(worker.moves);
        (board, first_task) = (worker.board, first_task + by_hand);
    }
    let rest = bottom_right(&board, rest);
    let finish = Finish::new(rest.shape());
    let run = beam::run(&finish, &rest, finish.start(&rest), widths.finish, budget);
    moves.extend(run.moves);
    moves.extend(method::follow(&Plan::shorter_side_first(rest.shape()), &run.board));
    moves
}

/// The unsolved corner as a board of its own.
fn bottom_right(board: &Board, part: Shape) -> Board {
    let whole = board.shape();
    let (top, left) = (whole.height() - part.height(), whole.width() - part.width());
    let numbers =
        whole.cells().filter(|cell| cell.row() >= top && cell.column() >= left).map(|cell| {
            let home = board.tile_at(cell).map(|tile| tile.home(whole));
            home.map_or(0, |home| {
                ((home.row() - top) * part.width() + home.column() - left + 1) as u16
            })
        });
    Board::unchecked(part, numbers.collect())
}
