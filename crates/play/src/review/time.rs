//! Where a Minesweeper game's time went.
//!
//! The game is cut into spans, each ending in a click that did something for the board. A span is
//! compared with the player's own like spans in that game, so no speed is assumed.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::ops::Range;

use binkan_grid::{Cell, Size};
use binkan_mines::{Move, Pattern, Technique};

use super::Judged;
use crate::Millis;

/// A click that opens so many cells ends the start. On a tiny board a quarter of it will do.
const REAL_OPENING: usize = 10;
/// A jump is at least so many cells long.
pub(super) const JUMP: usize = 4;
/// Distances go in bands that double: up to 1, 2 or 3, 4 to 7, 8 to 15, and the rest.
const BANDS: usize = 5;
/// With fewer spans than this, one stall would pass for the usual pace.
const FEWEST_SPANS: usize = 4;
/// Beyond so many times the game's median span the player was probably away, which is no habit.
const AWAY: u64 = 25;
/// Players click idly while they search, so a longer run of idle clicks than this is thinking.
const MOST_IDLE_CLICKS: usize = 2;

/// What a game's time is split into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Until the first real opening.
    Start,
    /// Opens and chords, at the pace of the player's nearest ones.
    Clicking,
    /// The flags that a chord then used, likewise.
    Flagging,
    /// What the clicks that changed nothing added, and the flags that no chord used.
    WastedClicks,
    /// What distance added.
    Travel,
    Thinking,
}

impl Part {
    pub const ALL: [Self; 6] = [
        Self::Start,
        Self::Clicking,
        Self::Flagging,
        Self::WastedClicks,
        Self::Travel,
        Self::Thinking,
    ];

    pub fn key(self) -> &'static str {
        ["start", "clicking", "flagging", "wasted_clicks", "travel", "thinking"][self as usize]
    }
}

/// A way of losing time that practice can mend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Jumping away from a safe cell, and coming back for it.
    Jumps,
    WastedClicks,
    /// Stopping where one number gave the move.
    Stalls,
    /// Taking longer over this than over counting.
    SlowAt(Technique),
}

impl Habit {
    /// A chain and the mine count are left out, since nobody sees those at a glance.
    pub const ALL: [Self; 8] = [
        Self::Jumps,
        Self::WastedClicks,
        Self::Stalls,
        Self::SlowAt(Technique::Pattern(Pattern::OneOne)),
        Self::SlowAt(Technique::Pattern(Pattern::OneTwo)),
        Self::SlowAt(Technique::Pattern(Pattern::OneTwoOne)),
        Self::SlowAt(Technique::Pattern(Pattern::OneTwoTwoOne)),
        Self::SlowAt(Technique::Overlap),
    ];

    pub fn part(self) -> Part {
        match self {
            Self::Jumps => Part::Travel,
            Self::WastedClicks => Part::WastedClicks,
            Self::Stalls | Self::SlowAt(_) => Part::Thinking,
        }
    }
}

/// One time that a habit showed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub ply: usize,
    pub habit: Habit,
    /// The milliseconds beyond those of like moves without the habit. Chance can put them below
    /// zero, and it must cancel out in a sum.
    pub cost: i64,
    /// The milliseconds that this very move lost, which say how well it shows the habit.
    pub lost: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TimeSpent {
    /// Milliseconds by [`Part`]. They add up to the game's time.
    pub parts: [u64; Part::ALL.len()],
    /// That part by [`Technique::rank`], and last for the guesses.
    pub thinking: [u64; Technique::ALL.len() + 1],
    /// In the order of play.
    pub moments: Vec<Moment>,
    /// The moves of the start, with the blind clicks that followed too fast to have seen its opening.
    pub start: usize,
    /// The milliseconds that went on each cell that was clicked after it.
    pub by_cell: Vec<(Cell, u64)>,
    /// The median span.
    pub usual: u64,
}

