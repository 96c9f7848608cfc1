//! Why a cell is safe, from as few numbers as will do.
//!
//! A cell is safe if no way to meet some numbers has a mine on it. [`search`] finds the fewest such
//! numbers, and [`steps`] tells the reasoning from them. When that search fails, or the mine count is
//! needed, the proof starts from all the numbers and drops what it can.

mod search;
mod steps;

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Cell, Exhausted};

use self::{
    search::{Found, Search},
    steps::Teller,
};
use crate::{
    Analysis,
    position::{Place, Position},
    premises::{Claim, Premises},
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    pub cell: Cell,
    /// Open cells whose numbers are enough, with every other number and every flag ignored.
    pub clues: Vec<Cell>,
    pub uses_mine_count: bool,
    pub steps: Vec<Step>,
}

/// A number as a step finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    pub cell: Cell,
    pub number: u8,
    /// The number less the mines that earlier steps found round it.
    pub needs: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A number has just as many cells left as it needs mines.
    Full { clue: Clue, mines: Vec<Cell> },
    /// A number has all its mines.
    Satisfied { clue: Clue, safe: Vec<Cell> },
    /// `high` needs every cell of its own, and all that `low` allows in the cells they share.
    Overlap { low: Clue, high: Clue, pattern: Option<Pattern>, mines: Vec<Cell>, safe: Vec<Cell> },
    /// The steps after this one follow from a mine on the cell, and end in an impossibility.
    Suppose { mine: Cell },
    /// A number has too many mines, or too few cells left.
    Broken { clue: Clue, safe: Cell },
    /// `high` needs more mines in the shared cells than `low` allows.
    Clash { low: Clue, high: Clue, safe: Cell },
    /// No way to place the other mines meets these numbers.
    Cases { clues: Vec<Cell>, safe: Cell },
    /// Single numbers account for `found` of the mines. With a mine on the cell, the rest of the
    /// board could hold from `fewest` to `most`, and never the `left` that it must.
    MineCount { found: usize, left: usize, fewest: usize, most: usize, safe: Cell },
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

    /// Ranks proofs that have equally many numbers. The figures are a judgement: a pattern with a name
    /// is easier than one without, and trying cases is harder than a long chain of other steps.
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
    /// The easiest proof of one of the `safe` cells. `bare` is the position with no number in use.
    pub(crate) fn easiest(
        analysis: &Analysis,
        bare: &mut Position,
        safe: &[Place],
        budget: &mut Budget,
    ) -> Result<Option<Self>, Exhausted> {
        /// The search grows exponentially with a proof's length, so after this much trimming takes over.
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
        clues.sort_by_cached_key(|&clue| {
            core::cmp::Reverse(premises.position.cell(clue).steps_to(cell))
        });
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
