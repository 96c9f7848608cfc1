use std::{
    io::{BufRead, BufReader},
    process::{Child, Command},
};

use serde_json::json;

use crate::{
    pty::Pty,
    sandbox::{Sandbox, column},
};

/// A server that ends with its test.
struct Served {
    program: Child,
    said: Vec<String>,
}

impl Served {
    fn start() -> Self {
        let mut program =
            Sandbox::new().command("serve --port 0").current_dir("/").spawn().unwrap();
        let lines = BufReader::new(program.stdout.take().unwrap()).lines().map(Result::unwrap);
        Self { said: lines.take(4).collect(), program }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = (self.program.kill(), self.program.wait());
    }
}

#[test]
fn serve_says_where_it_is_and_what_is_wrong() {
    let (served, sandbox) = (Served::start(), Sandbox::new());
    let port = served.said[0].split_once("http://127.0.0.1:").unwrap().1.split('/').next().unwrap();
    assert!(served.said[1].contains("cargo xtask web"), "{:?}", served.said);
    for (call, status, cause) in [
        (&*format!("serve --port {port}"), 1, "Another program is using this port."),
        ("serve --port 0 --page nowhere", 1, "no built page"),
        ("serve --port 65536", 2, "65535"),
        ("serve --lan --bind 127.0.0.1", 2, "--bind"),
        ("join ftp://127.0.0.1", 2, "room's link"),
        ("join 127.0.0.1:1", 2, "terminal"),
    ] {
        let run = sandbox.run(call, "");
        assert!(run.status == status && run.err.contains(cause), "{call}: {}", run.err);
    }
}

#[test]
fn two_terminals_race_and_are_told_when_the_server_is_stopped() {
    let (mut served, homes) = (Served::start(), [Sandbox::new(), Sandbox::new()]);
    let link = served.said[3].clone();
    let mut mina = Pty::start(&homes[0], &format!("join {link} --name Mina"));
    mina.see("Mina (you)");
    let mut jun = Pty::start(&homes[1], &format!("join {link}"));
    jun.see("Your name").send("Jun\r").see("will start the next round");
    mina.see("Jun").send("\r").see("Start at the marked cell.").send("\r").see("% Jun");
    jun.see("Start at the marked cell.").send("\r").see("% Mina");

    assert!(
        Command::new("kill")
            .args(["-INT", &served.program.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    assert!(served.program.wait().unwrap().success());
    for (mut pty, home) in [mina, jun].into_iter().zip(&homes) {
        if !pty.see("The server has been stopped.").still().contains("You won!") {
            // Opening cell after cell ends the game one way or the other.
            let sweep = format!("{}{}j", "\rl".repeat(9), "h".repeat(9)).repeat(9);
            for keys in format!("{}{}{sweep}", "k".repeat(9), "h".repeat(9)).as_bytes().chunks(1) {
                pty.send(str::from_utf8(keys).unwrap());
            }
        }
        pty.see("Take your game home").send("q").wait();
        assert_eq!(column(&home.run("history --json", "").json(), "finished"), [json!(true)]);
    }
}
