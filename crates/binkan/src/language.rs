//! The language of this run. It is chosen before the arguments are parsed, because help and the
//! complaints about arguments are in it too.

use std::{env, ffi::OsString, sync::OnceLock};

use binkan_play::words::Lang;

static CHOSEN: OnceLock<Lang> = OnceLock::new();

pub(crate) fn choose(arguments: &[OsString]) {
    CHOSEN.get_or_init(|| from_flag(arguments).or_else(from_system).unwrap_or_default());
}

pub(crate) fn lang() -> Lang {
    CHOSEN.get().copied().unwrap_or_default()
}

/// The Korean or the English of a fixed phrase.
pub(crate) fn tr(korean: &'static str, english: &'static str) -> &'static str {
    lang().pick(korean, english)
}

fn from_flag(arguments: &[OsString]) -> Option<Lang> {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    words.windows(2).rev().find_map(|pair| {
        let tag = if pair[0] == "--lang" { &pair[1] } else { pair[1].strip_prefix("--lang=")? };
        Lang::from_tag(tag)
    })
}

fn from_system() -> Option<Lang> {
    let variables =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    let locale =
        variables.into_iter().find(|locale| !locale.is_empty()).or_else(sys_locale::get_locale)?;
    Lang::from_tag(&locale)
}
