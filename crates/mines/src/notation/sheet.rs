//! Finding the rows of a board among the lines of a text. A line is passed over only if it cannot
//! be a row of that board.

use alloc::vec::Vec;

use binkan_grid::{
    Size, SizeError, text,
    tokens::{self, Line, Token},
};

use super::{
    NotationError,
    frame::{
        check_margins, check_rulers, without_bullets, without_decorations, without_margins,
        without_rulers,
    },
    marks::in_a_list,
    row::{TypedRow, Wanted},
    words::{could_be_a_row, could_be_cells, is_comment, stated_mines, wanted_lines},
};

/// A board as it was typed: its rows, and what the lines above them state.
pub(super) struct Sheet {
    pub(super) rows: Vec<TypedRow>,
    pub(super) size: Size,
    pub(super) mines: Option<usize>,
}

impl Sheet {
    pub(super) fn read(written: &str, wanted: Wanted) -> Result<Self, NotationError> {
        let lines = all_lines(written)?;
        let stated = lines.iter().find_map(stated_mines);
        let (comments, mut lines): (Vec<_>, Vec<_>) =
            wanted_lines(lines, wanted).into_iter().partition(is_comment);
        lines.retain(|line| stated_mines(line).is_none());
        let is_cells = |line: &Line| TypedRow::whole(line).is_cells();
        let body = lines.iter().position(is_cells).zip(lines.iter().rposition(is_cells));
        let (first, last) = body.unwrap_or((0, lines.len().saturating_sub(1)));
        let rows = rows_of(lines.get(first..=last).ok_or(NotationError::Empty)?)?;
        let is_table =
            lines[first..=last].iter().all(|line| line.written.contains(['|', '│', '┃', '║']));
        let (sheet, labelled_width) = Self::below_header(&rows, wanted, is_table)?;
        let widths = [sheet.size.width(), labelled_width];
        let around = lines[..first].iter().chain(&lines[last + 1..]).map(|line| (line, false));
        for (line, is_comment) in around.chain(comments.iter().map(|line| (line, true))) {
            let row = TypedRow::whole(line);
            let [start, end] = row
                .cells_at_ends()
                .map(|cells| line.rows.len() == 1 && could_be_cells(cells, &sheet.rows, widths));
            let ends_with_row = end && !row.is_numbered_title();
            if start || !is_comment && (ends_with_row || could_be_a_row(&row, widths)) {
                row.check(wanted)?;
            }
        }
        Ok(Self { mines: sheet.mines.or(stated), ..sheet })
    }

    /// Rows with nothing round them. The marks that Binkan documents for a covered cell are alike.
    pub(super) fn of_bare_rows<'a>(
        rows: impl Iterator<Item = &'a str>,
    ) -> Result<Self, NotationError> {
        let row = |(line, cells): (usize, &str)| {
            let text = text::fields(cells)
                .collect::<alloc::string::String>()
                .replace(['C', 'c', 'H', 'h'], ".");
            TypedRow::new(line, [Token { text, column: 0, is_walled: false }].into())
        };
        let rows: Vec<_> = (1..).zip(rows).take(Size::MAX_SIDE + 1).map(row).collect();
        let size = size_of(&rows, Wanted::Position)?;
        Ok(Self { size, rows, mines: None })
    }

    /// A first line may give the mines, the size, or both: `10`, `9x9`, `9x9x10` or `9 9 10`.
    fn below_header(
        rows: &[TypedRow],
        wanted: Wanted,
        is_table: bool,
    ) -> Result<(Self, usize), NotationError> {
        let as_rows = || Self::of_rows(rows, false, wanted, is_table);
        let parts = rows[0].tokens.iter().flat_map(|token| token.text.split(['x', 'X', '×']));
        let numbers =
            parts.filter(|part| !part.is_empty()).map(text::natural).collect::<Option<Vec<_>>>();
        let has_x = rows[0].symbols.iter().any(|symbol| "xX×".contains(*symbol));
        let (sides, mines) = match numbers.as_deref().filter(|_| rows.len() > 1) {
            Some(&[mines]) if !has_x => (None, Some(mines)),
            Some(&[width, height]) => (Some([width, height]), None),
            Some(&[width, height, mines]) => (Some([width, height]), Some(mines)),
            _ => return as_rows(),
        };
        let below = Self::of_rows(&rows[1..], sides.is_some(), wanted, is_table);
        let Ok((Self { size, .. }, _)) = below else {
            return if has_x && mines.is_some() { below } else { as_rows() };
        };
        let fits = rows[0].symbols.len() == size.width();
        let found = [size.width(), size.height()];
        let agrees =
            sides.map(|[one, other]| found == [one, other] || !has_x && found == [other, one]);
        match (agrees, sides) {
            (Some(true), _) if fits && !has_x => {
                Err(NotationError::RowOrHeader { line: rows[0].line })
            }
            (Some(false), Some([width, height])) if has_x && !fits => {
                Err(NotationError::HeaderDisagrees {
                    stated: Size::new(width, height)?,
                    found: size,
                })
            }
            (Some(false), _) => as_rows(),
            (None, _) if fits => as_rows(),
            _ => below.map(|(sheet, width)| (Self { mines, ..sheet }, width)),
        }
    }

    /// Also gives the width that a row has with its labels.
    fn of_rows(
        rows: &[TypedRow],
        is_one_board: bool,
        wanted: Wanted,
        is_table: bool,
    ) -> Result<(Self, usize), NotationError> {
        let (typed, rows) = (rows, without_bullets(without_decorations(rows, is_table)?)?);
        let labelled_width = rows[rows.len() / 2].symbols.len();
        let ruled = without_margins(rows, wanted, is_table);
        let rows = without_rulers(ruled.clone());
        let size = size_of(&rows, wanted)?;
        if wanted == Wanted::Position {
            check_rulers(&ruled, &rows)?;
            if !is_table && ruled[0].symbols.len() == size.width() && ruled.len() == size.height() {
                check_margins(typed, &rows)?;
            }
        }
        // Equal blocks of rows with a gap between them are more likely two boards than one.
        let blocks: Vec<_> = rows.chunk_by(|row, next| next.line <= row.line + 1).collect();
        if let [first, second, ..] = blocks[..]
            && !is_one_board
            && first.len() > 1
            && blocks.iter().all(|block| block.len() == first.len())
        {
            return Err(NotationError::SeveralBoards { line: second[0].line });
        }
        Ok((Self { size, rows, mines: None }, labelled_width))
    }
}

