//! One board, and each player's game on it as the server has accepted it.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use binkan_grid::Seed;
use binkan_play::{
    Millis, Outcome, Replay, Stamp,
    contest::{Entry, Key, Share, table},
};

use crate::{Cause, Finish, News, SeatNumber, limits};

/// Whether a line of a log is one that a race allows. It has no hints, undos or pauses.
pub fn is_move(line: &str) -> bool {
    line.split(' ')
        .nth(1)
        .is_some_and(|word| ["open", "flag", "chord", "wasted", "U", "D", "L", "R"].contains(&word))
}

struct Racer {
    name: String,
    replay: Replay,
    percent: usize,
    is_unconfirmed: bool,
}

pub(crate) struct Round {
    pub(crate) number: u32,
    board: Replay,
    contest: Option<Key>,
    started: Millis,
    /// On the round's own clock.
    pub(crate) ended: Option<u64>,
    racers: BTreeMap<SeatNumber, Racer>,
}

impl Round {
    pub(crate) fn new(number: u32, board: Replay, now: Millis) -> Self {
        Self {
            number,
            contest: Key::of(&board.game),
            board,
            started: now,
            ended: None,
            racers: BTreeMap::new(),
        }
    }

    pub(crate) fn clock(&self, now: Millis) -> u64 {
        now.since(self.started).0
    }

    fn elapsed(&self, now: Millis) -> Option<u64> {
        self.ended.is_none().then(|| self.clock(now))
    }

    /// A player who comes while the round runs gets a game too.
    pub(crate) fn board_for(&mut self, seat: SeatNumber, name: &str, now: Millis) -> Option<News> {
        let is_first = self.ended.is_none() && !self.racers.contains_key(&seat);
        if is_first {
            let mut replay = self.board.clone();
            replay.stamp = Stamp { id: Seed(replay.stamp.id).nth(seat.into()).0, ..replay.stamp };
            let percent = Share::of(&replay.game).percent();
            self.racers
                .insert(seat, Racer { name: name.into(), replay, percent, is_unconfirmed: false });
        }
        let replay = self.racers.get(&seat)?.replay.to_text();
        Some(News::Board { round: self.number, replay, elapsed: self.elapsed(now), is_first })
    }

    /// Lines that it has already are passed over, and so are those after a gap or after the round's end.
    pub(crate) fn play(
        &mut self,
        seat: SeatNumber,
        from: usize,
        lines: &[String],
        now: Millis,
    ) -> Result<(), Cause> {
        let (clock, count) = (self.clock(now), self.count(seat));
        let (Some(racer), Some(known)) = (self.racers.get_mut(&seat), count.checked_sub(from))
        else {
            return Ok(());
        };
        for line in lines.iter().skip(known) {
            let game = &racer.replay.game;
            let time = line.split(' ').next().and_then(|time| time.parse::<u64>().ok());
            match time
                .filter(|_| is_move(line) && game.outcome().is_none())
                .ok_or(Cause::IllegalMove)?
            {
                time if time > clock + limits::CLOCK_TOLERANCE || time < game.logged_time().0 => {
                    return Err(Cause::ImpossibleTime);
                }
                time if self.ended.is_some_and(|end| time > end) => break,
                _ if game.log_length() >= limits::MOVES_IN_A_GAME => {
                    return Err(Cause::TooManyMoves);
                }
                time => racer.is_unconfirmed = clock.saturating_sub(time) > limits::LATE_FINISH,
            }
            // The first move must be at the mark, so it is tried on a copy.
            let before = (!game.has_begun()).then(|| racer.replay.clone());
            racer.replay.append(line).map_err(|_| Cause::IllegalMove)?;
            if let Some(before) = before.filter(|_| Key::of(&racer.replay.game) != self.contest) {
                racer.replay = before;
                return Err(Cause::IllegalMove);
            }
            racer.percent = Share::of(&racer.replay.game).percent();
        }
        Ok(())
    }

    pub(crate) fn count(&self, seat: SeatNumber) -> usize {
        self.racers.get(&seat).map_or(0, |racer| racer.replay.game.log_length())
    }

    pub(crate) fn ack(&self, seat: SeatNumber, with_progress: bool, now: Millis) -> News {
        let progress = self
            .racers
            .iter()
            .take_while(|_| with_progress)
            .map(|(&seat, racer)| (seat, racer.percent));
        News::Ack {
            round: self.number,
            count: self.count(seat),
            elapsed: self.elapsed(now),
            progress: progress.collect(),
        }
    }

    pub(crate) fn keep_only(&mut self, is_kept: impl Fn(SeatNumber) -> bool) {
        self.racers.retain(|&seat, _| is_kept(seat));
    }

    pub(crate) fn finish(&self, seat: SeatNumber) -> Option<Finish> {
        let Racer { replay: Replay { game, .. }, percent, is_unconfirmed, .. } =
            self.racers.get(&seat)?;
        let has_ended = game.outcome().is_some();
        (has_ended || self.ended.is_some() && game.has_begun()).then(|| Finish {
            won: game.outcome() == Some(Outcome::Won),
            lost: game.outcome() == Some(Outcome::Lost),
            time: game.logged_time().0,
            percent: *percent,
            unconfirmed: has_ended && *is_unconfirmed,
        })
    }

    /// The games in which a move was made, the best first.
    pub(crate) fn ranking(&self) -> Vec<(SeatNumber, Entry)> {
        let entries = self.racers.values().filter_map(|racer| {
            let mut entry = Entry::new(&racer.name, &racer.replay).ok()?;
            entry.is_unconfirmed = racer.is_unconfirmed && entry.summary.outcome.is_some();
            Some(entry)
        });
        let seat_of = |entry: &Entry| {
            self.racers.iter().find(|(_, racer)| racer.replay.stamp.id == entry.id())
        };
        table(entries)
            .into_iter()
            .filter_map(|row| Some((*seat_of(&row.entry)?.0, row.entry)))
            .collect()
    }
}
