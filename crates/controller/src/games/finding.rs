//! Finding a game to show among those that are saved.

use binkan_insights::Game;
use binkan_play::{AnyGame, Millis, Replay, Tally, words::counted};

use super::{Fate, Games, goes_on, own_key};
use crate::{
    Answer, Brief, Change, Choice, Command, Errand, GameName, Kind, Menu, MenuKind, SavedGame,
    desk::Desk,
    prelude::*,
    slot::Slot,
    table::{Table, key_of},
};

/// How far the search for a game to show has come.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Search {
    #[default]
    OwnGame,
    /// The player has named one.
    Chosen,
    AnyWaiting,
    Listed,
}

/// What a tab remembers of its game: the key of its journal, or the date of a daily that has none.
pub(super) fn way_back_to(table: &Table) -> String {
    let day = table.replay.daily_of().filter(|_| table.is_from_history());
    day.map_or_else(|| key_of(&table.replay), |day| day.to_string())
}

impl Games {
    /// Gives the game that the key is of.
    pub(crate) fn resume(&mut self, key: String, desk: &mut Desk) -> Option<GameName> {
        let game = GameName::ALL.into_iter().find(|game| key.starts_with(game.name()))?;
        if !self.wants(&key) {
            self.leave(game, Fate::Waits, desk);
            self.take(key, false);
            self.search = Search::Chosen;
        }
        Some(game)
    }

    fn take(&mut self, key: String, is_own: bool) {
        self.waiting.retain(|replay| key_of(replay) != key);
        (self.taking, self.taking_key) =
            (Slot::storing(Errand::Take { key: key.clone(), is_own }), key);
    }

    pub(crate) fn list(&mut self) {
        self.listing = Slot::storing(Errand::Waiting);
    }

    pub(crate) fn search_afresh(&mut self) {
        self.search = Search::OwnGame;
    }

    pub(super) fn take_in_answers(&mut self, desk: &mut Desk) {
        if let Some(Answer::Waiting(saved)) = self.listing.take() {
            self.sort_out(saved, desk);
            self.judged_by = None;
        }
        if let Some(Answer::Taken(saved)) = self.taking.take() {
            self.seat_taken(saved, desk);
        }
        if let Some(Answer::Texts(texts)) = self.recalling.take()
            && let [Some(text)] = &texts[..]
            && let Ok(cleared) = Replay::from_text(text)
            && self.table(GameName::of(&cleared.game)).is_some_and(Table::is_blank)
        {
            self.seat(Table::from_history(cleared), Fate::Waits, desk);
        }
    }

    /// A board that was just opened gives way to a game that is waiting on it, or to its cleared daily.
    pub(super) fn go_on_with_opened_board(&mut self, desk: &mut Desk) {
        let Some(key) = self.opened.take() else { return };
        let is_opened = |table: &&Table| key_of(&table.replay) == key && table.is_blank();
        let Some(Table { replay, .. }) = self.tables.iter().flatten().find(is_opened) else {
            return;
        };
        let is_cleared = |game: &&Game| {
            let is_it = game.day.is_some() && game.day == replay.daily_of();
            is_it
                && game.summary.kind == replay.kind()
                && game.summary.won()
                && game.is_own()
                && !game.removed
        };
        let waiting =
            self.waiting.iter().find(|it| it.game.log_length() > 0 && goes_on(it, replay, desk));
        if let Some(key) = waiting.map(key_of) {
            self.resume(key, desk);
        } else if let Some(cleared) = desk.ledger.games.iter().find(is_cleared) {
            self.recalling = Slot::storing(Errand::Texts(vec![Brief::id_of(&cleared.summary)]));
        }
    }

    /// Finds a game to show: this tab's own, or else the one played last, or else a new one.
    pub(super) fn search(&mut self, game: GameName, desk: &mut Desk) {
        let waiting = self.waiting.iter().find(|replay| GameName::of(&replay.game) == game);
        match (self.search, desk.recall(&own_key(game)), waiting) {
            (Search::OwnGame, Some(own), _) if let Ok(day) = own.parse() => {
                self.start_daily(game, day, Fate::Waits, desk)
            }
            (Search::OwnGame, Some(own), _) => {
                self.search = Search::AnyWaiting;
                self.take(own.into(), true);
            }
            (Search::OwnGame | Search::Chosen | Search::AnyWaiting, ..) => {
                self.search = Search::Listed;
                self.list();
            }
            (Search::Listed, _, Some(replay)) => self.take(key_of(replay), false),
            (Search::Listed, _, None) => {
                self.start(Kind::next(game, desk), None, Fate::Waits, desk)
            }
        }
    }

