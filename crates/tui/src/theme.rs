//! Colours. Boards set both of a cell's colours, so they read on any background, and text keeps the terminal's own.

use std::env;

use binkan_saved::{Settings, Theme as Chosen};
use ratatui::{
    buffer::Buffer,
    style::{Color, Style},
};

/// Colours are numbers among the terminal's 256.
pub(crate) struct Palette {
    /// Two shades each, for a chequered board.
    pub(crate) covered: [u8; 2],
    pub(crate) open: [u8; 2],
    pub(crate) dot: u8,
    pub(crate) ink: u8,
    pub(crate) numbers: [u8; 8],
    pub(crate) flag: u8,
    /// These are backgrounds for black ink.
    pub(crate) safe: u8,
    pub(crate) danger: u8,
    pub(crate) clue: u8,
    pub(crate) cursor: u8,
    pub(crate) heat: [u8; 6],
    pub(crate) tiles: [u8; 6],
}

const DARK: Palette = Palette {
    covered: [239, 238],
    open: [234, 233],
    dot: 244,
    ink: 255,
    numbers: [75, 114, 210, 141, 215, 80, 255, 248],
    flag: 214,
    safe: 114,
    danger: 203,
    clue: 222,
    cursor: 153,
    heat: [151, 187, 223, 216, 209, 203],
    tiles: [210, 222, 150, 116, 111, 183],
};
const LIGHT: Palette = Palette {
    covered: [251, 250],
    open: [231, 255],
    dot: 245,
    ink: 16,
    numbers: [26, 28, 160, 55, 130, 30, 16, 240],
    flag: 124,
    cursor: 111,
    ..DARK
};
const CLASSIC: Palette = Palette {
    covered: [248, 247],
    open: [253, 252],
    dot: 231,
    numbers: [21, 28, 160, 18, 88, 30, 16, 242],
    flag: 160,
    ..LIGHT
};
const COLOUR_BLIND: Palette = Palette {
    numbers: [117, 229, 208, 177, 255, 39, 220, 248],
    safe: 75,
    danger: 208,
    clue: 230,
    cursor: 255,
    heat: [153, 195, 230, 223, 215, 208],
    tiles: [215, 117, 229, 68, 250, 175],
    ..DARK
};

pub(crate) const BLACK: u8 = 16;
pub(crate) const ACCENT: Style = Style::new().fg(Color::Indexed(32)).bold();
pub(crate) const CALM: Style = Style::new().fg(Color::Indexed(36));
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().fg(Color::Indexed(244));
pub(crate) const ALARM: Style = Style::new().fg(Color::Indexed(166)).bold();
pub(crate) const PLAIN: Style = Style::new();

pub(crate) const fn painted(ink: u8, ground: u8) -> Style {
    Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(ground))
}

pub(crate) struct Theme {
    pub(crate) palette: Palette,
    pub(crate) has_colour: bool,
    pub(crate) is_ascii: bool,
}

impl Theme {
    pub(crate) fn new(settings: &Settings) -> Self {
        let said = |name| env::var(name).unwrap_or_default();
        let palette = match settings.theme {
            Chosen::Light => LIGHT,
            Chosen::Classic => CLASSIC,
            Chosen::ColourBlind => COLOUR_BLIND,
            Chosen::Auto if matches!(said("COLORFGBG").rsplit(';').next(), Some("7" | "15")) => {
                LIGHT
            }
            _ => DARK,
        };
        let has_colour = settings.theme != Chosen::None && said("NO_COLOR").is_empty();
        Self { palette, has_colour, is_ascii: settings.ascii || said("TERM") == "linux" }
    }

    /// Takes out of a finished frame what the terminal is not to be sent.
    pub(crate) fn restrict(&self, frame: &mut Buffer) {
        for cell in &mut frame.content {
            if !self.has_colour {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            if let Some(plain) =
                cell.symbol().chars().next().filter(|_| self.is_ascii).and_then(ascii_for)
            {
                cell.set_char(plain);
            }
        }
    }
}

fn ascii_for(symbol: char) -> Option<char> {
    Some(match symbol {
        '▪' | '▆'..='█' => '#',
        '⚑' => 'F',
        '✗' => 'X',
        '✸' => '*',
        '◉' => '@',
        '✓' | '╭' | '╮' | '╰' | '╯' => '+',
        '▸' | '→' => '>',
        '◂' | '←' => '<',
        '▴' | '↑' => '^',
        '▾' | '↓' => 'v',
        '─' | '·' => '-',
        '│' => '|',
        '▁' | '▂' => '_',
        '▃'..='▅' => '=',
        '◆' => '*',
        '\u{2801}'..='\u{28ff}' => '.',
        '×' => 'x',
        '░' => '%',
        '…' => '.',
        _ => return None,
    })
}
