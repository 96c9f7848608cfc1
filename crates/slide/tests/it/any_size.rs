use binkan_grid::{Budget, Seed};
use binkan_slide::{
    Aim, Board, Effort, Line, Metric, Move, Shape, Tile, method_step, solve_fast, solve_lines,
};

fn scrambles(seeds: u64) -> impl Iterator<Item = Board> {
    let sides = (2..=7).flat_map(|width| (2..=7).map(move |height| (width, height))).chain([
        (2, 20),
        (20, 2),
        (3, 12),
    ]);
    sides.flat_map(move |(width, height)| {
        (0..seeds).map(move |seed| Board::scrambled(Shape::new(width, height).unwrap(), Seed(seed)))
    })
}

#[test]
fn the_method_solves_every_shape() {
    for mut board in scrambles(60) {
        for _ in 0..board.shape().area() {
            board =
                method_step(&board).map_or(board.clone(), |step| board.after(&step.moves).unwrap());
        }
        assert!(board.is_solved(), "{board}");
    }
}

#[test]
fn asking_again_after_every_move_never_leads_in_a_circle() {
    for mut board in scrambles(4) {
        for _ in 0..20_000 {
            let Some(step) = method_step(&board) else { break };
            board.slide(step.moves[0]).unwrap();
        }
        assert!(board.is_solved(), "{board}");
    }
}

#[test]
fn the_last_two_of_a_row_go_in_together() {
    let board: Board = "1 2 7 3/5 6 4 8/9 10 11 12/13 0 14 15".parse().unwrap();
    let step = method_step(&board).unwrap();
    assert_eq!(
        step.aim,
        Aim::PlacePair(Tile::new(3).unwrap(), Tile::new(4).unwrap(), Line::Row(0))
    );
    assert_eq!(board.after(&step.moves).unwrap().numbers()[..4], [1, 2, 3, 4]);
}

#[test]
fn the_fast_solver_succeeds_whenever_its_budget_ends() {
    for (index, board) in scrambles(3).enumerate() {
        let budget = &mut Budget::new([0, 40_000, 150_000][index % 3]);
        let solution = solve_fast(&board, Metric::SingleTile, Effort::WholeBudget, budget);
        assert!(board.after(&solution.moves).unwrap().is_solved(), "{board}");
        assert!(solution.lower_bound <= solution.length());
    }
}

#[test]
fn more_work_gives_a_shorter_solution() {
    let board = Board::scrambled(Shape::new(8, 8).unwrap(), Seed(5));
    let length = |work| {
        solve_fast(&board, Metric::SingleTile, Effort::WholeBudget, &mut Budget::new(work)).length()
    };
    assert!(length(0) > length(400_000) && length(400_000) > length(14_000_000));
}

/// A change to these counts is a change to the search, and needs measurements beside it.
#[test]
fn the_lengths_and_the_nodes_fingerprint_the_fast_solver() {
    let solved = [5, 10].map(|side| {
        let board = Board::scrambled(Shape::new(side, side).unwrap(), Seed(1));
        let budget = &mut Budget::unlimited();
        (solve_fast(&board, Metric::SingleTile, Effort::Usual, budget).length(), budget.spent())
    });
    assert_eq!(solved, [(102, 2_658_641), (971, 9_203_539)]);
}

#[test]
fn lines_that_are_home_are_left_alone() {
    let corner = Board::scrambled(Shape::new(5, 5).unwrap(), Seed(1));
    let fast = |board: &Board| {
        solve_fast(board, Metric::SingleTile, Effort::Usual, &mut Budget::unlimited()).moves
    };
    let way = fast(&corner);
    let back: Vec<Move> = way.iter().rev().map(|step| step.opposite()).collect();
    assert_eq!(fast(&Board::solved(Shape::new(12, 9).unwrap()).after(&back).unwrap()), way);
}

#[test]
fn each_row_column_and_fringe_can_be_solved_by_itself() {
    for (index, mut board) in scrambles(3).enumerate() {
        let (shape, [down, across]) = (board.shape(), [[1, 0], [0, 1], [1, 1]][index % 3]);
        let lines = (1..).map(|count| [count * down, count * across]);
        for [rows, columns] in
            lines.take_while(|it| it[0] + 2 <= shape.height() && it[1] + 2 <= shape.width())
        {
            board = board
                .after(&solve_lines(&board, [rows, columns], &mut Budget::new(30_000)))
                .unwrap();
            for cell in shape.cells().filter(|cell| cell.row() < rows || cell.column() < columns) {
                assert_eq!(board.tile_at(cell).map(|tile| tile.home(shape)), Some(cell), "{board}");
            }
        }
    }
}

#[test]
fn a_large_board_near_home_is_proved() {
    let board = Board::solved(Shape::new(100, 100).unwrap())
        .after(&[Move::Down, Move::Down, Move::Right, Move::Up])
        .unwrap();
    let solution = solve_fast(&board, Metric::SingleTile, Effort::Usual, &mut Budget::unlimited());
    assert_eq!((solution.length(), solution.is_optimal()), (4, true));
}

#[test]
fn the_largest_board_is_solved_with_no_work_after_a_stop() {
    let board = Board::scrambled(Shape::new(100, 100).unwrap(), Seed(2));
    let mut budget = Budget::unlimited().watched(&|spent| spent < 10_000);
    let solution = solve_fast(&board, Metric::MultiTile, Effort::WholeBudget, &mut budget);
    assert!(board.after(&solution.moves).unwrap().is_solved());
    assert!((10_000..15_000).contains(&budget.spent()), "{}", budget.spent());
}
