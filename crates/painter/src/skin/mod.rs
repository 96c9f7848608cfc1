//! The looks of one made-up program.

mod lettering;
mod tile;

use self::{lettering::Lettering, tile::Tile};
use crate::{
    Fonts,
    canvas::{Area, Canvas},
    dice::{Colour, Dice},
    marks::{self, Flag},
};

pub(crate) struct Skin<'a> {
    /// What shows between the tiles.
    pub(crate) ground: Colour,
    pub(crate) lettering: Lettering<'a>,
    pub(crate) is_bevelled: bool,
    covered: Tile,
    flagged: Tile,
    /// By their number, each with its ink.
    open: [(Tile, Colour); 9],
    /// By how many levels every other cell is lighter, and the far corner than the near one.
    chequer: f32,
    fade: f32,
    /// A line on open cells where they meet covered ones: its colour and width.
    coast: Option<(Colour, f32)>,
    /// Lines between open cells that stop short of the corners, by this share of a cell.
    dashes: f32,
    flag: Flag,
    flag_size: f32,
    /// Written in place of a flag, on a covered cell, and on an open one with no number.
    flag_letter: Option<char>,
    covered_letter: Option<char>,
    zero_letter: Option<char>,
}

/// The ground, a covered tile and an open one.
fn tiles(dice: &mut Dice, side: f32) -> (Colour, Tile, Tile) {
    let mut open = Tile::plain(dice.ground());
    let other =
        if dice.chance(0.3) { dice.ground() } else { dice.shade_of(open.colour, 12.0, 110.0) };
    let mut covered = Tile::plain(other.showing_on(open.colour, 14.0));
    let mut ground = dice.shade_of(open.colour, 8.0, 160.0);
    let line =
        if dice.chance(0.5) { 1.0 } else { (side * dice.between(0.03, 0.08)).round().max(1.0) };
    match dice.below(20) {
        // Raised buttons.
        0..7 => {
            covered.colour = if dice.chance(0.55) { open.colour } else { covered.colour };
            covered.bevel = (side * dice.between(0.05, 0.17)).round().max(1.0);
            covered.relief = [dice.between(20.0, 90.0), -dice.between(25.0, 110.0)];
            ground = if dice.chance(0.8) {
                open.colour.lighter(-dice.between(15.0, 90.0))
            } else {
                ground
            };
            open.gaps = dice.pick(&[[line, 0.0], [line, 0.0], [0.0, line], [line, line]]);
            covered.gaps = if dice.chance(0.3) { open.gaps } else { [0.0; 2] };
        }
        // Ruled lines.
        7..11 => {
            open.gaps = dice.pick(&[[line, 0.0], [0.0, line], [line, line]]);
            covered.gaps = open.gaps;
        }
        // Tiles that stand apart. Open ones may be faint, or not drawn at all.
        11..17 => {
            let gap = (side * dice.between(0.02, 0.1)).round().max(1.0);
            let faint = dice.shade_of(open.colour, 2.5, 14.0);
            ground = dice.pick(&[ground, ground, faint, faint, open.colour]);
            open.gaps = [gap, if dice.chance(0.8) { gap } else { gap - 1.0 }];
            open.radius = side * dice.pick(&[0.0, 0.0, 0.06, 0.1, 0.15, 0.2, 0.3, 0.5]);
            (covered.gaps, covered.radius) = (open.gaps, open.radius);
            covered.shadow = gap * dice.perhaps(0.2, 0.6, 1.5);
            covered.rim =
                dice.chance(0.25).then(|| (dice.shade_of(covered.colour, 15.0, 120.0), line));
            open.rim = covered.rim.filter(|_| dice.chance(0.5));
        }
        // No lines.
        _ => ground = open.colour,
    }
    covered.gloss = dice.perhaps(0.2, 4.0, 35.0);
    open.gloss = dice.perhaps(0.06, -12.0, 12.0);
    covered.speckles = dice.perhaps(0.07, 5.0, 35.0);
    open.speckles = covered.speckles * dice.perhaps(0.5, 0.2, 0.6);
    if open.radius == 0.0 && dice.chance(0.1) {
        (open.bevel, open.relief) = (line, [-dice.between(10.0, 50.0), dice.between(0.0, 30.0)]);
    }
    (ground, covered, open)
}

