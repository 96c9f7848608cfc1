//! What to work on. Each piece has a least amount of evidence, and gives that evidence.

use alloc::{boxed::Box, format, vec::Vec};

use binkan_locales::{Message, message};
use binkan_mines::Technique;
use binkan_play::{
    Outcome,
    words::{Wording, percent},
};

use crate::{Filter, Insights, Loss, Order, Spent};

/// With fewer studied games than this, a habit cannot be told from an accident.
pub(crate) const FEWEST_GAMES: usize = 5;
const MOST_ADVICE: usize = 3;
/// Something must have happened this often before it is called a habit.
const FEWEST_TIMES: u64 = 3;
/// A technique's pace is a mean, which one long think would sway over fewer moves than this.
const FEWEST_MOVES: u64 = 10;

/// Where a piece of advice leads.
#[derive(Clone, Debug, PartialEq)]
pub enum Lead {
    /// With no technique, the sliding puzzle's.
    Practice(Option<Technique>),
    Games(Box<Filter>, Order),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// So many losses were not forced, of so many.
    AvoidableLosses(usize, usize),
    /// A technique's figures, and the seconds a game that it takes beyond simple counting's pace.
    SlowTechnique(Technique, Spent, f64),
    MissedTechnique(Technique, u64),
    WastedClicks,
    /// A phase's seconds for each move are the highest.
    SlowPhase(usize),
    /// A phase takes the most moves.
    LongPhase(usize),
}

impl Insights {
    /// The weightiest first.
    pub fn advice(&self) -> Vec<Advice> {
        let found = match self.is_mines() {
            _ if self.studied < FEWEST_GAMES => [None; 4],
            true => [self.avoidable_losses(), self.slow_technique(), self.waste(), self.missed()],
            false => [self.slow_phase(), self.long_phase(), None, None],
        };
        found.into_iter().flatten().take(MOST_ADVICE).collect()
    }

    fn avoidable_losses(&self) -> Option<Advice> {
        let all: usize = self.losses.iter().sum();
        let avoidable = all - self.losses[Loss::ForcedGuess as usize];
        let is_habit = avoidable as u64 >= FEWEST_TIMES && avoidable * 4 >= all;
        is_habit.then_some(Advice::AvoidableLosses(avoidable, all))
    }

    fn slow_technique(&self) -> Option<Advice> {
        /// Less than this share of a game's time is not worth a player's attention.
        const WORTH_IT: f64 = 0.01;
        let (_, counting) = self.techniques().next().filter(|(_, it)| it.moves >= FEWEST_MOVES)?;
        let beyond =
            |spent: Spent| spent.seconds() - spent.moves as f64 * counting.seconds_a_move();
        let known = self.techniques().filter(|(_, spent)| spent.moves >= FEWEST_MOVES);
        let (technique, spent) = known.max_by(|a, b| beyond(a.1).total_cmp(&beyond(b.1)))?;
        (beyond(spent) > WORTH_IT * self.total().seconds())
            .then(|| Advice::SlowTechnique(technique, spent, self.a_game(beyond(spent))))
    }

    fn missed(&self) -> Option<Advice> {
        let (technique, spent) = self.techniques().max_by_key(|(_, spent)| spent.mistakes)?;
        (spent.mistakes >= FEWEST_TIMES)
            .then_some(Advice::MissedTechnique(technique, spent.mistakes))
    }

    /// One click in ten, or more.
    fn waste(&self) -> Option<Advice> {
        let (wasted, all) = self.wasted_clicks;
        (wasted >= FEWEST_MOVES && wasted >= all / 10).then_some(Advice::WastedClicks)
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

    fn long_phase(&self) -> Option<Advice> {
        let (phase, _) = self.spent.iter().enumerate().max_by_key(|(_, spent)| spent.moves)?;
        (self.spent.len() > 1).then_some(Advice::LongPhase(phase))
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
            Self::SlowTechnique(..) => "slow_technique",
            Self::MissedTechnique(..) => "missed_technique",
            Self::WastedClicks => "wasted_clicks",
            Self::SlowPhase(_) => "slow_phase",
            Self::LongPhase(_) => "long_phase",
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
            Self::SlowTechnique(technique, ..) | Self::MissedTechnique(technique, _) => {
                Lead::Practice(Some(technique))
            }
            Self::WastedClicks => games(Outcome::Won, Order::LeastEfficient),
            Self::SlowPhase(_) => games(Outcome::Won, Order::Slowest),
            Self::LongPhase(_) => Lead::Practice(None),
        }
    }

    /// What to do, and the evidence for it.
    pub fn words(&self, insights: &Insights) -> (Message, Message) {
        let (games, total) = (insights.studied, insights.total());
        let phase_name = |phase| insights.method.phase_name(phase, insights.spent.len());
        match *self {
            Self::AvoidableLosses(avoidable, all) => (
                message!("cut-out-avoidable-losses"),
                message!("losses-were-needless-guess", all, avoidable),
            ),
            Self::SlowTechnique(technique, spent, beyond) => {
                let (name, moves, pace) =
                    (technique.wording(), spent.moves, spent.seconds_a_move());
                let usual = insights.spent[0].seconds_a_move();
                (
                    message!("get-quicker", name),
                    message!(
                        "takes-s-over-moves",
                        pace = format!("{pace:.2}"),
                        moves,
                        usual = format!("{usual:.2}"),
                        beyond = format!("{beyond:.1}")
                    ),
                )
            }
            Self::MissedTechnique(technique, times) => {
                let name = technique.wording();
                (
                    message!("try-before-guess", name),
                    message!("games-guessed-times-while", games, times),
                )
            }
            Self::WastedClicks => {
                let (wasted, all) = insights.wasted_clicks;
                let share = percent(wasted as f64 / all.max(1) as f64);
                (message!("waste-fewer-clicks"), message!("wins-did-not-need", all, wasted, share))
            }
            Self::SlowPhase(phase) => {
                let name = phase_name(phase);
                let [own, usual] =
                    [insights.spent[phase], total].map(|it| 1.0 / it.seconds_a_move());
                (
                    message!("look-ahead-phase", name),
                    message!(
                        "over-solves-make-moves",
                        games,
                        own = format!("{own:.1}"),
                        usual = format!("{usual:.1}")
                    ),
                )
            }
            Self::LongPhase(phase) => {
                let name = phase_name(phase);
                let [own, all] =
                    [insights.spent[phase], total].map(|it| insights.a_game(it.moves as f64));
                (
                    message!("find-shorter-ways-phase", name),
                    message!(
                        "over-solves-takes-moves",
                        games,
                        all = format!("{all:.0}"),
                        own = format!("{own:.0}")
                    ),
                )
            }
        }
    }
}
