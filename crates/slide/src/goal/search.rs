//! The shortest way to a goal whose blank is in no corner, where the stored tables do not apply.
//!
//! It is iterative deepening on small additive pattern databases (Korf and Felner 2002), which are
//! built for the one goal in a few hundredths of a second.

use alloc::{collections::VecDeque, vec, vec::Vec};

use binkan_grid::{Budget, Exhausted};

use crate::{Board, Metric, Move, Solution};

/// The most entries in a database: five tiles on a 4x4.
const MOST_ENTRIES: usize = 1 << 20;
/// On a board larger than 5x5 no search would finish.
const MOST_CELLS: usize = 25;
/// Up to 4x4, a search is always worth trying.
const ALWAYS_SEARCHED: usize = 16;
/// Above that, only if the solution is within this many moves of its bound.
const BRIDGEABLE_GAP: usize = 8;

/// The fewest moves that bring one group of tiles home, if the others were not there.
struct Pattern {
    /// The index has a digit for each tile: its cell, in the base of the board's area.
    moves: Vec<u8>,
    index: usize,
}

struct Search<'a> {
    board: Board,
    metric: Metric,
    patterns: Vec<Pattern>,
    /// For each tile, its pattern and the worth of its digit.
    digits: Vec<(usize, usize)>,
    path: Vec<Move>,
    neighbours: &'a [[Option<usize>; 4]],
}

/// Raises the solution's lower bound until the two meet or the budget ends.
pub(super) fn shorten(
    board: &Board,
    goal: &Board,
    mut best: Solution,
    budget: &mut Budget,
) -> Solution {
    let shape = board.shape();
    if best.is_optimal()
        || shape.area() > MOST_CELLS
        || shape.area() > ALWAYS_SEARCHED && best.length() > best.lower_bound + BRIDGEABLE_GAP
    {
        return best;
    }
    let neighbours: Vec<_> =
        (0..shape.area()).map(|cell| Move::ALL.map(|step| shape.blank_after(cell, step))).collect();
    let Ok(mut search) = Search::new(board, goal, best.metric, &neighbours, budget) else {
        return best;
    };
    // Every way between two positions has the same number of single moves, odd or even.
    let step = if best.metric == Metric::SingleTile { 2 } else { 1 };
    best.lower_bound += (best.length() - best.lower_bound) % step;
    while !best.is_optimal() {
        match search.descend(best.lower_bound, budget) {
            Ok(true) => return Solution::shortest(search.path.into_iter().collect(), best.metric),
            Ok(false) => best.lower_bound += step,
            Err(Exhausted) => break,
        }
    }
    best
}

impl<'a> Search<'a> {
    fn new(
        board: &Board,
        goal: &Board,
        metric: Metric,
        neighbours: &'a [[Option<usize>; 4]],
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let area = neighbours.len();
        let tiles: Vec<u16> = goal.numbers().iter().copied().filter(|&tile| tile != 0).collect();
        let (mut patterns, mut digits) = (Vec::new(), vec![(0, 0); area]);
        for group in tiles.chunks(MOST_ENTRIES.ilog(area).min(5) as usize) {
            let worths: Vec<usize> = (0..group.len()).map(|digit| area.pow(digit as u32)).collect();
            let index_on = |board: &Board| -> usize {
                let cell =
                    |tile| board.numbers().iter().position(|number| number == tile).unwrap_or(0);
                group.iter().zip(&worths).map(|(tile, worth)| cell(tile) * worth).sum()
            };
            for (&tile, &worth) in group.iter().zip(&worths) {
                digits[usize::from(tile)] = (patterns.len(), worth);
            }
            let moves = distances(index_on(goal), &worths, neighbours, budget)?;
            patterns.push(Pattern { moves, index: index_on(board) });
        }
        Ok(Self { board: board.clone(), metric, patterns, digits, path: Vec::new(), neighbours })
    }

    fn descend(&mut self, left: usize, budget: &mut Budget) -> Result<bool, Exhausted> {
        let shape = self.board.shape();
        let tile_moves: usize =
            self.patterns.iter().map(|pattern| usize::from(pattern.moves[pattern.index])).sum();
        // Rounding down allows for the rest of the push that is under way.
        let estimate = match self.metric {
            Metric::SingleTile => tile_moves,
            Metric::MultiTile => tile_moves / (shape.width().max(shape.height()) - 1),
        };
        if tile_moves == 0 || estimate > left {
            return Ok(tile_moves == 0);
        }
        budget.spend(1)?;
        let (to, last) = (self.board.blank_index(), self.path.last().copied());
        for (step, from) in Move::ALL.into_iter().zip(self.neighbours[to]) {
            let is_free = self.metric == Metric::MultiTile && last == Some(step);
            let allowed = from
                .filter(|_| last != Some(step.opposite()))
                .zip(left.checked_sub(usize::from(!is_free)));
            let Some((from, left)) = allowed else { continue };
            self.slide(from, to);
            self.path.push(step);
            if self.descend(left, budget)? {
                return Ok(true);
            }
            self.path.pop();
            self.slide(to, from);
        }
        Ok(false)
    }

    fn slide(&mut self, from: usize, to: usize) {
        let (pattern, worth) = self.digits[usize::from(self.board.numbers()[from])];
        let index = &mut self.patterns[pattern].index;
        *index = *index + to * worth - from * worth;
        self.board.slide_from(from);
    }
}

/// Breadth first from the goal.
fn distances(
    goal: usize,
    worths: &[usize],
    neighbours: &[[Option<usize>; 4]],
    budget: &mut Budget,
) -> Result<Vec<u8>, Exhausted> {
    let area = neighbours.len();
    let (mut moves, mut queue) =
        (vec![u8::MAX; area.pow(worths.len() as u32)], VecDeque::from([goal]));
    moves[goal] = 0;
    while let Some(index) = queue.pop_front() {
        budget.spend(1)?;
        let cell_of = |worth: &usize| index / worth % area;
        let taken = worths.iter().fold(0u32, |taken, worth| taken | 1 << cell_of(worth));
        for worth in worths {
            let from = cell_of(worth);
            for to in neighbours[from].into_iter().flatten().filter(|to| taken >> to & 1 == 0) {
                let next = index + to * worth - from * worth;
                if moves[next] == u8::MAX {
                    moves[next] = moves[index] + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    Ok(moves)
}
