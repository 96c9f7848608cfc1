//! The phases of a sliding solve, for its review and for Progress.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use binkan_grid::Cell;
use binkan_locales::{Message, message};
use binkan_slide::Board;

use super::grids::{SHORTEST_SIDE, Step, suits};
use crate::{Millis, SlideGame};

/// A solve is followed through at most so many rounds of halving, which make 15 phases.
const MOST_CUTS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    /// A row at a time from the top, and then the last two together.
    #[default]
    Rows,
    /// The top row and the left column together, and then the same within what is left.
    Fringes,
    /// A column at a time from the left, and then the last two together.
    Columns,
    /// The tiles are parted between two halves, perhaps those again, and then each part is solved.
    Grids,
}

impl Method {
    pub const ALL: [Self; 4] = [Self::Rows, Self::Fringes, Self::Columns, Self::Grids];

    pub fn key(self) -> &'static str {
        ["rows", "fringes", "columns", "grids"][self as usize]
    }

    /// What a phase is called, out of so many.
    pub fn phase_name(self, phase: usize, phases: usize) -> Message {
        let number = phase + 1;
        match (self, number == phases) {
            _ if phases == 1 => message!("the-whole-board"),
            (Self::Rows, false) => message!("review-row-number", number),
            (Self::Rows, true) => message!("last-two-rows"),
            (Self::Fringes, false) => message!("fringe-number", number),
            (Self::Fringes, true) => message!("the-finish"),
            (Self::Columns, false) => message!("review-column-number", number),
            (Self::Columns, true) => message!("last-two-columns"),
            (Self::Grids, _) => grid_phase_name(phase, phases),
        }
    }

    /// The rows and the columns that a phase adds to what is home, where it goes by those.
    pub(crate) fn lines(self) -> Option<[usize; 2]> {
        (self != Self::Grids)
            .then_some([usize::from(self != Self::Columns), usize::from(self != Self::Rows)])
    }

    /// The line that a cell is in, of those that the method solves in turn.
    fn phase_of(self, home: Cell) -> usize {
        match self {
            Self::Fringes => home.row().min(home.column()),
            Self::Columns => home.column(),
            Self::Rows | Self::Grids => home.row(),
        }
    }

    /// The ply and the time at which each of so many phases ends. The last takes every tile that is
    /// left.
    pub(crate) fn ends(self, game: &SlideGame, count: usize) -> Vec<(usize, Millis)> {
        let (shape, mut board) = (game.start().shape(), game.start().clone());
        let phase_of = |home| self.phase_of(home).min(count - 1);
        let (mut strays, mut ends) = (vec![0; count], Vec::new());
        for (cell, tile) in shape.cells().filter_map(|cell| Some((cell, board.tile_at(cell)?))) {
            strays[phase_of(tile.home(shape))] += usize::from(tile.home(shape) != cell);
        }
        let mut note = |strays: &[usize], end| {
            while ends.len() < count && strays[..=ends.len()].iter().rev().all(|&left| left == 0) {
                ends.push(end);
            }
        };
        note(&strays, (0, Millis(0)));
        for (ply, (at, &step)) in game.moves().enumerate() {
            let to = board.blank();
            if let (Some(tile), Ok(())) = (board.tile_moved_by(step), board.slide(step)) {
                let home = tile.home(shape);
                strays[phase_of(home)] += usize::from(home == board.blank());
                strays[phase_of(home)] -= usize::from(home == to);
            }
            note(&strays, (ply + 1, at));
        }
        ends
    }
}

/// The phases are a tree, in which each split comes before all of its first half and then its second.
fn grid_phase_name(mut phase: usize, mut phases: usize) -> Message {
    let (mut number, mut count) = (1, 1);
    while phase > 0 && phases > 1 {
        phases /= 2;
        let is_second = phase > phases;
        phase -= 1 + if is_second { phases } else { 0 };
        (number, count) = (2 * number - usize::from(!is_second), 2 * count);
    }
    match (count, phases) {
        (1, _) => message!("split-the-board"),
        (_, 1) => message!("solve-part", number, count),
        _ => message!("split-part", number, count),
    }
}

