//! The calendar of daily boards.

use binkan_play::{Day, Millis, words::labelled};

use super::{Place, learn, play::daily::streak};
use crate::{Choice, Menu, MenuKind, PlayCommand, Route, Screen, prelude::*};

const WEEKS_A_PAGE: u32 = 5;
/// 1970 began on a Thursday, three days after a Monday.
const FIRST_WEEKDAY: u32 = 3;
/// So many milliseconds after midnight is soon enough for the new day's board to appear.
const REFRESH: u64 = 60_000;

json_types! {
    pub enum CalendarCommand {
        /// Counted back from today's.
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

    /// The latest is first, so today is near the top.
    fn weeks(&self, game: GameName, context: &Context) -> Vec<Menu> {
        let today = context.today().0;
        let monday =
            |weeks: u32| today.checked_sub(weekday(today).checked_add(weeks.checked_mul(7)?)?);
        let week = |monday: u32| {
            let days = (monday..=today).take(7).map(|day| choice_of(Day(day), game, context));
            let date = Day(today.min(monday + 6)).date();
            Menu::new(MenuKind::Week, format!("{}-{:02}", date.year(), date.month()), days)
        };
        let first = self.page.saturating_mul(WEEKS_A_PAGE);
        let mondays = (first..).take(WEEKS_A_PAGE as usize).map_while(monday);
        let mut weeks: Vec<Menu> = mondays.map(week).collect();
        // A month is named once.
        for later in (1..weeks.len()).rev() {
            if weeks[later].heading == weeks[later - 1].heading {
                weeks[later].heading = Message::default();
            }
        }
        weeks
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
        Some(false) => ('✓', message!("cleared-later")),
        None => ('·', message!("not-cleared-yet")),
    };
    let label = Message::spaced([
        names[weekday(day.0) as usize].clone(),
        format!("{:2} {mark}", day.date().day()).into(),
    ]);
    let choice = Choice::new(label, PlayCommand::DailyOf(game, day));
    choice.detailed(labelled(Message::text(day), state)).chosen(day == context.today())
}
