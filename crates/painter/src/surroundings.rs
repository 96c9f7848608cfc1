//! The desktop, window, counters and frame round a board.

use tiny_skia::PathBuilder;

use crate::{
    Fonts,
    canvas::{Area, Canvas},
    dice::{Colour, Dice},
    skin::Skin,
    typeface::Typeface,
};

struct Scene<'a> {
    canvas: &'a mut Canvas,
    dice: &'a mut Dice,
    typeface: Typeface<'a>,
    /// Of a cell.
    side: f32,
}

pub(crate) fn draw(
    canvas: &mut Canvas,
    board: Area,
    pitch: [f32; 2],
    skin: &Skin,
    dice: &mut Dice,
    fonts: &Fonts,
) {
    let typeface = Typeface::new(dice, fonts, false);
    let mut scene = Scene { canvas, dice, typeface, side: pitch[0] };
    let (side, dice) = (scene.side, &mut *scene.dice);
    let ground = if dice.chance(if skin.is_bevelled {
        0.1
    } else if skin.is_merged {
        0.9
    } else {
        0.45
    }) {
        skin.ground
    } else {
        dice.ground()
    };
    scene.desktop(ground);
    if scene.dice.chance(if skin.is_merged { 0.05 } else { 0.4 }) {
        let window = board.inset(-(side * scene.dice.between(0.3, 3.0)).round());
        scene.panel(window, ground);
    }
    let mut framed = board;
    let mut rings = Vec::new();
    for _ in 0..scene.dice.pick(&if skin.is_bevelled {
        [0, 1, 2, 3, 3]
    } else if skin.is_merged {
        [0, 0, 0, 0, 1]
    } else {
        [0, 0, 0, 1, 2]
    }) {
        let most = scene.dice.pick(&[0.1, 0.25, 0.25, 0.9, 1.3]);
        let width = (side * scene.dice.between(0.02, most)).round().max(1.0);
        framed = framed.inset(-width);
        rings.push((framed, width));
    }
    let near = if rings.is_empty() { board } else { rings[0].0 };
    for (area, width) in rings.into_iter().rev() {
        let base = if scene.dice.chance(0.6) {
            skin.ground.lighter(scene.dice.between(0.0, 70.0))
        } else {
            scene.dice.ground()
        };
        scene.canvas.rectangle(area, side * scene.dice.perhaps(0.15, 0.05, 0.3), base);
        if scene.dice.chance(if skin.is_bevelled { 0.6 } else { 0.1 }) {
            let relief = scene.dice.pick(&[-1.0, 1.0]) * scene.dice.between(30.0, 80.0);
            scene.canvas.bevel(area, width, [relief, -relief].map(|by| base.lighter(by)));
        }
    }
    for is_above in [true, false] {
        if scene.dice.chance(if is_above { 0.75 } else { 0.4 }) {
            let (height, gap) = (
                (side * scene.dice.between(0.7, 2.4)).round(),
                side * scene.dice.perhaps(0.7, 0.0, 0.8),
            );
            let y = if is_above { near.y - gap - height } else { near.y + near.height + gap };
            scene.bar(Area { y: y.round(), height, ..near }, ground);
        }
    }
    if scene.dice.chance(0.2) {
        let (width, gap) =
            (side * scene.dice.between(1.5, 4.0), side * scene.dice.between(0.1, 1.0));
        let x = if scene.dice.chance(0.5) {
            framed.x - gap - width
        } else {
            framed.x + framed.width + gap
        };
        let count = 3 + scene.dice.below(5);
        for index in 0..count {
            let (top, bottom) = (index as f32 / count as f32, (index as f32 + 0.85) / count as f32);
            scene.widget(Area { x, width, ..framed }.part([0.0, top, 1.0, bottom]), ground);
        }
    }
    if scene.dice.chance(0.07) {
        rulers(scene.canvas, board, pitch, skin, ground, scene.dice);
    }
}

/// The numbers of the rows and columns.
fn rulers(
    canvas: &mut Canvas,
    board: Area,
    [width, height]: [f32; 2],
    skin: &Skin,
    ground: Colour,
    dice: &mut Dice,
) {
    let (first, ink) = (dice.below(2), ground.showing_on(ground, dice.between(60.0, 120.0)));
    let cell = Area { width, height, ..board };
    for (step, length) in
        [([width, 0.0], board.width / width), ([0.0, height], board.height / height)]
    {
        for index in 0..length.round() as usize {
            let place = cell
                .moved(step[0] * (index + 1) as f32 - width, step[1] * (index + 1) as f32 - height);
            skin.lettering.write(canvas, &(first + index).to_string(), place, ink);
        }
    }
}

