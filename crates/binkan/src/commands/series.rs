//! A run of seeded games, and how many of them were won.

use binkan_grid::Seed;
use binkan_mines::{Field, FirstClick, Level, autoplay};
use serde::Serialize;

use crate::{args, failure::Failure};

/// The normal distribution's two-sided 95% point.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy)]
pub(super) struct Series {
    pub(super) field: Field,
    pub(super) rule: FirstClick,
    pub(super) games: usize,
    seed: Seed,
}

impl Series {
    pub(super) fn of(
        args::mines::Series { dealing, games }: &args::mines::Series,
    ) -> Result<Self, Failure> {
        let (field, rule) =
            (dealing.field_or(Level::Expert)?, dealing.first_click.unwrap_or_default());
        Ok(Self { field, rule, games: *games, seed: dealing.seeding.or_fresh() })
    }

    pub(super) fn seed(&self, game: usize) -> Seed {
        self.seed.nth(game as u64)
    }

    pub(super) fn engine_wins(&self, game: usize) -> bool {
        autoplay(self.field, self.rule, self.seed(game))
    }
}

#[derive(Serialize)]
pub(super) struct Record {
    games: usize,
    wins: usize,
    win_rate: f64,
    interval: [f64; 2],
    seconds: f64,
}

impl Record {
    /// With Wilson's 95% interval, which stays sensible for few games and for rates near 0 or 1.
    pub(super) fn new(games: usize, wins: usize, seconds: f64) -> Self {
        let (rate, pull) = (wins as f64 / games as f64, Z * Z / games as f64);
        let margin = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt();
        let [low, high] =
            [-margin, margin].map(|margin| (rate + pull / 2.0 + margin) / (1.0 + pull));
        Self {
            games,
            wins,
            win_rate: rate,
            interval: [low.clamp(0.0, rate), high.clamp(rate, 1.0)],
            seconds,
        }
    }

    pub(super) fn sentence(&self) -> String {
        let Self { games, wins, win_rate, interval, seconds } = *self;
        let [rate, low, high] = [win_rate, interval[0], interval[1]].map(|share| share * 100.0);
        text!(
            "won-95-interval-s",
            games,
            wins,
            rate = format!("{rate:.2}"),
            low = format!("{low:.2}"),
            high = format!("{high:.2}"),
            seconds = format!("{seconds:.1}")
        )
    }
}

/// The 95% interval of one player's win rate less another's on the same boards, from the games that
/// only one of them won. It is Bonett and Price's, which adds one such game for each.
pub(super) fn difference_interval(games: usize, only_one: usize, only_other: usize) -> [f64; 2] {
    let count = games as f64 + 2.0;
    let [one, other] = [only_one, only_other].map(|wins| (wins as f64 + 1.0) / count);
    let margin = Z * ((one + other - (one - other).powi(2)) / count).sqrt();
    [-margin, margin].map(|margin| (one - other + margin).clamp(-1.0, 1.0))
}
