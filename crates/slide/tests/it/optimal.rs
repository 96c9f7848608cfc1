use std::{
    cell::{Cell, RefCell},
    collections::{HashMap, VecDeque},
    sync::Arc,
};

use binkan_grid::{Budget, OneThread, Random, Seed};
use binkan_slide::{
    BadTables, Board, Effort, Metric, Move, PartStore, Progress, Shape, Shelf, Strength, TableKind,
    Tables, Unsolved, farthest_distance, search_without_tables, solve, solve_exactly,
};

fn tables(shape: Shape, metric: Metric, strength: Strength) -> Arc<Tables> {
    Arc::new(Tables::build(TableKind::new(shape, metric, strength).unwrap()))
}

fn shape(written: &str) -> Shape {
    written.parse().unwrap()
}

/// The positions nearest home with their distances, in the order of the search. Up to nine cells
/// that is all of them.
fn breadth_first(shape: Shape, metric: Metric) -> Vec<(Board, usize)> {
    const MOST: usize = 200_000;
    let longest_push = if metric == Metric::SingleTile { 1 } else { 5 };
    let (mut known, mut found) = (HashMap::new(), Vec::new());
    let mut waiting = VecDeque::from([(Board::solved(shape), 0)]);
    while let Some((board, distance)) = waiting.pop_front().filter(|_| found.len() < MOST) {
        if known.insert(board.numbers().to_vec(), distance).is_none() {
            let pushes = Move::ALL
                .into_iter()
                .flat_map(|step| (1..=longest_push).map(move |tiles| vec![step; tiles]));
            waiting
                .extend(pushes.filter_map(|push| Some((board.after(&push).ok()?, distance + 1))));
            found.push((board, distance));
        }
    }
    found
}

#[track_caller]
fn check(tables: &Tables, board: &Board, expected: usize) {
    let (moves, metric) =
        (tables.solve(board, &mut Budget::unlimited()).unwrap(), tables.kind().metric());
    assert_eq!(moves.length(metric), expected, "{board}");
    assert!(board.after(&moves).unwrap().is_solved(), "{board}");
    assert!(board.lower_bound(metric) <= expected, "{board}");
}

#[test]
fn every_position_of_up_to_eight_cells_agrees_with_breadth_first_search() {
    for shape in ["2x2", "2x3", "3x2", "2x4", "4x2"].map(shape) {
        let (tables, all) = (
            tables(shape, Metric::SingleTile, Strength::Small),
            breadth_first(shape, Metric::SingleTile),
        );
        all.iter().for_each(|(board, distance)| check(&tables, board, *distance));
        assert_eq!(farthest_distance(shape), all.last().map(|(_, distance)| *distance));
    }
}

#[test]
fn small_squares_agree_with_breadth_first_search_in_both_metrics() {
    for metric in [Metric::SingleTile, Metric::MultiTile] {
        for (shape, stride) in [(shape("2x2"), 1), (shape("3x3"), 97)] {
            let tables = tables(shape, metric, Strength::Small);
            breadth_first(shape, metric)
                .iter()
                .rev()
                .step_by(stride)
                .for_each(|(board, distance)| check(&tables, board, *distance));
        }
    }
}

#[test]
fn every_shape_of_up_to_twelve_cells_has_shortest_multi_tile_solutions() {
    for shape in ["3x2", "2x4", "5x2", "2x6", "4x3"].map(shape) {
        let tables = tables(shape, Metric::MultiTile, Strength::Small);
        let all = breadth_first(shape, Metric::MultiTile);
        let some = all.iter().rev().step_by(all.len() / 300);
        some.for_each(|(board, distance)| check(&tables, board, *distance));
    }
    let board: Board = "3 4 2 8 0/7 5 1 9 6".parse().unwrap();
    check(&tables(board.shape(), Metric::MultiTile, Strength::Small), &board, 23);
}

#[test]
fn every_shape_agrees_with_the_plain_search_at_a_chosen_distance() {
    for shape in ["2x5", "6x2", "2x7", "8x2", "3x4", "5x3", "4x4"].map(shape) {
        let tables = tables(shape, Metric::SingleTile, Strength::Small);
        for distance in (0..32).step_by(3) {
            let board = Board::at_distance(
                shape,
                distance,
                Seed(distance as u64),
                &tables,
                &mut Budget::unlimited(),
            )
            .unwrap();
            assert_eq!(
                search_without_tables(&board, &mut Budget::unlimited()).unwrap().len(),
                distance,
                "{board}"
            );
            check(&tables, &board, distance);
        }
    }
}

#[test]
fn the_farthest_boards_can_be_generated() {
    for shape in ["2x2", "3x2", "2x4", "3x3"].map(shape) {
        let (tables, farthest) =
            (tables(shape, Metric::SingleTile, Strength::Small), farthest_distance(shape).unwrap());
        check(
            &tables,
            &Board::at_distance(shape, farthest, Seed(1), &tables, &mut Budget::new(100_000_000))
                .unwrap(),
            farthest,
        );
    }
}

