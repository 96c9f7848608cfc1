//! The figures by which speed players measure a board.

mod zini;

use alloc::{vec, vec::Vec};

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
    /// Finds the layout's openings, from which every figure follows.
    ///
    /// ```
    /// use binkan_mines::{Cell, Figures, Layout, Size};
    ///
    /// // 1 * 1 0 0: one click for the opening, and one for the 1 that it does not reach.
    /// let layout = Layout::new(Size::new(5, 1)?, [Cell::new(0, 1)])?;
    /// let figures = Figures::of(&layout);
    /// assert_eq!((figures.openings(), figures.islands(), figures.bbbv()), (1, 1, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
}
