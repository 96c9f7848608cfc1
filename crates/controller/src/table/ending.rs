//! The end of a game: it goes into the history, and the coach looks it over.

use binkan_play::{Replay, Summary, words::results::figures};

use crate::{
    Answer, Stage, Task, Text, Words, desk::Desk, prelude::*, remark::Remark, slot::Slot,
    tasks::facts_in,
};

pub(super) struct Ending {
    summary: Summary,
    figures: Vec<(Text, Text)>,
    /// It is empty for a board that came solved, which is no game.
    pub(super) review: Slot,
}

impl Ending {
    pub(super) fn begin(replay: &Replay, desk: &mut Desk) -> Self {
        let mut review = Slot::default();
        if desk.ledger.keep_game(replay, None) {
            desk.ledger.read_games();
            review =
                Slot::thinking(Task::Review { replay: replay.to_text(), with_comments: false });
        }
        Self {
            summary: replay.summary(),
            figures: Text::facts(|lang| figures(replay, lang)),
            review,
        }
    }

    pub(super) fn settle(&mut self, desk: &mut Desk) {
        if let Some(Answer::Review(reviewed)) = &mut self.review.answer {
            desk.ledger.keep_practice(core::mem::take(&mut reviewed.missed));
        }
    }

    pub(super) fn remark(&self) -> Option<&Remark> {
        let Some(Answer::Review(reviewed)) = &self.review.answer else { return None };
        Some(&reviewed.verdict)
    }

    pub(super) fn draw(&self, stage: &mut Stage, desk: &Desk, lang: Lang) -> Vec<Words> {
        if self.review.is_empty() {
            return vec![Words::Lead(say!(
                lang,
                "이미 완성된 판입니다.",
                "This board is already solved."
            ))];
        }
        let game = &self.summary;
        let stats = desk.ledger.stats.iter().find(|stats| stats.kind == game.kind && game.won());
        // After an undo, the record is the first result's and not this one's.
        let is_record = !game.assisted && stats.is_some_and(|stats| stats.is_record(game.stamp.id));
        let headline = game.headline(is_record, lang);
        let mut words = vec![if game.won() { Words::Won(headline) } else { Words::Lost(headline) }];
        let mut facts = facts_in(&self.figures, lang);
        if let Some(Answer::Review(reviewed)) = &self.review.answer {
            words.extend(reviewed.verdict.draw(stage, lang));
            if game.kind.mines().is_none() {
                facts = facts_in(&reviewed.facts, lang);
            }
        }
        words.extend(self.review.status(lang).unwrap_or_default());
        let bests = stats.into_iter().flat_map(|stats| stats.facts(lang));
        facts.extend(bests.map(|(label, value)| (label.into(), value)));
        words.push(Words::facts(facts, lang));
        words
    }
}
