//! The ways to play, and the panel that chooses among them.

use binkan_controller::{Action::*, GaugeKind, Input, Kind, Picture, PlayCommand, Words};
use binkan_play::{GameName, Outcome};

use crate::face::{BEGINNER, EIGHT, ENGLISH, Face, english};

/// Once cell 4 is open, the top row is a 50/50 with its mine at cell 0.
const TOSS_UP: &str = "board=2x3:u80";
/// Once cell 1 is open, cells 0 and 2 are a 50/50 with its mine at 0, and cells 3 and 4 are safe.
const NEEDLESS: &str = "board=5x1:u80";

impl Face {
    /// Chooses in the panel, by the English labels, and closes it.
    fn pick(&mut self, labels: &[&str]) -> &mut Self {
        self.act(Mode);
        for label in labels {
            let menus = self.screen().panel.expect("the panel is open").menus;
            let mut choices = menus.into_iter().flat_map(|menu| menu.choices);
            self.send(
                choices.find(|choice| english(&choice.label) == *label).expect(label).command,
            );
        }
        self.act(Back)
    }

    fn mode(&self) -> String {
        self.replay().game.mode().to_string()
    }

    /// Each kind of record, with its games.
    fn groups(&self) -> Vec<(String, usize)> {
        let named = |stats: &binkan_play::Stats| {
            (format!("{}/{}", stats.mode, stats.set.as_deref().unwrap_or("")), stats.games)
        };
        let mut groups: Vec<_> = self.storage.stats().iter().map(named).collect();
        groups.sort();
        groups
    }

    fn splits(&mut self) -> Vec<String> {
        let facts = |words| if let Words::Facts(facts) = words { Some(facts) } else { None };
        let last = self.screen().words.into_iter().rev().find_map(facts).unwrap_or_default();
        last.into_iter().map(|fact| english(&fact.label)).collect()
    }
}

#[test]
fn a_guess_ends_as_the_rule_says() {
    let (won, lost) = (Some(Outcome::Won), Some(Outcome::Lost));
    for (board, cells, outcomes) in [
        (TOSS_UP, [4, 0], [lost, won, won]),
        (TOSS_UP, [4, 1], [won, won, won]),
        (NEEDLESS, [1, 0], [lost, lost, lost]),
        (NEEDLESS, [1, 2], [won, won, lost]),
    ] {
        for (rule, outcome) in ["", "+fair", "+strict"].into_iter().zip(outcomes) {
            let mut face = Face::new();
            face.visit(&format!("{board}{rule}")).choose(cells[0]).choose(cells[1]);
            assert_eq!(face.replay().game.outcome(), outcome, "{board}{rule} {cells:?}");
        }
    }
}

#[test]
fn moved_mines_outlast_undo_and_a_reload_and_are_reviewed() {
    let mut face = Face::new();
    let ending = face.visit(&format!("{TOSS_UP}+fair")).choose(4).choose(0).cells();
    face.says("guessed only when no cell was safe", "안전한 칸이 없을 때만");
    assert_eq!(face.act(Undo).reload().visit("mines").cells(), "..1100");
    assert_eq!(face.act(Redo).cells(), ending);
    face.act(Review)
        .act(Last)
        .act(Earlier)
        .says("the rule makes it safe", "규칙에 따라 안전합니다");

    let mut face = Face::new();
    face.visit(&format!("{NEEDLESS}+strict")).choose(1).choose(2);
    face.says("Under the strict rule, a needless guess always loses", "엄격 규칙에서는");
}

#[test]
fn a_hint_does_not_rank_guesses_that_the_rule_forgives() {
    let mut face = Face::new();
    face.visit(&format!("{TOSS_UP}+fair")).choose(4).act(Hint).act(Hint);
    face.says("any cell that is not certainly a mine", "어디를 열어도 안전합니다");
}

#[test]
fn a_mode_applies_at_once_to_a_fresh_board_and_otherwise_from_the_next() {
    let mut face = Face::new();
    assert_eq!(face.start(BEGINNER).pick(&["Strict", "Evil"]).mode(), "strict evil");
    face.play_one().pick(&["Off"]).act(Mode);
    assert_eq!(english(&face.screen().panel.unwrap().note), "This applies from your next game.");
    assert_eq!(face.act(Back).mode(), "strict evil");
    assert_eq!(face.act(New).mode(), "strict");
    assert_eq!(face.restart().start(BEGINNER).mode(), "strict");
    assert_eq!(face.send(PlayCommand::Daily(GameName::Mines)).mode(), "");
}

