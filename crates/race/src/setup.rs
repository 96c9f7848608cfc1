//! What the host chooses, and the boards that it gives.

use alloc::format;

use binkan_grid::{Budget, Random, Seed, Size};
use binkan_mines::Field;
use binkan_play::{AnyGame, Day, Minesweeper, Origin, Replay, Stamp};
use binkan_slide::{Board, Shape};
use serde::{Deserialize, Serialize};

use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub width: usize,
    pub height: usize,
    /// With none it is the sliding puzzle.
    pub mines: Option<usize>,
    pub rounds: u32,
}

impl Default for Setup {
    fn default() -> Self {
        Self { width: 9, height: 9, mines: Some(10), rounds: 3 }
    }
}

impl Setup {
    /// Minesweeper is at most as dense as Expert, so that a board with no guess is soon found.
    pub fn is_allowed(self) -> bool {
        let sides = if self.mines.is_some() { 5..=30 } else { 3..=8 };
        (1..=limits::ROUNDS).contains(&self.rounds)
            && sides.contains(&self.width)
            && sides.contains(&self.height)
            && self
                .mines
                .is_none_or(|mines| (1..=self.width * self.height * 21 / 100).contains(&mines))
    }

    /// A scramble, or a board that needs no guess from its marked cell. It may take a moment.
    pub fn deal(self, seed: Seed, stamp: Stamp) -> Option<Replay> {
        const TRIES: u64 = 20;
        let Some(mines) = self.mines else {
            return Some(Replay::new(
                Board::scrambled(Shape::new(self.width, self.height).ok()?, seed),
                Origin::Chosen,
                stamp,
            ));
        };
        let field = Field::new(Size::new(self.width, self.height).ok()?, mines).ok()?;
        (0..TRIES).map(|index| seed.nth(index)).find_map(|seed| {
            let start = field.size().cell_at(Random::new(seed.nth(1)).below(field.size().area()));
            let layout = field.deal_no_guess(seed, start, &mut Budget::unlimited()).ok()?.layout;
            let code = AnyGame::from(Minesweeper::marked(layout, Some(start))).code()?;
            Some(Replay::from_text(&format!("{code}+no-guess")).ok()?.on_same_board(stamp, Day(0)))
        })
    }
}
