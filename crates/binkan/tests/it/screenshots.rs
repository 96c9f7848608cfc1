//! `mines read`, and `mines analyze` on a picture.

use std::{fs, io::Cursor};

use binkan_grid::Seed;
use binkan_painter::{Fonts, Options, paint};
use image::ImageFormat;
use serde_json::{Value, json};

use crate::{
    reference::data,
    sandbox::{Sandbox, run},
};

const ROWS: [&str; 6] = ["001.....", "002.....", "002.....", "0013....", "0001....", "0001...."];

fn picture(rows: [&str; 6]) -> Vec<u8> {
    let options = Options { pitch: Some(24.0), margin: 3.0, is_clean: true, ..Options::default() };
    let shot = paint(&rows.map(String::from), Seed(2), options, &Fonts::default());
    let mut file = Cursor::new(Vec::new());
    shot.image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// One of its numbers is smudged.
fn doubtful() -> Vec<u8> {
    picture([ROWS[0], ROWS[1], ROWS[2], ROWS[3], ROWS[4], "0001.x.."])
}

#[test]
fn a_picture_is_read_whatever_its_name_and_a_refusal_takes_its_place() {
    let sandbox = Sandbox::new()
        .with("shot.jpg", picture(ROWS))
        .with("half.png", &picture(ROWS)[..500])
        .with("rows.png", "..1");
    let read = sandbox.run("mines read half.png shot.jpg rows.png none.png --json", "");
    let results = read.json();
    assert_eq!(
        (read.status, &results[1]),
        (
            1,
            &json!({"rows": ROWS, "unsure": [], "cut": [], "mines": null, "finished": null, "chosen": null})
        )
    );
    for (index, cause) in
        [(0, "half.png: The picture is damaged"), (2, "not a PNG"), (3, "none.png")]
    {
        assert!(results[index]["error"]["message"].as_str().unwrap().contains(cause), "{cause}");
    }
    assert!(sandbox.run("mines read rows.png --lang ko", "").err.contains("이미지가 아닙니다"));
    assert!(sandbox.run("slide solve --file shot.jpg", "").err.contains("not text"));
}

#[test]
fn what_read_prints_can_be_analysed_as_the_picture_is() {
    let direct = &run("mines analyze --mines 9 --best --json", doubtful()).json()[0];
    for call in ["mines read -", "mines read - --json", "mines read - --lang ko"] {
        let piped =
            &run("mines analyze --mines 9 --best --json", run(call, doubtful()).ok()).json()[0];
        for key in ["probabilities", "safe", "best"] {
            assert!(!piped[key].is_null() && piped[key] == direct[key], "{call}: {piped}");
        }
    }
    assert_eq!(direct["unsure"], json!([[6, 6]]));
}

#[test]
fn without_the_number_of_mines_only_what_is_certain_is_given() {
    let found = &run("mines analyze --best --explain --json", picture(ROWS)).json()[0];
    assert_eq!(
        (&found["probabilities"], &found["certain_mines"]),
        (&Value::Null, &json!([[2, 4], [3, 4], [3, 5], [5, 5]]))
    );
    assert_eq!(
        (&found["best"], &found["proof"]["uses_mine_count"]),
        (&json!([1, 4]), &json!(false))
    );
    let told = run("mines analyze", picture(ROWS)).ok();
    assert!(
        told.contains("with --mines") && !told.contains('%') && !told.contains("nsure"),
        "{told}"
    );
}

#[test]
fn advice_says_whether_it_rests_on_an_unsure_cell() {
    assert!(run("mines analyze", doubtful()).ok().contains("safe whatever the unsure ones show"));
    let found = &run("mines analyze --json", ".......\n1......\n1......\n# unsure: 3,1").json()[0];
    assert_eq!(found["safe"], json!([[1, 1], [1, 2]]));
    assert_eq!(found["safe_if_read_right"], found["safe"]);
}

#[test]
fn a_cut_and_a_counter_survive_a_pipe_and_the_counter_is_never_assumed() {
    let analysed = |text: &str, flags| {
        Sandbox::new().run(&format!("mines analyze --json {flags}"), text).json().remove(0)
    };
    for text in [
        "....\n1111\n# cut: left right",
        r#"{"rows":["....","1111"],"unsure":[],"cut":["left","right"],"mines":null}"#,
    ] {
        let found = analysed(text, "--mines 2");
        assert_eq!((&found["safe"], &found["probabilities"]), (&json!([]), &json!(null)));
    }
    let reading = r#"{"rows":["...","1.."],"unsure":[],"cut":[],"mines":3}"#;
    assert!(analysed(reading, "")["probabilities"].is_null());
    assert_eq!(analysed(reading, "--mines 1")["probabilities"][0][2], 0.0);
}

#[test]
fn the_full_screen_opens_a_picture_by_its_path() {
    let sandbox = Sandbox::new().with("shot.png", picture(ROWS));
    let mut pty = crate::pty::Pty::start(&sandbox, "");
    pty.see("Analysis").send("\x1b[200~none.png\x1b[201~").see("none.png");
    pty.send("i").see("picture's path").send("shot.png\r").see("⚑ ?").send("q").wait();
}

#[test]
#[ignore = "needs the reference data"]
fn real_screenshots_are_read() {
    let index = fs::read_to_string(data("screens/index.jsonl")).unwrap();
    let (mut boards, mut right) = (0, 0);
    for known in index.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let file = fs::read(data("screens").join(known["file"].as_str().unwrap())).unwrap();
        let read = &run("mines read - --json", file).json()[0];
        let Some(rows) = known["rows"].as_array() else {
            assert!(read["error"].is_object(), "{known}");
            continue;
        };
        (boards, right) = (boards + 1, right + usize::from(read["rows"] == known["rows"]));
        let Some(found) = read["rows"].as_array() else { continue };
        assert_eq!(found.len(), rows.len(), "{known}");
        for (row, lines) in found.iter().zip(rows).enumerate() {
            let [found, truth] = [lines.0, lines.1].map(|line| line.as_str().unwrap().as_bytes());
            assert_eq!(found.len(), truth.len(), "{known}");
            for column in (0..truth.len()).filter(|&column| found[column] != truth[column]) {
                assert!(
                    read["unsure"].as_array().unwrap().contains(&json!([row + 1, column + 1])),
                    "{known}"
                );
            }
        }
    }
    assert!(boards > 0 && right * 10 >= boards * 9, "{right} of {boards}");
}
