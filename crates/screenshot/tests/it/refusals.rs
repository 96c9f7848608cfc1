use binkan_grid::{Random, Seed, Size};
use binkan_mines::Level;
use binkan_painter::{Fonts, Options, paint};
use binkan_screenshot::ReadError;
use image::{Rgb, RgbImage, imageops};

use crate::{CLEAN, game, read};

#[test]
fn pictures_with_no_grid_are_refused() {
    let mut random = Random::new(Seed(1));
    for (width, height) in [(1, 1), (7, 900), (900, 7), (41, 41), (400, 300)] {
        let noise =
            RgbImage::from_fn(width, height, |_, _| Rgb([(); 3].map(|()| random.below(256) as u8)));
        let stripes = RgbImage::from_fn(width, height, |x, _| Rgb([(x % 20 * 12) as u8; 3]));
        for image in [noise, stripes, RgbImage::new(width, height)] {
            assert_eq!(read(&image), Err(ReadError::NoBoard), "{width}x{height}");
        }
    }
}

#[test]
fn a_chessboard_is_refused() {
    let board = RgbImage::from_fn(320, 320, |x, y| {
        Rgb([[230; 3], [120, 90, 60]][(x / 40 + y / 40) as usize % 2])
    });
    assert!(matches!(read(&board), Err(ReadError::NoNumber | ReadError::NoBoard)));
}

#[test]
fn numbers_that_keep_to_no_rule_are_refused() {
    for seed in 0..10 {
        let (size, mut random) = (Size::of::<9, 9>(), Random::new(Seed(seed)));
        let mut row = |_| {
            (0..size.width()).map(|_| char::from(b"000000012345678x"[random.below(16)])).collect()
        };
        let rows: Vec<String> = (0..size.height()).map(&mut row).collect();
        assert!(read(&paint(&rows, Seed(seed), CLEAN, &Fonts::default()).image).is_err(), "{seed}");
    }
}

#[test]
fn a_board_that_is_cut_through_its_cells_is_refused() {
    let is_refused = |&seed: &u64| {
        read(&game(Level::Intermediate, seed, Options { is_cut: true, ..CLEAN }).1.image).is_err()
    };
    assert!((0..30).filter(is_refused).count() >= 27);
}

/// Nothing in the picture shows such a cut, so the numbers along it must not be trusted.
#[test]
fn a_cut_along_a_line_is_refused_or_its_numbers_are_unsure() {
    for seed in 0..12 {
        let (rows, shot) = game(Level::Intermediate, seed, CLEAN);
        let width = (shot.origin[0] + 11.0 * shot.pitch[0]) as u32;
        let Ok(reading) = read(&imageops::crop_imm(&shot.image, 0, 0, width, u32::MAX).to_image())
        else {
            continue;
        };
        for cell in reading.view(0).size().cells().filter(|cell| cell.column() == 10) {
            let is_number = matches!(rows[cell.row()].as_bytes()[10], b'1'..=b'8');
            assert!(!is_number || reading.unsure().contains(&cell), "{seed}: {cell:?}");
        }
    }
}
