mod split;

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use binkan_grid::{SizeError, text};

use crate::{Board, BoardError, Moves, Shape, board::check_tiles};

/// Where the blank is in the solved position of a written board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    BlankLast,
    /// The convention of the papers. Such a board is turned half round and renumbered when read.
    BlankFirst,
}

/// Reads boards in the ways that people write them.
///
/// Tiles are separated by spaces or commas, and rows by `/` or line ends. The blank is `0`, `_`,
/// `[  ]`, or the highest number when there is no other. A flat list must make a square unless a
/// shape is given, here or in front as `4x4:`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    pub shape: Option<Shape>,
    pub goal: Goal,
}

/// The rows of one line of text.
struct Line {
    named_shape: Option<Shape>,
    rows: Vec<Vec<usize>>,
}

const MOST_CELLS: usize = Shape::MAX_SIDE * Shape::MAX_SIDE;

impl Notation {
    /// Reads one board, on one line or as rows, with or without a title.
    pub fn read(self, written: &str) -> Result<Board, BoardError> {
        let written = text::fold(written);
        let mut whole = Line { named_shape: None, rows: Vec::new() };
        for (_, line) in split::board_lines(&written) {
            let line = Line::read(line)?;
            whole.named_shape = whole.named_shape.or(line.named_shape);
            whole.rows.extend(line.rows);
            if whole.rows.len() > Shape::MAX_SIDE {
                return Err(SizeError::TooLarge { most: Shape::MAX_SIDE }.into());
            }
        }
        self.board(whole.named_shape, &whole.rows)
    }

    /// Reads one line that can only be a board, and never a title.
    pub fn read_line(self, line: &str) -> Result<Board, BoardError> {
        let line = Line::read(&text::fold(line))?;
        self.board(line.named_shape, &line.rows)
    }

    /// Translates moves between a [`Board`] and the board as it was written. It is its own inverse.
    pub fn orient(self, moves: Moves) -> Moves {
        match self.goal {
            Goal::BlankLast => moves,
            Goal::BlankFirst => moves.iter().map(|step| step.opposite()).collect(),
        }
    }

    fn board(self, named: Option<Shape>, rows: &[Vec<usize>]) -> Result<Board, BoardError> {
        let mut numbers = rows.concat();
        let shape = match (shape_of_rows(rows)?, named, self.shape) {
            (Some(found), Some(expected), _)
            | (Some(found), _, Some(expected))
            | (_, Some(found), Some(expected))
                if found != expected =>
            {
                return Err(BoardError::WrongShape { expected, found });
            }
            (Some(shape), _, _) | (_, Some(shape), _) | (_, _, Some(shape)) => shape,
            (None, None, None) => match numbers.len().isqrt() {
                side if side * side == numbers.len() => Shape::new(side, side)?,
                _ => return Err(BoardError::NotSquare(numbers.len())),
            },
        };
        if !numbers.contains(&0) {
            numbers
                .iter_mut()
                .filter(|number| **number == shape.area())
                .for_each(|number| *number = 0);
        }
        if self.goal == Goal::BlankFirst {
            check_tiles(shape, &numbers)?;
            numbers.reverse();
            numbers.iter_mut().for_each(|number| *number = (shape.area() - *number) % shape.area());
        }
        Board::new(shape, &numbers)
    }
}

/// `None` for a flat list, whose shape must come from elsewhere.
fn shape_of_rows(rows: &[Vec<usize>]) -> Result<Option<Shape>, BoardError> {
    let expected = rows.first().ok_or(BoardError::Empty)?.len();
    if let Some(index) = rows.iter().position(|row| row.len() != expected) {
        return Err(BoardError::UnevenRow { row: index + 1, found: rows[index].len(), expected });
    }
    Ok(if rows.len() == 1 { None } else { Some(Shape::new(expected, rows.len())?) })
}

impl Line {
    fn read(line: &str) -> Result<Self, BoardError> {
        let named =
            line.split_once(':').map(|(shape, tiles)| (shape.trim_matches('"').parse(), tiles));
        let (named_shape, tiles) = match named {
            None | Some((Err(SizeError::Malformed), _)) => (None, line),
            Some((shape, tiles)) => (Some(shape?), tiles),
        };
        let mut rows = Vec::new();
        let mut room = MOST_CELLS;
        for row in tiles.split('/') {
            let row: Vec<usize> =
                tokens(row).take(room + 1).map(number).collect::<Result<_, _>>()?;
            room =
                room.checked_sub(row.len()).ok_or(SizeError::TooLarge { most: Shape::MAX_SIDE })?;
            if !row.is_empty() {
                rows.push(row);
            }
        }
        Ok(Self { named_shape, rows })
    }
}

/// The tiles of a row, where an empty pair of brackets is the blank.
fn tokens(row: &str) -> impl Iterator<Item = &str> {
    row.split_inclusive(']').flat_map(|piece| {
        let is_blank = piece.trim().strip_prefix('[').is_some_and(|rest| rest.trim() == "]");
        let piece = if is_blank { "_" } else { piece };
        piece.split(['[', ']']).flat_map(text::fields)
    })
}

fn number(token: &str) -> Result<usize, BoardError> {
    let is_blank = token.bytes().all(|byte| byte == b'_');
    let number = if is_blank { Some(0) } else { text::natural(token) };
    number
        .filter(|&number| number != usize::MAX)
        .ok_or_else(|| BoardError::NotATile(text::excerpt(token)))
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(written: &str) -> Result<Self, BoardError> {
        Notation::default().read(written)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.numbers().iter().enumerate().try_for_each(|(index, number)| match index {
            0 => write!(f, "{number}"),
            _ if index % self.shape().width() == 0 => write!(f, "/{number}"),
            _ => write!(f, " {number}"),
        })
    }
}
