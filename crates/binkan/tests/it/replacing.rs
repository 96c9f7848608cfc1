//! A backup is written over only if nothing in it would be lost.

use std::fs;

use crate::{released_home::EXPORT_ALL, sandbox::Sandbox, second_release::second_home};

const GAME: &str = "binkan-replay 1\nid 77\norigin random\nboard 2x2:1,2,0,3\n0 L\n";

#[test]
fn whatever_would_lose_games_is_refused_unless_it_is_forced() {
    for old in [second_home().run("export all", "").ok(), EXPORT_ALL.into()] {
        for call in [
            "export 1 -o big.binkan",
            "export all -o big.binkan",
            "convert game.binkan big.binkan",
            "slide --plain --board game.binkan --record big.binkan",
        ] {
            let sandbox = Sandbox::new().with("game.binkan", GAME).with("big.binkan", &old);
            sandbox.run("import --mine game.binkan", "").ok();
            let refused = sandbox.run(call, "");
            assert!(refused.status == 1 && refused.out.is_empty(), "{call}");
            assert!(
                refused.err.contains("games") && refused.err.contains("--force"),
                "{}",
                refused.err
            );
            assert_eq!(fs::read_to_string(sandbox.path("big.binkan")).unwrap(), old);
            assert_eq!(sandbox.run(&format!("{call} --force"), "").status, 0, "{call}");
        }
    }
}

#[test]
fn a_backup_follows_its_own_history_and_a_replay_is_recorded_over() {
    let sandbox = second_home().with("game.binkan", GAME).with("record.binkan", GAME);
    for call in
        ["export all -o b.binkan", "import game.binkan", "remove 2", "export all -o b.binkan"]
    {
        sandbox.run(call, "").ok();
    }
    sandbox.run("slide --plain --board game.binkan --record record.binkan", "").ok();
}

#[test]
fn progress_in_learn_counts_as_a_loss() {
    let old = format!("binkan-backup 1\ndid 5 lesson numbers\nwhose own\n{GAME}end\n");
    let sandbox = Sandbox::new().with("game.binkan", GAME).with("b.binkan", old);
    sandbox.run("import --mine game.binkan", "").ok();
    assert!(sandbox.run("export all -o b.binkan", "").err.contains("Learn"));
}

#[test]
fn a_file_in_progress_that_cannot_be_read_is_named() {
    let sandbox = second_home().with("home/playing/0000000000000001.binkan", "binkan-replay 9\n");
    let done = sandbox.run("export all", "");
    assert!(done.status == 1 && done.err.contains("0000000000000001.binkan"), "{}", done.err);
    assert_eq!(done.out.matches("\nplaying\n").count(), 2);
}

#[test]
fn the_spare_copy_restores_a_history_that_is_gone() {
    let sandbox = second_home().with("game.binkan", GAME);
    sandbox.run("import --mine game.binkan", "").ok();
    sandbox.run("remove 3", "").ok();
    let stats = sandbox.run("stats --json", "").ok();
    let sandbox = sandbox.with("home/history.sqlite", [7; 9000]);
    assert!(sandbox.run("stats", "").err.contains("history-copy.binkan"));
    fs::remove_file(sandbox.path("home/history.sqlite")).unwrap();
    sandbox.run("import home/history-copy.binkan", "").ok();
    assert_eq!(sandbox.run("stats --json", "").ok(), stats);
}

#[test]
fn a_changed_bit_in_a_stored_game_adds_no_second_game() {
    let sandbox = Sandbox::new().with("game.binkan", GAME.replace("0 L", "4000 L"));
    sandbox.run("import --mine game.binkan", "").ok();
    let mut bytes = fs::read(sandbox.path("home/history.sqlite")).unwrap();
    let at = bytes.windows(6).position(|it| it == b"4000 L").unwrap();
    bytes[at] ^= 1;
    let sandbox = sandbox.with("home/history.sqlite", bytes);
    assert!(sandbox.run("import game.binkan", "").err.contains("damaged"));
    assert_eq!(sandbox.run("history --json", "").json().len(), 1);
}
