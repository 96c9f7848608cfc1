//! Whether a grid is a board, where it ends, and which of its cells are in doubt.

use alloc::{string::String, vec, vec::Vec};

use binkan_grid::{Budget, Edge, Size};
use binkan_mines::{AnalysisError, Certainties, View};
use binkan_play::{Outcome, Scan};

use crate::{
    ReadError, Reading,
    finding::{Eye, Grid, Shape, Side, Spot, spread},
    naming::{Cells, Naming, is_open},
    network::{COVERED, FLAG, MINE, OTHER, Place, Verdict},
};

/// With the count of its numbers.
pub(crate) fn read_grid(eye: &Eye, grid: Grid) -> (usize, Result<Reading, ReadError>) {
    let plain = read_as(eye, grid, false);
    match plain.1 {
        // A ring round each digit passes for a 0 or a 4, and then no rule holds.
        Err(ReadError::NoBoard) if plain.0 > 0 => {
            Some(read_as(eye, grid, true)).filter(|it| it.1.is_ok()).unwrap_or(plain)
        }
        _ => plain,
    }
}

fn read_as(eye: &Eye, grid: Grid, is_ringed: bool) -> (usize, Result<Reading, ReadError>) {
    /// A smaller grid is more often a keypad or another game.
    const LEAST_SIDE: usize = 5;
    let [width, height] = grid.counts;
    if width.min(height) < LEAST_SIDE {
        return (0, Err(ReadError::NoBoard));
    }
    let fits = |_: &Size| width.max(height) <= Reading::MOST_SIDE;
    let Some(size) = Size::new(width, height).ok().filter(fits) else {
        return (0, Err(ReadError::TooManyCells));
    };
    let (patches, verdicts) = eye.look_at_all(&grid, is_ringed);
    let numbers =
        patches.iter().zip(&verdicts).filter(|(_, it)| (1..COVERED).contains(&it.likeliest()));
    let shape =
        Shape::of(eye.pixels, &grid, &numbers.map(|(patch, _)| patch.ground()).collect::<Vec<_>>());
    let cells = Cells { size, patches, verdicts, may_go_on: vec![false; size.area()] };
    let mut board = Board { eye, grid, size, naming: Naming::default(), cells, shape };
    let in_sight = Side::ALL.map(|side| board.in_sight_beyond(side));
    for (side, _) in Side::ALL
        .into_iter()
        .zip(in_sight)
        .filter(|&(side, it)| it != Beyond::Nothing || grid.room(side, eye.pixels) < 1.0)
    {
        grid.along(side).into_iter().for_each(|cell| board.cells.may_go_on[cell] = true);
    }
    board.naming = Naming::of(&board.cells);
    (board.count(|cell| board.is_number(cell)), board.vet(in_sight))
}

/// The room between a side and the picture's edge, in cells.
const FLUSH: f32 = 0.2;
const NARROW: f32 = 0.5;

/// What is past a side of the grid.
#[derive(Clone, Copy, PartialEq)]
enum Beyond {
    Nothing,
    /// The picture ends there, or does not show it clearly.
    Unknown,
    /// More of the board is to be seen, or its numbers ask for mines there.
    More,
}

struct Board<'a> {
    eye: &'a Eye<'a>,
    grid: Grid,
    size: Size,
    cells: Cells,
    naming: Naming,
    shape: Option<Shape>,
}

