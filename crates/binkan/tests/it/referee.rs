//! `mines referee`, and the positions of `mines autoplay`.

use std::{fs, process::Command, thread, time::Duration};

use serde_json::{Value, json};

use crate::sandbox::{BINKAN, Sandbox, column, run};

const SERIES: &str = "--level beginner --seed 1 --json";

fn refereed(sandbox: &Sandbox, flags: &str) -> Value {
    let call = format!("mines referee {SERIES} {flags} -- sh bot.sh");
    serde_json::from_str(&sandbox.run(&call, "").ok()).unwrap()
}

/// A process that has ended may wait a while to be reaped.
fn is_alive(pid: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
    state.trim_ascii().first().is_some_and(|&state| state != b'Z')
}

#[test]
fn analyze_is_a_bot_and_the_engine_plays_the_boards_of_autoplay() {
    let sandbox =
        Sandbox::new().with("bot.sh", format!("exec '{BINKAN}' mines analyze --best --json"));
    let [one, two] =
        ["--games 40", "--games 40 --threads 2"].map(|flags| refereed(&sandbox, flags));
    assert_eq!(
        one["engine_wins"],
        run(&format!("mines autoplay {SERIES} --games 40"), "").json()[0]["wins"]
    );
    assert_eq!((&one["wins"], &one["forfeits"]), (&two["wins"], &json!([])));
    let [low, high] = [0, 1].map(|end| one["difference_interval"][end].as_f64().unwrap());
    assert!(one["wins"].as_u64() > Some(30) && low < 0.0 && 0.0 < high);
}

#[test]
fn each_fault_loses_its_game_with_the_cause_and_leaves_no_process() {
    for (script, kind, cause) in [
        ("exit 3", "crash", "status: 3"),
        ("wait", "timeout", "flush"),
        ("echo hello; wait", "nonsense", "hello"),
        ("echo '{\"best\":[0,1]}'; wait", "nonsense", "off the board"),
        ("while read line; do echo '{\"safe\":[[1,1]]}'; done", "nonsense", "already open"),
    ] {
        let bot = format!("sleep 600 >/dev/null & echo $! $$ >> pids; {script}");
        let sandbox = Sandbox::new().with("bot.sh", bot);
        let verdict = refereed(&sandbox, "--games 2 --time-limit 2");
        let forfeits = verdict["forfeits"].as_array().unwrap();
        assert_eq!((&verdict["wins"], column(forfeits, "kind")), (&json!(0), vec![json!(kind); 2]));
        assert!(forfeits[1]["message"].as_str().unwrap().contains(cause), "{verdict}");
        let pids = fs::read_to_string(sandbox.path("pids")).unwrap();
        assert_eq!(pids.split_whitespace().map(is_alive).collect::<Vec<_>>(), [false; 4]);
    }
    assert!(
        run("mines referee -- ./no-such-bot", "").err.contains("bot: There is no such program")
    );
    let hopeless = run("mines referee --level beginner --games 30 -- true", "");
    assert!(hopeless.err.lines().count() == 10 && hopeless.out.contains("Lost by forfeit: 30."));
}

#[test]
fn stopping_the_referee_stops_the_bot() {
    let sandbox = Sandbox::new().with("bot.sh", "echo $$ > new; mv new pid; exec sleep 600");
    let mut referee = sandbox.command("mines referee -- sh bot.sh").spawn().unwrap();
    while !sandbox.path("pid").exists() {
        thread::sleep(Duration::from_millis(10));
    }
    Command::new("kill").arg(referee.id().to_string()).status().unwrap();
    assert!(!referee.wait().unwrap().success());
    assert!(!is_alive(fs::read_to_string(sandbox.path("pid")).unwrap().trim()));
}

#[test]
fn the_positions_of_autoplay_have_the_odds_that_analyze_gives() {
    let streamed = run(&format!("mines autoplay {SERIES} --games 3 --positions"), "");
    let met = streamed.json();
    let analysed = run("mines analyze --json", &streamed.out).json();
    assert_eq!(column(&met, "probabilities"), column(&analysed, "probabilities"));
    assert_eq!((&met[0]["move"], &met[met.len() - 1]["game"]), (&json!([1, 1]), &json!(3)));
}