#[test]
fn stronger_tables_give_the_same_moves() {
    let [small, medium] = [Strength::Small, Strength::Medium]
        .map(|strength| tables(shape("3x4"), Metric::SingleTile, strength));
    for board in (0..200).map(|seed| Board::scrambled(shape("4x3"), Seed(seed))) {
        assert_eq!(
            small.solve(&board, &mut Budget::unlimited()),
            medium.solve(&board, &mut Budget::unlimited())
        );
    }
}

/// The strongest tables of a shape, as they come back from storage, must give the very moves that
/// the weakest do, and the lengths that the plain search finds.
fn check_strongest_tables(shape: Shape, far: usize) {
    let [weak, built] = [Strength::Small, Strength::Large]
        .map(|strength| tables(shape, Metric::SingleTile, strength));
    assert_ne!(weak.kind(), built.kind());
    let strong = Tables::load(built.kind(), built.as_bytes().to_vec()).unwrap();
    for distance in 0..=far {
        let seed = Seed(distance as u64);
        let board =
            Board::at_distance(shape, distance, seed, &weak, &mut Budget::unlimited()).unwrap();
        let moves = strong.solve(&board, &mut Budget::unlimited()).unwrap();
        assert!(moves.len() == distance && board.after(&moves).unwrap().is_solved(), "{board}");
        assert_eq!(weak.solve(&board, &mut Budget::unlimited()).unwrap(), moves, "{board}");
        if distance <= 30 {
            let plain = search_without_tables(&board, &mut Budget::unlimited()).unwrap();
            assert_eq!(plain.len(), distance, "{board}");
        }
    }
}

/// Like the large tables, these follow eight tiles in one table and the rest in another.
#[test]
fn tables_of_eight_tiles_agree_with_weaker_ones() {
    check_strongest_tables(shape("6x2"), 55);
    check_strongest_tables(shape("3x4"), 38);
}

#[test]
#[ignore = "builds the large tables, which takes half a minute and over half a gigabyte"]
fn the_large_tables_agree_with_weaker_ones() {
    for shape in ["4x4", "5x3", "2x8"].map(shape) {
        check_strongest_tables(shape, 56);
    }
}

/// It runs the parts of a shared search backwards, and counts them.
struct Backwards(Arc<Tables>, Cell<usize>);

impl Shelf for Backwards {
    fn fetch(&self, kind: TableKind) -> Option<Arc<Tables>> {
        self.0.fetch(kind)
    }

    fn share(&self, jobs: &mut [&mut (dyn FnMut() + Send)]) {
        self.1.set(self.1.get() + jobs.len());
        jobs.iter_mut().rev().for_each(|job| job());
    }
}

#[test]
fn a_search_that_is_shared_out_gives_the_same_moves() {
    let [small, medium] = [Strength::Small, Strength::Medium]
        .map(|strength| tables(Shape::FIFTEEN, Metric::SingleTile, strength));
    let shelf = Backwards(small, Cell::new(0));
    for board in (0..40).map(|seed| Board::scrambled(Shape::FIFTEEN, Seed(seed))) {
        let shared = solve_exactly(&board, Metric::SingleTile, &shelf, &mut Budget::unlimited());
        assert_eq!(shared, medium.solve(&board, &mut Budget::unlimited()));
    }
    assert!(shelf.1.get() > 1000, "{:?}", shelf.1);
}

#[derive(Default)]
struct Parts(RefCell<Vec<Vec<u8>>>, Cell<usize>);

impl PartStore for Parts {
    fn put(&self, number: usize, bytes: &[u8]) {
        self.0.borrow_mut().truncate(number);
        self.0.borrow_mut().push(bytes.into());
        self.1.set(self.1.get() + 1);
    }

    fn take(&self, number: usize) -> Option<Vec<u8>> {
        self.0.borrow().get(number).cloned()
    }
}

#[test]
fn a_stopped_build_loses_only_the_table_in_hand_and_trusts_no_damaged_one() {
    let whole = tables(Shape::FIFTEEN, Metric::SingleTile, Strength::Small);
    let parts = Parts::default();
    let build = |until: f64| {
        let built =
            Tables::build_in_parts(whole.kind(), Some(&parts), &OneThread, &|it| it < until);
        (built.map(|built| built.as_bytes() == whole.as_bytes()), parts.1.take())
    };
    assert_eq!([build(0.8), build(2.0)], [(None, 2), (Some(true), 1)]);
    parts.0.borrow_mut()[2][100] ^= 1;
    assert_eq!(build(2.0), (Some(true), 1));
}

#[test]
fn the_tables_for_6x3_agree_with_the_plain_search_both_ways_round() {
    let kind = TableKind::on_request(shape("6x3"), Metric::SingleTile).unwrap();
    let (tables, mut random) = (Tables::build(kind), Random::new(Seed(1)));
    for steps in 0..120 {
        let mut board = Board::solved(shape(["6x3", "3x6"][steps % 2]));
        for _ in 0..steps {
            let _ = board.slide(Move::ALL[random.below(4)]);
        }
        let plain = search_without_tables(&board, &mut Budget::unlimited()).unwrap();
        let found = tables.solve(&board, &mut Budget::unlimited()).unwrap();
        assert!(found.len() == plain.len() && board.after(&found).unwrap().is_solved(), "{board}");
    }
}

