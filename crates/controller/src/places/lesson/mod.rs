//! Taking a lesson.

mod open;

use self::open::OpenLesson;
use super::{Place, learn::welcome};
use crate::{
    Action, Input, Layout, Route, Screen, board::remark::Remark, prelude::*, slot::AnySlot,
};

json_types! {
    pub enum LessonCommand {
        /// By its key. One that was left half done goes on from there.
        Open(String),
    }
}

/// The lesson and the page that a tab had last.
#[derive(Clone, PartialEq)]
pub(crate) struct Bookmark {
    pub(crate) key: String,
    pub(crate) page: usize,
}

#[derive(Default)]
pub(crate) struct Lessons {
    open: Option<OpenLesson>,
}

impl Lessons {
    pub(super) fn handle(
        &mut self,
        LessonCommand::Open(key): LessonCommand,
        context: &mut Context,
    ) {
        let is_unfinished = !context.history.standing.has_finished(&key);
        let left = context.preferences.lesson.get().filter(|left| left.key == key && is_unfinished);
        if let Some(lesson) = OpenLesson::new(&key, left.map_or(0, |left| left.page), context) {
            self.open = Some(lesson);
            context.show(Route::Lesson);
        }
    }
}

impl Place for Lessons {
    fn enter(&mut self, from: Route, context: &mut Context) {
        if from != Route::Lesson {
            let left = context.preferences.lesson.get().cloned();
            self.open =
                left.and_then(|Bookmark { key, page }| OpenLesson::new(&key, page, context));
        }
        if self.open.is_none() {
            context.send(Route::Learn);
        }
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        self.open.iter().flat_map(OpenLesson::actions).collect()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        if let Some(lesson) = &mut self.open {
            lesson.handle(input, context);
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.send(Route::Learn);
    }

    fn settle(&mut self, is_shown: bool, context: &mut Context) {
        match &mut self.open {
            Some(lesson) if is_shown => {
                lesson.settle();
                welcome::end(context);
            }
            _ => self.open = None,
        }
    }

    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        self.open.iter_mut().flat_map(OpenLesson::slots).collect()
    }

    fn remark(&self, _: &Context) -> Option<&Remark> {
        self.open.as_ref()?.remark()
    }

    fn is_sliding(&self, _: &Context) -> bool {
        self.open.as_ref().is_some_and(|lesson| lesson.game == GameName::Slide)
    }

    fn draw(&self, screen: &mut Screen, _: &Context) {
        (screen.layout, screen.place) = (Layout::Board, Route::Learn);
        screen.labels = vec![
            (Action::Retry, message!("start-over")),
            (Action::Practise, message!("terminal-puzzles")),
        ];
        if let Some(lesson) = &self.open {
            lesson.draw(screen);
        }
    }
}
