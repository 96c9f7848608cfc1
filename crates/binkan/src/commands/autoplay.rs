//! `mines autoplay`.

use std::time::Instant;

use binkan_grid::{Budget, Cell};
use binkan_mines::{Analysis, Playthrough, View};
use rayon::prelude::*;
use serde::Serialize;

use super::{
    json::{PositionJson, with_odds},
    series::{Record, Series},
};
use crate::{
    args::{Batch, mines::Autoplay},
    batch,
    failure::{Failure, Kind, Refusal},
    output, progress,
};

pub(super) fn run(args: &Autoplay) -> Result<(), Failure> {
    let series = Series::of(&args.series)?;
    if args.positions {
        return positions(series, &args.batch);
    }
    args.batch.threading.start();
    let (bar, start) = (progress::counter(Some(series.games)), Instant::now());
    let games = (0..series.games).into_par_iter().with_max_len(16).inspect(|_| bar.inc(1));
    let wins = games.filter(|&game| series.engine_wins(game)).count();
    bar.finish_and_clear();
    let record = Record::new(series.games, wins, start.elapsed().as_secs_f64());
    Ok(output::print_line(&if args.batch.json {
        output::json(&record)
    } else {
        record.sentence()
    })?)
}

#[derive(Serialize)]
struct Met {
    game: usize,
    #[serde(flatten)]
    position: PositionJson,
    r#move: [usize; 2],
    won: bool,
}

fn positions(series: Series, args: &Batch) -> Result<(), Failure> {
    /// Ten times what the engine gives itself for a count.
    const WORK: u64 = 200_000_000;
    let met = (0..series.games).flat_map(|game| {
        let played = Playthrough::of(series.field, series.rule, series.seed(game));
        let won = played.is_won();
        played.map(move |(view, cell)| (game, won, view, cell))
    });
    batch::run(
        &Batch { json: true, threading: args.threading },
        met,
        |(game, won, view, cell): (usize, bool, View, Cell)| {
            let analysis = Analysis::of(&view, &mut Budget::new(WORK));
            let odds = analysis.map_err(|error| Refusal::new(Kind::Budget, &error))?.odds();
            let line = output::json(&Met {
                game: game + 1,
                position: (&view).into(),
                r#move: cell.counted_from_one(),
                won,
            });
            Ok(with_odds(&line, &view, Some(&odds)))
        },
    )
}
