//! Choosing the next board.

use binkan_controller::{Action::*, PlayCommand, System};
use binkan_play::GameName;

use crate::face::{BEGINNER, EXPERT, Face};

#[test]
fn no_guessing_says_when_it_will_apply() {
    let mut face = Face::new();
    let cells = face.start(BEGINNER).play_one().cells();
    let note = face.act(Mode).send(PlayCommand::NoGuess(true)).screen().panel.unwrap().note;
    assert_eq!(note, binkan_locales::message!("applies-next-game"));
    face.act(Back);
    assert_eq!(
        (face.cells(), crate::face::english(&face.screen().title)),
        (cells, "Mines Beginner".into())
    );
    face.act(New).says("Beginner, no guess", "초급 (추측 없음)");
}

#[test]
fn a_board_not_yet_dealt_follows_no_guessing_at_once() {
    let mut face = Face::new();
    face.start(BEGINNER).send(PlayCommand::NoGuess(true)).says("no guess", "추측 없음");
    assert!(face.slow().choose(40).is_thinking());
    assert_eq!(face.choose(0).catch_up().replay().game.plies(), 1);
}

#[test]
fn no_guessing_leaves_the_daily_alone() {
    let mut face = Face::new();
    let daily = face.send(PlayCommand::Daily(GameName::Mines)).stage();
    assert_eq!(
        face.send(PlayCommand::NoGuess(true)).send(PlayCommand::NoGuess(false)).stage(),
        daily
    );
    let menus = face.act(Mode).screen().panel.unwrap().menus;
    assert_eq!(menus.len(), 1, "a daily offers other boards, and no mode");
}

#[test]
fn the_retry_of_a_no_guess_board_is_filed_as_one() {
    let mut face = Face::new();
    face.send(PlayCommand::NoGuess(true))
        .start(BEGINNER)
        .lose()
        .act(Retry)
        .reload()
        .visit("")
        .win();
    let filed: Vec<_> = face.storage.games().iter().map(|game| game.no_guess).collect();
    assert_eq!(filed, [true, true]);
}

#[test]
fn each_tab_keeps_its_own_level_and_a_new_one_starts_from_the_last_choice() {
    let mut face = Face::new();
    face.start(BEGINNER).switch_tab().visit("mines");
    assert_eq!(face.chosen(), ["Beginner"]);
    face.send(PlayCommand::NoGuess(true)).start(EXPERT).switch_tab();
    for (key, value) in face.storage.memory.clone() {
        face.send(System::Remembered { key, value });
    }
    assert_eq!(face.act(New).chosen()[0], "Beginner");
    assert!(face.replay().kind().is_no_guess(), "the switch is a setting, which all tabs share");
}

#[test]
fn the_game_after_a_daily_is_the_level_before_it() {
    let mut face = Face::new();
    face.start(EXPERT)
        .send(PlayCommand::Daily(GameName::Mines))
        .lose()
        .act(Retry)
        .reload()
        .visit("");
    assert_eq!(face.act(New).chosen(), ["Expert"]);
}

#[test]
fn a_wrong_field_is_marked_with_its_cause_and_range() {
    for (values, field, english, korean) in [
        (
            ["", "9", "10"],
            0,
            "This field is empty. Enter a number from 1 to 1000.",
            "비어 있습니다.",
        ),
        (["-3", "9", "10"], 0, "That is too small.", "너무 작습니다."),
        (["9.5", "9", "10"], 0, "That is not a whole number.", "정수가 아닙니다."),
        (["9", "1,0", "10"], 1, "That is not a whole number.", "정수가 아닙니다."),
        (["9", "9", "1,000"], 2, "That is too large.", "너무 큽니다."),
        (["9", "9", "81"], 2, "Enter a number from 1 to 80.", "1부터 80까지"),
    ] {
        let mut face = Face::new();
        face.send(PlayCommand::Custom(GameName::Mines)).submit(&values).says(english, korean);
        let fields = face.controller.screen().form.unwrap().fields;
        let marked: Vec<_> = (0..4).filter(|&index| fields[index].problem.is_some()).collect();
        assert_eq!((marked, &*fields[field].value), (vec![field], values[field]));
    }
}

#[test]
fn thousands_may_have_commas() {
    let mut face = Face::new();
    face.send(PlayCommand::Custom(GameName::Mines)).submit(&["100", "100", "1,000"]);
    assert_eq!(face.says("100x100/1000", "100x100/1000").screen().form, None);
}
