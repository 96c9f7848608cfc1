//! Playing the mouse events of a file on a board, to learn what they did.

use alloc::{collections::BTreeSet, string::String};

use binkan_grid::Cell;
use binkan_mines::{Board, Button, Click, Input, Layout, Mouse, Move, Square};

use crate::{Fault, Recording, recording::Event};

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
    motions: usize,
}

/// The pointer is noted at most once in so many milliseconds, which is about a frame of a film.
const POINTER_STEP: i32 = 30;
/// A file with fewer motions than this only says where the clicks were.
const FEWEST_MOTIONS: usize = 5;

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
            motions: 0,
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
        self.motions += usize::from(event == Event::Moved);
        self.note_pointer(x, y);
    }

    fn note_pointer(&mut self, x: i64, y: i64) {
        let Recording { pointer, duration, layout, .. } = &mut self.recording;
        let on_board = |pixel: i64, side: usize| {
            (pixel.saturating_mul(16) / self.cell_pixels).clamp(0, side as i64 * 16) as i32
        };
        let at = i32::try_from(*duration).unwrap_or(i32::MAX);
        let (x, y) = (on_board(x, layout.size().width()), on_board(y, layout.size().height()));
        let is_new = |last: &[i32; 3]| at - last[0] >= POINTER_STEP && last[1..] != [x, y];
        if self.clock_start.is_some() && pointer.last().is_none_or(is_new) {
            pointer.push([at, x, y]);
        }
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

    pub(crate) fn finish(mut self, player: Option<String>) -> Recording {
        if self.motions < FEWEST_MOTIONS {
            self.recording.pointer.clear();
        }
        Recording { player, ..self.recording }
    }
}
