use binkan_grid::{Cell, Edge, Seed};
use binkan_mines::Level;
use binkan_painter::{Fonts, Options, paint, played_with_mines};
use image::imageops;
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
        let (rows, shot) = game(Level::Beginner, 1, Options { pitch: Some(pitch), ..CLEAN });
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

/// Of so many seeds, those for which a test holds.
fn count(seeds: u64, holds: impl Fn(u64) -> bool + Sync) -> usize {
    (0..seeds).into_par_iter().filter(|&seed| holds(seed)).count()
}

#[test]
fn covered_cells_that_merge_into_one_shape_are_read() {
    let is_read = |seed| {
        let (rows, shot) = game(Level::Beginner, seed, Options { is_merged: true, ..CLEAN });
        read(&shot.image).is_ok_and(|reading| reading.rows() == rows)
    };
    assert!(count(30, is_read) >= 24);
}

#[test]
fn the_part_of_a_cut_board_that_is_in_view_is_read() {
    for through in [0.0, 0.5] {
        let is_read = |seed| {
            let (rows, shot) = game(Level::Intermediate, seed, CLEAN);
            let width = (shot.origin[0] + (11.0 + through) * shot.pitch[0]) as u32;
            let reading = read(&imageops::crop_imm(&shot.image, 0, 0, width, u32::MAX).to_image());
            reading.is_ok_and(|it| {
                it.scan().cut.contains(&Edge::Right)
                    && it.rows().iter().eq(rows.iter().map(|row| &row[..11]))
            })
        };
        assert!(count(20, is_read) >= 15, "{through}");
    }
}

#[test]
fn the_counter_and_the_flags_give_the_number_of_mines() {
    let counter = |seed| {
        read(&game(Level::Intermediate, seed, Options { mines: Some(40), ..CLEAN }).1.image)
            .ok()?
            .scan()
            .counter
    };
    assert!(count(30, |seed| counter(seed) == Some(40)) >= 20);
    assert!(count(30, |seed| counter(seed).is_some_and(|mines| mines != 40)) <= 1);
}

#[test]
fn a_game_that_shows_its_mines_is_lost() {
    let is_lost = |seed| {
        let (mut rows, layout) = played_with_mines(Level::Intermediate.field(), Seed(seed));
        for cell in layout.size().cells().filter(|&cell| layout.is_mine(cell)) {
            rows[cell.row()].replace_range(cell.column()..=cell.column(), "*");
        }
        let reading = read(&paint(&rows, Seed(seed), CLEAN, &Fonts::default()).image);
        reading.is_ok_and(|it| it.scan().finished == Some(binkan_play::Outcome::Lost))
    };
    assert!(count(20, is_lost) >= 16);
}

#[test]
fn of_two_boards_it_says_which() {
    let [small, large] = [Level::Beginner, Level::Intermediate].map(|level| game(level, 2, CLEAN));
    let mut both =
        image::RgbImage::new(small.1.image.width() + large.1.image.width(), large.1.image.height());
    imageops::replace(&mut both, &small.1.image, 0, 0);
    imageops::replace(&mut both, &large.1.image, small.1.image.width().into(), 0);
    let reading = read(&both).unwrap();
    assert_eq!((reading.rows(), reading.scan().chosen), (&large.0[..], Some(Edge::Right)));
}
