//! Paints screenshots of made-up Minesweepers, to train and test the reader on. It is no part of the
//! product. Every choice is drawn from a seed, and the ranges only aim to be wider than real skins.

mod canvas;
mod counter;
mod dice;
mod marks;
mod positions;
mod skin;
mod surroundings;
mod typeface;
mod wear;

use binkan_grid::Seed;
pub use counter::Glyph;
use image::RgbImage;
pub use positions::{jumbled, played, played_with_mines};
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
    /// The number of mines, for a counter above the board.
    pub mines: Option<usize>,
    /// Its covered cells are one shape. Some skins are so in any case.
    pub is_merged: bool,
    /// Some sides of the board are cropped, or have something over them.
    pub is_cut: bool,
    /// With no compression, noise or pointer.
    pub is_clean: bool,
}

/// A counter alone, with the place of each of its glyphs.
pub fn paint_counter(seed: Seed, fonts: &Fonts) -> (RgbImage, Vec<Glyph>) {
    let dice = &mut Dice::new(seed.nth(4));
    let height = (14.0 * dice.between(0.0, 2.0).exp2()).round();
    let (mut canvas, mines) = (Canvas::new(13.0 * height, height), 1 + dice.below(250));
    let (bar, flags) = (canvas.area(), dice.below(mines));
    let glyphs = counter::draw(&mut canvas, bar, [flags, mines], dice, fonts);
    let mut image = canvas.into_image();
    wear::degrade(&mut image, dice);
    (image, glyphs)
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
    let bar = options.mines.map_or(0.0, |_| (side * dice.between(1.2, 2.2)).round());
    let top = top + (1.3 * bar).round();
    let board = Area { x: left, y: top, width, height };
    let mut canvas = Canvas::new(left + width + right, top + height + bottom);
    let skin = Skin::new(dice, fonts, side, options.is_merged);
    surroundings::draw(&mut canvas, board, pitch, &skin, dice, fonts);
    if let Some(mines) = options.mines {
        let bar = Area { height: bar, ..board.moved(0.0, -(1.25 * bar).round()) };
        counter::draw(&mut canvas, bar, [rows.concat().matches('F').count(), mines], dice, fonts);
    }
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
