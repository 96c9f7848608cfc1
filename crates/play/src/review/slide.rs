use alloc::vec::Vec;
use core::ops::Range;

use binkan_grid::Budget;
use binkan_slide::{
    Board, Metric, Move, Moves, Progress, Shape, Shelf, Way, solve_exactly, solve_lines,
};

use crate::{Method, Millis, Phases, SlideGame, review::phases::spans};

/// A sliding game measured against the way home.
#[derive(Clone, Debug, PartialEq)]
pub struct SlideReview {
    /// Those that stand, by ply.
    pub moves: Vec<Move>,
    /// The distance from home at each ply, and after the last move.
    pub progress: Progress,
    /// From the top, each row that was finished with all those above it.
    pub rows: Vec<RowSplit>,
    /// Where the most moves were lost. `None` if no shorter way was found.
    pub worst: Option<Stretch>,
    /// The shortest solution of the starting board that is known, which may be the player's own.
    pub best_known: Moves,
    /// No solution of the starting board is shorter.
    pub lower_bound: usize,
    pub phases: Phases,
    /// For each finished phase, the fewest known moves that finish it from where it began.
    pub phase_ways: Vec<Moves>,
    pub finish: Option<Finish>,
    /// No solution of the last position is shorter.
    pub(crate) still_needed: usize,
}

/// The end of a game on a large board, from where it keeps to a corner of up to 16 cells. Its figures
/// are exact for moves inside that corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub first_ply: usize,
    pub corner: Shape,
    pub way: Moves,
    /// At its first ply, and after each move.
    distances: Vec<usize>,
}

impl Finish {
    fn of(start: &Board, moves: &[Move], shelf: &dyn Shelf, budget: &mut Budget) -> Option<Self> {
        /// A long, narrow corner can be very hard. This keeps it from building the largest tables.
        const MOST_NODES: u64 = 60_000_000;
        let (first_ply, corner) = start.last_corner(moves)?;
        (first_ply < moves.len() && corner != start.shape()).then_some(())?;
        let board = start.after(&moves[..first_ply]).ok()?.corner(corner);
        budget.lend(MOST_NODES, |share| {
            let way = solve_exactly(&board, Metric::SingleTile, shelf, share).ok()?;
            let progress = Progress::of(&board, &moves[first_ply..], shelf, share, &|_| ()).ok()?;
            progress.exact.then_some(Self { first_ply, corner, way, distances: progress.distances })
        })
    }

    /// After so many moves of the game.
    pub fn distance(&self, ply: usize) -> Option<usize> {
        self.distances.get(ply.checked_sub(self.first_ply)?).copied()
    }

    pub fn goes_wrong(&self, ply: usize) -> bool {
        self.distance(ply).is_some_and(|before| self.distance(ply + 1) > Some(before))
    }
}

/// What it took to finish a row, after the one above it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowSplit {
    /// In single tiles. It is 0 if the row was finished along with the one above.
    pub moves: usize,
    /// On the game's clock, over those moves.
    pub time: Millis,
}

/// A run of moves that fewer would have served for.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// Its place in [`SlideReview::moves`].
    pub plies: Range<usize>,
    /// Fewer moves that end at least as near home. There may be none, if the stretch got nowhere.
    pub short_way: Moves,
}

impl SlideReview {
    pub(super) fn of(
        game: &SlideGame,
        shelf: &dyn Shelf,
        budget: &mut Budget,
        on_move: &dyn Fn(usize),
    ) -> Self {
        let moves: Vec<Move> = game.moves().map(|(_, &step)| step).collect();
        let progress = Progress::of(game.start(), &moves, shelf, budget, on_move)
            .expect("the game made these moves");
        let (start, end) = (game.start(), game.position());
        let Way { solution, .. } = Way::short(start, shelf, budget);
        let rows = spans(Method::Rows.ends(game, start.shape().height()));
        let exact = |ply: usize| progress.exact.then_some(progress.distances[ply]);
        let lower_bound = exact(0).unwrap_or(solution.lower_bound);
        let at_least =
            end.lower_bound(Metric::SingleTile).max(lower_bound.saturating_sub(moves.len()));
        let mut review = Self {
            lower_bound,
            still_needed: exact(moves.len()).unwrap_or(at_least),
            best_known: solution.moves,
            finish: if progress.exact { None } else { Finish::of(start, &moves, shelf, budget) },
            rows: rows.map(|(plies, time)| RowSplit { moves: plies.len(), time }).collect(),
            phases: Phases::of(game),
            phase_ways: Vec::new(),
            worst: None,
            moves,
            progress,
        };
        review.worst = review.worst_stretch(start, shelf, budget);
        review.phase_ways = review.ways_of_phases(start, shelf, budget);
        // The player's own moves, with whatever is known to improve them.
        let (own, mut ways) = (&review.moves, Vec::new());
        ways.extend(end.is_solved().then(|| own.clone()));
        if let Some(Stretch { plies, short_way }) = review.shortcut().filter(|_| end.is_solved()) {
            ways.push([&own[..plies.start], short_way, &own[plies.end..]].concat());
        }
        ways.extend(review.finish.as_ref().map(|it| [&own[..it.first_ply], &it.way].concat()));
        let ways =
            ways.into_iter().map(Moves::without_reversals).chain([review.best_known.clone()]);
        review.best_known = ways.min_by_key(|way| way.len()).unwrap_or_default();
        review
    }

    /// The worst stretch, where its short way comes to the very same position.
    fn shortcut(&self) -> Option<&Stretch> {
        self.worst.as_ref().filter(|_| !self.progress.exact)
    }