fn band(from: Cell, to: Cell) -> usize {
    (from.steps_to(to).max(1).ilog2() as usize).min(BANDS - 1)
}

/// Each has a pace of its own.
#[derive(Clone, Copy, PartialEq)]
enum Click {
    Open,
    Flag,
    /// Fast players make a flag and its chord in one motion.
    ChordAfterFlag,
}

struct Span {
    /// Its moves, of which the last is the useful one.
    plies: Range<usize>,
    length: u64,
    /// The wait before each wasted click in it.
    waits: Vec<u64>,
    band: usize,
    click: Click,
    /// `None` for a guess.
    technique: Option<Technique>,
}

impl Span {
    fn is_counting(&self) -> bool {
        self.technique == Some(Technique::Counting)
    }
}

/// Some lengths of time, in milliseconds.
#[derive(Clone, Copy, Default)]
struct Sample {
    median: u64,
    upper_quartile: u64,
    /// With the slowest quarter counted as the quartile, which keeps stalls out.
    mean: i64,
}

impl Sample {
    fn of(lengths: impl Iterator<Item = u64>, fewest: usize) -> Option<Self> {
        let mut all: Vec<u64> = lengths.collect();
        all.sort_unstable();
        let last = all.len().checked_sub(1).filter(|_| all.len() >= fewest)?;
        let upper_quartile = all[last * 3 / 4];
        let sum: u64 = all.iter().map(|&length| length.min(upper_quartile)).sum();
        Some(Self { median: all[last / 2], upper_quartile, mean: (sum / all.len() as u64) as i64 })
    }
}

/// The player's pace in each band of distance. A band with too few spans has that of a nearer one.
fn fit(spans: &[Span], click: Click) -> [Sample; BANDS] {
    let sample = |is_alike: &dyn Fn(&Span) -> bool, fewest| {
        let alike = spans.iter().filter(|span| is_alike(span));
        Sample::of(alike.map(|span| span.length - span.waits.iter().sum::<u64>()), fewest)
    };
    // The fairest comparison that the game has enough spans for.
    let own: [Option<Sample>; BANDS] = core::array::from_fn(|band| {
        let is_alike = |span: &Span| span.band == band && span.click == click;
        sample(&|span| is_alike(span) && span.is_counting() && span.waits.is_empty(), FEWEST_SPANS)
            .or_else(|| sample(&|span| is_alike(span) && span.is_counting(), FEWEST_SPANS))
            .or_else(|| sample(&is_alike, 2 * FEWEST_SPANS))
    });
    let mut last =
        own.into_iter().flatten().next().or_else(|| sample(&|_| true, 1)).unwrap_or_default();
    own.map(|sample| {
        last = sample.unwrap_or(last);
        last
    })
}

fn is_blind(judged: &Judged) -> bool {
    matches!(judged.step, Move::Open(_)) && judged.technique.is_none()
}

/// How many moves the player made in search of an opening. It ends sooner if they begin to solve.
fn start(moves: &[Judged], size: Size) -> usize {
    let blind = || moves.iter().take_while(|judged| is_blind(judged));
    let opening = blind().position(|judged| judged.opened >= REAL_OPENING.min(size.area() / 4));
    opening.map_or(blind().count(), |ply| ply + 1)
}

/// For each move, whether it opens cells or is a flag that a chord then used.
fn useful(moves: &[Judged], size: Size) -> Vec<bool> {
    let (mut is_useful, mut flags) = (vec![false; moves.len()], BTreeMap::new());
    for (ply, judged) in moves.iter().enumerate() {
        is_useful[ply] = judged.opens();
        match judged.step {
            Move::Flag(cell) if judged.lifts_flag => drop(flags.remove(&cell)),
            Move::Flag(cell) => drop(flags.insert(cell, ply)),
            Move::Chord(cell) => size
                .neighbours(cell)
                .filter_map(|it| flags.remove(&it))
                .for_each(|flag| is_useful[flag] = true),
            Move::Open(_) => {}
        }
    }
    is_useful
}

