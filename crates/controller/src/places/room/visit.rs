//! One stay in a room: what the server has said of it, and the player's game.

use binkan_play::{
    Millis, Replay,
    contest::{Entry, Key, links_in},
};
use binkan_race::{Address, Cause, Join, News, Phase, Player, RoomView, SeatNumber};
use binkan_saved::{SavedGame, journal_key};

use super::{
    Seat,
    connection::Connection,
    race_game::{RaceGame, continues},
};
use crate::{
    Action, ContestCommand, Input, Route, SocketNews,
    places::contests::entries,
    prelude::*,
    slot::{AnySlot, Slot},
    storage,
};

const SEATS_REMEMBERED: usize = 8;
/// The last to finish sees their board for so many milliseconds before the table.
const BEFORE_TABLE: u64 = 2000;

/// A game that the player had before a reload, whose journal may have moves that the server lacks.
struct Recalled {
    round: u32,
    accepted: Replay,
    journal: Slot<Option<SavedGame>>,
}

pub(super) struct Visit {
    pub(super) connection: Connection,
    pub(super) seat: Option<SeatNumber>,
    /// The page's address for others, if that is not the player's own.
    public_page: Option<String>,
    pub(super) view: Option<RoomView>,
    pub(super) countdown_ends: Millis,
    pub(super) progress: Vec<(SeatNumber, usize)>,
    /// The round's clock as last heard, and when that was.
    clock: Option<(Millis, Millis)>,
    game: Option<RaceGame>,
    recalled: Option<Recalled>,
    is_entered: bool,
    /// The last results' serial, round and contest.
    results: (u64, u32, Option<Key>),
    shows_table: bool,
    table_at: Option<Millis>,
}

impl Visit {
    pub(super) fn begin(address: Address, join: Join, context: &mut Context) -> Self {
        context.history.read_practice();
        Self {
            connection: Connection::new(address, join, context),
            seat: None,
            public_page: None,
            view: None,
            countdown_ends: Millis(0),
            progress: Vec::new(),
            clock: None,
            game: None,
            recalled: None,
            is_entered: false,
            results: (0, 0, None),
            shows_table: false,
            table_at: None,
        }
    }

    pub(super) fn end(self, context: &mut Context) {
        self.game.iter().for_each(|game| game.put_away(context));
        context.preferences.room.clear();
        self.connection.close(context);
    }

    pub(super) fn is_open(&self) -> bool {
        self.connection.refusal().is_none()
    }

    pub(super) fn is_room_gone(&self) -> bool {
        matches!(self.connection.refusal(), Some(Cause::NoRoom | Cause::Idle | Cause::Shutdown))
    }

    pub(super) fn is_host(&self) -> bool {
        self.view.as_ref().is_some_and(|view| Some(view.host) == self.seat)
    }

    pub(super) fn player(&self, seat: SeatNumber) -> Option<&Player> {
        self.view.as_ref()?.players.iter().find(|player| player.seat == seat)
    }

    pub(super) fn invitation(&self) -> String {
        let own = self.connection.address.clone();
        Address { page: self.public_page.clone().unwrap_or(own.page), room: own.room }.link()
    }

    pub(super) fn game(&self) -> Option<&RaceGame> {
        self.game.as_ref().filter(|game| !game.is_cut_off)
    }

    pub(super) fn game_in_view(&self) -> Option<&RaceGame> {
        self.game().filter(|_| !self.shows_table)
    }

    pub(super) fn finished_contest(&self) -> Option<Key> {
        self.results
            .2
            .filter(|_| self.view.as_ref().is_some_and(|view| view.round == self.results.1))
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        let Some(game) = self.game() else { return Vec::new() };
        let own = self.game_in_view().map(|game| game.session.actions()).unwrap_or_default();
        own.into_iter()
            .chain([Action::Table])
            .chain(game.session.has_ended().then_some(Action::Share))
            .collect()
    }

    pub(super) fn input(&mut self, input: Input, context: &mut Context) {
        let Some(game) = self.game.as_mut().filter(|game| !game.is_cut_off) else { return };
        match input {
            Input::Act(Action::Table) => {
                (self.shows_table, self.table_at) = (!self.shows_table, None)
            }
            Input::Act(Action::Share) => context.send(ContestCommand::Share {
                replay: game.replay().clone().into(),
                is_reply: true,
            }),
            _ if self.shows_table => {}
            _ => game.session.handle(input, context),
        }
    }

