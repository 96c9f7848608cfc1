//! Every text input, in the forms that people really save and type.

use std::fs;

use crate::sandbox::Sandbox;

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let wide = |symbol: char| {
        symbol.to_digit(10).and_then(|digit| char::from_u32(0xff10 + digit)).unwrap_or(symbol)
    };
    let texts = [
        ("CRLF", clean.replace('\n', "\r\n")),
        ("CR", clean.replace('\n', "\r")),
        ("BOM", format!("\u{feff}{clean}")),
        ("tabs", clean.replace(' ', "\t")),
        ("trailing spaces", clean.replace('\n', "  \n")),
        ("empty lines", format!("\n\n{}", clean.replace('\n', "\n\n"))),
        ("title", format!("My game from today\n{clean}")),
        ("Korean title", format!("오늘의 게임\n\n{clean}")),
        ("fence", format!("```text\n{clean}```\n")),
        ("full-width digits", clean.chars().map(wide).collect()),
        ("no last line end", clean.trim_end().into()),
    ];
    let mut forms: Vec<_> =
        texts.into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
    forms.push(("UTF-16", utf16(&clean.replace('\n', "\r\n"))));
    if !clean.contains('{') {
        forms.extend([
            ("upper case", clean.to_uppercase().into_bytes()),
            ("lower case", clean.to_lowercase().into_bytes()),
        ]);
    }
    forms
}

#[test]
fn each_reads_like_the_clean_file() {
    let (solve, analyze, show, review) = (
        "slide solve --json --file",
        "mines analyze --json --mines 2",
        "mines --show mines --board",
        "review --json",
    );
    let inputs = [
        (solve, "1 2 3/4 5 6/0 7 8\n4 1 3/7 2 6/0 5 8\n"),
        (solve, "4 1 3\n7 2 6\n0 5 8\n"),
        (analyze, "C C C F\n1 1 1 1\n0 0 0 0\n"),
        (analyze, "4x3x2\nHHHF\n1111\n0000\n"),
        (analyze, "{\"mines\": 1, \"rows\": [\".1...\"]}\n{\"rows\": [\".1...\"]}\n"),
        (show, "* C C *\nC C C C\n"),
        (show, "9x9:0,0,me0691ca8a278f3c371688\n"),
        (show, "?b=32&m=gg\n"),
        (review, "binkan-replay 1\nid a1\nboard 4x3:u900\n0 open 3 1\n250 open 1 1\n"),
        (review, "Width: 2\nHeight: 1\nBoard:\n*0\nEvents:\n0.000 lc (24 8)\n0.100 lr (24 8)\n"),
        (
            review,
            "SAVEFILE:1:x\nGAME    :7:Fifteen\nCPARAMS :3:2x2\nDESC    :7:1,2,0,3\nSTATEPOS:1:2\nMOVE    :4:M1,1\n",
        ),
    ];
    let mut different = Vec::new();
    for (call, clean) in inputs {
        let read = |bytes: &[u8]| {
            Sandbox::new().with("내 판.txt", bytes).run(&format!("{call} \"내 판.txt\""), "").out
        };
        let expected = read(clean.as_bytes());
        assert!(!expected.is_empty() && !expected.contains("error"), "{expected}");
        different.extend(
            forms(clean)
                .into_iter()
                .filter(|(_, bytes)| read(bytes) != expected)
                .map(|(name, _)| (name, clean)),
        );
    }
    assert_eq!(different, []);
}

#[test]
fn so_do_the_settings() {
    for (name, bytes) in forms("language = \"ko\"\nascii = \"true\"\n[keys]\nflag = \"1\"\n") {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path("home")).unwrap();
        let done = sandbox.with("home/settings.toml", bytes).run("history", "");
        assert!(done.out.contains("게임") && done.err.is_empty(), "{name}: {}", done.err);
    }
}

#[test]
fn positions_may_be_json_as_other_tools_write_it() {
    let read = |json: &str| {
        Sandbox::new().with("in.json", json).run("mines analyze --json in.json", "").ok()
    };
    let expected = read("{\"mines\":1,\"rows\":[\".1...\"]}\n{\"mines\":2,\"rows\":[\".1...\"]}");
    assert_eq!(
        read(
            "[\n {\"mines\": 1.0, \"rows\": [\".1...\"]},\n {\"mines\": \"2\", \"rows\": [\".1...\"]}\n]"
        ),
        expected
    );
}
