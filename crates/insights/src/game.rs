//! A game as a history lists it.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::{String, ToString},
    vec::Vec,
};

use binkan_grid::text::name_key;
use binkan_locales::Message;
use binkan_play::{
    Day, GameName, Group, Habit, Millis, Origin, Replay, Stats, Style, Summary,
    history::{Missed, playing_order, source_of},
    per_second,
    words::{Figure, Wording, modes::splits_in_brief, moves},
};

use crate::{Example, study::Study};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Its stamp's id is its key in the history.
    pub summary: Summary,
    /// The ID that the command line knows it by.
    pub number: Option<u32>,
    pub player: Option<String>,
    pub set: Option<String>,
    /// From [`Studied`](crate::Studied), perhaps by another version of the engine.
    pub study: Option<String>,
    /// Its [key](binkan_play::AnyGame::board_key). A history that could not be migrated has none.
    pub board: Option<u64>,
    /// The day whose daily board it is.
    pub day: Option<Day>,
    /// As [`Replay::is_dealt_by_chance`].
    pub by_chance: bool,
    /// As [`Replay::is_claimed`].
    pub claimed: bool,
    /// It counts nowhere, and is listed only on request.
    pub removed: bool,
}

impl Game {
    /// What a history must keep when the player watches an entry: its board, marked as helped with.
    /// `None` if these games have settled the player's first try on it already.
    pub fn watching(
        games: &[Self],
        entry: &binkan_play::contest::Entry,
        stamp: binkan_play::Stamp,
    ) -> Option<Replay> {
        let board = entry.replay.game.board_key();
        let is_settled = |game: &Self| {
            game.board == board
                && game.is_own()
                && (game.summary.assisted || game.summary.outcome.is_some())
        };
        let mut seen = entry.board(stamp, stamp.day());
        seen.mark_helped();
        (!games.iter().any(is_settled)).then_some(seen)
    }
    pub fn of(replay: &Replay) -> Self {
        Self {
            summary: replay.first_result().summary(),
            number: None,
            player: replay.player.clone(),
            set: replay.set.clone(),
            study: None,
            board: replay.game.board_key(),
            day: replay.daily_of(),
            by_chance: replay.is_dealt_by_chance(),
            claimed: replay.is_claimed(),
            removed: replay.is_removed(),
        }
    }

    /// A board counts once. So a game becomes a retry if the player had finished another on its
    /// board, which the game itself could not know if the two met in a merge or an import.
    pub fn mark_repeats(games: &mut [Self]) {
        // A game with no date cannot be shown to be the earlier one.
        let order = |game: &Self| (game.summary.stamp.started == 0, playing_order(&game.summary));
        let can_repeat = |game: &Self| game.counts() && !game.by_chance;
        let mut firsts: BTreeMap<u64, Option<_>> = games
            .iter()
            .filter(|game| can_repeat(game))
            .filter_map(|game| Some((game.board?, None)))
            .collect();
        for game in games.iter().filter(|game| game.counts() && game.summary.outcome.is_some()) {
            if let Some(first) = game.board.and_then(|board| firsts.get_mut(&board)) {
                *first = first.take().into_iter().chain([order(game)]).min();
            }
        }
        for game in games.iter_mut().filter(|game| can_repeat(game)) {
            let first = game.board.and_then(|board| firsts[&board].as_ref());
            if first.is_some_and(|first| *first < order(game)) {
                game.summary.origin = Origin::Retried;
            }
        }
    }

    /// How an exercise names the game that it came from.
    pub fn source(&self) -> Option<u64> {
        Some(source_of(self.board?, self.summary.stamp.started))
    }

    /// The exercises that are left without those whose games are all removed or someone else's.
    pub fn counted_practice(games: &[Self], practice: &[Missed]) -> Vec<Missed> {
        let stands = |game: &&Self| game.is_own() && !game.removed;
        let mut withdrawn: BTreeSet<u64> =
            games.iter().filter(|it| !stands(it)).filter_map(Self::source).collect();
        games
            .iter()
            .filter(stands)
            .filter_map(Self::source)
            .for_each(|kept| _ = withdrawn.remove(&kept));
        let counts = |missed: &&Missed| {
            missed.sources.is_empty() || missed.sources.iter().any(|it| !withdrawn.contains(it))
        };
        practice.iter().filter(counts).cloned().collect()
    }

    pub fn group(&self) -> Group {
        Group { kind: self.summary.kind, mode: self.summary.mode, set: self.set.clone() }
    }

