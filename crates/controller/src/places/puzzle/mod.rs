//! The helper for a real sliding puzzle: its tiles are entered, and then it is solved a step at a time.

mod entry;
mod following;
mod impossible;
mod setup;

use binkan_slide::{Arrangement, BoardError, Goal, Shape, Target};

pub(crate) use self::following::Voice;
use self::{entry::Entry, following::Following, impossible::Impossible};
use super::{Place, analysis};
use crate::{
    Action, Editor, Effect, Input, Layout, Picture, Route, Screen, Words, prelude::*, slot::AnySlot,
};

const EXAMPLE: &str = "13 0 4 11\n2 5 1 3\n6 15 8 14\n9 10 12 7";

json_types! {
    pub enum PuzzleCommand {
        /// A board as text, typed or from elsewhere.
        Show { text: String, is_blank_first: Option<bool> },
        BlankFirst(bool),
        /// Begins to enter a puzzle of this width and height.
        Begin(usize, usize),
        OtherSize,
        /// The number in the next cell, or 0 for the blank.
        Enter(usize),
    }
}

enum State {
    Entering(Entry),
    Unreadable(Message),
    Impossible(Impossible),
    Following(Box<Following>),
}

/// All that it shows follows from the preferences, so a reload loses nothing.
#[derive(Default)]
pub(crate) struct Puzzle {
    state: Option<State>,
    /// The board before the last one came, and the moves made on it.
    earlier: Option<(String, String)>,
    /// The entry that has just given this board. Undo goes back into it, to mend a wrong tap.
    entered: Option<Entry>,
    /// The last key was a digit, so a Space now ends that number and takes no step.
    is_after_digit: bool,
}

fn text(context: &Context) -> String {
    context.preferences.analysis_text.slide.or(EXAMPLE.into())
}

fn is_blank_first(context: &Context) -> bool {
    context.preferences.puzzle_blank_first.get() == Some(&true)
}

fn target(shape: Shape, is_blank_first: bool) -> Target {
    Target::named(if is_blank_first { Goal::BlankFirst } else { Goal::BlankLast }, shape)
}

/// A tile has the colour of the place where it belongs.
fn picture(shape: Shape, tiles: Vec<usize>, is_blank_first: bool) -> Picture {
    let mut picture = Picture::tiles(shape, tiles, Default::default());
    if let (Picture::Slide { fringes, rows, halves, .. }, true) = (&mut picture, is_blank_first) {
        fringes.reverse();
        rows.reverse();
        halves.reverse();
    }
    picture
}

impl Puzzle {
    pub(super) fn handle(&mut self, command: PuzzleCommand, context: &mut Context) {
        match command {
            PuzzleCommand::Show { text, is_blank_first } => {
                is_blank_first
                    .into_iter()
                    .for_each(|it| context.preferences.puzzle_blank_first.set(it));
                self.replace(text, context);
                context.show(Route::Puzzle);
            }
            PuzzleCommand::BlankFirst(is_first) => {
                if is_first != is_blank_first(context) {
                    // The goal is another, so the tiles as they stand are a new start.
                    let now = self
                        .picture(context)
                        .filter(|_| matches!(self.state, Some(State::Following(_))));
                    context.preferences.puzzle_blank_first.set(is_first);
                    match now {
                        Some(picture) => self.replace(picture.rows(), context),
                        None => self.read(context),
                    }
                }
            }
            PuzzleCommand::Begin(width, height) if let Ok(shape) = Shape::new(width, height) => {
                context.preferences.puzzle_entry.set(Entry::new(shape));
                self.read(context);
                context.show(Route::Puzzle);
            }
            PuzzleCommand::Begin(..) => {}
            PuzzleCommand::OtherSize => context.open(setup::SizeForm::default()),
            PuzzleCommand::Enter(number) => self.enter_by(context, |entry| entry.add(number)),
        }
    }

    fn replace(&mut self, new: String, context: &mut Context) {
        self.earlier = Some((text(context), context.preferences.puzzle_moves.or(String::new())));
        self.entered = None;
        self.take_up(new, String::new(), context);
    }

    fn take_up(&mut self, text: String, moves: String, context: &mut Context) {
        context.preferences.analysis_text.slide.set(text);
        context.preferences.puzzle_moves.set(moves);
        context.preferences.puzzle_entry.clear();
        context.preferences.puzzle_blank_first.hold();
        self.read(context);
        self.note_tiles(context);
    }

    /// The real puzzle outlasts this tab or this run, so the next one starts from how it stands.
    fn note_tiles(&self, context: &mut Context) {
        if let Some(picture) = self.picture(context) {
            context.preferences.last_puzzle.set(picture.rows());
            context.preferences.puzzle_blank_first.set(is_blank_first(context));
        }
    }

    fn read(&mut self, context: &mut Context) {
        context.preferences.analysis_game.set(GameName::Slide);
        let of_tiles = |tiles: Arrangement| {
            let target = target(tiles.shape(), is_blank_first(context));
            match target.board(&tiles) {
                Ok(board) => State::Following(Following::new(board, target, context).into()),
                Err(BoardError::Unsolvable) => {
                    State::Impossible(Impossible::new(tiles, is_blank_first(context)))
                }
                Err(error) => State::Unreadable(error.wording()),
            }
        };
        self.state = Some(match context.preferences.puzzle_entry.get() {
            Some(entry) => State::Entering(entry.clone()),
            None => binkan_typed::tiles(&text(context))
                .map_or_else(|error| State::Unreadable(error.wording()), of_tiles),
        });
    }

