//! Published positions with known answers. They are not part of the project, so these tests run
//! only with `--ignored`, and `BINKAN_TEST_DATA` names their folder.

use std::{collections::HashMap, fs, path::PathBuf};

use binkan_slide::{Moves, Notation, Shape};

use crate::sandbox::Sandbox;

pub(crate) fn data(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("BINKAN_TEST_DATA").expect("BINKAN_TEST_DATA names the data"))
        .join(name)
}

pub(crate) fn table(name: &str) -> Vec<HashMap<String, String>> {
    let text = fs::read_to_string(data(name)).unwrap();
    let mut rows = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').map(String::from));
    let headings: Vec<_> = rows.next().unwrap().collect();
    let rows: Vec<_> = rows.map(|row| paired(headings.clone(), row.collect()).collect()).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}

/// A plain `zip` would pass over whatever one side lacks.
#[track_caller]
fn paired<A, B>(ours: Vec<A>, theirs: Vec<B>) -> impl Iterator<Item = (A, B)> {
    assert!(!ours.is_empty());
    assert_eq!(ours.len(), theirs.len());
    ours.into_iter().zip(theirs)
}

fn check_shortest(name: &str, answer: &str, metric: &str) {
    let rows = table(name);
    let board = |row: &HashMap<String, String>| {
        let side = |name| row.get(name).map_or(4, |side: &String| side.parse().unwrap());
        Notation { shape: Shape::new(side("width"), side("height")).ok(), ..Notation::default() }
            .read(&row["tiles"])
            .unwrap()
    };
    let input: String = rows.iter().map(|row| format!("{}\n", board(row))).collect();
    let results = Sandbox::new()
        .run(&format!("slide solve --json --time-limit 600 --metric {metric}"), input)
        .json();
    for (result, row) in paired(results, rows) {
        assert_eq!(
            (result["length"].to_string(), &result["optimal"]),
            (row[answer].clone(), &true.into()),
            "{row:?}"
        );
        let moves: Moves = result["moves"].as_str().unwrap().parse().unwrap();
        assert!(board(&row).after(&moves).unwrap().is_solved());
    }
}

#[test]
#[ignore = "needs the reference data"]
fn shortest_solutions_match() {
    check_shortest("slide/korf100.tsv", "optimal", "stm");
    check_shortest("slide/other-shapes.tsv", "optimal", "stm");
    check_shortest("slide/korf30-mtm.tsv", "optimal_mtm", "mtm");
}

#[test]
#[ignore = "needs the reference data"]
fn probabilities_match_and_contradictions_are_named() {
    let analyze = |name| {
        Sandbox::new()
            .run(&format!("mines analyze --json --explain --best \"{}\"", data(name).display()), "")
            .json()
    };
    let risks = |position: &serde_json::Value| {
        serde_json::from_value::<Vec<Vec<Option<f64>>>>(position["probabilities"].clone()).unwrap()
    };
    let (results, published) = (
        analyze("mines/positions.jsonl"),
        fs::read_to_string(data("mines/positions.jsonl")).unwrap(),
    );
    for (result, line) in paired(results, published.lines().collect()) {
        let rows = paired(risks(&result), risks(&serde_json::from_str(line).unwrap()));
        for (ours, theirs) in rows.flat_map(|(ours, theirs)| paired(ours, theirs)) {
            assert!(
                (ours.unwrap_or(-1.0) - theirs.unwrap_or(-1.0)).abs() < 1e-9,
                "{}",
                &line[..40]
            );
        }
    }
    let impossible = fs::read_to_string(data("mines/contradictions.jsonl")).unwrap();
    for (refusal, line) in
        paired(analyze("mines/contradictions.jsonl"), impossible.lines().collect())
    {
        assert_eq!(refusal["error"]["kind"], "contradiction", "{line}");
    }
}

#[test]
#[ignore = "needs the reference data"]
fn replays_give_their_published_figures() {
    let keys = [
        ("width", "/width"),
        ("height", "/height"),
        ("mines", "/mines"),
        ("3bv", "/bbbv"),
        ("time_s", "/seconds"),
        ("won", "/won"),
        ("left", "/clicks/left"),
        ("right", "/clicks/right"),
        ("double", "/clicks/chord"),
        ("openings", "/openings"),
        ("islands", "/islands"),
        ("solved_3bv", "/solved_bbbv"),
        ("effective_clicks", "/effective_clicks"),
        ("zini", "/zini"),
    ];
    let mut differences = Vec::new();
    for row in table("replays/expected.tsv") {
        // With no extension, the content alone must tell the format.
        let sandbox =
            Sandbox::new().with("game", fs::read(data("replays").join(&row["file"])).unwrap());
        let review = &sandbox.run("review --json game", "").json()[0];
        for (heading, key) in keys.into_iter().filter(|(heading, _)| row[*heading] != "-") {
            let ours = review
                .pointer(key)
                .and_then(|value| value.as_f64().or(value.as_bool().map(f64::from)));
            differences.extend(
                (ours != row[heading].parse().ok())
                    .then(|| format!("{} {heading}: {ours:?}, not {}", row["file"], row[heading])),
            );
        }
    }
    assert_eq!(differences, [""; 0]);
    let saves = Sandbox::new().run(
        &format!(
            "review --json \"{}\" \"{}\"",
            data("replays/tatham/mines.sav").display(),
            data("replays/tatham/fifteen.sav").display()
        ),
        "",
    );
    assert_eq!(crate::sandbox::column(&saves.json(), "game"), ["mines", "slide"]);
}
