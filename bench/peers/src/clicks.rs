//! The fewest clicks, against ZiNi's greedy count.

use std::fs;

use binkan_mines::{Board, Budget, ClickPath, Field, Figures, Level, Seed, Size, Status};

use crate::harness::{median, timed};

/// Not the seed that the beam was tuned on.
const SEED: Seed = Seed(20261226);

pub fn fewest() {
    let custom =
        |width, height, mines| Field::new(Size::new(width, height).unwrap(), mines).unwrap();
    let expert = Level::Expert.field();
    for (name, field, boards, limit) in [
        ("8x8, 10 mines", custom(8, 8, 10), 10_000, u64::MAX),
        ("Beginner", Level::Beginner.field(), 10_000, u64::MAX),
        ("Intermediate", Level::Intermediate.field(), 1000, u64::MAX),
        ("Expert", expert, 500, u64::MAX),
        ("Expert, 1,000,000 units", expert, 500, 1_000_000),
        ("Expert, 4,000,000 units", expert, 500, 4_000_000),
        ("24x20, 130 mines", custom(24, 20, 130), 5, u64::MAX),
        ("100x100, 2,000 mines", custom(100, 100, 2000), 3, u64::MAX),
        ("1000x1000, 200,000 mines", custom(1000, 1000, 200_000), 1, u64::MAX),
    ] {
        row(name, field, boards, limit);
    }
}

fn row(name: &str, field: Field, boards: u64, limit: u64) {
    let (mut proved, mut clicks, mut zini, mut work, mut millis) = (0, 0, 0, 0, Vec::new());
    forget_the_peak();
    for board in 0..boards {
        let (layout, mut budget) = (field.deal_anywhere(SEED.nth(board)), Budget::new(limit));
        let (path, seconds) = timed(|| ClickPath::of(&layout, &mut budget));
        let greedy = Figures::of(&layout).zini();
        let mut board = Board::new(layout);
        assert!(path.moves.iter().all(|&step| board.apply(step).is_ok()));
        assert!(board.status() == Status::Won && path.moves.len() <= greedy);
        proved += usize::from(path.is_fewest);
        (clicks, zini, work) = (clicks + path.moves.len(), zini + greedy, work + budget.spent());
        millis.push(seconds * 1000.0);
    }
    let mean = |total: usize| total as f64 / boards as f64;
    println!(
        "  {name:25} {proved:5} of {boards:5} proved  {:9.2} clicks  ZiNi {:9.2}  \
         median {:7.2} ms  slowest {:7.2} ms  peak {}  {:.0} units/ms",
        mean(clicks),
        mean(zini),
        median(millis.clone()),
        millis.iter().copied().fold(0.0, f64::max),
        peak_memory().unwrap_or_else(|| "unknown".into()),
        work as f64 / millis.iter().sum::<f64>(),
    );
}

/// Linux starts a process's peak memory afresh when 5 is written here.
fn forget_the_peak() {
    let _ = fs::write("/proc/self/clear_refs", "5");
}

/// The whole process's, where Linux tells it.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().into())
}
