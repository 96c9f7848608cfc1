//! A game's review as plain data, for the viewer and the end of a game.

use alloc::collections::BTreeMap;

use binkan_grid::{Budget, Size};
use binkan_play::{
    AnyGame, Judged, Millis, MinesGame, Minesweeper, Origin, Outcome, Replay, TimeSpent,
    history::Missed,
    words::{Fact, report::Report},
};
use binkan_saved::ExerciseRow;
use binkan_slide::{Moves, Shelf};
use serde::{Deserialize, Serialize};

use super::{as_text, too_hard};
use crate::{
    board::{picture::lights, remark::Remark},
    prelude::*,
};

/// So that the review of a million moves is not a million sentences.
const MOST_COMMENTED: usize = 20_000;
const MOST_BARS: usize = 240;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub(crate) replay: Replay,
    pub(crate) with_comments: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    pub(crate) verdict: Remark,
    pub(crate) facts: Vec<Fact>,
    pub(crate) notes: Vec<Message>,
    /// By ply.
    pub(crate) comments: Vec<Remark>,
    pub(crate) bars: Vec<(f64, bool)>,
    pub(crate) pace: Vec<(f64, bool)>,
    pub(crate) top_pace: f64,
    /// The parts of a Minesweeper game's time, and how much of it went on each cell.
    pub(crate) time: Vec<Fact>,
    pub(crate) heat: Vec<(usize, f64)>,
    pub(crate) mistakes: Vec<usize>,
    /// The plies that are a wasted click, or follow one.
    pub(crate) wasted: Vec<usize>,
    pub(crate) missed: Vec<ExerciseRow>,
    pub(crate) ways: Vec<ShortWay>,
}

/// A better way through a sliding game, from one of its plies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ShortWay {
    pub(crate) said: Message,
    pub(crate) ply: usize,
    #[serde(with = "as_text::moves")]
    pub(crate) moves: Moves,
}

/// A bar is as high as the highest of its plies, and is marked if any of them is.
pub(crate) fn bars(heights: &[f64], marked: &[usize]) -> Vec<(f64, bool)> {
    let per_bar = heights.len().div_ceil(MOST_BARS).max(1);
    let highest = |heights: &[f64]| (heights.iter().copied().fold(0.0, f64::max), false);
    let mut bars: Vec<_> = heights.chunks(per_bar).map(highest).collect();
    for ply in marked.iter().filter(|&&ply| ply < heights.len()) {
        bars[ply / per_bar].1 = true;
    }
    bars
}

/// A cell that took no longer than the usual move is cold, and one that took so many times as long is hottest.
fn heat(time: &TimeSpent, size: Size) -> Vec<(usize, f64)> {
    const HOTTEST: f64 = 6.0;
    let mut by_cell = BTreeMap::<usize, u64>::new();
    for &(cell, millis) in &time.by_cell {
        *by_cell.entry(size.index(cell).unwrap_or(0)).or_default() += millis;
    }
    let share =
        |millis: u64| ((millis as f64 / time.usual.max(1) as f64 - 1.0) / (HOTTEST - 1.0)).min(1.0);
    by_cell
        .into_iter()
        .map(|(cell, millis)| (cell, share(millis)))
        .filter(|&(_, heat)| heat > 0.0)
        .collect()
}

fn short_ways(review: &binkan_play::Review) -> Vec<ShortWay> {
    let binkan_play::Review::Slide(review) = review else { return Vec::new() };
    review
        .short_ways()
        .into_iter()
        .map(|(said, ply, moves)| ShortWay { said, ply, moves: moves.clone() })
        .collect()
}

impl Review {
    pub(super) fn run(&self, shelf: &dyn Shelf, budget: &mut Budget) -> Result<Reviewed, Message> {
        let replay = &self.replay;
        let review = binkan_play::Review::of(replay, shelf, budget, &|_| ());
        let (size, plies) = (replay.kind().size(), replay.game.plies());
        let Report { verdict, reasons, facts, notes } = review.report(replay);
        let is_lost = replay.game.outcome() == Some(Outcome::Lost);
        let remark = |ply, mut say: Vec<Message>| {
            let Some(judged) = review.judged(ply, is_lost) else {
                return Remark::new(say, Vec::new());
            };
            let remark = match judged.proof() {
                Some(proof) => Remark::proving(say.swap_remove(0), proof, size),
                None => Remark::new(say, lights(size, review.highlights(ply))),
            };
            remark.with_move(size.index(judged.step.cell()).unwrap_or(0))
        };
        let comment = |ply| remark(ply, review.comment(ply));
        let has_waste = |judged: &Judged| judged.is_wasted || judged.idle_clicks > 0;
        let wasted: Vec<_> =
            (0..plies).filter(|&ply| review.judged(ply, false).is_some_and(has_waste)).collect();
        let (mut pace, mistakes) = (review.pace(&replay.game.move_times()), review.mistakes());
        let top_pace = pace.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        pace.iter_mut().for_each(|rate| *rate /= top_pace);

        let (time, heat) = match &review {
            binkan_play::Review::Mines(review) if !pace.is_empty() => {
                (review.time.facts(), heat(&review.time, size))
            }
            _ => Default::default(),
        };
        Ok(Reviewed {
            time,
            heat,
            verdict: remark(plies, [vec![verdict], reasons].concat()),
            facts,
            notes,
            comments: (0..plies.min(MOST_COMMENTED))
                .filter(|_| self.with_comments)
                .map(comment)
                .collect(),
            bars: bars(&review.graph(), &mistakes),
            pace: bars(&pace, &wasted),
            missed: Missed::of_game(replay, &review).into_iter().map(Into::into).collect(),
            ways: short_ways(&review),
            top_pace,
            mistakes,
            wasted,
        })
    }
}

/// Asks for a game's board cleared in the fewest clicks that can be found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fewest(pub(crate) Replay);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClickPath {
    /// The clicks, as a game to watch.
    pub(crate) replay: Replay,
    pub(crate) is_proved: bool,
}

impl Fewest {
    pub(super) fn run(&self, _: &dyn Shelf, budget: &mut Budget) -> Result<ClickPath, Message> {
        let AnyGame::Mines(game) = &self.0.game else { return Err(too_hard()) };
        let layout = game.position().board().layout().ok_or_else(too_hard)?;
        let path = binkan_mines::ClickPath::of(layout, budget);
        let mut shown = MinesGame::new(Minesweeper::marked(layout.clone(), None));
        for step in path.moves {
            shown.make(step, Millis(0)).map_err(|error| error.wording())?;
        }
        let replay = Replay::new(AnyGame::Mines(shown), Origin::Imported, self.0.stamp);
        Ok(ClickPath { replay, is_proved: path.is_fewest })
    }
}
