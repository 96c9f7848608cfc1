//! The calendar of daily boards.

use binkan_play::{Day, Millis, words::labelled};

use super::{Place, learn, play::daily::streak};
use crate::{Choice, Menu, MenuKind, PlayCommand, Route, Screen, prelude::*};

/// 1970 began on a Thursday, three days after a Monday.
const FIRST_WEEKDAY: u32 = 3;
/// So many milliseconds after midnight is soon enough for the new day's board to appear.
const REFRESH: u64 = 60_000;

json_types! {
    pub enum CalendarCommand {
        /// A month, counted back from this one.
        Page(u32),
    }
}

#[derive(Default)]
pub(crate) struct Calendar {
    page: u32,
}

impl Calendar {
    pub(super) fn handle(
        &mut self,
        CalendarCommand::Page(page): CalendarCommand,
        context: &mut Context,
    ) {
        self.page = page;
        context.show(Route::Daily);
    }

    /// The month's days up to today. There are none before 1970.
    fn days(&self, today: Day) -> Vec<Day> {
        let first_of_month = |day: Day| Day(day.0 + 1 - u32::from(day.date().day().unsigned_abs()));
        let last =
            (0..self.page).try_fold(today, |day, _| first_of_month(day).0.checked_sub(1).map(Day));
        last.into_iter().flat_map(|last| first_of_month(last).0..=last.0).map(Day).collect()
    }

    fn weeks(&self, game: GameName, context: &Context) -> Vec<Menu> {
        let days = self.days(context.today());
        let week = |(index, week): (usize, &[Day])| {
            let date = week[0].date();
            let heading = match index {
                0 => message!(
                    "month-of-year",
                    year = date.year().to_string(),
                    month = i64::from(date.month())
                ),
                _ => Message::default(),
            };
            Menu::new(
                MenuKind::Week,
                heading,
                week.iter().map(|&day| choice_of(day, game, context)),
            )
        };
        days.chunk_by(|_, next| weekday(next.0) != 0).enumerate().map(week).collect()
    }
}

impl Place for Calendar {
    fn enter(&mut self, from: Route, context: &mut Context) {
        if from != Route::Daily {
            self.page = 0;
        }
        context.read_storage();
    }

    fn back(&mut self, context: &mut Context) {
        context.send(Route::Learn);
    }

    fn settle(&mut self, is_shown: bool, context: &mut Context) {
        if is_shown {
            context.wake_by(Millis(context.now.clock.0 + REFRESH));
        }
    }

    fn draw(&self, screen: &mut Screen, context: &Context) {
        let game = learn::game(context);
        let turn =
            |label, page: Option<u32>| Some(Choice::new(label, CalendarCommand::Page(page?)));
        let turns = [
            turn(message!("earlier"), self.page.checked_add(1)),
            turn(message!("later"), self.page.checked_sub(1)),
        ];
        let streak = streak(game, context).unwrap_or(message!("no-streak-yet"));
        let todays = Choice::new(message!("todays-board", streak), PlayCommand::Daily(game))
            .detailed(message!("board-cleared-day-adds"));
        screen.place = Route::Learn;
        screen.menus = vec![learn::picker(context), Menu::new(MenuKind::Links, "", [todays])];
        screen.menus.extend(self.weeks(game, context));
        screen.help = message!("calendar-marks");
        screen.menus.push(Menu::new(MenuKind::Links, "", turns.into_iter().flatten()));
    }
}

fn weekday(day: u32) -> u32 {
    (day + FIRST_WEEKDAY) % 7
}

fn choice_of(day: Day, game: GameName, context: &Context) -> Choice {
    let names = [
        message!("mo"),
        message!("tu"),
        message!("we"),
        message!("th"),
        message!("fr"),
        message!("sa"),
        message!("su"),
    ];
    let (mark, state) = match context.history.standing.dailies(game).get(&day) {
        Some(true) => ('✓', message!("cleared-day")),
        Some(false) => ('○', message!("cleared-later")),
        None => ('·', message!("not-cleared-yet")),
    };
    let label = Message::spaced([
        names[weekday(day.0) as usize].clone(),
        format!("{:2} {mark}", day.date().day()).into(),
    ]);
    let choice = Choice {
        date: Some(day.start() as f64),
        ..Choice::new(label, PlayCommand::DailyOf(game, day))
    };
    choice.detailed(labelled(Message::text(day), state)).chosen(day == context.today())
}
