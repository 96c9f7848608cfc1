//! Killing the program at random moments. `BINKAN_KILLS` says how often.

use std::{
    env, fs, thread,
    time::{Duration, Instant},
};

use binkan_grid::{Random, Seed};

use crate::{
    pty::Pty,
    released_home::released_home,
    sandbox::{Sandbox, column},
};

fn delays(most_micros: usize) -> impl Iterator<Item = Duration> {
    let (kills, mut random) =
        (env::var("BINKAN_KILLS").map_or(12, |kills| kills.parse().unwrap()), Random::new(Seed(1)));
    (0..kills).map(move |_| Duration::from_micros(random.below(most_micros) as u64))
}

#[test]
fn no_finished_game_is_lost() {
    let (sandbox, mut seen_won, mut played) = (Sandbox::new(), 0, 0);
    // The first kill waits for the win, so that even a slow machine has one to lose.
    for delay in [None].into_iter().chain(delays(12_000).map(Some)) {
        let mut pty = Pty::start(&sandbox, "slide --board \"1 2/0 3\"");
        pty.send("h");
        match delay {
            Some(delay) => thread::sleep(delay),
            None => _ = pty.see("Solved!"),
        }
        pty.kill();
        (seen_won, played) = (seen_won + usize::from(pty.still().contains("Solved!")), played + 1);
        let kept = sandbox.run("history --json", "").ok().lines().count();
        assert!((seen_won..=played).contains(&kept), "{kept} kept of {seen_won}");
    }
    let games = sandbox.run("history --json", "").json();
    assert!(seen_won > 0);
    assert_eq!(column(&games, "won"), vec![true; games.len()]);
    let games = games.len();
    assert_eq!(sandbox.run("export all", "").ok().matches("0 L\n").count(), games);
    println!("{played} kills: {seen_won} wins were on screen, and {games} are kept");
}

#[test]
fn no_move_that_was_shown_is_lost() {
    for delay in delays(30_000) {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, "slide --board \"1 2 3/4 5 6/0 7 8\"");
        pty.send("k").see("1 move").send(&"ik".repeat(100));
        thread::sleep(delay);
        pty.kill();
        let screen = pty.still();
        let before_the_word = screen.split(" move").next().unwrap();
        let shown: u64 = before_the_word.rsplit(' ').next().unwrap().parse().unwrap();
        let mut files = fs::read_dir(sandbox.path("home/playing")).unwrap().flatten();
        let journal = files.find(|file| file.path().extension().unwrap() == "binkan").unwrap();
        let text = fs::read_to_string(journal.path()).unwrap();
        let kept = text.matches(" D\n").count() + text.matches(" U\n").count();
        assert!(kept as u64 >= shown, "{kept} kept of {shown}");
        Pty::start(&sandbox, "").send("\r").see(&format!(" {kept} move"));
    }
}

/// Kills a command anywhere in its run. What the home held stays, and so does each game that was
/// reported as added. Running it again ends as if it had never been killed.
fn survives(call: &str, home: impl Fn() -> Sandbox) {
    let everything = |sandbox: &Sandbox| sandbox.run("export all", "").ok();
    let (before, undisturbed, start) = (everything(&home()), home(), Instant::now());
    undisturbed.run(call, "").ok();
    let (micros, after) = (start.elapsed().as_micros() as usize, everything(&undisturbed));
    let games = |backup: &str| backup.split("whose ").skip(1).map(String::from).collect::<Vec<_>>();
    let (mut kills, mut in_a_transaction) = (0, 0);
    for delay in delays(micros) {
        let sandbox = home();
        let report = fs::File::create(sandbox.path("report")).unwrap();
        let mut child = sandbox.command(call).stdout(report).spawn().unwrap();
        thread::sleep(delay);
        child.kill().and_then(|()| child.wait()).unwrap();
        kills += 1;
        in_a_transaction += usize::from(sandbox.path("home/history.sqlite-journal").exists());
        let left = everything(&sandbox);
        assert!(before.lines().all(|line| left.contains(line)), "{left}");
        let reported = fs::read_to_string(sandbox.path("report")).unwrap();
        let added = reported.matches(r#""added":true"#).count();
        assert!(games(&left).len() >= games(&before).len() + added);
        sandbox.run(call, "").ok();
        assert_eq!(everything(&sandbox), after);
    }
    println!("{call}: {kills} kills, {in_a_transaction} of them in a transaction");
}

fn replay(id: usize) -> String {
    format!("binkan-replay 1\nid {id}\nstarted {id}\norigin random\nboard 2x2:1,2,0,3\n{id} L\n")
}

#[test]
fn an_import_loses_nothing() {
    survives("import *.binkan --json", || {
        (1..=8).fold(released_home(), |home, id| home.with(&format!("{id}.binkan"), replay(id)))
    });
}

#[test]
fn a_restore_loses_nothing() {
    let games: String = (1..=1100).map(|id| format!("whose own\n{}", replay(id))).collect();
    let learnt = "practice 3 unsolved - slide 1 2/0 3\ndid 5 run mines 7\n";
    let backup = format!("binkan-backup 1\n{learnt}{games}end\n");
    survives("import backup.binkan --json", || released_home().with("backup.binkan", &backup));
}

#[test]
fn receiving_challenges_loses_nothing() {
    let link = |id| Sandbox::new().run(&format!("challenge - --name P{id}"), replay(id)).ok();
    let chat: String = (1..=8).map(link).collect();
    survives("import chat.txt", || released_home().with("chat.txt", &chat));
}

#[test]
fn a_migration_loses_nothing() {
    survives("history", released_home);
}

#[test]
fn no_half_built_table_is_used() {
    for delay in delays(60_000) {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command("slide tables build --size 3x3").spawn().unwrap();
        thread::sleep(delay);
        child.kill().and_then(|()| child.wait()).unwrap();
        let valid = || {
            let status = sandbox.run("slide tables status --json", "");
            assert_eq!(status.status, 0, "{}", status.err);
            column(&status.json(), "valid")
        };
        let left = valid();
        assert!(left.is_empty() || left == [true], "{left:?}");
        assert_eq!(
            sandbox.run("slide solve --json \"8 6 7/2 5 4/3 0 1\"", "").json()[0]["length"],
            31
        );
        assert_eq!(valid(), [true]);
    }
}
