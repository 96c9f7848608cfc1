//! The games in hand, one of each, and how another takes the place of one.

use binkan_grid::{Seed, order::Arrange};
use binkan_mines::FirstClick;
use binkan_play::{AnyGame, Day, Millis, Origin, Replay, Tally, either, keeping, words::counted};

use crate::{
    Action, Answer, Change, Choice, Command, Errand, GameName, Kind, Menu, MenuKind, SavedGame,
    Screen, Words,
    desk::{Desk, NO_GUESS},
    modes,
    prelude::*,
    setup,
    slot::Slot,
    table::{Table, key_of},
};

/// What becomes of a game that is under way when another takes its place.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    /// The player asked for another with this one in view. It goes into the history as unfinished.
    Abandoned,
    /// It can be continued.
    Waits,
}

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

#[derive(Default)]
pub(crate) struct Games {
    tables: [Option<Table>; 2],
    /// The game last abandoned. It can be had back until anything is done on the new board.
    set_aside: Option<Replay>,
    /// Saved games that nobody holds: those that have begun, the last played first, and then the rest.
    waiting: Vec<Replay>,
    search: Search,
    listing: Slot,
    taking: Slot,
    taking_key: String,
}

fn own_key(game: GameName) -> String {
    format!("tab.{}", game.name())
}

/// It was today's board when it was laid out, and has not been touched since that day.
fn is_stale_daily(replay: &Replay, desk: &Desk) -> bool {
    replay.origin == Origin::Daily && !replay.game.has_begun() && replay.stamp.day() != desk.today()
}

impl Games {
    pub(crate) fn table(&self, game: GameName) -> Option<&Table> {
        self.tables[game as usize].as_ref()
    }

    fn holds(&self, key: &str) -> bool {
        self.tables.iter().flatten().any(|table| key_of(&table.replay) == key)
    }

    pub(crate) fn wants(&self, key: &str) -> bool {
        self.holds(key) || self.taking.is_waiting() && self.taking_key == key
    }

    pub(crate) fn begin(&mut self, replay: Replay, fate: Fate, desk: &mut Desk) {
        self.seat(Table::new(replay), fate, desk);
    }

    fn seat(&mut self, table: Table, fate: Fate, desk: &mut Desk) {
        let game = GameName::of(&table.replay.game);
        self.leave(game, fate, desk);
        let Replay { origin, .. } = table.replay;
        if matches!(origin, Origin::Random | Origin::Chosen) && table.replay.daily_of().is_none() {
            Kind::from(table.replay.kind()).remember(desk);
        }
        let key = key_of(&table.replay);
        desk.ledger.spare(&key);
        desk.remember(&own_key(game), &key);
        (self.tables[game as usize], self.taking) = (Some(table), Slot::default());
    }

    fn leave(&mut self, game: GameName, fate: Fate, desk: &mut Desk) {
        let Some(mut table) = self.tables[game as usize].take() else { return };
        table.settle(false, desk);
        let key = key_of(&table.replay);
        if table.is_under_way() || table.replay.game.log_length() > 0 {
            self.set_aside = None;
        }
        if table.is_under_way() && fate == Fate::Waits {
            desk.journal(&key, Change::Release);
            desk.notice = Some(text!(
                "하던 게임은 '이어 하기'에서 계속할 수 있습니다.",
                "The game that you were playing is waiting under Continue."
            ));
        } else if !desk.ledger.keep_game(&table.replay, Some(key.clone())) {
            desk.journal(&key, Change::Discard);
        } else if table.is_under_way() {
            self.set_aside = Some(table.replay);
        }
    }

    /// A game that has not ended stays saved, even if it has not begun.
    pub(crate) fn leave_all(&mut self, desk: &mut Desk) {
        for game in GameName::ALL {
            if self.table(game).is_some_and(Table::has_ended) {
                self.leave(game, Fate::Waits, desk);
            }
        }
    }

    /// A game that is removed from the history must not be filed again when it is left.
    pub(crate) fn forget(&mut self, id: &str, desk: &mut Desk) {
        for seat in &mut self.tables {
            let is_it =
                |table: &mut Table| table.has_ended() && key_of(&table.replay).ends_with(id);
            if let Some(table) = seat.take_if(is_it) {
                desk.journal(&key_of(&table.replay), Change::Discard);
            }
        }
    }

