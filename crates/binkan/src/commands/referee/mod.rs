//! `mines referee`.

mod bot;
mod game;

use std::{
    io,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Instant,
};

use binkan_play::TIME_LIMIT;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use self::{
    bot::{Bot, Silence},
    game::{Fault, Forfeit},
};
use super::series::{Record, Series, difference_interval};
use crate::{
    args::mines::Referee,
    failure::{Failure, Refusal},
    output, progress,
};

/// A bot that cannot play at all would otherwise fill the screen with one cause.
const MOST_TOLD: usize = 10;

/// A game, counted from 0, and whether the bot won it.
type Outcome = (usize, Result<bool, Forfeit>);

struct Match<'a> {
    args: &'a Referee,
    series: Series,
    next_game: AtomicUsize,
    forfeits: AtomicUsize,
    /// The signal that told the referee to stop, or 0.
    signal: Arc<AtomicUsize>,
    bar: ProgressBar,
}

#[derive(Serialize)]
struct Verdict {
    #[serde(flatten)]
    record: Record,
    engine_wins: usize,
    difference: f64,
    difference_interval: [f64; 2],
    forfeits: Vec<Forfeited>,
}

#[derive(Serialize)]
struct Forfeited {
    game: usize,
    #[serde(flatten)]
    forfeit: Forfeit,
}

pub(super) fn run(args: &Referee) -> Result<(), Failure> {
    let (series, start) = (Series::of(&args.series)?, Instant::now());
    let bar = progress::counter(Some(series.games));
    let refereed = Match {
        args,
        series,
        next_game: AtomicUsize::new(0),
        forfeits: AtomicUsize::new(0),
        signal: catch_signals()?,
        bar,
    };
    let outcomes = thread::scope(|scope| {
        let seats: Vec<_> = (0..args.threads.min(series.games))
            .map(|_| scope.spawn(|| refereed.put_in_play()))
            .collect();
        seats
            .into_iter()
            .map(|put_in_play| put_in_play.join().expect("a seat does not panic"))
            .collect::<io::Result<Vec<_>>>()
    });
    refereed.bar.finish_and_clear();
    let seconds = start.elapsed().as_secs_f64();
    let outcomes = outcomes.map_err(|error| cannot_start(Path::new(&args.command[0]), &error))?;
    let mut outcomes: Vec<Outcome> = outcomes.into_iter().flatten().collect();
    outcomes.sort_by_key(|(game, _)| *game);
    let engine = outcomes
        .par_iter()
        .map(|(game, _)| (!refereed.is_stopped()).then(|| series.engine_wins(*game)));
    let engine = engine.collect::<Option<Vec<bool>>>().filter(|_| !refereed.is_stopped());
    let Some(engine) = engine else {
        // The bots are gone, so the signal may now do what it usually does.
        signal_hook::low_level::emulate_default_handler(
            refereed.signal.load(Ordering::Relaxed) as i32
        )?;
        return Err(Failure::Reported);
    };
    let verdict = Verdict::new(outcomes, &engine, seconds);
    Ok(output::print_line(&if args.json { output::json(&verdict) } else { verdict.sentences() })?)
}

fn cannot_start(program: &Path, error: &io::Error) -> Refusal {
    if error.kind() != io::ErrorKind::NotFound {
        return Refusal::of_file(program, error);
    }
    let advice = text!("no-such-program-write");
    Refusal::invalid(advice).at(program.display())
}

/// A bot's process group does not hear the terminal's Ctrl-C, so the referee must end it.
fn catch_signals() -> io::Result<Arc<AtomicUsize>> {
    let caught = Arc::new(AtomicUsize::new(0));
    #[cfg(unix)]
    let others = [signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let others = [];
    for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&others) {
        signal_hook::flag::register_usize(signal, caught.clone(), signal as usize)?;
    }
    Ok(caught)
}

impl Match<'_> {
    fn is_stopped(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Plays games with one copy of the bot until none is left. After a forfeit it starts a new copy.
    fn put_in_play(&self) -> io::Result<Vec<Outcome>> {
        let (mut seated, mut outcomes) = (None, Vec::new());
        loop {
            let game = self.next_game.fetch_add(1, Ordering::Relaxed);
            if game >= self.series.games || self.is_stopped() {
                seated.into_iter().for_each(Bot::dismiss);
                return Ok(outcomes);
            }
            let mut bot = seated.take().map_or_else(|| Bot::start(&self.args.command), Ok)?;
            let outcome = game::play(&self.series, game, |position| self.ask(&mut bot, position));
            match &outcome {
                Ok(_) => seated = Some(bot),
                Err(_) if self.is_stopped() => {}
                Err(_) if self.forfeits.fetch_add(1, Ordering::Relaxed) >= MOST_TOLD => {}
                Err(Forfeit { message, .. }) => {
                    let number = game + 1;
                    let told = text!("game-is-forfeit", number, message);
                    progress::above_messages(|| output::complain(&told));
                }
            }
            outcomes.push((game, outcome));
            self.bar.inc(1);
        }
    }

    fn ask(&self, bot: &mut Bot, position: String) -> Result<Vec<u8>, Forfeit> {
        let limit = self.args.time_limit.unwrap_or(TIME_LIMIT);
        let seconds = limit.as_secs_f64();
        bot.ask(position, limit, &self.signal).map_err(|silence| {
            let (kind, message) = match silence {
                Silence::Ended(Some(status)) => (
                    Fault::Crash,
                    text!("bot-ended-without-answering", status = status.to_string()),
                ),
                Silence::Ended(None) => (Fault::Crash, text!("bot-closed-output-without")),
                Silence::Late | Silence::Interrupted => {
                    (Fault::Timeout, text!("bot-did-not-answer", seconds = seconds.to_string()))
                }
            };
            Forfeit { kind, message }
        })
    }
}

impl Verdict {
    fn new(outcomes: Vec<Outcome>, engine: &[bool], seconds: f64) -> Self {
        let games = outcomes.len();
        let count = |wanted: (bool, bool)| {
            let pairs = outcomes
                .iter()
                .zip(engine)
                .map(|((_, own), &engine)| (matches!(own, Ok(true)), engine));
            pairs.filter(|&pair| pair == wanted).count()
        };
        let [both, only_bot, only_engine] = [(true, true), (true, false), (false, true)].map(count);
        let forfeited =
            |(game, outcome): Outcome| Some(Forfeited { game: game + 1, forfeit: outcome.err()? });
        Self {
            record: Record::new(games, both + only_bot, seconds),
            engine_wins: both + only_engine,
            difference: (only_bot as f64 - only_engine as f64) / games as f64,
            difference_interval: difference_interval(games, only_bot, only_engine),
            forfeits: outcomes.into_iter().filter_map(forfeited).collect(),
        }
    }

    fn sentences(&self) -> String {
        let ([low, high], engine) = (self.difference_interval, self.engine_wins);
        let ([difference, low, high], forfeits) =
            ([self.difference, low, high].map(|share| share * 100.0), self.forfeits.len());
        let mut lines = vec![
            self.record.sentence(),
            text!(
                "engine-won-same-boards",
                engine,
                difference = format!("{difference:+.2}"),
                low = format!("{low:+.2}"),
                high = format!("{high:+.2}")
            ),
        ];
        lines.extend((forfeits > 0).then(|| text!("lost-by-forfeit", forfeits)));
        lines.join("\n")
    }
}
