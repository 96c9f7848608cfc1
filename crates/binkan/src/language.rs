//! The language of this run. It is chosen before the arguments are parsed, because help and the
//! complaints about arguments are in it too.

use std::{env, ffi::OsString, ops::Range, sync::OnceLock};

use binkan_play::words::Lang;
use binkan_store::Settings;

/// The language of the flag, and the one in use.
static CHOSEN: OnceLock<(Option<Lang>, Lang)> = OnceLock::new();

pub(crate) fn choose(arguments: &[OsString], settings: &Settings) {
    let asked = flags(arguments).last().map(|(_, lang)| lang);
    CHOSEN.get_or_init(|| (asked, asked.or(settings.lang()).unwrap_or_else(from_system)));
}

pub(crate) fn lang() -> Lang {
    CHOSEN.get().map_or_else(Lang::default, |chosen| chosen.1)
}

pub(crate) fn asked_for() -> Option<Lang> {
    CHOSEN.get()?.0
}

/// The Korean or the English of a fixed phrase.
pub(crate) fn tr(korean: &'static str, english: &'static str) -> &'static str {
    lang().pick(korean, english)
}

/// Each well-formed `--lang`, with the places of the words that it takes.
fn flags(arguments: &[OsString]) -> impl Iterator<Item = (Range<usize>, Lang)> {
    arguments.iter().enumerate().filter_map(|(place, word)| {
        match word.to_str()?.strip_prefix("--lang")? {
            "" => Some((place..place + 2, Lang::from_tag(arguments.get(place + 1)?.to_str()?)?)),
            joined => Some((place..place + 1, Lang::from_tag(joined.strip_prefix('=')?)?)),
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

pub(crate) fn from_system() -> Lang {
    let variables =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    let locale =
        variables.into_iter().find(|locale| !locale.is_empty()).or_else(sys_locale::get_locale);
    locale.as_deref().and_then(Lang::from_tag).unwrap_or_default()
}
