//! Short solutions at any size, by beam search in three stages.
//!
//! [`gather`] brings all the tiles of a large board near home, [`lines`] places them a line at a time
//! down to 7x7, and [`finish`] searches the rest as a whole. The first two guide the one [`beam`]. All
//! three use the learnt terms of [`finish::pairs`], and the last has a network besides. The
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
mod touching;
mod trail;

use alloc::vec::Vec;

use binkan_grid::Budget;

use self::{
    finish::network::Network,
    gather::Gather,
    lines::{Lines, Others},
    touching::Touching,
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
const WIDENING: usize = 4;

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
    solve_by(Widths::usual, board, metric, effort, budget)
}

/// The same for a player who is waiting. It is a little longer above 5x5, and much sooner.
pub(crate) fn solve_soon(board: &Board, budget: &mut Budget) -> Solution {
    solve_by(Widths::brief, board, Metric::SingleTile, Effort::Usual, budget)
}

/// The same with the widest beam that fits in memory, for a board of up to 7x7.
pub(crate) fn solve_widest(board: &Board, budget: &mut Budget) -> Solution {
    let widest = |shape| Widths { finish: Widths::WIDEST_FINISH, ..Widths::usual(shape) };
    solve_by(widest, board, Metric::SingleTile, Effort::Usual, budget)
}

fn solve_by(
    usual: fn(Shape) -> Widths,
    board: &Board,
    metric: Metric,
    effort: Effort,
    budget: &mut Budget,
) -> Solution {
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
    let usual = usual(board.shape());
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
            Effort::WholeBudget => current.wider(board.shape()),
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
    const USUAL_LINES: usize = 14_000;
    const USUAL_NODES: usize = 25_000_000;
    /// The area at which copying its board doubles a node's cost. Tuned.
    const AREA_THAT_DOUBLES_COST: usize = 400;
    /// The usual width of the finish, by the most cells of the board. Tuned.
    const FINISHES: [(usize, usize); 5] =
        [(16, 2_000), (24, 15_000), (25, 50_000), (finish::CELLS, 75_000), (usize::MAX, 25_000)];
    /// The most for a player who is waiting, on a board larger than 5x5. Tuned.
    const BRIEF: Self = Self { lines: 2_000, finish: 8_000 };
    /// Even the largest board keeps a few positions, so that the beam has something to choose from.
    const NARROWEST_LINES: usize = 4;
    /// A place takes from 1 to 2 KB.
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
        let finish = Self::FINISHES.into_iter().find(|&(cells, _)| shape.area() <= cells);
        Self { lines: lines.max(Self::NARROWEST_LINES), finish: finish.map_or(0, |(_, it)| it) }
    }

    fn brief(shape: Shape) -> Self {
        match Self::usual(shape) {
            usual if shape.area() <= Shape::TWENTY_FOUR.area() => usual,
            usual => Self { lines: usual.lines.min(Self::BRIEF.lines), ..Self::BRIEF },
        }
    }

    fn scaled(self, times: usize, over: usize) -> Self {
        Self {
            lines: (self.lines * times / over).max(Self::NARROWEST_LINES),
            finish: self.finish * times / over,
        }
    }

    /// `None` if no wider search fits in memory.
    fn wider(self, shape: Shape) -> Option<Self> {
        let widest = Self::WIDEST_FINISH;
        let wider = self.scaled(WIDENING, 1);
        let has_room = match fits(shape, finish::SIDE) {
            true => self.finish < widest,
            false => wider.lines * (shape.area() + Self::MEMORY_PER_PLACE) <= Self::MOST_MEMORY,
        };
        has_room.then_some(Self { finish: wider.finish.min(widest), ..wider })
    }
}

fn fits(shape: Shape, side: usize) -> bool {
    shape.width().max(shape.height()) <= side
}

const _: () = assert!(Widths::MOST_MEMORY / Widths::MEMORY_PER_PLACE <= beam::WIDEST);

/// Lines that are home stay so, but for those inside the last 5x5, where a short way may need them.
fn unsolved_part(board: &Board) -> Board {
    const ROOM: usize = 5;
    let (whole, unsolved) = (board.shape(), board.unsolved_corner());
    let room = Shape::new(whole.width().min(ROOM), whole.height().min(ROOM));
    board.corner(room.ok().filter(|_| fits(unsolved, ROOM)).unwrap_or(unsolved))
}

/// One whole solution. The method does all that the budget leaves undone.
fn search(board: &Board, widths: Widths, budget: &mut Budget) -> Vec<Move> {
    let mut board = board.clone();
    let (plan, mut moves) = (Plan::shorter_side_first(board.shape()), Vec::new());
    let small_enough = |&&(_, unsolved): &&(usize, Shape)| fits(unsolved, finish::SIDE);
    let &(last_task, rest) = plan.stages.iter().find(small_enough).expect("a plan ends at 2x2");
    let network = Network::fitted();
    if last_task > 0 {
        let touching = Touching::new(&network.pairs, board.shape());
        if gather::is_worthwhile(&board) {
            let run =
                beam::run(&mut Gather::new(&board, &touching), &board, 0, widths.lines, budget);
            (board, moves) = (run.board, run.moves);
        }
        let mut lines = Lines::new(&plan, last_task, widths.lines, Others::Matter(&touching));
        moves.extend(lines.place(&mut board, budget));
    }
    let rest = board.corner(rest);
    let way = finish::run(&network, &rest, widths.finish, budget, &mut |_| ());
    let reached = rest.after(&way).expect("the search made these moves");
    moves.extend(way);
    moves.extend(method::follow(&Plan::shorter_side_first(rest.shape()), &reached));
    moves
}

/// A short way to bring so many of the top rows and the left columns home, whatever becomes of the
/// other tiles. All but the last of each must be home, and at least 2x2 must be left.
pub fn solve_lines(board: &Board, [rows, columns]: [usize; 2], budget: &mut Budget) -> Moves {
    /// It needs far less than a whole solution does, since few tiles count.
    const NARROWING: usize = 16;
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
    let mut lines = Lines::new(&plan, last_task, width, Others::Ignored);
    let mut moves = lines.place(&mut board, budget);
    // The beam may notice only a few moves later that the lines are done.
    while let Some(&last) = moves.last() {
        let moved_to = board.shape().blank_after(board.blank_index(), last.opposite());
        if moved_to.is_none_or(|cell| plan.is_locked(cell, last_task)) {
            break;
        }
        board.slide(last.opposite()).expect("a move can be taken back");
        moves.pop();
    }
    Moves::without_reversals(moves)
}
