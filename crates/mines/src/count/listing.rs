//! Reading layouts off a counted graph, where there are few enough to list.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted};
use hashbrown::HashSet;

use super::{Counter, graph::Part};
use crate::position::{Place, Position};

/// A listed layout is one word.
pub(crate) const MOST_LISTED_CELLS: usize = u64::BITS as usize;

/// Up to [`MOST_LISTED_CELLS`] cells, and each way that they can hold mines as a mask over them.
pub(crate) struct Listing {
    pub(crate) cells: Vec<Place>,
    pub(crate) layouts: Vec<u64>,
}

impl Listing {
    /// Those of the places that are listed.
    pub(crate) fn mask_of(&self, places: impl IntoIterator<Item = Place>) -> u64 {
        let index = |place| self.cells.iter().position(|&listed| listed == place);
        places.into_iter().filter_map(index).fold(0, |mask, index| mask | 1 << index)
    }

    /// How many layouts have a mine on any cell of a mask.
    pub(crate) fn mined_in(&self, mask: u64) -> usize {
        self.layouts.iter().filter(|&layout| layout & mask != 0).count()
    }
}

/// The masks of `cells` bits that have `mines` of them set, in rising order.
///
/// It is Gosper's hack. Adding a mask's lowest bit carries the top of its lowest run of ones up a
/// place, and the rest of that run goes back to the bottom: `01110` becomes `10011`. The masks are
/// 128 bits wide so that the carry out of 64 cells can be seen.
fn subsets(cells: usize, mines: usize) -> impl Iterator<Item = u64> {
    let next = move |&mask: &u128| {
        let carried = mask + (mask & mask.wrapping_neg());
        (mask != 0).then(|| carried | (mask ^ carried) >> (2 + mask.trailing_zeros()))
    };
    core::iter::successors(Some((1u128 << mines) - 1), next)
        .take_while(move |mask| mask >> cells == 0)
        .map(|mask| mask as u64)
}

impl Counter {
    /// The frontier's mines in one way to meet the clues, whatever the mine count.
    pub(crate) fn witness(&self) -> HashSet<Place> {
        let mut mines = HashSet::with_capacity(self.frontier.groups.len());
        for part in &self.graph.parts {
            let mut node = part.nodes.start as u32;
            while let Some(edge) = self.graph.leaving(node).first() {
                let cells = &self.frontier.groups[edge.group()].cells;
                mines.extend(cells[..edge.mines().into()].iter().copied());
                node = edge.to;
            }
        }
        mines
    }

    /// The cells of each part of the frontier.
    pub(crate) fn parts(&self) -> impl Iterator<Item = impl Iterator<Item = Place> + Clone> {
        self.graph.parts.iter().map(|part| self.cells_of(part))
    }

    fn cells_of(&self, part: &Part) -> impl Iterator<Item = Place> + Clone {
        let layers = self.graph.edges[part.edges.clone()]
            .chunk_by(|one, other| one.group() == other.group());
        layers.flat_map(|layer| self.frontier.groups[layer[0].group()].cells.iter().copied())
    }

    /// A part's own share of the layouts, once the risks are found. `None` above `most` of them.
    fn list_part(&self, part: &Part, most: usize) -> Option<Listing> {
        let cells: Vec<Place> = self.cells_of(part).take(MOST_LISTED_CELLS + 1).collect();
        if cells.len() > MOST_LISTED_CELLS {
            return None;
        }
        let mut layouts = Vec::new();
        // Each is a node, the number of cells decided on the way to it, and their mines.
        let mut waiting = vec![(part.nodes.start as u32, 0u32, 0u64)];
        while let Some((node, decided, mask)) = waiting.pop() {
            if node as usize + 1 == part.nodes.end {
                layouts.push(mask);
                if layouts.len() > most {
                    return None;
                }
            }
            for edge in self.graph.leaving(node) {
                let (to, mines) = (
                    self.graph.nodes[edge.to as usize],
                    mask.count_ones() + u32::from(edge.mines()),
                );
                if !self.ways_onward(to, mines).is_zero() {
                    let ways = subsets(edge.cells().into(), edge.mines().into());
                    waiting.extend(ways.map(|way| {
                        (edge.to, decided + u32::from(edge.cells()), mask | way << decided)
                    }));
                }
            }
        }
        Some(Listing { cells, layouts })
    }

    /// Every layout of a position that was counted to have at most `most`.
    pub(crate) fn list_all(&self, position: &Position, most: usize) -> Option<Listing> {
        if position.unknown > MOST_LISTED_CELLS {
            return None;
        }
        let parts: Vec<Listing> = self
            .graph
            .parts
            .iter()
            .map(|part| self.list_part(part, most))
            .collect::<Option<_>>()?;
        // Bit n of `possible[k]` says that the cells after the first k parts can hold n mines.
        let mut possible = vec![(2u128 << self.loose) - 1; parts.len() + 1];
        for (index, part) in parts.iter().enumerate().rev() {
            possible[index] = part
                .layouts
                .iter()
                .fold(0, |all, mask| all | possible[index + 1] << mask.count_ones());
        }
        let left =
            |mask: u64| u32::try_from(position.mines_left - i64::from(mask.count_ones())).ok();
        let mut all = Listing { cells: Vec::new(), layouts: vec![0] };
        for (part, after) in parts.iter().zip(&possible[1..]) {
            let joined = all
                .layouts
                .iter()
                .flat_map(|&mask| part.layouts.iter().map(move |way| (mask, way)));
            let joined = joined.map(|(mask, way)| mask | way << all.cells.len());
            all.layouts = joined
                .filter(|&mask| left(mask).is_some_and(|left| after >> left & 1 == 1))
                .collect();
            all.cells.extend(&part.cells);
        }
        let decided = all.cells.len() as u32;
        let with_loose = |&mask: &u64| {
            subsets(self.loose, left(mask).unwrap_or(0) as usize)
                .map(move |way| mask | way.unbounded_shl(decided))
        };
        all.layouts = all.layouts.iter().flat_map(with_loose).collect();
        all.cells.extend(self.loose_cells(position));
        Some(all)
    }

    /// A part that nothing elsewhere can ever tell anything about: it touches no other unknown
    /// cell, and always holds the same number of mines.
    pub(crate) fn list_enclosed(
        &self,
        position: &Position,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<Listing>, Exhausted> {
        for part in &self.graph.parts {
            let end = self.graph.nodes[part.nodes.end - 1];
            // One cell more than can be listed is enough to rule a large part out.
            let wanted = if end.fewest == end.most { MOST_LISTED_CELLS + 1 } else { 0 };
            let cells: Vec<Place> = self.cells_of(part).take(wanted).collect();
            let mut touched = cells.iter().flat_map(|&cell| position.unknown_round(cell));
            if !cells.is_empty() && touched.all(|cell| cells.contains(&cell)) {
                budget.pace(most)?;
                if let Some(listing) = self.list_part(part, most) {
                    return Ok(Some(listing));
                }
            }
        }
        Ok(None)
    }
}
