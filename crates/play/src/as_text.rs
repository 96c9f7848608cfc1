//! Values that cross to the page or its workers in the text that they are stored as.

/// Implements `Serialize` and `Deserialize` from a function that writes the text and one that reads it.
#[macro_export]
macro_rules! serde_as_text {
    ($name:ty, $write:expr, $read:expr) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$write(self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text =
                    <alloc::string::String as serde::Deserialize>::deserialize(deserializer)?;
                $read(text.as_str())
                    .ok_or_else(|| serde::de::Error::custom(concat!("no ", stringify!($name))))
            }
        }
    };
}

use alloc::string::ToString;

use crate::{Day, Exercise, Mode, Replay, history::stored_text};

serde_as_text!(Replay, stored_text, |text| Replay::from_text(text).ok());
serde_as_text!(Exercise, Exercise::to_text, Exercise::from_text);
serde_as_text!(Mode, Mode::to_string, Mode::read);
serde_as_text!(Day, Day::to_string, |text: &str| text.parse().ok());

/// Declares types that cross to the page as JSON, from which its TypeScript types are generated.
#[macro_export]
macro_rules! json_types {
    ($($(#[$meta:meta])* $vis:vis $kind:ident $name:ident $body:tt)*) => {
        $(
            #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
            #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            $(#[$meta])*
            $vis $kind $name $body
        )*
    };
}

impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        self.to_text() == other.to_text()
    }
}

serde_as_text!(crate::contest::Key, ToString::to_string, |text: &str| text.parse().ok());
