//! One row of a typed board.

use alloc::{collections::BTreeSet, rc::Rc, vec::Vec};

use binkan_grid::tokens::{Line, Row, Token, is_ruler};

use super::{
    NotationError,
    marks::{EMPTY, in_a_list, mark, symbols},
};

/// What a text is read as.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Position,
    Layout,
}

#[derive(Clone)]
pub(super) struct TypedRow {
    pub(super) line: usize,
    /// Shared, because a text is tried in several readings and may have a million tokens.
    pub(super) tokens: Rc<[Token]>,
    pub(super) symbols: Vec<char>,
}

/// The different symbols of some rows, in order. Collecting them would sort every cell first.
pub(super) fn symbols_in<'a>(rows: impl Iterator<Item = &'a TypedRow>) -> Vec<char> {
    BTreeSet::from_iter(rows.flat_map(|row| &row.symbols).copied()).into_iter().collect()
}

impl TypedRow {
    pub(super) fn new(line: usize, tokens: Row) -> Self {
        Self { line, symbols: symbols(&tokens), tokens: tokens.into() }
    }

    /// All the rows of a line as one, as a title is judged.
    pub(super) fn whole(line: &Line) -> Self {
        Self::new(line.number, line.rows.concat())
    }

    /// The symbols that are no cell.
    pub(super) fn foreign(&self) -> impl Iterator<Item = char> + Clone {
        self.symbols.iter().copied().filter(|&symbol| mark(symbol).is_none())
    }

    pub(super) fn check(&self, wanted: Wanted) -> Result<(), NotationError> {
        let line = self.line;
        self.foreign().try_for_each(|symbol| match wanted {
            Wanted::Position => Err(NotationError::NotInPosition { line, symbol }),
            Wanted::Layout => Err(NotationError::NotInLayout { line, symbol }),
        })
    }

    /// Whether it is a ruler, or cells with perhaps a label before them.
    pub(super) fn is_cells(&self) -> bool {
        let has_label = self.tokens.len() > 1 && self.tokens[0].text.len() <= 2;
        let inner = &self.tokens[usize::from(has_label)..];
        symbols(inner).into_iter().all(|symbol| mark(symbol).is_some())
            || self.labels().len() > 1 && is_ruler(self.labels().iter())
    }

    /// The tokens before its first word, and those after its last.
    pub(super) fn cells_at_ends(&self) -> [&[Token]; 2] {
        let is_foreign = |symbol| mark(symbol).is_none();
        let is_word = |token: &Token| {
            in_a_list(token).map_or_else(|| token.text.chars().any(is_foreign), is_foreign)
        };
        let mut runs = self.tokens.split(is_word);
        [runs.next(), runs.next_back()].map(Option::unwrap_or_default)
    }

    /// As in `Puzzle 12` or `Spring 2024`.
    pub(super) fn is_numbered_title(&self) -> bool {
        /// A year's digits.
        const LONGEST: usize = 4;
        matches!(self.cells_at_ends()[1],
            [last] if !last.is_walled && last.text.len() <= LONGEST && last.number().is_some())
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
