use crate::sandbox::run;

/// Seeds are a promise to players: these values must never change.
#[test]
fn seeds_give_the_same_boards_for_ever() {
    let scrambles = r#"{"board":"9 7 4 8/1 14 13 11/10 0 6 15/2 12 3 5"}
{"board":"11 2 13 9/14 12 3 8/6 7 4 0/10 5 1 15"}
"#;
    assert_eq!(run("slide generate --seed 1 --count 2 --json", "").ok(), scrambles);
    assert_eq!(
        run("slide generate --seed 18446744073709551615 --size 3x2", "").ok(),
        "4 1 3/2 5 0\n"
    );
    let layouts = r#"{"rows":["...*..","..**..",".**..."],"start":[1,1],"uniform":true}
{"rows":["......","...*.*","**.*.."],"start":[1,1],"uniform":true}
"#;
    let call = "mines generate --size 6x3 --mines 5 --seed 1 --count 2 --start 1,1 --first-click opening --json";
    assert_eq!(run(call, "").ok(), layouts);
    assert!(
        run("mines --size 4x2 --mines 3 --seed 1 --show mines", "")
            .ok()
            .ends_with("C C * *\n* C C C\n")
    );
}

#[test]
fn the_first_board_of_a_batch_is_the_one_that_the_seed_plays() {
    let board = run("slide generate --seed 4 --json", "").json()[0]["board"].to_string();
    assert_eq!(run("slide --seed 4", "").ok(), run(&format!("slide --board {board}"), "").ok());
}

#[test]
fn a_no_guess_deal_obeys_the_time_limit() {
    let call =
        "mines generate --size 300x300 --mines 18000 --no-guess --time-limit 0.000001 --json";
    for (lang, words) in [("en", "The time limit"), ("ko", "제한 시간")] {
        let refused = run(&format!("{call} --lang {lang}"), "");
        let error = &refused.json()[0]["error"];
        assert_eq!((refused.status, &error["kind"]), (1, &"budget".into()));
        assert!(error["message"].as_str().unwrap().starts_with(words), "{error}");
    }
    let call = "mines generate --level expert --no-guess --seed 1";
    assert_eq!(run(&format!("{call} --time-limit 600"), "").ok(), run(call, "").ok());
}
