//! The history's answers to the controller.

use binkan_controller::{Answer, Brief, Errand, Unsaved};
use binkan_insights::Game;
use binkan_play::Replay;

use super::{History, HistoryError};
use crate::Folders;

/// It may wait for another copy of the program. [`Keeper`](crate::Keeper) has the other errands.
pub struct Clerk {
    folders: Folders,
    /// It stays open while games are studied, since each opening checks the whole file before its
    /// first write. Anything else opens it afresh, and so sees a file that was replaced.
    studying: Option<History>,
}

impl Clerk {
    /// It opens nothing until it is asked something.
    pub fn new(folders: Folders) -> Self {
        Self { folders, studying: None }
    }

    /// An errand that is not about the history is answered with its games.
    pub fn answer(&mut self, errand: Errand) -> Result<Answer, HistoryError> {
        let is_study = matches!(errand, Errand::Texts(_) | Errand::Note { .. });
        let history = match (self.studying.take().filter(|_| is_study), &errand) {
            (Some(history), _) => history,
            (None, Errand::Keep { .. }) => History::open(&self.folders)?,
            (None, _) => History::read(&self.folders)?,
        };
        let answer = answer(&history, errand)?;
        self.studying = is_study.then_some(history);
        Ok(answer)
    }
}

fn answer(history: &History, errand: Errand) -> Result<Answer, HistoryError> {
    match errand {
        Errand::Practice => {
            let missed = history.practice()?.into_iter().map(Into::into).collect();
            return Ok(Answer::Practice { missed, deeds: history.deeds()? });
        }
        Errand::Texts(keys) => {
            let text = |key: &String| history.text(Brief::key_of(key));
            return keys.iter().map(text).collect::<Result<_, _>>().map(Answer::Texts);
        }
        Errand::Keep(Unsaved { games, practice, deeds }) => {
            let replays = games.iter().flat_map(|text| Replay::from_text(text));
            if !games.is_empty() {
                history.add(replays.map(Into::into))?;
            }
            history.add_practice(practice.into_iter().map(Into::into).collect())?;
            history.add_deeds(deeds)?;
        }
        Errand::Note { games, practice } => {
            history.add_practice(practice.into_iter().map(Into::into).collect())?;
            history.note_studies(&games.into_iter().map(Game::from).collect::<Vec<_>>())?;
        }
        Errand::Mark { keys, mark } => {
            history.mark(keys.iter().map(|key| Brief::key_of(key)), mark)?
        }
        _ => return Ok(Answer::Games(history.rows(true)?.into_iter().map(Brief::from).collect())),
    }
    Ok(Answer::Kept)
}
