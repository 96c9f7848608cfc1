//! A position whose layouts are counted once, and then asked about.

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted, Random, Seed};

use crate::{
    Choice, Layout, Merit, Odds, Proof, View,
    count::{Counter, Wide},
    guess::{Guess, ROUNDING, guess, rank},
    position::{Place, Position, State},
    premises::{Claim, Premises},
};

/// The layouts that fit a view. Flags count as covered cells.
pub struct Analysis {
    pub(crate) view: View,
    pub(crate) position: Position,
    pub(crate) counter: Counter,
}

/// Why a view has no odds to give. An estimate is never given in their place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnalysisError {
    /// These numbers cannot all be true, or not with the board's number of mines.
    #[error("no layout fits the position")]
    Contradiction {
        /// The open cells to blame, in reading order. Within a limit of work, none can be left out.
        clues: Vec<Cell>,
        /// The numbers agree with each other, and only the number of mines rules them out.
        uses_mine_count: bool,
    },
    /// The budget ended, or the count would not fit in memory. The view may well be possible.
    #[error("the position is too hard for the budget or the memory")]
    TooHard,
}

impl From<Exhausted> for AnalysisError {
    fn from(_: Exhausted) -> Self {
        Self::TooHard
    }
}

impl Analysis {
    /// Counts the layouts that fit the view's numbers and its number of mines.
    ///
    /// ```
    /// use binkan_mines::{Analysis, AnalysisError, Budget, Cell, View};
    ///
    /// let analyse = |rows, mines| Analysis::of(&View::read(rows, Some(mines)).unwrap(), &mut Budget::unlimited());
    /// let odds = analyse("...\n121", 2)?.odds();
    /// assert!(odds.safe().eq([Cell::new(0, 1)]));
    /// assert!(matches!(analyse("...\n121", 1), Err(AnalysisError::Contradiction { .. })));
    /// # Ok::<(), AnalysisError>(())
    /// ```
    pub fn of(view: &View, budget: &mut Budget) -> Result<Self, AnalysisError> {
        Self::with_spare_cells(view, 0, &[], budget)
    }

    /// As if the board had so many more covered cells, away from every number. Each of the `given`
    /// covered cells is known to be a mine, or not.
    pub(crate) fn with_spare_cells(
        view: &View,
        spare: usize,
        given: &[(Cell, bool)],
        budget: &mut Budget,
    ) -> Result<Self, AnalysisError> {
        budget.pace(view.size.area())?;
        let mut analysis = Self::uncounted(view);
        analysis.position.unknown += spare;
        for &(cell, is_mine) in given {
            analysis.position.assume(analysis.position.place(cell), is_mine);
        }
        let settled = analysis.position.settle();
        if settled && !analysis.count(budget)?.is_zero() {
            return Ok(analysis);
        }
        let mine_count = settled && analysis.counter.fits_clues(&analysis.position, budget)?;
        // Finding the numbers to blame counts again, and two hard counts would not fit in memory.
        drop(analysis);
        budget.pace(view.size.area())?;
        let mut bare = Position::without_numbers(view);
        let mut premises = Premises::new(view, &mut bare);
        let claim = Claim { mine_on: None, mine_count };
        let clues = premises.trim(premises.all_clues(), claim, budget);
        Err(AnalysisError::Contradiction {
            clues: premises.cells(&clues),
            uses_mine_count: mine_count,
        })
    }

    pub(crate) fn uncounted(view: &View) -> Self {
        Self { view: view.clone(), position: Position::of(view), counter: Counter::default() }
    }

    /// Counts the layouts of the position, which must be settled, and finds the risks if there are any.
    pub(crate) fn count(&mut self, budget: &mut Budget) -> Result<Wide, Exhausted> {
        self.position.tidy();
        let layouts = self.counter.count(&self.position, budget)?;
        if !layouts.is_zero() {
            self.counter.find_risks(budget)?;
        }
        Ok(layouts)
    }

    /// The position that was counted.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Every cell's chance of a mine, with all layouts equally likely. It needs no further count.
    pub fn odds(&self) -> Odds {
        Odds::read(&self.position, &self.counter)
    }

    /// The proof of the safe cell that is easiest to see, among those that `wanted` accepts.
    ///
    /// It has the fewest clues of any, unless it is a very long chain or uses the mine count. Then
    /// clues are dropped, within a limit of work, until none can be.
    /// `None` if no wanted cell is safe.
    ///
    /// ```
    /// use binkan_mines::{Analysis, Budget, Cell, View};
    ///
    /// let budget = &mut Budget::unlimited();
    /// let analysis = Analysis::of(&View::read("...\n121", Some(2))?, budget)?;
    /// let proof = analysis.easiest_proof(|_| true, budget)?.ok_or("no cell is safe")?;
    /// assert_eq!(proof.cell, Cell::new(0, 1));
    /// assert!(proof.steps.iter().any(|step| step.safe().contains(&proof.cell)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn easiest_proof(
        &self,
        wanted: impl Fn(Cell) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, AnalysisError> {
        budget.pace(self.view.size.area())?;
        let mut safe = self.safe_places(self.position.safe_since(0));
        safe.retain(|&place| wanted(self.position.cell(place)));

        Ok(Proof::easiest(self, &mut Position::without_numbers(&self.view), &safe, budget)?)
    }

