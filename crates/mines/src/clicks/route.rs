//! A plan as moves, in an order that is easy to follow.

use alloc::{vec, vec::Vec};

use super::plan::Plan;
use crate::{Board, Move, Square};

/// Plays the plan from the top left corner, always at the nearest cell that is ready.
pub(super) fn moves(plan: &Plan) -> Vec<Move> {
    let (layout, size) = (plan.layout, plan.layout.size());
    let mut player = Player {
        plan,
        board: Board::new(layout.clone()),
        needs_opening: vec![false; size.area()],
        moves: Vec::new(),
    };
    for (cell, needs_opening) in player.needs_opening.iter_mut().enumerate() {
        *needs_opening = plan.spreads[cell] || !(layout.is_mine_at(cell) || plan.reaches(cell));
    }
    let mut pointer = 0;
    while let Some(cell) = player.nearest_ready(pointer) {
        player.play_at(cell);
        pointer = cell;
    }
    player.moves
}

struct Player<'a> {
    plan: &'a Plan<'a>,
    board: Board,
    /// The cells of the groups not yet started, and the covered cells that nothing spreads to.
    needs_opening: Vec<bool>,
    moves: Vec<Move>,
}

impl Player<'_> {
    fn square(&self, cell: usize) -> Square {
        self.board.view().squares[cell]
    }

    fn is_ready(&self, cell: usize) -> bool {
        let layout = self.plan.layout;
        let is_left = |other| !layout.is_mine_at(other) && !self.square(other).is_open();
        self.needs_opening[cell]
            || self.plan.spreads[cell]
                && self.square(cell).is_open()
                && layout.size().neighbour_indices(cell).any(is_left)
    }

    /// Looks in ever larger square rings. Long jumps are rare, so a whole game looks at each cell
    /// only a few times.
    fn nearest_ready(&self, from: usize) -> Option<usize> {
        let size = self.plan.layout.size();
        let (row, column) = (from / size.width(), from % size.width());
        for radius in 0..size.width().max(size.height()) {
            let within = |middle: usize, side: usize| {
                middle.saturating_sub(radius)..side.min(middle + radius + 1)
            };
            for y in within(row, size.height()) {
                let (mut columns, sides) = (within(column, size.width()), 0..size.width());
                let is_ready = |x: &usize| sides.contains(x) && self.is_ready(y * size.width() + x);
                let found = match y.abs_diff(row) == radius {
                    true => columns.find(is_ready),
                    false => {
                        [column.wrapping_sub(radius), column + radius].into_iter().find(is_ready)
                    }
                };
                if let Some(x) = found {
                    return Some(y * size.width() + x);
                }
            }
        }
        None
    }

    fn play_at(&mut self, cell: usize) {
        let (plan, size) = (self.plan, self.plan.layout.size());
        if self.needs_opening[cell] {
            // A cell that does not spread has no neighbour that does, so it is flooded alone.
            plan.flood(cell, &mut |other| core::mem::take(&mut self.needs_opening[other]));
            return self.click(Move::Open(size.cell_at(cell)));
        }
        for other in size.neighbour_indices(cell) {
            if plan.layout.is_mine_at(other) && self.square(other) == Square::Covered {
                self.click(Move::Flag(size.cell_at(other)));
            }
        }
        self.click(Move::Chord(size.cell_at(cell)));
    }

    fn click(&mut self, step: Move) {
        let played = self.board.apply(step);
        debug_assert!(played.is_ok());
        self.moves.push(step);
    }
}
