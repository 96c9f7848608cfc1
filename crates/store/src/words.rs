//! What goes wrong with files, and dates, in a player's words.

use std::{io, path::Path};

use binkan_grid::text;
use binkan_locales::{Message, message};
use binkan_play::words::Wording;
use jiff::{Timestamp, tz::TimeZone};

use crate::{HistoryError, history::copy};

/// A sentence for the player about a failed read or write. An unusual failure quotes the system's
/// own words.
pub fn describe(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => {
            message!("no-such-file-folder")
        }
        io::ErrorKind::PermissionDenied => {
            message!("permission-was-denied")
        }
        io::ErrorKind::ReadOnlyFilesystem => {
            message!("disk-read-only")
        }
        io::ErrorKind::IsADirectory => {
            message!("folder-not-file")
        }
        io::ErrorKind::NotADirectory => message!("file-where-folder-should"),
        io::ErrorKind::InvalidData => message!("contents-damaged-newer-binkan"),
        io::ErrorKind::FileTooLarge => {
            message!("file-larger-allowed")
        }
        io::ErrorKind::StorageFull => message!("disk-full"),
        _ => message!("reading-writing-failed", error = error.to_string()),
    }
}

pub(crate) fn shown(path: &Path) -> String {
    text::printable(&path.display().to_string())
}

impl Wording for HistoryError {
    fn wording(&self) -> Message {
        let (path, cause) = match self {
            Self::Damaged(path) => {
                let (history, copy) = (shown(path), copy::path_beside(path));
                let spare = shown(&copy);
                return match copy.exists() {
                    true => message!("history-damaged-left-binkan", history, spare),
                    false => message!("history-damaged-left-restore", history),
                };
            }
            Self::Newer(path) => (path, message!("history-newer-binkan-left")),
            Self::Unusable(path, error) => (path, describe(error)),
        };
        message!("with-path", cause, path = shown(path))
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
