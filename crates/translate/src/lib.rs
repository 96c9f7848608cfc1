//! Turns messages into text, for every face. This crate is internal to Binkan.
//!
//! ```
//! use binkan_locales::{Language, message};
//! use binkan_translate::Translator;
//!
//! let moves = message!("count-moves", count = 2);
//! assert_eq!(Translator::of(Language::english()).say(&moves), "2 moves");
//! assert_eq!(Translator::of(Language::named("ko_KR").unwrap()).say(&moves), "2수");
//! ```

mod functions;

use std::sync::OnceLock;

use binkan_locales::{LANGUAGES, Language, Message};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub struct Translator {
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    /// From the texts of Fluent files. Where two have one message, the first stands.
    pub fn new(tag: &str, files: impl IntoIterator<Item = String>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // A terminal would print the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let added = [
            bundle.add_function("PARTICLE", functions::particle),
            bundle.add_function("CAPITAL", functions::capital),
        ];
        debug_assert!(added.iter().all(Result::is_ok));
        for file in files {
            // The build has refused any file with a syntax error, and a repeated id is a fallback.
            let _ =
                bundle.add_resource(FluentResource::try_new(file).unwrap_or_else(|(read, _)| read));
        }
        Self { bundle }
    }

    /// For one of the languages that are built in. Its files are read the first time.
    pub fn of(language: &'static Language) -> &'static Self {
        static MADE: OnceLock<Vec<OnceLock<Translator>>> = OnceLock::new();
        let made = MADE.get_or_init(|| LANGUAGES.iter().map(|_| OnceLock::new()).collect());
        let place = LANGUAGES.iter().position(|other| other.tag == language.tag).unwrap_or(0);
        made[place].get_or_init(|| {
            let texts = |language: &'static Language| {
                language.files.iter().map(|(_, text)| String::from(*text))
            };
            let fallback = Some(Language::english()).filter(|english| english.tag != language.tag);
            Self::new(language.tag, texts(language).chain(fallback.into_iter().flat_map(texts)))
        })
    }

    pub fn english() -> &'static Self {
        Self::of(Language::english())
    }

    /// A message that the files lack comes out as its id.
    pub fn say(&self, message: &Message) -> String {
        match message {
            Message::Text(text) => text.clone(),
            Message::Number(number) => number.to_string(),
            Message::Named { id, arguments } => {
                let Some(pattern) = self.bundle.get_message(id).and_then(|found| found.value())
                else {
                    return id.to_string();
                };
                let values: FluentArgs =
                    arguments.iter().map(|(name, value)| (&**name, self.value(value))).collect();
                self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
            }
        }
    }

    fn value(&self, message: &Message) -> FluentValue<'static> {
        match message {
            Message::Number(number) => number.into(),
            other => self.say(other).into(),
        }
    }
}
