//! The figures that describe a guess to the [judge](super::judge).

use core::ops::{Index, IndexMut};

use binkan_grid::{Budget, Exhausted};

use super::{
    ROUNDING,
    lookahead::{Lookahead, Trial},
};
use crate::{
    count::Counter,
    position::{Place, State},
};

/// Any change to these calls for a new fit of the weights.
#[derive(Clone, Copy)]
pub(super) enum Trait {
    // The look-ahead notes these. Each is a mean over the ways that a survived guess turns out.
    LikeliestNumber,
    /// The chance that two layouts show the same number, which is low if the number tells much.
    SameNumberTwice,
    /// No unknown neighbour is a mine.
    ShowsZero,
    MinesFound,
    CellsOpened,
    // These count only where plenty of safe cells follow.
    Plenty,
    PlentyCells,
    /// How many of them touch a loose cell, and whether none does.
    PlentyOutward,
    PlentyShutIn,
    /// The sum of one over their unknown neighbours.
    PlentyNarrow,
    // These count only where another guess follows.
    Stuck,
    StuckAtOnce,
    NextRisk,
    NextRiskSquared,
    SecondRisk,
    DoubtRemoved,
    NextIsOnFrontier,
    NextNeighbours,
    NextForgiven,
    /// The next guess's numbers were tried, and a third guess follows it, at this risk.
    NextIsTried,
    StuckAgain,
    ThirdRisk,

    // The cell.
    Score,
    Risk,
    FatedWithin,
    FatedBeside,
    Forgiven,
    IsOnFrontier,
    UnknownRound,
    LooseRound,
    MinesRound,
    RiskRound,
    /// The same within two steps.
    UnknownNear,
    LooseNear,
    /// The steps to the nearest side, to the nearest that meets it, and to the nearest clue.
    FromSide,
    FromOtherSide,
    FromClue,
    RegionShare,
    /// The cells in its part of the frontier, and the share of those that touch a loose cell.
    PartCells,
    PartOutward,
    /// Whether its being safe would prove another cell safe: one as risky, and a safer one.
    HasTwin,
    IsDominated,

    // The position.
    UnknownCells,
    LooseCells,
    FrontierCells,
    Density,
    LeastRisk,
}

/// How many there are.
pub const TRAITS: usize = Trait::LeastRisk as usize + 1;

/// Further from a side than this, a cell is simply in the middle.
const FAR_FROM_SIDE: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Traits(pub(super) [f64; TRAITS]);

impl Traits {
    pub(super) const NONE: Self = Self([0.0; TRAITS]);
}

impl Index<Trait> for Traits {
    type Output = f64;

    fn index(&self, which: Trait) -> &f64 {
        &self.0[which as usize]
    }
}

impl IndexMut<Trait> for Traits {
    fn index_mut(&mut self, which: Trait) -> &mut f64 {
        &mut self.0[which as usize]
    }
}

/// How much is not known: the sum over the unknown cells of risk times safety (Gini impurity).
pub(super) fn doubt(counter: &Counter) -> f64 {
    let of_cells = |cells: usize, risk: f64| cells as f64 * risk * (1.0 - risk);
    let frontier = counter.group_risks().map(|(group, risk)| of_cells(group.cells.len(), risk));
    frontier.sum::<f64>() + of_cells(counter.loose, counter.loose_risk().unwrap_or(0.0))
}

/// Rises from 0 towards 1, and is half way at `middle`. A huge board then looks like a large one.
fn saturated(count: usize, middle: f64) -> f64 {
    count as f64 / (count as f64 + middle)
}

