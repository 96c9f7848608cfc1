//! The daily boards, their calendar and the streak.

use binkan_controller::{Action, LearnCommand, PlayCommand, Route, System};
use binkan_play::{
    Day,
    GameName::{Mines, Slide},
    Origin,
};

use crate::face::{DAY, EIGHT, Face};

const TODAY: u32 = 20_813;

#[test]
fn a_past_day_has_the_board_that_it_had_and_keeps_it_through_a_restart() {
    let mut face = Face::new();
    let board = face.send(PlayCommand::Daily(Slide)).says("2026-12-26", "2026-12-26").cells();
    face.wait(3 * DAY).send(System::Tick);
    assert_ne!(face.cells(), board);
    face.send(PlayCommand::DailyOf(Slide, Day(TODAY)));
    assert_eq!(face.restart().visit("slide").says("2026-12-26", "2026-12-26").cells(), board);
}

#[test]
fn a_streak_grows_by_the_day_and_a_late_board_is_only_ticked() {
    let mut face = Face::new();
    face.send(PlayCommand::Daily(Slide)).win().says("Streak: 1 day", "1일 연속");
    face.wait(DAY).send(PlayCommand::Daily(Slide)).win().says("Streak: 2 days", "2일 연속");
    face.send(PlayCommand::DailyOf(Slide, Day(TODAY - 1))).win().says("Streak: 2 days", "2일 연속");
    assert_eq!(face.act(Action::Calendar).screen().route, Route::Daily);
    face.restart().visit("daily").says("2026-12-25: cleared later", "2026-12-26: 그날 완성");
    face.wait(2 * DAY).send(System::Tick).says("No streak yet", "연속 기록 없음");
}

#[test]
fn a_shared_result_has_the_date_and_not_the_board() {
    let mut face = Face::new();
    let code = face.send(PlayCommand::Daily(Slide)).replay().game.code().unwrap();
    let result = face.win().challenge("Mina");
    assert!(result.contains("2026-12-26") && result.contains("Solved"), "{result}");
    assert!(!result.contains(&code[4..]), "{result}");
}

const HOUR: u64 = DAY / 24;

fn in_zone(hours: i32) -> Face {
    let mut face = Face::new();
    (face.now.utc_offset, face.skips_reviews) = (hours * 60, true);
    face
}

#[test]
fn the_day_is_the_players_own() {
    // Noon in UTC is 04:00 in California, and 18:00 of the next day is 02:00 of the one after in UTC.
    let mut face = in_zone(-8);
    face.send(PlayCommand::Daily(Slide)).win().wait(38 * HOUR).send(PlayCommand::Daily(Slide));
    face.says("2026-12-27", "2026-12-27").win().says("Streak: 2 days", "2일 연속");

    let mut face = in_zone(9);
    face.wait(11 * HOUR).send(PlayCommand::Daily(Slide)).says("2026-12-27", "2026-12-27");
    assert_eq!(face.cells(), Face::new().wait(DAY).send(PlayCommand::Daily(Slide)).cells());
    face.win().now.utc_offset = -8 * 60;
    face.wait(DAY)
        .restart()
        .send(LearnCommand::Choose(Slide))
        .visit("daily")
        .says("2026-12-27: cleared on the day", "2026-12-27: 그날 완성");
}

#[test]
fn a_daily_that_was_lost_or_helped_is_no_clean_first_try() {
    let daily = || PlayCommand::Daily(Mines);
    let mut face = in_zone(0);
    face.send(daily()).lose().start(EIGHT).restart().send(daily()).win();
    let shared = face.challenge("Mina");
    assert_eq!((face.replay().origin, face.counts()), (Origin::Retried, (1, 0, 0)));
    assert!(shared.contains("retried"), "{shared}");

    let mut face = in_zone(0);
    face.send(daily()).play_one().act(Action::Odds).act(Action::New).play_one().restart();
    let summary = face.send(daily()).win().replay().summary();
    assert!(summary.assisted || summary.origin == Origin::Retried);
    assert_eq!(face.counts().2, 0);
}

#[test]
fn a_cleared_daily_opens_again_with_its_result_and_its_link_names_the_game_and_the_date() {
    let mut face = in_zone(0);
    let board = face.send(PlayCommand::Daily(Slide)).cells();
    face.win().start(EIGHT).restart().send(PlayCommand::Daily(Slide)).says("Solved", "완성");
    let shared = face.challenge("Mina");
    assert_eq!(face.counts(), (1, 1, 0));

    let mut friend = in_zone(0);
    friend.wait(2 * DAY).open(&shared);
    assert_eq!(friend.says("2026-12-26", "2026-12-26").cells(), board);
}

#[test]
fn a_daily_that_is_left_for_another_board_goes_on() {
    let mut face = in_zone(0);
    let cells = face.send(PlayCommand::Daily(Slide)).play_one().cells();
    assert_eq!(face.start(EIGHT).play_one().send(PlayCommand::Daily(Slide)).cells(), cells);
    assert_eq!(face.win().replay().origin, Origin::Daily);
}

#[test]
fn the_first_result_counts_though_another_tab_laid_the_daily_out_sooner() {
    let mut face = in_zone(0);
    face.send(PlayCommand::Daily(Mines))
        .wait(5000)
        .switch_tab()
        .send(PlayCommand::Daily(Mines))
        .lose();
    assert_eq!(face.switch_tab().win().counts(), (1, 0, 0));
}
