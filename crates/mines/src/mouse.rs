//! What the buttons of a mouse do, as the programs of ranked players have it.

use binkan_grid::Cell;

use crate::{Move, Square, View};

/// The three kinds of click that speed players count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// A try at opening a cell.
    Left,
    /// A try at placing or removing a flag.
    Right,
    /// A try at a chord, with both buttons or the middle one.
    Chord,
}

impl From<Move> for Click {
    fn from(step: Move) -> Self {
        match step {
            Move::Open(_) => Self::Left,
            Move::Flag(_) => Self::Right,
            Move::Chord(_) => Self::Chord,
        }
    }
}

/// A click that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// It may still turn out to change nothing.
    Try(Move),
    /// It changed nothing, but still counts against the player's efficiency.
    Wasted(Click),
}

/// A button of the mouse itself. [`Mouse`] works out which [`Click`] it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Opens when it is released, or chords if the right one is down too.
    Left,
    /// Flags when it is pressed, unless the left one is down.
    Right,
    /// Chords when it is released.
    Middle,
}

/// Turns presses and releases into the clicks that count. It starts with no button down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    left: bool,
    right: bool,
    /// Both buttons are held, and no chord has fired yet.
    armed: bool,
    /// A chord fired while the left button stayed down.
    spent: bool,
    /// The right button's press changed nothing, and counts only if no chord comes of it.
    idle: bool,
}

impl Mouse {
    /// The click that a press makes, which only the right button's can. `cell` is `None` outside
    /// the board.
    pub fn press(&mut self, button: Button, cell: Option<Cell>, view: &View) -> Option<Input> {
        self.left |= button == Button::Left;
        self.right |= button == Button::Right;
        if self.left && self.right && button != Button::Middle {
            self.armed = true;
        } else if button == Button::Right {
            let closed = cell
                .filter(|&cell| matches!(view.square(cell), Some(Square::Covered | Square::Flag)));
            let was_idle = core::mem::replace(&mut self.idle, closed.is_none());
            return closed
                .map(|cell| Input::Try(Move::Flag(cell)))
                .or(was_idle.then_some(Input::Wasted(Click::Right)));
        }
        None
    }

    /// The click that a release makes, if any. After a chord, letting go of the other button makes
    /// none.
    pub fn release(&mut self, button: Button, cell: Option<Cell>) -> Option<Input> {
        use core::mem::take;
        let chord = cell.map(|cell| Input::Try(Move::Chord(cell)));
        let was_held = match button {
            Button::Left => take(&mut self.left),
            Button::Right => take(&mut self.right),
            Button::Middle => return chord,
        };
        if take(&mut self.armed) {
            (self.idle, self.spent) = (false, button == Button::Right);
            chord
        } else if button == Button::Right {
            take(&mut self.idle).then_some(Input::Wasted(Click::Right))
        } else {
            (!take(&mut self.spent) && was_held).then(|| {
                cell.map_or(Input::Wasted(Click::Left), |cell| Input::Try(Move::Open(cell)))
            })
        }
    }

    /// The click that letting go would make, of those that press cells in while they are held.
    pub fn held(&self) -> Option<Click> {
        match (self.armed, self.left && !self.spent) {
            (true, _) => Some(Click::Chord),
            (_, is_opening) => is_opening.then_some(Click::Left),
        }
    }

    /// Both buttons are down, whatever was seen before.
    pub fn press_both(&mut self) {
        (self.left, self.right, self.armed) = (true, true, true);
    }
}
