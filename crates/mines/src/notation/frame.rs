//! What is drawn round and between the rows of a typed board: rules, margins and rulers.

use alloc::vec::Vec;

use binkan_grid::{
    order::distinct,
    tokens::{self, Token, is_ruler},
};

use super::{
    NotationError,
    marks::{EMPTY, Mark, is_cover, mark},
    row::{TypedRow, Wanted, symbols_in},
};

/// A rule or a comment goes only if the other rows show that it cannot be one of them.
pub(super) fn without_decorations(rows: &[TypedRow]) -> Result<Vec<TypedRow>, NotationError> {
    let plain: Vec<_> = rows.iter().filter(|row| row.decoration().is_none()).collect();
    let widths = distinct(plain.iter().map(|row| row.symbols.len()));
    let used = symbols_in(plain.iter().copied());
    let has_cover = used.iter().copied().any(is_cover);
    let is_spaced = plain.iter().all(|row| row.tokens.len() > 1);
    let mut kept = Vec::new();
    for row in rows {
        let is_drawn = row.tokens.iter().any(|token| token.text.len() > 1);
        let is_walled = row.tokens.iter().any(|token| token.is_walled);
        match (row.decoration().filter(|_| !plain.is_empty()), widths.contains(&row.symbols.len()))
        {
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

/// Where empty fields are cells, a column of them is a column of the board.
pub(super) fn without_margins(rows: Vec<TypedRow>, wanted: Wanted) -> Vec<TypedRow> {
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
    if (has_empty_cells || needs_cover) && is_even {
        return rows;
    }
    rows.iter().zip(inner).map(|(row, tokens)| TypedRow::new(row.line, tokens)).collect()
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
