//! Judging a move by what the player could see.

use alloc::{collections::BTreeSet, vec::Vec};

use binkan_grid::{Budget, Cell, Exhausted};

use crate::{
    Analysis, AnalysisError, Choice, Guesses, Move, Proof, Square, Technique, View,
    count::{Counter, Wide},
    guess::{Standing, weigh},
    overlap::Overlaps,
    position::{Place, Position, State},
    proof::technique_for,
};

/// How good a move was, going by what could be seen and not by how it turned out.
#[derive(Clone, Debug, PartialEq)]
pub enum Grade {
    /// Nothing was open yet.
    First,
    /// No layout that fitted had a mine there.
    Safe,
    /// Where the game tree was searched, no move wins more often. Elsewhere no cell was safe, and
    /// the guesser rates none clearly higher.
    BestGuess,
    /// No cell was safe, and the coach's choice, given here, wins more often. Where the game tree
    /// was not searched, that is only the guesser's preference.
    WorseGuess(Choice),
    /// A guess, although this cell was safe.
    NeedlessGuess(Proof),
    /// No cell was safe, and the rule for [`Guesses`] made this one safe. Its risk is what luck
    /// would have asked.
    Forgiven,
}

/// A move's grade, and what it rests on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// The chance that the move hits a mine.
    pub risk: f64,
    /// How good it was.
    pub grade: Grade,
    /// Where the game tree was searched: the chance of winning with best play after this move, and
    /// after the best move.
    pub winning_chances: Option<(f64, f64)>,
}

impl Assessment {
    fn new(risk: f64, grade: Grade, standing: Option<Standing>) -> Self {
        let winning_chances = match standing {
            Some(Standing::Exact(own, best)) => Some((own, best)),
            _ => None,
        };
        Self { risk, grade, winning_chances }
    }
}

/// Follows one game, and grades its moves.
///
/// What it has deduced stays true, so a safe move costs next to nothing, and a guess one count of
/// the frontier, however large the board.
pub struct Grader {
    /// Its count is made again whenever a move needs one.
    analysis: Analysis,
    overlaps: Overlaps,
    /// The position with no number in use, for proofs.
    bare: Position,
    /// The position as one number at a time leaves it, for techniques.
    counted: Position,
    /// The covered cells that the position has decided are safe, as of so long a trail.
    safe: BTreeSet<Place>,
    trail_seen: usize,
    /// False once the numbers have contradicted each other.
    fits: bool,
    guesses: Guesses,
}

impl View {
    /// The covered cells that a move would open or set off, before any opening spreads.
    pub fn cells_risked_by(&self, step: Move) -> Vec<Cell> {
        match step {
            Move::Open(cell) => [cell].into(),
            Move::Flag(_) => Vec::new(),
            Move::Chord(cell) => self
                .size
                .neighbours(cell)
                .filter(|&other| self.square(other) == Some(Square::Covered))
                .collect(),
        }
    }
}

