use binkan_grid::{Cell, Seed};
use binkan_mines::Level;
use binkan_painter::{Fonts, Options, paint};
use rayon::prelude::*;

use crate::{CLEAN, game, is_honest, read};

/// The skins are at random, and a few are beyond anyone, such as cells with no lines in the colour of
/// the desktop. So these are shares, with room for rounding that differs between processors.
#[test]
fn most_skins_are_read_wholly_and_few_wrongly() {
    let outcome = |seed| {
        let (rows, shot) = game(
            Level::ALL[seed as usize % 2],
            seed,
            Options { margin: 5.0, ..Options::default() },
        );
        read(&shot.image)
            .map_or((false, true), |reading| (reading.rows() == rows, is_honest(&reading, &rows)))
    };
    let outcomes: Vec<(bool, bool)> = (0..100).into_par_iter().map(outcome).collect();
    assert!(outcomes.iter().filter(|(is_right, _)| *is_right).count() >= 85);
    assert!(outcomes.iter().filter(|(_, is_honest)| !is_honest).count() <= 3);
}

#[test]
fn a_board_is_found_at_every_scale_and_its_place_is_given() {
    for pitch in [12.0, 13.4, 19.0, 33.7, 64.0, 150.0] {
        let (rows, shot) = game(Level::Beginner, 2, Options { pitch: Some(pitch), ..CLEAN });
        let reading = read(&shot.image).unwrap();
        assert_eq!(reading.rows(), rows, "{pitch}");
        let truth = [shot.origin[0], shot.origin[1], 9.0 * shot.pitch[0], 9.0 * shot.pitch[1]];
        assert!(
            reading
                .bounds()
                .iter()
                .zip(truth)
                .all(|(found, truth)| (found - truth).abs() < pitch / 5.0)
        );
    }
}

#[test]
fn an_expert_board_is_found_on_a_whole_desktop() {
    let (rows, shot) = game(Level::Expert, 4, Options { pitch: Some(16.0), margin: 50.0, ..CLEAN });
    assert_eq!(read(&shot.image).unwrap().rows(), rows);
}

const ROWS: [&str; 6] = ["001.....", "002.....", "002.....", "0013....", "0001....", "0001...."];

fn repainted(row: usize, changed: &str) -> binkan_screenshot::Reading {
    let mut rows = ROWS.map(String::from);
    rows[row] = changed.into();
    read(&paint(&rows, Seed(2), CLEAN, &Fonts::default()).image).unwrap()
}

#[test]
fn what_is_no_symbol_is_unsure() {
    assert_eq!(repainted(1, ROWS[1]).unsure(), []);
    assert_eq!(repainted(1, "002..x..").unsure(), [Cell::new(1, 5)]);
}

#[test]
fn a_number_that_no_layout_fits_is_unsure() {
    assert!(repainted(2, "004.....").unsure().contains(&Cell::new(2, 2)));
}

#[test]
fn a_wrong_flag_is_read_as_it_stands() {
    let rows = ["001F", "002", "002", "0013", "0001", "0001", "1111", "", ""];
    let rows = rows.map(|open| format!("{open:.<9}"));
    let is_read = |&seed: &u64| {
        let image = paint(&rows, Seed(seed), CLEAN, &Fonts::default()).image;
        read(&image).is_ok_and(|reading| reading.rows() == rows)
    };
    let count = (0..20).filter(is_read).count();
    assert!(count >= 15, "{count}");
}
