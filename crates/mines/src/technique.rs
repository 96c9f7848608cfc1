//! The kinds of reasoning that a proof can take, and positions that call for each.

use alloc::vec::Vec;

use binkan_grid::{Budget, Seed};

use crate::{
    Analysis, Board, FirstClick, Level, Move, Pattern, Proof, Step, View,
    position::{Position, State},
};

/// The kind of reasoning that a [`Proof`] calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    /// One number at a time.
    Counting,
    /// Two numbers in a shape that players know by name.
    Pattern(Pattern),
    /// Two numbers in a shape that has no name.
    Overlap,
    /// More than one step beyond counting, or a supposed mine that leads to a contradiction.
    Chain,
    /// The numbers are not enough without the number of mines left.
    MineCount,
}

impl Technique {
    /// From the easiest to the hardest.
    pub const ALL: &[Self] = &[
        Self::Counting,
        Self::Pattern(Pattern::OneOne),
        Self::Pattern(Pattern::OneTwo),
        Self::Pattern(Pattern::OneTwoOne),
        Self::Pattern(Pattern::OneTwoTwoOne),
        Self::Overlap,
        Self::Chain,
        Self::MineCount,
    ];

    /// Its place in [`Technique::ALL`].
    pub fn rank(self) -> usize {
        Self::ALL.iter().position(|&technique| technique == self).unwrap_or(0)
    }

    /// A position from a game, with its obvious mines flagged, whose easiest safe cell takes this technique.
    /// Games are played until one has such a position. `None` if the budget ends first.
    pub fn exercise(self, level: Level, seed: Seed, budget: &mut Budget) -> Option<View> {
        /// A game can end before anything is counted, and must still use the budget up.
        const WORK_PER_GAME: u64 = 100;
        (0..)
            .map_while(|game| {
                budget
                    .spend(WORK_PER_GAME)
                    .ok()
                    .map(|()| self.in_game(level, seed.nth(game), budget))
            })
            .flatten()
            .next()
    }

    fn in_game(self, level: Level, seed: Seed, budget: &mut Budget) -> Option<View> {
        let mut next = level.field().size().centre();
        let mut board = Board::new(level.field().deal(seed, FirstClick::Opening, next).ok()?);
        loop {
            board.apply(Move::Open(next)).ok()?;
            let mut position = Position::of(board.view());
            position.settle();
            let cells = |state| {
                position
                    .places()
                    .filter(|&place| position.at(place).is(state))
                    .map(|place| position.cell(place))
                    .collect::<Vec<_>>()
            };
            if let Some(&obvious) = cells(State::Safe).first().filter(|_| self != Self::Counting) {
                next = obvious;
                continue;
            }
            let proof =
                Analysis::of(board.view(), budget).ok()?.easiest_proof(|_| true, budget).ok()??;
            if proof.technique() == self {
                let flagged = if self == Self::Counting { Vec::new() } else { cells(State::Mine) };
                flagged
                    .into_iter()
                    .try_for_each(|mine| board.apply(Move::Flag(mine)).map(drop))
                    .ok()?;
                return Some(board.view().clone());
            }
            next = proof.cell;
        }
    }
}

impl Proof {
    /// What it takes beyond the steps that use one number, which nearly every proof has.
    pub fn technique(&self) -> Technique {
        let hard: Vec<&Step> = self
            .steps
            .iter()
            .filter(|step| !matches!(step, Step::Full { .. } | Step::Satisfied { .. }))
            .collect();
        match hard[..] {
            [] => Technique::Counting,
            [Step::Overlap { pattern, .. }] => {
                pattern.map_or(Technique::Overlap, Technique::Pattern)
            }
            [Step::MineCount { .. }] => Technique::MineCount,
            _ => Technique::Chain,
        }
    }
}
