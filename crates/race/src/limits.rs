//! What a server allows. Times are in milliseconds. `docs/races.md` states each of these.

use binkan_play::Millis;

pub const ROOMS: usize = 50;
pub const CONNECTIONS: usize = 1000;
/// These two leave room for a class behind one address, whose browsers each open several
/// connections. They do not hold for the server's own machine, where a proxy stands for everyone.
pub const ROOMS_FROM_ONE_ADDRESS: usize = 10;
pub const CONNECTIONS_FROM_ONE_ADDRESS: usize = 400;

pub const PLAYERS: usize = 50;
pub const WATCHERS: usize = 20;
pub const ROUNDS: u32 = 20;

pub const MESSAGE_BYTES: usize = 16 << 10;
pub const MESSAGES_A_SECOND: u64 = 50;
pub const MESSAGES_AT_ONCE: u64 = 200;
pub const MOVES_IN_A_MESSAGE: usize = 200;
pub const MOVES_IN_A_GAME: usize = 5000;
/// A client with so many messages waiting to be written to it is dropped.
pub const MESSAGES_WAITING: usize = 256;

pub const COUNTDOWN: u64 = 3000;
pub const ROUND: u64 = 15 * 60_000;
/// How far a player's clock may be ahead of the server's.
pub const CLOCK_TOLERANCE: u64 = 250;
/// A finish that arrives later than this after its own time is unconfirmed.
pub const LATE_FINISH: u64 = 2000;
/// How long a round waits for a player who has dropped out, and a room for its host.
pub const ABSENCE: u64 = 20_000;
pub const TO_JOIN: u64 = 10_000;
pub const SILENCE: u64 = 30_000;
pub const EMPTY_ROOM: u64 = 10 * 60_000;
pub const IDLE_ROOM: u64 = 2 * 60 * 60_000;

/// Counts one connection's messages against its rate.
#[derive(Default)]
pub struct Throttle {
    /// When all the messages so far will have been earned.
    paid_until: u64,
}

impl Throttle {
    pub fn allows(&mut self, now: Millis) -> bool {
        const COST: u64 = 1000 / MESSAGES_A_SECOND;
        self.paid_until = self.paid_until.max(now.0) + COST;
        self.paid_until <= now.0 + MESSAGES_AT_ONCE * COST
    }
}
