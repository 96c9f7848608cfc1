//! Learn, analysis, the history and the review.

use binkan_controller::{
    Action::*, AnalysisCommand, Command, Course, GaugeKind, Input, Light, PracticeCommand, Route,
};
use binkan_mines::Technique;
use binkan_play::GameName;

use crate::face::{EIGHT, Face, SMALL_FIELD};

const LEARN: Command = Command::Go(Route::Learn);

#[test]
fn practise_mistakes_opens_the_mistake_after_a_drill_and_the_count_is_current() {
    let mut face = Face::new();
    face.send(LEARN).does_not_say("to try again");
    face.send(PracticeCommand::Begin(Course::Technique(Technique::ALL[1])));
    assert_eq!(face.cells().len(), 81);
    face.visit(SMALL_FIELD)
        .choose(8)
        .choose(0)
        .send(LEARN)
        .says("1 position to try again", "문제 1개");

    face.visit("mines").act(Review).act(Practise).says("Your mistakes", "내 실수");
    assert_eq!(face.cells(), "....11110000");
    face.choose(1).says("comes back tomorrow", "내일 다시").act(Next);
    face.does_not_say("to try again").says("no mistakes to practise", "실수가 없습니다");
}

#[test]
fn a_mistake_that_is_missed_again_goes_to_the_back() {
    let mut face = Face::new();
    face.visit(SMALL_FIELD).choose(8).choose(0).visit("board=4x4:u9000").choose(12).choose(0);
    let first = face.send(PracticeCommand::Begin(Course::Mistakes)).cells();
    assert_ne!(face.choose(0).restart().visit("practice").cells(), first);
}

#[test]
fn a_second_review_counts_no_mistake_again() {
    let mut face = Face::new();
    face.visit(SMALL_FIELD).choose(8).choose(0).act(Review).act(Back).act(Review);
    let misses: Vec<_> = face.storage.practice.values().map(|missed| missed.misses).collect();
    assert_eq!(misses, [1]);
}

#[test]
fn an_impossible_paste_is_shown_to_be_corrected() {
    let mut face = Face::new();
    face.send(AnalysisCommand::Analyse(GameName::Mines));
    face.send(AnalysisCommand::Edit { text: String::new(), mines: "2".into() });
    face.send(Command::Paste("....\n1181\n0000".into())).says("No layout fits", "배치가 없습니다");
    assert_eq!(face.cells(), "....11810000");
    face.send(AnalysisCommand::Brush('1')).choose(6).does_not_say("No layout fits");
    assert_eq!(face.screen().editor.unwrap().text, "....\n1111\n0000");
    assert_eq!(face.stage().lights.last().unwrap().1, Light::Safe);

    face.send(AnalysisCommand::Analyse(GameName::Slide))
        .send(Command::Paste("2 1 3/4 5 6/7 8 0".into()));
    assert_eq!(face.cells(), "[2, 1, 3, 4, 5, 6, 7, 8, 0]");
    face.says("no sliding can solve", "맞출 수 없습니다")
        .choose(0)
        .choose(1)
        .says("Solved!", "완성");
}

#[test]
fn an_unreadable_paste_takes_the_old_board_away_and_is_not_written_over() {
    for game in [GameName::Mines, GameName::Slide] {
        let mut face = Face::new();
        face.send(AnalysisCommand::Analyse(game)).send(Command::Paste("1 2 z\n4 5".into()));
        let screen = face.says("problem\":", "problem\":").choose(0).act(Open).screen();
        assert_eq!((screen.stage, &*screen.editor.unwrap().text), (None, "1 2 z\n4 5"));
        face.act(if game == GameName::Mines { New } else { Undo });
        assert!(face.does_not_say("{\"problem").screen().stage.is_some());
    }
}

#[test]
fn a_review_keeps_its_place_through_a_reload() {
    let mut face = Face::new();
    let before = face.start(EIGHT).win().act(Review).send(Input::Seek(3)).screen();
    assert!(face.gauge(GaugeKind::Count).unwrap().starts_with("3/"));
    let after = face.reload().visit("review").screen();
    assert_eq!((after.stage, after.words), (before.stage, before.words));
}

#[test]
fn the_history_keeps_its_place_during_a_review() {
    let mut face = Face::new();
    for _ in 0..60 {
        face.visit("board=2x2:1,2,0,3").choose(3);
    }
    let listed = |face: &mut Face| face.screen().records.unwrap().games;
    assert_eq!(listed(face.visit("history")).len(), 50);
    let all = listed(face.act(More));
    assert_eq!(face.send(all[59].command.clone()).screen().route, Route::Review);
    assert_eq!(listed(face.act(Back)), all);
}
