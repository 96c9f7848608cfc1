//! The key table of the full screen and the page. Their help and their buttons are built from it.

mod bindings;
mod korean;

use binkan_grid::Direction;

use self::KeyScreen::*;
pub use self::bindings::Keys;
use crate::prelude::*;

json_types! {
    #[derive(Copy, Eq, strum::EnumString, strum::IntoStaticStr)]
    #[strum(serialize_all = "snake_case")]
    pub enum Action {
        Up, Down, Left, Right, Select, Open, Flag, FlagMode, Hint, Odds, Show, Step, StepBack, Undo, Redo,
        Pause, New, Retry, Share, Review, Details, Table, Watch, Earlier, Later, First, Last, Mistake, PlayOn,
        Faster, Slower, Fewest, Wasted, Import, Claim, Unclaim, Remove, Practise, Next, GiveUp, Calendar, Confirm, AddMine, RemoveMine, Mode, Restart, TryAgain, More, Help, Back, Quit,
    }
}

/// A group of screens that share their keys. Two actions clash only if one group has both.
#[derive(Clone, Copy, PartialEq)]
enum KeyScreen {
    Mines,
    Slide,
    LearnMines,
    LearnSlide,
    AnalyseMines,
    AnalyseSlide,
    Review,
    Menus,
}

impl KeyScreen {
    fn is_of_mines(self) -> bool {
        matches!(self, Mines | LearnMines | AnalyseMines)
    }

    fn is_sliding(self) -> bool {
        matches!(self, Slide | LearnSlide | AnalyseSlide)
    }
}

const EVERYWHERE: &[KeyScreen] =
    &[Mines, Slide, LearnMines, LearnSlide, AnalyseMines, AnalyseSlide, Review, Menus];
const NOT_IN_REVIEW: &[KeyScreen] =
    &[Mines, Slide, LearnMines, LearnSlide, AnalyseMines, AnalyseSlide, Menus];
const BOARDS: &[KeyScreen] = &[Mines, Slide, LearnMines, LearnSlide, AnalyseMines, AnalyseSlide];
const GAMES: &[KeyScreen] = &[Mines, Slide];

/// An action, the screens that have it, its usual keys, and what it is called.
type Row = (Action, &'static [KeyScreen], &'static str, Message);

