//! The fewest clicks, against a search of real moves.

use std::collections::HashSet;

use binkan_mines::{
    Board, Budget, ClickPath, Field, Figures, Layout, Level, Move, Seed, Size, Square, Status,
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

#[test]
fn a_large_board_is_improved_band_by_band() {
    let layout = deal(120, 90, 2000, 1);
    let path = checked_path(&layout, &mut Budget::new(20_000_000));
    assert!(!path.is_fewest && path.moves.len() * 100 < Figures::of(&layout).zini() * 98);
}

#[test]
fn the_largest_board_has_a_path_with_no_budget() {
    assert!(!checked_path(&deal(1000, 1000, 150_000, 1), &mut Budget::new(0)).is_fewest);
}

#[test]
fn a_board_with_no_mines_takes_one_click_and_one_with_only_mines_none() {
    let empty = Layout::new(Size::of::<4, 3>(), []).unwrap();
    let path = checked_path(&empty, &mut Budget::unlimited());
    assert_eq!((path.moves.len(), path.is_fewest), (1, true));
    assert_eq!(ClickPath::of(&deal(2, 2, 4, 0), &mut Budget::unlimited()).moves, []);
}

#[test]
fn a_watcher_stops_the_search_with_the_best_so_far() {
    let layout = deal(24, 20, 130, 1);
    let mut budget = Budget::unlimited().watched(&|spent| spent < 2_000_000);
    let path = checked_path(&layout, &mut budget);
    assert!(!path.is_fewest && path.moves.len() < Figures::of(&layout).zini());
    assert!(budget.spent() < 2_100_000);
}

#[test]
fn each_flag_comes_just_before_a_chord_that_needs_it() {
    let layout = Level::Expert.field().deal_anywhere(Seed(0));
    let moves = checked_path(&layout, &mut Budget::unlimited()).moves;
    let is_flag = |step: &Move| matches!(step, Move::Flag(_));
    assert!(moves.iter().any(is_flag));
    for run in moves.split_inclusive(|step| !is_flag(step)) {
        let (last, flags) = run.split_last().unwrap();
        for flag in flags {
            assert!(layout.size().neighbours(flag.cell()).any(|cell| *last == Move::Chord(cell)));
        }
    }
}

#[test]
fn the_signature_of_the_fewest_clicks_is_unchanged() {
    let (mut budget, mut clicks) = (Budget::unlimited(), 0);
    for (level, boards) in [(Level::Beginner, 200), (Level::Intermediate, 30), (Level::Expert, 5)] {
        for seed in 0..boards {
            let path = checked_path(&level.field().deal_anywhere(Seed(seed)), &mut budget);
            assert!(path.is_fewest);
            clicks += path.moves.len();
        }
    }
    assert_eq!((clicks, budget.spent()), (4396, 33_433_441));
}
