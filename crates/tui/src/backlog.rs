//! Games that could not be saved. They are tried again until the player leaves.

use std::{cell::RefCell, rc::Rc, time::Duration};

use binkan_store::Journal;

/// A game's screen shares its journal with the backlog, which may outlast the screen.
pub(crate) type SharedJournal = Rc<RefCell<Journal>>;

#[derive(Default)]
pub(crate) struct Backlog {
    behind: Vec<SharedJournal>,
    has_warned: bool,
}

impl Backlog {
    pub(crate) fn hold(&mut self, journal: &SharedJournal) {
        if !self.holds(journal) {
            self.behind.push(journal.clone());
            self.has_warned = false;
        }
    }

    pub(crate) fn holds(&self, journal: &SharedJournal) -> bool {
        self.behind.iter().any(|held| Rc::ptr_eq(held, journal))
    }

    pub(crate) fn retry(&mut self) {
        self.behind.retain(|journal| journal.borrow_mut().flush().is_err());
    }

    pub(crate) fn next_try(&self) -> Option<Duration> {
        (!self.behind.is_empty()).then_some(Duration::from_secs(1))
    }

    /// True the first time that leaving would lose a game.
    pub(crate) fn needs_warning(&mut self) -> bool {
        self.retry();
        !self.behind.is_empty() && !std::mem::replace(&mut self.has_warned, true)
    }

    /// A signal or a closed terminal ends the program with nobody there to warn.
    pub(crate) fn forgo_warning(&mut self) {
        self.has_warned = true;
    }
}
