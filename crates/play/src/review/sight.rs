//! What stood on the board for a player to see: mines that need no thought, and the long patterns.

use alloc::{vec, vec::Vec};

use binkan_grid::{Cell, Size};
use binkan_mines::{Grader, Layout, Move, Pattern, Square, View};

/// Each with its numbers along a wall, and the places of those that face a mine. The largest is first.
const LONG_PATTERNS: [(Pattern, &[usize], [isize; 2]); 2] =
    [(Pattern::OneTwoTwoOne, &[1, 2, 2, 1], [1, 2]), (Pattern::OneTwoOne, &[1, 2, 1], [0, 2])];

/// A step along a wall, and the step from the wall to its numbers, each in rows and columns.
const WALLS: [([isize; 2], [isize; 2]); 4] =
    [([0, 1], [1, 0]), ([0, 1], [-1, 0]), ([1, 0], [0, 1]), ([1, 0], [0, -1])];

/// A safe cell within so many steps of the last click is at hand.
const AT_HAND: isize = super::time::JUMP as isize - 1;

fn shifted(size: Size, cell: Cell, [rows, columns]: [isize; 2]) -> Option<Cell> {
    size.cell_from_one(
        (cell.row() as isize + rows + 1) as i64,
        (cell.column() as isize + columns + 1) as i64,
    )
    .ok()
}

fn number(view: &View, cell: Cell) -> Option<usize> {
    if let Square::Open(number) = view.square(cell)? { Some(number.get().into()) } else { None }
}

fn covered_round(view: &View, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
    view.size().neighbours(cell).filter(|&other| number(view, other).is_none())
}

pub(super) struct Sight<'a> {
    layout: &'a Layout,
    /// The mines beside a number that needs all its covered neighbours. Nobody has to flag those.
    is_evident: Vec<bool>,
}

impl<'a> Sight<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        Self { layout, is_evident: vec![false; layout.size().area()] }
    }

    pub(super) fn see(&mut self, view: &View, opened: &[Cell]) {
        let (size, squares) = (view.size(), view.squares());
        for index in opened.iter().filter_map(|&cell| size.index(cell).ok()) {
            for near in size.neighbour_indices(index).chain([index]) {
                let covered = size.neighbour_indices(near).filter(|&it| !squares[it].is_open());
                if matches!(squares[near], Square::Open(shown) if shown.get() > 0 && covered.clone().count() == usize::from(shown.get()))
                {
                    covered.for_each(|mine| self.is_evident[mine] = true);
                }
            }
        }
    }

    fn is_evident(&self, cell: Cell) -> bool {
        self.layout.size().index(cell).is_ok_and(|index| self.is_evident[index])
    }

    /// The largest long pattern that proves a move, once the player's flags are taken from its numbers.
    pub(super) fn pattern(&self, view: &View, step: Move, risked: &[Cell]) -> Option<Pattern> {
        let is_flagged =
            |cell| view.square(cell) == Some(Square::Flag) && self.layout.is_mine(cell);
        let is_known = |cell| is_flagged(cell) || self.is_evident(cell);
        let (flag, is_flag) = ([step.cell()], matches!(step, Move::Flag(_)));
        let cells = if is_flag { &flag } else { risked };
        let proves = |(_, numbers, mines): &(Pattern, &[usize], [isize; 2])| {
            let places =
                (-1..=numbers.len() as isize).filter(|place| mines.contains(place) == is_flag);
            places.flat_map(|place| WALLS.map(|wall| (place, wall))).any(|(place, wall)| {
                cells.iter().any(|&cell| {
                    stands(view, numbers, (cell, place), wall, is_flagged)
                        || stands(view, numbers, (cell, place), wall, is_known)
                })
            })
        };
        LONG_PATTERNS.into_iter().find(proves).map(|(pattern, ..)| pattern)
    }

    /// The nearest cell at hand that one number proves safe. A flag helps only where it is proved too.
    pub(super) fn safe_at_hand(&self, view: &View, grader: &Grader, hand: Cell) -> Option<Cell> {
        let is_known = |cell| {
            self.is_evident(cell)
                || view.square(cell) == Some(Square::Flag) && grader.has_proved_mine(cell)
        };
        let has_its_mines = |clue| {
            number(view, clue).is_some_and(|shown| {
                view.size().neighbours(clue).filter(|&it| is_known(it)).count() == shown
            })
        };
        let steps = (-AT_HAND..=AT_HAND)
            .flat_map(|rows| (-AT_HAND..=AT_HAND).map(move |columns| [rows, columns]));
        steps
            .filter_map(|step| shifted(view.size(), hand, step))
            .filter(|&cell| {
                view.square(cell) == Some(Square::Covered) && !self.layout.is_mine(cell)
            })
            .filter(|&cell| view.size().neighbours(cell).any(has_its_mines))
            .min_by_key(|cell| cell.steps_to(hand))
    }
}

/// Whether the numbers stand along a wall that has the cell at that place, with nothing else undecided round them.
fn stands(
    view: &View,
    numbers: &[usize],
    (cell, place): (Cell, isize),
    (along, across): ([isize; 2], [isize; 2]),
    is_known: impl Fn(Cell) -> bool,
) -> bool {
    let is_in_wall = |other: Cell| {
        if along[0] == 0 { other.row() == cell.row() } else { other.column() == cell.column() }
    };
    let fits = |(at, &wanted): (isize, &usize)| {
        let facing = shifted(view.size(), cell, along.map(|step| step * (at - place)))?;
        let clue = shifted(view.size(), facing, across)?;
        let shown = number(view, clue).filter(|&shown| shown >= wanted)?;
        (number(view, facing).is_none() && !is_known(facing)).then_some(())?;
        let covered = covered_round(view, clue);
        let is_reduced = covered.clone().filter(|&it| is_known(it)).count() + wanted == shown;
        Some(is_reduced && covered.filter(|&it| !is_known(it)).all(is_in_wall))
    };
    (0..).zip(numbers).all(|entry| fits(entry) == Some(true))
}
