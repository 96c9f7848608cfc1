//! Learn: what to do next, a game's course, and mastery of each technique.

pub(crate) mod path;
pub(crate) mod welcome;

use super::{Place, play::daily};
use crate::{Choice, Course, Menu, MenuKind, PracticeCommand, Route, Screen, prelude::*};

json_types! {
    pub enum LearnCommand {
        /// The game that Learn and the calendar are of.
        Choose(GameName), DeclineWelcome,
    }
}

#[derive(Default)]
pub(crate) struct Learn;

impl Learn {
    pub(super) fn handle(&mut self, command: LearnCommand, context: &mut Context) {
        match command {
            LearnCommand::DeclineWelcome => welcome::end(context),
            LearnCommand::Choose(game) => {
                context.preferences.learning.set(game);
                if !matches!(context.route, Route::Learn | Route::Daily) {
                    context.send(Route::Learn);
                }
            }
        }
    }
}

impl Place for Learn {
    fn settle(&mut self, _: bool, context: &mut Context) {
        welcome::settle(context);
    }

    fn enter(&mut self, _: Route, context: &mut Context) {
        context.read_storage();
    }

    fn draw(&self, screen: &mut Screen, context: &Context) {
        let game = game(context);
        let mut to_do = things_to_do(game, context);
        let next = Menu::new(MenuKind::Next, "", [to_do.remove(0)]);
        let others = Menu::new(MenuKind::Links, message!("today"), to_do);
        screen.menus = vec![picker(context), next, others, path::menu(game, context)];
        let reading = &context.history.reading_practice;
        screen.words = reading.status().filter(|_| reading.has_failed()).unwrap_or_default();
    }

    fn add_to(&self, screen: &mut Screen, context: &Context) {
        welcome::add_to(screen, context);
        if context.route == Route::Home {
            let course = |game: GameName| {
                Choice::new(game.wording(), LearnCommand::Choose(game))
                    .detailed(message!("course-nothing-puzzles-level"))
            };
            let calendar = Choice::new(message!("calendar"), Route::Daily)
                .detailed(message!("past-days-boards-streak"));
            let links = GameName::ALL.map(course).into_iter().chain([calendar]);
            screen.menus.push(Menu::new(MenuKind::Links, Route::Learn.label(), links));
        }
    }
}

pub(crate) fn game(context: &Context) -> GameName {
    context.preferences.learning.or(GameName::Mines)
}

pub(crate) fn picker(context: &Context) -> Menu {
    let choice = |own: GameName| {
        Choice::new(own.wording(), LearnCommand::Choose(own)).chosen(own == game(context))
    };
    Menu::new(MenuKind::Picker, "", GameName::ALL.map(choice))
}

fn practise(course: Course, label: Message, detail: Message) -> Choice {
    Choice::new(label, PracticeCommand::Begin(course)).detailed(detail)
}

/// The most useful first. There are always some.
fn things_to_do(game: GameName, context: &Context) -> Vec<Choice> {
    let standing = &context.history.standing;
    let (rating, best) = (standing.rating(game), standing.best_run(game, None));
    let due = standing.due(&context.history.practice, context.today()).len();
    let mistakes = (due > 0).then(|| {
        practise(
            Course::Mistakes,
            message!("due-try-again", due),
            message!("mistakes-both-games-come"),
        )
    });
    let daily =
        Message::parts([Route::Daily.label()].into_iter().chain(daily::streak(game, context)));
    let timed = Choice::new(message!("against-the-clock"), PracticeCommand::ChooseTimed)
        .detailed(message!("against-the-clock-detail"));
    let timed = (game == GameName::Mines).then_some(timed);
    let always = [
        practise(
            Course::Rated(game),
            message!("puzzles-rating", rating),
            message!("they-get-harder-rating"),
        ),
        practise(
            Course::Run(game, None),
            message!("three-minute-run-best", best),
            message!("how-many-can-solve"),
        ),
        Choice::new(daily, Route::Daily).detailed(message!("new-board-each-day")),
    ];
    path::onward(game, context).into_iter().chain(mistakes).chain(always).chain(timed).collect()
}
