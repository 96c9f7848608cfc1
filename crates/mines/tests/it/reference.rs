//! The plain solver that the fast one is checked against: it lists every layout.

use std::collections::HashMap;

use binkan_grid::{Cell, Random, Seed, Size};
use binkan_mines::{Board, Field, Layout, Move, Square, View};

pub(crate) fn number(view: &View, cell: Cell) -> Option<usize> {
    match view.square(cell)? {
        Square::Open(number) => Some(number.get().into()),
        _ => None,
    }
}

pub(crate) fn open_cells(view: &View) -> Vec<Cell> {
    view.size().cells().filter(|&cell| number(view, cell).is_some()).collect()
}

pub(crate) fn bit(view: &View, cell: Cell) -> u64 {
    1 << view.size().index(cell).unwrap()
}

fn round(view: &View, cell: Cell) -> u64 {
    view.size().neighbours(cell).map(|other| bit(view, other)).sum()
}

/// Every way to put mines on the covered cells that meets the clues, and the count if there is one.
pub(crate) fn layouts(view: &View, clues: &[Cell], mines: Option<usize>) -> Vec<u64> {
    let mut rules: Vec<(u64, usize)> =
        clues.iter().map(|&clue| (round(view, clue), number(view, clue).unwrap())).collect();
    rules.extend(mines.map(|mines| (u64::MAX, mines)));
    let covered = view.size().cells().filter(|&cell| number(view, cell).is_none());
    let covered: Vec<u64> = covered.map(|cell| bit(view, cell)).collect();
    let mut undecided: u64 = covered.iter().sum();
    let fits = |layout: u64, undecided: u64| {
        let count = |mask: u64| mask.count_ones() as usize;
        rules.iter().all(|&(cells, mines)| {
            (count(layout & cells)..=count((layout | undecided) & cells)).contains(&mines)
        })
    };
    let mut layouts: Vec<u64> = [0].into_iter().filter(|&none| fits(none, undecided)).collect();
    for cell in covered {
        undecided -= cell;
        layouts = layouts
            .iter()
            .flat_map(|&layout| [layout, layout | cell])
            .filter(|&layout| fits(layout, undecided))
            .collect();
    }
    layouts
}

pub(crate) fn all_layouts(view: &View) -> Vec<u64> {
    layouts(view, &open_cells(view), Some(view.mines()))
}

/// In how many of the layouts best play wins, if it opens `first` next.
pub(crate) fn wins(
    view: &View,
    layouts: &[u64],
    first: Option<Cell>,
    known: &mut HashMap<Vec<u64>, usize>,
) -> usize {
    if let Some(&wins) = known.get(layouts).filter(|_| first.is_none()) {
        return wins;
    }
    let mut best = usize::from(first.is_none());
    for cell in view.size().cells().filter(|&cell| first.is_none_or(|first| first == cell)) {
        let mut by_number = vec![Vec::new(); 9];
        for &layout in layouts.iter().filter(|&layout| layout & bit(view, cell) == 0) {
            by_number[(layout & round(view, cell)).count_ones() as usize].push(layout);
        }
        if first.is_some() || by_number.iter().all(|part| part.len() < layouts.len()) {
            best = best.max(
                by_number
                    .iter()
                    .filter(|part| !part.is_empty())
                    .map(|part| wins(view, part, None, known))
                    .sum(),
            );
        }
    }
    known.extend(first.is_none().then(|| (layouts.to_vec(), best)));
    best
}

/// Whether opening only cells that no layout mines wins the game.
pub(crate) fn logic_clears(layout: &Layout, start: Cell) -> bool {
    let mut board = Board::new(layout.clone());
    let mut safe = vec![start];
    while !safe.is_empty() {
        safe.iter().for_each(|&cell| drop(board.apply(Move::Open(cell))));
        let view = board.view();
        let mined = all_layouts(view).iter().fold(0, |all, layout| all | layout);
        safe = view
            .size()
            .cells()
            .filter(|&cell| number(view, cell).is_none() && mined & bit(view, cell) == 0)
            .collect();
    }
    board.status() == binkan_mines::Status::Won
}

/// A small position with scattered numbers, some flags, and now and then a number that lies.
pub(crate) fn position(seed: u64, may_lie: bool) -> View {
    let mut random = Random::new(Seed(seed));
    let size = Size::new(1 + random.below(6), 1 + random.below(4)).unwrap();
    let mines = 1 + random.below(size.area().div_ceil(2).min(7));
    let layout = Field::new(size, mines).unwrap().deal_anywhere(Seed(seed));
    let openness = 3 + random.below(6);
    let mut symbol = |cell| match layout.number(cell).filter(|_| random.below(10) < openness) {
        Some(_) if may_lie && random.below(12) == 0 => char::from(b'0' + random.below(5) as u8),
        Some(number) => number.digit(),
        None if random.below(6) == 0 => 'F',
        None => '.',
    };
    let symbols: Vec<char> = size.cells().map(&mut symbol).collect();
    View::from_rows(&symbols.chunks(size.width()).map(String::from_iter).collect::<Vec<_>>(), mines)
        .unwrap()
}
