//! The history, reviews, and files going in and out.

use std::fs;

use serde_json::json;

use crate::sandbox::{Sandbox, column, run};

const VERSION_1: &str = include_str!("../fixtures/version-1.binkan");

fn with_history(bytes: &[u8]) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("home")).unwrap();
    sandbox.with("home/history.sqlite", bytes)
}

#[test]
fn a_replay_of_version_1_opens_whole() {
    let reviews = Sandbox::new().with("games", VERSION_1).run("review games --json", "").json();
    assert_eq!(column(&reviews, "seconds"), [4.25, 1.5, 0.75]);
    assert_eq!(column(&reviews, "won"), [false, true, true]);
    assert_eq!(
        column(reviews[0]["moves"].as_array().unwrap(), "grade"),
        ["first", "needless_guess"]
    );
    assert_eq!((&reviews[1]["wasted"], &reviews[2]["player"]), (&json!(2), &json!("김빈칸")));
}

#[test]
fn a_history_of_version_1_opens_whole() {
    let sandbox = with_history(include_bytes!("../fixtures/history-1.sqlite"));
    let games = sandbox.run("history --json", "").json();
    assert_eq!(column(&games, "assisted"), [true, false, false]);
    assert_eq!(column(&games, "seconds"), [4.25, 1.5, 0.75]);
    assert_eq!(
        column(&sandbox.run("stats --json", "").json(), "best_seconds"),
        [json!(null), json!(1.5)]
    );
    assert!(sandbox.run("stats", "").ok().contains("1-1 pattern (1)"));
    assert_eq!(
        sandbox
            .run("export 1 --format rawvf", "")
            .ok()
            .lines()
            .filter(|line| line.contains(" lr "))
            .count(),
        2
    );
}

#[test]
fn a_damaged_or_newer_history_is_never_overwritten() {
    let mut newer = include_bytes!("../fixtures/history-1.sqlite").to_vec();
    newer[63] = 99;
    for (bytes, cause) in
        [(b"not a database, though long enough to look at".repeat(9), "damaged"), (newer, "newer")]
    {
        let sandbox = with_history(&bytes).with("games", VERSION_1);
        for call in ["history", "import games"] {
            let done = sandbox.run(call, "");
            assert!(done.status == 1 && done.err.contains(cause), "{}", done.err);
        }
        assert_eq!(fs::read(sandbox.path("home/history.sqlite")).unwrap(), bytes);
    }
}

#[test]
fn importing_twice_adds_nothing_and_sets_no_record() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("in/deeper")).unwrap();
    let sandbox = sandbox
        .with("in/deeper/게임.binkan", VERSION_1)
        .with("in/notes.txt", "hello")
        .with("in/cut.evf", [4, 0, 0, 9]);
    for added in [true, false] {
        let done = sandbox.run("import in --json", "");
        assert_eq!(
            (done.status, column(&done.json(), "added")),
            (1, vec![json!(null), json!(added), json!(added), json!(added)])
        );
        assert!(done.out.contains("cut.evf: EVF: It ends too soon."));
    }
    assert_eq!(
        (sandbox.run("history --json", "").json().len(), sandbox.run("stats --json", "").ok()),
        (3, String::new())
    );
}

#[test]
fn names_are_exported_only_when_asked_for() {
    let sandbox = Sandbox::new().with("games", VERSION_1);
    sandbox.run("import games", "").ok();
    for format in ["binkan", "rawvf", "evf"] {
        for (flag, player) in [("", json!(null)), ("--with-name", json!("김빈칸"))] {
            sandbox.run(&format!("export 3 -o out.{format} {flag}"), "").ok();
            sandbox.run(&format!("convert out.{format} again.rawvf --with-name"), "").ok();
            let review = &sandbox.run("review again.rawvf --json", "").json()[0];
            assert_eq!(
                (&review["player"], &review["won"], &review["seconds"]),
                (&player, &json!(true), &json!(0.75))
            );
        }
    }
    assert!(sandbox.run("export 2 --format mbf", "").err.contains("only Minesweeper"));
}

