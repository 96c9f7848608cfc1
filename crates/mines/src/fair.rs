//! The rules under which a guess is not left to luck.
//!
//! The mines move only when the rule's outcome is not the one that they would give. A layout that is
//! uniform among those that fit the view is, given that outcome, uniform among those that give it, so
//! keeping it is as good as drawing it again.

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted, Random, Seed};

use crate::{
    Analysis, Layout, View,
    position::{Place, State},
};

/// Where the whole position is too hard, only the mines so many steps from the move are drawn again.
const REACHES: [usize; 3] = [2, 4, 6];

/// What becomes of a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Guesses {
    /// The mines never move.
    #[default]
    Luck,
    /// When no cell is certainly safe, any cell that could be safe is.
    Fair,
    /// The same, and opening an uncertain cell while a safe one exists always loses.
    Strict,
}

/// What a rule makes of a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ruling {
    /// The mines that the move is to be made on, if they are not the present ones.
    pub layout: Option<Layout>,
    /// The position was too hard to count, so the move must not lose. If it would open a mine and
    /// there is no other layout, it is not to be made.
    pub is_in_doubt: bool,
}

impl Guesses {
    /// Every rule, the usual one first.
    pub const ALL: &[Self] = &[Self::Luck, Self::Fair, Self::Strict];

    /// Its name in flags, files and JSON.
    pub fn name(self) -> &'static str {
        ["luck", "fair", "strict"][self as usize]
    }

    /// Rules on opening covered cells together, as a chord does. `layout` must fit the view. A new
    /// layout is drawn uniformly from those that fit the view and the outcome. Each count may take
    /// `work` units of a [`Budget`].
    ///
    /// ```
    /// use binkan_mines::{Cell, Guesses, Layout, Seed, View};
    ///
    /// let (view, layout) = (View::read("..\n11", Some(1))?, "*.\n..".parse::<Layout>()?);
    /// let ruling = Guesses::Fair.rule(&view, &layout, &[Cell::new(0, 0)], Seed(1), 1_000_000);
    /// assert!(ruling.layout.is_some_and(|moved| moved.is_mine(Cell::new(0, 1))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rule(
        self,
        view: &View,
        layout: &Layout,
        cells: &[Cell],
        seed: Seed,
        work: u64,
    ) -> Ruling {
        let is_covered = |cell: &Cell| view.square(*cell).is_some_and(|square| !square.is_open());
        let cells: Vec<Cell> = cells.iter().copied().filter(is_covered).collect();
        let hits = cells.iter().any(|&cell| layout.is_mine(cell));
        if self == Self::Luck || self == Self::Fair && !hits || cells.is_empty() {
            return Ruling::default();
        }
        let mut analysis = Analysis::uncounted(view);
        analysis.position.settle();
        let places: Vec<Place> = cells.iter().map(|&cell| analysis.position.place(cell)).collect();
        let (random, budget) = (&mut Random::new(seed), &mut Budget::new(work));
        let ruled = match hits {
            true => forgive(analysis, &places, random, budget),
            false => punish(analysis, &places, random, budget),
        };
        ruled.map(|layout| Ruling { layout, is_in_doubt: false }).unwrap_or_else(|Exhausted| {
            let nearby = |reach| clear_nearby(view, layout, &cells, reach, random, work);
            let layout = hits.then(|| REACHES.into_iter().find_map(nearby)).flatten();
            Ruling { layout, is_in_doubt: true }
        })
    }
}

/// After a count.
fn has_safe_cell(analysis: &Analysis) -> bool {
    !analysis.safe_places(analysis.position.safe_since(0)).is_empty()
}

/// A layout in which the move is safe, if it could be and no cell is sure to be.
fn forgive(
    mut analysis: Analysis,
    places: &[Place],
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Layout>, Exhausted> {
    let position = &analysis.position;
    if position.safe_since(0).next().is_some()
        || places.iter().any(|&place| position.at(place).is(State::Mine))
    {
        return Ok(None);
    }
    analysis.count(budget)?;
    if has_safe_cell(&analysis) {
        return Ok(None);
    }
    analysis.draw_with(places, false, random, budget)
}

/// A layout in which the move loses, if it is a guess and some cell is sure to be safe.
fn punish(
    mut analysis: Analysis,
    places: &[Place],
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Layout>, Exhausted> {
    if places.iter().all(|&place| analysis.position.at(place).is(State::Safe)) {
        return Ok(None);
    }
    analysis.count(budget)?;
    let risks: Vec<f64> = places.iter().map(|&place| analysis.risk(place)).collect();
    let total: f64 = risks.iter().sum();
    if total == 0.0 || !has_safe_cell(&analysis) {
        return Ok(None);
    }
    // Karp and Luby's draw from a union: a cell is picked by its risk and mined, and the layout is
    // kept only if that is the first mined cell, so that no layout is reached by two ways.
    let mark = analysis.position.mark();
    loop {
        let mut left = random.fraction() * total;
        let is_picked = |risk: &f64| {
            left -= risk;
            left < 0.0
        };
        let Some(picked) = risks.iter().position(is_picked) else { continue };
        let drawn = analysis.draw_with(&places[picked..=picked], true, random, budget)?;
        analysis.position.undo(mark);
        let is_first = |layout: &Layout| {
            places[..picked].iter().all(|&place| !layout.is_mine(analysis.position.cell(place)))
        };
        if drawn.as_ref().is_none_or(is_first) {
            return Ok(drawn);
        }
    }
}

/// A layout with the cells safe, in which the mines that touch a number far from them stay put.
fn clear_nearby(
    view: &View,
    layout: &Layout,
    cells: &[Cell],
    reach: usize,
    random: &mut Random,
    work: u64,
) -> Option<Layout> {
    let mut analysis = Analysis::uncounted(view);
    let position = &mut analysis.position;
    for clue in position.clues.clone() {
        for place in position.unknown_round(clue) {
            if position.cell(place).steps_to(cells[0]) > reach {
                position.assume(place, layout.is_mine(position.cell(place)));
            }
        }
    }
    let places: Vec<Place> = cells.iter().map(|&cell| position.place(cell)).collect();
    analysis.draw_with(&places, false, random, &mut Budget::new(work)).ok().flatten()
}
