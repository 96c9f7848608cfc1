//! The fewest clicks, against a search of real moves.

use std::collections::HashSet;

use binkan_mines::{
    Board, Budget, ClickPath, Field, Figures, Layout, Move, Seed, Size, Square, Status,
};

fn deal(width: usize, height: usize, mines: usize, seed: usize) -> Layout {
    Field::new(Size::new(width, height).unwrap(), mines).unwrap().deal_anywhere(Seed(seed as u64))
}

/// The path for a budget, once it is seen to be legal, to win and to be no longer than ZiNi.
fn checked_path(layout: &Layout, budget: &mut Budget) -> ClickPath {
    let path = ClickPath::of(layout, budget);
    let mut board = Board::new(layout.clone());
    for &step in &path.moves {
        assert!(board.apply(step).is_ok(), "{step:?} in\n{layout}");
    }
    assert_eq!(board.status(), Status::Won, "{layout}");
    assert!(path.moves.len() <= Figures::of(layout).zini(), "{layout}");
    path
}

/// A breadth-first search of every move that does not lose, wrong flags included.
fn fewest_by_search(layout: &Layout) -> usize {
    let (mut boards, mut seen) = (vec![Board::new(layout.clone())], HashSet::new());
    for clicks in 1.. {
        for mut board in std::mem::take(&mut boards) {
            for cell in layout.size().cells() {
                for step in [Move::Open(cell), Move::Flag(cell), Move::Chord(cell)] {
                    let Ok(change) = board.apply(step) else { continue };
                    let squares = board.view().squares().iter();
                    let key = squares.fold(0_u64, |key, &square| {
                        key << 2
                            | u64::from(square.is_open()) << 1
                            | u64::from(square == Square::Flag)
                    });
                    match board.status() {
                        Status::Won => return clicks,
                        Status::Playing if seen.insert(key) => boards.push(board.clone()),
                        _ => {}
                    }
                    board.revert(&change);
                }
            }
        }
    }
    unreachable!()
}

#[test]
fn no_list_of_real_moves_is_shorter() {
    let mut boards_where_chords_pay = 0;
    for seed in 0..120 {
        let (width, height) = [(3, 3), (4, 3), (2, 5), (3, 4), (7, 1)][seed % 5];
        let layout = deal(width, height, 1 + seed % 3, seed);
        let path = checked_path(&layout, &mut Budget::unlimited());
        assert_eq!(
            (path.moves.len(), path.is_fewest),
            (fewest_by_search(&layout), true),
            "{layout}"
        );
        boards_where_chords_pay += usize::from(path.moves.len() < Figures::of(&layout).bbbv());
    }
    assert!(boards_where_chords_pay >= 20, "{boards_where_chords_pay}");
}

#[test]
fn every_path_wins_on_any_budget() {
    for seed in 0..200 {
        let (width, height) = (2 + seed % 37, 1 + seed % 41);
        let layout = deal(width, height, 1 + width * height * (seed % 7) / 20, seed);
        checked_path(&layout, &mut Budget::new([0, 10_000, 1_000_000][seed % 3]));
    }
}
