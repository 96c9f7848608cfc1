//! Writing results and messages without panicking on a closed stream.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use binkan_play::say;
use serde::Serialize;

use crate::{failure::Failure, language::lang};

/// Writes one result and flushes it, so that another program can answer it.
pub(crate) fn print_line(line: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(format!("{line}\n").as_bytes())?;
    out.flush()
}

/// Refuses to write over the file that is being read.
pub(crate) fn spare_input(input: &Path, output: &Path) -> Result<(), Failure> {
    match (fs::canonicalize(input), fs::canonicalize(output)) {
        (Ok(input), Ok(output)) if input == output && input.is_file() => {
            Err(Failure::WrongCall(say!(
                lang(),
                "읽을 파일과 쓸 파일이 같습니다.",
                "The file to write is the file to read."
            )))
        }
        _ => Ok(()),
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
