use binkan_formats::Fault;

use crate::game::*;

/// A file with no mouse records. `year` is the last digit of the years in the signature.
fn file(year: u8, day: u8, mode: u8) -> Vec<u8> {
    let (body, time_and_counters) = if year == b'5' { (74, 13) } else { (71, 3) };
    let mut file = b"\x11Minesweeper Clone".to_vec();
    file.resize(body, year);
    file.extend([11, day, 7, 217, 21, 58, 40, 4, mode]);
    file.extend(vec![0; time_and_counters]);
    file.extend([0, 4, 3, 0, 2, 2, 1, 4, 3]);
    file.extend(b"\x0dJ\xfcrgen Gr\xf6\xdfer\0\x07\0\0\0");
    file
}

#[test]
fn the_header_gives_the_date_the_name_and_cheats() {
    for year in *b"567" {
        let read = recording(&file(year, 8, 1));
        assert_eq!(read.layout.to_string(), LAYOUT);
        assert_eq!(read.started, Some(1_257_717_520_000));
        assert_eq!(read.player.unwrap(), "Jürgen Größer");
        assert_eq!(recording(&file(year, 0, 1)).started, None);
        assert_eq!(fault(&file(year, 8, 4), "mvf"), Fault::OtherRules);
    }
}
