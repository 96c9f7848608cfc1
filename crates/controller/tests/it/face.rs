//! A face with no terminal and no browser, whose answers can be held back.

use std::{
    collections::{BTreeMap, VecDeque},
    mem::swap,
    sync::{Arc, Mutex},
};

use binkan_controller::{
    Action, Choice, Command, Controller, Effect, GaugeKind, Input, Kind, Now, Picture,
    PlaceCommand, PlayCommand, Screen, Stage, System, Task, Words,
};
use binkan_grid::Budget;
use binkan_locales::{Language, Message};
use binkan_play::{AnyGame, Replay};
use binkan_saved::{Settings, StorageRequest};
use binkan_slide::{Shelf, TableKind, Tables, method_step};
use binkan_translate::Translator;
use serde_json::{Value, json};

use crate::storage::Storage;

pub(crate) const ENGLISH: &str = "en";
pub(crate) const KOREAN: &str = "ko";

pub(crate) const DAY: u64 = 86_400_000;
/// Noon on 2026-12-26.
const FIRST_DATE: u64 = 20_813 * DAY + DAY / 2;

pub(crate) const BEGINNER: Kind = Kind { width: 9, height: 9, mines: Some(10) };
pub(crate) const EXPERT: Kind = Kind { width: 30, height: 16, mines: Some(99) };
pub(crate) const EIGHT: Kind = Kind { width: 3, height: 3, mines: None };
/// Mines at cells 0 and 3. Opening cell 8 leaves the top row, where 1 and 2 are safe.
pub(crate) const SMALL_FIELD: &str = "board=4x3:u900";

pub(crate) fn say(language: &str, message: &Message) -> String {
    Translator::of(Language::named(language).unwrap()).say(message)
}

pub(crate) fn english(message: &Message) -> String {
    say(ENGLISH, message)
}

/// Turns each message in it into text, as the page does.
fn translate(language: &str, json: &mut Value) {
    match json {
        Value::Object(fields) if fields.contains_key("$") => {
            *json = say(language, &serde_json::from_value(json.take()).unwrap()).into()
        }
        Value::Object(fields) => fields.values_mut().for_each(|it| translate(language, it)),
        Value::Array(items) => items.iter_mut().for_each(|it| translate(language, it)),
        _ => {}
    }
}

fn start(seed: u64, stored: BTreeMap<String, String>) -> Controller {
    let mut settings = Settings::default();
    stored.iter().for_each(|(name, value)| _ = settings.take_in(name, value));
    Controller::new(seed, binkan_saved::Face::Page, settings, stored)
}

/// It has tables only for the boards whose tables take no time to build.
pub(crate) struct SmallShelf;

impl Shelf for SmallShelf {
    fn fetch(&self, kind: TableKind) -> Option<Arc<Tables>> {
        static BUILT: Mutex<Vec<Arc<Tables>>> = Mutex::new(Vec::new());
        let mut built = BUILT.lock().unwrap();
        if kind.shape().area() <= 9 && built.iter().all(|tables| tables.kind() != kind) {
            built.push(Tables::build(kind).into());
        }
        built.iter().find(|tables| tables.kind() == kind).cloned()
    }
}

/// What a tab has to itself, while the player is in another.
struct Tab {
    controller: Controller,
    tasks: VecDeque<(u32, Task)>,
    requests: VecDeque<(u32, StorageRequest)>,
    memory: BTreeMap<String, String>,
}

pub(crate) struct Face {
    pub(crate) controller: Controller,
    pub(crate) storage: Storage,
    pub(crate) now: Now,
    /// A cancelled task stays here, as a worker may answer before it hears.
    pub(crate) tasks: VecDeque<(u32, Task)>,
    pub(crate) requests: VecDeque<(u32, StorageRequest)>,
    /// While it is, answers wait for [`Face::catch_up`].
    pub(crate) is_slow: bool,
    /// They are the slowest tasks, and are then never answered.
    pub(crate) skips_reviews: bool,
    pub(crate) shared: Option<String>,
    /// What has been asked of the socket, and is not done yet.
    pub(crate) socket: Vec<binkan_controller::SocketRequest>,
    wake_at: Option<u64>,
    seed: u64,
    other_tab: Option<Tab>,
}

impl Face {
    pub(crate) fn new() -> Self {
        Self::seeded(1)
    }

    pub(crate) fn seeded(seed: u64) -> Self {
        Self {
            controller: start(seed, BTreeMap::new()),
            storage: Storage::default(),
            now: Now { date: FIRST_DATE, ..Now::default() },
            tasks: VecDeque::new(),
            requests: VecDeque::new(),
            is_slow: false,
            skips_reviews: false,
            shared: None,
            socket: Vec::new(),
            wake_at: None,
            seed,
            other_tab: None,
        }
    }

