//! A live race: finding a room, taking a seat in it, and what the host can ask.

mod connection;
mod dialogs;
mod drawing;
mod race_game;
mod visit;

use binkan_play::{Replay, words::contest::read_name};
use binkan_race::{Address, Join, Request, Setup};

use self::visit::Visit;
use super::{
    Place,
    naming::{self, NameForm},
};
use crate::{
    Action, Choice, ContestCommand, Input, Kind, Menu, MenuKind, Route, Screen, SocketNews,
    prelude::*, slot::AnySlot,
};

json_types! {
    pub enum RoomCommand {
        /// A room of the page's own server, by its id.
        Visit(String),
        /// A room's link, or a server's address for a new room.
        #[serde(skip)]
        Join { address: String, name: Option<String> },
        /// Takes a seat in the room that the player has come to, or in a new one.
        Enter { watch: bool },
        Rename,
        Leave,
        /// The last round's table, with its reviews.
        Results,
        /// Opens the panel of a seat, for the host.
        Player(u32),
        // The rest are the host's.
        OpenSetup,
        Setup(Kind, u32),
        Start,
        End,
        Remove(u32),
    }
}

/// The secret that brings a player back to their seat.
#[derive(Clone, PartialEq)]
pub(crate) struct Seat {
    pub(crate) link: String,
    pub(crate) token: String,
    /// It is empty for a watcher.
    pub(crate) name: String,
}

#[derive(Default)]
pub(crate) struct Room {
    /// The room that the player has come to, or with no room in it just the server.
    address: Option<Address>,
    visit: Option<Visit>,
}

fn seat_at(address: &Address, context: &Context) -> Option<Seat> {
    context.preferences.seats.get()?.iter().find(|seat| seat.link == address.link()).cloned()
}

impl Room {
    /// A tab that was in a room goes back into it after a reload, whichever screen it shows.
    pub(crate) fn note_server(&mut self, page: &str, context: &mut Context) {
        let last = context.preferences.room.get().and_then(|link| Address::read(link));
        self.address = last.or(Address::read(page));
        self.return_to_seat(context);
    }

    pub(crate) fn hear(&mut self, news: SocketNews, context: &mut Context) {
        if let Some(visit) = &mut self.visit {
            visit.hear(news, context);
            self.address = Some(visit.connection.address.clone());
        }
    }

    /// The way here from other screens, where there is a server.
    pub(crate) fn link(&self) -> Option<Choice> {
        let label = if self.visit.as_ref().is_some_and(Visit::is_open) {
            message!("back-to-room")
        } else {
            Route::Room.label()
        };
        self.address
            .as_ref()
            .map(|_| Choice::new(label, Route::Room).detailed(message!("live-race-detail")))
    }

    pub(crate) fn replay(&self, context: &Context) -> Option<&Replay> {
        Some(self.visit.as_ref()?.game_in_view().filter(|_| context.route == Route::Room)?.replay())
    }

    pub(super) fn handle(&mut self, command: RoomCommand, context: &mut Context) {
        match command {
            RoomCommand::Visit(room) => {
                let room =
                    Some(room).filter(|id| id.bytes().all(|symbol| symbol.is_ascii_alphanumeric()));
                let address = self
                    .address
                    .clone()
                    .map(|known| Address { room: room.or(Some("none".into())), ..known });
                self.come_to(address, context);
            }
            RoomCommand::Join { address, name } => {
                if let Some(name) = name.and_then(|name| read_name(&name).ok()) {
                    context.preferences.name.set(name);
                }
                self.leave(context);
                self.address = Address::read(&address);
                context.show(Route::Room);
                context.send(RoomCommand::Enter { watch: false });
            }
            RoomCommand::Enter { watch } => self.enter_room(watch, context),
            RoomCommand::Rename => NameForm::open(Route::Room, context),
            RoomCommand::Leave => self.leave(context),
            command => self.ask(command, context),
        }
    }

    fn come_to(&mut self, address: Option<Address>, context: &mut Context) {
        if address != self.address || !self.visit.as_ref().is_some_and(Visit::is_open) {
            self.leave(context);
            self.address = address;
            self.return_to_seat(context);
        }
        context.show(Route::Room);
    }

