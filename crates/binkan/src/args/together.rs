//! The commands for playing with others.

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

use binkan_race::Address;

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

fn port(typed: &str) -> Result<u16, String> {
    typed.trim().parse().map_err(|_| text!("help-port-is"))
}

/// An IP address, with a port or without.
fn listening(typed: &str) -> Result<(IpAddr, Option<u16>), String> {
    let typed = typed.trim().replace("localhost", "127.0.0.1");
    let with_port = typed.parse().map(|it: SocketAddr| (it.ip(), Some(it.port())));
    with_port
        .or(typed.trim_matches(['[', ']']).parse().map(|it| (it, None)))
        .map_err(|_| text!("help-bind-is"))
}

fn address(typed: &str) -> Result<String, String> {
    Address::read(typed).map(|address| address.link()).ok_or_else(|| text!("help-address-is"))
}

#[derive(Args)]
#[command(about = text!("help-serve"), after_help = examples(&["serve --lan", "serve --port 8080 --page web/dist"]))]
pub(crate) struct Serve {
    #[arg(long, value_name = "N", value_parser = port, help = text!("help-port", port = Address::USUAL_PORT.to_string()))]
    pub(crate) port: Option<u16>,
    #[arg(long, conflicts_with = "bind", help = text!("help-lan"))]
    pub(crate) lan: bool,
    #[arg(long, value_name = "ADDRESS", value_parser = listening, help = text!("help-bind"))]
    pub(crate) bind: Option<(IpAddr, Option<u16>)>,
    #[arg(long, value_name = "FOLDER", help = text!("help-page-folder"))]
    pub(crate) page: Option<PathBuf>,
}

#[derive(Args)]
#[command(about = text!("help-join"), after_help = examples(&["join 127.0.0.1:4173 --name Mina"]))]
pub(crate) struct Join {
    #[arg(value_name = "ADDRESS", value_parser = address, help = text!("help-room-address"))]
    pub(crate) address: String,
    #[arg(long, value_name = "NAME", value_parser = name, help = text!("help-your-name"))]
    pub(crate) name: Option<String>,
}
