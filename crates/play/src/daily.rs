//! The boards of the day. Like seeds, they never change.

use alloc::{format, string::String};

use binkan_grid::{Budget, Random, Seed};
use binkan_mines::Level;
use binkan_slide::{Board, Shape};
use jiff::{Timestamp, tz::Offset};

use crate::{AnyGame, Minesweeper, Stamp};

const MILLIS_A_DAY: u64 = 86_400_000;

fn day(now: u64) -> Seed {
    Seed(u64::from_be_bytes(*b"\0\0binkan")).nth(now / MILLIS_A_DAY)
}

impl Stamp {
    /// The UTC day on which it began, counted from 1970. Each has its own daily boards.
    #[doc(hidden)]
    pub fn day(self) -> u64 {
        self.started / MILLIS_A_DAY
    }

    /// That day as `2026-12-26`.
    pub(crate) fn date(self) -> String {
        let time = self.started.try_into().ok().and_then(|at| Timestamp::from_millisecond(at).ok());
        let date = Offset::UTC.to_datetime(time.unwrap_or_default());
        format!("{}-{:02}-{:02}", date.year(), date.month(), date.day())
    }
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

    /// Everyone's 4x4 board on the UTC day of `now`, which is in milliseconds since 1970.
    pub fn daily_slide(now: u64) -> Self {
        Board::scrambled(Shape::FIFTEEN, day(now)).into()
    }
}
