//! Seeded games with every kind of move in them.

use std::sync::Arc;

use binkan_grid::{Budget, Random, Seed, Size};
use binkan_mines::{Click, Field, FirstClick, Input, Move};
use binkan_play::{AnyGame, Deal, Millis, MinesGame, Minesweeper, Origin, Replay, Review, Stamp};
use binkan_slide::{Metric, Shape, Strength, TableKind, Tables};

pub(crate) fn replay(game: AnyGame) -> Replay {
    Replay::new(game, Origin::Random, Stamp { id: 1, started: 1_798_200_000_000 })
}

pub(crate) fn tables(width: usize, height: usize) -> Arc<Tables> {
    Arc::new(Tables::build(
        TableKind::new(Shape::new(width, height).unwrap(), Metric::SingleTile, Strength::Small)
            .unwrap(),
    ))
}

pub(crate) fn review(replay: &Replay, tables: &Arc<Tables>) -> Review {
    Review::of(replay, tables, &mut Budget::unlimited(), &|_| ())
}

pub(crate) fn mines_game(seed: u64, may_undo: bool) -> MinesGame {
    let mut random = Random::new(Seed(seed));
    let size = Size::new(3 + random.below(2), 3 + random.below(2)).unwrap();
    let deal = Deal {
        field: Field::new(size, 2 + random.below(2)).unwrap(),
        seed: Seed(seed),
        first_click: FirstClick::Safe,
        no_guess: false,
    };
    let (mut game, mut now) = (MinesGame::new(Minesweeper::random(deal)), Millis(0));
    game.make(Move::Open(size.cell_at(random.below(size.area()))), now).unwrap();
    for _ in 0..random.below(30) {
        now.0 += [10, 300, 70_000][random.below(3)];
        let cell = size.cell_at(random.below(size.area()));
        match random.below(10) {
            0 if may_undo => drop(game.undo(now)),
            1 if may_undo => drop(game.redo(now)),
            2 => game.click(Input::Wasted(Click::Left), now).unwrap(),
            3..=5 => game.click(Input::Try(Move::Flag(cell)), now).unwrap(),
            _ => game.click(Input::Try(Move::Open(cell)), now).unwrap(),
        }
    }
    game
}
