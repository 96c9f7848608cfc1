//! What the player is doing, decided once for the console, the full screen and the page.
//!
//! A face sends a [`Command`] with the time, carries out the [`Effect`]s that come back, and draws
//! the [`Screen`]. This crate is internal to Binkan.
//!
//! ```
//! use binkan_controller::{Action, Command, Controller, Now, Words};
//! use binkan_play::words::Lang;
//!
//! let (mut controller, now) = (Controller::new(7, []), Now::default());
//! controller.handle(Command::Visit("board=2x2:1,2,0,3".into()), now);
//! controller.handle(Command::Act(Action::Left), now);
//! let words = controller.screen(Lang::English).words;
//! assert!(matches!(&words[0], Words::Won(headline) if headline.starts_with("Solved!")));
//! ```
#![no_std]

extern crate alloc;
#[cfg(feature = "typescript")]
#[macro_use]
extern crate std;

/// Declares types that cross to the page as JSON, and lists them for TypeScript.
macro_rules! messages {
    ($($(#[$meta:meta])* $vis:vis $kind:ident $name:ident $body:tt)*) => {
        $(
            #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
            #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            $(#[$meta])*
            $vis $kind $name $body
        )*

        #[cfg(feature = "typescript")]
        pub(crate) fn declarations() -> Vec<String> {
            [$(<$name as ts_rs::TS>::decl()),*].into()
        }
    };
}

/// A sentence in both languages, for when the language is not yet known.
macro_rules! text {
    ($korean:literal, $english:literal $(,)?) => {
        $crate::Text::new(|lang| binkan_play::say!(lang, $korean, $english))
    };
}

mod command;
mod controller;
mod desk;
mod diagram;
mod effect;
mod first_try;
mod games;
mod hinting;
mod importing;
mod judging;
mod keys;
mod ledger;
mod modes;
mod odds;
mod options;
mod picture;
mod places;
mod pointer;
mod remark;
mod reviewed;
mod rows;
mod screen;
mod setup;
mod sliding;
mod slot;
mod table;
mod tasks;
mod track;

/// What `std` would have brought into every file.
mod prelude {
    pub(crate) use alloc::{
        boxed::Box,
        format,
        string::{String, ToString},
        vec,
        vec::Vec,
    };

    pub(crate) use binkan_play::{
        say,
        words::{Lang, Wording},
    };
}

pub use binkan_play::GameName;

pub use self::{
    command::{Command, Kind, Now, Route},
    controller::Controller,
    desk::NO_GUESS,
    effect::{Answer, Change, Clock, Effect, Errand, SavedGame, Trouble, Unsaved},
    keys::{Action, Keys},
    options::{Options, Switch},
    places::progress::charts,
    rows::{Brief, Filed, Practised},
    screen::{
        Chart, Choice, Editor, Field, Form, Gauge, GaugeKind, Graph, Light, Listed, Menu, MenuKind,
        Panel, Picture, Plot, Records, Screen, Stage, Words,
    },
    table::key_of,
    tasks::{Task, Text},
};

/// The TypeScript declarations of every message.
#[cfg(feature = "typescript")]
pub fn typescript() -> prelude::String {
    let all = [
        command::declarations,
        effect::declarations,
        judging::declarations,
        keys::declarations,
        remark::declarations,
        reviewed::declarations,
        rows::declarations,
        screen::declarations,
        tasks::declarations,
    ];
    use binkan_play::keeping::{Arrival, ImportReport, Mark};
    use ts_rs::TS;
    let shared = [Arrival::decl(), ImportReport::decl(), Mark::decl(), GameName::decl()];
    all.iter()
        .flat_map(|list| list())
        .chain(shared)
        .map(|declared| format!("export {declared}\n"))
        .collect()
}
