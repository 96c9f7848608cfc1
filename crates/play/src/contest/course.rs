//! How far a game had come at each moment, and where one game gained on another.

use alloc::{vec, vec::Vec};

use binkan_slide::Board;

use crate::{AnyGame, Replay, Rules};

/// A game that counts only its moves runs at this many milliseconds for each.
const PER_MOVE: u64 = 300;
/// Two games are compared over so many equal parts of the board.
const PARTS: usize = 10;

/// Safe cells opened or tiles home, of all that there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub done: usize,
    pub whole: usize,
}

fn is_home(board: &Board, place: usize) -> bool {
    usize::from(board.numbers()[place]) == place + 1
}

fn tiles_home(board: &Board) -> usize {
    (0..board.shape().area()).filter(|&place| is_home(board, place)).count()
}

impl Share {
    pub fn of(game: &AnyGame) -> Self {
        match game {
            AnyGame::Mines(game) => {
                let view = game.position().view();
                Self {
                    done: game.position().board().open_cells(),
                    whole: view.size().area() - view.mines(),
                }
            }
            AnyGame::Slide(game) => {
                let tiles = || game.boards().iter().map(|board| board.shape().area() - 1);
                let earlier = game.splits().count().min(game.boards().len() - 1);
                Self {
                    done: tiles().take(earlier).sum::<usize>() + tiles_home(game.position()),
                    whole: tiles().sum(),
                }
            }
        }
    }

    pub fn fraction(self) -> f64 {
        self.done as f64 / self.whole.max(1) as f64
    }

    /// It is 100 only when all is done.
    pub fn percent(self) -> usize {
        self.done * 100 / self.whole.max(1)
    }
}

/// A game just after a move, or at the start of one of its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub at: u64,
    pub done: usize,
    pub leg: usize,
    pub ply: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    /// There is always one for the start.
    points: Vec<Point>,
    whole: usize,
    is_timed: bool,
}

/// How the game that ends ahead got there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    /// Whether that is the first of the two.
    pub is_first: bool,
    /// When it went ahead for good. `None` if it was never behind.
    pub taken_at: Option<u64>,
}

/// A part of the board that one of two games got through sooner. Each pair has the first game's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub from: Share,
    pub to: Share,
    pub begun: [u64; 2],
    pub taken: [u64; 2],
    pub moves: [usize; 2],
    pub longest_wait: [u64; 2],
}

impl Stretch {
    /// Which of the two was quicker, and by how much.
    pub fn gain(&self) -> (usize, u64) {
        (usize::from(self.taken[1] < self.taken[0]), self.taken[0].abs_diff(self.taken[1]))
    }
}

impl Course {
    pub fn of(replay: &Replay) -> Self {
        let (mut points, is_timed) = (Vec::new(), replay.game.mode().is_timed());
        let (mut time_before, mut done_before) = (0, 0);
        for (leg, Replay { game, .. }) in replay.legs().enumerate() {
            let times = [0].into_iter().chain(game.move_times().into_iter().map(|time| time.0));
            for (ply, (time, done)) in times.zip(done_by_ply(&game)).enumerate() {
                let at = if is_timed { time_before + time } else { ply as u64 * PER_MOVE };
                points.push(Point { at, done: done_before + done, leg, ply });
            }
            time_before += game.logged_time().0;
            done_before += Share::of(&game).whole;
        }
        Self { points, whole: Share::of(&replay.game).whole, is_timed }
    }

    /// Where a game in play stands on a course's scale of time.
    pub fn time_of(game: &AnyGame, now: crate::Millis) -> u64 {
        if game.mode().is_timed() { game.elapsed(now).0 } else { game.plies() as u64 * PER_MOVE }
    }

    /// A length on that scale as moves, if those are what it counts.
    pub fn as_moves(&self, length: u64) -> Option<usize> {
        (!self.is_timed).then_some((length / PER_MOVE) as usize)
    }

    pub fn start(&self) -> Share {
        Share { done: self.points[0].done, whole: self.whole }
    }

