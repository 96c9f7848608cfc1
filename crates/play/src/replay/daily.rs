//! The boards of the day. Like seeds, they never change.

use core::{fmt, str::FromStr};

use binkan_grid::{Budget, Random, Seed};
use binkan_mines::Level;
use binkan_slide::{Board, Shape};
use jiff::{Timestamp, civil::Date, tz::Offset};

use crate::{AnyGame, GameName, Minesweeper, Origin, Replay, Stamp};

const MILLIS_A_DAY: u64 = 86_400_000;

/// A date of the calendar, counted from 1970. Each has its own daily boards. It is written as `2026-12-26`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Day(pub u32);

impl Day {
    /// The date at a time, on a clock that is so many minutes ahead of UTC.
    pub fn local(time: u64, utc_offset: i32) -> Self {
        Self::of(time.saturating_add_signed(i64::from(utc_offset) * 60_000))
    }

    /// The date in UTC. `time` is in milliseconds since 1970.
    pub fn of(time: u64) -> Self {
        Self((time / MILLIS_A_DAY).try_into().unwrap_or(u32::MAX))
    }

    /// Whether the day has come in any time zone, so that a friend may have sent its board.
    pub fn has_begun_somewhere(self, time: u64) -> bool {
        const EARLIEST_ZONE: i32 = 14 * 60;
        self <= Self::local(time, EARLIEST_ZONE)
    }

    /// Its first millisecond in UTC.
    pub fn start(self) -> u64 {
        u64::from(self.0) * MILLIS_A_DAY
    }

    /// Its place in the calendar.
    pub fn date(self) -> Date {
        let time = Timestamp::from_millisecond(self.start() as i64);
        Offset::UTC.to_datetime(time.unwrap_or_default()).date()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(formatter)
    }
}

impl FromStr for Day {
    type Err = ();

    fn from_str(written: &str) -> Result<Self, ()> {
        let date: Date = written.parse().map_err(drop)?;
        let hours = date.duration_since(Self(0).date()).as_hours();
        u32::try_from(hours / 24).map(Self).map_err(drop)
    }
}

fn day(now: u64) -> Seed {
    Seed(u64::from_be_bytes(*b"\0\0binkan")).nth(now / MILLIS_A_DAY)
}

impl Stamp {
    /// The date in UTC on which it began.
    pub fn day(self) -> Day {
        Day::of(self.started)
    }
}

impl Replay {
    /// The day whose daily board this is, whenever it was played.
    pub fn daily_of(&self) -> Option<Day> {
        self.day.or((self.origin == Origin::Daily).then(|| self.stamp.day()))
    }

    /// Dates the game anew. A daily stays the same day's board.
    pub fn set_started(&mut self, started: u64) {
        let day = self.daily_of();
        self.stamp.started = started;
        if self.daily_of() != day {
            self.day = day;
        }
    }

    /// A game on a day's board. On any other day, it counts as a board that the player chose.
    pub fn daily(board: AnyGame, day: Day, stamp: Stamp, today: Day) -> Self {
        let origin = if day == today { Origin::Daily } else { Origin::Chosen };
        let is_implied = origin == Origin::Daily && stamp.day() == day;
        Self { day: Some(day).filter(|_| !is_implied), ..Self::new(board, origin, stamp) }
    }
}

impl AnyGame {
    /// Everyone's board of a game on a date.
    pub fn daily(subject: GameName, day: Day) -> Self {
        match subject {
            GameName::Mines => Self::daily_mines(day.start()),
            GameName::Slide => Self::daily_slide(day.start()),
        }
    }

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
