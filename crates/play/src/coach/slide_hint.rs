use alloc::vec::Vec;

use binkan_grid::Budget;
use binkan_slide::{Aim, Board, Metric, Move, Shelf, Tile, method_step, solve_exactly};

/// Help for a sliding board, in one of two voices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SlideHint {
    /// The first move of a solution that is proved shortest.
    Shortest {
        /// The tile to slide.
        tile: Tile,
        /// The way that it goes.
        step: Move,
        /// The solution's length in single tiles, this move included.
        moves_left: usize,
    },
    /// The next step of the method that a person can learn, and the tiles to slide for it.
    Method {
        /// What the step puts in place.
        aim: Aim,
        /// In the order to slide them. A tile can come more than once.
        tiles: Vec<Tile>,
    },
}

impl SlideHint {
    /// The shortest move, or the method where none can be proved. `None` on a solved board.
    pub fn shortest(board: &Board, shelf: &dyn Shelf, budget: &mut Budget) -> Option<Self> {
        let Ok(moves) = solve_exactly(board, Metric::SingleTile, shelf, budget) else {
            return Self::method(board);
        };
        let &step = moves.first()?;
        Some(Self::Shortest { tile: board.tile_moved_by(step)?, step, moves_left: moves.len() })
    }

    /// The tile to slide next.
    pub fn tile(&self) -> Option<Tile> {
        match self {
            Self::Shortest { tile, .. } => Some(*tile),
            Self::Method { tiles, .. } => tiles.first().copied(),
        }
    }

    /// The method's next step, which needs no tables and no budget. `None` on a solved board.
    pub fn method(board: &Board) -> Option<Self> {
        let step = method_step(board)?;
        let mut board = board.clone();
        let tiles = step
            .moves
            .iter()
            .filter_map(|&step| board.tile_moved_by(step).filter(|_| board.slide(step).is_ok()));
        Some(Self::Method { aim: step.aim, tiles: tiles.collect() })
    }
}
