//! A home that the second release made opens whole. The fixtures are that release's own files and
//! output, so they are never made again.

use std::{fs, path::Path};

use crate::{released_home::has_the_keys_of, sandbox::Sandbox};

const BACKUP: &str = include_str!("../fixtures/home-50467be-output/backup.binkan");
const OUTPUTS: [(&str, &str); 3] = [
    ("history --json", include_str!("../fixtures/home-50467be-output/history.jsonl")),
    ("stats --json", include_str!("../fixtures/home-50467be-output/stats.jsonl")),
    ("insights --json", include_str!("../fixtures/home-50467be-output/insights.jsonl")),
];

/// Games of every mode, claimed and unclaimed imports, progress in Learn, two games in progress,
/// settings and remembered choices.
pub(crate) fn second_home() -> Sandbox {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/home-50467be");
    let (sandbox, copied_at) = (Sandbox::new(), std::time::SystemTime::now());
    for folder in ["", "playing", "remembered"] {
        let home = sandbox.path("home").join(folder);
        fs::create_dir(&home).unwrap();
        for file in
            fs::read_dir(fixture.join(folder)).unwrap().flatten().filter(|it| it.path().is_file())
        {
            let copy = home.join(file.file_name());
            fs::copy(file.path(), &copy).unwrap();
            // Games are offered by when they were last written, which copying must not decide.
            fs::File::options().write(true).open(copy).unwrap().set_modified(copied_at).unwrap();
        }
    }
    sandbox
}

#[test]
fn every_game_and_figure_is_as_it_was() {
    let sandbox = second_home();
    for (call, then) in OUTPUTS {
        has_the_keys_of(&sandbox.run(call, "").json(), then);
    }
}

#[test]
fn its_backup_restores_the_same_and_a_new_one_holds_all_of_it() {
    let restored = Sandbox::new().with("old.binkan", BACKUP);
    restored.run("import old.binkan", "").ok();
    has_the_keys_of(&restored.run("stats --json", "").json(), OUTPUTS[1].1);
    // It would refuse if a game or an event were missing.
    second_home().with("old.binkan", BACKUP).run("export all -o old.binkan", "").ok();
}

#[test]
fn a_new_backup_carries_the_settings_and_the_games_in_progress() {
    let backup = second_home().run("export all", "").ok();
    let new = Sandbox::new().with("backup.binkan", &backup);
    fs::create_dir(new.path("home")).unwrap();
    let new = new.with("home/settings.toml", "theme = \"dark\"\n");
    assert!(new.run("import backup.binkan", "").ok().contains("Games to continue: 2."));
    let settings = fs::read_to_string(new.path("home/settings.toml")).unwrap();
    for kept in ["theme = \"dark\"", "tile_colours = \"halves\"", "flag = [\"z\", \"f7\"]"] {
        assert!(settings.contains(kept), "{settings}");
    }
    new.run("convert backup.binkan copy.binkan", "").ok();
    assert_eq!(fs::read_to_string(new.path("copy.binkan")).unwrap(), backup);
}

#[cfg(unix)]
#[test]
fn the_games_in_progress_go_on() {
    let sandbox = second_home();
    let mut pty = crate::pty::Pty::start(&sandbox, "");
    pty.see("Mines Intermediate").see("2.50 s").see("Sliding 5x5");
    pty.send("\r").see("⚑");
}
