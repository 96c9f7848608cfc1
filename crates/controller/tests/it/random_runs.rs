//! Long runs of random commands, with restarts and late answers, against what must always hold.
//! `BINKAN_RUNS` says how many.

use std::collections::{BTreeMap, BTreeSet};

use binkan_controller::{
    Action, AnalysisCommand, Command, GaugeKind, Input, Kind, Light, Picture, PlaceCommand,
    PlayCommand, Route, Screen, System, Words,
};
use binkan_grid::{Random, Seed};
use binkan_play::{AnyGame, Exercise, GameName, Origin};
use binkan_saved::GameRow;

use crate::face::{DAY, Face, SMALL_FIELD, english};

const STEPS: usize = 1500;
const KINDS: [Kind; 3] = [
    Kind { width: 5, height: 4, mines: Some(4) },
    Kind { width: 4, height: 4, mines: Some(2) },
    Kind { width: 3, height: 2, mines: None },
];

/// Each game passes over the words that are the other's.
const MODES: [&str; 5] = ["", "fair relay", "strict marathon2", "fair blind", "fewest"];

/// What an onlooker knows of a game from the commands and the screen.
#[derive(Default)]
struct Witnessed {
    /// Its board had been played before, as a retry's has.
    is_repeat: bool,
    is_helped: bool,
    /// Whether it was first won, and what it would count under.
    first_result: Option<(bool, String)>,
}

struct Run {
    face: Face,
    random: Random,
    games: BTreeMap<u64, Witnessed>,
    /// How often each thing that is checked has happened.
    seen: BTreeMap<&'static str, usize>,
}

/// The position in view, without the flags, which change no answer.
fn position(face: &Face) -> Option<String> {
    let exercise = match &face.controller.replay()?.game {
        AnyGame::Mines(game) => Exercise::Mines(game.position().view().clone()),
        AnyGame::Slide(game) => Exercise::Slide(game.position().clone()),
    };
    Some(exercise.to_text().replace('F', "."))
}

