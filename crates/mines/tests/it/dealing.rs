use std::collections::HashMap;

use binkan_grid::{Seed, Size};
use binkan_mines::{Field, FirstClick, LayoutError, Level, Number};

use crate::at;

#[test]
fn every_layout_that_keeps_the_promise_is_equally_likely() {
    let field = Field::new(Size::of::<4, 3>(), 2).unwrap();
    for (rule, layouts) in
        [(FirstClick::Any, 66), (FirstClick::Safe, 55), (FirstClick::Opening, 28)]
    {
        let mut counts = HashMap::new();
        for index in 0..layouts * 200 {
            *counts
                .entry(field.deal(Seed(2).nth(index), rule, at(1, 1)).unwrap())
                .or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len() as u64, layouts);
        let chi_squared: f64 =
            counts.values().map(|count: &f64| (count - 200.0).powi(2) / 200.0).sum();
        assert!(
            chi_squared < layouts as f64 + 4.0 * (2.0 * layouts as f64).sqrt(),
            "{rule:?}: {chi_squared}"
        );
    }
}

#[test]
fn a_dense_board_keeps_as_much_of_the_promise_as_it_can() {
    let centre = |mines, seed| {
        Field::new(Size::of::<5, 5>(), mines).map(|field| {
            field.deal(Seed(seed), FirstClick::Opening, at(3, 3)).unwrap().number(at(3, 3))
        })
    };
    for seed in 0..50 {
        assert_eq!(centre(16, seed), Ok(Some(Number::ZERO)));
        assert!((17..=24).all(|mines| centre(mines, seed).unwrap().is_some()));
        assert_eq!(centre(25, seed), Ok(None));
    }
    assert_eq!(centre(99, 0), Err(LayoutError::TooManyMines { cells: 25 }));
    assert_eq!(centre(0, 0), Err(LayoutError::NoMines { cells: 25 }));
}

#[test]
fn a_first_click_moves_only_the_mine_under_it() {
    let field = Level::Beginner.field();
    let anywhere = field.deal_anywhere(Seed(5));
    for start in field.size().cells() {
        let dealt = field.deal(Seed(5), FirstClick::Safe, start).unwrap();
        assert!(anywhere.mines().all(|mine| dealt.is_mine(mine) == (mine != start)));
    }
}
