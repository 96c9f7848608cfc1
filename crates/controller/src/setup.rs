//! Choosing a board: the usual sizes, a size of one's own, and what the next game will be.

use binkan_grid::{Seed, Size, text};
use binkan_mines::{Field as MineField, FirstClick, Level};
use binkan_play::{AnyGame, BoardKind, Deal, Minesweeper, Replay, words::read_seed};
use binkan_slide::{Board, Shape};

use crate::{
    Action, Choice, Command, Field, Form, GameName, Kind, Menu, MenuKind, Route, Text, desk::Desk,
    prelude::*,
};

impl From<BoardKind> for Kind {
    fn from(kind: BoardKind) -> Self {
        Self { width: kind.size().width(), height: kind.size().height(), mines: kind.mines() }
    }
}

impl Kind {
    pub(crate) fn presets(game: GameName, lang: Lang) -> [(String, Self); 3] {
        match game {
            GameName::Mines => Level::ALL.map(|level| {
                let field = level.field();
                (
                    level.wording(lang),
                    BoardKind::new(field.size(), Some(field.mines()), false).into(),
                )
            }),
            GameName::Slide => [3, 4, 5].map(|side| {
                (format!("{side}x{side}"), Self { width: side, height: side, mines: None })
            }),
        }
    }

    pub(crate) fn game(self) -> GameName {
        self.mines.map_or(GameName::Slide, |_| GameName::Mines)
    }

    /// What New deals: the kind last played apart from the daily, or at first Beginner and 4x4.
    pub(crate) fn next(game: GameName, desk: &Desk) -> Self {
        let numbers = desk.choice(&format!("kind.{}", game.name())).unwrap_or("");
        let mut numbers = text::fields(numbers).filter_map(text::natural);
        let sides = numbers.next().zip(numbers.next());
        let remembered = sides.map(|(width, height)| Self { width, height, mines: numbers.next() });
        let usual = Self::presets(game, Lang::English)[game as usize].1;
        let is_sound = |kind: &Self| {
            kind.game() == game && kind.deal(Seed(0), FirstClick::Safe, false).is_some()
        };
        remembered.filter(is_sound).unwrap_or(usual)
    }

