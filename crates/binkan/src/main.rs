//! The `binkan` program: arguments, the plain console and the batch commands.

mod args;
mod batch;
mod commands;
mod console;
mod entries;
mod failure;
mod heat_map;
mod input;
mod language;
mod lines;
mod output;
mod progress;
mod replays;

use std::{panic, process::ExitCode, thread};

use binkan_store::{Folders, Settings, solver_thread};

/// Windows gives the main thread only 1 MiB of stack, so the work has a thread of its own.
fn main() -> ExitCode {
    match solver_thread().spawn(run).map(thread::JoinHandle::join) {
        Ok(ended) => ended.unwrap_or_else(|cause| panic::resume_unwind(cause)),
        Err(_) => run(),
    }
}

fn run() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let settings = Settings::load(&Folders::usual());
    language::choose(&arguments, &settings);
    settings.complaint(language::lang()).iter().for_each(|complaint| output::complain(complaint));
    match args::parse(&arguments).and_then(commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report().into(),
    }
}
