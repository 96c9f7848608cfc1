//! Which part hears each command.

mod drawing;
mod moving;
mod requests;

use binkan_formats::FormatError;
use binkan_grid::Seed;
use binkan_play::{
    Day, Replay,
    keeping::{ImportReport, Mark},
    words::modes::read_set_name,
};

use crate::{
    Action, Answer, Brief, Change, Command, Effect, Errand, GameName, Kind, Now, Route, Text,
    Unsaved,
    desk::Desk,
    games::{Fate, Games},
    modes,
    places::{
        analysis::{self, Analysis, Draft},
        learn::{self, Class, Course, Practice},
        progress::Progress,
        review::Viewer,
    },
    prelude::*,
    remark::Remark,
    setup::Custom,
    slot::Slot,
};

/// A question that covers the screen.
enum Dialog {
    Custom(Custom),
    Pasted(Box<Replay>),
    Modes(GameName),
    /// With the name that would not do, if one was tried.
    NameSet(Option<String>),
    /// For a face that has no way of its own to choose files.
    Import,
    Imported(ImportReport),
}

/// The state of a screen that ends when the player leaves it.
#[derive(Default)]
enum Visit {
    #[default]
    Other,
    Review(Box<Viewer>),
    Lesson(Box<Class>),
    Practice(Box<Practice>),
    /// The page of it.
    Calendar(u32),
    Analysis(Box<Analysis>),
}

pub struct Controller {
    desk: Desk,
    route: Route,
    is_seen: bool,
    /// The player is new, and has not come for a certain board.
    is_welcoming: bool,
    games: Games,
    visit: Visit,
    progress: Progress,
    dialog: Option<Dialog>,
    /// A game of the history, on its way to a review.
    recalling: Slot,
    importing: Slot,
    tickets: u32,
    /// The tickets of the tasks that have gone to the face, and are not answered yet.
    thinking: Vec<u32>,
}

/// The board of a code or a link. A link names no other program, so neither does its error.
fn board_of(written: &str, desk: &mut Desk) -> Result<Replay, Text> {
    let read = Replay::from_text(written.trim());
    let read = read.map_err(|error| Text::wording(FormatError { format: None, ..error }))?;
    if read.daily_of().is_some_and(|day| !day.has_begun_somewhere(desk.now.date)) {
        return Err(Text::new(binkan_play::words::results::day_to_come));
    }
    Ok(read.on_same_board(desk.fresh_stamp(), desk.today()))
}

impl Controller {
    /// `seed` is a random number, and `memory` is what [`Effect::Remember`] has stored.
    pub fn new(seed: u64, memory: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut desk = Desk::new(Seed(seed));
        memory.into_iter().for_each(|(key, value)| desk.keep_in_mind(key, value));
        Self {
            desk,
            route: Route::Home,
            is_seen: true,
            is_welcoming: false,
            games: Games::default(),
            visit: Visit::Other,
            progress: Progress::default(),
            dialog: None,
            recalling: Slot::default(),
            importing: Slot::default(),
            tickets: 0,
            thinking: Vec::new(),
        }
    }

    /// For a face that shows only words, so the coach names cells by their rows and columns.
    pub fn without_pictures(mut self) -> Self {
        self.desk.has_pictures = false;
        self
    }

    pub fn handle(&mut self, command: Command, now: Now) -> Vec<Effect> {
        self.desk.now = now;
        match command {
            Command::Tick => {}
            Command::Seen(is_seen) => self.is_seen = is_seen,
            Command::Answer { ticket, answer } => self.deliver(ticket, answer),
            Command::Remembered { key, value } => self.desk.keep_in_mind(key, value),
            Command::Imported(report) => self.show_import(report),
            Command::Saving(trouble) => self.desk.ledger.journal_trouble = trouble,
            Command::Act(action) if !self.actions().contains(&action) => {}
            command => {
                // A button comes up long after the notice that its press brought.
                if !matches!(
                    command,
                    Command::Release { .. } | Command::Drag(_) | Command::Hover(_)
                ) {
                    self.desk.notice = None;
                }
                self.obey(command);
            }
        }
        self.settle();
        core::mem::take(&mut self.desk.effects)
    }

    /// The game in view.
    pub fn replay(&self) -> Option<&Replay> {
        Some(&self.games.table(self.route.game()?)?.replay)
    }

    /// Why the last command did not do what the player may have expected.
    pub fn notice(&self, lang: Lang) -> Option<String> {
        self.desk.notice.as_ref().map(|notice| notice.of(lang))
    }

