//! The examples in the docs and in `--help` do what they say.

use std::{fs, path::Path};

use crate::sandbox::{Sandbox, run};

/// In a `console` block, `$` starts a command and the lines under it are its output, where `...` is any text.
#[test]
fn the_examples_in_the_docs_run() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md"), root.join("README.ko.md")]);
    let mut checked = 0;
    for page in pages.filter(|path| path.is_file()) {
        let (text, sandbox) = (fs::read_to_string(&page).unwrap(), Sandbox::new());
        let blocks =
            text.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            if let Some(name) = command.strip_prefix("cat ") {
                fs::write(sandbox.path(name), expected).unwrap();
                continue;
            }
            let printed = sandbox.run(command.strip_prefix("binkan ").unwrap(), "").ok();
            let rest = expected
                .split("...")
                .try_fold(printed.as_str(), |rest, part| Some(rest.split_once(part.trim())?.1));
            assert!(rest.is_some(), "{}: {command}\n{printed}", page.display());
            checked += 1;
        }
    }
    assert!(checked >= 10);
}

#[test]
fn every_help_has_an_example_of_its_own_command() {
    let mut waiting = vec![String::new()];
    while let Some(command) = waiting.pop() {
        let help = run(&format!("{command} --help"), "").ok();
        assert!(help.contains(&format!("Examples:\n  binkan{command}")), "{help}");
        let listed = help
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .map_while(|line| line.split_whitespace().next());
        waiting.extend(listed.map(|name| format!("{command} {name}")));
    }
}

#[test]
fn the_program_makes_its_completions_and_its_manual() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}"), "").ok().contains("no-guess"));
    }
    assert!(run("man", "").ok().contains(".SH \"BINKAN MINES ANALYZE\""));
    assert!(run("reveiw", "").err.contains("review"));
}
