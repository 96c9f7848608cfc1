//! The best chance of winning, by searching the whole game tree over a list of layouts.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted, Random, Seed};
use hashbrown::HashMap;

use crate::{
    count::Listing,
    position::{Place, Position, bits},
};

/// Eight cells of one layout. Each has the bit of the number that it shows, or none for a mine.
type Lanes = [u16; 8];

struct Search<'a, 'b> {
    /// `blocks` of them for each layout.
    shown: Vec<Lanes>,
    blocks: usize,
    /// A set of layouts is known by the sum of their random tags.
    tags: Vec<u128>,
    /// The most wins that a set can have, and whether that is its true number.
    known: HashMap<u128, (u32, bool)>,
    /// The sets on the path being searched, end to end.
    sets: Vec<u16>,
    budget: &'a mut Budget<'b>,
}

/// The cell to open, and in how many of the layouts best play then wins.
pub(super) fn solve(
    position: &Position,
    listing: &Listing,
    budget: &mut Budget,
) -> Result<(Place, u32), Exhausted> {
    let cells = &listing.cells;
    let blocks = cells.len().div_ceil(8);
    let mut shown = vec![[0; 8]; blocks * listing.layouts.len()];
    for (index, &cell) in cells.iter().enumerate() {
        let round = position
            .unknown_round(cell)
            .filter_map(|other| cells.iter().position(|&listed| listed == other));
        let round = round.fold(0u64, |mask, other| mask | 1 << other);
        for (row, layout) in shown.chunks_exact_mut(blocks).zip(&listing.layouts) {
            row[index / 8][index % 8] =
                u16::from(layout >> index & 1 == 0) << (layout & round).count_ones();
        }
    }
    let mut random = Random::new(Seed(0));
    let mut tag = || (0..5).fold(0, |tag, _| tag << 30 | random.below(1 << 30) as u128);
    let count = listing.layouts.len();
    let mut search = Search {
        shown,
        blocks,
        tags: (0..count).map(|_| tag()).collect(),
        known: HashMap::new(),
        sets: (0..count as u16).collect(),
        budget,
    };
    let (wins, cell) = search.best(0, count, 0)?;
    // With nothing to learn from any cell, one layout is as good a bet as another.
    let safest = || {
        (0..cells.len()).min_by_key(|cell| {
            listing.layouts.iter().filter(|&layout| layout >> cell & 1 == 1).count()
        })
    };
    Ok((cells[cell.or_else(safest).ok_or(Exhausted)?], wins))
}

impl Search<'_, '_> {
    /// The wins among a set. If they are no more than `floor`, any bound up to `floor` may be given.
    fn wins(&mut self, start: usize, count: usize, floor: u32) -> Result<u32, Exhausted> {
        if count == 1 {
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

    fn best(
        &mut self,
        start: usize,
        count: usize,
        floor: u32,
    ) -> Result<(u32, Option<usize>), Exhausted> {
        self.budget.spend(count as u64 / 4 + 4)?;
        let (mut numbers, mut safe) = ([[0u16; 8]; 8], [[0u16; 8]; 8]);
        for &layout in &self.sets[start..start + count] {
            let row = &self.shown[usize::from(layout) * self.blocks..][..self.blocks];
            for ((numbers, safe), shown) in numbers.iter_mut().zip(&mut safe).zip(row) {
                *numbers = core::array::from_fn(|lane| numbers[lane] | shown[lane]);
                *safe = core::array::from_fn(|lane| safe[lane] + u16::from(shown[lane] != 0));
            }
        }
        let (numbers, safe) = (numbers.as_flattened(), safe.as_flattened());
        // A cell that can show only one number tells nothing, so it can always wait.
        let telling = (0..self.blocks * 8).fold(0, |mask, cell| {
            mask | u64::from(numbers[cell] & numbers[cell].wrapping_sub(1) != 0) << cell
        });
        let mut choices = [0u32; 64];
        for (choice, cell) in choices.iter_mut().zip(bits(telling)) {
            *choice = u32::from(safe[cell]) << 16 | numbers[cell].count_ones() << 8 | cell as u32;
        }
        let choices = &mut choices[..telling.count_ones() as usize];
        let mut best = (floor.max(1), None);
        while let Some(choice) =
            choices.iter_mut().max().map(core::mem::take).filter(|choice| choice >> 16 > best.0)
        {
            let cell = choice as usize & 63;
            let wins = self.after_opening(cell, start, count, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
            if choice as usize >> 16 == count {
                // Opening a safe cell is never worse than anything else.
                break;
            }
        }
        Ok(best)
    }

    fn after_opening(
        &mut self,
        cell: usize,
        start: usize,
        count: usize,
        floor: u32,
    ) -> Result<u32, Exhausted> {
        let number = |search: &Self, layout: u16| {
            (search.shown[usize::from(layout) * search.blocks + cell / 8][cell % 8] | 1 << 9)
                .trailing_zeros() as usize
        };
        let mut sizes = [0; 10];
        self.sets[start..start + count].iter().for_each(|&layout| sizes[number(self, layout)] += 1);
        let base = self.sets.len();
        let mut ends = [base; 10];
        (1..10).for_each(|index| ends[index] = ends[index - 1] + sizes[index - 1]);
        self.sets.resize(base + count, 0);
        for index in start..start + count {
            let layout = self.sets[index];
            let end = &mut ends[number(self, layout)];
            self.sets[*end] = layout;
            *end += 1;
        }
        // It starts as if every surviving layout were won, and falls as each number is searched.
        let mut most = (count - sizes[9]) as u32;
        sizes[9] = 0;
        while let Some(number) = (0..9)
            .max_by_key(|&number| sizes[number])
            .filter(|&number| sizes[number] > 1 && most > floor)
        {
            let size = core::mem::take(&mut sizes[number]);
            most -= size as u32;
            most += self.wins(ends[number] - size, size, floor.saturating_sub(most))?;
        }
        self.sets.truncate(base);
        Ok(most)
    }
}
