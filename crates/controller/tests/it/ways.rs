//! Solutions that are played on the board: in a review and as hints on a large board.

use binkan_controller::Action::*;

use crate::face::{EIGHT, Face};

const SOLVED: &str = "[1, 2, 3, 4, 5, 6, 7, 8, 0]";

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
