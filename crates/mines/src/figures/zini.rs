//! ZiNi: a count of clicks that, unlike 3BV, allows for flags and chords.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use super::{Figures, Role};

impl Figures<'_> {
    /// ZiNi: the clicks of a greedy player who knows the layout, and flags and chords where it pays.
    pub fn zini(&self) -> usize {
        let size = self.layout.size();
        let mut greedy = Greedy {
            figures: self,
            done: vec![false; size.area()],
            premiums: vec![-1; size.area()],
            paying: BTreeSet::new(),
            stale: (0..size.area()).collect(),
        };
        let by_column = (0..size.width())
            .flat_map(|column| (0..size.height()).map(move |row| row * size.width() + column));
        let mut worth_a_click =
            by_column.filter(|&index| matches!(self.roles[index], Role::Zero(_) | Role::Lone));
        let mut clicks = 0;
        loop {
            greedy.refresh();
            if let Some(&(_, column, row)) = greedy.paying.first() {
                let index = row * size.width() + column;
                let flags = size
                    .neighbour_indices(index)
                    .filter(|&other| self.roles[other] == Role::Mine && !greedy.done[other]);
                clicks += usize::from(!greedy.done[index]) + flags.count() + 1;
                size.neighbour_indices(index)
                    .chain([index])
                    .for_each(|other| greedy.uncover(other));
            } else if let Some(index) = worth_a_click.find(|&index| !greedy.done[index]) {
                clicks += 1;
                greedy.uncover(index);
            } else {
                return clicks;
            }
        }
    }
}

struct Greedy<'a> {
    figures: &'a Figures<'a>,
    /// Opened, or for a mine flagged.
    done: Vec<bool>,
    premiums: Vec<i8>,
    /// The cells whose premium is not negative: the highest first, then by column and row.
    paying: BTreeSet<(i8, usize, usize)>,
    stale: Vec<usize>,
}

impl Greedy<'_> {
    fn uncover(&mut self, start: usize) {
        let mut waiting = vec![start];
        while let Some(index) = waiting.pop() {
            if !core::mem::replace(&mut self.done[index], true) {
                let neighbours = self.figures.layout.size().neighbour_indices(index);
                match self.figures.roles[index] {
                    Role::Zero(_) => {
                        waiting.extend(neighbours.inspect(|&other| self.stale.push(other)))
                    }
                    _ => self.stale.extend(neighbours.chain([index])),
                }
            }
        }
    }

    /// The 3BV that chording a cell would clear, less the clicks that it takes.
    fn premium(&self, index: usize) -> i8 {
        let roles = &self.figures.roles;
        let mut premium = match roles[index] {
            Role::Mine | Role::Zero(_) => return -1,
            Role::Shore if !self.done[index] => -2,
            _ => -1,
        };
        let mut openings = [u32::MAX; 8];
        for (slot, other) in self
            .figures
            .layout
            .size()
            .neighbour_indices(index)
            .enumerate()
            .filter(|&(_, other)| !self.done[other])
        {
            premium += match roles[other] {
                Role::Mine => -1,
                Role::Lone => 1,
                Role::Zero(opening) if !openings.contains(&opening) => {
                    openings[slot] = opening;
                    1
                }
                _ => 0,
            };
        }
        premium
    }

    fn refresh(&mut self) {
        let width = self.figures.layout.size().width();
        while let Some(index) = self.stale.pop() {
            let premium = self.premium(index).max(-1);
            let before = core::mem::replace(&mut self.premiums[index], premium);
            if before != premium {
                self.paying.remove(&(-before, index % width, index / width));
                self.paying.extend((premium >= 0).then_some((
                    -premium,
                    index % width,
                    index / width,
                )));
            }
        }
    }
}
