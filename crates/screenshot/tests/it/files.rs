use std::io::Cursor;

use binkan_mines::Level;
use binkan_screenshot::{Pixels, ReadError, is_picture, read};
use image::{DynamicImage, ImageFormat};

use crate::{CLEAN, game};

const FORMATS: [ImageFormat; 3] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];

fn file(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn every_format_and_depth_gives_the_same_position() {
    let (rows, shot) = game(Level::Beginner, 2, CLEAN);
    let image = DynamicImage::from(shot.image);
    let deep = [image.to_rgba8().into(), image.to_rgb16().into(), image.to_luma_alpha8().into()];
    let files = FORMATS.map(|format| file(&image, format)).into_iter();
    for file in files.chain(deep.map(|image| file(&image, ImageFormat::Png))) {
        assert!(is_picture(&file));
        assert_eq!(read(&Pixels::decode(&file).unwrap()).unwrap().rows(), rows);
    }
}

#[test]
fn a_file_that_ends_early_is_damaged() {
    let image = DynamicImage::from(game(Level::Beginner, 2, CLEAN).1.image);
    for file in FORMATS.map(|format| file(&image, format)) {
        for length in [20, file.len() / 2, file.len() * 9 / 10] {
            assert_eq!(
                Pixels::decode(&file[..length]).err(),
                Some(ReadError::Damaged),
                "{length}: {:?}",
                &file[..4]
            );
        }
    }
    for other in [&b""[..], b"GIF89a", b"..1\n..1"] {
        assert_eq!(Pixels::decode(other).err(), Some(ReadError::NotAPicture));
    }
    assert_eq!(Pixels::rgba(2, 2, vec![0; 15]).err(), Some(ReadError::Damaged));
}

#[test]
fn a_picture_that_is_too_large_is_refused_from_its_header() {
    const START_OF_FRAME: [u8; 2] = [0xff, 0xc0];
    let mut file = file(&DynamicImage::new_rgb8(8, 8), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == START_OF_FRAME).unwrap();
    file[frame + 5..][..4].copy_from_slice([6000u16, 9000].map(u16::to_be_bytes).as_flattened());
    assert_eq!(
        Pixels::decode(&file).err(),
        Some(ReadError::TooLarge { width: 9000, height: 6000 })
    );
}
