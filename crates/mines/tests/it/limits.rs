//! Long work must hear its budget. These tests count work and looks, and never read a clock.

use std::cell::RefCell;

use binkan_grid::{Budget, Cell, Random, Seed, Size};
use binkan_mines::{
    Analysis, AnalysisError, Board, Field, Grader, Move, NoGuessError, Number, View,
};

/// A little more than the work that a budget allows between two looks at its watcher.
const ONE_LOOK: u64 = 5_000;

fn field(side: usize, percent: usize) -> Field {
    Field::new(Size::new(side, side).unwrap(), side * side * percent / 100).unwrap()
}

/// A board with a fifth mines, and so many in a hundred of its numbers open.
fn scattered(side: usize, percent: usize) -> View {
    let (layout, mut random) = (field(side, 20).deal_anywhere(Seed(1)), Random::new(Seed(2)));
    let mut board = Board::new(layout.clone());
    for cell in layout.size().cells() {
        if layout.number(cell) > Some(Number::ZERO) && random.below(100) < percent {
            board.apply(Move::Open(cell)).unwrap();
        }
    }
    board.view().clone()
}

/// Runs a job whose watcher says no after so many looks, and gives the work spent at each look.
fn watch<T>(most_looks: usize, job: impl FnOnce(&mut Budget) -> T) -> (T, Vec<u64>) {
    let looks = RefCell::new(Vec::new());
    let keep_going = |spent| {
        looks.borrow_mut().push(spent);
        looks.borrow().len() <= most_looks
    };
    let result = job(&mut Budget::unlimited().watched(&keep_going));
    (result, looks.into_inner())
}

#[test]
fn the_risks_can_be_stopped_after_the_layouts_are_counted() {
    let view = scattered(150, 10);
    let analyse = |budget: &mut Budget| Analysis::of(&view, budget).map(|_| budget.spent());
    let (spent, looks) = watch(usize::MAX, analyse);
    let counting = looks.partition_point(|&so_far| Ok(&so_far) != spent.as_ref());
    // The way back is at least as much work as the way there.
    assert!(looks.len() - counting > counting / 2, "{counting} of {}", looks.len());
    assert_eq!(watch(looks.len() - 1, analyse).0, Err(AnalysisError::TooHard));
}

#[test]
fn a_wide_frontier_is_ordered_in_small_steps() {
    let view = scattered(100, 40);
    let (_, looks) = watch(300, |budget| Analysis::of(&view, budget).is_ok());
    let mean_gap = looks[looks.len() - 1] / looks.len() as u64;
    assert!(looks.len() > 300 && mean_gap < ONE_LOOK, "{} looks, {mean_gap} apart", looks.len());
}

#[test]
fn every_question_stops_at_any_look() {
    let view = scattered(80, 5);
    let ask = |budget: &mut Budget| {
        let analysis = Analysis::of(&view, budget)?;
        analysis.easiest_proof(|_| true, budget)?;
        analysis.best_move(budget)
    };
    let (answer, all_looks) = watch(usize::MAX, ask);
    assert!(answer.is_ok() && all_looks.len() > 10);
    for most_looks in 0..all_looks.len() {
        let (answer, looks) = watch(most_looks, ask);
        assert_eq!(answer, Err(AnalysisError::TooHard));
        assert!(looks[looks.len() - 1] - looks[most_looks] < ONE_LOOK, "{looks:?}");
    }
}

#[test]
fn a_spent_budget_buys_no_count_of_a_later_move() {
    let view = scattered(100, 10);
    let (mut grader, mut budget) = (Grader::new(&view), Budget::new(0));
    assert!(budget.spend(1).is_err());
    let covered = view.size().cells().filter(|&cell| !view.square(cell).unwrap().is_open());
    let ungraded = covered.filter(|&cell| grader.grade(&[cell], &mut budget).is_err()).count();
    assert!(ungraded > 5_000);
    assert_eq!(budget.spent(), 1);
}

#[test]
fn a_deal_is_watched_while_it_is_played() {
    let deal = |budget: &mut Budget| field(200, 10).deal_no_guess(Seed(1), Cell::new(9, 9), budget);
    let (dealt, looks) = watch(usize::MAX, deal);
    assert!(dealt.is_ok() && looks.len() > 10);
    for most_looks in [0, 3, looks.len() / 2, looks.len() - 1] {
        assert_eq!(watch(most_looks, deal).0, Err(NoGuessError::Stopped));
    }
}

#[test]
fn a_hopeless_deal_is_refused_after_a_few_passes() {
    let (field, mut budget) = (field(700, 35), Budget::unlimited());
    assert_eq!(
        field.deal_no_guess(Seed(1), Cell::new(9, 9), &mut budget),
        Err(NoGuessError::NotFound)
    );
    assert!(budget.spent() < 15 * field.size().area() as u64, "{}", budget.spent());
}