    fn seat_taken(&mut self, saved: Option<SavedGame>, desk: &mut Desk) {
        let Some(SavedGame { text, clock, .. }) = saved else {
            if self.search == Search::Chosen {
                desk.notice = Some(text!(
                    "그 게임은 다른 창에서 하고 있거나 이미 끝났습니다.",
                    "That game is open in another window, or has ended."
                ));
            }
            return;
        };
        match Replay::from_text(&text) {
            Ok(replay) => {
                self.seat(Table::restored(replay, text.len(), clock, desk), Fate::Waits, desk)
            }
            // What this release cannot read is left for one that can.
            Err(_) => desk.journal(&self.taking_key, Change::Release),
        }
    }

    /// Games that have ended go into the history. Of the boards never touched, only the newest stays.
    fn sort_out(&mut self, saved: Vec<SavedGame>, desk: &mut Desk) {
        let read = |saved: SavedGame| {
            Some((Replay::from_text(&saved.text).ok()?, saved.written_at as u64, saved.is_held))
        };
        let mut found: Vec<_> = saved.into_iter().filter_map(read).collect();
        desk.first_tries.note_saved(found.iter().map(|(replay, ..)| replay));
        found.sort_by_key(|(replay, at, _)| {
            core::cmp::Reverse((replay.game.has_begun(), *at, replay.stamp.started))
        });
        self.waiting.clear();
        for (replay, _, is_held) in found {
            let (key, game) = (key_of(&replay), GameName::of(&replay.game));
            if is_held || self.wants(&key) || desk.ledger.is_filing(&key) {
                continue;
            }
            let is_own = desk.recall(&own_key(game)) == Some(&key);
            let has_better = self.waiting.iter().any(|other| GameName::of(&other.game) == game);
            let is_spent =
                replay.game.outcome().is_some() || has_better && !replay.game.has_begun();
            let is_done_with = is_spent && !is_own;
            // It may have ended, and even been undone, just before a crash.
            let has_result = replay.first_result().game.outcome().is_some();
            if (has_result || is_done_with)
                && desk.ledger.keep_game(&replay, is_done_with.then(|| key.clone()))
            {
                desk.ledger.read_games();
            } else if is_done_with {
                desk.journal(&key, Change::Discard);
            }
            self.waiting.extend((!is_spent).then_some(replay));
        }
    }

    /// The games that can be continued. A board that was never begun is offered only if none was.
    pub(crate) fn to_continue(&self, offers_blank: bool, lang: Lang) -> Menu {
        let in_hand = self.tables.iter().flatten().map(|table| &table.replay);
        let waiting = self.waiting.iter().filter(|replay| !self.holds(&key_of(replay)));
        let open = || {
            in_hand.clone().chain(waiting.clone()).filter(|replay| replay.game.outcome().is_none())
        };
        let offers_blank = offers_blank && !open().any(|replay| replay.game.has_begun());
        let choice = |replay: &Replay| Choice {
            date: Some(replay.stamp.started as f64).filter(|&date| date > 0.0),
            ..Choice::new(replay.title(lang), Command::Continue(key_of(replay)))
                .detailed(progress(replay, lang))
        };
        let offered = open().filter(|replay| replay.game.has_begun() || offers_blank);
        Menu::new(MenuKind::Links, lang.pick("이어 하기", "Continue"), offered.map(choice))
    }
}

/// How far a game has come, such as `12.34 s · 40% cleared`.
fn progress(replay: &Replay, lang: Lang) -> String {
    let time: Millis = replay.game.logged_time();
    let done = match &replay.game {
        _ if !replay.game.has_begun() => return say!(lang, "시작 전", "not begun"),
        AnyGame::Slide(_) => counted(lang, replay.summary().moves, "수", "move"),
        AnyGame::Mines(game) => {
            let tally = Tally::of(game);
            let share = tally.solved_bbbv * 100 / tally.bbbv.max(1);
            say!(lang, "{share}% 진행", "{share}% cleared")
        }
    };
    format!("{} · {done}", time.wording(lang))
}