    pub(crate) fn remember(self, desk: &mut Desk) {
        let mines = self.mines.map_or(String::new(), |mines| format!(" {mines}"));
        desk.choose(
            &format!("kind.{}", self.game().name()),
            &format!("{} {}{mines}", self.width, self.height),
        );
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
pub(crate) fn sizes(
    game: GameName,
    current: Option<&Replay>,
    desk: &Desk,
    lang: Lang,
) -> Vec<Choice> {
    let is_daily = current.is_some_and(|replay| replay.daily_of().is_some());
    let chosen = current.map_or_else(|| Kind::next(game, desk), |replay| replay.kind().into());
    let presets = Kind::presets(game, lang).map(|(name, kind @ Kind { width, height, mines })| {
        let detail = match mines {
            Some(mines) => say!(
                lang,
                "{width}x{height} 판에 지뢰 {mines}개",
                "{width}x{height} with {mines} mines"
            ),
            None => say!(lang, "타일을 밀어 순서대로 맞춥니다", "Slide the tiles into order"),
        };
        Choice::new(name, Command::Start(kind)).detailed(detail).chosen(!is_daily && kind == chosen)
    });
    let custom = Choice::new(lang.pick("직접 설정", "Custom"), Command::Custom(game))
        .detailed(lang.pick("크기를 직접 정합니다", "A size of your own"))
        .chosen(!is_daily && presets.iter().all(|preset| !preset.is_chosen));
    presets.into_iter().chain([custom]).collect()
}

/// What is always in view of the choice of boards.
pub(crate) fn menus(
    game: GameName,
    current: Option<&Replay>,
    desk: &Desk,
    lang: Lang,
) -> Vec<Menu> {
    let is_daily = current.is_some_and(|replay| replay.daily_of().is_some());
    let daily = Choice::new(lang.pick("오늘의 판", "Daily"), Command::Daily(game))
        .detailed(lang.pick("오늘은 모두가 같은 판을 풉니다", "The same board for everyone today"))
        .chosen(is_daily);
    let choices = sizes(game, current, desk, lang).into_iter().chain([daily]);
    let mut menus = vec![Menu::new(MenuKind::Picker, Route::from(game).label(lang), choices)];
    if game == GameName::Mines {
        menus.push(Menu::new(MenuKind::Switches, "", [no_guess_switch(current, desk, lang)]));
    }
    if is_daily {
        let past = lang.pick("지난 날의 판", "Past days' boards");
        menus.push(Menu::new(
            MenuKind::Links,
            "",
            [Choice::new(past, Command::Act(Action::Calendar))],
        ));
    }
    menus
}

fn no_guess_switch(current: Option<&Replay>, desk: &Desk, lang: Lang) -> Choice {
    let is_on = desk.wants_no_guess();
    let (korean, english) = match (current.map(|replay| replay.kind().is_no_guess()), is_on) {
        (None, _) => {
            ("논리만으로 끝까지 풀리는 판만 냅니다", "Deal only boards that logic alone can clear")
        }
        (Some(false), true) => (
            "다음 게임부터 적용됩니다. 이 판은 추측이 필요할 수 있습니다.",
            "From the next game on. This board may need a guess.",
        ),
        (Some(true), false) => (
            "이 판은 추측 없이 풀립니다. 다음 게임은 추측이 필요할 수 있습니다.",
            "This board needs no guess. The next game may.",
        ),
        _ => ("", ""),
    };
    Choice::new(lang.pick("추측 없는 판", "No guessing"), Command::NoGuess(!is_on))
        .detailed(lang.pick(korean, english))
        .chosen(is_on)
}

/// The form for a size of one's own: the width, the height, perhaps the mines, and a seed.
pub(crate) struct Custom {
    game: GameName,
    values: Vec<String>,
    problems: Vec<Option<Text>>,
}

/// A whole number in a range. Commas may stand between its thousands.
fn number(typed: &str, least: usize, most: usize) -> Result<usize, Text> {
    let typed = text::fold(typed);
    let is_grouped = typed.trim().split(',').skip(1).all(|group| group.len() == 3);
    let digits = if is_grouped { typed.trim().replace(',', "") } else { typed.trim().into() };
    let (korean, english) = match text::integer(&digits) {
        _ if digits.is_empty() => ("비어 있습니다.", "This is empty."),
        None => ("정수가 아닙니다.", "That is not a whole number."),
        Some(value) if value < least as i64 => ("너무 작습니다.", "That is too small."),
        Some(value) if value > most as i64 => ("너무 큽니다.", "That is too large."),
        Some(value) => return Ok(value as usize),
    };
    Err(text!(
        "{korean} {least}부터 {most}까지의 수를 입력하세요.",
        "{english} Enter a number from {least} to {most}."
    ))
}

impl Custom {
    pub(crate) fn new(kind: Kind) -> Self {
        let numbers = [kind.width, kind.height].into_iter().chain(kind.mines);
        let values = numbers.map(|number| number.to_string()).chain([String::new()]).collect();
        Self { game: kind.game(), values, problems: Vec::new() }
    }

    /// The board and its seed, if one was given. Otherwise each wrong field is marked.
    pub(crate) fn submit(&mut self, values: Vec<String>) -> Option<(Kind, Option<Seed>)> {
        self.values.iter_mut().zip(values).for_each(|(kept, value)| *kept = value);
        let (least, most) = [(1, Size::MAX_SIDE), (2, Shape::MAX_SIDE)][self.game as usize];
        let [width, height] = [0, 1].map(|index| number(&self.values[index], least, most));
        let area = width.clone().unwrap_or(most) * height.clone().unwrap_or(most);
        // One cell is left for the first click.
        let mines = (self.game == GameName::Mines).then(|| match area {
            1 => Err(text!(
                "한 칸짜리 판에는 지뢰를 놓을 자리가 없습니다.",
                "A board of one cell has no room for a mine."
            )),
            _ => number(&self.values[2], 1, area - 1),
        });
        let typed_seed = self.values.last().map(|seed| seed.trim()).filter(|seed| !seed.is_empty());
        let seed = typed_seed.map(|typed| {
            read_seed(typed, Lang::English)
                .map_err(|_| Text::new(|lang| read_seed(typed, lang).err().unwrap_or_default()))
        });
        let numbers = [&width, &height].into_iter().chain(&mines).map(|read| read.clone().err());
        self.problems = numbers.chain([seed.clone().and_then(Result::err)]).collect();
        let kind =
            Kind { width: width.ok()?, height: height.ok()?, mines: mines.transpose().ok()? };
        Some((kind, seed.transpose().ok()?))
    }

    pub(crate) fn form(&self, lang: Lang) -> Form {
        let mut labels = lang
            .pick(
                ["너비", "높이", "지뢰", "시드 (선택)"],
                ["Width", "Height", "Mines", "Seed (optional)"],
            )
            .to_vec();
        if self.game == GameName::Slide {
            labels.remove(2);
        }
        let field = |(index, label): (usize, &str)| Field {
            label: label.into(),
            is_number: true,
            value: self.values[index].clone(),
            problem: self.problems.get(index).and_then(|problem| Some(problem.as_ref()?.of(lang))),
        };
        Form {
            title: lang.pick("직접 설정", "A size of your own").into(),
            notes: Vec::new(),
            fields: labels.into_iter().enumerate().map(field).collect(),
            button: say!(lang, "시작", "Start"),
        }
    }
}
