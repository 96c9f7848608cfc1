//! The order in which the chords are decided, and what each decision does to a state's bits.
//!
//! The *front* is the items that both a decided and an undecided chord touch. An item is lent one
//! of 64 bits for as long as it is on the front.

use alloc::{vec, vec::Vec};

use binkan_grid::{Budget, Exhausted};

use super::chords::{Chords, Kind};

/// One chord's decision. All but `cell` are sets of the front's bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub cell: usize,
    /// The chord's own cell.
    pub own: u64,
    /// All that it flags or opens.
    pub touches: u64,
    /// The openings and undecided chords among those, through which its group can grow.
    pub links: u64,
    /// The items that no later chord touches.
    pub leaving: u64,
    /// The whole front by [`Kind`], those leaving included.
    kinds: [u64; 4],
}

impl Step {
    pub(super) fn all(&self, kind: Kind) -> u64 {
        self.kinds[kind as usize]
    }

    /// The items that cost a click if no chord touches them.
    pub(super) fn targets(&self) -> u64 {
        self.all(Kind::Lone) | self.all(Kind::Opening)
    }
}

/// The work of placing one chord in one order.
const WORK_PER_CHORD: u64 = 20;

/// The steps of the easiest of a few straight sweeps. `None` if every front is too long.
pub(super) fn across(chords: &Chords, budget: &mut Budget) -> Result<Option<Vec<Step>>, Exhausted> {
    let width = chords.size.width();
    let (mut by_rows, mut by_columns) = (Vec::new(), Vec::new());
    let (start, height) = (chords.cells.start, chords.cells.len() / width);
    for turn in 0..chords.cells.len() {
        let down_a_column = turn % height * width + turn / height;
        for (order, cell) in
            [(&mut by_rows, start + turn), (&mut by_columns, start + down_a_column)]
        {
            if chords.has(cell) {
                order.push(cell);
            }
        }
    }
    let (mut best, mut least) = (None, u64::MAX);
    for mut order in [by_columns, by_rows] {
        for _ in 0..2 {
            budget.spend(WORK_PER_CHORD * (order.len() as u64 + 1))?;
            if let Some(steps) = in_order(chords, &order)
                && effort(&steps) < least
            {
                (least, best) = (effort(&steps), Some(steps));
            }
            order.reverse();
        }
    }
    Ok(best)
}

/// A guess at the states of a whole sweep, which double with about every third item on the front.
pub(super) fn effort(steps: &[Step]) -> u64 {
    let front = |step: &Step| step.kinds.iter().fold(0, |all, kind| all | kind).count_ones();
    // Between doublings it rises in a straight line: 3, 4, 5, 6, 8, 10, 12.
    steps.iter().map(|step| u64::from(3 + front(step) % 3) << (front(step) / 3)).sum()
}

/// `None` if the front outgrows its bits.
fn in_order(chords: &Chords, order: &[usize]) -> Option<Vec<Step>> {
    let area = chords.size.area();
    let (mut last_turn, mut own_turn) = (vec![0_u32; area], vec![0_u32; area]);
    for (turn, &chord) in (0..).zip(order) {
        own_turn[chord] = turn;
        chords.items(chord).iter().for_each(|item| last_turn[item.cell] = turn);
    }
    let (mut bits, mut kinds, mut steps) = (vec![0_u64; area], [0; 4], Vec::new());
    for (turn, &cell) in (0..).zip(order) {
        let mut step = Step { cell, ..Step::default() };
        for item in chords.items(cell) {
            // Once its own chord is decided, a shore no longer matters.
            let last = match item.kind {
                Kind::Shore => own_turn[item.cell],
                _ => last_turn[item.cell],
            };
            if last < turn {
                continue;
            }
            let bit = &mut bits[item.cell];
            if *bit == 0 {
                let lent: u64 = kinds.iter().fold(0, |all, kind| all | kind);
                *bit = 1_u64.checked_shl(lent.trailing_ones())?;
                kinds[item.kind as usize] |= *bit;
            }
            let bit_if = |condition| if condition { *bit } else { 0 };
            step.touches |= *bit;
            step.own |= bit_if(item.cell == cell);
            step.links |= bit_if(item.kind == Kind::Opening || own_turn[item.cell] > turn);
            step.leaving |= bit_if(last == turn);
        }
        step.kinds = kinds;
        kinds = kinds.map(|kind| kind & !step.leaving);
        steps.push(step);
    }
    Some(steps)
}
