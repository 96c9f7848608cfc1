//! One page of a lesson, and the way from it to the next.

use binkan_learn::{Goal, Lesson};
use binkan_play::{history::Activity, technique_of_key};

use super::Bookmark;
use crate::{
    Action, Command, Course, Input, Kind, LessonCommand, Light, PlayCommand, PracticeCommand,
    Screen, Words,
    board::{
        drill::{MinesLesson, SlideLesson},
        remark::Remark,
    },
    context::Context,
    prelude::*,
    slot::AnySlot,
};

/// The first lessons of a course also say how to make a move.
const LESSONS_WITH_CONTROLS: usize = 3;

enum Board {
    Mines(Box<MinesLesson>),
    Slide(Box<SlideLesson>),
}

pub(super) struct OpenLesson {
    pub(super) game: GameName,
    /// The lesson's place in its course.
    number: usize,
    page: usize,
    board: Board,
}

impl OpenLesson {
    pub(super) fn new(key: &str, page: usize, context: &mut Context) -> Option<Self> {
        let (game, number) = Lesson::find(key)?;
        let own = Lesson::course(game)[number].pages.get(page)?;
        let board = match game {
            GameName::Mines => Board::Mines(MinesLesson::new(own.mines()?).into()),
            GameName::Slide => Board::Slide(SlideLesson::new(own.slide()?).into()),
        };
        context.preferences.learning.set(game);
        context.preferences.lesson.set(Bookmark { key: key.into(), page });
        Some(Self { game, number, page, board })
    }

    fn turn_to(&mut self, page: usize, context: &mut Context) {
        if let Some(turned) = Self::new(self.lesson().key, page, context) {
            *self = turned;
        }
    }

