//! The list of games: filtering it, removing from it, and claiming imported games.

use alloc::collections::{BTreeMap, BTreeSet};

use binkan_insights::{Filter, Game, Order};
use binkan_play::{GameName, Group, Outcome, history::Mark, words::Figure};
use binkan_saved::GameRow;

use crate::{
    Action, Choice, Command, Listed, Menu, MenuKind, ProgressCommand, Records, ReviewCommand,
    Route, Screen, Words, context::Context, prelude::*,
};

/// How many more games are listed at a time.
const PAGE: usize = 50;
/// The most boards in a filter, and the most players that can be claimed.
const MOST_CHOICES: usize = 40;
const DAY: u64 = 86_400_000;

/// What a choice of a filter does.
type Setting = Box<dyn Fn(&mut View)>;

#[derive(Clone, Default, PartialEq)]
struct View {
    filter: Filter,
    order: Order,
    /// It stays as it was chosen, while the filter's date goes by.
    days: Option<u64>,
}

#[derive(Default)]
pub(super) struct History {
    view: View,
    more_pages: usize,
    /// Places in the cached history, and the edition and the view that they are from.
    rows: Vec<usize>,
    rows_from: Option<(u32, View)>,
    /// The commonest first.
    groups: Vec<Group>,
    others: Vec<(Option<String>, usize)>,
    claimed: Vec<(Option<String>, usize)>,
    /// What the player has said of games on this visit, the latest last.
    changes: Vec<(Vec<String>, Mark)>,
    /// The games changed on this visit keep their rows, so that a second tap lands on no other game.
    touched: BTreeSet<u64>,
}

/// Each value with how often it comes, the commonest first.
fn tally<T: Ord>(values: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| core::cmp::Reverse(count));
    counts
}

impl History {
    pub(super) fn has_imports(&self) -> bool {
        !self.others.is_empty() || !self.claimed.is_empty()
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.changes.is_empty()
    }

    fn shown(&self) -> usize {
        (self.more_pages + 1) * PAGE
    }