    /// Whether a move is proved to have led away from home.
    pub fn goes_wrong(&self, ply: usize) -> bool {
        self.progress.exact && self.rises(ply)
    }

    /// The same, or that it led away within the corner that the game had come down to.
    pub(super) fn is_mistake(&self, ply: usize) -> bool {
        self.goes_wrong(ply) || self.finish.as_ref().is_some_and(|finish| finish.goes_wrong(ply))
    }

    /// The moves made, less the ground gained. Unless the distances are exact, it is only what a
    /// known way proves, so the true figure may be higher.
    pub fn wasted(&self) -> usize {
        let at_first = if self.progress.exact { self.lower_bound } else { self.best_known.len() };
        let saved = self.shortcut().map_or(0, |it| it.plies.len() - it.short_way.len());
        (self.moves.len() + self.still_needed).saturating_sub(at_first).max(saved)
    }

    /// Whether the tiles came home a line at a time, as they do for a person. A solver brings them
    /// home together, so that its first line takes nearly the whole solve.
    pub(crate) fn has_phases(&self) -> bool {
        let Phases { done, count, .. } = &self.phases;
        *count < 3 || done.len() < *count || done[0].0.len() * 4 < self.moves.len() * 3
    }

    /// Whether a solver has looked for a shorter way through a phase. None knows the grids method.
    pub fn is_compared(&self, phase: usize) -> bool {
        self.phases.method.lines().is_some() || phase + 1 == self.phases.count
    }

    /// The finished phases that a known way does in fewer moves, with the most lost first.
    pub fn worst_phases(&self) -> Vec<usize> {
        const MOST: usize = 3;
        let lost = |phase: usize| self.phases.done[phase].0.len() - self.phase_ways[phase].len();
        let mut phases: Vec<usize> =
            (0..self.phase_ways.len()).filter(|&it| lost(it) > 0).collect();
        phases.sort_by_key(|&phase| core::cmp::Reverse(lost(phase)));
        let is_worth_telling = self.has_phases() && self.best_known[..] != self.moves;
        phases.truncate(if is_worth_telling { MOST } else { 0 });
        phases
    }

    fn ways_of_phases(&self, start: &Board, shelf: &dyn Shelf, budget: &mut Budget) -> Vec<Moves> {
        let (Phases { method, done, count }, mut board) = (&self.phases, start.clone());
        let mut way_of = |(number, (plies, _)): (usize, &(Range<usize>, _))| {
            let own = &self.moves[plies.clone()];
            let finish = self.finish.as_ref().filter(|finish| finish.first_ply <= plies.start);
            let found = match finish {
                _ if own.is_empty() || budget.spend(0).is_err() => None,
                _ if number < *count => method
                    .lines()
                    .map(|lines| solve_lines(&board, lines.map(|it| it * number), budget)),
                Some(finish) => {
                    solve_exactly(&board.corner(finish.corner), Metric::SingleTile, shelf, budget)
                        .ok()
                }
                None => Some(Way::short(&board, shelf, budget).solution.moves),
            };
            board = board.after(own).expect("the game made these moves");
            let own = Moves::without_reversals(own.iter().copied());
            found.filter(|found| found.len() < own.len()).unwrap_or(own)
        };
        (1..).zip(done).map(&mut way_of).collect()
    }

    /// By the distances, which may be only estimates.
    fn rises(&self, ply: usize) -> bool {
        self.wasted_in(ply..ply + 1) > 0
    }

    fn wasted_in(&self, plies: Range<usize>) -> usize {
        plies.len() + self.progress.distances[plies.end] - self.progress.distances[plies.start]
    }

    fn worst_stretch(
        &self,
        start: &Board,
        shelf: &dyn Shelf,
        budget: &mut Budget,
    ) -> Option<Stretch> {
        const LONGEST: usize = 20;
        const MOST_TRIED: usize = 20;
        budget.pace(self.moves.len()).ok()?;
        let from = |ply: usize| ply..self.moves.len().min(ply + LONGEST);
        let mut starts: Vec<usize> = (0..self.moves.len()).filter(|&ply| self.rises(ply)).collect();
        budget.pace(self.moves.len()).ok()?;
        starts.sort_by_key(|&ply| core::cmp::Reverse(self.wasted_in(from(ply))));
        starts.truncate(MOST_TRIED);
        if self.progress.exact {
            let mut plies = from(*starts.first()?);
            plies.end = plies.clone().rfind(|&ply| self.goes_wrong(ply))? + 1;
            let way = solve_exactly(
                &start.after(&self.moves[..plies.start]).ok()?,
                Metric::SingleTile,
                shelf,
                budget,
            )
            .ok()?;
            let gained = plies.len().saturating_sub(self.wasted_in(plies.clone()));
            return Some(Stretch { plies, short_way: way.iter().take(gained).copied().collect() });
        }
        // Estimates only say where to look. The loss is what a real shortcut saves.
        let shortcuts = starts.into_iter().filter_map(|ply| {
            budget.pace(ply + start.shape().area()).ok()?;
            let plies = from(ply.saturating_sub(2));
            let short_way = budget.lend(300_000, |share| {
                start
                    .after(&self.moves[..plies.start])
                    .ok()?
                    .shortcut(&self.moves[plies.clone()], share)
            })?;
            (short_way.len() < plies.len()).then_some(Stretch { plies, short_way })
        });
        shortcuts.max_by_key(|stretch| stretch.plies.len() - stretch.short_way.len())
    }
}
