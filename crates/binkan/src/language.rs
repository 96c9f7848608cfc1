//! The language of this run. It is chosen before the arguments are parsed, because help and the
//! complaints about arguments are in it too.

use std::{env, ffi::OsString, ops::Range, sync::OnceLock};

use binkan_locales::{Language, Message};
use binkan_play::words::Wording;
use binkan_saved::Settings;
use binkan_translate::Translator;

/// The language of the flag, and the one in use.
static CHOSEN: OnceLock<(Option<&'static Language>, &'static Language)> = OnceLock::new();

pub(crate) fn choose(arguments: &[OsString], settings: &Settings) {
    let asked = flags(arguments).last().map(|(_, lang)| lang);
    CHOSEN.get_or_init(|| (asked, asked.or(settings.language()).unwrap_or_else(from_system)));
}

pub(crate) fn lang() -> &'static Language {
    CHOSEN.get().map_or_else(Language::english, |chosen| chosen.1)
}

pub(crate) fn asked_for() -> Option<&'static Language> {
    CHOSEN.get()?.0
}

/// A message in the language of this run.
pub(crate) fn say(message: &Message) -> String {
    Translator::of(lang()).say(message)
}

pub(crate) fn say_all(messages: impl IntoIterator<Item = Message>) -> Vec<String> {
    messages.into_iter().map(|message| say(&message)).collect()
}

pub(crate) trait Said: Wording {
    /// Its wording in the language of this run.
    fn said(&self) -> String {
        say(&self.wording())
    }
}

impl<T: Wording + ?Sized> Said for T {}

/// The same from an id and arguments, as [`binkan_locales::message!`] takes them.
macro_rules! text {
    ($($message:tt)*) => {
        $crate::language::say(&binkan_locales::message!($($message)*))
    };
}

/// Each well-formed `--lang`, with the places of the words that it takes.
fn flags(arguments: &[OsString]) -> impl Iterator<Item = (Range<usize>, &'static Language)> {
    arguments.iter().enumerate().filter_map(|(place, word)| {
        match word.to_str()?.strip_prefix("--lang")? {
            "" => Some((place..place + 2, Language::named(arguments.get(place + 1)?.to_str()?)?)),
            joined => Some((place..place + 1, Language::named(joined.strip_prefix('=')?)?)),
        }
    })
}

/// The parser would take a `--lang` before a subcommand for a flag of its parent.
pub(crate) fn without_flag(arguments: &[OsString]) -> Vec<&OsString> {
    let taken: Vec<usize> = flags(arguments).flat_map(|(places, _)| places).collect();
    arguments
        .iter()
        .enumerate()
        .filter(|(place, _)| !taken.contains(place))
        .map(|(_, word)| word)
        .collect()
}

pub(crate) fn from_system() -> &'static Language {
    let variables =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    let locale =
        variables.into_iter().find(|locale| !locale.is_empty()).or_else(sys_locale::get_locale);
    locale.as_deref().and_then(Language::named).unwrap_or_else(Language::english)
}
