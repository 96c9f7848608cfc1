//! Binkan's full-screen face. It turns keys and clicks into moves, and draws the result.
//!
//! It exists for the `binkan` program, and is not part of the stable API.
//!
//! ```no_run
//! use binkan_play::words::Lang;
//! use binkan_store::Folders;
//! use binkan_tui::{Launch, run};
//!
//! let code = run(Launch::Home, Folders::usual(), None, Lang::English)?;
//! code.iter().for_each(|code| println!("{code}"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod app;
mod backlog;
mod context;
mod job;
mod keys;
mod pointer;
mod screens;
mod terminal;
mod theme;
mod widgets;

#[doc(hidden)]
pub use self::{
    app::{Launch, run},
    widgets::text::table,
};
