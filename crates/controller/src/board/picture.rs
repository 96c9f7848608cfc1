//! Positions as the faces draw them.

use binkan_grid::{Cell, Size};
use binkan_mines::View;
use binkan_play::{AnyGame, Exercise, GridColours, Highlight, Shown, colour_band};
use binkan_slide::{Board, Shape, Tile};

use crate::{Action, Light, Picture, prelude::*};

impl Picture {
    pub(crate) fn of_game(game: &AnyGame) -> Self {
        match game {
            AnyGame::Mines(game) => {
                Self::mines(game.position().view().size(), |cell| game.position().shown(cell))
            }
            AnyGame::Slide(game) => Self::of_board(game.position()),
        }
    }

    pub(crate) fn of_exercise(exercise: &Exercise) -> Self {
        match exercise {
            Exercise::Mines(view) => Self::of_view(view),
            Exercise::Slide(board) => Self::of_board(board),
        }
    }

    pub(crate) fn of_view(view: &View) -> Self {
        Self::mines(view.size(), |cell| view.square(cell).map_or(Shown::Covered, Shown::from))
    }

    pub(crate) fn mines(size: Size, shown: impl Fn(Cell) -> Shown) -> Self {
        let symbol = |cell| match shown(cell) {
            Shown::Covered => '.',
            Shown::Start => 'S',
            Shown::Flag => 'F',
            Shown::WrongFlag => 'X',
            Shown::Mine => '*',
            Shown::Hit => '@',
            Shown::Open(number) => number.digit(),
        };
        let cells = size.cells().map(symbol).collect();
        Self::Mines { width: size.width(), height: size.height(), cells }
    }

    pub(crate) fn of_board(board: &Board) -> Self {
        let tiles = board.numbers().iter().map(|&number| number.into()).collect();
        Self::tiles(board.shape(), tiles, GridColours::default().follow(board))
    }

    pub(crate) fn tiles(shape: Shape, tiles: Vec<usize>, colours: GridColours) -> Self {
        let all = || (1..shape.area()).filter_map(Tile::new);
        let bands = |by_fringe| all().map(|tile| colour_band(shape, tile, by_fringe)).collect();
        let halves = colours.bands(shape);
        let (width, height) = (shape.width(), shape.height());
        Self::Slide { width, height, tiles, fringes: bands(true), rows: bands(false), halves }
    }

    pub fn size(&self) -> Size {
        let (Self::Mines { width, height, .. } | Self::Slide { width, height, .. }) = *self;
        Size::new(width, height).expect("a picture is made from a size")
    }

    /// As they are typed, a line each.
    pub(crate) fn rows(&self) -> String {
        let size = self.size();
        let mut rows = String::new();
        for cell in 0..size.area() {
            let is_first = cell % size.width() == 0;
            rows.extend((is_first && cell > 0).then_some('\n'));
            match self {
                Self::Mines { .. } => rows.extend(self.symbol(cell)),
                Self::Slide { tiles, .. } => {
                    rows += &format!("{}{}", if is_first { "" } else { " " }, tiles[cell])
                }
            }
        }
        rows
    }

    pub(crate) fn symbol(&self, cell: usize) -> Option<char> {
        let Self::Mines { cells, .. } = self else { return None };
        cells.as_bytes().get(cell).copied().map(char::from)
    }

    pub fn blank(&self) -> Option<usize> {
        let Self::Slide { tiles, .. } = self else { return None };
        tiles.iter().position(|&number| number == 0)
    }
}

pub(crate) fn lights(size: Size, highlights: Vec<(Cell, Highlight)>) -> Vec<(usize, Light)> {
    let light = |highlight| match highlight {
        Highlight::Clue => Light::Clue,
        Highlight::Mine => Light::Mine,
        Highlight::Safe => Light::Safe,
        Highlight::Guess => Light::Guess,
        Highlight::Played => Light::Played,
    };
    let placed = |(cell, highlight)| Some((size.index(cell).ok()?, light(highlight)));
    highlights.into_iter().filter_map(placed).collect()
}

pub(crate) fn light_on_tile(board: &Board, tile: Option<Tile>) -> Vec<(usize, Light)> {
    let is_it = |&number: &u16| Tile::new(number.into()).is_some_and(|own| Some(own) == tile);
    board.numbers().iter().position(is_it).map(|cell| (cell, Light::Safe)).into_iter().collect()
}

pub(crate) fn centre(size: Size) -> usize {
    size.index(size.centre()).unwrap_or(0)
}

/// Where a cursor is after an action. It stops at the edge.
pub(crate) fn moved(size: Size, cursor: usize, action: Action) -> usize {
    let next = action.direction().and_then(|way| size.step(size.cell_at(cursor), way));
    next.and_then(|cell| size.index(cell).ok()).unwrap_or(cursor)
}
