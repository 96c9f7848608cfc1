//! The text that each remembered value is stored as. Earlier releases wrote the same.

use binkan_grid::text;
use binkan_play::{Exercise, Mode, contest::Key, technique_key, technique_of_key};

use crate::{
    Course, Kind,
    places::{
        analysis::Scan,
        compare::Pair,
        learn::welcome::Welcome,
        lesson::Bookmark,
        play::{OwnGame, QuestionMarks, SetAside},
        practice::Unanswered,
        puzzle::Voice,
        room::Seat,
    },
    prelude::*,
    tasks::Puzzle,
};

pub(crate) trait Stored: Clone + PartialEq {
    fn write(&self) -> String;
    /// `None` for text that is no such value, as the empty text of a cleared one mostly is.
    fn read(text: &str) -> Option<Self>;
}

macro_rules! stored_as_displayed {
    ($($name:ty),*) => {$(
        impl Stored for $name {
            fn write(&self) -> String {
                self.to_string()
            }

            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )*};
}

stored_as_displayed!(String, usize, bool, GameName, Welcome, Key, Voice);

/// Each number with a space before it.
fn spaced(numbers: &[usize]) -> String {
    numbers.iter().map(|number| format!(" {number}")).collect()
}

fn numbers(text: &str) -> impl Iterator<Item = usize> {
    text::fields(text).filter_map(text::natural)
}

impl Stored for Mode {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Mode::read(text)
    }
}

impl Stored for Kind {
    fn write(&self) -> String {
        format!("{} {}{}", self.width, self.height, spaced(self.mines.as_slice()))
    }

    fn read(text: &str) -> Option<Self> {
        let mut numbers = numbers(text);
        Some(Self { width: numbers.next()?, height: numbers.next()?, mines: numbers.next() })
    }
}

impl Stored for OwnGame {
    fn write(&self) -> String {
        match self {
            Self::Journal(key) => key.clone(),
            Self::ClearedDaily(day) => day.to_string(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        Some(text.parse().map_or_else(|_| Self::Journal(text.into()), Self::ClearedDaily))
    }
}

impl Stored for SetAside {
    fn write(&self) -> String {
        format!("{}\n{}", self.offered_by, self.replay)
    }

    fn read(text: &str) -> Option<Self> {
        let (offered_by, replay) = text.split_once('\n')?;
        Some(Self { offered_by: offered_by.into(), replay: replay.into() })
    }
}

impl Stored for QuestionMarks {
    fn write(&self) -> String {
        format!("{}{}", self.game_id, spaced(&self.cells))
    }

    fn read(text: &str) -> Option<Self> {
        let (id, cells) = text.split_once(' ').unwrap_or((text, ""));
        Some(Self { game_id: id.parse().ok()?, cells: numbers(cells).collect() })
    }
}

impl Stored for Bookmark {
    fn write(&self) -> String {
        format!("{} {}", self.key, self.page)
    }

    fn read(text: &str) -> Option<Self> {
        let (key, page) = text.split_once(' ')?;
        Some(Self { key: key.into(), page: page.parse().ok()? })
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn write(&self) -> String {
        self.iter().map(|item| item.write() + "\n").collect()
    }

    fn read(text: &str) -> Option<Self> {
        text.lines().map(T::read).collect()
    }
}

/// A watcher has no name.
impl Stored for Seat {
    fn write(&self) -> String {
        format!("{} {} {}", self.link, self.token, self.name)
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.splitn(3, ' ').map(String::from);
        Some(Self {
            link: words.next()?,
            token: words.next()?,
            name: words.next().unwrap_or_default(),
        })
    }
}

impl Stored for Pair {
    fn write(&self) -> String {
        format!("{} {} {}", self.contest, self.ids[0], self.ids[1])
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text::fields(text);
        Some(Self {
            contest: words.next()?.parse().ok()?,
            ids: [words.next()?.parse().ok()?, words.next()?.parse().ok()?],
        })
    }
}

impl Stored for Course {
    fn write(&self) -> String {
        match *self {
            Self::Mistakes => "mistakes".into(),
            Self::Rated(game) => game.to_string(),
            Self::Technique(technique) => technique_key(technique).into(),
            Self::Run(game, technique) => {
                format!("run.{}", technique.map_or(game.name(), technique_key))
            }
            Self::Timed(technique) => {
                format!("timed.{}", technique.map_or("stalls", technique_key))
            }
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.strip_prefix("run.") {
            Some(key) if let Some(technique) = technique_of_key(key) => {
                Some(Self::Run(GameName::Mines, Some(technique)))
            }
            Some(game) => Some(Self::Run(game.parse().ok()?, None)),
            None if let Some(key) = text.strip_prefix("timed.") => {
                Some(Self::Timed(technique_of_key(key)))
            }
            None if text == "mistakes" => Some(Self::Mistakes),
            None if let Ok(game) = text.parse() => Some(Self::Rated(game)),
            None => technique_of_key(text).map(Self::Technique),
        }
    }
}

impl Stored for Puzzle {
    fn write(&self) -> String {
        let technique = self.technique.map_or("-", technique_key);
        format!("{} {technique} {}", self.rating, self.position.to_text())
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.splitn(3, ' ');
        Some(Self {
            rating: words.next()?.parse().ok()?,
            technique: technique_of_key(words.next()?),
            position: Exercise::from_text(words.next()?)?,
        })
    }
}

impl Stored for Unanswered {
    fn write(&self) -> String {
        format!("{} {}", self.is_helped, self.puzzle.write())
    }

    fn read(text: &str) -> Option<Self> {
        let (is_helped, puzzle) = text.split_once(' ')?;
        Some(Self { is_helped: is_helped.parse().ok()?, puzzle: Puzzle::read(puzzle)? })
    }
}

/// A plus says that the board was scanned, even when no cell is unsure.
impl Stored for Scan {
    fn write(&self) -> String {
        format!("{}{}", if self.is_scanned { "+" } else { "" }, spaced(&self.unsure))
    }

    fn read(text: &str) -> Option<Self> {
        Some(Self { is_scanned: text.starts_with('+'), unsure: numbers(text).collect() })
    }
}