/// Each action has a key that is not a letter, since an input method may hold letters back.
/// An action that is on no screen gives way to any other use of its keys.
#[rustfmt::skip]
const TABLE: &[Row] = &[
    (Action::Up, NOT_IN_REVIEW, "up k", message!("action-up")),
    (Action::Down, NOT_IN_REVIEW, "down j", message!("action-down")),
    (Action::Left, NOT_IN_REVIEW, "left h", message!("action-left")),
    (Action::Right, NOT_IN_REVIEW, "right l", message!("action-right")),
    (Action::Select, &[Menus], "enter space", message!("action-select")),
    (Action::Open, BOARDS, "enter space", message!("action-open")),
    (Action::Flag, &[Mines, LearnMines, AnalyseMines], "f ;", message!("action-flag")),
    (Action::FlagMode, &[Mines, LearnMines], "m '", message!("action-flag-mode")),
    (Action::Hint, &[Mines, Slide, LearnMines, LearnSlide, AnalyseSlide], "i /", message!("action-hint")),
    (Action::Odds, &[Mines, Review], "o %", message!("action-odds")),
    (Action::Show, &[Slide, Review], ",", message!("action-show")),
    (Action::Step, &[Mines, Slide, LearnMines, AnalyseMines, AnalyseSlide, Review], ". ]", message!("action-step")),
    (Action::StepBack, &[Mines, LearnMines, AnalyseMines, AnalyseSlide, Review], "[", message!("action-step-back")),
    (Action::Undo, &[Mines, Slide, LearnSlide, AnalyseMines, AnalyseSlide, Menus], "u backspace", message!("action-undo")),
    (Action::Redo, GAMES, "y =", message!("action-redo")),
    (Action::Pause, &[Mines, Slide, Menus], "p 0", message!("action-pause")),
    (Action::New, &[Mines, Slide, AnalyseMines, AnalyseSlide], "n f2", message!("action-new")),
    (Action::Retry, &[Mines, Slide, LearnMines, LearnSlide, AnalyseSlide], "r f3", message!("action-retry")),
    (Action::Share, &[Mines, Slide, AnalyseMines, AnalyseSlide], "c f4", message!("action-share")),
    (Action::Review, GAMES, "v f5", message!("action-review")),
    (Action::Details, &[], "e &", message!("action-details")),
    (Action::Table, &[], "t !", message!("action-table")),
    (Action::Watch, &[Review], "space p", message!("action-watch")),
    (Action::Earlier, &[Review], "left h", message!("action-earlier")),
    (Action::Later, &[Review], "right l", message!("action-later")),
    (Action::First, &[Review], "home up", message!("action-first")),
    (Action::Last, &[Review], "end down", message!("action-last")),
    (Action::Mistake, &[Review], "tab m", message!("action-mistake")),
    (Action::PlayOn, &[Review], "enter", message!("action-play-on")),
    (Action::Faster, &[Review], "+ =", message!("action-faster")),
    (Action::Slower, &[Review], "-", message!("action-slower")),
    (Action::Fewest, &[Review], "z #", message!("action-fewest")),
    (Action::Wasted, &[Review], "w *", message!("action-wasted")),
    (Action::Import, &[AnalyseMines, Menus], "i insert", message!("action-import")),
    (Action::Claim, &[Menus], "m =", message!("action-claim")),
    (Action::Unclaim, &[Menus], "n -", message!("action-unclaim")),
    (Action::Remove, &[AnalyseMines, Menus], "x delete", message!("action-remove")),
    (Action::Practise, &[LearnMines, LearnSlide, Review], "t !", message!("action-practise")),
    (Action::Next, &[LearnMines, LearnSlide, Review], "n }", message!("action-next")),
    (Action::GiveUp, &[LearnMines, LearnSlide], "g {", message!("action-give-up")),
    (Action::Calendar, GAMES, "d $", message!("action-calendar")),
    (Action::Confirm, &[AnalyseMines, AnalyseSlide], "y ~", message!("action-confirm")),
    (Action::AddMine, &[AnalyseMines], "+ =", message!("action-add-mine")),
    (Action::RemoveMine, &[AnalyseMines], "-", message!("action-remove-mine")),
    (Action::Mode, GAMES, "g f6", message!("action-mode")),
    (Action::Restart, &[], "space", message!("action-restart")),
    (Action::TryAgain, EVERYWHERE, "a @", message!("action-try-again")),
    (Action::More, EVERYWHERE, "> pagedown", message!("action-more")),
    (Action::Help, EVERYWHERE, "? f1", message!("action-help")),
    (Action::Back, EVERYWHERE, "esc", message!("action-back")),
    (Action::Quit, EVERYWHERE, "q f10", message!("action-quit")),
];

/// On a sliding board these letters move, whatever else they usually do.
const SLIDING_LETTERS: [(Action, &str); 4] =
    [(Action::Up, "w i"), (Action::Down, "s k"), (Action::Left, "a j"), (Action::Right, "d l")];

impl Action {
    pub const ARROWS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    /// By its name in the settings.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    fn row(self) -> &'static Row {
        TABLE.iter().find(|row| row.0 == self).expect("every action has a row")
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Message {
        self.row().3.clone()
    }

    fn screens(self) -> &'static [KeyScreen] {
        self.row().1
    }

    fn usual_keys(self) -> impl Iterator<Item = &'static str> {
        self.row().2.split(' ')
    }

    pub fn direction(self) -> Option<Direction> {
        let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        Self::ARROWS.iter().position(|&arrow| arrow == self).map(|index| ways[index])
    }
}
