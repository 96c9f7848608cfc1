//! Why a cell is safe, from as few numbers as will do.
//!
//! A cell is safe if no way to meet some numbers has a mine on it. [`search`] finds the fewest such
//! numbers, and [`steps`] tells the reasoning from them. When that search fails, or the mine count
//! is needed, the proof starts from all the numbers and drops what it can.

mod needed;
mod search;
mod steps;

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Cell, Exhausted};

pub(crate) use self::needed::technique_for;
use self::{
    search::{Found, Search},
    steps::Teller,
};
use crate::{
    Analysis,
    position::{Place, Position},
    premises::{Claim, Premises},
};

/// Why a covered cell is safe, in steps that a player can follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The cell that is proved safe.
    pub cell: Cell,
    /// Open cells whose numbers are enough, with every other number and every flag ignored.
    pub clues: Vec<Cell>,
    /// Whether the board's number of mines is needed besides the clues.
    pub uses_mine_count: bool,
    /// In order, each leaning only on earlier ones. The last shows the cell safe.
    pub steps: Vec<Step>,
}

/// A number as a step finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// The open cell that shows the number.
    pub cell: Cell,
    /// What it shows, 0 to 8.
    pub number: u8,
    /// The number less the mines that earlier steps found round it.
    pub needs: i8,
}

/// A case of [`Step::Overlap`] that players know by name. The two numbers are side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Each needs one mine, and one's cells are all shared, so the other's own are safe.
    OneOne,
    /// The one that needs two has a single cell of its own, which is a mine.
    OneTwo,
    /// A 1-2 in a line that shows 1, 2, 1 along a wall. The mines face the 1s.
    OneTwoOne,
    /// A 1-2 in a line that shows 1, 2, 2, 1 along a wall. The mines face the 2s.
    OneTwoTwoOne,
}

/// One deduction of a [`Proof`]. A number's own cells are those that it does not share with the
/// other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A number has just as many cells left as it needs mines.
    Full {
        /// The number, with the mines that it still needs.
        clue: Clue,
        /// All its undecided neighbours.
        mines: Vec<Cell>,
    },
    /// A number has all its mines.
    Satisfied {
        /// The number, which needs no more.
        clue: Clue,
        /// All its undecided neighbours.
        safe: Vec<Cell>,
    },
    /// `high` needs every cell of its own, and all that `low` allows in the cells they share.
    Overlap {
        /// The number that limits the mines in the shared cells.
        low: Clue,
        /// The number that needs at least as many as `low`.
        high: Clue,
        /// The shape's name, if it has one.
        pattern: Option<Pattern>,
        /// The own cells of `high`, of which there may be none.
        mines: Vec<Cell>,
        /// The own cells of `low`, of which there may be none.
        safe: Vec<Cell>,
    },
    /// The steps after this one follow from a mine on the cell, and end in an impossibility.
    Suppose {
        /// The cell that is to be proved safe.
        mine: Cell,
    },
    /// A number has too many mines, or too few cells left.
    Broken {
        /// The number. What it needs is below zero if it has too many.
        clue: Clue,
        /// The cell of the supposed mine.
        safe: Cell,
    },
    /// `high` needs more mines in the shared cells than `low` allows.
    Clash {
        /// The number that limits the mines in the shared cells.
        low: Clue,
        /// The number that falls short even with mines on all its own cells.
        high: Clue,
        /// The cell of the supposed mine.
        safe: Cell,
    },
    /// No way to place the other mines meets these numbers.
    Cases {
        /// All the proof's numbers.
        clues: Vec<Cell>,
        /// The cell of the supposed mine.
        safe: Cell,
    },
    /// Single numbers account for `found` of the mines. With a mine on the cell, the rest of the
    /// board could hold from `fewest` to `most`, and never the `left` that it must.
    MineCount {
        /// The mines that the proof's numbers place, one number at a time.
        found: usize,
        /// The board's mines less those.
        left: usize,
        /// The fewest that the undecided cells can hold, the supposed mine included.
        fewest: usize,
        /// The most that they can hold, likewise.
        most: usize,
        /// The cell of the supposed mine.
        safe: Cell,
    },
}

impl Step {
    /// The cells that it shows, or supposes, to be mines.
    pub fn mines(&self) -> &[Cell] {
        match self {
            Self::Full { mines, .. } | Self::Overlap { mines, .. } => mines,
            Self::Suppose { mine } => core::slice::from_ref(mine),
            _ => &[],
        }
    }

    /// The cells that it shows to be safe.
    pub fn safe(&self) -> &[Cell] {
        match self {
            Self::Satisfied { safe, .. } | Self::Overlap { safe, .. } => safe,
            Self::Broken { safe, .. }
            | Self::Clash { safe, .. }
            | Self::Cases { safe, .. }
            | Self::MineCount { safe, .. } => core::slice::from_ref(safe),
            Self::Full { .. } | Self::Suppose { .. } => &[],
        }
    }

    /// Every cell that it names.
    fn cells_mut(&mut self) -> Vec<&mut Cell> {
        match self {
            Self::Full { clue, mines: cells } | Self::Satisfied { clue, safe: cells } => {
                cells.iter_mut().chain([&mut clue.cell]).collect()
            }
            Self::Overlap { low, high, mines, safe, .. } => {
                mines.iter_mut().chain(safe).chain([&mut low.cell, &mut high.cell]).collect()
            }
            Self::Suppose { mine: cell } | Self::MineCount { safe: cell, .. } => vec![cell],
            Self::Broken { clue, safe } => vec![&mut clue.cell, safe],
            Self::Clash { low, high, safe } => vec![&mut low.cell, &mut high.cell, safe],
            Self::Cases { clues, safe } => clues.iter_mut().chain([safe]).collect(),
        }
    }

