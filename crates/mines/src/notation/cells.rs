//! Reading the symbols of a sheet as a position or as a layout.

use alloc::{collections::BTreeSet, vec::Vec};

use binkan_grid::{Size, text, tokens::Token};

use super::{
    NotationError,
    marks::{EMPTY, Mark, mark},
    row::{TypedRow, symbols_in},
    sheet::Sheet,
};
use crate::{Layout, Number, Square};

/// The square of a symbol that is not taken for a 0. A mine that is shown counts as a flag.
fn square(symbol: char) -> Option<Square> {
    match mark(symbol)? {
        Mark::Digit(digit) => Number::new(digit.into()).ok().map(Square::Open),
        Mark::Covered | Mark::Faint | Mark::Cross => Some(Square::Covered),
        Mark::Flag | Mark::Mine => Some(Square::Flag),
    }
}

impl Sheet {
    /// Each cell's line and symbol, in reading order.
    fn cells(&self) -> impl Iterator<Item = (usize, char)> + Clone {
        self.rows.iter().flat_map(|row| row.symbols.iter().map(|&symbol| (row.line, symbol)))
    }

    fn line_of(&self, symbol: char) -> usize {
        self.cells().find(|cell| cell.1 == symbol).map_or(0, |cell| cell.0)
    }

    fn squares_with_zero(&self, zero: Option<char>) -> Result<Vec<Square>, NotationError> {
        let read = |(line, symbol)| match square(symbol) {
            _ if Some(symbol) == zero => Ok(Square::Open(Number::ZERO)),
            square => square.ok_or(NotationError::NotInPosition { line, symbol }),
        };
        self.cells().map(read).collect()
    }

    /// Where no 0 is written, a faint mark beside another mark for covered cells may stand for it.
    pub(super) fn squares(&self, written: &str) -> Result<Vec<Square>, NotationError> {
        let used = symbols_in(self.rows.iter());
        let covers: Vec<char> = used
            .iter()
            .copied()
            .filter(|&symbol| square(symbol) == Some(Square::Covered))
            .collect();
        let as_covered = self.squares_with_zero(None)?;
        let may_hide_zeros = !used.contains(&'0');
        let mut zeros = Vec::new();
        for &symbol in covers.iter().filter(|_| may_hide_zeros && covers.len() > 1) {
            let squares = self.squares_with_zero(Some(symbol))?;
            if mark(symbol) == Some(Mark::Faint) && numbers_can_be_met(self.size, &squares) {
                zeros.push((symbol, squares));
            }
        }
        match zeros.pop() {
            Some((_, squares)) if zeros.is_empty() && zeros_have_spread(self.size, &squares) => {
                Ok(squares)
            }
            Some((symbol, _)) => {
                Err(NotationError::ZeroOrCovered { line: self.line_of(symbol), symbol })
            }
            // Beside crosses, which some write for the mines that they have found, it is a covered cell.
            None if used.contains(&EMPTY)
                && covers
                    .iter()
                    .any(|&cover| cover != EMPTY && mark(cover) != Some(Mark::Cross)) =>
            {
                Err(NotationError::NotInPosition { line: self.line_of(EMPTY), symbol: EMPTY })
            }
            None if !may_hide_zeros => Ok(as_covered),
            None => match self.line_with_spaces_for_zeros(written) {
                Some(line) => Err(NotationError::ZeroOrSpace { line }),
                None => Ok(as_covered),
            },
        }
    }

