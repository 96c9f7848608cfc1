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

/// A lesson, and one of its pages.
#[derive(Clone, PartialEq)]
pub(crate) struct Bookmark {
    pub(crate) key: String,
    pub(crate) page: usize,
}

/// The page at which a lesson was left half done, or else its first.
pub(crate) fn page_left(key: &str, context: &Context) -> usize {
    let mut bookmarks = context.preferences.bookmarks.get().into_iter().flatten();
    bookmarks.find(|left| left.key == key).map_or(0, |left| left.page)
}

/// At page 0 a lesson needs no bookmark.
fn set_bookmark(key: &str, page: usize, context: &mut Context) {
    let mut bookmarks = context.preferences.bookmarks.or(Vec::new());
    bookmarks.retain(|left| left.key != key);
    bookmarks.extend((page > 0).then(|| Bookmark { key: key.into(), page }));
    context.preferences.bookmarks.set(bookmarks);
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
        if let Some(lesson) = OpenLesson::new(&key, page_left(&key, context), context) {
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

    fn draw(&self, screen: &mut Screen, context: &Context) {
        (screen.layout, screen.place) = (Layout::Board, Route::Learn);
        screen.labels = vec![
            (Action::Retry, message!("start-over")),
            (Action::Practise, message!("terminal-puzzles")),
        ];
        if let Some(lesson) = &self.open {
            lesson.draw(screen, context);
        }
    }
}
