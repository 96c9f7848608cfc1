//! Positions, and what is lit on them, as the page draws them.

use binkan_grid::{Cell, Size};
use binkan_mines::{Odds, Square, View};
use binkan_play::{
    AnyGame, Highlight, Shown, colour_band, say,
    words::{Lang, percent},
};
use binkan_slide::{Board, Tile};

use crate::messages::{Light, Picture, Remark, Risks};

impl Picture {
    pub(crate) fn of(game: &AnyGame) -> Self {
        match game {
            AnyGame::Mines(game) => {
                Self::mines(game.position().view().size(), |cell| game.position().shown(cell))
            }
            AnyGame::Slide(game) => Self::slide(game.position()),
        }
    }

    pub(crate) fn view(view: &View) -> Self {
        Self::mines(view.size(), |cell| view.square(cell).map_or(Shown::Covered, Shown::from))
    }

    fn mines(size: Size, shown: impl Fn(Cell) -> Shown) -> Self {
        let symbol = |cell| match shown(cell) {
            Shown::Covered => '.',
            Shown::Start => 'S',
            Shown::Flag => 'F',
            Shown::WrongFlag => 'X',
            Shown::Mine => '*',
            Shown::Hit => '@',
            Shown::Open(number) => number.digit(),
        };
        Self::Mines {
            width: size.width(),
            height: size.height(),
            cells: size.cells().map(symbol).collect(),
        }
    }

    pub(crate) fn slide(board: &Board) -> Self {
        let shape = board.shape();
        let bands = |by_fringe| {
            (1..shape.area())
                .filter_map(Tile::new)
                .map(|tile| colour_band(shape, tile, by_fringe))
                .collect()
        };
        Self::Slide {
            width: shape.width(),
            height: shape.height(),
            tiles: board.numbers().to_vec(),
            fringes: bands(true),
            rows: bands(false),
        }
    }
}

impl Remark {
    pub(crate) fn on_mines(
        size: Size,
        sentences: Vec<String>,
        highlights: Vec<(Cell, Highlight)>,
    ) -> Self {
        let light = |highlight| match highlight {
            Highlight::Clue => Light::Clue,
            Highlight::Mine => Light::Mine,
            Highlight::Safe => Light::Safe,
            Highlight::Guess => Light::Guess,
            Highlight::Played => Light::Played,
        };
        Self {
            sentences,
            lights: highlights
                .into_iter()
                .filter_map(|(cell, highlight)| Some((size.index(cell).ok()?, light(highlight))))
                .collect(),
        }
    }

    pub(crate) fn on_slide(board: &Board, sentences: Vec<String>, tile: Option<Tile>) -> Self {
        let cell = tile.and_then(|tile| {
            board.numbers().iter().position(|&number| usize::from(number) == tile.number())
        });
        Self { sentences, lights: cell.map(|cell| (cell, Light::Safe)).into_iter().collect() }
    }
}

impl Risks {
    pub(crate) fn of(view: &View, odds: &Odds, lang: Lang) -> Self {
        let (size, mut risks) = (view.size(), Self { cells: Vec::new(), elsewhere: None });
        for (index, risk) in
            odds.risks().enumerate().filter_map(|(index, risk)| Some((index, risk?)))
        {
            if risk == 0.0
                || risk == 1.0
                || size.neighbour_indices(index).any(|other| Square::is_open(view.squares()[other]))
            {
                risks.cells.push((index, risk, percent(risk)));
            } else if risks.elsewhere.is_none() {
                let risk = percent(risk);
                risks.elsewhere = Some(say!(
                    lang,
                    "숫자에 닿지 않은 칸이 지뢰일 확률은 {risk}입니다.",
                    "A cell that touches no number has a {risk} chance of a mine."
                ));
            }
        }
        risks
    }
}