    /// Spaces cannot be read as zeros, because nothing then shows where the board begins.
    fn line_with_spaces_for_zeros(&self, written: &str) -> Option<usize> {
        struct Place {
            column: usize,
            is_walled: bool,
            is_number: bool,
        }
        let cells = |row: &TypedRow| -> Vec<Place> {
            let mut places = Vec::with_capacity(row.symbols.len());
            for token in row.tokens.iter() {
                places.extend((token.column..).zip(token.text.chars()).map(|(column, symbol)| {
                    Place {
                        column,
                        is_walled: token.is_walled && column == token.column,
                        is_number: symbol.is_ascii_digit(),
                    }
                }));
            }
            places
        };
        let rows: Vec<_> = self.rows.iter().map(cells).collect();
        let pairs = || rows.iter().flat_map(|row| row.windows(2));
        let pitch = pairs().map(|pair| pair[1].column - pair[0].column).min().unwrap_or(1);
        let is_lined = self.rows.iter().filter(|row| row.line == self.rows[0].line).count() == 1;
        let indent = rows.iter().filter_map(|row| Some(row.first()?.column)).min()?;
        let is_gap = |width: usize| width > pitch && width.is_multiple_of(pitch);
        let has_gap = |row: &[Place]| {
            let inside = row.windows(2).any(|pair| {
                !pair[1].is_walled
                    && is_gap(pair[1].column - pair[0].column)
                    && pair.iter().any(|cell| cell.is_number)
            });
            let before = row
                .first()
                .is_some_and(|first| first.is_number && is_gap(first.column - indent + pitch));
            inside || before && is_lined
        };
        let is_one_symbol_a_cell =
            |(row, cells): &(&TypedRow, &Vec<_>)| row.symbols.len() == cells.len();
        let gapped = self
            .rows
            .iter()
            .zip(&rows)
            .filter(is_one_symbol_a_cell)
            .find(|(_, cells)| has_gap(cells));
        // A whole row of zeros has only numbers beside it.
        let is_open = |row: &&TypedRow| row.symbols.iter().all(char::is_ascii_digit);
        let open = BTreeSet::from_iter(self.rows.iter().filter(is_open).map(|row| row.line));
        let is_zero_row = |&(number, line): &(usize, &str)| {
            line.len() >= self.size.width().max(3)
                && line.bytes().all(|byte| byte == b' ')
                && [number - 1, number + 1].iter().any(|beside| open.contains(beside))
        };
        gapped
            .map(|(row, _)| row.line)
            .or(text::lines(written).find(is_zero_row).map(|line| line.0))
    }

    /// The mines are the first of these that the sheet has: a mine's mark, a cross, a 9, or a 1
    /// among nothing but zeros.
    pub(super) fn layout(&self) -> Result<Layout, NotationError> {
        let marks: Vec<_> = self.cells().filter_map(|(_, symbol)| mark(symbol)).collect();
        let is_binary = marks.iter().all(|mark| matches!(mark, Mark::Digit(0 | 1)));
        let choices = [Mark::Mine, Mark::Cross, Mark::Digit(9), Mark::Digit(1)];
        let mine = choices
            .into_iter()
            .take(if is_binary { 4 } else { 3 })
            .find(|mine| marks.contains(mine));
        let layout = Layout::from_indices(
            self.size,
            (0..marks.len()).filter(|&index| Some(marks[index]) == mine),
        );
        // Where only mines are drawn, the other cells are spaces, and nothing shows the edges.
        let first = &self.rows[0];
        let is_shifted = |row: &&TypedRow| {
            let place = |token: &Token| (token.column, token.end());
            row.line != first.line
                && !row.tokens.iter().map(place).eq(first.tokens.iter().map(place))
        };
        if layout.mine_count() == marks.len()
            && let Some(row) = self.rows.iter().find(is_shifted)
        {
            return Err(NotationError::ZeroOrSpace { line: row.line });
        }
        let safe =
            || self.cells().zip(&marks).enumerate().filter(|(_, (_, mark))| Some(**mark) != mine);
        // Zeros alone only say that there is no mine, as in `*00`.
        let has_counts = safe().any(|(_, (_, mark))| matches!(mark, Mark::Digit(1..)));
        let mut filler = None;
        for (index, ((line, symbol), mark)) in safe() {
            let mines = layout.number_at(index).map_or(0, Number::get);
            match *mark {
                Mark::Digit(shown) if has_counts && shown != mines => {
                    let column = self.size.cell_at(index).column() + 1;
                    return Err(NotationError::WrongNumber { line, column, shown, mines });
                }
                Mark::Digit(_) => {}
                // With no mines, a second mark was probably meant for them.
                Mark::Covered | Mark::Faint
                    if mine.is_some() || *filler.get_or_insert(symbol) == symbol => {}
                _ => return Err(NotationError::NotInLayout { line, symbol }),
            }
        }
        Ok(layout)
    }
}

fn touches_a_zero(size: Size, squares: &[Square], index: usize) -> bool {
    size.neighbour_indices(index).any(|other| squares[other] == Square::Open(Number::ZERO))
}

/// Whether each number has enough neighbours that no 0 rules out.
fn numbers_can_be_met(size: Size, squares: &[Square]) -> bool {
    let may_be_mine =
        |&index: &usize| !squares[index].is_open() && !touches_a_zero(size, squares, index);
    squares.iter().enumerate().all(|(index, square)| match square {
        Square::Open(number) => {
            size.neighbour_indices(index).filter(may_be_mine).count() >= number.get().into()
        }
        _ => true,
    })
}

/// In play, a 0 opens all its neighbours.
fn zeros_have_spread(size: Size, squares: &[Square]) -> bool {
    (0..squares.len())
        .all(|index| squares[index].is_open() || !touches_a_zero(size, squares, index))
}
