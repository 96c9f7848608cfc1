use std::collections::HashMap;

use binkan_grid::{Budget, Cell, Seed, Size};
use binkan_mines::{
    Analysis, AnalysisError, Field, FirstClick, Level, Odds, Pattern, Proof, Step, View, autoplay,
};

use crate::reference::{all_layouts, bit, layouts, number, open_cells, position, wins};

fn view(rows: &str, mines: usize) -> View {
    View::from_rows(&rows.split('/').collect::<Vec<_>>(), mines).unwrap()
}

fn analysis(view: &View) -> Result<Analysis, AnalysisError> {
    Analysis::of(view, &mut Budget::unlimited())
}

fn odds(view: &View) -> Result<Odds, AnalysisError> {
    analysis(view).map(|analysis| analysis.odds())
}

fn proof(view: &View) -> Option<Proof> {
    analysis(view).unwrap().easiest_proof(|_| true, &mut Budget::unlimited()).unwrap()
}

#[test]
fn odds_and_contradictions_agree_with_listing_every_layout() {
    let mut contradictions = 0;
    for view in (0..3000).map(|seed| position(seed, true)) {
        let all = all_layouts(&view);
        match odds(&view) {
            Ok(odds) => {
                for cell in view.size().cells() {
                    let mined = all.iter().filter(|&layout| layout & bit(&view, cell) != 0).count();
                    let Some(risk) = odds.risk(cell) else {
                        assert!(number(&view, cell).is_some());
                        continue;
                    };
                    assert!((risk - mined as f64 / all.len() as f64).abs() < 1e-12, "{view}");
                    assert_eq!(
                        (risk == 0.0, risk == 1.0),
                        (mined == 0, mined == all.len()),
                        "{view}"
                    );
                }
            }
            Err(AnalysisError::Contradiction { clues, uses_mine_count }) => {
                contradictions += 1;
                let mines = uses_mine_count.then_some(view.mines());
                assert!(layouts(&view, &clues, mines).is_empty(), "{view}");
                for spare in 0..clues.len() {
                    let fewer = [&clues[..spare], &clues[spare + 1..]].concat();
                    assert!(!layouts(&view, &fewer, mines).is_empty(), "{view}");
                }
            }
            Err(error) => panic!("{error}"),
        }
    }
    assert!(contradictions > 300);
}

#[test]
fn the_mine_count_is_used() {
    assert_eq!(
        odds(&view(".1...", 1)).unwrap().safe().collect::<Vec<_>>(),
        [Cell::new(0, 3), Cell::new(0, 4)]
    );
    assert!(odds(&view(".1...", 2)).unwrap().risks().flatten().all(|risk| risk == 0.5));
    assert!(proof(&view(".1...", 1)).unwrap().uses_mine_count);
}

#[test]
fn a_tiny_risk_is_not_called_safe() {
    // Each pair of 1s can share a mine, and the board has just one mine to spare.
    let tall: Vec<String> = (0..999)
        .map(|row| [".1.1.", ".....", "....."][row % 3].to_owned() + &".".repeat(40))
        .collect();
    let odds = odds(&View::from_rows(&tall, 334).unwrap()).unwrap();
    assert_eq!(odds.safe().count(), 0);
    assert!((odds.risks().flatten().sum::<f64>() - 334.0).abs() < 1e-6);
}

#[test]
fn a_position_beyond_the_budget_is_an_error() {
    let layout = Field::new(Size::of::<80, 80>(), 2000).unwrap().deal_anywhere(Seed(1));
    let symbol = |cell: Cell| {
        layout
            .number(cell)
            .filter(|_| (cell.row() | cell.column()) & 1 == 0)
            .map_or('.', |number| number.digit())
    };
    let rows: Vec<String> =
        (0..80).map(|row| (0..80).map(|column| symbol(Cell::new(row, column))).collect()).collect();
    assert_eq!(
        Analysis::of(&View::from_rows(&rows, 2000).unwrap(), &mut Budget::new(2_000_000)).err(),
        Some(AnalysisError::TooHard)
    );
}

#[test]
fn proofs_hold_and_have_the_fewest_clues() {
    let mut lengths = [0; 30];
    for view in (0..2500).map(|seed| position(seed, false)) {
        let Some(proof) = proof(&view) else {
            assert_eq!(odds(&view).unwrap().safe().count(), 0);
            continue;
        };
        let mined = |clues: &[Cell], mines| {
            layouts(&view, clues, mines).iter().fold(0, |all, layout| all | layout)
        };
        assert_eq!(
            mined(&proof.clues, proof.uses_mine_count.then_some(view.mines()))
                & bit(&view, proof.cell),
            0,
            "{view}"
        );
        assert!(proof.steps.last().unwrap().safe().contains(&proof.cell));
        let always = all_layouts(&view).iter().fold(u64::MAX, |all, layout| all & layout);
        for step in proof.steps.iter().take_while(|step| !matches!(step, Step::Suppose { .. })) {
            assert!(step.mines().iter().all(|&cell| always & bit(&view, cell) != 0), "{view}");
        }
        let (open, anywhere) = (open_cells(&view), mined(&[], None));
        if proof.uses_mine_count {
            assert_eq!(mined(&open, None), anywhere, "{view}");
        } else if open.len() <= 9 && anywhere.count_ones() <= 12 {
            lengths[proof.clues.len()] += 1;
            for chosen in (0..1u32 << open.len())
                .filter(|chosen| chosen.count_ones() as usize + 1 == proof.clues.len())
            {
                let fewer: Vec<Cell> = (0..open.len())
                    .filter(|index| chosen >> index & 1 == 1)
                    .map(|index| open[index])
                    .collect();
                assert_eq!(mined(&fewer, None), anywhere, "{view}");
            }
        }
    }
    assert!(lengths[1..=3].iter().all(|&count| count > 5), "{lengths:?}");
}

#[test]
fn patterns_are_named() {
    for (rows, column, name) in [
        ("..../1111", 2, Pattern::OneOne),
        ("...../11222", 0, Pattern::OneTwo),
        ("...../11211", 0, Pattern::OneTwoOne),
        ("......./1112210", 1, Pattern::OneTwoTwoOne),
    ] {
        let wanted = |cell| cell == Cell::new(0, column);
        let proof = (1..6).find_map(|mines| {
            analysis(&view(rows, mines))
                .ok()?
                .easiest_proof(wanted, &mut Budget::unlimited())
                .ok()?
        });
        let steps = proof.expect(rows).steps;
        assert!(
            matches!(steps[..], [Step::Overlap { pattern, .. }] if pattern == Some(name)),
            "{rows}: {steps:?}"
        );
    }
}

#[test]
fn the_end_game_is_played_perfectly() {
    let mut checked = 0;
    for view in (0..2500).map(|seed| position(seed, false)) {
        let all = all_layouts(&view);
        let Some(choice) = analysis(&view).unwrap().best_move(&mut Budget::unlimited()).unwrap()
        else {
            continue;
        };
        if choice.risk > 0.0 && all.len() <= 40 {
            let known = &mut HashMap::new();
            let most = wins(&view, &all, None, known);
            assert_eq!(choice.winning_chance, Some(most as f64 / all.len() as f64), "{view}");
            assert_eq!(wins(&view, &all, Some(choice.cell), known), most, "{view}");
            checked += 1;
        }
    }
    assert!(checked > 200);
}

#[test]
fn the_signature_of_the_player_is_unchanged() {
    let won = |game| autoplay(Level::Expert.field(), FirstClick::Safe, Seed(1).nth(game));
    assert_eq!((0..200).filter(|&game| won(game)).sum::<u64>(), 8616);
}
