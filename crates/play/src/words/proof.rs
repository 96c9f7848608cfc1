//! Proofs for Minesweeper, as a good player would put them.

use alloc::vec::Vec;

use binkan_grid::Cell;
use binkan_locales::{Message, message};
use binkan_mines::{Clue, Pattern, Proof, Step};

use super::Wording;

/// The letters that a picture gives to cells. None looks like a digit or like a mark on the board.
pub const LETTERS: &str = "ABCDEFGHJKPQTUVWYZ";

/// A few cells by their rows and columns, and how many more there are.
pub fn cells(cells: &[Cell]) -> Message {
    const MOST_NAMED: usize = 8;
    if cells.len() <= MOST_NAMED {
        return listed(cells.iter().map(|&cell| short_name(cell)).collect());
    }
    let (named, others) = cells.split_at(MOST_NAMED - 2);
    let cells = Message::list(named.iter().map(|&cell| short_name(cell)));
    message!("cells-and-more", cells, others = others.len())
}

fn listed(mut names: Vec<Message>) -> Message {
    let last = names.pop().unwrap_or_default();
    if names.is_empty() {
        return last;
    }
    message!("join-last", last, others = Message::list(names))
}

pub(super) fn short_name(cell: Cell) -> Message {
    let [row, column] = cell.counted_from_one();
    message!("cell-short", row, column)
}

/// The cell, if the message is just a cell's name, long or short.
pub fn named_cell(message: &Message) -> Option<Cell> {
    let Message::Named { arguments, .. } = message else { return None };
    let [(_, Message::Number(row)), (_, Message::Number(column))] = arguments[..] else {
        return None;
    };
    let [row, column] = [row, column].map(|number| (number - 1).try_into().ok());
    Some(Cell::new(row?, column?))
        .filter(|cell| [cell.wording(), short_name(*cell)].contains(message))
}

impl Wording for Pattern {
    fn wording(&self) -> Message {
        let name = match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
        };
        message!("pattern", name)
    }
}

/// The letter of a cell, if `lettered` has it early enough to get one.
pub(crate) fn letter_of(cell: Cell, lettered: &[Cell]) -> Option<char> {
    LETTERS.chars().zip(lettered).find(|(_, other)| **other == cell).map(|(letter, _)| letter)
}

/// The brackets keep an `A` from reading as a word. The page draws it as the board does.
pub fn badge(letter: char) -> Message {
    alloc::format!("[{letter}]").into()
}

/// Beside a picture it calls cells by their letters, and otherwise by their rows and columns.
pub(super) struct Narrator<'a> {
    pub(super) lettered: &'a [Cell],
}

