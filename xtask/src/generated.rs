//! What the page is given of the Rust side: its types, and each language's sentences.

use std::{collections::BTreeMap, fs, io, path::Path};

use binkan_locales::{LANGUAGES, Language, MESSAGES};
use ts_rs::{TS, TypeVisitor};

/// The Fluent files that only the terminal program needs.
const NOT_FOR_THE_PAGE: [&str; 5] = ["command-line", "console", "help", "storage", "terminal"];

/// The TypeScript declaration of each type that was visited, and of all that those hold.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && self.0.insert(T::ident(), T::decl()).is_none() {
            T::visit_dependencies(self);
        }
    }
}

fn sentences(language: &Language) -> String {
    let files = language.files.iter().filter(|(subject, _)| !NOT_FOR_THE_PAGE.contains(subject));
    files.map(|(_, text)| format!("\n{text}")).collect()
}

fn has_message(sentences: &str, id: &str) -> bool {
    sentences.contains(&format!("\n{id} ="))
}

fn types(english: &str) -> String {
    let mut all = Declarations::default();
    all.visit::<binkan_controller::Command>();
    all.visit::<binkan_controller::Effect>();
    all.visit::<binkan_controller::Screen>();
    all.visit::<binkan_wasm::Labels>();
    all.visit::<binkan_wasm::Marked>();
    all.visit::<binkan_wasm::Placement>();
    all.visit::<binkan_wasm_files::FileContents>();
    let messages =
        MESSAGES.iter().filter(|(id, _)| has_message(english, id)).map(|(id, arguments)| {
            let fields: String =
                arguments.iter().map(|name| format!("{name}: string | number; ")).collect();
            match arguments {
                [] => format!("  \"{id}\": [];\n"),
                _ => format!("  \"{id}\": [{{ {fields}}}];\n"),
            }
        });
    let messages = format!("type Arguments = {{\n{}}};", messages.collect::<String>());
    all.0.into_values().chain([messages]).map(|declared| format!("export {declared}\n")).collect()
}

pub(crate) fn write(folder: &Path) -> io::Result<()> {
    let english = sentences(Language::english());
    for language in LANGUAGES {
        let own = sentences(language);
        let is_complete =
            MESSAGES.iter().all(|(id, _)| has_message(&own, id) || !has_message(&english, id));
        let fallback = if is_complete { "" } else { &english };
        fs::write(folder.join(format!("{}.ftl", language.tag)), own + fallback)?;
    }
    fs::write(folder.join("types.ts"), types(&english))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source_in(folder: &Path) -> String {
        let read = |path: std::path::PathBuf| {
            if path.is_dir() {
                source_in(&path)
            } else {
                fs::read_to_string(path).unwrap_or_default()
            }
        };
        fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
    }

    #[test]
    fn the_page_has_every_message_of_the_crates_that_it_links() {
        let names =
            "play race typed screenshot insights learn saved controller wasm wasm_files".split(' ');
        let source: String = names
            .map(|name| source_in(&crate::root().join("crates").join(name).join("src")))
            .collect();
        let english = sentences(Language::english());
        for call in source.split("message!(").skip(1).filter(|call| !call.starts_with('$')) {
            let id = call.split('"').nth(1).unwrap();
            assert!(has_message(&english, id), "{id} is in a file that the page does not load");
        }
    }
}
