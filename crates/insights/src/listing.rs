//! Choosing games from a history, and ordering them.

use alloc::{string::String, vec::Vec};

use binkan_grid::Size;
use binkan_play::{GameName, Group, Mode, Outcome};

use crate::Game;

/// A game passes if it meets all that is given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub game: Option<GameName>,
    pub group: Option<Group>,
    pub mode: Option<Mode>,
    pub set: Option<String>,
    pub size: Option<Size>,
    pub mines: Option<usize>,
    /// `Some(None)` is the unfinished games.
    pub outcome: Option<Option<Outcome>>,
    /// Milliseconds since 1970. A game with no date passes neither.
    pub since: Option<u64>,
    pub before: Option<u64>,
    pub player: Option<String>,
    pub is_own: Option<bool>,
    /// Only the removed games pass, which otherwise never do.
    pub removed: bool,
}

impl Filter {
    pub fn passes(&self, listed: &Game) -> bool {
        let (game, started) = (&listed.summary, listed.summary.stamp.started);
        self.game.is_none_or(|name| name == game.kind.game())
            && self.group.as_ref().is_none_or(|group| listed.is_in(group))
            && self.mode.is_none_or(|mode| mode == listed.summary.mode)
            && self.removed == listed.removed
            && self.set.as_deref().is_none_or(|name| listed.is_in_set(name))
            && self.size.is_none_or(|size| size == game.kind.size())
            && self.mines.is_none_or(|mines| Some(mines) == game.kind.mines())
            && self.outcome.is_none_or(|outcome| outcome == game.outcome)
            && self.since.is_none_or(|since| started > 0 && started >= since)
            && self.before.is_none_or(|before| started > 0 && started < before)
            && self.player.as_ref().is_none_or(|name| Game::is_by(listed.player.as_deref(), name))
            && self.is_own.is_none_or(|is_own| is_own == listed.is_own())
    }
}

/// In the orders by a figure the wins come first, since a quick loss is no fast time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Order {
    #[default]
    Newest,
    Fastest,
    Slowest,
    Rate,
    Bbbv,
    MostEfficient,
    LeastEfficient,
}

impl Order {
    /// The places of the games that pass, in this order. Of equals, the later place comes first.
    pub fn list(self, games: &[Game], passes: impl Fn(&Game) -> bool) -> Vec<usize> {
        let least_first = |game: &Game| match self {
            Self::Newest => Some(-(game.summary.stamp.started as f64)),
            Self::Fastest => Some(game.summary.time.seconds()),
            Self::Slowest => Some(-game.summary.time.seconds()),
            Self::Rate => game.rate().map(|rate| -rate),
            Self::Bbbv => Some(-(game.summary.solved_bbbv as f64)),
            Self::MostEfficient => game.efficiency().map(|share| -share),
            Self::LeastEfficient => game.efficiency(),
        };
        let passing = games.iter().enumerate().rev().filter(|(_, game)| passes(game));
        let keyed = passing.map(|(place, game)| {
            let comes_later = self != Self::Newest && !game.summary.won();
            (comes_later, least_first(game).unwrap_or(f64::INFINITY), place)
        });
        let mut keyed: Vec<_> = keyed.collect();
        keyed.sort_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
        keyed.into_iter().map(|(.., place)| place).collect()
    }
}