    /// A safe cell if there is one, or else the guess that looks most likely to win the game, which
    /// need not be the least risky. `None` when only mines are left.
    ///
    /// It is the last question, because it counts again in the same memory, which can be 500 MB.
    ///
    /// ```
    /// use binkan_mines::{Analysis, Budget, View};
    ///
    /// let budget = &mut Budget::unlimited();
    /// let choice = Analysis::of(&View::read("..\n11", Some(1))?, budget)?.best_move(budget)?;
    /// assert_eq!(choice.map(|choice| (choice.risk, choice.winning_chance)), Some((0.5, Some(0.5))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_move(self, budget: &mut Budget) -> Result<Option<Choice>, AnalysisError> {
        Ok(self.best_moves(1, budget)?.pop())
    }

    /// [`Analysis::best_move`] and then the next best, up to `most` in all. Where any cell is safe,
    /// only safe cells are given.
    ///
    /// ```
    /// use binkan_mines::{Analysis, Budget, View};
    ///
    /// let budget = &mut Budget::unlimited();
    /// let choices = Analysis::of(&View::read("..\n11", Some(1))?, budget)?.best_moves(5, budget)?;
    /// assert!(choices.iter().map(|choice| choice.winning_chance).eq([Some(0.5); 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_moves(
        mut self,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Choice>, AnalysisError> {
        budget.pace(self.view.size.area())?;
        let odds = self.odds();
        if odds.safe().next().is_some() || most == 0 {
            return Ok(odds.safe().take(most).map(Choice::safe).collect());
        }
        let Some(best) = self.guess(budget)? else { return Ok(Vec::new()) };
        let ranked = rank(&mut self, best, most, budget)?;
        // A guess that the caller's clock cut short would differ from machine to machine.
        budget.spend(0)?;
        Ok(ranked.into_iter().map(|guess| self.choice(guess, &odds)).collect())
    }

    /// A layout drawn uniformly from those that fit the view and in which the cell is a mine, or
    /// is not. `None` if there is no such layout, or the cell is not a covered one.
    ///
    /// ```
    /// use binkan_mines::{Analysis, Budget, Cell, Seed, View};
    ///
    /// let (view, budget) = (View::read("..\n11", Some(1))?, &mut Budget::unlimited());
    /// let layout = Analysis::of(&view, budget)?.layout_with(Cell::new(0, 0), false, Seed(1), budget)?;
    /// assert!(layout.is_some_and(|layout| layout.is_mine(Cell::new(0, 1))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn layout_with(
        mut self,
        cell: Cell,
        is_mine: bool,
        seed: Seed,
        budget: &mut Budget,
    ) -> Result<Option<Layout>, AnalysisError> {
        if self.odds().risk(cell).is_none() {
            return Ok(None);
        }
        let place = self.position.place(cell);
        Ok(self.draw_with(&[place], is_mine, &mut Random::new(seed), budget)?)
    }

    /// A layout drawn uniformly from those in which the covered places are all mines, or all safe.
    /// It leaves the whole frontier decided.
    pub(crate) fn draw_with(
        &mut self,
        places: &[Place],
        is_mine: bool,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Layout>, Exhausted> {
        let position = &mut self.position;
        for &place in places {
            if position.at(place).is(State::Unknown) {
                position.assume(place, is_mine);
            } else if position.at(place).is(State::Mine) != is_mine {
                return Ok(None);
            }
        }
        if !position.settle() || self.counter.count(position, budget)?.is_zero() {
            return Ok(None);
        }
        self.counter.draw_frontier(position, random, budget)?;
        let position = &*position;
        let those = |state| position.places().filter(move |&place| position.at(place).is(state));
        let mut loose: Vec<Place> = those(State::Unknown).collect();
        random.shuffle(&mut loose);
        loose.truncate(position.mines_left as usize);
        let mines = those(State::Mine).chain(loose).map(|place| position.cell(place));
        Ok(Layout::new(self.view.size, mines).ok())
    }

    /// For a position with no safe cell. `None` when only mines are left.
    pub(crate) fn guess(&mut self, budget: &mut Budget) -> Result<Option<Guess>, Exhausted> {
        self.counter.apply_certainties(&mut self.position);
        self.position.settle();
        if self.position.unknown == 0 {
            return Ok(None);
        }
        let layouts = self.count(budget)?;
        guess(&mut self.position, &mut self.counter, layouts, budget).map(Some)
    }

    pub(crate) fn choice(&self, guess: Guess, odds: &Odds) -> Choice {
        let cell = self.position.cell(guess.place);
        let risk = odds.risk(cell).unwrap_or(0.0);
        let is_safest = odds.risks().flatten().all(|other| risk * (1.0 - ROUNDING) <= other);
        let merit = guess.merit.unwrap_or(if is_safest { Merit::Safest } else { Merit::Tells });
        Choice { cell, risk, winning_chance: guess.winning_chance, merit }
    }

    /// The covered cells that no layout mines, in reading order, given those that the position has decided.
    pub(crate) fn safe_places(&self, decided: impl Iterator<Item = Place>) -> Vec<Place> {
        let mut safe: Vec<Place> = decided.collect();
        safe.extend(self.counter.safe_on_frontier());
        if self.counter.loose_risk() == Some(0.0) {
            safe.extend(self.counter.loose_cells(&self.position));
        }
        safe.sort_unstable();
        safe
    }

    /// It is 0 for an open cell.
    pub(crate) fn risk(&self, place: Place) -> f64 {
        let spot = self.position.at(place);
        if !spot.is(State::Unknown) {
            return spot.is(State::Mine).into();
        }
        let own = self.counter.group_risks().find(|(group, _)| group.cells.contains(&place));
        own.map(|(_, risk)| risk).or(self.counter.loose_risk()).unwrap_or(0.0)
    }
}
