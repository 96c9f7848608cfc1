//! Reading a grid of tokens as tiles. A board has each tile once, so a wrong reading gives itself away.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use binkan_grid::{
    SizeError, text,
    tokens::{Line, Row, Token, is_ruler, without_margins},
};

use crate::{BoardError, Shape, board::check_tiles};

/// The tiles that can be written as one character: 0 to 9, and then A to Z.
const DIGITS: u32 = 36;
/// Above fewer rows, a line that counts up is more likely a row that was typed twice.
pub(super) const FEWEST_ROWS_UNDER_NAMES: usize = 3;

/// Each tile once, in any order. Unlike a [`Board`](crate::Board), it may be impossible to solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    shape: Shape,
    numbers: Vec<usize>,
}

impl Arrangement {
    /// From the tiles' numbers in reading order, with 0 for the blank.
    pub fn new(shape: Shape, numbers: Vec<usize>) -> Result<Self, BoardError> {
        check_tiles(shape, &numbers).map(|()| Self { shape, numbers })
    }

    /// The width and the height.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The tiles' numbers in reading order, with 0 for the blank.
    pub fn numbers(&self) -> &[usize] {
        &self.numbers
    }

    pub(super) fn of_lines(lines: &[Line], given: Option<Shape>) -> Result<Self, BoardError> {
        if lines.iter().any(|line| line.rows.is_empty()) {
            return Err(SizeError::TooLarge { most: Shape::MAX_SIDE }.into());
        }
        let (named, rows) = below_size(lines)?;
        if let Some((found, expected)) = named.zip(given).filter(|(named, given)| named != given) {
            return Err(BoardError::WrongShape { expected, found });
        }
        let read = |rows: &[Row]| Self::of_rows(rows, named.or(given));
        let inner = without_margins(&rows);
        read(&inner).or_else(|error| {
            let filled =
                |row: &Row| row.iter().filter(|token| !token.text.is_empty()).cloned().collect();
            let readings = [
                Some(rows.clone()),
                Some(rows.iter().map(filled).collect()),
                with_gap_for_blank(&inner, lines),
                without_rulers(&inner),
                without_labels(&inner),
                below_sides(&inner),
            ];
            readings.iter().flatten().find_map(|rows| read(rows).ok()).ok_or(error)
        })
    }

    fn of_rows(rows: &[Row], shape: Option<Shape>) -> Result<Self, BoardError> {
        let mut numbers = numbers(&rows.concat())?;
        let expected = rows.first().ok_or(BoardError::Empty)?.len();
        if let Some(index) = rows.iter().position(|row| row.len() != expected) {
            return Err(BoardError::UnevenRow {
                row: index + 1,
                found: rows[index].len(),
                expected,
            });
        }
        let shape = match (rows.len(), shape, numbers.len().isqrt()) {
            (1, Some(shape), _) => shape,
            (1, None, side) if side * side == numbers.len() => Shape::new(side, side)?,
            (1, None, _) => return Err(BoardError::NotSquare(numbers.len())),
            (height, shape, _) => match (Shape::new(expected, height)?, shape) {
                (found, Some(expected)) if found != expected => {
                    return Err(BoardError::WrongShape { expected, found });
                }
                (found, _) => found,
            },
        };
        if !numbers.contains(&0) {
            numbers
                .iter_mut()
                .filter(|number| **number == shape.area())
                .for_each(|number| *number = 0);
        }
        Self::new(shape, numbers)
    }
}

