use binkan_grid::{Random, Seed};
use binkan_slide::{Board, Move, Shape};

use crate::sandbox::run;

const ONE_MOVE: &str = r#"slide --board "1 2/0 3""#;

#[test]
fn the_opening_transcript() {
    let call = r#"slide --plain --lang ko --board "13 0 4 11/2 5 1 3/6 15 8 14/9 10 12 7""#;
    assert_eq!(run(call, "a\n11\n4\n").ok(), include_str!("../transcripts/slide-opening.txt"));
}

#[test]
fn a_game_of_97_moves_ends_on_turn_98() {
    let (mut board, mut random) = (Board::solved(Shape::FIFTEEN), Random::new(Seed(1)));
    let (mut typed, mut step) = (String::new(), Move::Right);
    while typed.lines().count() < 97 {
        if let Some(tile) =
            board.tile_moved_by(step).filter(|tile| !typed.starts_with(&format!("{tile}\n")))
        {
            board.slide(step).unwrap();
            typed.insert_str(0, &format!("{tile}\n"));
        }
        step = Move::ALL[random.below(4)];
    }
    let game =
        |lang| run(&format!(r#"slide --plain --lang {lang} --board "{board}""#), &typed).ok();
    let (korean, english) = (game("ko"), game("en"));
    assert!(korean.ends_with(include_str!("../transcripts/slide-ending.txt")), "{korean}");
    assert!(english.ends_with("\n\nCongratulations! You solved the puzzle in 98 turns!\n"));
    assert!(korean.lines().map(str::is_empty).eq(english.lines().map(str::is_empty)));
}

#[test]
fn bad_input_costs_nothing_and_cannot_steer_the_terminal() {
    let mut input =
        b"\xff\xfd\n\n0\n4\n2\n-3\n65539\n99999999999999999999999\n3 3\n\x1b[2J\n".to_vec();
    input.extend(b"3".iter().chain(&[b' '; 5 << 20]).chain(b"x\n3\n"));
    let out = run(ONE_MOVE, input).ok();
    assert_eq!(out.matches("not a valid move").count(), 11);
    assert!(out.ends_with("in 2 turns!\n") && !out.contains('\x1b'));
}

#[test]
fn numbers_are_read_as_people_type_them() {
    for typed in [" 3 \n", "3\r\n", "\u{feff}3\n", "003\n", "３\n", "3"] {
        assert!(run(ONE_MOVE, typed).ok().ends_with("in 2 turns!\n"), "{typed:?}");
    }
    assert!(run(ONE_MOVE, b"\xff\xfe3\0\r\0\n\0").ok().ends_with("in 2 turns!\n"));
}

#[test]
fn commands_work_in_either_language() {
    let out = run(ONE_MOVE, "undo\n도움말\n1\n되돌리기\nQUIT\n3\n").ok();
    assert!(out.contains("no move to undo") && out.contains("quit: leave the game."));
    assert!(
        out.ends_with("되돌리기\n\nTurn 1\n[ 1][ 2]\n[  ][ 3]\nEnter a number> QUIT\n"),
        "{out}"
    );
}

#[test]
fn cells_widen_for_the_largest_tile() {
    assert!(run("slide --size 10x10", "").ok().contains("[ 1]"));
    let wide = run("slide --size 11x10", "").ok();
    assert!(wide.contains("[  1]") && wide.contains("[   ]"));
}
