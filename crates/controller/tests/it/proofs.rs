//! Proofs and guesses, as they are drawn.

use binkan_controller::{Action::*, AnalysisCommand, Input, Light};
use binkan_play::GameName;

use crate::face::{Face, SMALL_FIELD};

fn analysing(rows: &str, mines: usize) -> Face {
    let mut face = Face::new();
    face.send(AnalysisCommand::Analyse(GameName::Mines));
    face.send(AnalysisCommand::Edit { text: rows.into(), mines: String::new() });
    face.send(AnalysisCommand::Edit { text: rows.into(), mines: mines.to_string() });
    face
}

fn lit(face: &Face, wanted: Light) -> Vec<usize> {
    let lights = face.stage().lights.into_iter();
    let mut cells: Vec<_> = lights.filter(|&(_, it)| it == wanted).map(|(cell, _)| cell).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

#[test]
fn a_hint_letters_its_numbers_and_shades_the_cells_that_they_share() {
    let mut face = Face::new();
    face.visit(SMALL_FIELD).choose(8).act(Hint);
    assert!(face.stage().letters.is_empty());
    face.act(Hint).says("the numbers marked [A] and [B].", "[A], [B]로 표시한 숫자");
    assert!(face.stage().shaded.is_empty() && lit(&face, Light::Safe).is_empty());
    face.act(Hint).says("[A] needs 1 mine", "[A]는 지뢰 1개가 필요한데");
    assert_eq!(
        (face.stage().letters, face.stage().shaded),
        (vec![(7, 'A'), (6, 'B'), (1, 'C')], vec![2, 3])
    );
    assert!(!face.screen().actions.contains(&Step));
}

#[test]
fn a_proof_is_stepped_through_and_marks_every_cell_that_it_proves() {
    let mut face = analysing("1....\n11...", 3);
    let whole = face.stage();
    assert_eq!((lit(&face, Light::Mine), lit(&face, Light::Safe)), (vec![1], vec![2, 7]));
    face.act(Step).says("1/2 [A] needs 1 mine and has just 1 cell left", "1/2 [A]는 지뢰 1개가");
    assert_eq!((face.stage().shaded, lit(&face, Light::Safe)), (vec![1], vec![]));
    face.act(Step).says("2/2 [B] already touches its 1 mine", "2/2 [B]는 주변의 지뢰 1개를 이미");
    assert_eq!(face.stage().shaded, [2, 7]);
    assert_eq!(face.act(Step).stage(), whole);
    face.act(StepBack).says("2/2", "2/2").send(Input::Flag(4)).does_not_say("2/2");
}

#[test]
fn a_forced_guess_offers_a_few_cells_with_their_reasons() {
    let mut face = analysing("...\n...\n..2", 3);
    face.says("The best guess is [A].", "가장 나은 추측은 [A]입니다.")
        .says("Or [C], at a risk", "[C]: 위험");
    assert_eq!(lit(&face, Light::Guess).len(), 3);

    let mut face = analysing(&("1........".to_owned() + &"\n.........".repeat(8)), 10);
    face.says("The coach would guess [A].", "코치가 고른 칸은 [A]입니다.")
        .does_not_say("best guess");
}
