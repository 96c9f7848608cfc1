//! The guide that places tiles a line at a time. It follows the method's order, but of the many ways
//! to fetch a tile it prefers those that leave all the other tiles nearer home.
//!
//! ```text
//! score = disorder + the learnt terms + focus * (the moves that the task still needs - the credit for those done)
//! ```
//!
//! A task earns only about what it costs. If it earned more, the first position to finish one would
//! crowd out all the others, however much disorder it had made.

use alloc::vec::Vec;

use binkan_grid::Budget;

use super::{
    beam::{self, Guide, Slide},
    touching::Touching,
};
use crate::{
    Board, Move, Shape,
    method::{Corner, Plan, Task, Worker},
};

pub(super) struct Lines<'a> {
    plan: &'a Plan,
    last_task: usize,
    /// By cell, its row and column.
    points: Vec<[i32; 2]>,
    /// By rows and columns from home, what a tile adds to the disorder.
    penalties: Vec<i32>,
    width: usize,
    /// The weight of the task in hand.
    focus: i64,
    others: Others<'a>,
    /// The last task that the best position has come to, and the depth at which it did.
    furthest: (usize, usize),
}

/// What becomes of the tiles that are in none of the tasks.
#[derive(Clone, Copy)]
pub(super) enum Others<'a> {
    /// They are left in as good an order as can be.
    Matter(&'a Touching<'a>),
    /// They all go by one number, so positions that differ only in them are one.
    Ignored,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    /// With the learnt terms, in eighths, and relative to the start of the search.
    disorder: i32,
    credit: i32,
    task: u16,
    /// Where the task's tiles are. A task with one tile has it twice.
    tiles: [u16; 2],
}

impl State {
    fn task(self) -> usize {
        self.task.into()
    }
}

/// There is at most one task for each cell.
const MOST_TASKS: usize = Shape::MAX_SIDE * Shape::MAX_SIDE;
const _: () = assert!(MOST_TASKS <= u16::MAX as usize, "a state keeps tasks and cells in 16 bits");

/// A task's credit, in moves. It is more where the next task needs more, so that finishing one never
/// makes a score worse. Tuned.
const LEAST_CREDIT: i32 = 10;
/// A tile's disorder for each row and column from home, and for their squares. Tuned.
const STEP_PENALTY: i32 = 6;
const SQUARE_PENALTY: i32 = 3;
/// The learnt terms count for so many eighths. Tuned.
const EIGHTHS_FOR_TERMS: i32 = 3;
/// Beyond so many steps a square grows no steeper, or far tiles would outweigh the task in hand.
const STEEPEST_AT: i32 = 6;
/// The focus is the first of these, and the second over the root of the beam's width, since a narrow beam cannot
/// afford to wander. It doubles in so many moves with no task done. Tuned.
const FOCUS: (usize, usize) = (5, 110);
const MOVES_TO_DOUBLE_FOCUS: usize = 60;

/// The blank goes round a tile in two moves to push it at a right angle, and in four to push it
/// straight on. The push is one more.
const ZIGZAG_MOVES: i32 = 3;
const STRAIGHT_MOVES: i32 = 5;
/// What it adds to the blank's way when the tile stands right between it and the front.
const DETOUR_MOVES: i32 = 2;

// Tuned guesses at the moves that a line's last two tiles need after the step that is in hand.
const AFTER_BLANK_ARRIVES: i32 = 20;
const AFTER_SECOND_ARRIVES: i32 = 12;
const AFTER_FIRST_IS_PARKED: i32 = 18;
const PER_STEP_OF_SECOND: i32 = 6;

/// The moves that one task may take: some for the corner, and some for each row and column that two
/// tiles and the blank may have to cross. Tuned.
const PATIENCE: usize = 60;
const PATIENCE_PER_LINE: usize = 14;

