//! Lists the languages' files, and the id and the arguments of every message.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Between them they say which messages there are, and which arguments each takes.
const COMPLETE_LANGUAGES: [&str; 2] = ["en", "ko"];

type Arguments = BTreeSet<String>;

fn main() {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR").unwrap());
    println!("cargo::rerun-if-changed={}", root.display());
    let mut tags = String::new();
    let (mut languages, mut messages) = (String::new(), BTreeMap::<String, Arguments>::new());
    for folder in sorted(&root).into_iter().filter(|folder| folder.is_dir()) {
        let tag = folder.file_name().unwrap().to_str().unwrap();
        let mut files = String::new();
        for file in
            sorted(&folder).iter().filter(|file| file.extension().is_some_and(|it| it == "ftl"))
        {
            write!(files, "({:?}, include_str!({file:?})),", file.file_stem().unwrap()).unwrap();
            let found = messages_in(file).into_iter().filter(|_| COMPLETE_LANGUAGES.contains(&tag));
            found.for_each(|(id, arguments)| messages.entry(id).or_default().extend(arguments));
        }
        if !files.is_empty() {
            write!(tags, "({tag:?}, {:?}),", own_name(&folder).unwrap_or(tag.into())).unwrap();
            write!(languages, "Language {{ tag: {tag:?}, files: &[{files}] }},").unwrap();
        }
    }
    let messages: String = messages
        .iter()
        .map(|(id, arguments)| format!("({id:?}, &{:?}),", Vec::from_iter(arguments)))
        .collect();
    let out = PathBuf::from(env::var("OUT_DIR").unwrap());
    fs::write(out.join("languages.rs"), format!("&[{languages}]")).unwrap();
    fs::write(out.join("tags.rs"), format!("&[{tags}]")).unwrap();
    fs::write(out.join("messages.rs"), format!("&[{messages}]")).unwrap();
}

fn own_name(folder: &Path) -> Option<String> {
    let common = fs::read_to_string(folder.join("common.ftl")).ok()?;
    common.lines().find_map(|line| Some(line.strip_prefix("language-name =")?.trim().into()))
}

fn sorted(folder: &Path) -> BTreeSet<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn messages_in(file: &Path) -> Vec<(String, Arguments)> {
    let text = fs::read_to_string(file).unwrap();
    let parsed = fluent_syntax::parser::parse(&*text).unwrap_or_else(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        panic!("{}:{line}: {}", file.display(), errors[0])
    });
    let read = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let mut arguments = Arguments::new();
        of_pattern(message.value.as_ref()?, &mut arguments);
        Some((message.id.name.into(), arguments))
    };
    parsed.body.iter().filter_map(read).collect()
}

fn of_pattern(pattern: &Pattern<&str>, found: &mut Arguments) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                of_inline(inline, found)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                of_inline(selector, found);
                variants.iter().for_each(|variant| of_pattern(&variant.value, found));
            }
        }
    }
}

fn of_inline(inline: &InlineExpression<&str>, found: &mut Arguments) {
    match inline {
        InlineExpression::VariableReference { id } => _ = found.insert(id.name.into()),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| of_inline(argument, found));
        }
        _ => {}
    }
}
