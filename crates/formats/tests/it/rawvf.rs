use binkan_formats::{Fault, Format, write};
use binkan_grid::Cell;
use binkan_mines::{Click, Input, Move};

use crate::game::*;

fn file(header: &str, events: &[MouseEvent]) -> String {
    let grid = LAYOUT.replace('.', "0");
    let start = format!("Width: 4\nHeight: 3\n{header}\nBoard:\n{grid}\nEvents:\n");
    events.iter().fold(start, |file, (millis, event, column, row)| {
        let seconds = f64::from(*millis) / 1000.0;
        file + &format!("{seconds:.3} {event} ({} {})\n", column * 16, row * 16)
    })
}

#[test]
fn events_that_only_tell_the_result_are_passed_over() {
    let game = file("", &EVENTS);
    for remark in ["blast", "Lost", "won", "number3 2 2", "flag 1 1"] {
        assert_is_the_game(&recording(format!("{game}300.070 {remark}\n").as_bytes()));
    }
    assert_eq!(fault(format!("{game}301.000 jump\n").as_bytes(), "rawvf"), Fault::Line(21));
}

#[test]
fn question_marks_have_two_names() {
    for (header, is_on) in
        [("Marks: On", true), ("QuestionMarks: on", true), ("QuestionMarks: off", false)]
    {
        let read = recording(file(header, &three_right_clicks()).as_bytes());
        assert_eq!(ends_by_opening(&read), is_on, "{header}");
    }
}

#[test]
fn the_mode_is_free_text() {
    let with = |mode| file(&format!("Mode: {mode}"), &EVENTS).into_bytes();
    for mode in ["cheat", "Cheat (hinted)"] {
        assert_eq!(fault(&with(mode), "rawvf"), Fault::OtherRules);
    }
    for mode in ["No Guess", "no-guess", "NoGuessing", "Classic NG"] {
        assert!(recording(&with(mode)).no_guess, "{mode}");
    }
    for mode in ["classic", "UPK", "Training", "guess"] {
        assert!(!recording(&with(mode)).no_guess, "{mode}");
    }
}

#[test]
fn a_date_is_read_where_it_has_one_meaning() {
    let started = |time| recording(file(&format!("Timestamp: {time}"), &[]).as_bytes()).started;
    for time in [
        "2020-02-29T23:05:09",
        "2020-02-29 23:05:09",
        "2020/2/29 23:05:09",
        "2020-02-29T23:05:09.000Z",
        "2020-03-01T08:05:09+09:00",
        "29.2.2020.23:05:09:7000",
        "29.02.2020 23:05:09",
        "1583017509",
        "1583017509000",
    ] {
        assert_eq!(started(time), Some(1_583_017_509_000), "{time}");
    }
    for time in [
        "2021-02-29 23:05:09",
        "2020-02-?? 23:05:09",
        "3/4/2020 11:05:09 PM",
        "1969-01-01",
        "today",
    ] {
        assert_eq!(started(time), None, "{time}");
    }
}

#[test]
fn a_name_is_utf8_or_marked_utf16() {
    let game = file("Player: Jürgen Größer", &EVENTS);
    let utf16 = format!("\u{feff}{game}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [game.into_bytes(), utf16] {
        assert_eq!(recording(&bytes).player.unwrap(), "Jürgen Größer");
    }
    let stray = recording(&[b"Player: J\xfcrgen\n", file("", &EVENTS).as_bytes()].concat());
    assert_is_the_game(&stray);
    assert_eq!(stray.player.unwrap(), "J\u{fffd}rgen");
}

#[test]
fn wasted_clicks_are_written_on_the_board_and_stay_wasted() {
    let mut game = recording(file("", &[]).as_bytes());
    let flag = |row, column| Input::Try(Move::Flag(Cell::new(row, column)));
    let [left, right, chord] = [Click::Left, Click::Right, Click::Chord].map(Input::Wasted);
    let open = Input::Try(Move::Open(Cell::new(0, 0)));
    let inputs =
        [flag(0, 2), flag(1, 1), flag(0, 2), left, open, left, right, chord, flag(1, 1), left];
    game.inputs = inputs.map(|input| (0, input)).into();
    let written = String::from_utf8(write(&game, Format::Rawvf).unwrap()).unwrap();
    assert_eq!(recording(written.as_bytes()), game);
    let places: Vec<_> = written
        .lines()
        .filter_map(|line| line.strip_suffix(')')?.split_once('(')?.1.split_once(' '))
        .collect();
    assert_eq!(places.len(), 2 * inputs.len());
    assert!(
        places.iter().all(|(x, y)| x.parse::<u8>().unwrap() < 64 && y.parse::<u8>().unwrap() < 48)
    );
}
