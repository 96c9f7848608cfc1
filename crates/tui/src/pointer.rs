//! What the player meant by the mouse, before any screen hears of it.

use binkan_play::Millis;
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

/// The most milliseconds between the halves of a double click.
const DOUBLE_CLICK: u64 = 500;

#[derive(Default)]
pub(crate) struct Pointer {
    /// The click that last put something new under the pointer.
    uncovering: Option<(MouseEvent, Millis)>,
}

impl Pointer {
    /// A second click in the same place was aimed at what is now gone, so it will be dropped.
    pub(crate) fn note_uncovering(&mut self, click: MouseEvent, now: Millis) {
        self.uncovering = Some((click, now));
    }

    /// The events that a screen should hear in place of this one.
    pub(crate) fn meant(&self, mouse: MouseEvent, now: Millis) -> Vec<MouseEvent> {
        use MouseEventKind::{Down, Drag, Up};
        let is_echo = self.uncovering.is_some_and(|(click, at)| {
            now.0 - at.0 <= DOUBLE_CLICK
                && click.row.abs_diff(mouse.row) <= 1
                && click.column.abs_diff(mouse.column) <= 2
        });
        let has_control = mouse.modifiers.contains(KeyModifiers::CONTROL);
        let kinds = match mouse.kind {
            Down(_) | Drag(_) | Up(_) if is_echo => vec![],
            // The Mac's right click. It is whole at once, since Ctrl may be let go before the button.
            Down(MouseButton::Left) if has_control => {
                vec![Down(MouseButton::Right), Up(MouseButton::Right)]
            }
            Drag(MouseButton::Left) if has_control => vec![],
            kind => vec![kind],
        };
        kinds.into_iter().map(|kind| MouseEvent { kind, ..mouse }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_click_soon_after_and_in_the_same_place_is_an_echo() {
        let click = |column| MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column,
            row: 5,
            modifiers: KeyModifiers::NONE,
        };
        let mut pointer = Pointer::default();
        pointer.note_uncovering(click(10), Millis(1000));
        assert_eq!(pointer.meant(click(11), Millis(1200)), []);
        assert_eq!(pointer.meant(click(20), Millis(1200)), [click(20)]);
        assert_eq!(pointer.meant(click(10), Millis(1600)), [click(10)]);
    }
}
