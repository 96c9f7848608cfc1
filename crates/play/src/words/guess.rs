//! Guesses, and why the coach likes them. Only a searched game tree makes one "the best".

use alloc::vec::Vec;

use binkan_grid::Cell;
use binkan_locales::{Message, message};
use binkan_mines::{Choice, Merit};

use super::{
    Wording, percent,
    proof::{badge, letter_of, short_name},
};

fn reason(choice: &Choice) -> Message {
    match (choice.winning_chance.map(percent), choice.merit) {
        (Some(chance), _) => message!("best-play-wins-time", chance),
        (_, Merit::Safest) => message!("no-cell-less-risky"),
        (_, Merit::TossUp) => message!("settles-50-50-cannot"),
        (_, Merit::Pocket) => message!("no-other-number-can"),
        (_, Merit::Wins | Merit::Tells) => message!("not-safest-but-number"),
    }
}

/// The cell to open and its risk, without the reason.
fn advice(choice: &Choice, cell: &Message) -> Message {
    let risk = percent(choice.risk);
    match choice.winning_chance {
        Some(_) => message!("best-guess-chance-mine", cell, risk),
        None => message!("coach-would-guess-chance", cell, risk),
    }
}

impl Wording for Choice {
    fn wording(&self) -> Message {
        let cell = self.cell.wording();
        match self.risk {
            0.0 => message!("open-safe", cell),
            _ => Message::sentences([advice(self, &cell), reason(self)]),
        }
    }
}

/// A line for each guess after the first.
pub fn runners_up(choices: &[Choice], lettered: &[Cell]) -> Vec<Message> {
    let line = |choice: &Choice| {
        let name = letter_of(choice.cell, lettered).map(badge);
        let name = name.unwrap_or_else(|| short_name(choice.cell));
        let (risk, own) = (percent(choice.risk), reason(choice));
        let line = message!("risk", name, risk);
        let is_said = choice.winning_chance.is_none() && own == reason(&choices[0]);
        if is_said { line } else { Message::sentences([line, own]) }
    };
    choices.iter().skip(1).filter(|choice| choice.risk > 0.0).map(line).collect()
}

/// A hint for a position with no safe cell. The choices come best first.
pub fn forced(choices: &[Choice], lettered: &[Cell]) -> Vec<Message> {
    let Some(best) = choices.first() else { return Vec::new() };
    let name = letter_of(best.cell, lettered).map_or_else(|| best.cell.wording(), badge);
    let (advice, reason) = (advice(best, &name), reason(best));
    let lead = message!("no-cell-certainly-safe", advice, reason);
    [lead].into_iter().chain(runners_up(choices, lettered)).collect()
}