    fn lesson(&self) -> &'static Lesson {
        &Lesson::course(self.game)[self.number]
    }

    fn following(&self) -> Option<&'static Lesson> {
        Lesson::course(self.game).get(self.number + 1)
    }

    fn is_done(&self) -> bool {
        match &self.board {
            Board::Mines(board) => board.drill.is_done(),
            Board::Slide(board) => board.drill.is_done(),
        }
    }

    fn is_finished(&self) -> bool {
        self.is_done() && self.page + 1 == self.lesson().pages.len()
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let own: &[Action] = match self.game {
            _ if self.is_done() => &[Open, Next],
            GameName::Mines => &[Open, Flag, Hint],
            GameName::Slide => &[Hint],
        };
        let can_undo =
            matches!(&self.board, Board::Slide(board) if board.can_undo() && !self.is_done());
        let puzzles = technique_of_key(self.lesson().key).map(|_| Practise);
        [&Action::ARROWS, own, &[Retry], can_undo.then_some(Undo).as_slice(), puzzles.as_slice()]
            .concat()
    }

    pub(super) fn remark(&self) -> Option<&Remark> {
        if let Board::Mines(board) = &self.board { board.remark() } else { None }
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) {
        let (key, was_done, was_finished) = (self.lesson().key, self.is_done(), self.is_finished());
        let goes_on = was_done && matches!(input, Input::Act(Action::Next | Action::Open));
        match (input, &mut self.board) {
            (Input::Act(Action::Practise), _) if let Some(technique) = technique_of_key(key) => {
                context.send(PracticeCommand::Begin(Course::Technique(technique)))
            }
            (Input::Act(Action::Retry), _) => self.turn_to(self.page, context),
            _ if goes_on && was_finished => context.send(self.onward()),
            _ if goes_on => self.turn_to(self.page + 1, context),
            (_, Board::Mines(board)) => board.handle(input),
            (_, Board::Slide(board)) => board.handle(input),
        }
        if self.is_done() && !was_done {
            super::set_bookmark(key, if self.is_finished() { 0 } else { self.page + 1 }, context);
        }
        if self.is_finished() && !was_done {
            context.note(Activity::Lesson(key.into()), None);
        }
    }

    /// A course ends in the game that it prepares for.
    fn onward(&self) -> Command {
        let middling = Kind::presets(self.game)[1].1;
        match (self.following(), self.game) {
            (Some(lesson), _) => LessonCommand::Open(lesson.key.into()).into(),
            (None, GameName::Mines) => PlayCommand::StartNoGuess(middling).into(),
            (None, GameName::Slide) => PlayCommand::Start(middling).into(),
        }
    }

    pub(super) fn settle(&mut self) {
        if let Board::Mines(board) = &mut self.board {
            board.settle();
        }
    }

    pub(super) fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        if let Board::Mines(board) = &mut self.board {
            vec![&mut board.hint.slot]
        } else {
            Vec::new()
        }
    }

    fn farewell(&self, replies: Vec<Words>) -> Vec<Words> {
        let onward = match (self.following().map(|lesson| lesson.title.clone()), self.game) {
            (Some(title), _) => message!("next-lesson-title", title),
            (None, GameName::Mines) => {
                message!("play-no-guess-intermediate")
            }
            (None, GameName::Slide) => message!("play-a-4x4"),
        };
        let puzzles = Words::Offer(Action::Practise, message!("puzzles-like-these"));
        let mut words = vec![Words::Won(message!("lesson-finished"))];
        words.extend(replies);
        words.push(Words::Lead(self.lesson().rule.clone()));
        words.push(Words::Offer(Action::Next, onward));
        words.extend(self.actions().contains(&Action::Practise).then_some(puzzles));
        words
    }

    pub(super) fn draw(&self, screen: &mut Screen, context: &Context) {
        let (lesson, page) = (self.lesson(), &self.lesson().pages[self.page]);
        let name = format!("{} {}", lesson.key, self.page);
        let (mut stage, replies) = match &self.board {
            Board::Mines(board) => board.draw(name),
            Board::Slide(board) => board.draw(name),
        };
        if let (Board::Slide(board), Goal::Fewest) = (&self.board, page.goal) {
            let tiles = board.drill.board().numbers().iter().map(|&number| usize::from(number));
            let astray = (1..).zip(tiles).filter(|&(place, tile)| tile != 0 && tile != place);
            stage.targets = astray.map(|(_, tile)| (tile - 1, tile)).collect();
        }
        if matches!(&self.board, Board::Mines(board) if board.drill.moves().is_empty())
            && replies.is_empty()
        {
            stage.lights = page.marked.iter().map(|&cell| (cell, Light::Clue)).collect();
        }
        let says = page.says.clone();
        let (is_untouched, task) = match &self.board {
            Board::Mines(board) => (replies.is_empty(), board.task()),
            Board::Slide(board) => (board.drill.moves() == 0 && board.fault.is_none(), None),
        };
        screen.words = match replies {
            _ if self.is_finished() => self.farewell(replies),
            _ if self.is_done() => {
                let praise = Words::Won(message!("well-done"));
                let next = Words::Offer(Action::Next, message!("next-board"));
                [vec![praise], replies, vec![next]].concat()
            }
            _ if replies.is_empty() || is_untouched => {
                let words = [Words::Plain(says)].into_iter().chain(replies);
                words.chain(task.map(Words::Lead)).collect()
            }
            _ => [replies, vec![Words::Quiet(says)]].concat(),
        };
        screen.words.extend(
            (self.number < LESSONS_WITH_CONTROLS && !self.is_done()).then_some(Words::Controls),
        );
        let explains_colours = self.game == GameName::Slide
            && self.number < LESSONS_WITH_CONTROLS
            && self.page == 0
            && !self.is_done();
        screen.words.extend(
            context
                .settings()
                .tile_colours
                .explanation()
                .filter(|_| explains_colours)
                .map(Words::Quiet),
        );
        let has_begun = match &self.board {
            Board::Mines(board) => !board.drill.moves().is_empty(),
            Board::Slide(board) => board.drill.moves() > 0,
        };
        screen.offer_tools(&[Action::Retry, Action::Undo, Action::FlagMode, Action::Hint]);
        screen.tools.retain(|&tool| tool != Action::Retry || has_begun);
        screen.primary = self.is_done().then_some(Action::Next);
        stage.finish = self.is_finished().then_some(crate::Finish::Won);
        screen.title = Message::spaced([
            lesson.title.clone(),
            format!("{}/{}", self.page + 1, lesson.pages.len()).into(),
        ]);
        screen.help = Message::lines([lesson.rule.clone(), page.says.clone()]);
        screen.stage = Some(stage);
    }
}
