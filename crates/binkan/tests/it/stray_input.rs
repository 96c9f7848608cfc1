//! Input to the full screen that must not cost a game.

use std::{fs, process::Command};

use crate::{
    full_screen::small,
    pty::{Pty, RIGHT, click},
    sandbox::{BINKAN, Sandbox},
};

/// Mouse reports add this to the button while Ctrl is down.
const CONTROL: u8 = 16;

/// A game with row 3 open and a flag on 1,1.
fn begun(sandbox: &Sandbox, lang: &str) -> Pty {
    let mut pty = Pty::start(sandbox, &format!("mines --board board --lang {lang}"));
    pty.click(&[0], 3, 1).click(&[2], 1, 1).see("⚑ 1");
    pty
}

#[test]
fn pasted_words_are_not_keys() {
    for (lang, refusal) in [("en", "could not be read"), ("ko", "읽지 못했습니다")] {
        let sandbox = small();
        let mut pty = begun(&sandbox, lang);
        pty.paste("run quickly\r\x03 필요").see(refusal).send("lllf").see("⚑ 0");
    }
}

#[test]
fn a_pasted_code_offers_its_board_and_the_game_is_kept() {
    let sandbox = small();
    let mut pty = begun(&sandbox, "en");
    let code = " 3x3:1,2,3,4,5,6,0,7,8\r";
    pty.paste(code).see("Play the pasted board?").see("3x3").send("\x1b").see("⚑ 1");
    pty.paste(code).see("Play the pasted board?").send("\r").see("0 moves");
    pty.send("hh").see("Solved!").send("\x1b").see("Continue").send("\r").see("⚑ 1");
}

#[test]
fn a_pasted_link_offers_its_board() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "--lang ko");
    pty.paste("https://example.org/binkan/#board=4x3:u900").see("붙여 넣은 판을 할까요?");
    pty.send("\r").click(&[0], 3, 1).click(&[0], 1, 2).click(&[0], 1, 3).see("이겼습니다!");
}

#[test]
fn a_size_can_be_pasted_into_its_fields() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "");
    pty.see("▸First lesson")
        .send(&format!("{}{}\r", crate::pty::DOWN, RIGHT.repeat(3)))
        .see("Width");
    pty.paste("12x7 13").send("\r").see("12x7").see("⚑ 13");
}

#[test]
fn a_control_click_flags() {
    let sandbox = small();
    begun(&sandbox, "en").click(&[CONTROL], 1, 4).see("⚑ 0").click(&[0], 2, 2).see("You won!");
}

#[test]
fn a_double_click_on_a_pause_only_resumes() {
    let sandbox = small();
    let mut pty = begun(&sandbox, "en");
    let (y, x) = pty.place_of("╭");
    let on_the_mine = click(&[0], y + 1, x + 8);
    pty.send("p").see("Paused").send(&on_the_mine.repeat(2)).send("lllf").see("⚑ 0");
    assert!(!pty.still().contains("You hit"));
}

#[test]
fn a_double_click_on_a_level_only_starts_it() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "");
    let (y, x) = pty.place_of("E");
    let shown = pty.send(&click(&[0], y, x).repeat(2)).send("f").see("⚑ 98").still();
    assert_eq!(shown.matches('▪').count(), 479);
}

#[test]
fn hover_waits_until_the_pointer_plays() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("home")).unwrap();
    fs::write(sandbox.path("home/settings.toml"), "hover = true").unwrap();
    let mut pty = Pty::start(&sandbox, "slide --board \"1 2 3/4 5 6/0 7 8\"");
    let (y, x) = pty.place_of("╭");
    let over = |down, across| format!("\x1b[<35;{};{}M", x + across + 1, y + down + 1);
    let crossing: String = (0..=13).rev().map(|down| over(down, 3)).collect();
    pty.send(&crossing).send("p").see("Paused").see("0 moves").send("p");
    pty.click_at(&[0], 13, 15).see("1 move").send(&over(13, 25)).see("Solved!");
}

#[test]
fn control_z_only_pauses_where_no_shell_could_bring_the_game_back() {
    let sandbox = small();
    let mut pty = begun(&sandbox, "en");
    pty.send("\x1a").see("Paused").send("p").see("1 1 1 1").send("q");
    assert!(pty.wait() == 0 && pty.is_given_back());
}

#[test]
fn one_control_z_stops_the_game_and_the_script_that_started_it() {
    let sandbox = small().with("wrapper", "\"$1\" mines --board board\necho wrapper ended");
    // With `-m` the shell controls jobs, as it does at a prompt.
    let session = "sh wrapper \"$0\"; for turn in 1 2; do echo shell $turn; read line; fg; done";
    let mut shell = Command::new("sh");
    shell.args(["-mc", session, BINKAN]).current_dir(sandbox.path(""));
    let mut pty = Pty::of(shell.env("BINKAN_HOME", sandbox.path("home")).env("LC_ALL", "C"));
    pty.click(&[0], 3, 1).see("1 1 1 1");
    for turn in ["shell 1", "shell 2"] {
        assert!(pty.send("\x1a").see(turn).is_given_back());
        pty.send("\n").see("Paused").send("p").see("1 1 1 1");
    }
    assert_eq!(pty.send("q").see("wrapper ended").wait(), 0);
}