    /// The warning that something is not being saved.
    pub fn not_saving(&self, lang: Lang) -> Option<String> {
        let cause = self.desk.ledger.trouble()?;
        Some(say!(lang, "저장하지 못하고 있습니다. {cause}", "Not saving. {cause}"))
    }

    /// Whether ending the program now would lose something that the player did.
    pub fn would_lose(&self) -> bool {
        self.desk.ledger.would_lose()
    }

    /// What the history does not have yet, which a backup must include.
    pub fn unsaved(&self) -> Unsaved {
        self.desk.ledger.unsaved()
    }

    /// What [`Command::Act`] can do now.
    pub fn actions(&self) -> Vec<Action> {
        let table = self.route.game().and_then(|game| self.games.table(game));
        let own = match (&self.visit, self.route) {
            _ if self.dialog.is_some() => Vec::new(),
            (Visit::Review(viewer), _) => viewer.actions(),
            (Visit::Lesson(class), _) => class.actions(),
            (Visit::Practice(practice), _) => practice.actions(),
            (Visit::Analysis(analysis), _) => analysis.actions(),
            (_, route) if route.is_of_progress() => self.progress.actions(route, &self.desk),
            _ => table.map_or(Vec::new(), |table| table.actions()),
        };
        let turning = self.remark().map_or(&[][..], Remark::actions);
        [&own, turning, &[Action::TryAgain, Action::Back]].concat()
    }

    /// What the coach is saying of the board in view.
    fn remark(&self) -> Option<&Remark> {
        match &self.visit {
            _ if self.dialog.is_some() => None,
            Visit::Review(viewer) => viewer.remark(),
            Visit::Lesson(class) => class.remark(),
            Visit::Practice(practice) => practice.remark(),
            Visit::Analysis(analysis) => analysis.remark(),
            Visit::Other | Visit::Calendar(_) => self.games.table(self.route.game()?)?.remark(),
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Act(Action::TryAgain) => self.slots().into_iter().for_each(Slot::try_again),
            Command::Act(Action::Back) => self.go_back(),
            Command::Go(route) => self.welcoming(|it| it.go(route)),
            Command::Visit(code)
                if code.starts_with("board=") || code.starts_with(analysis::ADDRESS) =>
            {
                self.follow_address(&code)
            }
            Command::Visit(address) => self.welcoming(|it| it.follow_address(&address)),
            Command::Leave => {
                self.games.leave_all(&mut self.desk);
                self.arrive(Route::Home, Visit::Other);
            }

            Command::Start(kind) => {
                self.games.pick(kind, self.fate_of(kind.game()), &mut self.desk);
                self.go(Route::from(kind.game()));
            }
            Command::StartNoGuess(kind) => {
                modes::choose(GameName::Mines, "", &mut self.desk);
                self.games.choose_no_guess(true, &mut self.desk);
                self.games.start(kind, None, Fate::Waits, &mut self.desk);
                self.go(Route::from(kind.game()));
            }
            Command::Daily(game) => self.obey(Command::DailyOf(game, u32::MAX)),
            Command::DailyOf(game, day) => {
                let day = Day(day).min(self.desk.today());
                self.games.start_daily(game, day, self.fate_of(game), &mut self.desk);
                self.go(Route::from(game));
            }
            Command::Act(Action::Calendar) => {
                self.route.game().inspect(|&game| learn::choose(game, &mut self.desk));
                self.go(Route::Daily);
            }
            Command::Calendar(page) => self.arrive(Route::Daily, Visit::Calendar(page)),
            Command::Custom(game) => {
                self.dialog = Some(Dialog::Custom(Custom::new(Kind::next(game, &self.desk))));
            }
            Command::Submit(values) => self.submit(values),
            Command::NoGuess(is_on) => self.games.choose_no_guess(is_on, &mut self.desk),
            Command::Act(Action::Mode) if let Some(game) = self.route.game() => {
                self.obey(Command::Modes(game))
            }
            Command::Modes(game) => {
                self.dialog = Some(Dialog::Modes(game));
                if game == GameName::Slide {
                    // The history has the names of the sets.
                    self.desk.ledger.read_games();
                }
            }
            Command::Mode { game, mode, no_guess } => {
                modes::choose(game, &mode, &mut self.desk);
                match game {
                    GameName::Mines => self.games.choose_no_guess(no_guess, &mut self.desk),
                    GameName::Slide => self.games.follow_choice(game, &mut self.desk),
                }
            }
            Command::Set(name) => {
                modes::choose_set(&name, &mut self.desk);
                self.games.follow_choice(GameName::Slide, &mut self.desk);
            }
            Command::NameSet => self.dialog = Some(Dialog::NameSet(None)),
            Command::Continue(key) => {
                if let Some(game) = self.games.resume(key, &mut self.desk) {
                    self.arrive(Route::from(game), Visit::Other);
                }
            }
            Command::Play(text) => self.play_from_command_line(&text),
            Command::Paste(text) if let Some(draft) = Draft::of_link(&text) => self.analyse(draft),
            Command::Scan { rows, unsure } => self.analyse(Draft::scanned(rows, unsure)),
            Command::Paste(text) if self.route != Route::Analysis => self.offer_pasted(&text),

            Command::Act(Action::Review) => {
                if let Some(replay) = self.replay().cloned() {
                    self.review(replay);
                }
            }
            Command::Recall(key) => self.recalling = Slot::storing(Errand::Texts(vec![key])),
            Command::Review { replay, is_watched } => {
                let Some(replay) = self.read(&replay) else { return };
                self.review(replay);
                if is_watched {
                    self.pass_on(Command::Act(Action::Watch));
                }
            }
            Command::Learn(game) => {
                learn::choose(game, &mut self.desk);
                if !matches!(self.route, Route::Learn | Route::Daily) {
                    self.go(Route::Learn);
                }
            }
            Command::Lesson(key) => {
                if let Some(class) = Class::open(&key, &mut self.desk) {
                    self.arrive(Route::Lesson, Visit::Lesson(class.into()));
                }
            }
            Command::Act(Action::Practise) if self.route != Route::Lesson => {
                self.obey(Command::Practise(Course::Mistakes.key()));
            }
            Command::Practise(key) => {
                let practice = Practice::new(Some(Course::of_key(&key)), &mut self.desk);
                self.arrive(Route::Practice, Visit::Practice(practice.into()));
            }
            Command::Analyse(game) => {
                let analysis = Analysis::new(Some(game), &mut self.desk);
                self.arrive(Route::Analysis, Visit::Analysis(analysis.into()));
            }
            Command::Act(action @ (Action::Step | Action::StepBack))
                if let Some(remark) = self.remark().filter(|it| !it.actions().is_empty()) =>
            {
                remark.turn(action);
            }
            Command::Act(Action::Import) => self.dialog = Some(Dialog::Import),
            Command::MarkGames { keys, mark } => {
                if let Some(Dialog::Imported(_)) = self.dialog {
                    self.go(if self.route.is_of_progress() { self.route } else { Route::History });
                }
                self.progress.mark(keys, mark, &mut self.desk);
            }
            command if self.dialog.is_none() => self.pass_on(command),
            _ => {}
        }
    }