impl<'a> Lines<'a> {
    pub(super) fn new(plan: &'a Plan, last_task: usize, width: usize, others: Others<'a>) -> Self {
        let points: Vec<[i32; 2]> =
            plan.shape.cells().map(|cell| [cell.row() as i32, cell.column() as i32]).collect();
        // The square makes it urgent to move the tiles that are furthest from home.
        let square = |steps: i32| steps * steps.min(STEEPEST_AT);
        let penalty = |&[rows, columns]: &[i32; 2]| {
            STEP_PENALTY * (rows + columns) + SQUARE_PENALTY * (square(rows) + square(columns))
        };
        let penalties = points.iter().map(penalty).collect();
        Self { plan, last_task, points, penalties, width, focus: 0, others, furthest: (0, 0) }
    }

    /// The number that ignored tiles go by. The last tile's home is in the last corner, which is
    /// never a line's.
    fn ignored(&self) -> Option<u16> {
        matches!(self.others, Others::Ignored).then(|| self.plan.shape.area() as u16 - 1)
    }

    /// Does the tasks on the board, and gives the moves. The method does one on which the beam
    /// sticks, and all that the budget leaves undone.
    pub(super) fn place(&mut self, board: &mut Board, budget: &mut Budget) -> Vec<Move> {
        let (mut moves, mut first_task) = (Vec::new(), 0);
        while first_task < self.last_task {
            let seen_as = |&number: &u16| match (self.ignored(), usize::from(number).checked_sub(1))
            {
                (Some(ignored), Some(home)) if !self.plan.is_locked(home, self.last_task) => {
                    ignored
                }
                _ => number,
            };
            let seen =
                Board::unchecked(board.shape(), board.numbers().iter().map(seen_as).collect());
            let run = beam::run(self, &seen, self.start(board, first_task), self.width, budget);
            first_task = match budget.spend(0) {
                Ok(()) => self.last_task.min(run.state.task() + 1),
                Err(_) => self.last_task,
            };
            let reached = board.after(&run.moves).expect("the search made these moves");
            let mut worker = Worker::new(self.plan, &reached);
            (run.state.task()..first_task).for_each(|task| worker.perform(task));
            moves.extend(run.moves.into_iter().chain(worker.moves));
            *board = worker.board;
        }
        moves
    }

    fn start(&self, board: &Board, task: usize) -> State {
        let locate = |home: usize| {
            board.numbers().iter().position(|&number| usize::from(number) == home + 1).unwrap_or(0)
        };
        self.first_unfinished(task, 0, locate)
    }

    fn homes(&self, task: usize) -> [usize; 2] {
        match &self.plan.tasks[task] {
            Task::Place { home, .. } => [*home; 2],
            Task::PlacePair { corner, .. } => corner.homes,
            Task::Rotate => [0; 2],
        }
    }

    fn first_unfinished(
        &self,
        from_task: usize,
        disorder: i32,
        locate: impl Fn(usize) -> usize,
    ) -> State {
        let mut tasks =
            (from_task..self.last_task).map(|task| (task, self.homes(task).map(&locate)));
        let (task, tiles) = tasks
            .find(|&(task, tiles)| tiles != self.homes(task))
            .unwrap_or((self.last_task, [0; 2]));
        State { disorder, credit: 0, task: task as u16, tiles: tiles.map(|cell| cell as u16) }
    }

    #[inline]
    fn offset(&self, from: usize, to: usize) -> [i32; 2] {
        let (from, to) = (self.points[from], self.points[to]);
        [to[0] - from[0], to[1] - from[1]]
    }

    #[inline]
    fn penalty(&self, cell: usize, home: usize) -> i32 {
        let [rows, columns] = self.offset(cell, home);
        self.penalties[rows.unsigned_abs() as usize * self.plan.shape.width()
            + columns.unsigned_abs() as usize]
    }

