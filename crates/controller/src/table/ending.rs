//! The end of a game: it goes into the history, and the coach looks it over.

use binkan_play::{
    AnyGame, GameName, Group, Origin, Phases, Replay, Stats, Summary,
    words::{counted, modes::splits, results::figures},
};

use crate::{
    Answer, Stage, Task, Text, Words, desk::Desk, prelude::*, remark::Remark, slot::Slot,
    tasks::facts_in,
};

pub(super) struct Ending {
    summary: Summary,
    group: Group,
    /// False for a board that came solved.
    is_game: bool,
    figures: Vec<(Text, Text)>,
    /// A relay or a marathon is reviewed a board at a time, and only when the player asks.
    pub(super) review: Slot,
}

impl Ending {
    pub(super) fn begin(replay: &Replay, desk: &mut Desk) -> Self {
        let mut review = Slot::default();
        let is_game = desk.ledger.keep_game(replay, None);
        if is_game {
            desk.ledger.read_games();
        }
        if is_game && replay.legs().nth(1).is_none() {
            review =
                Slot::thinking(Task::Review { replay: replay.to_text(), with_comments: false });
        }
        Self {
            summary: replay.summary(),
            group: replay.group(),
            is_game,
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

    pub(super) fn draw(
        &self,
        replay: &Replay,
        stage: &mut Stage,
        desk: &Desk,
        lang: Lang,
    ) -> Vec<Words> {
        if !self.is_game {
            return vec![Words::Lead(say!(
                lang,
                "이미 완성된 판입니다.",
                "This board is already solved."
            ))];
        }
        // The game can be marked after its end, once the other games on its board have been looked at.
        let origin =
            if replay.origin == Origin::Retried { replay.origin } else { self.summary.origin };
        let game = &Summary { origin, assisted: replay.is_assisted(), ..self.summary };
        let splits = splits_of(&replay.game, lang);
        let stats_of = |group: &Group| {
            desk.ledger.stats.iter().find(|stats| stats.group().matches(group) && game.won())
        };
        let stats = stats_of(&Group { set: None, ..self.group.clone() });
        // After an undo, the record is the first result's and not this one's.
        let is_record = game.can_set_records()
            && !desk.first_tries.is_undecided()
            && stats.is_some_and(|stats| stats.is_record(game.stamp.id));
        let headline = game.headline(is_record, lang);
        let mut words = vec![if game.won() { Words::Won(headline) } else { Words::Lost(headline) }];
        let mut facts = facts_in(&self.figures, lang);
        if let Some(Answer::Review(reviewed)) = &self.review.answer {
            words.extend(reviewed.verdict.draw(stage, lang));
            if game.kind.game() == GameName::Slide {
                facts = facts_in(&reviewed.facts, lang);
            }
        }
        words.extend(self.review.status(lang).unwrap_or_default());
        let bests = |stats: &Stats| {
            stats.facts(lang).into_iter().map(|(label, value)| (label.into(), value))
        };
        match self.group.set.as_ref().zip(stats_of(&self.group)) {
            None => {
                facts.extend(stats.into_iter().flat_map(bests));
                words.push(Words::facts(facts, lang));
            }
            Some((name, set)) => {
                let solves = counted(lang, set.attempts().len(), "회", "solve");
                words.extend([
                    Words::facts(facts, lang),
                    Words::Lead(say!(lang, "세트 '{name}' · {solves}", "Set '{name}' · {solves}")),
                    Words::facts(bests(set).collect(), lang),
                ]);
            }
        }
        if !splits.is_empty() {
            words.extend([
                Words::Lead(say!(lang, "구간 기록", "Splits")),
                Words::facts(splits, lang),
            ]);
        }
        words
    }
}

/// A solve for the fewest moves is split by its phases, and any other mode's by its own parts.
fn splits_of(game: &AnyGame, lang: Lang) -> Vec<(String, String)> {
    let AnyGame::Slide(game) = game else { return Vec::new() };
    if game.style().is_timed() {
        return splits(game, lang);
    }
    let phases = Phases::of(game);
    let lengths = phases.done.iter().map(|(plies, _)| counted(lang, plies.len(), "수", "move"));
    lengths.enumerate().map(|(phase, length)| (phases.name(phase, lang), length)).collect()
}
