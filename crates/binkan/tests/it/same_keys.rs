//! The page's tests press the same keys, and expect the same words.

use crate::{
    pty::{Pty, eventually},
    sandbox::Sandbox,
};

#[test]
fn the_keys_do_what_they_do_on_the_page() {
    let games: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../same-keys.json")).unwrap();
    assert_eq!(games.len(), 2);
    for game in games {
        let [name, board] = ["game", "board"].map(|key| game[key].as_str().unwrap());
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, &format!("{name} --board {board}"));
        let steps: Vec<(String, String, bool)> =
            serde_json::from_value(game["steps"].clone()).unwrap();
        for (keys, words, is_shown) in steps {
            pty.send(&keys).still();
            let holds = eventually(|| pty.text().contains(&words) == is_shown);
            assert!(holds, "{words} after {keys:?}:\n{}", pty.text());
        }
    }
}
