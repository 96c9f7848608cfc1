use binkan_grid::{Seed, SizeError};
use binkan_slide::{Board, BoardError, Goal, Metric, Moves, MovesError, Notation, Shape};

const CLEAN: &str = "1 2 3/4 5 6/7 0 8";

fn read(written: &str) -> Result<String, BoardError> {
    written.parse::<Board>().map(|board| board.to_string())
}

#[test]
fn every_notation_gives_the_same_board() {
    for written in [
        "1,2,3/4,5,6/7,0,8",
        "1 2 3 4 5 6 7 0 8",
        "1 2 3 / 4 5 6 / 7 _ 8",
        "1 2 3/4 5 6/7 9 8",
        "3x3:1,2,3,4,5,6,7,0,8",
        "1 2 3\n4 5 6\n7 0 8\n",
        "\u{feff}My 8 puzzle\r\n\r\n1\t2\t3 \r\n\r\n04\t5\t6\r\n7\t0\t8\r\n",
        "```text\n1 2 3\n4 5 6\n7 0 8\n```",
        "１，２，３／４，５，６／７，０，８",
        "간단한 숫자퍼즐\n\nTurn 1\n[ 1][ 2][ 3]\n[ 4][ 5][ 6]\n[ 7][  ][ 8]\n숫자 입력> ",
        "[1, 2, 3, 4, 5, 6, 7, 0, 8]",
    ] {
        assert_eq!(read(written).as_deref(), Ok(CLEAN), "{written}");
    }
}

#[test]
fn mistakes_are_named() {
    for (written, error) in [
        ("", BoardError::Empty),
        ("1 2 3/4 x 6/7 0 8", BoardError::NotATile("x".into())),
        ("1 x 3\n4 5 6\n7 0 8", BoardError::NotATile("x".into())),
        ("1 2 3/4 5/7 0 8", BoardError::UnevenRow { row: 2, found: 2, expected: 3 }),
        ("1 2 3 4 5 0", BoardError::NotSquare(6)),
        ("1 2/2 0", BoardError::Repeated { twice: 2, missing: 3 }),
        ("1 2/7 0", BoardError::TileTooHigh { tile: 7, highest: 3 }),
        ("1/0", SizeError::TooSmall { least: 2 }.into()),
        ("101x2:1,2", SizeError::TooLarge { most: 100 }.into()),
    ] {
        assert_eq!(read(written), Err(error), "{written}");
    }
}

#[test]
fn parity_is_right_on_even_widths() {
    let board: Board = "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12".parse().unwrap();
    assert!(board.after(&"U".parse::<Moves>().unwrap()).unwrap().is_solved());
    assert_eq!(read("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), Err(BoardError::Unsolvable));
}

#[test]
fn a_flat_list_takes_the_given_shape() {
    let notation = Notation { shape: Shape::new(3, 2).ok(), ..Notation::default() };
    assert_eq!(notation.read("1 2 3 4 0 5").unwrap().to_string(), "1 2 3/4 0 5");
    assert!(matches!(notation.read(CLEAN), Err(BoardError::WrongShape { .. })));
}

#[test]
fn blank_first_boards_keep_their_own_directions() {
    let papers = Notation { goal: Goal::BlankFirst, ..Notation::default() };
    assert!(papers.read("0 1 2 3 4 5 6 7 8").unwrap().is_solved());
    let moves = papers.orient("R".parse().unwrap());
    assert!(papers.read("1 0 2 3 4 5 6 7 8").unwrap().after(&moves).unwrap().is_solved());
}

#[test]
fn a_file_splits_into_boards_whichever_way_they_are_written() {
    let lines = |file| Notation::split(file).map(|(line, _)| line).collect::<Vec<_>>();
    assert_eq!(lines("Boards\n1 2 3 0\n1 2 0 3\n"), [2, 3]);
    assert_eq!(lines("1 2 3 0\n5 6 7 4\n"), [1]);
    assert_eq!(lines("1 2\n3 0\n1 2\n0 3\n\n1 2/3 0\noops\n1 2 3\n4 5 6\n7 8 9"), [1, 3, 6, 7, 8]);
    assert_eq!(lines("1 2 3\n4 5 6\n7 7 0"), [1]);
}

#[test]
fn boards_and_moves_read_back() {
    for (seed, (width, height)) in [(2, 2), (2, 9), (7, 3), (100, 100)].into_iter().enumerate() {
        let board = Board::scrambled(Shape::new(width, height).unwrap(), Seed(seed as u64));
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    let moves: Moves = "rr D3, l".parse().unwrap();
    assert_eq!(moves.to_string(), "R2D3L");
    assert_eq!((moves.length(Metric::SingleTile), moves.length(Metric::MultiTile)), (6, 3));
    assert_eq!("R0".parse::<Moves>(), Err(MovesError::BadCount));
    assert_eq!("R위".parse::<Moves>(), Err(MovesError::NotAMove('위')));
}
