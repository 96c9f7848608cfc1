//! Typed boards: what is read, and what is refused.

use binkan_mines::NotationError::{self, *};
use binkan_play::{AnyGame, Replay, words::Wording};
use binkan_translate::Translator;
use binkan_typed::{self as typed, Position, SlideReading, TypedError};

fn position(written: &str, mines: Option<usize>) -> Result<String, TypedError> {
    typed::position(written, mines)
        .map(|Position { view, .. }| format!("{} {view}", view.mines()).replace('\n', "/"))
}

fn layout(written: &str) -> Result<String, TypedError> {
    typed::layout(written).map(|game| game.board().layout().unwrap().to_string().replace('\n', "/"))
}

fn tiles(written: &str) -> Result<String, TypedError> {
    SlideReading::default().board(written).map(|typed| typed.board.to_string())
}

#[track_caller]
fn all_give(read: impl Fn(&str) -> Result<String, TypedError>, expected: &str, texts: &[&str]) {
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, read(text)))
        .filter(|(_, found)| found.as_deref() != Ok(expected))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_position_in_any_marks() {
    all_give(
        |text| position(text, Some(3)),
        "3 ...../1..../01F..",
        &[
            "XXXXX\n1CCCC\n01FCC",
            "# # # # #\n1 . . . .\n0 1 ! . .",
            "# my board\n#####\n1####\n01*##\n# the end",
            "-----\n1----\n01F--",
            "Level 12\n=========\nU U U U U\n1 U U U U\n0 1 F U U\nWhat now?",
            "[[10, 10, 10, 10, 10], [1, 10, 10, 10, 10], [0, 1, 11, 10, 10]]",
            "view = array([[10., 10., 10., 10., 10.],\n       [ 1., 10., 10., 10., 10.],\n       [ 0.,  1., 11., 10., 10.]])",
            "[None, None, None, None, None]\n1 ? ? ? ?\n0 1 F ? ?",
            "[\".....\", \"1....\", \"01F..\"]",
            "{\"board\": [[-1, -1, -1, -1, -1], [1, -1, -1, -1, -1], [0, 1, 11, -1, -1]]}",
            "...../1..../01F..",
            "array([[-1, -1, -1, -1, -1],\n       [ 1, -1, -1, -1, -1],\n       [ 0,  1, 11, -1, -1]], dtype=int8)",
            "board = \"\"\".....\n1....\n01F..\"\"\"",
            "[None, None, None, None, None],\n[1, None, None, None, None],\n[0, 1, 'F', None, None],  # stuck here",
            "Is this a 50/50?\n.....\n1....\n01F..\nSaved 01-05",
            "> .....\n> 1....\n> 01F..",
            "- .....\n- 1....\n- 01F..",
            "\\_\\_\\_\\_\\_\\\n1\\_\\_\\_\\_\\\n01\\*\\_\\_",
            "? & ? & ? & ? & ? \\\\\n1 & ? & ? & ? & ? \\\\ \\hline\n0 & 1 & F & ? & ?",
            ".....\\n1....\\n01F..",
            "…..\n1….\n01F..",
            "..... 1\n1.... 2\n01F.. 3",
            "?,?,?,?,?,,\n1,?,?,?,?,,\n0,1,F,?,?,,\n,,,,,,",
            ",,,,\n1,,,,\n0,1,F,,",
            "   A B C D E\n1  ? ? ? ? ?\n2  1 ? ? ? ?\n3  0 1 F ? ?",
            "  12345\na .....\nb 1....\nc 01F..",
            "3 . . . . .\n2 1 . . . .\n1 0 1 F . .\n  a b c d e",
            "|   | 0 | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|---|\n| 0 | - | - | - | - | - |\n| 1 | 1 | - | - | - | - |\n| 2 | 0 | 1 | F | - | - |",
            "┌─────┐\n│■■■■■│\n│1■■■■│\n│01⚑■■│\n└─────┘",
            "🟦🟦🟦🟦🟦\n1️⃣🟦🟦🟦🟦\n0️⃣1️⃣🚩🟦🟦",
            "\x1b[34m.....\x1b[0m\n\x1b[1m1\x1b[0m....\n01F..",
            "\u{fffd}\u{fffd}\u{fffd}\u{fffd}\u{fffd}\n.....\n1....\n01F..",
        ],
    );
}

