//! The boards of the day. Like seeds, they never change.

use binkan_grid::{Budget, Random, Seed};
use binkan_mines::Level;
use binkan_slide::{Board, Shape};

use crate::{AnyGame, Minesweeper};

fn day(now: u64) -> Seed {
    const MILLIS_A_DAY: u64 = 86_400_000;
    Seed(u64::from_be_bytes(*b"\0\0binkan")).nth(now / MILLIS_A_DAY)
}

impl AnyGame {
    /// Everyone's Minesweeper board on the UTC day of `now`: Intermediate, with no guess from its marked start.
    pub fn daily_mines(now: u64) -> Self {
        let field = Level::Intermediate.field();
        let start = field.size().cell_at(Random::new(day(now).nth(1)).below(field.size().area()));
        let dealt = field.deal_no_guess(day(now), start, &mut Budget::unlimited());
        Minesweeper::marked(
            dealt.expect("most Intermediate boards need no guess").layout,
            Some(start),
        )
        .into()
    }

    pub fn daily_slide(now: u64) -> Self {
        Board::scrambled(Shape::FIFTEEN, day(now)).into()
    }
}