impl Grader {
    /// Starts from a position. Tell it of every later move with [`Grader::see`].
    ///
    /// ```
    /// use binkan_mines::{Budget, Cell, Grade, Grader, View};
    ///
    /// let budget = &mut Budget::unlimited();
    /// let mut grader = Grader::new(&View::read(".1...", Some(1))?);
    /// let (risk, grade) = grader.grade(&[Cell::new(0, 0)], budget)?;
    /// assert!(risk == 0.5 && matches!(grade, Grade::NeedlessGuess(_)));
    /// assert_eq!(grader.grade(&[Cell::new(0, 4)], budget)?, (0.0, Grade::Safe));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(view: &View) -> Self {
        let analysis = Analysis::uncounted(view);
        Self {
            overlaps: Overlaps::new(&analysis.position),
            bare: Position::without_numbers(view),
            counted: analysis.position.clone(),
            analysis,
            safe: BTreeSet::new(),
            trail_seen: 0,
            fits: true,
            guesses: Guesses::Luck,
        }
    }

    /// For a game in which guesses were not left to luck.
    pub fn under(self, guesses: Guesses) -> Self {
        Self { guesses, ..self }
    }

    /// Takes in the numbers that `view` shows on the cells that a move has opened.
    pub fn see(&mut self, view: &View, opened: &[Cell]) {
        let Analysis { view: own, position, .. } = &mut self.analysis;
        for &cell in opened {
            if let (Ok(index), Some(square @ Square::Open(number))) =
                (own.size.index(cell), view.square(cell))
                && !own.squares[index].is_open()
            {
                let place = position.place(cell);
                own.squares[index] = square;
                self.bare.assume(place, false);
                self.safe.remove(&place);
                self.fits &= !position.at(place).is(State::Mine);
                position.open(place, number.get().into());
                self.counted.open(place, number.get().into());
            }
        }
    }

    /// Whether grading the moves so far has proved the cell a mine. It may be provable all the same.
    pub fn has_proved_mine(&self, cell: Cell) -> bool {
        let position = &self.analysis.position;
        position.size().contains(cell) && position.at(position.place(cell)).is(State::Mine)
    }

    /// The chance that any of the cells is a mine, and the grade for opening them all.
    pub fn grade(
        &mut self,
        cells: &[Cell],
        budget: &mut Budget,
    ) -> Result<(f64, Grade), AnalysisError> {
        self.assess(cells, budget).map(|assessment| (assessment.risk, assessment.grade))
    }

    /// [`Grader::grade`], with the chances of winning where they are known.
    ///
    /// ```
    /// use binkan_mines::{Budget, Cell, Grade, Grader, View};
    ///
    /// let mut grader = Grader::new(&View::read("..\n11", Some(1))?);
    /// let assessment = grader.assess(&[Cell::new(0, 0)], &mut Budget::unlimited())?;
    /// assert_eq!((assessment.grade, assessment.winning_chances), (Grade::BestGuess, Some((0.5, 0.5))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn assess(
        &mut self,
        cells: &[Cell],
        budget: &mut Budget,
    ) -> Result<Assessment, AnalysisError> {
        let position = &self.analysis.position;
        let on_board = cells.iter().filter(|&&cell| position.size().contains(cell));
        let places: Vec<Place> = on_board.map(|&cell| position.place(cell)).collect();
        if self.are_plainly_safe(&places, budget)? {
            return Ok(Assessment::new(0.0, Grade::Safe, None));
        }
        budget.pace(self.analysis.position.clues.len())?;
        let layouts = self.fits.then(|| self.analysis.count(budget)).transpose()?;
        let Some(layouts) = layouts.filter(|layouts| !layouts.is_zero()) else {
            self.fits = false;
            // A fresh look names the numbers that are to blame.
            return Err(self.fresh_look(budget).err().unwrap_or(AnalysisError::TooHard));
        };
        let graded = self.grade_counted(&places, layouts, budget)?;
        self.analysis.counter.apply_certainties(&mut self.analysis.position);
        Ok(graded)
    }

    /// The easiest technique that proves the cells, which [`Grader::grade`] has found safe. For
    /// several it is the hardest of theirs.
    ///
    /// ```
    /// use binkan_mines::{Budget, Cell, Grader, Pattern, Technique, View};
    ///
    /// let mut grader = Grader::new(&View::read("....\n1111", Some(2))?);
    /// let technique = grader.technique(&[Cell::new(0, 2)], &mut Budget::unlimited())?;
    /// assert_eq!(technique, Technique::Pattern(Pattern::OneOne));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn technique(
        &mut self,
        cells: &[Cell],
        budget: &mut Budget,
    ) -> Result<Technique, AnalysisError> {
        let Analysis { view, counter, .. } = &mut self.analysis;
        let mut hardest = Technique::Counting;
        self.counted.settle();
        for &cell in cells.iter().filter(|&&cell| view.size.contains(cell)) {
            let place = self.counted.place(cell);
            let technique = technique_for(place, &mut self.counted, (view, counter), budget)?;
            hardest = core::cmp::max_by_key(hardest, technique, |technique| technique.rank());
        }
        Ok(hardest)
    }

    /// Whether one number or two at a time show it. It leaves the position settled.
    fn are_plainly_safe(
        &mut self,
        places: &[Place],
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let position = &mut self.analysis.position;
        loop {
            self.fits = self.fits && position.settle();
            let is_safe = |&place: &Place| {
                position.at(place).is(State::Safe) || position.at(place).is(State::Open)
            };
            if !self.fits || places.iter().all(is_safe) {
                return Ok(self.fits);
            }
            if !self.overlaps.apply(position, budget)? {
                return Ok(false);
            }
        }
    }

    fn grade_counted(
        &mut self,
        places: &[Place],
        layouts: Wide,
        budget: &mut Budget,
    ) -> Result<Assessment, AnalysisError> {
        let risk = self.risk_of_any(places, budget)?;
        let analysis = &self.analysis;
        if risk == 0.0 {
            return Ok(Assessment::new(risk, Grade::Safe, None));
        }
        if self.bare.unknown == analysis.view.size.area() {
            return Ok(Assessment::new(risk, Grade::First, None));
        }
        self.safe.extend(analysis.position.safe_since(self.trail_seen));
        self.trail_seen = analysis.position.trail.len();
        let safe = analysis.safe_places(self.safe.iter().copied());
        budget.pace(safe.len())?;
        let Some(proof) = Proof::easiest(analysis, &mut self.bare, &safe, budget)? else {
            return self.grade_forced(places, risk, budget);
        };
        if self.guesses != Guesses::Luck {
            return Ok(Assessment::new(risk, Grade::NeedlessGuess(proof), None));
        }
        // A guess that must be made some time costs nothing now.
        let standing = analysis.search_move(places, self.safe.iter().copied(), layouts, budget);
        budget.spend(0)?;
        let grade = match standing {
            Some(Standing::Exact(own, best)) if own == best => Grade::BestGuess,
            _ => Grade::NeedlessGuess(proof),
        };
        Ok(Assessment::new(risk, grade, standing))
    }

    /// A hint starts from a fresh analysis too, so a player who followed one is never faulted.
    fn grade_forced(
        &mut self,
        places: &[Place],
        risk: f64,
        budget: &mut Budget,
    ) -> Result<Assessment, AnalysisError> {
        let is_fair = self.guesses != Guesses::Luck;
        if is_fair && risk < 1.0 {
            return Ok(Assessment::new(risk, Grade::Forgiven, None));
        }
        let mut fresh = self.fresh_look(budget)?;
        let odds = fresh.odds();
        let Some(best) = fresh.guess(budget)? else {
            return Ok(Assessment::new(risk, Grade::BestGuess, None));
        };
        if is_fair {
            let best = Choice { risk: 0.0, winning_chance: None, ..fresh.choice(best, &odds) };
            return Ok(Assessment::new(risk, Grade::WorseGuess(best), None));
        }
        let standing = weigh(&mut fresh, (places, 1.0 - risk), best, budget)?;
        budget.spend(0)?;
        let grade = match standing {
            Standing::Exact(own, best) if own == best => Grade::BestGuess,
            Standing::AsGood => Grade::BestGuess,
            _ => Grade::WorseGuess(fresh.choice(best, &odds)),
        };
        Ok(Assessment::new(risk, grade, Some(standing)))
    }

    /// The last count is let go first, since two of a hard position would not fit in memory.
    fn fresh_look(&mut self, budget: &mut Budget) -> Result<Analysis, AnalysisError> {
        self.analysis.counter = Counter::default();
        Analysis::of(&self.analysis.view, budget)
    }

    fn risk_of_any(&mut self, places: &[Place], budget: &mut Budget) -> Result<f64, AnalysisError> {
        let risks = places.iter().map(|&place| self.analysis.risk(place));
        let risks: Vec<f64> = risks.filter(|&risk| risk > 0.0).collect();
        if risks.len() < 2 || risks.contains(&1.0) {
            return Ok(risks.into_iter().fold(0.0, f64::max));
        }
        let Analysis { position, counter, .. } = &mut self.analysis;
        let mark = position.mark();
        for &place in places {
            if position.at(place).is(State::Unknown) {
                position.assume(place, false);
            }
        }
        let survived = position.settle().then(|| counter.count(position, budget));
        position.undo(mark);
        let (survived, layouts) = (survived.transpose()?, self.analysis.count(budget)?);
        Ok((1.0 - survived.map_or(0.0, |left| left.over(layouts).to_f64())).max(f64::MIN_POSITIVE))
    }
}
