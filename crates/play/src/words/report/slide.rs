//! The review of a sliding game, in words.

use alloc::{string::ToString, vec::Vec};

use binkan_locales::{Message, message};
use binkan_slide::Moves;

use super::Report;
use crate::{
    Millis, Replay, SlideReview, Stretch,
    words::{Figure, Wording, labelled, moves, results::figures},
};

pub(super) fn comment(review: &SlideReview, ply: usize) -> Option<Message> {
    let way = review.moves.get(ply)?.wording();
    if let Some(finish) = review.finish.as_ref().filter(|finish| finish.first_ply <= ply) {
        let (corner, left) = (finish.corner, moves(finish.distance(ply + 1)?));
        return Some(match finish.goes_wrong(ply) {
            true => message!("sliding-goes-wrong-way", corner = corner.to_string(), way, left),
            false => {
                message!("sliding-shortest-way-inside", corner = corner.to_string(), way, left)
            }
        });
    }
    let left = moves(review.progress.distances[ply + 1]);
    Some(match (review.progress.exact, review.goes_wrong(ply)) {
        (true, true) => message!("sliding-goes-wrong-way-leaves", way, left),
        (true, false) => message!("sliding-shortest-way-leaves", way, left),
        (false, _) => {
            message!("sliding-leaves-least", way, left)
        }
    })
}

fn verdict(review: &SlideReview, is_solved: bool) -> Message {
    let (length, least) = (review.moves.len(), review.lower_bound);
    let [made, best, wasted, left] =
        [length, review.best_known.len(), review.wasted(), review.still_needed].map(moves);
    match (is_solved, review.best_known.len() == least) {
        (true, _) if length == least => message!("solved-nothing-shorter", made),
        (true, true) => message!("solved-shortest-way-takes", made, best),
        (true, false) if review.wasted() == 0 => message!("solved-no-shorter-way", made, least),
        (true, false) => message!("solved-best-known-way", made, best, least),
        (false, _) if review.progress.exact => message!("board-home-wasted-far", left, wasted),
        (false, _) => {
            message!("board-least-home", left)
        }
    }
}

fn worst_stretch(Stretch { plies, short_way: way }: &Stretch, is_exact: bool) -> Message {
    let (first, last, length) = (plies.start + 1, plies.end, moves(way.len()));
    let place = match plies.len() {
        1 => {
            message!("move-first", first)
        }
        _ => message!("moves-first-last", first, last),
    };
    let lost = match is_exact {
        true => {
            message!("most-wasted", place)
        }
        false => message!("shortcut", place),
    };
    match way.len() {
        0 => message!("got-no-nearer-home", lost),
        _ => message!("short-way-gets-far", lost, length, way = way.to_string()),
    }
}

impl SlideReview {
    fn of_phase(&self, phase: usize) -> Message {
        let name = self.phases.name(phase);
        let [made, best] =
            [self.phases.done[phase].0.len(), self.phase_ways[phase].len()].map(moves);
        message!("where-would-do", name, made, best)
    }

    fn of_finish(&self) -> Option<Message> {
        let finish = self.finish.as_ref()?;
        let (corner, number) = (finish.corner, finish.first_ply + 1);
        let best = moves(finish.way.len());
        Some(message!("move-only-last-left", number, corner = corner.to_string(), best))
    }

    /// The ways worth watching: what is said of each, the ply that it starts from, and its moves.
    pub fn short_ways(&self) -> Vec<(Message, usize, &Moves)> {
        let of_phase = |phase: usize| {
            (self.of_phase(phase), self.phases.done[phase].0.start, &self.phase_ways[phase])
        };
        let mut ways: Vec<_> = self.worst_phases().into_iter().map(of_phase).collect();
        let finish =
            self.finish.as_ref().filter(|it| it.first_ply + it.way.len() != self.moves.len());
        ways.extend(finish.zip(self.of_finish()).map(|(it, said)| (said, it.first_ply, &it.way)));
        let best = moves(self.best_known.len());
        let whole = match self.best_known.len() == self.lower_bound {
            true => message!("shortest-way-whole-board", best),
            false => message!("way-solves-whole-board", best),
        };
        let is_new = self.best_known[..] != self.moves && self.phases.count > 1;
        ways.extend(is_new.then_some((whole, 0, &self.best_known)));
        ways
    }
}

pub(super) fn report(review: &SlideReview, replay: &Replay) -> Report {
    let (mut facts, is_exact) = (figures(replay), review.progress.exact);
    let (best, least) = (review.best_known.len().to_string(), review.lower_bound.to_string());
    if is_exact || best == least {
        facts.push(Figure::FewestMoves.is(least));
    } else {
        facts.extend([Figure::BestKnown.is(best), Figure::LowerBound.is(least)]);
    }
    let wasted = if is_exact { Figure::WastedMoves } else { Figure::KnownWaste };
    facts.push(wasted.is(review.wasted().to_string()));
    // A stretch says more where every move is measured, and a phase where they are not.
    let worst_phase =
        review.worst_phases().first().filter(|_| !is_exact).map(|&it| review.of_phase(it));
    let worst = worst_phase.or(review.worst.as_ref().map(|it| worst_stretch(it, is_exact)));
    let is_timed = review.phases.done.iter().any(|(_, time)| *time > Millis(0));
    let phases = review.phases.done.iter().zip(&review.phase_ways).enumerate();
    let phases = phases.filter(|(_, ((plies, _), _))| review.has_phases() && !plies.is_empty());
    let notes = phases.map(|(phase, ((plies, time), way))| {
        let (name, made, best) = (review.phases.name(phase), moves(plies.len()), way.len());
        let made = Message::list([made].into_iter().chain(is_timed.then(|| time.wording())));
        match review.is_compared(phase) {
            true => message!("phase-against-best", name, made, best),
            false => labelled(name, made),
        }
    });
    Report {
        verdict: verdict(review, replay.game.outcome().is_some()),
        reasons: worst.into_iter().collect(),
        facts,
        notes: notes.chain(review.of_finish()).collect(),
    }
}
