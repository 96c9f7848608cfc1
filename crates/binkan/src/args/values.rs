//! Flags' values. An error is a sentence in the user's language.

use std::{str::FromStr, time::Duration};

use binkan_grid::{Seed, text};
use binkan_play::{
    say,
    words::{Lang, Wording, read_seed},
};
use clap_complete::Shell;

use crate::{console::row_and_column, language};

/// Any value whose own parser's errors have a wording.
pub(super) fn parsed<T: FromStr<Err: Wording>>(typed: &str) -> Result<T, String> {
    typed.parse().map_err(|error: T::Err| error.wording(language::lang()))
}

pub(super) fn one_of<T: Copy>(typed: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let chosen =
        choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text::fold(typed).trim()));
    chosen.map(|(_, value)| *value).ok_or_else(|| {
        let names = choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        say!(language::lang(), "{names} 중에서 고르세요.", "The choices are {names}.")
    })
}

pub(super) fn lang(typed: &str) -> Result<Lang, String> {
    Lang::from_tag(typed)
        .map_or_else(|| one_of(typed, &[("ko", Lang::Korean), ("en", Lang::English)]), Ok)
}

pub(super) fn seed(typed: &str) -> Result<Seed, String> {
    read_seed(typed, language::lang())
}

pub(super) fn count(typed: &str) -> Result<usize, String> {
    text::natural(text::fold(typed).trim()).ok_or_else(|| {
        say!(
            language::lang(),
            "0 이상의 정수를 적으세요.",
            "It must be a whole number, and not negative."
        )
    })
}

pub(super) fn cell(typed: &str) -> Result<(i64, i64), String> {
    row_and_column(&text::fold(typed)).ok_or_else(|| {
        say!(
            language::lang(),
            "칸은 4,7처럼 행,열로 적습니다.",
            "A cell is ROW,COLUMN, such as 4,7."
        )
    })
}

pub(super) fn threads(typed: &str) -> Result<usize, String> {
    count(typed).ok().filter(|threads| (1..=1024).contains(threads)).ok_or_else(|| {
        say!(
            language::lang(),
            "스레드 수는 1부터 1024까지입니다.",
            "The number of threads is from 1 to 1024."
        )
    })
}

pub(super) fn seconds(typed: &str) -> Result<Duration, String> {
    let seconds = text::fold(typed)
        .trim()
        .parse()
        .ok()
        .filter(|&seconds: &f64| seconds > 0.0 && seconds.is_finite());
    seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)).ok_or_else(
        || {
            say!(
                language::lang(),
                "시간은 0.5나 30처럼 0보다 큰 초 단위의 수로 적습니다.",
                "It must be a number of seconds above 0, such as 0.5 or 30."
            )
        },
    )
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
