use std::collections::HashMap;

use binkan_grid::{Budget, Cell, Random, Seed, Size};
use binkan_mines::{
    Analysis, AnalysisError, Board, Field, Grade, Grader, Layout, Move, Technique, View,
};

use crate::{at, reference};

fn layout(side: usize, mines_per_hundred: usize, seed: u64) -> Layout {
    let field = Field::new(Size::new(side, side).unwrap(), side * side * mines_per_hundred / 100);
    field.unwrap().deal_anywhere(Seed(seed))
}

/// Opens the cells that are no mines, in the given order, and hands each move's grade to `check`.
fn play(
    layout: &Layout,
    order: &[Cell],
    budget: &mut Budget,
    mut check: impl FnMut(&View, Cell, f64, Grade),
) {
    let mut board = Board::new(layout.clone());
    let mut grader = Grader::new(board.view());
    for &cell in order {
        if !layout.is_mine(cell) && !board.view().square(cell).unwrap().is_open() {
            let (risk, grade) = grader.grade(&[cell], budget).unwrap();
            check(board.view(), cell, risk, grade);
            let change = board.apply(Move::Open(cell)).unwrap();
            grader.see(board.view(), change.opened());
        }
    }
}

#[test]
fn following_a_game_gives_the_grades_of_a_fresh_look() {
    let mut seen = [0; 5];
    for seed in 0..60 {
        // The largest has too many layouts for a plain number.
        let layout = layout(if seed == 0 { 40 } else { 9 }, 15 + seed as usize % 15, seed);
        let mut order: Vec<Cell> = layout.size().cells().collect();
        if seed % 2 == 1 {
            Random::new(Seed(seed + 100)).shuffle(&mut order);
        }
        play(&layout, &order, &mut Budget::unlimited(), |view, cell, risk, grade| {
            let budget = &mut Budget::unlimited();
            let fresh = Analysis::of(view, budget).unwrap();
            let odds = fresh.odds();
            assert!((risk - odds.risk(cell).unwrap()).abs() < 1e-12, "{view}");
            let proof =
                (risk > 0.0).then(|| fresh.easiest_proof(|_| true, budget).unwrap()).flatten();
            let best = || fresh.best_move(budget).unwrap().unwrap();
            let (kind, holds) = match &grade {
                Grade::First => (0, !view.squares().iter().any(|square| square.is_open())),
                Grade::Safe => (1, odds.risk(cell) == Some(0.0)),
                Grade::BestGuess => (2, risk > 0.0),
                Grade::WorseGuess(better) => {
                    (3, proof.is_none() && *better == best() && better.cell != cell)
                }
                Grade::NeedlessGuess(found) => (
                    4,
                    odds.risk(found.cell) == Some(0.0)
                        && found.clues.len() == proof.unwrap().clues.len(),
                ),
                _ => unreachable!(),
            };
            assert!(holds, "{grade:?} for {cell}\n{view}");
            seen[kind] += 1;
        });
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn safe_moves_cost_no_more_on_a_large_board() {
    let work_per_move = |side| {
        let field = Field::new(Size::new(side, side).unwrap(), side * side / 8).unwrap();
        let layout =
            field.deal_no_guess(Seed(1), at(1, 1), &mut Budget::unlimited()).unwrap().layout;
        let (mut board, mut order, mut safe) =
            (Board::new(layout.clone()), Vec::new(), vec![at(1, 1)]);
        while !safe.is_empty() {
            order.extend(safe.into_iter().filter(|&cell| board.apply(Move::Open(cell)).is_ok()));
            safe = Analysis::of(board.view(), &mut Budget::unlimited())
                .unwrap()
                .odds()
                .safe()
                .collect();
        }
        let mut budget = Budget::unlimited();
        play(&layout, &order, &mut budget, |_, _, _, grade| {
            assert!(matches!(grade, Grade::First | Grade::Safe))
        });
        budget.spent() as f64 / order.len() as f64
    };
    assert!(work_per_move(40) < 2.0 && work_per_move(160) < 2.0);
}

#[test]
fn numbers_that_lie_are_a_contradiction() {
    let mut grader = Grader::new(&View::read("1..", Some(1)).unwrap());
    assert_eq!(
        grader.grade(&[at(1, 3), at(9, 9)], &mut Budget::unlimited()),
        Ok((0.0, Grade::Safe))
    );
    grader.see(&View::read("10.", Some(1)).unwrap(), &[at(1, 1), at(1, 2), at(9, 9)]);
    for _ in 0..2 {
        let refused = grader.grade(&[at(1, 3)], &mut Budget::unlimited());
        assert!(matches!(refused, Err(AnalysisError::Contradiction { .. })));
    }
}

#[test]
fn grades_and_choices_agree_with_the_whole_game_tree() {
    let budget = &mut Budget::unlimited();
    // Best although another cell is safer, worse although none is, and a tie with a safe cell.
    let mut seen = [0; 3];
    for seed in 0..1500 {
        let view = reference::position(seed, false);
        let layouts = reference::all_layouts(&view);
        if layouts.len() > 60 || reference::open_cells(&view).is_empty() {
            continue;
        }
        let known = &mut HashMap::new();
        let mut chance =
            |first| reference::wins(&view, &layouts, first, known) as f64 / layouts.len() as f64;
        let (best, analysis) = (chance(None), Analysis::of(&view, budget).unwrap());
        let odds = analysis.odds();
        let least = odds.risks().flatten().fold(1.0, f64::min);
        let mut chances = Vec::new();
        for cell in view.size().cells().filter(|&cell| odds.risk(cell) > Some(0.0) && least < 1.0) {
            let (own, found) = (chance(Some(cell)), Grader::new(&view).assess(&[cell], budget));
            let found = found.unwrap();
            assert_eq!(found.winning_chances, Some((own, best)), "{cell} in\n{view}");
            assert_eq!(found.grade == Grade::BestGuess, own == best, "{cell} in\n{view}");
            seen[0] += usize::from(own == best && least > 0.0 && found.risk > least + 1e-9);
            seen[1] += usize::from(own < best && found.risk < least + 1e-9);
            seen[2] += usize::from(own == best && least == 0.0);
            chances.extend((own > 0.0).then_some(own));
        }
        if least > 0.0 {
            chances.sort_by(|one, other| other.total_cmp(one));
            chances.truncate(5);
            let choices = analysis.best_moves(5, budget).unwrap();
            let given: Vec<f64> = choices.iter().map(|choice| chance(Some(choice.cell))).collect();
            assert_eq!(given, chances, "{view}");
            assert!(choices.iter().map(|choice| choice.winning_chance.unwrap()).eq(given));
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn a_player_who_follows_the_guesser_is_never_faulted() {
    let (budget, mut guesses) = (&mut Budget::unlimited(), 0);
    for seed in 0..25 {
        let layout = layout(12, 21, seed);
        let mut board = Board::new(layout.clone());
        let mut cell = layout.size().cells().find(|&cell| !layout.is_mine(cell)).unwrap();
        while board.apply(Move::Open(cell)).is_ok() && !board.has_ended() {
            let view = board.view();
            let choice = Analysis::of(view, budget).unwrap().best_move(budget).unwrap().unwrap();
            cell = choice.cell;
            if choice.risk > 0.0 {
                let grade = Grader::new(view).grade(&[cell], budget).unwrap().1;
                assert_eq!(grade, Grade::BestGuess, "{view}");
                guesses += 1;
            }
        }
    }
    assert!(guesses > 40, "{guesses}");
}

#[test]
fn a_cells_technique_is_the_least_that_proves_it() {
    let (budget, mut seen) = (&mut Budget::unlimited(), [0; 3]);
    for view in (0..3000).map(|seed| reference::position(seed, false)) {
        let (size, clues) = (view.size(), reference::open_cells(&view));
        let is_mined =
            |layouts: &[u64], cell| layouts.iter().any(|it| it & reference::bit(&view, cell) != 0);
        let mut known = HashMap::new();
        for &clue in clues.iter().cycle().take(clues.len() * size.area()) {
            let covered = size.neighbours(clue).filter(|cell| !clues.contains(cell));
            let (decided, open): (Vec<_>, Vec<_>) =
                covered.partition(|cell| known.contains_key(cell));
            let needs = reference::number(&view, clue).unwrap()
                - decided.iter().filter(|&cell| known[cell]).count();
            if needs == 0 || needs == open.len() {
                known.extend(open.into_iter().map(|cell| (cell, needs > 0)));
            }
        }
        let covered = size.cells().filter(|cell| !clues.contains(cell));
        let layouts = reference::all_layouts(&view);
        let safe: Vec<Cell> = covered.filter(|&cell| !is_mined(&layouts, cell)).collect();
        if safe.is_empty() || size.area() - clues.len() > 14 {
            continue;
        }
        let by_numbers = reference::layouts(&view, &clues, None);
        for cell in safe {
            let technique = Grader::new(&view).technique(&[cell], budget).unwrap();
            let (is_counted, needs_count) =
                (known.contains_key(&cell), is_mined(&by_numbers, cell));
            assert_eq!(technique == Technique::Counting, is_counted, "{cell} in\n{view}");
            assert_eq!(technique == Technique::MineCount, needs_count, "{cell} in\n{view}");
            seen[usize::from(is_counted) + 2 * usize::from(needs_count)] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}