impl Run {
    fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.random.below(all.len())].clone()
    }

    fn note(&mut self, event: &'static str) {
        *self.seen.entry(event).or_default() += 1;
    }

    fn id(&self) -> Option<u64> {
        self.face.controller.replay().map(|replay| replay.stamp.id)
    }

    fn step(&mut self) {
        match self.random.below(100) {
            0 => self.restart(),
            1 => self.face.is_slow ^= true,
            2..12 if !self.face.tasks.is_empty() => self.answer_late(),
            12..30 if !self.face.requests.is_empty() => self.face.answer_request(),
            30..36 => self.let_time_pass(),
            _ => {
                let command = self.command();
                self.apply(command);
            }
        }
        self.witness();
        self.check_that_help_is_true();
    }

    fn command(&mut self) -> Command {
        let (screen, game) = (self.face.screen(), self.pick(&[GameName::Mines, GameName::Slide]));
        let cell = self.random.below(21);
        let listed = screen.records.iter().flat_map(|records| &records.games).take(2);
        let is_light = |command: &Command| {
            !matches!(
                command,
                Command::Place(PlaceCommand::Play(
                    PlayCommand::Start(_)
                        | PlayCommand::StartNoGuess(_)
                        | PlayCommand::Daily(_)
                        | PlayCommand::DailyOf(..)
                ))
            )
        };
        let offered: Vec<_> = (self.face.choices().into_iter().map(|choice| choice.command))
            .chain(listed.map(|game| game.command.clone()))
            .filter(is_light)
            .collect();
        let is_playing = screen.actions.contains(&Action::Hint) && screen.form.is_none();
        match self.random.below(100) {
            0..60 if is_playing => Input::Choose(self.face.next_cell(false).unwrap_or(cell)).into(),
            0..20 if !offered.is_empty() && screen.stage.is_none() => self.pick(&offered),
            0..15 | 60..62 => PlayCommand::Start(self.pick(&KINDS)).into(),
            15..20 | 62..64 => Command::Go(self.pick(&[Route::Home, Route::Mines, Route::Slide])),
            64 => Command::Go(self.pick(&[
                Route::Learn,
                Route::Lesson,
                Route::Practice,
                Route::Daily,
                Route::Analysis,
                Route::History,
                Route::Review,
            ])),
            65..68 => Input::Choose(cell).into(),
            68 => Input::Flag(cell).into(),
            69..72 => self.pick(&[
                PlayCommand::Daily(game).into(),
                PlayCommand::Custom(game).into(),
                Command::Submit(["4", "3", "2"].map(String::from).into()),
                PlayCommand::NoGuess(cell > 10).into(),
                PlayCommand::Mode {
                    game,
                    mode: binkan_play::Mode::read(MODES[cell % MODES.len()]).unwrap(),
                    no_guess: false,
                }
                .into(),
                Command::Visit(SMALL_FIELD.into()),
                Command::Paste("2x2:1,2,0,3".into()),
                Input::Press { button: cell as u8 % 3, cell: Some(cell) }.into(),
                Input::Release { button: cell as u8 % 3, cell: Some(cell) }.into(),
                Input::Drag(Some(cell)).into(),
                AnalysisCommand::Scan(format!(
                    "...\n121\n# unsure: 2,{}\n# cut: top",
                    cell % 3 + 1
                ))
                .into(),
                binkan_controller::PuzzleCommand::Begin(2, 2).into(),
                binkan_controller::PuzzleCommand::Enter(cell % 5).into(),
                binkan_controller::PuzzleCommand::BlankFirst(cell.is_multiple_of(2)).into(),
                AnalysisCommand::Correct(Some('2')).into(),
                Input::Seek(cell).into(),
                System::Seen(cell > 5).into(),
            ]),
            _ => Input::Act(self.pick(&screen.actions)).into(),
        }
    }

    fn apply(&mut self, command: Command) {
        let before = self
            .face
            .controller
            .replay()
            .map(|replay| (replay.stamp.id, replay.game.has_begun(), replay.game.plies()));
        let is_possible = |action| self.face.screen().actions.contains(action);
        let action = match &command {
            Command::Input(Input::Act(action)) if is_possible(action) => Some(*action),
            _ => None,
        };
        self.face.send(command);
        let Some(replay) = self.face.controller.replay() else { return };
        let (id, plies) = (replay.stamp.id, replay.game.plies());
        let (is_repeat, is_helped) = match (action, before) {
            (Some(Action::PlayOn), _) => (true, false),
            (Some(Action::Retry), Some((old, has_begun, _))) if old != id => {
                let old = &self.games[&old];
                (has_begun || old.is_repeat, old.is_helped)
            }
            (Some(Action::Hint | Action::Odds | Action::Show | Action::Step), _) => (false, true),
            (Some(Action::Undo), Some((old, _, had))) => {
                let is_free = replay.game.mode().style == binkan_play::Style::Fewest;
                (false, old == id && plies < had && !is_free)
            }
            _ => (false, false),
        };
        let game = self.games.entry(id).or_default();
        game.is_repeat |= is_repeat;
        game.is_helped |= is_helped && game.first_result.is_none();
    }

    fn witness(&mut self) {
        let Some(replay) = self.face.controller.replay() else { return };
        let game = self.games.entry(replay.stamp.id).or_default();
        if replay.game.outcome().is_some() && game.first_result.is_none() {
            let board = match replay.origin {
                Origin::Daily => format!("{:?} {}", replay.kind(), replay.stamp.day()),
                _ => replay.stamp.id.to_string(),
            };
            game.first_result = Some((replay.summary().won(), board));
        }
        let is_record = |words: &Words| {
            words.sentence().is_some_and(|said| english(said).contains("new record"))
        };
        if self.face.screen().words.iter().any(is_record) {
            assert!(!game.is_helped && !game.is_repeat);
            self.note("records");
        }
    }

    fn answer_late(&mut self) {
        let index = self.random.below(self.face.tasks.len());
        let task = serde_json::json!(self.face.tasks[index].1);
        let asked = [&task["hint"]["view"], &task["odds"], &task["shortest"], &task["solve"]]
            .into_iter()
            .find_map(|position| position.as_str());
        let is_stale = (asked.zip(position(&self.face)))
            .is_some_and(|(asked, shown)| asked.replace('F', ".") != shown);
        let before = self.face.send_alone(System::Tick).screen();
        self.face.answer_task(index);
        if is_stale {
            assert_eq!(self.face.screen(), before);
            self.note("stale answers");
        }
    }

    /// An answer for an older position would sooner or later speak of a cell that is open.
    fn check_that_help_is_true(&mut self) {
        let Some(AnyGame::Mines(game)) = self.face.controller.replay().map(|replay| &replay.game)
        else {
            return;
        };
        let (stage, view) = (self.face.stage(), game.position().view());
        let safe = stage.lights.iter().filter(|(_, light)| *light == Light::Safe);
        let named: Vec<_> =
            safe.map(|light| light.0).chain(stage.risks.iter().map(|risk| risk.0)).collect();
        if game.outcome().is_none() && !named.is_empty() {
            assert!(named.iter().all(|&cell| !view.squares()[cell].is_open()));
            self.note("hints and odds");
        }
    }

    fn let_time_pass(&mut self) {
        let time = |face: &Face| face.replay().game.elapsed(face.now.clock);
        if self.face.screen().stage.is_some_and(|stage| stage.is_paused) {
            // A first click that was waiting for its deal is still made.
            self.face.catch_up();
            self.witness();
            let before = (self.id(), time(&self.face), self.face.cells());
            let wait = self.pick(&[700, 5000, DAY]);
            self.face.wait(wait).send(System::Tick);
            // A daily that was never begun gives way to the next.
            if self.id() == before.0 {
                assert_eq!((self.id(), time(&self.face), self.face.cells()), before);
                self.note("pauses");
            }
        } else {
            let wait = self.pick(&[30, 700, 5000]);
            self.face.wait(wait);
        }
    }

    fn restart(&mut self) {
        self.face.send(System::Seen(true));
        self.witness();
        let (before, id) = (self.face.screen(), self.id());
        let is_running = before.actions.contains(&Action::Hint)
            && self.face.controller.replay().is_some_and(|replay| replay.game.has_begun())
            && before.form.is_none();
        match self.random.below(3) {
            0 => drop(self.face.restart().send(Command::Go(Route::Home))),
            1 => {
                self.face.slow().crash().send(Command::Go(before.route)).catch_up();
                if is_running {
                    let game = self.games.get_mut(&id.unwrap()).unwrap();
                    game.is_helped |= game.first_result.is_none();
                    assert_eq!(self.face.stage().picture, before.stage.unwrap().picture);
                    self.note("crashes");
                }
            }
            _ => {
                self.face.slow().reload().send(Command::Go(before.route)).catch_up();
                // A better way is laid over a game, as a hint is, and a reload shows the game.
                let is_overlaid = before.switched_on.contains(&Action::Fewest)
                    || english(&before.title) == "A short way";
                if before.stage.is_some() && before.place != Route::Learn && !is_overlaid {
                    assert_eq!(lasting(self.face.screen()), lasting(before));
                    self.note("reloads");
                }
            }
        }
        self.face.is_slow = self.pick(&[true, false]);
    }

    fn check_the_history(&mut self) {
        self.face.catch_up();
        self.witness();
        self.face.restart().send(Command::Go(Route::Home)).catch_up();
        let filed = self.face.storage.games();
        let results: BTreeMap<_, _> =
            filed.iter().map(|game| (game.summary().stamp.id, game.won)).collect();
        assert_eq!(results.len(), filed.len(), "a game is filed twice");

        let (mut boards, mut unaided) = (BTreeSet::new(), 0);
        for (id, game) in &self.games {
            let Some((is_won, board)) = &game.first_result else { continue };
            assert_eq!(results.get(id), Some(&Some(*is_won)), "{id:x}");
            boards.extend((!game.is_repeat).then_some(board));
            unaided += usize::from(*is_won && !game.is_repeat && !game.is_helped);
            let event = match game {
                Witnessed { is_repeat: true, .. } => "repeated boards",
                Witnessed { is_helped: true, .. } if *is_won => "assisted wins",
                _ if *is_won => "wins",
                _ => "losses",
            };
            *self.seen.entry(event).or_default() += 1;
        }
        // A deal that comes late can win a board that is out of view.
        let is_unseen = |game: &&GameRow| {
            game.won.is_some() && self.games[&game.summary().stamp.id].first_result.is_none()
        };
        let unseen: Vec<_> = filed.iter().filter(is_unseen).collect();
        assert!(unseen.iter().all(|game| game.no_guess && game.millis == 0.0), "{unseen:?}");
        let (games, _, timed) = self.face.counts();
        let is_first = |game: &&&GameRow| !self.games[&game.summary().stamp.id].is_repeat;
        let unseen = unseen.iter().filter(is_first).count();
        // A chosen board may have been begun before, which `random_records` checks.
        let dealt =
            filed.iter().filter(|game| game.origin == "random" && game.won.is_some()).count();
        assert!((dealt..=boards.len() + unseen).contains(&games));
        assert!(timed <= unaided + unseen);
        let unassisted = filed
            .iter()
            .filter(|game| game.origin == "random" && !game.assisted && !game.interrupted);
        for game in unassisted.filter(|game| game.won == Some(true)) {
            assert!(!self.games[&game.summary().stamp.id].is_helped, "{game:?}");
        }
    }
}

