/// Milliseconds: a length of time, or a moment on any clock that does not run backwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Millis(pub u64);

impl Millis {
    /// The nearest to a number of seconds.
    pub fn of_seconds(seconds: f64) -> Self {
        Self((seconds * 1000.0 + 0.5) as u64)
    }

    /// The same time in seconds, with its fraction.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    /// The time from `earlier` to this, or 0 if `earlier` is later.
    pub fn since(self, earlier: Self) -> Self {
        Self(self.0.saturating_sub(earlier.0))
    }
}

/// How long a face lets a solver work on one question.
pub const TIME_LIMIT: core::time::Duration = core::time::Duration::from_secs(10);

/// A stopwatch that is told the time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub(crate) fn stopped_at(banked: Millis) -> Self {
        Self { banked, running_since: None }
    }

    pub(crate) fn read(self, now: Millis) -> Millis {
        let running = self.running_since.map_or(0, |start| now.since(start).0);
        Millis(self.banked.0.saturating_add(running))
    }

    pub(crate) fn set_running(&mut self, running: bool, now: Millis) {
        *self = Self { banked: self.read(now), running_since: running.then_some(now) };
    }
}
