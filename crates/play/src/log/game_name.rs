//! Which of the two games something belongs to.

#[cfg(feature = "typescript")]
use alloc::string::{String, ToString};
use core::ops::{Index, IndexMut};

use crate::AnyGame;

/// Its name in stored data, addresses and JSON is `mines` or `slide`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::Display,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GameName {
    #[default]
    Mines,
    Slide,
}

impl GameName {
    pub const ALL: [Self; 2] = [Self::Mines, Self::Slide];

    pub fn of(game: &AnyGame) -> Self {
        match game {
            AnyGame::Mines(_) => Self::Mines,
            AnyGame::Slide(_) => Self::Slide,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One value for each game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerGame<T> {
    pub mines: T,
    pub slide: T,
}

impl<T> PerGame<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        [&self.mines, &self.slide].into_iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        [&mut self.mines, &mut self.slide].into_iter()
    }
}

impl<T> Index<GameName> for PerGame<T> {
    type Output = T;

    fn index(&self, game: GameName) -> &T {
        match game {
            GameName::Mines => &self.mines,
            GameName::Slide => &self.slide,
        }
    }
}

impl<T> IndexMut<GameName> for PerGame<T> {
    fn index_mut(&mut self, game: GameName) -> &mut T {
        match game {
            GameName::Mines => &mut self.mines,
            GameName::Slide => &mut self.slide,
        }
    }
}
