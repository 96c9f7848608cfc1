//! The solution of the sliding board under analysis, which plays or goes a move at a time.

use binkan_play::Millis;
use binkan_slide::Board;

use crate::{
    Action, Picture, Screen, Stage, Words, board::track::Track, context::Context, prelude::*,
    tasks::Way,
};

/// A longer solution is only played, and not written out.
const MOST_LETTERS: usize = 400;

pub(super) struct Solution {
    track: Track,
    way: Way,
}

impl Solution {
    pub(super) fn new(board: Board, way: Way) -> Self {
        Self { track: Track::of_way(board, &way.moves), way }
    }

    pub(super) fn actions(&self) -> &'static [Action] {
        if self.track.plies() > 0 { &[Action::Show, Action::StepBack, Action::Step] } else { &[] }
    }

    pub(super) fn picture(&self) -> Picture {
        Picture::of_game(&self.track.shown)
    }

    pub(super) fn act(&mut self, action: Action, now: Millis) {
        match action {
            Action::Step => self.track.seek(self.track.ply() + 1),
            Action::StepBack => self.track.seek(self.track.ply().saturating_sub(1)),
            _ => self.track.play_or_stop(now),
        }
    }

    pub(super) fn stop(&mut self) {
        self.track.due = None;
    }

    pub(super) fn settle(&mut self, context: &mut Context) {
        self.track.due = self.track.due.filter(|_| context.is_seen);
        self.track.catch_up(context.now.clock);
        if let Some(due) = self.track.due {
            context.wake_by(due);
        }
    }

    pub(super) fn draw(&self, stage: &mut Stage, screen: &mut Screen) {
        let (ply, plies) = (self.track.ply(), self.track.plies());
        screen.words = vec![Words::Lead(self.way.wording())];
        if plies > 0 {
            self.track.light_next_tile(stage);
            screen.words.push(Words::Plain(message!("move-ply-plies", ply, plies)));
            let letters =
                Some(self.way.moves.to_string()).filter(|letters| letters.len() <= MOST_LETTERS);
            screen.words.extend(letters.map(|letters| Words::Quiet(letters.into())));
            screen.switched_on.extend(self.track.due.map(|_| Action::Show));
        }
    }
}
