//! Counting the layouts that fit a position, by dynamic programming along the frontier.
//!
//! A clue is an open number with unknown neighbours. Those neighbours are the frontier, and the
//! other unknown cells are loose. There can be far too many layouts to list, so a count goes:
//!
//! 1. [`frontier`] joins the cells that touch the same clues into groups.
//! 2. [`order`] splits the groups into parts that share no clue, and puts each part in a row.
//! 3. [`graph`] decides the groups in that order, and merges the ways that leave the same needs.
//! 4. [`sums`] counts the graph's paths by their mines, and puts the other mines on the loose cells.
//!
//! The constants called tuned in these files change the work, and not what is counted. This
//! measures them:
//!
//! ```sh
//! cargo run --release --manifest-path bench/peers/Cargo.toml probabilities
//! ```

mod binomial;
mod drawing;
mod frontier;
mod graph;
mod listing;
mod memory;
mod order;
mod sums;
mod weight;

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted};

use self::{
    binomial::Binomials,
    frontier::{Frontier, Group},
    graph::{Built, Graph, Node},
    order::Order,
    sums::Sums,
    weight::Weight,
};
pub(crate) use self::{
    listing::{Listing, MOST_LISTED_CELLS},
    weight::Wide,
};
use crate::position::{Place, Position, State};

/// The quick order is kept if its graph has at most so many edges for each group, and some to
/// spare. Only a wider one pays for the search for a better order. Tuned.
const CHEAP_EDGES_PER_GROUP: usize = 60;
const CHEAP_EDGES_TO_SPARE: usize = 1000;

/// What even a count with no clues costs, so that a loop of tiny counts still uses its budget up.
const WORK_TO_BEGIN: u64 = 16;

/// The items that a tight loop gets through between two calls to the budget.
const BATCH: usize = 1024;

/// One count at a time, in buffers that are used again. Positions must be settled.
#[derive(Default)]
pub(crate) struct Counter {
    pub(crate) frontier: Frontier,
    order: Order,
    graph: Graph,
    plain: Sums<f64>,
    wide: Sums<Wide>,
    /// Which of the two holds the latest count. Plain floats are faster, but overflow on a large
    /// board.
    is_wide: bool,
    binomials: Binomials,
    /// The unknown cells that touch no clue.
    pub(crate) loose: usize,
    /// By group, and last for a loose cell.
    risks: Vec<f64>,
}

impl Counter {
    /// Whether the clues can all be met, whatever the number of mines.
    pub(crate) fn fits_clues(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        budget.spend(position.clues.len() as u64 + WORK_TO_BEGIN)?;
        self.plain.clear();
        self.wide.clear();
        self.frontier.read(position, budget)?;
        self.loose = position.unknown - self.frontier.cell_count();
        self.order.begin(&self.frontier);
        self.graph.clear(&self.frontier, memory::room(position, &self.frontier));
        let fits = self.build_parts(budget).inspect_err(|_| self.graph.abandon());
        self.graph.trim();
        fits
    }

    /// False as soon as some part's clues cannot be met.
    fn build_parts(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        for clue in 0..self.frontier.clues.len() as u32 {
            if !self.order.sweep(&self.frontier, clue, budget)? {
                continue;
            }
            let cheap = self.order.groups.len() * CHEAP_EDGES_PER_GROUP + CHEAP_EDGES_TO_SPARE;
            let mut built = self.graph.add(&self.frontier, &self.order.groups, cheap, budget)?;
            if let Built::TooWide = built {
                self.order.improve(&self.frontier, budget)?;
                built = self.graph.add(&self.frontier, &self.order.groups, usize::MAX, budget)?;
            }
            match built {
                Built::Done => {}
                Built::NoWay => return Ok(false),
                Built::TooWide => return Err(Exhausted),
            }
        }
        Ok(true)
    }

    /// The number of layouts that fit the clues and the mine count.
    pub(crate) fn count(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Wide, Exhausted> {
        if !self.fits_clues(position, budget)? {
            return Ok(Wide::ZERO);
        }
        self.is_wide = position.unknown > weight::MOST_PLAIN_CELLS;
        let (loose, mines) = (self.loose, position.mines_left);
        let choose = |mines| self.binomials.choose(loose, mines);
        match self.is_wide {
            true => self.wide.forward(&mut self.graph, loose, mines, choose, budget),
            false => self.plain.forward(&mut self.graph, loose, mines, choose, budget),
        }
    }

    /// Works out the risks, once, after a count that found layouts.
    pub(crate) fn find_risks(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let groups = self.frontier.groups.len();
        match self.is_wide {
            true => self.wide.backward(&self.graph, groups, &mut self.risks, budget),
            false => self.plain.backward(&self.graph, groups, &mut self.risks, budget),
        }
    }

    /// Once the risks are found: the ways to finish a layout from a node, with so many mines
    /// behind it.
    fn ways_onward(&self, node: Node, mines: u32) -> Wide {
        match self.is_wide {
            true => self.wide.ways_onward(node, mines),
            false => self.plain.ways_onward(node, mines),
        }
    }

    /// A risk is 0 or 1 only when that is certain.
    pub(crate) fn group_risks(&self) -> impl Iterator<Item = (&Group, f64)> {
        self.frontier.groups.iter().zip(self.risks.iter().copied())
    }

    pub(crate) fn safe_on_frontier(&self) -> impl Iterator<Item = Place> {
        let safe = self.group_risks().filter(|&(_, risk)| risk == 0.0);
        safe.flat_map(|(group, _)| group.cells.iter().copied())
    }

    /// The risk of a cell that touches no clue, if there is such a cell.
    pub(crate) fn loose_risk(&self) -> Option<f64> {
        self.risks.last().copied().filter(|_| self.loose > 0)
    }

    pub(crate) fn loose_cells(&self, position: &Position) -> impl Iterator<Item = Place> {
        position.places().filter(|&place| {
            position.at(place).is(State::Unknown) && !self.frontier.contains(place)
        })
    }

    /// Decides every cell that the risks make certain. False if there is none.
    pub(crate) fn apply_certainties(&self, position: &mut Position) -> bool {
        let before = position.unknown;
        let is_certain = |risk: f64| risk == 0.0 || risk == 1.0;
        if let Some(risk) = self.loose_risk().filter(|&risk| is_certain(risk)) {
            let cells: Vec<Place> = self.loose_cells(position).collect();
            cells.into_iter().for_each(|place| position.assume(place, risk == 1.0));
        }
        for (group, risk) in self.group_risks().filter(|&(_, risk)| is_certain(risk)) {
            group.cells.iter().for_each(|&place| position.assume(place, risk == 1.0));
        }
        position.unknown < before
    }

    /// The fewest and the most mines that the unknown cells can hold, after the clues were found to fit.
    pub(crate) fn mine_range(&self) -> (usize, usize) {
        let ends = self.graph.parts.iter().map(|part| self.graph.nodes[part.nodes.end - 1]);
        ends.fold((0, self.loose), |(fewest, most), end| {
            (fewest + end.fewest as usize, most + end.most as usize)
        })
    }
}
