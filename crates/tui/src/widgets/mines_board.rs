//! A Minesweeper cell shows two columns: a mark, and then a glyph. No two meanings differ only in colour.

use binkan_controller::Light;
use binkan_grid::Cell;
use binkan_play::words::short_percent;
use binkan_saved::{CellSize, Settings};
use ratatui::{buffer::Buffer, layout::Rect};

use crate::theme::{BLACK, Theme, painted};

pub(super) fn cell_size(settings: &Settings) -> (u16, u16) {
    if settings.cell_size == CellSize::Large { (4, 2) } else { (2, 1) }
}

const COVERED: u8 = b'.';
const START: u8 = b'S';
const FLAG: u8 = b'F';
const WRONG_FLAG: u8 = b'X';
const MINE: u8 = b'*';
const QUESTION: u8 = b'?';
const HIT: u8 = b'@';

pub(super) struct Look {
    pub(super) cell: Cell,
    /// As the controller's picture has it.
    pub(super) shown: u8,
    pub(super) highlight: Option<Light>,
    pub(super) letter: Option<char>,
    pub(super) is_shaded: bool,
    pub(super) is_pressed: bool,
    pub(super) risk: Option<f64>,
    pub(super) heat: Option<f64>,
    pub(super) has_cursor: bool,
}

pub(super) fn draw(frame: &mut Buffer, area: Rect, look: &Look, theme: &Theme) {
    let (palette, shade) = (&theme.palette, (look.cell.row() + look.cell.column()) % 2);
    let (covered, open) = (palette.covered[shade], palette.open[shade]);
    let (mut glyph, mut style) = match look.shown {
        _ if look.is_pressed => ('·', painted(palette.dot, open)),
        QUESTION => ('?', painted(palette.ink, covered)),
        COVERED => ('▪', painted(palette.dot, covered)),
        START => ('✓', painted(BLACK, palette.safe)),
        FLAG => ('⚑', painted(palette.flag, covered).bold()),
        WRONG_FLAG => ('✗', painted(BLACK, palette.clue).bold()),
        MINE => ('✸', painted(palette.ink, covered)),
        HIT => ('◉', painted(BLACK, palette.danger).bold()),
        b'0' => (' ', painted(palette.ink, open)),
        digit => (digit.into(), painted(palette.numbers[usize::from(digit - b'1')], open).bold()),
    };
    let (mut mark, is_covered) = (' ', matches!(look.shown, COVERED | QUESTION));
    match look.risk.filter(|_| is_covered || look.shown == FLAG) {
        None => {}
        Some(0.0) => {
            (glyph, style) = (if is_covered { '✓' } else { '✗' }, painted(BLACK, palette.safe))
        }
        Some(1.0) if is_covered => (glyph, style) = ('!', painted(palette.danger, covered).bold()),
        Some(1.0) => {}
        Some(risk) => {
            let digits: Vec<char> = short_percent(risk).replace(' ', "0").chars().collect();
            style = painted([BLACK, 236][shade], palette.heat[(risk.sqrt() * 6.0) as usize % 6]);
            (mark, glyph) = (digits[0], digits[1]);
            style = if shade == 0 { style.bold() } else { style };
        }
    }
    if let Some(heat) = look.heat.filter(|&heat| heat >= 0.1) {
        let level = ((heat * 6.0) as usize).min(5);
        (mark, style) = (['░', '▒', '▓'][level / 2], painted(BLACK, palette.heat[level]));
    }
    if let Some(highlight) = look.highlight {
        let (ground, new_mark, new_glyph) = match highlight {
            Light::Clue => (palette.clue, ':', Some('0').filter(|_| glyph == ' ')),
            Light::Safe => (palette.safe, ' ', Some(if look.shown == FLAG { '✗' } else { '✓' })),
            Light::Mine => (palette.heat[3], ' ', Some('!').filter(|_| is_covered)),
            Light::SupposedMine => (palette.heat[3], '?', Some('!')),
            Light::SupposedSafe => (palette.safe, '?', Some('✓')),
            Light::Guess => (palette.clue, ' ', Some('?')),
            Light::Played if look.shown == HIT => (palette.danger, ' ', None),
            Light::Played if look.risk.is_some() => (palette.cursor, mark, None),
            Light::Played => (palette.cursor, '▸', None),
        };
        (mark, glyph, style) =
            (new_mark, new_glyph.unwrap_or(glyph), painted(BLACK, ground).bold());
    }
    if look.is_shaded {
        if look.highlight.is_none() && look.risk.is_none() {
            style = painted(BLACK, palette.heat[1]);
            glyph = if is_covered { '░' } else { glyph };
        }
        mark = if mark == ' ' { '░' } else { mark };
    }
    if look.has_cursor {
        let keeps_colour = look.highlight.is_some() || matches!(look.shown, START | HIT);
        glyph = if mark.is_ascii_digit() { if is_covered { '▪' } else { '⚑' } } else { glyph };
        (mark, style) =
            ('▸', if keeps_colour { style } else { painted(BLACK, palette.cursor).bold() });
        style = if theme.has_colour { style } else { style.reversed() };
    }
    if let Some(letter) = look.letter {
        // Under the cursor a covered cell has room for only one of its letter and its glyph.
        let is_crowded = look.has_cursor && look.highlight == Some(Light::Guess);
        (mark, glyph) = if is_crowded { (mark, letter) } else { (letter, glyph) };
        style = if look.has_cursor && !is_crowded { style.underlined() } else { style };
    }
    frame.set_style(area, style);
    frame[(area.x + area.width / 2 - 1, area.y)].set_char(mark);
    frame[(area.x + area.width / 2, area.y)].set_char(glyph);
}
