//! What each command does.

mod analyze;
mod autoplay;
mod boards;
mod challenges;
mod export;
mod generate;
mod history;
mod import;
mod insights;
mod install;
mod json;
mod marks;
mod play;
mod puzzles;
mod races;
mod read;
mod records;
mod referee;
mod review;
mod review_json;
mod series;
mod solve;
mod tables;

use binkan_controller::Route;

use crate::{
    args::{self, Cli, Command, mines::MinesCommand, slide::SlideCommand},
    failure::Failure,
};

pub(crate) fn run(cli: Cli) -> Result<(), Failure> {
    match &cli.command {
        None if play::has_full_screen() => {
            play::full_screen(binkan_controller::Command::Go(Route::Home), None)
        }
        None => Ok(args::grammar().print_help()?),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Replay(args)) => review::watch(args),
        Some(Command::History(args)) => history::games(args),
        Some(Command::Stats(args)) => history::stats(args),
        Some(Command::Insights(args)) => insights::run(args),
        Some(Command::Remove(args)) => marks::remove(args),
        Some(Command::Claim(args)) => marks::claim(args, true),
        Some(Command::Unclaim(args)) => marks::claim(args, false),
        Some(Command::Import(args)) => import::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Convert(args)) => export::convert(args),
        Some(Command::Completions { shell }) => install::completions(*shell),
        Some(Command::Challenge(args)) => challenges::make(args),
        Some(Command::Results(args)) => challenges::results(args),
        Some(Command::Serve(args)) => races::serve(args),
        Some(Command::Join(args)) => races::join(args),
        Some(Command::Man) => install::man(),
        Some(Command::Slide(slide)) => match &slide.command {
            None => play::slide(slide),
            Some(SlideCommand::Solve(args)) => solve::run(args),
            Some(SlideCommand::Tables(args)) => tables::run(args),
            Some(SlideCommand::Generate(args)) => generate::slide(args),
        },
        Some(Command::Mines(mines)) => match &mines.command {
            None => play::mines(mines),
            Some(MinesCommand::Analyze(args)) => analyze::run(args),
            Some(MinesCommand::Read(args)) => read::run(args),
            Some(MinesCommand::Autoplay(args)) => autoplay::run(args),
            Some(MinesCommand::Referee(args)) => referee::run(args),
            Some(MinesCommand::Generate(args)) => generate::mines(args),
            Some(MinesCommand::Puzzles(args)) => puzzles::run(args),
        },
    }
}
