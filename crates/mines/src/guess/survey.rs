//! What can be said of the unknown cells without trying any, and which are worth trying.

use alloc::{vec, vec::Vec};

use super::{toss_ups::TossUp, traits::doubt};
use crate::{
    count::Counter,
    position::{Place, Position, State},
};

/// How much of a loss to a 50/50 is forgiven, since it would have come later anyway. It is below 1
/// because the look-ahead already credits some of it as progress.
const FORGIVEN: f64 = 0.7;
/// The most cells that are scored, and the most of them from off the frontier, where all are
/// equally safe.
const MOST_CANDIDATES: usize = 32;
const LOOSE_CANDIDATES: usize = 14;
/// A corner's neighbours. A cell with so few often shows a zero.
const FEW_NEIGHBOURS: i32 = 3;
/// A region waits while another is so many times its size. Nothing but the mine count links them,
/// and that can settle a small region once the large one is cleared, but hardly the reverse.
const DWARFED: u32 = 3;

/// An unknown cell as a guess.
#[derive(Clone, Copy, Default)]
pub(super) struct Candidate {
    pub(super) place: Place,
    pub(super) safety: f64,
    /// The parts of its risk that would be lost to a 50/50 anyway: one that it is in, and one that
    /// its mine would shut in.
    pub(super) fated_within: f64,
    pub(super) fated_beside: f64,
}

impl Candidate {
    pub(super) fn forgiven(self) -> f64 {
        FORGIVEN * (self.fated_within + self.fated_beside).min(1.0 - self.safety)
    }

    /// Its safety, with credit for the 50/50s.
    pub(super) fn worth(self) -> f64 {
        self.safety + self.forgiven()
    }
}

/// What is known of one unknown cell.
#[derive(Clone, Copy, Default)]
struct Note {
    risk: f64,
    fated_within: f32,
    fated_beside: f32,
    /// The size of its region: the unknown cells that touch one another, or share a clue.
    region: u32,
    /// The cells in its part of the frontier, and those of them that touch a loose cell. Both go by
    /// its first 255 cells, and are 0 off the frontier.
    part: (u8, u8),
}

#[derive(Clone, Copy)]
pub(super) struct Surveyed {
    pub(super) place: Place,
    is_mute: bool,
}

pub(super) struct Survey {
    /// The frontier's cells, and the most promising of the others.
    pub(super) cells: Vec<Surveyed>,
    /// By place.
    notes: Vec<Note>,
    /// These two go by the cells that may tell something.
    largest_region: u32,
    pub(super) least_risk: f64,
    pub(super) loose: usize,
    pub(super) doubt: f64,
}

/// Whether a cell's number, if it is safe, is known already from one of its clues.
/// It is when it has no unknown neighbour, or just the ones that the clue has besides the cell
/// itself.
pub(crate) fn is_mute(position: &Position, counter: &Counter, cell: Place, clues: &[u32]) -> bool {
    let free = position.at(cell).free();
    free == 0
        || clues.iter().map(|&clue| &counter.frontier.clues[clue as usize]).any(|clue| {
            i32::from(clue.free) == free + 1 && {
                let theirs = position.neighbours(clue.place);
                position.unknown_round(cell).all(|other| theirs.contains(&other))
            }
        })
}

impl Survey {
    /// The counter must have just found the position's risks.
    pub(super) fn of(position: &Position, counter: &Counter) -> Self {
        let loose = Note { risk: counter.loose_risk().unwrap_or(0.0), ..Note::default() };
        let mut survey = Self {
            cells: Vec::new(),
            notes: vec![loose; position.span()],
            largest_region: 0,
            least_risk: 1.0,
            loose: counter.loose,
            doubt: doubt(counter),
        };
        for (group, risk) in counter.group_risks() {
            for &place in group.cells.iter() {
                survey.notes[place as usize] = Note { risk, ..loose };
                let is_mute = is_mute(position, counter, place, &group.clues);
                survey.cells.push(Surveyed { place, is_mute });
            }
        }
        survey.measure_parts(position, counter);
        survey.measure_regions(position);
        survey.add_loose_cells(position, counter);
        for cell in survey.cells.iter().filter(|cell| !cell.is_mute) {
            survey.largest_region = survey.largest_region.max(survey.region(cell.place));
            survey.least_risk = survey.least_risk.min(survey.risk(cell.place));
        }
        survey
    }

    fn measure_parts(&mut self, position: &Position, counter: &Counter) {
        let is_outward =
            |&cell: &Place| position.unknown_round(cell).any(|it| !counter.frontier.contains(it));
        for cells in counter.parts() {
            let first = cells.clone().take(u8::MAX.into());
            let part = (first.clone().count() as u8, first.filter(is_outward).count() as u8);
            cells.for_each(|place| self.notes[place as usize].part = part);
        }
    }

