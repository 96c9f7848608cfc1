//! Pictures as files.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::{Pixels, ReadError};

/// Whether a file that begins so is a picture, even of a kind that is not read.
pub fn is_picture(start: &[u8]) -> bool {
    image::guess_format(start).is_ok_and(|format| format.reading_enabled())
        || ReadError::of_kind(start).is_some()
}

/// The decoder would paint the rest of such a JPEG grey, and part of a board might pass for all of it.
fn ends_early(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    jpeg.array_windows().rfind(|marker| [START_OF_SCAN, END_OF_IMAGE].contains(marker))
        != Some(&END_OF_IMAGE)
}

impl From<ImageError> for ReadError {
    fn from(_: ImageError) -> Self {
        Self::Damaged
    }
}

impl Pixels {
    /// From a PNG, JPEG or WebP file. One that is too large is refused from its header.
    pub fn decode(file: &[u8]) -> Result<Self, ReadError> {
        let format = image::guess_format(file).ok().filter(|format| format.reading_enabled());
        let reader = ImageReader::with_format(
            Cursor::new(file),
            format.ok_or(ReadError::of_kind(file).unwrap_or(ReadError::NotAPicture))?,
        );
        let mut decoder = reader.into_decoder()?;
        let (width, height) = decoder.dimensions();
        Self::check_size(width as usize, height as usize)?;
        if format == Some(ImageFormat::Jpeg) && ends_early(file) {
            return Err(ReadError::Damaged);
        }
        let orientation = decoder.orientation()?;
        let mut picture = DynamicImage::from_decoder(decoder)?;
        picture.apply_orientation(orientation);
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        match picture.has_alpha() {
            true => Self::rgba(width, height, picture.into_rgba8().into_raw()),
            false => Self::rgb(width, height, picture.into_rgb8().into_raw()),
        }
    }
}
