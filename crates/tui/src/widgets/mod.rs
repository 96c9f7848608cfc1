//! The parts that screens are drawn from.

pub(crate) mod footer;
pub(crate) mod graph;

pub(crate) mod list;
pub(crate) mod menu;
mod mines_board;
pub(crate) mod panel;
mod slide_board;
pub(crate) mod stage;
pub(crate) mod text;
mod viewport;