/// For each step that is finished in turn: the ply and the time, and whether most of its region's
/// tiles were still away from home then.
fn grid_ends(game: &SlideGame, cuts: usize) -> Vec<((usize, Millis), bool)> {
    let (mut board, mut ends) = (game.start().clone(), Vec::new());
    let (mut moves, mut end) = ((1..).zip(game.moves()), (0, Millis(0)));
    for step in Step::all(board.shape(), &|_, made| made < cuts) {
        let mut strays = step.strays(&board);
        while !step.is_done_with(strays) {
            let Some((ply, (at, &slide))) = moves.next() else { return ends };
            let from = board.blank();
            let _ = board.slide(slide);
            let changed =
                [from, board.blank()].into_iter().filter(|&cell| step.region().contains(cell));
            let count = |board: &Board| {
                changed.clone().filter(|&cell| !step.is_content_with(board, cell)).count()
            };
            strays += count(&board);
            let _ = board.slide(slide.opposite());
            strays -= count(&board);
            let _ = board.slide(slide);
            end = (ply, at);
        }
        let away = Step::Solve(step.region().clone()).strays(&board);
        ends.push((end, away * 2 > step.region().cells().count()));
    }
    ends
}

/// How often the solve halved the board before it brought tiles home.
fn grid_cuts(game: &SlideGame) -> usize {
    let shape = game.start().shape();
    if !suits(shape) {
        return 0;
    }
    let is_parted = |&(cuts, ((ply, _), is_unsolved)): &(usize, ((usize, Millis), bool))| {
        ply > 0 && is_unsolved && shape.area() >> cuts >= SHORTEST_SIDE.pow(2)
    };
    grid_ends(game, MOST_CUTS).into_iter().enumerate().take(MOST_CUTS).take_while(is_parted).count()
}

/// A solve's moves and time, by the method that it follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Phases {
    pub method: Method,
    /// The plies and the time of those that were finished. A phase ends when it and all before it
    /// are first home together.
    pub done: Vec<(Range<usize>, Millis)>,
    /// How many a whole solve has.
    pub count: usize,
}

/// From the ends of some phases, what each took.
pub(crate) fn spans(ends: Vec<(usize, Millis)>) -> impl Iterator<Item = (Range<usize>, Millis)> {
    ends.into_iter().scan((0, Millis(0)), |last, (ply, at)| {
        let (from, since) = core::mem::replace(last, (ply, at));
        Some((from..ply, at.since(since)))
    })
}

impl Phases {
    /// A solve goes by grids if a half has its tiles before most of them are home. Otherwise it goes by
    /// columns if two are home before the first row is, and by fringes if the first column is home
    /// before the second row is.
    pub fn of(game: &SlideGame) -> Self {
        let (shape, cuts) = (game.start().shape(), grid_cuts(game));
        if cuts > 0 {
            return Self::by(game, Method::Grids, (2 << cuts) - 1);
        }
        let (rows, columns) =
            (Method::Rows.ends(game, shape.height()), Method::Columns.ends(game, shape.width()));
        let ply_of =
            |ends: &[(usize, Millis)], line: usize| ends.get(line).map_or(usize::MAX, |end| end.0);
        // The last two lines come home together, whatever the method.
        let method = if shape.width() > 3 && ply_of(&columns, 1) < ply_of(&rows, 0) {
            Method::Columns
        } else if shape.width() > 2
            && shape.height() > 3
            && ply_of(&columns, 0).max(ply_of(&rows, 0)) < ply_of(&rows, 1)
        {
            Method::Fringes
        } else {
            Method::Rows
        };
        Self::by(game, method, method.phase_of(shape.cell_at(shape.area() - 1)))
    }

    /// In so many phases of a method, whichever the solve follows.
    pub fn by(game: &SlideGame, method: Method, count: usize) -> Self {
        let ends = match method {
            Method::Grids => {
                grid_ends(game, count.ilog2() as usize).into_iter().map(|(end, _)| end).collect()
            }
            _ => method.ends(game, count),
        };
        Self { method, done: spans(ends).collect(), count }
    }

    pub fn name(&self, phase: usize) -> Message {
        self.method.phase_name(phase, self.count)
    }
}
