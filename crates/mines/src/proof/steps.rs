//! Telling a proof in the steps that a player would take.
//!
//! It applies the one-number and two-number rules, the easiest first. If they do not reach the
//! cell, it supposes a mine there and goes on to a contradiction. Steps that led nowhere are then
//! dropped.

use alloc::{collections::BTreeMap, vec::Vec};

use binkan_grid::Cell;

use super::{Clue, Pattern, Step};
use crate::View;

/// A step, and the known cells that it leans on.
struct Told {
    step: Step,
    leans_on: Vec<Cell>,
}

pub(super) struct Teller<'a> {
    view: &'a View,
    clues: &'a [Cell],
    /// Whether each cell decided so far is a mine.
    known: BTreeMap<Cell, bool>,
    told: Vec<Told>,
}

fn covered_round(view: &View, cell: Cell) -> impl Iterator<Item = Cell> {
    view.size.neighbours(cell).filter(|&other| view.number(other).is_none())
}

fn without(cells: &[Cell], others: &[Cell]) -> Vec<Cell> {
    cells.iter().filter(|cell| !others.contains(cell)).copied().collect()
}

impl<'a> Teller<'a> {
    pub(super) fn new(view: &'a View, clues: &'a [Cell]) -> Self {
        Self { view, clues, known: BTreeMap::new(), told: Vec::new() }
    }

    /// The steps from the clues to a cell that they prove safe.
    pub(super) fn tell(mut self, target: Cell) -> Vec<Step> {
        /// Nobody would read a longer chain, and telling it costs the cube of its length.
        const LONGEST: usize = 60;
        let is_short = self.clues.len() <= LONGEST;
        while is_short && !self.known.contains_key(&target) && self.advance() {}
        if *self.known.entry(target).or_insert(true) {
            self.told.push(Told { step: Step::Suppose { mine: target }, leans_on: Vec::new() });
            while is_short && self.clash(target).is_none() && self.advance() {}
            let leans_on = self.known.keys().copied().collect();
            let last = is_short.then(|| self.clash(target)).flatten().unwrap_or(Told {
                step: Step::Cases { clues: self.clues.to_vec(), safe: target },
                leans_on,
            });
            self.told.push(last);
        }
        self.only_what_is_needed(target)
    }

    /// Goes back from the last step, and keeps each that decides a cell which a kept one leans on.
    fn only_what_is_needed(self, target: Cell) -> Vec<Step> {
        let mut needed = alloc::vec![target];
        let mut steps = Vec::new();
        for Told { step, leans_on } in self.told.into_iter().rev() {
            if steps.is_empty()
                || step.mines().iter().chain(step.safe()).any(|cell| needed.contains(cell))
            {
                needed.extend(leans_on);
                steps.push(step);
            }
        }
        steps.reverse();
        steps
    }

    fn covered_round(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        covered_round(self.view, cell)
    }

    fn known_round(&self, clues: &[Clue]) -> Vec<Cell> {
        clues
            .iter()
            .flat_map(|clue| self.covered_round(clue.cell))
            .filter(|cell| self.known.contains_key(cell))
            .collect()
    }

    /// Each clue as it stands, with its undecided neighbours.
    fn standing(&self) -> Vec<(Clue, Vec<Cell>)> {
        let stand = |&cell: &Cell| {
            let number = self.view.number(cell).unwrap_or(0);
            let found = self
                .covered_round(cell)
                .filter(|other| self.known.get(other) == Some(&true))
                .count();
            let undecided =
                self.covered_round(cell).filter(|other| !self.known.contains_key(other)).collect();
            (Clue { cell, number, needs: number as i8 - found as i8 }, undecided)
        };
        self.clues.iter().map(stand).collect()
    }

    /// Takes the easiest step there is. False if there is none.
    fn advance(&mut self) -> bool {
        let standing = self.standing();
        let open = || standing.iter().filter(|(_, cells)| !cells.is_empty());
        let satisfied = || {
            open()
                .find(|(clue, _)| clue.needs == 0)
                .map(|(clue, cells)| Step::Satisfied { clue: *clue, safe: cells.clone() })
        };
        let full = || {
            open()
                .find(|(clue, cells)| clue.needs as usize == cells.len())
                .map(|(clue, cells)| Step::Full { clue: *clue, mines: cells.clone() })
        };
        let overlap = || {
            open().flat_map(|low| open().map(move |high| (low, high))).find_map(
                |((low, lows), (high, highs))| {
                    let (mines, safe) = (without(highs, lows), without(lows, highs));
                    (high.needs - low.needs == mines.len() as i8 && mines.len() + safe.len() > 0)
                        .then(|| Step::Overlap {
                            low: *low,
                            high: *high,
                            pattern: pattern(self.view, *low, *high),
                            mines,
                            safe,
                        })
                },
            )
        };
        let Some(step) = satisfied().or_else(full).or_else(overlap) else { return false };
        let leans_on = match &step {
            Step::Satisfied { clue, .. } => self
                .covered_round(clue.cell)
                .filter(|cell| self.known.get(cell) == Some(&true))
                .collect(),
            Step::Full { clue, .. } => self.known_round(&[*clue]),
            Step::Overlap { low, high, .. } => self.known_round(&[*low, *high]),
            _ => Vec::new(),
        };
        self.known.extend(
            step.mines()
                .iter()
                .map(|&cell| (cell, true))
                .chain(step.safe().iter().map(|&cell| (cell, false))),
        );
        self.told.push(Told { step, leans_on });
        true
    }

    /// A number, or a pair of them, that the supposed mine has made impossible.
    fn clash(&self, safe: Cell) -> Option<Told> {
        let standing = self.standing();
        if let Some(&(clue, _)) = standing
            .iter()
            .find(|(clue, cells)| clue.needs < 0 || clue.needs as usize > cells.len())
        {
            return Some(Told {
                step: Step::Broken { clue, safe },
                leans_on: self.known_round(&[clue]),
            });
        }
        let mut pairs =
            standing.iter().flat_map(|low| standing.iter().map(move |high| (low, high)));
        let (&(low, _), &(high, _)) = pairs.find(|((low, lows), (high, highs))| {
            high.needs - low.needs > without(highs, lows).len() as i8
        })?;
        Some(Told {
            step: Step::Clash { low, high, safe },
            leans_on: self.known_round(&[low, high]),
        })
    }
}

/// The name for two numbers side by side, taking in the line that they are part of.
pub(super) fn pattern(view: &View, low: Clue, high: Clue) -> Option<Pattern> {
    let rows = high.cell.row() as i64 - low.cell.row() as i64;
    let columns = high.cell.column() as i64 - low.cell.column() as i64;
    if rows.abs() + columns.abs() != 1 {
        return None;
    }
    let along = |steps: i64| {
        let [row, column] = high.cell.counted_from_one().map(|side| side as i64);
        let cell = view.size.cell_from_one(row + rows * steps, column + columns * steps).ok()?;
        // The longer patterns run along a straight wall, where a number has at most three
        // covered cells.
        view.number(cell).filter(|_| covered_round(view, cell).count() <= 3)
    };
    match (low.needs, high.needs, [-1, 0, 1, 2].map(along)) {
        (1, 1, _) => Some(Pattern::OneOne),
        (1, 2, [Some(1), Some(2), Some(1), _]) => Some(Pattern::OneTwoOne),
        (1, 2, [Some(1), Some(2), Some(2), Some(1)]) => Some(Pattern::OneTwoTwoOne),
        (1, 2, _) => Some(Pattern::OneTwo),
        _ => None,
    }
}
