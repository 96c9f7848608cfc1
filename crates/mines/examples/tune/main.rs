//! Measures and trains the guesser. Run it as `cargo run --release -p binkan-mines --example tune --`.

mod fit;
mod lessons;
mod measure;

use std::{error::Error, process::ExitCode};

use binkan_mines::{Field, FirstClick, Level, Seed};

const USAGE: &str = "\
score LEVEL RULE SEED GAMES   a weighted score for each game, one a line
plain LEVEL RULE SEED GAMES   the same as 0 or 1, which must have the same mean
compare FILE FILE             two such lists from the same seed, game by game
gather SEED GAMES             positions that need a guess, with each finalist played out
fit FILE...                   the judge's weights for those, as src/guess/weights.rs
margin SEED GAMES             how often a lower rating means a lower chance of winning

LEVEL is beginner, intermediate or expert, and RULE is safe or opening.";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn field(level: &str) -> Outcome<Field> {
    let is_named = |it: &Level| format!("{it:?}").eq_ignore_ascii_case(level);
    Ok(Level::ALL.into_iter().find(is_named).ok_or(USAGE)?.field())
}

fn rule(name: &str) -> Outcome<FirstClick> {
    let is_named = |it: &FirstClick| format!("{it:?}").eq_ignore_ascii_case(name);
    Ok([FirstClick::Safe, FirstClick::Opening].into_iter().find(is_named).ok_or(USAGE)?)
}

fn seeds(seed: &str, games: &str) -> Outcome<impl Iterator<Item = Seed>> {
    let seed = Seed(seed.parse()?);
    Ok((0..games.parse()?).map(move |game| seed.nth(game)))
}

fn run(arguments: &[&str]) -> Outcome {
    match *arguments {
        [kind @ ("score" | "plain"), level, first, seed, games] => {
            measure::list(kind == "plain", field(level)?, rule(first)?, seeds(seed, games)?);
        }
        ["compare", before, after] => measure::compare(before, after)?,
        ["gather", seed, games] => lessons::gather(seeds(seed, games)?),
        ["fit", ref files @ ..] if !files.is_empty() => fit::fit(&lessons::read(files)?),
        ["margin", seed, games] => measure::margin(seeds(seed, games)?)?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
