//! The phases of a sliding solve, for its review and for Progress.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use binkan_grid::Cell;
use binkan_locales::{Message, message};
use binkan_slide::Shape;

use crate::{Millis, SlideGame};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Method {
    /// A row at a time from the top, and then the last two together.
    #[default]
    Rows,
    /// The top row and the left column together, and then the same within what is left.
    Fringes,
    /// A column at a time from the left, and then the last two together.
    Columns,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Rows, Self::Fringes, Self::Columns];

    pub fn key(self) -> &'static str {
        ["rows", "fringes", "columns"][self as usize]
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
        }
    }

    /// The rows and the columns that a phase adds to what is home.
    pub(crate) fn lines(self) -> [usize; 2] {
        [usize::from(self != Self::Columns), usize::from(self != Self::Rows)]
    }

    fn phases(self, shape: Shape) -> usize {
        [shape.height(), shape.height().min(shape.width()), shape.width()][self as usize] - 1
    }

    fn phase_of(self, home: Cell) -> usize {
        [home.row(), home.row().min(home.column()), home.column()][self as usize]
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
    /// A solve goes by columns if two are home before the first row is, and by fringes if the first
    /// column is home before the second row is.
    pub fn of(game: &SlideGame) -> Self {
        let shape = game.start().shape();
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
        let count = method.phases(shape);
        Self { method, done: spans(method.ends(game, count)).collect(), count }
    }

    pub fn name(&self, phase: usize) -> Message {
        self.method.phase_name(phase, self.count)
    }
}
