use binkan_formats::{Fault, Format};
use binkan_grid::Cell;
use binkan_mines::{Input, Move};

use crate::game::*;

#[derive(Clone)]
struct Rmv {
    version: u8,
    name: &'static [u8],
    early_flags: &'static [u8],
    /// Question marks, no flags, mode and level. Then version 1's UTF-8 switch, or 3BV and the cell size.
    properties: Vec<u8>,
    events: Vec<MouseEvent>,
}

impl Rmv {
    fn new(version: u8) -> Self {
        let properties = if version == 1 { vec![0, 0, 0, 3] } else { vec![0, 0, 0, 3, 5, 0, 24] };
        Self { version, name: b"Ada", early_flags: &[], properties, events: EVENTS.into() }
    }

    fn event_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        // The first press is not stored.
        for &(millis, event, column, row) in &self.events[1..] {
            let place = match self.version {
                1 => [column * 16 + 12 + 8, row * 16 + 56 + 8],
                _ => [column * 24 + 20, row * 24 + 20],
            };
            bytes.push(code(event));
            bytes.extend(&millis.to_be_bytes()[1..]);
            bytes.push(0);
            bytes.extend(place.into_iter().flat_map(u16::to_be_bytes));
            // What a cell now shows, then version 1's timestamp or version 2's short step.
            bytes.extend([9, 1, 1]);
            bytes.extend(if self.version == 1 { &[0, 1, 2, 3, 4][..] } else { &[28, 0, 0x1f] });
        }
        bytes.extend([17, 0, 0, 0]);
        bytes
    }

    fn bytes(&self) -> Vec<u8> {
        let player = [&[0, 2, self.name.len() as u8], self.name, b"\x04nick"].concat();
        let board = [&1_600_000_000u32.to_be_bytes(), &[4, 3, 0, 2], MINES.as_flattened()].concat();
        let shared = [b"Vienna", &player[..], &board, self.early_flags, &self.properties];
        let (mut file, sections) = match self.version {
            1 => (b"*rmv\0\x01size".to_vec(), [&[&b"\nLEVEL:3#\n"[..]], &shared[..]].concat()),
            _ => (b"*rmv\0\x02\x01\x05size".to_vec(), [&shared[..], &[&[0, 0]]].concat()),
        };
        let events = self.event_bytes();
        file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
        file.extend((events.len() as u32).to_be_bytes());
        [&file[..], &[0, 3], &sections.concat(), &events, b"sum"].concat()
    }
}

#[test]
fn both_versions_have_the_clicks_date_and_name() {
    for version in [1, 2] {
        let read = recording(&Rmv::new(version).bytes());
        assert_is_the_game(&read);
        assert_eq!((read.started, read.player.as_deref()), (Some(1_600_000_000_000), Some("Ada")));
    }
}

#[test]
fn a_name_is_utf8_only_where_that_is_declared() {
    let mut declared = Rmv::new(1);
    declared.properties.push(1);
    for rmv in [declared, Rmv::new(2)] {
        let good = Rmv { name: "Jürgen Größer".as_bytes(), ..rmv.clone() };
        assert_eq!(recording(&good.bytes()).player.unwrap(), "Jürgen Größer");
        assert_eq!(fault(&Rmv { name: b"J\xfcrgen", ..rmv }.bytes(), "rmv"), Fault::NotUtf8);
    }
    let undeclared = Rmv { name: b"\xcd\xf5\xb7\xbc", ..Rmv::new(1) };
    assert_eq!(recording(&undeclared.bytes()).player.unwrap(), "王芳");
}

#[test]
fn early_flags_come_before_the_first_click() {
    let read = recording(&Rmv { early_flags: &[0, 1, 3, 2], ..Rmv::new(2) }.bytes());
    let moves = [Move::Flag(Cell::new(2, 3)), Move::Open(Cell::new(2, 0))];
    assert_eq!(read.inputs[..2], moves.map(|step| (0, Input::Try(step))));
}

#[test]
fn the_properties_set_the_rules() {
    let with = |property: usize, value| {
        let mut rmv = Rmv { events: three_right_clicks(), ..Rmv::new(2) };
        rmv.properties[property] = value;
        rmv.bytes()
    };
    assert!(ends_by_opening(&recording(&with(0, 1))) && !ends_by_opening(&recording(&with(0, 0))));
    assert!(recording(&with(2, 5)).no_guess);
    assert_eq!(fault(&with(2, 2), "rmv"), Fault::OtherRules);
    assert_eq!(fault(&with(6, 0), "rmv"), Fault::CellSize);
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    for whole in [1, 2].map(|version| Rmv::new(version).bytes()) {
        for length in 0..whole.len() {
            assert_eq!(Format::Rmv.read(&whole[..length]).unwrap_err().fault, Fault::CutShort);
        }
    }
}
