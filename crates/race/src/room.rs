//! A room's rules. It is told what has come and what time it is, and says what to send.

use alloc::{string::String, sync::Arc, vec::Vec};
use core::cmp::Reverse;

use binkan_play::{Millis, Replay};

use crate::{
    Cause, Join, News, Phase, Player, Request, RoomView, SeatNumber, Setup, limits,
    round::Round,
    seats::{Seat, Seats},
};

/// A racer gets the others' progress with an acknowledgement, at most every so many milliseconds.
const PROGRESS_WITH_MOVES: u64 = 300;
/// Anyone who makes no move is sent it after so many.
const PROGRESS_UNASKED: u64 = 700;

pub type Connection = u64;

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Send(Connection, Arc<str>),
    Close(Connection, Cause),
}

struct Countdown {
    ends: Millis,
    is_board_asked_for: bool,
    board: Option<Replay>,
}

pub struct Room {
    id: String,
    seats: Seats,
    host: SeatNumber,
    /// The first host, until they leave on purpose. A teacher's laptop that slept gets its room back.
    founder: Option<SeatNumber>,
    setup: Setup,
    /// The round that is being played, or that ended last.
    round: Option<Round>,
    /// Its place among those that count for the points.
    number: u32,
    countdown: Option<Countdown>,
    /// The last round's, with their serial.
    results: Option<(u64, Arc<str>)>,
    serial: u64,
    /// What has changed since the last tick. Everyone is told then, so that a crowd's changes go in one message.
    has_changed: bool,
    are_results_stale: bool,
    last_occupied: Millis,
    last_active: Millis,
    outputs: Vec<Output>,
}

impl Room {
    pub fn new(id: String, now: Millis) -> Self {
        Self {
            id,
            seats: Seats::default(),
            host: 0,
            founder: None,
            setup: Setup::default(),
            round: None,
            number: 0,
            countdown: None,
            results: None,
            serial: 1,
            has_changed: false,
            are_results_stale: false,
            last_occupied: now,
            last_active: now,
            outputs: Vec::new(),
        }
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        core::mem::take(&mut self.outputs)
    }

    /// `fresh_token` must be one that nobody can guess. `address` is for the welcome.
    pub fn join(
        &mut self,
        connection: Connection,
        join: Join,
        fresh_token: String,
        address: Option<String>,
        now: Millis,
    ) {
        let is_racing = |seat: &Seat| {
            self.round.as_ref().is_some_and(|it| it.ended.is_none() && it.count(seat.number) > 0)
        };
        let place = match self
            .seats
            .take(&join, fresh_token, |seat| seat.is_present(now) || is_racing(seat))
        {
            Ok(place) => place,
            Err(cause) => return self.outputs.push(Output::Close(connection, cause)),
        };
        if let Some(round) = self.round.as_mut().filter(|round| round.ended.is_none()) {
            round.keep_only(|number| self.seats.all.iter().any(|seat| seat.number == number));
        }
        let seat = &mut self.seats.all[place];
        seat.address = address;
        self.outputs.extend(
            seat.connection.replace(connection).map(|old| Output::Close(old, Cause::Elsewhere)),
        );
        (self.has_changed, self.last_active) = (true, now);
        self.find_host(now);
        self.welcome(place, now);
    }

    fn welcome(&mut self, place: usize, now: Millis) {
        let Seat { number, token, address, .. } = &self.seats.all[place];
        self.send(
            place,
            &News::Welcome {
                room: self.id.clone(),
                seat: *number,
                token: token.clone(),
                address: address.clone(),
            },
        );
        self.send_what_is_lacking(place, (0, 0, 0), now);
    }

    /// The player is waited for a while, since they may only be reloading.
    pub fn disconnect(&mut self, connection: Connection, now: Millis) {
        if let Some(place) = self.seats.place_of(connection) {
            let seat = &mut self.seats.all[place];
            (seat.connection, seat.awaited_until, self.has_changed) =
                (None, Millis(now.0 + limits::ABSENCE), true);
        }
    }

