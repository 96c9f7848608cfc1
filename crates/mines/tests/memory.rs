//! A program of its own, so that the peak memory is this test's alone.
#![cfg(target_os = "linux")]

use binkan_mines::{Analysis, AnalysisError, Budget, Cell, Field, Seed, Size, View};

/// A fifth mines, and every other number of every other row open, which makes the widest frontier.
fn lattice(width: usize, height: usize) -> View {
    let field = Field::new(Size::new(width, height).unwrap(), width * height / 5).unwrap();
    let layout = field.deal_anywhere(Seed(1));
    let symbol = |row: usize, column: usize| {
        let number = layout.number(Cell::new(row as u16, column as u16));
        number.filter(|it| row & column & 1 == 1 && it.get() > 0).map_or('.', |it| it.digit())
    };
    let rows: Vec<String> =
        (0..height).map(|row| (0..width).map(|column| symbol(row, column)).collect()).collect();
    View::from_rows(&rows, field.mines()).unwrap()
}

fn peak_megabytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse::<usize>().unwrap() * 1024 / 1_000_000
}

#[test]
fn the_best_move_takes_bounded_memory_and_work() {
    /// A few seconds. The guesser's own share is capped, and the rest is counting.
    const MOST_WORK: u64 = 30_000_000;
    let is_a_guess = |width, height| {
        let (view, budget) = (lattice(width, height), &mut Budget::unlimited());
        let choice = Analysis::of(&view, budget).and_then(|analysis| analysis.best_move(budget));
        assert!(budget.spent() < MOST_WORK, "{width}x{height}: {}", budget.spent());
        assert!(peak_megabytes() < 500, "{width}x{height}: {} MB", peak_megabytes());
        choice.map(|choice| choice.is_some_and(|choice| choice.risk > 0.0))
    };
    assert_eq!(is_a_guess(36, 36), Ok(true));
    assert_eq!(is_a_guess(35, 35), Err(AnalysisError::TooHard));
    assert_eq!(is_a_guess(1000, 22), Err(AnalysisError::TooHard));
    assert!(peak_megabytes() > 350, "no position came near the limit");
}
