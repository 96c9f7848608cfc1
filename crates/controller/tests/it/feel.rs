//! What a ranked player expects of the mouse, the face and the options.

use binkan_controller::{Action::*, GaugeKind, Input};
use binkan_saved::Setting;

use crate::face::{BEGINNER, EIGHT, Face, SMALL_FIELD};

const LEFT: u8 = 0;
const MIDDLE: u8 = 1;
const RIGHT: u8 = 2;

impl Face {
    fn hold(&mut self, button: u8, cell: usize) -> &mut Self {
        self.send(Input::Press { button, cell: Some(cell) })
    }

    fn lift(&mut self, button: u8, cell: usize) -> &mut Self {
        self.send(Input::Release { button, cell: Some(cell) })
    }

    fn pressed(&self) -> Vec<usize> {
        let mut pressed = self.stage().pressed;
        pressed.sort();
        pressed
    }
}

/// The small field with its top row left.
fn begun(option: Option<Setting>) -> Face {
    let mut face = Face::new();
    if let Some(setting) = option {
        face.storage.memory.insert(setting.name().into(), "true".into());
    }
    face.crash().visit(SMALL_FIELD).choose(8);
    face
}

#[test]
fn a_held_button_presses_its_cell_in_and_a_chord_those_round_it() {
    let mut face = begun(None);
    assert_eq!(face.hold(LEFT, 0).pressed(), [0]);
    assert_eq!(face.gauge(GaugeKind::Face).unwrap(), "wary");
    assert_eq!(face.send(Input::Drag(Some(5))).pressed(), [0, 1, 2]);
    assert_eq!(face.send(Input::Drag(None)).pressed(), [0; 0]);
    face.send(Input::Release { button: LEFT, cell: None }).send(Input::Flag(0));
    assert_eq!(face.gauge(GaugeKind::Face).unwrap(), "calm");
    assert_eq!(face.hold(MIDDLE, 5).pressed(), [1, 2]);
    assert_eq!(face.act(Pause).act(Pause).pressed(), [0; 0]);
    assert_eq!(
        face.hold(LEFT, 5).hold(RIGHT, 5).lift(LEFT, 5).gauge(GaugeKind::Face).unwrap(),
        "won"
    );
}

#[test]
fn space_restarts_only_where_it_is_free_and_not_by_a_slip() {
    let mut face = Face::new();
    assert!(!face.start(BEGINNER).play_one().screen().actions.contains(&Restart));
    assert!(face.lose().wait(300).act(Restart).replay().game.has_begun());
    assert!(!face.wait(400).act(Restart).replay().game.has_begun());
    let scramble = face.start(EIGHT).cells();
    assert_ne!(face.play_one().act(Restart).cells(), scramble);
    assert_eq!(face.act(Undo).replay().game.plies(), 1);
}

#[test]
fn a_question_mark_follows_a_flag_and_outlasts_a_reload() {
    let top_row = |face: &mut Face| face.send(Input::Flag(1)).cells()[..4].to_owned();
    let mut face = begun(None);
    assert_eq!([(); 3].map(|()| top_row(&mut face)), [".F..", "....", ".F.."]);
    let mut face = begun(Some(Setting::QuestionMarks));
    assert_eq!([(); 5].map(|()| top_row(&mut face)), [".F..", ".?..", "....", ".F..", ".?.."]);
    assert!(face.reload().visit("mines").cells().starts_with(".?.."));
    assert!(face.choose(1).cells().starts_with(".1.."));
    assert!(!face.act(Retry).cells().contains('?'));
}

#[test]
fn flags_can_be_switched_off() {
    let mut face = begun(Some(Setting::NoFlags));
    face.hold(RIGHT, 0).lift(RIGHT, 0).says("Flags are switched off", "깃발을 꺼 두었습니다");
    assert!(!face.cells().contains('F'));
}

#[test]
fn chords_can_be_left_to_both_buttons() {
    for (option, row) in [(None, "F1.."), (Some(Setting::ChordByBoth), "F...")] {
        let mut face = begun(option);
        assert!(face.send(Input::Flag(0)).hold(LEFT, 4).lift(LEFT, 4).cells().starts_with(row));
        assert!(face.hold(LEFT, 4).hold(RIGHT, 4).lift(RIGHT, 4).cells().starts_with("F1.."));
    }
}

#[test]
fn the_live_rate_is_the_3bv_done_for_each_second() {
    assert_eq!(begun(None).gauge(GaugeKind::Pace), None);
    let mut face = begun(Some(Setting::LiveRate));
    assert_eq!(face.wait(3900).choose(1).gauge(GaugeKind::Pace).unwrap(), "0.50");
}

#[test]
fn a_screen_reader_hears_what_a_move_opened() {
    let mut face = Face::new();
    face.visit("board=4x3:u900").send(Input::Choose(8));
    face.says(r#"{"spoken":"Cells left to open: 2."}"#, "spoken");
}
