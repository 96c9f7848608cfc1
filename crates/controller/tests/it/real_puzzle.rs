//! The helper for a real sliding puzzle.

use binkan_controller::{
    Action::*, AnalysisCommand, Command, Input, Picture, PuzzleCommand, Route, Words,
};
use binkan_grid::Seed;
use binkan_play::GameName;
use binkan_slide::{Board, Goal, Shape, Target};

use crate::face::{Face, english};

fn entered(size: (usize, usize), is_blank_first: bool, tiles: &[usize]) -> Face {
    let mut face = Face::new();
    face.send(AnalysisCommand::Analyse(GameName::Slide))
        .act(New)
        .send(PuzzleCommand::BlankFirst(is_blank_first));
    face.send(PuzzleCommand::Begin(size.0, size.1));
    tiles[..tiles.len() - 1].iter().for_each(|&tile| _ = face.send(PuzzleCommand::Enter(tile)));
    face
}

fn tiles(face: &Face) -> Vec<usize> {
    let Picture::Slide { tiles, .. } = face.stage().picture else { panic!() };
    tiles
}

/// Does what the words say on a puzzle of its own, and gives that puzzle once they stop.
fn follow(face: &mut Face, mut real: Vec<usize>, width: usize) -> Vec<usize> {
    while let Some(Words::Step(said)) = face.screen().words.first() {
        let said = english(said);
        let words: Vec<&str> = said.split(' ').collect();
        let from = real.iter().position(|tile| tile.to_string() == words[1]).unwrap();
        let to = match words[2] {
            "up" => from - width,
            "down" => from + width,
            "left" => from - 1,
            _ => from + 1,
        };
        assert!(real[to] == 0 && face.stage().lights[0].0 == from, "{said}");
        real.swap(from, to);
        assert_eq!(tiles(face.act(Step)), real);
    }
    real
}

#[test]
fn its_steps_solve_the_real_puzzle_for_either_goal_and_in_either_voice() {
    for seed in 0..16 {
        let (shape, is_first) = (Shape::new(3, 2 + seed / 8).unwrap(), seed % 2 == 1);
        let target =
            Target::named(if is_first { Goal::BlankFirst } else { Goal::BlankLast }, shape);
        let real = target.written(&Board::scrambled(shape, Seed(seed as u64)));
        let mut face = entered((shape.width(), shape.height()), is_first, &real);
        if seed % 4 > 1 {
            assert!(!face.act(Hint).stage().targets.is_empty());
        }
        assert_eq!(follow(&mut face, real, shape.width()), target.goal().numbers());
        face.says("Solved!", "완성");
    }
}

#[test]
fn entering_takes_back_a_tap_ignores_a_second_one_and_outlasts_a_reload() {
    let mut face = entered((4, 4), false, &[5, 5, 1, 9, 0]);
    assert_eq!(tiles(face.act(Undo).reload().visit("analysis"))[..3], [5, 1, 0]);
    for key in "12 2,10,0".chars() {
        if key == ' ' {
            face.act(Open)
        } else {
            face.send(Input::Type(key))
        };
    }
    assert_eq!((&tiles(&face)[..6], face.stage().targets[0].0), (&[5, 1, 12, 2, 10, 0][..], 6));
}

#[test]
fn the_space_after_the_last_number_takes_no_step() {
    for typed in ["1 2 3 4 0 6 7 5 ", "1 2 3 4 0 6 7 5 8 "] {
        let mut face = entered((3, 3), false, &[0]);
        for key in typed.chars() {
            face.send(if key == ' ' { Input::Act(Open) } else { Input::Type(key) });
        }
        face.says("Step 1 of 2", "2단계 중 1단계").act(Open).says("Step 2 of 2", "2단계 중 2단계");
    }
}

#[test]
fn a_new_tab_or_run_starts_from_how_the_puzzle_stands() {
    let mut face = entered((3, 3), true, &[1, 2, 0, 3, 4, 5, 6, 7, 8]);
    assert_eq!(tiles(face.act(Step))[..3], [1, 0, 2]);
    face.restart().visit("puzzle").says("Slide 1 right", "1을 오른쪽으로");
}

#[test]
fn a_slip_is_named_and_the_place_is_kept() {
    let mut face = entered((3, 3), false, &[1, 2, 3, 4, 0, 6, 7, 5, 8]);
    face.says("Slide 5 up", "5를 위로")
        .choose(1)
        .says("You moved 2", "2를 밀었군요")
        .says("Slide 2 up", "2를 위로");
    face.act(Step).act(Step).reload().visit("puzzle").says("Step 4 of 4", "4단계 중 4단계");
    face.act(StepBack).says("Slide 5 up", "5를 위로").act(Retry);
    assert_eq!(
        (face.screen().route, tiles(&face)),
        (Route::Slide, vec![1, 2, 3, 4, 0, 6, 7, 5, 8])
    );
    assert!(face.replay().is_assisted());
}

#[test]
fn an_impossible_board_gets_the_other_goal_or_two_tiles_to_swap() {
    let swapped = [1, 2, 3, 4, 5, 6, 8, 7, 0];
    let mut face = entered((3, 3), false, &swapped);
    face.says("lift 8 and 7 out", "8과 7을")
        .does_not_say("belongs first")
        .act(Confirm)
        .says("Solved!", "완성");
    assert_eq!(tiles(entered((3, 3), false, &swapped).act(Undo))[6..], [8, 0, 0]);
    face.act(Undo).choose(0).choose(1).says("Step 1 of", "1단계입니다");

    let mut face = entered((2, 2), false, &[1, 0, 2, 3]);
    face.says("My blank belongs first", "빈칸이 맨 앞")
        .act(Hint)
        .says("Slide 1 right", "1을 오른쪽으로");
    let link = face.act(Share).shared.clone().unwrap();
    Face::new().visit("mines").send(Command::Paste(link)).says("Slide 1 right", "1을 오른쪽으로");
}

#[test]
fn a_slip_of_several_tiles_names_the_one_that_was_pushed() {
    let mut face = entered((3, 3), false, &[1, 2, 3, 4, 5, 6, 0, 7, 8]);
    face.choose(0).says("You moved 1.", "1을 밀었군요");
}

#[test]
fn a_tile_that_is_tapped_while_entering_is_asked_for_again() {
    let mut face = entered((3, 3), false, &[2, 1, 3, 4, 5, 0]);
    assert_eq!(tiles(face.choose(0).choose(1).reload().visit("analysis"))[..5], [0, 0, 3, 4, 5]);
    for tile in [1, 2, 6, 0, 7] {
        face.send(PuzzleCommand::Enter(tile));
    }
    assert_eq!(tiles(&face), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
}