    pub fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    pub fn point_at(&self, time: u64) -> Point {
        self.points[self.points.partition_point(|point| point.at <= time) - 1]
    }

    pub fn share_at(&self, time: u64) -> Share {
        Share { done: self.point_at(time).done, whole: self.whole }
    }

    pub fn move_after(&self, time: u64) -> Option<u64> {
        self.points.get(self.points.partition_point(|point| point.at <= time)).map(|point| point.at)
    }

    pub fn move_before(&self, time: u64) -> Option<u64> {
        self.points[..self.points.partition_point(|point| point.at < time)]
            .last()
            .map(|point| point.at)
    }

    /// `None` if neither ends ahead.
    pub fn lead_over(&self, other: &Self) -> Option<Lead> {
        let mut times: Vec<u64> =
            self.points.iter().chain(&other.points).map(|point| point.at).collect();
        times.sort_unstable();
        let ahead = |at: u64| {
            let order = self.point_at(at).done.cmp(&other.point_at(at).done);
            order.is_ne().then_some((at, order.is_gt()))
        };
        let leads: Vec<(u64, bool)> = times.into_iter().filter_map(ahead).collect();
        let &(_, is_first) = leads.last()?;
        let last_behind = leads.iter().rposition(|&(_, it)| it != is_first);
        Some(Lead { is_first, taken_at: last_behind.map(|place| leads[place + 1].0) })
    }

    /// The place of the point from which so much stayed done. A tile that is home may have to leave again.
    fn reaching(&self, done: usize) -> usize {
        self.points.iter().rposition(|point| point.done < done).map_or(0, |last| last + 1)
    }

    /// As far as both games came. Between two wins, the gains and the losses add up to the margin.
    pub fn stretches(&self, other: &Self) -> Vec<Stretch> {
        let (both, common) = ([self, other], self.end().done.min(other.end().done));
        let stretch = |from: usize, to: usize| {
            let spans =
                both.map(|course| &course.points[course.reaching(from)..=course.reaching(to)]);
            let waits = |span: &[Point]| span.windows(2).map(|pair| pair[1].at - pair[0].at).max();
            Stretch {
                from: Share { done: from, whole: self.whole },
                to: Share { done: to, whole: self.whole },
                begun: spans.map(|span| span[0].at),
                taken: spans.map(|span| span[span.len() - 1].at - span[0].at),
                moves: spans.map(|span| span[1..].iter().filter(|point| point.ply > 0).count()),
                longest_wait: spans.map(|span| waits(span).unwrap_or(0)),
            }
        };
        let mut all: Vec<Stretch> = Vec::new();
        for part in 0..PARTS {
            let next = stretch(common * part / PARTS, common * (part + 1) / PARTS);
            match all.last_mut() {
                _ if next.gain().1 == 0 => {}
                Some(last) if last.gain().0 == next.gain().0 => {
                    *last = stretch(last.from.done, next.to.done)
                }
                _ => all.push(next),
            }
        }
        all
    }
}

/// From the start on. It looks only at what each move changes, since a board may be large.
fn done_by_ply(game: &AnyGame) -> Vec<usize> {
    match game {
        AnyGame::Mines(game) => {
            let (mut position, mut done) = (game.start().clone(), vec![0]);
            for (_, step) in game.moves() {
                let _ = position.apply(step);
                done.push(position.board().open_cells());
            }
            done
        }
        AnyGame::Slide(game) => {
            let blank = |board: &Board| board.shape().index(board.blank()).unwrap_or(0);
            let (mut board, mut done) = (game.start().clone(), vec![tiles_home(game.start())]);
            for (ply, (_, step)) in game.moves().enumerate() {
                let to = blank(&board);
                let _ = board.apply(step);
                let has_left_home = usize::from(board.numbers()[to]) == blank(&board) + 1;
                done.push(
                    done[ply] + usize::from(is_home(&board, to)) - usize::from(has_left_home),
                );
            }
            done
        }
    }
}
