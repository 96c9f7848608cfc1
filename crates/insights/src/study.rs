//! The figures that one game adds to the insights. They follow from the replay, so a history may
//! keep them or lose them as it likes.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::{AddAssign, Range};

use binkan_grid::{Budget, Exhausted};
use binkan_locales::{Message, message};
use binkan_mines::Technique;
use binkan_play::{
    AnyGame, Method, Millis, MinesReview, Outcome, Phases, Replay, Review, history::Missed,
    words::Wording,
};
use binkan_slide::{Shape, Shelf};

/// Raise it when a review would give other figures, and every game is studied again.
const VERSION: &str = "2 ";
/// The most work for one game. It is a limit on work and not on time, so that a study is the same
/// on every machine, however busy that is and however long it sleeps.
const MOST_WORK: u64 = 1_000_000_000;

/// The mistakes of so many of the latest games become practice. A whole career's would bury it.
pub const PRACTISED_GAMES: usize = 100;

/// What went on one technique or one phase.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spent {
    pub moves: u64,
    /// In Minesweeper a move's time runs from the last move that opened cells, so it includes flags.
    pub millis: u64,
    /// The guesses made while this technique would have found a safe cell.
    pub mistakes: u64,
}

impl Spent {
    pub fn seconds(self) -> f64 {
        Millis(self.millis).seconds()
    }

    pub fn seconds_a_move(self) -> f64 {
        self.seconds() / self.moves.max(1) as f64
    }
}

impl AddAssign for Spent {
    fn add_assign(&mut self, other: Self) {
        self.moves = self.moves.saturating_add(other.moves);
        self.millis = self.millis.saturating_add(other.millis);
        self.mistakes = self.mistakes.saturating_add(other.mistakes);
    }
}

/// How a game was lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    ForcedGuess,
    NeedlessGuess,
    CertainMine,
}

impl Loss {
    pub const ALL: [Self; 3] = [Self::ForcedGuess, Self::NeedlessGuess, Self::CertainMine];

    pub fn key(self) -> &'static str {
        ["forced_guess", "needless_guess", "certain_mine"][self as usize]
    }
}

impl Wording for Loss {
    fn wording(&self) -> Message {
        match self {
            Self::ForcedGuess => message!("a-forced-guess"),
            Self::NeedlessGuess => message!("a-needless-guess"),
            Self::CertainMine => message!("a-certain-mine"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Study {
    pub(crate) loss: Option<Loss>,
    pub(crate) method: Method,
    pub(crate) wasted_clicks: u64,
    /// For Minesweeper by [`Technique::rank`], and last for the guesses. For the sliding puzzle by phase.
    pub(crate) spent: Vec<Spent>,
}

/// What studying a game gives.
pub struct Studied {
    /// What a history keeps.
    pub study: String,
    pub missed: Vec<Missed>,
}

impl Studied {
    /// From a game as a history stores it. `is_practised` if its mistakes are wanted. `budget`
    /// is only for stopping the work, and there is then no study.
    pub fn of(
        text: &str,
        is_practised: bool,
        shelf: &dyn Shelf,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let studied =
            budget.lend(MOST_WORK, |share| Self::within(text, is_practised, shelf, share));
        budget.check().map(|()| studied)
    }

    fn within(text: &str, is_practised: bool, shelf: &dyn Shelf, budget: &mut Budget) -> Self {
        // The first board of a relay or a marathon stands for it.
        let first_leg = Replay::from_text(text).ok().and_then(|it| it.first_result().legs().next());
        let Some(replay) = &first_leg else {
            // It gets an empty study, or it would be tried for ever.
            return Self { study: Study::default().to_text(), missed: Vec::new() };
        };
        // Only practice needs the sliding solver, which is slow, and a large board gives none.
        let is_small = replay.kind().size().area() <= Shape::FIFTEEN.area();
        let needs_review = is_practised && is_small || matches!(replay.game, AnyGame::Mines(_));
        let review = needs_review.then(|| Review::of(replay, shelf, budget, &|_| ()));
        let study = match (&replay.game, &review) {
            (AnyGame::Slide(game), _) => {
                let Phases { method, done, .. } = Phases::of(game);
                let spent = |(plies, time): (Range<usize>, Millis)| Spent {
                    moves: plies.len() as u64,
                    millis: time.0,
                    mistakes: 0,
                };
                Study { method, spent: done.into_iter().map(spent).collect(), ..Study::default() }
            }
            (game, Some(Review::Mines(review))) => Study::of_mines(review, game.outcome()),
            _ => Study::default(),
        };
        let missed = review.filter(|_| is_practised).map(|it| Missed::of_game(replay, &it));
        Self { study: study.to_text(), missed: missed.unwrap_or_default() }
    }
}

impl Study {
    fn of_mines(review: &MinesReview, outcome: Option<Outcome>) -> Self {
        let guesses = Technique::ALL.len();
        let (mut spent, mut last) = (vec![Spent::default(); guesses + 1], None);
        for judged in review.moves.iter().filter(|judged| judged.opens()) {
            let Some(since) = last.replace(judged.at) else { continue };
            let place =
                judged.technique.map(Technique::rank).or((judged.risk() > 0.0).then_some(guesses));
            if let Some(place) = place {
                spent[place] += Spent { moves: 1, millis: judged.at.since(since).0, mistakes: 0 };
            }
            if let Some(missed) = judged.proof() {
                spent[missed.technique().rank()].mistakes += 1;
            }
        }
        let fatal = review.moves.last().filter(|_| outcome == Some(Outcome::Lost));
        let loss = fatal.filter(|last| last.grade.is_some()).map(|last| match last.proof() {
            _ if last.risk() == 1.0 => Loss::CertainMine,
            Some(_) => Loss::NeedlessGuess,
            None => Loss::ForcedGuess,
        });
        Self { loss, spent, wasted_clicks: review.wasted_clicks() as u64, ..Self::default() }
    }

    pub(crate) fn is_current(text: &str) -> bool {
        text.starts_with(VERSION)
    }

    /// Whole numbers with spaces between: the version, the loss, the method, the wasted clicks, and
    /// then three for each [`Spent`].
    pub(crate) fn to_text(&self) -> String {
        let loss = self.loss.map_or(0, |loss| loss as u8 + 1);
        let head = format!("{VERSION}{loss} {} {}", self.method as u8, self.wasted_clicks);
        let spent =
            self.spent.iter().map(|it| format!(" {} {} {}", it.moves, it.millis, it.mistakes));
        [head].into_iter().chain(spent).collect()
    }

    /// Becomes the study of a text, in the same memory. False if that is another version's.
    pub(crate) fn read(&mut self, text: &str) -> bool {
        let Some(text) = text.strip_prefix(VERSION) else { return false };
        let digit = |sum: u64, digit: &u8| sum.wrapping_mul(10).wrapping_add((digit % 16).into());
        let mut numbers =
            text.as_bytes().split(|&byte| byte == b' ').map(|it| it.iter().fold(0, digit));
        let mut next = || numbers.next();
        self.loss = next().and_then(|loss| Loss::ALL.get((loss as usize).checked_sub(1)?)).copied();
        self.method =
            next().and_then(|it| Method::ALL.get(it as usize).copied()).unwrap_or_default();
        self.wasted_clicks = next().unwrap_or(0);
        self.spent.clear();
        let spent = || Some(Spent { moves: next()?, millis: next()?, mistakes: next()? });
        self.spent.extend(core::iter::from_fn(spent));
        true
    }
}
