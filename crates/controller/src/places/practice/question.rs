//! One puzzle or mistake, from when it is posed until it is answered.

use binkan_learn::{Goal, SlideDrill};
use binkan_mines::{Square, View};
use binkan_play::{Exercise, Shown, history::Missed, words::moves};

use crate::{
    Action, Gauge, Input, Picture, Stage, Words,
    board::{
        drill::SlideLesson,
        hinting::Hinting,
        picture::{centre, moved},
        remark::Remark,
        sliding::slides,
    },
    prelude::*,
    slot::{AnySlot, Slot},
    tasks,
    tasks::Judgement,
};

pub(super) struct Verdict {
    pub(super) is_right: bool,
    /// The account that the position would begin, if this were its first miss.
    pub(super) as_miss: Missed,
}

pub(super) struct Question {
    exercise: Exercise,
    /// The cells whose flags the player has placed or lifted. They are notes, and no answer.
    toggled: Vec<usize>,
    /// A sliding ending is played out. Any other question takes one move.
    ending: Option<SlideLesson>,
    cursor: usize,
    hint: Hinting,
    judging: Slot<Judgement>,
    reason: Option<Remark>,
    pub(super) is_helped: bool,
    has_given_up: bool,
    /// Of the first answer.
    pub(super) is_right: Option<bool>,
}

impl Question {
    /// The cursor goes to the numbers, which on a large board may be far from its middle.
    pub(super) fn new(exercise: Exercise, is_played_out: bool) -> Self {
        let (mut cursor, mut ending) = (0, None);
        match &exercise {
            Exercise::Mines(view) => {
                let is_number = |&cell: &usize| matches!(view.squares()[cell], Square::Open(number) if number.get() > 0);
                let numbers: Vec<usize> = (0..view.size().area()).filter(is_number).collect();
                cursor = numbers.get(numbers.len() / 2).copied().unwrap_or(centre(view.size()));
            }
            Exercise::Slide(board) if is_played_out => {
                ending = Some(SlideLesson::new(SlideDrill::new(board.clone(), Goal::Fewest)));
            }
            Exercise::Slide(_) => {}
        }
        let (hint, judging) = Default::default();
        Self {
            exercise,
            ending,
            cursor,
            hint,
            judging,
            reason: None,
            is_helped: false,
            toggled: Vec::new(),
            has_given_up: false,
            is_right: None,
        }
    }

    pub(super) fn with_cursor(self, cursor: usize) -> Self {
        Self { cursor, ..self }
    }

    /// Whether the player has yet to answer.
    pub(super) fn is_open(&self) -> bool {
        self.is_right.is_none() && !self.judging.is_waiting()
    }

    /// After a wrong move, an ending can still be played to its end.
    pub(super) fn is_over(&self) -> bool {
        self.ending.as_ref().map_or(self.is_right.is_some(), |ending| ending.drill.is_done())
    }

    pub(super) fn has_hints(&self) -> bool {
        !self.is_over() && (self.ending.is_some() || matches!(self.exercise, Exercise::Mines(_)))
    }

    pub(super) fn position(&self) -> &Exercise {
        &self.exercise
    }

    pub(super) fn takes_flags(&self) -> bool {
        !self.is_over() && matches!(self.exercise, Exercise::Mines(_))
    }

    /// What a cell shows, with the player's notes.
    fn square(&self, view: &View, cell: usize) -> Option<Square> {
        Some(match (*view.squares().get(cell)?, self.toggled.contains(&cell)) {
            (Square::Covered, true) => Square::Flag,
            (Square::Flag, true) => Square::Covered,
            (square, _) => square,
        })
    }

    fn toggle_flag(&mut self, cell: usize) {
        let Exercise::Mines(view) = &self.exercise else { return };
        if self.takes_flags() && self.square(view, cell).is_some_and(|square| !square.is_open()) {
            self.cursor = cell;
            match self.toggled.iter().position(|&other| other == cell) {
                Some(place) => drop(self.toggled.remove(place)),
                None => self.toggled.push(cell),
            }
        }
    }

    /// It counts as a wrong answer, and the right one is shown.
    fn give_up(&mut self) {
        self.has_given_up = true;
        match (&self.exercise, &mut self.ending) {
            (_, Some(ending)) => ending.handle(Input::Act(Action::Hint)),
            (Exercise::Mines(view), _) => self.hint.ask_for_all(view),
            (Exercise::Slide(_), None) => {}
        }
    }

    pub(super) fn remark(&self) -> Option<&Remark> {
        self.reason.as_ref().or(self.hint.remark())
    }

