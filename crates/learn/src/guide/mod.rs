//! A guide through the sliding puzzle's method, which keeps its sub-goal until that is met.

mod subgoal;
mod words;

use alloc::vec::Vec;

use binkan_slide::{Board, Move};

pub use self::subgoal::Order;
use self::subgoal::SubGoal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    order: Order,
    goal: SubGoal,
    /// What comes first, because the player has undone something that the goal builds on.
    detour: Option<SubGoal>,
}

impl Guide {
    /// `None` on a solved board.
    pub fn new(board: &Board, order: Order) -> Option<Self> {
        Some(Self { order, goal: SubGoal::next(board, order)?, detour: None })
    }

    /// The guide after a move, which has led to this board.
    pub fn after(self, board: &Board) -> Option<Self> {
        let fresh = Self::new(board, self.order)?;
        let is_overtaken = fresh.goal.finished.len() > self.goal.finished.len();
        let is_ready = fresh.goal.aim == subgoal::Aim::TurnIn && self.goal.is_founded(board);
        if self.goal.is_met(board) || is_overtaken || is_ready {
            return Some(fresh);
        }
        let detour = self.detour.filter(|it| it.is_founded(board) && !it.is_met(board));
        let detour = (!self.goal.is_founded(board)).then(|| detour.unwrap_or(fresh.goal));
        Some(Self { detour, ..self })
    }

    fn at_hand(&self) -> &SubGoal {
        self.detour.as_ref().unwrap_or(&self.goal)
    }

    /// Each tile that is being placed, by its number, with the cell where it must go.
    pub fn targets(&self) -> Vec<(usize, usize)> {
        self.at_hand().targets.iter().map(|&(home, cell)| (home + 1, cell)).collect()
    }

    /// The cells whose tiles are home for good.
    pub fn finished(&self) -> &[usize] {
        &self.at_hand().finished
    }

    pub fn next_move(&self, board: &Board) -> Option<Move> {
        board.move_of(board.tile_at(board.shape().cell_at(self.next_cell(board)?))?)
    }

    /// The cell of the tile to slide next.
    pub fn next_cell(&self, board: &Board) -> Option<usize> {
        self.at_hand().next_cell(board)
    }
}
