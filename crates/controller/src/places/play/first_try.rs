//! Whether a game is a clean first try. That belongs to the board and the player, so it is judged
//! from every other game on the board: in the history, waiting, or in another window.

use binkan_insights::Game;
use binkan_play::{Origin, Replay};

use crate::{history::HistoryCache, prelude::*};

/// A game in which the player has seen something of a board.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    id: u64,
    board: u64,
    started: u64,
    has_moves: bool,
    is_random: bool,
    /// It has ended, and is the game that counts for its board.
    is_counted: bool,
}

impl Attempt {
    fn of_saved(replay: &Replay) -> Option<Self> {
        let has_moves = replay.game.has_begun();
        (replay.is_own() && (has_moves || replay.is_assisted())).then_some(())?;
        let (stamp, is_random) = (replay.stamp, replay.origin == Origin::Random);
        Some(Self {
            id: stamp.id,
            board: replay.game.board_key()?,
            started: stamp.started,
            has_moves,
            is_random,
            is_counted: false,
        })
    }

    /// A game that was removed has been played all the same.
    pub(crate) fn of_stored(game: &Game) -> Option<Self> {
        let (stamp, board) = (game.summary.stamp, game.board.filter(|_| game.is_own())?);
        let (has_moves, is_random) =
            (game.summary.moves > 0, game.summary.origin == Origin::Random);
        let is_counted = game.counts() && game.summary.outcome.is_some();
        Some(Self { id: stamp.id, board, started: stamp.started, has_moves, is_random, is_counted })
    }
}

#[derive(Default)]
pub(crate) struct FirstTries {
    saved: Vec<Attempt>,
    /// The games that have just ended, each with the date of that. They wait for a fresh look at the others.
    ended: Vec<(Replay, u64)>,
}

impl FirstTries {
    /// From a listing of all the saved games.
    pub(crate) fn note_saved<'a>(&mut self, saved: impl Iterator<Item = &'a Replay>) {
        self.saved = saved.filter_map(Attempt::of_saved).collect();
    }

    pub(crate) fn note_ending(&mut self, replay: &Replay, date: u64) {
        self.ended.push((replay.clone(), date));
    }

    pub(crate) fn is_undecided(&self) -> bool {
        !self.ended.is_empty()
    }

    /// Files again the ended games that turn out not to be clean, and gives them.
    pub(crate) fn decide(&mut self, history: &mut HistoryCache) -> Vec<Replay> {
        let mut spoilt = Vec::new();
        for (mut replay, date) in core::mem::take(&mut self.ended) {
            if self.judge(&mut replay, date, history) {
                history.keep_game(&replay, None);
                history.read_games();
                spoilt.push(replay);
            }
        }
        spoilt
    }

    /// Marks a game by the others that began before `date`. True if that changed it.
    pub(crate) fn judge(&self, replay: &mut Replay, date: u64, history: &HistoryCache) -> bool {
        let Some(board) = replay.game.board_key().filter(|_| replay.is_own()) else { return false };
        let before = (replay.origin, replay.is_assisted());
        let all = history.attempts.iter().chain(&self.saved);
        let (stamp, origin) = (replay.stamp, replay.origin);
        for other in all.filter(|it| it.board == board && it.id != stamp.id && it.started < date) {
            match (origin, other.started <= stamp.started) {
                // A small board can come again by chance, and the player cannot tell that it has.
                (Origin::Random, is_earlier) if is_earlier || other.is_random => {}
                (Origin::Retried, _) => {}
                (_, is_earlier) if is_earlier && other.has_moves || other.is_counted => {
                    replay.mark_retried()
                }
                _ => replay.mark_helped(),
            }
        }
        follow_history(replay, history);
        before != (replay.origin, replay.is_assisted())
    }
}

/// Gives a game the marks that the history has for it, as from a review of it in another window.
pub(crate) fn follow_history(replay: &mut Replay, history: &HistoryCache) {
    let is_it = |game: &&Game| game.summary.stamp == replay.stamp;
    let Some(filed) = history.games.iter().rfind(is_it) else { return };
    if filed.summary.assisted && !replay.is_assisted() {
        replay.mark_helped();
    }
    if filed.summary.origin == Origin::Retried {
        replay.mark_retried();
    }
}