    /// The moves that it takes to push a tile to a cell on an open board: three for each step of a
    /// zigzag, five for each straight one, and the blank's way to the front of the tile.
    #[inline]
    fn fetch_cost(&self, tile: usize, target: usize, blank: usize) -> i32 {
        let (journey, blank) = (self.offset(tile, target), self.offset(tile, blank));
        // The cost when the first push is along `axis`. `along` and `across` are the steps after
        // that one.
        let by_axis = |axis: usize| {
            let (along, across) = (journey[axis].abs() - 1, journey[1 - axis].abs());
            let (ahead, aside) = (blank[axis] * journey[axis].signum(), blank[1 - axis].abs());
            let to_front =
                (ahead - 1).abs() + aside + if aside == 0 && ahead < 0 { DETOUR_MOVES } else { 0 };
            let straight = (along - across).max(across - along - 1);
            if along < 0 {
                i32::MAX
            } else {
                to_front
                    + 1
                    + ZIGZAG_MOVES * (along + across)
                    + (STRAIGHT_MOVES - ZIGZAG_MOVES) * straight
            }
        };
        by_axis(0).min(by_axis(1))
    }

    /// The method's stages, last first: finish in the window, fetch the second tile, park the
    /// first.
    fn pair_cost(&self, corner: &Corner, tiles: [usize; 2], blank: usize) -> i32 {
        let from_doorstep =
            |cell: usize| self.offset(cell, corner.doorstep).map(i32::abs).iter().sum::<i32>();
        if tiles.iter().all(|&tile| corner.contains(tile)) {
            corner
                .cost(tiles, blank)
                .map_or_else(|| AFTER_BLANK_ARRIVES + from_doorstep(blank), i32::from)
        } else if tiles[0] == corner.homes[1] {
            AFTER_SECOND_ARRIVES + self.fetch_cost(tiles[1], corner.doorstep, blank)
        } else {
            AFTER_FIRST_IS_PARKED
                + self.fetch_cost(tiles[0], corner.homes[1], blank)
                + PER_STEP_OF_SECOND * from_doorstep(tiles[1])
        }
    }
}

impl Guide for Lines<'_> {
    type State = State;

    #[inline]
    fn after(
        &self,
        state: &State,
        numbers: &[u16],
        Slide { number, from, to }: Slide,
    ) -> Option<(State, i64)> {
        if self.plan.is_locked(from, state.task()) {
            return None;
        }
        let home = usize::from(number) - 1;
        let change = 8 * (self.penalty(to, home) - self.penalty(from, home));
        let disorder = state.disorder
            + match self.others {
                Others::Matter(touching) => {
                    change
                        + EIGHTHS_FOR_TERMS * touching.change(numbers, Slide { number, from, to })
                }
                Others::Ignored if self.ignored() == Some(number) => 0,
                Others::Ignored => change,
            };
        let tiles =
            state.tiles.map(|cell| if usize::from(cell) == from { to as u16 } else { cell });
        let mut next = State { disorder, tiles, ..*state };
        if to == home && tiles.map(usize::from) == self.homes(state.task()) {
            let locate = |wanted: usize| match numbers
                .iter()
                .position(|&number| usize::from(number) == wanted + 1)
            {
                Some(cell) if cell != from => cell,
                _ => to,
            };
            next = self.first_unfinished(state.task() + 1, disorder, locate);
        }
        let tiles = next.tiles.map(usize::from);
        let cost = match &self.plan.tasks[next.task()] {
            _ if next.task() == self.last_task => 0,
            Task::PlacePair { corner, .. } => self.pair_cost(corner, tiles, from),
            _ => self.fetch_cost(tiles[0], self.homes(next.task())[0], from),
        };
        if next.task != state.task {
            next.credit =
                state.credit + (LEAST_CREDIT * i32::from(next.task - state.task)).max(cost);
        }
        Some((next, i64::from(disorder / 8) + self.focus * i64::from(cost - next.credit)))
    }

    fn goes_on(&mut self, depth: usize, state: &State, _: &[u16]) -> bool {
        if depth == 0 || state.task() > self.furthest.0 {
            self.furthest = (state.task(), depth);
        }
        let (waited, focus) = (depth - self.furthest.1, FOCUS.0 + FOCUS.1 / self.width.isqrt());
        self.focus = (focus + focus * waited / MOVES_TO_DOUBLE_FOCUS) as i64;
        let sides = self.plan.shape.width() + self.plan.shape.height();
        state.task() < self.last_task && waited <= PATIENCE + PATIENCE_PER_LINE * sides
    }
}