    /// Ranks proofs that have equally many numbers. The figures are a judgement: a pattern with a
    /// name is easier than one without, and trying cases is harder than a long chain of other
    /// steps.
    fn difficulty(&self) -> usize {
        match self {
            Self::Full { .. } | Self::Satisfied { .. } => 1,
            Self::Overlap { pattern: Some(Pattern::OneTwoOne | Pattern::OneTwoTwoOne), .. } => 3,
            Self::Overlap { pattern: Some(_), .. } => 4,
            Self::Cases { .. } => 50,
            _ => 6,
        }
    }
}

impl Proof {
    /// With each cell that it names in another place. `None` if one has none.
    pub(crate) fn moved(mut self, place: impl Fn(Cell) -> Option<Cell>) -> Option<Self> {
        let of_steps = self.steps.iter_mut().flat_map(Step::cells_mut);
        for cell in of_steps.chain(&mut self.clues).chain([&mut self.cell]) {
            *cell = place(*cell)?;
        }
        Some(self)
    }

    /// The easiest proof of one of the `safe` cells. `bare` is the position with no number in use.
    pub(crate) fn easiest(
        analysis: &Analysis,
        bare: &mut Position,
        safe: &[Place],
        budget: &mut Budget,
    ) -> Result<Option<Self>, Exhausted> {
        /// The search grows exponentially with a proof's length, so after this much trimming takes
        /// over.
        const SEARCH_WORK: u64 = 3_000_000;
        /// Trimming takes many counts, so only a few cells, spread over the list, get it.
        const MOST_TRIMMED: usize = 4;
        if safe.is_empty() {
            return Ok(None);
        }
        budget.pace(analysis.position.clues.len())?;
        let mut premises = Premises::new(&analysis.view, bare);
        let mut search = Search::new(&mut premises, analysis);
        let mut undecided = safe.to_vec();
        let found =
            budget.lend(SEARCH_WORK, |share| fewest_clues(&mut search, &mut undecided, share));
        let mut proofs: Vec<Self> =
            found.iter().map(|(cell, clues)| Self::told(&premises, *cell, clues)).collect();
        if proofs.is_empty() {
            let cells = if undecided.is_empty() { safe } else { &undecided };
            for &cell in cells.iter().step_by(cells.len().div_ceil(MOST_TRIMMED)) {
                proofs.push(Self::trimmed(&mut premises, cell, budget)?);
            }
        }
        budget.spend(0)?;
        let difficulty = |proof: &Self| {
            (
                proof.uses_mine_count,
                proof.clues.len(),
                proof.steps.iter().map(Step::difficulty).sum::<usize>(),
            )
        };
        Ok(proofs.into_iter().min_by_key(difficulty))
    }

    fn told(premises: &Premises, cell: Place, clues: &[Place]) -> Self {
        let (cell, clues) = (premises.position.cell(cell), premises.cells(clues));
        Self {
            cell,
            steps: Teller::new(premises.view, &clues).tell(cell),
            clues,
            uses_mine_count: false,
        }
    }

    /// Starts from every number and drops those that are not needed, the farthest first.
    fn trimmed(
        premises: &mut Premises,
        place: Place,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let cell = premises.position.cell(place);
        budget.pace(premises.position.span())?;
        let mut clues = premises.all_clues();
        clues.sort_by_key(|&clue| core::cmp::Reverse(premises.position.cell(clue).steps_to(cell)));
        let mine_count =
            !premises.refute(&clues, Claim { mine_on: Some(place), mine_count: false }, budget)?;
        let clues = premises.trim(clues, Claim { mine_on: Some(place), mine_count }, budget);
        budget.pace(clues.len())?;
        if !mine_count {
            return Ok(Self::told(premises, place, &clues));
        }
        let mark = premises.position.mark();
        premises.adopt(&clues, None);
        let left = premises.position.mines_left as usize;
        premises.position.undo(mark);
        premises.adopt(&clues, Some(place));
        let forced = (left as i64 - premises.position.mines_left) as usize;
        let fits = premises.counter.fits_clues(premises.position, budget);
        premises.position.undo(mark);
        fits?;
        let (fewest, most) = premises.counter.mine_range();
        let step = Step::MineCount {
            found: premises.view.mines - left,
            left,
            fewest: fewest + forced,
            most: most + forced,
            safe: cell,
        };
        Ok(Self { cell, clues: premises.cells(&clues), uses_mine_count: true, steps: vec![step] })
    }
}

/// Some of the smallest proofs. The cells that need the mine count are taken out of `cells`.
fn fewest_clues(
    search: &mut Search,
    cells: &mut Vec<Place>,
    budget: &mut Budget,
) -> Vec<(Place, Vec<Place>)> {
    /// Each proof found is told and ranked, and a large board can have thousands of one size.
    const ENOUGH_TO_CHOOSE_FROM: usize = 24;
    /// The most numbers that the deepening goes to. A longer proof is left to trimming.
    const LONGEST: usize = 40;
    let mut proofs = Vec::new();
    for most in 1..=LONGEST {
        cells.retain(|&cell| {
            match (proofs.len() < ENOUGH_TO_CHOOSE_FROM)
                .then(|| search.with_at_most(most, cell, budget))
            {
                Some(Ok(Found::Proof(clues))) => proofs.push((cell, clues)),
                Some(Ok(Found::NeedsMineCount)) => return false,
                _ => {}
            }
            true
        });
        if !proofs.is_empty() || budget.spend(0).is_err() {
            break;
        }
    }
    proofs
}
