//! What each of a few guesses is worth, by playing on from it over drawn layouts.
//!
//! The later guesses are hasty, which is some thirty times as fast as the real guesser. That loses
//! more games after every cell alike, and only the differences between the cells are used.

use alloc::{vec, vec::Vec};

use binkan_grid::{Exhausted, Seed};

use super::weighted::{Deal, Game, Step, safety};
use crate::{
    autoplay::Player,
    count::Wide,
    guess::{is_mute, study::ending_chance},
    position::Place,
};

/// A game tree over so few layouts takes no longer than playing on.
const FEW_LAYOUTS: f64 = 60.0;

/// A hasty guess counts each unknown neighbour as this share of more risk, and twice if it is
/// loose, since a number among few cells tells more.
const RISK_PER_NEIGHBOUR: f64 = 0.02;

/// The safest cell that may tell something, with no look ahead.
fn hasty(player: &Player, layouts: Wide) -> Step {
    let Player { position, counter, .. } = player;
    if layouts.to_f64() < FEW_LAYOUTS
        && let Some(chance) = ending_chance(player, layouts)
    {
        return Step::End(chance);
    }
    let mut best = (f64::MAX, 0);
    let mut offer = |place: Place, risk: f64, clues: &[u32]| {
        let free = position.at(place).free();
        if risk * (1.0 + RISK_PER_NEIGHBOUR * f64::from(free)) < best.0 {
            let round = position.unknown_round(place);
            let loose = round.filter(|&other| !counter.frontier.contains(other)).count() as i32;
            let cost = risk * (1.0 + RISK_PER_NEIGHBOUR * f64::from(free + loose))
                + f64::from(is_mute(position, counter, place, clues));
            if cost < best.0 {
                best = (cost, place);
            }
        }
    };
    for (group, risk) in counter.group_risks() {
        group.cells.iter().for_each(|&place| offer(place, risk, &group.clues));
    }
    if let Some(risk) = counter.loose_risk() {
        counter.loose_cells(position).for_each(|place| offer(place, risk, &[]));
    }
    Step::Open(best.1)
}

/// The chance of winning after each of the places, for a player who is stuck among `layouts`.
/// All are played on the same `deals` layouts.
pub(super) fn play_out(
    player: &mut Player,
    layouts: Wide,
    places: &[Place],
    deals: u64,
    seed: Seed,
) -> Result<Vec<f64>, Exhausted> {
    player.position.trail.clear();
    let start = player.position.clone();
    let mut totals = vec![0.0; places.len()];
    for index in 0..deals {
        player.reset_to(&start);
        let deal = Deal::draw(player, seed.nth(index))?;
        // Different guesses often get stuck in the same place, and then share the rest of the game.
        let mut known: Vec<(Seed, f64)> = Vec::new();
        for (&place, total) in places.iter().zip(&mut totals) {
            player.reset_to(&start);
            let mut game = Game::new(player, deal.clone());
            game.open(place)?;
            let mut passed = Vec::new();
            let weight = game.finish(|game, layouts, weight| {
                if let Some(&(_, rest)) = known.iter().find(|&&(key, _)| key == game.key()) {
                    return Ok(Step::End(rest));
                }
                passed.push((game.key(), weight));
                Ok(hasty(game.player, layouts))
            })?;
            known.extend(passed.iter().map(|&(key, before)| (key, weight / before)));
            *total += weight;
        }
    }
    player.reset_to(&start);
    let chance =
        |(&place, total): (&Place, f64)| Ok(safety(player, place, layouts)? * total / deals as f64);
    places.iter().zip(totals).map(chance).collect()
}
