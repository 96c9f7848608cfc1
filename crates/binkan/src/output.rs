//! Writing results and messages without panicking on a closed stream.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use binkan_play::{
    keeping::{Loss, may_be_history},
    say,
};
use binkan_store::{Folders, is_same_file};
use serde::Serialize;

use crate::{
    failure::{Failure, Refusal},
    language::lang,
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
        Err(Failure::WrongCall(say!(
            lang(),
            "읽을 파일과 쓸 파일이 같습니다.",
            "The file to write is the file to read."
        )))
    } else if Folders::usual().holds(target) {
        Err(Failure::WrongCall(say!(
            lang(),
            "그 파일에는 빈칸의 전적이나 설정이 저장됩니다. 다른 파일을 정하세요.",
            "That is where Binkan keeps your games or settings. Name another file."
        )))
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
        (games, say!(lang(), "게임 {games}개", "games: {games}")),
        (
            learning,
            say!(lang(), "배우기 기록 {learning}개", "entries of progress in Learn: {learning}"),
        ),
        (
            unreadable,
            say!(
                lang(),
                "이 버전이 읽지 못하는 부분 {unreadable}개",
                "parts that this release cannot read: {unreadable}"
            ),
        ),
    ];
    let lost: Vec<String> =
        parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, part)| part).collect();
    let lost = lost.join(", ");
    let message = say!(
        lang(),
        "이 백업을 덮어쓰면 잃는 것이 있어 그대로 두었습니다 ({lost}). 다른 파일 이름을 정하거나, 먼저 binkan import로 가져오세요. 그래도 덮어쓰려면 --force 옵션을 쓰세요.",
        "This backup was left as it is, since writing over it would lose something ({lost}). Name another file, or import it first. --force writes over it anyway."
    );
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
