//! The plain console: lines in, lines out, with no colour and no cursor codes.

pub(crate) mod mines;
pub(crate) mod printout;
pub(crate) mod questions;
pub(crate) mod session;
pub(crate) mod slide;

use std::io::{self, IsTerminal, StdinLock, Write};

use binkan_grid::text;

use crate::{lines::Lines, output};

/// The words that both games know, in either language.
#[derive(Clone, Copy)]
enum Command {
    Help,
    Hint,
    Undo,
}

enum Reply {
    Command(Command),
    /// Anything else, trimmed, in lower case and with full-width characters made narrow.
    Text(String),
}

pub(crate) struct Console {
    lines: Lines<StdinLock<'static>>,
    is_terminal: bool,
    welcomed: bool,
}

impl Console {
    pub(crate) fn new() -> Self {
        let stdin = io::stdin();
        Self { is_terminal: stdin.is_terminal(), lines: Lines::new(stdin.lock()), welcomed: false }
    }

    fn print(&self, text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    /// Tells a person, once, what to type. It goes to standard error to keep the transcript clean.
    fn welcome(&mut self, what_to_type: &str) {
        if self.is_terminal && !std::mem::replace(&mut self.welcomed, true) {
            let help = text!("type-help-list-commands");
            output::note(&format!("{what_to_type} {help}"));
        }
    }

    /// `None` when the player quits or the input ends.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<Reply>> {
        self.print(prompt)?;
        let Some(line) = self.lines.read()? else {
            if self.is_terminal {
                output::note("");
            }
            return Ok(None);
        };
        if !self.is_terminal {
            self.print(&(text::printable(&line.text) + "\n"))?;
        }
        let typed = if line.cut_short {
            String::new()
        } else {
            text::fold(&line.text).trim().to_lowercase()
        };
        Ok(Some(match typed.as_str() {
            "quit" | "종료" => return Ok(None),
            "help" | "도움말" => Reply::Command(Command::Help),
            "hint" | "힌트" => Reply::Command(Command::Hint),
            "undo" | "되돌리기" => Reply::Command(Command::Undo),
            _ => Reply::Text(typed),
        }))
    }
}

/// The last lines of both games' help.
fn shared_help() -> String {
    text!("hint-get-help-ask")
}

/// Reads `1, 4`, `1,4` or `1 4`.
pub(crate) fn row_and_column(typed: &str) -> Option<(i64, i64)> {
    let (row, column) =
        typed.split_once(',').or_else(|| typed.trim().split_once(char::is_whitespace))?;
    text::integer(row.trim()).zip(text::integer(column.trim()))
}
