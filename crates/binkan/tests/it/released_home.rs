//! A home that release 0.1.0 made opens whole. The fixtures are that release's own files and
//! output, so they are never made again.

use std::{fs, path::Path};

use binkan_play::Exercise;
use binkan_saved::Setting;
use binkan_store::{Folders, History};

use crate::sandbox::Sandbox;

pub(crate) const EXPORT_ALL: &str = include_str!("../fixtures/home-0.1.0-output/export-all.binkan");

/// Six games of the player's, one of a friend's, two exercises, a game in progress and settings.
pub(crate) fn released_home() -> Sandbox {
    let (sandbox, home) =
        (Sandbox::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/home-0.1.0"));
    fs::create_dir_all(sandbox.path("home/playing")).unwrap();
    ["history.sqlite", "settings.toml", "playing/c3ee7034d02457ef.binkan"]
        .into_iter()
        .fold(sandbox, |sandbox, name| {
            sandbox.with(&format!("home/{name}"), fs::read(home.join(name)).unwrap())
        })
}

fn moves_in(techniques: &serde_json::Value) -> u64 {
    techniques.as_object().unwrap().values().map(|spent| spent["moves"].as_u64().unwrap()).sum()
}

/// Keys may be added.
pub(crate) fn has_the_keys_of(now: &[serde_json::Value], then: &str) {
    assert_eq!(now.len(), then.lines().count());
    for (now, then) in now.iter().zip(then.lines()) {
        for (key, value) in serde_json::from_str::<serde_json::Map<_, _>>(then).unwrap() {
            match &key[..] {
                // A move may be credited to a larger pattern now, but none is lost.
                "techniques" => assert_eq!(moves_in(&now[&key]), moves_in(&value)),
                // They were of the first board alone.
                "phases" if then.contains("relay") || then.contains("marathon") => {}
                _ => assert_eq!(now[&key], value, "{key} in {then}"),
            }
        }
    }
}

#[test]
fn every_game_and_figure_is_as_it_was() {
    let sandbox = released_home();
    for (call, then) in [
        ("history --json", include_str!("../fixtures/home-0.1.0-output/history.jsonl")),
        ("stats --json", include_str!("../fixtures/home-0.1.0-output/stats.jsonl")),
    ] {
        has_the_keys_of(&sandbox.run(call, "").json(), then);
    }
    let replays = (1..=7).map(|id| sandbox.run(&format!("export {id} --with-name"), "").ok());
    assert_eq!(replays.collect::<String>(), EXPORT_ALL);
}

#[test]
fn so_are_the_practice_and_the_settings() {
    let sandbox = released_home();
    let folders = Folders::inside(&sandbox.path("home"));
    let practice = History::read(&folders).unwrap().practice().unwrap();
    let unsolved: Vec<_> = practice
        .iter()
        .filter(|it| !it.is_solved)
        .map(|it| Exercise::from_text(&it.position))
        .collect();
    assert_eq!(unsolved, [Some(Exercise::Slide("1 2 3/4 5 6/0 7 8".parse().unwrap()))]);
    assert!(sandbox.run("stats", "").ok().contains("Missed most: 1-1 pattern (1)"));
    let file = binkan_store::SettingsFile::load(&folders);
    assert_eq!(file.complaint(), None);
    assert_eq!(
        [Setting::Theme, Setting::NoGuess, Setting::TileColours].map(|it| file.settings.get(it)),
        ["dark", "true", "none"]
    );
}

#[cfg(unix)]
#[test]
fn the_game_in_progress_goes_on() {
    let sandbox = released_home();
    let mut pty = crate::pty::Pty::start(&sandbox, "");
    pty.see("Mines Beginner · 2.55 s").send("\r").see("⚑ 9");
    pty.click(&[2], 1, 1).see("⚑ 10");
}