    /// False where going back leaves the room's screen.
    pub(super) fn turn_back(&mut self) -> bool {
        let turns = self.game().is_some_and(|game| !self.shows_table || game.is_in_play());
        self.shows_table ^= turns;
        turns
    }

    pub(super) fn hear(&mut self, news: SocketNews, context: &mut Context) {
        match self.connection.hear(news, context) {
            Some(News::Welcome { seat, token, address, .. }) => {
                (self.seat, self.public_page) =
                    (Some(seat), address.and_then(|it| Address::read(&it)).map(|it| it.page));
                context.preferences.room.set(self.connection.address.link());
                self.remember_seat(Some(token), context);
            }
            Some(News::Room(view))
                if self.view.as_ref().is_none_or(|old| old.serial <= view.serial) =>
            {
                self.follow(view, context)
            }
            Some(News::Board { round, replay, elapsed, is_first })
                if let Ok(accepted) = Replay::from_text(&replay) =>
            {
                self.take_board(round, accepted, elapsed.is_some(), is_first, context);
                self.note_clock(round, elapsed, context);
            }
            Some(News::Ack { round, count, elapsed, progress }) => {
                self.game
                    .iter_mut()
                    .filter(|game| game.round == round && self.connection.board == round)
                    .for_each(|game| game.note_accepted(count));
                self.note_clock(round, elapsed, context);
                if !progress.is_empty()
                    && self.view.as_ref().is_some_and(|view| view.round == round)
                {
                    self.progress = progress;
                }
            }
            Some(News::Results { serial, round, entries }) if serial > self.results.0 => {
                self.keep_results(serial, round, entries, context)
            }
            Some(News::Closed { cause }) if !cause.is_passing() => {
                context.preferences.room.clear();
                match cause {
                    Cause::Elsewhere => {
                        self.game.take().into_iter().for_each(|game| game.hand_over(context))
                    }
                    // A player who was removed keeps their token, since the room refuses that.
                    Cause::NoRoom => self.remember_seat(None, context),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn remember_seat(&self, token: Option<String>, context: &mut Context) {
        let (link, name) = (self.connection.address.link(), self.connection.join.name.clone());
        let others =
            context.preferences.seats.or(Vec::new()).into_iter().filter(|seat| seat.link != link);
        let seats =
            token.map(|token| Seat { link: link.clone(), token, name }).into_iter().chain(others);
        context.preferences.seats.set(seats.take(SEATS_REMEMBERED).collect());
    }

    fn follow(&mut self, view: RoomView, context: &mut Context) {
        let (now, was) = (context.now.clock, self.view.as_ref().map(|old| (old.round, old.phase)));
        self.countdown_ends = Millis(now.0.saturating_add(view.countdown));
        let is_over = |game: &&mut RaceGame| {
            game.round < view.round || game.round == view.round && view.phase != Phase::Racing
        };
        if let Some(game) = self.game.as_mut().filter(is_over).filter(|game| game.is_in_play()) {
            game.is_cut_off = true;
            game.put_away(context);
        }
        if was != Some((view.round, view.phase)) {
            match view.phase {
                // Nobody is to miss the start while they look at a review.
                Phase::Countdown => {
                    (self.shows_table, self.table_at) = (true, None);
                    context.show(Route::Room);
                }
                Phase::Racing => self.progress.clear(),
                Phase::Ended => self.table_at = Some(Millis(now.0 + BEFORE_TABLE)),
                Phase::Waiting => {}
            }
        }
        self.view = Some(view);
    }

    fn note_clock(&mut self, round: u32, elapsed: Option<u64>, context: &Context) {
        if let Some(elapsed) = elapsed.filter(|_| round == self.connection.board) {
            self.clock = Some((Millis(elapsed), context.now.clock));
        }
    }

    fn take_board(
        &mut self,
        round: u32,
        accepted: Replay,
        is_running: bool,
        is_first: bool,
        context: &mut Context,
    ) {
        let latest = self
            .game
            .iter()
            .map(|game| game.round)
            .chain(self.view.as_ref().map(|view| view.round))
            .max();
        if latest.is_some_and(|latest| round < latest) {
            return;
        }
        self.connection.board = round;
        let has_ended = self
            .view
            .as_ref()
            .is_some_and(|view| view.round == round && view.phase != Phase::Racing);
        match &mut self.game {
            Some(game) if game.round == round => game.compare_with(accepted),
            _ if !is_running
                || has_ended
                || self.recalled.as_ref().is_some_and(|it| it.round == round) => {}
            _ if is_first => self.play(RaceGame::new(round, accepted, 0, true), context),
            _ => {
                self.recalled = Some(Recalled {
                    round,
                    journal: storage::take(journal_key(&accepted), true),
                    accepted,
                })
            }
        }
    }

    fn play(&mut self, game: RaceGame, context: &mut Context) {
        context.history.keep_journal(&journal_key(game.replay()));
        if game.is_in_play() {
            context.show(Route::Room);
        }
        self.game.replace(game).iter().for_each(|old| old.put_away(context));
        (self.is_entered, self.shows_table, self.table_at, self.recalled) =
            (false, false, None, None);
    }

    fn keep_results(
        &mut self,
        serial: u64,
        round: u32,
        codes: Vec<(SeatNumber, String)>,
        context: &mut Context,
    ) {
        let read = |(seat, code): (SeatNumber, String)| {
            Some((links_in(&code).pop()?.ok()?, Some(seat) == self.seat))
        };
        let all: Vec<(Entry, bool)> = codes.into_iter().filter_map(read).collect();
        self.results = (serial, round, all.first().map(|(entry, _)| entry.contest));
        entries::keep(all, context);
    }

    pub(super) fn settle(&mut self, context: &mut Context) {
        let now = context.now.clock;
        if let Some(Recalled { round, accepted, mut journal }) =
            self.recalled.take_if(|it| !it.journal.is_waiting())
        {
            let (saved, count) = (journal.take().flatten(), accepted.game.log_length());
            let further = saved
                .as_ref()
                .and_then(|it| Replay::from_text(&it.text).ok())
                .filter(|own| continues(own, &accepted));
            self.play(
                RaceGame::new(round, further.unwrap_or(accepted), count, saved.is_some()),
                context,
            );
            // The round may have ended while the journal was read.
            self.view.clone().into_iter().for_each(|view| self.follow(view, context));
        }
        let is_synced = self.connection.settle(
            self.view.as_ref().map_or(0, |view| view.serial),
            self.results.0,
            context,
        );
        if let Some(game) = self.game.as_mut().filter(|_| self.recalled.is_none()) {
            if let Some((elapsed, heard)) = self.clock.take() {
                game.follow_clock(Millis(elapsed.0.saturating_add(now.since(heard).0)), now);
            }
            if is_synced {
                game.send_again();
            }
            game.settle(&mut self.connection, context);
        }
        self.enter_own_game(context);
        self.shows_table |= self.table_at.take_if(|at| *at <= now).is_some();
        self.table_at.into_iter().for_each(|at| context.wake_by(at));
        if now < self.countdown_ends {
            context.wake_by(Millis(now.0 + (self.countdown_ends.0 - now.0 - 1) % 1000 + 1));
        }
    }

    /// A finished game has its contest even if the server never sends the results.
    fn enter_own_game(&mut self, context: &mut Context) {
        let Some(game) = self.game().filter(|game| {
            game.session.has_ended() && !self.is_entered && game.round > self.results.1
        }) else {
            return;
        };
        let name = self
            .seat
            .and_then(|seat| self.player(seat))
            .map_or(&self.connection.join.name, |player| &player.name);
        entries::keep(Entry::new(name, game.replay()).ok().map(|entry| (entry, true)), context);
        self.is_entered = true;
    }

    pub(super) fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        let mut slots: Vec<_> =
            self.game.iter_mut().flat_map(|game| game.session.slots()).collect();
        slots.extend(self.recalled.as_mut().map(|it| &mut it.journal as &mut dyn AnySlot));
        slots
    }
}