/// With two letters or more, letters go on from 9 as digits. One other mark or word is the blank.
fn numbers(tokens: &[Token]) -> Result<Vec<usize>, BoardError> {
    let letter = |token: &Token| {
        let value = token.text.parse::<char>().ok()?.to_digit(DIGITS)? as usize;
        Some(value).filter(|value| (10..=tokens.len()).contains(value))
    };
    let has_letters = tokens.iter().filter_map(letter).nth(1).is_some();
    let number = |token: &Token| {
        token
            .number()
            .filter(|&number| number != usize::MAX)
            .or(letter(token).filter(|_| has_letters))
    };
    let marks: Vec<&Token> = tokens.iter().filter(|token| number(token).is_none()).collect();
    let has_zero = tokens.iter().any(|token| number(token) == Some(0));
    // Of several, the longest is the likeliest mistake. Digits in a mark make it a slip of the hand.
    match marks.iter().max_by_key(|mark| (mark.text.len(), mark.text != "_")) {
        Some(mark)
            if has_zero
                || marks.len() > 1
                || tokens.len() == 1
                || is_mistyped_number(&mark.text) =>
        {
            Err(BoardError::NotATile(text::excerpt(&mark.text)))
        }
        _ => Ok(tokens.iter().map(|token| number(token).unwrap_or(0)).collect()),
    }
}

fn is_mistyped_number(mark: &str) -> bool {
    mark != "-1" && mark.contains(|symbol: char| symbol.is_ascii_digit())
}

/// The rows of a line, with a token for each tile where it is written a character a tile.
pub(super) fn rows_of(line: &Line) -> Vec<Row> {
    let packed: Vec<&Token> = line.tokens().collect();
    let has_row_breaks = packed.len() == line.rows.len();
    if !has_row_breaks && packed.iter().any(|token| token.text.len() <= 2) {
        return line.rows.clone();
    }
    let symbols: String = packed.iter().map(|token| &*token.text).collect();
    let is_distinct = symbols.len() <= DIGITS as usize
        && BTreeSet::from_iter(symbols.chars()).len() == symbols.chars().count();
    let has_every_digit = |last| ('1'..=last).all(|digit| symbols.contains(digit));
    let is_tiles = symbols.chars().filter(|symbol| !symbol.is_ascii_hexdigit()).count() <= 1
        || has_every_digit('9');
    // Parted by spaces, short tokens are more likely numbers, so it takes a board of 3x2 or more.
    let is_a_row_each = has_row_breaks || has_every_digit('5');
    if is_distinct && is_tiles && is_a_row_each {
        packed.iter().map(|token| token.unpacked().collect()).collect()
    } else {
        line.rows.clone()
    }
}

fn has_tiles_after_size(line: &Line) -> bool {
    line.tokens().count() > 3 || line.tokens().count() > 1 && line.written.contains(':')
}

/// A size such as `4x4` at the start of a line, as a line to itself or before a colon.
pub(super) fn size_on(line: &Line) -> Option<Result<Shape, SizeError>> {
    let first = line.tokens().next().filter(|_| has_tiles_after_size(line));
    let written = first.map_or(line.written, |first| &first.text);
    let size = written.trim_matches(text::is_separator).parse();
    // `4 x 3` may be a row with `x` for its blank.
    let is_a_row = line.tokens().count() == 3
        && first.is_none()
        && !size.is_ok_and(|shape: Shape| shape.width() == shape.height());
    Some(size).filter(|size| *size != Err(SizeError::Malformed) && !is_a_row)
}

/// A number alone on the first line cannot be a row. It is the side, or counts the boards.
pub(super) fn is_lone_number(line: &Line) -> bool {
    matches!(line.tokens().collect::<Vec<_>>()[..], [only] if only.number().is_some())
}

fn below_size(lines: &[Line]) -> Result<(Option<Shape>, Vec<Row>), BoardError> {
    let [first, rest @ ..] = lines else { return Err(BoardError::Empty) };
    let is_packed = |line: &Line| {
        line.tokens().count() == 1 && line.written.trim().len() == first.written.trim().len()
    };
    let is_row = rest.first().is_some_and(is_packed);
    let named = size_on(first).filter(|_| !is_row).transpose()?;
    let mut own = first.clone();
    match named {
        Some(_) if has_tiles_after_size(first) => drop(own.rows[0].remove(0)),
        Some(_) => own.rows.clear(),
        None if is_lone_number(first) && !rest.is_empty() && !is_row => own.rows.clear(),
        None => {}
    }
    let rows = [&own].into_iter().chain(rest).flat_map(rows_of).filter(|row| !row.is_empty());
    Ok((named, rows.collect()))
}