#[test]
fn typed_moves_are_reviewed() {
    let review = &run("review --board \"1 2 3/4 5 6/0 7 8\" --moves DUL2R --json", "").json()[0];
    assert_eq!(column(review["moves"].as_array().unwrap(), "distance"), [3, 2, 1, 0, 1]);
    assert_eq!(
        (&review["wasted"], &review["exact"], &review["won"]),
        (&json!(4), &json!(true), &json!(false))
    );
    assert!(run("review --board \"1 2 3/4 5 6/0 7 8\" --moves DR", "").err.contains("Move 2 (R)"));
}

#[test]
fn a_layout_alone_gives_its_figures() {
    let review =
        &Sandbox::new().with("board", "*..\n...\n...").run("review board --json", "").json()[0];
    assert_eq!(
        (&review["bbbv"], &review["openings"], &review["moves"]),
        (&json!(1), &json!(1), &json!([]))
    );
}

#[test]
fn a_generated_board_keeps_its_start_and_two_are_not_joined() {
    for flags in ["", "--json", "--lang ko"] {
        let board =
            run(&format!("mines generate --no-guess --start 2,7 --seed 1 {flags}"), "").ok();
        assert!(
            Sandbox::new()
                .with("board", board)
                .run("mines --board board", "hint\n")
                .ok()
                .contains("Start at row 2, column 7.")
        );
    }
    let sandbox = Sandbox::new().with("two", run("mines generate --count 2", "").ok());
    assert!(
        sandbox
            .run("mines --board two", "")
            .err
            .contains("A second board seems to begin at line 13.")
    );
    assert!(run("mines analyze --mines 1", "1.\n..\n\n1.\n..\n").err.contains("line 4"));
    assert!(run("mines analyze --mines 2", "2x1x1\n1H\n").err.contains("and not 2"));
}

#[test]
fn the_file_that_is_read_is_not_written_over() {
    let sandbox = Sandbox::new().with("game.binkan", VERSION_1);
    for call in
        ["convert game.binkan ./game.binkan", "mines --board game.binkan --record ./game.binkan"]
    {
        assert_eq!(sandbox.run(call, "").status, 2);
    }
    assert_eq!(fs::read_to_string(sandbox.path("game.binkan")).unwrap(), VERSION_1);
}

#[cfg(unix)]
#[test]
fn a_board_can_come_through_a_pipe() {
    for board in ["*..\n..*\n", "3x2:u84\n"] {
        assert!(
            run("mines --show mines --board /dev/stdin", board).ok().ends_with("* C C\nC C *\n")
        );
    }
    for board in ["1 2\n0 3\n", "binkan-replay 1\nid 1\nboard 2x2:1,2,0,3\n0 L\n"] {
        assert!(run("slide --board /dev/stdin", board).ok().contains("[ 1][ 2]\n[  ][ 3]"));
    }
}

#[test]
fn an_imported_game_gives_no_practice() {
    let sandbox = Sandbox::new()
        .with("game", "binkan-replay 1\nid 1\nboard 4x3:u900\n0 open 3 1\n9 open 1 1");
    sandbox.run("import game", "").ok();
    assert!(sandbox.run("review --last", "").ok().contains("was safe"));
    let folders = binkan_store::Folders::inside(&sandbox.path("home"));
    assert_eq!(binkan_store::History::read(&folders).unwrap().practice().unwrap(), []);
}

#[test]
fn watching_says_when_a_file_holds_more_games() {
    let sandbox = Sandbox::new().with("games", VERSION_1);
    assert!(sandbox.run("replay games", "").err.contains("only the first"));
    sandbox.run("import games", "").ok();
    assert_eq!(sandbox.run("replay 2", "").err, "");
}
