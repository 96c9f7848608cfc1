//! What goes wrong with files, and dates, in a player's words.

use std::{io, path::Path};

use binkan_grid::text;
use binkan_play::{
    say,
    words::{Lang, Wording},
};
use jiff::{Timestamp, tz::TimeZone};

use crate::{HistoryError, Mistake, Settings, history::copy};

/// A sentence for the player about a failed read or write. An unusual failure quotes the system's
/// own words.
pub fn describe(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => {
            say!(lang, "그런 파일이나 폴더가 없습니다.", "There is no such file or folder.")
        }
        io::ErrorKind::PermissionDenied => {
            say!(lang, "접근 권한이 없습니다.", "Permission was denied.")
        }
        io::ErrorKind::ReadOnlyFilesystem => {
            say!(lang, "읽기 전용 디스크입니다.", "The disk is read-only.")
        }
        io::ErrorKind::IsADirectory => {
            say!(lang, "파일이 아니라 폴더입니다.", "It is a folder, not a file.")
        }
        io::ErrorKind::NotADirectory => say!(
            lang,
            "폴더가 있어야 할 자리에 파일이 있습니다.",
            "A file is where a folder should be."
        ),
        io::ErrorKind::InvalidData => say!(
            lang,
            "내용이 손상되었거나 더 새 버전의 것입니다.",
            "Its contents are damaged, or are from a newer Binkan."
        ),
        io::ErrorKind::FileTooLarge => {
            say!(lang, "파일이 허용된 크기를 넘습니다.", "The file is larger than is allowed.")
        }
        io::ErrorKind::StorageFull => say!(lang, "디스크가 가득 찼습니다.", "The disk is full."),
        _ => say!(lang, "읽거나 쓰지 못했습니다: {error}", "Reading or writing failed: {error}"),
    }
}

fn shown(path: &Path) -> String {
    text::printable(&path.display().to_string())
}

impl Wording for HistoryError {
    fn wording(&self, lang: Lang) -> String {
        let (path, cause) = match self {
            Self::Damaged(path) => {
                let (history, copy) = (shown(path), copy::path_beside(path));
                let spare = shown(&copy);
                return match copy.exists() {
                    true => say!(
                        lang,
                        "전적 파일이 손상되어 그대로 두었습니다 ({history}). 자동으로 만들어 둔 사본이 있습니다. 손상된 파일을 다른 곳으로 옮긴 뒤 이 명령으로 되살리세요: binkan import \"{spare}\"",
                        "The history is damaged, and was left as it is ({history}). Binkan has kept a copy. To restore it, move the damaged file away, and run: binkan import \"{spare}\""
                    ),
                    false => say!(
                        lang,
                        "전적 파일이 손상되어 그대로 두었습니다 ({history}). binkan export all -o 새파일.binkan으로 읽을 수 있는 것을 건지고, 손상된 파일을 다른 곳으로 옮긴 뒤 binkan import로 가져오세요.",
                        "The history is damaged, and was left as it is ({history}). To restore what can be read, run binkan export all -o new.binkan, move the damaged file away, and run binkan import new.binkan."
                    ),
                };
            }
            Self::Newer(path) => (
                path,
                say!(
                    lang,
                    "더 새 버전의 빈칸으로 저장한 전적이라 그대로 두었습니다. 빈칸을 업데이트하세요.",
                    "The history is from a newer Binkan, and was left as it is. Please update."
                ),
            ),
            Self::Unusable(path, error) => (path, describe(error, lang)),
        };
        format!("{cause} ({})", shown(path))
    }
}

impl Settings {
    /// The first mistake in the file.
    pub fn complaint(&self, lang: Lang) -> Option<String> {
        let (line, mistake) = self.mistakes.iter().min_by_key(|(line, _)| line)?;
        let cause = match mistake {
            Mistake::Unreadable(kind) => describe(&(*kind).into(), lang),
            Mistake::Syntax => say!(lang, "TOML 문법에 맞지 않습니다.", "This is not valid TOML."),
            Mistake::UnknownName(name) => {
                say!(lang, "알 수 없는 이름입니다: '{name}'.", "'{name}' is not a known name.")
            }
            Mistake::BadKey(key) => {
                say!(lang, "키 이름이 아닙니다: {key}.", "{key} is not the name of a key.")
            }
            Mistake::BadChoice(setting) => {
                let (name, choices) = (setting.name, setting.choices.join(", "));
                say!(
                    lang,
                    "{name}의 값은 {choices} 중 하나여야 합니다.",
                    "The choices for {name} are {choices}."
                )
            }
        };
        let path = shown(&self.path);
        Some(say!(
            lang,
            "설정 파일 {line}번째 줄: {cause} ({path})",
            "Settings, line {line}: {cause} ({path})"
        ))
    }
}

fn timestamp(millis: u64) -> Option<Timestamp> {
    Timestamp::from_millisecond(millis.try_into().ok().filter(|&millis| millis > 0)?).ok()
}

/// Milliseconds since 1970 as a date and time where the player is, or `-` if they are not known.
pub fn local_time(millis: u64) -> String {
    let written = |time: Timestamp| time.to_zoned(TimeZone::system()).strftime("%F %R").to_string();
    timestamp(millis).map_or("-".into(), written)
}

/// The same in UTC, as RFC 3339 has it.
pub fn utc_time(millis: u64) -> Option<String> {
    timestamp(millis).map(|time| time.to_string())
}

/// The date of [`local_time`] alone.
pub fn local_day(millis: u64) -> String {
    local_time(millis).split(' ').take(1).collect()
}
