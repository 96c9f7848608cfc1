//! Turning keys, clicks and taps on a Minesweeper board into moves.

use binkan_mines::{Button, Click, Input as Attempt, Mouse, Move, Square, View};

use crate::{Action, Input, board::picture::moved, prelude::*};

#[derive(Default)]
pub(crate) struct Pointer {
    pub(crate) cursor: usize,
    mouse: Mouse,
    is_middle_held: bool,
    /// The cell under the mouse, while a button is held.
    over: Option<usize>,
}

impl Pointer {
    pub(crate) fn at(cursor: usize) -> Self {
        Self { cursor, ..Self::default() }
    }

    fn held(&self) -> Option<Click> {
        self.is_middle_held.then_some(Click::Chord).or(self.mouse.held())
    }

    pub(crate) fn is_held(&self) -> bool {
        self.held().is_some()
    }

    /// The covered cells that the held buttons press in. A flag holds its cell up.
    pub(crate) fn pressed(&self, view: &View, left_chords: bool) -> Vec<usize> {
        let Some((click, cell)) = self.held().zip(self.over.filter(|&it| it < view.size().area()))
        else {
            return Vec::new();
        };
        let is_chord = click == Click::Chord || left_chords && view.squares()[cell].is_open();
        let round = view.size().neighbour_indices(cell).filter(|_| is_chord);
        round.chain([cell]).filter(|&cell| view.squares()[cell] == Square::Covered).collect()
    }

    /// The cursor follows the arrows, and goes to any cell that is pointed at.
    pub(crate) fn input(&mut self, input: Input, view: &View) -> Option<Attempt> {
        let size = view.size();
        let on_board = |cell: Option<usize>| cell.filter(|&cell| cell < size.area());
        let pointed = on_board(match input {
            Input::Press { cell, .. } => cell,
            Input::Choose(cell) | Input::Flag(cell) | Input::Mark(cell) => Some(cell),
            Input::Act(Action::Open | Action::Flag) => Some(self.cursor),
            _ => None,
        });
        self.cursor = pointed.unwrap_or(self.cursor);
        let cell = pointed.map(|cell| size.cell_at(cell));
        let ours =
            |button: u8| [Button::Left, Button::Middle, Button::Right][usize::from(button.min(2))];
        let is_open = cell.and_then(|cell| view.square(cell)).is_some_and(Square::is_open);
        if let Input::Press { cell, .. } | Input::Release { cell, .. } | Input::Drag(cell) = input {
            self.over = on_board(cell);
        }
        if let Input::Press { button: 1, .. } | Input::Release { button: 1, .. } = input {
            self.is_middle_held = matches!(input, Input::Press { .. });
        }
        match input {
            Input::Press { button, .. } => self.mouse.press(ours(button), cell, view),
            Input::Release { button, cell } => {
                self.mouse.release(ours(button), on_board(cell).map(|cell| size.cell_at(cell)))
            }
            Input::Mark(_) if !is_open => cell.map(Move::Flag).map(Attempt::Try),
            Input::Flag(_) | Input::Act(Action::Flag) => cell.map(Move::Flag).map(Attempt::Try),
            Input::Choose(_) | Input::Mark(_) | Input::Act(Action::Open) => {
                cell.map(Move::Open).map(Attempt::Try)
            }
            Input::Act(action) => {
                self.cursor = moved(size, self.cursor, action);
                None
            }
            _ => None,
        }
    }
}
