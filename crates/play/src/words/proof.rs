//! Proofs for Minesweeper, as a good player would put them.

use alloc::{format, string::String, vec::Vec};

use binkan_grid::Cell;
use binkan_mines::{Clue, Pattern, Proof, Step};

use super::{Lang, Wording, capitalised, counted, korean};
use crate::say;

/// The Korean ends in 열 or 칸, which take the same particles.
#[doc(hidden)]
pub fn cells(lang: Lang, cells: &[Cell]) -> String {
    const MOST_NAMED: usize = 8;
    let named = if cells.len() > MOST_NAMED { &cells[..MOST_NAMED - 2] } else { cells };
    let mut names: Vec<String> = named.iter().map(|cell| say_short(lang, *cell)).collect();
    let others = cells.len() - named.len();
    match lang {
        Lang::Korean if others > 0 => format!("{} 외 {others}칸", names.join(", ")),
        Lang::Korean => names.join(", "),
        Lang::English => {
            names.extend((others > 0).then(|| format!("{others} more")));
            let last = names.pop().unwrap_or_default();
            if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
        }
    }
}

fn say_short(lang: Lang, cell: Cell) -> String {
    let [row, column] = cell.counted_from_one();
    say!(lang, "{row}행 {column}열", "({row}, {column})")
}

fn named(lang: Lang, clue: Clue, with_particle: fn(usize) -> String) -> String {
    let (cell, number, korean) =
        (say_short(lang, clue.cell), clue.number, with_particle(clue.number.into()));
    say!(lang, "{cell}의 {korean}", "the {number} at {cell}")
}

fn mines(lang: Lang, count: impl TryInto<usize>) -> String {
    counted(lang, count.try_into().unwrap_or(0), "개", "mine")
}

fn are(lang: Lang, list: &[Cell], mined: bool) -> String {
    let names = cells(lang, list);
    match (mined, list.len()) {
        (true, 1) => say!(lang, "{names}은 지뢰입니다", "{names} is a mine"),
        (true, _) => say!(lang, "{names}은 지뢰입니다", "{names} are mines"),
        (false, 1) => say!(lang, "{names}은 안전합니다", "{names} is safe"),
        (false, _) => say!(lang, "{names}은 안전합니다", "{names} are safe"),
    }
}

impl Wording for Pattern {
    fn wording(&self, lang: Lang) -> String {
        let name = match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            _ => lang.pick("겹침", "overlap"),
        };
        say!(lang, "{name} 패턴", "{name} pattern")
    }
}

fn overlap(lang: Lang, low: Clue, high: Clue, mined: &[Cell], safe: &[Cell]) -> String {
    let (allowed, needed) = (mines(lang, low.needs), mines(lang, high.needs));
    let still = |clue: Clue| {
        if clue.needs == clue.number as i8 { "" } else { lang.pick("아직 ", "still ") }
    };
    let (low_still, high_still) = (still(low), still(high));
    let (lower, higher) = (named(lang, low, korean::topic), named(lang, high, korean::topic));
    let (safe_ones, mined_ones) = (are(lang, safe, false), are(lang, mined, true));
    if mined.is_empty() {
        let (low, number) = (say_short(lang, low.cell), low.number);
        return say!(
            lang,
            "{higher} {high_still}지뢰 {needed}가 필요하고, 그 후보 칸은 모두 {low}에도 닿아 있습니다. {lower} 그것으로 다 채워지므로 {safe_ones}.",
            "{higher} {high_still}needs {needed}, and all its cells touch {lower} too. That fills the {number}, so {safe_ones}.",
        );
    }
    let first = say!(
        lang,
        "{higher} {high_still}지뢰 {needed}가 필요한데, {lower} 함께 닿은 칸에 {allowed}까지만 둘 수 있습니다. 그래서 {mined_ones}.",
        "{higher} {high_still}needs {needed}, but {lower} {low_still}allows only {allowed} in the cells they share. So {mined_ones}."
    );
    match safe {
        [] => first,
        _ => say!(
            lang,
            "{first} 함께 닿은 칸에 {allowed}가 꼭 있으니 {safe_ones}.",
            "{first} The shared cells must then hold {allowed}, so {safe_ones}."
        ),
    }
}

