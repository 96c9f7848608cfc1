//! Choosing a board: the usual sizes, a size of one's own, and what the next game will be.

use binkan_grid::{Seed, Size, text};
use binkan_mines::{Field as MineField, FirstClick, Level};
use binkan_play::{AnyGame, BoardKind, Day, Deal, Minesweeper, Replay, words::read_seed};
use binkan_slide::{Board, Shape};

use crate::{
    Choice, Field, Form, Menu, MenuKind, PlayCommand, Route, Screen,
    context::Context,
    places::{Dialog, Places},
    prelude::*,
};

/// The sliding boards beyond the usual ones that speed solvers keep records on.
const LARGER_SIDES: core::ops::RangeInclusive<usize> = 6..=10;

json_types! {
    /// A size of board. With no mines it is the sliding puzzle's.
    #[derive(Copy, Eq)]
    pub struct Kind {
        pub width: usize,
        pub height: usize,
        pub mines: Option<usize>,
    }
}

impl From<BoardKind> for Kind {
    fn from(kind: BoardKind) -> Self {
        Self { width: kind.size().width(), height: kind.size().height(), mines: kind.mines() }
    }
}

impl Kind {
    pub(crate) fn presets(game: GameName) -> [(Message, Self); 3] {
        match game {
            GameName::Mines => Level::ALL.map(|level| {
                let field = level.field();
                (level.wording(), BoardKind::new(field.size(), Some(field.mines()), false).into())
            }),
            GameName::Slide => [3, 4, 5].map(Self::square),
        }
    }

    fn square(side: usize) -> (Message, Self) {
        (format!("{side}x{side}").into(), Self { width: side, height: side, mines: None })
    }

    pub(crate) fn game(self) -> GameName {
        self.mines.map_or(GameName::Slide, |_| GameName::Mines)
    }

    /// What New deals: the kind last played apart from the daily, or at first Beginner and 4x4.
    pub(crate) fn next(game: GameName, context: &Context) -> Self {
        let usual = match game {
            GameName::Mines => Self::presets(game)[0].1,
            GameName::Slide => Self::presets(game)[1].1,
        };
        let is_sound = |kind: &Self| {
            kind.game() == game && kind.deal(Seed(0), FirstClick::Safe, false).is_some()
        };
        context.preferences.kind[game].get().copied().filter(is_sound).unwrap_or(usual)
    }

    pub(crate) fn remember(self, context: &mut Context) {
        context.preferences.kind[self.game()].set(self);
    }

    /// `None` if there is no such board.
    pub(crate) fn deal(
        self,
        seed: Seed,
        first_click: FirstClick,
        no_guess: bool,
    ) -> Option<AnyGame> {
        let Some(mines) = self.mines else {
            return Some(Board::scrambled(Shape::new(self.width, self.height).ok()?, seed).into());
        };
        let field = MineField::new(Size::new(self.width, self.height).ok()?, mines).ok()?;
        Some(Minesweeper::random(Deal { field, seed, first_click, no_guess }).into())
    }
}

/// `current` is the board in view, if there is one.
pub(crate) fn sizes(game: GameName, current: Option<&Replay>, context: &Context) -> Vec<Choice> {
    let is_daily = current.is_some_and(|replay| replay.daily_of().is_some());
    let chosen = current.map_or_else(|| Kind::next(game, context), |replay| replay.kind().into());
    // Home keeps to the usual three, since it lists both games.
    let has_larger = game == GameName::Slide && (current.is_some() || context.dialog.is_some());
    let larger = LARGER_SIDES.filter(|_| has_larger).map(Kind::square);
    let presets = Kind::presets(game).into_iter().chain(larger).map(
        |(name, kind @ Kind { width, height, mines })| {
            let detail = match mines {
                Some(mines) => message!("x-with-mines", width, height, mines),
                None if has_larger => Message::default(),
                None => message!("slide-tiles-into-order"),
            };
            Choice::new(name, PlayCommand::Start(kind))
                .detailed(detail)
                .chosen(!is_daily && kind == chosen)
        },
    );
    let presets: Vec<Choice> = presets.collect();
    let custom = Choice::new(message!("custom"), PlayCommand::Custom(game))
        .detailed(message!("size-own"))
        .chosen(!is_daily && presets.iter().all(|preset| !preset.is_chosen));
    let daily = Choice::new(message!("play-daily"), PlayCommand::Daily(game))
        .detailed(message!("same-board-everyone-today"))
        .chosen(is_daily);
    presets.into_iter().chain([custom, daily]).collect()
}

