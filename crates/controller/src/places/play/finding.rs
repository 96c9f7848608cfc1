//! Finding a game to show among those that are saved.

use binkan_insights::Game;
use binkan_play::{AnyGame, Day, Millis, Replay, Tally, words::moves};
use binkan_saved::{Change, GameRow, SavedGame, journal_key};

use super::{
    Play,
    games::{OldGame, goes_on},
    session::Session,
};
use crate::{
    Choice, Kind, Menu, MenuKind, PlayCommand,
    prelude::*,
    slot::{AnySlot, Slot},
    storage,
};

/// How far the search for a game to show has come.
#[derive(Clone, Copy, Default, PartialEq)]
enum Search {
    #[default]
    OwnGame,
    /// The player has named one.
    Chosen,
    AnyWaiting,
    Listed,
}

/// What a tab remembers of its game.
#[derive(Clone, PartialEq)]
pub(crate) enum OwnGame {
    Journal(String),
    /// It is shown from the history, and has no journal.
    ClearedDaily(Day),
}

impl OwnGame {
    pub(super) fn of(session: &Session) -> Self {
        let day = session.replay.daily_of().filter(|_| !session.has_journal());
        day.map_or_else(|| Self::Journal(journal_key(&session.replay)), Self::ClearedDaily)
    }
}

#[derive(Default)]
pub(super) struct Finder {
    /// Saved games that nobody holds: those that have begun, the last played first, and then the rest.
    waiting: Vec<Replay>,
    /// Those that are under way in other windows.
    elsewhere: Vec<Replay>,
    search: Search,
    listing: Slot<Vec<SavedGame>>,
    taking: Slot<Option<SavedGame>>,
    taking_key: String,
    /// The key of a board that was just opened, for which the player may have a game already.
    pub(super) opened: Option<String>,
    /// A cleared daily on its way from the history.
    recalling: Slot<Option<String>>,
}

impl Finder {
    pub(super) fn is_listing(&self) -> bool {
        self.listing.is_waiting()
    }

    pub(super) fn is_searching(&self) -> bool {
        self.is_listing() || self.taking.is_waiting()
    }

    pub(super) fn stop(&mut self) {
        self.taking.clear();
        self.recalling.clear();
    }

    fn take(&mut self, key: String, is_own: bool) {
        self.waiting.retain(|replay| journal_key(replay) != key);
        (self.taking, self.taking_key) = (storage::take(key.clone(), is_own), key);
    }

    pub(super) fn slots(&mut self) -> [&mut dyn AnySlot; 3] {
        [&mut self.listing, &mut self.taking, &mut self.recalling]
    }
}

impl Play {
    fn wants(&self, key: &str) -> bool {
        self.holds(key) || self.finder.taking.is_waiting() && self.finder.taking_key == key
    }

    /// Storage holds a game from when it is taken, even if the player has gone on to another since.
    pub(crate) fn release_unless_wanted(&self, saved: &SavedGame, context: &mut Context) {
        let key = Replay::from_text(&saved.text).map(|replay| journal_key(&replay));
        if let Some(key) = key.ok().filter(|key| !self.wants(key)) {
            context.journal(&key, Change::Release);
        }
    }

    /// Gives the game that the key is of.
    pub(super) fn resume(&mut self, key: String, context: &mut Context) -> Option<GameName> {
        let game = GameName::ALL.into_iter().find(|game| key.starts_with(game.name()))?;
        if !self.wants(&key) {
            self.leave(game, OldGame::KeepWaiting, context);
            self.finder.take(key, false);
            self.finder.search = Search::Chosen;
        }
        Some(game)
    }

    pub(super) fn list(&mut self) {
        self.finder.listing = storage::saved_games();
    }

    pub(super) fn search_afresh(&mut self) {
        self.finder.search = Search::OwnGame;
    }

    pub(super) fn take_in_answers(&mut self, context: &mut Context) {
        if let Some(saved) = self.finder.listing.take() {
            self.sort_out(saved, context);
            self.judged_by = None;
        }
        if let Some(saved) = self.finder.taking.take() {
            self.play_taken(saved, context);
        }
        if let Some(Some(text)) = self.finder.recalling.take()
            && let Ok(cleared) = Replay::from_text(&text)
            && self.session(GameName::of(&cleared.game)).is_some_and(Session::is_blank)
        {
            self.put_in_play(Session::from_history(cleared), OldGame::KeepWaiting, context);
        }
    }

