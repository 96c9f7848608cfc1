//! What a cell's glyph is drawn on.

use crate::{
    canvas::{Area, Canvas},
    dice::{Colour, Dice},
};

/// Lengths are in pixels, and shades in levels of 255.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub(super) colour: Colour,
    /// What is left bare at the top and left, and at the bottom and right.
    pub(super) gaps: [f32; 2],
    pub(super) radius: f32,
    pub(super) bevel: f32,
    pub(super) relief: [f32; 2],
    pub(super) rim: Option<(Colour, f32)>,
    pub(super) gloss: f32,
    pub(super) shadow: f32,
    pub(super) speckles: f32,
}

impl Tile {
    pub(super) fn plain(colour: Colour) -> Self {
        Self {
            colour,
            gaps: [0.0; 2],
            radius: 0.0,
            bevel: 0.0,
            relief: [0.0; 2],
            rim: None,
            gloss: 0.0,
            shadow: 0.0,
            speckles: 0.0,
        }
    }

    /// Fills the gap to the tile on the left and to the one above, and their corner if the fourth is there too.
    pub(super) fn join(&self, canvas: &mut Canvas, cell: Area, [left, up, corner]: [bool; 3]) {
        let inner = cell.inset(self.gaps[0]);
        let (across, down) = (-cell.width / 2.0, -cell.height / 2.0);
        let bridges = [
            (left, Area { width: cell.width, ..inner.moved(across, 0.0) }),
            (up, Area { height: cell.height, ..inner.moved(0.0, down) }),
            (left && up && corner, cell.moved(across, down)),
        ];
        for (_, area) in bridges.into_iter().filter(|bridge| bridge.0) {
            canvas.rectangle(area, 0.0, self.colour);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, cell: Area, dice: &mut Dice) {
        let ([before, after], colour) = (self.gaps, self.colour);
        let (width, height) = (cell.width - before - after, cell.height - before - after);
        let area = Area { width, height, ..cell.moved(before, before) };
        if self.shadow > 0.0 {
            canvas.rectangle(
                area.moved(self.shadow / 2.0, self.shadow),
                self.radius,
                colour.lighter(-50.0),
            );
        }
        if self.gloss == 0.0 {
            canvas.rectangle(area, self.radius, colour);
        } else {
            let towards = if self.bevel > 0.0 { [1.0, 1.0] } else { [0.0, 1.0] };
            canvas.gradient(
                area,
                self.radius,
                [self.gloss, -self.gloss].map(|by| colour.lighter(by)),
                towards,
            );
        }
        for _ in 0..if self.speckles > 0.0 { 14 } else { 0 } {
            let [x, y] = [(); 2].map(|()| dice.between(0.0, 0.8));
            let speck = area.part([x, y, x + dice.between(0.04, 0.2), y + dice.between(0.04, 0.2)]);
            canvas.rectangle(speck, 0.0, colour.lighter(dice.within(self.speckles)));
        }
        if self.bevel > 0.0 {
            canvas.bevel(area, self.bevel, self.relief.map(|by| colour.lighter(by)));
        }
        if let Some((colour, width)) = self.rim {
            canvas.stroke(area.inset(width / 2.0).outline(self.radius).as_ref(), colour, width);
        }
    }
}
