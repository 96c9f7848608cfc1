//! Carries out a plan's tasks.
//!
//! Each choice depends only on the position and takes a shortest route, so a player who follows
//! one move of a hint and asks again is never led in a circle.

use alloc::{collections::VecDeque, vec, vec::Vec};

use binkan_grid::Cell;

use super::{Corner, Plan, Task};
use crate::{Board, Move, shape::NO_CELL};

pub(crate) struct Worker<'a> {
    plan: &'a Plan,
    pub(crate) board: Board,
    pub(crate) moves: Vec<Move>,
    /// By home cell, where that tile is.
    places: Vec<usize>,
    task: usize,
    /// By cell, its row and column, and where each move takes the blank from it.
    cells: Vec<Cell>,
    sources: Vec<[u16; 4]>,
    /// By cell: the route search that last reached it, and with what move.
    /// Numbering the searches spares clearing this before each.
    reached: Vec<(u32, Move)>,
    searches: u32,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(plan: &'a Plan, board: &Board) -> Self {
        let mut places = vec![0; plan.shape.area()];
        for (cell, &number) in
            board.numbers().iter().enumerate().filter(|(_, number)| **number != 0)
        {
            places[usize::from(number) - 1] = cell;
        }
        let reached = vec![(0, Move::Up); places.len()];
        Self {
            plan,
            board: board.clone(),
            moves: Vec::new(),
            places,
            task: 0,
            cells: plan.shape.cells().collect(),
            sources: plan.shape.sources(),
            reached,
            searches: 0,
        }
    }

    /// The tasks before this one must be done.
    pub(crate) fn perform(&mut self, task: usize) {
        self.task = task;
        match &self.plan.tasks[task] {
            &Task::Place { home, .. } => self.place(home),
            Task::PlacePair { corner, .. } => self.place_pair(corner),
            Task::Rotate => self.rotate(),
        }
    }

    fn slide(&mut self, step: Move) {
        let to = self.board.blank_index();
        self.board.slide_from(self.sources[to][step as usize].into());
        self.places[usize::from(self.board.numbers()[to]) - 1] = to;
        self.moves.push(step);
    }

    fn distance(&self, from: usize, to: usize) -> usize {
        self.cells[from].steps_to(self.cells[to])
    }

    fn exits(&self, cell: usize) -> impl Iterator<Item = (Move, usize)> + use<'a> {
        let exits = Move::ALL.map(|step| Some((step, self.exit(cell, step)?)));
        exits.into_iter().flatten()
    }

    /// Where a move takes the blank from a cell, unless that is off the board or finished.
    #[inline]
    fn exit(&self, cell: usize, step: Move) -> Option<usize> {
        let next = self.sources[cell][step as usize];
        (next != NO_CELL && !self.plan.is_locked(next.into(), self.task)).then_some(next.into())
    }

    /// Takes a tile home. A 100x100 board needs most of a million nudges, so the usual ones skip
    /// the search for a route.
    fn place(&mut self, home: usize) {
        while self.places[home] != home {
            if self.nudge_from_beside(home).is_none() {
                self.nudge(home, home, None);
            }
        }
    }

    /// What [`Worker::nudge`] would do for a tile on its way home, when the blank is beside the
    /// tile and can go straight round it. Otherwise it does nothing.
    fn nudge_from_beside(&mut self, home: usize) -> Option<()> {
        let (blank, place) = (self.board.blank_index(), self.places[home]);
        let towards = |&step: &Move| usize::from(self.sources[blank][step as usize]) == place;
        let inward = Move::ALL.into_iter().find(towards)?;
        let leads_home = |step: Move| {
            let ahead = self.exit(place, step);
            ahead.is_some_and(|ahead| self.distance(ahead, home) < self.distance(place, home))
        };
        let is_open = |route: &[Move]| {
            route.iter().try_fold(blank, |cell, &step| self.exit(cell, step)).is_some()
        };
        if leads_home(inward.opposite()) {
            return None;
        }
        let sides = match inward {
            Move::Up | Move::Down => [Move::Left, Move::Right],
            Move::Left | Move::Right => [Move::Up, Move::Down],
        };
        if let Some(side) = sides.into_iter().find(|&side| leads_home(side)) {
            let zigzag = [side, inward, side.opposite()];
            is_open(&zigzag).then(|| zigzag.into_iter().for_each(|step| self.slide(step)))
        } else {
            let round = |side: Move| [side, inward, inward, side.opposite(), inward.opposite()];
            let straight = sides.map(round).into_iter().find(|route| is_open(route))?;
            leads_home(inward).then(|| straight.into_iter().for_each(|step| self.slide(step)))
        }
    }

    /// Moves a tile one cell nearer to `target`, without disturbing the tile on the cell `held`.
    fn nudge(&mut self, tile: usize, target: usize, held: Option<usize>) {
        let place = self.places[tile];
        let mut best: Option<(Vec<Move>, Move)> = None;
        for (step, ahead) in self.exits(place) {
            if self.distance(ahead, target) < self.distance(place, target)
                && let Some(route) = self.route(ahead, [place, held.unwrap_or(place)])
                && best.as_ref().is_none_or(|(shortest, _)| route.len() < shortest.len())
            {
                best = Some((route, step.opposite()));
            }
        }
        let (route, push) = best.expect("the unsolved part always has a way round one tile");
        route.into_iter().chain([push]).for_each(|step| self.slide(step));
    }

    /// A shortest way for the blank, by A*. A step either keeps the estimate or adds two, so a
    /// double-ended queue serves for the heap.
    fn route(&mut self, target: usize, avoided: [usize; 2]) -> Option<Vec<Move>> {
        let start = self.board.blank_index();
        self.searches += 1;
        let mut waiting = VecDeque::from([(Move::Up, start)]);
        while self.reached[target].0 != self.searches {
            let (step, cell) = waiting.pop_front().filter(|_| !avoided.contains(&target))?;
            if self.reached[cell].0 != self.searches {
                self.reached[cell] = (self.searches, step);
                for exit in self.exits(cell).filter(|(_, next)| !avoided.contains(next)) {
                    if self.distance(exit.1, target) < self.distance(cell, target) {
                        waiting.push_front(exit);
                    } else {
                        waiting.push_back(exit);
                    }
                }
            }
        }
        let (mut route, mut cell) = (Vec::new(), target);
        while cell != start {
            route.push(self.reached[cell].1);
            cell = self.sources[cell][self.reached[cell].1.opposite() as usize].into();
        }
        route.reverse();
        Some(route)
    }

    /// Parks the first tile in the corner, fetches the second, and turns both in.
    fn place_pair(&mut self, corner: &Corner) {
        let [first, second] = corner.homes;
        loop {
            let (tiles, blank) =
                (corner.homes.map(|home| self.places[home]), self.board.blank_index());
            if tiles == corner.homes {
                return;
            }
            if let Some(cost) = corner.cost(tiles, blank) {
                let after = |from: usize| {
                    corner.cost(tiles.map(|tile| if tile == from { blank } else { tile }), from)
                };
                let nearer = self.exits(blank).find(|&(_, from)| after(from) == Some(cost - 1));
                self.slide(nearer.expect("the window can be finished from any position").0);
            } else if tiles.iter().all(|&tile| corner.contains(tile))
                // On a board two cells wide, the tiles can wall the blank out of the window.
                && let Some(route) = corner.cells().filter_map(|cell| self.route(cell, tiles)).min_by_key(Vec::len)
            {
                route.into_iter().for_each(|step| self.slide(step));
            } else if tiles[0] == second {
                self.nudge(second, corner.doorstep, Some(second));
            } else {
                self.nudge(first, second, None);
            }
        }
    }

    /// In the last 2x2 the blank can only go round, one way or the other. It takes the shorter.
    fn rotate(&mut self) {
        let way_round = |(first, _): (Move, usize)| {
            let (mut board, mut moves) = (self.board.clone(), Vec::new());
            while !board.is_solved() {
                let onward = |&(step, _): &(Move, usize)| {
                    moves.last().map_or(step == first, |last: &Move| step != last.opposite())
                };
                let (step, from) = self.exits(board.blank_index()).find(onward)?;
                board.slide_from(from);
                moves.push(step);
            }
            Some(moves)
        };
        let shorter =
            self.exits(self.board.blank_index()).filter_map(way_round).min_by_key(Vec::len);
        shorter.unwrap_or_default().into_iter().for_each(|step| self.slide(step));
    }
}

#[cfg(test)]
mod tests {
    use binkan_grid::Seed;

    use super::*;
    use crate::Shape;

    #[test]
    fn the_short_cut_makes_the_same_moves_with_few_searches() {
        for (width, height) in [(2, 9), (9, 2), (3, 7), (5, 5), (12, 7), (40, 40)] {
            let board = Board::scrambled(Shape::new(width, height).unwrap(), Seed(3));
            let plan = Plan::shorter_side_first(board.shape());
            let [mut quick, mut plain] = [(); 2].map(|()| Worker::new(&plan, &board));
            for (index, task) in plan.tasks.iter().enumerate() {
                quick.perform(index);
                plain.task = index;
                while let &Task::Place { home, .. } = task
                    && plain.places[home] != home
                {
                    plain.nudge(home, home, None);
                }
                plain.perform(index);
            }
            assert!(quick.board.is_solved() && quick.moves == plain.moves, "{board}");
            assert!(width < 40 || quick.searches * 4 < plain.searches);
        }
    }
}
