//! Positions from games, in which every safe cell takes one technique.

use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Exhausted, Random, Seed, Size};
use binkan_mines::{
    Analysis, Board, Field, FirstClick, Grader, Move, Pattern, Proof, Square, Step, Technique, View,
};

/// A board of this size fits any phone, and these numbers of mines run from Beginner's density to
/// Expert's.
const SIZE: Size = Size::of::<9, 9>();
const MINES: core::ops::Range<usize> = 10..18;

/// A game can end before anything is counted, and must still use the budget up.
const WORK_PER_GAME: u64 = 100;
/// The games that are played in search of a wanted rating, after the first that has a puzzle.
const GAMES_TO_CHOOSE_FROM: usize = 150;
/// Any technique that has a puzzle so near the wanted rating may be chosen, for variety.
const NEAR_ENOUGH: u32 = 150;

#[derive(Clone, Debug, PartialEq)]
pub struct MinesPuzzle {
    /// It has no flags.
    pub view: View,
    /// The mines that one number at a time gives away, which a player would have flagged.
    pub plain_mines: Vec<Cell>,
    /// The easiest that proves any cell safe. It proves all the answers, so none is right by luck.
    pub technique: Technique,
    pub rating: u32,
    /// Every safe cell.
    pub answers: Vec<Cell>,
}

/// Each safe cell of a position, with the easiest technique that proves it.
pub fn safe_cells(view: &View, budget: &mut Budget) -> Result<Vec<(Cell, Technique)>, Exhausted> {
    let (odds, mut grader) =
        (Analysis::of(view, budget).or(Err(Exhausted))?.odds(), Grader::new(view));
    let named = |cell| Ok((cell, grader.technique(&[cell], budget).or(Err(Exhausted))?));
    odds.safe().map(named).collect()
}

/// The points are a judgement of how hard each step is to see.
fn rating_of(proof: &Proof) -> u32 {
    const BASE: u32 = 250;
    const PER_NUMBER: u32 = 30;
    const MOST: u32 = 3000;
    let points = |step: &Step| match step {
        Step::Full { .. } | Step::Satisfied { .. } => 40,
        Step::Overlap { pattern: Some(Pattern::OneOne), .. } => 350,
        Step::Overlap { pattern: Some(Pattern::OneTwo), .. } => 450,
        Step::Overlap { pattern: Some(Pattern::OneTwoOne), .. } => 500,
        Step::Overlap { pattern: Some(Pattern::OneTwoTwoOne), .. } => 550,
        Step::Overlap { .. } | Step::Suppose { .. } => 650,
        Step::Broken { .. } => 100,
        Step::Clash { .. } => 400,
        Step::MineCount { .. } => 1000,
        _ => 900,
    };
    let steps: u32 = proof.steps.iter().map(points).sum();
    MOST.min(BASE + steps + PER_NUMBER * proof.clues.len() as u32)
}

/// A number beside the cell, all of whose covered neighbours must be mines.
pub fn full_number(view: &View, cell: Cell) -> Option<Cell> {
    let covered = |at: Cell| view.size().neighbours(at).filter(|&it| is_covered(view, it)).count();
    view.size().neighbours(cell).find(|&at| {
        matches!(view.square(at), Some(Square::Open(number)) if usize::from(number.get()) == covered(at))
    })
}

fn is_covered(view: &View, cell: Cell) -> bool {
    view.square(cell).is_some_and(|square| !square.is_open())
}

fn plain_mines(view: &View) -> Vec<Cell> {
    let is_plain = |&cell: &Cell| is_covered(view, cell) && full_number(view, cell).is_some();
    view.size().cells().filter(is_plain).collect()
}

