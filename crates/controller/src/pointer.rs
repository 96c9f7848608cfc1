//! Turning keys, clicks and taps on a Minesweeper board into moves.

use binkan_mines::{Button, Input, Mouse, Move, Square, View};

use crate::{Action, Command, picture::moved};

#[derive(Default)]
pub(crate) struct Pointer {
    pub(crate) cursor: usize,
    mouse: Mouse,
}

impl Pointer {
    pub(crate) fn at(cursor: usize) -> Self {
        Self { cursor, ..Self::default() }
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
