//! Backups, and never losing what is in a file.

use std::fs;

use binkan_store::{Folders, History};
use serde_json::json;

use crate::{
    released_home::{EXPORT_ALL, released_home},
    sandbox::{Sandbox, column},
};

/// A 3x3 solved in two moves, or left after the first.
fn game(id: u64, started: u64, log: &str) -> String {
    format!(
        "binkan-replay 1\nid {id:016x}\nstarted {started}\norigin random\nboard 3x3:1,2,3,4,5,6,0,7,8\n{log}"
    )
}

fn backup(practice: &str, games: &[String]) -> String {
    let games: String = games.iter().map(|game| format!("whose own\n{game}")).collect();
    format!("binkan-backup 2\n{practice}{games}end\n")
}

fn restored(files: &[&str]) -> Sandbox {
    files.iter().fold(Sandbox::new(), |sandbox, file| {
        let sandbox = sandbox.with("in.binkan", file);
        sandbox.run("import in.binkan", "").ok();
        sandbox
    })
}

fn screens(sandbox: &Sandbox) -> [String; 3] {
    ["history --json", "stats --json", "stats"].map(|call| sandbox.run(call, "").ok())
}

#[test]
fn a_backup_restores_everything_and_restoring_again_changes_nothing() {
    let before = released_home();
    let backup = before.run("export all", "").ok();
    let after = restored(&[&backup]);
    assert_eq!(screens(&after), screens(&before));
    let again = after.run("export all", "").ok();
    for kept in [
        "practice 1 solved 1-1 mines 2 ..../1111/0000\npractice 2 unsolved - slide 1 2 3/4 5 6/0 7 8\n",
        "player 김빈칸",
    ] {
        assert!(again.contains(kept), "{again}");
    }
    assert_eq!(column(&after.run("import in.binkan --json", "").json(), "added"), [false; 7]);
    assert_eq!(after.run("export all", "").ok(), again);
    assert_eq!(after.run("review in.binkan --json", "").json().len(), 7);
}

#[test]
fn two_backups_merge_in_either_order() {
    let lost_streak = game(2, 20, "0 L\n1 hint\n5 L\n");
    let one = backup(
        "practice 3 unsolved - slide 1 2/0 3\npractice 1 solved 1-1 mines 2 ..../1111/0000\n",
        &[game(1, 10, "0 L\n700 L\n"), game(3, 30, "0 L\n"), game(4, 40, "0 L\n400 L\n")],
    );
    let other = backup(
        "practice 2 solved - slide 1 2/0 3\npractice 1 unsolved 1-1 mines 2 ..../1111/0000\n",
        &[lost_streak, game(3, 30, "0 L\n900 L\n"), game(4, 50, "0 L\n300 L\n")],
    );
    let homes = [restored(&[&one, &other]), restored(&[&other, &one])];
    for home in &homes {
        let stats = &home.run("stats --json", "").json()[0];
        assert_eq!(
            [&stats["games"], &stats["streak"], &stats["best_seconds"]],
            [&json!(5), &json!(3), &json!(0.3)]
        );
        let backup = home.run("export all", "").ok();
        assert!(
            backup.contains("practice 3 unsolved -") && backup.contains("practice 1 solved 1-1")
        );
    }
    let [first, second] = homes.map(|home| home.run("export all", "").ok());
    assert_eq!(restored(&[&first, &second]).run("export all", "").ok(), first);
}

#[test]
fn a_friends_game_keeps_its_origin_and_stays_theirs() {
    let friends = game(7, 10, "0 L\n500 L\n");
    let home = restored(&[&restored(&[&friends]).run("export all", "").ok()]);
    assert_eq!(home.run("export 1", "").ok(), friends);
    assert_eq!(column(&home.run("history --json", "").json(), "origin"), ["imported"]);
    assert_eq!(home.run("stats --json", "").ok(), "");
    assert!(
        !History::read(&Folders::inside(&home.path("home")))
            .unwrap()
            .replay(1)
            .unwrap()
            .unwrap()
            .is_own()
    );
    let own = backup("", std::slice::from_ref(&friends));
    for order in [[&*friends, &own], [&own, &friends]] {
        assert_eq!(
            column(&restored(&order).run("history --json", "").json(), "origin"),
            ["random"]
        );
    }
}

#[test]
fn an_export_of_the_first_release_is_restored_with_mine() {
    let sandbox = Sandbox::new().with("old.binkan", EXPORT_ALL);
    assert!(sandbox.run("import old.binkan", "").err.contains("--mine"));
    assert_eq!(sandbox.run("stats --json", "").ok(), "");
    assert_eq!(sandbox.run("import --mine old.binkan", "").err, "");
    // That export has no practice, which the last screen speaks of.
    assert_eq!(screens(&sandbox)[..2], screens(&released_home())[..2]);
}

