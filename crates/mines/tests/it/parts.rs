//! What parts of a board prove, against the count of the whole.

use binkan_grid::{Budget, Cell, Edge, Random, Seed, Size};
use binkan_mines::{AnalysisError, Certainties, Field, Known, Layout, Parts, Square, View};

/// A fifth of the cells are mines, and so many in a hundred of the others are shown.
fn scattered(size: Size, percent: usize, seed: u64) -> (View, Layout) {
    let layout = Field::new(size, size.area() / 5).unwrap().deal_anywhere(Seed(seed));
    let mut random = Random::new(Seed(seed).nth(1));
    let shown = |cell| layout.number(cell).filter(|_| random.below(100) < percent);
    let squares =
        size.cells().map(shown).map(|number| number.map_or(Square::Covered, Square::Open));
    (View::from_squares(size, size.area() / 5, squares.collect()).unwrap(), layout)
}

#[test]
fn parts_prove_nothing_false_and_miss_little() {
    let (mut found, mut all, budget) = (0, 0, &mut Budget::unlimited());
    for seed in 0..60 {
        let size = [Size::of::<45, 9>(), Size::of::<7, 33>(), Size::of::<1, 40>()][seed % 3];
        let (view, _) = scattered(size, 20 + seed % 40, seed as u64);
        let cut = &Edge::ALL[..seed % 5];
        let whole = Certainties::of_part(&view, cut, budget).unwrap();
        let (parts, safe) = (Parts::of(&view, cut, budget).unwrap(), whole.safe());
        assert!(parts.safe().iter().all(|cell| safe.contains(cell)), "{view}");
        assert!(parts.mines().iter().all(|cell| whole.mines().contains(cell)), "{view}");
        (found, all) = (found + parts.safe().len(), all + safe.len());
    }
    assert!(all > 1000 && found * 100 >= all * 99, "{found} of {all}");
}

#[test]
fn a_count_that_runs_out_leaves_safe_cells_and_a_proof() {
    let (view, layout) = scattered(Size::of::<80, 80>(), 33, 1);
    let Ok(Known::Partly(parts)) = Known::counted(&view, &mut Budget::new(4_000_000)) else {
        panic!("the position should be too wide for the budget");
    };
    assert!(parts.safe().len() > 300 && parts.safe().iter().all(|&cell| !layout.is_mine(cell)));
    assert!(parts.mines().iter().all(|&cell| layout.is_mine(cell)));
    let proof = parts.proof(|cell| cell.row() > 30 && cell.column() > 30).unwrap();
    assert!(proof.cell.row() > 30 && view.is_safe_by_nearby(proof.cell, &mut Budget::unlimited()));
    assert!(!view.is_safe_by_nearby(parts.mines()[0], &mut Budget::unlimited()));
    assert!(proof.clues.iter().all(|&clue| view.square(clue).unwrap().is_open()));
}

#[test]
fn a_contradiction_in_a_part_names_the_boards_own_cells() {
    let view = View::read(&format!("{0}...\n{0}.08\n{0}...", ".".repeat(30)), Some(9)).unwrap();
    let Err(AnalysisError::Contradiction { clues, .. }) =
        Parts::of(&view, &[], &mut Budget::unlimited())
    else {
        panic!("an 8 has no room at the edge");
    };
    assert_eq!(clues, [Cell::new(1, 32)]);
}
