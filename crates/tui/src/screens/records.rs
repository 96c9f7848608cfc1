//! Progress: the table of records with its graph, and the list of games.

use binkan_controller::{Action, Command, Listed, Records, Route, Screen, Words};
use binkan_play::say;
use binkan_store::{Stored, local_time};
use crossterm::event::MouseEvent;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{from_row, page};
use crate::{
    context::Context,
    theme::{ACCENT, FAINT},
    widgets::{
        graph,
        list::List,
        panel::{Panel, blocks},
        text,
    },
};

#[derive(Default)]
pub(super) struct Lists {
    boards: List,
    games: List,
}

impl Lists {
    pub(super) fn act(&mut self, action: Action, screen: &Screen) -> Option<Command> {
        let Records { boards, games, .. } = screen.records.as_ref()?;
        if screen.route == Route::Progress {
            self.boards.act(action, boards.len());
            return None;
        }
        self.games.act(action, games.len());
        match action {
            Action::Select => games.get(self.games.at).map(|game| game.command.clone()),
            _ => self.more(games),
        }
    }

    pub(super) fn point(&mut self, mouse: MouseEvent, screen: &Screen) -> Option<Command> {
        let Records { boards, games, .. } = screen.records.as_ref()?;
        if screen.route == Route::Progress {
            self.boards.point(mouse, boards.len());
            return None;
        }
        match self.games.point(mouse, games.len()) {
            true => self.act(Action::Select, screen),
            false => self.more(games),
        }
    }

    /// More games are asked for before the list's end comes into view.
    fn more(&self, games: &[Listed]) -> Option<Command> {
        const AHEAD: usize = 30;
        (self.games.at + AHEAD > games.len()).then_some(Command::Act(Action::More))
    }

    pub(super) fn draw(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        screen: &Screen,
        context: &Context,
    ) {
        let (area, Some(records)) = (page(frame, area, &screen.title), &screen.records) else {
            return;
        };
        let has_trouble = screen
            .words
            .iter()
            .any(|words| matches!(words, Words::Problem(_) | Words::Notice(_) | Words::Thinking));
        let below = match screen.route {
            _ if has_trouble => area,
            Route::History => return self.draw_games(frame, area, &records.games, context),
            _ => self.draw_boards(frame, area, records, context),
        };
        Panel::default().draw(frame, below, below.y, &blocks(&screen.words, context), context);
    }

    fn draw_games(&mut self, frame: &mut Buffer, area: Rect, games: &[Listed], context: &Context) {
        if games.is_empty() {
            let note = context
                .tr("끝낸 게임이 여기에 쌓입니다.", "The games that you finish will be here.");
            return text::write(frame, area, &[note.into()], FAINT);
        }
        self.games.draw(frame, area, Stored::headings(context.lang), games.len(), |index| {
            let Listed { number, date, board, result, time, remark, .. } = games[index].clone();
            let number = number.map_or(String::new(), |number| number.to_string());
            [number, local_time(date.unwrap_or(0.0) as u64), board, result, time, remark]
        });
    }

    /// Gives the room that is left.
    fn draw_boards(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        records: &Records,
        context: &Context,
    ) -> Rect {
        let (boards, Some((_, times))) = (&records.boards, records.boards.get(self.boards.at))
        else {
            return area;
        };
        let table = Rect { height: (boards.len().min(7) as u16 + 1).min(area.height), ..area };
        let headings: [&str; 8] = std::array::from_fn(|column| records.headings[column].as_str());
        self.boards.draw(frame, table, headings, boards.len(), |index| {
            std::array::from_fn(|column| boards[index].0[column].clone())
        });
        let plot = Rect {
            y: table.bottom() + 1,
            height: area.height.saturating_sub(table.height + 4).min(9),
            ..area
        };
        if plot.height >= 3 && !times.is_empty() {
            draw_progress(frame, plot, times, context);
        }
        from_row(Rect { x: area.x + 1, width: area.width - 1, ..area }, plot.bottom() + 1)
    }
}

/// Each column is the mean time of the wins that it stands for.
fn draw_progress(frame: &mut Buffer, area: Rect, times: &[f64], context: &Context) {
    let plot = Rect {
        x: area.x + 8,
        y: area.y + 1,
        width: (area.width - 8).min(times.len().min(100) as u16 * 3),
        height: area.height - 1,
    };
    let means = times
        .chunks(times.len().div_ceil(plot.width.into()))
        .map(|times| times.iter().sum::<f64>() / times.len() as f64);
    let means: Vec<f64> = means.collect();
    let (slowest, wins) = (means.iter().copied().fold(0.001, f64::max), times.len());
    let title = say!(
        context.lang,
        "이긴 게임 {wins}판의 시간(초), 오래된 순",
        "Seconds for each win, oldest first ({wins} in all)"
    );
    text::put(frame, area, area.x + 1, area.y, &title, FAINT);
    text::put(frame, area, area.x, plot.y, &format!("{slowest:7.1}"), FAINT);
    text::put(frame, area, area.x, plot.bottom() - 1, &format!("{:7}", 0), FAINT);
    graph::draw(frame, plot, &means.iter().map(|mean| mean / slowest).collect::<Vec<_>>(), |_| {
        ACCENT
    });
}
