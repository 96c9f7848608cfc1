//! One row of a typed board.

use alloc::vec::Vec;

use binkan_grid::tokens::{Line, Row, Token, is_ruler};

use super::{
    NotationError,
    marks::{EMPTY, mark, symbols},
};

/// Makes the error for a symbol that is no cell, from its line.
pub(super) type Unknown = fn(usize, char) -> NotationError;

#[derive(Clone)]
pub(super) struct TypedRow {
    pub(super) line: usize,
    pub(super) tokens: Row,
    pub(super) symbols: Vec<char>,
}

impl TypedRow {
    pub(super) fn new(line: usize, tokens: Row) -> Self {
        Self { line, symbols: symbols(&tokens), tokens }
    }

    /// All the rows of a line as one, as a title is judged.
    pub(super) fn whole(line: &Line) -> Self {
        Self::new(line.number, line.rows.concat())
    }

    /// The symbols that are no cell.
    pub(super) fn foreign(&self) -> impl Iterator<Item = char> + Clone {
        self.symbols.iter().copied().filter(|&symbol| mark(symbol).is_none())
    }

    pub(super) fn check(&self, unknown: Unknown) -> Result<(), NotationError> {
        self.foreign().try_for_each(|symbol| Err(unknown(self.line, symbol)))
    }

    /// Whether it is a ruler, or cells with perhaps a label before them.
    pub(super) fn is_cells(&self) -> bool {
        let has_label = self.tokens.len() > 1 && self.tokens[0].text.len() <= 2;
        let inner = &self.tokens[usize::from(has_label)..];
        symbols(inner).into_iter().all(|symbol| mark(symbol).is_some())
            || self.labels().len() > 1 && is_ruler(self.labels().iter())
    }

    /// The row taken as a ruler, without its corner.
    pub(super) fn labels(&self) -> Row {
        let is_label = |token: &&Token| token.text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let filled = self.tokens.iter().filter(|token| !token.text.is_empty());
        match filled.skip_while(|token| !is_label(token)).collect::<Vec<_>>()[..] {
            [packed] => packed.unpacked().collect(),
            ref labels => labels.iter().copied().cloned().collect(),
        }
    }

    /// A rule of dashes, a numbered comment such as `#2`, or nothing but empty fields.
    pub(super) fn decoration(&self) -> Option<char> {
        let mut filled = self.symbols.iter().filter(|&&symbol| symbol != EMPTY);
        match filled.next() {
            None => Some(EMPTY),
            Some('#') => filled.all(char::is_ascii_digit).then_some('#'),
            Some(&rule @ ('-' | '_')) => filled.all(|&symbol| symbol == rule).then_some(rule),
            Some(_) => None,
        }
    }
}
