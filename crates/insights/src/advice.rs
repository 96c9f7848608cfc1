//! What to work on. Each piece has a least amount of evidence, and gives that evidence.

use alloc::{boxed::Box, format, vec::Vec};

use binkan_locales::{Message, message};
use binkan_mines::Technique;
use binkan_play::{Habit, Outcome, Style, words::Wording};

use crate::{Example, Filter, Insights, Loss, Order, timing::place};

/// With fewer studied games than this, a habit cannot be told from an accident.
pub const FEWEST_GAMES: usize = 5;
const FEWEST_WINS: usize = 3;
const FEWEST_LOSSES: usize = 3;
const FEWEST_TIMES: u64 = 5;
/// A phase's pace is a mean, which one long think would sway over fewer moves than this.
const FEWEST_MOVES: u64 = 10;
/// Nobody can feel a gain of less than so many seconds.
const LEAST_GAIN: f64 = 1.0;
const MOST_ADVICE: usize = 3;

/// Where a piece of advice leads.
#[derive(Clone, Debug, PartialEq)]
pub enum Lead {
    /// The moments that show it best, and then a drill of a technique, or with none of the player's own stalls.
    Moments(Vec<Example>, Option<Technique>),
    SlidingPuzzles,
    Games(Box<Filter>, Order),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// So many losses were not forced, of so many.
    AvoidableLosses(usize, usize),
    Habit(Habit),
    /// A phase's seconds for each move are the highest.
    SlowPhase(usize),
    /// A phase takes the most moves.
    LongPhase(usize),
}

impl Insights {
    /// The weightiest first.
    pub fn advice(&self) -> Vec<Advice> {
        let mut all = match self.is_mines() {
            _ if self.studied < FEWEST_GAMES => Vec::new(),
            true => self.habits(),
            false => self.slow_phase().into_iter().chain(self.long_phase()).collect(),
        };
        if let Some(losses @ Advice::AvoidableLosses(avoidable, _)) = self.avoidable_losses() {
            // Speed can wait while most games are thrown away.
            all.insert(
                if avoidable > 2 * self.stats.wins { 0 } else { all.len().min(MOST_ADVICE - 1) },
                losses,
            );
        }
        all.truncate(MOST_ADVICE);
        all
    }

    fn habits(&self) -> Vec<Advice> {
        let timing = &self.timing;
        let is_shown = |&habit: &Habit| {
            timing.wins >= FEWEST_WINS
                && timing.times(habit) >= FEWEST_TIMES
                && timing.price(habit) >= LEAST_GAIN
        };
        let mut habits: Vec<Habit> = Habit::ALL.into_iter().filter(is_shown).collect();
        habits.sort_by(|&one, &other| timing.price(other).total_cmp(&timing.price(one)));
        habits.into_iter().map(Advice::Habit).collect()
    }

    fn avoidable_losses(&self) -> Option<Advice> {
        let all: usize = self.losses.iter().sum();
        let avoidable = all - self.losses[Loss::ForcedGuess as usize];
        let is_habit =
            self.studied >= FEWEST_GAMES && avoidable >= FEWEST_LOSSES && avoidable * 4 >= all;
        is_habit.then_some(Advice::AvoidableLosses(avoidable, all))
    }

    fn slow_phase(&self) -> Option<Advice> {
        /// A phase is slow once a move in it takes this many times the whole solve's mean.
        const SLOW: f64 = 1.15;
        let phases = self.spent.iter().enumerate().filter(|(_, it)| it.moves >= FEWEST_MOVES);
        let (phase, spent) =
            phases.max_by(|a, b| a.1.seconds_a_move().total_cmp(&b.1.seconds_a_move()))?;
        (spent.seconds_a_move() > SLOW * self.total().seconds_a_move())
            .then_some(Advice::SlowPhase(phase))
    }

    /// That a relay's largest board takes the most moves is no news.
    fn long_phase(&self) -> Option<Advice> {
        let (phase, _) = self.spent.iter().enumerate().max_by_key(|(_, spent)| spent.moves)?;
        (self.spent.len() > 1 && self.stats.mode.style != Style::Relay)
            .then_some(Advice::LongPhase(phase))
    }

