//! Other cells beside the guesser's choice: the runners-up for a hint, and a player's for a grade.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted};

use super::{
    ENDGAME_WORK, Guess, LOOKAHEAD_WORK, Lookahead, MOST_LAYOUTS, Merit, Search, Shortlist,
    list_ending,
};
use crate::{
    Analysis,
    count::{Listing, MOST_LISTED_CELLS, Wide},
    position::{Place, State},
};

/// An exact figure for a poor cell takes longer than finding the best, since nothing can be cut off.
const COMPARING_WORK: u64 = 4 * ENDGAME_WORK;

/// The look-ahead sees only two guesses ahead, so a rating within this share of the best is no
/// reason to prefer one cell to another.
const MARGIN: f64 = 0.03;

/// How a move stands beside the best.
#[derive(Clone, Copy)]
pub(crate) enum Standing {
    /// The chances of winning after the move, and after the best.
    Exact(f64, f64),
    /// By the guesser's rating.
    AsGood,
    Worse,
}

impl Analysis {
    /// The standing of a move, if the game tree can be searched. The position must be counted.
    /// `safe` are its covered cells that are decided safe, whose numbers best play would read.
    pub(crate) fn search_move(
        &self,
        places: &[Place],
        safe: impl Iterator<Item = Place>,
        layouts: Wide,
        budget: &mut Budget,
    ) -> Option<Standing> {
        let mut listing = list_ending(&self.position, &self.counter, layouts)?;
        let telling = safe.filter(|&place| self.position.at(place).free() > 0);
        listing.cells.extend(telling.take(MOST_LISTED_CELLS + 1));
        if listing.cells.len() > MOST_LISTED_CELLS {
            return None;
        }
        let (own, best) = self.wins_in(&listing, places, budget).ok()?;
        let share = |wins| f64::from(wins) / listing.layouts.len() as f64;
        Some(Standing::Exact(share(own), share(best)))
    }

    /// The layouts won after the move, and after the best.
    fn wins_in(
        &self,
        listing: &Listing,
        places: &[Place],
        budget: &mut Budget,
    ) -> Result<(u32, u32), Exhausted> {
        budget.pace(listing.layouts.len() * listing.cells.len())?;
        budget.lend(COMPARING_WORK, |share| {
            if listing.cells.is_empty() {
                return Ok((0, 1));
            }
            let mut search = Search::new(&self.position, listing, share);
            let best = search.wins_after(0, 0)?;
            let is_fatal = places.iter().any(|&place| self.position.at(place).is(State::Mine));
            let mask = listing.mask_of(places.iter().copied());
            Ok((if is_fatal { 0 } else { search.wins_after(mask, 0)? }, best))
        })
    }
}

/// The standing of a move whose chance of surviving is `safety`, beside the guesser's `choice`.
pub(crate) fn weigh(
    analysis: &mut Analysis,
    (places, safety): (&[Place], f64),
    choice: Guess,
    budget: &mut Budget,
) -> Result<Standing, Exhausted> {
    let layouts = analysis.count(budget)?;
    let at_risk: Vec<Place> =
        places.iter().copied().filter(|&place| analysis.risk(place) > 0.0).collect();
    if choice.winning_chance.is_some()
        && let Some(exact) = analysis.search_move(&at_risk, [].into_iter(), layouts, budget)
    {
        return Ok(exact);
    }
    let standing = |is_as_good| if is_as_good { Standing::AsGood } else { Standing::Worse };
    let riskiest =
        at_risk.iter().copied().max_by(|&a, &b| analysis.risk(a).total_cmp(&analysis.risk(b)));
    let Some(place) = riskiest.filter(|_| safety > 0.0 && at_risk != [choice.place]) else {
        return Ok(standing(safety > 0.0));
    };
    let holds_move = |pocket: &Listing| at_risk.iter().all(|place| pocket.cells.contains(place));
    let pocket = analysis.counter.list_enclosed(&analysis.position, MOST_LAYOUTS, budget)?;
    if let Some(pocket) = pocket.filter(holds_move)
        && let Ok((own, best)) = analysis.wins_in(&pocket, &at_risk, budget)
    {
        return Ok(standing(own == best));
    }
    // A pocket or a 50/50 loses nothing by waiting, so the move is set beside the best by rating.
    budget.pace(analysis.position.span())?;
    budget.lend(LOOKAHEAD_WORK, |share| {
        let mut lookahead = Lookahead::new(&mut analysis.position, &mut analysis.counter, layouts);
        let prospect = lookahead.prospect(share);
        if prospect.unavoidable.iter().any(|&unavoidable| at_risk == [unavoidable]) {
            return Ok(Standing::AsGood);
        }
        let own = lookahead.survey.candidate(place);
        let trial = lookahead.try_out(own, 0.0, share)?;
        // A chord's other cells add their risk, and get no credit for what they tell.
        let rating = lookahead.rate(&trial, share)? * safety / own.safety;
        let rated = lookahead.judge(&prospect.candidates, Shortlist::USUAL, share);
        Ok(standing(rated.first().is_none_or(|&(best, _)| rating >= best * (1.0 - MARGIN))))
    })
}

