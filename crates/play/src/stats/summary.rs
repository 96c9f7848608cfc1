//! A game in a few numbers.

use alloc::collections::BTreeSet;

use binkan_grid::Size;
use binkan_mines::{Board, Click, Figures, Move};

use crate::{
    Action, AnyGame, GameName, Group, Millis, MinesGame, Mode, Origin, Outcome, Replay, Stamp,
};

/// What games must have in common for their times to be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BoardKind {
    /// A Minesweeper board. The promise for its first click makes no difference.
    Mines {
        /// Its width and height, so 30x16 and 16x30 differ.
        size: Size,
        /// On the whole board.
        mines: usize,
        /// Whether it was dealt to need no guess, and not whether it happens to.
        no_guess: bool,
    },
    /// A sliding board.
    Slide {
        /// Its width and height, so 3x4 and 4x3 differ.
        size: Size,
    },
}

impl BoardKind {
    /// With no number of mines, it is the sliding puzzle.
    pub fn new(size: Size, mines: Option<usize>, no_guess: bool) -> Self {
        mines.map_or(Self::Slide { size }, |mines| Self::Mines { size, mines, no_guess })
    }

    /// The number of mines. `None` for the sliding puzzle.
    pub fn mines(self) -> Option<usize> {
        if let Self::Mines { mines, .. } = self { Some(mines) } else { None }
    }

    /// Whether the board was dealt to need no guess. False for the sliding puzzle.
    pub fn is_no_guess(self) -> bool {
        matches!(self, Self::Mines { no_guess: true, .. })
    }

    pub fn game(self) -> GameName {
        match self {
            Self::Mines { .. } => GameName::Mines,
            Self::Slide { .. } => GameName::Slide,
        }
    }

    /// The board's width and height, whichever the puzzle.
    pub fn size(self) -> Size {
        let (Self::Mines { size, .. } | Self::Slide { size }) = self;
        size
    }
}

/// What lists and statistics need of a game, without its board or its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Which game it is, and when it began.
    pub stamp: Stamp,
    /// The games that its time can be compared with.
    pub kind: BoardKind,
    pub mode: Mode,
    /// [`Origin::Imported`] for any game that is not the player's own, however it was dealt.
    pub origin: Origin,
    /// `None` for a game that was left unfinished.
    pub outcome: Option<Outcome>,
    /// The game's clock at its last action, which leaves out pauses.
    pub time: Millis,
    /// A hint or an undo was used, so it sets no record.
    pub assisted: bool,
    /// The program ended while its clock ran, so its time sets no record.
    pub interrupted: bool,
    /// Clicks, or tiles moved.
    pub moves: usize,
    /// The 3BV that was cleared. It is 0 for the sliding puzzle.
    pub solved_bbbv: usize,
}

/// What the clicks of a Minesweeper game came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The board's 3BV: the fewest left clicks that clear it. It is 0 before the deal.
    pub bbbv: usize,
    /// How much of that has been cleared.
    pub solved_bbbv: usize,
    /// Clicks to open a cell. Like the next two, it includes wasted and undone ones.
    pub left: usize,
    /// Clicks to place or remove a flag.
    pub right: usize,
    /// Clicks to chord, each counted once however many buttons it took.
    pub chord: usize,
    /// Clicks that opened a safe cell, or flagged a mine for the first time.
    pub effective: usize,
}

impl Tally {
    /// Counts a game's clicks. It plays the whole game again, so keep the result.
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

    /// The clicks of all three kinds.
    pub fn clicks(self) -> usize {
        self.left + self.right + self.chord
    }
}

impl Replay {
    /// The kind of board, under which and its mode the game's records are kept. The daily
    /// Minesweeper board is no-guess, and a relay is of the kind of its first board.
    pub fn kind(&self) -> BoardKind {
        match &self.game {
            AnyGame::Slide(game) => BoardKind::Slide { size: *game.boards()[0].shape() },
            AnyGame::Mines(game) => {
                let (view, deal) = (game.start().view(), game.start().deal());
                let no_guess = self.dealt_no_guess
                    || self.daily_of().is_some()
                    || self.game.mode().difficulty.is_some()
                    || deal.is_some_and(|deal| deal.no_guess);
                BoardKind::Mines { size: view.size(), mines: view.mines(), no_guess }
            }
        }
    }

    pub fn group(&self) -> Group {
        Group { kind: self.kind(), mode: self.game.mode(), set: self.set.clone() }
    }

    /// The game's figures as it stands. For Minesweeper it takes a [`Tally::of`].
    pub fn summary(&self) -> Summary {
        let (moves, solved_bbbv) = match &self.game {
            AnyGame::Slide(game) => (game.moves_in_all(), 0),
            AnyGame::Mines(game) => {
                let tally = Tally::of(game);
                (tally.clicks(), tally.solved_bbbv)
            }
        };
        let (time, assisted) = (self.game.logged_time(), self.is_assisted());
        // Where only the moves count, lost time is no loss.
        let interrupted = self.is_interrupted() && self.game.mode().is_timed();
        Summary {
            stamp: self.stamp,
            kind: self.kind(),
            mode: self.game.mode(),
            origin: self.counted_origin(),
            outcome: self.game.outcome(),
            time,
            assisted,
            interrupted,
            moves,
            solved_bbbv,
        }
    }
}

impl Summary {
    /// False for an unfinished game as well as a lost one.
    pub fn won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    pub fn can_set_records(&self) -> bool {
        self.origin == Origin::Random && !self.assisted && !self.interrupted
    }
}

/// A count for each second. A game that took no time has no rate.
pub fn per_second(count: usize, time: Millis) -> Option<f64> {
    (time.0 > 0).then(|| count as f64 / time.seconds())
}
