//! The review of a sliding board that is too large for exact distances.

use std::sync::Arc;

use binkan_grid::{Budget, Seed};
use binkan_play::{AnyGame, Method, Millis, Phases, Review, SlideGame, SlideReview};
use binkan_slide::{
    Board, Effort, Metric, Move, Shape, Shelf, TableKind, Tables, method_step, solve_fast,
    solve_lines,
};
use binkan_translate::Translator;

use crate::games::replay;

struct Builder;

impl Shelf for Builder {
    fn fetch(&self, kind: TableKind) -> Option<Arc<Tables>> {
        static BUILT: std::sync::Mutex<Vec<Arc<Tables>>> = std::sync::Mutex::new(Vec::new());
        let mut built = BUILT.lock().unwrap();
        if built.iter().all(|tables| tables.kind() != kind) {
            built.push(Tables::build(kind).into());
        }
        built.iter().find(|tables| tables.kind() == kind).cloned()
    }
}

fn scrambled(side: usize) -> Board {
    Board::scrambled(Shape::new(side, side).unwrap(), Seed(3))
}

fn game(board: &Board, moves: &[Move]) -> SlideGame {
    let mut game = SlideGame::new(board.clone());
    moves.iter().for_each(|&step| game.make(step, Millis(0)).unwrap());
    game
}

/// With the verdict.
fn reviewed(board: &Board, moves: &[Move]) -> (SlideReview, String) {
    let replay = replay(AnyGame::Slide(game(board, moves)));
    let review = Review::of(&replay, &Builder, &mut Budget::unlimited(), &|_| ());
    let verdict = Translator::english().say(&review.report(&replay).verdict);
    let Review::Slide(review) = review else { panic!() };
    (review, verdict)
}

fn by_method(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some(step) = method_step(&board.after(&moves).unwrap()) {
        moves.extend(step.moves.iter());
    }
    moves
}

#[test]
fn our_own_solution_wastes_nothing_that_is_known() {
    let board = scrambled(5);
    let own = solve_fast(&board, Metric::SingleTile, Effort::Usual, &mut Budget::unlimited()).moves;
    let (review, verdict) = reviewed(&board, &own);
    assert_eq!((review.wasted(), &review.best_known), (0, &own));
    assert_eq!(review.worst_phases(), [0; 0]);
    assert!((0..own.len()).all(|ply| !review.goes_wrong(ply)));
    assert!(verdict.contains("No shorter way was found") && review.lower_bound < own.len());
}

#[test]
fn each_way_that_a_review_gives_does_what_it_says() {
    for board in [5, 6].map(scrambled) {
        let (shape, moves) = (board.shape(), by_method(&board));
        let (review, _) = reviewed(&board, &moves);
        assert!(board.after(&review.best_known).unwrap().is_solved());
        assert_eq!(review.wasted(), moves.len() - review.best_known.len());
        assert_eq!(review.phase_ways.len(), shape.height() - 1);
        for (row, ((plies, _), way)) in
            review.phases.done.iter().zip(&review.phase_ways).enumerate()
        {
            let end = board.after(&[&moves[..plies.start], way].concat()).unwrap();
            let home = if row + 2 == shape.height() {
                shape.area() - 1
            } else {
                (row + 1) * shape.width()
            };
            assert!(
                way.len() <= plies.len()
                    && end.numbers()[..home].iter().copied().eq(1..=home as u16)
            );
        }
        assert_eq!(review.worst_phases().len(), 3);

        let finish = review.finish.unwrap();
        assert!(finish.corner.area() <= 16 && finish.corner.width() == shape.width());
        assert!(
            board.after(&[&moves[..finish.first_ply], &finish.way].concat()).unwrap().is_solved()
        );
        let wrong = (0..moves.len()).filter(|&ply| finish.goes_wrong(ply)).count();
        assert_eq!(finish.first_ply + finish.way.len() + 2 * wrong, moves.len());
    }
}

#[test]
fn an_unfinished_game_is_charged_only_with_what_is_proved() {
    let board = scrambled(5);
    let (review, verdict) = reviewed(&board, &by_method(&board)[..10]);
    let saved = review.worst.as_ref().map_or(0, |it| it.plies.len() - it.short_way.len());
    assert_eq!((review.wasted(), review.finish), (saved, None));
    assert!(verdict.starts_with("The board is at least"), "{verdict}");
}

#[test]
fn the_phases_are_those_that_the_player_used() {
    for (method, lines) in Method::ALL.into_iter().zip([[1, 0], [1, 1], [0, 1]]) {
        let (board, mut moves) = (scrambled(5), Vec::new());
        for count in 1..=3 {
            let wanted = lines.map(|lines| lines * count);
            let way = solve_lines(&board.after(&moves).unwrap(), wanted, &mut Budget::unlimited());
            moves.extend(way.iter());
        }
        let phases = Phases::of(&game(&board, &moves));
        assert_eq!((phases.method, phases.done[2].0.end), (method, moves.len()));
    }
}
