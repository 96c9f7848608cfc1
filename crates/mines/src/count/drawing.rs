//! Drawing a layout at random, with all equally likely.

use alloc::vec::Vec;

use binkan_grid::{Budget, Exhausted, Random};

use super::{Counter, sums::ways};
use crate::position::{Place, Position};

impl Counter {
    /// Decides the whole frontier as a uniformly drawn layout has it. Some layout must fit.
    /// The mine count links the parts, so each is drawn from a count that knows those before it.
    pub(crate) fn draw_frontier(
        &mut self,
        position: &mut Position,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        while position.settle() && position.clues.iter().any(|&clue| position.at(clue).is_clue()) {
            self.count(position, budget)?;
            self.find_risks(budget)?;
            self.draw_first_part(position, random);
        }
        Ok(())
    }

    /// Walks the part's graph, taking each edge by its share of the layouts that are left.
    fn draw_first_part(&self, position: &mut Position, random: &mut Random) {
        let (mut node, mut mines) = (0, 0);
        let mut cells: Vec<Place> = Vec::new();
        loop {
            let onward = |to: u32, mines| self.ways_onward(self.graph.nodes[to as usize], mines);
            let mut left = random.fraction();
            let mut chosen = None;
            for edge in self.graph.leaving(node) {
                let after = onward(edge.to, mines + u32::from(edge.mines()));
                if left >= 0.0 && !after.is_zero() {
                    left -= (after * ways(edge)).over(onward(node, mines)).to_f64();
                    chosen = Some(edge);
                }
            }
            let Some(edge) = chosen else { return };
            cells.clear();
            cells.extend_from_slice(&self.frontier.groups[edge.group()].cells);
            random.shuffle(&mut cells);
            (0..)
                .zip(&cells)
                .for_each(|(index, &cell)| position.assume(cell, index < edge.mines()));
            (node, mines) = (edge.to, mines + u32::from(edge.mines()));
        }
    }
}
