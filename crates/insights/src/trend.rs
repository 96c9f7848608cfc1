//! How the figures have changed, in few enough points to draw.

use alloc::vec::Vec;

use crate::Game;

/// A chart at 80 columns has room for about this many.
const MOST_STRETCHES: usize = 60;
/// A rate of wins over fewer games than this would only jump between none and all.
const FEWEST_FOR_A_RATE: usize = 20;

/// Some games in a row. Its means are over the wins without help.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    /// When its last game began, or 0 if that is not known.
    pub date: u64,
    pub games: usize,
    pub seconds: Option<f64>,
    pub moves: Option<f64>,
    /// 3BV a second, or moves a second.
    pub rate: Option<f64>,
    pub efficiency: Option<f64>,
    /// Over its games, or over the last twenty up to its end if those are more.
    pub win_rate: f64,
    /// The new best time, rate and number of moves, if they were set in it.
    pub record_seconds: Option<f64>,
    pub record_rate: Option<f64>,
    pub record_moves: Option<f64>,
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

/// From finished games in the order that they were played.
pub(crate) fn trend(games: &[&Game]) -> Vec<Stretch> {
    let count = games.len().min(MOST_STRETCHES);
    let (mut best_seconds, mut best_rate, mut best_moves) = (f64::INFINITY, 0.0, usize::MAX);
    let stretch = |index: usize| {
        let (start, end) = (index * games.len() / count, (index + 1) * games.len() / count);
        let wins = || games[start..end].iter().filter(|game| game.is_timed_win());
        let ranked = || wins().filter(|game| game.summary.can_set_records());
        let fastest = ranked().map(|game| game.summary.time.seconds()).reduce(f64::min);
        let briskest = ranked().filter_map(|game| game.rate()).reduce(f64::max);
        let record_seconds = fastest.filter(|&seconds| seconds < best_seconds);
        let record_rate = briskest.filter(|&rate| rate > best_rate);
        let fewest = ranked().map(|game| game.summary.moves).min();
        let record_moves = fewest.filter(|&moves| moves < best_moves);
        best_moves = record_moves.unwrap_or(best_moves);
        best_seconds = record_seconds.unwrap_or(best_seconds);
        best_rate = record_rate.unwrap_or(best_rate);
        let recent = &games[start.min(end.saturating_sub(FEWEST_FOR_A_RATE))..end];
        Stretch {
            date: games[end - 1].summary.stamp.started,
            games: end - start,
            seconds: mean(wins().map(|game| game.summary.time.seconds())),
            rate: mean(wins().filter_map(|game| game.rate())),
            efficiency: mean(wins().filter_map(|game| game.efficiency())),
            win_rate: mean(recent.iter().map(|game| game.summary.won().into())).unwrap_or(0.0),
            record_seconds,
            record_rate,
            moves: mean(wins().map(|game| game.summary.moves as f64)),
            record_moves: record_moves.map(|moves| moves as f64),
        }
    };
    (0..count).map(stretch).collect()
}
