//! A Minesweeper cell is two columns: a mark, and then a glyph. No two meanings differ only in colour.

use binkan_grid::Cell;
use binkan_play::{Highlight, Shown, words::short_percent};
use ratatui::{buffer::Buffer, layout::Rect};

use crate::theme::{BLACK, Theme, painted};

pub(super) const CELL: (u16, u16) = (2, 1);

pub(super) struct Look {
    pub(super) cell: Cell,
    pub(super) shown: Shown,
    pub(super) highlight: Option<Highlight>,
    pub(super) risk: Option<f64>,
    pub(super) has_cursor: bool,
}

pub(super) fn draw(frame: &mut Buffer, area: Rect, look: &Look, theme: &Theme) {
    let (palette, shade) = (&theme.palette, (look.cell.row() + look.cell.column()) % 2);
    let (covered, open) = (palette.covered[shade], palette.open[shade]);
    let (mut glyph, mut style) = match look.shown {
        Shown::Covered => ('▪', painted(palette.dot, covered)),
        Shown::Start => ('✓', painted(BLACK, palette.safe)),
        Shown::Flag => ('⚑', painted(palette.flag, covered).bold()),
        Shown::WrongFlag => ('✗', painted(BLACK, palette.clue).bold()),
        Shown::Mine => ('✸', painted(palette.ink, covered)),
        Shown::Hit => ('◉', painted(BLACK, palette.danger).bold()),
        Shown::Open(number) => match usize::from(number.get()).checked_sub(1) {
            None => (' ', painted(palette.ink, open)),
            Some(index) => (number.digit(), painted(palette.numbers[index], open).bold()),
        },
    };
    let (mut mark, is_covered) = (' ', look.shown == Shown::Covered);
    match look.risk.filter(|_| is_covered || look.shown == Shown::Flag) {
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
    if let Some(highlight) = look.highlight {
        let (ground, new_mark, new_glyph) = match highlight {
            Highlight::Clue => (palette.clue, ':', Some('0').filter(|_| glyph == ' ')),
            Highlight::Safe => {
                (palette.safe, ' ', Some(if look.shown == Shown::Flag { '✗' } else { '✓' }))
            }
            Highlight::Mine => (palette.heat[3], ' ', Some('!').filter(|_| is_covered)),
            Highlight::Guess => (palette.clue, ' ', Some('?')),
            Highlight::Played if look.shown == Shown::Hit => (palette.danger, ' ', None),
            Highlight::Played if look.risk.is_some() => (palette.cursor, mark, None),
            Highlight::Played => (palette.cursor, '▸', None),
        };
        (mark, glyph, style) =
            (new_mark, new_glyph.unwrap_or(glyph), painted(BLACK, ground).bold());
    }
    if look.has_cursor {
        let keeps_colour =
            look.highlight.is_some() || matches!(look.shown, Shown::Start | Shown::Hit);
        glyph = if mark.is_ascii_digit() { if is_covered { '▪' } else { '⚑' } } else { glyph };
        (mark, style) =
            ('▸', if keeps_colour { style } else { painted(BLACK, palette.cursor).bold() });
        style = if theme.has_colour { style } else { style.reversed() };
    }
    frame[(area.x, area.y)].set_char(mark).set_style(style);
    frame[(area.x + 1, area.y)].set_char(glyph).set_style(style);
}
