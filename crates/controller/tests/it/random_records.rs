//! Random play with failing writes, time zones, two tabs, links and imports. Nothing that was
//! acknowledged is lost, a board counts once, and no helped game sets a record.
//! `BINKAN_RUNS` says how many runs there are.

use std::collections::{BTreeMap, BTreeSet};

use binkan_controller::{Action, Command, Kind, PlayCommand, ProgressCommand, Route, System};
use binkan_grid::{Random, Seed};
use binkan_insights::Game;
use binkan_play::{GameName, Origin, Stats, history::Mark};
use binkan_saved::GameRow;

use crate::face::{DAY, Face};

const STEPS: usize = 600;
/// Large enough that no board comes twice by chance.
const KINDS: [Kind; 2] =
    [Kind { width: 7, height: 6, mines: Some(7) }, Kind { width: 4, height: 3, mines: None }];

/// What an onlooker knows of a game.
#[derive(Default)]
struct Witnessed {
    board: Option<u64>,
    has_begun: bool,
    /// Whether its first result was a win.
    is_won: Option<bool>,
    /// Before that result, the player had help or another try on its board.
    is_spoilt: bool,
}

struct Run {
    face: Face,
    random: Random,
    games: BTreeMap<u64, Witnessed>,
    /// The boards on which the coach has been asked.
    helped_boards: BTreeSet<u64>,
    links: Vec<String>,
    files: Vec<String>,
    /// How often each thing that is checked has happened.
    seen: BTreeMap<&'static str, usize>,
}

