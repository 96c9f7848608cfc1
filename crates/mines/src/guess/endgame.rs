//! The best chance of winning, by searching the whole game tree over a list of layouts.
//!
//! A position is the set of layouts that still fit. Opening a cell loses those with a mine there,
//! and splits the rest by the number that it shows. So the layouts won from a set are, for the best
//! cell, the sum of those won from each piece, and a set of one is won.
//!
//! It is branch and bound: a cell cannot win more layouts than there are [`cliques`] in which it can
//! be safe, so those with most are tried first, and a search ends once it cannot beat the `floor`
//! that another has reached. No number splits a clique, so each stays together in every set.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted, Random, Seed};
use hashbrown::HashMap;

use super::cliques::cliques;
use crate::{
    count::{Listing, MOST_LISTED_CELLS},
    position::{Place, Position, bits},
};

/// Eight 16-bit lanes fill a 128-bit vector register, so the compiler can work on a block at once.
const LANES: usize = 8;
const MOST_BLOCKS: usize = MOST_LISTED_CELLS / LANES;

/// A block of one layout's cells. Each has the bit of the number that it shows, or none for a mine,
/// so an OR over a set of layouts gives all the numbers that each cell can show.
type Lanes = [u16; LANES];

/// Opening a cell shows 0 to 8, or this.
const MINE: usize = 9;
const OUTCOMES: usize = MINE + 1;

/// A cell to try. The greatest is the safest, and among equals the one that can tell most.
///
/// ```text
///  31                16 15                  8 7    0
/// | cliques it is safe in | numbers it can show | cell |
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Try(u32);

impl Try {
    fn new(cell: usize, safe_in: u16, numbers: u32) -> Self {
        Self(u32::from(safe_in) << 16 | numbers << 8 | cell as u32)
    }

    fn safe_in(self) -> u32 {
        self.0 >> 16
    }

    fn cell(self) -> usize {
        self.0 as usize % MOST_LISTED_CELLS
    }
}

/// 128 random bits, drawn in pieces that fit a 32-bit `usize` so that every platform gets the same.
fn random_tag(random: &mut Random) -> u128 {
    const PIECE_BITS: u32 = 30;
    (0..u128::BITS.div_ceil(PIECE_BITS))
        .fold(0, |tag, _| tag << PIECE_BITS | random.below(1 << PIECE_BITS) as u128)
}

