//! The `binkan` program: arguments, the plain console and the batch commands.

mod args;
mod batch;
mod commands;
mod console;
mod failure;
mod heat_map;
mod input;
mod language;
mod output;
mod positions;
mod progress;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    language::choose(&arguments);
    match args::parse(&arguments).and_then(commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report().into(),
    }
}
