//! Finding the boards in a file, where some lines are titles and some are the rows of one board.

use alloc::{
    collections::{BTreeSet, VecDeque},
    string::String,
    vec::Vec,
};

use binkan_grid::{
    SizeError, text,
    tokens::{self, Line, Token, is_ruler},
};

use super::{
    Arrangement, Notation,
    arrangement::{FEWEST_ROWS_UNDER_NAMES, is_lone_number, rows_of, size_on},
};
use crate::{BoardError, Moves, Shape};

/// The rows of the tallest board, with a size and a ruler above them.
const MOST_LINES: usize = Shape::MAX_SIDE + 3;

impl Notation {
    /// Cuts a file into the text of each board, with the number of its first line.
    ///
    /// A line is the next row of the board above it, unless it repeats that board's tiles.
    pub fn split(written: &str) -> impl Iterator<Item = (usize, &str)> {
        let offset = |line: &str| line.as_ptr() as usize - written.as_ptr() as usize;
        boards(written).map(move |lines| {
            let (first, last) = (&lines[0], lines[lines.len() - 1].written);
            (first.number, &written[offset(first.written)..offset(last) + last.len()])
        })
    }
}

pub(super) fn rows_of_one_board(written: &str) -> Result<Vec<Line<'_>>, BoardError> {
    let mut boards = boards(written).peekable();
    let mut lines = boards.next().ok_or(BoardError::Empty)?;
    let is_whole = boards.peek().is_some() && Arrangement::of_lines(&lines, None).is_ok();
    for more in boards {
        if is_whole && Arrangement::of_lines(&more, None).is_ok() {
            return Err(BoardError::SeveralBoards { line: more[0].number });
        }
        lines.extend(more);
        if lines.len() > MOST_LINES {
            break;
        }
    }
    if lines.len() > MOST_LINES {
        return Err(SizeError::TooLarge { most: Shape::MAX_SIDE }.into());
    }
    Ok(lines)
}

/// The lines of each board. A line that is too long to be one comes out with no rows.
fn boards(written: &str) -> impl Iterator<Item = Vec<Line<'_>>> {
    let mut lines = tokens::lines(written, Shape::MAX_SIDE).filter(|line| !is_filler(line));
    let mut ahead: VecDeque<Line> = VecDeque::new();
    // In a list of one board a line, words after the first board are a mistake to report.
    let (mut may_have_title, mut title) = (true, None);
    core::iter::from_fn(move || {
        loop {
            ahead.extend(lines.by_ref().take(2 * MOST_LINES - ahead.len()));
            let ahead_now = ahead.make_contiguous();
            let Some(first) = ahead_now.first() else {
                // With no board under them, the words are not a title but the mistake to report.
                return title.take().flatten().map(|line| [line].into());
            };
            if may_have_title && is_title(first, ahead_now.get(1)) {
                let line = ahead.pop_front();
                title.get_or_insert(line);
                continue;
            }
            let count = lines_of_first_board(ahead_now);
            (may_have_title, title) = (count > 1, Some(None));
            return Some(ahead.drain(..count).collect());
        }
    })
}

/// A comment, or a rule or empty fields. A row has a tile, and `#` alone can be its blank.
fn is_filler(line: &Line) -> bool {
    let is_rule = |token: &Token| token.text.chars().all(|symbol| "-=_~*#".contains(symbol));
    let is_row = line.tokens().count() > 1
        && line.tokens().skip(1).all(|token| token.number().is_some() || token.text.len() == 1)
        || line.tokens().count() == 1 && rows_of(line)[0].len() > 2;
    let start = text::fold(line.written);
    let is_comment = ["#", "//"]
        .iter()
        .any(|mark| start.trim_start_matches(text::is_separator).starts_with(mark));
    !line.rows.is_empty() && (line.tokens().all(is_rule) || is_comment && !is_row)
}

fn is_scramble(line: &Line) -> bool {
    line.written.contains(['U', 'L', 'R', 'u', 'l', 'r']) && line.written.parse::<Moves>().is_ok()
}

/// Whether a line is words, and cannot be a row beside `neighbour` with a word for its blank.
fn is_title(line: &Line, neighbour: Option<&Line>) -> bool {
    /// With so many numbers it is a board with a typo.
    const TOO_MANY_NUMBERS: usize = 4;
    if line.tokens().all(|token| token.number().is_some()) {
        return false;
    }
    let tokens = rows_of(line).concat();
    let is_word =
        |token: &&Token| token.number().is_none() && (token.text.len() > 1 || tokens.len() == 1);
    let words = tokens.iter().filter(is_word).count();
    let numbers = || tokens.iter().filter_map(Token::number);
    let is_like = |other: &Line| {
        let row = &other.rows.concat();
        let is_walled = |row: &[Token]| row.iter().skip(1).all(|token| token.is_walled);
        row.len() == tokens.len() && is_walled(row) == is_walled(&tokens)
    };
    // As in `Turn 1` over a board two tiles wide.
    let is_numbered_title = tokens.len() == 2
        && line.written.trim_start().starts_with(char::is_uppercase)
        && !line.written.to_ascii_lowercase().contains("blank");
    let could_be_a_row =
        words == 1 && tokens.len() > 1 && neighbour.is_some_and(is_like) && !is_numbered_title;
    words > 0
        && numbers().count() < TOO_MANY_NUMBERS.max(words + 1)
        && !could_be_a_row
        && size_on(line).is_none()
        && !is_scramble(line)
}

