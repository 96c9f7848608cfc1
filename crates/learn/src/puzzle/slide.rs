//! The last moves of a 4x4 game.

use binkan_grid::{Budget, Exhausted, Random, Seed};
use binkan_slide::{Board, Metric, Move, Shape, search_without_tables};

/// Beyond this a person cannot see to the end, and a search with no tables takes more than a frame.
const LONGEST: usize = 18;
const BOARDS_TO_CHOOSE_FROM: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct SlidePuzzle {
    pub board: Board,
    pub rating: u32,
}

/// A move that must take a tile away from home is the hard kind to see. The points are a judgement.
fn rating_of(board: &Board, fewest: usize) -> u32 {
    const BASE: usize = 150;
    const PER_MOVE: usize = 70;
    const PER_DETOUR: usize = 200;
    let shape = board.shape();
    let from_home = |cell| board.tile_at(cell).map_or(0, |tile| tile.home(shape).steps_to(cell));
    let detours = (fewest - shape.cells().map(from_home).sum::<usize>()) / 2;
    (BASE + PER_MOVE * fewest + PER_DETOUR * detours) as u32
}

/// A walk back from the goal, within what a game leaves for last: two rows, or a 3x3 corner.
fn ending(random: &mut Random) -> Board {
    let (top, left) = [(2, 0), (1, 1)][random.below(2)];
    let (mut board, mut last) = (Board::solved(Shape::FIFTEEN), None);
    let mut moves_left = 2 + random.below(LONGEST - 1);
    while moves_left > 0 {
        let step = Move::ALL[random.below(Move::ALL.len())];
        let is_within =
            |after: &Board| after.blank().row() >= top && after.blank().column() >= left;
        if let Some(after) = board.after(&[step]).ok().filter(is_within)
            && last != Some(step.opposite())
        {
            (board, last, moves_left) = (after, Some(step), moves_left - 1);
        }
    }
    board
}

impl SlidePuzzle {
    /// The nearest to the rating of several.
    pub fn find(rating: u32, seed: Seed, budget: &mut Budget) -> Result<Self, Exhausted> {
        let (mut random, mut nearest) = (Random::new(seed), None::<Self>);
        for _ in 0..BOARDS_TO_CHOOSE_FROM {
            let board = ending(&mut random);
            let way = search_without_tables(&board, budget).or(Err(Exhausted))?;
            let puzzle = Self { rating: rating_of(&board, way.length(Metric::SingleTile)), board };
            let gap = |puzzle: &Self| puzzle.rating.abs_diff(rating);
            if way.len() > 1 && nearest.as_ref().is_none_or(|kept| gap(&puzzle) < gap(kept)) {
                nearest = Some(puzzle);
            }
        }
        nearest.ok_or(Exhausted)
    }
}
