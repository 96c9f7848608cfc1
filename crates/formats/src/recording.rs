//! A Minesweeper game as clicks, and the mouse events that files hold.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use binkan_grid::Cell;
use binkan_mines::{Board, Button, Click, Input, Layout, Move, Square};

use crate::Fault;

/// A Minesweeper board and the clicks made on it, in a form that belongs to no one format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    /// Where the mines were while the clicks were made.
    pub layout: Layout,
    /// The cell that the board is meant to be started from.
    pub start: Option<Cell>,
    /// Each with its milliseconds since the first cell was opened.
    pub inputs: Vec<(u64, Input)>,
    /// Milliseconds from the first cell to the end of the game, or to the last event if it has no
    /// end.
    pub duration: u64,
    /// When it was played, in milliseconds since 1970 in UTC, if the file says.
    pub started: Option<u64>,
    /// The name that the file gives, if it gives one.
    pub player: Option<String>,
    /// The program moved mines during play, and the layout is its last.
    pub mines_may_have_moved: bool,
    /// The file says that the board was dealt to need no guess. That is not checked.
    pub no_guess: bool,
    /// The file says that the player had seen the board before, which these programs call UPK.
    pub is_on_known_board: bool,
    /// A line of text: EVF's race identifier, or RAWVF's `Note`.
    pub note: Option<String>,
    /// The pointer's path, if the file has one: milliseconds as in `inputs`, and x and y in
    /// sixteenths of a cell.
    pub pointer: Vec<[i32; 3]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    Moved,
    Press(Button),
    Release(Button),
    PressBoth,
    /// A flag that stood before the recording began.
    Flagged,
    SwitchMarks,
    /// A left press whose release chords.
    ShiftPress,
}

/// The codes from 1 that EVF and RMV share, with RAWVF's names for them.
pub(crate) const EVENTS: [(&str, Event); 9] = [
    ("mv", Event::Moved),
    ("lc", Event::Press(Button::Left)),
    ("lr", Event::Release(Button::Left)),
    ("rc", Event::Press(Button::Right)),
    ("rr", Event::Release(Button::Right)),
    ("mc", Event::Press(Button::Middle)),
    ("mr", Event::Release(Button::Middle)),
    ("pf", Event::Flagged),
    ("cc", Event::PressBoth),
];

/// The size of a cell in the files that we write, and in those that do not say.
pub(crate) const CELL_PIXELS: usize = 16;

impl Recording {
    /// A board with no game played on it.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            start: None,
            inputs: Vec::new(),
            duration: 0,
            started: None,
            player: None,
            mines_may_have_moved: false,
            no_guess: false,
            is_on_known_board: false,
            note: None,
            pointer: Vec::new(),
        }
    }

    /// Takes in the game mode of EVF and RMV.
    pub(crate) fn in_mode(self, mode: usize) -> Result<Self, Fault> {
        let (no_guess, mines_may_have_moved) = match mode {
            // Cheats, and chords or flags that set off further ones.
            2 | 11..=16 => return Err(Fault::OtherRules),
            5 | 6 => (true, false),
            9 => (true, true),
            7 | 8 | 10 => (false, true),
            _ => (false, false),
        };
        Ok(Self { no_guess, mines_may_have_moved, is_on_known_board: mode == 1, ..self })
    }

    /// A mode that [`Self::in_mode`] reads back.
    pub(crate) fn mode(&self) -> u8 {
        match (self.no_guess, self.mines_may_have_moved) {
            (false, false) => self.is_on_known_board.into(),
            (true, false) => 5,
            (true, true) => 9,
            (false, true) => 10,
        }
    }

    /// Mouse events that play this game again: the time, the index in [`EVENTS`], and x and y.
    pub(crate) fn events(&self) -> Vec<(u64, usize, usize, usize)> {
        let size = self.layout.size();
        let outside = (size.width() * CELL_PIXELS, size.height() * CELL_PIXELS);
        let centre = |cell: Cell| {
            (
                cell.column() * CELL_PIXELS + CELL_PIXELS / 2,
                cell.row() * CELL_PIXELS + CELL_PIXELS / 2,
            )
        };
        let (mut events, mut idle) = (Vec::new(), IdleCells::new(self.layout.clone()));
        for &(at, input) in &self.inputs {
            let (click, (x, y)) = match input {
                Input::Try(step) => {
                    idle.follow(step);
                    (step.into(), centre(step.cell()))
                }
                Input::Wasted(click) => (click, idle.cell_for(click).map_or(outside, centre)),
            };
            let press = match click {
                Click::Left => 1,
                Click::Right => 3,
                Click::Chord => 5,
            };
            events.extend([(at, press, x, y), (at, press + 1, x, y)]);
        }
        let &(at, _, x, y) = events.last().unwrap_or(&(0, 0, 0, 0));
        events.extend((self.duration > at).then_some((self.duration, 0, x, y)));
        events
    }
}

/// Where a wasted click can go and change nothing. Other programs do not count one off the board.
struct IdleCells {
    board: Board,
    last_opened: Option<Cell>,
    /// Kept only until a cell is open.
    early_flags: BTreeSet<Cell>,
    /// Every cell before this index is open.
    first_closed: usize,
}

impl IdleCells {
    fn new(layout: Layout) -> Self {
        let board = Board::new(layout);
        Self { board, last_opened: None, early_flags: BTreeSet::new(), first_closed: 0 }
    }

    fn follow(&mut self, step: Move) {
        match step {
            _ if self.board.apply(step).is_err() => {}
            Move::Open(cell) | Move::Chord(cell) => self.last_opened = Some(cell),
            Move::Flag(cell) => {
                if self.last_opened.is_none() && !self.early_flags.remove(&cell) {
                    self.early_flags.insert(cell);
                }
            }
        }
    }

    /// Before the first cell is open, there may be none.
    fn cell_for(&mut self, click: Click) -> Option<Cell> {
        match click {
            Click::Left => self.last_opened.or(self.early_flags.first().copied()),
            Click::Right => self.last_opened,
            Click::Chord => {
                let (view, size) = (self.board.view(), self.board.view().size());
                let is_closed =
                    |&index: &usize| !view.square(size.cell_at(index)).is_some_and(Square::is_open);
                self.first_closed = (self.first_closed..size.area()).find(is_closed)?;
                Some(size.cell_at(self.first_closed))
            }
        }
    }
}

/// A sliding board as it started, and the moves made on it, which need not solve it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solve {
    pub start: binkan_slide::Board,
    /// Each with its milliseconds since the first.
    pub moves: Vec<(u64, binkan_slide::Move)>,
    pub player: Option<String>,
    /// Milliseconds since 1970.
    pub started: Option<u64>,
    /// What Binkan says of a game that it has exported.
    pub note: Option<String>,
}

impl Solve {
    pub fn untimed(start: binkan_slide::Board, moves: &[binkan_slide::Move]) -> Self {
        let moves = moves.iter().map(|&step| (0, step)).collect();
        Self { start, moves, player: None, started: None, note: None }
    }
}
