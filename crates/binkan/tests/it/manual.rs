//! The examples in the docs and in `--help` do what they say.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::sandbox::{Sandbox, run};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let folders = ["", "docs", "docs/ko"].map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let paths = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"))
}

/// A page that gains a section, a row or an example in one language needs it in the other.
#[test]
fn a_korean_page_has_the_parts_of_its_english_one() {
    for pair in [
        ["README.md", "README.ko.md"],
        ["docs/playing.md", "docs/ko/playing.md"],
        ["docs/first-game.md", "docs/ko/first-game.md"],
        ["docs/getting-better.md", "docs/ko/getting-better.md"],
    ] {
        let [english, korean] = pair.map(|page| {
            let text = fs::read_to_string(root().join(page)).unwrap();
            ["\n## ", "\n|", "\n- ", "```", "!["].map(|part| text.matches(part).count())
        });
        assert_eq!(english, korean, "{pair:?}");
    }
}

/// In a `console` block, `$` starts a command and the lines under it are its output, where `...` is any text.
#[test]
fn the_examples_in_the_docs_run() {
    let mut checked = 0;
    for page in pages() {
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

#[test]
fn every_link_between_pages_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| -> String {
        let kept = heading.chars().filter(|&it| it.is_alphanumeric() || it == ' ' || it == '-');
        kept.collect::<String>().trim().replace(' ', "-").to_lowercase()
    };
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let found = fs::read_to_string(&target).unwrap_or_default();
            let mut headings = found.lines().filter(|line| line.starts_with('#')).map(anchor);
            let is_there = wanted.is_empty() || headings.any(|heading| heading == wanted);
            assert!(target.exists() && is_there, "{}: {link}", page.display());
        }
    }
}
