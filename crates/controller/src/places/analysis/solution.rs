//! The solution of the sliding board under analysis, which plays or goes a move at a time.

use binkan_play::Millis;
use binkan_slide::Board;

use crate::{
    Action, Picture, Screen, Stage, Words,
    desk::Desk,
    prelude::*,
    track::{Track, way_home},
};

/// A longer solution is only played, and not written out.
const MOST_LETTERS: usize = 400;

pub(super) struct Solution {
    track: Track,
    letters: String,
    least: usize,
    inside: Option<String>,
}

impl Solution {
    pub(super) fn new(board: Board, letters: &str, least: usize, inside: Option<String>) -> Self {
        Self { track: Track::of_way(board, letters), letters: letters.into(), least, inside }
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

    pub(super) fn settle(&mut self, is_seen: bool, desk: &mut Desk) {
        self.track.due = self.track.due.filter(|_| is_seen);
        self.track.catch_up(desk.now.clock);
        self.track.due.inspect(|&due| desk.wake_by(due));
    }

    pub(super) fn draw(&self, stage: &mut Stage, screen: &mut Screen, lang: Lang) {
        let (ply, plies) = (self.track.ply(), self.track.plies());
        screen.words = vec![Words::Lead(way_home(plies, self.least, self.inside.as_deref(), lang))];
        if plies > 0 {
            self.track.light_next_tile(stage);
            screen.words.push(Words::Plain(say!(lang, "{ply}/{plies}수", "Move {ply}/{plies}")));
            let letters =
                Some(self.letters.clone()).filter(|letters| letters.len() <= MOST_LETTERS);
            screen.words.extend(letters.map(Words::Quiet));
            screen.switched_on.extend(self.track.due.map(|_| Action::Show));
        }
    }
}
