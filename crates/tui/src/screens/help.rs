use ratatui::{buffer::Buffer, layout::Rect};

use super::{Flow, Screen, page};
use crate::{
    context::Context,
    keys::Action,
    theme::{FAINT, PLAIN, STRONG},
    widgets::text,
};

pub(crate) struct Help {
    actions: Vec<Action>,
    advice: &'static str,
}

impl Help {
    pub(crate) fn new(actions: Vec<Action>, advice: &'static str) -> Self {
        Self { actions, advice }
    }
}

impl Screen for Help {
    fn actions(&self) -> Vec<Action> {
        vec![Action::Help, Action::Select]
    }

    fn hints(&self) -> Vec<Action> {
        vec![Action::Back]
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        const COLUMN: u16 = 37;
        let area = page(frame, area, context.tr("도움말", "Help"));
        let rows = self.actions.len().div_ceil(usize::from(area.width / COLUMN).max(1));
        for (index, &action) in self.actions.iter().enumerate() {
            let (x, y) = (area.x + (index / rows) as u16 * COLUMN, area.y + (index % rows) as u16);
            let end = text::put(
                frame,
                area,
                x,
                y,
                &context.keys.labels(action).collect::<Vec<_>>().join("  "),
                STRONG,
            );
            text::put(frame, area, (end + 1).max(x + 15), y, action.label(context.lang), PLAIN);
        }
        let below = Rect { y: area.y + rows as u16 + 1, ..area }.intersection(area);
        text::write(
            frame,
            below,
            &self.advice.lines().flat_map(|line| text::wrap(line, area.width)).collect::<Vec<_>>(),
            FAINT,
        );
    }

    fn act(&mut self, _: Action, _: &mut Context) -> Flow {
        Flow::Back
    }
}
