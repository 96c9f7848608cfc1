//! The analysis board's screen.

use binkan_grid::text;

use super::{Analysis, Draft, solution::Solution};
use crate::{Editor, Gauge, GaugeKind, Light, Screen, Stage, Words, prelude::*, tasks::Analysed};

impl Analysis {
    pub(super) fn draw_board(&self, screen: &mut Screen) {
        let Draft { game, text, mines, unsure, is_scanned, .. } = &self.draft;
        let is_mines = *game == GameName::Mines;
        let field = Some(mines.clone()).filter(|_| is_mines && !self.has_stated_mines);
        let problem = self.draft.count_problem().filter(|_| is_mines);
        screen.editor = Some(Editor {
            text: text.clone(),
            mines: field,
            problem: problem.clone(),
            is_asking_count: self.takes_count(),
            is_scanned: *is_scanned,
        });
        screen.menus = self.menus();
        screen.words = self.analysing.status().or(self.solving.status()).unwrap_or_default();
        screen.words.extend(self.problem.iter().map(|problem| Words::Problem(problem.clone())));
        screen.help = match game {
            GameName::Mines => message!("paste-position-press-drag"),
            GameName::Slide => message!("paste-board-choose-two"),
        };
        if let Some(picture) =
            self.solution.as_ref().map(Solution::picture).or(self.picture.clone())
        {
            let mut stage = Stage::new(format!("analysis.{}", picture.size()), picture);
            stage.point_at(self.cursor);
            stage.unsure = self.asked.iter().chain(unsure).copied().collect();
            let count = text::excerpt(if mines.is_empty() { "?" } else { mines });
            let gauge = Gauge::new(GaugeKind::Flags, &count, message!("mines-count", count));
            stage.gauges.extend(is_mines.then_some(gauge));
            if let Some(Analysed { remark, risks, caveat }) = self.analysing.answer() {
                screen.words = remark.draw(&mut stage);
                let request = (risks.is_some() && self.draft.count().is_none())
                    .then(|| message!("give-number-mines-whole"));
                // These qualify the first sentence, so they follow it.
                let notes = caveat
                    .iter()
                    .map(|it| Words::Notice(it.clone()))
                    .chain(request.map(Words::Notice));
                notes.enumerate().for_each(|(index, note)| screen.words.insert(index + 1, note));
                // The odds would show at once what a proof comes to step by step.
                if !remark.is_turned() {
                    // Until the cursor is used, a screenshot's board shows its hint.
                    if !(*is_scanned && unsure.is_empty() && self.cursor == 0) {
                        stage.point_at(self.cursor);
                    }
                    screen.words.extend(risks.iter().flat_map(|risks| risks.draw(&mut stage)));
                }
            }
            if let Some(solution) = &self.solution {
                solution.draw(&mut stage, screen);
            }
            stage.lights = self.picked.map_or(stage.lights, |cell| vec![(cell, Light::Played)]);
            screen.stage = Some(stage);
        }
        screen.words.splice(..0, problem.map(Words::Problem));
        screen.words.push(Words::Quiet(screen.help.clone()));
    }
}
