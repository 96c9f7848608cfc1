//! Carrying out the controller's effects. Tasks and the history run on other threads, so that
//! input never waits for them.

use std::{
    collections::{HashMap, VecDeque},
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use binkan_controller::{Answer, Command, Controller, Effect, Errand, NO_GUESS, Task};
use binkan_play::{
    TIME_LIMIT,
    keeping::ImportReport,
    say,
    words::{Lang, Wording},
};
use binkan_store::{
    Clerk, Folders, HistoryError, Journal, Keeper, Setting, TableCache, fresh_seed, now,
};
use crossterm::{clipboard::CopyToClipboard, execute};

use crate::{context::Context, terminal::Message};

/// Most answers come sooner than this, and then no frame shows the wait.
const MOMENT: Duration = Duration::from_millis(4);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

/// Brings a typed file or folder into the history.
pub type Importer = fn(&str) -> ImportReport;

type Reply = (u32, Result<Answer, HistoryError>);

pub(crate) struct Driver {
    pub(crate) controller: Controller,
    keeper: Keeper,
    folders: Folders,
    pub(crate) shared_code: Option<String>,
    tables: Arc<TableCache>,
    /// By ticket, whether each running task is still wanted.
    tasks: HashMap<u32, Arc<AtomicBool>>,
    errands: Sender<(u32, Errand)>,
    /// By ticket, whether each errand that is under way writes.
    errands_out: HashMap<u32, bool>,
    post: Post,
    replies: Receiver<Reply>,
    wake_at: Option<Instant>,
}

/// How another thread answers.
#[derive(Clone)]
struct Post(Sender<Reply>, Sender<Message>);

impl Post {
    fn send(&self, reply: Reply) {
        let _ = (self.0.send(reply), self.1.send(Message::Wake));
    }
}

impl Driver {
    pub(crate) fn new(
        folders: Folders,
        record: Option<Journal>,
        import: Importer,
        waker: Sender<Message>,
        context: &Context,
    ) -> io::Result<Self> {
        let (built, wake) = (context.built.clone(), waker.clone());
        let tables = TableCache::new(&folders).with_progress(move |_, share| {
            let percent = (share * 100.0) as u32;
            if built.swap(percent, Ordering::Relaxed) != percent {
                let _ = wake.send(Message::Wake);
            }
        });
        let keeper = Keeper::new(Some(folders.clone()), record);
        let ((sender, replies), (errands, queue)) = (mpsc::channel(), mpsc::channel());
        let post = Post(sender, waker);
        let (history_post, mut clerk) = (post.clone(), Clerk::new(folders.clone()));
        thread::Builder::new().spawn(move || {
            for (ticket, errand) in queue {
                let answer = match errand {
                    Errand::Import(typed) => Ok(Answer::Imported(import(&typed))),
                    errand => clerk.answer(errand),
                };
                history_post.send((ticket, answer));
            }
        })?;
        Ok(Self {
            controller: Controller::new(
                fresh_seed().0,
                keeper.memory().into_iter().chain(context.for_controller()),
            ),
            keeper,
            shared_code: None,
            tables: Arc::new(tables),
            tasks: HashMap::new(),
            errands,
            errands_out: HashMap::new(),
            post,
            replies,
            wake_at: None,
            folders,
        })
    }

    pub(crate) fn send(&mut self, command: Command, context: &mut Context) {
        let (mut commands, mut patience) = (VecDeque::from([command]), Duration::ZERO);
        // Studying is a long chain of quick answers, which must not keep input waiting.
        let frame_due = Instant::now() + 4 * MOMENT;
        while let Some(command) = commands.pop_front().or_else(|| {
            (Instant::now() < frame_due).then(|| self.reply(patience, context.lang)).flatten()
        }) {
            self.wake_at = None;
            if let Command::Answer {
                answer: Answer::Imported(ImportReport { settings: 1.., .. }),
                ..
            } = command
            {
                context.reload_settings(&self.folders);
                commands.extend(
                    context.for_controller().map(|(key, value)| Command::Remembered { key, value }),
                );
            }
            for effect in self.controller.handle(command, now()) {
                if matches!(effect, Effect::Think { .. } | Effect::Store { .. }) {
                    patience = MOMENT;
                }
                commands.extend(self.perform(effect, context));
            }
            commands.extend(self.keeper.save(context.lang));
        }
    }

    fn reply(&mut self, patience: Duration, lang: Lang) -> Option<Command> {
        let is_awaited = !self.tasks.is_empty() || !self.errands_out.is_empty();
        let (ticket, answer) = self.replies.recv_timeout(patience * u32::from(is_awaited)).ok()?;
        let answer = answer.map_err(|error| error.wording(lang));
        self.tasks.remove(&ticket);
        self.errands_out.remove(&ticket);
        Some(Command::Answer { ticket, answer: answer.unwrap_or_else(Answer::Failed) })
    }

    fn perform(&mut self, effect: Effect, context: &mut Context) -> Option<Command> {
        if let Effect::Remember { key, value, .. } = &effect
            && key == NO_GUESS
        {
            context.change(Setting::NO_GUESS, if value == "on" { "true" } else { "false" });
            return None;
        }
        match self.keeper.perform(effect) {
            Ok(answer) => return answer,
            Err(Effect::Think { ticket, task }) => self.think(ticket, task),
            Err(Effect::Cancel(ticket)) => {
                if let Some(is_wanted) = self.tasks.remove(&ticket) {
                    is_wanted.store(false, Ordering::Relaxed);
                }
            }
            Err(Effect::Store { ticket, errand }) => {
                self.errands_out.insert(ticket, errand.writes());
                let _ = self.errands.send((ticket, errand));
            }
            Err(Effect::Share(code)) => {
                let what =
                    context.tr("--board 옵션에 쓰는 코드입니다.", "This code is for --board.");
                self.share(what, code, context);
            }
            Err(Effect::SharePosition(address)) => {
                let what = context.tr(
                    "빈칸에 붙여 넣으면 이 국면이 열립니다.",
                    "Pasted into Binkan, this opens the position.",
                );
                self.share(what, address, context);
            }
            Err(Effect::ShareResult { said, code }) => {
                let what = context.tr("이 판의 결과입니다.", "This is your result.");
                self.share(what, format!("{} · {code}", said.of(context.lang)), context);
            }
            Err(Effect::Wake(millis)) => {
                self.wake_at = Some(Instant::now() + Duration::from_millis(millis.into()))
            }
            Err(Effect::Journal { .. } | Effect::Remember { .. }) => {}
        }
        None
    }

    fn think(&mut self, ticket: u32, task: Task) {
        let (is_wanted, tables, post) =
            (Arc::new(AtomicBool::new(true)), self.tables.clone(), self.post.clone());
        self.tasks.insert(ticket, is_wanted.clone());
        let started = binkan_store::solver_thread().spawn(move || {
            let wanted = || is_wanted.load(Ordering::Relaxed);
            let limit = if task.is_timed() { TIME_LIMIT } else { Duration::MAX };
            post.send((
                ticket,
                Ok(tables.within(limit, &wanted, |shelf, budget| task.run(shelf, budget))),
            ));
        });
        if let Err(error) = started {
            self.post.send((ticket, Ok(Answer::Failed(error.to_string()))));
        }
    }

    fn share(&mut self, what: &str, code: String, context: &mut Context) {
        const LONGEST_SHOWN: usize = 120;
        // A terminal that has no clipboard ignores this.
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&code));
        let shown = if code.len() > LONGEST_SHOWN { "" } else { &code };
        context.warning = Some(say!(
            context.lang,
            "{what} 클립보드로 보냈고, 종료할 때도 출력합니다. {shown}",
            "{what} It was sent to the clipboard, and is printed when you quit. {shown}"
        ));
        self.shared_code = Some(code);
    }

    /// How soon a tick is due.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let wake = self.wake_at.map(|time| time.saturating_duration_since(Instant::now()));
        wake.into_iter().chain(self.keeper.is_failing().then_some(BETWEEN_TRIES)).min()
    }

    pub(crate) fn leave(&mut self, context: &mut Context) {
        self.send(Command::Leave, context);
        self.wait_for_writes(context);
    }

    /// Gives the history a moment before the program ends. A game that misses it waits in its journal.
    pub(crate) fn wait_for_writes(&mut self, context: &mut Context) {
        let deadline = Instant::now() + Duration::from_secs(2);
        while self.errands_out.values().any(|&writes| writes)
            && let Some(answer) =
                self.reply(deadline.saturating_duration_since(Instant::now()), context.lang)
        {
            self.send(answer, context);
        }
    }
}
