//! The phases of a sliding solve.

use alloc::{string::String, vec, vec::Vec};

use binkan_grid::Cell;
use binkan_play::{Millis, SlideGame, say, words::Lang};

use crate::Spent;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Method {
    /// A row at a time from the top, and then the last two together.
    #[default]
    Rows,
    /// The top row and the left column together, and then the same within what is left.
    Fringes,
}

impl Method {
    pub fn key(self) -> &'static str {
        ["rows", "fringes"][self as usize]
    }

    /// What a phase is called, out of so many.
    pub fn phase_name(self, phase: usize, phases: usize, lang: Lang) -> String {
        let number = phase + 1;
        match (self, number == phases) {
            _ if phases == 1 => say!(lang, "판 전체", "The whole board"),
            (Self::Rows, false) => say!(lang, "{number}행", "Row {number}"),
            (Self::Rows, true) => say!(lang, "마지막 두 행", "Last two rows"),
            (Self::Fringes, false) => say!(lang, "{number}층", "Fringe {number}"),
            (Self::Fringes, true) => say!(lang, "마무리", "The finish"),
        }
    }
}

/// A solve's moves and time, by the method that it follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Phases {
    pub method: Method,
    /// Those that were finished. A phase ends when it and all before it are first home together.
    pub spent: Vec<Spent>,
    /// How many a whole solve has.
    pub count: usize,
}

impl Phases {
    /// A solve goes by fringes if its first column is home before its second row is.
    pub fn of(game: &SlideGame) -> Self {
        let shape = game.start().shape();
        let (rows, fringes) = (shape.height() - 1, shape.height().min(shape.width()) - 1);
        let by_rows = ends(game, shape.height(), |home| home.row());
        let by_fringes = ends(game, fringes, |home| home.row().min(home.column()));
        let ply_of = |ends: &[(usize, Millis)], phase: usize| {
            ends.get(phase).map_or(usize::MAX, |end| end.0)
        };
        // With three rows the second is home only at the end, whatever the method.
        let can_tell = fringes > 1 && shape.height() > 3;
        let is_fringes = can_tell && ply_of(&by_fringes, 0) < ply_of(&by_rows, 1);
        let (method, count, ends) = match is_fringes {
            true => (Method::Fringes, fringes, by_fringes),
            false => (Method::Rows, rows, ends(game, rows, |home| home.row())),
        };
        let spent = ends.iter().scan((0, Millis(0)), |last, &(ply, at)| {
            let (from, since) = core::mem::replace(last, (ply, at));
            Some(Spent { moves: (ply - from) as u64, millis: at.since(since).0, mistakes: 0 })
        });
        Self { method, spent: spent.collect(), count }
    }
}

/// The ply and the time at which each phase ends. The last phase takes every tile that is left.
fn ends(game: &SlideGame, count: usize, phase_of: fn(Cell) -> usize) -> Vec<(usize, Millis)> {
    let (shape, mut board) = (game.start().shape(), game.start().clone());
    let phase_of = |home| phase_of(home).min(count - 1);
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
