//! Writing results and messages without panicking on a closed stream.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use binkan_play::history::{Loss, may_be_history};
use binkan_store::{Folders, is_same_file};
use serde::Serialize;

use crate::{
    failure::{Failure, Refusal},
    replays,
};

/// Writes one result and flushes it, so that another program can answer it.
pub(crate) fn print_line(line: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(format!("{line}\n").as_bytes())?;
    out.flush()
}

/// Refuses to write over the file that is being read, or over what Binkan stores.
pub(crate) fn check_target(target: &Path, input: Option<&Path>) -> Result<(), Failure> {
    if input.is_some_and(|input| is_same_file(input, target)) {
        Err(Failure::WrongCall(text!("file-write-file-read")))
    } else if Folders::usual().holds(target) {
        Err(Failure::WrongCall(text!("where-binkan-keeps-games")))
    } else {
        Ok(())
    }
}

/// Refuses to write over a whole history, unless all of it is in `new` or was removed here.
pub(crate) fn check_replacing(target: &Path, new: &[u8]) -> Result<(), Refusal> {
    if !target.is_file() || !replays::start_of(target).is_ok_and(|start| may_be_history(&start)) {
        return Ok(());
    }
    let old = fs::read(target).map_err(|error| Refusal::of_file(target, &error))?;
    let mut loss = Loss::of_replacing(&old, new);
    if !loss.games.is_empty()
        && let Ok(history) = replays::history()
    {
        loss.games.retain(|game| !history.has_removed(game));
    }
    if loss.is_nothing() {
        return Ok(());
    }
    let (games, learning, unreadable) = (loss.games.len(), loss.learning, loss.unreadable);
    let parts = [
        (games, text!("games-games", games)),
        (learning, text!("entries-progress-learn", learning)),
        (unreadable, text!("parts-release-cannot-read", unreadable)),
    ];
    let lost: Vec<String> =
        parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, part)| part).collect();
    let lost = lost.join(", ");
    let message = text!("backup-left-since-writing", lost);
    Err(Refusal::invalid(message).at(target.display()))
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results hold only strings, numbers and lists")
}

/// A line on standard error. If that is closed, there is nobody left to tell.
pub(crate) fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn complain(message: &str) {
    note(&format!("binkan: {message}"));
}
