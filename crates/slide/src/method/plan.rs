//! The method as a list of tasks, which depends only on the board's shape.

use alloc::{vec, vec::Vec};

use super::{Corner, Line};
use crate::Shape;

/// Cells are places in reading order, and a tile is named by its home cell.
pub(crate) enum Task {
    Place { home: usize, line: Line },
    PlacePair { corner: Corner, line: Line },
    Rotate,
}

/// The order in which tiles are put home.
pub(crate) struct Plan {
    pub(crate) shape: Shape,
    pub(crate) tasks: Vec<Task>,
    /// By cell, the task that fills it. Later tasks leave it alone.
    pub(crate) filled_by: Vec<u16>,
    /// For each line, its first task and the shape that is unsolved then.
    pub(crate) stages: Vec<(usize, Shape)>,
}

impl Plan {
    pub(crate) fn rows_first(shape: Shape) -> Self {
        Self::new(shape, |unsolved| unsolved.height() > 2)
    }

    /// Keeps the unsolved part near square, which keeps the tiles' journeys short.
    pub(crate) fn shorter_side_first(shape: Shape) -> Self {
        Self::new(shape, |unsolved| unsolved.height() >= unsolved.width())
    }

    pub(crate) fn new(shape: Shape, takes_row: impl Fn(Shape) -> bool) -> Self {
        let mut plan = Self {
            shape,
            tasks: Vec::new(),
            filled_by: vec![u16::MAX; shape.area()],
            stages: Vec::new(),
        };
        let (mut top, mut left) = (0, 0);
        while let Ok(unsolved) = Shape::new(shape.width() - left, shape.height() - top) {
            plan.stages.push((plan.tasks.len(), unsolved));
            let first = top * shape.width() + left;
            if unsolved.area() == 4 {
                plan.tasks.push(Task::Rotate);
                break;
            } else if takes_row(unsolved) {
                plan.add_line(Line::Row(top), first, unsolved.width(), [1, shape.width()]);
                top += 1;
            } else {
                plan.add_line(Line::Column(left), first, unsolved.height(), [shape.width(), 1]);
                left += 1;
            }
        }
        plan
    }

    /// `along` and `inward` are what a step adds to a cell's index: along the line, and away from
    /// it.
    fn add_line(&mut self, line: Line, first: usize, length: usize, [along, inward]: [usize; 2]) {
        for place in 0..length {
            let home = first + place * along;
            self.filled_by[home] = self.tasks.len() as u16;
            if place + 2 < length {
                self.tasks.push(Task::Place { home, line });
            } else if place + 1 == length {
                self.tasks.push(Task::PlacePair {
                    corner: Corner::new(home, along, inward, length),
                    line,
                });
            }
        }
    }

    #[inline]
    pub(crate) fn is_locked(&self, cell: usize, task: usize) -> bool {
        usize::from(self.filled_by[cell]) < task
    }
}
