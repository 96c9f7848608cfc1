//! The method for the sliding puzzle, in pieces that a person can see the end of.
//!
//! A line's last two tiles cannot go in one at a time, so they wait like this, and turn in together.
//! A column is the same, on its side. Cells are places in reading order.
//!
//! ```text
//! 1 2 . 3      1 2 3 4
//! . . . 4      . . . .
//! ```

use alloc::{collections::VecDeque, vec, vec::Vec};

use binkan_slide::{Board, Shape};

/// Which line is finished next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Rows, and then the last two rows by columns.
    Rows,
    /// A row and a column in turn.
    Fringes,
}

/// The cells that are filled together, and never touched again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    One(usize),
    /// `inward` is what a step away from the line adds to a cell.
    Pair {
        first: usize,
        corner: usize,
        inward: usize,
    },
    LastThree,
}

fn stages(shape: Shape, order: Order) -> Vec<Stage> {
    let (mut stages, mut start, across) = (Vec::new(), 0, shape.width());
    let (mut width, mut height) = (shape.width(), shape.height());
    while width * height > 4 {
        let takes_row = height > 2 && (order == Order::Rows || height >= width);
        let (length, along, inward) =
            if takes_row { (width, 1, across) } else { (height, across, 1) };
        stages.extend((0..length - 2).map(|place| Stage::One(start + place * along)));
        let corner = start + (length - 1) * along;
        stages.push(Stage::Pair { first: corner - along, corner, inward });
        *(if takes_row { &mut height } else { &mut width }) -= 1;
        start += inward;
    }
    stages.push(Stage::LastThree);
    stages
}

/// A tile is named by its home.
fn place_of(board: &Board, home: usize) -> usize {
    board.numbers().iter().position(|&number| usize::from(number) == home + 1).unwrap_or(home)
}

