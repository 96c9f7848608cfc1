//! The analysis board's screen.

use binkan_grid::text;

use super::{Analysis, Draft};
use crate::{Action, Editor, Gauge, GaugeKind, Screen, Stage, Words, prelude::*, tasks::Analysed};

impl Analysis {
    /// What the picture suggests and only the player can vouch for: that nothing is cut off, or the counter's figure.
    pub(super) fn to_confirm(&self) -> Option<Message> {
        let Draft { notes, mines, .. } = &self.draft;
        match notes.counter {
            _ if notes.finished.is_some() => None,
            _ if !notes.cut.is_empty() => Some(message!("it-is-whole-board")),
            counter => {
                counter.filter(|_| mines.is_empty()).map(|count| message!("use-counter", count))
            }
        }
    }

    pub(super) fn draw_board(&self, screen: &mut Screen) {
        let Draft { text, mines, unsure, notes, is_scanned, .. } = &self.draft;
        let (problem, is_whole) = (self.draft.count_problem(), notes.cut.is_empty());
        screen.editor = Some(Editor {
            text: text.clone(),
            mines: Some(mines.clone()).filter(|_| !self.has_stated_mines && is_whole),
            problem: problem.clone(),
            is_asking_count: self.takes_count(),
            is_scanned: *is_scanned,
        });
        screen.menus = self.menus();
        screen.words = self.scanning.status().or(self.analysing.status()).unwrap_or_default();
        screen.words.extend(self.problem.iter().map(|problem| Words::Problem(problem.clone())));
        screen.help = message!("paste-position-press-drag");
        if let Some(picture) = self.picture.clone() {
            let mut stage = Stage::new(format!("analysis.{}", picture.size()), picture);
            let in_hand = self.in_question();
            stage.point_at(self.cursor);
            stage.unsure = in_hand
                .into_iter()
                .chain(unsure.iter().copied().filter(|&cell| Some(cell) != in_hand))
                .collect();
            let count = text::excerpt(if mines.is_empty() { "?" } else { mines });
            stage.gauges.push(Gauge::new(GaugeKind::Flags, &count, message!("mines-count", count)));
            if let Some(Analysed { remark, risks, caveat, .. }) =
                self.analysing.answer().filter(|_| !self.scanning.is_waiting())
            {
                screen.words = remark.draw(&mut stage);
                let is_wanted = risks.is_some()
                    && self.draft.count().is_none()
                    && is_whole
                    && notes.finished.is_none();
                let request = is_wanted.then(|| message!("give-number-mines-whole"));
                // These qualify the first sentence, so they follow it.
                let after_first = screen.words.len().min(1);
                screen.words.splice(
                    after_first..after_first,
                    caveat.iter().cloned().chain(request).map(Words::Notice),
                );
                // The odds would show at once what a proof comes to step by step.
                if !remark.is_turned() {
                    // Until the cursor is used, a screenshot's board shows its hint.
                    if !(*is_scanned && in_hand.is_none() && self.cursor == 0) {
                        stage.point_at(in_hand.unwrap_or(self.cursor));
                    }
                    screen.words.extend(risks.iter().flat_map(|risks| risks.draw(&mut stage)));
                }
            }
            screen.stage = Some(stage);
        }
        let place = if notes.finished.is_some() { 0 } else { screen.words.len().min(1) };
        screen.words.splice(place..place, notes.sentences().into_iter().map(Words::Notice));
        screen.words.splice(..0, problem.map(Words::Problem));
        screen.words.extend(self.to_confirm().map(|label| Words::Offer(Action::Confirm, label)));
        screen.words.push(Words::Quiet(screen.help.clone()));
    }
}
