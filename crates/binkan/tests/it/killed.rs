//! Killing the program at random moments. `BINKAN_KILLS` says how often.

use std::{env, thread, time::Duration};

use binkan_grid::{Random, Seed};

use crate::{
    pty::Pty,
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
