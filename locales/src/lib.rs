//! Binkan's sentences. Each language has a folder of Fluent files beside this crate's source, and
//! logic names a sentence with a [`Message`]. This crate is internal to Binkan.
//!
//! ```
//! use binkan_locales::{Message, message};
//!
//! let count = 3;
//! assert_eq!(message!("count-moves", count), message!("count-moves", count = 1 + 2));
//! assert!(Message::sentences([]).is_empty());
//! ```
//!
//! An id or an argument that the files do not have fails the build.
//!
//! ```compile_fail
//! binkan_locales::message!("count-moves", amount = 3);
//! ```

// The declarations of the page's types are made with `std`.
#![cfg_attr(not(feature = "typescript"), no_std)]

extern crate alloc;

mod json;
mod message;

pub use self::message::{Argument, Message};

/// A folder of Fluent files.
#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// The folder's name, such as `ko`.
    pub tag: &'static str,
    /// Each file's subject and its text.
    pub files: &'static [(&'static str, &'static str)],
}

pub static LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Each language's tag and its own name for itself. Unlike [`LANGUAGES`], it brings no sentences into a program.
pub const TAGS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/tags.rs"));

/// Each message's id and the names of its arguments, in the order of the ids.
pub const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl Language {
    /// Reads a tag or a locale, such as `ko`, `en-GB` or `ko_KR.UTF-8`.
    pub fn named(locale: &str) -> Option<&'static Self> {
        let tag = locale.trim().split(['_', '-', '.', '@']).next()?;
        LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(tag))
    }

    /// The language that stands in for any message that another lacks.
    pub fn english() -> &'static Self {
        Self::named("en").expect("there is a folder `en`")
    }
}

/// A [`Message`] from its id and its arguments, each written `name = value` or just `name`.
#[macro_export]
macro_rules! message {
    ($id:literal $(,)?) => {{
        const _: () = $crate::check($id, &[]);
        $crate::Message::plain($id)
    }};
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        const _: () = $crate::check($id, &[$(stringify!($name)),+]);
        $crate::Message::new($id, &[$((stringify!($name), &$crate::message!(@value $name $($value)?))),+])
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Stops the build unless the files have this message with exactly these arguments.
pub const fn check(id: &str, given: &[&str]) {
    let (mut low, mut high) = (0, MESSAGES.len());
    while low + 1 < high {
        let middle = (low + high) / 2;
        (low, high) =
            if is_before(id, MESSAGES[middle].0) { (low, middle) } else { (middle, high) };
    }
    let (found, wanted) = MESSAGES[low];
    assert!(contains(&[found], id), "no file in locales/en has this id");
    assert!(given.len() == wanted.len(), "the message takes another number of arguments");
    let mut place = 0;
    while place < wanted.len() {
        assert!(contains(given, wanted[place]), "the message's arguments have other names");
        place += 1;
    }
}

const fn is_before(one: &str, other: &str) -> bool {
    let (one, other, mut at) = (one.as_bytes(), other.as_bytes(), 0);
    while at < one.len() && at < other.len() && one[at] == other[at] {
        at += 1;
    }
    at < other.len() && (at == one.len() || one[at] < other[at])
}

const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => {
            !is_before(first, name) && !is_before(name, first) || contains(rest, name)
        }
    }
}
