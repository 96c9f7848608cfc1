//! The studies of one kind of board, added up.

use alloc::{collections::BTreeMap, vec::Vec};

use binkan_mines::Technique;
use binkan_play::{GameName, Method, Stats};

use crate::{Average, Game, Spent, Stretch, study::Study, trend::trend};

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
        let (mut study, mut by_method) = (Study::default(), Method::ALL.map(|_| (0, Vec::new())));
        let (mut losses, mut wasted_clicks) = ([0; 3], (0u64, 0));
        let is_slide = stats.kind.game() == GameName::Slide;
        for Game { summary: game, study: text, .. } in &games {
            let is_left_out = is_slide && game.assisted;
            if is_left_out || !text.as_ref().is_some_and(|text| study.read(text)) {
                continue;
            }
            let (studied, spent) = &mut by_method[study.method as usize];
            *studied += 1;
            spent.resize(spent.len().max(study.spent.len()), Spent::default());
            spent.iter_mut().zip(&study.spent).for_each(|(sum, own)| *sum += *own);
            if let Some(loss) = study.loss {
                losses[loss as usize] += 1;
            }
            if game.won() {
                wasted_clicks.0 = wasted_clicks.0.saturating_add(study.wasted_clicks);
                wasted_clicks.1 += game.moves as u64;
            }
        }
        let commonest = Method::ALL.into_iter().rev().max_by_key(|&it| by_method[it as usize].0);
        let method = commonest.unwrap_or_default();
        let (studied, spent) = core::mem::take(&mut by_method[method as usize]);
        let averages = Average::RUNS.iter().filter_map(|&run| Average::of(run, stats.attempts()));
        let (trend, averages) = (trend(&games), averages.collect());
        Some(Self { stats, trend, averages, studied, spent, method, losses, wasted_clicks })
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