    /// A board that was just opened gives way to a game that is waiting on it, or to its cleared daily.
    pub(super) fn go_on_with_opened_board(&mut self, context: &mut Context) {
        let Some(key) = self.finder.opened.take() else { return };
        let is_opened =
            |session: &&Session| journal_key(&session.replay) == key && session.is_blank();
        let Some(Session { replay, .. }) = self.sessions.iter().flatten().find(is_opened) else {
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
        let waiting = self
            .finder
            .waiting
            .iter()
            .find(|it| it.game.log_length() > 0 && goes_on(it, replay, context));
        if let Some(key) = waiting.map(journal_key) {
            self.resume(key, context);
        } else if let Some(cleared) = context.history.games.iter().find(is_cleared) {
            self.finder.recalling = storage::text(GameRow::id_of(&cleared.summary));
        } else if self.finder.elsewhere.iter().any(|it| goes_on(it, replay, context)) {
            context.notice = Some(message!("board-in-play-elsewhere"));
        }
    }

    /// Finds a game to show: this tab's own, or else the one played last, or else a new one.
    pub(super) fn search(&mut self, game: GameName, context: &mut Context) {
        let waiting = self.finder.waiting.iter().find(|replay| GameName::of(&replay.game) == game);
        match (self.finder.search, context.preferences.own_game[game].get().cloned(), waiting) {
            (Search::OwnGame, Some(OwnGame::ClearedDaily(day)), _) => {
                self.start_daily(game, day, OldGame::KeepWaiting, context)
            }
            (Search::OwnGame, Some(OwnGame::Journal(key)), _) => {
                self.finder.search = Search::AnyWaiting;
                self.finder.take(key, true);
            }
            (Search::OwnGame | Search::Chosen | Search::AnyWaiting, ..) => {
                self.finder.search = Search::Listed;
                self.list();
            }
            (Search::Listed, _, Some(replay)) => self.finder.take(journal_key(replay), false),
            (Search::Listed, _, None) => {
                self.start(Kind::next(game, context), None, OldGame::KeepWaiting, context)
            }
        }
    }

    fn play_taken(&mut self, saved: Option<SavedGame>, context: &mut Context) {
        let Some(SavedGame { text, clock, .. }) = saved else {
            if self.finder.search == Search::Chosen {
                context.notice = Some(message!("game-open-another-window"));
            }
            return;
        };
        match Replay::from_text(&text) {
            Ok(replay) => self.put_in_play(
                Session::restored(replay, text.len(), clock, context),
                OldGame::KeepWaiting,
                context,
            ),
            // What this release cannot read is left for one that can.
            Err(_) => context.journal(&self.finder.taking_key, Change::Release),
        }
    }

    /// Games that have ended go into the history. Of the boards never touched, only the newest stays.
    fn sort_out(&mut self, saved: Vec<SavedGame>, context: &mut Context) {
        let read = |saved: SavedGame| {
            Some((Replay::from_text(&saved.text).ok()?, saved.written_at as u64, saved.is_held))
        };
        let mut found: Vec<_> = saved.into_iter().filter_map(read).collect();
        context.first_tries.note_saved(found.iter().map(|(replay, ..)| replay));
        found.sort_by_key(|(replay, at, _)| {
            core::cmp::Reverse((replay.game.has_begun(), *at, replay.stamp.started))
        });
        self.finder.waiting.clear();
        self.finder.elsewhere.clear();
        for (replay, _, is_held) in found {
            let (key, game) = (journal_key(&replay), GameName::of(&replay.game));
            if self.wants(&key) || context.history.is_storing(&key) {
                continue;
            } else if is_held {
                self.finder.elsewhere.extend(replay.game.is_under_way().then_some(replay));
                continue;
            }
            let is_own =
                context.preferences.own_game[game].get() == Some(&OwnGame::Journal(key.clone()));
            let has_better =
                self.finder.waiting.iter().any(|other| GameName::of(&other.game) == game);
            let is_spent =
                replay.game.outcome().is_some() || has_better && !replay.game.has_begun();
            let is_done_with = is_spent && !is_own;
            // It may have ended, and even been undone, just before a crash.
            let has_result = replay.first_result().game.outcome().is_some();
            if (has_result || is_done_with)
                && context.history.keep_game(&replay, is_done_with.then(|| key.clone()))
            {
                context.history.read_games();
            } else if is_done_with {
                context.journal(&key, Change::Discard);
            }
            self.finder.waiting.extend((!is_spent).then_some(replay));
        }
    }

    /// The games that can be continued. A board that was never begun is offered only if none was.
    pub(super) fn to_continue(&self, offers_blank: bool) -> Menu {
        let in_hand = self.sessions.iter().flatten().map(|session| &session.replay);
        let waiting = self.finder.waiting.iter().filter(|replay| !self.holds(&journal_key(replay)));
        let open = || {
            in_hand.clone().chain(waiting.clone()).filter(|replay| replay.game.outcome().is_none())
        };
        let offers_blank = offers_blank && !open().any(|replay| replay.game.has_begun());
        let choice = |replay: &Replay| Choice {
            date: Some(replay.stamp.started as f64).filter(|&date| date > 0.0),
            ..Choice::new(replay.title(), PlayCommand::Continue(journal_key(replay)))
                .detailed(progress(replay))
        };
        let offered = open().filter(|replay| replay.game.has_begun() || offers_blank);
        Menu::new(MenuKind::Links, message!("continue"), offered.map(choice))
    }
}

/// How far a game has come, such as `12.34 s · 40% cleared`.
fn progress(replay: &Replay) -> Message {
    let time: Millis = replay.game.logged_time();
    let done = match &replay.game {
        _ if !replay.game.has_begun() => return message!("not-begun"),
        AnyGame::Slide(_) => moves(replay.summary().moves),
        AnyGame::Mines(game) => {
            let tally = Tally::of(game);
            let share = tally.solved_bbbv * 100 / tally.bbbv.max(1);
            message!("share-cleared", share)
        }
    };
    Message::parts([time.wording(), done])
}
