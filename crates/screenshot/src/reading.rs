//! Whether a grid is a whole board, and what is said of it.

use alloc::{string::String, vec, vec::Vec};

use binkan_grid::{Budget, Cell, Size};
use binkan_mines::{AnalysisError, Certainties, View};

use crate::{
    Pixels, ReadError,
    finding::{Eye, Grid, Side, spread},
    naming::{Cells, Naming, is_open},
    network::{COVERED, OTHER, Place, Verdict},
    patch::Patch,
};

/// The position in a picture. The number of mines is not read.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    rows: Vec<String>,
    unsure: Vec<Cell>,
    grid: Grid,
}

impl Reading {
    /// The most cells that a board may have along a side.
    pub(crate) const MOST_SIDE: usize = 200;

    /// `0` to `8` for an open cell, `.` for a covered one and `F` for a flag.
    pub fn rows(&self) -> &[String] {
        &self.rows
    }

    /// The cells that a person should check, in reading order.
    pub fn unsure(&self) -> &[Cell] {
        &self.unsure
    }

    /// The position, on a board with so many mines.
    pub fn view(&self, mines: usize) -> View {
        View::from_rows(&self.rows, mines).expect("the rows are written from a grid")
    }

    /// The board's left, top, width and height in the picture, in pixels.
    pub fn bounds(&self) -> [f32; 4] {
        let (across, down) = (self.grid.span(0), self.grid.span(1));
        [across.start, down.start, across.end - across.start, down.end - down.start]
    }
}

/// Finds the board in a picture, and reads it. Of several, it takes the one with the most numbers.
///
/// Cells must be at least 12 pixels wide, and the board at least 5 cells each way and upright.
pub fn read(pixels: &Pixels) -> Result<Reading, ReadError> {
    let eye = Eye::new(pixels);
    let mut best = (0, Err(ReadError::NoBoard));
    eye.find_grids(|grid| {
        let (numbers, outcome) = read_grid(&eye, grid);
        let is_board = outcome.is_ok() && numbers > 0;
        let rank = 2 * numbers + usize::from(outcome.is_ok());
        if outcome != Err(ReadError::NoBoard) && rank >= best.0 {
            best = (rank, outcome);
        }
        is_board
    });
    best.1
}