/// The rows under a first line such as `4 3`, if those are their sides.
fn below_sides(rows: &[Row]) -> Option<Vec<Row>> {
    let (first, rest) = rows.split_first()?;
    let [one, other] = first.iter().map(Token::number).collect::<Option<Vec<_>>>()?[..] else {
        return None;
    };
    let (width, height) = (rest.first()?.len(), rest.len());
    let is_flat_square = height == 1 && one == other && one.checked_mul(other) == Some(width);
    ([[one, other], [other, one]].contains(&[width, height]) || is_flat_square)
        .then(|| rest.to_vec())
}

/// The rows without a ruler above them, and without labels before them if they have those too.
fn without_rulers(rows: &[Row]) -> Option<Vec<Row>> {
    let (top, rest) = rows.split_first()?;
    let width = top.iter().filter(|token| !token.text.is_empty()).count();
    let has_labels =
        rest.iter().all(|row| row.len() == width + 1) && is_ruler(rest.iter().map(|row| &row[0]));
    let is_lettered = top.iter().all(|token| token.number().is_none());
    (is_ruler(top.iter().filter(|token| !token.text.is_empty()))
        && (has_labels || is_lettered || rest.len() >= FEWEST_ROWS_UNDER_NAMES))
        .then(|| rest.iter().map(|row| row[usize::from(has_labels)..].to_vec()).collect())
}

/// The rows without a name before the first, as in `Start: 1 2/3 0`, or a label or a bullet
/// before each.
fn without_labels(rows: &[Row]) -> Option<Vec<Row>> {
    let labels: Vec<&Token> = rows.iter().map(|row| row.first()).collect::<Option<_>>()?;
    let is_word = |token: &Token| token.text.contains(char::is_alphabetic);
    let is_bullet = |label: &&Token| label.text == labels[0].text && label.number().is_none();
    let mut rows = rows.to_vec();
    if rows.len() > 1 && (is_ruler(labels.iter().copied()) || labels.iter().all(is_bullet)) {
        rows.iter_mut().for_each(|row| drop(row.remove(0)));
    } else {
        let first = rows.first_mut()?;
        let name = first.iter().position(|token| !is_word(token))?;
        (name > 0 && first[name].is_walled && !first.get(name + 1)?.is_walled).then_some(())?;
        first.drain(..name);
    }
    Some(rows)
}

/// Where one row is a tile short and has one gap wider than any in the others, that is the blank.
fn with_gap_for_blank(rows: &[Row], lines: &[Line]) -> Option<Vec<Row>> {
    let width = rows.iter().map(Vec::len).max()?;
    let short = rows.iter().position(|row| row.len() + 1 == width)?;
    let gaps = |row: &Row| {
        row.windows(2).map(|pair| pair[1].column.saturating_sub(pair[0].end())).collect::<Vec<_>>()
    };
    let full = || rows.iter().filter(|row| row.len() == width);
    let usual = full().flat_map(gaps).max()?;
    let before = rows[short].first()?.column.saturating_sub(full().map(|row| row[0].column).min()?);
    let written = lines.get((lines.len() + short).checked_sub(rows.len())?)?.written;
    let after = written.len() - written.trim_end_matches(' ').len();
    let all_gaps = [before].into_iter().chain(gaps(&rows[short]));
    let wide: Vec<usize> =
        all_gaps.enumerate().filter(|(_, gap)| *gap > usual).map(|(place, _)| place).collect();
    let place = match wide[..] {
        [place] => place,
        [] if after > usual => width - 1,
        _ => return None,
    };
    let mut rows = rows.to_vec();
    rows[short].insert(place, Token { text: String::new(), column: 0, is_walled: false });
    Some(rows)
}
