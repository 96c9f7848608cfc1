//! Staying connected to a room: joining, asking for whatever went missing, and coming back after a break.

use binkan_play::Millis;
use binkan_race::{Address, Cause, Join, News, Request};

use crate::{Effect, SocketNews, SocketRequest, prelude::*};

/// In milliseconds, as the next two are.
const BETWEEN_SYNCS: u64 = 2000;
/// A server that has not answered for so long is taken to be out of reach.
const PATIENCE: u64 = 8000;
const BETWEEN_TRIES: [u64; 3] = [300, 1000, 3000];

#[derive(Clone, Copy, PartialEq)]
enum State {
    Opening,
    Joining,
    Seated,
    Down { try_at: Millis },
    Refused(Cause),
}

pub(super) struct Connection {
    pub(super) address: Address,
    pub(super) join: Join,
    state: State,
    failures: usize,
    /// What the face said of the last failure.
    cause: Message,
    unanswered_since: Option<Millis>,
    next_sync: Millis,
    /// The round whose board has come on this socket. No move is sent before it has.
    pub(super) board: u32,
}

impl Connection {
    pub(super) fn new(address: Address, join: Join, context: &mut Context) -> Self {
        let (state, cause) = (State::Opening, Message::default());
        let mut connection = Self {
            address,
            join,
            state,
            failures: 0,
            cause,
            unanswered_since: None,
            next_sync: Millis(0),
            board: 0,
        };
        connection.open(context);
        connection
    }

    fn open(&mut self, context: &mut Context) {
        (self.state, self.unanswered_since, self.board) =
            (State::Opening, Some(context.now.clock), 0);
        context.effects.push(Effect::Socket(SocketRequest::Open(self.address.socket())));
    }

    fn fail(&mut self, cause: Message, context: &mut Context) {
        let wait = BETWEEN_TRIES[self.failures.min(BETWEEN_TRIES.len() - 1)];
        (self.state, self.cause, self.failures) =
            (State::Down { try_at: Millis(context.now.clock.0 + wait) }, cause, self.failures + 1);
        context.effects.push(Effect::Socket(SocketRequest::Close));
    }

    pub(super) fn refusal(&self) -> Option<Cause> {
        if let State::Refused(cause) = self.state { Some(cause) } else { None }
    }

    /// What to tell the player while the room is out of reach. A first failure is tried again without a word.
    pub(super) fn trouble(&self) -> Option<Message> {
        match self.state {
            State::Refused(cause) => Some(cause.wording()),
            _ if self.failures > 1 => {
                Some(Message::sentences([message!("server-out-of-reach"), self.cause.clone()]))
            }
            _ => None,
        }
    }

    pub(super) fn send(&mut self, request: &Request, context: &mut Context) {
        if matches!(self.state, State::Joining | State::Seated) {
            context.effects.push(Effect::Socket(SocketRequest::Send(request.to_text())));
        }
    }

    /// Gives the news that is for the room's visit.
    pub(super) fn hear(&mut self, news: SocketNews, context: &mut Context) -> Option<News> {
        match (news, self.state) {
            (_, State::Refused(_) | State::Down { .. }) => {}
            (SocketNews::Opened, _) => (self.state, self.next_sync) = (State::Joining, Millis(0)),
            (SocketNews::Closed(cause), _) => self.fail(cause, context),
            (SocketNews::Received(text), _) => return self.receive(&text, context),
        }
        None
    }

    fn receive(&mut self, text: &str, context: &mut Context) -> Option<News> {
        let news = News::read(text).unwrap_or(News::Closed { cause: Cause::Version });
        self.unanswered_since = None;
        match &news {
            News::Closed { cause } if cause.is_passing() => self.fail(cause.wording(), context),
            News::Closed { cause } => {
                self.state = State::Refused(*cause);
                context.effects.push(Effect::Socket(SocketRequest::Close));
            }
            News::Welcome { room, token, .. } => {
                (self.state, self.failures, self.join.token) =
                    (State::Seated, 0, Some(token.clone()));
                (self.address.room, self.join.room) = (Some(room.clone()), Some(room.clone()));
            }
            _ if self.state != State::Seated => return None,
            _ => {}
        }
        Some(news)
    }

    /// `room` and `results` are the serials that the visit has. True if the server has just been asked for what is missing.
    pub(super) fn settle(&mut self, room: u64, results: u64, context: &mut Context) -> bool {
        let now = context.now.clock;
        match self.state {
            State::Refused(_) => return false,
            State::Down { try_at } if try_at <= now => self.open(context),
            State::Down { .. } => {}
            _ if self.unanswered_since.is_some_and(|since| now.since(since).0 >= PATIENCE) => {
                self.fail(Message::default(), context)
            }
            _ => {}
        }
        let is_due = self.next_sync <= now;
        if is_due {
            let sync = Request::Sync { room, board: self.board, results };
            self.send(
                &if self.state == State::Seated { sync } else { Request::Join(self.join.clone()) },
                context,
            );
            self.unanswered_since.get_or_insert(now);
            self.next_sync = Millis(now.0 + BETWEEN_SYNCS);
        }
        context.wake_by(if let State::Down { try_at } = self.state {
            try_at
        } else {
            self.next_sync
        });
        is_due
    }

    pub(super) fn close(mut self, context: &mut Context) {
        self.send(&Request::Leave, context);
        context.effects.push(Effect::Socket(SocketRequest::Close));
    }
}
