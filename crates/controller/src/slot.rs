//! The place for one answer. A part asks by filling its slot, and loses interest by emptying or
//! dropping it, so an answer that comes late has nowhere to go.

use crate::{Action, Answer, Effect, Errand, Task, Words, prelude::*};

#[derive(Clone)]
enum Request {
    Think(Task),
    Store(Errand),
}

#[derive(Default)]
pub(crate) struct Slot {
    request: Option<Request>,
    /// It has one once the request has gone to the face.
    pub(crate) ticket: Option<u32>,
    pub(crate) answer: Option<Answer>,
}

impl Slot {
    pub(crate) fn thinking(task: Task) -> Self {
        Self { request: Some(Request::Think(task)), ..Self::default() }
    }

    pub(crate) fn storing(errand: Errand) -> Self {
        Self { request: Some(Request::Store(errand)), ..Self::default() }
    }

    pub(crate) fn errand(&self) -> Option<&Errand> {
        if let Some(Request::Store(errand)) = &self.request { Some(errand) } else { None }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.request.is_none()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        !self.is_empty() && self.answer.is_none()
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.answer, Some(Answer::Failed(_)))
    }

    /// The answer, which empties the slot. A reason for having none stays, to be shown.
    pub(crate) fn take(&mut self) -> Option<Answer> {
        match self.answer {
            None | Some(Answer::Failed(_) | Answer::Refused(_)) => None,
            _ => core::mem::take(self).answer,
        }
    }

    pub(crate) fn try_again(&mut self) {
        if self.has_failed() {
            (self.ticket, self.answer) = (None, None);
        }
    }

    /// The effect that sends its request, if that has not gone yet.
    pub(crate) fn send(&mut self, tickets: &mut u32) -> Option<Effect> {
        let request = self.request.as_ref().filter(|_| self.ticket.is_none())?.clone();
        *tickets += 1;
        let ticket = *self.ticket.insert(*tickets);
        Some(match request {
            Request::Think(task) => Effect::Think { ticket, task },
            Request::Store(errand) => Effect::Store { ticket, errand },
        })
    }

    /// What to show in place of an answer that has not come.
    pub(crate) fn status(&self, lang: Lang) -> Option<Vec<Words>> {
        match &self.answer {
            None => self.is_waiting().then(|| vec![Words::Thinking]),
            Some(Answer::Refused(cause)) => Some(vec![Words::Problem(cause.of(lang))]),
            Some(Answer::Failed(cause)) => Some(vec![
                Words::Problem(cause.clone()),
                Words::offer(Action::TryAgain, lang.pick("다시 시도", "Try again")),
            ]),
            Some(_) => None,
        }
    }
}
