use std::collections::HashMap;

use binkan_grid::{Budget, Cell, Seed, Size};
use binkan_mines::{
    Analysis, Board, Field, FirstClick, Layout, Level, Move, NoGuess, NoGuessError, Status,
};

use crate::reference::logic_clears;

fn field(width: usize, height: usize, mines: usize) -> Field {
    Field::new(Size::new(width, height).unwrap(), mines).unwrap()
}

fn deal(field: Field, seed: u64, start: Cell) -> Result<NoGuess, NoGuessError> {
    field.deal_no_guess(Seed(seed), start, &mut Budget::unlimited())
}

fn odds_clear(layout: &Layout, start: Cell) -> bool {
    let (mut board, mut safe) = (Board::new(layout.clone()), vec![start]);
    while !safe.is_empty() {
        safe.iter().for_each(|&cell| drop(board.apply(Move::Open(cell))));
        safe =
            Analysis::of(board.view(), &mut Budget::unlimited()).unwrap().odds().safe().collect();
    }
    board.status() == Status::Won
}

#[test]
fn the_reference_solver_clears_them() {
    for (seed, field) in (0..60)
        .zip([field(5, 5, 5), field(6, 4, 8), field(1, 9, 2), field(5, 4, 11)].into_iter().cycle())
    {
        let layout = deal(field, seed, Cell::new(1, 0)).unwrap().layout;
        assert!(
            layout.mine_count() == field.mines() && logic_clears(&layout, Cell::new(1, 0)),
            "{layout}"
        );
    }
}

#[test]
fn every_board_that_logic_clears_is_equally_likely() {
    let (field, start) = (field(4, 3, 3), Cell::new(0, 0));
    let all = (0..2000).map(|seed| field.deal(Seed(seed), FirstClick::Opening, start).unwrap());
    let mut counts: HashMap<Layout, usize> =
        all.filter(|layout| logic_clears(layout, start)).map(|layout| (layout, 0)).collect();
    for seed in 0..counts.len() as u64 * 400 {
        let dealt = deal(field, seed, start).unwrap();
        assert!(dealt.uniform);
        *counts.get_mut(&dealt.layout).unwrap() += 1;
    }
    assert!(
        counts.len() > 10 && counts.values().all(|count| (320..480).contains(count)),
        "{:?}",
        counts.values()
    );
}

#[test]
fn dense_boards_are_cleared_and_even() {
    let mut bands = [0; 5];
    for seed in 0..60 {
        let dealt = deal(field(30, 16, 170), seed, Cell::new(3, 3)).unwrap();
        assert!(
            !dealt.uniform
                && dealt.layout.mine_count() == 170
                && odds_clear(&dealt.layout, Cell::new(3, 3))
        );
        dealt.layout.mines().for_each(|mine| bands[mine.column() / 6] += 1);
    }
    assert!(bands.iter().all(|band| (1800..2300).contains(band)), "{bands:?}");
}

#[test]
fn boards_of_half_mines_are_cleared_and_spread_out() {
    for field in [field(16, 16, 150), field(30, 16, 240), field(9, 18, 72)] {
        let (size, mut on_rim) = (field.size(), 0);
        for seed in 0..40 {
            let start = size.cell_at(seed as usize * 37 % size.area());
            let layout = deal(field, seed, start).unwrap().layout;
            assert!(layout.mine_count() == field.mines() && odds_clear(&layout, start), "{layout}");
            on_rim += layout.mines().filter(|&mine| size.neighbours(mine).count() < 8).count();
        }
        let rim = 2 * (size.width() + size.height()) - 4;
        let even = 40 * field.mines() * rim / size.area();
        assert!(on_rim.abs_diff(even) * 4 < even, "{on_rim} against {even}");
    }
}

#[test]
fn very_dense_boards_are_cleared_or_refused() {
    assert_eq!(deal(field(2, 2, 1), 0, Cell::new(0, 0)), Err(NoGuessError::NotFound));
    assert_eq!(deal(field(5, 5, 25), 0, Cell::new(2, 2)), Err(NoGuessError::NotFound));
    for field in
        [field(9, 9, 35), field(9, 9, 60), field(5, 5, 16), field(5, 5, 24), field(30, 16, 400)]
    {
        match deal(field, 1, Cell::new(2, 2)) {
            Ok(dealt) => assert!(
                dealt.layout.mine_count() == field.mines()
                    && odds_clear(&dealt.layout, Cell::new(2, 2))
            ),
            Err(error) => assert_eq!((error, field.mines() > 35), (NoGuessError::NotFound, true)),
        }
    }
}

#[test]
fn a_seed_keeps_its_board() {
    let layout = deal(Level::Beginner.field(), 1, Cell::new(4, 4)).unwrap().layout;
    assert_eq!(
        layout.to_string().replace('\n', "/"),
        ".*..*..*./........./....*..../.*......*/........./*......../.*......./.*......./...*....."
    );
}
