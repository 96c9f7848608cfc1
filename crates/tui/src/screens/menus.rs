//! The screens that are all choices: the five places, Learn, the calendar and the panel of modes.

use binkan_controller::{
    Action, Choice, Command, MenuKind, PlaceCommand, PlayCommand, Route, Screen,
};
use binkan_locales::message;
use binkan_store::local_time;
use crossterm::event::MouseEvent;
use ratatui::{buffer::Buffer, layout::Rect, style::Color};

use super::{from_row, page};
use crate::{
    context::Context,
    theme::{BLACK, FAINT, PLAIN, STRONG, painted},
    widgets::{
        menu::{self, Menu, Row},
        panel::{Panel, blocks},
        text,
    },
};

const MOST_TO_CONTINUE: usize = 3;
const MOST_LISTED: usize = 10_000;
const LIST_WIDTH: usize = 60;
/// The rows kept under a panel's list for the whole of the line in hand.
const DETAIL_ROWS: u16 = 4;
const LOGO_ROWS: u16 = 5;

#[derive(Default)]
pub(super) struct Menus {
    home: Menu,
    learn: Menu,
    /// These start afresh on each visit.
    other: Menu,
    last_seen: Option<(Route, binkan_locales::Message, Option<usize>)>,
    /// It is made when the panel opens.
    panel: Option<Menu>,
    /// What the home screen offered above its levels, when it was last seen.
    offered: Option<Vec<Command>>,
}

pub(super) fn is_home(screen: &Screen) -> bool {
    screen.route == Route::Home && screen.panel.is_none()
}

fn menus(screen: &Screen) -> &[binkan_controller::Menu] {
    screen.panel.as_ref().map_or(&screen.menus, |panel| &panel.menus)
}

fn has_table(screen: &Screen) -> bool {
    screen.route == Route::Room || screen.menus.iter().any(|menu| menu.kind == MenuKind::Table)
}

fn choice_at(screen: &Screen, (row, column): (usize, usize)) -> Option<&Choice> {
    menus(screen).get(row)?.choices.get(column)
}

/// Choosing anything else of a panel closes it.
fn command_at(screen: &Screen, at: (usize, usize)) -> Option<Command> {
    let chosen = choice_at(screen, at).map(|choice| choice.command.clone());
    chosen.or(screen.panel.as_ref().map(|_| Command::from(Action::Back)))
}

fn continues(command: &Command) -> bool {
    matches!(command, Command::Place(PlaceCommand::Play(PlayCommand::Continue(_))))
}

fn rows(screen: &Screen, context: &Context) -> Vec<Row> {
    let is_home = is_home(screen);
    let row = |menu: &binkan_controller::Menu| {
        let widest =
            menu.choices.iter().map(|it| text::width(&context.say(&it.label))).max().unwrap_or(0);
        let label = |choice: &Choice| {
            let label = context.say(&choice.label);
            match menu.kind {
                _ if continues(&choice.command) => {
                    // A row has room for the month and the day. The whole date is shown below.
                    let day = choice
                        .date
                        .and_then(|date| Some(local_time(date as u64).get(5..10)?.to_owned()));
                    [label, context.say(&choice.detail)]
                        .into_iter()
                        .chain(day)
                        .collect::<Vec<_>>()
                        .join(" · ")
                }
                _ if let Some(card) = &choice.card => {
                    let mastery = card.mastery.as_ref().map(|mastery| context.say(&mastery.label));
                    [Some(label), card.is_done.then(|| "✓".into()), mastery]
                        .into_iter()
                        .flatten()
                        .collect::<Vec<_>>()
                        .join(" ")
                }
                MenuKind::Table => {
                    let meter = choice.progress.map(text::meter);
                    let result = meter
                        .into_iter()
                        .chain([context.say(&choice.detail)])
                        .collect::<Vec<_>>()
                        .join(" ");
                    let gap = widest.saturating_sub(text::width(&label)) + 2;
                    let line = format!("{label}{:1$}{result}", "", gap.into());
                    // Each takes a line of its own.
                    format!("{line}{:1$}", "", LIST_WIDTH.saturating_sub(text::width(&line).into()))
                }
                MenuKind::Picker if !is_home => menu::ticked(&label, choice.is_chosen),
                _ => label,
            }
        };
        // A week needs the whole width, so its month goes in the title.
        let heading =
            if menu.kind == MenuKind::Week { String::new() } else { context.say(&menu.heading) };
        (heading, menu.choices.iter().map(label).collect::<Vec<_>>())
    };
    let mut rows: Vec<Row> = menus(screen).iter().map(row).collect();
    if let Some(panel) = screen.panel.as_ref().filter(|panel| !panel.list.is_empty()) {
        // Each line takes a row of its own, and is shown whole below while the cursor is on it.
        let line = |line| format!("{:LIST_WIDTH$}", context.say(line));
        rows.push((String::new(), vec![line(&panel.list_heading)]));
        rows.push((String::new(), panel.list.iter().take(MOST_LISTED).map(line).collect()));
    }
    if is_home {
        rows[0].1.truncate(MOST_TO_CONTINUE);
        let choice = context.say(&message!("language-theme-controls"));
        rows.push((context.say(&message!("settings")), vec![choice]));
    }
    rows
}