/// What a reload must bring back. A hint, the cursor, a held button and the viewer's speed need not last.
fn lasting(screen: Screen) -> (String, Picture, bool, Vec<(GaugeKind, String)>) {
    let stage = screen.stage.expect("a board is in view");
    let gauges = stage
        .gauges
        .into_iter()
        .filter(|gauge| !matches!(gauge.kind, GaugeKind::Speed | GaugeKind::Face));
    // A slow history may not have shown yet that the game is a retry.
    let gauges = gauges.filter(|gauge| english(&gauge.value) != "Retry");
    let gauges = gauges.map(|gauge| (gauge.kind, english(&gauge.value))).collect();
    (english(&screen.title), stage.picture, stage.is_paused, gauges)
}

#[test]
fn what_must_always_hold_does() {
    let runs = std::env::var("BINKAN_RUNS").map_or(10, |runs| runs.parse().unwrap());
    let mut seen = BTreeMap::new();
    for seed in 0..runs {
        println!("seed {seed}");
        let (face, random) = (Face::seeded(seed), Random::new(Seed(seed)));
        let mut run = Run { face, random, games: BTreeMap::new(), seen };
        run.face.start(KINDS[2]).start(KINDS[0]);
        run.witness();
        for _ in 0..STEPS {
            run.step();
        }
        run.check_the_history();
        seen = run.seen;
    }
    println!("{seen:?}");
    assert!(seen.len() == 10 && seen.values().all(|&times| times >= 10), "{seen:?}");
}
