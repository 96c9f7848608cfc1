//! Either game, for whatever need not know which.

use alloc::vec::Vec;

use binkan_formats::{fifteen_id, mines_id};
use binkan_mines::Layout;
use binkan_slide::Board;

use crate::{Action, Game, Millis, MinesGame, MinesMove, Minesweeper, Outcome, Rules, SlideGame};

/// A game of either puzzle, with the questions that both can answer.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "only a few exist at a time")]
pub enum AnyGame {
    /// Minesweeper, whose board may not be dealt yet.
    Mines(MinesGame),
    /// The sliding puzzle, which cannot be lost.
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

impl AnyGame {
    /// How it ended. `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        either!(self, game => game.outcome())
    }

    /// The time played by `now`, without pauses. See [`Game::elapsed`].
    pub fn elapsed(&self, now: Millis) -> Millis {
        either!(self, game => game.elapsed(now))
    }

    /// The clock at the last entry of the log, which for a finished game is its time.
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

    /// The entries in the log. Undoing adds one, so it tells whether there is anything new to save.
    pub fn log_length(&self) -> usize {
        either!(self, game => game.log().len())
    }

    /// Whether a cell has been opened or a tile moved, even if that was undone.
    pub fn has_begun(&self) -> bool {
        either!(self, game => game.has_begun())
    }

    /// Whether it has begun, and has not ended.
    pub fn is_under_way(&self) -> bool {
        self.has_begun() && self.outcome().is_none()
    }

    /// Whether it is so near the limits on reading a game that no more may be played.
    pub fn is_full(&self) -> bool {
        either!(self, game => game.is_full())
    }

    /// A number that is the same for every game on one board, whatever its mode and its first cell.
    /// A Minesweeper board has none until it is dealt.
    pub fn board_key(&self) -> Option<u64> {
        let id = match self {
            Self::Slide(game) => fifteen_id(&game.boards()[0]),
            Self::Mines(game) => {
                // A deal that was undone has still been seen.
                let undone = || {
                    game.log().iter().rev().find_map(|entry| match &entry.action {
                        Action::Move(MinesMove::Deal(_, layout)) => Some(&**layout),
                        _ => None,
                    })
                };
                mines_id(game.first_layout().or_else(undone)?, None)
            }
        };
        Some(xxhash_rust::xxh3::xxh3_64(id.as_bytes()))
    }

    /// The same board from the beginning, in the same mode.
    pub fn retried(&self) -> Self {
        match self {
            Self::Mines(game) => {
                let dealt = |layout: &Layout| {
                    Minesweeper::marked(layout.clone(), game.first_cell()).in_mode(self.mode())
                };
                game.first_layout().map_or_else(|| game.start().clone(), dealt).into()
            }
            Self::Slide(game) => Self::Slide(game.afresh()),
        }
    }

    /// A game that has made only the first of these moves, with its clock stopped.
    pub fn cut_to(&self, plies: usize) -> Self {
        fn cut<R: Rules>(whole: &Game<R>, plies: usize) -> Game<R> {
            let mut game = Game::new(whole.start().clone());
            for (at, step) in whole.moves().take(plies) {
                game.replay(Action::Move(step.clone()), at);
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
