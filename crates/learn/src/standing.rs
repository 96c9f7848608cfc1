//! What a player's events add up to.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    vec::Vec,
};

use binkan_mines::Technique;
use binkan_play::{
    Day, GameName, Millis, PerGame,
    history::{Activity, Event, Missed},
};

/// A newcomer's rating, at which the puzzles take one number or the 1-1 pattern.
const FIRST_RATING: f64 = 600.0;
const LEAST_RATING: f64 = 100.0;
/// Elo's scale: so many points ahead, a player is ten times as likely to be right as wrong.
const TENFOLD: f64 = 400.0;
/// The most that one answer can move a rating: at first, in the end, and the answers in which the
/// difference halves. A strong newcomer so reaches their level in about ten puzzles.
const STEP: (f64, f64, f64) = (200.0, 30.0, 12.0);

/// The days until a mistake comes back, after each right answer in a row. After the last it is learnt.
const INTERVALS: [u32; 4] = [1, 3, 7, 21];

#[derive(Clone, Copy)]
struct Skill {
    rating: f64,
    answers: u32,
}

impl Default for Skill {
    fn default() -> Self {
        Self { rating: FIRST_RATING, answers: 0 }
    }
}

impl Skill {
    fn answer(&mut self, puzzle: u32, is_right: bool) {
        let (first, last, halving) = STEP;
        let step = last + (first - last) * libm::exp2(-f64::from(self.answers) / halving);
        let odds_against = libm::exp10((f64::from(puzzle) - self.rating) / TENFOLD);
        let surprise = f64::from(is_right) - 1.0 / (1.0 + odds_against);
        self.rating = (self.rating + step * surprise).max(LEAST_RATING);
        self.answers += 1;
    }
}

/// The latest answers to the puzzles of one technique.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mastery {
    /// A bit for each, the latest lowest.
    results: u16,
    pub answers: u32,
}

impl Mastery {
    const LATEST: u32 = 10;
    const ENOUGH: u32 = 8;

    fn answer(&mut self, is_right: bool) {
        self.results = (self.results << 1 | u16::from(is_right)) % (1 << Self::LATEST);
        self.answers = Self::LATEST.min(self.answers + 1);
    }

    pub fn right(self) -> u32 {
        self.results.count_ones()
    }

    /// How far it is to being mastered, from 0 to 1.
    pub fn share(self) -> f64 {
        (f64::from(self.right()) / f64::from(Self::ENOUGH)).min(1.0)
    }

    pub fn is_mastered(self) -> bool {
        self.right() >= Self::ENOUGH
    }
}

/// How the tries at one mistake have gone.
#[derive(Clone, Copy, Default)]
struct Tries {
    all: usize,
    right_in_a_row: usize,
    last: u64,
    /// The player's own date at that time.
    last_day: Day,
}

#[derive(Default)]
pub struct Standing {
    lessons: BTreeSet<String>,
    skills: PerGame<Skill>,
    mastery: [Mastery; Technique::ALL.len()],
    tries: BTreeMap<u64, Tries>,
    /// These two go by a technique's rank, where they keep to one.
    best_runs: BTreeMap<(GameName, Option<usize>), u32>,
    /// The milliseconds of each day's right answers against the clock.
    answer_times: BTreeMap<Option<usize>, BTreeMap<Day, Vec<u32>>>,
    /// For each game, the days whose board is cleared, and whether that was on the day.
    dailies: PerGame<BTreeMap<Day, bool>>,
}

