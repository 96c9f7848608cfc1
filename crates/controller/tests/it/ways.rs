//! Solutions that are played on the board: in Analysis, in a review and as hints on a large board.

use binkan_controller::{Action::*, AnalysisCommand, Command};
use binkan_play::GameName;

use crate::face::{EIGHT, Face};

const SOLVED: &str = "[1, 2, 3, 4, 5, 6, 7, 8, 0]";

fn analysing(text: &str) -> Face {
    let mut face = Face::new();
    face.send(AnalysisCommand::Analyse(GameName::Slide)).send(Command::Paste(text.into()));
    face
}

#[test]
fn the_analysis_board_steps_through_its_solution_and_plays_it() {
    let mut face = analysing("1 2 3/0 5 6/4 7 8");
    let start = face.says("The shortest way takes 3 moves.", "최단 풀이는 3수입니다.").cells();
    assert_eq!(face.act(Step).says("Move 1/3", "1/3수").cells(), "[1, 2, 3, 4, 5, 6, 0, 7, 8]");
    assert_eq!(face.act(StepBack).act(StepBack).cells(), start);
    assert_eq!(face.act(Show).wait(450).act(Show).wait(5000).stage().lights.len(), 1);
    assert_eq!(face.act(Show).wait(5000).act(Step).cells(), SOLVED);
    assert_eq!(face.screen().editor.unwrap().text, "1 2 3/0 5 6/4 7 8");
}

#[test]
fn a_swap_is_made_on_the_position_in_view() {
    let mut face = analysing("1 2 3/0 5 6/4 7 8");
    face.act(Step).choose(5).choose(5).choose(6).says("Move 1/3", "1/3수").choose(7);
    assert_eq!(face.says("takes 1 move.", "1수입니다.").cells(), "[1, 2, 3, 4, 5, 6, 7, 0, 8]");
    assert!(!face.choose(7).choose(8).screen().actions.contains(&Show));
}

#[test]
fn a_review_plays_each_shorter_way_and_comes_back_to_the_game() {
    let mut face = Face::new();
    let start = face.start(EIGHT).cells();
    face.win().act(Review).act(Show).says("would do.", "로도 됩니다.");
    while !face.text(crate::face::ENGLISH).contains("whole board") {
        face.act(Show);
    }
    assert_eq!(face.cells(), start);
    assert_eq!(face.act(Watch).wait(60_000).cells(), SOLVED);
    face.act(Show).says("You solved it", "풀었습니다");
    face.act(Show).act(Back).says("You solved it", "풀었습니다");

    let midway = face.act(Mistake).cells();
    assert_eq!(face.act(Show).says("The shortest way takes", "최단 풀이는").cells(), midway);
    assert_eq!(face.act(Last).cells(), SOLVED);
    assert_eq!(face.act(Back).cells(), midway);
    // A way that comes after the player has moved on is not shown.
    face.slow().act(Show).act(Later).catch_up().does_not_say("A short way\n");
}

#[test]
fn a_hint_on_a_large_board_says_which_cells_it_is_the_shortest_for() {
    let mut face = Face::new();
    face.visit("board=5x4:1,2,3,4,5,6,7,8,9,10,11,0,19,13,12,16,15,14,18,17").act(Hint);
    face.says("Inside the last 4x2, the shortest way takes", "남은 4x2 안에서는 최소");
}
