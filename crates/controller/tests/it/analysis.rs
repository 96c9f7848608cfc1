//! Entering a position: by hand, by a link, and from a screenshot.

use binkan_controller::{Action::*, AnalysisCommand, Command, Input, Kind, Light, Route};
use binkan_play::GameName;

use crate::face::{Face, english};

fn empty() -> Face {
    let mut face = Face::new();
    face.send(AnalysisCommand::Analyse(GameName::Mines));
    face.send(AnalysisCommand::Empty(Kind { width: 4, height: 3, mines: Some(2) }));
    face
}

fn scanned(unsure: &[usize]) -> Face {
    let mut face = Face::new();
    let listed: String =
        unsure.iter().map(|cell| format!(" {},{}", cell / 4 + 1, cell % 4 + 1)).collect();
    face.visit("mines").send(AnalysisCommand::Scan(format!("....\n1211\n0000\n# unsure:{listed}")));
    face
}

#[test]
fn a_drag_paints_the_cells_that_it_skips_and_is_undone_at_once() {
    let mut face = empty();
    face.send(Input::Press { button: 0, cell: Some(4) }).send(Input::Drag(Some(7)));
    face.send(Input::Drag(Some(6))).send(Input::Release { button: 0, cell: None });
    assert_eq!(face.send(Input::Drag(Some(0))).cells(), "....1111....");
    face.send(Input::Press { button: 0, cell: Some(5) }).send(Input::Drag(Some(6)));
    assert_eq!(face.cells(), "....1..1....");
    assert_eq!(face.act(Undo).cells(), "....1111....");
    assert_eq!(face.act(Undo).cells(), "............");
}

#[test]
fn keys_fill_one_cell_after_another() {
    let mut face = empty();
    face.act(Flag).act(Remove).send(Input::Type('.'));
    for key in "1112".chars() {
        face.send(Input::Type(key));
    }
    assert_eq!(face.cells(), "F..1112.....");
    assert_eq!(face.act(Undo).cells(), "F..111......");
}

#[test]
fn what_is_typed_in_one_go_is_undone_in_one() {
    let mut face = empty();
    for text in ["", ".", ".1", ".1."] {
        face.send(AnalysisCommand::Edit { text: text.into(), mines: "1".into() });
    }
    assert_eq!(face.act(Undo).cells(), "............");
}

#[test]
fn a_link_opens_the_same_position_and_undo_brings_the_old_one_back() {
    let mut face = empty();
    let link = face.choose(5).act(Flag).choose(0).act(Share).shared.clone().unwrap();
    assert_eq!(link, "analysis=mines/2/1CCC/CFCC/CCCC");
    let mut other = Face::new();
    assert_eq!(other.visit(&link).cells(), face.cells());
    assert_eq!(other.screen().editor.unwrap().mines.unwrap(), "2");
    assert_eq!(other.act(Undo).cells().len(), 81);

    let link =
        face.send(AnalysisCommand::Analyse(GameName::Slide)).act(Share).shared.clone().unwrap();
    other
        .visit("mines")
        .send(Command::Paste(format!("https://example.org/#{}\n", link.replace(',', "%2C"))));
    assert_eq!((other.screen().route, other.cells()), (Route::Puzzle, face.cells()));
    other.visit("analysis=nothing").says("could not be read", "읽지 못했습니다");
}

#[test]
fn without_the_number_of_mines_there_is_a_proof_and_no_odds() {
    let mut face = scanned(&[]);
    face.says("Give the number of mines", "지뢰 수를 적으면").does_not_say("unsure");
    let stage = face.stage();
    assert_eq!(stage.lights.last().unwrap().1, Light::Safe);
    assert!(
        stage.risks.len() == 4 && stage.risks.iter().all(|(_, risk, _)| [0.0, 1.0].contains(risk))
    );

    face.send(AnalysisCommand::Scan(".........\n".repeat(8) + "1........"));
    face.says("The numbers alone prove no cell safe", "숫자만으로는");
    assert_eq!(face.stage().risks, []);
    let offer = face
        .choices()
        .into_iter()
        .find(|choice| english(&choice.label) == "10 (Beginner)")
        .unwrap();
    assert_eq!(face.send(offer.command).does_not_say("Give the number").stage().risks.len(), 3);
}

