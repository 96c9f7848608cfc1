//! What can be proved of a position that is too wide to count, by counting parts of it.
//!
//! A part is a square of the board, with nothing assumed of the cells round it, so whatever is
//! certain there is certain on the whole board. The squares overlap, and each starts from what the
//! others have found. They can never show that a guess is forced.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use binkan_grid::{Budget, Cell, Edge, Size};

use crate::{Analysis, AnalysisError, Certainties, Proof, View};

/// The small squares are cheap, and what they find makes the large ones cheaper. Tuned.
const SIDES: [usize; 4] = [8, 14, 20, 26];
/// A square that takes more is passed over. Tuned.
const WORK_PER_PART: u64 = 500_000;
/// Nearly every position takes far less to count, and is spared the parts.
const WORK_BEFORE_PARTS: u64 = 2_000_000;

/// An answer for the whole board, or else what its parts prove.
pub enum Known<T> {
    /// The count was finished.
    Whole(T),
    /// It did not fit in the memory or the budget.
    Partly(Parts),
}

impl Known<Analysis> {
    /// As [`Analysis::of`].
    pub fn counted(view: &View, budget: &mut Budget) -> Result<Self, AnalysisError> {
        Self::by(|share| Analysis::of(view, share), view, &[], budget)
    }
}

impl Known<Certainties> {
    /// As [`Certainties::of_part`].
    pub fn uncounted(
        view: &View,
        cut: &[Edge],
        budget: &mut Budget,
    ) -> Result<Self, AnalysisError> {
        Self::by(|share| Certainties::of_part(view, cut, share), view, cut, budget)
    }
}

impl<T> Known<T> {
    /// The parts come before a long count, since that may use the budget up.
    fn by(
        count: impl Fn(&mut Budget) -> Result<T, AnalysisError>,
        view: &View,
        cut: &[Edge],
        budget: &mut Budget,
    ) -> Result<Self, AnalysisError> {
        match budget.lend(WORK_BEFORE_PARTS, &count) {
            Err(AnalysisError::TooHard) => {}
            quick => return quick.map(Self::Whole),
        }
        let parts = Parts::of(view, cut, budget);
        match count(budget) {
            Err(AnalysisError::TooHard) => parts.map(Self::Partly),
            slow => slow.map(Self::Whole),
        }
    }
}

/// Cells that are safe, or mines, however many mines the board has. There may be more.
pub struct Parts {
    view: View,
    cut: Vec<Edge>,
    /// By cell, whether it is a mine, if that is proved.
    proved: Vec<Option<bool>>,
    /// As they were found, so those that need the least come first.
    found_safe: Vec<Cell>,
}

/// Some of a board's rows and columns.
struct Part {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Part {
    /// One at the board's rim is moved inward.
    fn round(centre: Cell, side: usize, size: Size) -> Self {
        let span = |middle: usize, length: usize| {
            let end = (middle.saturating_sub(side / 2) + side).min(length);
            end.saturating_sub(side)..end
        };
        Self {
            rows: span(centre.row(), size.height()),
            columns: span(centre.column(), size.width()),
        }
    }

    /// They overlap by half.
    fn covering(size: Size, side: usize) -> impl Iterator<Item = Self> {
        let middles = move |length: usize| (side / 2..length.max(side)).step_by(side / 2);
        middles(size.height()).flat_map(move |row| {
            let centre = move |column: usize| Cell::new(row as u16, column as u16);
            middles(size.width()).map(move |column| Self::round(centre(column), side, size))
        })
    }

    fn on_board(&self, own: Cell) -> Cell {
        Cell::new((self.rows.start + own.row()) as u16, (self.columns.start + own.column()) as u16)
    }

    fn index_on(&self, board: Size, own: Cell) -> usize {
        let cell = self.on_board(own);
        cell.row() * board.width() + cell.column()
    }

