//! The commands for playing with others.

use std::path::PathBuf;

use binkan_play::words::contest::read_name;
use clap::Args;

use super::{games::Listing, help::examples};
use crate::language::say;

fn name(typed: &str) -> Result<String, String> {
    read_name(typed).map_err(|problem| say(&problem))
}

#[derive(Args)]
#[command(about = text!("help-challenge"), after_help = examples(&["challenge game.binkan --name Mina", "challenge 1 --name Mina"]))]
pub(crate) struct Challenge {
    #[arg(value_name = "FILE|ID", help = text!("help-replay-file-id-history"))]
    pub(crate) game: PathBuf,
    #[arg(long, value_name = "NAME", value_parser = name, help = text!("help-your-name"))]
    pub(crate) name: String,
    #[command(flatten)]
    pub(crate) listing: Listing,
}

#[derive(Args)]
#[command(about = text!("help-results"), after_help = examples(&["results replies.txt", "results replies.txt --csv"]))]
pub(crate) struct Results {
    #[arg(value_name = "LINK|FILE", required = true, help = text!("help-links-or-files"))]
    pub(crate) sources: Vec<PathBuf>,
    #[arg(long, conflicts_with = "json", help = text!("help-write-csv-spreadsheet"))]
    pub(crate) csv: bool,
    #[command(flatten)]
    pub(crate) listing: Listing,
}