    pub(crate) fn start(&mut self, kind: Kind, seed: Option<Seed>, fate: Fate, desk: &mut Desk) {
        let last_deal = match self.table(kind.game()).map(|table| &table.replay.game) {
            Some(AnyGame::Mines(game)) => game.start().deal().filter(|deal| !deal.no_guess),
            _ => None,
        };
        let first_click = last_deal.map_or(FirstClick::Safe, |deal| deal.first_click);
        let origin = seed.map_or(Origin::Random, |_| Origin::Chosen);
        let seed = seed.unwrap_or_else(|| desk.fresh_seed());
        if let Some(game) = kind.deal(seed, first_click, desk.wants_no_guess()) {
            let game = game.in_mode(modes::next(kind.game(), desk), seed);
            let mut replay = Replay::new(game, origin, desk.fresh_stamp());
            replay.set = modes::next_set(kind.game(), desk);
            self.begin(replay, fate, desk);
        }
    }

    /// The picker's choice of the board that is being played does nothing.
    pub(crate) fn pick(&mut self, kind: Kind, fate: Fate, desk: &mut Desk) {
        let is_in_view = |table: &Table| {
            table.replay.daily_of().is_none()
                && Kind::from(table.replay.kind()) == kind
                && modes::is_as_chosen(&table.replay, desk)
                && !table.has_ended()
        };
        if fate == Fate::Waits || !self.table(kind.game()).is_some_and(is_in_view) {
            self.start(kind, None, fate, desk);
        }
    }

    /// A game on that board that has not ended goes on.
    pub(crate) fn start_daily(&mut self, game: GameName, day: Day, fate: Fate, desk: &mut Desk) {
        let is_it = |replay: &&Replay| {
            (replay.daily_of(), GameName::of(&replay.game)) == (Some(day), game)
                && replay.game.outcome().is_none()
                && !is_stale_daily(replay, desk)
        };
        if self.table(game).is_some_and(|table| is_it(&&table.replay)) {
            return;
        }
        if let Some(key) = self.waiting.iter().find(is_it).map(key_of) {
            self.resume(key, desk);
        } else {
            let board = [AnyGame::daily_mines, AnyGame::daily_slide][game as usize](day.start());
            self.begin(Replay::daily(board, day, desk.fresh_stamp()), fate, desk);
        }
    }

    pub(crate) fn choose_no_guess(&mut self, no_guess: bool, desk: &mut Desk) {
        desk.remember(NO_GUESS, if no_guess { "on" } else { "off" });
        self.follow_choice(GameName::Mines, desk);
    }

    /// A board that is not dealt yet, or a random one that is not begun, takes a new mode at once.
    pub(crate) fn follow_choice(&mut self, game: GameName, desk: &mut Desk) {
        let Some(Table { replay, .. }) = self.table(game) else { return };
        let seed = match &replay.game {
            _ if replay.game.has_begun() || modes::is_as_chosen(replay, desk) => return,
            _ if replay.origin == Origin::Random => None,
            AnyGame::Mines(game) if let Some(deal) = game.start().deal() => Some(deal.seed),
            _ => return,
        };
        self.start(replay.kind().into(), seed, Fate::Abandoned, desk);
    }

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

    /// An abandoned game is in the history and can still be had back, so its review is a hint.
    pub(crate) fn note_review(&mut self, reviewed: &Replay, now: Millis) {
        let in_hand = self.tables.iter_mut().flatten().map(|table| &mut table.replay);
        for replay in in_hand.chain(&mut self.set_aside) {
            if replay.stamp == reviewed.stamp && replay.game.outcome().is_none() {
                either!(&mut replay.game, game => {
                    game.note_hint(now);
                    game.pause(now);
                });
            }
        }
    }

    pub(crate) fn list(&mut self) {
        self.listing = Slot::storing(Errand::Waiting);
    }

    pub(crate) fn search_afresh(&mut self) {
        self.search = Search::OwnGame;
    }

    fn offered_back(&self, game: GameName) -> Option<&Replay> {
        let log =
            self.table(game).map(|table| (table.replay.game.log_length(), table.is_assisted()))?;
        // A retry inherits the mark of help as its one entry.
        let is_untouched = |old: &&Replay| {
            log.0 <= usize::from(log.1 && either!(&old.game, old => old.is_assisted()))
        };
        self.set_aside.as_ref().filter(|old| GameName::of(&old.game) == game).filter(is_untouched)
    }