impl Board<'_> {
    fn count(&self, is_counted: impl Fn(usize) -> bool) -> usize {
        (0..self.size.area()).filter(|&cell| is_counted(cell)).count()
    }

    fn is_number(&self, cell: usize) -> bool {
        (1..COVERED).contains(&self.naming.names[cell])
    }

    fn is_missed(&self, cell: usize) -> bool {
        self.naming.misfits[cell] > 0.1
    }

    /// What the picture shows past a side.
    fn in_sight_beyond(&self, side: Side) -> Beyond {
        /// Shares of the line beyond. A cut seldom leaves a standard size.
        const MORE: [f32; 2] = [0.3, 0.9];
        const DOUBTFUL: f32 = 0.2;
        /// In log odds.
        const CLEARLY: f32 = 3.0;
        /// In levels of 255.
        const ALIKE: f32 = 25.0;
        const LOOKS: usize = 10;
        let own = self.grid.along(side);
        let (pixels, room) = (self.eye.pixels, self.grid.room(side, self.eye.pixels));
        let runs_on = |shape: Shape| {
            self.grid
                .line(side, 0)
                .into_iter()
                .any(|spot| shape.crosses(pixels, &self.grid, spot, side, (room - 0.08).min(0.2)))
        };
        if room > 0.1 && self.shape.is_some_and(runs_on) {
            return Beyond::More;
        }
        if room < FLUSH {
            return Beyond::Unknown;
        }
        let (patches, verdicts) =
            self.eye.look(&self.grid, &spread(&self.grid.line(side, 1), LOOKS));
        // A frame can pass for a line of cut cells, but it does not begin as the board's cells do.
        let inside: Vec<_> =
            own.into_iter().map(|cell| self.cells.patches[cell].shading()).collect();
        let (mut more, mut doubtful, mut alike) = (0.0, 0.0, 0.0);
        for (patch, verdict) in patches.iter().zip(&verdicts).filter(|(patch, _)| !patch.is_flat())
        {
            let shading = patch.shading();
            if inside.iter().any(|own| own.edge_distance(&shading, side.axis, !side.is_far) < ALIKE)
            {
                more += verdict.chance(Place::Cut) + f32::from(verdict.cell_odds() > CLEARLY);
                doubtful += 1.0 - verdict.chance(Place::Elsewhere);
                alike += 1.0;
            }
        }
        let count = patches.len() as f32;
        match more > MORE[usize::from(self.grid.is_of_a_level())] * count
            && !self.eye.is_ruler(&self.grid, side, 1)
        {
            true => Beyond::More,
            _ if doubtful > DOUBTFUL * count || room < NARROW && alike > DOUBTFUL * count => {
                Beyond::Unknown
            }
            _ => Beyond::Nothing,
        }
    }

    /// The same once the numbers have had their say.
    fn beyond(&self, side: Side, in_sight: Beyond) -> Beyond {
        let names = &self.naming.names;
        let room = |cell: usize| {
            self.size.neighbour_indices(cell).filter(|&near| !is_open(names[near])).count()
        };
        let is_cramped = |&&cell: &&usize| {
            self.is_number(cell) && room(cell) < names[cell] || self.is_missed(cell)
        };
        let cramped = self.grid.along(side).iter().filter(is_cramped).count();
        // A crop of the board alone has no frame at the left or right either, though it may have a header.
        let is_framed =
            |axis, is_far| self.grid.room(Side { axis, is_far }, self.eye.pixels) > NARROW;
        let is_flush = self.grid.room(side, self.eye.pixels) < FLUSH;
        let is_lopsided = is_flush
            && is_framed(side.axis, !side.is_far)
            && (is_framed(0, false) || is_framed(0, true));
        match in_sight {
            Beyond::Unknown if cramped > usize::from(!is_flush) => Beyond::More,
            Beyond::Unknown if self.is_vouched_for(side) => Beyond::Nothing,
            Beyond::Unknown if is_lopsided => Beyond::More,
            Beyond::Nothing if cramped > 2 => Beyond::More,
            Beyond::Nothing
                if cramped > 0 && !self.grid.is_of_a_level() || self.blends_in(side) =>
            {
                Beyond::Unknown
            }
            _ => in_sight,
        }
    }

    /// Whether what lies past a side looks just like its covered cells, so that more could be there unseen.
    fn blends_in(&self, side: Side) -> bool {
        /// In levels of 255.
        const ALIKE: f32 = 4.0;
        let pairs = self.grid.along(side).into_iter().zip(self.grid.line(side, 1));
        let covered: Vec<_> =
            pairs.filter(|&(cell, _)| self.naming.names[cell] == COVERED).collect();
        let is_alike = |&&(cell, next): &&(usize, Spot)| {
            self.cells.patches[cell]
                .shading()
                .distance(&self.grid.patch(next, 1.0, self.eye.pixels).shading())
                < ALIKE
        };
        !self.grid.is_of_a_level() && covered.iter().filter(is_alike).count() * 2 > covered.len()
    }

    /// Whether it reaches from one side of the picture to the other, as a phone fits a whole board.
    fn fills_width(&self) -> bool {
        [false, true]
            .into_iter()
            .all(|is_far| self.grid.room(Side { axis: 0, is_far }, self.eye.pixels) < NARROW)
    }

    /// Whether a side with the unknown beyond it is the board's own. Numbers that have just the
    /// room for their mines vouch for it: had it been cut, some would have too little.
    fn is_vouched_for(&self, side: Side) -> bool {
        /// About one number in three along a cut would give it away.
        const WITNESSES: usize = 8;
        let names = &self.naming.names;
        let is_witness = |&cell: &usize| {
            let room = self.size.neighbour_indices(cell).filter(|&near| !is_open(names[near]));
            self.is_number(cell) && room.count() == names[cell]
        };
        self.grid.is_of_a_level()
            || self.grid.along(side).into_iter().filter(is_witness).count() >= WITNESSES
    }

    /// Whether the line along a side may be the frame: it has no number, and looks far less like
    /// cells than the rest. That seldom leaves a standard size.
    fn may_be_frame(&self, side: Side) -> bool {
        /// In log odds.
        const FAINT: f32 = 2.0;
        const FAR_LESS: f32 = 3.0;
        let median = |mut odds: Vec<f32>| {
            let middle = odds.len() / 2;
            *odds.select_nth_unstable_by(middle, f32::total_cmp).1
        };
        let line = self.grid.along(side);
        let own = median(line.iter().map(|&cell| self.cells.verdicts[cell].cell_odds()).collect());
        !self.grid.is_of_a_level()
            && own
                < FAINT.min(
                    median(self.cells.verdicts.iter().map(Verdict::cell_odds).collect()) - FAR_LESS,
                )
            && !line.iter().any(|&cell| self.is_number(cell))
            && !self.shape.is_some_and(|shape| {
                shape.is_in(self.eye.pixels, &self.grid, &self.grid.line(side, 0))
            })
    }

    /// Whether it keeps to the rules well enough to be Minesweeper, and not another game on a grid.
    fn is_plausible(&self) -> bool {
        const FEW_DOUBTS: usize = 12;
        let Naming { names, is_unsure, overruled, has_cover, .. } = &self.naming;
        let numbers = self.count(|cell| self.is_number(cell));
        // Numbers on the outline are missed when the board is cut off, which is another fault.
        let is_inside = |cell: usize| self.size.neighbour_indices(cell).count() == 8;
        let broken = overruled + self.count(|cell| self.is_missed(cell) && is_inside(cell));
        let strange = self.count(|cell| names[cell] == OTHER);
        // With many doubts about the glyphs, the cells that seem sure are not to be trusted either.
        let doubted =
            self.count(|cell| is_unsure[cell] && ![COVERED, OTHER, MINE].contains(&names[cell]));
        broken * 5 <= numbers
            && strange * 4 <= self.size.area()
            && doubted <= FEW_DOUBTS.max(numbers / 2)
            && (*has_cover || names.contains(&0))
    }

    fn vet(mut self, in_sight: [Beyond; 4]) -> Result<Reading, ReadError> {
        let is_fresh =
            self.grid.is_of_a_level() && self.naming.names.iter().all(|&name| name == COVERED);
        if self.count(|cell| self.is_number(cell)) == 0 && !is_fresh {
            return Err(ReadError::NoNumber);
        }
        if !is_fresh && !self.is_plausible() {
            return Err(ReadError::NoBoard);
        }
        self.spread_many_doubts();
        let beyond: [Beyond; 4] =
            core::array::from_fn(|at| self.beyond(Side::ALL[at], in_sight[at]));
        let mut cut = Vec::new();
        for (side, own) in Side::ALL.into_iter().zip(beyond) {
            let is_at_rim = self.grid.room(side, self.eye.pixels) < NARROW;
            let is_doubtful = own == Beyond::Unknown || self.may_be_frame(side);
            let is_sliced = own == Beyond::Unknown && is_at_rim && !self.fills_width();
            if own == Beyond::More || is_sliced || is_doubtful && beyond.contains(&Beyond::More) {
                cut.push(side.edge());
            } else if own == Beyond::Unknown && is_at_rim {
                // Only numbers can mislead, but a side with none must not pass unremarked.
                let line = self.grid.along(side);
                let numbers: Vec<usize> =
                    line.iter().copied().filter(|&cell| self.is_number(cell)).collect();
                let doubted =
                    if numbers.is_empty() { &line[line.len() / 2..][..1] } else { &numbers };
                doubted.iter().for_each(|&cell| self.naming.is_unsure[cell] = true);
            } else if is_doubtful {
                // A whole edge that is unsure puts the board's size in doubt, and all advice with it.
                self.grid
                    .along(side)
                    .into_iter()
                    .for_each(|cell| self.naming.is_unsure[cell] = true);
            }
        }
        cut.sort_by_key(|&edge| edge as u8);
        let shows_mines = self.tell_mines_from_flags();
        let rows = self.naming.symbols().chunks(self.size.width()).map(String::from_iter).collect();
        let mut reading = Reading { rows, scan: Scan::default(), grid: self.grid };
        let certain = self.doubt_contradictions(&reading.view(0), &cut);
        let covered = self.count(|cell| !is_open(self.naming.names[cell]));
        let is_cleared = cut.is_empty() && certain.is_some_and(|it| it.mines().len() == covered);
        let finished = match shows_mines {
            true if !is_cleared || self.has_hit_mine() => Some(Outcome::Lost),
            _ => is_cleared.then_some(Outcome::Won),
        };
        let unsure =
            self.size.cells().zip(&self.naming.is_unsure).filter(|(_, is_unsure)| **is_unsure);
        reading.scan = Scan {
            unsure: unsure.map(|(cell, _)| cell).collect(),
            cut,
            finished,
            ..Scan::default()
        };
        Ok(reading)
    }

    /// Where many cells are hard to read, the numbers that seem sure may be misread as well.
    fn spread_many_doubts(&mut self) {
        const MANY: usize = 8;
        if self.count(|cell| self.naming.is_unsure[cell]) >= MANY {
            for cell in 0..self.size.area() {
                self.naming.is_unsure[cell] |= self.is_number(cell);
            }
        }
    }

    fn mines(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.size.area()).filter(|&cell| self.naming.names[cell] == MINE)
    }

    /// The mine that was opened is drawn on a ground of its own.
    fn has_hit_mine(&self) -> bool {
        /// In levels of 255.
        const UNLIKE: u8 = 50;
        let grounds = self.mines().map(|cell| self.cells.patches[cell].ground());
        grounds
            .clone()
            .zip(grounds.skip(1))
            .any(|(one, next)| (0..3).any(|part| one[part].abs_diff(next[part]) > UNLIKE))
    }

    /// Whether the game has ended and shows its mines. Some skins flag with a mine, and such marks
    /// keep to the numbers and leave some of those short.
    fn tell_mines_from_flags(&mut self) -> bool {
        let names = &self.naming.names;
        let round = |cell: usize| self.size.neighbour_indices(cell).map(|near| names[near]);
        let is_short = |cell: usize| {
            self.is_number(cell)
                && !self.cells.may_go_on[cell]
                && round(cell).filter(|&it| it >= FLAG).count() < names[cell]
        };
        let are_all_shown = self.count(is_short) * 10 <= self.count(|cell| self.is_number(cell));
        let (count, sure) = (
            self.mines().count(),
            self.mines().filter(|&cell| !self.naming.is_unsure[cell]).count(),
        );
        let remote = self.mines().filter(|&cell| !round(cell).any(is_open)).count();
        let is_lone_hit = count == 1
            && sure == 1
            && self.mines().all(|cell| {
                let [red, green, blue] = self.cells.patches[cell].ground();
                red.saturating_sub(green.max(blue)) > 80
            });
        let has_ended = count > 1
            && (are_all_shown && (remote > 0 || self.has_hit_mine() || names.contains(&FLAG))
                || remote * 4 > count
                || self.has_hit_mine())
            || is_lone_hit;
        for cell in self.mines().collect::<Vec<_>>() {
            self.naming.is_unsure[cell] = !has_ended && count < 3;
            self.naming.names[cell] = if has_ended {
                MINE
            } else if count < 3 {
                OTHER
            } else {
                FLAG
            };
        }
        has_ended
    }

    /// Numbers that no layout fits are misread, or a cell beside them is.
    fn doubt_contradictions(&mut self, view: &View, cut: &[Edge]) -> Option<Certainties> {
        /// A few milliseconds. A position from play needs far less.
        const WORK: u64 = 1_000_000;
        let mut blamed: Vec<usize> =
            (0..self.size.area()).filter(|&cell| self.is_missed(cell)).collect();
        match Certainties::of_part(view, cut, &mut Budget::new(WORK)) {
            Ok(certain) => return Some(certain),
            Err(AnalysisError::Contradiction { clues, .. }) => {
                blamed.extend(clues.into_iter().filter_map(|clue| self.size.index(clue).ok()));
            }
            Err(_) => {}
        }
        for cell in blamed {
            let round = self.size.neighbour_indices(cell).chain([cell]);
            round.for_each(|near| self.naming.is_unsure[near] = true);
        }
        None
    }
}
