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
    /// Covered cells that touch are drawn as one shape, and so are flagged ones.
    pub(crate) is_merged: bool,
    /// Every other open cell has no tile.
    skips_tiles: bool,
    /// A line round each number: its width, and the radius of its corners.
    ring: Option<[f32; 2]>,
    /// Every covered cell has a small ring of this radius.
    stud: Option<f32>,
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

/// The same for a skin whose covered cells merge. Its open tiles are faint, or not drawn.
fn merged_tiles(dice: &mut Dice, side: f32) -> (Colour, Tile, Tile) {
    let (ground, gap) = (dice.ground(), (side * dice.perhaps(0.9, 0.02, 0.07)).round());
    let any = if dice.chance(0.6) { dice.vivid() } else { dice.shade_of(ground, 25.0, 150.0) };
    let shape = Tile {
        gaps: [gap; 2],
        radius: side * dice.between(0.03, 0.25),
        ..Tile::plain(any.showing_on(ground, 25.0))
    };
    let faint = if dice.chance(0.55) { dice.shade_of(ground, 4.0, 22.0) } else { ground };
    (ground, shape, Tile { colour: faint, gaps: [gap.max(1.0); 2], ..shape })
}

/// The same for tiles that are only outlined.
fn hollow_tiles(dice: &mut Dice, side: f32) -> (Colour, Tile, Tile) {
    let (ground, gap) = (dice.ground(), (side * dice.between(0.04, 0.11)).round().max(1.0));
    let (bright, width) =
        (dice.vivid().showing_on(ground, 110.0), (side * dice.between(0.02, 0.05)).max(1.0));
    let open =
        Tile { gaps: [gap; 2], radius: side * dice.between(0.05, 0.2), ..Tile::plain(ground) };
    let dim = dice.chance(0.75).then(|| (ground.towards(bright, dice.between(0.15, 0.45)), width));
    let colour = ground.towards(bright, dice.perhaps(0.5, 0.05, 0.3));
    (ground, Tile { colour, rim: Some((bright, width)), ..open }, Tile { rim: dim, ..open })
}

