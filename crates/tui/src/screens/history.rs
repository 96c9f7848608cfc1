use binkan_play::Replay;
use binkan_store::{History, Stored};
use crossterm::event::MouseEvent;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Flow, Screen, page, viewer::Viewer};
use crate::{
    context::Context,
    job::{Job, finished},
    keys::Action,
    theme::FAINT,
    widgets::{list::List, text},
};

#[derive(Default)]
pub(super) struct Games {
    /// Newest first.
    games: Vec<Stored>,
    list: List,
    loading: Option<Job<Result<Vec<Stored>, String>>>,
    opening: Option<Job<Result<Option<Replay>, String>>>,
}

impl Screen for Games {
    fn actions(&self) -> Vec<Action> {
        vec![Action::Up, Action::Down, Action::More, Action::Select]
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let area = page(frame, area, context.tr("기록", "History"));
        if !self.games.is_empty() {
            self.list.draw(
                frame,
                area,
                Stored::headings(context.lang),
                self.games.len(),
                |index| self.games[index].row(context.lang),
            );
        } else if self.loading.is_none() {
            text::put(
                frame,
                area,
                area.x,
                area.y,
                context
                    .tr("끝낸 게임이 여기에 쌓입니다.", "The games that you finish will be here."),
                FAINT,
            );
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        self.list.act(action, self.games.len());
        if let Some(&Stored { number, .. }) =
            self.games.get(self.list.at).filter(|_| action == Action::Select)
        {
            self.opening =
                Some(context.with_history(History::read, move |history| history.replay(number)));
        }
        Flow::Stay
    }

    fn point(&mut self, mouse: MouseEvent, context: &mut Context) -> Flow {
        if self.list.point(mouse, self.games.len()) {
            self.act(Action::Select, context)
        } else {
            Flow::Stay
        }
    }

    fn collect(&mut self, context: &mut Context) -> Flow {
        if let Some(games) = finished(&mut self.loading).and_then(|games| context.or_warn(games)) {
            self.games = games.into_iter().rev().collect();
        }
        let opened =
            finished(&mut self.opening).and_then(|replay| context.or_warn(replay)).flatten();
        opened.map_or(Flow::Stay, |replay| Flow::push(Viewer::reviewing(replay, context)))
    }

    fn reveal(&mut self, context: &mut Context) {
        self.loading = Some(context.with_history(History::read, |history| history.games()));
    }
}