    /// A host's request from anyone else is passed over, since the host may just have changed.
    pub fn receive(&mut self, connection: Connection, request: Request, now: Millis) {
        let Some(place) = self.seats.place_of(connection) else { return };
        let (is_host, is_between_rounds) = (
            self.seats.all[place].number == self.host,
            matches!(self.phase(), Phase::Waiting | Phase::Ended),
        );
        match request {
            Request::Join(_) => self.welcome(place, now),
            Request::Moves { lines, .. } if lines.len() > limits::MOVES_IN_A_MESSAGE => {
                self.close(connection, Cause::TooLarge, now)
            }
            Request::Moves { round, from, lines } => {
                if let Err(cause) = self.play(place, round, from, &lines, now) {
                    self.close(connection, cause, now);
                }
            }
            Request::Sync { room, board, results } => {
                self.send_what_is_lacking(place, (room, board, results), now)
            }
            Request::Leave => {
                self.disconnect(connection, now);
                self.seats.all[place].awaited_until = now;
                self.founder.take_if(|founder| *founder == self.seats.all[place].number);
            }
            _ if !is_host => {}
            Request::Setup(setup) if !setup.is_allowed() => {
                self.close(connection, Cause::BadSetup, now)
            }
            Request::Setup(setup) if is_between_rounds => {
                self.setup = setup;
                self.tell_everyone(now);
            }
            Request::Start { round } if is_between_rounds && round == self.last_round() + 1 => {
                self.countdown = Some(Countdown {
                    ends: Millis(now.0 + limits::COUNTDOWN),
                    is_board_asked_for: false,
                    board: None,
                });
                self.last_active = now;
                self.tell_everyone(now);
            }
            Request::End { round }
                if self.phase() == Phase::Racing && round == self.last_round() =>
            {
                self.end_round(now)
            }
            Request::Remove { seat } if seat != self.host => {
                self.outputs
                    .extend(self.seats.remove(seat).map(|it| Output::Close(it, Cause::Removed)));
                if let Some(round) = self.round.as_mut().filter(|round| round.ended.is_none()) {
                    round.keep_only(|other| other != seat);
                }
                self.has_changed = true;
            }
            _ => {}
        }
    }

    fn play(
        &mut self,
        place: usize,
        number: u32,
        from: usize,
        lines: &[String],
        now: Millis,
    ) -> Result<(), Cause> {
        let Some(round) = self.round.as_mut().filter(|round| round.number == number) else {
            return Ok(());
        };
        let seat = &mut self.seats.all[place];
        let before = round.count(seat.number);
        let played = round.play(seat.number, from, lines, now);
        if round.count(seat.number) > before && round.finish(seat.number).is_some() {
            self.has_changed = true;
            self.are_results_stale |= round.ended.is_some();
        }
        let is_due = now.since(seat.progress_sent).0 >= PROGRESS_WITH_MOVES;
        self.acknowledge(place, is_due, now);
        played
    }

    fn acknowledge(&mut self, place: usize, with_progress: bool, now: Millis) {
        let seat = &mut self.seats.all[place];
        if with_progress {
            seat.progress_sent = now;
        }
        let nothing = News::Ack { round: 0, count: 0, elapsed: None, progress: Vec::new() };
        let ack =
            self.round.as_ref().map_or(nothing, |round| round.ack(seat.number, with_progress, now));
        self.send(place, &ack);
    }

    /// It always ends with an acknowledgement, so that a client can tell that the server is there.
    fn send_what_is_lacking(
        &mut self,
        place: usize,
        (room, board, results): (u64, u32, u64),
        now: Millis,
    ) {
        if room != self.serial {
            self.send(place, &News::Room(self.view(now)));
        }
        if board != self.last_round() {
            self.send_board(place, now);
        }
        if let Some((_, text)) = self.results.as_ref().filter(|(serial, _)| *serial != results) {
            self.outputs
                .extend(self.seats.all[place].connection.map(|it| Output::Send(it, text.clone())));
        }
        self.acknowledge(place, false, now);
    }

    fn send_board(&mut self, place: usize, now: Millis) {
        let seat = &self.seats.all[place];
        let round = self.round.as_mut().filter(|_| !seat.is_watching && seat.connection.is_some());
        if let Some(board) = round.and_then(|round| round.board_for(seat.number, &seat.name, now)) {
            self.send(place, &board);
        }
    }

    /// The board that the countdown needs. It is asked for once, and [`Room::give_board`] answers.
    pub fn wanted_board(&mut self) -> Option<Setup> {
        let is_asked_for =
            core::mem::replace(&mut self.countdown.as_mut()?.is_board_asked_for, true);
        (!is_asked_for).then_some(self.setup)
    }

    /// With none, the countdown is called off.
    pub fn give_board(&mut self, board: Option<Replay>) {
        match &mut self.countdown {
            Some(countdown) if board.is_some() => countdown.board = board,
            _ => (self.countdown, self.has_changed) = (None, true),
        }
    }

    /// It should be called about ten times a second.
    pub fn tick(&mut self, now: Millis) {
        if self.seats.all.iter().any(|seat| seat.connection.is_some()) {
            self.last_occupied = now;
        }
        self.find_host(now);
        if let Some(board) = self
            .countdown
            .take_if(|it| it.ends <= now && it.board.is_some())
            .and_then(|it| it.board)
        {
            self.begin_round(board, now);
        }
        if let Some(round) = self.round.as_ref().filter(|round| round.ended.is_none()) {
            let is_awaited = |seat: &Seat| {
                !seat.is_watching && seat.is_present(now) && round.finish(seat.number).is_none()
            };
            if round.clock(now) >= limits::ROUND || !self.seats.all.iter().any(is_awaited) {
                self.end_round(now);
            }
        }
        if self.are_results_stale {
            self.publish_results();
        }
        if self.has_changed {
            self.tell_everyone(now);
        }
        let is_racing = self.phase() == Phase::Racing;
        for place in 0..self.seats.all.len() {
            if is_racing && now.since(self.seats.all[place].progress_sent).0 >= PROGRESS_UNASKED {
                self.acknowledge(place, true, now);
            }
        }
    }

