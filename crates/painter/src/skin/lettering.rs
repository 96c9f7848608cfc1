//! How a skin writes on its cells.

use crate::{
    Fonts,
    canvas::{Area, Canvas},
    dice::{Colour, Dice},
    typeface::Typeface,
};

/// Blue, green, red, navy, maroon, teal, black and grey, which most programs keep to.
const USUAL: [[f32; 3]; 8] = [
    [0.0, 0.0, 255.0],
    [0.0, 128.0, 0.0],
    [255.0, 0.0, 0.0],
    [0.0, 0.0, 128.0],
    [128.0, 0.0, 0.0],
    [0.0, 128.0, 128.0],
    [0.0, 0.0, 0.0],
    [128.0, 128.0, 128.0],
];

/// A colour for each of 1 to 8.
pub(super) fn palette(dice: &mut Dice) -> [Colour; 8] {
    let (is_usual, drift) = (dice.chance(0.55), dice.perhaps(0.7, 0.1, 0.45));
    USUAL.map(|usual| Colour(usual).towards(dice.vivid(), if is_usual { drift } else { 1.0 }))
}

pub(crate) struct Lettering<'a> {
    typeface: Typeface<'a>,
    /// These are in pixels.
    height: f32,
    offset: [f32; 2],
    boldness: f32,
    outline: f32,
    shadow: f32,
    is_smooth: bool,
}

impl<'a> Lettering<'a> {
    pub(super) fn new(dice: &mut Dice, fonts: &'a Fonts, side: f32, is_old: bool) -> Self {
        let is_blocky = dice.chance(if is_old { 0.6 } else { 0.12 });
        // Smaller digits than this cannot be read by anyone.
        let least =
            (if is_blocky { 8.0 } else { 6.5 } / side).max(if is_blocky { 0.45 } else { 0.22 });
        let height = side * dice.between(least, 0.8);
        let slack = ((side - height) / 3.0).min(side * 0.1);
        Self {
            typeface: Typeface::new(dice, fonts, is_blocky),
            height,
            offset: [dice.perhaps(0.5, -0.7, 0.7) * slack, dice.perhaps(0.7, -1.0, 1.0) * slack],
            boldness: if is_blocky { 0.0 } else { height * dice.perhaps(0.25, 0.02, 0.07) },
            outline: if height > 12.0 { height * dice.perhaps(0.08, 0.06, 0.14) } else { 0.0 },
            shadow: height * dice.perhaps(0.1, 0.04, 0.1),
            is_smooth: !(height >= 9.0 && dice.chance(if is_blocky { 0.6 } else { 0.08 })),
        }
    }

    pub(crate) fn write(&self, canvas: &mut Canvas, text: &str, cell: Area, colour: Colour) {
        let cell = cell.moved(self.offset[0], self.offset[1]);
        let fitting = cell.width * 1.05 / text.chars().count() as f32;
        let at = |cell| self.typeface.write(text, cell, self.height.min(fitting));
        let (path, behind) =
            (at(cell), if colour.brightness() > 70.0 { Colour::BLACK } else { Colour::WHITE });
        canvas.is_smooth = self.is_smooth;
        if self.shadow > 0.0 {
            canvas.fill(
                at(cell.moved(self.shadow, self.shadow)).as_ref(),
                colour.towards(behind, 0.7),
            );
        }
        for (width, colour) in [(self.outline, behind), (self.boldness, colour)] {
            if width > 0.0 {
                canvas.stroke(path.as_ref(), colour, width);
            }
        }
        canvas.fill(path.as_ref(), colour);
        canvas.is_smooth = true;
    }
}