impl<'a> Skin<'a> {
    pub(crate) fn new(dice: &mut Dice, fonts: &'a Fonts, side: f32, is_merged: bool) -> Self {
        let (is_merged, is_hollow) = (dice.chance(0.12) || is_merged, dice.chance(0.07));
        let is_hollow = is_hollow && !is_merged;
        let (ground, covered, open) = if is_merged {
            merged_tiles
        } else if is_hollow {
            hollow_tiles
        } else {
            tiles
        }(dice, side);
        let has_lines = covered.gaps != [0.0; 2] || covered.bevel > 0.0 || is_merged;
        let is_ringed = side > 20.0 && dice.chance(if is_hollow { 0.6 } else { 0.02 });
        let has_bare_ground = is_merged && open.colour == ground;
        let (palette, plain) =
            (lettering::palette(dice), dice.pick(&[Colour::BLACK, Colour::WHITE]));
        let (tint, is_one_ink) = (
            dice.perhaps(if is_merged || is_hollow { 0.0 } else { 0.2 }, 0.15, 1.0),
            dice.chance(0.2),
        );
        let numbered = if dice.chance(0.12) && !is_merged {
            dice.shade_of(open.colour, 6.0, 60.0)
        } else {
            open.colour
        };
        let (contrast, softness) = (dice.between(50.0, 110.0), dice.perhaps(0.3, 0.1, 0.6));
        let open = std::array::from_fn(|number| {
            let hue = palette[number.max(1) - 1];
            let colour = if number == 0 { open.colour } else { numbered.towards(hue, tint) };
            let ink = if is_one_ink || tint > 0.3 { plain } else { hue };
            let rim = open.rim.filter(|_| number == 0 || !is_ringed);
            (
                Tile { colour, rim, ..open },
                ink.towards(colour, softness).showing_on(colour, contrast),
            )
        });
        let (shade, any) = (dice.shade_of(covered.colour, 15.0, 80.0), dice.vivid());
        let flagged = Tile {
            colour: dice.pick(&[
                covered.colour,
                if is_merged { shade } else { covered.colour },
                covered.colour,
                shade,
                any,
            ]),
            ..covered
        };
        let is_chequered = dice.chance(if has_lines { 0.04 } else { 0.65 }) && !is_merged;
        Self {
            ground,
            lettering: Lettering::new(
                dice,
                fonts,
                if is_ringed { 0.62 * side } else { side },
                covered.bevel > 0.0,
            ),
            is_merged,
            skips_tiles: is_merged && dice.chance(0.75),
            ring: is_ringed
                .then(|| [side * dice.between(0.02, 0.05), side * dice.pick(&[0.2, 0.5, 0.5])]),
            stud: dice
                .chance(if is_hollow { 0.5 } else { 0.01 })
                .then(|| side * dice.between(0.05, 0.12)),
            is_bevelled: covered.bevel > 0.0,
            covered,
            flagged,
            open,
            chequer: if is_chequered { dice.between(4.0, 16.0) } else { 0.0 },
            fade: dice.perhaps(if is_merged { 0.0 } else { 0.1 }, -70.0, 70.0),
            coast: (!has_lines && dice.chance(0.5)).then(|| {
                (
                    covered.colour.lighter(-dice.between(20.0, 60.0)),
                    (side * dice.between(0.04, 0.12)).round(),
                )
            }),
            dashes: if has_lines && !has_bare_ground || is_chequered {
                0.0
            } else {
                dice.perhaps(0.75, 0.01, 0.25)
            },
            flag: Flag::new(dice, flagged.colour),
            flag_size: dice.between((7.0 / side).max(0.33), 0.82),
            flag_letter: dice.chance(0.1).then(|| dice.letter("⚑⚑⚑⚐FFP!▶")),
            covered_letter: (dice.chance(0.06) && !is_merged).then(|| dice.letter("???·■□#")),
            zero_letter: dice.chance(0.04).then(|| dice.letter("000·")),
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, board: Area, rows: &[String], dice: &mut Dice) {
        canvas.rectangle(board, 0.0, self.ground);
        let (columns, is_snapped, mut glyphs) = (rows[0].len(), dice.chance(0.5), Vec::new());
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
            let hit = Tile { colour: Colour([235.0, 30.0, 30.0]), ..self.open[0].0 };
            let mut tile = match shown.to_digit(9) {
                None if shown == '*' && dice.chance(0.15) => hit,
                Some(number) => self.open[number as usize].0,
                None if shown == 'F' => self.flagged,
                None if shown == '.' || dice.chance(0.4) => self.covered,
                None => self.open[0].0,
            };
            let fade = if shown.is_ascii_digit() { 0.2 } else { 1.0 } * self.fade;
            let light = self.chequer * ((x + y) % 2) as f32
                + fade * (share(x, y).iter().sum::<f32>() - 1.0) / 2.0;
            tile.colour = tile.colour.lighter(-light);
            if !(self.skips_tiles && shown.is_ascii_digit() && (x + y) % 2 == 1) {
                tile.draw(canvas, cell, dice);
            }
            if self.is_merged && "F.".contains(shown) {
                let is_alike = |x: usize, y: usize| {
                    symbol(x, y).is_some_and(|it| {
                        it == shown as u8
                            || self.flagged.colour == self.covered.colour && b"F.".contains(&it)
                    })
                };
                let (left, up) = (x.wrapping_sub(1), y.wrapping_sub(1));
                tile.join(canvas, cell, [is_alike(left, y), is_alike(x, up), is_alike(left, up)]);
            }
            if shown.is_ascii_digit() {
                let round =
                    [(x.wrapping_sub(1), y), (x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1)];
                self.draw_borders(canvas, cell, round.map(|(x, y)| symbol(x, y)));
            }
            glyphs.push((cell, shown, tile.colour));
        }
        // They come last, since joining two tiles paints over part of both.
        for (cell, shown, ground) in glyphs {
            self.draw_glyph(canvas, cell, shown, ground, dice);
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
        match (shown, self.ring, self.stud) {
            ('1'..='8', Some([width, radius]), _) => {
                canvas.stroke(cell.inset(0.11 * cell.width).outline(radius).as_ref(), ink, width)
            }
            ('.', _, Some(radius)) => {
                let [x, y] = cell.at([0.5, 0.5]);
                let colour = self.covered.rim.map_or(ink.showing_on(ground, 60.0), |rim| rim.0);
                canvas.stroke(
                    tiny_skia::PathBuilder::from_circle(x, y, radius).as_ref(),
                    colour,
                    (radius / 3.0).max(1.0),
                );
            }
            _ => {}
        }
        let (text, ink): (String, _) = match shown {
            '0' => (self.zero_letter.into_iter().collect(), ink),
            '1'..='8' => (shown.into(), ink),
            '.' => (self.covered_letter.into_iter().collect(), ink.showing_on(ground, 40.0)),
            'F' if let Some(letter) = self.flag_letter => (letter.into(), self.flag.colour),
            'F' => return self.flag.draw(canvas, mark),
            '*' => {
                let colour = Colour::BLACK.towards(dice.vivid(), dice.perhaps(0.3, 0.1, 1.0));
                return marks::mine(canvas, mark, colour.showing_on(ground, 60.0), dice);
            }
            _ if dice.chance(0.25) => return marks::sprite(canvas, mark, ground, dice),
            _ if dice.chance(0.5) => {
                ((10 + dice.below(90)).to_string(), ink.showing_on(ground, 60.0))
            }
            _ => (dice.letter("999999ACEHKMNRUVWXY+=%×÷♞♜♛★").into(), ink.showing_on(ground, 60.0)),
        };
        self.lettering.write(canvas, &text, cell, ink);
    }
}
