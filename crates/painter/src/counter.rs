//! A program's count of mines and its clock.

use tiny_skia::PathBuilder;

use crate::{
    Fonts,
    canvas::{Area, Canvas},
    dice::{Colour, Dice},
    marks::{self, Flag},
    typeface::Typeface,
};

/// What was drawn, and its left, top, width and height. `F` is a flag or a mine, and `x` any other picture.
pub type Glyph = (char, [f32; 4]);

/// For each digit, a bit for each lit segment: the top, then clockwise, and last the middle.
const LIT: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

/// Writes a line from left to right.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    dice: &'a mut Dice,
    typeface: Typeface<'a>,
    ground: Colour,
    ink: Colour,
    /// The next glyph's left and top, and a digit's height.
    at: Area,
    glyphs: Vec<Glyph>,
}

impl Pen<'_> {
    fn note(&mut self, symbol: char, Area { x, y, width, height }: Area) {
        self.glyphs.push((symbol, [x, y, width, height]));
    }

    fn text(&mut self, text: &str) {
        let gap = self.at.height * self.dice.between(0.08, 0.25);
        for symbol in text.chars() {
            let write = |area| self.typeface.write(&symbol.to_string(), area, self.at.height);
            let width = write(self.at).map_or(0.3 * self.at.height, |path| path.bounds().width());
            let path = write(Area { width, ..self.at });
            self.canvas.fill(path.as_ref(), self.ink);
            if let Some(bounds) = path.filter(|_| symbol != ':').map(|path| path.bounds()) {
                self.note(
                    symbol,
                    Area {
                        x: bounds.x(),
                        y: bounds.y(),
                        width: bounds.width(),
                        height: bounds.height(),
                    },
                );
            }
            self.at.x += width + gap;
        }
    }

    fn icon(&mut self, symbol: char) {
        let side = self.at.height * self.dice.between(1.0, 1.7);
        let area =
            Area { width: side, height: side, ..self.at.moved(0.0, (self.at.height - side) / 2.0) };
        let [x, y] = area.at([0.5, 0.5]);
        match (symbol, self.dice.below(4)) {
            ('F', 0) => marks::mine(self.canvas, area, self.ink, self.dice),
            ('F', _) => Flag::new(self.dice, self.ground).draw(self.canvas, area),
            (_, 0) => marks::sprite(self.canvas, area, self.ground, self.dice),
            _ => {
                let mut clock = PathBuilder::new();
                clock.push_circle(x, y, side * 0.42);
                clock.move_to(x, y - side * 0.28);
                clock.line_to(x, y);
                clock.line_to(x + side * self.dice.within(0.25), y + side * self.dice.within(0.15));
                self.canvas.stroke(
                    clock.finish().as_ref(),
                    self.ink,
                    side * self.dice.between(0.06, 0.14),
                );
            }
        }
        self.note(symbol, area);
        self.at.x += side + self.at.height * self.dice.between(0.3, 0.7);
    }

    /// Three digits of seven segments on black.
    fn display(&mut self, number: usize, ink: Colour) {
        let (height, dice) = (self.at.height, &mut *self.dice);
        let (width, gap) = (height * dice.between(0.45, 0.6), height * dice.between(0.08, 0.2));
        let (thick, slit) = (dice.between(0.1, 0.16), dice.perhaps(0.8, 0.01, 0.03));
        let unlit = Colour::BLACK.towards(ink, dice.perhaps(0.75, 0.1, 0.35));
        let frame = Area { width: 3.0 * (width + gap) - gap, ..self.at }.inset(-gap);
        self.canvas.rectangle(frame, 0.0, Colour::BLACK);
        let (wide, half) = (thick * height / width, thick / 2.0);
        let level = |y: f32, up: f32, down: f32| {
            [
                [slit, y],
                [wide + slit, y - up],
                [1.0 - wide - slit, y - up],
                [1.0 - slit, y],
                [1.0 - wide - slit, y + down],
                [wide + slit, y + down],
            ]
            .to_vec()
        };
        let upright = |x: f32, inner: f32, top: f32, [first, last]: [f32; 2]| {
            [
                [x, top + slit],
                [inner, top + first + slit],
                [inner, top + 0.5 - last - slit],
                [x, top + 0.5 - slit],
            ]
            .to_vec()
        };
        let segments = [
            level(0.0, 0.0, thick),
            upright(1.0, 1.0 - wide, 0.0, [thick, half]),
            upright(1.0, 1.0 - wide, 0.5, [half, thick]),
            level(1.0, thick, 0.0),
            upright(0.0, wide, 0.5, [half, thick]),
            upright(0.0, wide, 0.0, [thick, half]),
            level(0.5, half, half),
        ];
        for digit in [number / 100 % 10, number / 10 % 10, number % 10] {
            let area = Area { width, ..self.at };
            for (bit, segment) in segments.iter().enumerate() {
                self.canvas.polygon(
                    area,
                    segment,
                    if LIT[digit] >> bit & 1 == 1 { ink } else { unlit },
                );
            }
            let lit = if digit == 1 { area.part([1.0 - wide, 0.0, 1.0, 1.0]) } else { area };
            self.note(char::from(b'0' + digit as u8), lit);
            self.at.x += width + gap;
        }
    }
}

/// Fills a bar with the mines that are left, or with the flags and the mines, and then a clock.
pub(crate) fn draw(
    canvas: &mut Canvas,
    bar: Area,
    [flags, mines]: [usize; 2],
    dice: &mut Dice,
    fonts: &Fonts,
) -> Vec<Glyph> {
    let (ground, is_display) = (dice.ground(), dice.chance(0.35));
    let plain = dice.pick(&[Colour::BLACK, Colour::WHITE]);
    let ink = plain.towards(dice.vivid(), dice.perhaps(0.4, 0.2, 1.0)).showing_on(ground, 90.0);
    let height = (bar.height * dice.between(0.3, 0.7)).min(bar.width / 17.0).max(7.0);
    let (left, seconds) = (mines.saturating_sub(flags), dice.below(1000));
    canvas.rectangle(bar, 0.0, ground);
    let at =
        Area { height, ..bar.moved(height * dice.between(0.3, 0.8), (bar.height - height) / 2.0) };
    let mut pen = Pen {
        typeface: Typeface::new(dice, fonts, false),
        canvas,
        dice,
        ground,
        ink,
        at,
        glyphs: Vec::new(),
    };
    if is_display {
        let lit =
            Colour([255.0, 0.0, 0.0]).towards(pen.dice.vivid(), pen.dice.perhaps(0.3, 0.05, 0.3));
        pen.display(left, lit);
        pen.at.x = pen.at.x.max(bar.x + bar.width - 3.0 * height);
        pen.display(seconds, lit);
        return pen.glyphs;
    }
    match pen.dice.below(5) {
        0 => {
            let label: String =
                (0..4).map(|_| pen.dice.letter("MmineaskrdTtFgEHPuwhcyxv")).collect();
            pen.text(&format!("{label} "));
        }
        _ => pen.icon('F'),
    }
    let count = if pen.dice.chance(0.3) { format!("{flags}/{mines}") } else { left.to_string() };
    pen.text(&count);
    pen.at.x += height * pen.dice.between(1.5, 4.0);
    pen.icon('x');
    let clock = if pen.dice.chance(0.6) {
        format!("{:02}:{:02}", seconds / 60, seconds % 60)
    } else {
        format!("{seconds:03}")
    };
    pen.text(&clock);
    pen.glyphs
}
