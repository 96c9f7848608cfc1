//! How boards reach the commands: files, arguments and pipes, and the flags that say how to read them.

use serde_json::json;

use crate::sandbox::{Sandbox, column, run};

const ROWS: &str = "1 2 3 4\n5 6 7 8\n0 9 10 11\n13 14 15 12\n";

#[test]
fn rows_on_a_pipe_need_the_file_flag() {
    assert_eq!(column(&run("slide solve --json --file -", ROWS).json(), "moves"), ["L3U"]);
    let piped = run("slide solve", ROWS);
    assert_eq!((piped.status, piped.out.as_str(), piped.err.lines().count()), (1, "", 1));
    assert!(
        piped.err.contains("--file -") && run("slide solve", "5 6 7\n").err.contains("--file -")
    );
}

#[test]
fn a_file_that_holds_no_board_gets_one_error() {
    let noise: Vec<u8> =
        (0..40_000u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    let bad_field = ROWS.replace(' ', ",").replace("14", "l4");
    for (bytes, cause) in
        [(&b""[..], "no board"), (&noise, "not text"), (bad_field.as_bytes(), "'l4'")]
    {
        let done = Sandbox::new().with("in", bytes).run("slide solve --file in", "");
        assert_eq!(
            (done.status, done.out.as_str(), done.err.lines().count()),
            (1, "", 1),
            "{}",
            done.err
        );
        assert!(done.err.contains(cause), "{}", done.err);
    }
    assert_eq!(run("slide solve", &noise).err.lines().count(), 1);
}

#[test]
fn an_empty_stream_or_a_binary_board_gets_one_error() {
    let sandbox = Sandbox::new().with("in", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\n\xff\x01");
    for (call, input, cause) in [
        ("slide solve", "", "no board"),
        ("slide solve", "# nothing yet\n", "no board"),
        ("mines analyze", "\n", "no board"),
        ("slide --board in", "", "not text"),
        ("mines --board in", "", "not text"),
    ] {
        let done = sandbox.run(call, input);
        assert_eq!((done.status, done.err.lines().count()), (1, 1), "{call}: {}", done.err);
        assert!(done.err.contains(cause), "{call}: {}", done.err);
    }
}

#[test]
fn column_names_are_not_a_small_board() {
    for names in ["0,1,2,3", "1,2,3,4"] {
        let file = format!("{names}\n{}", ROWS.replace(' ', ","));
        assert_eq!(column(&run("slide solve --json --file -", &file).json(), "moves"), ["L3U"]);
    }
    let missing = run("slide solve --file -", "4,1,3\n7,#N/A,0\n5,2,8\n").err;
    assert!(missing.lines().count() == 1 && missing.contains("'#N"), "{missing}");
}

#[test]
fn files_and_pipes_decode_alike() {
    let long_title = format!("\u{feff}# {}\n1 2/0 3\n", "제목".repeat(40));
    let utf16: Vec<u8> = long_title.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [utf16, ["１ ２/０ ３\n# d".as_bytes(), b"\xe9j\xe0 vu\n"].concat()] {
        let sandbox = Sandbox::new().with("in", &bytes);
        for call in ["slide solve", "slide solve --file -", "slide solve --file in"] {
            assert_eq!(sandbox.run(call, &bytes).ok(), "1 move, the shortest: L\n", "{call}");
        }
    }
}

#[test]
fn any_goal_can_be_given() {
    let board = "\"2 8 3/1 6 4/7 0 5\"";
    let refused = run(&format!("slide solve {board}"), "").err;
    assert!(refused.contains("goal 1 2 3/4 5 6/7 8 0") && refused.contains("--goal"), "{refused}");
    let solved = &run(&format!("slide solve --json {board} --goal 123804765"), "").json()[0];
    assert_eq!((&solved["moves"], &solved["optimal"]), (&json!("D2RUL"), &json!(true)));
    let reviewed = run("review --json --board \"3 2/1 0\" --goal \"3 2/0 1\" --moves R", "").json();
    assert_eq!(
        (&reviewed[0]["won"], &reviewed[0]["moves"][0]["move"]),
        (&json!(true), &json!("R"))
    );
    assert_eq!(run("slide solve \"1 2/0 3\" --goal \"1 1/2 0\"", "").status, 2);
}

#[test]
fn moves_may_be_a_scramble_and_may_follow_the_blank() {
    assert_eq!(run("slide solve --size 3x3 R2 D", "").ok(), "3 moves, the shortest: UL2\n");
    assert_eq!(
        run("slide solve --size 3x3 --blank-moves llu", "").ok(),
        "3 moves, the shortest: DR2\n"
    );
    let file = run("slide solve --size 3x3 --json --file -", "Scrambles\nR\nD R\nU\n").json();
    assert_eq!(column(&file, "moves"), [json!("L"), json!("LU"), json!(null)]);
    assert!(run("slide solve R2D", "").err.contains("--size"));
    let call = "review --json --board \"1 2 3/4 5 6/0 7 8\" --moves udrr --blank-moves";
    let reviewed = &run(call, "").json()[0];
    assert_eq!((&reviewed["wasted"], &reviewed["moves"][0]["move"]), (&json!(2), &json!("U")));
}

#[test]
fn an_id_comes_back_with_its_result_or_its_error() {
    let boards = "{\"id\": \"a\\\"\", \"board\": [[1, 2], [0, 3]]}\n{\"board\": \"2 1/3 0\", \"id\": 12345678901234567890123}\n";
    let out = run("slide solve --json", boards).out;
    let lines: Vec<_> = out.lines().collect();
    assert!(lines[0].starts_with("{\"id\":\"a\\\"\",\"width\":2"), "{out}");
    assert!(lines[1].starts_with("{\"id\":12345678901234567890123,\"error\""), "{out}");
    let positions =
        "{\"id\":7,\"mines\":1,\"rows\":[\".1\"]}\n{\"mines\":1,\"rows\":[\".1\"]}\n{\"id\":[8]}";
    assert_eq!(
        column(&run("mines analyze --json", positions).json(), "id"),
        [json!(7), json!(null), json!([8])]
    );
}

#[test]
fn an_argument_may_be_the_rows_or_a_link() {
    assert_eq!(
        run("mines analyze --json --mines 1 1./../..", "").json()[0]["safe"],
        json!([[3, 1], [3, 2]])
    );
    for board in ["*../..*", "https://example.org/#board=3x2:u84."] {
        assert!(
            run(&format!("mines --show mines --board {board}"), "")
                .ok()
                .ends_with("* C C\nC C *\n")
        );
    }
    assert!(run("mines analyze no/such.txt", "").err.contains("no such file"));
}
