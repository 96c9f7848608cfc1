//! Turning keys, clicks and taps on a Minesweeper board into moves.

use binkan_mines::{Button, Click, Input, Mouse, Move, Square, View};

use crate::{Action, Command, picture::moved, prelude::*};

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
    pub(crate) fn input(&mut self, command: &Command, view: &View) -> Option<Input> {
        let size = view.size();
        let on_board = |cell: Option<usize>| cell.filter(|&cell| cell < size.area());
        let pointed = on_board(match *command {
            Command::Press { cell, .. } => cell,
            Command::Choose(cell) | Command::Flag(cell) | Command::Mark(cell) => Some(cell),
            Command::Act(Action::Open | Action::Flag) => Some(self.cursor),
            _ => None,
        });
        self.cursor = pointed.unwrap_or(self.cursor);
        let cell = pointed.map(|cell| size.cell_at(cell));
        let ours =
            |button: u8| [Button::Left, Button::Middle, Button::Right][usize::from(button.min(2))];
        let is_open = cell.and_then(|cell| view.square(cell)).is_some_and(Square::is_open);
        if let Command::Press { cell, .. } | Command::Release { cell, .. } | Command::Drag(cell) =
            *command
        {
            self.over = on_board(cell);
        }
        if let Command::Press { button: 1, .. } | Command::Release { button: 1, .. } = command {
            self.is_middle_held = matches!(command, Command::Press { .. });
        }
        match *command {
            Command::Press { button, .. } => self.mouse.press(ours(button), cell, view),
            Command::Release { button, cell } => {
                self.mouse.release(ours(button), on_board(cell).map(|cell| size.cell_at(cell)))
            }
            Command::Mark(_) if !is_open => cell.map(Move::Flag).map(Input::Try),
            Command::Flag(_) | Command::Act(Action::Flag) => cell.map(Move::Flag).map(Input::Try),
            Command::Choose(_) | Command::Mark(_) | Command::Act(Action::Open) => {
                cell.map(Move::Open).map(Input::Try)
            }
            Command::Act(action) => {
                self.cursor = moved(size, self.cursor, action);
                None
            }
            _ => None,
        }
    }
}
