//! A game with what is needed to keep it: who it is, when it began and how its board was chosen.

pub(crate) mod daily;
pub(crate) mod exchange;
pub(crate) mod share;
pub(crate) mod text;

use alloc::{borrow::Cow, string::String, vec::Vec};

use binkan_grid::Seed;
use binkan_mines::Guesses;

use crate::{AnyGame, Millis, either, history::Decision};

/// How a board came to be played. Only a random one can set a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// From a fresh seed, so nobody had seen it.
    Random,
    /// The board of the day, which is the same for everyone.
    Daily,
    /// From a seed, a code or a file.
    Chosen,
    /// A board that the player had begun before.
    Retried,
    /// It was played in another program.
    Imported,
}

impl Origin {
    const NAMES: [(Self, &str); 5] = [
        (Self::Random, "random"),
        (Self::Daily, "daily"),
        (Self::Chosen, "chosen"),
        (Self::Retried, "retried"),
        (Self::Imported, "imported"),
    ];

    /// Its name in files and in JSON.
    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(origin, _)| *origin == self).map_or("", |(_, name)| name)
    }

    /// The reverse of [`Origin::name`], in any case. `None` for any other word.
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .find(|(_, known)| known.eq_ignore_ascii_case(name))
            .map(|(origin, _)| *origin)
    }
}

/// What makes a game distinct from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Random for a game played here. For an imported one it is a hash of the board and the moves.
    pub id: u64,
    /// Milliseconds since 1970 in UTC, or 0 if that is not known.
    pub started: u64,
}

/// A game, finished or not, as it is saved, shared and reviewed.
///
/// ```
/// use binkan_play::{Millis, Origin, Replay, SlideGame, Stamp};
///
/// let mut game = SlideGame::new("1 2/0 3".parse()?);
/// game.make(binkan_slide::Move::Left, Millis(0))?;
/// let game = binkan_play::AnyGame::Slide(game);
/// let replay = Replay::new(game, Origin::Chosen, Stamp { id: 1, started: 0 });
/// let read = Replay::read(replay.to_text().as_bytes(), None)?;
/// assert!(read.summary().won() && read.summary() == replay.summary());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Replay {
    /// The starting position and the whole log.
    pub game: AnyGame,
    /// It stays the same as the game goes on, so a later copy is known for the same game.
    pub stamp: Stamp,
    /// How the board was chosen. [`Replay::is_own`] says whose game it is.
    pub origin: Origin,
    /// The name that an imported file gave, if any.
    pub player: Option<String>,
    /// The named set of solves that it was played in, if any.
    pub set: Option<String>,
    /// Another program moved mines during play, so its guesses were not left to luck.
    pub mines_may_have_moved: bool,
    /// As [`Recording::pointer`](binkan_formats::Recording::pointer). A history and a backup keep
    /// it, and a replay's own text does not.
    pub pointer: Vec<[i32; 3]>,
    /// Its layout was dealt, elsewhere or earlier, to need no guess. [`Replay::kind`] answers for every game.
    pub(crate) dealt_no_guess: bool,
    /// The day whose daily board it is, where its origin and its stamp do not say.
    pub(crate) day: Option<crate::Day>,
    /// The player had help that its log does not show, such as a review of it before it ended.
    pub(crate) helped: bool,
    /// Whether it is the player's own, where a history or a backup has said.
    pub(crate) ownership: Option<Decision>,
    /// Whether it has been taken out of the history.
    pub(crate) removal: Decision,
}

impl Replay {
    /// A replay with no player's name. It is the player's own unless `origin` is
    /// [`Origin::Imported`].
    pub fn new(game: impl Into<AnyGame>, origin: Origin, stamp: Stamp) -> Self {
        Self {
            game: game.into(),
            stamp,
            origin,
            player: None,
            set: None,
            mines_may_have_moved: false,
            pointer: Vec::new(),
            dealt_no_guess: false,
            day: None,
            helped: false,
            ownership: None,
            removal: Decision::default(),
        }
    }

    /// Whether it is the player's own game. A history or a backup knows. A replay's text does not
    /// say, so there it is any game whose origin is not [`Origin::Imported`].
    pub fn is_own(&self) -> bool {
        self.ownership().holds
    }

    pub(crate) fn ownership(&self) -> Decision {
        self.ownership.unwrap_or(Decision::undated(self.origin != Origin::Imported))
    }

    /// Whether it is the player's own only because they have said so.
    pub fn is_claimed(&self) -> bool {
        self.is_own() && (self.origin == Origin::Imported || self.ownership().date > 0)
    }

    /// Whether it has been taken out of the history, which keeps it so that it can be brought back.
    pub fn is_removed(&self) -> bool {
        self.removal.holds
    }

    /// Whether the player had any help, in the game or outside it.
    pub fn is_assisted(&self) -> bool {
        self.helped || either!(&self.game, game => game.is_assisted())
    }

    /// Whether the program ever ended while the clock ran.
    pub fn is_interrupted(&self) -> bool {
        either!(&self.game, game => game.is_interrupted())
    }

