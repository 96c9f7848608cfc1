//! The offer that a newcomer gets, until they make a move or begin a lesson.

use binkan_learn::Lesson;

use crate::{Choice, Command, GameName, Kind, Menu, MenuKind, desk::Desk, prelude::*};

const WELCOMED: &str = "welcomed";
const NOT_YET: &str = "not yet";

pub(crate) fn is_newcomer(has_played: bool, desk: &mut Desk) -> bool {
    if !has_played && desk.recall(WELCOMED).is_none() {
        desk.remember(WELCOMED, NOT_YET);
    }
    desk.recall(WELCOMED) == Some(NOT_YET)
}

pub(crate) fn end(desk: &mut Desk) {
    if desk.recall(WELCOMED) == Some(NOT_YET) {
        desk.remember(WELCOMED, "yes");
    }
}

pub(crate) fn menu(game: GameName, lang: Lang) -> Menu {
    let first = Lesson::course(game)[0].key;
    let lesson =
        Choice::new(lang.pick("첫 수업 듣기", "First lesson"), Command::Lesson(first.into()))
            .detailed(lang.pick("규칙부터 직접 해 보며 배웁니다", "Learn the rules by playing"));
    let beginner = Kind::presets(GameName::Mines, lang)[0].1;
    let board =
        Choice::new(lang.pick("추측 없는 판", "No-guess board"), Command::StartNoGuess(beginner))
            .detailed(
                lang.pick("운이 필요 없는 작은 판입니다", "A small board that takes no luck"),
            );
    let choices = [lesson].into_iter().chain((game == GameName::Mines).then_some(board));
    Menu::new(MenuKind::Welcome, lang.pick("처음인가요?", "New here?"), choices)
}