    /// Why there is no advice.
    pub fn without_advice(&self) -> Message {
        let studied = self.studied;
        match studied < FEWEST_GAMES {
            true => message!("too-few-games-advice", studied, fewest_games = FEWEST_GAMES),
            false => message!("no-weakness-stands-out"),
        }
    }
}

impl Advice {
    pub fn key(&self) -> &'static str {
        match self {
            Self::AvoidableLosses(..) => "avoidable_losses",
            Self::Habit(habit) => habit.part().key(),
            Self::SlowPhase(_) => "slow_phase",
            Self::LongPhase(_) => "long_phase",
        }
    }

    /// The seconds that it would gain in a game, if it is about speed.
    pub fn seconds(&self, insights: &Insights) -> Option<f64> {
        match *self {
            Self::Habit(habit) => Some(insights.timing.price(habit)),
            Self::SlowPhase(phase) => {
                let (own, usual) = (insights.spent[phase], insights.total().seconds_a_move());
                Some(insights.a_game(own.seconds() - own.moves as f64 * usual))
            }
            Self::AvoidableLosses(..) | Self::LongPhase(_) => None,
        }
    }

    pub fn lead(&self, insights: &Insights) -> Lead {
        let games = |outcome, order| {
            let (group, outcome) = (Some(insights.stats.group()), Some(Some(outcome)));
            let filter = Filter { group, outcome, is_own: Some(true), ..Filter::default() };
            Lead::Games(filter.into(), order)
        };
        match *self {
            Self::AvoidableLosses(..) => games(Outcome::Lost, Order::Newest),
            Self::Habit(habit) => {
                let drill = match habit {
                    Habit::SlowAt(technique) => Some(technique),
                    Habit::Stalls => None,
                    // Both come of not seeing at once what one number gives.
                    Habit::Jumps | Habit::WastedClicks => Some(Technique::Counting),
                };
                Lead::Moments(insights.examples[place(habit)].clone(), drill)
            }
            Self::SlowPhase(_) => games(Outcome::Won, Order::Slowest),
            Self::LongPhase(_) => Lead::SlidingPuzzles,
        }
    }

    /// What to do, and the evidence for it.
    pub fn words(&self, insights: &Insights) -> (Message, Message) {
        let (games, total) = (insights.studied, insights.total());
        match *self {
            Self::AvoidableLosses(avoidable, all) => (
                message!("cut-out-avoidable-losses"),
                message!("losses-were-needless-guess", all, avoidable),
            ),
            Self::Habit(habit) => habit_in_words(habit, insights),
            Self::SlowPhase(phase) => {
                let [own, usual] = [insights.spent[phase], total]
                    .map(|it| format!("{:.1}", 1.0 / it.seconds_a_move()));
                (
                    message!("look-ahead-phase", name = insights.phase_name(phase)),
                    message!("over-solves-make-moves", games, own, usual),
                )
            }
            Self::LongPhase(phase) => {
                let [own, all] = [insights.spent[phase], total]
                    .map(|it| format!("{:.0}", insights.a_game(it.moves as f64)));
                (
                    message!("find-shorter-ways-phase", name = insights.phase_name(phase)),
                    message!("over-solves-takes-moves", games, all, own),
                )
            }
        }
    }
}

fn habit_in_words(habit: Habit, Insights { timing, .. }: &Insights) -> (Message, Message) {
    let (price, often) =
        (timing.price(habit), timing.times(habit) as f64 / timing.wins.max(1) as f64);
    let (times, each) =
        (format!("{often:.0$}", usize::from(often < 10.0)), format!("{:.2}", price / often));
    let (what, evidence) = match habit {
        Habit::Jumps => (message!("advice-jumps"), message!("evidence-jumps", times, each)),
        Habit::WastedClicks => {
            (message!("waste-fewer-clicks"), message!("evidence-wasted", times, each))
        }
        Habit::Stalls => (message!("advice-stalls"), message!("evidence-stalls", times, each)),
        Habit::SlowAt(technique) => (
            message!("get-quicker", name = technique.wording()),
            message!("evidence-pattern", times, each),
        ),
    };
    (message!("advice-priced", what, seconds = format!("{price:.1}")), evidence)
}