#[test]
#[ignore = "builds the tables for 5x5, which takes a minute"]
fn the_tables_for_5x5_agree_with_the_plain_search() {
    let (tables, metric) = (Arc::new(Tables::build(TableKind::FIVE_BY_FIVE)), Metric::SingleTile);
    let mut random = Random::new(Seed(1));
    for steps in (0..200).step_by(2) {
        let mut board = Board::solved(shape("5x5"));
        for _ in 0..steps {
            let _ = board.slide(Move::ALL[random.below(4)]);
        }
        let plain = search_without_tables(&board, &mut Budget::unlimited()).unwrap();
        assert_eq!(tables.solve(&board, &mut Budget::unlimited()).as_ref(), Ok(&plain), "{board}");
        let solution = solve(&board, metric, Effort::Usual, &tables, &mut Budget::unlimited());
        assert_eq!((solution.length(), solution.is_optimal()), (plain.len(), true));
    }
    let board = Board::scrambled(shape("5x5"), Seed(1));
    let hurried = solve(&board, metric, Effort::Usual, &tables, &mut Budget::new(20_000_000));
    assert!(board.after(&hurried.moves).unwrap().is_solved() && !hurried.is_optimal());
    assert!(hurried.lower_bound > board.lower_bound(metric) + 6);
}

/// A change to this count is a change to the search, and needs measurements beside it.
#[test]
fn the_node_count_fingerprints_the_search() {
    let (tables, mut budget) =
        (tables(Shape::FIFTEEN, Metric::SingleTile, Strength::Small), Budget::unlimited());
    let length = |seed| {
        tables.solve(&Board::scrambled(Shape::FIFTEEN, Seed(seed)), &mut budget).unwrap().len()
    };
    let total: usize = (0..10).map(length).sum();
    assert_eq!((total, budget.spent()), (540, 8_097_308));
}

#[test]
fn a_spent_budget_gives_a_solution_and_a_true_bound() {
    let board: Board = "13 0 4 11/2 5 1 3/6 15 8 14/9 10 12 7".parse().unwrap();
    let tables = tables(board.shape(), Metric::SingleTile, Strength::Small);
    let hurried = solve(&board, Metric::SingleTile, Effort::Usual, &tables, &mut Budget::new(5));
    assert!(hurried.lower_bound < 41 && !hurried.is_optimal());
    assert!(board.after(&hurried.moves).unwrap().is_solved());
    let proved =
        solve(&board, Metric::SingleTile, Effort::Usual, &tables, &mut Budget::unlimited());
    assert_eq!((proved.length(), proved.is_optimal()), (41, true));
}

#[test]
fn a_large_board_gets_the_shortest_finish_inside_its_last_corner() {
    let corner = Board::scrambled(shape("6x2"), Seed(1));
    let tables = tables(corner.shape(), Metric::SingleTile, Strength::Small);
    let way = tables.solve(&corner, &mut Budget::unlimited()).unwrap();
    let back: Vec<Move> = way.iter().rev().map(|step| step.opposite()).collect();
    let board = Board::solved(shape("9x9")).after(&back).unwrap();
    let found =
        solve(&board, Metric::SingleTile, Effort::Usual, &tables, &mut Budget::new(5_000_000));
    assert!(found.length() <= way.len() && board.after(&found.moves).unwrap().is_solved());
}

#[test]
fn following_a_game_stops_even_where_no_move_needs_a_search() {
    let start = Board::solved(shape("3x3"));
    let tables = tables(start.shape(), Metric::SingleTile, Strength::Small);
    let (moves, followed) = ([Move::Down, Move::Up].repeat(50_000), Cell::new(0));
    let for_a_while = |_| followed.get() < 1_000;
    let budget = &mut Budget::unlimited().watched(&for_a_while);
    let progress =
        Progress::of(&start, &moves, &tables, budget, &|done| followed.set(done)).unwrap();
    assert!((1_000..10_000).contains(&followed.get()), "{followed:?}");
    assert_eq!((progress.exact, progress.distances.len()), (false, moves.len() + 1));
}

#[test]
fn tables_are_checked_before_they_are_used() {
    let tables = tables(shape("2x4"), Metric::SingleTile, Strength::Small);
    let (kind, bytes) = (tables.kind(), tables.as_bytes().to_vec());
    let mut flipped = bytes.clone();
    flipped[100] ^= 4;
    for damaged in [flipped, bytes[..bytes.len() - 1].to_vec(), Vec::new()] {
        assert_eq!(Tables::load(kind, damaged).err(), Some(BadTables));
    }
    let other = TableKind::new(shape("3x3"), Metric::SingleTile, Strength::Small).unwrap();
    assert_eq!(Tables::load(other, bytes.clone()).err(), Some(BadTables));
    let loaded = Tables::load(kind, bytes).unwrap();
    assert_eq!(
        loaded.solve(&Board::solved(other.shape()), &mut Budget::unlimited()),
        Err(Unsolved::WrongTables)
    );
}
