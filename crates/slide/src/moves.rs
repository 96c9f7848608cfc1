use alloc::vec::Vec;
use core::{fmt, iter, ops::Deref, str::FromStr};

use binkan_grid::{Direction, text};

/// One tile sliding into the blank, named by the way that the tile goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The tile below the blank goes up.
    Up,
    /// The tile above the blank goes down.
    Down,
    /// The tile to the right of the blank goes left.
    Left,
    /// The tile to the left of the blank goes right.
    Right,
}

impl Move {
    /// In the order in which the searches try them, which decides between equally short solutions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that takes this one back.
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// `U`, `D`, `L` or `R`, as [`Moves`] are written.
    pub const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The same move on a board mirrored in its main diagonal.
    pub(crate) const fn transposed(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    pub(crate) const fn blank_direction(self) -> Direction {
        [Direction::Down, Direction::Up, Direction::Right, Direction::Left][self as usize]
    }
}

/// How moves are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metric {
    /// Each tile that slides is a move.
    SingleTile,
    /// Tiles of one row or column that slide together are one move.
    MultiTile,
}

/// A sequence of moves, written like `R2D3L`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Move>);

/// Why a text is not a sequence of [`Moves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MovesError {
    /// This character stands where a move's letter should.
    #[error("{0:?} is not one of U, D, L and R")]
    NotAMove(char),
    /// The number after a letter is 0 or above 99, the longest run on any board.
    #[error("a move repeats 1 to 99 times")]
    BadCount,
    /// The sequence is too long to keep in memory.
    #[error("more than {most} moves")]
    TooMany {
        /// The limit, in single-tile moves.
        most: usize,
    },
}

impl Moves {
    const MOST: usize = 50_000_000;
    const LONGEST_RUN: usize = 99;

    /// How many moves these are in a metric.
    ///
    /// ```
    /// use binkan_slide::{Metric, Moves};
    ///
    /// let moves: Moves = "R2D3L".parse()?;
    /// assert_eq!((moves.length(Metric::SingleTile), moves.length(Metric::MultiTile)), (6, 3));
    /// # Ok::<(), binkan_slide::MovesError>(())
    /// ```
    pub fn length(&self, metric: Metric) -> usize {
        match metric {
            Metric::SingleTile => self.0.len(),
            Metric::MultiTile => self.runs().count(),
        }
    }

    /// Each move with the opposite letter, which is the way that the blank goes.
    pub fn reversed_ways(&self) -> Self {
        self.0.iter().map(|step| step.opposite()).collect()
    }

    /// The same journey without any move that the next one takes back.
    pub fn without_reversals(moves: impl IntoIterator<Item = Move>) -> Self {
        let mut kept: Vec<Move> = Vec::new();
        for step in moves {
            if kept.pop_if(|last| *last == step.opposite()).is_none() {
                kept.push(step);
            }
        }
        Self(kept)
    }

    fn runs(&self) -> impl Iterator<Item = &[Move]> {
        self.0.chunk_by(|first, second| first == second)
    }
}

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.runs().flat_map(|run| run.chunks(Self::LONGEST_RUN)).try_for_each(|run| match run {
            [only] => write!(f, "{}", only.letter()),
            _ => write!(f, "{}{}", run[0].letter(), run.len()),
        })
    }
}

impl FromStr for Moves {
    type Err = MovesError;

    fn from_str(typed: &str) -> Result<Self, MovesError> {
        let typed = text::fold(typed);
        let mut rest = typed.trim_start_matches(text::is_separator);
        let mut moves = Vec::new();
        while let Some(letter) = rest.chars().next() {
            let named = |step: &Move| match step {
                _ if step.letter().eq_ignore_ascii_case(&letter) => true,
                // csTimer writes the half-width arrows.
                Move::Up => matches!(letter, '↑' | '￪'),
                Move::Down => matches!(letter, '↓' | '￬'),
                Move::Left => matches!(letter, '←' | '￩'),
                Move::Right => matches!(letter, '→' | '￫'),
            };
            let step = Move::ALL.into_iter().find(named).ok_or(MovesError::NotAMove(letter))?;
            rest = &rest[letter.len_utf8()..];
            let after_count = rest.trim_start_matches(|next: char| next.is_ascii_digit());
            let count = text::natural(&rest[..rest.len() - after_count.len()]).unwrap_or(1);
            if !(1..=Self::LONGEST_RUN).contains(&count) {
                return Err(MovesError::BadCount);
            }
            if moves.len() + count > Self::MOST {
                return Err(MovesError::TooMany { most: Self::MOST });
            }
            moves.extend(iter::repeat_n(step, count));
            rest = after_count.trim_start_matches(text::is_separator);
        }
        Ok(Self(moves))
    }
}