impl Menus {
    fn menu(&mut self, screen: &Screen) -> &mut Menu {
        match screen.route {
            _ if let Some(panel) = &screen.panel => self.panel.get_or_insert_with(|| {
                let current = panel.menus[0].choices.iter().position(|choice| choice.is_chosen);
                Menu::starting_at((0, current.unwrap_or(0)))
            }),
            Route::Home => &mut self.home,
            Route::Learn => &mut self.learn,
            _ => &mut self.other,
        }
    }

    /// The cursor starts on a game to continue, on a newcomer's first lesson, or on the level last played.
    pub(super) fn follow(&mut self, screen: &Screen) {
        if screen.panel.is_none() {
            self.panel = None;
        }
        // A room's choices change with its round, and the cursor must not be left on another.
        let seen = Some((
            screen.route,
            screen.title.clone(),
            screen.menus.first().map(|menu| menu.choices.len()),
        ));
        if std::mem::replace(&mut self.last_seen, seen.clone()) != seen {
            self.other = Menu::default();
        }
        let ([waiting, welcome, levels, ..], Route::Home) = (&screen.menus[..], screen.route)
        else {
            return;
        };
        let offered = waiting.choices.iter().chain(&welcome.choices);
        let offered: Vec<_> = offered.map(|choice| choice.command.clone()).collect();
        if self.offered.as_ref() != Some(&offered) {
            let level = levels.choices.iter().position(|choice| choice.is_chosen).unwrap_or(0);
            let row = [waiting, welcome].iter().position(|menu| !menu.choices.is_empty());
            self.home = Menu::starting_at(row.map_or((2, level), |row| (row, 0)));
            self.offered = Some(offered);
        }
    }

    /// If a choice was made: its command, or none for the settings.
    pub(super) fn act(
        &mut self,
        action: Action,
        screen: &Screen,
        context: &Context,
    ) -> Option<Option<Command>> {
        let rows = rows(screen, context);
        match action {
            _ if !menu::ACTIONS.contains(&action) => Some(Some(action.into())),
            _ if rows.iter().all(|(_, choices)| choices.is_empty()) => None,
            _ => self.menu(screen).act(action, &rows).map(|at| command_at(screen, at)),
        }
    }

    pub(super) fn point(&mut self, mouse: MouseEvent, screen: &Screen) -> Option<Option<Command>> {
        self.menu(screen).point(mouse).map(|at| command_at(screen, at))
    }

