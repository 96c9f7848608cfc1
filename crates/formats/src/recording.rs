//! A Minesweeper game as clicks, and the way to and from the mouse events that files hold.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use binkan_grid::Cell;
use binkan_mines::{Board, Button, Click, Input, Layout, Mouse, Move, Square};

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

/// Plays mouse events on a board, to learn what they did.
pub(crate) struct Playback {
    recording: Recording,
    board: Board,
    mouse: Mouse,
    cell_pixels: i64,
    pub(crate) marks_on: bool,
    /// Whether a left click on an open cell is a chord.
    pub(crate) left_chords: bool,
    question_marks: BTreeSet<Cell>,
    shifted: bool,
    clock_start: Option<i64>,
}

impl Playback {
    pub(crate) fn new(layout: Layout, cell_pixels: usize) -> Result<Self, Fault> {
        Ok(Self {
            board: Board::new(layout.clone()),
            recording: Recording::new(layout),
            mouse: Mouse::default(),
            cell_pixels: i64::try_from(cell_pixels)
                .ok()
                .filter(|&pixels| pixels > 0)
                .ok_or(Fault::CellSize)?,
            marks_on: false,
            left_chords: false,
            question_marks: BTreeSet::new(),
            shifted: false,
            clock_start: None,
        })
    }

    pub(crate) fn feed(&mut self, millis: i64, event: Event, x: i64, y: i64) {
        if self.board.has_ended() {
            return;
        }
        let [row, column] =
            [y, x].map(|pixel| pixel.div_euclid(self.cell_pixels).saturating_add(1));
        let cell = self.board.view().size().cell_from_one(row, column).ok();
        if let Some(input) = self.input_of(event, cell) {
            self.take(millis, input);
        }
        self.pass_time(millis);
    }

    fn pass_time(&mut self, millis: i64) {
        let elapsed =
            self.clock_start.map_or(0, |start| millis.saturating_sub(start).max(0) as u64);
        self.recording.duration = self.recording.duration.max(elapsed);
    }

    fn input_of(&mut self, event: Event, cell: Option<Cell>) -> Option<Input> {
        let view = self.board.view();
        let input = match event {
            Event::Moved => None,
            Event::Press(button) => self.mouse.press(button, cell, view),
            Event::Release(button) => self.mouse.release(button, cell),
            Event::Flagged => cell.map(|cell| Input::Try(Move::Flag(cell))),
            Event::PressBoth => {
                self.mouse.press_both();
                None
            }
            Event::SwitchMarks => {
                self.marks_on = !self.marks_on;
                None
            }
            Event::ShiftPress => {
                self.shifted = true;
                self.mouse.press(Button::Left, cell, view)
            }
        };
        let shifted = event == Event::Release(Button::Left) && core::mem::take(&mut self.shifted);
        Some(match input? {
            Input::Try(Move::Open(cell))
                if shifted
                    || self.left_chords && view.square(cell).is_some_and(Square::is_open) =>
            {
                Input::Try(Move::Chord(cell))
            }
            Input::Try(Move::Flag(cell)) if self.question_marks.remove(&cell) => {
                Input::Wasted(Click::Right)
            }
            Input::Try(Move::Flag(cell)) => {
                self.question_marks.extend(
                    (self.marks_on && view.square(cell) == Some(Square::Flag)).then_some(cell),
                );
                Input::Try(Move::Flag(cell))
            }
            input => input,
        })
    }

    /// Notes a click, as wasted if it changes nothing.
    pub(crate) fn take(&mut self, millis: i64, input: Input) {
        let input = match input {
            _ if self.board.has_ended() => return,
            Input::Try(Move::Chord(_)) if !self.board.has_begun() => return,
            Input::Try(step) if self.board.apply(step).is_err() => Input::Wasted(step.into()),
            input => input,
        };
        self.clock_start = self.clock_start.or(self.board.has_begun().then_some(millis));
        self.pass_time(millis);
        self.recording.inputs.push((self.recording.duration, input));
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.board.has_ended()
    }

    pub(crate) fn finish(self, player: Option<String>) -> Recording {
        Recording { player, ..self.recording }
    }
}
