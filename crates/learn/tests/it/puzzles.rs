use binkan_grid::{Budget, Seed};
use binkan_learn::{MinesPuzzle, SlidePuzzle, safe_cells, turned};
use binkan_mines::{Analysis, Technique, View};
use binkan_play::Exercise;
use binkan_slide::search_without_tables;

fn mines(technique: Option<Technique>, rating: Option<u32>, seed: u64) -> MinesPuzzle {
    MinesPuzzle::find(technique, rating, Seed(seed), &mut Budget::unlimited()).unwrap()
}

fn risks(view: &View) -> Vec<u64> {
    let odds = Analysis::of(view, &mut Budget::unlimited()).unwrap().odds();
    let risks = view.size().cells().filter_map(|cell| odds.risk(cell));
    let mut risks: Vec<_> = risks.map(|risk| (risk * 1e6).round() as u64).collect();
    risks.sort_unstable();
    risks
}

#[test]
fn every_safe_cell_of_a_puzzle_is_an_answer_and_takes_its_technique() {
    for (&technique, seed) in
        Technique::ALL.iter().flat_map(|it| (0..4).map(move |seed| (it, seed)))
    {
        let puzzle = mines(Some(technique), None, seed);
        let answers: Vec<_> = puzzle.answers.iter().map(|&cell| (cell, technique)).collect();
        assert!(!answers.is_empty());
        for view in [puzzle.view.clone(), puzzle.flagged()] {
            assert_eq!(safe_cells(&view, &mut Budget::unlimited()).unwrap(), answers);
        }
    }
}

#[test]
fn a_puzzle_is_near_the_rating_that_was_asked_for() {
    for wanted in [400, 900, 1400, 1900] {
        assert!(mines(None, Some(wanted), 1).rating.abs_diff(wanted) <= 150, "{wanted}");
        let slide = SlidePuzzle::find(wanted, Seed(1), &mut Budget::unlimited()).unwrap();
        assert!(slide.rating.abs_diff(wanted) <= 150, "{wanted}");
    }
}

#[test]
fn a_turned_position_looks_different_and_is_the_same_problem() {
    let view = mines(Some(Technique::Overlap), None, 5).flagged();
    for number in 0..7 {
        let Exercise::Mines(other) = turned(&Exercise::Mines(view.clone()), number) else {
            panic!()
        };
        assert_ne!(other, view);
        assert_eq!(risks(&other), risks(&view));
    }
    let board = SlidePuzzle::find(1200, Seed(2), &mut Budget::unlimited()).unwrap().board;
    let Exercise::Slide(other) = turned(&Exercise::Slide(board.clone()), 0) else { panic!() };
    let fewest = |board| search_without_tables(board, &mut Budget::unlimited()).unwrap().len();
    assert_ne!(other, board);
    assert_eq!(fewest(&other), fewest(&board));
}