    /// What its numbers prove, given the cells in `proved`, which is by the board's cells or empty.
    fn certainties(
        &self,
        (view, cut): (&View, &[Edge]),
        proved: &[Option<bool>],
        budget: &mut Budget,
    ) -> Result<Certainties, AnalysisError> {
        let size = Size::new(self.columns.len(), self.rows.len()).expect("it is part of a board");
        let index = |cell| self.index_on(view.size, cell);
        let squares = size.cells().map(|cell| view.squares[index(cell)]).collect();
        let given = size.cells().filter_map(|cell| Some((cell, (*proved.get(index(cell))?)?)));
        let goes_on = |edge: &Edge| {
            cut.contains(edge)
                || match edge {
                    Edge::Top => self.rows.start > 0,
                    Edge::Right => self.columns.end < view.size.width(),
                    Edge::Bottom => self.rows.end < view.size.height(),
                    Edge::Left => self.columns.start > 0,
                }
        };
        let cut: Vec<Edge> = Edge::ALL.into_iter().filter(goes_on).collect();
        let (cropped, given) = (View { size, mines: 0, squares }, given.collect::<Vec<_>>());
        let mut certain =
            budget.lend(WORK_PER_PART, |share| Certainties::given(&cropped, &cut, &given, share));
        if let Err(AnalysisError::Contradiction { clues, .. }) = &mut certain {
            clues.iter_mut().for_each(|clue| *clue = self.on_board(*clue));
        }
        certain
    }
}

impl Parts {
    /// If the budget ends it gives what it has, unless that is nothing.
    pub fn of(view: &View, cut: &[Edge], budget: &mut Budget) -> Result<Self, AnalysisError> {
        let proved = vec![None; view.size.area()];
        let mut parts =
            Self { view: view.clone(), cut: cut.into(), proved, found_safe: Vec::new() };
        for part in SIDES.into_iter().flat_map(|side| Part::covering(view.size, side)) {
            if budget.spend(0).is_err() {
                return Some(parts)
                    .filter(|it| !it.found_safe.is_empty())
                    .ok_or(AnalysisError::TooHard);
            }
            match part.certainties((view, cut), &parts.proved, budget) {
                Ok(certain) => parts.add(&part, &certain),
                Err(AnalysisError::TooHard) => {}
                // The numbers to blame can be named only if they are all in this square.
                Err(_) => {
                    let alone = part.certainties((view, cut), &[], budget);
                    return Err(alone.err().unwrap_or(AnalysisError::TooHard));
                }
            }
        }
        Ok(parts)
    }

    fn add(&mut self, part: &Part, certain: &Certainties) {
        for cell in certain.mines() {
            self.proved[part.index_on(self.view.size, cell)] = Some(true);
        }
        for cell in certain.safe() {
            if self.proved[part.index_on(self.view.size, cell)].replace(false).is_none() {
                self.found_safe.push(part.on_board(cell));
            }
        }
    }

    /// In reading order.
    pub fn safe(&self) -> Vec<Cell> {
        self.proved_to_be(false)
    }

    /// In reading order.
    pub fn mines(&self) -> Vec<Cell> {
        self.proved_to_be(true)
    }

    fn proved_to_be(&self, is_mine: bool) -> Vec<Cell> {
        let cells = self.view.size.cells().zip(&self.proved);
        cells.filter(|(_, proved)| **proved == Some(is_mine)).map(|(cell, _)| cell).collect()
    }

    /// The easiest proof near one of the first wanted cells that were found safe. It is a small and
    /// fixed amount of work, and takes no budget, since the long count may have used that up.
    pub fn proof(&self, wanted: impl Fn(Cell) -> bool) -> Option<Proof> {
        const CELLS_TO_TRY: usize = 8;
        const WORK: u64 = 5_000_000;
        let budget = &mut Budget::new(WORK);
        let cells = self.found_safe.iter().copied().filter(|&cell| wanted(cell)).take(CELLS_TO_TRY);
        let round = |side| cells.clone().map(move |cell| Part::round(cell, side, self.view.size));
        SIDES.into_iter().flat_map(round).find_map(|part| {
            let certain = part.certainties((&self.view, &self.cut), &[], budget).ok()?;
            let proof =
                certain.easiest_proof(|cell| wanted(part.on_board(cell)), budget).ok()??;
            proof.moved(|cell| Some(part.on_board(cell)))
        })
    }
}

impl View {
    /// Whether the numbers near a covered cell prove it safe. If not, those further off still may.
    pub fn is_safe_by_nearby(&self, cell: Cell, budget: &mut Budget) -> bool {
        SIDES.into_iter().map(|side| Part::round(cell, side, self.size)).any(|part| {
            let certain = part.certainties((self, &[]), &[], budget);
            certain.is_ok_and(|it| it.safe().into_iter().any(|own| part.on_board(own) == cell))
        })
    }
}
