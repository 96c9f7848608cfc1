//! The command line's grammar.

mod complaints;
pub(crate) mod games;
mod help;
pub(crate) mod history;
pub(crate) mod mines;
pub(crate) mod slide;
pub(crate) mod together;
mod values;

use std::{ffi::OsString, num::NonZero, path::PathBuf, thread, time::Duration};

use binkan_grid::Seed;
use binkan_locales::Language;
use binkan_play::TIME_LIMIT;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{failure::Failure, language};

#[derive(Parser)]
#[command(
    name = "binkan",
    version,
    about = text!("help-minesweeper-sliding-puzzle-coach"),
    after_help = help::examples(&["slide", "mines --level beginner --lang ko"]),
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    // Already read by `language::choose`; it is here to be checked and listed.
    #[arg(long, global = true, value_name = "LANG", value_parser = values::lang, display_order = 900, help = text!("help-the-language"))]
    lang: Option<&'static Language>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    Slide(slide::Slide),
    Mines(mines::Mines),
    Review(games::Review),
    Replay(games::Watch),
    History(history::Games),
    #[command(about = text!("help-show-best-times-win"), after_help = help::examples(&["stats", "stats --game mines --csv"]))]
    Stats(history::Selection),
    #[command(about = text!("help-show-where-time-clicks"), after_help = help::examples(&["insights", "insights --size 30x16 --since 2026-01-01"]))]
    Insights(history::Selection),
    Remove(history::Remove),
    #[command(about = text!("help-make-imported-games-own"), after_help = help::examples(&["claim 1"]))]
    Claim(history::Claim),
    #[command(about = text!("help-make-claimed-games-someone"), after_help = help::examples(&["unclaim 1"]))]
    Unclaim(history::Claim),
    Import(games::Import),
    Export(games::Export),
    Convert(games::Convert),
    Challenge(together::Challenge),
    Results(together::Results),
    Serve(together::Serve),
    Join(together::Join),
    #[command(about = text!("help-print-shells-completion-script"), after_help = help::examples(&["completions bash"]))]
    Completions {
        #[arg(value_name = "bash|zsh|fish|powershell|elvish", value_parser = values::shell, help = text!("help-the-shell"))]
        shell: clap_complete::Shell,
    },
    #[command(about = text!("help-print-manual-page"), after_help = help::examples(&["man"]))]
    Man,
}

#[derive(Args)]
pub(crate) struct Seeding {
    #[arg(long, value_name = "N", value_parser = values::seed,
        help = text!("help-same-seed-always-gives"))]
    pub(crate) seed: Option<Seed>,
}

impl Seeding {
    pub(crate) fn or_fresh(&self) -> Seed {
        self.seed.unwrap_or_else(binkan_store::fresh_seed)
    }
}

#[derive(Args)]
pub(crate) struct Playing {
    #[arg(long, help = text!("help-play-plain-console-line"))]
    pub(crate) plain: bool,
    #[arg(long, value_name = "FILE", help = text!("help-write-games-replay-file"))]
    pub(crate) record: Option<PathBuf>,
    #[arg(long, requires = "record", help = help::force())]
    pub(crate) force: bool,
}

#[derive(Args)]
pub(crate) struct Batch {
    #[arg(long, help = help::json())]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) threading: Threading,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Threading {
    #[arg(long, value_name = "N", value_parser = values::threads, help = text!("help-how-many-threads-default"))]
    threads: Option<usize>,
}

impl Threading {
    /// Sizes the pool that builds tables, and gives the number of threads.
    pub(crate) fn start(&self) -> usize {
        let Some(threads) = self.threads else {
            return thread::available_parallelism().map_or(1, NonZero::get);
        };
        // It fails only if the pool is running already or threads are refused, and then the default serves.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
        threads
    }
}

#[derive(Args)]
pub(crate) struct TimeLimit {
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds,
        help = text!("help-time-each-board-default"))]
    pub(crate) time_limit: Option<Duration>,
}

impl TimeLimit {
    pub(crate) fn or_usual(&self) -> Duration {
        self.time_limit.unwrap_or(TIME_LIMIT)
    }
}

#[derive(Args)]
pub(crate) struct Count {
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::count,
        help = text!("help-how-many-boards-default"))]
    pub(crate) count: usize,
}

pub(crate) fn grammar() -> clap::Command {
    help::translate(Cli::command())
}

pub(crate) fn parse(arguments: &[OsString]) -> Result<Cli, Failure> {
    let matches = grammar().try_get_matches_from(language::without_flag(arguments));
    matches.and_then(|matches| Cli::from_arg_matches(&matches)).map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        Failure::WrongCall(complaints::one_line(&error))
    })
}
