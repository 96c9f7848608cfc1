//! Learn: what to do next, a game's course, and mastery of each technique.

mod drill;
mod lesson;
mod practice;
mod question;
mod run;

use binkan_learn::{Lesson, Mastery};
use binkan_mines::Technique;
use binkan_play::{technique_key, words::capitalised};

pub(crate) use self::{
    lesson::Class,
    practice::{Course, Practice},
};
use super::daily;
use crate::{Choice, Command, GameName, Menu, MenuKind, Route, Screen, desk::Desk, prelude::*};

const GAME: &str = "learning";

pub(crate) fn game(desk: &Desk) -> GameName {
    desk.recall(GAME).and_then(|name| name.parse().ok()).unwrap_or(GameName::Mines)
}

pub(crate) fn choose(game: GameName, desk: &mut Desk) {
    desk.remember(GAME, game.name());
}

pub(crate) fn picker(desk: &Desk, lang: Lang) -> Menu {
    let choice = |own: GameName| {
        Choice::new(own.wording(lang), Command::Learn(own)).chosen(own == game(desk))
    };
    Menu::new(MenuKind::Picker, "", GameName::ALL.map(choice))
}

fn practise(course: Course, label: String, detail: &str) -> Choice {
    Choice::new(label, Command::Practise(course.key())).detailed(detail)
}

fn ticked(label: String, is_done: bool) -> String {
    if is_done { label + " ✓" } else { label }
}

fn next_lesson(game: GameName, desk: &Desk) -> Option<&'static Lesson> {
    Lesson::course(game).iter().find(|it| !desk.ledger.record.has_finished(it.key))
}

fn for_today(game: GameName, desk: &Desk, lang: Lang) -> Menu {
    let record = &desk.ledger.record;
    let (rating, best) = (record.rating(game), record.best_run(game));
    let due = record.due(&desk.ledger.practice, desk.today()).len();
    let lesson = next_lesson(game, desk).map(|lesson| {
        let title = lesson.title.of(lang);
        Choice::new(
            say!(lang, "다음 수업: {title}", "Next lesson: {title}"),
            Command::Lesson(lesson.key.into()),
        )
        .detailed(lang.pick("직접 두면서 배웁니다", "Learn by making the moves"))
    });
    let daily = [Some(Route::Daily.label(lang).into()), daily::streak(game, desk, lang)];
    let daily = daily.into_iter().flatten().collect::<Vec<String>>().join(" · ");
    let others = [
        practise(
            Course::Rated(game),
            say!(lang, "실력 문제 · 레이팅 {rating}", "Puzzles · rating {rating}"),
            lang.pick(
                "맞히면 레이팅이 오르고 문제도 어려워집니다",
                "They get harder as your rating rises",
            ),
        ),
        practise(
            Course::Mistakes,
            say!(lang, "다시 풀 문제 {due}개", "{due} to try again"),
            lang.pick(
                "내가 했던 실수를 간격을 늘려 가며 다시 풉니다",
                "Your mistakes in both games come back, at growing gaps",
            ),
        ),
        practise(
            Course::Run(game),
            say!(lang, "3분 도전 · 최고 {best}", "Three-minute run · best {best}"),
            lang.pick("3분 동안 몇 문제나 풀 수 있을까요?", "How many can you solve?"),
        ),
        Choice::new(daily, Command::Go(Route::Daily)).detailed(lang.pick(
            "매일 새 판이 나옵니다. 지난 날의 판도 풀 수 있습니다",
            "A new board each day, and a calendar of past ones",
        )),
    ];
    Menu::new(MenuKind::Links, lang.pick("오늘", "Today"), lesson.into_iter().chain(others))
}

fn standing(own: Mastery, lang: Lang) -> String {
    let (right, all) = (own.right(), own.answers);
    match all {
        0 => say!(lang, "아직 푼 문제가 없습니다", "No puzzles tried yet"),
        _ if own.is_mastered() => say!(
            lang,
            "익혔습니다. 최근 {all}문제 중 {right}개 정답",
            "Mastered: {right} right of the last {all}"
        ),
        _ => say!(lang, "최근 {all}문제 중 {right}개 정답", "{right} right of the last {all}"),
    }
}

fn mastery(technique: Technique, desk: &Desk, lang: Lang) -> Choice {
    let (own, name) = (desk.ledger.record.mastery(technique), capitalised(technique.wording(lang)));
    let (right, all) = (own.right(), own.answers);
    let label = if all == 0 { name } else { format!("{name} {right}/{all}") };
    let detail = standing(own, lang);
    Choice::new(
        ticked(label, own.is_mastered()),
        Command::Practise(technique_key(technique).into()),
    )
    .detailed(detail)
}

pub(crate) fn draw(screen: &mut Screen, desk: &Desk, lang: Lang) {
    let game = game(desk);
    let lesson = |(number, lesson): (usize, &Lesson)| {
        let label = format!("{number}. {}", lesson.title.of(lang));
        let label = ticked(label, desk.ledger.record.has_finished(lesson.key));
        Choice::new(label, Command::Lesson(lesson.key.into())).detailed(lesson.rule.of(lang))
    };
    let lessons = (1..).zip(Lesson::course(game)).map(lesson);
    let techniques = Technique::ALL.iter().filter(|_| game == GameName::Mines);
    screen.menus = vec![
        picker(desk, lang),
        for_today(game, desk, lang),
        Menu::new(MenuKind::Links, lang.pick("수업", "Lessons"), lessons),
        Menu::new(
            MenuKind::Links,
            lang.pick("유형", "Mastery"),
            techniques.map(|&it| mastery(it, desk, lang)),
        ),
    ];
    let reading = &desk.ledger.reading_practice;
    screen.words = reading.status(lang).filter(|_| reading.has_failed()).unwrap_or_default();
}
