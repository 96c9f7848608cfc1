//! The number of mines, from a counter near the board.
//!
//! Blots of ink are found by contrast, the network names each, and digits that stand in a line make a
//! number. A clock is a number too, so one is believed only where something says that it counts mines.

use alloc::{string::String, vec, vec::Vec};

use binkan_mines::Level;

use crate::{
    finding::{Eye, Grid},
    patch::{Colour, Patch},
};

/// How many cells from the board a counter is looked for, across and down.
const REACH: [f32; 2] = [6.0, 8.0];
/// The picture is sampled at about so many points to a cell's side.
const POINTS_IN_A_CELL: f32 = 30.0;
/// The least difference between ink and its ground, in levels of 255.
const CONTRAST: u8 = 60;
/// It bounds the network's time on a desktop full of text.
const MOST_GLYPHS: usize = 100;

/// Its left, top, right and bottom, in pixels.
#[derive(Clone, Copy)]
struct Blot([f32; 4]);

impl Blot {
    fn length(self, axis: usize) -> f32 {
        self.0[axis + 2] - self.0[axis]
    }

    fn middle(self, axis: usize) -> f32 {
        self.0[axis].midpoint(self.0[axis + 2])
    }

    /// It is below zero where they overlap.
    fn gap(self, other: Self, axis: usize) -> f32 {
        (self.0[axis] - other.0[axis + 2]).max(other.0[axis] - self.0[axis + 2])
    }

    fn with(self, other: Self) -> Self {
        Self(core::array::from_fn(
            |side| if side < 2 { f32::min } else { f32::max }(self.0[side], other.0[side]),
        ))
    }

    fn is_within(self, other: Self) -> bool {
        (0..2).all(|axis| self.0[axis] > other.0[axis] && self.0[axis + 2] < other.0[axis + 2])
    }

    fn is_beside(self, other: Self, most_gap: f32) -> bool {
        let height = self.length(1);
        (self.middle(1) - other.middle(1)).abs() < 0.3 * height
            && self.gap(other, 0) < most_gap * height
    }
}

/// The picture round the board, at a coarser grain.
struct Surroundings {
    corner: [f32; 2],
    step: f32,
    width: usize,
    /// `None` on the board.
    colours: Vec<Option<Colour>>,
}

impl Surroundings {
    fn of(eye: &Eye, grid: &Grid) -> Self {
        let step = libm::roundf(grid.pitch[0] / POINTS_IN_A_CELL).max(1.0);
        let corner = [0, 1].map(|axis| {
            libm::floorf(grid.span(axis).start - REACH[axis] * grid.pitch[axis]).max(0.0)
        });
        let [width, height] = [0, 1].map(|axis| {
            let end = (grid.span(axis).end + REACH[axis] * grid.pitch[axis])
                .min(eye.pixels.sides()[axis] as f32);
            ((end - corner[axis]) / step) as usize
        });
        let point = |index: usize| {
            [corner[0] + (index % width) as f32 * step, corner[1] + (index / width) as f32 * step]
        };
        let colours = (0..width * height)
            .map(point)
            .map(|at| eye.pixels.at(at).filter(|_| !grid.contains(at)))
            .collect();
        Self { corner, step, width, colours }
    }

    /// The patches of points that are alike in being above, or below, the middle of the levels round them.
    fn blots(&self, level: fn(Colour) -> u8, takes_low: bool) -> Vec<Blot> {
        const TILE: usize = 10;
        let (width, across) = (self.width, self.width.div_ceil(TILE));
        let levels: Vec<Option<u8>> = self.colours.iter().map(|colour| colour.map(level)).collect();
        let tile_of = |index: usize| index / width / TILE * across + index % width / TILE;
        let mut ranges = vec![(u8::MAX, 0); across * (levels.len() / width).div_ceil(TILE)];
        for (index, level) in
            levels.iter().enumerate().filter_map(|(index, level)| Some((index, (*level)?)))
        {
            let (low, high) = &mut ranges[tile_of(index)];
            (*low, *high) = (level.min(*low), level.max(*high));
        }
        let middle = |tile: usize| {
            let round = [0, across, 2 * across]
                .into_iter()
                .flat_map(|row| (0..3).map(move |column| row + column));
            let round =
                round.filter_map(|offset| ranges.get((tile + offset).checked_sub(across + 1)?));
            let (low, high) =
                round.fold((u8::MAX, 0), |all, own| (all.0.min(own.0), all.1.max(own.1)));
            (high.saturating_sub(low) >= CONTRAST).then(|| low.midpoint(high))
        };
        let middles: Vec<Option<u8>> = (0..ranges.len()).map(middle).collect();
        let kind = |(index, level): (usize, &Option<u8>)| {
            Some((*level)? > middles[tile_of(index)]?).filter(|&is_high| is_high || takes_low)
        };
        let mut kinds: Vec<Option<bool>> = levels.iter().enumerate().map(kind).collect();
        (0..kinds.len()).filter_map(|first| self.flood(first, &mut kinds)).collect()
    }

