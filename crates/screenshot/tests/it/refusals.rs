use binkan_grid::{Random, Seed, Size};
use binkan_painter::{Fonts, paint};
use binkan_screenshot::ReadError;
use image::{Rgb, RgbImage};

use crate::{CLEAN, read};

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
