//! Paints screenshots of made-up Minesweepers, to train and test the reader on. It is no part of the
//! product. Every choice is drawn from a seed, and the ranges only aim to be wider than real skins.

mod canvas;
mod dice;
mod marks;
mod positions;
mod skin;
mod surroundings;
mod typeface;
mod wear;

use binkan_grid::Seed;
use image::RgbImage;
pub use positions::{jumbled, played};
pub use typeface::Fonts;

use crate::{
    canvas::{Area, Canvas},
    dice::Dice,
    skin::Skin,
};

pub struct Screenshot {
    pub image: RgbImage,
    /// The board's top left corner, and the step from one cell to the next, in pixels.
    pub origin: [f32; 2],
    pub pitch: [f32; 2],
    /// The left, top, right and bottom of what is neither cut off nor hidden.
    pub visible: [f32; 4],
}

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// The side of a cell, in pixels. With it the picture is not scaled afterwards.
    pub pitch: Option<f32>,
    /// The most cells' worth of window and desktop on each side.
    pub margin: f32,
    /// One side of the board is cropped, or has a window over it.
    pub is_cut: bool,
    /// With no compression, noise or pointer.
    pub is_clean: bool,
}

/// Rows have a position's symbols, `*` for a mine, and `x` for some text that is none of them.
pub fn paint(rows: &[String], seed: Seed, options: Options, fonts: &Fonts) -> Screenshot {
    let dice = &mut Dice::new(seed);
    let side = options.pitch.unwrap_or_else(|| {
        let side = if dice.chance(0.25) { 16.0 } else { 12.0 * dice.between(0.0, 2.3).exp2() };
        if dice.chance(0.85) { side.round() } else { side }
    });
    let pitch =
        [side, if dice.chance(0.08) { (side * dice.between(1.0, 1.4)).round() } else { side }];
    let (width, height) = (pitch[0] * rows[0].len() as f32, pitch[1] * rows.len() as f32);
    let is_tight = dice.chance(0.2);
    let [left, top, right, bottom] = [(); 4].map(|()| match is_tight {
        true if dice.chance(0.5) => 0.0,
        true => (side * dice.between(0.0, 1.0)).round(),
        false => (side * dice.between(0.2, options.margin.max(0.2))).round(),
    });
    let board = Area { x: left, y: top, width, height };
    let mut canvas = Canvas::new(left + width + right, top + height + bottom);
    let skin = Skin::new(dice, fonts, side);
    surroundings::draw(&mut canvas, board, pitch, &skin, dice, fonts);
    skin.draw(&mut canvas, board, rows, dice);
    if !options.is_clean && dice.chance(0.15) {
        let (x, y) = (board.x + dice.between(0.0, width), board.y + dice.between(0.0, height));
        marks::pointer(&mut canvas, [x, y], side.min(20.0) * dice.between(0.7, 1.2));
    }
    let image = canvas.into_image();
    let visible = [0.0, 0.0, image.width() as f32, image.height() as f32];
    let mut shot = Screenshot { image, origin: [left, top], pitch, visible };
    if options.is_cut {
        wear::cut(&mut shot, [rows[0].len(), rows.len()], dice);
    }
    if options.pitch.is_none() && dice.chance(0.45) {
        wear::scale(&mut shot, dice);
    }
    if !options.is_clean {
        wear::degrade(&mut shot.image, dice);
    }
    shot
}
