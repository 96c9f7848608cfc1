//! Why a board has no answer, and the exception that says so.

use std::fmt::Display;

use binkan_grid::Cell;
use binkan_mines::AnalysisError;
use pyo3::{PyErr, exceptions::PyValueError, import_exception};

import_exception!(binkan.errors, InvalidBoardError);
import_exception!(binkan.errors, ContradictionError);
import_exception!(binkan.errors, TooHardError);

pub(crate) enum Fault {
    Invalid(String),
    Contradiction(String),
    TooHard(String),
}

impl Fault {
    pub(crate) fn invalid(cause: impl Display) -> Self {
        Self::Invalid(cause.to_string())
    }

    /// Of the board at this index of a batch.
    pub(crate) fn at(self, index: usize) -> PyErr {
        match self {
            Self::Invalid(cause) => InvalidBoardError::new_err((index, cause)),
            Self::Contradiction(cause) => ContradictionError::new_err((index, cause)),
            Self::TooHard(cause) => TooHardError::new_err((index, cause)),
        }
    }
}

/// Counted from 0, as NumPy does.
pub(crate) fn place(cell: Cell) -> (usize, usize) {
    (cell.row(), cell.column())
}

impl From<AnalysisError> for Fault {
    fn from(error: AnalysisError) -> Self {
        const MOST_NAMED: usize = 12;
        let AnalysisError::Contradiction { clues, uses_mine_count } = error else {
            return Self::TooHard(
                "the position is too hard to count within time_limit, or in memory".into(),
            );
        };
        let named: Vec<_> = clues.iter().copied().map(place).take(MOST_NAMED).collect();
        let more = if clues.len() > MOST_NAMED { " and more" } else { "" };
        Self::Contradiction(match (clues.is_empty(), uses_mine_count) {
            (true, _) => "no layout fits: there are more mines than cells that can hold one".into(),
            (_, true) => {
                format!("no layout with that many mines fits the numbers at {named:?}{more}")
            }
            (_, false) => format!("no layout fits the numbers at {named:?}{more}"),
        })
    }
}

/// Of an argument that is no board.
pub(crate) fn wrong(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub(crate) fn one_of<T: Copy>(
    argument: &str,
    given: &str,
    choices: &[(&str, T)],
) -> Result<T, PyErr> {
    let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
    let found = choices.iter().find(|(name, _)| *name == given).map(|(_, choice)| *choice);
    found.ok_or_else(|| wrong(format!("{argument} must be one of {names:?}, not {given:?}")))
}