impl Standing {
    /// Events come in the order that they were done.
    pub fn add(&mut self, Event { date, day, activity }: Event) {
        match activity {
            Activity::Lesson(key) => drop(self.lessons.insert(key)),
            Activity::Puzzle { technique, rating, is_right } => {
                let game = technique.map_or(GameName::Slide, |_| GameName::Mines);
                self.skills[game].answer(rating, is_right);
                if let Some(technique) = technique {
                    self.mastery[technique.rank()].answer(is_right);
                }
            }
            Activity::Drill { technique, is_right } => {
                self.mastery[technique.rank()].answer(is_right)
            }
            Activity::Retry { mistake, is_right } => {
                let tries = self.tries.entry(mistake).or_default();
                let right_in_a_row = if is_right { tries.right_in_a_row + 1 } else { 0 };
                *tries = Tries { all: tries.all + 1, right_in_a_row, last: date, last_day: day };
            }
            Activity::Timed { technique, millis, is_right } => {
                if is_right {
                    self.answer_times
                        .entry(technique.map(Technique::rank))
                        .or_default()
                        .entry(day)
                        .or_default()
                        .push(millis);
                }
            }
            Activity::Run(game, technique, score) => {
                let best =
                    self.best_runs.entry((game, technique.map(Technique::rank))).or_default();
                *best = score.max(*best);
            }
            // A friend in a later time zone can send a board before its day has come here.
            Activity::Daily(game, of) => *self.dailies[game].entry(of).or_default() |= day <= of,
            Activity::Entered { .. } | Activity::Withdrew { .. } => {}
        }
    }

    pub fn has_finished(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    pub fn rating(&self, game: GameName) -> u32 {
        (self.skills[game].rating + 0.5) as u32
    }

    pub fn best_run(&self, game: GameName, technique: Option<Technique>) -> u32 {
        self.best_runs.get(&(game, technique.map(Technique::rank))).copied().unwrap_or(0)
    }

    /// Each day's median answer against the clock, and its number of right answers, the latest first.
    pub fn medians(
        &self,
        technique: Option<Technique>,
    ) -> impl Iterator<Item = (Day, Millis, usize)> {
        let days = self.answer_times.get(&technique.map(Technique::rank)).into_iter().flatten();
        days.rev().map(|(&day, times)| {
            let (mut sorted, count) = (times.clone(), times.len());
            sorted.sort_unstable();
            (day, Millis(u32::midpoint(sorted[(count - 1) / 2], sorted[count / 2]).into()), count)
        })
    }

    pub fn mastery(&self, technique: Technique) -> Mastery {
        self.mastery[technique.rank()]
    }

    pub fn dailies(&self, game: GameName) -> &BTreeMap<Day, bool> {
        &self.dailies[game]
    }

    /// The days in a row whose boards were cleared on the day. Today's may be still to come.
    pub fn streak(&self, game: GameName, today: Day) -> usize {
        let is_kept = |day: &u32| self.dailies(game).get(&Day(*day)) == Some(&true);
        usize::from(is_kept(&today.0)) + (0..today.0).rev().take_while(is_kept).count()
    }

    /// How often a mistake has been tried again.
    pub fn tries_at(&self, missed: &Missed) -> usize {
        self.tries.get(&missed.key()).map_or(0, |tries| tries.all)
    }

    /// The day on which a mistake comes back. `None` once it is learnt, which is how the first
    /// release left every one that was answered.
    pub fn due_on(&self, missed: &Missed) -> Option<Day> {
        let tries = self.tries.get(&missed.key());
        match tries.filter(|_| missed.is_solved) {
            None => (!missed.is_solved).then_some(Day(0)),
            Some(tries) => {
                let days =
                    tries.right_in_a_row.checked_sub(1).map_or(Some(&0), |at| INTERVALS.get(at));
                Some(Day(tries.last_day.0.saturating_add(*days?)))
            }
        }
    }

    /// The mistakes that are due. The one tried longest ago is first, so a wrong answer sends one
    /// to the back.
    pub fn due<'a>(&self, practice: &'a [Missed], today: Day) -> Vec<&'a Missed> {
        let last = |missed: &Missed| self.tries.get(&missed.key()).map_or(0, |tries| tries.last);
        let due = practice.iter().filter(|it| self.due_on(it).is_some_and(|day| day <= today));
        let mut due: Vec<_> = due.collect();
        let first = (0..due.len()).min_by_key(|&at| (last(due[at]), due[at].misses, due[at].key()));
        first.inspect(|&first| due.swap(0, first));
        due
    }
}