pub(super) struct Search<'a, 'b> {
    listing: &'a Listing,
    /// The listing's, in the order of their cliques.
    layouts: Vec<u64>,
    cliques: Vec<u16>,
    /// `blocks` of them for each layout.
    shown: Vec<Lanes>,
    blocks: usize,
    /// A set of layouts is known by the sum of their random tags, which is too wide for a clash to
    /// matter.
    tags: Vec<u128>,
    /// The most wins that a set can have, and whether that is its true number.
    known: HashMap<u128, (u32, bool)>,
    /// The sets on the path being searched, end to end.
    sets: Vec<u16>,
    budget: &'a mut Budget<'b>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) fn new(
        position: &Position,
        listing: &'a Listing,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        let cells = &listing.cells;
        let (layouts, cliques) = cliques(position, listing);
        let blocks = cells.len().div_ceil(LANES);
        let mut shown = vec![[0; LANES]; blocks * layouts.len()];
        for (index, &cell) in cells.iter().enumerate() {
            let round = listing.mask_of(position.unknown_round(cell));
            for (row, layout) in shown.chunks_exact_mut(blocks).zip(&layouts) {
                row[index / LANES][index % LANES] =
                    u16::from(layout >> index & 1 == 0) << (layout & round).count_ones();
            }
        }
        let mut random = Random::new(Seed(0));
        let count = layouts.len();
        let tags = (0..count).map(|_| random_tag(&mut random)).collect();
        let sets = (0..count as u16).collect();
        Self { listing, layouts, cliques, shown, blocks, tags, known: HashMap::new(), sets, budget }
    }

    /// The cell to open, and in how many of the layouts best play then wins.
    pub(super) fn solve(&mut self) -> Result<(Place, u32), Exhausted> {
        let Listing { cells, layouts } = self.listing;
        let (wins, cell) = self.best(0, layouts.len(), 0)?;
        // With nothing to learn from any cell, one layout is as good a bet as another.
        let safest = || (0..cells.len()).min_by_key(|&cell| self.listing.mined_in(1 << cell));
        Ok((cells[cell.or_else(safest).ok_or(Exhausted)?], wins))
    }

    /// The wins if the cells of a mask are opened first, with `floor` as in [`Search::wins`].
    pub(super) fn wins_after(&mut self, mask: u64, floor: u32) -> Result<u32, Exhausted> {
        let (start, layouts) = (self.sets.len(), &self.layouts);
        // Among the layouts that it survives the cells are safe, so the search opens them itself.
        let survived = (0..layouts.len() as u16).filter(|&at| layouts[usize::from(at)] & mask == 0);
        self.sets.extend(survived);
        let count = self.sets.len() - start;
        let wins = if count == 0 { Ok(0) } else { self.wins(start, count, floor) };
        self.sets.truncate(start);
        wins
    }

    /// The wins among a set. If they are no more than `floor`, any bound up to `floor` may be given.
    fn wins(&mut self, start: usize, count: usize, floor: u32) -> Result<u32, Exhausted> {
        let clique = |index: usize| self.cliques[usize::from(self.sets[index])];
        if clique(start) == clique(start + count - 1) {
            return Ok(1);
        }
        let key = self.sets[start..start + count]
            .iter()
            .fold(0u128, |sum, &layout| sum.wrapping_add(self.tags[usize::from(layout)]));
        if let Some(&(wins, _)) =
            self.known.get(&key).filter(|&&(most, exact)| exact || most <= floor)
        {
            return Ok(wins);
        }
        let (wins, _) = self.best(start, count, floor)?;
        self.known.insert(key, (wins, wins > floor));
        Ok(wins)
    }

    /// The wins among the `count` layouts from `start` in `sets`, and the cell that gives them.
    /// There is no cell if none beats both `floor` and the one win of a blind bet.
    fn best(
        &mut self,
        start: usize,
        count: usize,
        floor: u32,
    ) -> Result<(u32, Option<usize>), Exhausted> {
        /// What a set costs the budget: a little for itself, and a unit for every few layouts.
        const WORK_PER_SET: u64 = 4;
        const LAYOUTS_PER_WORK: u64 = 4;
        self.budget.spend(count as u64 / LAYOUTS_PER_WORK + WORK_PER_SET)?;
        let set = &self.sets[start..start + count];
        let (mut numbers, mut safe) = ([[0u16; LANES]; MOST_BLOCKS], [[0u16; LANES]; MOST_BLOCKS]);
        let mut risky = 0;
        for clique in set.chunk_by(|&one, &other| {
            self.cliques[usize::from(one)] == self.cliques[usize::from(other)]
        }) {
            clique.iter().for_each(|&layout| risky |= self.layouts[usize::from(layout)]);
            for (block, (numbers, safe)) in (0..self.blocks).zip(numbers.iter_mut().zip(&mut safe))
            {
                let shown = clique.iter().fold([0; LANES], |all, &layout| {
                    let own = &self.shown[usize::from(layout) * self.blocks + block];
                    core::array::from_fn(|lane| all[lane] | own[lane])
                });
                *numbers = core::array::from_fn(|lane| numbers[lane] | shown[lane]);
                *safe = core::array::from_fn(|lane| safe[lane] + u16::from(shown[lane] != 0));
            }
        }
        let (numbers, safe) = (numbers.as_flattened(), safe.as_flattened());
        // A cell that can show only one number tells nothing, so it can always wait.
        // Clearing the lowest bit of its numbers then leaves none.
        let telling = (0..self.blocks * LANES).fold(0, |mask, cell| {
            mask | u64::from(numbers[cell] & numbers[cell].wrapping_sub(1) != 0) << cell
        });
        // Opening a safe cell is never worse than anything else.
        let has_safe = telling & !risky != 0;
        let mut best = (floor.max(1), None);
        let mut choices = [Try::default(); MOST_LISTED_CELLS];
        let mut length = 0;
        for cell in bits(if has_safe { telling & !risky } else { telling }) {
            choices[length] = Try::new(cell, safe[cell], numbers[cell].count_ones());
            length += usize::from(u32::from(safe[cell]) > best.0);
        }
        while let Some(choice) = choices[..length]
            .iter_mut()
            .max()
            .map(core::mem::take)
            .filter(|choice| choice.safe_in() > best.0)
        {
            let wins = self.after_opening(choice, start, count, best.0)?;
            if wins > best.0 {
                best = (wins, Some(choice.cell()));
            }
            if has_safe {
                break;
            }
        }
        Ok(best)
    }

    /// The wins among a set if a cell is opened first, with `floor` as in [`Search::wins`].
    fn after_opening(
        &mut self,
        choice: Try,
        start: usize,
        count: usize,
        floor: u32,
    ) -> Result<u32, Exhausted> {
        let cell = choice.cell();
        let number = |search: &Self, layout: u16| {
            (search.shown[usize::from(layout) * search.blocks + cell / LANES][cell % LANES]
                | 1 << MINE)
                .trailing_zeros() as usize
        };
        // A counting sort copies the set to the end of `sets`, in one piece for each outcome.
        let (mut sizes, mut cliques, mut last) = ([0; OUTCOMES], [0; OUTCOMES], [None; OUTCOMES]);
        for &layout in &self.sets[start..start + count] {
            let (number, clique) = (number(self, layout), self.cliques[usize::from(layout)]);
            sizes[number] += 1;
            cliques[number] += u32::from(last[number].replace(clique) != Some(clique));
        }
        let base = self.sets.len();
        let mut ends = [base; OUTCOMES];
        (1..OUTCOMES).for_each(|index| ends[index] = ends[index - 1] + sizes[index - 1]);
        self.sets.resize(base + count, 0);
        for index in start..start + count {
            let layout = self.sets[index];
            let end = &mut ends[number(self, layout)];
            self.sets[*end] = layout;
            *end += 1;
        }
        // It starts as if every surviving clique were won, and falls as each number is searched.
        let mut most = choice.safe_in();
        while let Some(number) = (0..MINE)
            .max_by_key(|&number| cliques[number])
            .filter(|&number| cliques[number] > 1 && most > floor)
        {
            let size = sizes[number];
            most -= core::mem::take(&mut cliques[number]);
            most += self.wins(ends[number] - size, size, floor.saturating_sub(most))?;
        }
        self.sets.truncate(base);
        Ok(most)
    }
}