    fn enter_by(&mut self, context: &mut Context, change: impl FnOnce(&mut Entry)) {
        let Some(State::Entering(entry)) = &mut self.state else { return };
        change(entry);
        context.preferences.puzzle_entry.set(entry.clone());
        if let Some(rows) = entry.finished() {
            let entry = entry.clone();
            self.replace(rows, context);
            self.entered = Some(entry);
        }
    }

    fn picture(&self, context: &Context) -> Option<Picture> {
        let (shape, tiles) = match self.state.as_ref()? {
            State::Impossible(Impossible { tiles, .. }) => (tiles.shape(), tiles.numbers().into()),
            State::Following(following) => following.tiles(),
            State::Entering(_) | State::Unreadable(_) => return None,
        };
        Some(picture(shape, tiles, is_blank_first(context)))
    }
}

impl Place for Puzzle {
    fn enter(&mut self, from: Route, context: &mut Context) {
        let preferences = &context.preferences;
        let is_new = preferences.analysis_text.slide.get().is_none()
            && preferences.puzzle_entry.get().is_none();
        match preferences.last_puzzle.get().cloned() {
            _ if from == Route::Puzzle => {}
            Some(tiles) if is_new => self.take_up(tiles, String::new(), context),
            _ => self.read(context),
        }
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        let own = match &self.state {
            Some(State::Entering(_)) => return vec![Action::New, Action::Undo, Action::Open],
            Some(State::Impossible(impossible)) => impossible.actions(),
            Some(State::Following(following)) => following.actions(),
            Some(State::Unreadable(_)) | None => Vec::new(),
        };
        let share = (!own.is_empty()).then_some(Action::Share);
        own.into_iter()
            .chain([Action::New])
            .chain(share)
            .chain(self.earlier.as_ref().map(|_| Action::Undo))
            .collect()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        let picture = self.picture(context);
        let is_digit = matches!(input, Input::Type('0'..='9'));
        let is_after_digit = core::mem::replace(&mut self.is_after_digit, is_digit);
        match (input, &mut self.state) {
            (Input::Act(Action::New), _) => context.open(setup::Setup),
            (Input::Act(Action::Undo), Some(State::Entering(entry))) if entry.is_empty() => {
                context.preferences.puzzle_entry.clear();
                self.read(context);
            }
            (_, Some(State::Entering(_))) => self.enter_by(context, |entry| entry.input(input)),
            (Input::Act(Action::Open), _) if is_after_digit => {}
            (Input::Act(Action::Undo), Some(State::Following(following)))
                if following.has_moved() =>
            {
                following.input(Input::Act(Action::StepBack), context)
            }
            (Input::Act(Action::Undo), _) if let Some(mut entry) = self.entered.take() => {
                entry.input(input);
                context.preferences.puzzle_entry.set(entry);
                self.read(context);
            }
            (Input::Act(Action::Undo), _) if let Some((text, moves)) = self.earlier.take() => {
                self.take_up(text, moves, context)
            }
            (Input::Act(Action::Share), _) if let Some(picture) = picture => {
                let goal = if is_blank_first(context) { analysis::BLANK_FIRST } else { "" };
                context.effects.push(Effect::SharePosition(analysis::address(&picture, goal)));
            }
            (_, Some(State::Impossible(impossible))) => impossible.input(input, context),
            (_, Some(State::Following(following))) => following.input(input, context),
            _ => {}
        }
        if context.preferences.analysis_text.slide.get().is_some() {
            self.note_tiles(context);
        }
    }

    fn settle(&mut self, _: bool, context: &mut Context) {
        match &mut self.state {
            _ if context.route != Route::Puzzle => *self = Self::default(),
            Some(State::Following(following)) => following.settle(context),
            _ => {}
        }
    }

    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        if let Some(State::Following(following)) = &mut self.state {
            vec![following.slot()]
        } else {
            Vec::new()
        }
    }

    fn is_sliding(&self, _: &Context) -> bool {
        true
    }

    fn draw(&self, screen: &mut Screen, context: &Context) {
        (screen.layout, screen.place, screen.help) =
            (Layout::Board, Route::Analysis, message!("puzzle-help"));
        screen.labels = vec![(Action::New, message!("enter-my-puzzle"))];
        screen.menus = vec![analysis::picker(GameName::Slide)];
        screen.editor = Some(Editor { text: text(context), ..Editor::default() });
        screen.offer_tools(&[Action::New, Action::Undo, Action::Share]);
        match (&self.state, self.picture(context)) {
            (Some(State::Entering(entry)), _) => entry.draw(screen, context),
            (Some(State::Impossible(impossible)), Some(picture)) => {
                impossible.draw(picture, screen)
            }
            (Some(State::Following(following)), Some(picture)) => {
                if following.has_moved() {
                    screen.editor = Some(Editor { text: picture.rows(), ..Editor::default() });
                }
                following.draw(picture, screen, context)
            }
            (Some(State::Unreadable(cause)), _) => screen.words.push(Words::Problem(cause.clone())),
            _ => {}
        }
    }
}

pub(crate) type PuzzleEntry = Entry;
