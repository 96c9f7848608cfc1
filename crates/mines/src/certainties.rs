//! What the numbers prove when the number of mines is not known.

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell};

use crate::{Analysis, AnalysisError, Proof, Square, View};

/// The cells that are safe, or mines, however many mines the board has. There are no odds without
/// that number.
///
/// ```
/// use binkan_mines::{Budget, Cell, Certainties, View};
///
/// let certain = Certainties::of(&View::read("....\n121.", Some(0))?, &mut Budget::unlimited())?;
/// assert!(certain.safe().contains(&Cell::new(1, 3)) && certain.mines().contains(&Cell::new(0, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Certainties(Analysis);

impl Certainties {
    /// The view's own number of mines is ignored.
    pub fn of(view: &View, budget: &mut Budget) -> Result<Self, AnalysisError> {
        // With as many mines as cells, and as many imagined cells again that touch no number, every
        // way to meet the numbers leaves room for the other mines.
        let area = view.size.area();
        Analysis::with_spare_cells(&View { mines: area, ..view.clone() }, area, budget).map(Self)
    }

    /// Those of the `safe` cells that are not certainly safe once the `doubted` cells may show
    /// anything. If that is too hard to count, it is all of them. So too where a whole edge is doubted,
    /// since the board's size is then in doubt, and with it the place of every cell.
    pub fn resting_on(
        view: &View,
        doubted: &[Cell],
        safe: &[Cell],
        budget: &mut Budget,
    ) -> Vec<Cell> {
        if doubted.is_empty() {
            return Vec::new();
        }
        if view.size.has_whole_edge_in(doubted) {
            return safe.into();
        }
        let mut view = view.clone();
        for index in doubted.iter().filter_map(|&cell| view.size.index(cell).ok()) {
            view.squares[index] = Square::Covered;
        }
        let odds = Self::of(&view, budget).map(|certain| certain.0.odds());
        let holds = |cell| odds.as_ref().is_ok_and(|odds| odds.risk(cell) == Some(0.0));
        safe.iter().copied().filter(|&cell| !holds(cell)).collect()
    }

    /// In reading order.
    pub fn safe(&self) -> Vec<Cell> {
        self.0.odds().safe().collect()
    }

    /// In reading order.
    pub fn mines(&self) -> Vec<Cell> {
        self.0.odds().certain_mines().collect()
    }

    /// As [`Analysis::easiest_proof`]. It never uses the number of mines.
    pub fn easiest_proof(
        &self,
        wanted: impl Fn(Cell) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, AnalysisError> {
        self.0.easiest_proof(wanted, budget)
    }
}