#[test]
fn mine_claims_what_the_first_release_imported_and_other_programs_games() {
    let sandbox = released_home();
    sandbox.run("export 7 -o game.evf", "").ok();
    let dealt = sandbox.run("export 7", "").ok().replace("origin imported", "origin random");
    let sandbox = sandbox.with("dealt.binkan", dealt);
    let evf = Sandbox::new().with("game.evf", fs::read(sandbox.path("game.evf")).unwrap());
    evf.run("import --mine game.evf", "").ok();
    assert_eq!(column(&evf.run("history --json", "").json(), "origin"), ["random"]);
    sandbox.run("import --mine dealt.binkan game.evf", "").ok();
    assert_eq!(column(&sandbox.run("history --json", "").json()[6..], "origin"), ["random"]);
}

#[test]
fn a_game_that_goes_further_replaces_the_stored_one_and_another_is_kept_beside_it() {
    let [begun, finished, other_begun, other] =
        ["0 L\n", "0 L\n50 L\n", "0 D\n", "0 D\n1 U\n2 L\n70 L\n"].map(|log| game(9, 10, log));
    let home = restored(&[&begun, &other_begun, &finished, &other, &begun, &other, &other_begun]);
    assert_eq!(column(&home.run("history --json", "").json(), "seconds"), [0.05, 0.07]);
    assert_eq!(home.run("export 2", "").ok(), other);
}

#[test]
fn one_game_finished_in_two_ways_gives_the_same_streak_in_either_order() {
    let start = "binkan-replay 1\nid 5\nstarted 10\norigin random\nboard 4x3:u900\n0 open 3 1\n";
    let [won, lost] = ["7 open 1 2\n9 open 1 3\n", "20 open 1 1\n"]
        .map(|end| backup("", &[format!("{start}{end}")]));
    for order in [[&*won, &lost], [&lost, &won]] {
        let stats = &restored(&order).run("stats --json", "").json()[0];
        assert_eq!([&stats["games"], &stats["best_streak"], &stats["streak"]], [2, 1, 0]);
    }
}

#[test]
fn a_stored_game_learns_that_it_was_dealt_to_need_no_guess() {
    let plain = "binkan-replay 1\nid 5\norigin imported\nboard 4x3:u900\n0 open 3 1\n";
    let marked = plain.replace("board", "no-guess\nboard");
    for order in [[plain, &marked], [&marked, plain]] {
        assert_eq!(column(&restored(&order).run("history --json", "").json(), "no_guess"), [true]);
    }
}

#[test]
fn a_faulty_backup_gives_what_it_can_and_names_the_fault() {
    let whole = backup("", &[game(1, 10, "0 L\n50 L\n"), game(2, 20, "0 L\n60 L\n")]);
    for (file, fault, games) in [
        (whole.replace("0 L\nend\n", ""), "ends too soon", 2),
        (whole.replace("60 L", "60 X"), "Line 17 ", 1),
        (whole.replacen("whose", "lesson 3\nwhose", 1), "Line 2 ", 2),
        (whole.replace("backup 2", "backup 3"), "Version 3", 0),
    ] {
        let sandbox = Sandbox::new().with("in", file);
        let done = sandbox.run("import in", "");
        assert!(done.status == 1 && done.err.contains(fault), "{fault}: {}", done.err);
        assert_eq!(sandbox.run("history --json", "").json().len(), games);
    }
    let resaved = format!("\u{feff}My games\r\n{}", whole.replace('\n', "\r\n\r\n"));
    assert_eq!(restored(&[&resaved]).run("export all", "").ok(), whole);
}

#[test]
fn a_file_is_left_until_there_is_something_to_put_in_it() {
    let sandbox = Sandbox::new().with("kept.binkan", "precious");
    let kept = || fs::read_to_string(sandbox.path("kept.binkan")).unwrap();
    assert_eq!(sandbox.run("export all -o kept.binkan", "").status, 1);
    let record = "slide --board \"1 2/0 3\" --record kept.binkan";
    sandbox.run(record, "hint\nquit\n").ok();
    assert_eq!(kept(), "precious");
    sandbox.run(record, "1\n1\n3\n").ok();
    assert_eq!(column(&sandbox.run("review kept.binkan --json", "").json(), "length"), [3]);
}

