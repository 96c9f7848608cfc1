//! The two courses. A lesson is a few pages, and a page is some sentences and a board to play.

mod mines;
mod slide;

use binkan_locales::Message;
use binkan_mines::{Move, Technique};
use binkan_play::GameName;

use crate::{MinesDrill, Order, SlideDrill};

/// What finishes a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Open every safe cell. The first takes this technique, and none takes a harder one.
    Clear(Technique),
    /// Flag every cell that is certainly a mine.
    Flag,
    /// Clear the board in no more clicks than these, which are the fewest.
    Clicks(&'static [Move]),
    /// Choose the cell that wins most often.
    Guess,
    /// Follow the method until so many tiles are home for good.
    Finish(Order, usize),
    /// Solve it in the fewest moves.
    Fewest,
    /// Go through every position of a 2x2 board.
    Tour,
}

#[derive(Debug)]
pub struct Page {
    pub says: Message,
    /// Rows with `/` between them.
    pub board: &'static str,
    pub goal: Goal,
    /// The numbers that the words speak of, as places in reading order.
    pub marked: &'static [usize],
}

const fn page(goal: Goal, board: &'static str, says: Message) -> Page {
    Page { says, board, goal, marked: &[] }
}

impl Page {
    const fn marking(mut self, marked: &'static [usize]) -> Self {
        self.marked = marked;
        self
    }

    pub fn mines(&self) -> Option<MinesDrill> {
        MinesDrill::new(self.board, self.goal)
    }

    pub fn slide(&self) -> Option<SlideDrill> {
        Some(SlideDrill::new(self.board.parse().ok()?, self.goal))
    }
}

#[derive(Debug)]
pub struct Lesson {
    /// It is stored, so it never changes. A technique's lesson has the technique's key.
    pub key: &'static str,
    pub title: Message,
    /// All of it in a sentence, to remember it by.
    pub rule: Message,
    pub pages: &'static [Page],
}

impl Lesson {
    pub fn course(subject: GameName) -> &'static [Self] {
        match subject {
            GameName::Mines => mines::COURSE,
            GameName::Slide => slide::COURSE,
        }
    }

    /// Its course, and its place there.
    pub fn find(key: &str) -> Option<(GameName, usize)> {
        let place = |subject| Self::course(subject).iter().position(|lesson| lesson.key == key);
        GameName::ALL.into_iter().find_map(|subject| Some((subject, place(subject)?)))
    }
}
