use std::{collections::BTreeSet, fs};

use serde_json::json;

use crate::{
    pty::{DOWN, LEFT, Pty, RIGHT, UP},
    sandbox::{Sandbox, column},
};

const SLIDE: &str = "slide --board \"1 2 3/4 5 6/0 7 8\"";

/// Opening row 3 leaves the top row, where 1,2 and 1,3 are safe.
pub(crate) fn small() -> Sandbox {
    Sandbox::new().with("board", "*..*\n....\n....")
}

#[test]
fn a_game_is_lost_and_one_is_won_by_keyboard() {
    let sandbox = small();
    let mut pty = Pty::start(&sandbox, "mines --board board --record game.binkan");
    pty.send(&format!("{DOWN}\r{UP}{UP}{LEFT}\r"))
        .see("You hit a mine.")
        .see("was safe: here is why.");
    pty.send("rj kkhfl l ").see("You won!").send("e").see("3BV").see("Efficiency").send("q");
    assert!(pty.wait() == 0 && pty.is_given_back());
    assert_eq!(column(&sandbox.run("history --json", "").json(), "won"), [false, true]);
    assert_eq!(column(&sandbox.run("review --json game.binkan", "").json(), "won"), [false, true]);
    assert_eq!(sandbox.run("stats --json", "").json()[0]["best_seconds"], json!(null));
}

#[test]
fn a_game_is_lost_and_one_is_won_by_mouse_beside_korean_text() {
    let sandbox = small();
    let mut pty = Pty::start(&sandbox, "mines --board board --lang ko");
    pty.click(&[0], 3, 4).click(&[0], 1, 4).see("지뢰를 밟았습니다.").send("r").see("시작");
    for chord in [&[0][..], &[1], &[0, 2]] {
        pty.click(&[0], 3, 4)
            .click(&[2], 1, 4)
            .see("⚑ 1")
            .click(chord, 2, 3)
            .see("이겼습니다!")
            .send("r")
            .see("⚑ 2");
    }
    assert_eq!(
        sandbox.run("review --last --json", "").json()[0]["clicks"],
        json!({"left": 1, "right": 1, "chord": 1})
    );
}

#[test]
fn the_sliding_puzzle_is_solved_by_arrows_by_a_click_and_by_show_me() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, SLIDE);
    pty.send(&LEFT.repeat(2)).see("nothing is shorter").send("r").see("0 moves");
    pty.click_at(&[0], 13, 25).see("Solved!").send("r").see("0 moves");
    pty.send(&format!("{DOWN}/"))
        .see("Slide 4 up.")
        .send(".")
        .see("The shortest way has 3 moves left.")
        .send(",")
        .see("A game with help sets no record.");
}

#[test]
fn a_killed_game_is_continued() {
    let sandbox = small();
    Pty::start(&sandbox, "mines --board board")
        .click(&[0], 3, 1)
        .click(&[2], 1, 1)
        .see("⚑ 1")
        .kill();
    let mut pty = Pty::start(&sandbox, "");
    pty.see("Continue").send("\r").see("⚑ 1").click(&[0], 2, 2).see("You won!");
}

#[test]
fn a_game_saved_before_its_first_click_gets_a_safe_one() {
    let sandbox = Sandbox::new();
    Pty::start(&sandbox, "mines --size 5x5 --mines 24").send("q").wait();
    Pty::start(&sandbox, "")
        .see("Continue")
        .send("\r")
        .see("Open every cell")
        .send("\r")
        .see("That is a new record.");
}

#[test]
fn a_pause_hides_the_board() {
    let sandbox = small();
    let mut pty = Pty::start(&sandbox, "mines --board board");
    assert!(!pty.click(&[0], 3, 1).see("1 1 1 1").send("p").see("Paused").still().contains("1 1"));
    pty.send("p").see("1 1 1 1");
}

#[test]
fn the_terminal_is_given_back_on_every_way_out() {
    let (sandbox, moving) = (Sandbox::new(), "\x1b[<35;10;10M".repeat(20));
    for way in ["q", "ㅂ", "\x03", "TERM"] {
        let mut pty = Pty::start(&sandbox, "mines");
        if way == "TERM" {
            pty.send(&moving).signal(way)
        } else {
            pty.send(&format!("{moving}{way}{moving}"))
        };
        assert!(pty.wait() == 0 && pty.is_given_back(), "{way}");
        assert!(!pty.text().contains("35;10"), "{way}");
    }
}

#[test]
fn letter_keys_work_while_korean_input_is_on() {
    let sandbox = small();
    Pty::start(&sandbox, "mines --board board").send("ㅗㄹ").see("▸⚑ ▪ ▪ ▪");
}

#[test]
fn resizing_leaves_the_game_whole() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "mines --level expert --seed 1");
    assert_eq!(pty.send("f").see("⚑ 98").still().matches('▪').count(), 479);
    pty.resize(30, 10).see("▾").resize(1, 1).still();
    assert_eq!(pty.resize(80, 24).see("⚑ 98").still().matches('▪').count(), 479);
}

#[test]
fn no_two_things_differ_only_in_colour() {
    for settings in ["", "ascii = true"] {
        let sandbox = Sandbox::new().with("board", "*..*.*\n......\n......");
        fs::create_dir(sandbox.path("home"))
            .and_then(|()| fs::write(sandbox.path("home/settings.toml"), settings))
            .unwrap();
        let mut pty = Pty::of(sandbox.command("mines --board board").env("NO_COLOR", "1"));
        let marks = |pty: &Pty| {
            pty.still()
                .lines()
                .find(|line| line.contains(['│', '|']))
                .unwrap()
                .split(['│', '|'])
                .nth(1)
                .unwrap()
                .replace(' ', "")
        };
        pty.send("j\rkkhhf").send("iii").see("is safe");
        let hinted = marks(&pty);
        pty.send("jjjhhhhhhkkllllfh\r").see("You hit");
        let all: BTreeSet<char> = hinted.chars().chain(marks(&pty).chars()).collect();
        let expected = if settings.is_empty() { "▸⚑✗◉✸✓▪" } else { ">FX@*+#" };
        assert!(expected.chars().all(|mark| all.contains(&mark)), "{all:?}");
        assert!(pty.text().is_ascii() != settings.is_empty());
        assert!(!String::from_utf8_lossy(&pty.screen().contents_formatted()).contains("8;5;"));
    }
}