fn lines_of_first_board(lines: &[Line]) -> usize {
    if lines[0].rows.len() > 1 {
        return 1;
    }
    if let Some(count) = ruled_rows(lines) {
        return count;
    }
    let header = usize::from(is_header(lines));
    let count = header + rows_that_go_together(&lines[header..]);
    // The first rows of a larger board need not repeat the tiles of a smaller one above it.
    let is_board = |lines: &[Line]| Arrangement::of_lines(lines, None).is_ok();
    let is_seam = |&seam: &usize| {
        let is_set_apart = lines[seam].number > lines[seam - 1].number + 1
            || lines[seam].tokens().count() != lines[seam - 1].tokens().count();
        let rest = &lines[seam..];
        is_set_apart && is_board(&lines[..seam]) && is_board(&rest[..rows_that_go_together(rest)])
    };
    if count == 1 || is_board(&lines[..count]) {
        count
    } else {
        (1..count).find(is_seam).unwrap_or(count)
    }
}

/// Whether the first line gives the size of a board that follows it, or names its columns.
fn is_header(lines: &[Line]) -> bool {
    let [first, next, ..] = lines else { return false };
    let (own, below) = (rows_of(first).concat(), rows_of(next).concat());
    let is_size = size_on(first).is_some() && first.tokens().count() <= 3;
    let is_sides = own.len() <= 2
        && own.iter().all(|token| token.number().is_some())
        && (own.len() < below.len() || is_lone_number(first) && next.tokens().count() > 1);
    // A data frame's column names repeat tiles, and `1 2 3 4` would pass for a small board.
    let begins_rows = |lines: &[Line], fewest: usize| {
        let rows = &lines[..rows_that_go_together(lines)];
        rows.len() >= fewest && Arrangement::of_lines(rows, None).is_ok()
    };
    let is_names = || begins_rows(&lines[1..], FEWEST_ROWS_UNDER_NAMES) && !begins_rows(lines, 2);
    is_size
        || is_sides
        || own.len() == below.len() && first.rows.len() == 1 && is_ruler(own.iter()) && is_names()
}

/// At least one.
fn rows_that_go_together(lines: &[Line]) -> usize {
    let tiles = |line: &Line| -> BTreeSet<String> {
        let name = |token: Token| {
            token
                .number()
                .map_or(token.text.to_ascii_lowercase(), |number| alloc::format!("{number}"))
        };
        let mut tiles = BTreeSet::new();
        let tokens = rows_of(line).concat().into_iter();
        tiles.extend(tokens.filter(|token| !token.text.is_empty()).map(name));
        tiles
    };
    let is_whole = |line: &Line| {
        rows_of(line).len() != 1
            || line.tokens().count() > 3 && size_on(line).is_some()
            || is_scramble(line)
    };
    let mut seen = tiles(&lines[0]);
    let continues = |pair: &&[Line]| {
        let own = tiles(&pair[1]);
        let repeats = own.intersection(&seen).count() * 2 > own.len().min(seen.len());
        seen.extend(own);
        !repeats
            && !is_whole(&pair[0])
            && !is_whole(&pair[1])
            && !is_title(&pair[0], Some(&pair[1]))
            && !is_title(&pair[1], Some(&pair[0]))
    };
    1 + lines.windows(2).take(MOST_LINES).take_while(continues).count()
}

/// A ruler, and the rows under it whose labels count on. Their numbers repeat the tiles'.
fn ruled_rows(lines: &[Line]) -> Option<usize> {
    let width = Some(lines[0].tokens().count()).filter(|_| is_ruler(lines[0].tokens()))?;
    let is_labelled = |&last: &usize| {
        // The row with the blank may be a token short.
        let short = lines[1..=last].iter().filter(|line| line.tokens().count() <= width).count();
        let is_one_row = lines[last].rows.len() == 1;
        short <= 1
            && is_one_row
            && is_ruler(lines[1..=last].iter().flat_map(|line| line.tokens().next()))
    };
    (1..lines.len()).take_while(is_labelled).last().filter(|&last| last > 1).map(|last| last + 1)
}
