//! Writing results and messages without panicking on a closed stream.

use std::io::{self, Write};

use serde::Serialize;

/// Writes one result and flushes it, so that another program can answer it.
pub(crate) fn print_line(line: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(format!("{line}\n").as_bytes())?;
    out.flush()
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