impl Narrator<'_> {
    fn letter(&self, cell: Cell) -> Option<Message> {
        letter_of(cell, self.lettered).map(badge)
    }

    fn cell(&self, cell: Cell) -> Message {
        self.letter(cell).unwrap_or_else(|| short_name(cell))
    }

    fn clue(&self, Clue { cell, number, .. }: Clue) -> Message {
        let placed = || message!("clue-at", number, cell = short_name(cell));
        self.letter(cell).unwrap_or_else(placed)
    }

    /// A number that the sentence before has just named.
    fn again(&self, Clue { cell, number, .. }: Clue) -> Message {
        self.letter(cell).unwrap_or_else(|| message!("clue-again", number))
    }

    pub(super) fn numbers(&self, clues: &[Cell]) -> Message {
        let count = clues.len();
        let letters: Option<Vec<char>> =
            clues.iter().map(|&at| letter_of(at, self.lettered)).collect();
        let Some(mut letters) = letters else {
            return message!("clues-at", count, places = cells(clues));
        };
        letters.sort_unstable();
        let letters = listed(letters.into_iter().map(badge).collect());
        message!("clues-marked", letters, count)
    }

    /// The cells round a number that a step decides. `are_all` if they are all that it has left.
    fn decided(&self, list: &[Cell], owner: Clue, are_all: bool) -> Message {
        match (self.letter(owner.cell), are_all, list.len()) {
            (None, ..) => cells(list),
            (Some(_), true, count) => message!("those-cells", count),
            (Some(owner), false, 1) => message!("other-cell-of", owner),
            (Some(owner), false, _) => message!("other-cells-of", owner),
        }
    }

    fn are_mines(&self, list: &[Cell], owner: Clue, are_all: bool) -> Message {
        match self.decided(list, owner, are_all) {
            cell if list.len() == 1 => message!("clause-is-mine", cell),
            cells => message!("clause-are-mines", cells),
        }
    }

    fn are_safe(&self, list: &[Cell], owner: Clue) -> Message {
        match self.decided(list, owner, false) {
            cell if list.len() == 1 => is_safe(cell),
            cells => message!("clause-are-safe", cells),
        }
    }

    /// The first clause of a sentence, such as `A needs 1 more mine`.
    fn needs(&self, clue: Clue) -> Message {
        let (name, count) = (self.clue(clue), clue.needs);
        match count == clue.number as i8 {
            true => message!("clause-needs", name, count),
            false => message!("clause-needs-more", name, count),
        }
    }

    fn overlap(&self, low: Clue, high: Clue, mined: &[Cell], safe: &[Cell]) -> Message {
        let (needs, lower) = (self.needs(high), self.clue(low));
        let (safe_ones, allowed) = (self.are_safe(safe, low), low.needs);
        if mined.is_empty() {
            return message!("step-contained", needs, lower, safe_ones, again = self.again(low));
        }
        let mined_ones = self.are_mines(mined, high, false);
        let first = message!("step-overlap", needs, lower, allowed, mined_ones);
        let second = message!("step-overlap-safe", allowed, safe_ones);
        if safe.is_empty() { first } else { Message::sentences([first, second]) }
    }

    fn mine_count(
        &self,
        found: usize,
        left: usize,
        (fewest, most): (usize, usize),
        safe: Cell,
    ) -> Message {
        let (cell, all) = (self.cell(safe), found + left);
        let count = match found {
            0 => message!("step-count", all),
            _ => message!("step-count-rest", all, found, left),
        };
        let trouble = match left {
            0 => Message::default(),
            _ if fewest > left => message!("step-count-too-few", cell, fewest),
            _ if most < left => message!("step-count-too-many", cell, most, left),
            _ => message!("step-count-inexact", cell, left),
        };
        Message::sentences([count, trouble, message!("step-so-safe", cell)])
    }

    /// The end of a supposition.
    fn refuted(&self, trouble: Message, safe: Cell) -> Message {
        let cell = self.cell(safe);
        Message::sentences([trouble, message!("step-refuted", cell)])
    }

    fn step(&self, step: &Step) -> Message {
        match step {
            Step::Full { clue, mines } => {
                let (needs, mined, left) =
                    (self.needs(*clue), self.are_mines(mines, *clue, true), mines.len());
                message!("step-full", needs, left, mined)
            }
            Step::Satisfied { clue, safe } => {
                let (name, safe) = (self.clue(*clue), self.are_safe(safe, *clue));
                match clue.number {
                    0 => message!("step-zero", name, safe),
                    count => message!("step-satisfied", name, count, safe),
                }
            }
            Step::Overlap { low, high, pattern, mines, safe } => {
                let named = pattern.map(|it| message!("step-pattern", name = it.wording()));
                Message::sentences(
                    named.into_iter().chain([self.overlap(*low, *high, mines, safe)]),
                )
            }
            Step::Suppose { mine } => {
                message!("step-suppose", cell = self.cell(*mine))
            }
            Step::Broken { clue, safe } => {
                let name = self.clue(*clue);
                let trouble = match clue.needs {
                    ..0 => message!("step-too-many", name),
                    _ => message!("step-too-few", name),
                };
                self.refuted(trouble, *safe)
            }
            Step::Clash { low, high, safe } => {
                let (low, high) = (self.clue(*low), self.clue(*high));
                self.refuted(message!("step-clash", high, low), *safe)
            }
            Step::Cases { clues, safe } => {
                let numbers = self.numbers(clues);
                self.refuted(message!("step-cases", numbers), *safe)
            }
            Step::MineCount { found, left, fewest, most, safe } => {
                self.mine_count(*found, *left, (*fewest, *most), *safe)
            }
        }
    }
}

fn is_safe(cell: Message) -> Message {
    message!("clause-is-safe", cell)
}

/// The words for each of a proof's steps. The `lettered` cells bear [`LETTERS`] in a picture.
pub fn steps(proof: &Proof, lettered: &[Cell]) -> Vec<Message> {
    proof.steps.iter().map(|step| Narrator { lettered }.step(step)).collect()
}
