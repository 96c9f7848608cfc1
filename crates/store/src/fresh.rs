//! What the system gives a new game: randomness and the time.

use std::time::UNIX_EPOCH;

use binkan_grid::Seed;
use binkan_play::Stamp;

pub fn fresh_seed() -> Seed {
    Seed(
        getrandom::u64()
            .unwrap_or_else(|_| UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64),
    )
}

pub fn fresh_stamp() -> Stamp {
    Stamp {
        id: fresh_seed().0,
        started: UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
    }
}