    pub(super) fn actions(&self, context: &Context) -> impl Iterator<Item = Action> {
        [
            (self.rows.len() > self.shown()).then_some(Action::More),
            (!context.history.games.is_empty()).then_some(Action::Remove),
            (!self.claimed.is_empty()).then_some(Action::Unclaim),
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn show(&mut self, filter: Filter, order: Order) {
        (self.view, self.more_pages) = (View { filter, order, days: None }, 0);
    }

    pub(super) fn mark(&mut self, keys: Vec<String>, mark: Mark, context: &mut Context) {
        let change = (keys, mark);
        if change.0.is_empty() || self.changes.last() == Some(&change) {
            return;
        }
        if let [key] = &change.0[..] {
            self.touched.insert(GameRow::key_of(key));
        }
        context.history.mark(change.0.clone(), mark);
        self.changes.push(change);
    }

    /// What the latest claim did, with the way to take it back.
    pub(super) fn last_claim(&self) -> Vec<Words> {
        let Some((keys, mark)) = self.changes.last() else { return Vec::new() };
        let count = keys.len();
        let said = match mark {
            Mark::Claim => message!("games-claimed-yours", count),
            Mark::Unclaim => message!("games-no-longer-yours", count),
            _ => return Vec::new(),
        };
        vec![Words::Plain(said), Words::Offer(Action::Undo, message!("undo"))]
    }

    pub(super) fn mark_where(
        &mut self,
        is_wanted: impl Fn(&Game) -> bool,
        mark: Mark,
        context: &mut Context,
    ) {
        let wanted = context.history.games.iter().filter(|game| !game.removed && is_wanted(game));
        self.mark(wanted.map(|game| GameRow::id_of(&game.summary)).collect(), mark, context);
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        if let Some((keys, mark)) = self.changes.pop() {
            context.history.mark(keys, mark.opposite());
        }
    }

    pub(super) fn show_more(&mut self) {
        self.more_pages += 1;
    }

    pub(super) fn narrow(&mut self, facet: usize, choice: usize, context: &Context) {
        if let Some((_, set)) = self.facets().get(facet).and_then(|(_, all)| all.get(choice)) {
            set(&mut self.view);
            let since = |days| context.now.date.saturating_sub(days * DAY);
            (self.view.filter.since, self.more_pages) = (self.view.days.map(since), 0);
            self.touched.clear();
        }
    }

    pub(super) fn settle(&mut self, is_in_view: bool, context: &Context) {
        if !is_in_view && !self.changes.is_empty() {
            (self.changes, self.touched, self.rows_from) = Default::default();
        }
        let (games, edition) = (&context.history.games, context.history.edition);
        if !is_in_view
            || self.rows_from.as_ref().is_some_and(|it| (it.0, &it.1) == (edition, &self.view))
        {
            return;
        }
        let kept = || games.iter().filter(|game| !game.removed);
        let groups = tally(kept().flat_map(Game::groups)).into_iter();
        self.groups = groups.take(MOST_CHOICES).map(|(group, _)| group).collect();
        self.others = tally(kept().filter(|game| !game.is_own()).map(|it| it.player.clone()));
        self.claimed = tally(kept().filter(|game| game.claimed).map(|it| it.player.clone()));
        let is_shown = |game: &Game| {
            self.view.filter.passes(game) || self.touched.contains(&game.summary.stamp.id)
        };
        self.rows = self.view.order.list(games, is_shown);
        self.rows_from = Some((edition, self.view.clone()));
    }

    /// Each filter's heading and choices.
    fn facets(&self) -> [(Message, Vec<(Message, Setting)>); 5] {
        fn choices<T: Clone + 'static>(
            all: impl IntoIterator<Item = (Message, T)>,
            set: fn(&mut View, T),
        ) -> Vec<(Message, Setting)> {
            let choice = |label: Message, value: T| -> (Message, Setting) {
                (label, Box::new(move |view| set(view, value.clone())))
            };
            all.into_iter().map(|(label, value)| choice(label, value)).collect()
        }
        let all = message!("all");
        let named = |group: &Group| (group.wording(), (None, Some(group.clone())));
        let games = [
            (all.clone(), None),
            (Route::Mines.label(), Some(GameName::Mines)),
            (Route::Slide.label(), Some(GameName::Slide)),
        ];
        let boards = games.map(|(label, game)| (label, (game, None)));
        let results = [
            (all.clone(), (None, false)),
            (message!("won"), (Some(Some(Outcome::Won)), false)),
            (message!("lost"), (Some(Some(Outcome::Lost)), false)),
            (message!("unfinished"), (Some(None), false)),
            (message!("removed"), (None, true)),
        ];
        let periods = [
            (all.clone(), None),
            (message!("progress-7-days"), Some(7)),
            (message!("progress-30-days"), Some(30)),
            (message!("a-year"), Some(365)),
        ];
        let owners =
            [(all.clone(), None), (message!("me"), Some(true)), (message!("others"), Some(false))];
        let orders = [
            (message!("newest"), Order::Newest),
            (message!("fastest"), Order::Fastest),
            (message!("slowest"), Order::Slowest),
            (Figure::BbbvASecond.label(), Order::Rate),
            (Figure::Bbbv.label(), Order::Bbbv),
            (message!("most-efficient"), Order::MostEfficient),
            (message!("least-efficient"), Order::LeastEfficient),
        ];
        let boards = boards.into_iter().chain(self.groups.iter().map(named));
        [
            (
                message!("figure-board"),
                choices(boards, |view, it| (view.filter.game, view.filter.group) = it),
            ),
            (
                message!("figure-result"),
                choices(results, |view, it| (view.filter.outcome, view.filter.removed) = it),
            ),
            (message!("period"), choices(periods, |view, it| view.days = it)),
            (message!("figure-player"), choices(owners, |view, it| view.filter.is_own = it)),
            (message!("order"), choices(orders, |view, it| view.order = it)),
        ]
    }

    pub(super) fn draw(&self, screen: &mut Screen, context: &Context) {
        let games = &context.history.games;
        for (facet, (heading, choices)) in self.facets().into_iter().enumerate() {
            let choice = |(place, (label, set)): (usize, (Message, Setting))| {
                let mut view = self.view.clone();
                set(&mut view);
                Choice::new(label, ProgressCommand::Narrow(facet, place)).chosen(view == self.view)
            };
            let choices = choices.into_iter().enumerate().map(choice);
            screen
                .menus
                .extend((!games.is_empty()).then(|| Menu::new(MenuKind::Select, heading, choices)));
        }
        let listed = |game: &Game| {
            let key = GameRow::id_of(&game.summary);
            let marking = |mark| ProgressCommand::Mark { keys: vec![key.clone()], mark }.into();
            Listed {
                command: if game.removed {
                    marking(Mark::Restore)
                } else {
                    ReviewCommand::Recall(key.clone()).into()
                },
                removal: (!game.removed).then(|| marking(Mark::Remove)),
                unclaiming: (game.claimed && !game.removed).then(|| marking(Mark::Unclaim)),
                number: game.number,
                date: Some(game.summary.stamp.started as f64).filter(|&date| date > 0.0),
                cells: game.row().into(),
                is_won: game.summary.won(),
            }
        };
        let rows: Vec<Listed> =
            self.rows.iter().take(self.shown()).map(|&place| listed(&games[place])).collect();
        screen.words.extend(rows.is_empty().then(|| {
            Words::Quiet(match games.is_empty() {
                true => message!("games-finish-will-here"),
                false => message!("no-game-matches"),
            })
        }));
        let headings = Game::COLUMNS.map(|figure| figure.is("")).into();
        screen.records = Some(Records { headings, games: rows, ..Records::default() });
    }

    pub(super) fn draw_claims(&self, screen: &mut Screen) {
        let games = |count| message!("count-played-games", count = count);
        let all: usize = self.others.iter().map(|(_, count)| count).sum();
        let everyone = Choice::new(message!("all-of-them"), ProgressCommand::ClaimAll);
        let player = |is_own| {
            move |(name, count): &(Option<String>, usize)| {
                let label = name.as_ref().map_or(message!("no-name"), Message::from);
                let command = ProgressCommand::Claim { player: name.clone(), is_own };
                Choice::new(Message::parts([label, games(*count)]), command)
            }
        };
        let none = Choice::new(
            match self.claimed.is_empty() {
                true => message!("none-of-them"),
                false => message!("leave-them-they"),
            },
            Command::Go(Route::History),
        );
        let everyone = (!self.others.is_empty())
            .then(|| everyone.detailed(message!("all-imported-games-will", all)));
        let by_name = message!("name-file");
        screen.title = Route::Progress.label();
        screen.menus = vec![
            Menu::new(MenuKind::Links, Route::Claim.label(), everyone.into_iter().chain([none])),
            Menu::new(
                MenuKind::Links,
                by_name,
                self.others.iter().take(MOST_CHOICES).map(player(true)),
            ),
        ];
        // With several players, a hasty Enter must not claim them all.
        if self.others.len() > 1 {
            let [all, names] = &mut screen.menus[..] else { return };
            core::mem::swap(&mut all.choices, &mut names.choices);
            names.heading = message!("or");
        }
        let not_mine = message!("not-mine-after-all");
        let claimed = self.claimed.iter().take(MOST_CHOICES).map(player(false));
        screen.menus.push(Menu::new(MenuKind::Links, not_mine, claimed));
    }
}
