//! Telling a pointer that is playing from one that is passing over the sliding board.

use std::time::{Duration, Instant};

use binkan_grid::Cell;

const REST: Duration = Duration::from_millis(300);
/// A fast player overshoots the edge, and is back within this time.
const OVERSHOOT: Duration = Duration::from_millis(400);

/// The pointer plays from a click on the board or a rest on the blank, until it leaves or
/// something else moves the blank.
#[derive(Default)]
pub(super) struct Hover {
    is_playing: bool,
    has_pushed: bool,
    blank: Option<Cell>,
    on_blank_since: Option<Instant>,
    left_at: Option<Instant>,
}

impl Hover {
    pub(super) fn click(&mut self) {
        (self.is_playing, self.has_pushed, self.left_at) = (true, true, None);
    }

    /// The pointer has moved to a cell, or off the board. Gives the cell if it is playing.
    pub(super) fn moved(&mut self, cell: Option<Cell>, now: Instant) -> Option<Cell> {
        self.is_playing &= self.left_at.is_none_or(|left| now - left <= OVERSHOOT);
        self.is_playing |= self.on_blank_since.is_some_and(|since| now - since >= REST);
        self.on_blank_since = cell.filter(|_| cell == self.blank).map(|_| now);
        self.left_at = cell.is_none().then(|| self.left_at.unwrap_or(now));
        let pushed = cell.filter(|_| self.is_playing);
        self.has_pushed |= pushed.is_some();
        pushed
    }

    /// Takes note of where the blank is drawn, which is nowhere during a pause.
    pub(super) fn see(&mut self, blank: Option<Cell>) {
        if blank != self.blank && !self.has_pushed {
            *self = Self::default();
        }
        (self.blank, self.has_pushed) = (blank, false);
    }
}

#[cfg(test)]
mod tests {
    use binkan_grid::Size;

    use super::*;

    #[test]
    fn it_plays_from_a_rest_on_the_blank_until_it_leaves() {
        let cell = |index| Some(Size::new(3, 3).unwrap().cell_at(index));
        let (mut hover, start) = (Hover::default(), Instant::now());
        hover.see(cell(4));
        for (millis, place, plays) in [
            (0, cell(7), false),
            (900, cell(4), false),
            (950, cell(1), false),
            (1000, cell(4), false),
            (1400, cell(5), true),
            (1450, None, false),
            (1600, cell(5), true),
            (1650, None, false),
            (2500, cell(5), false),
        ] {
            let pushed = hover.moved(place, start + Duration::from_millis(millis));
            assert_eq!(pushed.is_some(), plays, "{millis}");
        }
    }
}