#[test]
fn the_mines_may_stand_above_the_rows() {
    all_give(
        |text| position(text, None),
        "2 ..1./..1.",
        &[
            "2\n..1.\n..1.",
            "4x2x2\n..1.\n..1.",
            "2 4 2\n..1.\n..1.",
            "4x2, 2 mines\n..1.\n..1.",
            "2\n[\n [\n  \"?\",\n  null,\n  1,\n  \"?\"\n ],\n [\n  \"?\",\n  \"?\",\n  \"1\",\n  \"?\"\n ]\n]",
            "Mines: 2\n..1.\n..1.",
            "지뢰 2개\n..1.\n..1.",
            "# MINESWEEPER-BOARD v0.1\nrows: 2\nmines: 2\n[real]\n1110\n1*10\n\n[view]\nUU1U\nUU1U",
        ],
    );
}

#[test]
fn a_faint_mark_is_a_zero_where_only_that_makes_sense() {
    all_give(
        |text| position(text, Some(1)),
        "1 0000/0111/01..",
        &["....\n.111\n.1##", "_ _ _ _\n_ 1 1 1\n_ 1 ? ?", "⬜⬜⬜⬜\n⬜1️⃣1️⃣1️⃣\n⬜1️⃣❓❓"],
    );
}

#[test]
fn empty_columns_are_covered_where_nothing_else_is() {
    all_give(|text| position(text, Some(1)), "1 01F../011..", &["0,1,F,,\n0,1,1,,"]);
}

