//! Taking a lesson, page by page.

use binkan_learn::{Goal, Lesson};
use binkan_play::{keeping::Did, technique_of_key};

use super::drill::{MinesLesson, SlideLesson};
use crate::{
    Action, Command, GameName, Kind, Light, Route, Screen, Words, desk::Desk, prelude::*,
    remark::Remark, slot::Slot,
};

/// The lesson's key, and the page.
const PLACE: &str = "tab.lesson";

/// The first lessons of a course also say how to make a move.
const LESSONS_WITH_CONTROLS: usize = 3;

enum Board {
    Mines(Box<MinesLesson>),
    Slide(Box<SlideLesson>),
}

pub(crate) struct Class {
    game: GameName,
    /// The lesson's place in its course.
    number: usize,
    page: usize,
    board: Board,
}

impl Class {
    fn new(key: &str, page: usize, desk: &mut Desk) -> Option<Self> {
        let (subject, number) = Lesson::find(key)?;
        let (game, own) =
            (GameName::ALL[subject as usize], Lesson::course(subject)[number].pages.get(page)?);
        let board = match game {
            GameName::Mines => Board::Mines(MinesLesson::new(own.mines()?).into()),
            GameName::Slide => Board::Slide(SlideLesson::new(own.slide()?).into()),
        };
        super::choose(game, desk);
        desk.remember(PLACE, &format!("{key} {page}"));
        Some(Self { game, number, page, board })
    }

    fn last_place(desk: &Desk) -> Option<(String, usize)> {
        let (key, page) = desk.recall(PLACE)?.split_once(' ')?;
        Some((key.into(), page.parse().ok()?))
    }

    /// A lesson that was left half done goes on from there.
    pub(crate) fn open(key: &str, desk: &mut Desk) -> Option<Self> {
        let is_half_done = |own: &str| own == key && !desk.ledger.record.has_finished(key);
        let left = Self::last_place(desk).filter(|(own, _)| is_half_done(own));
        Self::new(key, left.map_or(0, |(_, page)| page), desk)
    }

    /// The page that this tab had.
    pub(crate) fn restored(desk: &mut Desk) -> Option<Self> {
        let (key, page) = Self::last_place(desk)?;
        Self::new(&key, page, desk)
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

    pub(crate) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let own: &[Action] = match self.game {
            _ if self.is_finished() && technique_of_key(self.lesson().key).is_some() => {
                &[Open, Next, Practise]
            }
            _ if self.is_done() => &[Open, Next],
            GameName::Mines => &[Open, Flag, Hint],
            GameName::Slide => &[Hint],
        };
        [&Action::ARROWS, own, &[Retry]].concat()
    }

    pub(crate) fn remark(&self) -> Option<&Remark> {
        if let Board::Mines(board) = &self.board { board.remark() } else { None }
    }

    /// Gives a command that leads out of the lesson.
    pub(crate) fn handle(&mut self, command: &Command, desk: &mut Desk) -> Option<Command> {
        let (key, was_done, was_finished) = (self.lesson().key, self.is_done(), self.is_finished());
        let goes_on = was_done && matches!(command, Command::Act(Action::Next | Action::Open));
        match (command, &mut self.board) {
            (Command::Act(Action::Practise), _) => return Some(Command::Practise(key.into())),
            (Command::Act(Action::Retry), _) => *self = Self::new(key, self.page, desk)?,
            _ if goes_on && was_finished => return Some(self.onward()),
            _ if goes_on => *self = Self::new(key, self.page + 1, desk)?,
            (_, Board::Mines(board)) => board.handle(command),
            (_, Board::Slide(board)) => board.handle(command),
        }
        if self.is_finished() && !was_done {
            desk.note(Did::Lesson(key.into()), None);
        }
        None
    }

    /// A course ends in the game that it prepares for.
    fn onward(&self) -> Command {
        let middling = Kind::presets(self.game, Lang::English)[1].1;
        match (self.following(), self.game) {
            (Some(lesson), _) => Command::Lesson(lesson.key.into()),
            (None, GameName::Mines) => Command::StartNoGuess(middling),
            (None, GameName::Slide) => Command::Start(middling),
        }
    }

    pub(crate) fn settle(&mut self) {
        if let Board::Mines(board) = &mut self.board {
            board.settle();
        }
    }

    pub(crate) fn slots(&mut self) -> Vec<&mut Slot> {
        if let Board::Mines(board) = &mut self.board {
            vec![&mut board.hint.slot]
        } else {
            Vec::new()
        }
    }

    fn farewell(&self, replies: Vec<Words>, lang: Lang) -> Vec<Words> {
        let onward = match (self.following().map(|lesson| lesson.title.of(lang)), self.game) {
            (Some(title), _) => say!(lang, "다음 수업: {title}", "Next lesson: {title}"),
            (None, GameName::Mines) => {
                say!(lang, "추측 없는 중급 판에 도전", "Play a no-guess Intermediate board")
            }
            (None, GameName::Slide) => say!(lang, "4x4에 도전", "Play a 4x4"),
        };
        let puzzles =
            Words::offer(Action::Practise, lang.pick("이 유형의 문제 풀기", "Puzzles like these"));
        let mut words = vec![Words::Won(say!(lang, "수업을 마쳤습니다!", "Lesson finished!"))];
        words.extend(replies);
        words.push(Words::Lead(self.lesson().rule.of(lang).into()));
        words.push(Words::Offer(Action::Next, onward));
        words.extend(self.actions().contains(&Action::Practise).then_some(puzzles));
        words
    }

    pub(crate) fn draw(&self, screen: &mut Screen, lang: Lang) {
        let (lesson, page) = (self.lesson(), &self.lesson().pages[self.page]);
        let name = format!("{} {}", lesson.key, self.page);
        let (mut stage, replies) = match &self.board {
            Board::Mines(board) => board.draw(name, lang),
            Board::Slide(board) => board.draw(name, lang),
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
        let says = String::from(page.says.of(lang));
        let (is_untouched, task) = match &self.board {
            Board::Mines(board) => (replies.is_empty(), board.task(lang)),
            Board::Slide(board) => (board.drill.moves() == 0 && board.fault.is_none(), None),
        };
        screen.words = match replies {
            _ if self.is_finished() => self.farewell(replies, lang),
            _ if self.is_done() => {
                let praise = Words::Won(say!(lang, "잘했습니다!", "Well done!"));
                let next = Words::offer(Action::Next, lang.pick("다음 판", "Next board"));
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
        screen.title =
            format!("{} {}/{}", lesson.title.of(lang), self.page + 1, lesson.pages.len());
        screen.help = [lesson.rule.of(lang), page.says.of(lang)].join("\n");
        (screen.stage, screen.place) = (Some(stage), Route::Learn);
    }
}
