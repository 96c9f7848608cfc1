//! Guesses, and why the coach likes them. Only a searched game tree makes one "the best".

use alloc::{string::String, vec::Vec};

use binkan_grid::Cell;
use binkan_mines::{Choice, Merit};

use super::{
    Lang, Wording, percent,
    proof::{letter_of, say_short},
};
use crate::say;

fn reason(choice: &Choice, lang: Lang) -> String {
    match (choice.winning_chance.map(percent), choice.merit) {
        (Some(chance), _) => say!(
            lang,
            "그 뒤로 최선을 다하면 {chance} 확률로 이깁니다.",
            "With best play it wins {chance} of the time."
        ),
        (_, Merit::Safest) => say!(lang, "이보다 안전한 칸은 없습니다.", "No cell is less risky."),
        (_, Merit::TossUp) => say!(
            lang,
            "어차피 피할 수 없는 반반이니, 지금 풀면 단서라도 얻습니다.",
            "It settles a 50/50 that cannot be avoided, while its number can still help."
        ),
        (_, Merit::Pocket) => say!(
            lang,
            "다른 숫자가 닿지 않는 구역이고, 그 안에서는 가장 나은 수입니다.",
            "No other number can reach this pocket, and it is the best play there."
        ),
        _ => say!(
            lang,
            "가장 안전한 칸은 아니지만 그 숫자로 알아낼 것이 많습니다.",
            "It is not the safest, but its number can tell more."
        ),
    }
}

/// The cell to open and its risk, without the reason.
fn advice(choice: &Choice, cell: &str, lang: Lang) -> String {
    let risk = percent(choice.risk);
    match choice.winning_chance {
        Some(_) => say!(
            lang,
            "가장 나은 추측은 {cell}입니다. 지뢰일 확률은 {risk}입니다.",
            "The best guess is {cell}. Its chance of a mine is {risk}."
        ),
        None => say!(
            lang,
            "코치가 고른 칸은 {cell}입니다. 지뢰일 확률은 {risk}입니다.",
            "The coach would guess {cell}. Its chance of a mine is {risk}."
        ),
    }
}

impl Wording for Choice {
    fn wording(&self, lang: Lang) -> String {
        let cell = self.cell.wording(lang);
        match self.risk {
            0.0 => say!(lang, "{cell}을 여세요. 안전한 칸입니다.", "Open {cell}: it is safe."),
            _ => [advice(self, &cell, lang), reason(self, lang)].join(" "),
        }
    }
}

/// A line for each guess after the first.
pub fn runners_up(lang: Lang, choices: &[Choice], lettered: &[Cell]) -> Vec<String> {
    let line = |choice: &Choice| {
        let name = letter_of(choice.cell, lettered).map(String::from);
        let name = name.unwrap_or_else(|| say_short(lang, choice.cell));
        let (risk, own) = (percent(choice.risk), reason(choice, lang));
        let line = say!(lang, "{name}: 위험 {risk}.", "Or {name}, at a risk of {risk}.");
        let is_said = choice.winning_chance.is_none() && own == reason(&choices[0], lang);
        if is_said { line } else { [line, own].join(" ") }
    };
    choices.iter().skip(1).filter(|choice| choice.risk > 0.0).map(line).collect()
}

/// A hint for a position with no safe cell. The choices come best first.
pub fn forced(lang: Lang, choices: &[Choice], lettered: &[Cell]) -> Vec<String> {
    let Some(best) = choices.first() else { return Vec::new() };
    let name = letter_of(best.cell, lettered).map_or_else(|| best.cell.wording(lang), String::from);
    let (advice, reason) = (advice(best, &name, lang), reason(best, lang));
    let lead = say!(
        lang,
        "확실히 안전한 칸이 없습니다. {advice} {reason}",
        "No cell is certainly safe. {advice} {reason}"
    );
    [lead].into_iter().chain(runners_up(lang, choices, lettered)).collect()
}
