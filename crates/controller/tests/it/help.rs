//! Hints, the odds, being shown the way, and undo.

use binkan_controller::{Action, Action::*, GaugeKind, Input, Kind, Light, PlayCommand, System};
use binkan_saved::Keys;

use crate::face::{BEGINNER, EIGHT, Face, SMALL_FIELD};

/// The shortest way takes 31 moves.
const HARDEST: &str = "board=3x3:8,6,7,2,5,4,3,0,1";

#[test]
fn a_solution_that_comes_during_a_pause_waits() {
    let mut face = Face::new();
    face.visit(HARDEST).slow().act(Show);
    assert!(face.is_thinking());
    face.act(Pause).catch_up().wait(60_000).act(Pause).wait(60_000);
    face.says("The shortest way has 31 moves left.", "최단 풀이가 31수 남았습니다.");
    face.act(Show).wait(60_000).says("Solved!", "완성했습니다!");
}

#[test]
fn a_solution_does_not_play_unseen() {
    let mut face = Face::new();
    face.visit(HARDEST).act(Show).wait(1000).send(System::Seen(false));
    let moves = face.replay().game.plies();
    assert!(moves > 1);
    assert_eq!(face.wait(60_000).send(System::Seen(true)).replay().game.plies(), moves);
}

#[test]
fn step_before_show_finds_the_way_and_then_walks_it() {
    let mut face = Face::new();
    face.visit(HARDEST).act(Step).wait(5000).says("31 moves left", "31수 남았습니다");
    face.act(Step).wait(5000).says("30 moves left", "30수 남았습니다");
}

#[test]
fn a_hint_of_many_tiles_stays_and_advances() {
    let mut face = Face::new();
    face.start(Kind { width: 6, height: 6, mines: None });
    let mut hints = 0;
    while face.replay().game.outcome().is_none() {
        match face.stage().lights[..] {
            [(cell, Light::Safe)] => face.choose(cell),
            _ => {
                hints += 1;
                assert!(hints < 100);
                face.act(Hint)
            }
        };
    }
    assert!(face.replay().game.plies() > 5 * hints);
}

#[test]
fn a_hint_outlasts_a_flag_on_the_mine_that_it_names() {
    let mut face = Face::new();
    face.send(PlayCommand::NoGuess(true)).start(BEGINNER).choose(40);
    let mine = loop {
        let lights = face.act(Hint).act(Hint).act(Hint).stage().lights;
        match lights.iter().find(|(_, light)| *light == Light::Mine) {
            Some(&(mine, _)) => break mine,
            None => face.act(Open),
        };
    };
    face.reload().visit("mines").act(Hint).says("There is a safe cell.", "안전한 칸이 있습니다.");
    face.send(Input::Flag(mine)).act(Hint).says("Look at the number", "숫자를 보세요.");
    face.act(Hint).says("is safe.", "안전합니다.");
    assert_eq!(face.act(Open).stage().lights, []);
}

#[test]
fn an_answer_for_a_position_that_was_left_is_not_shown() {
    let mut face = Face::new();
    face.visit(SMALL_FIELD).choose(8).slow().act(Hint).choose(1);
    assert_eq!(face.tasks.len(), 1);
    face.catch_up().does_not_say("safe cell");
}

#[test]
fn help_shows_at_once() {
    for (kind, help) in [(BEGINNER, Hint), (BEGINNER, Odds), (EIGHT, Hint), (EIGHT, Show)] {
        let mut face = Face::new();
        assert_eq!(face.start(kind).play_one().gauge(GaugeKind::Assisted), None);
        face.slow().act(help).says("Assisted", "도움 받음");
    }
}

#[test]
fn undo_and_redo_take_a_slid_row_whole_even_after_a_reload() {
    let mut face = Face::new();
    face.visit("board=3x3:1,2,3,4,5,6,7,0,8").choose(6).choose(0);
    let plies = |face: &mut Face, action| face.act(action).replay().game.plies();
    assert_eq!([Undo, Redo].map(|action| plies(&mut face, action)), [1, 3]);
    face.reload().visit("slide");
    assert_eq!([Undo, Undo].map(|action| plies(&mut face, action)), [1, 0]);
}

#[test]
fn one_table_has_the_keys() {
    let (keys, mut face) = (Keys::default(), Face::new());
    let among =
        [face.start(BEGINNER).play_one().play_one().act(Undo).screen().actions, vec![Action::Help]]
            .concat();
    for (key, action) in [
        ("?", Help),
        ("f1", Help),
        ("f2", New),
        ("%", Odds),
        ("0", Pause),
        ("=", Redo),
        ("i", Hint),
    ] {
        assert_eq!(keys.action(key, &among, false), Some(action), "{key}");
    }
}
