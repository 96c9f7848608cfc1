//! `history` and `stats`.

use binkan_play::{Stats, words::results::most_missed};
use binkan_store::Stored;
use binkan_tui::table;
use serde::Serialize;

use super::json::KindJson;
use crate::{
    args::games::Listing,
    failure::{Failure, Refusal},
    language::{lang, tr},
    output, replays,
};

#[derive(Serialize)]
struct GameJson {
    id: u64,
    #[serde(flatten)]
    kind: KindJson,
    won: bool,
    finished: bool,
    seconds: f64,
    assisted: bool,
    origin: &'static str,
    started: Option<String>,
}

#[derive(Serialize)]
struct StatsJson {
    #[serde(flatten)]
    kind: KindJson,
    games: usize,
    wins: usize,
    win_rate: f64,
    best_seconds: Option<f64>,
    mean_seconds: Option<f64>,
    average_of_5: Option<f64>,
    average_of_12: Option<f64>,
    best_rate: Option<f64>,
    streak: usize,
    best_streak: usize,
}

fn print(lines: Vec<String>, is_empty: bool, args: &Listing) -> Result<(), Failure> {
    if !is_empty {
        output::print_line(&lines.join("\n"))?;
    } else if !args.json {
        output::print_line(tr(
            "아직 직접 끝낸 게임이 없습니다.",
            "You have not finished a game of your own yet.",
        ))?;
    }
    Ok(())
}

pub(super) fn games(args: &Listing) -> Result<(), Failure> {
    let games = replays::history()?.games().map_err(Refusal::from)?;
    let json = |stored: &Stored| {
        let game = stored.summary;
        output::json(&GameJson {
            id: stored.number,
            kind: game.kind.into(),
            won: game.won(),
            finished: game.outcome.is_some(),
            seconds: game.time.seconds(),
            assisted: game.assisted,
            origin: game.origin.name(),
            started: stored.started_text(),
        })
    };
    let lines = if args.json {
        games.iter().map(json).collect()
    } else {
        table(Stored::headings(lang()), games.iter().map(|game| game.row(lang())))
    };
    print(lines, games.is_empty(), args)
}

pub(super) fn stats(args: &Listing) -> Result<(), Failure> {
    let history = replays::history()?;
    let (all, misses) =
        history.stats().and_then(|all| Ok((all, history.misses()?))).map_err(Refusal::from)?;
    let json = |stats: &Stats| {
        output::json(&StatsJson {
            kind: stats.kind.into(),
            games: stats.games,
            wins: stats.wins,
            win_rate: stats.win_rate(),
            best_seconds: stats.best.map(|best| best.time.seconds()),
            mean_seconds: stats.mean(),
            average_of_5: stats.average_of(5),
            average_of_12: stats.average_of(12),
            best_rate: stats.best_rate,
            streak: stats.streak,
            best_streak: stats.best_streak,
        })
    };
    let for_a_person = || {
        table(Stats::headings(lang()), all.iter().map(|stats| stats.row(lang())))
            .into_iter()
            .chain([Stats::footnote(lang()).into()])
            .chain(most_missed(&misses, lang()))
            .collect()
    };
    print(
        if args.json { all.iter().map(json).collect() } else { for_a_person() },
        all.is_empty(),
        args,
    )
}