    fn fate_of(&self, game: GameName) -> Fate {
        if self.route == Route::from(game) { Fate::Abandoned } else { Fate::Waits }
    }

    fn submit(&mut self, values: Vec<String>) {
        match self.dialog.take() {
            Some(Dialog::Pasted(replay)) => self.open(*replay),
            Some(Dialog::Import) => self.importing = Slot::storing(Errand::Import(values.concat())),
            Some(Dialog::Custom(mut custom)) => match custom.submit(values) {
                Some((kind, seed)) => {
                    self.games.start(kind, seed, self.fate_of(kind.game()), &mut self.desk);
                    self.go(Route::from(kind.game()));
                }
                None => self.dialog = Some(Dialog::Custom(custom)),
            },
            Some(Dialog::NameSet(_)) => match read_set_name(&values.concat(), Lang::default()) {
                Ok(name) => {
                    self.obey(Command::Set(name));
                    self.dialog = Some(Dialog::Modes(GameName::Slide));
                }
                Err(_) => self.dialog = Some(Dialog::NameSet(Some(values.concat()))),
            },
            other => self.dialog = other,
        }
    }

    fn show_import(&mut self, report: ImportReport) {
        self.read_history();
        self.dialog = Some(Dialog::Imported(report));
    }

    fn play_from_command_line(&mut self, text: &str) {
        let Some(replay) = self.read(text) else { return };
        let game = GameName::of(&replay.game);
        modes::adopt(&replay, &mut self.desk);
        self.games.begin_first(replay, &mut self.desk);
        self.go(Route::from(game));
    }

    fn offer_pasted(&mut self, text: &str) {
        match board_of(text, &mut self.desk) {
            Ok(replay) => self.dialog = Some(Dialog::Pasted(replay.into())),
            Err(_) if let Some(draft) = Draft::recognised(text) => self.analyse(draft),
            Err(cause) => self.complain(
                text!(
                    "붙여 넣은 글에서 판을 읽을 수 없습니다.",
                    "The pasted text does not hold a board."
                ),
                cause,
            ),
        }
    }

