//! The player's own game of a round. It is played and saved here, and its moves follow to the server.

use binkan_play::{Millis, Replay, either};
use binkan_race::{Request, is_move, limits};
use binkan_saved::{Change, journal_key};

use super::connection::Connection;
use crate::{places::play::Session, prelude::*};

/// Moves that come quicker than this many milliseconds go in one message, which keeps within the server's rate.
const BETWEEN_MESSAGES: u64 = 40;

pub(super) struct RaceGame {
    pub(super) round: u32,
    pub(super) session: Session,
    /// The round ended before this game did, so it takes no more moves.
    pub(super) is_cut_off: bool,
    /// How many lines of its log the server has accepted, and has been sent.
    accepted: usize,
    sent: usize,
    last_sent: Millis,
}

/// Whether a game here can stand in for the server's: it has all those moves, and only such as a race allows.
pub(super) fn continues(own: &Replay, accepted: &Replay) -> bool {
    let log = own.log_from(0);
    log.starts_with(&accepted.log_from(0)) && log.lines().all(is_move)
}

impl RaceGame {
    pub(super) fn new(round: u32, replay: Replay, accepted: usize, has_journal: bool) -> Self {
        let session = Session::of_race(replay, has_journal);
        Self { round, session, is_cut_off: false, accepted, sent: accepted, last_sent: Millis(0) }
    }

    pub(super) fn replay(&self) -> &Replay {
        &self.session.replay
    }

    pub(super) fn is_in_play(&self) -> bool {
        !self.is_cut_off && !self.session.has_ended()
    }

    /// The server's own copy has come again, as it does on each new socket.
    pub(super) fn compare_with(&mut self, accepted: Replay) {
        let count = accepted.game.log_length();
        if continues(self.replay(), &accepted) {
            self.note_accepted(count);
            self.send_again();
        } else {
            *self = Self {
                is_cut_off: self.is_cut_off,
                ..Self::new(self.round, accepted, count, self.session.has_journal())
            };
        }
    }

    pub(super) fn note_accepted(&mut self, count: usize) {
        self.accepted = self.accepted.max(count);
    }

    pub(super) fn send_again(&mut self) {
        self.sent = self.accepted;
    }

    /// The round's clock began before the board arrived, and runs on while a phone sleeps.
    pub(super) fn follow_clock(&mut self, elapsed: Millis, now: Millis) {
        if self.is_in_play() {
            either!(&mut self.session.replay.game, game => game.follow_clock(elapsed, now));
        }
    }

    pub(super) fn settle(&mut self, connection: &mut Connection, context: &mut Context) {
        if !self.is_cut_off {
            self.session.settle(true, context);
        }
        if connection.board != self.round || self.sent >= self.replay().game.log_length() {
            return;
        }
        if self.last_sent.0 + BETWEEN_MESSAGES <= context.now.clock.0 {
            let unsent = self.replay().log_from(self.sent);
            let lines: Vec<String> =
                unsent.lines().take(limits::MOVES_IN_A_MESSAGE).map(String::from).collect();
            let (from, count) = (self.sent, lines.len());
            connection.send(&Request::Moves { round: self.round, from, lines }, context);
            (self.sent, self.last_sent) = (from + count, context.now.clock);
        }
        if self.sent < self.replay().game.log_length() {
            context.wake_by(Millis(self.last_sent.0 + BETWEEN_MESSAGES));
        }
    }

    /// It goes into the history as it stands, unless no move was made. Doing so twice changes nothing.
    pub(super) fn put_away(&self, context: &mut Context) {
        let journal = self.session.has_journal().then(|| journal_key(self.replay()));
        let played = Replay::from_text(&self.replay().to_text());
        if !played.is_ok_and(|played| context.history.keep_game(&played, journal.clone())) {
            journal.iter().for_each(|key| context.journal(key, Change::Discard));
        }
    }

    /// Another window has the seat now, and goes on with the journal.
    pub(super) fn hand_over(self, context: &mut Context) {
        context.journal(&journal_key(self.replay()), Change::Release);
    }
}
