//! What Windows does differently, tried on any system.

use crate::sandbox::{Sandbox, column};

fn replay(id: u8) -> String {
    format!("binkan-replay 1\nid {id}\norigin random\nboard 2x2:1,2,0,3\n{id} L\n")
}

#[test]
fn wildcards_are_expanded_without_a_shell() {
    let sandbox = Sandbox::new()
        .with("a[1].binkan", replay(1))
        .with("B.BINKAN", replay(2))
        .with("one.txt", "..\n11")
        .with("two.txt", "...\n111");
    let files = |call| column(&sandbox.run(call, "").json(), "file");
    assert_eq!(files("import *.binkan --json"), ["B.BINKAN", "a[1].binkan"]);
    assert_eq!(files("import a[?].binkan --json"), ["a[1].binkan"]);
    assert_eq!(sandbox.run("review *.binkan --json", "").ok().lines().count(), 2);
    assert_eq!(sandbox.run("mines analyze ???.txt --mines 1 --json", "").ok().lines().count(), 2);
    let unmatched = sandbox.run("import *.avf", "");
    assert_eq!(unmatched.status, 1);
    assert!(unmatched.err.contains("*.avf: There is no such file"), "{}", unmatched.err);
}

#[cfg(unix)]
#[test]
fn a_main_thread_of_one_mebibyte_is_enough() {
    let chain = [".".repeat(900), "1".repeat(900)].join("\n");
    let sandbox = Sandbox::new().with("chain.txt", chain);
    let confined = |call: &str| {
        let usual = sandbox.command(call);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", r#"ulimit -s 1024 && exec "$0" "$@""#]);
        shell.arg(usual.get_program()).args(usual.get_args()).current_dir(sandbox.path(""));
        shell.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
        shell
    };
    for call in [
        "man",
        "mines analyze chain.txt --mines 300 --best --explain",
        "mines autoplay --level expert --games 20 --seed 1",
        "mines generate --size 200x200 --mines 4000 --no-guess --seed 1",
        "slide solve 5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12",
    ] {
        let output = confined(call).output().unwrap();
        assert!(output.status.success(), "{call}: {}", String::from_utf8_lossy(&output.stderr));
    }
    let mut pty = crate::pty::Pty::of(&confined("mines --size 1000x1000 --mines 1 --seed 1"));
    pty.send("\r").see("You won");
}