    /// Carries out the effects, and answers nothing.
    pub(crate) fn send_alone(&mut self, command: impl Into<Command>) -> &mut Self {
        self.wake_at = None;
        for effect in self.controller.handle(command, self.now) {
            match effect {
                Effect::Think { task: Task::Review(_) | Task::Study(_), .. }
                    if self.skips_reviews => {}
                Effect::Think { ticket, task } => self.tasks.push_back((ticket, task)),
                Effect::Cancel(_) => {}
                Effect::Store { ticket, request } => self.requests.push_back((ticket, request)),
                Effect::Journal { key, change } => self.storage.change(key, change, self.now.date),
                Effect::Remember { key, value, is_for_tab } => {
                    let Storage { memory, tab_memory, .. } = &mut self.storage;
                    if is_for_tab { tab_memory } else { memory }.insert(key, value);
                }
                Effect::SaveSetting { name, value } => _ = self.storage.memory.insert(name, value),
                Effect::Share(code) | Effect::SharePosition(code) | Effect::ShareLink(code) => {
                    self.shared = Some(code)
                }
                Effect::Socket(request) => self.socket.push(request),
                Effect::SaveFile { text, .. } => self.shared = Some(text),
                Effect::ShareChallenge { said, code } => {
                    self.shared = Some(format!("{}\n{code}", english(&said)))
                }
                Effect::Wake(millis) => self.wake_at = Some(self.now.clock.0 + u64::from(millis)),
            }
        }
        self
    }

    pub(crate) fn answer_task(&mut self, index: usize) {
        let (ticket, task) = self.tasks.remove(index).unwrap();
        let is_limited = task.is_timed() && !matches!(task, Task::FindPuzzle(_));
        let mut budget = if is_limited { Budget::new(50_000) } else { Budget::unlimited() };
        let answer = task.run(&SmallShelf, &mut budget);
        self.send_alone(System::Answer { ticket, answer });
    }

    pub(crate) fn answer_request(&mut self) {
        let (ticket, request) = self.requests.pop_front().unwrap();
        let reply = self.storage.answer(request, self.now.date);
        self.send_alone(System::of_storage(ticket, reply));
    }

    pub(crate) fn catch_up(&mut self) -> &mut Self {
        while !self.requests.is_empty() || !self.tasks.is_empty() {
            if self.requests.is_empty() { self.answer_task(0) } else { self.answer_request() }
        }
        self
    }

    pub(crate) fn send(&mut self, command: impl Into<Command>) -> &mut Self {
        self.send_alone(command);
        if self.is_slow { self } else { self.catch_up() }
    }

    pub(crate) fn slow(&mut self) -> &mut Self {
        self.is_slow = true;
        self
    }