/// The spans after the start, and the waits before the wasted clicks that no useful one followed.
fn spans(moves: &[Judged], start: usize, idle: &[Millis], size: Size) -> (Vec<Span>, Vec<u64>) {
    let (is_useful, mut all, mut waits) = (useful(moves, size), Vec::new(), Vec::new());
    let mut first = start;
    let mut last_click = moves[..start].last().map_or(Millis(0), |judged| judged.at);
    let mut idle = idle[idle.partition_point(|&at| at <= last_click)..].iter().peekable();
    let mut wait_until = |at: Millis| at.since(core::mem::replace(&mut last_click, at)).0;
    for (ply, judged) in moves.iter().enumerate().skip(start) {
        let idle_waits: Vec<u64> = core::iter::from_fn(|| idle.next_if(|&&at| at <= judged.at))
            .map(|&at| wait_until(at))
            .collect();
        waits.extend(idle_waits.into_iter().take(MOST_IDLE_CLICKS));
        let wait = wait_until(judged.at);
        if !is_useful[ply] {
            waits.push(wait);
            continue;
        }
        let last = moves[..first].last();
        let begun = last.map_or(Millis(0), |last| last.at);
        all.push(Span {
            plies: core::mem::replace(&mut first, ply + 1)..ply + 1,
            length: judged.at.since(begun).0,
            waits: core::mem::take(&mut waits),
            band: last.map_or(0, |last| band(last.step.cell(), judged.step.cell())),
            click: match judged.step {
                Move::Flag(_) => Click::Flag,
                Move::Chord(cell)
                    if last.is_some_and(|it| !it.opens() && it.step.cell().steps_to(cell) == 1) =>
                {
                    Click::ChordAfterFlag
                }
                _ => Click::Open,
            },
            technique: None,
        });
    }
    waits.extend(idle.take(MOST_IDLE_CLICKS).map(|&at| wait_until(at)));
    // A flag is part of working out the next cell to open.
    let mut technique = None;
    for span in all.iter_mut().rev() {
        let judged = &moves[span.plies.end - 1];
        technique = if judged.opens() { judged.credited() } else { technique };
        span.technique = judged.credited().or(technique);
    }
    (all, waits)
}

impl TimeSpent {
    /// `idle` has the time of each click that changed nothing, and `end` is the game's time.
    pub(super) fn of(moves: &[Judged], idle: &[Millis], end: Millis, size: Size) -> Self {
        let start = start(moves, size);
        let (spans, last_waits) = spans(moves, start, idle, size);
        let usual = Sample::of(spans.iter().map(|span| span.length), 1).unwrap_or_default().median;
        let is_reflex =
            |pair: &&[Judged]| is_blind(&pair[1]) && pair[1].at.since(pair[0].at).0 <= usual;
        let reflexes = moves[start.saturating_sub(1)..].windows(3).take_while(is_reflex).count();
        let mut spent = Self { start: start + reflexes, usual, ..Self::default() };
        // A long wait before a wasted click was thought, and would be there without the click.
        let all_waits = spans.iter().flat_map(|span| &span.waits).chain(&last_waits);
        let quartile = Sample::of(all_waits.copied(), 1).unwrap_or_default().upper_quartile;
        let longest_wait = quartile.min(usual * 4);
        let waste = |waits: &[u64]| waits.iter().map(|&wait| wait.min(longest_wait)).sum::<u64>();
        let paces =
            [Click::Open, Click::Flag, Click::ChordAfterFlag].map(|click| fit(&spans, click));
        let thoughts: Vec<u64> = spans
            .iter()
            .map(|span| spent.split(span, &paces[span.click as usize], waste(&span.waits), moves))
            .collect();
        spent.find_slow_thoughts(&spans, &thoughts);
        spent.moments.sort_by_key(|moment| moment.ply);
        spent.parts[Part::Start as usize] = moves[..start].last().map_or(0, |judged| judged.at.0);
        spent.parts[Part::WastedClicks as usize] += waste(&last_waits);
        // An unfinished game ends in thought that led to no move.
        let rest = end.0.saturating_sub(spent.parts.iter().sum());
        spent.parts[Part::Thinking as usize] += rest;
        spent
    }