impl Scene<'_> {
    fn somewhere(&mut self, most: f32) -> Area {
        let [x, y] = self.canvas.area().at([(); 2].map(|()| self.dice.between(-0.1, 1.0)));
        let [width, height] = [(); 2].map(|()| (self.side * self.dice.between(0.3, most)).round());
        Area { x: x.round(), y: y.round(), width, height }
    }

    fn desktop(&mut self, ground: Colour) {
        let (all, other) = (self.canvas.area(), self.dice.ground());
        self.canvas.rectangle(all, 0.0, ground);
        match self.dice.below(12) {
            0 => {
                self.canvas.gradient(all, 0.0, [ground, other], [self.dice.between(0.0, 1.0), 1.0])
            }
            // Something like a photograph.
            1 => (0..250).for_each(|_| {
                let blot = self.somewhere(2.5);
                let colour = ground
                    .towards(other, self.dice.between(0.0, 1.0))
                    .lighter(self.dice.within(25.0));
                self.canvas.rectangle(blot, blot.width, colour);
            }),
            // A pattern, which repeats at another pitch than the board.
            2 => {
                let step = self.side * self.dice.pick(&[0.4, 0.6, 1.5, 2.3, 3.0]);
                let (size, radius) =
                    (step * self.dice.between(0.3, 0.95), step * self.dice.between(0.0, 0.5));
                let (across, colour) =
                    ((all.width / step) as usize + 1, self.dice.shade_of(ground, 6.0, 50.0));
                for index in 0..across * ((all.height / step) as usize + 1) {
                    let (x, y) = ((index % across) as f32 * step, (index / across) as f32 * step);
                    self.canvas.rectangle(Area { x, y, width: size, height: size }, radius, colour);
                }
            }
            3 => {
                let step = self.side * self.dice.between(0.6, 1.4);
                for line in 0..(all.height / step) as usize {
                    self.words(Area { y: line as f32 * step, height: step, ..all }, ground);
                }
            }
            4 | 5 => (0..10).for_each(|_| {
                let area = self.somewhere(6.0);
                self.widget(area, ground);
            }),
            _ => {}
        }
    }

    fn panel(&mut self, area: Area, ground: Colour) -> Colour {
        let colour = if self.dice.chance(0.6) {
            self.dice.shade_of(ground, 4.0, 60.0)
        } else {
            self.dice.ground()
        };
        self.canvas.rectangle(area, self.side * self.dice.perhaps(0.4, 0.05, 0.4), colour);
        if self.dice.chance(0.4) {
            let (lit, dark) = (colour.lighter(self.dice.within(70.0)), colour.lighter(-60.0));
            self.canvas.bevel(
                area,
                (self.side * self.dice.between(0.03, 0.15)).ceil(),
                [lit, dark],
            );
        }
        colour
    }

    fn words(&mut self, area: Area, ground: Colour) {
        let height = area.height.min(self.side * 1.8) * self.dice.between(0.35, 0.75);
        let letters = self.dice.pick(&["0123456789", "0123456789:/ ", "aeinorstlmgh MST  "]);
        let length = (area.width / height * self.dice.between(0.5, 1.3)).clamp(1.0, 60.0) as usize;
        let text: String = (0..length).map(|_| self.dice.letter(letters)).collect();
        let ink = self.dice.pick(&[Colour::BLACK, Colour::WHITE, Colour([255.0, 0.0, 0.0])]);
        self.canvas
            .fill(self.typeface.write(&text, area, height).as_ref(), ink.showing_on(ground, 70.0));
    }

    /// A label, a button, a counter or a face.
    fn widget(&mut self, area: Area, mut ground: Colour) {
        let kind = self.dice.below(5);
        if kind == 0 {
            ground = Colour::BLACK;
            self.canvas.rectangle(area, 0.0, ground);
        } else if self.dice.chance(0.6) {
            ground = self.panel(area, ground);
        }
        if kind == 1 {
            let [x, y] = area.at([0.5, 0.5]);
            let face = PathBuilder::from_circle(x, y, area.height.min(area.width) * 0.35);
            self.canvas
                .fill(face.as_ref(), Colour([255.0, 220.0, 0.0]).towards(self.dice.vivid(), 0.3));
            self.canvas.stroke(face.as_ref(), Colour::BLACK, 1.0);
        } else {
            self.words(area, ground);
        }
    }

    fn bar(&mut self, area: Area, mut ground: Colour) {
        if self.dice.chance(0.5) {
            ground = self.panel(area, ground);
        }
        let (count, filled) = (1 + self.dice.below(5), self.dice.between(0.4, 0.95));
        for index in 0..count {
            let edge = |side: f32| (index as f32 + 0.5 + side * filled / 2.0) / count as f32;
            self.widget(area.part([edge(-1.0), 0.12, edge(1.0), 0.88]), ground);
        }
    }
}
