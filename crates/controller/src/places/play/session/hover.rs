//! Telling a pointer that is playing from one that is passing over the sliding board.

use binkan_play::Millis;

const REST: Millis = Millis(300);
/// A fast player overshoots the edge, and is back within this time.
const OVERSHOOT: Millis = Millis(400);

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Passing,
    /// It was playing when the next board came, and plays again as soon as it reaches the blank.
    SeekingBlank,
    Playing,
}

/// The pointer plays from a click on the board or a rest on the blank, until it leaves or
/// something else moves the tiles.
#[derive(Default)]
pub(super) struct Hover {
    state: State,
    on_blank_since: Option<Millis>,
    left_at: Option<Millis>,
}

impl Hover {
    pub(super) fn clicked() -> Self {
        Self { state: State::Playing, ..Self::default() }
    }

    pub(super) fn for_next_board(&self) -> Self {
        let state = if self.state == State::Playing { State::SeekingBlank } else { self.state };
        Self { state, ..Self::default() }
    }

    /// The pointer has moved to a cell, or off the board. Gives the cell if it is playing.
    pub(super) fn moved(
        &mut self,
        cell: Option<usize>,
        blank: usize,
        now: Millis,
    ) -> Option<usize> {
        let has_left = self.left_at.is_some_and(|left| now.since(left) > OVERSHOOT);
        let has_rested = self.on_blank_since.is_some_and(|since| now.since(since) >= REST);
        self.state = match self.state {
            State::Playing if has_left => State::Passing,
            State::Passing if has_rested => State::Playing,
            State::SeekingBlank if cell == Some(blank) => State::Playing,
            state => state,
        };
        self.on_blank_since = (cell == Some(blank)).then_some(now);
        self.left_at = cell.is_none().then(|| self.left_at.unwrap_or(now));
        cell.filter(|_| self.state == State::Playing)
    }
}
