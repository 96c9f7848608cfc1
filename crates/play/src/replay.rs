//! A game with what is needed to keep it: who it is, when it began and how its board was chosen.

use alloc::{string::String, vec::Vec};

use binkan_grid::{Budget, Random, Seed};
use binkan_mines::{Field, FirstClick, Level};
use binkan_slide::{Board, Shape};

use crate::{BoardKind, Deal, Game, Millis, MinesGame, Minesweeper, Outcome, Rules, SlideGame};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "only a few exist at a time")]
pub enum AnyGame {
    Mines(MinesGame),
    Slide(SlideGame),
}

/// Evaluates the same expression for whichever game an [`AnyGame`] holds.
#[macro_export]
macro_rules! either {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            $crate::AnyGame::Mines($game) => $body,
            $crate::AnyGame::Slide($game) => $body,
        }
    };
}

/// How a board came to be played. Only a random one can set a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    Random,
    Daily,
    /// From a seed, a code or a file.
    Chosen,
    Retried,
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
    pub id: u64,
    /// Milliseconds since 1970 in UTC, or 0 if that is not known.
    pub started: u64,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    pub game: AnyGame,
    pub stamp: Stamp,
    pub origin: Origin,
    pub player: Option<String>,
    /// Another program moved mines during play, so its guesses were not left to luck.
    pub mines_may_have_moved: bool,
}

impl From<Minesweeper> for AnyGame {
    fn from(start: Minesweeper) -> Self {
        Self::Mines(Game::new(start))
    }
}

impl From<Board> for AnyGame {
    fn from(start: Board) -> Self {
        Self::Slide(Game::new(start))
    }
}

fn day(now: u64) -> Seed {
    const MILLIS_A_DAY: u64 = 86_400_000;
    Seed(u64::from_be_bytes(*b"\0\0binkan")).nth(now / MILLIS_A_DAY)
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

    pub fn daily_slide(now: u64) -> Self {
        Board::scrambled(Shape::FIFTEEN, day(now)).into()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        either!(self, game => game.outcome())
    }

    pub fn elapsed(&self, now: Millis) -> Millis {
        either!(self, game => game.elapsed(now))
    }

    pub fn logged_time(&self) -> Millis {
        either!(self, game => game.logged_time())
    }

    /// How many moves lead to the position.
    pub fn plies(&self) -> usize {
        either!(self, game => game.moves().len())
    }

    /// The clock at each move that stands.
    pub fn move_times(&self) -> Vec<Millis> {
        either!(self, game => game.moves().map(|(at, _)| at).collect())
    }

    /// How long a viewer waits after one of those moves. A game with no times plays at an even pace.
    pub fn wait_after(times: &[Millis], ply: usize) -> Option<Millis> {
        let (next, is_timed) =
            (times.get(ply + 1)?, times.len() > 2 && times[times.len() - 2] > Millis(0));
        Some(if is_timed { next.since(times[ply]) } else { Millis(300) })
    }

    pub fn log_length(&self) -> usize {
        either!(self, game => game.log().len())
    }

    /// Whether a cell has been opened or a tile moved, even if that was undone.
    pub fn has_begun(&self) -> bool {
        either!(self, game => game.has_begun())
    }

    /// The same board from the beginning.
    pub fn retried(&self) -> Self {
        match self {
            Self::Mines(game) => game
                .position()
                .board()
                .layout()
                .map_or_else(
                    || game.start().clone(),
                    |layout| Minesweeper::marked(layout.clone(), game.first_cell()),
                )
                .into(),
            Self::Slide(game) => game.start().clone().into(),
        }
    }

    /// A finished game with its last move taken back and its clock stopped. It goes on as a game
    /// of its own, so that the result stands.
    pub fn reopened(&self) -> Self {
        let mut copy = self.clone();
        either!(&mut copy, game => {
            game.undo(Millis(0));
            game.stop_clock(Millis(0));
        });
        copy
    }

    /// A game that has made only the first of these moves, with its clock stopped.
    pub fn cut_to(&self, plies: usize) -> Self {
        fn cut<R: Rules>(whole: &Game<R>, plies: usize) -> Game<R> {
            let mut game = Game::new(whole.start().clone());
            for (at, step) in whole.moves().take(plies) {
                game.replay(crate::Action::Move(step.clone()), at);
                game.stop_clock(at);
            }
            game
        }
        match self {
            Self::Mines(game) => Self::Mines(cut(game, plies)),
            Self::Slide(game) => Self::Slide(cut(game, plies)),
        }
    }

    /// Undoes or redoes moves until `plies` stand, for watching a copy of a game.
    pub fn seek(&mut self, plies: usize) {
        either!(self, game => game.seek(plies));
    }
}

impl Replay {
    pub fn new(game: impl Into<AnyGame>, origin: Origin, stamp: Stamp) -> Self {
        Self { game: game.into(), stamp, origin, player: None, mines_may_have_moved: false }
    }

    /// The same board from the beginning. It counts as retried only if this game began.
    pub fn retried(&self) -> (AnyGame, Origin) {
        (self.game.retried(), if self.game.has_begun() { Origin::Retried } else { self.origin })
    }

    /// A random board of the same kind.
    pub fn another(&self, seed: Seed) -> AnyGame {
        match (&self.game, self.kind()) {
            (AnyGame::Mines(game), BoardKind::Mines { size, mines, no_guess }) => {
                let field = Field::new(size, mines).unwrap_or(Level::Beginner.field());
                let first_click =
                    game.start().deal().map_or(FirstClick::Safe, |deal| deal.first_click);
                Minesweeper::random(Deal { field, seed, first_click, no_guess }).into()
            }
            (_, kind) => Board::scrambled(
                Shape::new(kind.size().width(), kind.size().height()).unwrap_or(Shape::FIFTEEN),
                seed,
            )
            .into(),
        }
    }
}
