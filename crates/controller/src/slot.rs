//! The place for one answer. A part asks by filling its slot, and loses interest by emptying or
//! dropping it, so an answer that comes late has nowhere to go.

use binkan_saved::{StorageReply, StorageRequest};

use crate::{Action, Answer, Effect, Task, Words, prelude::*};

pub(crate) enum Request {
    Think(Task),
    Store(StorageRequest),
}

/// What a face sends back for a request.
pub(crate) enum Reply {
    Answer(Answer),
    Stored(StorageReply),
    Failed(Message),
}

enum State<T> {
    Unsent,
    Sent {
        ticket: u32,
    },
    Answered(T),
    /// The task has no answer, so asking again would not help.
    Refused(Message),
    Failed(Message),
}

pub(crate) struct Slot<T> {
    /// An empty slot has none.
    request: Option<Request>,
    /// Takes the answer out of a reply of the right kind.
    read: fn(Reply) -> Option<T>,
    state: State<T>,
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self { request: None, read: |_| None, state: State::Unsent }
    }
}

impl<T> Slot<T> {
    pub(crate) fn new(request: Request, read: fn(Reply) -> Option<T>) -> Self {
        Self { request: Some(request), read, state: State::Unsent }
    }

    pub(crate) fn storage_request(&self) -> Option<&StorageRequest> {
        if let Some(Request::Store(request)) = &self.request { Some(request) } else { None }
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.request.is_none()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        !self.is_empty() && matches!(self.state, State::Unsent | State::Sent { .. })
    }

    pub(crate) fn failure(&self) -> Option<&Message> {
        if let State::Failed(cause) = &self.state { Some(cause) } else { None }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.failure().is_some()
    }

    pub(crate) fn answer(&self) -> Option<&T> {
        if let State::Answered(answer) = &self.state { Some(answer) } else { None }
    }

    pub(crate) fn answer_mut(&mut self) -> Option<&mut T> {
        if let State::Answered(answer) = &mut self.state { Some(answer) } else { None }
    }

    /// The answer, which empties the slot. A reason for having none stays, to be shown.
    pub(crate) fn take(&mut self) -> Option<T> {
        self.answer()?;
        if let State::Answered(answer) = core::mem::take(self).state { Some(answer) } else { None }
    }

    /// Why there is no answer, if that is known by now.
    pub(crate) fn trouble(&self) -> Option<Vec<Words>> {
        self.status().filter(|_| !self.is_waiting())
    }

    /// What to show in place of an answer that has not come.
    pub(crate) fn status(&self) -> Option<Vec<Words>> {
        match &self.state {
            State::Unsent | State::Sent { .. } => self.is_waiting().then(|| vec![Words::Thinking]),
            State::Answered(_) => None,
            State::Refused(cause) => Some(vec![Words::Problem(cause.clone())]),
            State::Failed(cause) => Some(vec![
                Words::Problem(cause.clone()),
                Words::Offer(Action::TryAgain, message!("try-again")),
            ]),
        }
    }
}

/// A slot as the controller sees it, whatever its answer's type.
pub(crate) trait AnySlot {
    /// That of the request which the face is working on.
    fn ticket(&self) -> Option<u32>;
    /// The effect that sends its request, if that has not gone yet.
    fn send(&mut self, last_ticket: &mut u32) -> Option<Effect>;
    fn receive(&mut self, reply: Reply);
    fn try_again(&mut self);
}

impl<T> AnySlot for Slot<T> {
    fn ticket(&self) -> Option<u32> {
        if let State::Sent { ticket } = self.state { Some(ticket) } else { None }
    }

    fn send(&mut self, last_ticket: &mut u32) -> Option<Effect> {
        let request = self.request.as_ref().filter(|_| matches!(self.state, State::Unsent))?;
        *last_ticket += 1;
        let ticket = *last_ticket;
        self.state = State::Sent { ticket };
        Some(match request {
            Request::Think(task) => Effect::Think { ticket, task: task.clone() },
            Request::Store(request) => Effect::Store { ticket, request: request.clone() },
        })
    }

    fn receive(&mut self, reply: Reply) {
        self.state = match reply {
            Reply::Failed(cause) => State::Failed(cause),
            Reply::Answer(Answer::Refused(cause)) => State::Refused(cause),
            reply => (self.read)(reply)
                .map_or(State::Failed(message!("wrong-kind-of-answer")), State::Answered),
        };
    }

    fn try_again(&mut self) {
        if self.has_failed() {
            self.state = State::Unsent;
        }
    }
}
