//! Tests of the real binary.

mod analyze;
mod arguments;
#[cfg(unix)]
mod full_screen;
mod games;
mod generate;
mod mines_console;
#[cfg(unix)]
mod pty;
mod reference;
mod sandbox;
mod slide_console;
mod solve;
#[cfg(unix)]
mod killed;
mod manual;
