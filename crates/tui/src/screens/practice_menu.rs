//! Choosing what to practise.

use binkan_mines::{Level, Technique};
use binkan_play::{
    Exercise, say,
    words::{Wording, capitalised},
};
use binkan_store::History;
use crossterm::event::MouseEvent;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Flow, Screen, page,
    practice::{Course, Practice},
};
use crate::{
    context::Context,
    job::{Job, finished},
    keys::Action,
    widgets::menu::{self, Menu, Row},
};

#[derive(Clone, Copy)]
enum Choice {
    Mistakes,
    Level(usize),
    Technique(Technique),
    Slide,
}

#[derive(Default)]
pub(super) struct PracticeMenu {
    menu: Menu,
    /// An index into [`Level::ALL`].
    level: usize,
    mistakes: Vec<Exercise>,
    loading: Option<Job<Result<Vec<Exercise>, String>>>,
}

impl PracticeMenu {
    fn rows(&self, context: &Context) -> Vec<Row<Choice>> {
        let (lang, count) = (context.lang, self.mistakes.len());
        let levels = Level::ALL.iter().enumerate().map(|(index, level)| {
            (menu::ticked(&level.wording(lang), index == self.level), Choice::Level(index))
        });
        let techniques: Vec<_> = Technique::ALL
            .iter()
            .map(|&technique| (capitalised(technique.wording(lang)), Choice::Technique(technique)))
            .collect();
        let mut rows = vec![
            (
                context.tr("내 실수", "Your mistakes"),
                vec![(
                    say!(lang, "다시 풀 문제 {count}개", "{count} to try again"),
                    Choice::Mistakes,
                )],
            ),
            (context.tr("난이도", "Difficulty"), levels.collect()),
        ];
        rows.extend(
            techniques
                .chunks(3)
                .zip([context.tr("지뢰찾기", "Minesweeper"), "", ""])
                .map(|(choices, heading)| (heading, choices.to_vec())),
        );
        rows.push((
            context.tr("숫자퍼즐", "Sliding puzzle"),
            vec![(say!(lang, "최선의 한 수 찾기", "Find a shortest move"), Choice::Slide)],
        ));
        rows
    }

    fn choose(&mut self, choice: Option<Choice>, context: &mut Context) -> Flow {
        match choice {
            None => {}
            Some(Choice::Level(level)) => self.level = level,
            Some(Choice::Mistakes) if self.mistakes.is_empty() => context.warn(
                "게임에서 한 실수가 여기에 문제로 돌아옵니다.",
                "The mistakes in your games come back here as puzzles.",
            ),
            Some(Choice::Mistakes) => {
                return Flow::push(Practice::new(
                    Course::Mistakes(self.mistakes.clone().into()),
                    context,
                ));
            }
            Some(Choice::Technique(technique)) => {
                return Flow::push(Practice::new(
                    Course::Fresh(Some(technique), Level::ALL[self.level]),
                    context,
                ));
            }
            Some(Choice::Slide) => {
                return Flow::push(Practice::new(
                    Course::Fresh(None, Level::ALL[self.level]),
                    context,
                ));
            }
        }
        Flow::Stay
    }
}

impl Screen for PracticeMenu {
    fn actions(&self) -> Vec<Action> {
        menu::ACTIONS.into()
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let area = page(frame, area, context.tr("연습", "Practice"));
        self.menu.draw(frame, area, &self.rows(context));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let choice = self.menu.act(action, &self.rows(context));
        self.choose(choice, context)
    }

    fn point(&mut self, mouse: MouseEvent, context: &mut Context) -> Flow {
        let choice = self.menu.point(mouse, &self.rows(context));
        self.choose(choice, context)
    }

    fn collect(&mut self, context: &mut Context) -> Flow {
        if let Some(mistakes) =
            finished(&mut self.loading).and_then(|mistakes| context.or_warn(mistakes))
        {
            self.mistakes = mistakes;
        }
        Flow::Stay
    }

    fn reveal(&mut self, context: &mut Context) {
        self.loading = Some(context.with_history(History::read, |history| history.exercises()));
    }
}
