//! What the system gives a new game: randomness and the time.

use std::time::UNIX_EPOCH;

use binkan_grid::Seed;
use binkan_play::Stamp;

/// # Panics
/// If the operating system has no source of randomness, as the standard library's `HashMap` does.
pub fn fresh_seed() -> Seed {
    Seed(getrandom::u64().expect("the operating system gives random numbers"))
}

pub fn fresh_stamp() -> Stamp {
    Stamp {
        id: fresh_seed().0,
        started: UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
    }
}
