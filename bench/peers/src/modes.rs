//! What the rules for guesses and the difficulties cost, against the plain game.

use binkan_grid::{Budget, Cell, Random, Seed, Size};
use binkan_mines::{Analysis, Difficulty, Field, FirstClick, Guesses, Level, Move};
use binkan_play::{AnyGame, Deal, Millis, MinesGame, Minesweeper, Mode, Outcome};

use crate::harness::{median, timed};

const START: Cell = Cell::new(3, 3);

pub fn difficulties() {
    const BOARDS: u64 = 300;
    for level in [Level::Beginner, Level::Intermediate, Level::Expert] {
        let times = |difficulty: Option<Difficulty>| {
            let deal = |seed| {
                let (field, budget) = (level.field(), &mut Budget::unlimited());
                match difficulty {
                    Some(difficulty) => field.deal_graded(difficulty, Seed(seed), START, budget),
                    None => field.deal_no_guess(Seed(seed), START, budget),
                }
            };
            (0..BOARDS).map(|seed| timed(|| deal(seed).unwrap()).1 * 1e3).collect::<Vec<f64>>()
        };
        let mean = |times: &[f64]| times.iter().sum::<f64>() / BOARDS as f64;
        let uniform = mean(&times(None));
        println!("  {level:?}, uniform: {uniform:.3} ms");
        for &difficulty in Difficulty::ALL {
            let times = times(Some(difficulty));
            let (mean, slowest) = (mean(&times), times.iter().copied().fold(0.0, f64::max));
            let ratio = mean / uniform;
            println!("    {difficulty:?}: {mean:.2} ms, {ratio:.0} times; slowest {slowest:.0} ms");
        }
    }
    for (width, height, mines) in [(4, 4, 1), (9, 9, 1), (30, 16, 3), (30, 16, 400)] {
        let field = Field::new(Size::new(width, height).unwrap(), mines).unwrap();
        let (dealt, seconds) =
            timed(|| field.deal_graded(Difficulty::Evil, Seed(1), START, &mut Budget::unlimited()));
        assert!(dealt.is_err());
        println!("  Evil {width}x{height} with {mines} is refused in {seconds:.2} s");
    }
}

fn expert(guesses: Guesses, seed: Seed) -> MinesGame {
    let (field, first_click) = (Level::Expert.field(), FirstClick::Safe);
    let start = Minesweeper::random(Deal { field, seed, first_click, no_guess: false });
    match AnyGame::from(start).in_mode(Mode::of_mines(guesses, None), seed) {
        AnyGame::Mines(game) => game,
        AnyGame::Slide(_) => unreachable!(),
    }
}

/// A safe cell if there is one. Otherwise it is a mine that could be safe, so the rule must move it.
fn hardest_sound_move(game: &MinesGame, random: &mut Random) -> Cell {
    let (view, layout) = (game.position().view(), game.position().board().layout().unwrap());
    let odds = Analysis::of(view, &mut Budget::unlimited()).unwrap().odds();
    let mut cells: Vec<Cell> = odds.safe().collect();
    if cells.is_empty() {
        cells.extend(layout.mines().filter(|&cell| odds.risk(cell).is_some_and(|it| it < 1.0)));
    }
    cells[random.below(cells.len())]
}

pub fn fair() {
    const GAMES: u64 = 1000;
    for &guesses in &Guesses::ALL[1..] {
        let (mut times, mut benefits) = (Vec::new(), 0);
        for seed in (0..GAMES).map(Seed) {
            let (mut game, mut random) = (expert(guesses, seed), Random::new(seed));
            game.make(Move::Open(START), Millis(0)).unwrap();
            while game.outcome().is_none() {
                let step = Move::Open(hardest_sound_move(&game, &mut random));
                let (benefit, seconds) = timed(|| game.make_with(step, seed, Millis(0)).unwrap());
                benefits += usize::from(benefit.is_some());
                times.push(seconds * 1e3);
            }
            assert_eq!(game.outcome(), Some(Outcome::Won));
        }
        let (clicks, slowest) = (times.len(), times.iter().copied().fold(0.0, f64::max));
        println!(
            "  {guesses:?}: {clicks} clicks in {GAMES} won Expert games; median {:.4} ms, slowest {slowest:.2} ms; {benefits} too hard",
            median(times)
        );
    }
    scattered();
}

/// Clues all over the board are the hardest to count, and only very lucky play comes to them.
fn scattered() {
    let (mut times, mut doubts) = (Vec::new(), 0);
    for seed in (0..200).map(Seed) {
        let mut game = expert(Guesses::Fair, seed);
        game.make(Move::Open(START), Millis(0)).unwrap();
        let layout = game.position().board().layout().unwrap().clone();
        let is_vague = |cell: &Cell| layout.number(*cell).is_some_and(|it| it.get() > 0);
        let apart = layout.size().cells().filter(|it| it.row() % 2 == 1 && it.column() % 2 == 1);
        for cell in apart.filter(is_vague) {
            // It may be open already.
            let _ = game.make(Move::Open(cell), Millis(0));
        }
        for mine in layout.mines().step_by(10) {
            let mut game = game.clone();
            let (made, seconds) = timed(|| game.make_with(Move::Open(mine), seed, Millis(0)));
            doubts += usize::from(made.unwrap().is_some());
            times.push(seconds * 1e3);
        }
    }
    let (clicks, slowest) = (times.len(), times.iter().copied().fold(0.0, f64::max));
    println!(
        "  {clicks} clicks on mines among scattered clues: median {:.2} ms, slowest {slowest:.2} ms; {doubts} too hard",
        median(times)
    );
}
