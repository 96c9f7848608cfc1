//! Proofs for Minesweeper, as a good player would put them.

use alloc::{format, string::String, vec::Vec};

use binkan_grid::Cell;
use binkan_mines::{Clue, Pattern, Proof, Step};

use super::{Lang, Wording, capitalised, counted, korean};
use crate::say;

/// The Korean ends in 열 or 칸, which take the same particles.
pub fn cells(lang: Lang, cells: &[Cell]) -> String {
    const MOST_NAMED: usize = 8;
    let named = if cells.len() > MOST_NAMED { &cells[..MOST_NAMED - 2] } else { cells };
    let mut names: Vec<String> = named.iter().map(|cell| say_short(lang, *cell)).collect();
    let others = cells.len() - named.len();
    match lang {
        _ if others == 0 => {}
        Lang::Korean => return format!("{} 외 {others}칸", names.join(", ")),
        Lang::English => names.push(format!("{others} more")),
    }
    listed(lang, names)
}

fn listed(lang: Lang, mut names: Vec<String>) -> String {
    let last = names.pop().unwrap_or_default();
    let (others, and) = (names.join(", "), lang.pick(",", " and"));
    if names.is_empty() { last } else { format!("{others}{and} {last}") }
}

pub(super) fn say_short(lang: Lang, cell: Cell) -> String {
    let [row, column] = cell.counted_from_one();
    say!(lang, "{row}행 {column}열", "({row}, {column})")
}

fn mines(lang: Lang, count: impl TryInto<usize>) -> String {
    counted(lang, count.try_into().unwrap_or(0), "개", "mine")
}

impl Wording for Pattern {
    fn wording(&self, lang: Lang) -> String {
        let name = match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
        };
        say!(lang, "{name} 패턴", "{name} pattern")
    }
}

/// The letters that a picture gives to cells. Read in Korean each ends in a vowel, so all take the
/// same particles, and none looks like a digit or like a mark on the board.
pub const LETTERS: &str = "ABCDEFGHJKPQTUVWYZ";

/// The letter of a cell, if `lettered` has it early enough to get one.
pub(crate) fn letter_of(cell: Cell, lettered: &[Cell]) -> Option<char> {
    LETTERS.chars().zip(lettered).find(|(_, other)| **other == cell).map(|(letter, _)| letter)
}

/// A Korean particle after a consonant, and after a vowel.
type Particle = [&'static str; 2];
const TOPIC: Particle = ["은", "는"];
const SUBJECT: Particle = ["이", "가"];
const OBJECT: Particle = ["을", "를"];
const BARE: Particle = ["", ""];

/// Beside a picture it calls cells by their letters, and otherwise by their rows and columns.
pub(super) struct Voice<'a> {
    pub(super) lang: Lang,
    pub(super) lettered: &'a [Cell],
}

