//! What the numbers prove when the number of mines is not known.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Cell, Edge, Size};

use crate::{Analysis, AnalysisError, Proof, Square, Step, View};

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
pub struct Certainties {
    /// Of the view with a line of covered cells past each cut edge.
    analysis: Analysis,
    window: Window,
}

/// Where the cells in view lie in a padded view.
#[derive(Clone, Copy)]
struct Window {
    size: Size,
    top: usize,
    left: usize,
}

impl Window {
    fn new(size: Size, cut: &[Edge]) -> Self {
        let [top, left] = [Edge::Top, Edge::Left].map(|edge| cut.contains(&edge).into());
        Self { size, top, left }
    }

    fn padded(self, cell: Cell) -> Cell {
        Cell::new((cell.row() + self.top) as u16, (cell.column() + self.left) as u16)
    }

    fn in_view(self, padded: Cell) -> Option<Cell> {
        let (row, column) =
            (padded.row().checked_sub(self.top)?, padded.column().checked_sub(self.left)?);
        Some(Cell::new(row as u16, column as u16)).filter(|&cell| self.size.contains(cell))
    }

    /// `None` if it speaks of a cell that is out of view, since nobody could follow that.
    fn proof_in_view(self, mut proof: Proof) -> Option<Proof> {
        for step in &mut proof.steps {
            if let Step::Satisfied { safe, .. } = step {
                safe.retain(|&cell| self.in_view(cell).is_some());
                safe.first()?;
            }
        }
        proof.moved(|cell| self.in_view(cell))
    }
}

impl View {
    /// With a line of covered cells past each of the edges, which stands for whatever may be there.
    /// `None` if that would be larger than a board can be.
    pub fn padded(&self, edges: &[Edge]) -> Option<Self> {
        let [top, right, bottom, left] = Edge::ALL.map(|edge| usize::from(edges.contains(&edge)));
        let size =
            Size::new(self.size.width() + left + right, self.size.height() + top + bottom).ok()?;
        let mut squares = vec![Square::Covered; size.area()];
        for (row, line) in (top..).zip(self.squares.chunks(self.size.width())) {
            squares[row * size.width() + left..][..line.len()].copy_from_slice(line);
        }
        Some(Self { size, squares, mines: self.mines })
    }
}

impl Certainties {
    /// The view's own number of mines is ignored.
    pub fn of(view: &View, budget: &mut Budget) -> Result<Self, AnalysisError> {
        Self::of_part(view, &[], budget)
    }

    /// The same where the board may go on past some edges. Nothing is assumed of what is there.
    pub fn of_part(view: &View, cut: &[Edge], budget: &mut Budget) -> Result<Self, AnalysisError> {
        Self::given(view, cut, &[], budget)
    }

    /// The same where each of some covered cells is known to be a mine, or not.
    pub(crate) fn given(
        view: &View,
        cut: &[Edge],
        given: &[(Cell, bool)],
        budget: &mut Budget,
    ) -> Result<Self, AnalysisError> {
        let (padded, window) =
            (view.padded(cut).ok_or(AnalysisError::TooHard)?, Window::new(view.size, cut));
        // With as many mines as cells, and as many imagined cells again that touch no number, every
        // way to meet the numbers leaves room for the other mines.
        let area = padded.size.area();
        let given: Vec<_> =
            given.iter().map(|&(cell, is_mine)| (window.padded(cell), is_mine)).collect();
        let mut analysed =
            Analysis::with_spare_cells(&View { mines: area, ..padded }, area, &given, budget);
        if let Err(AnalysisError::Contradiction { clues, .. }) = &mut analysed {
            *clues = clues.iter().filter_map(|&clue| window.in_view(clue)).collect();
        }
        analysed.map(|analysis| Self { analysis, window })
    }

    /// What is still certain once the `doubted` cells may show anything. `None` if that is too hard
    /// to count, or a whole edge is doubted, since the place of every cell is then in doubt.
    pub fn despite(
        view: &View,
        cut: &[Edge],
        doubted: &[Cell],
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut view = Some(view.clone()).filter(|view| !view.size.has_whole_edge_in(doubted))?;
        for index in doubted.iter().filter_map(|&cell| view.size.index(cell).ok()) {
            view.squares[index] = Square::Covered;
        }
        Self::of_part(&view, cut, budget).ok()
    }

    /// Those of the `safe` cells that are not certainly safe [despite](Self::despite) the doubts.
    pub fn resting_on(
        view: &View,
        doubted: &[Cell],
        safe: &[Cell],
        budget: &mut Budget,
    ) -> Vec<Cell> {
        Self::resting_on_part(view, &[], doubted, safe, budget)
    }

    /// The same where the board may go on past some edges.
    pub fn resting_on_part(
        view: &View,
        cut: &[Edge],
        doubted: &[Cell],
        safe: &[Cell],
        budget: &mut Budget,
    ) -> Vec<Cell> {
        if doubted.is_empty() {
            return Vec::new();
        }
        let holding =
            Self::despite(view, cut, doubted, budget).map(|it| it.safe()).unwrap_or_default();
        safe.iter().copied().filter(|cell| holding.binary_search(cell).is_err()).collect()
    }

    /// In reading order.
    pub fn safe(&self) -> Vec<Cell> {
        self.analysis.odds().safe().filter_map(|cell| self.window.in_view(cell)).collect()
    }

    /// In reading order.
    pub fn mines(&self) -> Vec<Cell> {
        self.analysis.odds().certain_mines().filter_map(|cell| self.window.in_view(cell)).collect()
    }

    /// As [`Analysis::easiest_proof`]. It never uses the number of mines. Beside a cut edge a cell
    /// may be safe and have no proof that keeps to the cells in view.
    pub fn easiest_proof(
        &self,
        wanted: impl Fn(Cell) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, AnalysisError> {
        const TRIES: usize = 8;
        let mut passed_over = Vec::new();
        while passed_over.len() < TRIES {
            let is_wanted = |cell| {
                !passed_over.contains(&cell) && self.window.in_view(cell).is_some_and(&wanted)
            };
            let Some(proof) = self.analysis.easiest_proof(is_wanted, budget)? else { break };
            passed_over.push(proof.cell);
            if let Some(proof) = self.window.proof_in_view(proof) {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }
}
