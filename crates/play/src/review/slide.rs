use alloc::{vec, vec::Vec};
use core::ops::Range;

use binkan_grid::{Budget, order::Arrange};
use binkan_slide::{Board, Metric, Move, Moves, Progress, Shelf, solve_exactly};

use crate::{Millis, SlideGame};

/// A sliding game measured against the way home.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SlideReview {
    /// Those that stand, by ply.
    pub moves: Vec<Move>,
    /// The distance from home at each ply, and after the last move.
    pub progress: Progress,
    /// From the top, each row that was finished with all those above it.
    pub rows: Vec<RowSplit>,
    /// Where the most moves were lost. `None` if no shorter way was found.
    pub worst: Option<Stretch>,
}

/// What it took to finish a row, after the one above it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RowSplit {
    /// In single tiles. It is 0 if the row was finished along with the one above.
    pub moves: usize,
    /// On the game's clock, over those moves.
    pub time: Millis,
}

/// A run of moves that fewer would have served for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stretch {
    /// Its place in [`SlideReview::moves`].
    pub plies: Range<usize>,
    /// Fewer moves that end at least as near home. There may be none, if the stretch got nowhere.
    pub short_way: Moves,
}

impl SlideReview {
    pub(super) fn of(
        game: &SlideGame,
        shelf: &dyn Shelf,
        budget: &mut Budget,
        on_move: &dyn Fn(usize),
    ) -> Self {
        let moves: Vec<Move> = game.moves().map(|(_, &step)| step).collect();
        let progress = Progress::of(game.start(), &moves, shelf, budget, on_move)
            .expect("the game made these moves");
        let mut review = Self { moves, progress, rows: row_splits(game), worst: None };
        review.worst = review.worst_stretch(game.start(), shelf, budget);
        review
    }

    /// Whether a move led away from home.
    pub fn goes_wrong(&self, ply: usize) -> bool {
        self.wasted_in(ply..ply + 1) > 0
    }

    /// The moves made, less the ground gained.
    pub fn wasted(&self) -> usize {
        self.wasted_in(0..self.moves.len())
    }

    fn wasted_in(&self, plies: Range<usize>) -> usize {
        plies.len() + self.progress.distances[plies.end] - self.progress.distances[plies.start]
    }

    fn worst_stretch(
        &self,
        start: &Board,
        shelf: &dyn Shelf,
        budget: &mut Budget,
    ) -> Option<Stretch> {
        const LONGEST: usize = 20;
        const MOST_TRIED: usize = 20;
        budget.pace(self.moves.len()).ok()?;
        let from = |ply: usize| ply..self.moves.len().min(ply + LONGEST);
        let mut starts: Vec<usize> =
            (0..self.moves.len()).filter(|&ply| self.goes_wrong(ply)).collect();
        budget.pace(self.moves.len()).ok()?;
        starts.arrange(|&ply| core::cmp::Reverse(self.wasted_in(from(ply))));
        starts.truncate(MOST_TRIED);
        if self.progress.exact {
            let mut plies = from(*starts.first()?);
            plies.end = plies.clone().rfind(|&ply| self.goes_wrong(ply))? + 1;
            let way = solve_exactly(
                &start.after(&self.moves[..plies.start]).ok()?,
                Metric::SingleTile,
                shelf,
                budget,
            )
            .ok()?;
            let gained = plies.len().saturating_sub(self.wasted_in(plies.clone()));
            return Some(Stretch { plies, short_way: way.iter().take(gained).copied().collect() });
        }
        // Estimates only say where to look. The loss is what a real shortcut saves.
        let shortcuts = starts.into_iter().filter_map(|ply| {
            budget.pace(ply + start.shape().area()).ok()?;
            let plies = from(ply.saturating_sub(2));
            let short_way = budget.lend(300_000, |share| {
                start
                    .after(&self.moves[..plies.start])
                    .ok()?
                    .shortcut(&self.moves[plies.clone()], share)
            })?;
            (short_way.len() < plies.len()).then_some(Stretch { plies, short_way })
        });
        shortcuts.max_by_key(|stretch| stretch.plies.len() - stretch.short_way.len())
    }
}

fn row_splits(game: &SlideGame) -> Vec<RowSplit> {
    let (shape, mut board) = (game.start().shape(), game.start().clone());
    let mut strays = vec![0; shape.height()];
    for (cell, tile) in shape.cells().filter_map(|cell| Some((cell, board.tile_at(cell)?))) {
        strays[tile.home(shape).row()] += usize::from(tile.home(shape) != cell);
    }
    let (mut splits, mut last) = (Vec::new(), (0, Millis(0)));
    let mut note = |strays: &[usize], ply: usize, at: Millis| {
        while strays.get(splits.len()) == Some(&0) {
            splits.push(RowSplit { moves: ply - last.0, time: at.since(last.1) });
            last = (ply, at);
        }
    };
    note(&strays, 0, Millis(0));
    for (ply, (at, &step)) in game.moves().enumerate() {
        let to = board.blank();
        if let (Some(tile), Ok(())) = (board.tile_moved_by(step), board.slide(step)) {
            let home = tile.home(shape);
            strays[home.row()] =
                strays[home.row()] + usize::from(home == board.blank()) - usize::from(home == to);
        }
        note(&strays, ply + 1, at);
    }
    splits
}