impl Voice<'_> {
    fn letter(&self, cell: Cell, [_, after_vowel]: Particle) -> Option<String> {
        let particle = self.lang.pick(after_vowel, "");
        letter_of(cell, self.lettered).map(|letter| format!("{letter}{particle}"))
    }

    fn cell(&self, cell: Cell, particle: Particle) -> String {
        let placed = || say_short(self.lang, cell) + self.lang.pick(particle[0], "");
        self.letter(cell, particle).unwrap_or_else(placed)
    }

    fn clue(&self, clue: Clue, particle: Particle) -> String {
        let (cell, number) = (say_short(self.lang, clue.cell), clue.number);
        let korean = korean::with_particle(number.into(), particle[0], particle[1]);
        self.letter(clue.cell, particle)
            .unwrap_or_else(|| say!(self.lang, "{cell}의 {korean}", "the {number} at {cell}"))
    }

    /// A number that the sentence before has just named.
    fn again(&self, clue: Clue) -> String {
        let number = clue.number;
        self.letter(clue.cell, BARE)
            .unwrap_or_else(|| say!(self.lang, "이 {number}", "that {number}"))
    }

    /// Several numbers. The Korean ends in 숫자.
    pub(super) fn numbers(&self, clues: &[Cell]) -> String {
        let (lang, plural) = (self.lang, if clues.len() == 1 { "" } else { "s" });
        let letters: Option<Vec<String>> = clues.iter().map(|&at| self.letter(at, BARE)).collect();
        let Some(mut letters) = letters else {
            let places = cells(lang, clues);
            return say!(lang, "{places}의 숫자", "the number{plural} at {places}");
        };
        letters.sort();
        let letters = listed(lang, letters);
        say!(lang, "{letters}로 표시한 숫자", "the number{plural} marked {letters}")
    }

    /// What a step concludes of the cells round a number. `are_all` if they are all that it has left.
    fn are(&self, list: &[Cell], is_mined: bool, owner: Clue, are_all: bool) -> String {
        let (lang, is_one) = (self.lang, list.len() == 1);
        let subject = match (self.letter(owner.cell, BARE), are_all) {
            (None, _) => cells(lang, list),
            (Some(_), true) => lang.pick("그 칸", if is_one { "that cell" } else { "they" }).into(),
            (Some(owner), false) if is_one => {
                say!(lang, "{owner}의 나머지 한 칸", "{owner}'s other cell")
            }
            (Some(owner), false) => say!(lang, "{owner}의 나머지 칸", "{owner}'s other cells"),
        };
        match (is_mined, is_one) {
            (true, true) => say!(lang, "{subject}은 지뢰입니다", "{subject} is a mine"),
            (true, false) => say!(lang, "{subject}은 모두 지뢰입니다", "{subject} are mines"),
            (false, true) => say!(lang, "{subject}은 안전합니다", "{subject} is safe"),
            (false, false) => say!(lang, "{subject}은 모두 안전합니다", "{subject} are safe"),
        }
    }

    /// Such as `A needs 1 more mine`. The Korean lacks the ending of its verb.
    fn needs(&self, clue: Clue) -> String {
        let (name, count) = (self.clue(clue, TOPIC), clue.needs);
        let more = if count == clue.number as i8 { "" } else { self.lang.pick("더 ", "more ") };
        let plural = if count == 1 { "" } else { "s" };
        say!(
            self.lang,
            "{name} 지뢰 {count}개가 {more}필요",
            "{name} needs {count} {more}mine{plural}"
        )
    }

    fn overlap(&self, low: Clue, high: Clue, mined: &[Cell], safe: &[Cell]) -> String {
        let (lang, needs, lower) = (self.lang, self.needs(high), self.clue(low, BARE));
        let (safe_ones, allowed) = (self.are(safe, false, low, false), low.needs);
        if mined.is_empty() {
            let again = self.again(low);
            return say!(
                lang,
                "{needs}한데, 그 후보 칸은 모두 {lower}에도 닿아 있습니다. 그 지뢰가 곧 {again}의 지뢰이므로 {safe_ones}.",
                "{needs}, and every cell that could hold one also touches {lower}. So {again} has all its mines there, and {safe_ones}.",
            );
        }
        let mined_ones = self.are(mined, true, high, false);
        let first = say!(
            lang,
            "{needs}한데, {lower} 때문에 겹치는 칸에는 지뢰가 최대 {allowed}개입니다. 그래서 {mined_ones}.",
            "{needs}, but the cells that it shares with {lower} can hold only {allowed}. So {mined_ones}."
        );
        match safe {
            [] => first,
            _ => say!(
                lang,
                "{first} 겹치는 칸에는 지뢰가 꼭 {allowed}개 있으니 {safe_ones}.",
                "{first} The shared cells then hold exactly {allowed}, so {safe_ones}."
            ),
        }
    }

    fn so_safe(&self, cell: Cell) -> String {
        let cell = self.cell(cell, TOPIC);
        say!(self.lang, "{cell} 안전합니다", "{cell} is safe")
    }

    fn mine_count(&self, found: usize, left: usize, range: (usize, usize), safe: Cell) -> String {
        let (lang, (fewest, most), so_safe) = (self.lang, range, self.so_safe(safe));
        let (cell, all, rest) =
            (self.cell(safe, SUBJECT), mines(lang, found + left), mines(lang, left));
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
            0 => return say!(lang, "{count} 그래서 {so_safe}.", "{count} So {so_safe}."),
            _ if fewest > left => say!(
                lang,
                "지뢰가 적어도 {fewest}개 필요합니다",
                "the numbers would need at least {fewest}"
            ),
            _ if most < left => say!(
                lang,
                "지뢰를 많아야 {most}개밖에 놓을 수 없습니다",
                "there would be room for at most {most} of those {left}"
            ),
            _ => say!(
                lang,
                "어떻게 놓아도 꼭 {rest}가 되지 않습니다",
                "no way to meet the numbers would use exactly {left}"
            ),
        };
        say!(
            lang,
            "{count} {cell} 지뢰라면 {trouble}. 그래서 {so_safe}.",
            "{count} With a mine at {cell}, {trouble}. So {so_safe}."
        )
    }

    /// The end of a supposition.
    fn refuted(&self, trouble: String, safe: Cell) -> String {
        let so_safe = self.so_safe(safe);
        say!(
            self.lang,
            "그러면 {trouble}. 가정이 틀렸으니 {so_safe}.",
            "Then {trouble}. That cannot be, so {so_safe}."
        )
    }

    pub(super) fn step(&self, step: &Step) -> String {
        let lang = self.lang;
        capitalised(match step {
            Step::Full { clue, mines } => {
                let (needs, mined) = (self.needs(*clue), self.are(mines, true, *clue, true));
                let left = counted(lang, mines.len(), "개", "cell");
                say!(
                    lang,
                    "{needs}한데 주변에 남은 칸도 {left}뿐이므로 {mined}.",
                    "{needs} and has just {left} left, so {mined}."
                )
            }
            Step::Satisfied { clue, safe } => {
                let (name, safe) = (self.clue(*clue, TOPIC), self.are(safe, false, *clue, false));
                let own = mines(lang, clue.number);
                match clue.number {
                    0 => say!(
                        lang,
                        "{name} 주변에 지뢰가 없다는 뜻이므로 {safe}.",
                        "{name} has no mine round it, so {safe}."
                    ),
                    _ => say!(
                        lang,
                        "{name} 주변의 지뢰 {own}를 이미 찾았으므로 {safe}.",
                        "{name} already touches its {own}, so {safe}."
                    ),
                }
            }
            Step::Overlap { low, high, pattern, mines, safe } => {
                let reason = capitalised(self.overlap(*low, *high, mines, safe));
                match pattern.map(|pattern| pattern.wording(lang)) {
                    Some(name) => {
                        say!(lang, "{name}입니다. {reason}", "This is the {name}. {reason}")
                    }
                    None => reason,
                }
            }
            Step::Suppose { mine } => {
                let cell = self.cell(*mine, SUBJECT);
                say!(lang, "{cell} 지뢰라고 가정해 봅시다.", "Suppose that {cell} were a mine.")
            }
            Step::Broken { clue, safe } => {
                let trouble = match clue.needs {
                    ..0 => lang.pick("주변에 지뢰가 너무 많아집니다", "would touch too many mines"),
                    _ => lang.pick(
                        "지뢰를 놓을 칸이 모자랍니다",
                        "would have too few cells left for its mines",
                    ),
                };
                self.refuted(format!("{} {trouble}", self.clue(*clue, TOPIC)), *safe)
            }
            Step::Clash { low, high, safe } => {
                let (low, high) = (self.clue(*low, BARE), self.clue(*high, OBJECT));
                let trouble = say!(
                    lang,
                    "{high} 채울 때 {low} 주변에 지뢰가 너무 많아집니다",
                    "giving {high} its mines would give {low} too many"
                );
                self.refuted(trouble, *safe)
            }
            Step::Cases { clues, safe } => {
                let numbers = self.numbers(clues);
                let trouble = say!(
                    lang,
                    "나머지 지뢰를 어떻게 놓아도 {numbers}를 모두 맞출 수는 없습니다",
                    "no way to place the other mines meets all {numbers}"
                );
                self.refuted(trouble, *safe)
            }
            Step::MineCount { found, left, fewest, most, safe } => {
                self.mine_count(*found, *left, (*fewest, *most), *safe)
            }
        })
    }
}

impl Wording for Step {
    fn wording(&self, lang: Lang) -> String {
        Voice { lang, lettered: &[] }.step(self)
    }
}

/// The words for each of the proof's steps, in their order.
pub fn steps(lang: Lang, proof: &Proof) -> Vec<String> {
    lettered_steps(lang, proof, &[])
}

/// [`steps`] for a picture in which the `lettered` cells bear [`LETTERS`].
pub fn lettered_steps(lang: Lang, proof: &Proof, lettered: &[Cell]) -> Vec<String> {
    proof.steps.iter().map(|step| Voice { lang, lettered }.step(step)).collect()
}
