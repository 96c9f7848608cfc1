//! ZiNi: a count of clicks that, unlike 3BV, allows for flags and chords.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;

use super::{Figures, Role};

impl Figures<'_> {
    /// ZiNi: the clicks of a greedy player who knows the layout, and flags and chords where it pays.
    pub fn zini(&self) -> usize {
        self.play_zini(&mut |_| ())
    }

    /// Counts ZiNi's clicks, and tells the index of each number that it chords.
    pub(crate) fn play_zini(&self, chorded: &mut dyn FnMut(usize)) -> usize {
        let mut greedy = Greedy::new(self);
        let (mut unvisited, mut clicks) = (0..greedy.roles.len(), 0);
        loop {
            if let Some(place) = greedy.best_chord() {
                let (row, column) = (place % greedy.stride - 1, place / greedy.stride - 1);
                chorded(row * self.layout.size().width() + column);
                let round = greedy.neighbours(place);
                let lacks_a_flag =
                    |&&other: &&usize| greedy.roles[other] == Role::Mine && !greedy.done[other];
                clicks += usize::from(!greedy.done[place])
                    + round.iter().filter(lacks_a_flag).count()
                    + 1;
                round.into_iter().chain([place]).for_each(|other| greedy.uncover(other));
            } else if let Some(place) = unvisited.find(|&place| {
                !greedy.done[place] && matches!(greedy.roles[place], Role::Zero(_) | Role::Lone)
            }) {
                clicks += 1;
                greedy.uncover(place);
            } else {
                return clicks;
            }
        }
    }
}

/// Places run column by column, which is how ties are broken. A border of flagged mines spares the
/// edge checks.
struct Greedy {
    stride: usize,
    roles: Vec<Role>,
    /// Opened, or for a mine flagged.
    done: Vec<bool>,
    /// The 3BV that chording a number would clear, less the clicks that it takes.
    premiums: Vec<i8>,
    /// For each premium from 0 to 7, the places that have had it, some of which no longer do.
    paying: [BinaryHeap<Reverse<u32>>; 8],
    /// The premium under which each place was last put in `paying`.
    listed: Vec<i8>,
    stale: Vec<usize>,
}

impl Greedy {
    fn new(figures: &Figures) -> Self {
        let size = figures.layout.size();
        let stride = size.height() + 2;
        let length = stride * (size.width() + 2);
        let mut greedy = Self {
            stride,
            roles: vec![Role::Mine; length],
            done: vec![true; length],
            premiums: vec![-1; length],
            paying: Default::default(),
            listed: vec![-1; length],
            stale: Vec::new(),
        };
        for (cell, &role) in size.cells().zip(&figures.roles) {
            let place = (cell.column() + 1) * stride + cell.row() + 1;
            (greedy.roles[place], greedy.done[place]) = (role, false);
        }
        for place in 0..length {
            greedy.weigh(place);
            greedy.list(place);
        }
        greedy
    }

    fn neighbours(&self, place: usize) -> [usize; 8] {
        let (left, right) = (place - self.stride, place + self.stride);
        [left - 1, left, left + 1, place - 1, place + 1, right - 1, right, right + 1]
    }

    /// Works a number's premium out afresh.
    fn weigh(&mut self, place: usize) {
        // The chord is one click, and opening the number is another. A lone number earns that one
        // back.
        let mut premium = match self.roles[place] {
            Role::Mine | Role::Zero(_) => return,
            Role::Shore if !self.done[place] => -2,
            _ => -1,
        };
        let mut openings = [u32::MAX; 8];
        for (slot, other) in self.neighbours(place).into_iter().enumerate() {
            let (role, is_left) = (self.roles[other], !self.done[other]);
            premium +=
                i8::from(is_left & (role == Role::Lone)) - i8::from(is_left & (role == Role::Mine));
            if let Role::Zero(opening) = role
                && is_left
                && !openings.contains(&opening)
            {
                openings[slot] = opening;
                premium += 1;
            }
        }
        self.premiums[place] = premium;
    }

    fn list(&mut self, place: usize) {
        let premium = self.premiums[place];
        if core::mem::replace(&mut self.listed[place], premium) != premium
            && premium >= 0
            && matches!(self.roles[place], Role::Shore | Role::Lone)
        {
            self.paying[premium as usize].push(Reverse(place as u32));
        }
    }

