//! The daily boards, their calendar and the streak.

use binkan_controller::{Action, Command, GameName::Slide, Route};

use crate::face::{DAY, Face};

const TODAY: u32 = 20_813;

#[test]
fn a_past_day_has_the_board_that_it_had_and_keeps_it_through_a_restart() {
    let mut face = Face::new();
    let board = face.send(Command::Daily(Slide)).says("2026-12-26", "2026-12-26").cells();
    face.wait(3 * DAY).send(Command::Tick);
    assert_ne!(face.cells(), board);
    face.send(Command::DailyOf(Slide, TODAY));
    assert_eq!(face.restart().visit("slide").says("2026-12-26", "2026-12-26").cells(), board);
}

#[test]
fn a_streak_grows_by_the_day_and_a_late_board_is_only_ticked() {
    let mut face = Face::new();
    face.send(Command::Daily(Slide)).win().says("Streak: 1 day", "1일 연속");
    face.wait(DAY).send(Command::Daily(Slide)).win().says("Streak: 2 days", "2일 연속");
    face.send(Command::DailyOf(Slide, TODAY - 1)).win().says("Streak: 2 days", "2일 연속");
    assert_eq!(face.act(Action::Calendar).screen().route, Route::Daily);
    face.restart().visit("daily").says("2026-12-25: cleared later", "2026-12-26: 그날 완성");
    face.wait(2 * DAY).send(Command::Tick).says("No streak yet", "연속 기록 없음");
}

#[test]
fn a_shared_result_has_the_date_and_not_the_board() {
    let mut face = Face::new();
    let code = face.send(Command::Daily(Slide)).replay().game.code().unwrap();
    let result = face.win().act(Action::Share).shared.clone().unwrap();
    assert!(result.contains("2026-12-26") && result.contains("Solved"), "{result}");
    assert!(!result.contains(&code[4..]), "{result}");
}
