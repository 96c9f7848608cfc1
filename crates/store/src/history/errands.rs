//! The history's answers to the controller.

use binkan_controller::{Answer, Brief, Errand};
use binkan_play::{Replay, keeping::kept_text};

use super::{History, HistoryError, Stored};
use crate::Folders;

impl History {
    /// It may wait for another copy of the program. [`Keeper`](crate::Keeper) has the other errands.
    #[doc(hidden)]
    pub fn answer(folders: &Folders, errand: Errand) -> Result<Answer, HistoryError> {
        let brief =
            |game: Stored| Brief { number: game.number.try_into().ok(), ..game.summary.into() };
        Ok(match errand {
            Errand::Keep { games, practice } => {
                let mut history = Self::open(folders)?;
                history
                    .add(games.iter().filter_map(|game| Replay::from_text(&game.replay).ok()))?;
                history.restore_practice(practice.into_iter().map(Into::into).collect())?;
                Answer::Kept
            }
            Errand::Practice => Answer::Practice(
                Self::read(folders)?.practice()?.into_iter().map(Into::into).collect(),
            ),
            Errand::Replay(key) => {
                let history = Self::read(folders)?;
                let found = history.games()?.into_iter().find(|game| brief(*game).id == key);
                let replay = found.map(|game| history.replay(game.number)).transpose()?.flatten();
                Answer::Replay(replay.as_ref().map(kept_text))
            }
            _ => Answer::Games(Self::read(folders)?.games()?.into_iter().map(brief).collect()),
        })
    }
}