#[test]
fn a_size_that_cannot_have_the_difficulty_says_so_and_stays_undealt() {
    let mut face = Face::new();
    face.start(Kind { width: 4, height: 4, mines: Some(1) }).pick(&["Evil"]).choose(0);
    face.says("No Evil board was found", "극악");
    assert!(!face.replay().game.has_begun());
    face.pick(&["Easy"]).win();
}

#[test]
fn each_mode_keeps_its_own_records() {
    let mut face = Face::new();
    face.start(EIGHT).win();
    for mode in ["Relay", "Marathon", "Fewest moves"] {
        face.pick(&[mode]).act(New).win().says("That is a new record.", "새 최고 기록입니다.");
    }
    face.start(BEGINNER).lose().pick(&["Fair"]).act(New).win();
    let expected = ["/", "/", "fair/", "fewest/", "marathon5/", "relay/"];
    assert_eq!(face.groups(), expected.map(|name| (name.into(), 1)));
}

#[test]
fn a_relay_goes_down_to_2x2_on_one_clock() {
    let mut face = Face::new();
    face.start(Kind { width: 4, height: 3, mines: None }).pick(&["Relay"]);
    while face.gauge(GaugeKind::Count).unwrap() == "1/3" {
        face.play_one();
    }
    let before = (face.cells(), face.gauge(GaugeKind::Moves), face.gauge(GaugeKind::Clock));
    // A board that is done stays done.
    face.act(Undo).reload().visit("slide");
    assert_eq!((face.cells(), face.gauge(GaugeKind::Moves), face.gauge(GaugeKind::Clock)), before);
    assert_eq!((face.splits(), face.counts()), (vec!["4x3".into()], (0, 0, 0)));
    assert_eq!(face.win().splits(), ["4x3", "3x2", "2x2"]);
    assert_eq!(face.counts(), (1, 1, 1));
    let sizes = [(); 3].map(|()| {
        let action = if face.controller.replay().is_some() { Review } else { Next };
        face.act(action).cells().split(',').count()
    });
    assert_eq!(sizes, [12, 6, 4]);
}

#[test]
fn a_link_and_a_retry_carry_every_board_of_a_marathon() {
    let mut face = Face::new();
    face.start(EIGHT).pick(&["Marathon", "10"]).act(Share);
    let code = face.shared.clone().unwrap();
    assert_eq!(face.win().splits().len(), 10);
    assert_eq!(face.act(Retry).replay().game.code().as_ref(), Some(&code));
    let mut other = Face::seeded(2);
    assert_eq!(other.visit(&format!("board={code}")).replay().game.code(), Some(code));
    assert_eq!(other.gauge(GaugeKind::Count).unwrap(), "1/10");
}

#[test]
fn a_blindfold_board_is_seen_only_on_the_clock_and_before_the_first_move() {
    let mut face = Face::new();
    assert!(face.start(EIGHT).pick(&["Blindfold"]).wait(9000).stage().is_blind);
    assert!(!face.act(Open).wait(5000).stage().is_blind);
    assert!(!face.reload().visit("slide").stage().is_blind);
    assert!(face.play_one().stage().is_blind);
    assert_eq!(face.gauge(GaugeKind::Clock).unwrap(), "0:05");
    assert!(!face.win().stage().is_blind);
    assert_eq!((face.splits(), face.counts().2), (vec!["Learning".into(), "Solving".into()], 1));

    // A double tap only looks.
    assert_eq!(face.act(New).play_one().play_one().replay().game.plies(), 0);
    assert!(face.wait(500).play_one().play_one().act(Undo).stage().is_blind);
    assert!(!face.act(Hint).stage().is_blind);
    assert!(face.act(Retry).stage().is_blind);
    assert!(face.act(Open).wait(500).play_one().stage().is_blind);
    assert_eq!(face.win().counts().2, 1);
}

