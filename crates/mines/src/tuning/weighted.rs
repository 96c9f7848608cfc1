//! Games that are never lost, but lose weight.
//!
//! At a guess the game's weight is multiplied by the cell's safety, and if the cell holds a mine the
//! layout is drawn again among those in which it is safe. The mean weight at the end is the chance
//! of winning, with less variance than a count of wins (survival biasing).

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted, Random, Seed};

use crate::{
    Layout,
    autoplay::{Deduced, Player},
    count::Wide,
    position::{Event, Place, Position, State},
};

/// What a guesser does when it is stuck.
pub(super) enum Step {
    Open(Place),
    /// The game is scored at this exact chance of winning.
    End(f64),
}

/// Where the mines are.
#[derive(Clone)]
pub(super) struct Deal {
    /// By place. Only the cells that were unknown when it was made need be right.
    mines: Vec<bool>,
    /// Names the layout, and seeds its next draw.
    seed: Seed,
}

impl Deal {
    pub(super) fn of(layout: &Layout, position: &Position, seed: Seed) -> Self {
        let mut mines = vec![false; position.span()];
        layout.mines().for_each(|cell| mines[position.place(cell) as usize] = true);
        Self { mines, seed }
    }

    /// A layout drawn uniformly from those that fit the player's position.
    pub(super) fn draw(player: &mut Player, seed: Seed) -> Result<Self, Exhausted> {
        let position = &player.position;
        let is_mine = |place| position.at(place as Place).is(State::Mine);
        let mut deal = Self { mines: (0..position.span()).map(is_mine).collect(), seed };
        deal.draw_again(player, None)?;
        Ok(deal)
    }

    pub(super) fn is_mine(&self, place: Place) -> bool {
        self.mines[place as usize]
    }

    /// Draws a new frontier. Nothing seen depends on the loose cells, so they change only as far as
    /// the mine count needs, and two games on one seed stay alike.
    fn draw_again(&mut self, player: &mut Player, safe: Option<Place>) -> Result<(), Exhausted> {
        let Player { position, counter, .. } = player;
        self.seed = self.seed.nth(u64::MAX);
        let (random, mark) = (&mut Random::new(self.seed), position.mark());
        safe.into_iter().for_each(|place| position.assume(place, false));
        counter.draw_frontier(position, random, &mut Budget::unlimited())?;
        for &(place, event) in &position.trail[mark.events..] {
            self.mines[place as usize] = event == Event::Mine;
        }
        let loose: Vec<Place> =
            position.places().filter(|&place| position.at(place).is(State::Unknown)).collect();
        let mined = loose.iter().filter(|&&place| self.is_mine(place)).count();
        let mut missing = position.mines_left - mined as i64;
        while missing != 0 {
            let is_mine = &mut self.mines[loose[random.below(loose.len())] as usize];
            if *is_mine != (missing > 0) {
                *is_mine = missing > 0;
                missing -= missing.signum();
            }
        }
        position.undo(mark);
        Ok(())
    }
}

pub(super) struct Game<'a> {
    pub(super) player: &'a mut Player,
    deal: Deal,
    /// The sum of a tag for each cell opened, which is the same in whatever order they were.
    opened: u64,
}

impl<'a> Game<'a> {
    pub(super) fn new(player: &'a mut Player, deal: Deal) -> Self {
        Self { player, deal, opened: 0 }
    }

    /// Two games from one position that have the same key go on alike.
    pub(super) fn key(&self) -> Seed {
        self.deal.seed.nth(self.opened)
    }

    /// Opens a cell that has some chance of being safe.
    pub(super) fn open(&mut self, place: Place) -> Result<(), Exhausted> {
        if self.deal.is_mine(place) {
            self.deal.seed = self.key().nth(place.into());
            self.deal.draw_again(self.player, Some(place))?;
        }
        let round = self.player.position.neighbours(place);
        let number = round.iter().filter(|&&other| self.deal.is_mine(other)).count();
        self.player.position.open(place, number as i32);
        self.opened = self.opened.wrapping_add(Seed(0).nth(place.into()).0);
        Ok(())
    }

    /// The weight that the rest of the game keeps. `guesser` is also told the weight so far.
    pub(super) fn finish(
        &mut self,
        mut guesser: impl FnMut(&mut Self, Wide, f64) -> Result<Step, Exhausted>,
    ) -> Result<f64, Exhausted> {
        let mut weight = 1.0;
        loop {
            let layouts = match self.player.deduce()? {
                Deduced::Safe(place) => {
                    self.open(place)?;
                    continue;
                }
                Deduced::Stuck(_) if self.player.position.unknown == 0 => return Ok(weight),
                Deduced::Stuck(layouts) => layouts,
            };
            match guesser(self, layouts, weight)? {
                Step::End(chance) => return Ok(weight * chance),
                Step::Open(place) => {
                    weight *= safety(self.player, place, layouts)?;
                    self.open(place)?;
                }
            }
        }
    }
}

/// It counts again, since a guesser leaves the counter on some position that it tried.
pub(super) fn safety(player: &mut Player, place: Place, layouts: Wide) -> Result<f64, Exhausted> {
    let Player { position, counter, .. } = player;
    let mark = position.mark();
    position.assume(place, false);
    position.settle();
    let survived = counter.count(position, &mut Budget::unlimited());
    position.undo(mark);
    Ok(survived?.over(layouts).to_f64())
}
