//! Boards, results and statistics in words.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use binkan_locales::{Message, message};
use binkan_mines::{Level, Technique};

use super::{Figure, Wording, percent};
use crate::{
    AnyGame, BoardKind, GameName, Millis, Origin, Outcome, Replay, Stats, Style, Summary, Tally,
    per_second,
    words::{Fact, moves},
};

/// `12.34 s` below a minute, and `2:03.45` from then on.
impl Wording for Millis {
    fn wording(&self) -> Message {
        let (minutes, seconds, hundredths) =
            (self.0 / 60_000, self.0 / 1000 % 60, self.0 / 10 % 100);
        if minutes == 0 {
            message!("s", seconds, hundredths = format!("{hundredths:02}"))
        } else {
            format!("{minutes}:{seconds:02}.{hundredths:02}").into()
        }
    }
}

impl Wording for GameName {
    fn wording(&self) -> Message {
        match self {
            Self::Mines => message!("minesweeper"),
            Self::Slide => message!("sliding-puzzle"),
        }
    }
}

impl Wording for Level {
    fn wording(&self) -> Message {
        match self {
            Self::Beginner => message!("beginner"),
            Self::Intermediate => message!("intermediate"),
            Self::Expert => message!("expert"),
        }
    }
}

impl Wording for BoardKind {
    fn wording(&self) -> Message {
        match *self {
            Self::Slide { size } => message!("sliding-size", size = size.to_string()),
            Self::Mines { size, mines, no_guess } => {
                let level = Level::ALL
                    .into_iter()
                    .find(|level| (level.field().size(), level.field().mines()) == (size, mines));
                let board = match (level, size.width(), size.height(), mines) {
                    (Some(level), ..) => level.wording(),
                    (_, 8, 8, 10) => message!("ranked-beginner"),
                    _ => format!("{size}/{mines}").into(),
                };
                match no_guess {
                    true => message!("kind-mines-no-guess", board),
                    false => message!("kind-mines", board),
                }
            }
        }
    }
}

impl Wording for Technique {
    fn wording(&self) -> Message {
        match self {
            Self::Counting => message!("simple-counting"),
            Self::Pattern(pattern) => pattern.wording(),
            Self::Chain => message!("a-longer-chain"),
            Self::MineCount => message!("the-mine-count"),
            Self::Overlap => message!("two-overlapping-numbers"),
        }
    }
}

impl Summary {
    /// How the game ended, in a word.
    pub fn result(&self) -> Message {
        match (self.outcome, self.kind) {
            (Some(Outcome::Won), BoardKind::Slide { .. }) => message!("solved"),
            (Some(Outcome::Won), _) => message!("won"),
            (Some(Outcome::Lost), _) => message!("lost"),
            (None, _) => message!("unfinished"),
        }
    }

    /// The first words of the end screen.
    pub fn headline(&self, is_record: bool) -> Message {
        let result = match (self.won(), self.kind) {
            (true, BoardKind::Slide { .. }) => message!("figures-solved"),
            (true, _) => message!("figures-you-won"),
            (false, _) => message!("hit-mine"),
        };
        if is_record { message!("new-record", result) } else { result }
    }

    /// A sentence on why a win sets no record, if it does not.
    pub fn why_no_record(&self) -> Option<Message> {
        let note = match self.origin {
            Origin::Imported => message!("no-record-imported"),
            _ if self.assisted => message!("no-record-assisted"),
            Origin::Random if self.interrupted => message!("no-record-interrupted"),
            Origin::Random => return None,
            Origin::Retried => message!("no-record-retried"),
            Origin::Daily | Origin::Chosen => message!("no-record-chosen"),
        };
        self.won().then_some(note)
    }

    /// The same in a word or two, for a list.
    pub fn remark(&self) -> Message {
        match self.origin {
            Origin::Imported => message!("imported"),
            _ if self.assisted => message!("assisted"),
            Origin::Random if self.interrupted => message!("interrupted"),
            Origin::Random => Message::default(),
            Origin::Daily => message!("daily"),
            Origin::Chosen => message!("chosen-board"),
            Origin::Retried => message!("retried"),
        }
    }
}

impl Replay {
    /// The board, and whose game it is if not the player's own.
    pub fn title(&self) -> Message {
        let board = self.group().wording();
        match (&self.player, self.counted_origin(), self.daily_of()) {
            (Some(player), ..) => Message::parts([board, Message::text(player)]),
            (_, Origin::Imported, _) => Message::parts([board, message!("imported")]),
            (.., Some(day)) => {
                let game = self.kind().mines().map_or(message!("slide"), |_| message!("mines"));
                message!("daily-game-day", game, day = day.to_string())
            }
            _ => board,
        }
    }
}

