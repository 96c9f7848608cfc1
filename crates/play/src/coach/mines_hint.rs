use alloc::vec::Vec;

use binkan_grid::{Budget, Cell};
use binkan_mines::{Analysis, Choice, Known, Parts, Proof, Square, View};

/// Help for a Minesweeper position. It is told in stages, each giving more away.
#[derive(Clone, Debug, PartialEq)]
pub enum MinesHint {
    /// Nothing is open yet, and the deal promises this cell.
    Start(Cell),
    /// Some cell is certainly safe.
    Safe {
        /// The easiest proof, which names the cell.
        proof: Proof,
        /// The player has a flag on that cell, which is therefore wrong.
        flagged: bool,
    },
    /// No cell is safe, and this is the one to risk.
    Guess(Choice),
    /// There is no advice: the budget ended, the numbers contradict each other, or only mines are
    /// left.
    TooHard,
}

/// How a hint lights a cell up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// A number that the proof uses.
    Clue,
    /// A cell that the proof shows to be a mine on its way.
    Mine,
    /// The cell to open, which is certainly safe.
    Safe,
    /// The cell to open, which may be a mine.
    Guess,
    /// The move under review.
    Played,
}

impl MinesHint {
    /// `promised` is a first cell that the deal promises to be no mine.
    ///
    /// ```
    /// use binkan_mines::{Budget, Cell, View};
    /// use binkan_play::{Highlight, MinesHint};
    ///
    /// let hint = MinesHint::find(&View::read("...\n121", Some(2))?, None, &mut Budget::unlimited());
    /// assert!(hint.highlights(0).is_empty());
    /// assert!(hint.highlights(hint.last_stage()).contains(&(Cell::new(0, 1), Highlight::Safe)));
    /// # Ok::<(), binkan_mines::NotationError>(())
    /// ```
    pub fn find(view: &View, promised: Option<Cell>, budget: &mut Budget) -> Self {
        match promised {
            Some(cell) => Self::Start(cell),
            None => match Known::counted(view, budget) {
                Ok(Known::Whole(analysis)) => Self::of(analysis, budget),
                Ok(Known::Partly(parts)) => Self::of_parts(view, &parts),
                Err(_) => Self::TooHard,
            },
        }
    }

    /// For a position that is too wide to count. It never advises a guess.
    pub fn of_parts(view: &View, parts: &Parts) -> Self {
        let with_flag = |flagged: bool| {
            let proof = parts.proof(|cell| (view.square(cell) == Some(Square::Flag)) == flagged)?;
            Some(Self::Safe { proof, flagged })
        };
        with_flag(true).or_else(|| with_flag(false)).unwrap_or(Self::TooHard)
    }

    /// A flag that is provably wrong comes first, because everything built on it goes wrong too.
    pub fn of(analysis: Analysis, budget: &mut Budget) -> Self {
        for flagged in [true, false] {
            let wanted = |cell| (analysis.view().square(cell) == Some(Square::Flag)) == flagged;
            match analysis.easiest_proof(wanted, budget) {
                Ok(Some(proof)) => return Self::Safe { proof, flagged },
                Ok(None) => {}
                Err(_) => return Self::TooHard,
            }
        }
        analysis.best_move(budget).ok().flatten().map_or(Self::TooHard, Self::Guess)
    }

    /// Stages count from 0. The last one names the cell.
    pub fn last_stage(&self) -> usize {
        if matches!(self, Self::Safe { .. }) { 2 } else { 0 }
    }

    /// The cells to light at a stage. A proof lights none at first, then its numbers, and then the
    /// answer too.
    pub fn highlights(&self, stage: usize) -> Vec<(Cell, Highlight)> {
        match (self, stage) {
            (Self::Start(cell), _) => [(*cell, Highlight::Safe)].into(),
            (Self::Guess(choice), _) => [(choice.cell, Highlight::Guess)].into(),
            (Self::TooHard, _) | (_, 0) => Vec::new(),
            (Self::Safe { proof, .. }, _) => {
                let proved = proof.steps.iter().take_while(|step| step.mines() != [proof.cell]);
                let mines =
                    proved.flat_map(|step| step.mines()).map(|&cell| (cell, Highlight::Mine));
                let answer = mines.chain([(proof.cell, Highlight::Safe)]).filter(|_| stage > 1);
                proof.clues.iter().map(|&cell| (cell, Highlight::Clue)).chain(answer).collect()
            }
        }
    }
}