impl MinesPuzzle {
    /// With a `rating`, the nearest to it of several. Otherwise the first that is found.
    pub fn find(
        technique: Option<Technique>,
        rating: Option<u32>,
        seed: Seed,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let gap = |puzzle: &Self| rating.map_or(0, |wanted| wanted.abs_diff(puzzle.rating));
        let mut nearest: [Option<Self>; Technique::ALL.len()] = Default::default();
        let mut games_left = rating.map_or(1, |_| GAMES_TO_CHOOSE_FROM);
        for game in 0.. {
            budget.spend(WORK_PER_GAME)?;
            for puzzle in Self::in_game(technique, seed.nth(game), budget)? {
                let kept = &mut nearest[puzzle.technique.rank()];
                if kept.as_ref().is_none_or(|kept| gap(&puzzle) < gap(kept)) {
                    *kept = Some(puzzle);
                }
            }
            games_left -= usize::from(nearest.iter().any(Option::is_some));
            if games_left == 0 {
                break;
            }
        }
        let mut found: Vec<Self> = nearest.into_iter().flatten().collect();
        let widest = found.iter().map(gap).min().unwrap_or(0).max(NEAR_ENOUGH);
        found.retain(|puzzle| gap(puzzle) <= widest);
        Ok(found.swap_remove(Random::new(seed).below(found.len())))
    }

    /// The game opens the easiest cells first, and is lucky when it must guess.
    fn in_game(
        wanted: Option<Technique>,
        seed: Seed,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Exhausted> {
        let mut random = Random::new(seed.nth(0));
        let field = Field::new(SIZE, MINES.start + random.below(MINES.len())).or(Err(Exhausted))?;
        let mut next = alloc::vec![SIZE.cell_at(random.below(SIZE.area()))];
        let layout = field.deal(seed, FirstClick::Opening, next[0]).or(Err(Exhausted))?;
        let (mut board, mut puzzles) = (Board::new(layout.clone()), Vec::new());
        loop {
            // An opening may have taken a cell with it.
            next.into_iter().for_each(|cell| drop(board.apply(Move::Open(cell))));
            let safe = safe_cells(board.view(), budget)?;
            let easiest = safe.iter().map(|&(_, technique)| technique).min_by_key(|it| it.rank());
            next = safe.iter().filter(|it| Some(it.1) == easiest).map(|it| it.0).collect();
            let Some(technique) = easiest.filter(|_| !board.has_ended()) else {
                let is_lucky = |&cell: &Cell| {
                    !layout.is_mine(cell)
                        && board.view().square(cell).is_some_and(|it| !it.is_open())
                };
                next = SIZE.cells().find(is_lucky).into_iter().collect();
                if next.is_empty() {
                    return Ok(puzzles);
                }
                continue;
            };
            if next.len() == safe.len() && wanted.is_none_or(|wanted| wanted == technique) {
                puzzles.extend(Self::at(board.view(), technique, &next, budget)?);
            }
        }
    }

    /// `None` if the shortest proof goes another way than the technique.
    fn at(
        view: &View,
        technique: Technique,
        answers: &[Cell],
        budget: &mut Budget,
    ) -> Result<Option<Self>, Exhausted> {
        let proof = Analysis::of(view, budget).and_then(|it| it.easiest_proof(|_| true, budget));
        let proof = proof.or(Err(Exhausted))?.filter(|proof| proof.technique() == technique);
        Ok(proof.map(|proof| Self {
            view: view.clone(),
            // Finding them is the whole of a counting puzzle.
            plain_mines: if technique == Technique::Counting {
                Vec::new()
            } else {
                plain_mines(view)
            },
            technique,
            rating: rating_of(&proof),
            answers: answers.into(),
        }))
    }

    /// As a player is shown it.
    pub fn flagged(&self) -> View {
        let mut symbols = alloc::format!("{}", self.view).into_bytes();
        for mine in &self.plain_mines {
            // Each row ends in a line break.
            symbols[mine.row() * (SIZE.width() + 1) + mine.column()] = b'F';
        }
        let rows: Vec<&str> = core::str::from_utf8(&symbols).unwrap_or("").lines().collect();
        View::from_rows(&rows, self.view.mines()).unwrap_or_else(|_| self.view.clone())
    }
}
