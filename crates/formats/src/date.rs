//! When a game was played, as milliseconds since 1970. A time with no zone is taken as UTC.

use alloc::vec::Vec;

use binkan_grid::text;
use jiff::{Timestamp, civil::DateTime, tz::Offset};

/// A count since 1970, whose size tells its unit: a date from 1973 on is at least 10^11
/// milliseconds, and no date before the year 5000 is as many seconds.
pub(crate) fn from_count(count: u64) -> Option<u64> {
    match count {
        0 => None,
        seconds @ ..100_000_000_000 => Some(seconds * 1000),
        millis @ ..100_000_000_000_000 => Some(millis),
        micros => Some(micros / 1000),
    }
}

/// Year, month, day, hour, minute and second, if the calendar has them.
pub(crate) fn from_calendar([year, rest @ ..]: [usize; 6]) -> Option<u64> {
    let [month, day, hour, minute, second] = rest.map(|part| i8::try_from(part).unwrap_or(-1));
    let time = DateTime::new(year.try_into().ok()?, month, day, hour, minute, second, 0).ok()?;
    Offset::UTC.to_timestamp(time).ok()?.as_millisecond().try_into().ok()
}

/// A count, RFC 3339, `2021-10-16 16:06:24`, or Arbiter's `16.10.2021.16:06:24:1107`.
pub(crate) fn from_text(written: &str) -> Option<u64> {
    if let Ok(count) = written.parse() {
        return from_count(count);
    }
    if let Ok(time) = written.parse::<Timestamp>() {
        return time.as_millisecond().try_into().ok();
    }
    let mut parts: Vec<&str> = written.splitn(8, ['-', '/', '.', ':', ' ', 'T']).collect();
    let mut millis = 0;
    // Dots put the day first. With slashes it could be the month, so there the year must lead.
    if parts.get(2)?.len() == 4 && written.matches('.').count() >= 2 {
        parts.swap(0, 2);
        // Arbiter writes one more digit in front of the milliseconds.
        millis = parts.get(6).and_then(|fraction| fraction.get(1..)?.parse().ok()).unwrap_or(0);
    }
    let numbers: Vec<usize> = parts.into_iter().map(text::natural).collect::<Option<_>>()?;
    let start =
        from_calendar(core::array::from_fn(|part| numbers.get(part).copied().unwrap_or(0)))?;
    Some(start + millis % 1000)
}

/// RFC 3339, for a time that the calendar holds.
pub(crate) fn to_text(millis: u64) -> Option<impl core::fmt::Display> {
    Timestamp::from_millisecond(millis.try_into().ok()?).ok()
}
