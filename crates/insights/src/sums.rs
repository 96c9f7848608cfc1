//! The studies of one kind of board, added up.

use alloc::{collections::BTreeMap, vec::Vec};

use binkan_locales::Message;
use binkan_mines::Technique;
use binkan_play::{GameName, Habit, Method, Stats, Style};

use crate::{Average, Example, Game, Spent, Stretch, Timing, study::Study, trend::trend};

const EXAMPLES_OF_A_HABIT: usize = 3;
/// More would be a blot, and older ones are another player's.
const WINS_PLOTTED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Insights {
    pub stats: Stats,
    pub trend: Vec<Stretch>,
    pub averages: Vec<Average>,
    /// The finished games that all below is from. A sliding solve counts if it had no help, and
    /// went by the method that the player uses most.
    pub studied: usize,
    /// For Minesweeper by technique and last for the guesses, and for the sliding puzzle by phase.
    pub spent: Vec<Spent>,
    pub method: Method,
    /// By [`Loss`](crate::Loss).
    pub losses: [usize; 3],
    /// The wasted clicks of the won games, and all their clicks.
    pub wasted_clicks: (u64, u64),
    /// Of the Minesweeper wins without help, as are the next two.
    pub timing: Timing,
    /// By [`Habit`].
    pub(crate) examples: [Vec<Example>; Habit::ALL.len()],
    /// The 3BV and the seconds of the latest, the newest first.
    pub latest_wins: Vec<(f64, f64)>,
}

impl Insights {
    /// From games in the order that they were played.
    pub fn of_each_kind<'a>(games: impl IntoIterator<Item = &'a Game>) -> Vec<Self> {
        let mut kinds = BTreeMap::<_, Vec<&Game>>::new();
        for game in games.into_iter().filter(|game| game.counts()) {
            kinds.entry((game.summary.kind, game.summary.mode)).or_default().push(game);
        }
        kinds.into_values().filter_map(Self::of).collect()
    }

    fn of(mut games: Vec<&Game>) -> Option<Self> {
        let stats = Game::stats(games.iter().copied()).pop()?;
        games.retain(|game| game.summary.outcome.is_some());
        let (mut study, mut by_method) =
            (Study::default(), BTreeMap::<_, (usize, Vec<Spent>)>::new());
        let mut timing = Timing::default();
        let (mut losses, mut wasted_clicks) = ([0; 3], (0u64, 0));
        let is_slide = stats.kind.game() == GameName::Slide;
        for listed @ Game { summary: game, study: text, .. } in &games {
            let is_left_out = is_slide && game.assisted;
            if is_left_out || !text.as_ref().is_some_and(|text| study.read(text)) {
                continue;
            }
            let (studied, spent) = by_method.entry((study.method, study.spent.len())).or_default();
            *studied += 1;
            spent.resize(spent.len().max(study.spent.len()), Spent::default());
            spent.iter_mut().zip(&study.spent).for_each(|(sum, own)| *sum += *own);
            if let Some(loss) = study.loss {
                losses[loss as usize] += 1;
            }
            if let Some(figures) =
                text.as_deref().filter(|_| listed.is_timed_win()).and_then(Study::timing)
            {
                timing.add_win(figures);
            }
            if game.won() {
                wasted_clicks.0 = wasted_clicks.0.saturating_add(study.wasted_clicks);
                wasted_clicks.1 += game.moves as u64;
            }
        }
        let commonest = by_method.into_iter().rev().max_by_key(|(_, (studied, _))| *studied);
        let ((method, _), (studied, spent)) = commonest.unwrap_or_default();
        let examples = Habit::ALL.map(|habit| {
            let games = games.iter().copied().filter(|_| timing.times(habit) > 0);
            Game::examples(games, habit).into_iter().take(EXAMPLES_OF_A_HABIT).collect()
        });
        let wins = games.iter().rev().filter(|game| !is_slide && game.is_timed_win());
        let latest_wins = wins
            .map(|it| (it.summary.solved_bbbv as f64, it.summary.time.seconds()))
            .take(WINS_PLOTTED)
            .collect();
        let (trend, averages) = (trend(&games), Average::all(stats.attempts()));
        Some(Self {
            stats,
            trend,
            averages,
            studied,
            spent,
            method,
            losses,
            wasted_clicks,
            timing,
            examples,
            latest_wins,
        })
    }

    pub fn is_mines(&self) -> bool {
        self.stats.kind.game() == GameName::Mines
    }

    /// For Minesweeper, from the easiest to the hardest.
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, Spent)> {
        let spent = |technique: Technique| self.spent.get(technique.rank()).copied();
        Technique::ALL
            .iter()
            .map(move |&technique| (technique, spent(technique).unwrap_or_default()))
    }

    /// A relay's phases are its boards, each a row and a column smaller than the last.
    pub fn phase_name(&self, phase: usize) -> Message {
        let size = self.stats.kind.size();
        let [width, height] =
            [size.width(), size.height()].map(|side| side.saturating_sub(phase).max(2));
        match self.stats.mode.style {
            Style::Relay => alloc::format!("{width}x{height}").into(),
            _ => self.method.phase_name(phase, self.spent.len()),
        }
    }

    pub fn guesses(&self) -> Spent {
        self.spent.get(Technique::ALL.len()).copied().unwrap_or_default()
    }

    pub fn total(&self) -> Spent {
        let mut total = Spent::default();
        self.spent.iter().for_each(|&spent| total += spent);
        total
    }

    /// A sum over the studied games, for one game.
    pub fn a_game(&self, sum: f64) -> f64 {
        sum / self.studied.max(1) as f64
    }
}
