use binkan_grid::{Cell, Random, Seed, Size};
use binkan_mines::{
    BadNumber, Board, Field, Layout, LayoutError, Level,
    Move::{self, Chord, Flag, Open},
    MoveError, Number, Square, Status,
};

use crate::at;

fn played(size: &str, mine: Cell, moves: &[Move]) -> Board {
    let mut board = Board::new(Layout::new(size.parse().unwrap(), [mine]).unwrap());
    moves.iter().for_each(|&step| drop(board.apply(step).unwrap()));
    board
}

fn touch(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column())) == 1
}

fn refused(mut board: Board, step: Move) -> MoveError {
    let before = board.clone();
    let error = board.apply(step).unwrap_err();
    assert_eq!(board, before);
    error
}

#[test]
fn the_largest_opening_is_an_immediate_win() {
    assert_eq!(played("1000x1000", at(1, 1), &[Open(at(1000, 1000))]).status(), Status::Won);
}

#[test]
fn rows_and_columns_are_not_swapped() {
    let board = played("10x16", at(16, 1), &[Open(at(1, 10))]);
    let one = Some(Square::Open(Number::new(1).unwrap()));
    let ones: Vec<_> =
        board.view().size().cells().filter(|&cell| board.view().square(cell) == one).collect();
    assert_eq!((board.status(), ones), (Status::Won, vec![at(15, 1), at(15, 2), at(16, 2)]));
}

#[test]
fn thin_boards_play() {
    assert_eq!(played("1x9", at(9, 1), &[Open(at(1, 1))]).status(), Status::Won);
    assert_eq!(played("9x1", at(1, 9), &[Open(at(1, 1))]).status(), Status::Won);
}

#[test]
fn a_chord_needs_matching_flags_and_can_lose() {
    let chord = |flags: &[Cell]| {
        let moves: Vec<_> =
            [Open(at(2, 2))].into_iter().chain(flags.iter().copied().map(Flag)).collect();
        let mut board = played("3x3", at(1, 1), &moves);
        board.apply(Chord(at(2, 2))).map(|_| board.status())
    };
    let mismatch = |flags| Err(MoveError::FlagsDoNotMatch { cell: at(2, 2), number: 1, flags });
    assert_eq!(chord(&[]), mismatch(0));
    assert_eq!(chord(&[at(3, 3)]), Ok(Status::Lost { hit: at(1, 1) }));
    assert_eq!(chord(&[at(3, 3), at(1, 1)]), mismatch(2));
    assert_eq!(chord(&[at(1, 1)]), Ok(Status::Won));
}

#[test]
fn a_flag_stops_an_opening_and_a_zero_can_be_chorded() {
    let moves = [Flag(at(1, 2)), Open(at(1, 1)), Flag(at(1, 2)), Chord(at(1, 1))];
    assert_eq!(
        played("5x1", at(1, 5), &moves[..2]).view().squares()[1..3],
        [Square::Flag, Square::Covered]
    );
    assert_eq!(played("5x1", at(1, 5), &moves).status(), Status::Won);
}

#[test]
fn flags_do_not_decide_the_win() {
    let moves = [Open(at(1, 1)), Flag(at(4, 1)), Open(at(4, 2))];
    assert_eq!(played("2x4", at(4, 1), &moves[..2]).status(), Status::Playing);
    assert_eq!(played("2x4", at(4, 1), &moves).status(), Status::Won);
}

#[test]
fn a_move_that_cannot_be_made_is_an_error_and_changes_nothing() {
    let board = || played("3x3", at(1, 1), &[Open(at(2, 2)), Flag(at(3, 3))]);
    assert_eq!(refused(board(), Open(at(3, 3))), MoveError::Flagged(at(3, 3)));
    assert_eq!(refused(board(), Flag(at(2, 2))), MoveError::AlreadyOpen(at(2, 2)));
    assert_eq!(refused(board(), Open(at(2, 2))), MoveError::AlreadyOpen(at(2, 2)));
    assert_eq!(refused(board(), Chord(at(1, 2))), MoveError::NotOpen(at(1, 2)));
    assert!(matches!(refused(board(), Open(at(1, 4))), MoveError::OffBoard(_)));
    assert_eq!(
        refused(played("3x3", at(1, 1), &[Open(at(1, 1))]), Flag(at(2, 2))),
        MoveError::GameOver
    );
    assert_eq!(
        refused(Board::undealt(Level::Beginner.field()), Open(at(1, 1))),
        MoveError::NotDealt
    );
}

#[test]
fn bad_layouts_and_numbers_are_errors() {
    let size = Size::of::<3, 3>();
    assert_eq!(Layout::new(size, [at(1, 1), at(1, 1)]), Err(LayoutError::SameCellTwice(at(1, 1))));
    assert!(matches!(Layout::new(size, [at(4, 1)]), Err(LayoutError::OffBoard(_))));
    let empty = Layout::new(size, []).unwrap();
    assert_eq!(Board::new(empty.clone()).lay(empty.clone()), Err(LayoutError::AlreadyLaid));
    assert_eq!(Board::undealt(Level::Beginner.field()).lay(empty), Err(LayoutError::DoesNotFit));
    assert_eq!([-1, 9].map(Number::new), [Err(BadNumber(-1)), Err(BadNumber(9))]);
}

#[test]
fn numbers_and_openings_match_a_naive_reference() {
    let mut random = Random::new(Seed(3));
    for seed in 0..300 {
        let size = Size::new(2 + random.below(8), 1 + random.below(8)).unwrap();
        let layout =
            Field::new(size, 1 + random.below(size.area() / 4)).unwrap().deal_anywhere(Seed(seed));
        let count = |cell: Cell| layout.mines().filter(|&mine| touch(mine, cell)).count() as i64;
        let start = size
            .cells()
            .filter(|&cell| !layout.is_mine(cell))
            .min_by_key(|&cell| count(cell))
            .unwrap();
        let mut open = vec![start];
        while let Some(next) = size.cells().find(|cell| {
            !open.contains(cell) && open.iter().any(|&zero| touch(zero, *cell) && count(zero) == 0)
        }) {
            open.push(next);
        }
        let mut board = Board::new(layout.clone());
        let change = board.apply(Open(start)).unwrap();
        for cell in size.cells() {
            let expected = if open.contains(&cell) {
                Square::Open(Number::new(count(cell)).unwrap())
            } else {
                Square::Covered
            };
            assert_eq!(board.view().square(cell), Some(expected));
        }
        board.revert(&change);
        assert_eq!(board, Board::new(layout.clone()));
    }
}
