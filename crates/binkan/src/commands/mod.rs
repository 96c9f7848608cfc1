//! What each command does.

mod analyze;
mod autoplay;
mod generate;
mod play;
mod solve;
mod tables;

use crate::{
    args::{self, Cli, Command, mines::MinesCommand, slide::SlideCommand},
    failure::Failure,
};

pub(crate) fn run(cli: Cli) -> Result<(), Failure> {
    match &cli.command {
        None => Ok(args::grammar().print_help()?),
        Some(Command::Slide(slide)) => match &slide.command {
            None => play::slide(slide),
            Some(SlideCommand::Solve(args)) => solve::run(args),
            Some(SlideCommand::Tables(args)) => tables::run(args),
            Some(SlideCommand::Generate(args)) => generate::slide(args),
        },
        Some(Command::Mines(mines)) => match &mines.command {
            None => play::mines(mines),
            Some(MinesCommand::Analyze(args)) => analyze::run(args),
            Some(MinesCommand::Autoplay(args)) => autoplay::run(args),
            Some(MinesCommand::Generate(args)) => generate::mines(args),
        },
    }
}