fn blank_of(board: &Board) -> usize {
    board.shape().index(board.blank()).unwrap_or(0)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    Place,
    /// The first of a pair goes to the corner.
    Park,
    /// The second goes beside it.
    Join,
    /// The second is caught behind the first, and goes two cells away.
    Free,
    TurnIn,
    Rotate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SubGoal {
    pub(super) aim: Aim,
    /// Tiles, and the cells where they must go.
    pub(super) targets: Vec<(usize, usize)>,
    /// The tiles that are home for good.
    pub(super) finished: Vec<usize>,
    stage: Stage,
}

impl SubGoal {
    /// `None` on a solved board.
    pub(super) fn next(board: &Board, order: Order) -> Option<Self> {
        let (shape, mut finished) = (board.shape(), Vec::new());
        let homes = |stage: Stage| match stage {
            Stage::One(home) => vec![home],
            Stage::Pair { first, corner, .. } => vec![first, corner],
            Stage::LastThree => {
                [shape.width() + 2, shape.width() + 1, 2].map(|back| shape.area() - back).into()
            }
        };
        let is_home = |&home: &usize| usize::from(board.numbers()[home]) == home + 1;
        let stage = stages(shape, order).into_iter().find(|&stage| {
            let is_finished = homes(stage).iter().all(is_home);
            finished.extend(homes(stage).into_iter().filter(|_| is_finished));
            !is_finished
        })?;
        let home = homes(stage).into_iter().map(|home| (home, home)).collect();
        let (aim, targets) = match stage {
            Stage::One(_) => (Aim::Place, home),
            Stage::LastThree => (Aim::Rotate, home),
            Stage::Pair { .. } if is_turning_in(board, stage) => (Aim::TurnIn, home),
            Stage::Pair { corner, inward, .. } if is_caught(board, stage) => {
                (Aim::Free, vec![(corner, corner + 2 * inward)])
            }
            Stage::Pair { first, corner, inward } => match place_of(board, first) == corner {
                true => (Aim::Join, vec![(corner, corner + inward)]),
                false => (Aim::Park, vec![(first, corner)]),
            },
        };
        Some(Self { aim, targets, finished, stage })
    }

    /// The two tiles of a pair, and whether they end a row.
    pub(super) fn pair(&self) -> Option<(usize, usize, bool)> {
        let Stage::Pair { first, corner, .. } = self.stage else { return None };
        Some((first, corner, corner == first + 1))
    }

    /// Whether what it builds on is still in place.
    pub(super) fn is_founded(&self, board: &Board) -> bool {
        let is_home = |&home: &usize| usize::from(board.numbers()[home]) == home + 1;
        self.finished.iter().all(is_home)
            && match (self.aim, self.stage) {
                (Aim::Join, Stage::Pair { first, corner, .. }) => {
                    place_of(board, first) == corner && !is_caught(board, self.stage)
                }
                (Aim::TurnIn, stage) => is_turning_in(board, stage),
                _ => true,
            }
    }

    pub(super) fn is_met(&self, board: &Board) -> bool {
        self.targets.iter().all(|&(tile, cell)| place_of(board, tile) == cell)
            && self.is_founded(board)
    }

    /// The cell of the tile to slide, on a board where it is founded and not met.
    pub(super) fn next_cell(&self, board: &Board) -> Option<usize> {
        let mut is_kept = vec![false; board.shape().area()];
        self.finished.iter().for_each(|&home| is_kept[home] = true);
        if self.aim == Aim::Rotate {
            let way = binkan_slide::method_step(board)?.moves;
            return board.after(way.get(..1)?).ok().map(|after| blank_of(&after));
        }
        let &(tile, target) = self.targets.iter().find(|it| place_of(board, it.0) != it.1)?;
        let partner = self.pair().map(|(first, corner, _)| first + corner - tile);
        // A tile that is not in the way is left alone, so that one which was freed stays free.
        let sparing = partner.filter(|_| self.aim != Aim::Free).and_then(|partner| {
            let mut is_kept = is_kept.clone();
            let place = place_of(board, partner);
            let is_in_place = self.aim != Aim::Park || self.is_freed(place, place_of(board, tile));
            is_kept[place] = true;
            is_in_place.then(|| bring(board, place_of(board, tile), target, is_kept))?
        });
        sparing.or_else(|| bring(board, place_of(board, tile), target, is_kept))
    }

    /// Whether the second tile is two cells from the corner, and the first is not behind it.
    fn is_freed(&self, second_at: usize, first_at: usize) -> bool {
        let Stage::Pair { first, corner, inward } = self.stage else { return false };
        second_at == corner + 2 * inward
            && [first, first + inward, first + 2 * inward, corner + inward].contains(&first_at)
    }
}

/// The second tile waits by the corner, and the first is in it or has just left it for home.
fn is_turning_in(board: &Board, stage: Stage) -> bool {
    let Stage::Pair { first, corner, inward } = stage else { return false };
    let has_left = place_of(board, first) == first && blank_of(board) == corner;
    place_of(board, corner) == corner + inward && (place_of(board, first) == corner || has_left)
}

/// With the first tile in the corner its home is a dead end, which the second cannot get out of.
fn is_caught(board: &Board, stage: Stage) -> bool {
    let Stage::Pair { first, corner, inward } = stage else { return false };
    let second = place_of(board, corner);
    place_of(board, first) == corner
        && (second == first || second == first + inward && blank_of(board) == first)
}

fn beside(shape: Shape, cell: usize) -> impl Iterator<Item = usize> {
    let is_beside = move |&other: &usize| {
        other.abs_diff(cell) == shape.width() || other / shape.width() == cell / shape.width()
    };
    shape.neighbour_indices(cell).filter(is_beside)
}

/// The steps from a cell to each other, round those that are kept.
fn steps_from(shape: Shape, start: usize, is_kept: &[bool]) -> Vec<Option<usize>> {
    let mut steps = vec![None; shape.area()];
    let mut waiting = VecDeque::from([(start, 0)]);
    while let Some((cell, count)) = waiting.pop_front() {
        if steps[cell].is_none() && !is_kept[cell] {
            steps[cell] = Some(count);
            waiting.extend(beside(shape, cell).map(|next| (next, count + 1)));
        }
    }
    steps
}

/// The blank goes round the tile to the nearest cell in front of it, and then the tile slides.
fn bring(board: &Board, tile: usize, target: usize, mut is_kept: Vec<bool>) -> Option<usize> {
    let (shape, blank) = (board.shape(), blank_of(board));
    let to_target = steps_from(shape, target, &is_kept);
    is_kept[tile] = true;
    let from_blank = steps_from(shape, blank, &is_kept);
    let is_in_front = |&cell: &usize| to_target[cell].is_some_and(|it| Some(it) < to_target[tile]);
    let fronts = beside(shape, tile).filter(is_in_front);
    let (_, front) = fronts.filter_map(|cell| Some((from_blank[cell]?, cell))).min()?;
    if front == blank {
        return Some(tile);
    }
    let to_front = steps_from(shape, front, &is_kept);
    beside(shape, blank).filter_map(|cell| Some((to_front[cell]?, cell))).min().map(|it| it.1)
}
