//! A course as a path of cards: each lesson with its picture, and how well its puzzles have gone.

use binkan_learn::{Lesson, Mastery};
use binkan_play::technique_of_key;

use crate::{
    Bar, Card, Choice, Course, LessonCommand, Menu, MenuKind, Picture, PracticeCommand,
    places::lesson::page_left, prelude::*,
};

/// The one that was left half done most lately, or else the first that is not finished.
pub(super) fn next_lesson(game: GameName, context: &Context) -> Option<&'static Lesson> {
    let mut open =
        Lesson::course(game).iter().filter(|it| !context.history.standing.has_finished(it.key));
    let mut left = context.preferences.bookmarks.get().into_iter().flatten().rev();
    left.find_map(|left| open.clone().find(|it| it.key == left.key)).or_else(|| open.next())
}

pub(crate) fn standing(own: Mastery) -> Message {
    let (right, all) = (own.right(), own.answers);
    match all {
        0 => message!("no-puzzles-tried-yet"),
        _ if own.is_mastered() => message!("mastered-right-last", all, right),
        _ => message!("right-last", all, right),
    }
}

pub(super) fn card(lesson: &Lesson, game: GameName, context: &Context) -> Option<Box<Card>> {
    let (page, technique) = (lesson.pages.first()?, technique_of_key(lesson.key));
    let picture = match game {
        GameName::Mines => Picture::of_view(page.mines()?.view()),
        GameName::Slide => Picture::of_board(&page.board.parse().ok()?),
    };
    let mastery =
        technique.map(|it| context.history.standing.mastery(it)).filter(|it| it.answers > 0);
    let bar = |own: Mastery| Bar {
        label: format!("{}/{}", own.right(), own.answers).into(),
        length: own.share(),
        figures: standing(own),
    };
    let puzzles =
        |it| Choice::new(message!("puzzles"), PracticeCommand::Begin(Course::Technique(it)));
    Some(Box::new(Card {
        picture,
        marked: page.marked.into(),
        is_done: context.history.standing.has_finished(lesson.key),
        mastery: mastery.map(bar),
        puzzles: technique.map(puzzles),
    }))
}

pub(super) fn menu(game: GameName, context: &Context) -> Menu {
    let next = next_lesson(game, context).map(|lesson| lesson.key);
    let choice = |(number, lesson): (usize, &Lesson)| {
        let label = Message::spaced([format!("{number}.").into(), lesson.title.clone()]);
        let choice = Choice::new(label, LessonCommand::Open(lesson.key.into()));
        let choice = choice.detailed(lesson.rule.clone()).chosen(next == Some(lesson.key));
        Choice { card: card(lesson, game, context), ..choice }
    };
    let course = Lesson::course(game);
    let done = course.iter().filter(|it| context.history.standing.has_finished(it.key)).count();
    let heading = Message::spaced([message!("lessons"), format!("{done}/{}", course.len()).into()]);
    Menu::new(MenuKind::Path, heading, (1..).zip(course).map(choice))
}

/// The way to the next lesson, which says where it will begin.
pub(super) fn onward(game: GameName, context: &Context) -> Option<Choice> {
    let lesson = next_lesson(game, context)?;
    let (title, page) = (lesson.title.clone(), page_left(lesson.key, context));
    let label = match page {
        0 => message!("next-lesson-title", title),
        _ => {
            message!("continue-lesson", title = title, page = page + 1, pages = lesson.pages.len())
        }
    };
    let choice =
        Choice::new(label, LessonCommand::Open(lesson.key.into())).detailed(lesson.rule.clone());
    Some(Choice { card: card(lesson, game, context), ..choice })
}