    /// Notes help that the player had outside the game.
    pub fn mark_helped(&mut self) {
        self.helped = true;
    }

    /// What says so in a replay's text, in its header or anywhere in its log.
    pub const HELPED_LINE: &str = "helped\n";

    /// Notes that the player had begun this board before.
    pub fn mark_retried(&mut self) {
        (self.dealt_no_guess, self.day) = (self.kind().is_no_guess(), self.daily_of());
        (self.ownership, self.origin) = (Some(self.ownership()), Origin::Retried);
    }

    /// Whether its board came by chance, so that meeting it before gave the player nothing. Another
    /// program's file does not show that, and there only a tiny board is taken to come twice by chance.
    pub fn is_dealt_by_chance(&self) -> bool {
        const SMALLEST_RANKED: usize = 64;
        let is_tiny = self.kind().size().area() < SMALLEST_RANKED;
        self.origin == Origin::Random || self.origin == Origin::Imported && is_tiny
    }

    /// The game as it stood when it first ended. That result stands, whatever was undone after it.
    pub fn first_result(&self) -> Cow<'_, Self> {
        let cut = match &self.game {
            AnyGame::Mines(game) => game.until_first_result().map(AnyGame::Mines),
            AnyGame::Slide(game) => game.until_first_result().map(AnyGame::Slide),
        };
        cut.map_or(Cow::Borrowed(self), |game| Cow::Owned(Self { game, ..self.clone() }))
    }

    /// Says whose game it is, and leaves its origin and its text as they are.
    pub fn set_own(&mut self, is_own: bool) {
        self.ownership = Some(Decision::undated(is_own));
    }

    /// False if a rule, Binkan's or another program's, moved mines during play.
    pub fn is_left_to_luck(&self) -> bool {
        !self.mines_may_have_moved && self.game.mode().guesses == Guesses::Luck
    }

    /// The play on each board that was reached, as games of their own, which is how a relay or a
    /// marathon is reviewed. Any other game is its own one leg.
    pub fn legs(&self) -> impl Iterator<Item = Self> {
        (0..).map_while(|index| match &self.game {
            AnyGame::Slide(game) if game.boards().len() > 1 => {
                let leg = AnyGame::Slide(game.leg(index)?);
                let (player, ownership) = (self.player.clone(), self.ownership);
                Some(Self {
                    player,
                    ownership,
                    helped: self.helped,
                    ..Self::new(leg, self.origin, self.stamp)
                })
            }
            _ => (index == 0).then(|| self.clone()),
        })
    }

    /// How it counts. Someone else's game is imported. One's own from another program is random,
    /// and so can set a record, unless it was not timed or its mines moved.
    pub(crate) fn counted_origin(&self) -> Origin {
        let is_fair = self.game.logged_time() > Millis(0) && !self.mines_may_have_moved;
        match self.origin {
            _ if !self.is_own() => Origin::Imported,
            Origin::Imported if is_fair => Origin::Random,
            Origin::Imported => Origin::Chosen,
            origin => origin,
        }
    }

    /// The same board from the beginning. It counts as retried only if this game began.
    pub fn retried(&self) -> (AnyGame, Origin) {
        (self.game.retried(), if self.game.has_begun() { Origin::Retried } else { self.origin })
    }

    /// A new game on this one's board: from the beginning, or after its first moves. A board that
    /// has been played, or helped with, can no longer set a record.
    pub fn again(&self, plies: Option<usize>, stamp: Stamp) -> Self {
        let (mut game, origin) = match plies {
            None => self.retried(),
            // The moves so far are someone else's, and so are their mistakes.
            Some(plies) if !self.is_own() => (self.game.cut_to(plies), Origin::Imported),
            Some(plies) => (self.game.cut_to(plies), Origin::Retried),
        };
        let was_helped = self.is_own() && self.is_assisted();
        if was_helped || origin == Origin::Imported && plies.is_some() {
            either!(&mut game, game => game.note_hint(Millis(0)));
            either!(&mut game, game => game.stop_clock(Millis(0)));
        }
        let day = self.daily_of().filter(|_| plies.is_none());
        Self { dealt_no_guess: self.kind().is_no_guess(), day, ..Self::new(game, origin, stamp) }
    }

    /// A new game on the board of a code, a link or a file, which keeps all that is known of the
    /// board: its mode, that it needs no guess, and whose day it is.
    pub fn on_same_board(&self, stamp: Stamp, today: crate::Day) -> Self {
        match self.daily_of() {
            Some(day) => Self::daily(self.game.retried(), day, stamp, today),
            None => Self::new(self.game.retried(), Origin::Chosen, stamp).needing_no_guess_if(self),
        }
    }

    /// The same board, not yet played, in another mode. Under other rules a daily is just a board.
    pub fn in_mode(&self, mode: crate::Mode, seed: Seed) -> Self {
        Self::new(self.game.in_mode(mode, seed), Origin::Chosen, self.stamp)
            .needing_no_guess_if(self)
    }

    fn needing_no_guess_if(self, source: &Self) -> Self {
        Self { dealt_no_guess: source.kind().is_no_guess() && !self.kind().is_no_guess(), ..self }
    }
}