    /// Takes the points that are joined to one out of `kinds`.
    fn flood(&self, first: usize, kinds: &mut [Option<bool>]) -> Option<Blot> {
        let point = |index: usize| {
            let [x, y] = [
                self.corner[0] + (index % self.width) as f32 * self.step,
                self.corner[1] + (index / self.width) as f32 * self.step,
            ];
            Blot([x, y, x + self.step, y + self.step])
        };
        let (kind, mut left, mut blot) = (kinds[first].take()?, vec![first], point(first));
        while let Some(index) = left.pop() {
            blot = blot.with(point(index));
            let column = index % self.width;
            let (back, count) = (usize::from(column > 0), kinds.len());
            let rows = [index.wrapping_sub(self.width), index, index + self.width]
                .into_iter()
                .filter(|&row| row < count);
            let round =
                rows.flat_map(|row| row - back..=row + usize::from(column + 1 < self.width));
            left.extend(
                round.filter(|&near| kinds[near].take_if(|other| *other == kind).is_some()),
            );
        }
        Some(blot)
    }
}

/// The segments of a display's digit do not touch, but their boxes nearly do.
fn joined(mut segments: Vec<Blot>, tallest: f32) -> Vec<Blot> {
    const MOST_SEGMENTS: usize = 300;
    segments.retain(|blot| blot.length(0).max(blot.length(1)) < tallest);
    segments.truncate(MOST_SEGMENTS);
    let mut digits: Vec<Blot> = Vec::new();
    for mut blot in segments {
        let touches = |one: Blot, other: Blot| {
            one.gap(other, 0) < 0.0 && one.gap(other, 1) <= 0.5 * one.length(1).max(other.length(1))
        };
        while let Some(place) = digits.iter().position(|&other| touches(blot, other)) {
            blot = blot.with(digits.swap_remove(place));
        }
        digits.push(blot);
    }
    digits
}

/// Digits and slashes in a line.
struct Word {
    text: String,
    blot: Blot,
    /// It is red, as a display's digits are.
    is_lit: bool,
}

/// With the flags and the mines that are among the blots.
fn words(eye: &Eye, grid: &Grid, blots: &[Blot], is_lit: bool) -> (Vec<Word>, Vec<Blot>) {
    /// The least log chance of a glyph's name.
    const SURE: f32 = -0.5;
    let heights = (0.17 * grid.pitch[1]).max(6.0)..2.2 * grid.pitch[1];
    let mut glyphs: Vec<Blot> = blots
        .iter()
        .copied()
        .filter(|it| {
            heights.contains(&it.length(1)) && (0.06..1.4).contains(&(it.length(0) / it.length(1)))
        })
        .collect();
    let board = Blot([grid.span(0).start, grid.span(1).start, grid.span(0).end, grid.span(1).end]);
    glyphs.sort_by_key(|glyph| glyph.gap(board, 0).max(glyph.gap(board, 1)) as i32);
    glyphs.truncate(2 * MOST_GLYPHS);
    // The hole in a digit is a blot too.
    let is_hole = |glyph: Blot| {
        glyphs
            .iter()
            .any(|&other| glyph.is_within(other) && other.length(0) < 0.95 * other.length(1))
    };
    let mut glyphs: Vec<Blot> =
        glyphs.iter().copied().filter(|&glyph| !is_hole(glyph)).take(MOST_GLYPHS).collect();
    glyphs.sort_by(|one, other| one.0[0].total_cmp(&other.0[0]));
    let patches: Vec<Patch> = glyphs
        .iter()
        .map(|it| Patch::of_glyph(eye.pixels, [it.0[0], it.0[1], it.length(0), it.length(1)]))
        .collect();
    let signs = eye
        .network
        .judge(&patches)
        .into_iter()
        .map(|verdict| if verdict.sign.1 > SURE { verdict.sign.0 } else { '?' });
    let named: Vec<(Blot, char)> = glyphs
        .into_iter()
        .zip(signs)
        .map(|(glyph, sign)| {
            (glyph, if is_lit && glyph.length(0) < 0.28 * glyph.length(1) { '1' } else { sign })
        })
        .collect();
    let mut words: Vec<Word> = Vec::new();
    for &(glyph, sign) in named.iter().filter(|(_, sign)| !"Fx".contains(*sign)) {
        let follows = |word: &&mut Word| {
            let is_as_tall = (0.7..1.45).contains(&(glyph.length(1) / word.blot.length(1)));
            is_as_tall
                && word.blot.is_beside(glyph, if is_lit { 0.9 } else { 0.7 })
                && glyph.middle(0) > word.blot.0[2]
        };
        match words.iter_mut().find(follows) {
            Some(word) => (word.blot, _) = (word.blot.with(glyph), word.text.push(sign)),
            None => words.push(Word { text: sign.into(), blot: glyph, is_lit }),
        }
    }
    // A colon, a point or a minus sign makes it something else.
    let is_marked = |word: &Word| {
        let (Blot([left, top, right, bottom]), height) = (word.blot, word.blot.length(1));
        let is_in_gap = |dot: Blot| {
            !named.iter().any(|(glyph, _)| glyph.gap(dot, 0) < 0.0 && glyph.gap(dot, 1) < 0.0)
        };
        let is_dot =
            |dot: &&Blot| dot.length(1) < 0.35 * height && (top..bottom).contains(&dot.middle(1));
        let is_minus = |dot: Blot| {
            dot.length(0) > 1.5 * dot.length(1) && (left - 0.6 * height..left).contains(&dot.0[2])
        };
        blots.iter().filter(is_dot).any(|&dot| {
            ((left..right).contains(&dot.middle(0)) && !is_lit || is_minus(dot)) && is_in_gap(dot)
        })
    };
    words.retain(|word| !is_marked(word));
    (words, named.into_iter().filter(|&(_, sign)| sign == 'F').map(|(icon, _)| icon).collect())
}

