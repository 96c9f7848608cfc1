//! What is drawn round and between the rows of a typed board: rules, margins and rulers.

use alloc::{collections::BTreeSet, vec::Vec};

use binkan_grid::{
    Cell, Size,
    tokens::{self, Token, is_ruler},
};

use super::{
    NotationError,
    marks::{EMPTY, Mark, is_cover, mark},
    row::{TypedRow, Wanted, symbols_in},
};

/// A rule or a comment goes only if the other rows show that it cannot be one of them. In a drawn
/// table an empty row is a row of cells, unless it is the header that Markdown demands.
pub(super) fn without_decorations(
    rows: &[TypedRow],
    is_table: bool,
) -> Result<Vec<TypedRow>, NotationError> {
    let gap = |at: usize| Some(rows.get(at + 1)?.line - rows[at].line);
    let is_ruled_off = rows.get(1).is_some_and(|row| row.decoration() == Some('-'));
    let header = (is_ruled_off || gap(0) > Some(1) && gap(1) != gap(0)).then_some(rows[0].line);
    let plain: Vec<_> = rows.iter().filter(|row| row.decoration().is_none()).collect();
    let widths = BTreeSet::from_iter(plain.iter().map(|row| row.symbols.len()));
    let used = symbols_in(plain.iter().copied());
    let has_cover = used.iter().copied().any(is_cover);
    let is_spaced = plain.iter().all(|row| row.tokens.len() > 1);
    let mut kept = Vec::new();
    for row in rows {
        let is_drawn = row.tokens.iter().any(|token| token.text.len() > 1);
        let is_walled = row.tokens.iter().any(|token| token.is_walled);
        match (row.decoration().filter(|_| !plain.is_empty()), widths.contains(&row.symbols.len()))
        {
            (Some(EMPTY), true) if is_table && header != Some(row.line) => kept.push(row.clone()),
            (Some(EMPTY), _) if !used.contains(&EMPTY) || has_cover && used.contains(&'0') => {}
            (Some(symbol), false) if !used.contains(&symbol) || is_drawn && is_spaced => {}
            (Some(rule @ ('-' | '_')), true)
                if !used.contains(&rule)
                    && (has_cover || used.contains(&EMPTY))
                    && (is_drawn || is_walled) =>
            {
                return Err(NotationError::RowOrRule { line: row.line });
            }
            _ => kept.push(row.clone()),
        }
    }
    Ok(kept)
}

/// The rows of a list without its bullets, which are marks of cells too.
pub(super) fn without_bullets(rows: Vec<TypedRow>) -> Result<Vec<TypedRow>, NotationError> {
    let bullet = &*rows[0].tokens[0].text;
    let has_bullet = |row: &TypedRow| {
        row.tokens[0].text == bullet && row.tokens.get(1).is_some_and(|cell| !cell.is_walled)
    };
    if rows.len() < 2 || !["-", "*", "#", "•"].contains(&bullet) || !rows.iter().all(has_bullet) {
        return Ok(rows);
    }
    let cells: Vec<_> =
        rows.iter().map(|row| TypedRow::new(row.line, row.tokens[1..].to_vec())).collect();
    let used = || cells.iter().flat_map(|row| row.symbols.iter().copied());
    if rows.iter().all(|row| row.tokens.len() == 2) && rows.iter().any(|row| row.symbols.len() > 2)
    {
        Ok(cells)
    } else if bullet == "-"
        && used().all(|symbol| symbol != '-')
        && used().any(|symbol| mark(symbol) == Some(Mark::Faint))
    {
        Err(NotationError::CellOrBullet { line: rows[0].line })
    } else {
        Ok(rows)
    }
}

/// Where empty fields are cells, a column of them is a column of the board. A drawn table has no margins.
pub(super) fn without_margins(
    rows: Vec<TypedRow>,
    wanted: Wanted,
    is_table: bool,
) -> Vec<TypedRow> {
    if !rows.iter().any(|row| row.symbols.contains(&EMPTY)) {
        return rows;
    }
    let inner =
        tokens::without_margins(&rows.iter().map(|row| row.tokens.to_vec()).collect::<Vec<_>>());
    let has_empty_cells = inner.iter().skip(1).flatten().any(|token| token.text.is_empty());
    let is_even = rows.iter().all(|row| row.symbols.len() == rows[0].symbols.len());
    // A position needs covered cells, so with no mark for one they are the empty fields.
    let needs_cover = wanted == Wanted::Position
        && !rows.iter().flat_map(|row| &row.symbols).any(|&symbol| is_cover(symbol));
    if (has_empty_cells || needs_cover || is_table) && is_even {
        return rows;
    }
    rows.iter().zip(inner).map(|(row, tokens)| TypedRow::new(row.line, tokens)).collect()
}