    fn return_to_seat(&mut self, context: &mut Context) {
        if let Some(seat) = self.address.as_ref().and_then(|address| seat_at(address, context)) {
            self.take_seat(seat.name, context);
        }
    }

    fn enter_room(&mut self, watch: bool, context: &mut Context) {
        match naming::name(context) {
            // A second tap must not take a second seat.
            _ if self.visit.as_ref().is_some_and(Visit::is_open) => {}
            _ if watch => self.take_seat(String::new(), context),
            Some(name) => self.take_seat(name, context),
            None => return NameForm::open(RoomCommand::Enter { watch }, context),
        }
        context.show(Route::Room);
    }

    /// Under the name that the player had here before, it is the same seat.
    fn take_seat(&mut self, name: String, context: &mut Context) {
        self.leave(context);
        let Some(address) = self.address.clone() else { return };
        let token =
            seat_at(&address, context).filter(|seat| seat.name == name).map(|seat| seat.token);
        let join = Join { token, ..Join::new(address.room.clone(), name.clone(), name.is_empty()) };
        self.visit = Some(Visit::begin(address, join, context));
    }

    fn leave(&mut self, context: &mut Context) {
        if let Some(visit) = self.visit.take() {
            visit.end(context);
        }
    }

    fn ask(&mut self, command: RoomCommand, context: &mut Context) {
        let Some(visit) = &mut self.visit else { return };
        let Some(view) = &visit.view else { return };
        let request = match command {
            RoomCommand::Player(seat) if visit.is_host() && seat != view.host => {
                return context.open(dialogs::PlayerPanel(seat));
            }
            RoomCommand::Results | RoomCommand::Player(_) => {
                return visit
                    .finished_contest()
                    .into_iter()
                    .for_each(|key| context.send(ContestCommand::Open(key)));
            }
            RoomCommand::OpenSetup => return context.open(dialogs::SetupPanel),
            RoomCommand::Setup(Kind { width, height, mines }, rounds) => {
                Request::Setup(Setup { width, height, mines, rounds })
            }
            RoomCommand::Start => Request::Start { round: view.round + 1 },
            RoomCommand::End => Request::End { round: view.round },
            RoomCommand::Remove(seat) => {
                context.dialog = None;
                Request::Remove { seat }
            }
            _ => return,
        };
        visit.connection.send(&request, context);
    }
}

impl Place for Room {
    fn actions(&self, _: &Context) -> Vec<Action> {
        self.visit.iter().flat_map(Visit::actions).collect()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        if let Some(visit) = &mut self.visit {
            visit.input(input, context);
        }
    }

    /// During a round, going back turns between the board and the table. The player stays in the room in any case.
    fn back(&mut self, context: &mut Context) {
        if !self.visit.as_mut().is_some_and(Visit::turn_back) {
            context.send(if context.face == binkan_saved::Face::Page {
                context.preferences.last_game.or(GameName::Mines).into()
            } else {
                Route::Home
            });
        }
    }

    fn settle(&mut self, _: bool, context: &mut Context) {
        if let Some(visit) = &mut self.visit {
            visit.settle(context);
            // A room that has gone leaves the player at its server, where they can make another.
            if visit.is_room_gone()
                && let Some(address) = &mut self.address
            {
                address.room = None;
            }
        }
    }

    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        self.visit.iter_mut().flat_map(Visit::slots).collect()
    }

    fn is_sliding(&self, context: &Context) -> bool {
        self.replay(context).is_some_and(|replay| replay.kind().game() == GameName::Slide)
    }

    fn draw(&self, screen: &mut Screen, context: &Context) {
        drawing::draw(self, screen, context);
    }

    fn add_to(&self, screen: &mut Screen, context: &Context) {
        if context.route == Route::Home
            && let Some(to_continue) = screen.menus.first_mut()
        {
            to_continue.choices.splice(..0, self.link());
        }
        // The page has no Home, so its games lead back to a room that the player is still in.
        if context.face == binkan_saved::Face::Page
            && context.route.game().is_some()
            && self.visit.as_ref().is_some_and(Visit::is_open)
        {
            screen.menus.retain(|menu| menu.kind != MenuKind::Welcome);
            screen.menus.push(Menu::new(
                MenuKind::Welcome,
                "",
                [Choice::new(message!("back-to-room"), Route::Room)],
            ));
        }
    }
}
