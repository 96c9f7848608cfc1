use std::collections::HashMap;

use binkan_grid::Seed;
use binkan_slide::{Board, Move, Shape};

fn reachable(shape: Shape) -> HashMap<Board, u32> {
    let mut found = HashMap::new();
    let mut waiting = vec![Board::solved(shape)];
    while let Some(board) = waiting.pop() {
        if found.insert(board.clone(), 0).is_none() {
            waiting.extend(Move::ALL.iter().filter_map(|&step| board.after(&[step]).ok()));
        }
    }
    found
}

#[test]
fn scrambles_are_uniform_over_the_unsolved_positions_that_moves_reach() {
    for (width, height) in [(2, 2), (3, 2), (2, 3)] {
        let shape = Shape::new(width, height).unwrap();
        let mut counts = reachable(shape);
        counts.remove(&Board::solved(shape));
        for index in 0..counts.len() as u64 * 100 {
            *counts
                .get_mut(&Board::scrambled(shape, Seed(1).nth(index)))
                .expect("solvable and not solved") += 1;
        }
        let chi_squared: f64 =
            counts.values().map(|&count| (f64::from(count) - 100.0).powi(2) / 100.0).sum();
        let freedom = counts.len() as f64 - 1.0;
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{shape}: {chi_squared}");
    }
}

#[test]
fn scrambles_of_any_shape_pass_the_inversion_count() {
    for seed in 0..300 {
        let (width, height) = (2 + seed % 7, 2 + seed % 5);
        let board = Board::scrambled(Shape::new(width, height).unwrap(), Seed(seed as u64));
        let tiles: Vec<_> = board.numbers().iter().filter(|&&number| number != 0).collect();
        let inversions: usize = (0..tiles.len())
            .map(|at| tiles[..at].iter().filter(|&&earlier| earlier > tiles[at]).count())
            .sum();
        let rows_up = height - 1 - board.blank().row();
        assert_eq!((inversions + rows_up * (width - 1)) % 2, 0, "{board}");
    }
}
