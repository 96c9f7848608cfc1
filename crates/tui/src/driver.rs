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

use binkan_controller::{Command, Controller, Effect, SocketRequest, System, Task};
use binkan_locales::{Message, message};
use binkan_play::{
    TIME_LIMIT,
    contest::link_to,
    history::ImportReport,
    words::{Wording, labelled},
};
use binkan_saved::{Face, StorageReply, StorageRequest};
use binkan_store::{
    Folders, HistoryWorker, Journal, Journals, SettingsFile, TableCache, fresh_seed, now,
};
use crossterm::{clipboard::CopyToClipboard, execute};

use crate::{context::Context, socket::Socket, terminal::News};

/// Most answers come sooner than this, and then no frame shows the wait.
const MOMENT: Duration = Duration::from_millis(4);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

/// What the program can do with a typed path.
#[derive(Clone, Copy)]
pub struct Files {
    /// Brings a file or a folder into the history.
    pub import: fn(&str) -> ImportReport,
    /// Gives the position in a picture, or why there is none.
    pub scan: fn(&str) -> Result<String, String>,
}

/// A ticket, and what the controller is to hear of it.
type Reply = (u32, System);

pub(crate) struct Driver {
    pub(crate) controller: Controller,
    journals: Journals,
    folders: Folders,
    pub(crate) shared_code: Option<String>,
    tables: Arc<TableCache>,
    /// By ticket, whether each running task is still wanted.
    tasks: HashMap<u32, Arc<AtomicBool>>,
    requests: Sender<(u32, StorageRequest)>,
    /// By ticket, whether each request that is under way writes.
    requests_out: HashMap<u32, bool>,
    post: Post,
    replies: Receiver<Reply>,
    wake_at: Option<Instant>,
    socket: Option<Socket>,
}

/// How another thread answers.
#[derive(Clone)]
struct Post(Sender<Reply>, Sender<News>);

impl Post {
    fn send(&self, reply: Reply) {
        let _ = (self.0.send(reply), self.1.send(News::Wake));
    }
}

impl Driver {
    pub(crate) fn new(
        folders: Folders,
        record: Option<Journal>,
        files: Files,
        waker: Sender<News>,
        context: &Context,
    ) -> io::Result<Self> {
        let (built, wake) = (context.built.clone(), waker.clone());
        let tables = TableCache::new(&folders).with_progress(move |_, share| {
            let percent = (share * 100.0) as u32;
            if built.swap(percent, Ordering::Relaxed) != percent {
                let _ = wake.send(News::Wake);
            }
        });
        let journals = Journals::new(Some(folders.clone()), record);
        let ((sender, replies), (requests, queue)) = (mpsc::channel(), mpsc::channel());
        let post = Post(sender, waker);
        let (history_post, mut worker) = (post.clone(), HistoryWorker::new(folders.clone()));
        thread::Builder::new().spawn(move || {
            for (ticket, request) in queue {
                let reply = match request {
                    StorageRequest::Import(typed) => {
                        Ok(StorageReply::Imported((files.import)(&typed)))
                    }
                    StorageRequest::Screenshot(typed) => {
                        Ok(StorageReply::Scanned((files.scan)(&typed).map_err(Into::into)))
                    }
                    request => worker.answer(request).map_err(|error| error.wording()),
                };
                history_post.send((ticket, System::of_storage(ticket, reply)));
            }
        })?;
        Ok(Self {
            controller: Controller::new(
                fresh_seed().0,
                Face::Terminal,
                context.settings.clone(),
                journals.memory(),
            ),
            journals,
            shared_code: None,
            tables: Arc::new(tables),
            tasks: HashMap::new(),
            requests,
            requests_out: HashMap::new(),
            post,
            replies,
            wake_at: None,
            socket: None,
            folders,
        })
    }

    pub(crate) fn send(&mut self, command: Command, context: &mut Context) {
        let (mut commands, mut patience) = (VecDeque::from([command]), Duration::ZERO);
        // Studying is a long chain of quick answers, which must not keep input waiting.
        let frame_due = Instant::now() + 4 * MOMENT;
        while let Some(command) = commands.pop_front().or_else(|| {
            (Instant::now() < frame_due).then(|| self.reply(patience)).flatten().map(Command::from)
        }) {
            self.wake_at = None;
            if let Command::System(System::Stored {
                reply: StorageReply::Imported(ImportReport { settings: 1.., .. }),
                ..
            }) = command
            {
                context.file = SettingsFile::load(&self.folders);
                commands.push_back(System::Settings(context.file.settings.clone().into()).into());
            }
            for effect in self.controller.handle(command, now()) {
                if matches!(effect, Effect::Think { .. } | Effect::Store { .. }) {
                    patience = MOMENT;
                }
                commands.extend(self.perform(effect, context).map(Command::from));
            }
            if self.journals.save() {
                commands.push_back(System::Saving(self.journals.trouble()).into());
            }
        }
        context.follow(self.controller.settings());
    }