    /// Whether it has been empty, or has had no round and no newcomer, for too long.
    pub fn is_idle(&self, now: Millis) -> bool {
        now.since(self.last_occupied).0 >= limits::EMPTY_ROOM
            || now.since(self.last_active).0 >= limits::IDLE_ROOM
    }

    pub fn close_all(&mut self, cause: Cause) {
        let connections = self.seats.all.iter_mut().filter_map(|seat| seat.connection.take());
        self.outputs.extend(connections.map(|connection| Output::Close(connection, cause)));
    }

    /// When the host has gone, the player who has been here longest takes over.
    fn find_host(&mut self, now: Millis) {
        let online = || self.seats.all.iter().filter(|seat| seat.connection.is_some());
        let founder = online().find(|seat| Some(seat.number) == self.founder);
        let host =
            self.seats.all.iter().find(|seat| seat.number == self.host && seat.is_present(now));
        let successor = || online().min_by_key(|seat| (seat.is_watching, seat.number));
        if let Some(next) =
            founder.or(host).or_else(successor).filter(|seat| seat.number != self.host)
        {
            self.founder = self.founder.or((self.host == 0).then_some(next.number));
            (self.host, self.has_changed) = (next.number, true);
        }
    }

    fn begin_round(&mut self, board: Replay, now: Millis) {
        let is_rematch = self.number >= self.setup.rounds;
        self.number = if is_rematch { 1 } else { self.number + 1 };
        for seat in &mut self.seats.all {
            (seat.earlier_points, seat.round_points) =
                (if is_rematch { 0 } else { seat.points() }, 0);
        }
        self.round = Some(Round::new(self.last_round() + 1, board, now));
        self.are_results_stale = false;
        self.tell_everyone(now);
        (0..self.seats.all.len()).for_each(|place| self.send_board(place, now));
    }

    fn end_round(&mut self, now: Millis) {
        if let Some(round) = &mut self.round {
            round.ended = Some(round.clock(now));
        }
        self.publish_results();
        self.tell_everyone(now);
    }

    /// A game earns a point, and one more for each game that it beats.
    fn publish_results(&mut self) {
        let Some(round) = &self.round else { return };
        let ranking = round.ranking();
        for seat in &mut self.seats.all {
            let own = ranking
                .iter()
                .find(|(number, _)| *number == seat.number)
                .map(|(_, entry)| entry.standing());
            seat.round_points = own.map_or(0, |own| {
                1 + ranking.iter().filter(|(_, other)| other.standing() > own).count()
            });
        }
        let serial = self.results.as_ref().map_or(1, |(last, _)| last + 1);
        let entries = ranking.iter().map(|(seat, entry)| (*seat, entry.code())).collect();
        let text: Arc<str> =
            News::Results { serial, round: round.number, entries }.to_text().into();
        self.broadcast(&text);
        (self.results, self.are_results_stale, self.has_changed) =
            (Some((serial, text)), false, true);
    }

    fn last_round(&self) -> u32 {
        self.round.as_ref().map_or(0, |round| round.number)
    }

    fn phase(&self) -> Phase {
        match &self.round {
            _ if self.countdown.is_some() => Phase::Countdown,
            None => Phase::Waiting,
            Some(Round { ended: None, .. }) => Phase::Racing,
            Some(_) => Phase::Ended,
        }
    }

    pub fn view(&self, now: Millis) -> RoomView {
        let player = |seat: &Seat| Player {
            seat: seat.number,
            name: seat.name.clone(),
            online: seat.connection.is_some(),
            watching: seat.is_watching,
            points: seat.points(),
            finish: self.round.as_ref().and_then(|round| round.finish(seat.number)),
        };
        let mut players: Vec<Player> = self.seats.all.iter().map(player).collect();
        players.retain(|it| {
            it.online
                || it.seat == self.host
                || it.points > 0
                || self.round.as_ref().is_some_and(|round| round.count(it.seat) > 0)
        });
        players.sort_by_key(|player| Reverse(player.points));
        RoomView {
            serial: self.serial,
            phase: self.phase(),
            round: self.last_round(),
            number: self.number,
            setup: self.setup,
            host: self.host,
            countdown: self.countdown.as_ref().map_or(0, |countdown| countdown.ends.since(now).0),
            players,
        }
    }

    fn tell_everyone(&mut self, now: Millis) {
        (self.serial, self.has_changed) = (self.serial + 1, false);
        self.broadcast(&News::Room(self.view(now)).to_text().into());
    }

    fn broadcast(&mut self, text: &Arc<str>) {
        let connections = self.seats.all.iter().filter_map(|seat| seat.connection);
        self.outputs.extend(connections.map(|connection| Output::Send(connection, text.clone())));
    }

    fn send(&mut self, place: usize, news: &News) {
        self.outputs.extend(
            self.seats.all[place].connection.map(|it| Output::Send(it, news.to_text().into())),
        );
    }

    fn close(&mut self, connection: Connection, cause: Cause, now: Millis) {
        self.outputs.push(Output::Close(connection, cause));
        self.disconnect(connection, now);
    }
}
