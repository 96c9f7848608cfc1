//! The figures by which speed players measure a board.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use crate::{Layout, Number, View};

/// What a cell is worth towards 3BV.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Mine,
    /// A 0, with the number of its opening.
    Zero(u32),
    /// A number that an opening uncovers.
    Shore,
    Lone,
}

/// A layout's openings and the cells that no opening uncovers.
pub struct Figures<'a> {
    layout: &'a Layout,
    roles: Vec<Role>,
    openings: usize,
}

/// Numbers the connected groups of the members, and gives how many there are.
fn groups(
    layout: &Layout,
    is_member: impl Fn(usize) -> bool,
    mut note: impl FnMut(usize, usize),
) -> usize {
    let (mut seen, mut count) = (vec![false; layout.size().area()], 0);
    let mut waiting = Vec::new();
    for start in (0..seen.len()).filter(|&index| is_member(index)) {
        if core::mem::replace(&mut seen[start], true) {
            continue;
        }
        waiting.push(start);
        while let Some(index) = waiting.pop() {
            note(index, count);
            let neighbours = layout.size().neighbour_indices(index);
            waiting.extend(
                neighbours.filter(|&other| {
                    is_member(other) && !core::mem::replace(&mut seen[other], true)
                }),
            );
        }
        count += 1;
    }
    count
}

impl<'a> Figures<'a> {
    pub fn of(layout: &'a Layout) -> Self {
        let is_zero = |index| layout.number_at(index) == Some(Number::ZERO);
        let role = |index| match layout.is_mine_at(index) {
            true => Role::Mine,
            false if layout.size().neighbour_indices(index).any(is_zero) => Role::Shore,
            false => Role::Lone,
        };
        let mut roles: Vec<Role> = (0..layout.size().area()).map(role).collect();
        let openings =
            groups(layout, is_zero, |index, opening| roles[index] = Role::Zero(opening as u32));
        Self { layout, roles, openings }
    }

    /// Connected groups of zeros.
    pub fn openings(&self) -> usize {
        self.openings
    }

    /// Connected groups of the numbers that no opening uncovers.
    pub fn islands(&self) -> usize {
        groups(self.layout, |index| self.roles[index] == Role::Lone, |_, _| ())
    }

    /// 3BV: the fewest left clicks that clear the board.
    pub fn bbbv(&self) -> usize {
        self.openings + self.roles.iter().filter(|&&role| role == Role::Lone).count()
    }

    /// How much of the 3BV a view of this layout has cleared.
    pub fn solved_bbbv(&self, view: &View) -> usize {
        let (mut is_whole, mut lone) = (vec![true; self.openings], 0);
        for (role, square) in self.roles.iter().zip(view.squares()) {
            match role {
                Role::Zero(opening) => is_whole[*opening as usize] &= square.is_open(),
                Role::Lone => lone += usize::from(square.is_open()),
                Role::Mine | Role::Shore => {}
            }
        }
        lone + is_whole.into_iter().filter(|&is_whole| is_whole).count()
    }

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
