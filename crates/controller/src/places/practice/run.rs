//! The clock and the score of a three-minute run.

use binkan_play::{Millis, history::Activity};

use crate::{Action, Course, Gauge, GaugeKind, Words, context::Context, prelude::*};

const LENGTH: u64 = 180_000;
const PENALTY: u64 = 10_000;
/// A right answer stays so long: enough to be seen, and to take a second tap.
const GLANCE: u64 = 500;
/// The first puzzle's rating, and what each right answer adds.
const RATINGS: (u32, u32) = (300, 60);

#[derive(Default)]
pub(super) struct Run {
    score: u32,
    /// The clock starts at the first answer.
    ends_at: Option<Millis>,
    goes_on_at: Option<Millis>,
    /// The best score before this run.
    to_beat: u32,
    is_over: bool,
}

impl Run {
    /// Of the puzzle that comes after so many more right answers.
    pub(super) fn rating(&self, ahead: u32) -> u32 {
        RATINGS.0 + RATINGS.1 * (self.score + ahead)
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_over
    }

    /// A best score is kept as soon as it is made, since the player may leave before the end.
    pub(super) fn answer(&mut self, is_right: bool, course: Course, context: &mut Context) {
        let (now, game, technique) = (context.now.clock, course.game(), course.technique());
        if self.ends_at.is_none() {
            self.to_beat = context.history.standing.best_run(game, technique);
        }
        let end = self.ends_at.get_or_insert(Millis(now.0 + LENGTH));
        if !is_right {
            end.0 = end.0.saturating_sub(PENALTY);
            return;
        }
        (self.score, self.goes_on_at) = (self.score + 1, Some(Millis(now.0 + GLANCE)));
        if self.score > self.to_beat {
            context.note(Activity::Run(game, technique, self.score), None);
        }
    }

    pub(super) fn end_in_time(&mut self, now: Millis) {
        self.is_over |= self.ends_at.is_some_and(|end| end <= now);
    }

    /// If it is not, asks to be woken for it and for the clock.
    pub(super) fn is_next_due(&mut self, context: &mut Context) -> bool {
        let now = context.now.clock;
        let Some(end) = self.ends_at.filter(|&end| end > now) else { return false };
        let next_second = Millis(now.0 + 1 + (end.since(now).0 - 1) % 1000);
        let is_due = self.goes_on_at.take_if(|time| *time <= now).is_some();
        self.goes_on_at.into_iter().chain([next_second]).for_each(|time| context.wake_by(time));
        is_due
    }

    pub(super) fn gauges(&self, now: Millis) -> [Gauge; 2] {
        let (left, score) = (self.ends_at.map_or(LENGTH, |end| end.since(now).0), self.score);
        [
            Gauge::new(GaugeKind::Count, format!("✓ {score}"), message!("score-right", score)),
            Gauge::of_time(Millis(left.next_multiple_of(1000))),
        ]
    }

    /// Adds to the words of the puzzle in hand, or takes their place.
    pub(super) fn comment(&self, is_wrong: bool, words: &mut Vec<Words>) {
        let (score, seconds) = (self.score, PENALTY / 1000);
        match self.is_over.then_some(self.to_beat) {
            Some(best) => {
                let total = message!("time-got-right", score);
                let standing = match score > best {
                    true => message!("best"),
                    false => message!("best-best", best),
                };
                let again = Words::Offer(Action::Retry, message!("run-again"));
                *words = vec![Words::Won(total), Words::Plain(standing), again];
            }
            None if is_wrong => words.push(Words::Quiet(message!("that-cost-seconds", seconds))),
            None if self.ends_at.is_none() => {
                words.push(Words::Quiet(message!("three-minutes-first-answer", seconds)))
            }
            None => {}
        }
    }
}
