//! Work that runs in the background, so that input never waits for it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use crate::terminal::Message;

/// Dropping a job tells its work to stop, and its answer is never seen.
pub(crate) struct Job<T> {
    early: Option<T>,
    answer: Receiver<T>,
    wanted: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` is given a way to ask whether its answer is still wanted.
    pub(crate) fn start(
        waker: &Sender<Message>,
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Self {
        /// Most answers come sooner than this, and then no frame shows the wait.
        const MOMENT: Duration = Duration::from_millis(4);
        let (sender, answer) = mpsc::channel();
        let (wanted, waker) = (Arc::new(AtomicBool::new(true)), waker.clone());
        let is_wanted = wanted.clone();
        let _ = thread::Builder::new().stack_size(8 << 20).spawn(move || {
            let _ = sender.send(work(&|| is_wanted.load(Ordering::Relaxed)));
            let _ = waker.send(Message::Wake);
        });
        Self { early: answer.recv_timeout(MOMENT).ok(), answer, wanted }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.wanted.store(false, Ordering::Relaxed);
    }
}

/// The answer, if it has come, in which case the job is over.
pub(crate) fn finished<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let job = slot.as_mut()?;
    let answer = job.early.take().or_else(|| job.answer.try_recv().ok())?;
    *slot = None;
    Some(answer)
}