#[test]
fn in_fewest_moves_an_undo_is_free_and_the_shorter_solve_is_the_record() {
    let mut face = Face::new();
    face.start(EIGHT).pick(&["Fewest moves"]);
    let mut fewest = usize::MAX;
    for round in 0..8 {
        face.act(New).play_one().wait(1000 * round).act(Undo).win();
        let moves = face.replay().summary().moves;
        assert_eq!(face.text(ENGLISH).contains("new record"), moves < fewest);
        fewest = fewest.min(moves);
    }
    assert_eq!(face.counts(), (8, 8, 8));
}

#[test]
fn a_set_has_its_own_averages_and_its_solves_count_overall_too() {
    let mut face = Face::new();
    face.start(EIGHT).win().send(PlayCommand::NameSet).submit(&["  "]);
    face.says("A name has 1 to 30 characters.", "이름은 1자부터 30자까지입니다.");
    face.submit(&[" 아침  warm-up\u{1b} "]).act(Back);
    let name = binkan_play::set_name("아침 warm-up\u{1b}").unwrap();
    assert!(!name.contains('\u{1b}'));
    for _ in 0..5 {
        face.act(New).win();
    }
    face.says(
        &format!("Set '{name}' · 5 solves").escape_debug().to_string().replace("\\'", "'"),
        "5회",
    );
    face.pick(&["None"]).act(New).win().does_not_say("warm-up");
    assert_eq!(face.groups(), [("/".into(), 7), (format!("/{name}"), 5)]);
    let label = format!("'{name}'");
    assert_eq!(face.restart().start(EIGHT).pick(&[&label]).replay().set, Some(name));
}

#[test]
fn every_mode_survives_a_link() {
    let mines =
        ["", "fair", "strict", "easy", "medium", "hard"].map(|mode| (GameName::Mines, mode));
    let sliding = ["", "relay", "marathon3", "blind", "fewest"].map(|mode| (GameName::Slide, mode));
    for ((game, mode), no_guess) in
        mines.into_iter().chain(sliding).flat_map(|it| [(it, false), (it, true)])
    {
        let mut face = Face::new();
        face.start(if game == GameName::Mines { BEGINNER } else { EIGHT });
        face.send(PlayCommand::Mode {
            game,
            mode: binkan_play::Mode::read(mode).unwrap(),
            no_guess,
        });
        let code = face.play_one().act(Share).shared.clone().unwrap();
        let mut friend = Face::seeded(2);
        let (sent, received) = (face.replay(), friend.visit(&format!("board={code}")).replay());
        let facts = |it: &binkan_play::Replay| (it.kind(), it.game.mode(), it.game.board_key());
        assert_eq!(facts(received), facts(sent), "{code}");
    }
}

#[test]
fn hover_starts_again_at_the_blank_of_the_next_board() {
    for mode in ["relay", "marathon3"] {
        let mut face = Face::new();
        face.send(binkan_controller::Command::Set(binkan_saved::Setting::Hover, "true".into()));
        face.start(EIGHT).send(PlayCommand::Mode {
            game: GameName::Slide,
            mode: binkan_play::Mode::read(mode).unwrap(),
            no_guess: false,
        });
        let tiles = |face: &Face| match face.stage().picture {
            Picture::Slide { tiles, .. } => tiles,
            Picture::Mines { .. } => panic!(),
        };
        let first = face.next_cell(false);
        face.send(Input::Press { button: 0, cell: first })
            .send(Input::Release { button: 0, cell: first });
        let board = face.gauge(GaugeKind::Count);
        while face.gauge(GaugeKind::Count) == board {
            let (before, cell) = (tiles(&face), face.next_cell(false));
            assert_ne!(tiles(face.wait(50).send(Input::Hover(cell))), before);
        }
        let before = tiles(&face);
        let blank = before.iter().position(|&tile| tile == 0);
        for cell in (0..before.len()).map(Some).filter(|&cell| cell != blank).chain([blank]) {
            assert_eq!(tiles(face.send(Input::Hover(cell))), before);
        }
        let cell = face.next_cell(false);
        assert_ne!(tiles(face.send(Input::Hover(cell))), before);
    }
}

#[test]
fn the_clock_stops_while_the_panel_hides_the_board() {
    let mut face = Face::new();
    face.start(EIGHT).play_one().act(Mode).wait(60_000).act(Back);
    assert_eq!(face.gauge(GaugeKind::Clock).unwrap(), "0:00");
}