    pub(super) fn handle(&mut self, input: Input) {
        self.is_helped |= input == Input::Act(Action::Hint) && self.is_right.is_none();
        match input {
            Input::Act(Action::GiveUp) if !self.judging.is_waiting() => return self.give_up(),
            Input::Act(Action::Flag) => return self.toggle_flag(self.cursor),
            Input::Flag(cell)
            | Input::Mark(cell)
            | Input::Press { button: 2, cell: Some(cell) } => {
                return self.toggle_flag(cell);
            }
            _ => {}
        }
        if let Some(ending) = &mut self.ending {
            return ending.handle(input);
        }
        let chosen = match (&self.exercise, input) {
            (Exercise::Slide(board), _) => match slides(input, board)[..] {
                [step] => {
                    board.after(&[step]).ok().and_then(|it| it.shape().index(it.blank()).ok())
                }
                _ => None,
            },
            (Exercise::Mines(view), _) => {
                let cell = match input {
                    Input::Choose(cell) | Input::Press { button: 0, cell: Some(cell) } => cell,
                    Input::Act(Action::Open) => self.cursor,
                    Input::Act(Action::Hint) => {
                        self.hint.ask(view, None, true);
                        return;
                    }
                    Input::Act(action) => {
                        return self.cursor = moved(view.size(), self.cursor, action);
                    }
                    _ => return,
                };
                (self.square(view, cell) == Some(Square::Covered)).then_some(cell)
            }
        };
        if let Some(cell) = chosen.filter(|_| !self.is_over() && !self.judging.is_waiting()) {
            self.judging = tasks::Judge { position: self.exercise.clone(), cell }.ask();
            (self.cursor, self.hint) = (cell, Hinting::default());
        }
    }

    /// The verdict, once.
    pub(super) fn settle(&mut self) -> Option<Verdict> {
        self.hint.lead(&mut self.cursor);
        let verdict = match (self.judging.take(), &self.ending) {
            (Some(Judgement { is_right, remark, as_miss }), _) => {
                self.reason = Some(remark);
                Verdict { is_right, as_miss: as_miss.into() }
            }
            _ if self.has_given_up => {
                Verdict { is_right: false, as_miss: Missed::first(&self.exercise, None) }
            }
            (_, Some(SlideLesson { drill, fault, .. })) if fault.is_some() || drill.is_done() => {
                let as_miss = Missed::first(&Exercise::Slide(drill.board().clone()), None);
                Verdict { is_right: fault.is_none(), as_miss }
            }
            _ => return None,
        };
        self.is_right.is_none().then(|| {
            self.is_right = Some(verdict.is_right);
            verdict
        })
    }

    pub(super) fn slots(&mut self) -> [&mut dyn AnySlot; 2] {
        [&mut self.judging, &mut self.hint.slot]
    }

    /// `is_certain` says that a cell is known to be safe.
    pub(super) fn draw(&self, is_certain: bool) -> (Stage, Vec<Words>) {
        let name = self.exercise.to_text();
        if let Some(ending) = &self.ending {
            let (stage, mut words) = ending.draw(name);
            let fewest = moves(ending.drill.length().unwrap_or(0));
            words.push(match self.is_right {
                Some(true) => Words::Won(message!("learn-right")),
                _ if self.is_over() => Words::Lead(message!("shortest-way")),
                _ => Words::Lead(message!("finish-in-fewest", fewest)),
            });
            return (stage, words);
        }
        let mut stage = Stage::new(name, Picture::of_exercise(&self.exercise));
        let mut words = match &self.exercise {
            Exercise::Mines(view) => {
                let shown =
                    |cell| view.size().index(cell).ok().and_then(|cell| self.square(view, cell));
                stage.picture = Picture::mines(view.size(), |cell| {
                    shown(cell).map_or(Shown::Covered, Shown::from)
                });
                let flags = view.size().cells().filter(|&cell| shown(cell) == Some(Square::Flag));
                stage.gauges.push(Gauge::of_mines(view.mines() as i64 - flags.count() as i64));
                stage.show(self.cursor, self.remark())
            }
            Exercise::Slide(_) => self.remark().map(|remark| remark.draw(&mut stage)),
        };
        let is_answer_overleaf = self.is_right == Some(false)
            && !stage.shaded.is_empty()
            && self.remark().is_some_and(|remark| !remark.is_turned());
        if let Some(words) = words.as_mut().filter(|_| is_answer_overleaf) {
            words.push(Words::Offer(Action::Step, message!("show-the-answer")));
        }
        let task = match is_certain {
            true => {
                message!("open-cell-certainly-safe")
            }
            false => self.exercise.task(),
        };
        let status = self.judging.status().or(self.hint.slot.status());
        (stage, words.or(status).unwrap_or(vec![Words::Lead(task)]))
    }
}