    fn reply(&mut self, patience: Duration) -> Option<System> {
        if let Some(news) = self.socket.as_ref().and_then(Socket::news) {
            return Some(System::Socket(news));
        }
        let is_awaited = !self.tasks.is_empty() || !self.requests_out.is_empty();
        let (ticket, news) =
            self.replies.recv_timeout(if is_awaited { patience } else { Duration::ZERO }).ok()?;
        self.tasks.remove(&ticket);
        self.requests_out.remove(&ticket);
        Some(news)
    }

    /// Gives the reply, if there is one at once.
    fn perform(&mut self, effect: Effect, context: &mut Context) -> Option<System> {
        match effect {
            Effect::Think { ticket, task } => self.think(ticket, task),
            Effect::Cancel(ticket) => {
                if let Some(is_wanted) = self.tasks.remove(&ticket) {
                    is_wanted.store(false, Ordering::Relaxed);
                }
            }
            Effect::Store { ticket, request }
                if let Some(reply) = self.journals.answer(&request) =>
            {
                return Some(System::Stored { ticket, reply });
            }
            Effect::Store { ticket, request } => {
                self.requests_out.insert(ticket, request.writes());
                let _ = self.requests.send((ticket, request));
            }
            Effect::Journal { key, change } => self.journals.change(key, change),
            Effect::Remember { is_for_tab: true, .. } => {}
            Effect::Remember { key, value, .. } => self.journals.remember(&key, &value),
            Effect::SaveSetting { name, value } => context.save_setting(&name, &value),
            Effect::Share(code) => self.share(message!("code-board"), code, context),
            Effect::ShareLink(link) => self.share(message!("opens-in-slidysim"), link, context),
            Effect::SharePosition(address) => {
                self.share(message!("pasted-into-binkan-opens"), address, context)
            }
            Effect::ShareChallenge { said, code } => {
                let link = link_to(&code, context.settings.page.as_deref());
                self.share(
                    message!("challenge-ready"),
                    format!("{} {link}", context.say(&said)),
                    context,
                )
            }
            Effect::SaveFile { name, text } => {
                context.warning = Some(match binkan_store::write_new(&name, &text) {
                    Ok(path) => message!("saved-as", path = path.display().to_string()),
                    Err(error) => labelled(name.into(), binkan_store::describe(&error)),
                })
            }
            Effect::Socket(SocketRequest::Open(address)) => {
                self.socket = Some(Socket::open(address, self.post.1.clone()))
            }
            Effect::Socket(SocketRequest::Send(text)) => {
                self.socket.iter().for_each(|socket| socket.send(text.clone()))
            }
            Effect::Socket(SocketRequest::Close) => self.socket = None,
            Effect::Wake(millis) => {
                self.wake_at = Some(Instant::now() + Duration::from_millis(millis.into()))
            }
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
            let answer = tables.within(limit, &wanted, |shelf, budget| task.run(shelf, budget));
            post.send((ticket, System::Answer { ticket, answer }));
        });
        if let Err(error) = started {
            self.post.send((ticket, System::Failed { ticket, cause: error.to_string().into() }));
        }
    }

    fn share(&mut self, what: Message, code: String, context: &mut Context) {
        const LONGEST_SHOWN: usize = 120;
        // A terminal that has no clipboard ignores this.
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&code));
        let shown = if code.len() > LONGEST_SHOWN { "" } else { &code };
        context.warning = Some(message!("sent-clipboard-printed-when", what, shown));
        self.shared_code = Some(code);
    }

    /// How soon a tick is due.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let wake = self.wake_at.map(|time| time.saturating_duration_since(Instant::now()));
        wake.into_iter().chain(self.journals.trouble().map(|_| BETWEEN_TRIES)).min()
    }

    pub(crate) fn leave(&mut self, context: &mut Context) {
        self.send(System::Leave.into(), context);
        self.wait_for_writes(context);
    }

    /// Gives the history a moment before the program ends. A game that misses it waits in its journal.
    pub(crate) fn wait_for_writes(&mut self, context: &mut Context) {
        let deadline = Instant::now() + Duration::from_secs(2);
        while self.requests_out.values().any(|&writes| writes)
            && let Some(answer) = self.reply(deadline.saturating_duration_since(Instant::now()))
        {
            self.send(answer.into(), context);
        }
    }
}
