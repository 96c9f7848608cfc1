//! Working through a stream of inputs on several threads, with the results in the inputs' order.

mod outbox;

use std::{
    collections::BTreeMap,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    thread,
};

use indicatif::ProgressBar;
use serde::Serialize;

use self::outbox::{Closing, Outbox};
use crate::{
    args::Batch,
    failure::{Failure, Refusal},
    output, progress,
};

/// How far the work may run ahead of a slow input, which bounds the memory.
const MOST_WAITING: usize = 1024;

type Answer = Result<String, Refusal>;

struct Printer {
    json: bool,
    next: usize,
    waiting: BTreeMap<usize, (Option<String>, Answer)>,
    any_refused: bool,
    bar: ProgressBar,
}

#[derive(Serialize)]
struct Refused<'a> {
    error: &'a Refusal,
}

impl Printer {
    fn print_what_is_ready(&mut self, outbox: &Outbox) {
        while let Some((id, answer)) = self.waiting.remove(&self.next) {
            self.next += 1;
            self.any_refused |= answer.is_err();
            self.bar.inc(1);
            let print = |text: String| match id.filter(|_| self.json) {
                Some(id) => outbox.post(&["{\"id\":", &id, ",", &text[1..]]),
                None => outbox.post(&[&text]),
            };
            match answer {
                Ok(text) => print(text),
                Err(error) if self.json => print(output::json(&Refused { error: &error })),
                Err(error) => {
                    outbox.send();
                    progress::above_messages(|| output::complain(&error.message));
                }
            }
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Prints `answer` for each input, or the refusal in its place.
pub(crate) fn run<T>(
    args: &Batch,
    inputs: impl Iterator<Item = T> + Send,
    answer: impl Fn(T) -> Answer + Sync,
) -> Result<(), Failure> {
    run_tagged(args, inputs, |input| (None, answer(input)))
}

/// The same where an input may have an `id`, as JSON, which goes first in its JSON result.
pub(crate) fn run_tagged<T>(
    args: &Batch,
    inputs: impl Iterator<Item = T> + Send,
    answer: impl Fn(T) -> (Option<String>, Answer) + Sync,
) -> Result<(), Failure> {
    let total = inputs.size_hint().1;
    let threads = args.threading.start().min(total.unwrap_or(usize::MAX));
    let inputs = Mutex::new(inputs.fuse().enumerate());
    let printer = Mutex::new(Printer {
        json: args.json,
        next: 0,
        waiting: BTreeMap::new(),
        any_refused: false,
        bar: progress::counter(total),
    });
    let (printed, outbox) = (Condvar::new(), Outbox::default());
    let work = || {
        loop {
            let Some((index, input)) = lock(&inputs).next() else { break };
            let answer = answer(input);
            let mut printer = lock(&printer);
            printer.waiting.insert(index, answer);
            let was_full = printer.waiting.len() > MOST_WAITING;
            printer.print_what_is_ready(&outbox);
            if was_full {
                printed.notify_all();
            }
            drop(printed.wait_while(printer, |printer| printer.waiting.len() > MOST_WAITING));
        }
    };
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, || outbox.deliver())?;
        let _closing = Closing(&outbox);
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            (1..threads)
                .for_each(|_| drop(binkan_store::solver_thread().spawn_scoped(scope, work)));
            work();
        });
        Ok::<_, Failure>(())
    })?;
    let printer = lock(&printer);
    printer.bar.finish_and_clear();
    if printer.any_refused { Err(Failure::Reported) } else { Ok(()) }
}
