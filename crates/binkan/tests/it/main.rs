//! Tests of the real binary.

mod arguments;
mod generate;
mod mines_console;
mod reference;
mod sandbox;
mod slide_console;
mod solve;
