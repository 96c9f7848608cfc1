//! What to work on. Each piece has a least amount of evidence, and gives that evidence.

use alloc::{boxed::Box, string::String, vec::Vec};

use binkan_mines::Technique;
use binkan_play::{
    Outcome, say,
    words::{Lang, Wording, percent},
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
    pub fn without_advice(&self, lang: Lang) -> String {
        let studied = self.studied;
        match studied < FEWEST_GAMES {
            true => say!(
                lang,
                "조언하기에는 게임이 너무 적습니다. 이 종류의 판은 아직 {studied}게임뿐이고, {FEWEST_GAMES}게임부터 조언합니다.",
                "There are too few games for advice: {studied} analysed on this board, and it takes {FEWEST_GAMES}."
            ),
            false => say!(lang, "눈에 띄는 약점이 없습니다.", "No weakness stands out."),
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
    pub fn words(&self, insights: &Insights, lang: Lang) -> (String, String) {
        let (games, total) = (insights.studied, insights.total());
        let phase_name = |phase| insights.method.phase_name(phase, insights.spent.len(), lang);
        match *self {
            Self::AvoidableLosses(avoidable, all) => (
                say!(lang, "피할 수 있는 패배 줄이기", "Cut out the avoidable losses"),
                say!(
                    lang,
                    "패배 {all}번 중 {avoidable}번은 안전한 칸을 두고 추측했거나 확실한 지뢰를 연 것입니다.",
                    "{avoidable} of your {all} losses were a needless guess or a certain mine."
                ),
            ),
            Self::SlowTechnique(technique, spent, beyond) => {
                let (name, moves, pace) =
                    (technique.wording(lang), spent.moves, spent.seconds_a_move());
                let usual = insights.spent[0].seconds_a_move();
                (
                    say!(lang, "더 빨리 알아보기: {name}", "Get quicker at this: {name}"),
                    say!(
                        lang,
                        "한 수에 {pace:.2}초가 걸립니다({moves}수 평균). 숫자 하나씩 셀 때의 {usual:.2}초로 줄이면 한 게임에 {beyond:.1}초를 법니다.",
                        "It takes you {pace:.2} s, over {moves} moves. At your {usual:.2} s for simple counting, you would save {beyond:.1} s a game."
                    ),
                )
            }
            Self::MissedTechnique(technique, times) => {
                let name = technique.wording(lang);
                (
                    say!(lang, "추측하기 전에 살피기: {name}", "Try {name} before you guess"),
                    say!(
                        lang,
                        "{games}게임에서 {times}번, 이것으로 안전한 칸을 찾을 수 있는데도 추측했습니다.",
                        "In {games} games you guessed {times} times while it showed a safe cell."
                    ),
                )
            }
            Self::WastedClicks => {
                let (wasted, all) = insights.wasted_clicks;
                let share = percent(wasted as f64 / all.max(1) as f64);
                (
                    say!(lang, "헛클릭 줄이기", "Waste fewer clicks"),
                    say!(
                        lang,
                        "이긴 게임의 클릭 {all}번 중 {wasted}번({share})은 없어도 됐습니다. 복기에서 어느 클릭인지 볼 수 있습니다.",
                        "Your wins did not need {wasted} of their {all} clicks ({share}). A review shows which."
                    ),
                )
            }
            Self::SlowPhase(phase) => {
                let name = phase_name(phase);
                let [own, usual] =
                    [insights.spent[phase], total].map(|it| 1.0 / it.seconds_a_move());
                (
                    say!(lang, "멈칫하는 단계: {name}", "Look ahead in this phase: {name}"),
                    say!(
                        lang,
                        "{games}게임 평균으로 여기서는 초당 {own:.1}수, 전체로는 초당 {usual:.1}수를 둡니다.",
                        "Over {games} solves you make {own:.1} moves a second there, and {usual:.1} in all."
                    ),
                )
            }
            Self::LongPhase(phase) => {
                let name = phase_name(phase);
                let [own, all] =
                    [insights.spent[phase], total].map(|it| insights.a_game(it.moves as f64));
                (
                    say!(
                        lang,
                        "더 짧은 길 찾기: {name}",
                        "Find shorter ways in this phase: {name}"
                    ),
                    say!(
                        lang,
                        "{games}게임 평균 {all:.0}수 중 {own:.0}수가 여기에 듭니다.",
                        "Over {games} solves it takes {own:.0} of your {all:.0} moves."
                    ),
                )
            }
        }
    }
}
