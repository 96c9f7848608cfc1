//! The commands that deal with games already played.

use std::path::PathBuf;

use binkan_formats::Format;
use clap::{ArgGroup, Args};

use super::{
    Batch, TimeLimit,
    help::examples,
    slide::{Letters, Reading},
    values,
};

#[derive(Args)]
#[command(
    group = ArgGroup::new("game").required(true).args(["files", "last", "moves"]),
    about = text!("help-review-game-move-move"),
    after_help = examples(&["review --last", "review game.binkan --json", "review --board \"1 2 3/4 5 6/0 7 8\" --moves DUL2"]),
)]
pub(crate) struct Review {
    #[arg(value_name = "FILE", help = text!("help-replay-files-folders-ids"))]
    pub(crate) files: Vec<PathBuf>,
    #[arg(long, help = text!("help-last-game-played"))]
    pub(crate) last: bool,
    #[arg(long, requires = "moves", help = text!("help-sliding-board-start"))]
    pub(crate) board: Option<String>,
    #[arg(long, help = text!("help-moves-made-size-no"))]
    pub(crate) moves: Option<String>,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) letters: Letters,
    #[command(flatten)]
    pub(crate) limit: TimeLimit,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

#[derive(Args)]
pub(crate) struct Listing {
    #[arg(long, help = super::help::json())]
    pub(crate) json: bool,
}

#[derive(Args)]
#[command(about = text!("help-watch-a-replay"), after_help = examples(&["replay game.binkan", "replay 1"]))]
pub(crate) struct Watch {
    #[arg(value_name = "FILE|ID", help = text!("help-replay-file-id-history"))]
    pub(crate) game: PathBuf,
    #[arg(long, help = text!("help-print-line-each-move"))]
    pub(crate) plain: bool,
}

#[derive(Args)]
#[command(about = text!("help-bring-replays-backup-into"), after_help = examples(&["import game.binkan", "import --mine my-replays"]))]
pub(crate) struct Import {
    #[arg(value_name = "FILE", required_unless_present = "player", help = text!("help-files-or-folders"))]
    pub(crate) paths: Vec<PathBuf>,
    #[arg(long, help = text!("help-these-games-own-count"))]
    pub(crate) mine: bool,
    #[arg(long, value_name = "NAME", conflicts_with = "mine",
        help = text!("help-only-games-name-yours"))]
    pub(crate) player: Vec<String>,
    #[command(flatten)]
    pub(crate) listing: Listing,
}

/// A format that can be written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Own,
    Foreign(Format),
}

pub(crate) fn target(typed: &str) -> Result<Target, String> {
    let typed = if typed.eq_ignore_ascii_case("abf") { "mbf" } else { typed };
    values::one_of(
        typed,
        &[
            ("binkan", Target::Own),
            ("evf", Target::Foreign(Format::Evf)),
            ("rawvf", Target::Foreign(Format::Rawvf)),
            ("mbf", Target::Foreign(Format::Mbf)),
            ("slidysim", Target::Foreign(Format::Slidysim)),
        ],
    )
}

#[derive(Args)]
pub(crate) struct Writing {
    #[arg(long, value_name = "binkan|evf|rawvf|mbf", value_parser = target, help = text!("help-format-default-files-extension"))]
    pub(crate) format: Option<Target>,
    #[arg(long, help = text!("help-keep-players-name-backup"))]
    pub(crate) with_name: bool,
    #[arg(long, help = super::help::force())]
    pub(crate) force: bool,
}

#[derive(Args)]
#[command(about = text!("help-write-out-game-history"), after_help = examples(&["export 1 --format rawvf", "export all --output backup.binkan"]))]
pub(crate) struct Export {
    #[arg(value_name = "ID", help = text!("help-id-history-all-backup"))]
    pub(crate) id: String,
    #[arg(long, short, value_name = "FILE", help = text!("help-file-write-default-standard"))]
    pub(crate) output: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) writing: Writing,
}

#[derive(Args)]
#[command(about = text!("help-write-replay-another-format"), after_help = examples(&["convert game.binkan game.evf"]))]
pub(crate) struct Convert {
    #[arg(value_name = "IN", help = text!("help-file-read"))]
    pub(crate) input: PathBuf,
    #[arg(value_name = "OUT", help = text!("help-file-write"))]
    pub(crate) output: PathBuf,
    #[command(flatten)]
    pub(crate) writing: Writing,
}
