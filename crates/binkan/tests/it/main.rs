//! Tests of the real binary.

mod analyze;
mod arguments;
mod generate;
mod mines_console;
mod reference;
mod sandbox;
mod slide_console;
mod solve;
