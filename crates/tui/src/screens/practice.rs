//! Answering one exercise after another.

use std::collections::VecDeque;

use binkan_grid::Cell;
use binkan_mines::{Level, Technique};
use binkan_play::{Answer, Exercise, Shown, say};
use binkan_store::{History, fresh_seed};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Flow, Screen, play::slide::move_for};
use crate::{
    context::Context,
    job::{Job, finished},
    keys::Action,
    theme::FAINT,
    widgets::{
        panel::paragraphs,
        stage::{self, Heading, Scene, Stage},
        text,
    },
};

pub(super) enum Course {
    /// Each comes round again until it is answered rightly.
    Mistakes(VecDeque<Exercise>),
    /// With no technique, the sliding puzzle.
    Fresh(Option<Technique>, Level),
}

pub(super) struct Practice {
    course: Course,
    exercise: Option<Exercise>,
    answer: Option<Answer>,
    making: Option<Job<Option<Exercise>>>,
    judging: Option<Job<Option<Answer>>>,
    cursor: Cell,
    /// Right answers, and all answers.
    score: (usize, usize),
    stage: Stage,
}

impl Practice {
    pub(super) fn new(course: Course, context: &Context) -> Self {
        let mut practice = Self {
            course,
            exercise: None,
            answer: None,
            making: None,
            judging: None,
            cursor: Cell::new(0, 0),
            score: (0, 0),
            stage: Stage::default(),
        };
        practice.next(context);
        practice
    }

    fn next(&mut self, context: &Context) {
        let (last, was_right) =
            (self.exercise.take(), self.answer.take().is_some_and(|answer| answer.is_right));
        self.judging = None;
        self.making = Some(match &mut self.course {
            Course::Mistakes(queue) => {
                queue.extend(last.filter(|_| !was_right));
                let next = queue.pop_front();
                context.solve(move |_, _| next)
            }
            &mut Course::Fresh(technique, level) => context.solve(move |shelf, budget| {
                Exercise::fresh(technique, level, fresh_seed(), shelf, budget)
            }),
        });
    }

    fn choose(&mut self, cell: Cell, context: &Context) {
        if let Some(exercise) = self.exercise.clone().filter(|_| self.answer.is_none()) {
            self.judging =
                Some(context.solve(move |shelf, budget| exercise.judge(cell, shelf, budget)));
        }
    }
}

impl Screen for Practice {
    fn actions(&self) -> Vec<Action> {
        vec![
            Action::Up,
            Action::Down,
            Action::Left,
            Action::Right,
            Action::Open,
            Action::Next,
            Action::More,
        ]
    }

    fn hints(&self) -> Vec<Action> {
        vec![Action::Next, Action::Back]
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let Some(exercise) = &self.exercise else {
            return text::centred(frame, area, area.height / 2, &context.waiting(), FAINT);
        };
        let (lang, (right, all)) = (context.lang, self.score);
        let heading = Heading {
            title: context.tr("연습", "Practice").into(),
            status: say!(lang, "{all}문제 중 {right}개 정답", "{right} right of {all}"),
        };
        let words = paragraphs(match &self.answer {
            Some(answer) => answer.sentences(lang),
            None if self.judging.is_some() => vec![context.waiting()],
            None => vec![exercise.task(lang)],
        });
        match exercise {
            Exercise::Slide(board) => self.stage.draw(
                frame,
                area,
                &heading,
                &Scene::Slide { board, lit: self.answer.as_ref().and_then(Answer::tile) },
                &words,
                context,
            ),
            Exercise::Mines(view) => {
                let shown = |cell| view.square(cell).map_or(Shown::Covered, Shown::from);
                let highlights = self.answer.as_ref().map_or(Vec::new(), Answer::highlights);
                self.stage.draw(
                    frame,
                    area,
                    &heading,
                    &Scene::Mines {
                        size: view.size(),
                        shown: &shown,
                        highlights: &highlights,
                        odds: None,
                        cursor: Some(self.cursor),
                    },
                    &words,
                    context,
                );
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        match (action, &self.exercise) {
            (Action::More, _) => self.stage.turn_page(),
            (Action::Next, Some(_)) => self.next(context),
            (Action::Open, _) if self.answer.is_some() => self.next(context),
            (Action::Open, Some(Exercise::Mines(_))) => self.choose(self.cursor, context),
            (_, Some(Exercise::Mines(view))) => {
                self.cursor = stage::moved(view.size(), self.cursor, action).unwrap_or(self.cursor)
            }
            (_, Some(Exercise::Slide(board))) => {
                let from = move_for(action)
                    .and_then(|step| board.after(&[step]).ok())
                    .map(|after| after.blank());
                from.into_iter().for_each(|cell| self.choose(cell, context));
            }
            (_, None) => {}
        }
        Flow::Stay
    }

    fn point(&mut self, mouse: MouseEvent, context: &mut Context) -> Flow {
        if let Some(cell) = self
            .stage
            .point(mouse)
            .filter(|_| mouse.kind == MouseEventKind::Down(MouseButton::Left))
        {
            self.cursor = cell;
            self.choose(cell, context);
        }
        Flow::Stay
    }

    fn collect(&mut self, context: &mut Context) -> Flow {
        if let Some(made) = finished(&mut self.making) {
            let Some(exercise) = made else { return Flow::Back };
            if let Exercise::Mines(view) = &exercise {
                self.cursor = view.size().centre();
            }
            self.exercise = Some(exercise);
        }
        if let Some((answer, exercise)) =
            finished(&mut self.judging).flatten().zip(self.exercise.clone())
        {
            let (technique, is_right) = (answer.technique(), answer.is_right);
            context.with_history(History::open, move |history| {
                history.note_answer(&exercise, technique, is_right)
            });
            self.score = (self.score.0 + usize::from(is_right), self.score.1 + 1);
            self.answer = Some(answer);
        }
        Flow::Stay
    }
}