    fn uncover(&mut self, place: usize) {
        if core::mem::replace(&mut self.done[place], true) {
            return;
        }
        match self.roles[place] {
            Role::Mine => self.change_round(place, 1),
            Role::Lone => self.change_round(place, -1),
            Role::Shore => {
                self.premiums[place] += 1;
                self.stale.push(place);
            }
            Role::Zero(_) => self.spread_from(place),
        }
    }

    fn change_round(&mut self, place: usize, change: i8) {
        let round = self.neighbours(place);
        round.into_iter().for_each(|other| self.premiums[other] += change);
        self.stale.extend(round);
    }

    /// Uncovers the rest of a zero's opening, and its shore.
    fn spread_from(&mut self, zero: usize) {
        let (mut waiting, mut shore) = (vec![zero], Vec::new());
        while let Some(place) = waiting.pop() {
            for other in self.neighbours(place) {
                let was_done = core::mem::replace(&mut self.done[other], true);
                match self.roles[other] {
                    Role::Zero(_) => waiting.extend((!was_done).then_some(other)),
                    _ => shore.push(other),
                }
            }
        }
        shore.iter().for_each(|&place| self.weigh(place));
        self.stale.append(&mut shore);
    }

    /// The first place with the highest premium, unless every chord loses clicks.
    fn best_chord(&mut self) -> Option<usize> {
        while let Some(place) = self.stale.pop() {
            self.list(place);
        }
        (0..self.paying.len()).rev().find_map(|premium| {
            let places = core::iter::from_fn(|| self.paying[premium].pop());
            let mut places = places.map(|Reverse(place)| place as usize);
            places.find(|&place| self.premiums[place] == premium as i8)
        })
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use binkan_grid::{Seed, Size};

    use super::*;
    use crate::Field;

    /// The same player, who weighs every cell again before each click.
    fn plain_zini(Figures { layout, roles, .. }: &Figures) -> usize {
        let size = layout.size();
        let mut by_column: Vec<usize> = (0..size.area()).collect();
        by_column.sort_by_key(|index| index % size.width());
        let (mut done, mut clicks) = (vec![false; size.area()], 0);
        loop {
            let left = |index| size.neighbour_indices(index).filter(|&other| !done[other]);
            let count = |index, role| left(index).filter(|&other| roles[other] == role).count();
            let cost = |index: usize| usize::from(!done[index]) + count(index, Role::Mine) + 1;
            let premium = |index: usize| {
                let openings = left(index).filter_map(|other| match roles[other] {
                    Role::Zero(opening) => Some(opening),
                    _ => None,
                });
                let own = usize::from(roles[index] == Role::Lone && !done[index]);
                (own + count(index, Role::Lone) + openings.collect::<BTreeSet<_>>().len())
                    .checked_sub(cost(index))
            };
            let all = || by_column.iter().copied();
            let numbers = all().filter(|&index| matches!(roles[index], Role::Shore | Role::Lone));
            let chord = numbers
                .filter(|&index| premium(index).is_some())
                .min_by_key(|&index| Reverse(premium(index)));
            let click = all()
                .find(|&index| !done[index] && matches!(roles[index], Role::Zero(_) | Role::Lone));
            clicks += chord.map_or(usize::from(click.is_some()), cost);
            let mut waiting: Vec<usize> = match (chord, click) {
                (Some(index), _) => left(index).chain([index]).collect(),
                (_, Some(index)) => vec![index],
                _ => return clicks,
            };
            while let Some(index) = waiting.pop() {
                if !core::mem::replace(&mut done[index], true)
                    && matches!(roles[index], Role::Zero(_))
                {
                    waiting.extend(size.neighbour_indices(index));
                }
            }
        }
    }

    #[test]
    fn it_agrees_with_the_plain_count() {
        for seed in 0..300 {
            let size = Size::new(1 + seed % 17, 1 + seed % 13).unwrap();
            let field = Field::new(size, 1 + size.area() * (seed % 7) / 20).unwrap();
            let layout = field.deal_anywhere(Seed(seed as u64));
            let figures = Figures::of(&layout);
            assert_eq!(figures.zini(), plain_zini(&figures), "{layout}");
        }
    }
}
