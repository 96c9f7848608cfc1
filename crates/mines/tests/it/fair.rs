use std::collections::HashMap;

use binkan_grid::Random;
use binkan_mines::{
    Board, Cell, Field, FirstClick, Guesses, Layout, Level, Move, Seed, Shift, Size, View,
};

use crate::reference::{all_layouts, bit, number};

const WORK: u64 = 1_000_000;

fn bits(view: &View, cells: impl IntoIterator<Item = Cell>) -> u64 {
    cells.into_iter().map(|cell| bit(view, cell)).sum()
}

fn layout_of(view: &View, mines: u64) -> Layout {
    let mined = view.size().cells().filter(|&cell| mines & bit(view, cell) != 0);
    Layout::new(view.size(), mined).unwrap()
}

fn covered(view: &View) -> Vec<Cell> {
    view.size().cells().filter(|&cell| number(view, cell).is_none()).collect()
}

#[test]
fn the_outcome_is_the_one_that_listing_every_layout_gives() {
    let (field, mut moved) = (Field::new(Size::of::<5, 4>(), 5).unwrap(), [0, 0]);
    for seed in 0..600 {
        let (random, guesses) = (&mut Random::new(Seed(seed)), Guesses::ALL[seed as usize % 3]);
        let mut board = Board::new(field.deal_anywhere(Seed(seed)));
        while !board.has_ended() {
            let (view, layout) = (board.view().clone(), board.layout().unwrap().clone());
            let mut cells = covered(&view);
            let (layouts, all) = (all_layouts(&view), bits(&view, cells.clone()));
            random.shuffle(&mut cells);
            cells.truncate(1 + random.below(5) / 3);
            let hits = |mines: &u64| mines & bits(&view, cells.clone()) != 0;
            let has_safe = layouts.iter().fold(0, |any, mines| any | mines) != all;
            let loses = match (guesses, has_safe) {
                (Guesses::Fair | Guesses::Strict, false) => layouts.iter().all(hits),
                (Guesses::Strict, true) => layouts.iter().any(hits),
                _ => hits(&bits(&view, layout.mines())),
            };
            let ruling = guesses.rule(&view, &layout, &cells, Seed(seed), WORK);
            moved[usize::from(loses)] += usize::from(ruling.layout.is_some());
            let after = ruling.layout.unwrap_or(layout);
            let mines = bits(&view, after.mines());
            assert!(!ruling.is_in_doubt && layouts.contains(&mines) && hits(&mines) == loses);
            board.open_on(&after, cells[0]).unwrap();
        }
    }
    assert!(moved.iter().all(|&count| count > 50), "{moved:?}");
}

#[test]
fn every_layout_that_fits_the_outcome_is_equally_likely() {
    const EACH: usize = 300;
    let (fair, strict) = (Guesses::Fair, Guesses::Strict);
    for (rows, mines, guesses, cells) in [
        ("1....\n.....\n....2", 4, fair, &[1][..]),
        (".2..\n..2.\n....", 4, fair, &[0, 11]),
        ("11...\n.....\n.....", 3, strict, &[5]),
        ("11..1\n.....\n.....", 4, strict, &[5, 9, 12]),
    ] {
        let view = View::read(rows, Some(mines)).unwrap();
        let cells: Vec<Cell> = cells.iter().map(|&cell| view.size().cell_at(cell)).collect();
        let is_wanted =
            |mines: &u64| (mines & bits(&view, cells.clone()) != 0) == (guesses == strict);
        let (wanted, others): (Vec<u64>, _) = all_layouts(&view).into_iter().partition(is_wanted);
        let mut counts: HashMap<u64, usize> = wanted.iter().map(|&mines| (mines, 0)).collect();
        let before = layout_of(&view, others[0]);
        for seed in 0..wanted.len() * EACH {
            let ruling = guesses.rule(&view, &before, &cells, Seed(seed as u64), WORK);
            *counts.get_mut(&bits(&view, ruling.layout.unwrap().mines())).unwrap() += 1;
        }
        let square = |&count: &usize| (count as f64 - EACH as f64).powi(2) / EACH as f64;
        let (chi_square, freedom) = (counts.values().map(square).sum::<f64>(), counts.len() as f64);
        assert!(freedom > 5.0 && chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(), "{rows}");
    }
}

#[test]
fn a_position_too_hard_to_count_gives_the_player_the_benefit() {
    let layout = Level::Expert.field().deal(Seed(3), FirstClick::Any, Cell::new(0, 0)).unwrap();
    let mut board = Board::new(layout.clone());
    let is_vague = |&cell: &Cell| layout.number(cell).is_some_and(|it| (1..4).contains(&it.get()));
    let scattered = layout.size().cells().filter(|it| it.row() % 2 == 1 && it.column() % 2 == 1);
    scattered.filter(is_vague).for_each(|cell| drop(board.apply(Move::Open(cell))));
    let rule = |cell| Guesses::Strict.rule(board.view(), &layout, &[cell], Seed(1), 2_000);
    let mut cleared = 0;
    for cell in covered(board.view()) {
        let ruling = rule(cell);
        assert!(ruling.is_in_doubt);
        if let Some(moved) = ruling.layout {
            assert!(layout.is_mine(cell) && !moved.is_mine(cell));
            cleared += usize::from(board.clone().open_on(&moved, cell).is_some());
        }
    }
    assert!(cleared > 90, "{cleared}");
}

#[test]
fn mines_move_only_to_where_the_numbers_allow_and_move_back() {
    let [layout, fitting, other] =
        ["*..\n...", "...\n*..", "..*\n..."].map(|it| it.parse().unwrap());
    let mut board = Board::new(layout);
    board.apply(Move::Open(Cell::new(0, 2))).unwrap();
    let before = board.clone();
    assert!(board.open_on(&other, Cell::new(0, 0)).is_none() && board == before);
    assert!(board.open_on(&fitting, Cell::new(0, 1)).is_none() && board == before);
    let change = board.open_on(&fitting, Cell::new(0, 0)).unwrap();
    assert_eq!((board.layout(), board.open_cells()), (Some(&fitting), 5));
    board.revert(&change);
    assert_eq!(board, before);
}

#[test]
fn the_least_shift_fits_the_view_and_leaves_every_layout_as_likely() {
    const EACH: usize = 200;
    let view = View::from_rows(&["1....", ".....", "....."], 3).unwrap();
    let (layouts, opened) = (all_layouts(&view), [view.size().cell_at(1)]);
    let (mined, safe): (Vec<u64>, Vec<u64>) =
        layouts.iter().partition(|&mines| mines & bits(&view, opened) != 0);
    let (random, mut counts) = (&mut Random::new(Seed(1)), HashMap::<u64, usize>::new());
    for seed in 0..(EACH * safe.len()) as u64 {
        let [old, new] = [&mined, &safe].map(|all| layout_of(&view, all[random.below(all.len())]));
        let shift = Shift::least(&old, &new, &view, &opened, Seed(seed));
        assert_eq!((shift.cells(), &Shift::from_gaps(shift.gaps())), (2, &shift));
        let cells = shift.gaps().scan(0, |next, gap| {
            *next += gap as usize + 1;
            Some(view.size().cell_at(*next - 1))
        });
        *counts.entry(bits(&view, old.mines()) ^ bits(&view, cells)).or_default() += 1;
    }
    assert!(safe.iter().all(|mines| (EACH * 2 / 3..EACH * 4 / 3).contains(&counts[mines])));
}
