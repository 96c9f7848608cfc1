//! Writing results and messages without panicking on a closed stream.

use std::{
    io::{self, Write},
    path::Path,
};

use binkan_play::say;
use binkan_store::{Folders, is_same_file};
use serde::Serialize;

use crate::{failure::Failure, language::lang};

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
