//! Leaving a game, and coming back to it.

use binkan_controller::{Action::*, Command, GaugeKind, PlayCommand, ReviewCommand, Route};
use binkan_play::{GameName, Replay};

use crate::face::{BEGINNER, DAY, EIGHT, EXPERT, Face, english};

const HOME: Command = Command::Go(Route::Home);
const OFFER: (&str, &str) = ("Back to your last game", "하던 게임으로 돌아가기");

#[test]
fn the_level_already_chosen_does_nothing() {
    let mut face = Face::new();
    let before = face.start(BEGINNER).play_one().screen();
    assert_eq!(face.start(BEGINNER).screen(), before);
}

#[test]
fn a_game_that_is_left_is_offered_back_even_after_a_double_press() {
    let daily = PlayCommand::Daily(GameName::Mines);
    for leaving in
        [Command::from(New), Retry.into(), daily.into(), PlayCommand::Start(EXPERT).into()]
    {
        let mut face = Face::new();
        let before = face.start(BEGINNER).play_one().wait(3000).stage();
        face.send(leaving.clone()).send(leaving).says(OFFER.0, OFFER.1).wait(5000);
        assert_eq!(face.act(Undo).stage(), before);
        assert_eq!(face.chosen(), ["Beginner"]);
        face.win().says("a new record", "새 최고 기록");
        assert_eq!((face.counts(), face.storage.games().len()), ((1, 1, 1), 1));
    }
}

#[test]
fn the_offer_ends_with_the_first_move() {
    let mut face = Face::new();
    face.start(EIGHT).play_one().act(New).play_one().does_not_say(OFFER.0);
    face.act(Undo).does_not_say(OFFER.0);
}

#[test]
fn a_game_had_back_stays_saved_when_the_history_answers_late() {
    let mut face = Face::new();
    face.start(EIGHT).play_one().slow().act(New).act(Undo).send(HOME).start(EIGHT).catch_up();
    face.restart().send(HOME).catch_up().says("· 1 move", "· 1수");
}

#[test]
fn the_begun_game_played_last_opens() {
    let mut face = Face::new();
    face.start(EXPERT).play_one().send(HOME).start(BEGINNER).play_one().send(HOME);
    let older = face.to_continue().remove(1).command;
    let cells = face.send(older).wait(2000).play_one().cells();
    face.send(HOME).wait(1000).start(BEGINNER).restart().send(HOME);

    let offered = face.says("% cleared", "% 진행").to_continue();
    assert!(offered.len() == 2 && offered.iter().all(|game| game.date.is_some()));
    assert!(
        english(&offered[0].label) == "Mines Expert"
            && english(&offered[0].detail).starts_with("2.10 s")
    );
    assert_eq!(face.restart().visit("mines").cells(), cells);
}

#[test]
fn a_slow_device_shows_no_other_board_before_its_own() {
    let mut face = Face::new();
    let cells = face.start(BEGINNER).play_one().cells();
    assert_eq!(face.reload().slow().visit("").wait(5000).choose(0).screen().stage, None);
    assert_eq!(face.catch_up().cells(), cells);
}

#[test]
fn a_double_press_on_continue_opens_the_game() {
    let mut face = Face::new();
    let cells = face.start(EXPERT).play_one().cells();
    face.send(HOME).start(BEGINNER).play_one().restart().send(HOME);
    let older = face.to_continue().remove(1).command;
    assert_eq!(face.slow().send(older.clone()).send(older).catch_up().cells(), cells);
}

#[test]
fn new_follows_the_game_that_was_continued() {
    let mut face = Face::new();
    face.start(EXPERT).play_one().send(HOME).start(BEGINNER).send(HOME);
    let waiting = face.to_continue().remove(0).command;
    assert_eq!(face.send(waiting).act(New).chosen(), ["Expert"]);
}

#[test]
fn a_game_that_another_window_has_taken_is_said_to_be_gone() {
    let mut face = Face::new();
    let waiting = face.start(EIGHT).play_one().restart().send(HOME).to_continue().remove(0);
    face.storage.held_elsewhere = face.storage.journals.keys().cloned().collect();
    face.send(waiting.command).says("another window", "다른 창");
    assert_eq!(face.replay().game.plies(), 0);
}

#[test]
fn a_pause_outlasts_a_restart() {
    let mut face = Face::new();
    face.start(EIGHT).play_one().wait(8000).act(Pause).crash().visit("slide").wait(60_000);
    assert!(face.stage().is_paused);
    assert_eq!(face.gauge(GaugeKind::Clock).unwrap(), "0:08");
    face.act(Pause).win().says("a new record", "새 최고 기록");
}

