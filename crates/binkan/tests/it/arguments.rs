use std::io::Read;

use crate::sandbox::{Sandbox, run};

#[test]
fn a_bad_flag_or_file_gets_one_line_that_names_the_cause() {
    let sandbox = Sandbox::new().with("uneven", "*..\n..");
    for (call, status, cause) in [
        ("slide --size 101x2", 2, "at most 100"),
        ("slide --size 1x5", 2, "at least 2"),
        ("slide --seed -1", 2, "A seed is"),
        ("slide --size", 2, "needs a value"),
        ("slid", 2, "Did you mean slide?"),
        ("slide --lang fr", 2, "en, ja, ko, zh"),
        (r#"slide --board "2 1/3 0""#, 1, "impossible"),
        ("mines --level hard", 2, "beginner, intermediate, expert"),
        ("mines --level expert --mines 3", 2, "cannot be used with"),
        ("mines --size 5x5 --mines 99", 2, "from 1 to 25"),
        ("mines --size 1001x1", 2, "at most 1000"),
        ("mines generate --start 10,1", 2, "off the board"),
        ("mines --board missing", 1, "missing: There is no such file"),
        ("mines --board uneven", 1, "uneven: Line 2 is 2 wide"),
        ("mines --lang ko --levle x", 2, "혹시 --level"),
    ] {
        let run = sandbox.run(call, "");
        assert_eq!(
            (run.status, run.err.lines().count(), run.out.as_str()),
            (status, 1, ""),
            "{call}: {}",
            run.err
        );
        assert!(run.err.contains(cause), "{call}: {}", run.err);
    }
}

#[test]
fn the_language_comes_from_the_flag_then_the_locale() {
    for (flag, [all, messages, lang], korean) in [
        ("", ["", "", "ko_KR.UTF-8"], true),
        ("", ["", "ko_KR", "en_US"], true),
        ("", ["C", "ko_KR", "ko_KR"], false),
        ("--lang=en", ["ko_KR", "", ""], false),
        ("--lang KO", ["fr_FR", "", ""], true),
    ] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&format!("slide {flag}"));
        let out = command
            .envs([("LC_ALL", all), ("LC_MESSAGES", messages), ("LANG", lang)])
            .output()
            .unwrap()
            .stdout;
        assert_eq!(out.starts_with("간단한".as_bytes()), korean, "{flag} {all} {messages} {lang}");
    }
    assert!(run("mines --lang ko --help", "").ok().contains("사용법:"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("slide generate --count 100000000").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
