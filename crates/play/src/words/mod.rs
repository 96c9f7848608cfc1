//! Sentences in Korean and English. Each is written with both languages side by side, so one
//! that is missing does not compile.

pub mod doubt;
mod errors;
mod files;
pub mod glossary;
pub mod guess;
mod hint;
pub mod korean;
pub mod modes;
pub mod proof;
pub mod report;
pub mod results;
mod slide;
mod typed;

use alloc::{format, string::String};

use binkan_grid::{Cell, Seed, text};

/// A language in which every sentence is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    /// Tagged `ko`.
    Korean,
    /// Tagged `en`.
    #[default]
    English,
}

impl Lang {
    /// Reads a tag or a locale, such as `ko`, `en-GB` or `ko_KR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['_', '-', '.', '@']).next()?;
        [Self::Korean, Self::English]
            .into_iter()
            .find(|lang| lang.tag().eq_ignore_ascii_case(language))
    }

    const fn tag(self) -> &'static str {
        self.pick("ko", "en")
    }

    pub const fn pick<T: Copy>(self, korean: T, english: T) -> T {
        match self {
            Self::Korean => korean,
            Self::English => english,
        }
    }
}

pub use alloc::format as __format;

/// Formats the Korean or the English of a sentence: `say!(lang, "{n}턴", "turn {n}")`.
#[macro_export]
macro_rules! say {
    ($lang:expr, $korean:literal, $english:literal $(,)?) => {
        match $lang {
            $crate::words::Lang::Korean => $crate::words::__format!($korean),
            $crate::words::Lang::English => $crate::words::__format!($english),
        }
    };
}

/// Something that can be put in a player's words.
pub trait Wording {
    /// The phrase or sentence that a player reads. `Display`, where there is one, is for
    /// programmers.
    ///
    /// ```
    /// use binkan_grid::Cell;
    /// use binkan_play::words::{Lang, Wording};
    ///
    /// assert_eq!(Cell::new(0, 2).wording(Lang::English), "row 1, column 3");
    /// assert_eq!(Cell::new(0, 2).wording(Lang::Korean), "1행 3열");
    /// ```
    fn wording(&self, lang: Lang) -> String;
}

/// The Korean ends in 열, so the particles after it are always 은, 이, 을 and 과.
impl Wording for Cell {
    fn wording(&self, lang: Lang) -> String {
        let [row, column] = self.counted_from_one();
        say!(lang, "{row}행 {column}열", "row {row}, column {column}")
    }
}

/// A count with its Korean counter or its English noun: `counted(lang, 2, "개", "mine")`.
pub fn counted(lang: Lang, count: usize, counter: &str, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    say!(lang, "{count}{counter}", "{count} {noun}{plural}")
}

/// Starts a sentence with a capital letter.
pub fn capitalised(mut sentence: String) -> String {
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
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

/// A seed as a player types it, or the sentence that says what one is.
pub fn read_seed(typed: &str, lang: Lang) -> Result<Seed, String> {
    let most = u64::MAX;
    text::fold(typed).trim().parse().map(Seed).map_err(|_| {
        say!(
            lang,
            "시드는 0부터 {most}까지의 정수입니다.",
            "A seed is a whole number from 0 to {most}."
        )
    })
}
