//! The ways to play. Each keeps its own records.

use alloc::{string::String, vec::Vec};
use core::fmt;

use binkan_grid::{Seed, text};
use binkan_mines::{Difficulty, Guesses};
use binkan_slide::{Board, Shape};

use crate::{AnyGame, Game};

/// What a game asks of the player, besides its board. The default is the plain game.
///
/// It is written as words, such as `fair evil` or `marathon5`, and the plain game as none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Mode {
    /// For Minesweeper.
    pub guesses: Guesses,
    /// For a no-guess board. With none, every such board is equally likely.
    pub difficulty: Option<Difficulty>,
    /// For the sliding puzzle.
    pub style: Style,
}

/// A way to play the sliding puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// One board, against the clock.
    #[default]
    Single,
    /// Each size down to 2x2, on one clock.
    Relay,
    /// So many boards of one size, on one clock.
    Marathon(usize),
    /// The tiles are hidden from the first move. The clock starts at the first look.
    Blind,
    /// The moves count and the time does not, so an undo is no help.
    Fewest,
}

impl Style {
    /// The boards of a marathon, unless the player says, and the most that it can have.
    pub const MARATHON: (usize, usize) = (5, 100);

    /// Its name in flags and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Relay => "relay",
            Self::Marathon(_) => "marathon",
            Self::Blind => "blind",
            Self::Fewest => "fewest",
        }
    }

    pub fn is_timed(self) -> bool {
        self != Self::Fewest
    }

    /// Whether the player looks at the board once, and then solves it from memory.
    pub fn hides_tiles(self) -> bool {
        self == Self::Blind
    }

    /// The shapes of the boards that follow the first.
    fn shapes_after(self, first: Shape) -> Vec<Shape> {
        let smaller = |shape: &Shape| {
            let [width, height] = [shape.width(), shape.height()].map(|side| (side - 1).max(2));
            Shape::new(width, height).ok().filter(|smaller| smaller != shape)
        };
        match self {
            Self::Relay => core::iter::successors(smaller(&first), smaller).collect(),
            Self::Marathon(count) => (1..count.min(Self::MARATHON.1)).map(|_| first).collect(),
            _ => Vec::new(),
        }
    }
}

impl Mode {
    /// Whether a game is judged by its time. Otherwise it is judged by its moves, and undoing is free.
    pub fn is_timed(self) -> bool {
        self.style.is_timed()
    }

    /// Whether a rule may move the mines during play.
    pub fn moves_mines(self) -> bool {
        self.guesses != Guesses::Luck
    }

    /// A mode of Minesweeper.
    pub fn of_mines(guesses: Guesses, difficulty: Option<Difficulty>) -> Self {
        Self { guesses, difficulty, ..Self::default() }
    }

    /// A mode of the sliding puzzle.
    pub fn of_slide(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    /// Whether it is the default.
    pub fn is_plain(self) -> bool {
        self == Self::default()
    }

    /// The reverse of its text, in any case and any order. `None` if a word is not known, or two
    /// contradict each other.
    pub fn read(written: &str) -> Option<Self> {
        let (written, mut mode) = (written.to_ascii_lowercase(), Self::default());
        for word in text::fields(&written) {
            let count = word.strip_prefix("marathon").and_then(text::natural);
            let marathon = count.filter(|count| (1..=Style::MARATHON.1).contains(count));
            let mut styles = [Style::Relay, Style::Blind, Style::Fewest].into_iter();
            let style = marathon.map(Style::Marathon).or(styles.find(|it| it.name() == word));
            let guesses = Guesses::ALL.iter().copied().find(|it| it.name() == word);
            let difficulty = Difficulty::ALL.iter().copied().find(|it| it.name() == word);
            match (style, guesses, difficulty) {
                (Some(style), ..) if mode.style == Style::Single => mode.style = style,
                (_, Some(guesses), _) if mode.guesses == Guesses::Luck => mode.guesses = guesses,
                (.., Some(_)) if mode.difficulty.is_none() => mode.difficulty = difficulty,
                _ => return None,
            }
        }
        Some(mode)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [
            Some(self.guesses.name()).filter(|_| self.guesses != Guesses::Luck),
            self.difficulty.map(Difficulty::name),
            Some(self.style.name()).filter(|_| self.style != Style::Single),
        ];
        formatter.write_str(&words.into_iter().flatten().collect::<Vec<_>>().join(" "))?;
        if let Style::Marathon(count) = self.style { write!(formatter, "{count}") } else { Ok(()) }
    }
}

impl AnyGame {
    /// How it is played.
    pub fn mode(&self) -> Mode {
        match self {
            Self::Mines(game) => game.start().mode,
            Self::Slide(game) => Mode::of_slide(game.style),
        }
    }

    /// A new game on this one's first board, in a mode. What the mode says of the other puzzle is
    /// left out. `seed` scrambles the further boards of a relay or a marathon.
    ///
    /// ```
    /// use binkan_play::{AnyGame, Mode, Style};
    /// use binkan_slide::{Board, Seed, Shape};
    ///
    /// let game = AnyGame::from(Board::scrambled(Shape::FIFTEEN, Seed(1)));
    /// let code = game.in_mode(Mode::of_slide(Style::Relay), Seed(1)).code().unwrap_or_default();
    /// assert!(code.contains("+3x3:") && code.contains("+2x2:") && code.ends_with("+relay"));
    /// ```
    pub fn in_mode(&self, mode: Mode, seed: Seed) -> Self {
        match self {
            Self::Mines(game) => game.start().clone().in_mode(mode).into(),
            Self::Slide(game) => {
                let first = game.boards()[0].clone();
                let shapes = (1..).zip(mode.style.shapes_after(first.shape()));
                let later = shapes.map(|(index, shape)| Board::scrambled(shape, seed.nth(index)));
                Self::Slide(Game::in_style(first, later.collect(), mode.style))
            }
        }
    }

    /// The same, with the further boards given. `None` unless they and the mode suit this game.
    pub(crate) fn in_written_mode(self, mode: Mode, later: Vec<Board>) -> Option<Self> {
        let game = match self {
            Self::Mines(_) if later.is_empty() => self.in_mode(mode, Seed(0)),
            Self::Slide(game) if !later.iter().any(Board::is_solved) => {
                let shapes = mode.style.shapes_after(game.start().shape());
                later.iter().map(Board::shape).eq(shapes).then_some(())?;
                Self::Slide(Game::in_style(game.start().clone(), later, mode.style))
            }
            _ => return None,
        };
        Some(game).filter(|game| game.mode() == mode)
    }
}

/// A set's name as it is kept: printable, and with single spaces.
/// `None` if nothing is left.
pub fn set_name(typed: &str) -> Option<String> {
    let words = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(text::printable(&words)).filter(|name| !name.is_empty())
}