#[test]
fn quitting_keeps_the_time_spent_thinking() {
    let mut face = Face::new();
    face.start(EIGHT).play_one().wait(8000).restart().visit("slide");
    assert_eq!(face.gauge(GaugeKind::Clock).unwrap(), "0:08");
    assert_eq!(face.win().counts(), (1, 1, 1));
}

#[test]
fn lost_time_sets_no_record() {
    let mut face = Face::new();
    face.start(EIGHT).play_one().wait(8000).crash().visit("slide");
    assert_eq!(face.gauge(GaugeKind::Clock).unwrap(), "0:08");
    face.says("interrupted", "최고 기록에 들지 않습니다").reload().visit("slide");
    assert!(!face.replay().to_text().contains("hint") && !face.replay().is_assisted());
    assert_eq!(face.win().counts(), (1, 1, 0));
}

#[test]
fn the_size_outlasts_a_finished_game_and_a_restart() {
    let mut face = Face::new();
    face.start(EXPERT).lose().start(EIGHT).win().restart();
    assert_eq!(face.visit("").chosen(), ["3x3"]);
    assert_eq!(face.visit("mines").chosen(), ["Expert"]);
}

#[test]
fn an_unstarted_daily_becomes_todays() {
    let mut face = Face::new();
    let old =
        face.send(PlayCommand::Daily(GameName::Slide)).says("2026-12-26", "2026-12-26").cells();
    face.restart().wait(2 * DAY).visit("slide");
    assert_ne!(
        face.says("Daily Slide · 2026-12-28", "오늘의 판(숫자퍼즐) · 2026-12-28").cells(),
        old
    );
}

#[test]
fn daily_goes_on_with_the_one_that_was_begun_today() {
    let mut face = Face::new();
    let daily = PlayCommand::Daily(GameName::Slide);
    let cells = face.send(daily.clone()).play_one().cells();
    assert_eq!(face.restart().send(HOME).send(daily).cells(), cells);
}

#[test]
fn a_game_waits_in_its_journal_until_the_history_has_it() {
    let mut face = Face::new();
    face.storage.is_full = true;
    face.start(EIGHT).win().act(New).wait(5000).crash().send(HOME);
    assert_eq!((face.counts().0, face.storage.journals.len()), (0, 2));
    face.storage.is_full = false;
    assert_eq!((face.wait(5000).counts().0, face.storage.journals.len()), (1, 1));
}

#[test]
fn a_game_that_is_kept_late_appears_in_the_history_that_is_in_view() {
    let mut face = Face::new();
    face.storage.is_full = true;
    face.start(EIGHT).win().visit("history").does_not_say("Solved");
    face.storage.is_full = false;
    face.wait(5000).says("Solved", "완성");
}

#[test]
fn a_result_that_was_undone_outlasts_a_crash() {
    let mut face = Face::new();
    face.start(BEGINNER).slow().lose().act(Undo).crash().send(HOME).catch_up();
    assert_eq!((face.counts(), face.to_continue().len()), ((1, 0, 0), 1));
}

#[test]
fn a_win_that_a_reload_kept_from_the_history_is_in_progress_at_once() {
    let mut face = Face::new();
    face.start(EIGHT).slow().win().reload().visit("history").catch_up();
    assert_eq!(face.screen().records.unwrap().games.len(), 1);
}

#[test]
fn a_game_that_was_left_by_mistake_is_offered_back_after_a_reload() {
    let mut face = Face::new();
    let cells = face.start(EXPERT).play_one().cells();
    face.act(New).reload().visit("mines").says(OFFER.0, OFFER.1);
    assert_eq!(face.act(Undo).cells(), cells);
    face.act(New).play_one().reload().visit("mines").does_not_say(OFFER.0);
}

#[test]
fn reviewing_a_game_that_is_still_waiting_is_help() {
    let mut face = Face::new();
    face.start(BEGINNER).play_one().act(New).act(Undo).send(HOME).start(EXPERT);
    let row = face.storage.games().remove(0).id;
    let waiting = face.send(ReviewCommand::Recall(row)).send(HOME).to_continue().remove(0).command;
    face.send(waiting).win().says("assisted", "도움");
    assert_eq!(face.counts(), (1, 1, 0));
}

#[test]
fn the_command_line_offers_back_the_game_that_the_last_run_left() {
    let mut face = Face::new();
    let cells = face.start(BEGINNER).play_one().cells();
    let next = PlayCommand::First(
        Replay::from_text("binkan-replay 1\nid 5\norigin random\nfield 9x9 10 safe 7\n")
            .unwrap()
            .into(),
    );
    assert_eq!(face.act(New).restart().send(next).says(OFFER.0, OFFER.1).act(Undo).cells(), cells);
}