/// The guesser's choice and then the next best, up to `most` in all.
pub(crate) fn rank(
    analysis: &mut Analysis,
    choice: Guess,
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Guess>, Exhausted> {
    if most <= 1 {
        return Ok(vec![choice]);
    }
    let layouts = analysis.count(budget)?;
    let Analysis { position, counter, .. } = analysis;
    let mut leaders = Leaders { others: Vec::new(), room: most - 1 };
    if let Some(listing) = choice.winning_chance.and(list_ending(position, counter, layouts)) {
        let others = listing.cells.iter().filter(|&&place| place != choice.place);
        let mut cells: Vec<_> =
            others.map(|&place| (listing.mined_in(listing.mask_of([place])), place)).collect();
        cells.sort();
        budget.lend(COMPARING_WORK, |share| {
            let mut search = Search::new(position, &listing, share);
            for (_, place) in cells {
                let floor = leaders.to_beat() as u32;
                let Ok(wins) = search.wins_after(listing.mask_of([place]), floor) else { break };
                let winning_chance = Some(f64::from(wins) / listing.layouts.len() as f64);
                leaders.offer(wins.into(), Guess { place, winning_chance, ..choice });
            }
        });
    } else {
        budget.pace(position.span())?;
        budget.lend(LOOKAHEAD_WORK, |share| {
            let mut lookahead = Lookahead::new(position, counter, layouts);
            let prospect = lookahead.prospect(share);
            let by_merit = |place, merit| Guess { place, winning_chance: None, merit };
            for &place in prospect.unavoidable.iter().filter(|&&place| place != choice.place) {
                leaders.offer(f64::MAX, by_merit(place, Some(Merit::TossUp)));
            }
            let shortlist = Shortlist { room: most.max(Shortlist::USUAL.room), share: 0.0 };
            for (rating, place) in lookahead.judge(&prospect.candidates, shortlist, share) {
                if place != choice.place {
                    leaders.offer(rating, by_merit(place, None));
                }
            }
        });
    }
    Ok([choice].into_iter().chain(leaders.others.into_iter().map(|(_, guess)| guess)).collect())
}

/// The best guesses so far with their ratings, the best first.
struct Leaders {
    others: Vec<(f64, Guess)>,
    room: usize,
}

impl Leaders {
    fn to_beat(&self) -> f64 {
        self.others.get(self.room - 1).map_or(0.0, |&(rating, _)| rating)
    }

    fn offer(&mut self, rating: f64, guess: Guess) {
        let is_new = self.others.iter().all(|(_, other)| other.place != guess.place);
        if is_new && rating > self.to_beat() {
            let ahead = self.others.partition_point(|&(other, _)| other >= rating);
            self.others.insert(ahead, (rating, guess));
            self.others.truncate(self.room);
        }
    }
}