pub(crate) fn menu(game: GameName, current: Option<&Replay>, context: &Context) -> Menu {
    Menu::new(MenuKind::Picker, Route::from(game).label(), sizes(game, current, context))
}

/// The level or the size, with any mode. Another day's daily goes by its month and day.
pub(crate) fn short_title(replay: &Replay, today: Day) -> Message {
    match replay.daily_of() {
        Some(day) if day == today => return message!("play-daily"),
        Some(day) => return format!("{:02}-{:02}", day.date().month(), day.date().day()).into(),
        None => {}
    }
    let kind = Kind::from(replay.kind());
    let preset = Kind::presets(kind.game()).into_iter().find(|(_, preset)| *preset == kind);
    let size = preset.map_or_else(|| Message::text(replay.kind().size()), |(name, _)| name);
    let mode = binkan_play::words::modes::parts(replay.game.mode(), replay.set.as_deref());
    Message::parts([size].into_iter().chain(mode))
}

/// The form for a size of one's own: the width, the height, perhaps the mines, and a seed.
pub(crate) struct Custom {
    game: GameName,
    values: Vec<String>,
    problems: Vec<Option<Message>>,
}

/// A whole number in a range. Commas may stand between its thousands.
fn number(typed: &str, least: usize, most: usize) -> Result<usize, Message> {
    let typed = text::fold(typed);
    let is_grouped = typed.trim().split(',').skip(1).all(|group| group.len() == 3);
    let digits = if is_grouped { typed.trim().replace(',', "") } else { typed.trim().into() };
    let cause = match text::integer(&digits) {
        _ if digits.is_empty() => message!("this-is-empty"),
        None => message!("not-whole-number"),
        Some(value) if value < least as i64 => message!("too-small"),
        Some(value) if value > most as i64 => message!("too-large"),
        Some(value) => return Ok(value as usize),
    };
    Err(Message::sentences([cause, message!("enter-number", least, most)]))
}

impl Custom {
    pub(crate) fn new(kind: Kind) -> Self {
        let numbers = [kind.width, kind.height].into_iter().chain(kind.mines);
        let values = numbers.map(|number| number.to_string()).chain([String::new()]).collect();
        Self { game: kind.game(), values, problems: Vec::new() }
    }

    /// The board and its seed, if one was given. Otherwise each wrong field is marked.
    fn read(&mut self, values: Vec<String>) -> Option<(Kind, Option<Seed>)> {
        self.values.iter_mut().zip(values).for_each(|(kept, value)| *kept = value);
        let (least, most) = match self.game {
            GameName::Mines => (1, Size::MAX_SIDE),
            GameName::Slide => (2, Shape::MAX_SIDE),
        };
        let [width, height] = [0, 1].map(|index| number(&self.values[index], least, most));
        let area = width.clone().unwrap_or(most) * height.clone().unwrap_or(most);
        // One cell is left for the first click.
        let mines = (self.game == GameName::Mines).then(|| match area {
            1 => Err(message!("board-one-cell-no")),
            _ => number(&self.values[2], 1, area - 1),
        });
        let typed_seed = self.values.last().map(|seed| seed.trim()).filter(|seed| !seed.is_empty());
        let seed = typed_seed.map(read_seed);
        let numbers = [&width, &height].into_iter().chain(&mines).map(|read| read.clone().err());
        self.problems = numbers.chain([seed.clone().and_then(Result::err)]).collect();
        let kind =
            Kind { width: width.ok()?, height: height.ok()?, mines: mines.transpose().ok()? };
        Some((kind, seed.transpose().ok()?))
    }
}

impl Dialog for Custom {
    fn submit(&mut self, values: Vec<String>, context: &mut Context) {
        if let Some((kind, seed)) = self.read(values) {
            context.send(PlayCommand::Deal(kind, seed));
        }
    }

    fn draw(&self, screen: &mut Screen, _: &Places, _: &Context) {
        let mut labels = [
            message!("width"),
            message!("height"),
            message!("modes-mines"),
            message!("seed-optional"),
        ]
        .to_vec();
        if self.game == GameName::Slide {
            labels.remove(2);
        }
        let field = |(index, label): (usize, Message)| Field {
            label,
            is_number: true,
            value: self.values[index].clone(),
            problem: self.problems.get(index).cloned().flatten(),
        };
        screen.form = Some(Form {
            title: message!("modes-size-own"),
            notes: Vec::new(),
            fields: labels.into_iter().enumerate().map(field).collect(),
            button: message!("start"),
        });
    }
}
