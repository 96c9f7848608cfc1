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
    /// A tile that was tapped to be changed leaves a gap, which the next number fills.
    tiles: Vec<Option<usize>>,
    /// A digit that has been typed, and may be the start of a longer number.
    typed: Option<usize>,
}

impl Stored for Entry {
    fn write(&self) -> String {
        let word = |tile: &Option<usize>| tile.map_or("-".into(), |number| number.to_string());
        self.tiles.iter().map(word).fold(self.shape.to_string(), |text, word| text + " " + &word)
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut entry = Self::new(words.next()?.parse().ok()?);
        for word in words.take(entry.shape.area()) {
            let tile = word.parse().ok().filter(|&number| entry.left().any(|left| left == number));
            entry.tiles.push(tile);
        }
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
        (0..self.shape.area()).filter(|&number| !self.tiles.contains(&Some(number)))
    }

    fn next_cell(&self) -> usize {
        self.tiles.iter().position(Option::is_none).unwrap_or(self.tiles.len())
    }

    /// The whole board, with `rest` in each cell that has no number yet.
    fn board(&self, rest: usize) -> Vec<usize> {
        let cells = 0..self.shape.area();
        cells.map(|cell| self.tiles.get(cell).copied().flatten().unwrap_or(rest)).collect()
    }

    /// A number that is used already is passed over, as a second tap on it must be.
    pub(super) fn add(&mut self, number: usize) {
        self.typed = None;
        if self.left().any(|left| left == number) {
            let cell = self.next_cell();
            self.tiles.resize(self.tiles.len().max(cell + 1), None);
            self.tiles[cell] = Some(number);
        }
    }

    /// The board's rows, once only one number is left.
    pub(super) fn finished(&self) -> Option<String> {
        let all = self.board(self.left().next().unwrap_or(0));
        (self.left().count() <= 1)
            .then(|| Picture::tiles(self.shape, all, Default::default()).rows())
    }

    pub(super) fn input(&mut self, input: Input) {
        match input {
            Input::Act(Action::Undo) if self.typed.take().is_none() => _ = self.tiles.pop(),
            Input::Choose(cell) | Input::Press { button: 0, cell: Some(cell) }
                if let Some(tile) = self.tiles.get_mut(cell) =>
            {
                *tile = None
            }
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
        let (area, next, tiles) = (self.shape.area(), self.next_cell(), self.board(0));
        let mut stage = Stage::new("entry", picture(self.shape, tiles, is_blank_first(context)));
        (stage.targets, stage.focus) = (vec![(next, self.typed.unwrap_or(0))], Some(next));
        let key = |number: usize| {
            let choice = match number {
                0 => Choice::new("□", PuzzleCommand::Enter(0)).detailed(message!("the-blank")),
                _ => Choice::new(Message::text(number), PuzzleCommand::Enter(number)),
            };
            choice.chosen(self.tiles.contains(&Some(number)))
        };
        let question = message!("which-tile-is-here", cell = self.shape.cell_at(next).wording());
        screen.menus.push(Menu::new(
            MenuKind::Keypad,
            question.clone(),
            (1..area).chain([0]).map(key),
        ));
        screen.words = match context.face {
            binkan_saved::Face::Page => {
                let how = match self.tiles.len() < self.shape.width() {
                    true => message!("tap-tiles-in-order"),
                    false => message!("tap-tile-to-change"),
                };
                vec![Words::Quiet(how), Words::Spoken(question)]
            }
            _ => vec![Words::Lead(question), Words::Plain(message!("type-tiles-in-order"))],
        };
        screen.labels.push((Action::Open, Action::Confirm.label()));
        screen.stage = Some(stage);
    }
}
