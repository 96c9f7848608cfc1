//! Progress: the records with their advice and charts, a page at a time, and the list of games.

use binkan_controller::{
    Action, Command, Listed, Menu, MenuKind, ProgressCommand, Records, Route, Screen,
};
use binkan_locales::message;
use binkan_store::{local_day, local_time};
use crossterm::event::MouseEvent;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{chart, from_row, page};
use crate::{
    context::Context,
    theme::{ACCENT, FAINT, PLAIN, STRONG},
    widgets::{
        list::List,
        panel::{Block, blocks},
        text,
    },
};

/// The table scrolls beyond so many boards, to leave room for a chart.
const MOST_BOARDS: usize = 3;

#[derive(Default)]
pub(super) struct Lists {
    boards: List,
    games: List,
    /// The advice, and then each chart.
    page: usize,
}

fn filters(screen: &Screen) -> impl Iterator<Item = &Menu> {
    screen.menus.iter().filter(|menu| menu.kind == MenuKind::Select)
}

/// A piece of advice to follow, or the next choice of a filter.
pub(super) fn numbered(place: usize, screen: &Screen) -> Option<Command> {
    let choice = match screen.route {
        Route::Progress => screen.records.as_ref()?.advice.get(place)?,
        Route::History => {
            let choices = &filters(screen).nth(place)?.choices;
            let next = choices.iter().position(|choice| choice.is_chosen).map_or(0, |at| at + 1);
            &choices[next % choices.len()]
        }
        _ => return None,
    };
    Some(choice.command.clone())
}

impl Lists {
    pub(super) fn act(&mut self, action: Action, screen: &Screen) -> Option<Command> {
        let Records { boards, games, charts, .. } = screen.records.as_ref()?;
        let (pages, game) = (charts.len() + 1, games.get(self.games.at));
        match (action, screen.route) {
            (Action::Left, _) => self.page = (self.page.min(charts.len()) + charts.len()) % pages,
            (Action::Right, _) => self.page = (self.page.min(charts.len()) + 1) % pages,
            (Action::Up | Action::Down, Route::Progress) => {
                self.boards.act(action, boards.len());
                return Some(ProgressCommand::Focus(self.boards.at).into());
            }
            (Action::Up | Action::Down | Action::More, _) => {
                self.games.act(action, games.len());
                return self.more(games);
            }
            (Action::Select, _) => return Some(game?.command.clone()),
            (Action::Remove, _) => return game?.removal.clone(),
            (Action::Unclaim, _) => return game?.unclaiming.clone(),
            _ => return Some(Command::from(action)),
        }
        None
    }

    pub(super) fn point(&mut self, mouse: MouseEvent, screen: &Screen) -> Option<Command> {
        let Records { boards, games, focus, .. } = screen.records.as_ref()?;
        if screen.route == Route::Progress {
            self.boards.point(mouse, boards.len());
            return (self.boards.at != *focus)
                .then_some(ProgressCommand::Focus(self.boards.at).into());
        }
        match self.games.point(mouse, games.len()) {
            true => self.act(Action::Select, screen),
            false => self.more(games),
        }
    }

    /// More games are asked for before the list's end comes into view.
    fn more(&self, games: &[Listed]) -> Option<Command> {
        const AHEAD: usize = 30;
        (self.games.at + AHEAD > games.len()).then_some(Command::from(Action::More))
    }

    pub(super) fn draw(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        screen: &Screen,
        context: &Context,
    ) {
        let (area, Some(records)) =
            (page(frame, area, &context.say(&screen.title)), &screen.records)
        else {
            return;
        };
        // These screens need the blank row that others have under the title.
        let area = Rect { y: area.y - 1, height: area.height + 1, ..area };
        if screen.route == Route::History {
            let area = draw_filters(frame, area, screen, context);
            let area = draw_words(frame, area, screen, context);
            return self.draw_games(frame, area, records, context);
        }
        let area = self.draw_boards(frame, area, records, context);
        self.draw_page(frame, area, screen, records, context);
    }

    fn draw_games(&mut self, frame: &mut Buffer, area: Rect, records: &Records, context: &Context) {
        self.games.act(Action::Select, records.games.len());
        let Some(chosen) = records.games.get(self.games.at) else { return };
        let headings: [String; 8] = std::array::from_fn(|column| match column {
            0 => context.say(&message!("date")),
            _ => context.say(&records.headings[column - 1].label),
        });
        let list = Rect { height: area.height.saturating_sub(1), ..area };
        self.games.draw(frame, list, headings, records.games.len(), |index| {
            let game = &records.games[index];
            std::array::from_fn(|column| match (column, &game.removal) {
                (0, _) => local_day(game.date.unwrap_or(0.0) as u64),
                (2, None) => context.say(&message!("terminal-removed")),
                (3.., None) => String::new(),
                _ => context.say(&game.cells[column - 1]),
            })
        });
        // What the columns have no room for.
        let number = chosen.number.map(|number| format!("ID {number}"));
        let date = chosen.date.map(|date| local_time(date as u64));
        let player = chosen
            .cells
            .last()
            .map(|player| context.say(player))
            .filter(|player| !player.is_empty());
        let details = [number, date, player].into_iter().flatten().collect::<Vec<_>>().join(" · ");
        text::put(frame, area, area.x + 1, list.bottom(), &details, FAINT);
    }

