use alloc::vec::Vec;

use crate::ReadError;

/// A picture: red, green and blue for each pixel, row by row.
#[derive(Clone, Debug)]
pub struct Pixels {
    pub(crate) width: usize,
    pub(crate) height: usize,
    bytes: Vec<u8>,
}

impl Pixels {
    /// The most pixels that a picture may have.
    pub const MOST: usize = 50_000_000;

    /// Whether a picture of this size will be taken, which can be asked before it is decoded.
    pub fn check_size(width: usize, height: usize) -> Result<(), ReadError> {
        match width.saturating_mul(height) {
            0 => Err(ReadError::Damaged),
            1..=Self::MOST => Ok(()),
            _ => Err(ReadError::TooLarge { width, height }),
        }
    }

    /// From three bytes a pixel.
    pub fn rgb(width: usize, height: usize, bytes: Vec<u8>) -> Result<Self, ReadError> {
        Self::check_size(width, height)?;
        let is_whole = bytes.len() == width * height * 3;
        is_whole.then_some(Self { width, height, bytes }).ok_or(ReadError::Damaged)
    }

    /// From four bytes a pixel. What is transparent is shown on white.
    pub fn rgba(width: usize, height: usize, mut bytes: Vec<u8>) -> Result<Self, ReadError> {
        Self::check_size(width, height)?;
        if bytes.len() != width * height * 4 {
            return Err(ReadError::Damaged);
        }
        for pixel in 0..width * height {
            let [red, green, blue, alpha] = core::array::from_fn(|part| bytes[pixel * 4 + part]);
            let on_white = |part: u8| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8;
            let colour = [red, green, blue];
            bytes[pixel * 3..][..3].copy_from_slice(&if alpha == 255 {
                colour
            } else {
                colour.map(on_white)
            });
        }
        bytes.truncate(width * height * 3);
        Ok(Self { width, height, bytes })
    }

    pub(crate) fn sides(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    /// `None` outside the picture.
    pub(crate) fn at(&self, [x, y]: [f32; 2]) -> Option<[u8; 3]> {
        let is_inside =
            (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y);
        is_inside.then(|| self.row(y as usize).as_chunks().0[x as usize])
    }

    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.bytes[y * self.width * 3..][..self.width * 3]
    }
}
