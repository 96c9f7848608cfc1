//! slidysim's links, in and out.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, column};

fn packed(text: &str) -> String {
    BASE64_STANDARD.encode(compress_to_vec_zlib(text.as_bytes(), 6))
}

fn link(list: Value) -> String {
    let value =
        packed(&list.to_string()).replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    format!("https://slidysim.github.io/replay?r={value}")
}

fn long(solve: &str) -> String {
    let about = json!({"width": 4, "height": 3, "gameMode": "Standard", "nameFilter": "Mina", "timestamp": 1_747_750_110_245_u64});
    link(json!([about, packed(solve), 0, 0, 0, 0, 0, 0, 0, 0]))
}

#[test]
fn each_form_of_list_is_read() {
    let scramble = "1 2 3/0 5 6/4 7 8";
    for (link, size, seconds) in [
        (link(json!(["UL2", 6000, scramble, [0, 200, 450]])), (3, 3), 0.45),
        (link(json!(["UL2", 6000, scramble, -1])), (3, 3), 0.5),
        (link(json!(["UL2", -1, scramble])).replace("%3D", ""), (3, 3), 0.0),
        (link(json!(["UL2"])), (3, 2), 0.0),
        (long("UL2;0.450;3;6.667;-1.000;[0,200,450]"), (4, 3), 0.45),
        (long("UL2;0.450;3;6.667;-1.000;-1"), (4, 3), 0.45),
    ] {
        let review = &Sandbox::new().run(&format!("review --json {link}"), "").json()[0];
        let read = ["won", "length", "width", "height", "seconds"].map(|key| &review[key]);
        assert_eq!(json!(read), json!([true, 3, size.0, size.1, seconds]));
    }
}

#[test]
fn a_bad_link_is_refused_with_the_cause() {
    for (link, cause) in [
        (link(json!(["UL2", 6000, "1 2 3/0 5 6/4 7 8"]))[..55].into(), "ends too soon"),
        (link(json!(["R", 1, "1 2 3/0 5 6/4 7 8"])), "cannot be made"),
        (link(json!(["UL2", 1, -1, [0, 5]])), "do not match"),
        (link(json!(["UL2", 1, -1, [0, 9, 5]])), "times"),
        (link(json!([" ".repeat(9 << 20)])), "more than 8 MiB"),
        (long("UL2,L;1;4;4;-1;[0,1,2],[3]"), "several solves"),
    ] {
        let run = Sandbox::new().with("link.txt", link).run("review link.txt", "");
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn links_are_imported_and_come_back_as_the_same_games() {
    let links = [
        long("UL2;0.450;3;6.667;-1.000;[0,200,450]"),
        link(json!(["UL", 1, -1, [0, 70]])),
        link(json!(["LU", 1, -1, [0, 80]])),
    ];
    let sandbox = Sandbox::new()
        .with("links.txt", format!("\u{feff}My best:\r\n{}\r\n<{}>\r\n", links[0], links[1]));
    sandbox.run(&format!("import --mine links.txt {}", links[2]), "").ok();
    let exported = sandbox.run("export 1 --format slidysim", "").ok();
    sandbox.run(&format!("import {exported}"), "").ok();
    let games = sandbox.run("history --json --sort time", "").json();
    assert_eq!(
        (column(&games, "seconds"), &games[2]["player"]),
        (vec![json!(0.07), json!(0.08), json!(0.45)], &json!("Mina"))
    );
}
