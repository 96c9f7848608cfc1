//! What to say of boards, moves, results and errors. The sentences themselves are in `locales/`.

pub mod contest;
pub mod doubt;
mod errors;
mod figure;
mod files;
pub mod guess;
mod hint;
pub mod modes;
pub mod proof;
pub mod report;
pub mod results;
pub mod slide;
mod typed;

use alloc::{format, string::String};

use binkan_grid::{Cell, Seed, text};
use binkan_locales::{Message, message};

pub use self::figure::{Fact, Figure};

/// Something that can be put in a player's words. `Display`, where there is one, is for programmers.
pub trait Wording {
    fn wording(&self) -> Message;
}

impl Wording for Cell {
    fn wording(&self) -> Message {
        let [row, column] = self.counted_from_one();
        message!("cell", row, column)
    }
}

pub fn moves(count: usize) -> Message {
    message!("count-moves", count)
}

/// Such as an error after the name of its file.
pub fn labelled(label: Message, text: Message) -> Message {
    message!("labelled", label, text)
}

/// A chance to a tenth of a percent. It says 0% and 100% only of what is certain.
pub fn percent(chance: f64) -> String {
    match (chance * 1000.0 + 0.5) as u32 {
        0 if chance > 0.0 => "<0.1%".into(),
        1000.. if chance < 1.0 => ">99.9%".into(),
        tenths if tenths % 10 == 0 => format!("{}%", tenths / 10),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}

/// An uncertain chance in two characters, for a cell: from ` 1` to `99`.
pub fn short_percent(chance: f64) -> String {
    format!("{:2}", ((chance * 100.0 + 0.5) as u32).clamp(1, 99))
}

/// A spreadsheet takes what begins with `=` or the like for a formula, and `007` for a number. An
/// apostrophe before it keeps it text.
pub fn for_spreadsheet(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphabetic) && name.parse::<f64>().is_err();
    let is_truth = ["true", "false"].iter().any(|truth| name.eq_ignore_ascii_case(truth));
    format!("{}{name}", if is_plain && !is_truth { "" } else { "'" })
}

/// A seed as a player types it, or the sentence that says what one is.
pub fn read_seed(typed: &str) -> Result<Seed, Message> {
    let refusal = |_| message!("bad-seed", most = u64::MAX);
    text::fold(typed).trim().parse().map(Seed).map_err(refusal)
}
