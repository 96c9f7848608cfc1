use binkan_mines::{Layout, NotationError};

fn read(written: &str) -> Result<String, NotationError> {
    written.parse::<Layout>().map(|layout| layout.to_string())
}

#[test]
fn a_layout_reads_the_same_however_it_is_saved() {
    for written in [
        "*..\n..*",
        "\u{feff}지뢰찾기 게임 시작\r\n* C C\r\nC C *\r\n",
        "Board 1\n\n*,2,1 \n\n1\t2\t*\nLose Game.\n",
        "```\n＊ｃｃ\ncc*\n```",
        "  | 1 2 3\n1 | * C C\n2 | C C *",
    ] {
        assert_eq!(read(written).as_deref(), Ok("*..\n..*"), "{written}");
    }
}

#[test]
fn a_row_with_a_typo_is_never_taken_for_a_title() {
    assert_eq!(read("xx.\n..*"), Err(NotationError::NotInLayout { line: 1, symbol: 'x' }));
    assert_eq!(read("..*\nx x x"), Err(NotationError::NotInLayout { line: 2, symbol: 'x' }));
    assert_eq!(read("..*\n.*"), Err(NotationError::UnevenRow { line: 2, found: 2, expected: 3 }));
    assert_eq!(read(" \n"), Err(NotationError::Empty));
}