/// Each number of mines that the picture may show, the likeliest first.
pub(crate) fn readings(eye: &Eye, grid: &Grid, flags: usize) -> Vec<usize> {
    let surroundings = Surroundings::of(eye, grid);
    let brightness = |[red, green, blue]: Colour| {
        ((2 * u16::from(red) + 5 * u16::from(green) + u16::from(blue)) / 8) as u8
    };
    let redness = |[red, green, blue]: Colour| red.saturating_sub(green.max(blue));
    let (lit, red_icons) =
        words(eye, grid, &joined(surroundings.blots(redness, false), 2.2 * grid.pitch[1]), true);
    let (plain, icons) = words(eye, grid, &surroundings.blots(brightness, true), false);
    // A display's digits are bright too, but are found badly that way.
    let is_apart = |word: &&Word| {
        !lit.iter().any(|it| it.blot.gap(word.blot, 0) < 0.0 && it.blot.gap(word.blot, 1) < 0.0)
    };
    let all: Vec<&Word> = lit.iter().chain(plain.iter().filter(is_apart)).collect();
    let has_icon =
        |word: &Word| red_icons.iter().chain(&icons).any(|&icon| word.blot.is_beside(icon, 1.3));
    let area = grid.counts[0] * grid.counts[1];
    let is_usual = |mines| {
        grid.is_of_a_level()
            && Level::ALL
                .iter()
                .any(|it| (it.field().size().area(), it.field().mines()) == (area, mines))
    };
    // Some programs show the flags that are placed, and beside them the mines in all.
    let follows_flags = |word: &Word| {
        flags > 1
            && all.iter().any(|it| {
                it.text.parse() == Ok(flags)
                    && it.blot.0[2] < word.blot.0[0]
                    && it.blot.is_beside(word.blot, 5.0)
            })
    };
    let ranked = |word: &Word| {
        let is_display = word.is_lit
            && word.text.len() > 2
            && word.blot.0[2] < grid.centre()[0]
            && word.blot.middle(1) < grid.origin[1];
        let (rank, mines) = match word.text.split_once('/') {
            Some((part, whole)) => {
                let (part, whole): (usize, usize) = (part.parse().ok()?, whole.parse().ok()?);
                (part == flags || part.checked_add(flags) == Some(whole)).then_some((0, whole))?
            }
            None => {
                let shown = usize::from(word.text.parse::<u16>().ok()?);
                let mines = if follows_flags(word) { shown } else { shown + flags };
                let ranks = [is_usual(mines), follows_flags(word), is_display, has_icon(word)];
                (1 + ranks.iter().position(|&fits| fits)?, mines)
            }
        };
        (area / 25..=area * 2 / 5).contains(&mines).then_some((rank, mines))
    };
    let mut found: Vec<(usize, usize)> = all.iter().copied().filter_map(ranked).collect();
    found.sort_by_key(|&(rank, _)| rank);
    found.into_iter().map(|(_, mines)| mines).collect()
}
