//! One game that every format tells in its own way.

use binkan_formats::{Contents, Fault, Recording, read};
use binkan_grid::Cell;
use binkan_mines::{Click, Input, Move};

/// It is wider than high and has no symmetry, so a swap of rows and columns shows.
pub(crate) const LAYOUT: &str = ".*..\n....\n...*";
/// Column and row, from 0.
pub(crate) const MINES: [[u8; 2]; 2] = [[1, 0], [3, 2]];

/// Milliseconds, the event, and the column and row from 0.
pub(crate) type MouseEvent = (u32, &'static str, u16, u16);

pub(crate) const EVENTS: [MouseEvent; 12] = [
    (0, "lc", 0, 2),
    (0, "lr", 0, 2),
    (250, "mv", 1, 1),
    (500, "rc", 1, 0),
    (520, "rr", 1, 0),
    (1200, "lc", 0, 2),
    (1230, "lr", 0, 2),
    (2000, "mc", 1, 1),
    (2040, "mr", 1, 1),
    (300_000, "lc", 2, 1),
    (300_010, "rc", 2, 1),
    (300_070, "lr", 2, 1),
];

/// The code that EVF and RMV share.
pub(crate) fn code(event: &str) -> u8 {
    ["mv", "lc", "lr", "rc", "rr", "mc", "mr"].iter().position(|&name| name == event).unwrap() as u8
        + 1
}

pub(crate) fn recording(file: &[u8]) -> Recording {
    let Contents::Mines(recording) = read(file, None).unwrap() else { panic!() };
    recording
}

pub(crate) fn fault(file: &[u8], extension: &str) -> Fault {
    read(file, Some(extension)).unwrap_err().fault
}

pub(crate) fn assert_is_the_game(recording: &Recording) {
    let inputs = [
        (0, Input::Try(Move::Open(Cell::new(2, 0)))),
        (500, Input::Try(Move::Flag(Cell::new(0, 1)))),
        (1230, Input::Wasted(Click::Left)),
        (2040, Input::Try(Move::Chord(Cell::new(1, 1)))),
        (300_070, Input::Wasted(Click::Chord)),
    ];
    assert_eq!(recording.layout.to_string(), LAYOUT);
    assert_eq!((&recording.inputs[..], recording.duration), (&inputs[..], 300_070));
}

/// The game's opening, three right clicks on a safe cell and a left click there. With question
/// marks the cell is bare again and opens; without them it is flagged.
pub(crate) fn three_right_clicks() -> Vec<MouseEvent> {
    let clicks = ["rc", "rr", "rc", "rr", "rc", "rr", "lc", "lr"].map(|event| (100, event, 3, 0));
    [&EVENTS[..2], &clicks].concat()
}

pub(crate) fn ends_by_opening(recording: &Recording) -> bool {
    matches!(recording.inputs.last(), Some((_, Input::Try(Move::Open(_)))))
}
