//! Entering a puzzle's tiles in reading order, from a keypad or the keyboard.

use binkan_slide::Shape;

use super::{PuzzleCommand, is_blank_first, picture};
use crate::{
    Action, Choice, Input, Menu, MenuKind, Picture, Screen, Stage, Words, preferences::Stored,
    prelude::*,
};

#[derive(Clone, PartialEq)]
pub(crate) struct Entry {
    shape: Shape,
    tiles: Vec<usize>,
    /// A digit that has been typed, and may be the start of a longer number.
    typed: Option<usize>,
}

impl Stored for Entry {
    fn write(&self) -> String {
        self.tiles.iter().fold(self.shape.to_string(), |text, tile| format!("{text} {tile}"))
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut entry = Self::new(words.next()?.parse().ok()?);
        words.flat_map(str::parse).for_each(|number| entry.add(number));
        Some(entry)
    }
}

impl Entry {
    pub(super) fn new(shape: Shape) -> Self {
        Self { shape, tiles: Vec::new(), typed: None }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tiles.is_empty() && self.typed.is_none()
    }

    fn left(&self) -> impl Iterator<Item = usize> {
        (0..self.shape.area()).filter(|number| !self.tiles.contains(number))
    }

    /// A number that is used already is passed over, as a second tap on it must be.
    pub(super) fn add(&mut self, number: usize) {
        self.typed = None;
        if self.left().any(|left| left == number) {
            self.tiles.push(number);
        }
    }

    /// The board's rows, once only one number is left.
    pub(super) fn finished(&self) -> Option<String> {
        let all = self.tiles.iter().copied().chain(self.left()).collect();
        (self.left().count() <= 1)
            .then(|| Picture::tiles(self.shape, all, Default::default()).rows())
    }

    pub(super) fn input(&mut self, input: Input) {
        match input {
            Input::Act(Action::Undo) if self.typed.take().is_none() => _ = self.tiles.pop(),
            Input::Act(Action::Open) | Input::Type(',' | '/') if let Some(number) = self.typed => {
                self.add(number)
            }
            Input::Type(key) if let Some(digit) = key.to_digit(10) => {
                let number = self.typed.unwrap_or(0) * 10 + digit as usize;
                match number > 0 && self.left().any(|left| left / 10 == number) {
                    true => self.typed = Some(number),
                    false => self.add(number),
                }
            }
            _ => {}
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen, context: &Context) {
        let (area, next) = (self.shape.area(), self.tiles.len());
        let tiles = self.tiles.iter().copied().chain(core::iter::repeat(0)).take(area).collect();
        let mut stage = Stage::new("entry", picture(self.shape, tiles, is_blank_first(context)));
        (stage.targets, stage.focus) = (vec![(next, self.typed.unwrap_or(0))], Some(next));
        let key = |number: usize| {
            let choice = match number {
                0 => Choice::new("□", PuzzleCommand::Enter(0)).detailed(message!("the-blank")),
                _ => Choice::new(Message::text(number), PuzzleCommand::Enter(number)),
            };
            choice.chosen(self.tiles.contains(&number))
        };
        let question = message!("which-tile-is-here", cell = self.shape.cell_at(next).wording());
        screen.menus.push(Menu::new(
            MenuKind::Keypad,
            question.clone(),
            (1..area).chain([0]).map(key),
        ));
        screen.words = match context.face {
            binkan_saved::Face::Page => {
                vec![Words::Quiet(message!("tap-tiles-in-order")), Words::Spoken(question)]
            }
            _ => vec![Words::Lead(question), Words::Plain(message!("type-tiles-in-order"))],
        };
        screen.labels.push((Action::Open, Action::Confirm.label()));
        screen.stage = Some(stage);
    }
}
