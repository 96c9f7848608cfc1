//! A game as a starting position and a timestamped log, and the rules of the two games in those terms.

pub(crate) mod any_game;
pub(crate) mod clock;
pub(crate) mod game;
pub(crate) mod game_name;
pub(crate) mod mines;
pub(crate) mod mines_moves;
pub(crate) mod mode;
pub(crate) mod slide;

/// When something happens, as a face's clocks give it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// On a clock that never runs backwards.
    pub clock: crate::Millis,
    /// Milliseconds since 1970, in UTC.
    pub date: u64,
    /// The minutes by which the player's clock is ahead of UTC.
    pub utc_offset: i32,
}