    /// A flood fill, which passes through clues as well as unknown cells.
    fn measure_regions(&mut self, position: &Position) {
        let is_unknown = |place| position.at(place).is(State::Unknown);
        let mut reached = Vec::new();
        for start in position.places() {
            if !is_unknown(start) || self.region(start) != 0 {
                continue;
            }
            reached.clear();
            reached.push(start);
            self.notes[start as usize].region = 1;
            let (mut next, mut size) = (0, 0);
            while let Some(&place) = reached.get(next) {
                next += 1;
                size += u32::from(is_unknown(place));
                for other in position.neighbours(place) {
                    let is_linked =
                        is_unknown(other) || is_unknown(place) && position.at(other).is_clue();
                    if is_linked && self.region(other) == 0 {
                        self.notes[other as usize].region = 1;
                        reached.push(other);
                    }
                }
            }
            reached.iter().for_each(|&place| self.notes[place as usize].region = size);
        }
    }

    /// A number says most where few of its neighbours are wholly unknown.
    fn add_loose_cells(&mut self, position: &Position, counter: &Counter) {
        // Away from the frontier, cells with as many neighbours are alike. Corners are so often
        // best that each is tried.
        let mut has_remote = [false; 9];
        let mut loose: Vec<(i32, Place)> = Vec::new();
        for place in counter.loose_cells(position) {
            let free = position.at(place).free();
            let wholly_unknown = self.loose_round(position, place);
            let is_remote = wholly_unknown == free && free > FEW_NEIGHBOURS;
            if !(is_remote && core::mem::replace(&mut has_remote[free as usize], true)) {
                let rank = if free == 0 { i32::MAX } else { wholly_unknown * 2 + free };
                loose.insert(loose.partition_point(|&(other, _)| other <= rank), (rank, place));
                loose.truncate(LOOSE_CANDIDATES);
            }
        }
        let places = loose.iter().map(|&(_, place)| place);
        self.cells.extend(
            places.map(|place| Surveyed { place, is_mute: position.at(place).free() == 0 }),
        );
    }

    /// How many of a cell's unknown neighbours touch no clue.
    pub(super) fn loose_round(&self, position: &Position, place: Place) -> i32 {
        position.unknown_round(place).filter(|&other| !self.is_on_frontier(other)).count() as i32
    }

    pub(super) fn risk(&self, place: Place) -> f64 {
        self.notes[place as usize].risk
    }

    pub(super) fn is_on_frontier(&self, place: Place) -> bool {
        self.part(place).0 > 0
    }

    pub(super) fn part(&self, place: Place) -> (u8, u8) {
        self.notes[place as usize].part
    }

    pub(super) fn region(&self, place: Place) -> u32 {
        self.notes[place as usize].region
    }

    pub(super) fn can_wait(&self, place: Place) -> bool {
        self.region(place) * DWARFED <= self.largest_region
    }

    /// Half of a 50/50's layouts are lost whatever is played, and a guess at one of its cells or
    /// lookouts is not charged for those.
    pub(super) fn note(&mut self, toss_up: &TossUp) {
        let lost = (toss_up.chance / 2.0) as f32;
        toss_up.cells.iter().for_each(|&place| self.notes[place as usize].fated_within += lost);
        toss_up.lookouts.iter().for_each(|&place| self.notes[place as usize].fated_beside += lost);
    }

    pub(super) fn candidate(&self, place: Place) -> Candidate {
        let note = self.notes[place as usize];
        Candidate {
            place,
            safety: 1.0 - note.risk,
            fated_within: note.fated_within.into(),
            fated_beside: note.fated_beside.into(),
        }
    }

    pub(super) fn safest(&self) -> Place {
        let places = self.cells.iter().map(|cell| cell.place);
        let safer = |one, other| if self.risk(other) < self.risk(one) { other } else { one };
        places.fold(self.cells[0].place, safer)
    }

    /// The cells worth scoring, the most promising first.
    pub(super) fn candidates(&self) -> Vec<Candidate> {
        let is_useful = |cell: &&Surveyed| !(cell.is_mute || self.can_wait(cell.place));
        let mut best: Vec<Candidate> = Vec::new();
        for candidate in self.cells.iter().filter(is_useful).map(|cell| self.candidate(cell.place))
        {
            best.insert(
                best.partition_point(|other| other.worth() >= candidate.worth()),
                candidate,
            );
            best.truncate(MOST_CANDIDATES);
        }
        best
    }
}
