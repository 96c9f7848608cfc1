//! Positions to paint.

use binkan_grid::{Seed, Size};
use binkan_mines::{Board, Field, FirstClick, Layout, Move, Square};

use crate::dice::Dice;

/// Part of the way through a game, by a player who flags some of the mines or none.
pub fn played(field: Field, seed: Seed) -> Vec<String> {
    played_with_mines(field, seed).0
}

pub fn played_with_mines(field: Field, seed: Seed) -> (Vec<String>, Layout) {
    let (dice, size) = (&mut Dice::new(seed.nth(1)), field.size());
    let start = size.cell_at(dice.below(size.area()));
    let layout = field.deal(seed, FirstClick::Opening, start).expect("the cell is on the board");
    let mut board = Board::new(layout.clone());
    let flagging = dice.perhaps(0.7, 0.3, 1.0);
    let wanted = dice.between(0.1, 0.7) * size.area() as f32;
    let mut next = Some(Move::Open(start));
    while (board.open_cells() as f32) < wanted && !board.has_ended() {
        if let Some(step) = next {
            board.apply(step).expect("the cell is covered");
        }
        let (cell, view) = (size.cell_at(dice.below(size.area())), board.view());
        let is_reached =
            size.neighbours(cell).any(|near| view.square(near).is_some_and(Square::is_open));
        next = match layout.is_mine(cell) {
            _ if view.square(cell) != Some(Square::Covered)
                || !(is_reached || dice.chance(0.002)) =>
            {
                None
            }
            true => dice.chance(flagging / 2.0).then_some(Move::Flag(cell)),
            false => Some(Move::Open(cell)),
        };
    }
    (board.view().to_string().lines().map(String::from).collect(), layout)
}

/// Shaped like a game, but with numbers at random, so that an 8 is met nearly as often as a 3.
pub fn jumbled(size: Size, seed: Seed) -> Vec<String> {
    let dice = &mut Dice::new(seed.nth(2));
    let mines = (size.area() as f32 * dice.between(0.06, 0.22)) as usize;
    let rows = played(Field::new(size, mines.max(1)).expect("few cells are mines"), seed);
    let mut jumble = |symbol: char| match symbol {
        '1'..='8' if dice.chance(0.11) => dice.letter("***xx"),
        '1'..='8' if dice.chance(0.7) => dice.letter("12233344455566778"),
        '.' if dice.chance(0.03) => 'F',
        other => other,
    };
    rows.iter().map(|row| row.chars().map(&mut jumble).collect()).collect()
}
