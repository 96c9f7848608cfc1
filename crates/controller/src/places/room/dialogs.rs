//! The host's panels.

use super::RoomCommand;
use crate::{
    Choice, Kind, Menu, MenuKind, Panel, Screen,
    places::{Dialog, Places},
    prelude::*,
};

const ROUNDS: [u32; 5] = [1, 2, 3, 5, 10];

pub(super) struct SetupPanel;

impl Dialog for SetupPanel {
    fn draw(&self, screen: &mut Screen, places: &Places, _: &Context) {
        let setup = places
            .room
            .visit
            .as_ref()
            .and_then(|visit| visit.view.as_ref())
            .map(|view| view.setup)
            .unwrap_or_default();
        let chosen = Kind { width: setup.width, height: setup.height, mines: setup.mines };
        let sizes = GameName::ALL.map(|game| {
            let choice = |(label, kind)| {
                Choice::new(label, RoomCommand::Setup(kind, setup.rounds)).chosen(kind == chosen)
            };
            Menu::new(MenuKind::Picker, game.wording(), Kind::presets(game).map(choice))
        });
        let rounds = ROUNDS.map(|count| {
            Choice::new(Message::text(count), RoomCommand::Setup(chosen, count))
                .chosen(count == setup.rounds)
        });
        let menus = sizes
            .into_iter()
            .chain([Menu::new(MenuKind::Picker, message!("rounds"), rounds)])
            .collect();
        screen.panel =
            Some(Panel { title: message!("board-and-rounds"), menus, ..Panel::default() });
    }
}

pub(super) struct PlayerPanel(pub(super) u32);

impl Dialog for PlayerPanel {
    fn draw(&self, screen: &mut Screen, places: &Places, _: &Context) {
        let player = places.room.visit.as_ref().and_then(|visit| visit.player(self.0));
        let remove = Choice::new(message!("remove-from-room"), RoomCommand::Remove(self.0));
        screen.panel = Some(Panel {
            title: player.map(|player| Message::text(&player.name)).unwrap_or_default(),
            menus: vec![Menu::new(MenuKind::Links, "", [remove])],
            ..Panel::default()
        });
    }
}
