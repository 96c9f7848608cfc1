//! The history's answers to the controller.

use binkan_controller::{Answer, Brief, Errand, Filed};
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
        let mut history = match (self.studying.take().filter(|_| is_study), &errand) {
            (Some(history), _) => history,
            (None, Errand::Keep { .. } | Errand::Learn { .. }) => History::open(&self.folders)?,
            (None, _) => History::read(&self.folders)?,
        };
        let answer = answer(&mut history, errand)?;
        self.studying = is_study.then_some(history);
        Ok(answer)
    }
}

fn answer(history: &mut History, errand: Errand) -> Result<Answer, HistoryError> {
    let practice = match errand {
        Errand::Practice => {
            let missed = history.practice()?.into_iter().map(Into::into).collect();
            return Ok(Answer::Practice { missed, deeds: history.deeds()? });
        }
        Errand::Learn { deeds, practice } => {
            history.add_deeds(&deeds)?;
            practice
        }
        Errand::Texts(keys) => {
            let text = |key: &String| Ok(history.text(Brief::key_of(key))?.map(|(_, text)| text));
            return keys.iter().map(text).collect::<Result<_, _>>().map(Answer::Texts);
        }
        Errand::Keep { games, practice } => {
            for Filed { brief, replay } in games {
                let Ok(replay) = Replay::from_text(&replay) else { continue };
                match brief.number {
                    Some(number) => history.put_back(&replay, number)?,
                    None => drop(history.add([replay])?),
                }
            }
            practice
        }
        Errand::Note { games, practice } => {
            history.note_studies(&games.into_iter().map(Game::from).collect::<Vec<_>>())?;
            practice
        }
        Errand::Claim(keys) => {
            history.claim(keys.iter().map(|key| Brief::key_of(key)))?;
            Vec::new()
        }
        Errand::Remove(key) => {
            let (number, text) = history.text(Brief::key_of(&key))?.unzip();
            history.remove(number.as_slice())?;
            return Ok(Answer::Texts(vec![text]));
        }
        _ => {
            return Ok(Answer::Games(history.listed(true)?.into_iter().map(Brief::from).collect()));
        }
    };
    if !practice.is_empty() {
        history.restore_practice(practice.into_iter().map(Into::into).collect())?;
    }
    Ok(Answer::Kept)
}
