//! A game's review as plain data, for the viewer and the end of a game.

use binkan_grid::Budget;
use binkan_mines::ClickPath;
use binkan_play::{
    AnyGame, Judged, Millis, MinesGame, Minesweeper, Origin, Outcome, Replay, Review,
    keeping::Missed,
};
use binkan_slide::Shelf;

use crate::{Answer, Practised, Text, picture::lights, prelude::*, remark::Remark};

/// So that the review of a million moves is not a million sentences.
const MOST_COMMENTED: usize = 20_000;
const MOST_BARS: usize = 240;

messages! {
    pub struct Reviewed {
        pub(crate) verdict: Remark,
        pub(crate) facts: Vec<(Text, Text)>,
        pub(crate) notes: Vec<Text>,
        /// By ply.
        pub(crate) comments: Vec<Remark>,
        pub(crate) bars: Vec<(f64, bool)>,
        pub(crate) pace: Vec<(f64, bool)>,
        pub(crate) top_pace: f64,
        pub(crate) mistakes: Vec<usize>,
        /// The plies that are a wasted click, or follow one.
        pub(crate) wasted: Vec<usize>,
        pub(crate) missed: Vec<Practised>,
        /// Shorter ways through a sliding game: what is said of each, its first ply, and its moves.
        pub(crate) ways: Vec<(Text, usize, String)>,
    }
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

fn short_ways(review: &Review) -> Vec<(Text, usize, String)> {
    let Review::Slide(review) = review else { return Vec::new() };
    let said = Text::each(|lang| review.short_ways(lang).into_iter().map(|way| way.0).collect());
    let ways = said.into_iter().zip(review.short_ways(Lang::default()));
    ways.map(|(said, (_, ply, moves))| (said, ply, moves.to_string())).collect()
}

impl Reviewed {
    pub(crate) fn of(
        replay: &Replay,
        with_comments: bool,
        shelf: &dyn Shelf,
        budget: &mut Budget,
    ) -> Self {
        let review = Review::of(replay, shelf, budget, &|_| ());
        let (size, plies) = (replay.kind().size(), replay.game.plies());
        let reports = [Lang::Korean, Lang::English].map(|lang| review.report(replay, lang));
        let report = |lang: Lang| lang.pick(&reports[0], &reports[1]).clone();
        let is_lost = replay.game.outcome() == Some(Outcome::Lost);
        let remark = |ply, say: &dyn Fn(Lang) -> Vec<String>| {
            let Some(judged) = review.judged(ply, is_lost) else {
                return Remark::new(say, Vec::new());
            };
            let remark = match judged.proof() {
                Some(proof) => Remark::proving(|lang| say(lang).swap_remove(0), proof, size),
                None => Remark::new(say, lights(size, review.highlights(ply))),
            };
            remark.with_move(size.index(judged.step.cell()).unwrap_or(0))
        };
        let comment = |ply| remark(ply, &|lang| review.comment(ply, lang));
        let has_waste = |judged: &Judged| judged.is_wasted || judged.idle_clicks > 0;
        let wasted: Vec<_> =
            (0..plies).filter(|&ply| review.judged(ply, false).is_some_and(has_waste)).collect();
        let (mut pace, mistakes) = (review.pace(&replay.game.move_times()), review.mistakes());
        let top_pace = pace.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        pace.iter_mut().for_each(|rate| *rate /= top_pace);

        Self {
            verdict: remark(plies, &|lang| {
                [vec![report(lang).verdict], report(lang).reasons].concat()
            }),
            facts: Text::facts(|lang| report(lang).facts),
            notes: Text::each(|lang| report(lang).notes),
            comments: (0..plies.min(MOST_COMMENTED))
                .filter(|_| with_comments)
                .map(comment)
                .collect(),
            bars: bars(&review.graph(), &mistakes),
            pace: bars(&pace, &wasted),
            missed: Missed::of_game(replay, &review).into_iter().map(Into::into).collect(),
            ways: short_ways(&review),
            top_pace,
            mistakes,
            wasted,
        }
    }
}

/// The board cleared in the fewest clicks that can be found, as a game to watch.
pub(crate) fn fewest(replay: &Replay, budget: &mut Budget) -> Option<Answer> {
    let AnyGame::Mines(game) = &replay.game else { return None };
    let layout = game.position().board().layout()?;
    let path = ClickPath::of(layout, budget);
    let mut shown = MinesGame::new(Minesweeper::marked(layout.clone(), None));
    path.moves.into_iter().try_for_each(|step| shown.make(step, Millis(0))).ok()?;
    let replay = Replay::new(AnyGame::Mines(shown), Origin::Imported, replay.stamp).to_text();
    Some(Answer::Fewest { replay, is_proved: path.is_fewest })
}
