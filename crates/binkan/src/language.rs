//! The language of this run. It is chosen before the arguments are parsed, because help and the
//! complaints about arguments are in it too.

use std::{env, ffi::OsString, ops::Range, sync::OnceLock};

use binkan_play::words::Lang;

static CHOSEN: OnceLock<Lang> = OnceLock::new();

pub(crate) fn choose(arguments: &[OsString]) {
    CHOSEN.get_or_init(|| {
        flags(arguments).last().map(|(_, lang)| lang).or_else(from_system).unwrap_or_default()
    });
}

pub(crate) fn lang() -> Lang {
    CHOSEN.get().copied().unwrap_or_default()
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

fn from_system() -> Option<Lang> {
    let variables =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    let locale =
        variables.into_iter().find(|locale| !locale.is_empty()).or_else(sys_locale::get_locale)?;
    Lang::from_tag(&locale)
}
