//! Changing the board by hand. Each change is made on the picture, and the text is written from that.

use binkan_grid::Size;
use binkan_play::Shown;

use super::{Analysis, Draft, FIRST_BRUSH, menus::SYMBOLS};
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
        self.draft = Draft::new(String::new(), &mines.unwrap_or(0).to_string());
        self.brush.get_or_insert(FIRST_BRUSH);
        self.is_asking_count = false;
        self.rewrite();
    }

    /// Whether choosing a cell only asked about it, as it does on a screenshot's board.
    pub(super) fn picks(&mut self, cell: usize) -> bool {
        let is_on_board = self.picture.as_ref().and_then(|it| it.symbol(cell)).is_some();
        let picks = is_on_board && (self.brush.is_none() || self.draft.unsure.contains(&cell));
        if picks {
            (self.cursor, self.stroke, self.asked) = (cell, None, Some(cell));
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
        if let Some(cell) = self.in_question() {
            return self.put(cell, symbol);
        }
        self.put(self.cursor, symbol);
        self.cursor = (self.cursor + 1) % self.picture.as_ref().map_or(1, |it| it.size().area());
    }

    /// Painting what a cell already shows covers it.
    pub(super) fn paint(&mut self, cell: usize, symbol: char) -> Option<Stroke> {
        let picture = self.picture.as_ref().filter(|picture| cell < picture.size().area())?;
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
