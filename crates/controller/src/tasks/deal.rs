//! Dealing a board that needs no guess, which may take many tries.

use binkan_grid::Budget;
use binkan_play::{AnyGame, Minesweeper, Origin, Replay};
use binkan_slide::Shelf;
use serde::{Deserialize, Serialize};

use crate::prelude::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub(crate) undealt: Replay,
    /// The first cell that is opened.
    pub(crate) cell: usize,
}

impl Deal {
    /// The board with its mines laid, and with the first cell marked.
    pub(super) fn board(&self) -> Result<Replay, Message> {
        let AnyGame::Mines(game) = &self.undealt.game else { return Ok(self.undealt.clone()) };
        let start = game.position().view().size().cell_at(self.cell);
        let layout = game.position().dealt_from(start).map_err(|error| error.wording())?;
        Ok(Replay::new(
            Minesweeper::marked(layout, Some(start)),
            Origin::Chosen,
            self.undealt.stamp,
        ))
    }

    pub(super) fn run(&self, _: &dyn Shelf, _: &mut Budget) -> Result<Replay, Message> {
        self.board()
    }
}
