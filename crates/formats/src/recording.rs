//! A Minesweeper game as clicks, and the mouse events that files hold.

use alloc::{string::String, vec::Vec};

use binkan_grid::Cell;
use binkan_mines::{Board, Button, Click, Input, Layout, Square};

use crate::Fault;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recording {
    pub layout: Layout,
    /// The cell that the board is meant to be started from.
    pub start: Option<Cell>,
    /// Each with its milliseconds since the first cell was opened.
    pub inputs: Vec<(u64, Input)>,
    /// To the end of the game, or to the last event if it has none.
    pub duration: u64,
    /// Milliseconds since 1970 in UTC.
    pub started: Option<u64>,
    pub player: Option<String>,
    /// The program moved mines during play, and the layout is its last.
    pub mines_may_have_moved: bool,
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
        }
    }

    /// Takes in the game mode of EVF and RMV.
    pub(crate) fn in_mode(self, mode: usize) -> Result<Self, Fault> {
        match mode {
            11..=16 => Err(Fault::OtherRules),
            _ => Ok(Self { mines_may_have_moved: (7..=10).contains(&mode), ..self }),
        }
    }

    /// Mouse events that play this game again: the time, the index in [`EVENTS`], and x and y.
    pub(crate) fn events(&self) -> Vec<(u64, usize, usize, usize)> {
        let size = self.layout.size();
        let centre = |cell: Cell| {
            (
                cell.column() * CELL_PIXELS + CELL_PIXELS / 2,
                cell.row() * CELL_PIXELS + CELL_PIXELS / 2,
            )
        };
        let (mut events, mut board) = (Vec::new(), Board::new(self.layout.clone()));
        let mut idle_chord = Cell::new(0, 0);
        for &(at, input) in &self.inputs {
            let (click, (x, y)) = match input {
                Input::Try(step) => {
                    let _ = board.apply(step);
                    (step.into(), centre(step.cell()))
                }
                // A chord counts only on the board, so it goes where it surely does nothing.
                Input::Wasted(Click::Chord) => {
                    let is_closed =
                        |&cell: &Cell| !board.view().square(cell).is_some_and(Square::is_open);
                    idle_chord = [idle_chord]
                        .into_iter()
                        .chain(size.cells())
                        .find(is_closed)
                        .unwrap_or(idle_chord);
                    (Click::Chord, centre(idle_chord))
                }
                Input::Wasted(click) => {
                    (click, (size.width() * CELL_PIXELS, size.height() * CELL_PIXELS))
                }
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