#[test]
fn two_readings_or_none_are_refused() {
    let cases: [(&str, NotationError); 16] = [
        ("Here it is: 01..\n01..\n01..", NotInPosition { line: 1, symbol: 'e' }),
        ("01..\n01..\n.... what now?", NotInPosition { line: 3, symbol: 'w' }),
        ("####\n##1# look here\n####", NotInPosition { line: 2, symbol: 'l' }),
        ("- 0 1 .\n- 0 1 .", CellOrBullet { line: 1 }),
        ("0|1|.\n-|-|-\n0|1|.", RowOrRule { line: 2 }),
        ("? ? ? ?\n1 1 1 .", ZeroOrCovered { line: 2, symbol: '.' }),
        ("? 1   1\n?   1 ?", ZeroOrSpace { line: 1 }),
        ("   \n111\n???", ZeroOrSpace { line: 1 }),
        ("Game\n----\n..1.\n....", RowOrRule { line: 2 }),
        ("3 2 1\n. 1 .\n. . .", RowOrHeader { line: 1 }),
        ("ZZZZ\n.1..\n....", NotInPosition { line: 1, symbol: 'Z' }),
        ("....\n.1..\n+ + + +", NotInPosition { line: 3, symbol: '+' }),
        ("1 . . .\n2 . 1 .\n3 . . .\n4 Z Z Z", NotInPosition { line: 4, symbol: 'Z' }),
        ("wall wall wall\n. 1 .", NotInPosition { line: 1, symbol: 'w' }),
        ("##1#\n####\n###", UnevenRow { line: 3, found: 3, expected: 4 }),
        (".1/..\n../1.", SeveralBoards { line: 2 }),
    ];
    let wrong: Vec<_> = cases
        .iter()
        .map(|(text, error)| (text, position(text, Some(1)), error))
        .filter(|(_, found, error)| *found != Err(TypedError::Mines(**error)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_error_never_quotes_what_cannot_be_seen() {
    for symbol in ['\u{3164}', '\u{7}', '\u{301}', '\u{e0001}'] {
        let errors = [
            position(&format!("..1.\n.{symbol}..\n...."), Some(1)),
            tiles(&format!("1 2/{symbol} 0")),
        ];
        for message in errors.map(|read| Translator::english().say(&read.unwrap_err().wording())) {
            assert!(message.contains("U+") && !message.contains(symbol), "{message}");
        }
    }
}

#[test]
fn a_layout_in_any_marks() {
    all_give(
        layout,
        "..*./*...",
        &[
            "0 0 1 0\n1 0 0 0",
            "[[0,0,1,0],[1,0,0,0]]",
            "[[False False  True False]\n [ True False False False]]",
            "array([[0, 0, 1, 0],\n       [1, 0, 0, 0]], dtype=uint8)",
            "0.0e+00 0.0e+00 1.0e+00 0.0e+00\n1.0e+00 0.0e+00 0.0e+00 0.0e+00",
            ">!1!<>!2!<>!*!<>!1!<\n>!*!<>!2!<>!1!<>!1!<",
            "1291\n9211",
            "[[1, 2, -1, 1], [-1, 2, 1, 1]]",
            "00*0\n*000",
            "..x.\nx...",
            "||:one:||||:two:||||:bomb:||||:one:||\n||:bomb:|| ||:two:|| ||:one:|| ||:one:||",
            "1️⃣2️⃣💣1️⃣\n💣2️⃣1️⃣1️⃣",
            "mines: 2\n[real]\n12*1\n*211\n[view]\nUUUU\nUUUU",
            "{\"rows\": [\"..*.\", \"*...\"]}",
        ],
    );
    let wrong = WrongNumber { line: 2, column: 2, shown: 3, mines: 2 };
    assert_eq!(layout("12*1\n*311"), Err(wrong.into()));
    assert_eq!(layout("  * \n*   "), Err(ZeroOrSpace { line: 2 }.into()));
    assert!(layout("0 2 0\n0 0 0").is_err() && layout("..■\n■..").is_err());
}

#[test]
fn tiles_in_any_notation() {
    all_give(
        tiles,
        "4 1 3/7 0 6/5 2 8",
        &[
            "(4, 1, 3, 7, 0, 6, 5, 2, 8)",
            "int board[3][3] = {{4,1,3},{7,0,6},{5,2,8}};",
            "[4 1 3; 7 0 6; 5 2 8]",
            "[[4. 1. 3.]\n [7. 0. 6.]\n [5. 2. 8.]]",
            "[\n  [\n    4,\n    1,\n    3\n  ],\n  [\n    7,\n    0,\n    6\n  ],\n  [\n    5,\n    2,\n    8\n  ]\n]",
            "{\"id\": 1, \"board\": \"4 1 3/7 0 6/5 2 8\"}",
            "413706528",
            "Start: 4 1 3/7 0 6/5 2 8",
            "- 4 1 3\n- 7 0 6\n- 5 2 8",
            "A 4 1 3\nB 7 0 6\nC 5 2 8",
            "4 1 3\n7 (blank) 6\n5 2 8",
            "array([[4, 1, 3],\n       [7, 0, 6],\n       [5, 2, 8]], dtype=uint8)",
            "\\begin{bmatrix}\n4 & 1 & 3 \\\\\n7 & & 6 \\\\\n5 & 2 & 8\n\\end{bmatrix}",
            "413 7_6 528",
            "413\n7x6\n528",
            "4 1 3\n7 blank 6\n5 2 8",
            "4 1 3 7 빈칸 6 5 2 8",
            "4 1 3\n7   6\n5 2 8",
            "4,1,3,\n7,,6,\n5,2,8,",
            "4\t1\t3\n7\t\t6\n5\t2\t8",
            "3\n4 1 3\n7 0 6\n5 2 8",
            "3 3\n4 1 3\n7 # 6\n5 2 8\nGood luck!",
            "| | | |\n|-|-|-|\n|4|1|3|\n|7| |6|\n|5|2|8|",
            "╔═══╦═══╦═══╗\n║ 4 ║ 1 ║ 3 ║\n║ 7 ║   ║ 6 ║\n║ 5 ║ 2 ║ 8 ║\n╚═══╩═══╩═══╝",
            ",0,1,2\n0,4,1,3\n1,7,0,6\n2,5,2,8",
            "Try (https://example.org/binkan/#board=3x3%3A4,1,3,7,0,6,5,2,8).",
        ],
    );
    all_give(
        tiles,
        "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12",
        &[
            "1234/5678/9A0B/DEFC",
            "123456789a0bdefc",
            "1 2 3 4\n5 6 7 8\n9 A x B\nD E F C",
            " 1  2  3  4\n 5  6  7  8\n 9 10    11\n13 14 15 12",
        ],
    );
}

#[test]
fn a_link_gives_its_board() {
    for link in [
        "https://example.org/puzzles/js/mines.html#3x2:2,0,u84",
        "See [this](https://example.org/binkan/#board=3x2:2,0,u84).",
        "<https://example.org/#board=3x2%3A2%2C0%2Cu84>",
        "3x2:2,0,u84.",
    ] {
        let AnyGame::Mines(game) = Replay::read(link.as_bytes(), None).unwrap().game else {
            panic!("{link}")
        };
        assert_eq!(game.start().board().layout().unwrap().to_string(), "*..\n..*", "{link}");
    }
}