#[test]
fn unsure_cells_are_corrected_one_by_one_and_outlast_a_reload() {
    let mut face = scanned(&[5, 6, 11]);
    face.says("only if the unsure cells were read right", "맞게 인식된 경우에만");
    assert_eq!(face.reload().visit("analysis").choose(6).stage().unsure, [6, 5, 11]);
    face.send(AnalysisCommand::Correct(Some('2')));
    assert_eq!((face.cells(), face.stage().unsure), ("....12210000".into(), vec![5, 11]));
    // The advice now holds whatever the other two show, so nothing more is asked.
    face.does_not_say("What does").says("[A] is safe", "[A]");
    for text in ["....\n1221\n000", "....\n1221\n0000"] {
        face.send(AnalysisCommand::Edit { text: text.into(), mines: String::new() });
    }
    assert_eq!(face.stage().unsure, [5, 11]);
    face.send(Command::Paste("..\n11".into()));
    assert!(face.stage().unsure.is_empty() && !face.screen().editor.unwrap().is_scanned);
}

#[test]
fn a_tap_on_a_screenshot_asks_before_it_paints() {
    let mut face = scanned(&[]);
    let read = face.cells();
    face.send(Input::Choose(1)).says("What does row 1, column 2 show?", "1행 2열은 무엇인가요?");
    assert_eq!(face.send(AnalysisCommand::Correct(None)).does_not_say("What does").cells(), read);
    face.send(Input::Choose(1)).send(AnalysisCommand::Correct(Some('2')));
    assert_eq!(
        face.send(AnalysisCommand::Brush('F')).send(Input::Choose(0)).cells(),
        "F2..12110000"
    );
}

#[test]
fn a_pasted_position_has_no_count_until_one_is_typed() {
    let mut face = empty();
    face.send(Command::Paste("....\n1211\n0000".into()));
    assert_eq!(face.screen().editor.unwrap().mines.unwrap(), "");
    face.says("Give the number of mines", "지뢰 수");
    assert_eq!(face.send(Input::Type('2')).cells(), "....12110000");
    assert_eq!(face.screen().editor.unwrap().mines.unwrap(), "2");
    for count in ["abc", "-3"] {
        face.send(AnalysisCommand::Edit { text: "....\n1211\n0000".into(), mines: count.into() });
        assert!(english(&face.screen().editor.unwrap().problem.unwrap()).contains("whole number"));
    }
}

#[test]
fn digits_go_to_the_count_once_a_screenshot_is_confirmed() {
    let mut face = scanned(&[5]);
    assert_eq!(
        face.send(AnalysisCommand::Correct(None)).send(Input::Type('2')).cells(),
        "....12110000"
    );
    assert_eq!(face.screen().editor.unwrap().mines.unwrap(), "2");
}

#[test]
fn a_pasted_board_opens_on_its_own_tab() {
    let mut face = empty();
    assert_eq!(
        face.send(Command::Paste("4 1 3\n7 2 5\n8 0 6".into())).chosen()[0],
        "Sliding puzzle"
    );
    assert_eq!(face.send(Command::Paste("01..\n01..\n011.".into())).chosen()[0], "Minesweeper");
}

fn from_picture(text: &str) -> Face {
    let mut face = Face::new();
    face.visit("mines").send(AnalysisCommand::Scan(text.into()));
    face
}

#[test]
fn nothing_is_assumed_past_a_cut_side_even_with_a_count_or_through_a_link() {
    let mut face = from_picture("....\n1111\n# cut: right left");
    face.reload().visit("analysis").says("may go on at the right, left", "이어질 수 있는 쪽");
    assert_eq!(
        face.send(AnalysisCommand::Edit { text: "....\n1111".into(), mines: "2".into() })
            .stage()
            .risks,
        []
    );
    assert_eq!(face.act(Share).shared.clone().unwrap(), "analysis=mines//CCCCCC/C1111C");
    assert_eq!(face.act(Confirm).does_not_say("may go on").stage().risks.len(), 4);
}

#[test]
fn the_counter_is_offered_and_a_lost_game_gets_no_move() {
    let mut face = from_picture("...\n1..\n# counter: 2");
    assert_eq!(face.says("Use 2 mines, from the counter", "카운터대로").stage().risks, []);
    assert!(!face.act(Confirm).stage().risks.is_empty());
    let mut face = from_picture("....\n1111\n# finished: lost");
    let stage =
        face.says("This game is lost", "이미 진 게임").does_not_say("Give the number").stage();
    assert!(stage.lights.is_empty() && stage.risks.iter().any(|(_, risk, _)| *risk == 0.0));
}

#[test]
fn only_the_cells_that_the_advice_depends_on_are_asked_about() {
    from_picture("........\n1111...2\n# unsure: 2,8").does_not_say("What does");
    from_picture("....\n1111\n# unsure: 2,1 2,4").says("What does", "무엇");
}
