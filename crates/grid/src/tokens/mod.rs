//! The first half of reading a typed board: text becomes lines of rows of tokens, whatever
//! brackets, borders and separators it was written with. Each game then reads the grid.
//! Shared by Binkan's crates; not part of the stable API.

mod clean;
mod scan;

use alloc::{string::String, vec::Vec};

use crate::text;

/// A run of characters between separators. An empty one is an empty field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// Its characters, without quotes, escapes or colour codes.
    pub text: String,
    /// The characters before it on its line.
    pub column: usize,
    /// Whether more than spaces part it from the token before: a comma, a bar or a bracket.
    pub is_walled: bool,
}

/// The tokens of one row of a board, from left to right.
pub type Row = Vec<Token>;

/// A line that holds tokens. It has several rows if it is written like `1 2/3 0`.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// As it stands in the text. For a row of indented JSON, that is several lines.
    pub written: &'a str,
    /// There are none if the line is too long for any board.
    pub rows: Vec<Row>,
}

impl Token {
    /// Spreadsheets and arrays write 7 as `7.0`, `7.` or `7.00e+00`.
    pub fn number(&self) -> Option<usize> {
        let digits = self.text.strip_suffix(".0").or(self.text.strip_suffix('.'));
        // Without its sign, an exponent could be a row of hexadecimal tiles.
        let scientific =
            || text::whole(self.text.trim_start_matches('+')).filter(|_| self.text.contains('+'));
        text::natural(digits.unwrap_or(&self.text)).or_else(scientific)
    }

    /// The column just after it.
    pub fn end(&self) -> usize {
        self.column + self.text.chars().count()
    }

    /// A token for each of its characters.
    pub fn unpacked(&self) -> impl Iterator<Item = Self> {
        let token = |(column, symbol): (usize, char)| Self {
            text: symbol.into(),
            column,
            is_walled: self.is_walled && column == self.column,
        };
        (self.column..).zip(self.text.chars()).map(token)
    }
}

impl Line<'_> {
    /// The tokens of all its rows that are not empty.
    pub fn tokens(&self) -> impl Iterator<Item = &Token> + Clone {
        self.rows.iter().flatten().filter(|token| !token.text.is_empty())
    }
}

/// The lines of a text, without those that are empty, fences or drawn borders. A line with more
/// tokens than a board whose longest side is `most` could have comes out with no rows.
pub fn lines(written: &str, most: usize) -> impl Iterator<Item = Line<'_>> {
    let mut physical = text::lines(written).peekable();
    let offset = move |line: &str| line.as_ptr() as usize - written.as_ptr() as usize;
    core::iter::from_fn(move || {
        let (number, first) = physical.next()?;
        let mut last = first;
        // Indented JSON spends a line on each cell of a row.
        while is_indented_cell(last, true)
            && let Some((_, next)) = physical.next_if(|(_, next)| is_indented_cell(next, false))
        {
            last = next;
        }
        Some((number, &written[offset(first)..offset(last) + last.len()]))
    })
    .filter_map(move |(number, written)| {
        let rows = scan::rows(&clean::clean(written), most);
        let is_empty = rows.as_ref().is_some_and(Vec::is_empty);
        (!is_empty).then(|| Line { number, written, rows: rows.unwrap_or_default() })
    })
}

fn is_indented_cell(line: &str, needs_comma: bool) -> bool {
    let is_cell = |cell: &str| {
        let is_one_quoted =
            cell.starts_with('"') && cell.ends_with('"') && cell.chars().count() <= 3;
        is_one_quoted || ["null", "true", "false"].contains(&cell) || text::integer(cell).is_some()
    };
    let cell = line.trim().strip_suffix(',').or((!needs_comma).then_some(line.trim()));
    line.starts_with([' ', '\t']) && cell.is_some_and(is_cell)
}

/// Whether the labels count up from 0, from 1 or from A, as a ruler does. A narrow ruler may give
/// only the last digit of each number.
pub fn is_ruler<'a>(labels: impl Iterator<Item = &'a Token> + Clone) -> bool {
    let numbers = |first: usize| {
        let mut places = labels.clone().zip(first..);
        places.all(|(label, at)| label.number().is_some_and(|shown| [at, at % 10].contains(&shown)))
    };
    let letters = || labels.clone().zip(0..).all(|(label, at)| is_letter_label(&label.text, at));
    labels.clone().next().is_some() && (numbers(0) || numbers(1) || letters())
}

/// As a spreadsheet names its columns: A to Z, and then AA.
fn is_letter_label(label: &str, place: usize) -> bool {
    let value = label.bytes().try_fold(0usize, |value, letter| {
        let digit = letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a' + 1)?;
        value.checked_mul(26)?.checked_add(digit.into())
    });
    value == Some(place + 1)
}

/// The rows without the columns at either side that are empty from top to bottom.
pub fn without_margins(rows: &[Row]) -> Vec<Row> {
    let is_filled = |token: &Token| !token.text.is_empty();
    let start = rows.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let end = rows.iter().filter_map(|row| row.iter().rposition(is_filled)).max();
    let inside =
        |row: &Row| row.iter().take(end.map_or(0, |end| end + 1)).skip(start).cloned().collect();
    rows.iter().map(inside).collect()
}
