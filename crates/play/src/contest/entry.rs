//! One player's game in a contest, and which contest that is.

use alloc::string::String;
use core::{fmt, num::ParseIntError, str::FromStr};

use binkan_formats::{ChallengeFault, FormatError};

use super::{Share, link, packing::MOST_UNPACKED, rule_check};
use crate::{
    AnyGame, Day, Minesweeper, Origin, Replay, Stamp, Summary, history::Activity, set_name,
};

/// In characters.
pub const LONGEST_NAME: usize = 30;

/// It is the same for all games on one board, in one mode and from one first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Key(u64);

impl Key {
    /// A Minesweeper game has none until it has a safe first cell, opened or marked.
    pub fn of(game: &AnyGame) -> Option<Self> {
        Some(Self(xxhash_rust::xxh3::xxh3_64(board_of(game)?.code()?.as_bytes())))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl FromStr for Key {
    type Err = ParseIntError;

    fn from_str(written: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(written, 16).map(Self)
    }
}

/// The board with nothing played, and with the game's own first cell marked.
fn board_of(game: &AnyGame) -> Option<AnyGame> {
    let AnyGame::Mines(played) = game else { return Some(game.retried()) };
    let (layout, first) =
        (played.first_layout()?, played.first_opened().or(played.start().marked_start())?);
    (!layout.is_mine(first))
        .then(|| Minesweeper::marked(layout.clone(), Some(first)).in_mode(game.mode()).into())
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// It is empty for the player's own entry, until they have been asked.
    pub name: String,
    /// It is never the player's own, so it enters none of their statistics.
    pub replay: Replay,
    /// A race's server heard of its finish too late to vouch for its time.
    pub is_unconfirmed: bool,
    // The rest follows from the replay.
    pub contest: Key,
    pub summary: Summary,
    pub share: Share,
}

impl Entry {
    /// Takes a game as it first ended, without what is private to its player.
    pub fn new(name: &str, replay: &Replay) -> Result<Self, FormatError> {
        let mut replay = Replay {
            player: None,
            set: None,
            pointer: [].into(),
            ..replay.first_result().into_owned()
        };
        if replay.to_text().len() + 8 * LONGEST_NAME > MOST_UNPACKED {
            return Err(ChallengeFault::TooLong.into());
        }
        rule_check::check_size(&replay)?;
        // A daily that was begun at another cell than the marked one is just a board.
        if replay.daily_of().is_some() && Key::of(&replay.game) != Key::of(&replay.game.retried()) {
            (replay.dealt_no_guess, replay.day) = (true, None);
            replay.origin =
                if replay.origin == Origin::Daily { Origin::Chosen } else { replay.origin };
        }
        Self::of_parts(name, replay, false)
    }

    pub(super) fn of_parts(
        name: &str,
        mut replay: Replay,
        is_unconfirmed: bool,
    ) -> Result<Self, FormatError> {
        let contest = Key::of(&replay.game)
            .filter(|_| replay.game.has_begun())
            .ok_or(ChallengeFault::NoFirstMove)?;
        replay.set_own(false);
        let (summary, share) = (replay.summary(), Share::of(&replay.game));
        Ok(Self { name: name.into(), replay, is_unconfirmed, contest, summary, share })
    }

    /// What playing a stranger's entry through does not show by itself.
    pub(super) fn check(&self) -> Result<(), ChallengeFault> {
        if set_name(&self.name).as_ref() != Some(&self.name)
            || self.name.chars().count() > LONGEST_NAME
        {
            return Err(ChallengeFault::BadName);
        }
        let is_daily =
            |day| Key::of(&AnyGame::daily(self.summary.kind.game(), day)) == Some(self.contest);
        let is_over_once =
            self.replay.first_result().game.log_length() == self.replay.game.log_length();
        if !self.replay.daily_of().is_none_or(is_daily) || !is_over_once {
            return Err(ChallengeFault::Damaged);
        }
        rule_check::check(&self.replay)
    }

    /// An entry is known by its game's id.
    pub fn id(&self) -> u64 {
        self.replay.stamp.id
    }

    pub fn is_second_try(&self) -> bool {
        self.replay.origin == Origin::Retried
    }

    /// Any other entry ranks below those that are.
    pub fn is_clean(&self) -> bool {
        !self.summary.assisted && !self.summary.interrupted && !self.is_second_try()
    }

    /// The milliseconds, or the moves in the mode that counts those.
    pub fn score(&self) -> u64 {
        if self.summary.mode.is_timed() { self.summary.time.0 } else { self.summary.moves as u64 }
    }

    /// A new game on the contest's board.
    pub fn board(&self, stamp: Stamp, today: Day) -> Replay {
        let game = board_of(&self.replay.game).expect("an entry has a board");
        Replay { game, ..self.replay.on_same_board(stamp, today) }
    }

    /// For a review, whose title then says whose game it is.
    pub fn named_replay(&self) -> Replay {
        Replay { player: set_name(&self.name), ..self.replay.clone() }
    }

    /// What a link holds.
    pub fn code(&self) -> String {
        link::write(self)
    }

    /// What a history keeps of it.
    pub fn entered(&self, is_own: bool) -> Activity {
        Activity::Entered { contest: self.contest, id: self.id(), is_own, code: self.code() }
    }
}
