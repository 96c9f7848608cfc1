use serde_json::json;

use crate::sandbox::{Sandbox, column, run};

#[test]
fn a_batch_answers_each_line_in_its_place() {
    let input = "{\"mines\":1,\"rows\":[\".1...\"],\"id\":7}\n\nnonsense\n{\"mines\":1,\"rows\":[\"4.\"]}\n{\"mines\":2,\"rows\":[\". 1 F H C\"]}\n";
    let done = run("mines analyze --json --best --explain", input);
    let results = done.json();
    assert_eq!((done.status, results.len()), (1, 4));
    assert_eq!(results[0]["probabilities"], json!([[0.5, null, 0.5, 0.0, 0.0]]));
    assert_eq!(
        (&results[0]["safe"], &results[0]["proof"]["uses_mine_count"]),
        (&json!([[1, 4], [1, 5]]), &json!(true))
    );
    assert_eq!(results[1]["error"]["kind"], "invalid");
    assert_eq!(results[2]["error"]["kind"], "contradiction");
    assert!(results[2]["error"]["message"].as_str().unwrap().contains("(1, 1)"));
    assert!(results[3]["proof"].is_null() && results[3]["best"].is_array());
}

#[test]
fn a_position_reads_the_same_in_every_form() {
    let expected = run("mines analyze --json --mines 2", "1..\n...\n").ok();
    for written in [
        "3x2x2\n1HH\nHFH",
        "\u{feff}My game\r\n\r\n1 c c\r\n\r\nC C C\r\n",
        "```\n１..\n...\n```",
        "{\n\"mines\": 2,\n\"rows\": [\"1..\", \"...\"]\n}",
        "Positions\n{\"rows\":[\"1..\",\"...\"]}",
    ] {
        assert_eq!(
            Sandbox::new()
                .with("판.txt", written)
                .run("mines analyze --json --mines 2 판.txt", "")
                .ok(),
            expected,
            "{written}"
        );
    }
}

#[test]
fn a_pasted_console_game_gives_its_last_board() {
    let sandbox = Sandbox::new().with("board", "*...\n....\n...*");
    let transcript = sandbox.run("mines --board board", "1 2\nruler\n2 2\nhelp\n").ok();
    let results = run("mines analyze --json --mines 2", transcript).json();
    assert_eq!(
        column(&results, "probabilities"),
        column(&run("mines analyze --json --mines 2", ".1..\n.1..\n....").json(), "probabilities")
    );
}

#[test]
fn hints_give_more_away_each_time() {
    let sandbox = Sandbox::new().with("board", "*..*\n....\n....");
    let said = sandbox.run("mines --board board", "3 1\nhint\nhint\nhint\nflag 1 3\nhint\n").ok();
    for sentence in [
        "There is a safe cell.",
        "Look at the numbers at (2, 3) and (2, 4).",
        "Row 1, column 2 is safe.",
        "This is the 1-1 pattern.",
        "One of your flags is wrong.",
    ] {
        assert!(said.contains(sentence), "{sentence}\n{said}");
    }
    let said = Sandbox::new()
        .with("board", "*.\n..\n..")
        .run("mines --board board --lang ko", "3 1\n힌트\n")
        .ok();
    assert!(said.contains("안전한 칸이 없습니다.") && said.contains("50%"), "{said}");
}

#[test]
fn no_guess_boards_say_whether_they_are_uniform() {
    let uniform = |flags| {
        run(&format!("mines generate --no-guess --json --seed 1 {flags}"), "").json()[0].clone()
    };
    assert_eq!(uniform("--level expert")["uniform"], true);
    assert_eq!(uniform("--size 30x16 --mines 170")["uniform"], false);
    assert_eq!(uniform("--size 2x2 --mines 1")["error"]["kind"], "budget");
}

#[test]
fn autoplay_does_not_depend_on_the_threads() {
    let wins = |threads| {
        run(&format!("mines autoplay --level intermediate --games 200 --seed 3 --json --threads {threads}"), "").json()[0].clone()
    };
    let (one, four) = (wins(1), wins(4));
    assert_eq!((&one["wins"], &one["interval"]), (&four["wins"], &four["interval"]));
    assert!(one["wins"].as_u64().unwrap() > 130);
}

#[test]
fn guesses_come_with_their_chances_of_winning() {
    let found = &run("mines analyze --best --json --mines 3", "...\n...\n..2").json()[0];
    let choices = found["choices"].as_array().unwrap();
    assert_eq!((choices.len(), &choices[0]["cell"]), (5, &found["best"]));
    let chances: Vec<f64> =
        choices.iter().map(|it| it["winning_chance"].as_f64().unwrap()).collect();
    assert!(
        chances.is_sorted_by(|one, next| one >= next) && chances[0] > chances[4],
        "{chances:?}"
    );

    let lost = "binkan-replay 1\nid 1\nboard 2x3:0,2,u80\n0 open 3 1\n900 open 1 1\n";
    let sandbox = crate::sandbox::Sandbox::new().with("lost.binkan", lost);
    let guess = &sandbox.run("review --json lost.binkan", "").json()[0]["moves"][1];
    assert!(guess["winning_chance"] == 0.5 && guess["best_winning_chance"] == 0.5);
    assert!(guess["proved"] == true && guess["grade"] == "best_guess");
}

#[test]
fn with_no_count_only_what_the_numbers_prove_is_given() {
    let found = &run("mines analyze --json", "1..\n1..\n...\n").json()[0];
    assert_eq!(found["safe"], serde_json::json!([[3, 1], [3, 2]]));
    assert!(found["probabilities"].is_null());
}

#[test]
fn a_board_is_never_read_narrower_or_with_a_value_that_is_no_cell() {
    let drawn = "|   | 1 | # |\n|   | 1 | # |\n|   | 1 | # |\n";
    assert_eq!(
        run("mines analyze --json --mines 1", drawn).json()[0]["certain_mines"],
        serde_json::json!([[2, 3]])
    );
    let flagged = run("mines analyze --json --mines 1", "[[1, -2], [1, 1], [-1, -1]]").json();
    assert_eq!(flagged[0]["safe"].as_array().unwrap().len(), 2);
    for (written, named) in [
        ("[[0, 1, -3], [0, 1, -1]]", "-3"),
        ("[[0, 1, 27], [0, 1, -1]]", "27"),
        ("1 2 3\n. . .\n. . .\n", "or a ruler"),
    ] {
        let refused = run("mines analyze --mines 1", written);
        assert!(refused.status == 1 && refused.err.contains(named), "{}", refused.err);
    }
}

#[test]
fn a_cell_that_was_unsure_in_a_picture_stays_unsure() {
    let found = &run("mines analyze --json --mines 1", "01.\n01.\n01.\n# unsure: 1,2\n").json()[0];
    assert_eq!(found["unsure"], serde_json::json!([[1, 2]]));
}