    /// The group of its board and mode, and then that of its set, if it is in one.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        let sets = [None].into_iter().chain(self.set.clone().map(Some));
        sets.map(|set| Group { kind: self.summary.kind, mode: self.summary.mode, set })
    }

    pub fn is_in(&self, Group { kind, mode, set }: &Group) -> bool {
        (*kind, *mode) == (self.summary.kind, self.summary.mode)
            && set.as_deref().is_none_or(|name| self.is_in_set(name))
    }

    pub fn is_in_set(&self, name: &str) -> bool {
        self.set.as_deref().map(name_key) == Some(name_key(name))
    }

    /// The results on each board in each mode, from games in the order that they were played.
    pub fn stats<'a>(games: impl IntoIterator<Item = &'a Self>) -> Vec<Stats> {
        Stats::of_groups(
            games.into_iter().filter(|game| !game.removed).map(|game| (game.summary, None)),
        )
    }

    /// The same for each named set.
    pub fn stats_of_sets(games: &[Self]) -> Vec<Stats> {
        let in_sets = games.iter().filter(|game| game.set.is_some() && !game.removed);
        Stats::of_groups(in_sets.map(|game| (game.summary, game.set.as_deref())))
    }

    /// Puts games in the order that they were played.
    pub fn sort(games: &mut [Self]) {
        games.sort_by_key(|game| playing_order(&game.summary));
    }

    pub fn is_own(&self) -> bool {
        self.summary.origin != Origin::Imported
    }

    /// Whether it is the player's own, on a board that they had not played before.
    pub fn counts(&self) -> bool {
        self.is_own() && !self.removed && self.summary.origin != Origin::Retried
    }

    pub fn needs_study(&self) -> bool {
        self.counts() && !self.study.as_deref().is_some_and(Study::is_current)
    }

    /// The time on each board of a relay, once it has been studied.
    pub fn splits(&self) -> Vec<Millis> {
        let (mut study, is_relay) = (Study::default(), self.summary.mode.style == Style::Relay);
        self.study.iter().filter(|_| is_relay).for_each(|text| _ = study.read(text));
        study.spent.iter().map(|spent| Millis(spent.millis)).collect()
    }

    /// Where a habit showed best in the latest of some games, the worst first and one from each.
    pub fn examples<'a>(
        games: impl DoubleEndedIterator<Item = &'a Self>,
        habit: Habit,
    ) -> Vec<Example> {
        /// Older wins say less about the player of today.
        const LATEST: usize = 50;
        let example = |game: &Self| {
            let (ply, lost) = Study::worst(game.study.as_deref()?, habit)?;
            Some(Example { id: game.summary.stamp.id, number: game.number, ply, lost })
        };
        let wins = games.rev().filter(|game| game.counts() && game.is_timed_win());
        let mut all: Vec<Example> = wins.filter_map(example).take(LATEST).collect();
        all.sort_by_key(|example| core::cmp::Reverse(example.lost));
        all
    }

    /// Whether it says anything of the player's speed.
    pub(crate) fn is_timed_win(&self) -> bool {
        self.summary.won() && !self.summary.assisted && self.summary.time > Millis(0)
    }

    /// Whether a file's name for its player is this one, however it is spaced or capitalised.
    pub fn is_by(player: Option<&str>, name: &str) -> bool {
        player.is_some_and(|player| name_key(player) == name_key(name))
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

    pub const COLUMNS: [Figure; 7] = {
        use Figure::*;
        [Board, Result, Time, Bbbv, BbbvASecond, Efficiency, Player]
    };

    /// A row under [`Game::COLUMNS`]. After the player comes why it sets no record, if it does not.
    pub fn row(&self) -> [Message; 7] {
        let (game, is_mines) = (&self.summary, self.summary.kind.game() == GameName::Mines);
        let rate = self.rate().filter(|_| is_mines);
        let figure = |figure: Option<String>| figure.unwrap_or_default().into();
        [
            self.group().wording(),
            game.result(),
            if game.mode.is_timed() { game.time.wording() } else { moves(game.moves) },
            figure(is_mines.then(|| game.solved_bbbv.to_string())),
            figure(rate.map(|rate| format!("{rate:.2}"))),
            figure(self.efficiency().map(|share| format!("{:.0}%", share * 100.0))),
            Message::parts([
                figure(self.player.clone()),
                game.remark(),
                splits_in_brief(&self.splits()),
            ]),
        ]
    }
}
