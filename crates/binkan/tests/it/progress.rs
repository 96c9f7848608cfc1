//! Claiming, listing, removing and adding up games.

use serde_json::json;

use crate::sandbox::{Sandbox, column};

/// A game on a board of 4x3 with mines at 1,1 and 1,4, begun at noon so many days into 2026.
fn game(day: u64, player: &str, log: &str) -> String {
    let started = (20_454 + day) * 86_400_000 + 43_200_000;
    format!(
        "binkan-replay 1\nid {day}\nstarted {started}\norigin imported\nplayer {player}\nboard 4x3:u900\n0 open 3 1\n{log}"
    )
}

fn imported() -> Sandbox {
    let games = [
        game(1, "Mina", "1000 open 1 2\n1500 open 1 3\n"),
        game(2, "Mina", "700 open 1 1\n"),
        game(3, "=1+1", "100 open 1 2\n200 open 1 3\n"),
    ];
    let sandbox = Sandbox::new().with("games.binkan", games.concat());
    sandbox.run("import games.binkan", "").ok();
    sandbox
}

#[test]
fn claiming_a_name_that_no_game_has_fails() {
    for call in ["import --player Jun games.binkan", "import --player Jun"] {
        let run = imported().run(call, "");
        assert_eq!(run.status, 1);
        assert!(run.err.contains("No game is by 'Jun'"), "{}", run.err);
    }
}

#[test]
fn games_are_claimed_by_name_and_then_count() {
    for call in ["import --player mina games.binkan", "import --player mina"] {
        let sandbox = imported();
        assert!(sandbox.run("stats", "").ok().contains("--player"));
        assert!(sandbox.run(call, "").ok().ends_with("Claimed: 2.\n"));
        let stats = &sandbox.run("stats --json", "").json()[0];
        assert_eq!((&stats["games"], &stats["best_seconds"]), (&json!(2), &json!(1.5)));
        assert!(sandbox.run("stats", "").ok().contains("Missed most: 1-1 pattern (1)"));
        let missed_in = |result| sandbox.run(&format!("stats --result {result}"), "").ok();
        assert!(missed_in("lost").contains("Missed most") && !missed_in("won").contains("Missed"));

        let insights = &sandbox.run("insights --json", "").json()[0];
        assert_eq!(
            insights["techniques"]["1-1"],
            json!({"moves": 1, "seconds": 1.0, "mistakes": 1})
        );
        assert_eq!(
            (&insights["losses"]["certain_mine"], &insights["advice"]),
            (&json!(1), &json!([]))
        );
        assert_eq!(insights["trend"][0]["record_seconds"], 1.5);
        assert_eq!(sandbox.run("insights --json --since 2026-01-03", "").json()[0]["games"], 1);
    }
}

#[test]
fn insights_give_a_rarely_played_board_one_line() {
    let other = "binkan-replay 1\nid 9\nboard 2x2:1,2,0,3\n0 L\n";
    let sandbox = imported().with("other.binkan", other);
    sandbox.run("import --mine games.binkan other.binkan", "").ok();
    let said = sandbox.run("insights", "").ok();
    let (rare, usual) = said.split_once("\n\n\n").unwrap();
    assert!(rare.lines().count() == 2 && rare.contains("2x2") && usual.contains("4x3"), "{said}");
}

#[test]
fn the_history_is_filtered_sorted_and_written_as_csv() {
    let sandbox = imported();
    let ids =
        |flags: &str| column(&sandbox.run(&format!("history --json {flags}"), "").json(), "id");
    assert_eq!(ids("--sort time"), [3, 1, 2]);
    assert_eq!(ids("--result won --until 2026-01-03 --size 4x3 --game mines"), [1]);
    assert!(ids("--game slide").is_empty());
    let csv = sandbox.run("history --csv", "").ok();
    let players: Vec<_> = csv.lines().map(|line| line.rsplit(',').nth(3).unwrap()).collect();
    assert_eq!(players, ["player", "Mina", "Mina", "'=1+1"]);
}

#[test]
fn games_are_removed_all_or_none() {
    let sandbox = imported();
    assert!(sandbox.run("remove 1 9", "").err.contains("no game 9"));
    assert_eq!(sandbox.run("remove 1 3 1", "").ok(), "Removed: 2.\n");
    assert_eq!(column(&sandbox.run("history --json", "").json(), "id"), [2]);
    assert_eq!(sandbox.run("export all", "").ok().matches("\nremoved ").count(), 2);
}

#[test]
fn a_review_names_techniques_and_the_fewest_clicks() {
    let reviews = imported().run("review --json .", "").json();
    assert_eq!(column(&reviews, "fewest_clicks"), [3, 3, 3]);
    assert_eq!(column(reviews[0]["moves"].as_array().unwrap(), "technique")[1], "1-1");
    assert!(
        reviews[0]["fewest_clicks_proved"] == true
            && reviews[0]["click_path"][2]["cell"].is_array()
    );
    assert_eq!((&reviews[0]["rqp"], &reviews[0]["stnb"]), (&json!(0.75), &json!(null)));
    assert!((reviews[1]["estimated_seconds"].as_f64().unwrap() - 2.1).abs() < 1e-9);
}

#[test]
fn a_solve_is_split_by_the_method_that_it_follows() {
    for (board, moves, names) in [
        ("0 2 3 4/1 6 7 8/5 10 11 12/9 13 14 15", "U3L3", ["Row 1", "Row 2", "Last two rows"]),
        ("0 1 3 4/5 2 6 8/9 10 7 11/13 14 15 12", "LULULU", ["Fringe 1", "Fringe 2", "The finish"]),
    ] {
        let call = format!("review --json --board \"{board}\" --moves {moves}");
        let review = &Sandbox::new().run(&call, "").json()[0];
        let phases = review["phases"].as_array().unwrap();
        assert_eq!(column(phases, "name"), names);
        assert_eq!(column(phases, "moves").iter().map(|it| it.as_u64().unwrap()).sum::<u64>(), 6);
    }
}

#[test]
fn a_level_selects_its_size_and_its_mines() {
    let games = ["9x9 --mines 10", "9x9 --mines 11"].map(|field| {
        let sandbox = Sandbox::new();
        let call = format!("mines --size {field} --seed 1 --first-click safe --record game.binkan");
        sandbox.run(&call, "5 5\nquit\n");
        std::fs::read_to_string(sandbox.path("game.binkan")).unwrap()
    });
    let sandbox = Sandbox::new().with("games.binkan", games.concat());
    sandbox.run("import games.binkan", "").ok();
    assert_eq!(sandbox.run("history --size 9x9 --json", "").json().len(), 2);
    assert_eq!(sandbox.run("history --level beginner --json", "").json().len(), 1);
}
