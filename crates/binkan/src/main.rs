//! The `binkan` program: arguments, the plain console and the batch commands.

#[macro_use]
mod language;

mod args;
mod batch;
mod commands;
mod console;
mod entries;
mod failure;
mod heat_map;
mod input;

mod lines;
mod output;
mod progress;
mod replays;

use std::{panic, process::ExitCode, thread};

use binkan_store::{Folders, SettingsFile, solver_thread};

/// Windows gives the main thread only 1 MiB of stack, so the work has a thread of its own.
fn main() -> ExitCode {
    match solver_thread().spawn(run).map(thread::JoinHandle::join) {
        Ok(ended) => ended.unwrap_or_else(|cause| panic::resume_unwind(cause)),
        Err(_) => run(),
    }
}

fn run() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let file = SettingsFile::load(&Folders::usual());
    language::choose(&arguments, &file.settings);
    if let Some(complaint) = file.complaint() {
        output::complain(&language::say(&complaint));
    }
    match args::parse(&arguments).and_then(commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report().into(),
    }
}
