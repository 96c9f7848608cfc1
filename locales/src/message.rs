//! Something to say, in no language yet.

use alloc::{
    borrow::Cow,
    string::{String, ToString},
    vec::Vec,
};

use crate::message;

/// The page turns each into text as it arrives, so there its type is a string.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Message {
    /// It is the same in every language, as a player's name or a figure is.
    Text(String),
    /// A sentence can choose its plural by it.
    Number(i64),
    /// A message of the Fluent files, with the values of its arguments.
    Named { id: Cow<'static, str>, arguments: Vec<(Cow<'static, str>, Message)> },
}

impl Message {
    /// For [`message!`], which checks the id.
    pub const fn plain(id: &'static str) -> Self {
        Self::Named { id: Cow::Borrowed(id), arguments: Vec::new() }
    }

    /// For [`message!`], which checks the id and the names.
    pub fn new(id: &'static str, arguments: &[(&'static str, &dyn Argument)]) -> Self {
        let arguments =
            arguments.iter().map(|(name, value)| (Cow::Borrowed(*name), value.to_message()));
        Self::Named { id: id.into(), arguments: arguments.collect() }
    }

    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Text(text) if text.is_empty())
    }

    /// With a capital first, in a language that has them.
    pub fn capitalised(self) -> Self {
        message!("capitalised", text = self)
    }

    /// One after another, as a paragraph.
    pub fn sentences(all: impl IntoIterator<Item = Self>) -> Self {
        joined(all, |first, next| message!("join-sentences", first, next))
    }

    /// Each on a line of its own.
    pub fn lines(all: impl IntoIterator<Item = Self>) -> Self {
        joined(all, |first, next| message!("join-lines", first, next))
    }

    /// With spaces between them, in any language.
    pub fn spaced(all: impl IntoIterator<Item = Self>) -> Self {
        joined(all, |first, next| message!("join-spaced", first, next))
    }

    /// With commas between them.
    pub fn list(all: impl IntoIterator<Item = Self>) -> Self {
        joined(all, |first, next| message!("join-list", first, next))
    }

    /// The parts of a label, with dots between them.
    pub fn parts(all: impl IntoIterator<Item = Self>) -> Self {
        joined(all, |first, next| message!("join-parts", first, next))
    }
}

/// Empty messages are left out.
fn joined(
    all: impl IntoIterator<Item = Message>,
    join: fn(Message, Message) -> Message,
) -> Message {
    all.into_iter().filter(|part| !part.is_empty()).reduce(join).unwrap_or_default()
}

impl Default for Message {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// A value that a message can take.
pub trait Argument {
    fn to_message(&self) -> Message;
}

impl Argument for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_message(&self) -> Message {
        T::to_message(self)
    }
}

macro_rules! arguments {
    (text: $($text:ty),*; numbers: $($number:ty),*) => {
        $(impl Argument for $text {
            fn to_message(&self) -> Message {
                Message::text(self)
            }
        })*
        $(impl Argument for $number {
            /// Fluent holds numbers as floats, so a very large one goes as text to keep its digits.
            fn to_message(&self) -> Message {
                i32::try_from(*self).map_or_else(|_| Message::text(self), |small| Message::Number(small.into()))
            }
        })*
    };
}

arguments!(text: str, String, char; numbers: u8, i8, u16, i32, u32, i64, u64, usize);