    pub(super) fn draw(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        screen: &Screen,
        context: &Context,
    ) {
        let rows = rows(screen, context);
        let area = match screen.route {
            _ if let Some(panel) = &screen.panel => {
                let area = page(frame, area, &context.say(&panel.title));
                let lead = if panel.lead.is_empty() {
                    Vec::new()
                } else {
                    text::wrap(&context.say(&panel.lead), area.width)
                };
                text::write(frame, area, &lead, PLAIN);
                from_row(area, area.y + lead.len() as u16 + u16::from(!lead.is_empty()))
            }
            Route::Home => {
                let height = Menu::height(&rows, area.width.min(72)) + 2;
                let area = text::middle(area, 72, height + LOGO_ROWS);
                let has_room = area.height >= height + LOGO_ROWS - 1;
                if has_room {
                    draw_logo(frame, area, context);
                }
                from_row(area, area.y + LOGO_ROWS * u16::from(has_room))
            }
            // Where a table may be long, the words go above it.
            _ if has_table(screen) => {
                let under_title = page(frame, area, &context.say(&screen.title));
                let rest = super::records::draw_words(frame, under_title, screen, context);
                let link = screen
                    .invitation
                    .iter()
                    .flat_map(|link| text::wrap(link, rest.width))
                    .collect::<Vec<_>>();
                text::write(frame, rest, &link, STRONG);
                let rest = from_row(rest, rest.y + link.len() as u16);
                from_row(rest, rest.y + u16::from(rest != under_title))
            }
            _ if let Some(week) = screen.menus.iter().find(|it| it.kind == MenuKind::Week) => {
                let title = [&screen.title, &week.heading].map(|it| context.say(it));
                page(frame, area, &title.join(" · "))
            }
            _ => page(frame, area, &context.say(&screen.title)),
        };
        let menu = self.menu(screen);
        let has_list = screen.panel.as_ref().is_some_and(|panel| !panel.list.is_empty());
        let list =
            Rect { height: area.height.saturating_sub(DETAIL_ROWS * u16::from(has_list)), ..area };
        let below = from_row(area, menu.draw(frame, list, &rows).min(list.bottom() + 1));
        let detail = match choice_at(screen, menu.at) {
            Some(Choice { date: Some(date), command, .. }) if continues(command) => {
                message!("go-game", date = local_time(*date as u64))
            }
            Some(choice) if continues(&choice.command) => message!("go-where-stopped"),
            Some(choice) if menus(screen)[menu.at.0].kind == MenuKind::Table => {
                choice.date.map(|date| local_time(date as u64)).unwrap_or_default().into()
            }
            Some(choice) => choice.detail.clone(),
            None if let Some(panel) = &screen.panel => panel
                .list
                .get(menu.at.1)
                .filter(|_| menu.at.0 + 1 == rows.len())
                .cloned()
                .unwrap_or_default(),
            None if is_home(screen) => message!("change-how-binkan-looks"),
            None => Default::default(),
        };
        let wrapped = |said| text::wrap(&context.say(said), below.width);
        match blocks(&screen.words, context) {
            _ if let Some(panel) = &screen.panel => {
                let lines = [&detail, &panel.note].map(wrapped);
                text::write(frame, below, &lines.concat(), FAINT)
            }
            words if words.is_empty() || has_table(screen) => {
                let legend = (screen.route == Route::Daily).then(|| wrapped(&screen.help));
                text::write(
                    frame,
                    below,
                    &[wrapped(&detail), legend.unwrap_or_default()].concat(),
                    FAINT,
                )
            }
            words => Panel::default().draw(frame, below, below.y, &words, context),
        }
    }
}

fn draw_logo(frame: &mut Buffer, area: Rect, context: &Context) {
    let palette = &context.theme.palette;
    let letters = context.say(&message!("product-name")).to_uppercase();
    let mut x = area.x;
    for (letter, &colour) in letters.chars().zip(&palette.tiles) {
        let tile = format!("  {letter}  ");
        for (y, half) in [(area.y, "▄"), (area.y + 2, "▀")]
            .into_iter()
            .filter(|_| context.theme.has_colour && !context.theme.is_ascii)
        {
            text::put(
                frame,
                area,
                x,
                y,
                &half.repeat(text::width(&tile).into()),
                STRONG.fg(Color::Indexed(colour)),
            );
        }
        x = text::put(frame, area, x, area.y + 1, &tile, painted(BLACK, colour).bold()) + 1;
    }
    text::put(
        frame,
        area,
        area.x,
        area.y + 3,
        &context.say(&message!("help-minesweeper-sliding-puzzle-coach")),
        FAINT,
    );
}