    pub(crate) fn handle(&mut self, game: GameName, command: &Command, desk: &mut Desk) {
        let is_offered = self.offered_back(game).is_some();
        let Some(table) = &mut self.tables[game as usize] else { return };
        match command {
            Command::Act(Action::Restart) if table.has_just_been_keyed(desk.now.clock) => {}
            Command::Act(Action::New | Action::Restart) => {
                self.start(Kind::next(game, desk), None, Fate::Abandoned, desk)
            }
            Command::Act(Action::Retry) => {
                let again = table.replay.again(None, desk.fresh_stamp());
                self.seat(Table::new(again), Fate::Abandoned, desk);
            }
            Command::Act(Action::Undo) if is_offered => {
                if let Some(old) = self.set_aside.take() {
                    if old.daily_of().is_none() {
                        Kind::from(old.kind()).remember(desk);
                    }
                    self.seat(Table::new(old), Fate::Abandoned, desk);
                }
            }
            _ => table.handle(command, desk),
        }
    }

    /// `shown` is the game whose place the player is in.
    pub(crate) fn settle(&mut self, shown: Option<GameName>, is_seen: bool, desk: &mut Desk) {
        if let Some(Answer::Waiting(saved)) = self.listing.take() {
            self.sort_out(saved, desk);
        }
        if let Some(Answer::Taken(saved)) = self.taking.take() {
            self.seat_taken(saved, desk);
        }
        if let Some(game) = shown {
            match self.table(game) {
                None if self.taking.is_waiting() || self.listing.is_waiting() => {}
                None => self.search(game, desk),
                Some(table) if is_stale_daily(&table.replay, desk) => {
                    self.start_daily(game, desk.today(), Fate::Abandoned, desk)
                }
                Some(_) => {}
            }
        }
        for (game, table) in GameName::ALL.into_iter().zip(&mut self.tables) {
            if let Some(table) = table {
                table.settle(is_seen && shown == Some(game), desk);
            }
        }
    }

    /// Finds a game to show: this tab's own, or else the one played last, or else a new one.
    fn search(&mut self, game: GameName, desk: &mut Desk) {
        let waiting = self.waiting.iter().find(|replay| GameName::of(&replay.game) == game);
        match (self.search, desk.recall(&own_key(game)), waiting) {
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
            Ok(replay) => self.seat(Table::restored(replay, clock, desk), Fate::Waits, desk),
            // What this release cannot read is left for one that can.
            Err(_) => desk.journal(&self.taking_key, Change::Release),
        }
    }

    /// Games that have ended go into the history. Of the boards never begun, only the newest stays.
    fn sort_out(&mut self, saved: Vec<SavedGame>, desk: &mut Desk) {
        let read = |saved: SavedGame| {
            Some((Replay::from_text(&saved.text).ok()?, saved.written_at as u64))
        };
        let mut found: Vec<_> = saved.into_iter().filter_map(read).collect();
        found.arrange(|(replay, at)| {
            core::cmp::Reverse((replay.game.has_begun(), *at, replay.stamp.started))
        });
        self.waiting.clear();
        for (replay, _) in found {
            let (key, game) = (key_of(&replay), GameName::of(&replay.game));
            let is_own = desk.recall(&own_key(game)) == Some(&key);
            let has_better = self.waiting.iter().any(|other| GameName::of(&other.game) == game);
            let is_spent =
                replay.game.outcome().is_some() || has_better && !replay.game.has_begun();
            if self.wants(&key) || desk.ledger.is_filing(&key) {
                continue;
            }
            // It may have ended, and even been undone, just before a crash.
            let has_result =
                keeping::result_of(&replay).is_some_and(|first| first.game.outcome().is_some());
            let is_done_with = is_spent && !is_own;
            if has_result {
                desk.ledger.keep_game(&replay, is_done_with.then_some(key));
                desk.ledger.read_games();
            } else if is_done_with {
                desk.journal(&key, Change::Discard);
            }
            self.waiting.extend((!is_spent).then_some(replay));
        }
    }

    pub(crate) fn slots(&mut self) -> Vec<&mut Slot> {
        let tables = self.tables.iter_mut().flatten().flat_map(Table::slots);
        tables.chain([&mut self.listing, &mut self.taking]).collect()
    }

    pub(crate) fn draw(&self, game: GameName, screen: &mut Screen, desk: &Desk, lang: Lang) {
        let table = self.table(game);
        screen.menus = setup::menus(game, table.map(|table| &table.replay), desk, lang);
        if let Some(table) = table {
            table.draw(screen, desk, lang);
        }
        if self.offered_back(game).is_some() && !screen.switched_on.contains(&Action::Pause) {
            let offer = lang.pick("하던 게임으로 돌아가기", "Back to the game that you left");
            screen.words.insert(0, Words::offer(Action::Undo, offer));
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
