//! Question marks. They are the player's notes and no moves, so they are remembered beside the log.

use crate::{Picture, prelude::*};

/// Only the game that was last marked has its marks remembered.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct QuestionMarks {
    pub(crate) game_id: u64,
    pub(crate) cells: Vec<usize>,
}

impl QuestionMarks {
    pub(super) fn of_game(game_id: u64) -> Self {
        Self { game_id, cells: Vec::new() }
    }

    pub(super) fn recall(&mut self, context: &Context) {
        if let Some(own) = context.preferences.marks.get().filter(|it| it.game_id == self.game_id) {
            self.clone_from(own);
        }
    }

    pub(super) fn has(&self, cell: usize) -> bool {
        self.cells.contains(&cell)
    }

    pub(super) fn set(&mut self, cell: usize, is_marked: bool, context: &mut Context) {
        if self.has(cell) != is_marked {
            self.cells.retain(|&marked| marked != cell);
            self.cells.extend(is_marked.then_some(cell));
            context.preferences.marks.set(self.clone());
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