fn rate(count: usize, time: Millis) -> Option<String> {
    per_second(count, time).map(|rate| format!("{rate:.2}"))
}

/// The figures that speed players use.
pub fn figures(replay: &Replay) -> Vec<Fact> {
    let time = replay.game.logged_time();
    let mut facts = vec![Figure::Time.is(time.wording())];
    match &replay.game {
        AnyGame::Slide(game) => {
            facts.retain(|_| time > Millis(0));
            facts.push(Figure::Moves.is(game.moves_in_all().to_string()));
            facts.extend(rate(game.moves_in_all(), time).map(|rate| Figure::MovesASecond.is(rate)));
        }
        AnyGame::Mines(game) => {
            let tally @ Tally { bbbv, solved_bbbv, left, right, chord, .. } = Tally::of(game);
            if tally.clicks() == 0 {
                return vec![Figure::Bbbv.is(bbbv.to_string())];
            }
            let cleared = if solved_bbbv == bbbv {
                bbbv.to_string()
            } else {
                format!("{solved_bbbv}/{bbbv}")
            };
            facts.push(Figure::Bbbv.is(cleared));
            facts.extend(rate(solved_bbbv, time).map(|rate| Figure::BbbvASecond.is(rate)));
            facts.push(Figure::Clicks.is(format!("{} ({left}+{right}+{chord})", tally.clicks())));
            facts.push(
                Figure::Efficiency
                    .is(format!("{:.0}%", solved_bbbv as f64 * 100.0 / tally.clicks() as f64)),
            );
        }
    }
    facts
}

impl Stats {
    /// The columns of a table of statistics.
    pub const COLUMNS: [Figure; 8] = {
        use Figure::*;
        [Board, Games, WinRate, Best, Mean, AverageOfFive, AverageOfTwelve, Streak]
    };

    /// A [score](Stats::score) with its unit.
    pub fn score_in_words(&self, score: f64) -> Message {
        let (whole, tenths) = ((score * 10.0 + 0.5) as u64 / 10, (score * 10.0 + 0.5) as u64 % 10);
        match self.mode.style {
            _ if score == f64::INFINITY => "DNF".into(),
            Style::Fewest if tenths == 0 => moves(whole as usize),
            Style::Fewest => message!("whole-tenths-moves", whole, tenths),
            _ => Millis::of_seconds(score).wording(),
        }
    }

    /// A row under [`Stats::COLUMNS`]. The streak is the current one and then the longest.
    pub fn row(&self) -> [Message; 8] {
        let wins = self.attempts().iter().filter(|score| score.is_finite());
        let [best, mean, of_five, of_twelve] = [
            self.best.map(|best| self.score(&best)),
            (!self.times.is_empty()).then(|| wins.sum::<f64>() / self.times.len() as f64),
            self.trimmed_mean(5),
            self.trimmed_mean(12),
        ]
        .map(|score| score.map_or("-".into(), |it| self.score_in_words(it)));
        let (games, streak) =
            (Message::text(self.games), format!("{}/{}", self.streak, self.best_streak));
        [
            self.group().wording(),
            games,
            percent(self.win_rate()).into(),
            best,
            mean,
            of_five,
            of_twelve,
            streak.into(),
        ]
    }

    /// Which games that table counts.
    pub fn footnote() -> Message {
        message!("times-streaks-now-best")
    }

    /// Whether a game that has just been counted holds the best time.
    pub fn is_record(&self, id: u64) -> bool {
        self.best.is_some_and(|best| best.stamp.id == id)
    }

    /// The best time and the averages, where there are any.
    pub fn facts(&self) -> Vec<Fact> {
        let scores = [
            (Figure::Best, self.best.map(|best| self.score(&best))),
            (Figure::AverageOfFive, self.trimmed_mean(5)),
            (Figure::AverageOfTwelve, self.trimmed_mean(12)),
        ];
        scores
            .into_iter()
            .filter_map(|(figure, score)| Some(figure.is(self.score_in_words(score?))))
            .collect()
    }
}

/// The techniques that the player misses most, from counts that come highest first.
pub fn most_missed(misses: &[(Technique, u32)]) -> Option<Message> {
    let counted = |(technique, count): &(Technique, u32)| {
        message!("with-count", count, name = technique.wording())
    };
    let named = Some(Message::list(misses.iter().take(4).map(counted)))
        .filter(|named| !named.is_empty())?;
    Some(message!("missed-most-named", named))
}

/// Why the daily board of a later day is refused.
pub fn day_to_come() -> Message {
    message!("board-day-not-come")
}
