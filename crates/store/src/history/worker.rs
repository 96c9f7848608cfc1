//! The history's answers to the controller.

use binkan_insights::Game;
use binkan_play::Replay;
use binkan_saved::{GameRow, StorageReply, StorageRequest, Unsaved};

use super::{History, HistoryError};
use crate::Folders;

/// It may wait for another copy of the program. [`Journals`](crate::Journals) has the other requests.
pub struct HistoryWorker {
    folders: Folders,
    /// It stays open while games are studied, since each opening checks the whole file before its
    /// first write. Anything else opens it afresh, and so sees a file that was replaced.
    studying: Option<History>,
}

impl HistoryWorker {
    /// It opens nothing until it is asked something.
    pub fn new(folders: Folders) -> Self {
        Self { folders, studying: None }
    }

    /// A request that is not about the history is answered with its games.
    pub fn answer(&mut self, request: StorageRequest) -> Result<StorageReply, HistoryError> {
        let is_study = matches!(request, StorageRequest::Texts(_) | StorageRequest::Note { .. });
        let history = match (self.studying.take().filter(|_| is_study), &request) {
            (Some(history), _) => history,
            (None, StorageRequest::Keep { .. }) => History::open(&self.folders)?,
            (None, _) => History::read(&self.folders)?,
        };
        let answer = answer(&history, request)?;
        self.studying = is_study.then_some(history);
        Ok(answer)
    }
}

fn answer(history: &History, request: StorageRequest) -> Result<StorageReply, HistoryError> {
    match request {
        StorageRequest::Practice => {
            let missed = history.practice()?.into_iter().map(Into::into).collect();
            return Ok(StorageReply::Practice { missed, events: history.events()? });
        }
        StorageRequest::Texts(keys) => {
            let text = |key: &String| history.text(GameRow::key_of(key));
            return keys.iter().map(text).collect::<Result<_, _>>().map(StorageReply::Texts);
        }
        StorageRequest::Keep(Unsaved { games, practice, events }) => {
            let replays = games.iter().flat_map(|text| Replay::from_text(text));
            if !games.is_empty() {
                history.add(replays.map(Into::into))?;
            }
            history.add_practice(practice.into_iter().map(Into::into).collect())?;
            history.add_events(events)?;
        }
        StorageRequest::Note { games, practice } => {
            history.add_practice(practice.into_iter().map(Into::into).collect())?;
            history.note_studies(&games.into_iter().map(Game::from).collect::<Vec<_>>())?;
        }
        StorageRequest::Mark { keys, mark } => {
            history.mark(keys.iter().map(|key| GameRow::key_of(key)), mark)?
        }
        _ => {
            return Ok(StorageReply::Games(
                history.rows(true)?.into_iter().map(GameRow::from).collect(),
            ));
        }
    }
    Ok(StorageReply::Kept)
}