impl Lookahead<'_> {
    /// All the traits of a guess whose trial ran to its end.
    pub(super) fn describe(
        &mut self,
        trial: &Trial,
        budget: &mut Budget,
    ) -> Result<Traits, Exhausted> {
        let Trial { candidate, score, mut traits } = *trial;
        traits.0.iter_mut().for_each(|noted| *noted /= candidate.safety);
        traits[Trait::Score] = score;
        traits[Trait::Risk] = 1.0 - candidate.safety;
        traits[Trait::FatedWithin] = candidate.fated_within;
        traits[Trait::FatedBeside] = candidate.fated_beside;
        traits[Trait::Forgiven] = candidate.forgiven();
        self.describe_surroundings(candidate.place, &mut traits);
        self.describe_position(&mut traits);
        let mark = self.position.mark();
        let implied = self.describe_implied(candidate.place, &mut traits, budget);
        self.position.undo(mark);
        implied.map(|()| traits)
    }

    fn describe_surroundings(&self, place: Place, traits: &mut Traits) {
        let (position, survey) = (&*self.position, &self.survey);
        for row in -2..=2 {
            for column in -2..=2 {
                let other = place.wrapping_add_signed(row * position.stride() + column);
                let is_unknown = position.at(other).is(State::Unknown);
                traits[Trait::UnknownNear] += f64::from(is_unknown);
                traits[Trait::LooseNear] += f64::from(is_unknown && !survey.is_on_frontier(other));
            }
        }
        traits[Trait::IsOnFrontier] = survey.is_on_frontier(place).into();
        traits[Trait::UnknownRound] = position.at(place).free().into();
        traits[Trait::LooseRound] = survey.loose_round(position, place).into();
        traits[Trait::MinesRound] = (-position.at(place).need()).into();
        traits[Trait::RiskRound] = position.unknown_round(place).map(|it| survey.risk(it)).sum();
        traits[Trait::RegionShare] = f64::from(survey.region(place)) / position.unknown as f64;

        let (cells, outward) = survey.part(place);
        traits[Trait::PartCells] = saturated(cells.into(), 10.0);
        traits[Trait::PartOutward] = f64::from(outward) / f64::from(cells.max(1));

        let (cell, size) = (position.cell(place), position.size());
        let inset = |at: usize, length: usize| at.min(length - 1 - at).min(FAR_FROM_SIDE);
        let (down, across) = (inset(cell.row(), size.height()), inset(cell.column(), size.width()));
        traits[Trait::FromSide] = down.min(across) as f64;
        traits[Trait::FromOtherSide] = down.max(across) as f64;
        let clues = position.clues.iter().map(|&clue| position.cell(clue));
        let steps =
            clues.map(|it| it.row().abs_diff(cell.row()).max(it.column().abs_diff(cell.column())));
        traits[Trait::FromClue] = steps.min().map_or(1.0, |steps| saturated(steps, 5.0));
    }

    /// The middles are about those of the positions in which an Expert game needs a guess.
    fn describe_position(&self, traits: &mut Traits) {
        let (unknown, loose) = (self.position.unknown, self.survey.loose);
        traits[Trait::UnknownCells] = saturated(unknown, 100.0);
        traits[Trait::LooseCells] = saturated(loose, 30.0);
        traits[Trait::FrontierCells] = saturated(unknown - loose, 20.0);
        traits[Trait::Density] = self.position.mines_left as f64 / unknown as f64;
        traits[Trait::LeastRisk] = self.survey.least_risk;
    }

    /// It leaves the cell assumed safe.
    fn describe_implied(
        &mut self,
        place: Place,
        traits: &mut Traits,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.position.assume(place, false);
        if self.chance(budget)? == 0.0 {
            return Ok(());
        }
        self.counter.find_risks(budget)?;
        let safe = self.position.safe_since(self.root).chain(self.counter.safe_on_frontier());
        for other in safe.filter(|&other| other != place && self.position.at(other).free() > 0) {
            let is_safer = self.survey.risk(other) < self.survey.risk(place) * (1.0 - ROUNDING);
            traits[if is_safer { Trait::IsDominated } else { Trait::HasTwin }] = 1.0;
        }
        Ok(())
    }
}
