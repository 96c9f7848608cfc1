//! Question marks. They are the player's notes and no moves, so they are remembered beside the log.

use binkan_grid::text;

use crate::{Picture, desk::Desk, prelude::*};

/// The game's id, and then the cells. Only the game that was last marked has its marks kept.
const KEY: &str = "marks";

#[derive(Default)]
pub(super) struct Marks {
    id: u64,
    cells: Vec<usize>,
}

impl Marks {
    pub(super) fn of_game(id: u64) -> Self {
        Self { id, cells: Vec::new() }
    }

    pub(super) fn recall(&mut self, desk: &Desk) {
        let mut fields = text::fields(desk.recall(KEY).unwrap_or(""));
        if fields.next() == Some(&self.id.to_string()) {
            self.cells.extend(fields.filter_map(text::natural));
        }
    }

    pub(super) fn has(&self, cell: usize) -> bool {
        self.cells.contains(&cell)
    }

    pub(super) fn set(&mut self, cell: usize, is_marked: bool, desk: &mut Desk) {
        if self.has(cell) != is_marked {
            self.cells.retain(|&marked| marked != cell);
            self.cells.extend(is_marked.then_some(cell));
            let kept =
                self.cells.iter().fold(self.id.to_string(), |kept, cell| format!("{kept} {cell}"));
            desk.remember(KEY, &kept);
        }
    }

    /// A mark shows only on a cell that shows nothing else.
    pub(super) fn draw(&self, picture: &mut Picture) {
        let Picture::Mines { cells, .. } = picture else { return };
        for &cell in &self.cells {
            if cells.as_bytes().get(cell) == Some(&b'.') {
                cells.replace_range(cell..=cell, "?");
            }
        }
    }
}
