//! Removing and claiming can be undone, and a game is one game however it comes back.

use std::fs;

use crate::sandbox::{Sandbox, column};

fn game(id: u64, player: &str, log: &str) -> String {
    format!(
        "binkan-replay 1\nid {id}\nstarted {id}000\norigin imported\nplayer {player}\nboard 4x3:u900\n0 open 3 1\n{log}"
    )
}

fn with_games() -> Sandbox {
    let games =
        game(1, "Émile", "700 open 1 1\n") + &game(2, "Jun", "900 open 1 2\n1500 open 1 3\n");
    let sandbox = Sandbox::new().with("games.binkan", games);
    sandbox.run("import games.binkan", "").ok();
    sandbox
}

fn listed(sandbox: &Sandbox, key: &str) -> Vec<serde_json::Value> {
    column(&sandbox.run("history --json", "").json(), key)
}

#[test]
fn a_removed_game_comes_back_and_its_id_is_never_given_away() {
    let sandbox = with_games().with("new.binkan", game(3, "Jun", ""));
    sandbox.run("remove 2", "").ok();
    sandbox.run("import new.binkan", "").ok();
    assert_eq!(sandbox.run("remove 2", "").status, 1);
    assert_eq!(listed(&sandbox, "id"), [1, 3]);
    sandbox.run("remove --undo 2", "").ok();
    assert_eq!(listed(&sandbox, "id"), [1, 2, 3]);
}

#[test]
fn an_unclaimed_or_removed_game_counts_nowhere() {
    for call in ["unclaim 1", "unclaim --player ÉMILE", "remove 1"] {
        let sandbox = with_games();
        sandbox.run("import --player émile", "").ok();
        sandbox.run("claim 2", "").ok();
        assert!(sandbox.run("stats", "").ok().contains("Missed most"));
        sandbox.run(call, "").ok();
        assert!(!sandbox.run("stats", "").ok().contains("Missed most"), "{call}");
        assert_eq!(sandbox.run("stats --json", "").json()[0]["games"], 1);
    }
}

#[test]
fn the_latest_claim_or_removal_wins_a_merge_in_either_order() {
    let home = with_games();
    let backups = [["claim 1", "remove 2"], ["unclaim 1", "remove --undo 2"]].map(|calls| {
        for call in calls {
            home.run(call, "").ok();
        }
        home.run("export all", "").ok()
    });
    for call in ["import old new", "import new old"] {
        let sandbox = Sandbox::new().with("old", &backups[0]).with("new", &backups[1]);
        sandbox.run(call, "").ok();
        assert_eq!(listed(&sandbox, "origin"), ["imported", "imported"]);
    }
}

#[test]
fn an_export_of_a_game_whose_loss_was_undone_sets_no_record() {
    let log = "0 open 3 1\n500 open 1 1\n600 undo\n900 open 1 2\n1500 open 1 3\n";
    let undone =
        format!("binkan-replay 1\nid 5\nstarted 5000\norigin random\nboard 4x3:u900\n{log}");
    for format in ["evf", "rawvf"] {
        let sandbox = Sandbox::new().with("game.binkan", &undone);
        sandbox.run(&format!("convert game.binkan copy.{format}"), "").ok();
        let copy = fs::read(sandbox.path(&format!("copy.{format}"))).unwrap();
        let other = Sandbox::new().with("copy", copy);
        other.run("import --mine copy", "").ok();
        assert_eq!(listed(&other, "assisted"), [true]);

        sandbox.run("import --mine game.binkan", "").ok();
        sandbox.run(&format!("export 1 -o again.{format}"), "").ok();
        sandbox.run(&format!("import --mine again.{format}"), "").ok();
        assert_eq!(listed(&sandbox, "id"), [1]);
        assert!(sandbox.run("stats --json", "").json()[0]["best_seconds"].is_null());
    }
}

#[test]
fn a_folder_ends_in_one_summary_and_system_files_are_passed_over() {
    let sandbox = with_games();
    fs::create_dir(sandbox.path("in")).unwrap();
    sandbox.run("remove 2", "").ok();
    let sandbox = sandbox
        .with("in/._a.binkan", [0, 5, 22, 7])
        .with("in/a.binkan", game(9, "Jun", ""))
        .with("in/b.evf", "nonsense")
        .with("in/c.binkan", game(2, "Jun", "900 open 1 2\n1500 open 1 3\n"));
    let done = sandbox.run("import in", "");
    assert!(done.out.contains("Imported: 1.") && done.out.contains("Refused: 1."), "{}", done.out);
    assert!(done.out.contains("brought back: 1.") && !done.err.contains("._a"), "{}", done.out);
}
