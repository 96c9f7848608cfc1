//! What is known of a position from a picture, beside its rows. As text it is comment lines, which
//! are the same in every language, so it survives a pipe, a file and a paste.

use alloc::{format, string::String, vec::Vec};

use binkan_grid::{Cell, Edge, Size, text};

use crate::Outcome;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scan {
    /// The cells that may have been misread.
    pub unsure: Vec<Cell>,
    /// The sides where the board may go on.
    pub cut: Vec<Edge>,
    /// The number of mines, from the counter and the flags. It is never used until the player confirms it.
    pub counter: Option<usize>,
    pub finished: Option<Outcome>,
    /// Where the picture has several boards: the side that this one is on.
    pub chosen: Option<Edge>,
}

pub fn outcome_key(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Won { "won" } else { "lost" }
}

impl Scan {
    pub fn lines(&self) -> Vec<String> {
        let unsure = self.unsure.iter().map(|cell| cell.counted_from_one());
        let values: [(&str, String); 5] = [
            ("cut", self.cut.iter().map(|edge| format!(" {}", edge.key())).collect()),
            ("counter", self.counter.iter().map(|mines| format!(" {mines}")).collect()),
            ("finished", self.finished.iter().map(|&it| format!(" {}", outcome_key(it))).collect()),
            ("chosen", self.chosen.iter().map(|edge| format!(" {}", edge.key())).collect()),
            ("unsure", unsure.map(|[row, column]| format!(" {row},{column}")).collect()),
        ];
        let given = values.into_iter().filter(|(_, value)| !value.is_empty());
        given.map(|(label, value)| format!("# {label}:{value}")).collect()
    }

    /// From any text that has such lines among others. `None` if its doubts cannot be read, since
    /// advice would be wrong without them.
    pub fn read(written: &str, size: Size) -> Option<Self> {
        let words = |label: &'static str| {
            let value = move |(_, line): (_, &'_ str)| -> Option<Vec<String>> {
                let value =
                    line.trim_start().strip_prefix("# ")?.strip_prefix(label)?.strip_prefix(':')?;
                Some(text::fields(value).map(String::from).collect())
            };
            text::lines(written).filter_map(value).flatten()
        };
        let numbers: Vec<i64> =
            words("unsure").map(|word| text::integer(&word)).collect::<Option<_>>()?;
        let (unsure, []) = numbers.as_chunks::<2>() else { return None };
        let finished = |word: String| {
            [Outcome::Won, Outcome::Lost].into_iter().find(|&it| outcome_key(it) == word)
        };
        Some(Self {
            unsure: unsure
                .iter()
                .map(|&[row, column]| size.cell_from_one(row, column).ok())
                .collect::<Option<_>>()?,
            cut: words("cut").map(|word| Edge::named(&word)).collect::<Option<_>>()?,
            counter: words("counter").find_map(|word| text::natural(&word)),
            finished: words("finished").find_map(finished),
            chosen: words("chosen").find_map(|word| Edge::named(&word)),
        })
    }
}
