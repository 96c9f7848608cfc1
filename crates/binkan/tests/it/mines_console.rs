use crate::sandbox::{Sandbox, run};

const MINES: &str = include_str!("../transcripts/show-mines.txt");
const NUMBERS: &str = include_str!("../transcripts/show-numbers.txt");

#[test]
fn the_three_questions() {
    assert_eq!(
        run("mines --plain --lang ko", "10\n10\n10\n").ok(),
        include_str!("../transcripts/mines-questions.txt")
    );
}

#[test]
fn a_bad_answer_gets_its_cause_the_range_and_the_question_again() {
    let out = run("mines", "ten\n0\n1001\n2\n3\n0\n7\n6\n1 1\n").ok();
    for cause in [
        "not a whole number. Enter one from 1 to 1000.\nEnter the height.",
        "too small",
        "too large",
    ] {
        assert!(out.contains(cause), "{cause}");
    }
    assert_eq!(out.matches("from 1 to 6 mines.\nHow many mines?").count(), 2);
    assert!(out.ends_with("open: 1 1\n* * *\n* * *\nLose Game.\n"));
}

#[test]
fn a_question_that_a_flag_answers_is_not_asked() {
    assert_eq!(
        run("mines --size 5x5", "3\n").ok(),
        "How many mines?\n3\n\nMinesweeper game start\nopen: "
    );
    let out = run("mines --mines 5", "2\n2\n2\n3\n").ok();
    assert!(
        out.contains("at least 5 cells") && !out.contains("How many") && out.ends_with("open: ")
    );
    assert_eq!(run("mines --level expert", "").ok(), "Minesweeper game start\nopen: ");
}

#[test]
fn either_printout_loads_and_shows_as_the_other() {
    for saved in [MINES, NUMBERS, NUMBERS.split_once('\n').unwrap().1] {
        let sandbox = Sandbox::new().with("판.txt", saved);
        assert_eq!(
            sandbox.run("mines --plain --lang ko --board 판.txt --show mines", "").ok(),
            MINES
        );
        assert_eq!(
            sandbox.run("mines --plain --lang ko --board 판.txt --show numbers", "").ok(),
            NUMBERS
        );
    }
}

#[test]
fn a_seed_shows_one_layout_both_ways_even_after_the_questions() {
    let mines = run("mines --seed 9 --show mines", "10\n2\n5\n").ok();
    let numbers = run("mines --seed 9 --size 2x10 --mines 5 --show numbers", "").ok();
    assert_eq!(
        Sandbox::new().with("saved", mines).run("mines --board saved --show numbers", "").ok(),
        numbers
    );
}

#[test]
fn the_lost_game() {
    let out = Sandbox::new()
        .with("board", MINES)
        .run("mines --plain --lang ko --board board", "1, 1\n1, 4\n")
        .ok();
    assert_eq!(out, include_str!("../transcripts/mines-lost.txt"));
}

#[test]
fn a_won_game_in_each_language() {
    let sandbox = Sandbox::new().with("board", "*..\n...\n...");
    for (lang, start) in [("ko", "지뢰찾기 게임 시작"), ("en", "Minesweeper game start")] {
        let out = sandbox
            .run(&format!("mines --board board --lang {lang}"), "２，２\n깃발 1,1\nchord 2 2\n")
            .ok();
        let game = "open: ２，２\nC C C\nC 1 C\nC C C\n\nopen: 깃발 1,1\nF C C\nC 1 C\nC C C\n\n\
                    open: chord 2 2\n* 1 0\n1 1 0\n0 0 0\nWin Game.\n";
        assert_eq!(out, format!("{start}\n{game}"));
    }
}

#[test]
fn a_refused_move_gets_one_line_and_undo_and_the_ruler_redraw() {
    let out = Sandbox::new()
        .with("board", "*.\n..")
        .run("mines --board board", "2 2\n2 2\n3,1\n-1, 1\nflags 1 1\nundo\n눈금\n")
        .ok();
    assert!(out.contains(
        "open: 2 2\nRow 2, column 2 is already open.\n\nopen: 3,1\nThat cell is off the board."
    ));
    assert_eq!((out.matches("off the board").count(), out.matches("not a cell").count()), (2, 1));
    assert!(
        out.ends_with("open: undo\nC C\nC C\n\nopen: 눈금\n  | 1 2\n1 | C C\n2 | C C\n\nopen: ")
    );
}

#[cfg(unix)]
#[test]
fn a_board_on_the_standard_input_does_not_hang() {
    use std::io::Write;

    let sandbox = Sandbox::new();
    let mut child = sandbox.command("mines --board -").spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"*..*\n....\n....\n").unwrap();
    let has_ended = crate::pty::eventually(|| child.try_wait().unwrap().is_some());
    child.kill().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(has_ended && output.status.success());
    assert!(String::from_utf8(output.stdout).unwrap().contains("open: "));
}