fn mine_count(
    lang: Lang,
    found: usize,
    left: usize,
    (fewest, most): (usize, usize),
    safe: Cell,
) -> String {
    let (cell, all, rest) = (say_short(lang, safe), mines(lang, found + left), mines(lang, left));
    let count = match found {
        0 => say!(
            lang,
            "지뢰 수를 세어 봅시다. 이 판의 지뢰는 {all}입니다.",
            "Count the mines: the board has {all}."
        ),
        _ => say!(
            lang,
            "지뢰 수를 세어 봅시다. 전체 {all} 중 {found}개는 숫자로 자리가 정해졌고 {rest}가 남았습니다.",
            "Count the mines: of the board's {all}, the numbers pin down {found}, which leaves {left}."
        ),
    };
    let trouble = match left {
        0 => {
            return say!(lang, "{count} 그래서 {cell}은 안전합니다.", "{count} So {cell} is safe.");
        }
        _ if fewest > left => {
            say!(lang, "적어도 {fewest}개가 필요합니다", "the numbers would need at least {fewest}")
        }
        _ if most < left => say!(
            lang,
            "많아야 {most}개밖에 놓을 수 없습니다",
            "there would be room for at most {most}"
        ),
        _ => say!(
            lang,
            "어떻게 놓아도 꼭 {rest}가 되지 않습니다",
            "no way to meet the numbers would use exactly {left}"
        ),
    };
    say!(
        lang,
        "{count} {cell}이 지뢰라면 {trouble}. 그래서 {cell}은 안전합니다.",
        "{count} With a mine at {cell}, {trouble}. So {cell} is safe."
    )
}

impl Wording for Step {
    fn wording(&self, lang: Lang) -> String {
        let so_safe = are(lang, self.safe(), false);
        capitalised(match self {
            Self::Full { clue, mines: mined } => {
                let (clue, mined) = (named(lang, *clue, korean::topic), are(lang, mined, true));
                say!(
                    lang,
                    "{clue} 필요한 지뢰만큼만 칸이 남았으므로 {mined}.",
                    "{clue} has only as many cells left as it needs mines, so {mined}."
                )
            }
            Self::Satisfied { clue, .. } => {
                let (is_zero, clue) = (clue.number == 0, named(lang, *clue, korean::topic));
                match is_zero {
                    true => say!(
                        lang,
                        "{clue} 주변에 지뢰가 없다는 뜻이므로 {so_safe}.",
                        "{clue} has no mine round it, so {so_safe}."
                    ),
                    false => say!(
                        lang,
                        "{clue} 지뢰를 모두 찾았으므로 {so_safe}.",
                        "{clue} has all its mines, so {so_safe}."
                    ),
                }
            }
            Self::Overlap { low, high, pattern, mines, safe } => {
                let reason = capitalised(overlap(lang, *low, *high, mines, safe));
                match pattern.map(|pattern| pattern.wording(lang)) {
                    Some(name) => {
                        say!(lang, "{name}입니다. {reason}", "This is the {name}. {reason}")
                    }
                    None => reason,
                }
            }
            Self::Suppose { mine } => {
                let cell = say_short(lang, *mine);
                say!(lang, "{cell}이 지뢰라고 가정해 봅시다.", "Suppose that {cell} were a mine.")
            }
            Self::Broken { clue, .. } => {
                let trouble = match clue.needs {
                    ..0 => lang.pick("주변에 지뢰가 너무 많아집니다", "would have too many mines"),
                    _ => lang.pick(
                        "지뢰를 놓을 칸이 모자랍니다",
                        "would have too few cells left for its mines",
                    ),
                };
                let clue = named(lang, *clue, korean::topic);
                say!(
                    lang,
                    "그러면 {clue} {trouble}. 가정이 틀렸으니 {so_safe}.",
                    "Then {clue} {trouble}. That cannot be, so {so_safe}."
                )
            }
            Self::Clash { low, high, .. } => {
                let (low, high) =
                    (named(lang, *low, korean::object), named(lang, *high, korean::object));
                say!(
                    lang,
                    "그러면 {low} 넘기지 않고는 {high} 채울 수 없습니다. 가정이 틀렸으니 {so_safe}.",
                    "Then {high} could not get its mines without overfilling {low}. That cannot be, so {so_safe}."
                )
            }
            Self::Cases { clues, .. } => {
                let clues = cells(lang, clues);
                say!(
                    lang,
                    "그러면 나머지 지뢰를 어떻게 놓아도 {clues}의 숫자를 모두 맞출 수는 없습니다. 가정이 틀렸으니 {so_safe}.",
                    "Then no way to place the other mines meets all the numbers at {clues}. That cannot be, so {so_safe}."
                )
            }
            Self::MineCount { found, left, fewest, most, safe } => {
                mine_count(lang, *found, *left, (*fewest, *most), *safe)
            }
            _ => format!("{so_safe}."),
        })
    }
}

/// The words for each of the proof's steps, in their order.
pub fn steps(lang: Lang, proof: &Proof) -> Vec<String> {
    proof.steps.iter().map(|step| step.wording(lang)).collect()
}
