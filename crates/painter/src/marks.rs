//! Flags, mines and the mouse's pointer.

use tiny_skia::PathBuilder;

use crate::{
    canvas::{Area, Canvas, trace},
    dice::{Colour, Dice},
};

/// Its measures are shares of the area that it is drawn in.
pub(crate) struct Flag {
    cloth: Vec<[f32; 2]>,
    pub(crate) colour: Colour,
    pole: f32,
    pole_width: f32,
    pole_colour: Colour,
    /// How far the foot of the pole is to the side of its top.
    lean: f32,
    /// Half the width of what it stands on.
    base: f32,
    is_stepped: bool,
    is_hollow: bool,
    is_outlined: bool,
}

impl Flag {
    pub(crate) fn new(dice: &mut Dice, ground: Colour) -> Self {
        let red =
            Colour([dice.between(190.0, 255.0), dice.between(0.0, 70.0), dice.between(0.0, 60.0)]);
        let (any, plain) = (dice.vivid(), dice.pick(&[Colour::BLACK, Colour::WHITE]));
        let colour = dice.pick(&[red, red, red, any, plain]).showing_on(ground, 55.0);
        let flies_left = dice.chance(0.4);
        let pole = if flies_left { dice.between(0.5, 0.75) } else { dice.between(0.1, 0.45) };
        let tip = if flies_left { dice.between(0.0, 0.15) } else { dice.between(0.8, 1.0) };
        let (depth, middle, wave) =
            (dice.between(0.38, 0.8), pole.midpoint(tip), dice.perhaps(0.6, 0.03, 0.1));
        let cloth = match dice.below(6) {
            0 => vec![
                [pole, 0.0],
                [tip, 0.0],
                [middle.midpoint(tip), depth / 2.0],
                [tip, depth],
                [pole, depth],
            ],
            1 | 2 => {
                let top = [[pole, 0.0], [middle, 0.0], [middle, wave], [tip, wave]];
                top.into_iter()
                    .chain(top.into_iter().rev().map(|[x, y]| [x, y + depth - wave]))
                    .collect()
            }
            _ => vec![
                [pole, 0.0],
                [tip, depth * dice.pick(&[0.5, 0.5, 0.5, 0.7, 1.0])],
                [pole, depth],
            ],
        };
        let wood = Colour([150.0, 120.0, 90.0]).lighter(dice.within(70.0));
        Self {
            cloth,
            colour,
            pole,
            pole_width: dice.between(0.03, 0.15),
            pole_colour: dice.pick(&[Colour::BLACK, Colour::BLACK, colour, colour, wood]),
            lean: dice.perhaps(0.2, -0.2, 0.2),
            base: dice.perhaps(if flies_left { 0.85 } else { 0.35 }, 0.15, 0.5),
            is_stepped: dice.chance(0.6),
            is_hollow: dice.chance(0.06),
            is_outlined: dice.chance(0.2),
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Area) {
        let (half, foot) = (self.pole_width / 2.0, self.pole + self.lean);
        let pole = [
            [self.pole - half, 0.05],
            [self.pole + half, 0.05],
            [foot + half, 1.0],
            [foot - half, 1.0],
        ];
        canvas.polygon(area, &pole, self.pole_colour);
        let middle = foot.midpoint(0.5).clamp(self.base, 1.0 - self.base);
        for (reach, top) in
            [(self.base, 0.84), (self.base / 2.0, if self.is_stepped { 0.72 } else { 0.84 })]
        {
            canvas.rectangle(
                area.part([middle - reach, top, middle + reach, 1.0]),
                0.0,
                self.pole_colour,
            );
        }
        let cloth: Vec<_> =
            self.cloth.iter().map(|&[x, y]| area.at([x + self.lean * y, y])).collect();
        let mut path = PathBuilder::new();
        trace(&mut path, &cloth, true, 0.0, false);
        let cloth = path.finish();
        if self.is_outlined {
            canvas.stroke(cloth.as_ref(), self.colour.lighter(-110.0), area.width * 0.08);
        }
        match self.is_hollow {
            true => canvas.stroke(cloth.as_ref(), self.colour, self.pole_width * area.width),
            false => canvas.fill(cloth.as_ref(), self.colour),
        }
    }
}

pub(crate) fn mine(canvas: &mut Canvas, area: Area, colour: Colour, dice: &mut Dice) {
    let [x, y] = area.at([0.5, 0.5]);
    let (radius, spikes) = (area.width * dice.between(0.3, 0.42), dice.pick(&[1, 4, 6, 8, 8]));
    canvas.fill(PathBuilder::from_circle(x, y, radius).as_ref(), colour);
    let mut path = PathBuilder::new();
    for spike in 0..spikes {
        let turn = if spikes == 1 { -0.13 } else { spike as f32 / spikes as f32 };
        let (sine, cosine) = (turn * std::f32::consts::TAU).sin_cos();
        path.move_to(x, y);
        path.line_to(x + cosine * area.width * 0.55, y + sine * area.width * 0.55);
    }
    canvas.stroke(path.finish().as_ref(), colour, area.width * dice.between(0.06, 0.18));
    let glint = PathBuilder::from_circle(
        x - radius / 3.0,
        y - radius / 3.0,
        radius * dice.perhaps(0.6, 0.15, 0.3),
    );
    canvas.fill(glint.as_ref(), Colour::WHITE);
}

/// A few blots, standing for any small picture.
pub(crate) fn sprite(canvas: &mut Canvas, area: Area, ground: Colour, dice: &mut Dice) {
    let colour = dice.vivid().showing_on(ground, 60.0);
    for _ in 0..3 + dice.below(5) {
        let [x, y] = [(); 2].map(|()| dice.between(-0.1, 0.6));
        let blot = area.part([x, y, x + dice.between(0.3, 0.6), y + dice.between(0.3, 0.6)]);
        canvas.rectangle(blot, blot.width, colour.lighter(dice.within(50.0)));
    }
}

pub(crate) fn pointer(canvas: &mut Canvas, [x, y]: [f32; 2], height: f32) {
    const ARROW: [[f32; 2]; 7] =
        [[0.0, 0.0], [0.6, 0.6], [0.35, 0.62], [0.5, 0.95], [0.36, 1.0], [0.22, 0.68], [0.0, 0.85]];
    let mut path = PathBuilder::new();
    trace(
        &mut path,
        &ARROW.map(|[across, down]| [x + across * height, y + down * height]),
        true,
        0.0,
        false,
    );
    let path = path.finish();
    canvas.fill(path.as_ref(), Colour::WHITE);
    canvas.stroke(path.as_ref(), Colour::BLACK, 1.0);
}
