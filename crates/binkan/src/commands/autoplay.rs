//! `mines autoplay`.

use std::time::Instant;

use binkan_mines::{Level, autoplay};
use binkan_play::say;
use rayon::prelude::*;
use serde::Serialize;

use crate::{args::mines::Autoplay, failure::Failure, language::lang, output, progress};

#[derive(Serialize)]
struct Record {
    games: usize,
    wins: usize,
    win_rate: f64,
    interval: [f64; 2],
    seconds: f64,
}

/// Wilson's 95% interval, which stays sensible for few games and for rates near 0 or 1.
fn interval(rate: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let pull = Z * Z / games;
    let margin = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt();
    let [low, high] = [-margin, margin].map(|margin| (rate + pull / 2.0 + margin) / (1.0 + pull));
    [low.clamp(0.0, rate), high.clamp(rate, 1.0)]
}

pub(super) fn run(args: &Autoplay) -> Result<(), Failure> {
    let (field, games) = (args.dealing.field_or(Level::Expert)?, args.games);
    let (seed, rule) =
        (args.dealing.seeding.or_fresh(), args.dealing.first_click.unwrap_or_default());
    args.batch.threading.start();
    let (bar, start) = (progress::counter(Some(games)), Instant::now());
    let won = |&game: &usize| autoplay(field, rule, seed.nth(game as u64));
    let wins =
        (0..games).into_par_iter().with_max_len(16).inspect(|_| bar.inc(1)).filter(won).count();
    bar.finish_and_clear();
    let (win_rate, seconds) = (wins as f64 / games as f64, start.elapsed().as_secs_f64());
    let interval = interval(win_rate, games as f64);
    let [rate, low, high] = [win_rate, interval[0], interval[1]].map(|share| share * 100.0);
    Ok(output::print_line(&match args.batch.json {
        true => output::json(&Record { games, wins, win_rate, interval, seconds }),
        false => say!(
            lang(),
            "{games}판 중 {wins}판 승리: {rate:.2}% (95% 구간 {low:.2}~{high:.2}%), {seconds:.1}초",
            "Won {wins} of {games}: {rate:.2}% (95% interval {low:.2} to {high:.2}%), in {seconds:.1} s"
        ),
    })?)
}
