//! Learn: what to do next, a game's course, and mastery of each technique.

pub(crate) mod welcome;

use binkan_learn::{Lesson, Mastery};
use binkan_mines::Technique;

use super::{Place, play::daily};
use crate::{
    Choice, Course, LessonCommand, Menu, MenuKind, PracticeCommand, Route, Screen, prelude::*,
};

json_types! {
    pub enum LearnCommand {
        /// The game that Learn and the calendar are of.
        Choose(GameName),
    }
}

#[derive(Default)]
pub(crate) struct Learn;

impl Learn {
    pub(super) fn handle(
        &mut self,
        LearnCommand::Choose(game): LearnCommand,
        context: &mut Context,
    ) {
        context.preferences.learning.set(game);
        if !matches!(context.route, Route::Learn | Route::Daily) {
            context.send(Route::Learn);
        }
    }
}

impl Place for Learn {
    fn enter(&mut self, _: Route, context: &mut Context) {
        context.read_storage();
    }

    fn draw(&self, screen: &mut Screen, context: &Context) {
        let game = game(context);
        let techniques = Technique::ALL.iter().filter(|_| game == GameName::Mines);
        screen.menus = vec![
            picker(context),
            for_today(game, context),
            lessons(game, context),
            Menu::new(
                MenuKind::Links,
                message!("mastery"),
                techniques.map(|&it| mastery(it, context)),
            ),
        ];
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

fn ticked(label: Message, is_done: bool) -> Message {
    if is_done { Message::spaced([label, "✓".into()]) } else { label }
}

fn next_lesson(game: GameName, context: &Context) -> Option<&'static Lesson> {
    Lesson::course(game).iter().find(|it| !context.history.standing.has_finished(it.key))
}

fn for_today(game: GameName, context: &Context) -> Menu {
    let record = &context.history.standing;
    let (rating, best) = (record.rating(game), record.best_run(game));
    let due = record.due(&context.history.practice, context.today()).len();
    let lesson = next_lesson(game, context).map(|lesson| {
        let title = lesson.title.clone();
        Choice::new(message!("next-lesson-title", title), LessonCommand::Open(lesson.key.into()))
            .detailed(message!("learn-making-moves"))
    });
    let daily = [Some(Route::Daily.label()), daily::streak(game, context)];
    let daily = Message::parts(daily.into_iter().flatten());
    let others = [
        practise(
            Course::Rated(game),
            message!("puzzles-rating", rating),
            message!("they-get-harder-rating"),
        ),
        practise(
            Course::Mistakes,
            message!("due-try-again", due),
            message!("mistakes-both-games-come"),
        ),
        practise(
            Course::Run(game),
            message!("three-minute-run-best", best),
            message!("how-many-can-solve"),
        ),
        Choice::new(daily, Route::Daily).detailed(message!("new-board-each-day")),
    ];
    Menu::new(MenuKind::Links, message!("today"), lesson.into_iter().chain(others))
}

pub(crate) fn standing(own: Mastery) -> Message {
    let (right, all) = (own.right(), own.answers);
    match all {
        0 => message!("no-puzzles-tried-yet"),
        _ if own.is_mastered() => message!("mastered-right-last", all, right),
        _ => message!("right-last", all, right),
    }
}

fn mastery(technique: Technique, context: &Context) -> Choice {
    let (own, name) =
        (context.history.standing.mastery(technique), technique.wording().capitalised());
    let (right, all) = (own.right(), own.answers);
    let label =
        if all == 0 { name } else { Message::spaced([name, format!("{right}/{all}").into()]) };
    practise(Course::Technique(technique), ticked(label, own.is_mastered()), standing(own))
}

fn lessons(game: GameName, context: &Context) -> Menu {
    let lesson = |(number, lesson): (usize, &Lesson)| {
        let label = Message::spaced([format!("{number}.").into(), lesson.title.clone()]);
        let label = ticked(label, context.history.standing.has_finished(lesson.key));
        Choice::new(label, LessonCommand::Open(lesson.key.into())).detailed(lesson.rule.clone())
    };
    Menu::new(MenuKind::Links, message!("lessons"), (1..).zip(Lesson::course(game)).map(lesson))
}
