//! Short solutions at any size, by beam search in three stages.
//!
//! [`gather`] brings all the tiles of a large board near home, [`lines`] places them a line at a time
//! down to 5x5, and [`finish`] searches the rest as a whole. The first two guide the one [`beam`]. The
//! constants called tuned in them and here trade moves against time, and this measures a change:
//!
//! ```sh
//! cargo run --release --manifest-path bench/peers/Cargo.toml fast
//! ```

mod beam;
#[allow(missing_docs, reason = "it is public only for the trainer in `examples`")]
pub mod finish;
mod gather;
mod lines;
mod trail;

use alloc::vec::Vec;

use binkan_grid::Budget;

use self::{
    finish::network::{Network, SIDE as FINISH_SIDE},
    gather::Gather,
    lines::Lines,
};
use crate::{
    Board, Metric, Move, Moves, Shape, Solution,
    method::{self, Plan},
    search_without_tables,
};

/// How hard [`solve_fast`] tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A fixed amount of work for the size, so the answer is the same on every machine.
    Usual,
    /// Ever wider searches, until the budget ends or no wider one would fit in memory.
    WholeBudget,
}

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
    let moves =
        Moves::without_reversals(method::follow(&Plan::shorter_side_first(board.shape()), board));
    let mut best = Solution { moves, metric, lower_bound: board.lower_bound(metric) };
    let board = &unsolved_part(board);
    let usual = Widths::usual(board.shape());
    // A narrow search first leaves something good in hand if a short time limit stops the usual one.
    let mut widths =
        if effort == Effort::Usual { Some(usual) } else { Some(usual.scaled(1, FIRST_NARROWING)) };
    while let Some(current) = widths.filter(|_| !best.is_optimal() && budget.spend(0).is_ok()) {
        let moves = Moves::without_reversals(search(board, current, budget));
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
    const USUAL_LINES: usize = 10_000;
    const USUAL_NODES: usize = 40_000_000;
    /// The area at which copying its board doubles a node's cost. Tuned.
    const AREA_THAT_DOUBLES_COST: usize = 400;
    /// The usual widths for the finish: up to 4x4, for 5x5, where it is the whole solution, and for
    /// any other board. Tuned.
    const USUAL_FINISHES: [usize; 3] = [4_000, 120_000, 30_000];
    /// Even the largest board keeps a few positions, so that the beam has something to choose from.
    const NARROWEST_LINES: usize = 4;
    /// A place takes about 600 bytes.
    const WIDEST_FINISH: usize = 1_000_000;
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
        let [small, whole, other] = Self::USUAL_FINISHES;
        Self {
            lines: lines.max(Self::NARROWEST_LINES),
            finish: match shape {
                Shape::TWENTY_FOUR => whole,
                _ if shape.area() <= Shape::FIFTEEN.area() => small,
                _ => other,
            },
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

const _: () = assert!(Widths::MOST_MEMORY / Widths::MEMORY_PER_PLACE <= beam::WIDEST);

/// Lines that are home stay so, unless the finish has room for them too.
fn unsolved_part(board: &Board) -> Board {
    let (whole, unsolved) = (board.shape(), board.unsolved_corner());
    let room = Shape::new(whole.width().min(FINISH_SIDE), whole.height().min(FINISH_SIDE));
    let fits =
        |room: &Shape| unsolved.width() <= room.width() && unsolved.height() <= room.height();
    board.corner(room.ok().filter(fits).unwrap_or(unsolved))
}

/// One whole solution. The method does all that the budget leaves undone.
fn search(board: &Board, widths: Widths, budget: &mut Budget) -> Vec<Move> {
    let mut board = board.clone();
    let (plan, mut moves) = (Plan::shorter_side_first(board.shape()), Vec::new());
    let small_enough =
        |&&(_, unsolved): &&(usize, Shape)| unsolved.width().max(unsolved.height()) <= FINISH_SIDE;
    let &(last_task, rest) = plan.stages.iter().find(small_enough).expect("a plan ends at 2x2");
    if last_task > 0 && gather::is_worthwhile(&board) {
        let run = beam::run(&mut Gather::new(&board), &board, 0, widths.lines, budget);
        (board, moves) = (run.board, run.moves);
    }
    moves.extend(Lines::new(&plan, last_task, widths.lines).place(&mut board, budget));
    let rest = board.corner(rest);
    let way = finish::run(&Network::fitted(), &rest, widths.finish, budget, &mut |_| ());
    let reached = rest.after(&way).expect("the search made these moves");
    moves.extend(way);
    moves.extend(method::follow(&Plan::shorter_side_first(rest.shape()), &reached));
    moves
}

/// A short way to bring so many of the top rows and the left columns home, whatever becomes of the
/// other tiles. All but the last of each must be home, and at least 2x2 must be left.
pub fn solve_lines(board: &Board, [rows, columns]: [usize; 2], budget: &mut Budget) -> Moves {
    /// It needs far less than a whole solution does, since few tiles count.
    const NARROWING: usize = 12;
    let whole = board.shape();
    let corner = |lines: [usize; 2]| {
        Shape::new(whole.width() - lines[1], whole.height() - lines[0]).expect("2x2 is left")
    };
    let (left, mut board) = (
        corner([rows, columns]),
        board.corner(corner([rows, columns].map(|lines| lines.saturating_sub(1)))),
    );
    let plan = Plan::new(board.shape(), |unsolved| {
        unsolved.height() > left.height() || unsolved.width() == Shape::MIN_SIDE
    });
    let stage = plan.stages.iter().find(|&&(_, unsolved)| unsolved == left);
    let last_task = stage.expect("the plan takes those lines first").0;
    let width = Widths::usual(whole).scaled(1, NARROWING).lines;
    Moves::without_reversals(Lines::new(&plan, last_task, width).alone().place(&mut board, budget))
}
