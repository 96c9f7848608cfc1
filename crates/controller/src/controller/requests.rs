//! Sending what the parts ask for, and bringing each answer to the part that still wants it.

use binkan_play::Replay;

use super::{Controller, Visit};
use crate::{Answer, Change, Effect, prelude::*, slot::Slot, table::key_of};

impl Controller {
    pub(super) fn slots(&mut self) -> Vec<&mut Slot> {
        let visit = match &mut self.visit {
            Visit::Review(viewer) => viewer.slots(),
            Visit::Lesson(class) => class.slots(),
            Visit::Practice(practice) => practice.slots(),
            Visit::Analysis(analysis) => analysis.slots(),
            Visit::Other | Visit::Calendar(_) => Vec::new(),
        };
        // A change to the history comes before the reading of it.
        [
            vec![&mut self.importing],
            self.progress.slots(),
            self.desk.ledger.slots(),
            self.games.slots(),
            visit,
            vec![&mut self.recalling],
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(super) fn deliver(&mut self, ticket: u32, answer: Answer) {
        self.thinking.retain(|&other| other != ticket);
        if let Some(slot) = self.slots().into_iter().find(|slot| slot.ticket == Some(ticket)) {
            slot.answer = Some(answer);
        } else if let Answer::Taken(Some(saved)) = answer
            && let Ok(key) = Replay::from_text(&saved.text).map(|replay| key_of(&replay))
            && !self.games.wants(&key)
        {
            self.desk.journal(&key, Change::Release);
        }
    }

    /// Tasks that nobody waits for are cancelled first, to make room for the new ones.
    pub(super) fn send_requests(&mut self) {
        let (mut tickets, mut slots) = (self.tickets, self.slots());
        let sent: Vec<Effect> =
            slots.iter_mut().filter_map(|slot| slot.send(&mut tickets)).collect();
        let wanted: Vec<u32> = slots.iter().filter_map(|slot| slot.ticket).collect();
        let unwanted = self.thinking.extract_if(.., |ticket| !wanted.contains(ticket));
        self.desk.effects.extend(unwanted.map(Effect::Cancel));
        for effect in sent {
            if let Effect::Think { ticket, .. } = effect {
                self.thinking.push(ticket);
            }
            self.desk.effects.push(effect);
        }
        self.tickets = tickets;
    }

    pub(super) fn ask_to_be_woken(&mut self) {
        let desk = &mut self.desk;
        if let Some(time) = desk.wake_at.take().into_iter().chain(desk.ledger.next_try()).min() {
            // A browser's timer fires at once if it is given more than this.
            let wait = time.since(desk.now.clock).0.min(i32::MAX as u64);
            desk.effects.push(Effect::Wake(wait as u32));
        }
    }
}
