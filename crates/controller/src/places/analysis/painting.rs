//! Changing the board by hand. Each change is made on the picture, and the text is written from that.

use binkan_grid::Size;
use binkan_play::Shown;

use super::{Analysis, Draft, FIRST_BRUSH, menus::SYMBOLS, solution::Solution};
use crate::{Kind, Picture, prelude::*};

/// A drag that paints, from its press to its release.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    symbol: char,
    last: usize,
}

impl Analysis {
    pub(super) fn rewrite(&mut self) {
        if let Some(picture) = &self.picture {
            self.draft.text = picture.rows();
        }
    }

    pub(super) fn empty(&mut self, Kind { width, height, mines }: Kind) {
        self.picture =
            Size::new(width, height).ok().map(|size| Picture::mines(size, |_| Shown::Covered));
        self.draft = Draft::new(self.draft.game, String::new(), &mines.unwrap_or(0).to_string());
        self.brush.get_or_insert(FIRST_BRUSH);
        self.is_asking_count = false;
        self.rewrite();
    }

    /// Whether choosing a cell only took it in hand: a tile for a swap, or a screenshot's cell to check.
    pub(super) fn picks(&mut self, cell: usize) -> bool {
        if let Some(place) = self.draft.unsure.iter().position(|&unsure| unsure == cell) {
            self.draft.unsure.rotate_left(place);
            (self.cursor, self.stroke, self.asked) = (cell, None, None);
            return true;
        }
        if self.brush.is_none() && self.picture.as_ref().and_then(|it| it.symbol(cell)).is_some() {
            (self.cursor, self.asked) = (cell, Some(cell));
            return true;
        }
        let is_tile =
            matches!(&self.picture, Some(Picture::Slide { tiles, .. }) if cell < tiles.len());
        let picks = is_tile && self.picked.is_none_or(|picked| picked == cell);
        if picks {
            (self.cursor, self.picked) =
                (cell, if self.picked.is_some() { None } else { Some(cell) });
            self.solution.iter_mut().for_each(Solution::stop);
        }
        picks
    }

    /// What the player has set is no longer unsure.
    pub(super) fn put(&mut self, cell: usize, symbol: char) {
        if let Some(Picture::Mines { cells, .. }) = &mut self.picture
            && cell < cells.len()
            && SYMBOLS.contains(symbol)
        {
            cells.replace_range(cell..=cell, &symbol.to_string());
            self.draft.unsure.retain(|&unsure| unsure != cell);
            self.cursor = cell;
            self.rewrite();
        }
    }

    /// The cursor goes on, so that a board can be typed row after row.
    pub(super) fn type_in(&mut self, symbol: char) {
        self.put(self.cursor, symbol);
        self.cursor = (self.cursor + 1) % self.picture.as_ref().map_or(1, |it| it.size().area());
    }

    /// Painting what a cell already shows covers it. On the sliding board, two cells change places.
    pub(super) fn paint(&mut self, cell: usize, symbol: char) -> Option<Stroke> {
        if let Some(solution) = &self.solution {
            self.picture = Some(solution.picture());
        }
        let picture = self.picture.as_mut().filter(|picture| cell < picture.size().area())?;
        if let Picture::Slide { tiles, .. } = picture {
            tiles.swap(self.picked.take().unwrap_or(cell), cell);
            self.cursor = cell;
            self.rewrite();
            return None;
        }
        let symbol = if picture.symbol(cell) == Some(symbol) { '.' } else { symbol };
        self.put(cell, symbol);
        Some(Stroke { symbol, last: cell })
    }

    /// A quick pointer skips cells, so those on the straight way are painted too.
    pub(super) fn drag(&mut self, Stroke { symbol, last }: Stroke, cell: usize) {
        let Some(size) = self.picture.as_ref().map(Picture::size).filter(|size| cell < size.area())
        else {
            return;
        };
        let (from, to) = (size.cell_at(last), size.cell_at(cell));
        let steps = from.steps_to(to);
        for step in 1..=steps {
            let between =
                |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            self.put(
                between(from.row(), to.row()) * size.width() + between(from.column(), to.column()),
                symbol,
            );
        }
        self.stroke = Some(Stroke { symbol, last: cell });
    }
}
