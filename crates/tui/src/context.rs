//! What every screen shares.

use std::{
    cell::Cell,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use binkan_grid::Budget;
use binkan_play::{
    Millis, TIME_LIMIT, say,
    words::{Lang, Wording},
};
use binkan_slide::Shelf;
use binkan_store::{Folders, History, HistoryError, Journal, Settings, TableCache};

use crate::{backlog::Backlog, job::Job, keys::Keys, terminal::Message, theme::Theme};

pub(crate) struct Context {
    pub(crate) folders: Folders,
    pub(crate) settings: Settings,
    pub(crate) lang: Lang,
    pub(crate) theme: Theme,
    pub(crate) keys: Keys,
    pub(crate) now: Millis,
    /// Something is wrong, and the player should know until the next key.
    pub(crate) warning: Option<String>,
    /// Printed once the terminal is given back, where it can be selected whole.
    pub(crate) shared_code: Option<String>,
    /// The file that `--record` named.
    pub(crate) record: Option<Journal>,
    pub(crate) backlog: Backlog,
    system_lang: Lang,
    tables: Arc<TableCache>,
    /// The percentage of a table build, or 100 when there is none.
    built: Arc<AtomicU32>,
    waker: Sender<Message>,
    /// It is disconnected once the latest use of the history is over.
    history_in_use: Cell<Option<Receiver<()>>>,
}

impl Context {
    pub(crate) fn new(
        folders: Folders,
        lang: Option<Lang>,
        system_lang: Lang,
        waker: Sender<Message>,
    ) -> Self {
        let mut settings = Settings::load(&folders);
        let keys = Keys::new(&mut settings);
        let lang = lang.or(settings.lang()).unwrap_or(system_lang);
        let built = Arc::new(AtomicU32::new(100));
        let (progress, wake) = (built.clone(), waker.clone());
        let tables = TableCache::new(&folders).with_progress(move |_, share| {
            let percent = (share * 100.0) as u32;
            if progress.swap(percent, Ordering::Relaxed) != percent {
                let _ = wake.send(Message::Wake);
            }
        });
        Self {
            theme: Theme::new(&settings),
            warning: settings.complaint(lang),
            tables: Arc::new(tables),
            now: Millis(0),
            shared_code: None,
            record: None,
            backlog: Backlog::default(),
            history_in_use: Cell::new(None),
            folders,
            settings,
            lang,
            keys,
            system_lang,
            built,
            waker,
        }
    }

    pub(crate) fn follow_language_setting(&mut self) {
        self.lang = self.settings.lang().unwrap_or(self.system_lang);
    }

    pub(crate) fn tr(&self, korean: &'static str, english: &'static str) -> &'static str {
        self.lang.pick(korean, english)
    }

    pub(crate) fn warn(&mut self, korean: &'static str, english: &'static str) {
        self.warning = Some(self.tr(korean, english).into());
    }

    /// A failure becomes the warning.
    pub(crate) fn or_warn<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.warning = Some(cause)).ok()
    }

    /// Runs a solver in the background, within the usual time limit.
    pub(crate) fn solve<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Shelf, &mut Budget) -> T + Send + 'static,
    ) -> Job<T> {
        let tables = self.tables.clone();
        Job::start(&self.waker, move |wanted| tables.within(TIME_LIMIT, wanted, work))
    }

    /// Uses the history in the background, since another copy may be holding it. Uses take their
    /// turns in order, and none is cut short.
    pub(crate) fn with_history<T: Send + 'static>(
        &self,
        open: fn(&Folders) -> Result<History, HistoryError>,
        work: impl FnOnce(&mut History) -> Result<T, HistoryError> + Send + 'static,
    ) -> Job<Result<T, String>> {
        let (folders, lang) = (self.folders.clone(), self.lang);
        let (in_use, until_done) = mpsc::channel::<()>();
        let earlier = self.history_in_use.replace(Some(until_done));
        Job::start(&self.waker, move |_| {
            let (_in_use, _) = (in_use, earlier.map(|earlier| earlier.recv()));
            open(&folders)
                .and_then(|mut history| work(&mut history))
                .map_err(|error| error.wording(lang))
        })
    }

    /// False, with a warning, the first time that quitting would lose a game.
    pub(crate) fn may_quit(&mut self) -> bool {
        let needs_warning = self.backlog.needs_warning();
        if needs_warning {
            self.warn(
                "아직 저장하지 못한 게임이 있어 계속 시도하고 있습니다. 한 번 더 종료하면 그 게임은 사라집니다.",
                "A game is not saved yet, and Binkan keeps trying. If you quit again, it is lost.",
            );
        }
        !needs_warning
    }

    /// Gives the history a moment before the program ends. A game that misses it waits in its journal.
    pub(crate) fn finish_saving(&mut self) {
        self.backlog.retry();
        let _ = self.record.as_mut().map(Journal::flush);
        let _ = self
            .history_in_use
            .take()
            .map(|until_done| until_done.recv_timeout(Duration::from_secs(2)));
    }

    /// What to show while a solver works.
    pub(crate) fn waiting(&self) -> String {
        match self.built.load(Ordering::Relaxed) {
            100.. => say!(self.lang, "생각하는 중…", "Thinking…"),
            percent => say!(
                self.lang,
                "풀이용 표를 만드는 중… {percent}%",
                "Building the solver's tables… {percent}%"
            ),
        }
    }
}
