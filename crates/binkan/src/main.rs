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

use std::process::ExitCode;

use binkan_store::{Folders, Settings};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let settings = Settings::load(&Folders::usual());
    language::choose(&arguments, &settings);
    settings.complaint(language::lang()).iter().for_each(|complaint| output::complain(complaint));
    match args::parse(&arguments).and_then(commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report().into(),
    }
}
