use binkan_formats::{Contents, Fault, Format, read, read_all, write};

use crate::game::*;

const BITMAP: [u8; 2] = [0x40, 0x10];

/// Versions 0 to 3, whose dates are text.
fn early(version: u8, mode: u8, started: &str) -> Vec<u8> {
    let mut file = vec![version, 0];
    file.extend((version == 3).then_some(0));
    file.extend([3, 4, 0, 2, 16, 0, mode, 0, 5, 0, 0, 0]);
    file.extend(format!("Program\0김하늘\0\0\0{started}\0\0XX\0").bytes());
    file.extend((version >= 2).then_some(0));
    file.extend(BITMAP);
    for (millis, event, column, row) in EVENTS {
        file.extend((u32::from(code(event)) << 24 | millis).to_be_bytes());
        file.extend([column, row].into_iter().flat_map(|cells| (cells * 16 + 8).to_be_bytes()));
    }
    file.push(255);
    file
}

/// Version 4 with no events, converted from a file in the encoding of that label.
fn converted(label: &str, name: &[u8]) -> Vec<u8> {
    let start = [4, 8, 0, 3, 4, 0, 2, 16, 0, 0, 0, 5, 0, 0, 0, 0, b'X', b'X'];
    let programs = format!("Program\0Converter\0{label}\0");
    [&start[..], &[0; 16], programs.as_bytes(), name, &[0; 5], &BITMAP, &[0; 5]].concat()
}

fn series(games: &[&[u8]]) -> Vec<u8> {
    let entries = games.iter().flat_map(|game| {
        [&b"name\0"[..], &(game.len() as u32).to_be_bytes(), game, b"sum"].concat()
    });
    [0, 0, 3].into_iter().chain(entries).collect()
}

#[test]
fn early_versions_have_the_clicks_and_the_name() {
    for version in 0..=3 {
        let read = recording(&early(version, 0, ""));
        assert_is_the_game(&read);
        assert_eq!((read.started, read.player.as_deref()), (None, Some("김하늘")));
    }
}

#[test]
fn a_converted_file_keeps_the_date_as_its_program_wrote_it() {
    for started in ["1583017509000000", "1583017509", "29.2.2020.23:05:09:7000"] {
        assert_eq!(recording(&early(3, 0, started)).started, Some(1_583_017_509_000), "{started}");
    }
}

#[test]
fn a_name_is_in_the_declared_encoding() {
    for (label, bytes, name) in [
        ("shift-jis", &b"\x97\xe9\x96\xd8"[..], "鈴木"),
        ("CP932", b"\x97\xe9\x96\xd8", "鈴木"),
        ("cp949", b"\xb1\xe8", "김"),
        ("gbk", b"\xb1\xe8", "辫"),
        ("latin-1", b"Gr\xf6\xdfer", "Größer"),
        ("unheard-of", "Größer".as_bytes(), "Größer"),
    ] {
        assert_eq!(recording(&converted(label, bytes)).player.unwrap(), name, "{label}");
    }
}

#[test]
fn the_mode_is_kept_or_the_game_is_refused() {
    for mode in [2, 11, 16] {
        assert_eq!(fault(&early(3, mode, ""), "evf"), Fault::OtherRules);
    }
    for mode in [0, 1, 3, 4, 5, 6, 7, 8, 9, 10] {
        let read = recording(&early(3, mode, "1583017509123000"));
        assert_eq!(
            (read.no_guess, read.mines_may_have_moved),
            ([5, 6, 9].contains(&mode), mode >= 7)
        );
        for format in [Format::Evf, Format::Rawvf] {
            assert_eq!(recording(&write(&read, format).unwrap()), read, "{mode} {format:?}");
        }
    }
}

#[test]
fn a_series_gives_every_game_that_can_be_read() {
    let (first, cheat, last) = (early(3, 0, ""), early(3, 2, ""), converted("gbk", b"Ada"));
    let [one, other] = [&first, &last].map(|game| Ok(Contents::Mines(recording(game))));
    let games = |file: &[u8], extension| -> Vec<_> {
        read_all(file, extension).map(|game| game.map_err(|error| error.fault)).collect()
    };
    let file = series(&[&first, &cheat, &last]);
    for extension in [None, Some("evfs"), Some("evf")] {
        assert_eq!(games(&file, extension), [one.clone(), Err(Fault::OtherRules), other.clone()]);
    }
    assert_eq!(read(&file, None).ok(), one.clone().ok());
    let cut = &file[..file.len() - 10];
    assert_eq!(games(cut, None), [one.clone(), Err(Fault::OtherRules), Err(Fault::CutShort)]);
    let padded = [series(&[&first]), vec![0; 999]].concat();
    assert_eq!(games(&padded, None), [one, Err(Fault::Miscounted)]);
    assert_eq!(games(&file[..20], Some("evfs")), [Err(Fault::CutShort)]);
    assert_eq!(games(&series(&[]), Some("evfs")), [Err(Fault::Empty)]);
}
