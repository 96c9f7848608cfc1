//! Binkan's full-screen face. It turns keys and clicks into the controller's commands, and draws
//! the controller's screen.
//!
//! It exists for the `binkan` program, and is internal to Binkan.

mod app;
mod burst;
mod context;
mod driver;
mod keys;
mod pointer;
mod screens;
mod socket;
mod terminal;
mod theme;
mod widgets;

pub use driver::Files;

pub use self::{
    app::{Parting, run},
    widgets::text::{bars, table},
};