    /// Time passes, with a tick whenever one was asked for.
    pub(crate) fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.now.clock.0 + millis;
        loop {
            let wake_at = self.wake_at.filter(|&time| time <= end);
            self.now.clock.0 = wake_at.unwrap_or(end);
            self.now.date = FIRST_DATE + self.now.clock.0;
            if wake_at.is_none() {
                return self;
            }
            self.send(System::Tick);
        }
    }

    pub(crate) fn act(&mut self, action: Action) -> &mut Self {
        self.send(Input::Act(action))
    }

    pub(crate) fn visit(&mut self, address: &str) -> &mut Self {
        self.send(Command::Visit(address.into()))
    }

    pub(crate) fn start(&mut self, kind: Kind) -> &mut Self {
        self.send(PlayCommand::Start(kind))
    }

    /// A tenth of a second later.
    pub(crate) fn choose(&mut self, cell: usize) -> &mut Self {
        self.wait(100).send(Input::Choose(cell))
    }

    pub(crate) fn submit(&mut self, values: &[&str]) -> &mut Self {
        self.send(Command::Submit(values.iter().map(|&value| value.into()).collect()))
    }

    /// The program ends with no warning, and starts again in the same tab.
    pub(crate) fn crash(&mut self) -> &mut Self {
        let Storage { memory, tab_memory, held, .. } = &mut self.storage;
        held.clear();
        self.seed += 1 << 32;
        let remembered = memory.clone().into_iter().chain(tab_memory.clone());
        self.controller = start(self.seed, remembered.collect());
        (self.tasks, self.requests, self.wake_at) = Default::default();
        self.wait(1000)
    }

    /// Goes to the other of two tabs, which is opened the first time.
    pub(crate) fn switch_tab(&mut self) -> &mut Self {
        self.send(System::Seen(false));
        self.seed += 1 << 32;
        let other = self.other_tab.get_or_insert_with(|| Tab {
            controller: start(self.seed, self.storage.memory.clone()),
            tasks: VecDeque::new(),
            requests: VecDeque::new(),
            memory: BTreeMap::new(),
        });
        swap(&mut self.controller, &mut other.controller);
        swap(&mut self.tasks, &mut other.tasks);
        swap(&mut self.requests, &mut other.requests);
        swap(&mut self.storage.tab_memory, &mut other.memory);
        swap(&mut self.storage.held, &mut self.storage.held_elsewhere);
        self.send(System::Seen(true))
    }

    pub(crate) fn reload(&mut self) -> &mut Self {
        self.send(System::Seen(false)).crash()
    }

    /// The player quits, and starts again with nothing of the tab's.
    pub(crate) fn restart(&mut self) -> &mut Self {
        self.send(System::Leave).catch_up();
        self.storage.tab_memory.clear();
        self.crash()
    }

    pub(crate) fn replay(&self) -> &Replay {
        self.controller.replay().expect("a game is in view")
    }

    /// A covered cell that is a mine or is not, or the tile that the method slides next.
    pub(crate) fn next_cell(&self, is_mine: bool) -> Option<usize> {
        match &self.controller.replay()?.game {
            AnyGame::Slide(game) => {
                let board = game.position();
                let after = board.after(method_step(board)?.moves.get(..1)?).ok()?;
                board.shape().index(after.blank()).ok()
            }
            AnyGame::Mines(game) => {
                let (view, layout) = (game.position().view(), game.position().board().layout());
                let size = view.size();
                (0..size.area()).find(|&cell| {
                    view.squares()[cell] == binkan_mines::Square::Covered
                        && layout.is_none_or(|layout| layout.is_mine(size.cell_at(cell)) == is_mine)
                })
            }
        }
    }

    pub(crate) fn play_one(&mut self) -> &mut Self {
        self.choose(self.next_cell(false).unwrap())
    }

    pub(crate) fn win(&mut self) -> &mut Self {
        for _ in 0..1000 {
            if self.replay().game.outcome().is_some() {
                break;
            }
            self.play_one();
        }
        assert!(self.replay().summary().won());
        self
    }

    pub(crate) fn lose(&mut self) -> &mut Self {
        self.play_one();
        self.choose(self.next_cell(true).unwrap()).says("You hit a mine.", "지뢰를 밟았습니다.")
    }

    pub(crate) fn screen(&self) -> Screen {
        self.controller.screen()
    }

    pub(crate) fn stage(&self) -> Stage {
        self.screen().stage.expect("a board is in view")
    }

    pub(crate) fn cells(&self) -> String {
        match self.stage().picture {
            Picture::Mines { cells, .. } => cells,
            Picture::Slide { tiles, .. } => format!("{tiles:?}"),
        }
    }

    pub(crate) fn gauge(&self, kind: GaugeKind) -> Option<String> {
        self.stage()
            .gauges
            .into_iter()
            .find(|gauge| gauge.kind == kind)
            .map(|gauge| english(&gauge.value))
    }

    pub(crate) fn choices(&self) -> Vec<Choice> {
        self.screen().menus.into_iter().flat_map(|menu| menu.choices).collect()
    }

    pub(crate) fn chosen(&self) -> Vec<String> {
        let chosen = self.choices().into_iter().filter(|choice| choice.is_chosen);
        chosen.map(|choice| english(&choice.label)).collect()
    }

    pub(crate) fn to_continue(&self) -> Vec<Choice> {
        let is_game = |choice: &Choice| {
            matches!(choice.command, Command::Place(PlaceCommand::Play(PlayCommand::Continue(_))))
        };
        self.choices().into_iter().filter(is_game).collect()
    }

    /// Everything that can be read on the screen, apart from help.
    pub(crate) fn text(&self, language: &str) -> String {
        let Screen { title, menus, stage, words, records, form, .. } = self.screen();
        let mut shown =
            json!([title, words, stage.map(|stage| stage.gauges), menus, records, form]);
        translate(language, &mut shown);
        shown.to_string()
    }

    #[track_caller]
    pub(crate) fn says(&mut self, english: &str, korean: &str) -> &mut Self {
        for (lang, words) in [(ENGLISH, english), (KOREAN, korean)] {
            assert!(self.text(lang).contains(words), "{words} is not in\n{}", self.text(lang));
        }
        self
    }

    #[track_caller]
    pub(crate) fn does_not_say(&mut self, english: &str) -> &mut Self {
        let text = self.text(ENGLISH);
        assert!(!text.contains(english), "{english} is in\n{text}");
        self
    }

    pub(crate) fn open_details(&mut self) -> &mut Self {
        if self.screen().switched_on.contains(&Action::Details) {
            self
        } else {
            self.act(Action::Details)
        }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.screen().words.contains(&Words::Thinking)
    }

    /// The games, the wins, and the wins that can set a record.
    pub(crate) fn counts(&self) -> (usize, usize, usize) {
        self.storage.stats().iter().fold((0, 0, 0), |(games, wins, timed), stats| {
            (games + stats.games, wins + stats.wins, timed + stats.times.len())
        })
    }
}
