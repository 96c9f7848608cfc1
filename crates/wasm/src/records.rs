//! The history that the browser keeps, in figures and words.

use binkan_grid::Size;
use binkan_play::{
    BoardKind, Millis, Origin, Outcome, Replay, Stamp, Stats, Summary,
    keeping::{kept_text, misses_by_technique, playing_order},
    words::{
        Lang, Wording,
        results::{figures, most_missed},
    },
};

use crate::messages::{Brief, Filed, Overview, Standing};

impl Filed {
    pub(crate) fn of(replay: &Replay) -> Self {
        let Summary { stamp, kind, origin, outcome, time, assisted, moves, solved_bbbv } =
            replay.summary();
        let brief = Brief {
            id: format!("{:016x}", stamp.id),
            started: stamp.started as f64,
            width: kind.size().width(),
            height: kind.size().height(),
            origin: origin.name().into(),
            won: outcome.map(|outcome| outcome == Outcome::Won),
            millis: time.0 as f64,

            mines: kind.mines(),
            no_guess: kind.is_no_guess(),
            assisted,
            moves,
            solved_bbbv,
        };
        Self { brief, replay: kept_text(replay) }
    }
}

impl Brief {
    pub(crate) fn summary(&self) -> Summary {
        let size = Size::new(self.width, self.height).unwrap_or(Size::of::<1, 1>());
        Summary {
            stamp: Stamp {
                id: u64::from_str_radix(&self.id, 16).unwrap_or(0),
                started: self.started as u64,
            },
            kind: BoardKind::new(size, self.mines, self.no_guess),
            origin: Origin::named(&self.origin).unwrap_or(Origin::Imported),
            outcome: self.won.map(|won| if won { Outcome::Won } else { Outcome::Lost }),
            time: Millis(self.millis as u64),
            assisted: self.assisted,
            moves: self.moves,
            solved_bbbv: self.solved_bbbv,
        }
    }
}

/// How a game that has just ended stands among the others.
pub(crate) fn standing(replay: &Replay, games: &[Brief], lang: Lang) -> Standing {
    let summary = replay.summary();
    let stats = Stats::of_history(
        games.iter().map(Brief::summary).filter(|game| game.kind == summary.kind).collect(),
    )
    .pop()
    .filter(|_| summary.won());
    let facts =
        figures(replay, lang).into_iter().chain(stats.iter().flat_map(|stats| stats.facts(lang)));
    Standing {
        headline: summary
            .headline(stats.as_ref().is_some_and(|stats| stats.is_record(summary.stamp.id)), lang),
        facts: facts.map(|(label, value)| (label.into(), value)).collect(),
    }
}

pub(crate) fn overview(mut games: Vec<Brief>, misses: &[(String, u32)], lang: Lang) -> Overview {
    games.sort_unstable_by_key(|brief| playing_order(&brief.summary()));
    let listed = |brief: Brief| {
        let game = brief.summary();
        let (board, time) = (game.kind.wording(lang), game.time.wording(lang));
        (brief, [board, game.result(lang).into(), time, game.remark(lang).into()])
    };
    Overview {
        headings: Stats::headings(lang).map(String::from).into(),
        stats: Stats::of_history(games.iter().map(Brief::summary).collect())
            .into_iter()
            .map(|stats| (stats.row(lang).into(), stats.times))
            .collect(),
        games: games.into_iter().map(listed).collect(),
        most_missed: most_missed(&misses_by_technique(misses), lang),
    }
}
