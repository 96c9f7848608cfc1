//! What the player is doing, decided once for the console, the full screen and the page.
//!
//! A face sends a [`Command`] with the time, carries out the [`Effect`]s that come back, and draws
//! the [`Screen`]. This crate is internal to Binkan.
//!
//! ```
//! use binkan_controller::{Action, Command, Controller, Now, Words};
//! use binkan_saved::{Face, Settings};
//!
//! let mut controller = Controller::new(7, Face::Page, Settings::default(), []);
//! controller.handle(Command::Visit("board=2x2:1,2,0,3".into()), Now::default());
//! controller.handle(Action::Left, Now::default());
//! assert!(matches!(controller.screen().words[0], Words::Won(_)));
//! ```
// The declarations of the page's types are made with `std`.
#![cfg_attr(not(feature = "typescript"), no_std)]

extern crate alloc;

mod board;
mod command;
mod context;
mod controller;
mod effect;
mod history;
mod links;
mod places;
mod preferences;
mod screen;
mod slot;
mod storage;
mod tasks;

/// What nearly every file needs, and what `std` would have brought.
mod prelude {
    pub(crate) use alloc::{
        boxed::Box,
        format,
        string::{String, ToString},
        vec,
        vec::Vec,
    };

    pub(crate) use binkan_locales::{Message, message};
    pub(crate) use binkan_play::{GameName, json_types, words::Wording};

    pub(crate) use crate::context::Context;
}

pub use binkan_play::Now;
pub use binkan_saved::Action;

pub use self::{
    command::{Command, Input, SocketNews, System},
    controller::Controller,
    effect::{Effect, SocketRequest},
    places::{
        PlaceCommand, Route,
        analysis::AnalysisCommand,
        calendar::CalendarCommand,
        contests::ContestCommand,
        learn::LearnCommand,
        lesson::LessonCommand,
        play::{PlayCommand, setup::Kind},
        practice::{Course, PracticeCommand},
        progress::{ProgressCommand, charts},
        puzzle::PuzzleCommand,
        review::ReviewCommand,
        room::RoomCommand,
    },
    screen::{
        Bar, Card, Chart, Choice, Editor, Field, Finish, Form, Gauge, GaugeKind, Graph, Layout,
        Light, Listed, Menu, MenuKind, Panel, Picture, Plot, Records, Screen, Stage, Words,
    },
    tasks::{Answer, Task},
};
