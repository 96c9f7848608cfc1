//! A game that is wound back and forth, or plays by itself.

use binkan_play::{AnyGame, Millis, SlideGame};
use binkan_slide::{Board, Moves};

use crate::{Stage, board::picture::light_on_tile, prelude::*};

/// The milliseconds for which a game's first position is shown before it plays.
const FIRST_WAIT: u64 = 400;
/// In percent.
const SPEEDS: [u64; 5] = [25, 50, 100, 200, 400];
const USUAL_SPEED: usize = 2;

pub(crate) struct Track {
    pub(crate) whole: AnyGame,
    pub(crate) shown: AnyGame,
    times: Vec<Millis>,
    /// While it plays: when the next move is due.
    pub(crate) due: Option<Millis>,
    speed: usize,
}

impl Track {
    /// At the game's end.
    pub(crate) fn new(whole: AnyGame) -> Self {
        Self {
            shown: whole.clone(),
            times: whole.move_times(),
            whole,
            due: None,
            speed: USUAL_SPEED,
        }
    }

    /// At the start of some sliding moves.
    pub(crate) fn of_way(board: Board, moves: &Moves) -> Self {
        let mut game = SlideGame::new(board);

        let _ = moves.iter().try_for_each(|&step| game.make(step, Millis(0)));
        let mut track = Self::new(AnyGame::Slide(game));
        track.seek(0);
        track
    }

    /// Lights the tile that slides next, unless it is playing.
    pub(crate) fn light_next_tile(&self, stage: &mut Stage) {
        if let (AnyGame::Slide(game), AnyGame::Slide(whole), None) =
            (&self.shown, &self.whole, self.due)
        {
            let next = whole.moves().nth(self.ply());
            let tile = next.and_then(|(_, &step)| game.position().tile_moved_by(step));
            stage.light(light_on_tile(game.position(), tile));
        }
    }

    pub(crate) fn ply(&self) -> usize {
        self.shown.plies()
    }

    pub(crate) fn plies(&self) -> usize {
        self.times.len()
    }

    /// As a multiple of real time.
    pub(crate) fn speed(&self) -> f64 {
        SPEEDS[self.speed] as f64 / 100.0
    }

    pub(crate) fn change_speed(&mut self, steps: isize, now: Millis) {
        let old = SPEEDS[self.speed];
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
        let rescaled = |due: Millis| due.since(now).0.saturating_mul(old) / SPEEDS[self.speed];
        self.due = self.due.map(|due| Millis(now.0 + rescaled(due)));
    }

    pub(crate) fn seek(&mut self, ply: usize) {
        self.shown.seek(ply.min(self.plies()));
        self.due = None;
    }

    /// From the end, it plays from the start.
    pub(crate) fn play_or_stop(&mut self, now: Millis) {
        if self.due.take().is_none() && self.plies() > 0 {
            self.seek(self.ply() % self.plies());
            let wait = self.ply().checked_sub(1).and_then(|last| self.wait_after(last));
            self.due = Some(Millis(now.0.saturating_add(wait.unwrap_or(FIRST_WAIT))));
        }
    }

    fn wait_after(&self, ply: usize) -> Option<u64> {
        AnyGame::wait_after(&self.times, ply)
            .map(|wait| wait.0.saturating_mul(100) / SPEEDS[self.speed])
    }

    /// Makes the moves that are due.
    pub(crate) fn catch_up(&mut self, now: Millis) {
        while let Some(due) = self.due.filter(|&due| due <= now) {
            let ply = self.ply();
            self.seek(ply + 1);
            self.due = self.wait_after(ply).map(|wait| Millis(due.0.saturating_add(wait)));
        }
    }

    /// The game's own clock, which runs on between moves while it plays.
    pub(crate) fn clock(&self, now: Millis) -> Millis {
        let last = self.ply().checked_sub(1).map_or(Millis(0), |last| self.times[last]);
        let Some((due, next)) = self.due.zip(self.times.get(self.ply())) else { return last };
        next.since(Millis(due.since(now).0.saturating_mul(SPEEDS[self.speed]) / 100)).max(last)
    }

    /// The time of the move that comes next, or of the last.
    pub(crate) fn next_time(&self) -> Millis {
        self.times.get(self.ply()).or(self.times.last()).copied().unwrap_or(Millis(0))
    }
}