fn size_of(rows: &[TypedRow], wanted: Wanted) -> Result<Size, NotationError> {
    let expected = rows.first().ok_or(NotationError::Empty)?.symbols.len();
    rows.iter().try_for_each(|row| row.check(wanted))?;
    check_values(rows)?;
    match rows.iter().find(|row| row.symbols.len() != expected) {
        Some(row) => {
            Err(NotationError::UnevenRow { line: row.line, found: row.symbols.len(), expected })
        }
        None => Ok(Size::new(expected, rows.len())?),
    }
}

/// In a list, a number that is no cell would otherwise be read as a cell for each of its characters.
fn check_values(rows: &[TypedRow]) -> Result<(), NotationError> {
    let width = rows[0].tokens.len();
    if width < 2 || rows.iter().any(|row| row.tokens.len() != width) {
        return Ok(());
    }
    let tokens = || rows.iter().flat_map(|row| row.tokens.iter().map(|token| (row.line, token)));
    let unread = || tokens().filter(|(_, token)| in_a_list(token).is_none());
    let value = |token: &Token| match token.text.strip_prefix('-') {
        Some(digits) => text::whole(digits).map(|value| -(value.min(1 << 30) as i64)),
        None => token
            .number()
            .filter(|_| !token.text.starts_with('0'))
            .map(|value| value.min(1 << 30) as i64),
    };
    // Where most tokens are longer than a cell, the cells were only typed in groups.
    match unread().find_map(|(line, token)| Some((line, value(token)?))) {
        Some((line, value)) if unread().count() * 2 < width * rows.len() => {
            Err(NotationError::UnknownValue { line, value })
        }
        _ => Ok(()),
    }
}

fn all_lines(written: &str) -> Result<Vec<Line<'_>>, NotationError> {
    /// The tokens of a few of the largest boards, as a file with sections has.
    const MOST_TOKENS: usize = 4 * Size::MAX_SIDE * Size::MAX_SIDE;
    let (mut lines, mut tokens) = (Vec::new(), 0);
    for line in tokens::lines(written, Size::MAX_SIDE) {
        tokens += line.tokens().map(|token| token.text.chars().count()).sum::<usize>()
            + line.rows.iter().map(Vec::len).sum::<usize>();
        if tokens > MOST_TOKENS || line.rows.is_empty() {
            return Err(SizeError::TooLarge { most: Size::MAX_SIDE }.into());
        }
        lines.push(line);
    }
    Ok(lines)
}

/// A line such as `..1/..1` or `"..1", "..1"` is a whole board, so only a header may stand with it.
fn rows_of(lines: &[Line]) -> Result<Vec<TypedRow>, NotationError> {
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let packed = || line.tokens().filter(|token| token.text.chars().count() > 1);
        let is_list_of_rows = packed().count() > 1
            && line.tokens().filter(|token| in_a_list(token).is_some()).count() * 2
                <= line.tokens().count()
            && TypedRow::whole(line).decoration().is_none()
            && packed().skip(1).all(|token| token.is_walled)
            && TypedRow::whole(line).symbols.len() > line.rows.concat().len();
        let own = if is_list_of_rows {
            line.tokens().map(|token| [token.clone()].into()).collect()
        } else {
            line.rows.clone()
        };
        if own.len() > 1 && (index > 1 || index + 1 < lines.len()) {
            return Err(NotationError::SeveralBoards { line: lines[index.max(1)].number });
        }
        rows.extend(own.into_iter().map(|tokens| TypedRow::new(line.number, tokens)));
    }
    Ok(rows)
}
