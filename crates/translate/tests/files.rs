//! What must hold of the Fluent files.

use std::{collections::BTreeSet, fs, path::Path};

use binkan_locales::{LANGUAGES, Language, MESSAGES, Message};
use binkan_translate::Translator;

fn ids(language: &Language) -> Vec<&str> {
    let lines = language.files.iter().flat_map(|(_, text)| text.lines());
    let starts = lines.filter(|line| line.starts_with(|first: char| first.is_ascii_alphabetic()));
    starts.map(|line| line.split_once(" =").expect(line).0).collect()
}

#[test]
fn every_language_has_every_message_once_and_no_others() {
    let all: Vec<&str> = MESSAGES.iter().map(|(id, _)| *id).collect();
    for language in LANGUAGES {
        let mut own = ids(language);
        own.sort_unstable();
        assert!(own.windows(2).all(|pair| pair[0] != pair[1]), "{} repeats an id", language.tag);
        let odd: Vec<_> = own.iter().filter(|id| !all.contains(id)).collect();
        let missing: Vec<_> = all.iter().filter(|id| !own.contains(id)).collect();
        assert!(odd.is_empty(), "{}: {odd:?}", language.tag);
        assert!(missing.is_empty(), "{}: {missing:?}", language.tag);
    }
}

#[test]
fn every_message_can_be_said_with_its_arguments() {
    for language in LANGUAGES {
        for (&(id, names), count) in
            MESSAGES.iter().flat_map(|message| [(message, 1), (message, 7)])
        {
            let arguments =
                names.iter().map(|&name| (name.into(), Message::Number(count))).collect();
            let said = Translator::of(language).say(&Message::Named { id: id.into(), arguments });
            // Fluent writes what it cannot work out as it was asked for.
            assert!(
                !said.contains("{$") && !said.contains("()") && !said.is_empty(),
                "{}: {id}: {said}",
                language.tag
            );
        }
    }
}

#[test]
fn a_language_falls_back_on_english() {
    let translator = Translator::new(
        "fr",
        ["count-moves = { $count } coups", "count-moves = moves\nother = Other"].map(String::from),
    );
    assert_eq!(translator.say(&binkan_locales::message!("count-moves", count = 2)), "2 coups");
    assert_eq!(translator.say(&Message::plain("other")), "Other");
}

fn quoted_in(folder: &Path, found: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("generated") && !path.ends_with("tests") {
            quoted_in(&path, found);
        } else if path.extension().is_some_and(|it| it == "rs" || it == "ts" || it == "tsx") {
            found.extend(fs::read_to_string(path).unwrap().split('"').map(String::from));
        }
    }
}

#[test]
fn every_message_is_used() {
    let (root, mut quoted) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), BTreeSet::new());
    for folder in ["crates", "locales/src", "web/src", "xtask/src"] {
        quoted_in(&root.join(folder), &mut quoted);
    }
    let unused: Vec<_> = MESSAGES
        .iter()
        .map(|(id, _)| id)
        .filter(|id| !quoted.contains(**id) && **id != "language-name")
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}
