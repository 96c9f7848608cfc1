//! A bot's process, which answers a line with a line.

use std::{
    ffi::OsString,
    io::{self, BufRead, BufReader, Read, Write},
    process::{ExitStatus, Stdio},
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// In bytes. `mines analyze` answers the largest board in a third of it.
const LONGEST_ANSWER: u64 = 64 << 20;
/// How often a wait looks whether the referee has been told to stop.
const GLANCE: Duration = Duration::from_millis(20);
/// How long a bot that has no more to say may take to end by itself.
const GRACE: Duration = Duration::from_millis(500);

pub(super) enum Silence {
    /// With its status, unless it only closed its output.
    Ended(Option<ExitStatus>),
    Late,
    Interrupted,
}

/// It has a process group of its own, so that dropping it ends whatever it has started too.
pub(super) struct Bot {
    child: Box<dyn ChildWrapper>,
    questions: Option<Sender<String>>,
    answers: Receiver<Vec<u8>>,
}

impl Bot {
    pub(super) fn start(command: &[OsString]) -> io::Result<Self> {
        let mut wrapped = CommandWrap::with_new(&command[0], |bot| {
            bot.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        #[cfg(unix)]
        wrapped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrapped.wrap(process_wrap::std::JobObject);
        let mut child = wrapped.spawn()?;
        let (mut input, output) =
            child.stdin().take().zip(child.stdout().take()).expect("both are piped");
        let ((questions, asked), (answered, answers)) =
            (mpsc::channel::<String>(), mpsc::channel());
        // A write blocks as long as a read when the bot does not listen, so a thread does both.
        let converse = move || {
            let mut output = BufReader::new(output);
            for question in asked {
                let mut answer = Vec::new();
                // A bot that has stopped reading may still have answered, and is judged by that.
                let _ = input.write_all(question.as_bytes());
                let length = (&mut output).take(LONGEST_ANSWER).read_until(b'\n', &mut answer);
                if !matches!(length, Ok(1..)) || answered.send(answer).is_err() {
                    break;
                }
            }
        };
        let bot = Self { child, questions: Some(questions), answers };
        thread::Builder::new().spawn(converse)?;
        Ok(bot)
    }

    /// `signal` is 0 until the referee is told to stop.
    pub(super) fn ask(
        &mut self,
        line: String,
        limit: Duration,
        signal: &AtomicUsize,
    ) -> Result<Vec<u8>, Silence> {
        let _ = self.questions.as_ref().map(|questions| questions.send(line + "\n"));
        let asked = Instant::now();
        while signal.load(Ordering::Relaxed) == 0 {
            match self.answers.recv_timeout(GLANCE.min(limit.saturating_sub(asked.elapsed()))) {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended(self.wait())),
                Err(RecvTimeoutError::Timeout) if asked.elapsed() >= limit => {
                    return Err(Silence::Late);
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Silence::Interrupted)
    }

    fn wait(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < GRACE => thread::sleep(Duration::from_millis(1)),
                ended => return ended.ok().flatten(),
            }
        }
    }

    /// Closes its input, and gives it a moment to finish, such as to write a log.
    pub(super) fn dismiss(mut self) {
        self.questions = None;
        self.wait();
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        // These fail only if all of it has gone already.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}