/// With the count of its numbers.
fn read_grid(eye: &Eye, grid: Grid) -> (usize, Result<Reading, ReadError>) {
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
    let (patches, verdicts) = eye.look_at_all(&grid);
    let mut may_go_on = vec![false; size.area()];
    for side in Side::ALL.into_iter().filter(|&side| grid.room(side, eye.pixels) < 1.0) {
        grid.along(side).into_iter().for_each(|cell| may_go_on[cell] = true);
    }
    let cell_odds = verdicts.iter().map(Verdict::cell_odds).collect();
    let cells = Cells { size, patches, verdicts, may_go_on };
    let board =
        Board { eye, grid, size, naming: Naming::of(&cells), patches: cells.patches, cell_odds };
    (board.count(|cell| board.is_number(cell)), board.vet())
}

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
    patches: Vec<Patch>,
    naming: Naming,
    /// For each cell, the log odds that it is a cell of a board at all.
    cell_odds: Vec<f32>,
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

    fn beyond(&self, side: Side) -> Beyond {
        /// In cells.
        const FLUSH: f32 = 0.2;
        const NARROW: f32 = 0.5;
        /// Shares of the line beyond. A cut seldom leaves a standard size.
        const MORE: [f32; 2] = [0.3, 0.9];
        const DOUBTFUL: f32 = 0.2;
        /// In log odds.
        const CLEARLY: f32 = 3.0;
        /// In levels of 255.
        const ALIKE: f32 = 25.0;
        const LOOKS: usize = 10;
        let own = self.grid.along(side);
        let missed = own.iter().filter(|&&cell| self.is_missed(cell)).count();
        if self.grid.room(side, self.eye.pixels) < FLUSH {
            // A crop of the board alone has no frame at the left or right either, though it may have a header.
            let is_framed =
                |axis, is_far| self.grid.room(Side { axis, is_far }, self.eye.pixels) > NARROW;
            let is_lopsided = is_framed(side.axis, !side.is_far)
                && (is_framed(0, false) || is_framed(0, true))
                && !self.is_vouched_for(side);
            return if missed > 0 || is_lopsided { Beyond::More } else { Beyond::Unknown };
        }
        let (patches, verdicts) =
            self.eye.look(&self.grid, &spread(&self.grid.line(side, 1), LOOKS));
        // A frame can pass for a line of cut cells, but it does not begin as the board's cells do.
        let inside: Vec<_> = own.into_iter().map(|cell| self.patches[cell].shading()).collect();
        let (mut more, mut doubtful) = (0.0, 0.0);
        for (patch, verdict) in patches.iter().zip(&verdicts).filter(|(patch, _)| !patch.is_flat())
        {
            let shading = patch.shading();
            if inside.iter().any(|own| own.edge_distance(&shading, side.axis, !side.is_far) < ALIKE)
            {
                more += verdict.chance(Place::Cut) + f32::from(verdict.cell_odds() > CLEARLY);
                doubtful += 1.0 - verdict.chance(Place::Elsewhere);
            }
        }
        let count = patches.len() as f32;
        match more > MORE[usize::from(self.grid.is_of_a_level())] * count
            && !self.eye.is_ruler(&self.grid, side, 1)
        {
            is_seen if is_seen || missed > 2 => Beyond::More,
            _ if doubtful > DOUBTFUL * count || self.grid.room(side, self.eye.pixels) < NARROW => {
                Beyond::Unknown
            }
            _ => Beyond::Nothing,
        }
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
        let own = median(line.iter().map(|&cell| self.cell_odds[cell]).collect());
        !self.grid.is_of_a_level()
            && own < FAINT.min(median(self.cell_odds.clone()) - FAR_LESS)
            && !line.iter().any(|&cell| self.is_number(cell))
    }

    /// Whether it keeps to the rules well enough to be Minesweeper, and not another game on a grid.
    fn is_plausible(&self) -> bool {
        const FEW_DOUBTS: usize = 12;
        let Naming { names, is_unsure, overruled, has_cover, .. } = &self.naming;
        let numbers = self.count(|cell| self.is_number(cell));
        // Numbers on the outline are missed when the board is cut off, which is another fault.
        let is_inside = |cell: usize| self.size.neighbour_indices(cell).count() == 8;
        let broken = overruled + self.count(|cell| self.is_missed(cell) && is_inside(cell));
        // A lost game shows its mines, which are up to a quarter of the cells.
        let strange = self.count(|cell| names[cell] == OTHER);
        // With many doubts about the glyphs, the cells that seem sure are not to be trusted either.
        let doubted =
            self.count(|cell| is_unsure[cell] && ![COVERED, OTHER].contains(&names[cell]));
        broken * 5 <= numbers
            && strange * 4 <= self.size.area()
            && doubted <= FEW_DOUBTS.max(numbers / 2)
            && (*has_cover || names.contains(&0))
    }

    fn vet(mut self) -> Result<Reading, ReadError> {
        let is_fresh =
            self.grid.is_of_a_level() && self.naming.names.iter().all(|&name| name == COVERED);
        if self.count(|cell| self.is_number(cell)) == 0 && !is_fresh {
            return Err(ReadError::NoNumber);
        }
        if !is_fresh && !self.is_plausible() {
            return Err(ReadError::NoBoard);
        }
        let beyond = Side::ALL.map(|side| self.beyond(side));
        if beyond.contains(&Beyond::More) {
            return Err(ReadError::CutOff);
        }
        for (side, beyond) in Side::ALL.into_iter().zip(beyond) {
            if self.may_be_frame(side) {
                // A whole edge that is unsure puts the board's size in doubt, and all advice with it.
                self.grid
                    .along(side)
                    .into_iter()
                    .for_each(|cell| self.naming.is_unsure[cell] = true);
            }
            if beyond == Beyond::Unknown && !self.is_vouched_for(side) {
                // Only numbers can mislead, but a side with none must not pass unremarked.
                let line = self.grid.along(side);
                let numbers: Vec<usize> =
                    line.iter().copied().filter(|&cell| self.is_number(cell)).collect();
                let doubted =
                    if numbers.is_empty() { &line[line.len() / 2..][..1] } else { &numbers };
                doubted.iter().for_each(|&cell| self.naming.is_unsure[cell] = true);
            }
        }
        let rows = self.naming.symbols().chunks(self.size.width()).map(String::from_iter).collect();
        let mut reading = Reading { rows, unsure: Vec::new(), grid: self.grid };
        self.doubt_contradictions(&reading.view(0));
        let unsure =
            self.size.cells().zip(&self.naming.is_unsure).filter(|(_, is_unsure)| **is_unsure);
        reading.unsure = unsure.map(|(cell, _)| cell).collect();
        Ok(reading)
    }

    /// Numbers that no layout fits are misread, or a cell beside them is.
    fn doubt_contradictions(&mut self, view: &View) {
        /// A few milliseconds. A position from play needs far less.
        const WORK: u64 = 1_000_000;
        let mut blamed: Vec<usize> =
            (0..self.size.area()).filter(|&cell| self.is_missed(cell)).collect();
        match Certainties::of(view, &mut Budget::new(WORK)) {
            Ok(_) => return,
            Err(AnalysisError::Contradiction { clues, .. }) => {
                blamed.extend(clues.into_iter().filter_map(|clue| self.size.index(clue).ok()));
            }
            Err(_) => {}
        }
        for cell in blamed {
            let round = self.size.neighbour_indices(cell).chain([cell]);
            round.for_each(|near| self.naming.is_unsure[near] = true);
        }
    }
}
