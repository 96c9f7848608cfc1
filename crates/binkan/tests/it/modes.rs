//! The modes, by their flags.

use serde_json::json;

use crate::sandbox::{Sandbox, column, run};

const RELAY: &str = "slide --board 3x3:1,2,3,4,5,6,7,0,8+2x2:1,2,0,3+relay --lang en";

#[test]
fn the_console_takes_a_rule_for_guesses_and_its_record_needs_no_dealer() {
    let sandbox = Sandbox::new().with("board", "*.\n..\n..");
    for (rule, won) in [("luck", false), ("fair", true), ("STRICT", true)] {
        let call = format!("mines --board board --guesses {rule} --record game.binkan");
        sandbox.run(&call, "3 1\n1 1\n").ok();
        sandbox.run("convert game.binkan game.evf", "").ok();
        let reviews = sandbox.run("review --json game.binkan game.evf", "").json();
        assert_eq!(column(&reviews, "won"), [won, won], "{rule}");
        assert_eq!(reviews[0]["luck"].is_null(), won);
    }
}

#[test]
fn a_difficulty_is_dealt_or_refused_with_the_cause() {
    for difficulty in ["easy", "medium", "hard", "evil"] {
        let call = format!("mines generate --no-guess --difficulty {difficulty} --seed 1 --json");
        let boards = run(&call, "").json();
        assert_eq!((boards.len(), &boards), (1, &run(&call, "").json()));
        assert_eq!(boards[0]["uniform"], difficulty == "easy");
    }
    for call in ["mines", "mines generate"] {
        let refused = run(&format!("{call} --size 4x4 --mines 1 --difficulty evil"), "");
        assert!(refused.status == 1 && refused.err.contains("too few mines"), "{}", refused.err);
    }
}

#[test]
fn a_wrong_mode_is_a_wrong_call() {
    for call in [
        "mines --guesses kind",
        "mines --difficulty nightmare",
        "slide --mode sprint",
        "slide --count 3",
        "slide --mode marathon --count 101",
        "slide --set \" \"",
        "stats --mode fair+strict",
    ] {
        assert_eq!(run(call, "").status, 2, "{call}");
    }
}

#[test]
fn the_console_plays_a_relay_and_a_blindfold_game() {
    let printed = run(RELAY, "8\n3\n").ok();
    assert!(printed.contains("Turn 2 (board 2/2)\n[ 1][ 2]\n[  ][ 3]"), "{printed}");
    assert!(printed.contains("3x3: ") && printed.contains("2x2: "), "{printed}");
    let printed = run("slide --board \"1 2 3/4 5 6/0 7 8\" --mode blind", "7\n8\n").ok();
    assert!(printed.contains("[  ][ 7][ 8]") && printed.contains("[ ?][  ][ ?]"), "{printed}");
}

#[test]
fn the_records_of_a_mode_and_of_a_set_are_listed_apart() {
    let game = |id: u32, lines: &str| {
        format!(
            "binkan-replay 2\nid {id}\norigin random\n{lines}board 2x2:1,2,0,3\n0 D\n5 U\n9 L\n"
        )
    };
    let games = [game(1, ""), game(2, "mode fewest\n"), game(3, "set =1+1\n")].concat();
    let sandbox = Sandbox::new().with("games.binkan", games);
    sandbox.run("import --mine games.binkan", "").ok();
    let stats = |flags: &str| sandbox.run(&format!("stats --json {flags}"), "").json();
    assert_eq!(column(&stats(""), "mode"), [json!(null), json!("fewest")]);
    assert_eq!(column(&stats("--mode plain"), "games"), [2]);
    assert_eq!(column(&stats("--mode fewest"), "best_moves"), [3]);
    assert_eq!(column(&stats("--set =1+1"), "games"), [1]);
    assert!(sandbox.run("history --csv", "").ok().contains(",'=1+1"));
    assert_eq!(sandbox.run("insights --json", "").json().len(), 2);
}

#[cfg(unix)]
mod full_screen {
    use std::fs;

    use super::*;
    use crate::{
        full_screen::small,
        pty::{DOWN, Pty, UP},
    };

    #[test]
    fn both_hands_slide_and_space_scrambles() {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, "slide --board \"1 2 3/4 5 6/0 7 8\"");
        pty.send("swkiadjj").see("Solved!").see("8 moves");
        assert!(!pty.text().contains("assisted"));
        pty.send(" ").see("0 moves");
    }

    #[test]
    fn the_panel_chooses_the_mode() {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, "slide --size 3x3");
        pty.send("g").see("Size and mode").send("l\r").see("down to 2x2").send("\x1b");
        pty.see("board 1/2");
    }

    #[test]
    fn a_key_is_changed_and_a_clash_is_named() {
        let sandbox = small();
        let mut pty = Pty::start(&sandbox, "");
        pty.see("First lesson")
            .send(&format!("{UP}\r"))
            .see("Change keys")
            .send(&format!("{UP}\r"));
        pty.see("press its new key").send(&DOWN.repeat(6)).send("\r").see("the key for 'flag'");
        pty.send("u").see("u is already the key for 'undo'.").send("e").see("e  ;");
        let written = fs::read_to_string(sandbox.path("home/settings.toml")).unwrap();
        assert!(written.contains("flag = [\"e\", \";\"]"), "{written}");
        Pty::start(&sandbox, "mines --board board").click(&[0], 3, 1).send("kke").see("⚑ 1");
    }
}
