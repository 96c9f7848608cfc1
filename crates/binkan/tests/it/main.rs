//! Tests of the real binary.

mod arguments;
mod generate;
mod mines_console;
mod sandbox;
mod slide_console;
