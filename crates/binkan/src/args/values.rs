//! Flags' values. An error is a sentence in the user's language.

use std::{str::FromStr, time::Duration};

use binkan_grid::{Seed, text};
use binkan_locales::Language;
use binkan_play::words::{Wording, read_seed};
use clap_complete::Shell;

use crate::{
    console::row_and_column,
    language::{Said, say},
};

/// Any value whose own parser's errors have a wording.
pub(super) fn parsed<T: FromStr<Err: Wording>>(typed: &str) -> Result<T, String> {
    typed.parse().map_err(|error: T::Err| error.said())
}

pub(super) fn one_of<T: Copy>(typed: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let chosen =
        choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text::fold(typed).trim()));
    chosen.map(|(_, value)| *value).ok_or_else(|| {
        let names = choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        text!("help-the-choices-are", names)
    })
}

pub(super) fn lang(typed: &str) -> Result<&'static Language, String> {
    let all: Vec<_> =
        binkan_locales::LANGUAGES.iter().map(|language| (language.tag, language)).collect();
    Language::named(typed).map_or_else(|| one_of(typed, &all), Ok)
}

pub(super) fn seed(typed: &str) -> Result<Seed, String> {
    read_seed(typed).map_err(|cause| say(&cause))
}

pub(super) fn count(typed: &str) -> Result<usize, String> {
    text::natural(text::fold(typed).trim()).ok_or_else(|| text!("help-must-whole-number-not"))
}

pub(super) fn cell(typed: &str) -> Result<(i64, i64), String> {
    row_and_column(&text::fold(typed)).ok_or_else(|| text!("help-cell-row-column-such"))
}

pub(super) fn threads(typed: &str) -> Result<usize, String> {
    count(typed)
        .ok()
        .filter(|threads| (1..=1024).contains(threads))
        .ok_or_else(|| text!("help-number-threads-1-1024"))
}

pub(super) fn seconds(typed: &str) -> Result<Duration, String> {
    let seconds = text::fold(typed)
        .trim()
        .parse()
        .ok()
        .filter(|&seconds: &f64| seconds > 0.0 && seconds.is_finite());
    seconds
        .map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        .ok_or_else(|| text!("help-must-number-seconds-above"))
}

pub(super) fn shell(typed: &str) -> Result<Shell, String> {
    one_of(
        typed,
        &[
            ("bash", Shell::Bash),
            ("zsh", Shell::Zsh),
            ("fish", Shell::Fish),
            ("powershell", Shell::PowerShell),
            ("elvish", Shell::Elvish),
        ],
    )
}
