//! What `examples/tune` needs to measure and train the guesser. It is no part of the interface.
//!
//! A view must have no safe cell, or the answer is `None`. Cells must be covered and not certain mines.

mod playout;
mod weighted;

use alloc::vec::Vec;

use binkan_grid::{Cell, Seed};

use self::weighted::{Deal, Game, Step};
pub use crate::guess::study::{
    OUTPUT_SCALE, Portrait, TRAITS, UNITS, WEIGHT_STEP, softsign, standardised,
};
use crate::{
    Field, FirstClick, View,
    autoplay::{Deduced, Player, first_cell, play},
    count::Wide,
    guess::study,
    position::Position,
};

/// A score for the seed's game, whose mean over seeds is [`autoplay`](crate::autoplay())'s share of
/// wins. The game is weighted, and ends at its exact chance once the tree is searched.
pub fn score(field: Field, rule: FirstClick, seed: Seed) -> f64 {
    let start = first_cell(field, rule);
    let layout = field.deal(seed, rule, start).ok().filter(|layout| !layout.is_mine(start));
    let Some(layout) = layout else { return 0.0 };
    let mut player = Player::new(Position::of(&View::covered(field.size(), field.mines())));
    let (start, deal) = (player.position.place(start), Deal::of(&layout, &player.position, seed));
    let mut game = Game::new(&mut player, deal);
    let guesser = |game: &mut Game, layouts, _| {
        let guess = game.player.guess(layouts)?;
        Ok(guess.winning_chance.map_or(Step::Open(guess.place), Step::End))
    };
    game.open(start).and_then(|()| game.finish(guesser)).unwrap_or(0.0)
}

/// The positions of the seed's game in which the guess was chosen by its rating.
pub fn dilemmas(field: Field, rule: FirstClick, seed: Seed) -> Vec<View> {
    let mut views = Vec::new();
    play(field, rule, seed, |view, player, layouts| {
        let guess = player.guess(layouts).ok().filter(|guess| guess.winning_chance.is_none())?;
        views.extend(guess.merit.is_none().then(|| view.clone()));
        Some(guess)
    });
    views
}

/// `None` if a cell is safe.
fn stuck_at(view: &View) -> Option<(Player, Wide)> {
    let mut player = Player::new(Position::of(view));
    match player.deduce().ok()? {
        Deduced::Stuck(layouts) => Some((player, layouts)),
        Deduced::Safe(_) => None,
    }
}

/// The cells among which the judge chooses, the best score first.
pub fn finalists(view: &View) -> Option<Vec<Cell>> {
    let (mut player, layouts) = stuck_at(view)?;
    let places = study::finalists(&mut player, layouts);
    Some(places.into_iter().map(|place| player.position.cell(place)).collect())
}

/// What the judge sees of each of the cells.
pub fn portraits(view: &View, cells: &[Cell]) -> Option<Vec<Portrait>> {
    let (mut player, layouts) = stuck_at(view)?;
    let places: Vec<_> = cells.iter().map(|&cell| player.position.place(cell)).collect();
    study::portraits(&mut player, layouts, &places).ok()
}

/// Estimates the chance of winning after each of the cells, from so many deals.
pub fn play_out(view: &View, cells: &[Cell], deals: u64, seed: Seed) -> Option<Vec<f64>> {
    let (mut player, layouts) = stuck_at(view)?;
    let places: Vec<_> = cells.iter().map(|&cell| player.position.place(cell)).collect();
    playout::play_out(&mut player, layouts, &places, deals, seed).ok()
}

/// The first position of the seed's game whose tree is searched, if it has at least `fewest` layouts.
pub fn ending(field: Field, rule: FirstClick, seed: Seed, fewest: f64) -> Option<View> {
    let mut ending = None;
    play(field, rule, seed, |view, player, layouts| {
        let guess = (layouts.to_f64() >= fewest).then(|| player.guess(layouts).ok())??;
        ending = guess.winning_chance.map(|_| view.clone());
        ending.is_none().then_some(guess)
    });
    ending
}