#[test]
fn neither_the_home_nor_a_link_to_the_input_is_written_over() {
    let sandbox = released_home().with("game", game(1, 10, "0 L\n"));
    fs::hard_link(sandbox.path("game"), sandbox.path("link")).unwrap();
    fs::hard_link(sandbox.path("home/history.sqlite"), sandbox.path("alias")).unwrap();
    let before = screens(&sandbox);
    for call in [
        "export all --format binkan -o home/history.sqlite",
        "export all --format binkan -o home/history.sqlite-journal",
        "export 1 -o alias",
        "export 1 -o home/playing/c3ee7034d02457ef.binkan",
        "convert game link",
        "convert game alias",
        "slide --record home/../home/history.sqlite",
        "slide --record home/settings.toml",
        "slide --board game --record link",
    ] {
        let done = sandbox.run(call, "7\n");
        assert!(done.status == 2 && !done.err.contains("extension"), "{call}: {}", done.err);
    }
    assert!(!sandbox.path("home/history.sqlite-journal").exists());
    assert_eq!(screens(&sandbox), before);
    assert_eq!(fs::read_to_string(sandbox.path("link")).unwrap(), game(1, 10, "0 L\n"));
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_mode_and_a_read_only_one_is_refused() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    for call in ["export all -o out", "export 1 -o link", "slide --board \"1 2/0 3\" --record out"]
    {
        for (mode, status) in [(0o600, 0), (0o400, 1)] {
            let sandbox = released_home().with("out", "old");
            let out = sandbox.path("out");
            symlink("out", sandbox.path("link")).unwrap();
            fs::set_permissions(&out, fs::Permissions::from_mode(mode)).unwrap();
            assert_eq!(sandbox.run(call, "3\n").status, status, "{call}");
            assert_eq!(out.metadata().unwrap().permissions().mode() & 0o777, mode);
            assert_eq!(fs::read(out).unwrap() == b"old", status == 1);
        }
    }
}

#[test]
fn a_damaged_history_gives_up_what_can_be_read_and_is_not_written_to() {
    const PAGE: usize = 4096;
    // The last game is long enough to spill over several pages.
    let log = |id| "0 D\n0 U\n".repeat(if id == 120 { 1200 } else { 10 }) + "0 L\n50 L\n";
    let games: Vec<_> = (1..=120).map(|id| game(id, id, &log(id))).collect();
    let home = restored(&[&backup("practice 1 unsolved - slide 1 2/0 3\n", &games)]);
    let sound = fs::read(home.path("home/history.sqlite")).unwrap();
    let wiped = (1..sound.len() / PAGE).map(|page| {
        let mut bytes = sound.clone();
        bytes[page * PAGE..][..PAGE].fill(0);
        bytes
    });
    let mut counts = Vec::new();
    for bytes in wiped.chain([sound[..sound.len() - 4 * PAGE].to_vec()]) {
        let sandbox =
            Sandbox::new().with("new", game(999, 0, "0 L\n")).with("older.binkan", "precious");
        fs::create_dir(sandbox.path("home")).unwrap();
        let sandbox = sandbox.with("home/history.sqlite", &bytes);
        let done = sandbox.run("export all", "");
        assert!(done.status == 1 && done.err.contains("damaged"), "{}", done.err);
        let named = done
            .err
            .split_once("Games that could not be read: ")
            .map_or("", |(_, ids)| ids.lines().next().unwrap());
        let is_named = |id: usize| {
            named.split_terminator(", ").any(|run| {
                let (first, last) = run.split_once('-').unwrap_or((run, run));
                (first.parse().unwrap()..=last.parse().unwrap()).contains(&id)
            })
        };
        for (id, game) in (1..).zip(&games) {
            assert_ne!(done.out.contains(game), is_named(id), "{id}: {}", done.err);
        }
        counts.push(done.out.matches("whose own").count());
        assert_eq!(sandbox.run("import new", "").status, 1);
        assert_eq!(sandbox.run("export all -o older.binkan", "").status, 1);
        assert_eq!(fs::read(sandbox.path("older.binkan")).unwrap(), b"precious");
        assert_eq!(fs::read(sandbox.path("home/history.sqlite")).unwrap(), bytes);
    }
    // Only the one page that leads to all the replays costs more than its own.
    assert_eq!(counts.iter().filter(|&&count| count < 90).count(), 1, "{counts:?}");
}

#[cfg(unix)]
#[test]
fn a_game_that_cannot_be_saved_is_tried_again_and_the_player_is_warned() {
    use crate::pty::{Pty, eventually};
    // A file where the home should be refuses every write, even the superuser's.
    let blocked = || Sandbox::new().with("home", "");
    let won = |sandbox: &Sandbox| column(&sandbox.run("history --json", "").json(), "won");

    let sandbox = blocked();
    let mut pty = Pty::start(&sandbox, "slide --board \"1 2/0 3\"");
    pty.send("h").see("Not saving").send("nq").see("not saved yet");
    fs::remove_file(sandbox.path("home")).unwrap();
    assert!(eventually(|| won(&sandbox) == [true]));

    let sandbox = blocked();
    let mut pty = Pty::start(&sandbox, "slide --board \"1 2/0 3\"");
    assert_eq!(pty.send("h").see("Solved!").send("\x03").see("not saved yet").send("q").wait(), 0);

    let sandbox = blocked();
    let mut pty = Pty::start(&sandbox, "slide --plain --board \"1 2/0 3\"");
    pty.send("3\n").see("Press Enter to try again");
    fs::remove_file(sandbox.path("home")).unwrap();
    assert_eq!(pty.send("\n").wait(), 0);
    assert_eq!(won(&sandbox), [true]);
}