    /// Gives the room that is left.
    fn draw_boards(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        records: &Records,
        context: &Context,
    ) -> Rect {
        let boards = &records.boards;
        if boards.is_empty() {
            return area;
        }
        self.boards.at = records.focus;
        let rows = boards.len().min(MOST_BOARDS.max(usize::from(area.height) / 5));
        let table = Rect { height: (rows as u16 + 1).min(area.height), ..area };
        let headings: [String; 8] =
            std::array::from_fn(|column| context.say(&records.headings[column].label));
        self.boards.draw(frame, table, headings, boards.len(), |index| {
            std::array::from_fn(|column| context.say(&boards[index][column]))
        });
        if boards.len() > rows {
            let place = format!("↑↓ {}/{}", records.focus + 1, boards.len());
            let above = Rect { y: area.y - 1, height: 1, ..area };
            text::put(
                frame,
                above,
                area.right().saturating_sub(text::width(&place)),
                above.y,
                &place,
                FAINT,
            );
        }
        from_row(Rect { x: area.x + 1, width: area.width - 1, ..area }, table.bottom() + 1)
    }

    fn draw_page(
        &self,
        frame: &mut Buffer,
        area: Rect,
        screen: &Screen,
        records: &Records,
        context: &Context,
    ) {
        let page = self.page.min(records.charts.len());
        let chart = page.checked_sub(1).map(|index| &records.charts[index]);
        let title = &context.say(&chart.map_or(message!("advice"), |chart| chart.title.clone()));
        if records.boards.is_empty() {
            draw_words(frame, area, screen, context);
            return;
        }
        let x = text::put(frame, area, area.x, area.y, title, STRONG);
        let place = format!("  ◂ {}/{} ▸", page + 1, records.charts.len() + 1);
        text::put(frame, area, x, area.y, &place, FAINT);
        let mut area = from_row(area, area.y + 1);
        if let Some(chart) = chart {
            area = paragraph(frame, area, &context.say(&chart.note), FAINT);
            return chart::draw(frame, area, &chart.plot, context);
        }
        area = draw_words(frame, area, screen, context);
        for (number, advice) in (1..).zip(&records.advice) {
            area = paragraph(
                frame,
                area,
                &format!("{number}  {}", context.say(&advice.label)),
                ACCENT,
            );
            let indented = Rect { x: area.x + 3, width: area.width.saturating_sub(3), ..area };
            area =
                from_row(area, paragraph(frame, indented, &context.say(&advice.detail), PLAIN).y);
        }
        if !records.advice.is_empty() {
            let how = context.say(&message!("press-number-games-practice"));
            paragraph(frame, area, &how, FAINT);
        }
    }
}

/// Gives the room under it.
fn paragraph(frame: &mut Buffer, area: Rect, words: &str, style: ratatui::style::Style) -> Rect {
    let lines = text::wrap(words, area.width.max(1));
    text::write(frame, area, &lines, style);
    let taken = (lines.len() as u16).min(area.height);
    Rect { y: area.y + taken, height: area.height - taken, ..area }
}

pub(super) fn draw_words(
    frame: &mut Buffer,
    area: Rect,
    screen: &Screen,
    context: &Context,
) -> Rect {
    blocks(&screen.words, context).into_iter().fold(area, |area, block| match block {
        Block::Words(words, style) => paragraph(frame, area, &words, style),
        Block::Facts(_) | Block::Table(_) => area,
    })
}

/// Each filter with the digit that changes it, and its choice.
fn draw_filters(frame: &mut Buffer, area: Rect, screen: &Screen, context: &Context) -> Rect {
    let (mut x, mut y) = (area.x, area.y);
    for (number, Menu { heading, choices, .. }) in (1..).zip(filters(screen)) {
        let chosen =
            choices.iter().find(|choice| choice.is_chosen).map(|it| context.say(&it.label));
        let (heading, chosen) = (&context.say(heading), &chosen.unwrap_or_default());
        if x + text::width(heading) + text::width(chosen) + 4 > area.right() {
            (x, y) = (area.x, y + 1);
        }
        x = text::put(frame, area, x, y, &number.to_string(), STRONG);
        x = text::put(frame, area, x, y, &format!(" {heading}: "), FAINT);
        x = text::put(frame, area, x, y, chosen, PLAIN) + 2;
    }
    from_row(area, y + 1)
}