#[test]
fn settings_rebind_keys_and_a_mistake_is_left_alone() {
    let (sandbox, written) =
        (small(), "language = \"en\"\n\ntheme = \"pink\"\n[keys]\nflag = \"z\"\n");
    fs::create_dir(sandbox.path("home"))
        .and_then(|()| fs::write(sandbox.path("home/settings.toml"), written))
        .unwrap();
    Pty::start(&sandbox, "mines --board board")
        .see("Settings, line 3")
        .send("z")
        .see("⚑ 1")
        .send("q")
        .wait();
    Pty::start(&sandbox, "")
        .see("Continue")
        .send(&format!("{UP}\r"))
        .see("Change keys")
        .send("\r")
        .see("The setting was not saved.");
    assert_eq!(fs::read_to_string(sandbox.path("home/settings.toml")).unwrap(), written);
}

#[test]
fn a_game_that_cannot_be_saved_plays_on() {
    let sandbox = small().with("home", "a file where the folder should be");
    Pty::start(&sandbox, "mines --board board").see("Not saving.").send("j kk l ").see("You won!");
}

#[test]
fn a_plain_game_is_kept_only_on_a_terminal() {
    let sandbox = Sandbox::new();
    sandbox.run(SLIDE, "7\n8\n").ok();
    assert_eq!(Pty::start(&sandbox, &format!("{SLIDE} --plain")).send("7\n8\n").wait(), 0);
    assert_eq!(column(&sandbox.run("history --json", "").json(), "game"), ["slide"]);
}

#[test]
fn a_shared_code_gives_the_same_board() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "mines --seed 1 --record game");
    pty.send("\rc").see("9x9:4,4,m").send("q").wait();
    assert!(pty.is_given_back());
    let show = |board: &str| sandbox.run(&format!("mines --show mines --board {board}"), "").ok();
    assert_eq!(show(pty.see("9x9:").text().trim()), show("game"));
}

#[test]
fn a_mistake_is_reviewed_played_on_and_practised() {
    let sandbox = small();
    let mut pty = Pty::start(&sandbox, "mines --board board");
    pty.click(&[0], 3, 1)
        .click(&[0], 1, 1)
        .see("here is why")
        .send("v")
        .see("move 2/2")
        .send("\t")
        .see("sure to hit a mine");
    pty.send("\r")
        .see("f flag")
        .click(&[0], 1, 2)
        .click(&[0], 1, 3)
        .see("You won!")
        .send("q")
        .wait();
    let mut pty = Pty::start(&sandbox, "");
    pty.send(&format!("{}\r", UP.repeat(4)))
        .see("1 position to try again")
        .send(&format!("{DOWN}{DOWN}\r"))
        .see("Open a safe cell")
        .click(&[0], 1, 4)
        .see("certainly a mine");
    pty.send("n")
        .see("Open a safe cell")
        .click(&[0], 3, 3)
        .see("Right!")
        .send("n")
        .see("0 positions to try again");
    assert!(sandbox.run("stats", "").ok().contains("Missed most: 1-1 pattern (2)"));
}

#[test]
fn screens_look_as_they_did() {
    for (column, lang) in ["en", "ko", "zh", "ja"].into_iter().enumerate() {
        let sandbox = small().with("game", include_str!("../fixtures/version-1.binkan"));
        sandbox.run("import game", "").ok();
        let screen = |call: &str, keys: &str, words: [&str; 4]| {
            let mut pty =
                Pty::of(sandbox.command(&format!("{call} --lang {lang}")).env("TZ", "UTC"));
            let shown = pty.send(keys).see(words[column]).still();
            let _ = fs::remove_dir_all(sandbox.path("home/playing"));
            shown
        };
        let screens = [
            screen("", "", ["Daily", "오늘", "每日", "デイリー"]),
            screen("", &format!("{UP}{UP}{RIGHT}\r"), ["imported", "가져옴", "导入", "読み込み"]),
            screen("", &format!("{}\r", UP.repeat(4)), ["1-2-1"; 4]),
            screen(
                "mines --level expert",
                "",
                ["Open every", "지뢰가 없는", "打开所有", "地雷のない"],
            ),
            screen("mines", "?", ["PageDown"; 4]),
            screen(SLIDE, "/", ["Slide 7", "7을", "把7", "7を"]),
            screen("replay game", "\x1b[F", ["here is why", "이유는", "理由", "理由"]),
        ];
        insta::assert_snapshot!(lang, screens.concat());
    }
}

#[test]
fn a_result_stands_when_its_last_move_is_undone() {
    let sandbox = small();
    let mut pty = Pty::start(&sandbox, "mines --board board");
    pty.click(&[0], 3, 1).click(&[0], 1, 1).see("You hit").send("u").see("f flag");
    pty.click(&[0], 1, 2).click(&[0], 1, 3).see("You won!").send("q").wait();
    let games = sandbox.run("history --json", "").json();
    assert_eq!(
        (column(&games, "won"), column(&games, "assisted")),
        (vec![json!(false)], vec![json!(false)])
    );
}
