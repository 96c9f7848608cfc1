//! All that is remembered between runs, apart from games: the settings, and where the player was.

mod entries;
mod formats;

use binkan_play::{Mode, PerGame, contest::Key};
use binkan_saved::{Setting, Settings};

use self::entries::{Chosen, Entry, Remembered};
pub(crate) use self::formats::Stored;
use crate::{
    Course, Effect, Kind,
    places::{
        analysis::Scan,
        compare::Pair,
        learn::welcome::Welcome,
        lesson::Bookmark,
        play::{OwnGame, QuestionMarks, SetAside},
        practice::Unanswered,
        puzzle::{PuzzleEntry, Voice},
        room::Seat,
    },
    prelude::*,
};

macro_rules! preferences {
    ($($(#[$meta:meta])* $field:ident: $entry:ty = $key:literal;)*) => {
        pub(crate) struct Preferences {
            pub(crate) settings: Settings,
            /// The settings as they were when they were last saved.
            saved: Settings,
            $($(#[$meta])* pub(crate) $field: $entry,)*
        }

        impl Preferences {
            pub(crate) fn new(settings: Settings) -> Self {
                Self { saved: settings.clone(), settings, $($field: Entry::new($key),)* }
            }

            /// Takes a value that a face has stored. An unknown key is passed over.
            pub(crate) fn take_in(&mut self, key: &str, text: &str) {
                $(self.$field.take_in(key, text);)*
            }

            fn save_entries(&mut self, effects: &mut Vec<Effect>) {
                $(self.$field.save(effects);)*
            }
        }
    };
}

// Players have values stored under these keys, so none is ever renamed. A `PerGame` adds a dot and
// the game's name to its key. Keys that begin with `tab` are each tab's own.
preferences! {
    last_game: Remembered<GameName> = "lastGame";
    welcome: Remembered<Welcome> = "welcomed";
    /// The player began with no-guess boards, and keeps them until they choose.
    began_without_guesses: Remembered<bool> = "beganNoGuess";
    /// What the player has done, and so need not be told how to do.
    has_moved: PerGame<Remembered<bool>> = "hasMoved";
    has_flagged: Remembered<bool> = "hasFlagged";
    /// Whether an ending shows all its figures.
    shows_details: Remembered<bool> = "details";
    /// What New deals.
    kind: PerGame<Chosen<Kind>> = "kind";
    mode: PerGame<Chosen<Mode>> = "mode";
    /// The name of the set that sliding solves go into. It is empty for none.
    set: Chosen<String> = "set";
    own_game: PerGame<Remembered<OwnGame>> = "tab";
    set_aside: PerGame<Chosen<SetAside>> = "setAside";
    marks: Remembered<QuestionMarks> = "marks";
    /// The game that Learn and the calendar are of.
    learning: Remembered<GameName> = "learning";
    lesson: Remembered<Bookmark> = "tab.lesson";
    /// The lessons that were left half done.
    bookmarks: Remembered<Vec<Bookmark>> = "bookmarks";
    course: Remembered<Course> = "tab.course";
    puzzle: PerGame<Remembered<Unanswered>> = "puzzle";
    analysis_game: Remembered<GameName> = "tab.analysis";
    analysis_text: PerGame<Remembered<String>> = "tab.analysis";
    /// The number of mines, as it was typed.
    analysis_count: Remembered<String> = "tab.analysis.count";
    analysis_scan: Remembered<Scan> = "tab.analysis.unsure";
    /// The rest of what a screenshot gave, as comment lines.
    analysis_notes: Remembered<String> = "tab.analysis.notes";
    /// The real puzzle: its tiles while they are entered, and then the moves that have been followed.
    puzzle_entry: Remembered<PuzzleEntry> = "tab.puzzle.entry";
    puzzle_moves: Remembered<String> = "tab.puzzle.moves";
    puzzle_blank_first: Chosen<bool> = "puzzle.blankFirst";
    /// Its tiles as they last stood in any tab.
    last_puzzle: Remembered<String> = "puzzle.tiles";
    puzzle_voice: Remembered<Voice> = "puzzleVoice";
    /// A replay's text. It may be long, so it is read only when the review is opened again.
    review: Remembered<String> = "tab.review";
    review_leg: Remembered<usize> = "tab.review.leg";
    review_ply: Remembered<usize> = "tab.review.ply";
    /// What the player is called in challenges and races.
    name: Remembered<String> = "name";
    contest: Remembered<Key> = "tab.contest";
    /// The player's seats in the last few rooms, and the link of the one that this tab is in.
    seats: Remembered<Vec<Seat>> = "seats";
    room: Remembered<String> = "tab.room";
    compared: Remembered<Pair> = "tab.compared";
    compared_at: Remembered<usize> = "tab.compared.at";
}

impl Preferences {
    /// For a change that is stored already, or that holds for this run alone.
    pub(crate) fn change_unsaved(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        change(&mut self.saved);
    }

    /// It is no choice of the player's, so a backup's may still replace it.
    pub(crate) fn follow_first_choice(&mut self) {
        if self.began_without_guesses.or(false) && !self.settings.is_chosen(Setting::NoGuess) {
            self.change_unsaved(|settings| settings.no_guess = true);
        }
    }

    /// Asks the face to store whatever has changed.
    pub(crate) fn save(&mut self, effects: &mut Vec<Effect>) {
        if self.settings != self.saved {
            let changes = self.settings.changes_since(&self.saved).into_iter();
            effects.extend(
                changes.map(|(name, value)| Effect::SaveSetting { name: name.into(), value }),
            );
            self.saved.clone_from(&self.settings);
        }
        self.save_entries(effects);
    }
}
