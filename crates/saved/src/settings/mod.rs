//! The player's settings. Every face has this one schema, with the names of the terminal's file.

mod choices;

use alloc::collections::BTreeSet;

use binkan_locales::Language;

use self::choices::{CellPixels, Choice, LanguageChoice, LongPress};
pub use self::choices::{CellSize, Theme, TileColours};
use crate::{Keys, prelude::*};

/// How the player meets Binkan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// A line at a time, with no pictures.
    Console,
    Terminal,
    Page,
}

macro_rules! settings {
    ($($(#[$meta:meta])* $field:ident: $kind:ty = $variant:ident, $label:expr;)*) => {
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Settings {
            $($(#[$meta])* pub $field: $kind,)*
            pub keys: Keys,
            /// The address of a hosted page, which makes the terminal's challenges links.
            pub page: Option<String>,
            /// The others have their defaults, which a backup may replace.
            chosen: BTreeSet<Setting>,
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case", ascii_case_insensitive)]
        pub enum Setting { $($variant),* }

        impl Setting {
            pub fn label(self) -> Message {
                match self { $(Self::$variant => $label),* }
            }

            /// The name and the label of each value that a face offers.
            pub fn choices(self, face: Face) -> Vec<(&'static str, Message)> {
                match self { $(Self::$variant => <$kind>::offered(face)),* }
            }
        }

        impl Settings {
            /// The name of a setting's value.
            pub fn get(&self, setting: Setting) -> &'static str {
                match setting { $(Setting::$variant => self.$field.name()),* }
            }

            /// False if the setting has no value of that name.
            pub fn set(&mut self, setting: Setting, value: &str) -> bool {
                let is_known = match setting {
                    $(Setting::$variant => <$kind>::named(value).map(|value| self.$field = value).is_some()),*
                };
                self.chosen.extend(is_known.then_some(setting));
                is_known
            }
        }
    };
}

settings! {
    language: LanguageChoice = Language, message!("language");
    theme: Theme = Theme, message!("theme");
    /// For a terminal or a font that lacks the other characters.
    ascii: bool = Ascii, message!("ascii-only");
    no_guess: bool = NoGuess, message!("no-guessing");
    tile_colours: TileColours = TileColours, message!("tile-colours");
    /// Tiles slide when the pointer is over them, with no click.
    hover: bool = Hover, message!("hover-to-slide");
    cell_size: CellSize = CellSize, message!("cell-size");
    cell_pixels: CellPixels = CellPixels, message!("cell-size-pixels");
    long_press: LongPress = LongPress, message!("a-long-press");
    question_marks: bool = QuestionMarks, message!("setting-question-marks");
    no_flags: bool = NoFlags, message!("setting-no-flags");
    /// Opening a number flags its neighbours, when they must all be mines.
    easy_flags: bool = EasyFlags, message!("setting-easy-flags");
    chord_by_both: bool = ChordByBoth, message!("setting-chord-by-both");
    live_rate: bool = LiveRate, message!("setting-live-rate");
    hundredths: bool = Hundredths, message!("setting-hundredths");
    /// The keys that open and flag act on the cell under the pointer.
    keys_at_pointer: bool = KeysAtPointer, message!("keys-act-pointer");
    sound: bool = Sound, message!("setting-sound");
    no_motion: bool = NoMotion, message!("setting-no-motion");
}

fn is_web_address(written: &str) -> bool {
    let rest = written.strip_prefix("https://").or(written.strip_prefix("http://"));
    rest.is_some_and(|rest| {
        !rest.is_empty() && !rest.contains(|it: char| it.is_whitespace() || it.is_control())
    })
}

impl Setting {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_on(self, face: Face) -> bool {
        match self {
            Self::Ascii | Self::CellSize => face != Face::Page,
            Self::CellPixels | Self::LongPress | Self::Sound | Self::NoMotion => face == Face::Page,
            _ => true,
        }
    }

    pub fn is_switch(self) -> bool {
        Settings::default().get(self) == "false"
    }
}

impl Settings {
    /// The name under which a face stores all of the player's own keys.
    pub const KEYS: &str = "keys";
    pub const PAGE: &str = "page";

    /// `None` where the system's is to be followed.
    pub fn language(&self) -> Option<&'static Language> {
        Language::named(self.language.0?)
    }

    /// Takes a setting or the keys as a face stored them. False if they are neither.
    pub fn take_in(&mut self, name: &str, value: &str) -> bool {
        if name == Self::KEYS {
            self.keys.take_in(value);
            return true;
        }
        if name == Self::PAGE {
            let address = value.trim().split('#').next().filter(|it| is_web_address(it));
            self.page = address.map(String::from);
            return address.is_some();
        }
        name.parse().is_ok_and(|setting| self.set(setting, value))
    }

    /// The same for the names and values that the page had before it shared this schema.
    pub fn take_in_first_page_format(&mut self, name: &str, value: &str) {
        let setting = match name {
            "lang" => Setting::Language,
            "noGuess" => Setting::NoGuess,
            "tileColours" => Setting::TileColours,
            "hover" => Setting::Hover,
            "cellSize" => Setting::CellPixels,
            "longPress" => Setting::LongPress,
            "keysAtPointer" => Setting::KeysAtPointer,
            _ => return,
        };
        let renamed = [("on", "true"), ("off", "false"), ("fringes", "fringe")];
        self.set(
            setting,
            renamed.iter().find(|(old, _)| *old == value).map_or(value, |(_, new)| new),
        );
    }

    pub fn is_chosen(&self, setting: Setting) -> bool {
        self.chosen.contains(&setting)
    }

    /// The name and the value of each setting that the player has chosen.
    pub fn chosen(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.chosen.iter().map(|&setting| (setting.name(), self.get(setting)))
    }

    /// What a face that holds `stored` must write to hold these.
    pub fn changes_since(&self, stored: &Self) -> Vec<(&'static str, String)> {
        let changed = self.chosen().filter(|pair| stored.chosen().all(|old| old != *pair));
        let keys =
            (self.keys.own() != stored.keys.own()).then(|| (Self::KEYS, self.keys.to_text()));
        let page =
            self.page.clone().filter(|_| self.page != stored.page).map(|it| (Self::PAGE, it));
        changed.map(|(name, value)| (name, value.into())).chain(keys).chain(page).collect()
    }

    /// The player's own picture is in no backup, so neither is the choice of it.
    pub fn for_backup(&self) -> Vec<(String, String)> {
        let portable = self.chosen().filter(|(_, value)| *value != TileColours::Picture.name());
        portable
            .map(|(name, value)| (name.into(), value.into()))
            .chain(self.keys.for_backup())
            .chain(self.page.clone().map(|page| (Self::PAGE.into(), page)))
            .collect()
    }

    /// Takes from a backup each setting that the player has not chosen here, and gives how many.
    /// Those that only another face has are passed over.
    pub fn restore(&mut self, backed_up: &[(String, String)], face: Face) -> usize {
        let is_taken = |(name, value): &&(String, String)| {
            if name == Self::PAGE {
                return face != Face::Page && self.page.is_none() && self.take_in(name, value);
            }
            name.parse().is_ok_and(|setting: Setting| {
                let is_offered = setting.is_on(face)
                    && setting.choices(face).iter().any(|(name, _)| name == value);
                is_offered && !self.chosen.contains(&setting) && self.set(setting, value)
            })
        };
        backed_up.iter().filter(is_taken).count() + self.keys.restore(backed_up)
    }
}
