//! Results on their way to standard output.
//!
//! A write for each would wake the reader each time, which costs a third as much as finding Expert
//! odds. So results that come in quick succession are gathered, and a lone one still leaves at once.

use std::{
    io::{self, Write},
    mem,
    sync::{Condvar, Mutex, PoisonError},
    thread,
    time::Duration,
};

use super::lock;
use crate::{failure::Failure, progress};

/// With so many bytes waiting, the work waits for the reader.
const FULL: usize = 1 << 20;
/// The longest that a result waits for others.
const GATHERING: Duration = Duration::from_millis(1);

#[derive(Default)]
pub(super) struct Outbox {
    waiting: Mutex<Waiting>,
    leaving: Mutex<Vec<u8>>,
    posted: Condvar,
}

#[derive(Default)]
struct Waiting {
    bytes: Vec<u8>,
    results: usize,
    is_closed: bool,
}

impl Outbox {
    /// One result, in pieces.
    pub(super) fn post(&self, pieces: &[&str]) {
        let mut waiting = lock(&self.waiting);
        pieces.iter().for_each(|piece| waiting.bytes.extend_from_slice(piece.as_bytes()));
        waiting.bytes.push(b'\n');
        waiting.results += 1;
        let (is_first, is_full) = (waiting.results == 1, waiting.bytes.len() >= FULL);
        drop(waiting);
        if is_full {
            self.send();
        } else if is_first {
            self.posted.notify_one();
        }
    }

    /// Writes all that waits, and gives the number of results. More can be posted meanwhile.
    pub(super) fn send(&self) -> usize {
        let (mut leaving, mut waiting) = (lock(&self.leaving), lock(&self.waiting));
        mem::swap(&mut *leaving, &mut waiting.bytes);
        let (results, mut out) = (mem::take(&mut waiting.results), io::stdout());
        drop(waiting);
        if let Err(error) = progress::above(|| out.write_all(&leaving).and_then(|()| out.flush())) {
            // Another thread may be waiting for input that never comes, so it cannot be joined.
            progress::clear();
            std::process::exit(Failure::Stream(error).report().into());
        }
        leaving.clear();
        results
    }

    /// The courier's round, which ends when the outbox is closed.
    pub(super) fn deliver(&self) {
        loop {
            let is_idle = |waiting: &mut Waiting| waiting.results == 0 && !waiting.is_closed;
            let waiting = self.posted.wait_while(lock(&self.waiting), is_idle);
            let is_last = waiting.unwrap_or_else(PoisonError::into_inner).is_closed;
            let results = self.send();
            if is_last {
                return;
            }
            if results > 1 {
                thread::sleep(GATHERING);
            }
        }
    }
}

/// Closes the outbox when it is dropped, so that not even a panic leaves the courier waiting.
pub(super) struct Closing<'a>(pub(super) &'a Outbox);

impl Drop for Closing<'_> {
    fn drop(&mut self) {
        lock(&self.0.waiting).is_closed = true;
        self.0.posted.notify_one();
    }
}
