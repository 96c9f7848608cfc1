//! Tests of the real binary.

mod analyze;
mod arguments;
mod backups;
mod challenges;
#[cfg(unix)]
mod full_screen;
mod games;
mod generate;
#[cfg(unix)]
mod killed;
mod manual;
mod mines_console;
mod modes;
mod progress;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod races;
mod reading;
#[cfg(unix)]
mod referee;
mod reference;
mod released_home;
mod replacing;
#[cfg(unix)]
mod same_keys;
mod sandbox;
mod saved_forms;
mod screenshots;
mod second_release;
mod slide_console;
mod slidysim;
mod solve;
#[cfg(unix)]
mod stray_input;
mod taking_back;
mod windows;
