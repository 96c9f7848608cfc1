//! The games in hand, one of each, and how another takes the place of one.

mod finding;
mod set_aside;

use binkan_grid::Seed;
use binkan_mines::FirstClick;
use binkan_play::{AnyGame, Day, Origin, Replay};

use self::finding::Search;
use crate::{
    Action, Change, Command, GameName, Kind, Screen, Words,
    desk::{Desk, NO_GUESS},
    first_try, modes,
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

#[derive(Default)]
pub(crate) struct Games {
    tables: [Option<Table>; 2],
    /// Saved games that nobody holds: those that have begun, the last played first, and then the rest.
    waiting: Vec<Replay>,
    search: Search,
    listing: Slot,
    taking: Slot,
    taking_key: String,
    /// The key of a board that was just opened, for which the player may have a game already.
    opened: Option<String>,
    /// A cleared daily on its way from the history.
    recalling: Slot,
    /// The ledger's edition by which the games in hand were last judged. A new listing clears it.
    judged_by: Option<u32>,
}

fn own_key(game: GameName) -> String {
    format!("tab.{}", game.name())
}

/// It was today's board when it was laid out, and has not been touched since that day.
fn is_stale_daily(replay: &Replay, desk: &Desk) -> bool {
    replay.origin == Origin::Daily
        && !replay.game.has_begun()
        && replay.daily_of() != Some(desk.today())
}

/// Whether opening `wanted` should go on with `game`, and not begin another.
fn goes_on(game: &Replay, wanted: &Replay, desk: &Desk) -> bool {
    let is_cleared_daily = game.daily_of().is_some() && game.summary().won();
    (game.game.board_key(), game.game.mode(), game.daily_of())
        == (wanted.game.board_key(), wanted.game.mode(), wanted.daily_of())
        && game.is_own()
        && (game.game.outcome().is_none() || is_cleared_daily)
        && !is_stale_daily(game, desk)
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

    /// Begins the board that the command line has set up. It takes over the last run's offer to go back.
    pub(crate) fn begin_first(&mut self, replay: Replay, desk: &mut Desk) {
        let table = Table::new(replay);
        set_aside::offer_again(&table, desk);
        self.seat(table, Fate::Waits, desk);
    }

    /// Begins a board from a link or the calendar, unless the player has a game on it to go on with.
    /// The board shows at once, and gives way if such a game is found before a move is made.
    pub(crate) fn open(&mut self, replay: Replay, fate: Fate, desk: &mut Desk) {
        let in_hand = self.table(GameName::of(&replay.game));
        if !in_hand.is_some_and(|table| goes_on(&table.replay, &replay, desk)) {
            let key = key_of(&replay);
            self.begin(replay, fate, desk);
            self.opened = Some(key);
        }
    }

    fn seat(&mut self, table: Table, fate: Fate, desk: &mut Desk) {
        let (game, key) = (GameName::of(&table.replay.game), key_of(&table.replay));
        let offered =
            self.table(game).and_then(|old| set_aside::offered(old, desk)).map(String::from);
        // A daily has one first try, so leaving it for another board must not use that up.
        let is_daily_left = |old: &Table| {
            old.replay.daily_of().is_some()
                && old.replay.game.board_key() != table.replay.game.board_key()
        };
        let fate = if self.table(game).is_some_and(is_daily_left) { Fate::Waits } else { fate };
        let abandoned = self.leave(game, fate, desk);
        set_aside::offer(abandoned.or(offered), &table, desk);

        let Replay { origin, .. } = table.replay;
        if matches!(origin, Origin::Random | Origin::Chosen) && table.replay.daily_of().is_none() {
            Kind::from(table.replay.kind()).remember(desk);
        }
        modes::hold(game, desk);
        desk.ledger.spare(&key);
        desk.remember(&own_key(game), &finding::way_back_to(&table));
        if origin != Origin::Random || table.replay.game.log_length() > 0 {
            self.look_at_other_games(desk);
        }
        self.tables[game as usize] = Some(table);
        (self.taking, self.recalling) = Default::default();
    }

    /// Gives the text of a game that this abandons.
    fn leave(&mut self, game: GameName, fate: Fate, desk: &mut Desk) -> Option<String> {
        let mut table =
            self.tables[game as usize].take().filter(|table| !table.is_from_history())?;
        table.settle(false, desk);
        let key = key_of(&table.replay);
        if table.is_under_way() && fate == Fate::Waits {
            desk.journal(&key, Change::Release);
            desk.notice = Some(text!(
                "하던 게임은 '이어 하기'에서 계속할 수 있습니다.",
                "The game that you were playing is waiting under Continue."
            ));
            return None;
        }
        if !desk.ledger.keep_game(&table.replay, Some(key.clone())) {
            desk.journal(&key, Change::Discard);
        }
        table.is_under_way().then(|| table.replay.to_text())
    }

    /// A game that has not ended stays saved, even if it has not begun.
    pub(crate) fn leave_all(&mut self, desk: &mut Desk) {
        for game in GameName::ALL {
            if self.table(game).is_some_and(Table::has_ended) {
                self.leave(game, Fate::Waits, desk);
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

    pub(crate) fn start_daily(&mut self, game: GameName, day: Day, fate: Fate, desk: &mut Desk) {
        let board = AnyGame::daily(game, day);
        self.open(Replay::daily(board, day, desk.fresh_stamp(), desk.today()), fate, desk);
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

    pub(crate) fn handle(&mut self, game: GameName, command: &Command, desk: &mut Desk) {
        let Some(table) = &mut self.tables[game as usize] else { return };
        match command {
            Command::Act(Action::Restart) if table.has_just_been_keyed(desk.now.clock) => {}
            Command::Act(Action::New | Action::Restart) => {
                self.start(Kind::next(game, desk), None, Fate::Abandoned, desk)
            }
            Command::Act(Action::Retry) => {
                let again = table.replay.again(None, desk.fresh_stamp());
                self.begin(again, Fate::Abandoned, desk);
            }
            Command::Act(Action::Undo) if let Some(old) = set_aside::take(table, desk) => {
                if old.daily_of().is_none() {
                    Kind::from(old.kind()).remember(desk);
                }
                self.begin(old, Fate::Abandoned, desk);
            }
            _ => table.handle(command, desk),
        }
    }

    fn look_at_other_games(&mut self, desk: &mut Desk) {
        self.list();
        desk.ledger.read_games();
    }

    /// `shown` is the game whose place the player is in.
    pub(crate) fn settle(&mut self, shown: Option<GameName>, is_seen: bool, desk: &mut Desk) {
        self.take_in_answers(desk);
        if !self.listing.is_waiting() && !desk.ledger.reading_games.is_waiting() {
            self.judge_first_tries(desk);
            self.go_on_with_opened_board(desk);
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
                set_aside::forget_if_played_on(table, desk);
            }
        }
        if desk.first_tries.is_undecided() && self.judged_by.take().is_some() {
            self.look_at_other_games(desk);
        }
    }

    fn judge_first_tries(&mut self, desk: &mut Desk) {
        if self.judged_by.replace(desk.ledger.edition) == Some(desk.ledger.edition) {
            return;
        }
        let spoilt = desk.first_tries.decide(&mut desk.ledger);
        for table in self.tables.iter_mut().flatten() {
            let was_assisted = table.replay.is_assisted();
            let (has_result, replay) = (table.has_result(), &mut table.replay);
            match spoilt.iter().find(|other| other.stamp == replay.stamp) {
                Some(judged) if judged.origin == Origin::Retried => replay.mark_retried(),
                Some(_) => replay.mark_helped(),
                None if has_result => first_try::follow_history(replay, &desk.ledger),
                None => _ = desk.first_tries.judge(replay, u64::MAX, &desk.ledger),
            }
            if !was_assisted && table.replay.is_assisted() {
                table.save_helped_mark(desk);
            }
        }
    }

    pub(crate) fn slots(&mut self) -> Vec<&mut Slot> {
        let tables = self.tables.iter_mut().flatten().flat_map(Table::slots);
        tables.chain([&mut self.listing, &mut self.taking, &mut self.recalling]).collect()
    }

    pub(crate) fn draw(&self, game: GameName, screen: &mut Screen, desk: &Desk, lang: Lang) {
        let table = self.table(game);
        screen.menus = setup::menus(game, table.map(|table| &table.replay), desk, lang);
        let Some(table) = table else { return };
        table.draw(screen, desk, lang);
        if set_aside::offered(table, desk).is_some() && !screen.switched_on.contains(&Action::Pause)
        {
            let offer = lang.pick("하던 게임으로 돌아가기", "Back to the game that you left");
            screen.words.insert(0, Words::offer(Action::Undo, offer));
        }
    }
}
