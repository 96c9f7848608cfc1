//! The last row: the keys that matter now, each of which can be clicked.

use binkan_controller::{Action, Route, Screen};
use ratatui::{buffer::Buffer, layout::Rect};

use super::text;
use crate::{
    context::Context,
    theme::{FAINT, STRONG},
};

/// The actions worth naming, the most useful first.
const NAMED: [Action; 32] = {
    use Action::*;
    [
        Select, Right, Claim, Remove, Review, Step, Open, Flag, Hint, Odds, Show, Watch, Mistake,
        PlayOn, Fewest, Wasted, Next, GiveUp, New, Undo, Mode, Import, Unclaim, AddMine,
        RemoveMine, Pause, Back, Faster, Retry, Share, Calendar, Table,
    ]
};

#[derive(Default)]
pub(crate) struct Footer(Vec<(Rect, Action)>);

impl Footer {
    /// Help and quit are always there. Of the rest, as many as fit.
    pub(crate) fn draw(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        actions: &[Action],
        screen: &Screen,
        context: &Context,
    ) {
        let width = |action: &Action| {
            text::width(&context.key_of(*action)) + text::width(&context.label(*action, screen)) + 3
        };
        let is_paused = screen.switched_on.contains(&Action::Pause);
        let has_cell_to_open = screen.stage.as_ref().is_some_and(|stage| stage.cursor.is_some())
            && (actions.contains(&Action::Hint) || !actions.contains(&Action::Next));
        // The key that opens only resumes a pause, and the key that chooses only closes help.
        let is_named = |action: &Action| match action {
            Action::Open if is_paused => false,
            // In Learn it also stands in for the key that goes on.
            Action::Open if screen.place == Route::Learn && !has_cell_to_open => false,
            Action::Open if screen.route == Route::Puzzle && actions.contains(&Action::Step) => {
                false
            }
            Action::Select if !actions.contains(&Action::Down) => false,
            Action::Right => {
                screen.records.as_ref().is_some_and(|records| !records.charts.is_empty())
            }
            Action::Undo | Action::Retry | Action::Share | Action::Odds | Action::Pause
                if screen.route == Route::Mines || screen.route == Route::Slide =>
            {
                screen.tools.contains(action)
            }
            Action::Step => {
                actions.contains(&Action::StepBack)
                    || screen.route == Route::Puzzle && actions.contains(action)
            }
            _ => actions.contains(action),
        };
        let mut shown: Vec<_> =
            NAMED.into_iter().filter(is_named).chain([Action::Help, Action::Quit]).collect();
        // A review has more keys than fit, and the way on must not be the one that is left out.
        if let Some(primary) =
            screen.primary.filter(|it| screen.route == Route::Review && actions.contains(it))
        {
            shown.retain(|&action| action != primary);
            shown.insert(0, primary);
        }
        while shown.len() > 2 && shown.iter().map(width).sum::<u16>() > area.width {
            shown.remove(shown.len() - 3);
        }
        let mut x = text::middle(area, shown.iter().map(width).sum::<u16>() - 2, 1).x;
        self.0.clear();
        for action in shown {
            let after_key = text::put(frame, area, x, area.y, &context.key_of(action), STRONG);
            let end = text::put(
                frame,
                area,
                after_key + 1,
                area.y,
                &context.label(action, screen),
                FAINT,
            );
            self.0.push((Rect { x, width: end - x, ..area }, action));
            x = end + 2;
        }
    }

    pub(crate) fn action_at(&self, x: u16, y: u16) -> Option<Action> {
        self.0.iter().find(|(area, _)| area.contains((x, y).into())).map(|(_, action)| *action)
    }
}
