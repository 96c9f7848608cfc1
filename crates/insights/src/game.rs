//! A game as a history lists it.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use binkan_grid::order::Arrange;
use binkan_play::{
    Group, Mode, Origin, Replay, Stats, Style, Summary,
    keeping::playing_order,
    per_second,
    words::counted,
    words::{Lang, Wording},
};

use crate::study::Study;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Its stamp's id is its key in the history.
    pub summary: Summary,
    /// The ID that the command line knows it by.
    pub number: Option<u32>,
    pub player: Option<String>,
    pub mode: Mode,
    pub set: Option<String>,
    /// From [`Studied`](crate::Studied), perhaps by another version of the engine.
    pub study: Option<String>,
}

impl Game {
    pub fn of(replay: &Replay) -> Self {
        let (player, mode, set) = (replay.player.clone(), replay.game.mode(), replay.set.clone());
        Self { summary: replay.summary(), number: None, player, mode, set, study: None }
    }

    pub fn group(&self) -> Group {
        Group { kind: self.summary.kind, mode: self.mode, set: self.set.clone() }
    }

    /// The group of its board and mode, and then that of its set, if it is in one.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        let sets = [None].into_iter().chain(self.set.clone().map(Some));
        sets.map(|set| Group { kind: self.summary.kind, mode: self.mode, set })
    }

    pub fn is_in(&self, Group { kind, mode, set }: &Group) -> bool {
        (*kind, *mode) == (self.summary.kind, self.mode) && (set.is_none() || *set == self.set)
    }

    /// The results on each board in each mode, from games in the order that they were played.
    pub fn stats<'a>(games: impl IntoIterator<Item = &'a Self>) -> Vec<Stats> {
        Stats::of_groups(games.into_iter().map(|game| (game.summary, game.mode, None)))
    }

    /// The same for each named set.
    pub fn stats_of_sets(games: &[Self]) -> Vec<Stats> {
        let in_sets = games.iter().filter(|game| game.set.is_some());
        Stats::of_groups(in_sets.map(|game| (game.summary, game.mode, game.set.as_deref())))
    }

    /// Puts games in the order that they were played.
    pub fn sort(games: &mut [Self]) {
        games.arrange(|game| playing_order(&game.summary));
    }

    pub fn is_own(&self) -> bool {
        self.summary.origin != Origin::Imported
    }

    /// Whether it is the player's own, on a board that they had not played before.
    pub fn counts(&self) -> bool {
        self.is_own() && self.summary.origin != Origin::Retried
    }

    pub fn needs_study(&self) -> bool {
        self.counts() && !self.study.as_deref().is_some_and(Study::is_current)
    }

    /// Whether a file's name for its player is this one, however it is spaced or capitalised.
    pub fn is_by(player: Option<&str>, name: &str) -> bool {
        let plain = |name: &str| binkan_grid::text::fold(name).trim().to_ascii_lowercase();
        player.is_some_and(|player| plain(player) == plain(name))
    }

    /// 3BV a second, or moves a second.
    pub fn rate(&self) -> Option<f64> {
        let Summary { kind, solved_bbbv, moves, time, .. } = self.summary;
        per_second(kind.mines().map_or(moves, |_| solved_bbbv), time)
    }

    /// The 3BV cleared for each click.
    pub fn efficiency(&self) -> Option<f64> {
        let Summary { kind, solved_bbbv, moves, .. } = self.summary;
        kind.mines().filter(|_| moves > 0).map(|_| solved_bbbv as f64 / moves as f64)
    }

    pub fn headings(lang: Lang) -> [&'static str; 7] {
        lang.pick(
            ["판", "결과", "시간", "3BV", "3BV/s", "효율", "플레이어"],
            ["Board", "Result", "Time", "3BV", "3BV/s", "Eff.", "Player"],
        )
    }

    /// A row under [`Game::headings`]. After the player comes why it sets no record, if it does not.
    pub fn row(&self, lang: Lang) -> [String; 7] {
        let (game, is_mines) = (&self.summary, self.summary.kind.mines().is_some());
        let rate = self.rate().filter(|_| is_mines);
        let notes = [self.player.as_deref().unwrap_or(""), game.remark(lang)];
        [
            self.group().wording(lang),
            game.result(lang).into(),
            match self.mode.style {
                Style::Fewest => counted(lang, game.moves, "수", "move"),
                _ => game.time.wording(lang),
            },
            if is_mines { game.solved_bbbv.to_string() } else { String::new() },
            rate.map_or(String::new(), |rate| format!("{rate:.2}")),
            self.efficiency().map_or(String::new(), |share| format!("{:.0}%", share * 100.0)),
            notes.join(if notes.contains(&"") { "" } else { " · " }),
        ]
    }
}
