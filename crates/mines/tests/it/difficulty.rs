use std::collections::BTreeSet;

use binkan_mines::{
    Analysis, Board, Budget, Cell, Difficulty, Field, Layout, Level, Move, NoGuessError, Seed,
    Size, Status,
};

use crate::reference::{number, open_cells};

/// What two numbers decide, by trying each count of mines on the cells that they share.
fn decided(one: &(BTreeSet<Cell>, usize), other: &(BTreeSet<Cell>, usize)) -> Vec<(Cell, bool)> {
    let parts = [&one.0 - &other.0, &one.0 & &other.0, &other.0 - &one.0];
    let ways = (0..=one.1.min(other.1)).map(|shared| [one.1 - shared, shared, other.1 - shared]);
    let ways: Vec<_> = ways.filter(|way| (0..3).all(|at| way[at] <= parts[at].len())).collect();
    let mut found = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        for (mines, is_mine) in [(0, false), (part.len(), true)] {
            if ways.iter().all(|way| way[at] == mines) {
                found.extend(part.iter().map(|&cell| (cell, is_mine)));
            }
        }
    }
    found
}

/// The definition, played to the letter.
fn times_stuck(layout: &Layout, start: Cell, takes_two: bool) -> usize {
    let (mut board, mut mines, mut stuck) = (Board::new(layout.clone()), BTreeSet::new(), 0);
    board.apply(Move::Open(start)).unwrap();
    while board.status() == Status::Playing {
        let view = board.view().clone();
        let clue = |cell: Cell| {
            let covered =
                view.size().neighbours(cell).filter(|&near| number(&view, near).is_none());
            let (known, unknown): (BTreeSet<_>, _) = covered.partition(|near| mines.contains(near));
            (cell, (unknown, number(&view, cell).unwrap() - known.len()))
        };
        let clues: Vec<_> =
            open_cells(&view).into_iter().map(clue).filter(|it| !it.1.0.is_empty()).collect();
        let go_together = |one: Cell, other: Cell| {
            let apart = one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column()));
            apart <= if takes_two { 2 } else { 0 }
        };
        let pairs = clues.iter().flat_map(|one| {
            clues.iter().filter(|other| go_together(one.0, other.0)).map(move |it| (one, it))
        });
        let mut found: Vec<_> = pairs.flat_map(|(one, other)| decided(&one.1, &other.1)).collect();
        if found.is_empty() {
            let odds = Analysis::of(&view, &mut Budget::unlimited()).unwrap().odds();
            (found, stuck) = (odds.safe().map(|cell| (cell, false)).collect(), stuck + 1);
            assert!(!found.is_empty(), "it needs a guess:\n{layout}");
        }
        for (cell, is_mine) in found {
            if is_mine { mines.extend([cell]) } else { drop(board.apply(Move::Open(cell))) }
        }
    }
    assert_eq!(board.status(), Status::Won);
    stuck
}

fn field(width: usize, height: usize, mines: usize) -> Field {
    Field::new(Size::new(width, height).unwrap(), mines).unwrap()
}

#[test]
fn each_board_has_the_difficulty_that_was_asked_for() {
    let others = [field(8, 8, 10), field(30, 16, 130), field(40, 30, 200)];
    for field in Level::ALL.map(Level::field).into_iter().chain(others) {
        let hard = if field.size().area() >= 480 { 2 } else { 1 };
        for (&difficulty, seed) in Difficulty::ALL.iter().cycle().zip(0..8) {
            let start = field.size().cell_at(seed as usize * 7);
            let dealt = field.deal_graded(difficulty, Seed(seed), start, &mut Budget::unlimited());
            let layout = dealt.unwrap_or_else(|error| panic!("{field:?}: {error}")).layout;
            let stuck = |takes_two| times_stuck(&layout, start, takes_two);
            let is_right = match difficulty {
                Difficulty::Easy => stuck(false) == 0,
                Difficulty::Medium => stuck(false) > 0 && stuck(true) == 0,
                Difficulty::Hard => stuck(true) >= hard,
                _ => stuck(true) >= 2 * hard,
            };
            assert!(is_right && layout.mine_count() == field.mines(), "{difficulty:?}\n{layout}");
            assert_eq!(layout.number(start).map(|number| number.get()), Some(0));
        }
    }
}

#[test]
fn a_size_that_cannot_have_the_difficulty_is_refused_after_little_work() {
    for field in [field(3, 3, 1), field(2, 2, 1), field(1, 9, 2), field(9, 9, 1), field(4, 4, 16)] {
        let budget = &mut Budget::unlimited();
        let dealt = field.deal_graded(Difficulty::Evil, Seed(1), Cell::new(0, 0), budget);
        assert_eq!(dealt, Err(NoGuessError::NotOfDifficulty(Difficulty::Evil)));
        assert!(budget.spent() < 5_000_000);
    }
    let (field, budget) = (Level::Expert.field(), &mut Budget::new(100));
    let dealt = field.deal_graded(Difficulty::Evil, Seed(1), Cell::new(0, 0), budget);
    assert_eq!(dealt, Err(NoGuessError::Stopped));
}
