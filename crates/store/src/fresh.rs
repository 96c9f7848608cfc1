//! What the system gives a new game: randomness and the time.

use std::{sync::LazyLock, time::Instant};

use binkan_grid::Seed;
use binkan_play::{Millis, Now, Stamp};
use jiff::{Timestamp, tz::TimeZone};

/// # Panics
/// If the operating system has no source of randomness, as the standard library's `HashMap` does.
pub fn fresh_seed() -> Seed {
    Seed(getrandom::u64().expect("the operating system gives random numbers"))
}

/// A random id, and the system's time. It panics where [`fresh_seed`] does.
pub fn fresh_stamp() -> Stamp {
    Stamp { id: fresh_seed().0, started: now().date }
}

/// The time to send with a command.
pub fn now() -> Now {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let time = Timestamp::now();
    Now {
        clock: Millis(START.elapsed().as_millis() as u64),
        date: time.as_millisecond().max(0) as u64,
        utc_offset: TimeZone::system().to_offset(time).seconds() / 60,
    }
}
