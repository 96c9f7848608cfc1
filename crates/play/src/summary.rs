//! A game in a few numbers.

use alloc::collections::BTreeSet;

use binkan_grid::Size;
use binkan_mines::{Board, Click, Figures, Move};

use crate::{Action, AnyGame, Millis, MinesGame, Origin, Outcome, Replay, Stamp, either};

/// What games must have in common for their times to be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BoardKind {
    Mines { size: Size, mines: usize, no_guess: bool },
    Slide { size: Size },
}

impl BoardKind {
    /// With no number of mines, it is the sliding puzzle.
    pub fn new(size: Size, mines: Option<usize>, no_guess: bool) -> Self {
        mines.map_or(Self::Slide { size }, |mines| Self::Mines { size, mines, no_guess })
    }

    pub fn mines(self) -> Option<usize> {
        if let Self::Mines { mines, .. } = self { Some(mines) } else { None }
    }

    pub fn is_no_guess(self) -> bool {
        matches!(self, Self::Mines { no_guess: true, .. })
    }

    /// The game's name in JSON.
    pub fn game(self) -> &'static str {
        if matches!(self, Self::Mines { .. }) { "mines" } else { "slide" }
    }

    pub fn size(self) -> Size {
        let (Self::Mines { size, .. } | Self::Slide { size }) = self;
        size
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub stamp: Stamp,
    pub kind: BoardKind,
    /// [`Origin::Imported`] for any game that is not the player's own, however it was dealt.
    pub origin: Origin,
    /// `None` for a game that was left unfinished.
    pub outcome: Option<Outcome>,
    pub time: Millis,
    pub assisted: bool,
    /// Clicks, or tiles moved.
    pub moves: usize,
    /// The 3BV that was cleared. It is 0 for the sliding puzzle.
    pub solved_bbbv: usize,
}

/// What the clicks of a Minesweeper game came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    pub bbbv: usize,
    pub solved_bbbv: usize,
    pub left: usize,
    pub right: usize,
    pub chord: usize,
    /// Clicks that opened a safe cell, or flagged a mine for the first time.
    pub effective: usize,
}

impl Tally {
    pub fn of(game: &MinesGame) -> Self {
        let mut tally = Self::default();
        for entry in game.log() {
            let Action::Move(step) = &entry.action else { continue };
            *match step.click() {
                Click::Left => &mut tally.left,
                Click::Right => &mut tally.right,
                Click::Chord => &mut tally.chord,
            } += 1;
        }
        let Some(layout) = game.position().board().layout() else { return tally };
        let (mut board, mut flagged) = (Board::new(layout.clone()), BTreeSet::new());
        let effective = game.moves().filter_map(|(_, step)| step.made()).filter(|&step| {
            let opened = board.apply(step).is_ok_and(|change| !change.opened().is_empty());
            opened
                || matches!(step, Move::Flag(cell) if layout.is_mine(cell) && flagged.insert(cell))
        });
        let figures = Figures::of(layout);
        Self {
            effective: effective.count(),
            bbbv: figures.bbbv(),
            solved_bbbv: figures.solved_bbbv(game.position().view()),
            ..tally
        }
    }

    pub fn clicks(self) -> usize {
        self.left + self.right + self.chord
    }
}

impl Replay {
    pub fn kind(&self) -> BoardKind {
        match &self.game {
            AnyGame::Slide(game) => BoardKind::Slide { size: *game.start().shape() },
            AnyGame::Mines(game) => {
                let (view, deal) = (game.start().view(), game.start().deal());
                let no_guess = self.dealt_no_guess
                    || self.origin == Origin::Daily
                    || deal.is_some_and(|deal| deal.no_guess);
                BoardKind::Mines { size: view.size(), mines: view.mines(), no_guess }
            }
        }
    }

    pub fn summary(&self) -> Summary {
        let (moves, solved_bbbv) = match &self.game {
            AnyGame::Slide(game) => (game.moves().len(), 0),
            AnyGame::Mines(game) => {
                let tally = Tally::of(game);
                (tally.clicks(), tally.solved_bbbv)
            }
        };
        let (time, assisted) =
            either!(&self.game, game => (game.logged_time(), game.is_assisted()));
        Summary {
            stamp: self.stamp,
            kind: self.kind(),
            origin: self.counted_origin(),
            outcome: self.game.outcome(),
            time,
            assisted,
            moves,
            solved_bbbv,
        }
    }
}

impl Summary {
    pub fn won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    pub(crate) fn can_set_records(&self) -> bool {
        self.origin == Origin::Random && !self.assisted
    }
}

/// A count for each second. A game that took no time has no rate.
pub fn per_second(count: usize, time: Millis) -> Option<f64> {
    (time.0 > 0).then(|| count as f64 / time.seconds())
}
