//! The values that settings take.

use binkan_locales::TAGS;

use super::Face;
use crate::prelude::*;

pub(super) trait Choice: Copy + Sized {
    fn all() -> Vec<Self>;
    fn name(self) -> &'static str;
    fn label(self) -> Message;

    fn is_offered(self, _: Face) -> bool {
        true
    }

    fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|choice| choice.name() == name)
    }

    fn offered(face: Face) -> Vec<(&'static str, Message)> {
        let offered = Self::all().into_iter().filter(|choice| choice.is_offered(face));
        offered.map(|choice| (choice.name(), choice.label())).collect()
    }
}

impl Choice for bool {
    fn all() -> Vec<Self> {
        [false, true].into()
    }

    fn name(self) -> &'static str {
        if self { "true" } else { "false" }
    }

    fn label(self) -> Message {
        Message::default()
    }
}

/// A language's tag, or none for that of the system.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LanguageChoice(pub Option<&'static str>);

impl Choice for LanguageChoice {
    fn all() -> Vec<Self> {
        [None].into_iter().chain(TAGS.iter().map(|&(tag, _)| Some(tag))).map(Self).collect()
    }

    fn name(self) -> &'static str {
        self.0.unwrap_or("auto")
    }

    fn label(self) -> Message {
        let own = TAGS.iter().find(|(tag, _)| Some(*tag) == self.0);
        own.map_or(message!("automatic"), |&(_, name)| name.into())
    }
}

/// Declares an enum of choices. `on` names the only face that offers one.
macro_rules! choices {
    ($(#[$meta:meta])* $name:ident { $($(#[$default:meta])? $variant:ident = $text:literal $(on $face:ident)?, $label:expr;)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name { $($(#[$default])? $variant),* }

        impl Choice for $name {
            fn all() -> Vec<Self> {
                [$(Self::$variant),*].into()
            }

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $text),* }
            }

            fn label(self) -> Message {
                match self { $(Self::$variant => $label),* }
            }

            fn is_offered(self, face: Face) -> bool {
                let only: &[Face] = match self { $(Self::$variant => &[$(Face::$face)?]),* };
                only.iter().all(|&only| only == face)
            }
        }
    };
}

choices! {
    Theme {
        #[default]
        Auto = "auto", message!("automatic");
        Dark = "dark", message!("dark");
        Light = "light", message!("light");
        ColourBlind = "colour-blind" on Terminal, message!("colour-blind");
        Classic = "classic", message!("classic");
        None = "none" on Terminal, message!("none");
    }
}

choices! {
    /// What the tiles of one colour have in common.
    TileColours {
        #[default]
        Fringe = "fringe", message!("fringes");
        Rows = "rows", message!("rows");
        Halves = "halves", message!("halves");
        None = "none", message!("none");
        Picture = "picture" on Page, message!("picture");
    }
}

impl TileColours {
    pub fn explanation(self) -> Option<Message> {
        match self {
            Self::Fringe => Some(message!("row-column-solved-share")),
            Self::Rows => Some(message!("tiles-belong-one-row")),
            Self::Halves => Some(message!("board-halved-again-again")),
            Self::None | Self::Picture => None,
        }
    }
}

choices! {
    /// The size of a Minesweeper cell in a terminal.
    CellSize {
        #[default]
        Small = "small", message!("small");
        Large = "large", message!("large");
    }
}

choices! {
    /// The side of a Minesweeper cell on the page.
    CellPixels {
        #[default]
        Fit = "fit", message!("fit");
        Tiny = "16", "16".into();
        Small = "24", "24".into();
        Large = "32", "32".into();
        Huge = "48", "48".into();
    }
}

choices! {
    /// The milliseconds for which a finger rests to make a long press.
    LongPress {
        Short = "200", message!("short-seconds", seconds = "0.2");
        #[default]
        Usual = "350", message!("short-seconds", seconds = "0.35");
        Long = "500", message!("short-seconds", seconds = "0.5");
        Longest = "800", message!("short-seconds", seconds = "0.8");
    }
}