impl<'a> Skin<'a> {
    pub(crate) fn new(dice: &mut Dice, fonts: &'a Fonts, side: f32) -> Self {
        let (ground, covered, open) = tiles(dice, side);
        let has_lines = covered.gaps != [0.0; 2] || covered.bevel > 0.0;
        let (palette, plain) =
            (lettering::palette(dice), dice.pick(&[Colour::BLACK, Colour::WHITE]));
        let (tint, is_one_ink) = (dice.perhaps(0.2, 0.15, 1.0), dice.chance(0.2));
        let numbered =
            if dice.chance(0.12) { dice.shade_of(open.colour, 6.0, 60.0) } else { open.colour };
        let (contrast, softness) = (dice.between(50.0, 110.0), dice.perhaps(0.3, 0.1, 0.6));
        let open = std::array::from_fn(|number| {
            let hue = palette[number.max(1) - 1];
            let colour = if number == 0 { open.colour } else { numbered.towards(hue, tint) };
            let ink = if is_one_ink || tint > 0.3 { plain } else { hue };
            (Tile { colour, ..open }, ink.towards(colour, softness).showing_on(colour, contrast))
        });
        let (shade, any) = (dice.shade_of(covered.colour, 15.0, 80.0), dice.vivid());
        let flagged = Tile {
            colour: dice.pick(&[covered.colour, covered.colour, covered.colour, shade, any]),
            ..covered
        };
        let is_chequered = dice.chance(if has_lines { 0.04 } else { 0.65 });
        Self {
            ground,
            lettering: Lettering::new(dice, fonts, side, covered.bevel > 0.0),
            is_bevelled: covered.bevel > 0.0,
            covered,
            flagged,
            open,
            chequer: if is_chequered { dice.between(4.0, 16.0) } else { 0.0 },
            fade: dice.perhaps(0.1, -70.0, 70.0),
            coast: (!has_lines && dice.chance(0.5)).then(|| {
                (
                    covered.colour.lighter(-dice.between(20.0, 60.0)),
                    (side * dice.between(0.04, 0.12)).round(),
                )
            }),
            dashes: if has_lines || is_chequered { 0.0 } else { dice.perhaps(0.75, 0.01, 0.25) },
            flag: Flag::new(dice, flagged.colour),
            flag_size: dice.between((7.0 / side).max(0.33), 0.82),
            flag_letter: dice.chance(0.1).then(|| dice.letter("⚑⚑⚑⚐FFP!▶")),
            covered_letter: dice.chance(0.06).then(|| dice.letter("???·■□#")),
            zero_letter: dice.chance(0.04).then(|| dice.letter("000·")),
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, board: Area, rows: &[String], dice: &mut Dice) {
        canvas.rectangle(board, 0.0, self.ground);
        let (columns, is_snapped) = (rows[0].len(), dice.chance(0.5));
        let symbol =
            |x: usize, y: usize| rows.get(y).and_then(|row| row.as_bytes().get(x)).copied();
        for (x, y) in (0..rows.len()).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let share =
                |x: usize, y: usize| [x as f32 / columns as f32, y as f32 / rows.len() as f32];
            let corner =
                |x, y| board.at(share(x, y)).map(|at| if is_snapped { at.round() } else { at });
            let ([left, top], [right, bottom]) = (corner(x, y), corner(x + 1, y + 1));
            let cell = Area { x: left, y: top, width: right - left, height: bottom - top };
            let shown = char::from(symbol(x, y).unwrap_or(b'.'));
            let mut tile = match shown.to_digit(9) {
                Some(number) => self.open[number as usize].0,
                None if shown == 'F' => self.flagged,
                None if shown == '.' || dice.chance(0.4) => self.covered,
                None => self.open[0].0,
            };
            let fade = if shown.is_ascii_digit() { 0.2 } else { 1.0 } * self.fade;
            let light = self.chequer * ((x + y) % 2) as f32
                + fade * (share(x, y).iter().sum::<f32>() - 1.0) / 2.0;
            tile.colour = tile.colour.lighter(-light);
            tile.draw(canvas, cell, dice);
            if shown.is_ascii_digit() {
                let round =
                    [(x.wrapping_sub(1), y), (x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1)];
                self.draw_borders(canvas, cell, round.map(|(x, y)| symbol(x, y)));
            }
            self.draw_glyph(canvas, cell, shown, tile.colour, dice);
        }
    }

    /// `round` is what is to the left, above, to the right and below.
    fn draw_borders(&self, canvas: &mut Canvas, cell: Area, round: [Option<u8>; 4]) {
        for (side, near) in round.into_iter().enumerate() {
            let (colour, width, gap) = match (near, self.coast) {
                (Some(b'.' | b'F'), Some((colour, width))) => (colour, width, 0.0),
                (Some(b'0'..=b'8'), _) if self.dashes > 0.0 && side < 2 => {
                    (self.ground.showing_on(self.ground, 20.0), 1.0, self.dashes)
                }
                _ => continue,
            };
            let share = width / cell.width;
            let (from, to) = if side < 2 { (0.0, share) } else { (1.0 - share, 1.0) };
            let part =
                if side % 2 == 0 { [from, gap, to, 1.0 - gap] } else { [gap, from, 1.0 - gap, to] };
            canvas.rectangle(cell.part(part), 0.0, colour);
        }
    }

    fn draw_glyph(
        &self,
        canvas: &mut Canvas,
        cell: Area,
        shown: char,
        ground: Colour,
        dice: &mut Dice,
    ) {
        let mark = cell.inset(cell.width * (1.0 - self.flag_size) / 2.0);
        let ink = self.open[shown.to_digit(9).unwrap_or(3) as usize].1;
        let (text, ink): (String, _) = match shown {
            '0' => (self.zero_letter.into_iter().collect(), ink),
            '1'..='8' => (shown.into(), ink),
            '.' => (self.covered_letter.into_iter().collect(), ink.showing_on(ground, 40.0)),
            'F' if let Some(letter) = self.flag_letter => (letter.into(), self.flag.colour),
            'F' => return self.flag.draw(canvas, mark),
            '*' if dice.chance(0.4) => return marks::sprite(canvas, mark, ground, dice),
            '*' => return marks::mine(canvas, mark, Colour::BLACK.showing_on(ground, 70.0), dice),
            _ if dice.chance(0.5) => {
                ((10 + dice.below(90)).to_string(), ink.showing_on(ground, 60.0))
            }
            _ => (dice.letter("999999ACEHKMNRUVWXY+=%×÷♞♜♛★").into(), ink.showing_on(ground, 60.0)),
        };
        self.lettering.write(canvas, &text, cell, ink);
    }
}