    /// Shares out a span, and gives its thinking.
    fn split(&mut self, span: &Span, pace: &[Sample; BANDS], waste: u64, moves: &[Judged]) -> u64 {
        let (near, far, ply) = (pace[0], pace[span.band], span.plies.end - 1);
        let usual_travel = far.mean - near.mean;
        // Where nothing else can explain a slow span, more of it is put down to its distance.
        let most_travel = match span.is_counting() && span.waits.is_empty() {
            true => far.upper_quartile.saturating_sub(near.upper_quartile),
            false => usual_travel.max(0) as u64,
        };
        let mut left = span.length;
        let mut take = |part: Part, most: u64| {
            let taken = left.min(most);
            left -= taken;
            self.parts[part as usize] += taken;
            taken
        };
        take(if span.click == Click::Flag { Part::Flagging } else { Part::Clicking }, near.median);
        let travel = take(Part::Travel, most_travel);
        let wasted = take(Part::WastedClicks, waste);
        let thinking = take(Part::Thinking, u64::MAX);
        self.thinking[span.technique.map_or(Technique::ALL.len(), Technique::rank)] += thinking;
        self.by_cell.push((moves[ply].step.cell(), span.length));
        let jump = span.plies.clone().find_map(|ply| Some((ply, moves[ply].left_behind?.0)));
        if let Some((ply, left)) = jump.filter(|_| 1 << span.band >= JUMP) {
            let cost = far.mean - pace[band(moves[ply - 1].step.cell(), left)].mean;
            self.moments.push(Moment { ply, habit: Habit::Jumps, cost, lost: travel });
        }
        if !span.waits.is_empty() {
            let (ply, habit) = (span.plies.start, Habit::WastedClicks);
            self.moments.push(Moment { ply, habit, cost: wasted as i64, lost: wasted });
        }
        thinking
    }

    /// Both kinds are measured against the counting moves at which the player did not stall.
    fn find_slow_thoughts(&mut self, spans: &[Span], thoughts: &[u64]) {
        // The span then took about two and a half times the usual, which a steady hand does not by chance.
        let is_stall = |thinking: u64| thinking > self.usual * 3 / 2;
        let fluent =
            spans.iter().zip(thoughts).filter(|&(span, &it)| span.is_counting() && !is_stall(it));
        let baseline = fluent.clone().map(|(_, it)| it).sum::<u64>() / fluent.count().max(1) as u64;
        for (span, &thinking) in spans.iter().zip(thoughts) {
            let habit = match span.technique {
                Some(Technique::Counting) => is_stall(thinking).then_some(Habit::Stalls),
                other => other.map(Habit::SlowAt).filter(|it| Habit::ALL.contains(it)),
            };
            let is_away = thinking > self.usual * AWAY;
            let cost = thinking.min(self.usual * AWAY) as i64 - baseline as i64;
            let lost = if is_away { 1 } else { cost.max(0) as u64 };
            self.moments.extend(habit.map(|habit| Moment {
                ply: span.plies.end - 1,
                habit,
                cost,
                lost,
            }));
        }
    }

    /// The moments at a move that lost at least as much as a usual move takes.
    pub fn worth_telling(&self, ply: usize) -> impl Iterator<Item = &Moment> {
        let from = &self.moments[self.moments.partition_point(|moment| moment.ply < ply)..];
        from.iter()
            .take_while(move |moment| moment.ply == ply)
            .filter(|it| it.lost >= self.usual.max(1) || it.habit == Habit::Jumps && it.lost > 0)
    }
}
