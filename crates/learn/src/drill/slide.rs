use alloc::{vec, vec::Vec};

use binkan_grid::Budget;
use binkan_slide::{Board, Move, Moves, Tile, search_without_tables};

use crate::{Goal, Guide};

/// A 2x2 board has so many positions that sliding can reach.
const ROUND_TRIP: usize = 12;

/// Why a move was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlideFault {
    /// The tile is home for good. It was not moved.
    Finished(Tile),
    /// No shortest way begins so, and the shortest has this many moves. It was not moved.
    Longer(Tile, usize),
    /// It went back to a position that has been seen. It was not moved.
    Seen(Tile),
    /// The tile that is being placed has moved away from its cell.
    Away(Tile),
}

#[derive(Clone)]
pub struct SlideDrill {
    goal: Goal,
    /// Every position so far, the present one last.
    boards: Vec<Board>,
    guide: Option<Guide>,
}

fn shortest(board: &Board) -> Moves {
    search_without_tables(board, &mut Budget::unlimited()).unwrap_or_default()
}

impl SlideDrill {
    pub fn new(board: Board, goal: Goal) -> Self {
        let guide =
            if let Goal::Finish(order, _) = goal { Guide::new(&board, order) } else { None };
        Self { goal, boards: vec![board], guide }
    }

    pub fn board(&self) -> &Board {
        &self.boards[self.moves()]
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn moves(&self) -> usize {
        self.boards.len() - 1
    }

    /// The moves that it must take, where there is such a number.
    pub fn length(&self) -> Option<usize> {
        match self.goal {
            Goal::Fewest => Some(shortest(&self.boards[0]).len()),
            Goal::Tour => Some(ROUND_TRIP),
            _ => None,
        }
    }

    pub fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref().filter(|_| !self.is_done())
    }

    pub fn is_done(&self) -> bool {
        match self.goal {
            Goal::Finish(_, tiles) => {
                self.guide.as_ref().is_none_or(|it| it.finished().len() >= tiles)
            }
            Goal::Tour => self.moves() == ROUND_TRIP,
            _ => self.board().is_solved(),
        }
    }

    /// The cell of a right tile to slide.
    pub fn next_cell(&self) -> Option<usize> {
        let board = self.board();
        let step = match self.goal {
            Goal::Finish(..) => return self.guide()?.next_cell(board),
            Goal::Tour => Move::ALL.into_iter().find(|&step| {
                board.after(&[step]).is_ok_and(|after| !self.is_last_but_one(&after))
            })?,
            _ => *shortest(board).first()?,
        };
        board.shape().index(board.after(&[step]).ok()?.blank()).ok()
    }

    fn is_last_but_one(&self, board: &Board) -> bool {
        self.boards.iter().nth_back(1) == Some(board)
    }

    /// A move that cannot be made is ignored.
    pub fn play(&mut self, step: Move) -> Result<(), SlideFault> {
        let board = self.board();
        let Some((tile, after)) = board.tile_moved_by(step).zip(board.after(&[step]).ok()) else {
            return Ok(());
        };
        let (from, to) = (after.blank(), board.blank());
        match self.goal {
            _ if self.is_done() => return Ok(()),
            Goal::Tour if self.is_last_but_one(&after) => return Err(SlideFault::Seen(tile)),
            Goal::Fewest if shortest(&after).len() > shortest(board).len() => {
                return Err(SlideFault::Longer(tile, shortest(board).len()));
            }
            _ if self.guide().is_some_and(|it| it.finished().contains(&(tile.number() - 1))) => {
                return Err(SlideFault::Finished(tile));
            }
            _ => {}
        }
        let is_advised =
            self.guide().and_then(|it| it.next_cell(board)) == board.shape().index(from).ok();
        let is_away = |&(number, cell): &(usize, usize)| {
            let target = board.shape().cell_at(cell);
            number == tile.number() && to.steps_to(target) > from.steps_to(target)
        };
        let is_away =
            !is_advised && self.guide().is_some_and(|it| it.targets().iter().any(is_away));
        self.guide = self.guide.take().and_then(|guide| guide.after(&after));
        self.boards.push(after);
        if is_away { Err(SlideFault::Away(tile)) } else { Ok(()) }
    }

    pub fn restart(&mut self) {
        *self = Self::new(self.boards[0].clone(), self.goal);
    }
}