impl Run {
    fn pick<T: Clone>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.random.below(all.len().max(1))).cloned()
    }

    fn note(&mut self, event: &'static str) {
        *self.seen.entry(event).or_default() += 1;
    }

    fn step(&mut self) {
        self.face.wait(50);
        match self.random.below(100) {
            0..40 => self.play(),
            40..50 => {
                let kind = self.pick(&KINDS).unwrap();
                self.face.start(kind);
            }
            50..53 => drop(self.face.send(PlayCommand::Daily(GameName::Slide))),
            53..57 => self.ask_for_help(),
            57..63 => {
                let action = self.pick(&[Action::Retry, Action::Undo, Action::New]).unwrap();
                self.face.act(action);
            }
            63..68 => self.share(),
            68..76 => self.follow_a_link(),
            76..81 => {
                let route = self.pick(&[Route::Mines, Route::Slide]).unwrap();
                self.face.switch_tab().send(Command::Go(route));
            }
            81..84 => self.face.storage.is_full ^= true,
            84..87 => self.travel(),
            87..90 => self.start_again(),
            90..93 => self.export(),
            93..97 => self.import(),
            _ => self.remove_and_bring_back(),
        }
        self.witness();
    }

    fn play(&mut self) {
        for _ in 0..=self.random.below(25) {
            let is_playing = self.face.controller.actions().contains(&Action::Hint);
            let is_mistake = self.random.below(60) == 0;
            let Some(cell) = self.face.next_cell(is_mistake).filter(|_| is_playing) else { return };
            self.face.choose(cell);
            self.witness();
        }
    }

    fn ask_for_help(&mut self) {
        if self.face.controller.actions().contains(&Action::Hint) {
            let game = &self.face.act(Action::Hint).replay().game;
            self.helped_boards.extend(game.board_key().filter(|_| game.has_begun()));
        }
    }

    fn share(&mut self) {
        let shared = self.face.act(Action::Share).shared.take();
        self.links.extend(shared.and_then(|shared| Some(shared.lines().last()?.to_owned())));
    }

    fn follow_a_link(&mut self) {
        if let Some(code) = self.pick(&self.links.clone()) {
            self.face.visit(&format!("board={code}"));
            self.note("links");
        }
    }

    fn travel(&mut self) {
        self.face.now.utc_offset = self.pick(&[-480, 0, 330, 540, 840]).unwrap();
        // Hours of retries would take long to play through.
        let wait = if self.face.storage.is_full { 0 } else { DAY / 3 };
        self.face.send(System::Seen(false)).wait(wait).send(System::Seen(true));
    }

    fn start_again(&mut self) {
        if self.face.controller.would_lose() {
            return self.note("warnings");
        }
        let route = self.face.screen().route;
        match self.random.below(3) {
            0 => self.face.restart(),
            1 => self.face.reload(),
            _ => self.face.crash(),
        }
        .send(Command::Go(route));
    }

    fn export(&mut self) {
        let game = self.pick(&self.face.storage.games());
        let replay = game.and_then(|game| self.face.storage.text(&game.id));
        self.files.extend(replay.into_iter().chain([self.face.storage.backup()]));
    }

    fn import(&mut self) {
        let Some(file) = self.pick(&self.files.clone()) else { return };
        let before = self.face.storage.games().len();
        let report = self.face.storage.import(&file, self.face.now.date);
        assert_eq!((self.face.storage.games().len(), &report.refusals), (before, &vec![]));
        let keys = report.claimable.clone();
        self.face
            .send(ProgressCommand::Imported(report))
            .send(ProgressCommand::Mark { keys, mark: Mark::Claim });
        self.face.act(Action::Back);
        self.note("imports");
    }

    fn remove_and_bring_back(&mut self) {
        let Some(GameRow { id, .. }) = self.pick(&self.face.storage.games()) else { return };
        for mark in [Mark::Remove, Mark::Restore] {
            self.face.send(ProgressCommand::Mark { keys: vec![id.clone()], mark });
        }
    }

    fn witness(&mut self) {
        let Some(replay) = self.face.controller.replay() else { return };
        let (id, board) = (replay.stamp.id, replay.game.board_key());
        let is_other_try = |(&other, game): (&u64, &Witnessed)| {
            other != id && game.board == board && game.has_begun
        };
        let is_spoilt = board.is_some_and(|board| {
            self.helped_boards.contains(&board) || self.games.iter().any(is_other_try)
        });
        let game = self.games.entry(id).or_default();
        (game.board, game.has_begun) =
            (board.or(game.board), game.has_begun || replay.game.has_begun());
        if game.is_won.is_none() && replay.game.outcome().is_some() {
            (game.is_won, game.is_spoilt) = (Some(replay.summary().won()), is_spoilt);
        }
    }

    fn check_the_history(&mut self) {
        self.face.storage.is_full = false;
        for _ in 0..2 {
            self.face.switch_tab().wait(3000).restart().send(Command::Go(Route::Home));
        }
        let mut filed: Vec<Game> = self.face.storage.games().into_iter().map(Game::from).collect();
        Game::mark_repeats(&mut filed);
        let ids: BTreeSet<_> = filed.iter().map(|game| game.summary.stamp.id).collect();
        assert_eq!(ids.len(), filed.len(), "a game is filed twice");

        let mut counted_boards = BTreeSet::new();
        for (id, witnessed) in &self.games {
            let Some(is_won) = witnessed.is_won else { continue };
            let game =
                filed.iter().find(|game| game.summary.stamp.id == *id).expect("a game is lost");
            assert_eq!((game.summary.won(), game.removed, game.is_own()), (is_won, false, true));
            assert!(!game.counts() || counted_boards.insert(game.board), "{game:?} counts twice");
            let sets_record = Stats::of_groups([(game.summary, None)])
                .iter()
                .any(|stats| !stats.times.is_empty());
            assert!(!(sets_record && witnessed.is_spoilt), "{game:?} sets a record");
            let event = match game.summary.origin {
                _ if sets_record => "records",
                Origin::Retried => "retries",
                _ if witnessed.is_spoilt => "helped games",
                _ => "other games",
            };
            *self.seen.entry(event).or_default() += 1;
        }
    }
}

#[test]
fn nothing_is_lost_and_nothing_counts_that_should_not() {
    let runs = std::env::var("BINKAN_RUNS").map_or(10, |runs| runs.parse().unwrap());
    let mut seen = BTreeMap::new();
    for seed in 0..runs {
        println!("seed {seed}");
        let mut run = Run {
            face: Face::seeded(seed),
            random: Random::new(Seed(seed)),
            games: BTreeMap::new(),
            helped_boards: BTreeSet::new(),
            links: Vec::new(),
            files: Vec::new(),
            seen,
        };
        run.face.skips_reviews = true;
        for _ in 0..STEPS {
            run.step();
        }
        run.check_the_history();
        seen = run.seen;
    }
    println!("{seen:?}");
    assert!(seen.len() == 7 && seen.values().all(|&times| times >= 10), "{seen:?}");
}
