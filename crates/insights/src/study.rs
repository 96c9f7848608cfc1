//! The figures that one game adds to the insights. They follow from the replay, so a history may
//! keep them or lose them as it likes.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::AddAssign;

use binkan_grid::{Budget, Exhausted};
use binkan_locales::{Message, message};
use binkan_mines::Technique;
use binkan_play::{
    AnyGame, Habit, Method, Millis, MinesReview, Outcome, Phases, Replay, Review, SlideGame, Style,
    history::Missed, words::Wording,
};
use binkan_slide::{Shape, Shelf};

use crate::Timing;

/// Raise it when a review would give other figures, and every game is studied again.
const VERSION: &str = "3 ";
/// It stands between a study's sections, so that a reader can stop at the last one that it needs.
const SECTION: char = '|';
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
    /// The guesses made after the start while this technique would have found a safe cell.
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
    /// For Minesweeper by [`Technique::rank`], and last for the guesses. For the sliding puzzle by phase,
    /// and for a relay by board.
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
        let whole = Replay::from_text(text).ok().map(|it| it.first_result().into_owned());
        let legs: Vec<Replay> = whole.iter().flat_map(Replay::legs).collect();
        let Some((whole, replay)) = whole.zip(legs.first()) else {
            // It gets an empty study, or it would be tried for ever.
            return Self { study: Study::default().to_text(), missed: Vec::new() };
        };
        // Only practice needs the sliding solver, which is slow, and a large board gives none.
        let is_small = replay.kind().size().area() <= Shape::FIFTEEN.area();
        let needs_review = is_practised && is_small || matches!(replay.game, AnyGame::Mines(_));
        let review = needs_review.then(|| Review::of(replay, shelf, budget, &|_| ()));
        let study = match (&replay.game, &review) {
            (AnyGame::Slide(_), _) => Study::of_solves(&legs, whole.game.mode().style).to_text(),
            (game, Some(Review::Mines(review))) => {
                let timing = (game.outcome() == Some(Outcome::Won)).then(|| timing_text(review));
                Study::of_mines(review, game.outcome()).to_text() + &timing.unwrap_or_default()
            }
            _ => Study::default().to_text(),
        };
        let missed = review.filter(|_| is_practised).map(|it| Missed::of_game(replay, &it));
        Self { study, missed: missed.unwrap_or_default() }
    }
}

/// A win's two further sections: its [`Timing`], and for each habit the ply and the loss of its worst moment.
fn timing_text(review: &MinesReview) -> String {
    let figures: Vec<String> =
        Timing::of(&review.time).figures().map(|it| format!("{it}")).collect();
    let worst = Habit::ALL.map(|habit| {
        let worst =
            review.time.moments.iter().filter(|it| it.habit == habit).max_by_key(|it| it.lost);
        worst.map_or("0 0".into(), |it| format!("{} {}", it.ply, it.lost))
    });
    format!("{SECTION}{}{SECTION}{}", figures.join(" "), worst.join(" "))
}

/// Reads the whole numbers of a section. A long history has millions, and this is quicker than `parse`.
fn numbers(section: &str) -> impl Iterator<Item = i64> {
    let digit = |sum: i64, digit: &u8| sum.wrapping_mul(10).wrapping_add((digit % 16).into());
    section.as_bytes().split(|&byte| byte == b' ').map(move |number| match number {
        [b'-', digits @ ..] => digits.iter().fold(0, digit).wrapping_neg(),
        digits => digits.iter().fold(0, digit),
    })
}

fn section(text: &str, place: usize) -> Option<impl Iterator<Item = i64>> {
    text.strip_prefix(VERSION)?.split(SECTION).nth(place).map(numbers)
}

impl Study {
    /// The figures of a Minesweeper win's [`Timing`].
    pub(crate) fn timing(text: &str) -> Option<impl Iterator<Item = i64>> {
        section(text, 1)
    }

    /// The ply at which a habit lost most time, and how much.
    pub(crate) fn worst(text: &str, habit: Habit) -> Option<(usize, Millis)> {
        let mut figures =
            section(text, 2)?.skip(2 * crate::timing::place(habit)).map(u64::try_from);
        let (ply, lost) = (figures.next()?.ok()?, figures.next()?.ok()?);
        (lost > 0).then_some((ply as usize, Millis(lost)))
    }

    /// A marathon's boards are added up by the method that most of them follow.
    fn of_solves(legs: &[Replay], style: Style) -> Self {
        let games = legs
            .iter()
            .filter_map(|leg| if let AnyGame::Slide(game) = &leg.game { Some(game) } else { None });
        let ways: Vec<_> = games.clone().map(Phases::of).map(|it| (it.method, it.count)).collect();
        let commonest =
            ways.iter().rev().max_by_key(|&way| ways.iter().filter(|&other| other == way).count());
        let Some(&(method, count)) = commonest else { return Self::default() };
        let spent =
            |moves: usize, time: Millis| Spent { moves: moves as u64, millis: time.0, mistakes: 0 };
        if style == Style::Relay {
            let whole = |game: &SlideGame| spent(game.moves().len(), game.logged_time());
            return Self { spent: games.map(whole).collect(), ..Self::default() };
        }
        let mut sums = vec![Spent::default(); count];
        for game in games {
            for (sum, (plies, time)) in sums.iter_mut().zip(Phases::by(game, method, count).done) {
                *sum += spent(plies.len(), time);
            }
        }
        Self { method, spent: sums, ..Self::default() }
    }

    fn of_mines(review: &MinesReview, outcome: Option<Outcome>) -> Self {
        let guesses = Technique::ALL.len();
        let (mut spent, mut last) = (vec![Spent::default(); guesses + 1], None);
        for (ply, judged) in review.moves.iter().enumerate().filter(|(_, judged)| judged.opens()) {
            let Some(since) = last.replace(judged.at) else { continue };
            let place = judged
                .technique
                .and(judged.credited())
                .map(Technique::rank)
                .or((judged.risk() > 0.0).then_some(guesses));
            if let Some(place) = place {
                spent[place] += Spent { moves: 1, millis: judged.at.since(since).0, mistakes: 0 };
            }
            if let Some(missed) = judged.proof().filter(|_| ply >= review.time.start) {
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
        let Some(mut numbers) = section(text, 0) else { return false };
        let mut next = || numbers.next().map(|number| number as u64);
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