/// Refuses a position whose empty margin could be open zeros: it writes no 0, and wherever the
/// margin touches it, it has open numbers.
pub(super) fn check_margins(typed: &[TypedRow], board: &[TypedRow]) -> Result<(), NotationError> {
    let width = typed[0].symbols.len();
    if typed.iter().any(|row| row.symbols.len() != width || row.symbols.contains(&'0')) {
        return Ok(());
    }
    let (Ok(with), Ok(without)) =
        (Size::new(width, typed.len()), Size::new(board[0].symbols.len(), board.len()))
    else {
        return Ok(());
    };
    let symbol = |cell: Cell| typed[cell.row()].symbols[cell.column()];
    let is_sound = |cell| symbol(cell) == EMPTY || symbol(cell).is_ascii_digit();
    let mut empties = with.cells().filter(|&cell| symbol(cell) == EMPTY).peekable();
    let could_be_zeros =
        empties.peek().is_some() && empties.all(|cell| with.neighbours(cell).all(is_sound));
    if with != without && could_be_zeros {
        Err(NotationError::ZerosOrMargin { with, without })
    } else {
        Ok(())
    }
}

/// Refuses a position in which the only numbers beside a line of covered cells were taken for a ruler.
/// With a ruler on the other side too, or past 8, there is no doubt.
pub(super) fn check_rulers(ruled: &[TypedRow], board: &[TypedRow]) -> Result<(), NotationError> {
    let is_covered = |row: &TypedRow| row.symbols.iter().copied().all(is_cover);
    let is_numbers = |row: &TypedRow| row.symbols.iter().all(|symbol| matches!(symbol, '0'..='8'));
    let has_side_labels = ruled[ruled.len() / 2].symbols.len() > board[0].symbols.len();
    let ends = [(&ruled[0], &board[0]), (&ruled[ruled.len() - 1], &board[board.len() - 1])];
    let is_in_doubt = |(ruler, row): &(&TypedRow, &TypedRow)| match has_side_labels {
        false => ruler.line != row.line && is_numbers(ruler) && is_covered(row),
        true => {
            let is_number = ruler.symbols.iter().any(char::is_ascii_digit) && ruled.len() <= 8;
            ruled.len() == board.len()
                && is_number
                && board.iter().all(is_covered)
                && !ruler.tokens[1].is_walled
        }
    };
    ends.into_iter()
        .find(is_in_doubt)
        .map_or(Ok(()), |(ruler, _)| Err(NotationError::CellsOrRuler { line: ruler.line }))
}

/// Three cells that count up along an edge fit no layout, since the corner cell has too few
/// neighbours, so they can only be a ruler.
const SURELY_A_RULER: usize = 3;

/// A ruler too short to be sure of must have the other beside it.
pub(super) fn without_rulers(mut rows: Vec<TypedRow>) -> Vec<TypedRow> {
    let mut ruled_width = None;
    for is_top in [true, false] {
        let edge = if is_top { 0 } else { rows.len() - 1 };
        let (labels, width) = (rows[edge].labels(), rows[rows.len() / 2].symbols.len());
        let is_bare =
            rows[edge].tokens.iter().filter(|token| !token.text.is_empty()).count() == labels.len();
        let is_placed =
            labels.len() >= SURELY_A_RULER || is_bare && (2..width).contains(&labels.len());
        let under = &rows[usize::from(is_top)..rows.len() - usize::from(!is_top)];
        let is_matched = labels.len() == width
            || without_labels(under, true)
                .is_some_and(|rows| rows[0].symbols.len() == labels.len());
        if rows.len() > 1 && is_placed && is_ruler(labels.iter()) && is_matched {
            ruled_width = Some(labels.len());
            rows.remove(edge);
        }
    }
    let is_sure = rows.len() >= SURELY_A_RULER
        || ruled_width.is_some_and(|width| width < rows[0].symbols.len());
    let is_complete = ruled_width == Some(rows[0].symbols.len());
    without_labels(&rows, is_sure).filter(|_| !is_complete).unwrap_or(rows)
}

/// The rows without their labels, at either side or at both, if they have any.
fn without_labels(rows: &[TypedRow], is_sure: bool) -> Option<Vec<TypedRow>> {
    let counts = |label: fn(&TypedRow) -> &Token| {
        is_ruler(rows.iter().map(label)) || is_ruler(rows.iter().rev().map(label))
    };
    // As in `1 | C C`.
    let is_set_apart = |row: &TypedRow| {
        row.tokens[1].is_walled && row.tokens.get(2).is_some_and(|token| !token.is_walled)
    };
    if rows.iter().any(|row| row.tokens.len() < 2) {
        return None;
    }
    let left = counts(|row| &row.tokens[0]) && (is_sure || rows.iter().all(is_set_apart));
    let is_repeated = |row: &TypedRow| {
        row.tokens.len() > 2 && row.tokens[0].text == row.tokens[row.tokens.len() - 1].text
    };
    let right = rows.len() >= SURELY_A_RULER
        && if left {
            rows.iter().all(is_repeated)
        } else {
            counts(|row| &row.tokens[row.tokens.len() - 1])
        };
    let cells = |row: &TypedRow| {
        let inside = usize::from(left)..row.tokens.len() - usize::from(right);
        TypedRow::new(row.line, row.tokens[inside].to_vec())
    };
    (left || right).then(|| rows.iter().map(cells).collect())
}
