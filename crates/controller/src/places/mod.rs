//! The places that the player can be in, and what the controller asks of each.

pub(crate) mod analysis;
pub(crate) mod calendar;
pub(crate) mod compare;
pub(crate) mod contests;
mod home;
pub(crate) mod learn;
pub(crate) mod lesson;
mod list;
pub(crate) mod naming;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod progress;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod room;

use self::list::places;
use crate::{Action, Command, Input, Screen, board::remark::Remark, prelude::*, slot::AnySlot};

// A line has the place's type, its own commands if it has any, and its routes with their titles.
places! {
    home: home::Home => Home = "binkan";
    play: play::Play, Play(play::PlayCommand) => Mines = "mines", Slide = "slide";
    learn: learn::Learn, Learn(learn::LearnCommand) => Learn = "learn";
    lesson: lesson::Lessons, Lesson(lesson::LessonCommand) => Lesson = "lesson";
    practice: practice::Practice, Practice(practice::PracticeCommand) => Practice = "practice";
    calendar: calendar::Calendar, Calendar(calendar::CalendarCommand) => Daily = "play-daily";
    analysis: analysis::Analysis, Analysis(analysis::AnalysisCommand) => Analysis = "analysis";
    puzzle: puzzle::Puzzle, Puzzle(puzzle::PuzzleCommand) => Puzzle = "analysis";
    progress: progress::Progress, Progress(progress::ProgressCommand) => Progress = "progress", History = "history", Claim = "which-games-yours";
    review: review::Review, Review(review::ReviewCommand) => Review = "review";
    contests: contests::Contests, Contest(contests::ContestCommand) => Contests = "challenges", Contest = "challenge";
    compare: compare::Compare => Compare = "side-by-side";
    room: room::Room, Room(room::RoomCommand) => Room = "live-race";
}

/// Every place lasts as long as the controller, and begins as its `Default`.
pub(crate) trait Place {
    /// The player has come to one of its routes, which is now `context.route`.
    fn enter(&mut self, _from: Route, _: &mut Context) {}

    /// What [`Input::Act`] can do while it is in view.
    fn actions(&self, _: &Context) -> Vec<Action> {
        Vec::new()
    }

    fn input(&mut self, _: Input, _: &mut Context) {}

    fn back(&mut self, context: &mut Context) {
        context.send(Route::Home);
    }

    /// Takes in answers and the passing of time, after every command. A place that is not shown
    /// drops here what should not outlast a visit.
    fn settle(&mut self, _is_shown: bool, _: &mut Context) {}

    /// Only the slots that are listed here have their requests sent.
    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        Vec::new()
    }

    /// What the coach is saying of the board in view. The player can step through it.
    fn remark(&self, _: &Context) -> Option<&Remark> {
        None
    }

    /// Whether the keys are those of a sliding board.
    fn is_sliding(&self, _: &Context) -> bool {
        false
    }

    fn draw(&self, screen: &mut Screen, context: &Context);

    /// Adds to whichever screen has been drawn, as each place adds its own links to Home.
    fn add_to(&self, _: &mut Screen, _: &Context) {}
}

/// A form or a panel that covers the screen, until the player goes back or a route is shown.
pub(crate) trait Dialog {
    fn draw(&self, screen: &mut Screen, places: &Places, context: &Context);

    fn submit(&mut self, _values: Vec<String>, _: &mut Context) {}
}

impl From<GameName> for Route {
    fn from(game: GameName) -> Self {
        match game {
            GameName::Mines => Self::Mines,
            GameName::Slide => Self::Slide,
        }
    }
}

impl Route {
    /// The page has these as tabs.
    pub const TABS: [Self; 5] =
        [Self::Mines, Self::Slide, Self::Learn, Self::Analysis, Self::Progress];

    pub(crate) fn game(self) -> Option<GameName> {
        GameName::ALL.into_iter().find(|&game| Route::from(game) == self)
    }
}
