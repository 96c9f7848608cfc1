use std::fs;

use serde_json::json;

use crate::sandbox::{Sandbox, column};

fn link(sandbox: &Sandbox, name: &str, board: &str, log: &str) -> String {
    let replay = format!(
        "binkan-replay 1\nid {:x}\norigin random\nboard {board}\n{log}",
        log.len() + name.len() * 256
    );
    sandbox.run(&format!("challenge - --name {name}"), replay).ok().trim().into()
}

const WIN: &str = "0 open 3 1\n1000 open 1 2\n4450 open 1 3\n";

#[test]
fn links_and_files_of_links_make_one_table() {
    let sandbox = Sandbox::new();
    let (mina, jun) = (
        link(&sandbox, "Mina", "4x3:u900", WIN),
        link(&sandbox, "준", "4x3:u900", "0 open 3 1\n5 open 1 1\n"),
    );
    let chat = format!("\u{feff}[Mina] look: {mina}\r\n[준] {jun}!\r\n");
    let sandbox = sandbox
        .with("chat.txt", chat.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let rows = sandbox.run(&format!("results chat.txt {mina} --json"), "").json();
    assert_eq!(column(&rows, "player"), ["Mina", "준"]);
    assert_eq!(
        ["rank", "won", "seconds", "moves", "assisted"].map(|key| &rows[0][key]),
        [json!(1), json!(true), json!(4.45), json!(3), json!(false)].each_ref()
    );
    assert!(
        sandbox
            .run("results chat.txt --csv", "")
            .ok()
            .starts_with("rank,player,won,seconds,moves,assisted,")
    );

    let cut = sandbox.run(&format!("results {mina} {}", &jun[..50]), "");
    assert!(
        cut.status == 1
            && cut.out.contains("4.45 s")
            && cut.err.contains("link 2: This challenge was cut short"),
        "{}",
        cut.err
    );
    let other = link(&sandbox, "Ada", "2x2:1,2,0,3", "0 L\n");
    assert!(sandbox.run(&format!("results {mina} {other}"), "").err.contains("different boards"));

    sandbox.run("import chat.txt", "").ok();
    assert!(sandbox.run("history --json", "").json().is_empty());
    assert_eq!(sandbox.run("export all", "").ok().matches(" entry ").count(), 2);
}

#[test]
fn the_settings_make_a_code_a_link_and_board_takes_either() {
    let sandbox = Sandbox::new();
    let code = link(&sandbox, "Mina", "4x3:u900", WIN);
    fs::create_dir_all(sandbox.path("home")).unwrap();
    fs::write(sandbox.path("home/settings.toml"), "page = \"https://example.org/binkan/\"")
        .unwrap();
    let address = link(&sandbox, "Mina", "4x3:u900", WIN);
    assert_eq!(address, format!("https://example.org/binkan/#challenge={code}"));
    for board in [code, address] {
        let game = sandbox.run(&format!("mines --board {board}"), "1 2\n3 1\n1 2\n1 3\n");
        assert!(
            game.out.contains("Start at the marked cell.") && game.out.contains("Win Game."),
            "{}",
            game.out
        );
        assert!(
            game.err.contains("Mina did this board in 4.45 s.")
                && game.err.contains("You beat Mina by"),
            "{}",
            game.err
        );
        assert!(sandbox.run(&format!("slide --board {board}"), "").err.contains("other game"));
    }
}

#[cfg(unix)]
#[test]
fn the_full_screen_takes_a_pasted_link_and_replies() {
    let sandbox = Sandbox::new();
    let mina = link(&sandbox, "Mina", "4x3:u900", "0 open 3 1\n1000 open 1 2\n60000 open 1 3\n");
    let mut pty = crate::pty::Pty::start(&sandbox, "");
    pty.paste(&mina).see("Mina did this board").send("\r").see("80% Mina");
    pty.click(&[0], 1, 2)
        .click(&[0], 1, 3)
        .see("You beat Mina")
        .send("c")
        .see("Your name")
        .send("Jun\r")
        .see("Send this link");
    pty.send("\x1b").see("Reply").send("v").see("Mina 100%").send("q").wait();
    let reply = pty.see("bkc1").text();
    let rows = sandbox.with("reply", reply).run(&format!("results reply {mina} --json"), "").json();
    assert_eq!(column(&rows, "player"), ["Jun", "Mina"]);
}