    /// Gives a command to the part that is in view.
    fn pass_on(&mut self, command: Command) {
        let desk = &mut self.desk;
        match (&mut self.visit, command) {
            (Visit::Review(viewer), Command::Act(Action::PlayOn)) => {
                let replay = viewer.play_on(desk);
                self.play(replay);
            }
            (Visit::Review(viewer), Command::Act(Action::Next)) => viewer.next_leg(desk),
            (Visit::Review(viewer), command) => viewer.handle(&command, desk.now.clock),
            (Visit::Lesson(class), command) => {
                if let Some(onward) = class.handle(&command, desk) {
                    self.obey(onward);
                }
            }
            (Visit::Calendar(_), _) => {}
            (Visit::Practice(practice), command) => practice.handle(&command, desk.now.clock),
            (Visit::Analysis(analysis), command) => analysis.handle(command, desk),
            (Visit::Other, command) if self.route.is_of_progress() => {
                if let Some(onward) = self.progress.handle(command, desk) {
                    self.obey(onward);
                }
            }
            (Visit::Other, command) => {
                if let Some(game) = self.route.game() {
                    self.games.handle(game, &command, desk);
                }
            }
        }
    }

    fn complain(&mut self, what: Text, cause: Text) {
        self.desk.notice = Some(Text::new(|lang| format!("{} {}", what.of(lang), cause.of(lang))));
    }

    fn read(&mut self, replay: &str) -> Option<Replay> {
        Replay::from_text(replay)
            .map_err(|error| self.desk.notice = Some(Text::wording(error)))
            .ok()
    }

    fn play(&mut self, replay: Replay) {
        let game = GameName::of(&replay.game);
        self.games.begin(replay, Fate::Waits, &mut self.desk);
        self.go(Route::from(game));
    }

    /// Plays a board from a link, or goes on with the game that the player has on it.
    fn open(&mut self, replay: Replay) {
        let game = GameName::of(&replay.game);
        self.games.open(replay, Fate::Waits, &mut self.desk);
        self.go(Route::from(game));
    }

    fn analyse(&mut self, draft: Draft) {
        let analysis = Analysis::of(draft, &mut self.desk);
        self.arrive(Route::Analysis, Visit::Analysis(analysis.into()));
    }

    fn review(&mut self, replay: Replay) {
        let from = if let Visit::Review(viewer) = &self.visit { viewer.from } else { self.route };
        if replay.game.outcome().is_none() {
            // The player can still go back to an abandoned game, so its review is help.
            self.desk.ledger.mark(vec![Brief::text_of(replay.stamp.id)], Mark::Review);
        }
        let viewer = Viewer::new(replay, 0, from, &mut self.desk);
        self.arrive(Route::Review, Visit::Review(viewer.into()));
    }

    /// Lets every part take in its answers and the time, and then sends what they now ask for.
    fn settle(&mut self) {
        let now = self.desk.now.clock;
        for key in self.desk.ledger.settle(now) {
            self.desk.journal(&key, Change::Discard);
        }
        if let Some(Answer::Imported(report)) = self.importing.take() {
            self.show_import(report);
        }
        if let Some(Answer::Texts(texts)) = self.recalling.take()
            && let [Some(text)] = &texts[..]
            && let Some(replay) = self.read(text)
        {
            self.review(replay);
        }
        if let Visit::Review(viewer) = &mut self.visit {
            viewer.settle(self.is_seen, &mut self.desk);
        }
        if let Visit::Analysis(analysis) = &mut self.visit {
            analysis.settle(self.is_seen, &mut self.desk);
        }
        if let Visit::Calendar(_) = self.visit {
            // A minute's delay is soon enough for the new day's board to appear.
            self.desk.wake_by(binkan_play::Millis(now.0 + 60_000));
        }
        if let Visit::Lesson(class) = &mut self.visit {
            class.settle();
        }
        if let Visit::Practice(practice) = &mut self.visit
            && !practice.settle(&mut self.desk)
        {
            self.go(Route::Learn);
            self.desk.notice = Some(text!(
                "지금은 다시 풀 실수가 없습니다.",
                "There is no mistake to try again just now."
            ));
        }
        self.games.settle(self.route.game(), self.is_seen && self.dialog.is_none(), &mut self.desk);
        self.settle_welcome();
        self.progress.settle(self.route, &mut self.desk);
        self.send_requests();
        self.ask_to_be_woken();
    }
}
