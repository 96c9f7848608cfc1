//! What is drawn round and between the rows of a typed board: rules, margins and rulers.

use alloc::{collections::BTreeSet, vec::Vec};

use binkan_grid::tokens::{self, Token, is_ruler};

use super::{
    NotationError,
    marks::{EMPTY, Mark, mark},
    row::TypedRow,
};

/// A rule or a comment goes only if the other rows show that it cannot be one of them.
pub(super) fn without_decorations(rows: &[TypedRow]) -> Result<Vec<TypedRow>, NotationError> {
    let plain: Vec<_> = rows.iter().filter(|row| row.decoration().is_none()).collect();
    let widths: BTreeSet<usize> = plain.iter().map(|row| row.symbols.len()).collect();
    let used: BTreeSet<char> = plain.iter().flat_map(|row| row.symbols.iter().copied()).collect();
    let has_cover = used
        .iter()
        .any(|&symbol| matches!(mark(symbol), Some(Mark::Covered | Mark::Faint | Mark::Cross)));
    let is_spaced = plain.iter().all(|row| row.tokens.len() > 1);
    let mut kept = Vec::new();
    for row in rows {
        let is_drawn = row.tokens.iter().any(|token| token.text.len() > 1);
        match (row.decoration().filter(|_| !plain.is_empty()), widths.contains(&row.symbols.len()))
        {
            (Some(EMPTY), _) if !used.contains(&EMPTY) => {}
            (Some(symbol), false) if !used.contains(&symbol) || is_drawn && is_spaced => {}
            (Some(rule @ ('-' | '_')), true)
                if !used.contains(&rule) && has_cover && (is_drawn || row.tokens[0].is_walled) =>
            {
                return Err(NotationError::RowOrRule { line: row.line });
            }
            _ => kept.push(row.clone()),
        }
    }
    Ok(kept)
}

/// Where empty fields are cells, a column of them is a column of the board.
pub(super) fn without_margins(rows: Vec<TypedRow>) -> Vec<TypedRow> {
    if !rows.iter().any(|row| row.symbols.contains(&EMPTY)) {
        return rows;
    }
    let inner =
        tokens::without_margins(&rows.iter().map(|row| row.tokens.clone()).collect::<Vec<_>>());
    let has_empty_cells = inner.iter().skip(1).flatten().any(|token| token.text.is_empty());
    let is_even = rows.iter().all(|row| row.symbols.len() == rows[0].symbols.len());
    if has_empty_cells && is_even {
        return rows;
    }
    rows.iter().zip(inner).map(|(row, tokens)| TypedRow::new(row.line, tokens)).collect()
}

/// Three cells that count up along an edge fit no layout, since the corner cell has too few
/// neighbours, so they can only be a ruler. A shorter ruler must have the other beside it.
pub(super) fn without_rulers(mut rows: Vec<TypedRow>) -> Vec<TypedRow> {
    const SURELY_A_RULER: usize = 3;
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

/// The rows without their labels, at the left and perhaps at the right too, if they have any.
fn without_labels(rows: &[TypedRow], is_sure: bool) -> Option<Vec<TypedRow>> {
    let counts = |label: fn(&TypedRow) -> &Token| {
        is_ruler(rows.iter().map(label)) || is_ruler(rows.iter().rev().map(label))
    };
    // As in `1 | C C`.
    let is_set_apart = |row: &TypedRow| {
        row.tokens[1].is_walled && row.tokens.get(2).is_some_and(|token| !token.is_walled)
    };
    let has_labels = rows.iter().all(|row| row.tokens.len() > 1)
        && counts(|row| &row.tokens[0])
        && (is_sure || rows.iter().all(is_set_apart));
    let is_repeated = |row: &TypedRow| {
        row.tokens.len() > 2 && row.tokens[0].text == row.tokens[row.tokens.len() - 1].text
    };
    let right = usize::from(rows.len() > 2 && rows.iter().all(is_repeated));
    let cells =
        |row: &TypedRow| TypedRow::new(row.line, row.tokens[1..row.tokens.len() - right].to_vec());
    has_labels.then(|| rows.iter().map(cells).collect())
}
