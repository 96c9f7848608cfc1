//! The list of games: filtering it, removing from it, and claiming imported games.

use alloc::collections::{BTreeMap, BTreeSet};

use binkan_insights::{Filter, Game, Order};
use binkan_play::{
    GameName, Group, Outcome,
    keeping::Mark,
    words::{counted, glossary::meaning},
};

use crate::{
    Action, Brief, Choice, Command, Listed, Menu, MenuKind, Records, Route, Screen, Words,
    desk::Desk, prelude::*,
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
    /// Places in the ledger, and the edition and the view that they are from.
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

    pub(super) fn actions(&self, desk: &Desk) -> impl Iterator<Item = Action> {
        [
            (self.rows.len() > self.shown()).then_some(Action::More),
            (!desk.ledger.games.is_empty()).then_some(Action::Remove),
            (!self.claimed.is_empty()).then_some(Action::Unclaim),
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn show(&mut self, filter: Filter, order: Order) {
        (self.view, self.more_pages) = (View { filter, order, days: None }, 0);
    }

    pub(super) fn mark(&mut self, keys: Vec<String>, mark: Mark, desk: &mut Desk) {
        let change = (keys, mark);
        if change.0.is_empty() || self.changes.last() == Some(&change) {
            return;
        }
        if let [key] = &change.0[..] {
            self.touched.insert(Brief::key_of(key));
        }
        desk.ledger.mark(change.0.clone(), mark);
        self.changes.push(change);
    }

    /// What the latest claim did, with the way to take it back.
    pub(super) fn last_claim(&self, lang: Lang) -> Vec<Words> {
        let Some((keys, mark)) = self.changes.last() else { return Vec::new() };
        let count = keys.len();
        let said = match mark {
            Mark::Claim => say!(
                lang,
                "게임 {count}개를 내 게임으로 골랐습니다.",
                "Games claimed as yours: {count}."
            ),
            Mark::Unclaim => say!(
                lang,
                "게임 {count}개를 내 게임에서 뺐습니다.",
                "Games that are no longer yours: {count}."
            ),
            _ => return Vec::new(),
        };
        vec![Words::Plain(said), Words::offer(Action::Undo, lang.pick("되돌리기", "Undo"))]
    }

    pub(super) fn handle(&mut self, command: Command, desk: &mut Desk) {
        let keys = |is_wanted: &dyn Fn(&Game) -> bool| {
            let wanted = desk.ledger.games.iter().filter(|game| !game.removed && is_wanted(game));
            wanted.map(|game| Brief::id_of(&game.summary)).collect()
        };
        match command {
            Command::Act(Action::More) => self.more_pages += 1,
            Command::Narrow(facet, choice) => {
                let facets = self.facets(Lang::default());
                if let Some((_, set)) = facets.get(facet).and_then(|(_, all)| all.get(choice)) {
                    set(&mut self.view);
                    let since = |days| desk.now.date.saturating_sub(days * DAY);
                    (self.view.filter.since, self.more_pages) = (self.view.days.map(since), 0);
                    self.touched.clear();
                }
            }
            Command::ClaimAll => self.mark(keys(&|game| !game.is_own()), Mark::Claim, desk),
            Command::Claim { player, is_own: true } => {
                self.mark(keys(&|game| !game.is_own() && game.player == player), Mark::Claim, desk)
            }
            Command::Claim { player, is_own: false } => {
                self.mark(keys(&|game| game.claimed && game.player == player), Mark::Unclaim, desk)
            }
            Command::Act(Action::Undo) if let Some((keys, mark)) = self.changes.pop() => {
                desk.ledger.mark(keys, mark.opposite())
            }
            _ => {}
        }
    }

    pub(super) fn settle(&mut self, is_in_view: bool, desk: &Desk) {
        if !is_in_view && !self.changes.is_empty() {
            (self.changes, self.touched, self.rows_from) = Default::default();
        }
        let (games, edition) = (&desk.ledger.games, desk.ledger.edition);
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
    fn facets(&self, lang: Lang) -> [(&'static str, Vec<(String, Setting)>); 5] {
        fn choices<T: Clone + 'static>(
            all: impl IntoIterator<Item = (impl Into<String>, T)>,
            set: fn(&mut View, T),
        ) -> Vec<(String, Setting)> {
            let choice = |label: String, value: T| -> (String, Setting) {
                (label, Box::new(move |view| set(view, value.clone())))
            };
            all.into_iter().map(|(label, value)| choice(label.into(), value)).collect()
        }
        let all = lang.pick("전체", "All");
        let named = |group: &Group| (group.wording(lang), (None, Some(group.clone())));
        let games = [
            (all, None),
            (Route::Mines.label(lang), Some(GameName::Mines)),
            (Route::Slide.label(lang), Some(GameName::Slide)),
        ];
        let boards = games.map(|(label, game)| (String::from(label), (game, None)));
        let results = [
            (all, (None, false)),
            (lang.pick("승리", "Won"), (Some(Some(Outcome::Won)), false)),
            (lang.pick("패배", "Lost"), (Some(Some(Outcome::Lost)), false)),
            (lang.pick("중단", "Unfinished"), (Some(None), false)),
            (lang.pick("지운 게임", "Removed"), (None, true)),
        ];
        let periods = [
            (all, None),
            (lang.pick("7일", "7 days"), Some(7)),
            (lang.pick("30일", "30 days"), Some(30)),
            (lang.pick("1년", "A year"), Some(365)),
        ];
        let owners = [
            (all, None),
            (lang.pick("나", "Me"), Some(true)),
            (lang.pick("다른 사람", "Others"), Some(false)),
        ];
        let orders = [
            (lang.pick("최근", "Newest"), Order::Newest),
            (lang.pick("빠른 시간", "Fastest"), Order::Fastest),
            (lang.pick("느린 시간", "Slowest"), Order::Slowest),
            ("3BV/s", Order::Rate),
            ("3BV", Order::Bbbv),
            (lang.pick("높은 효율", "Most efficient"), Order::MostEfficient),
            (lang.pick("낮은 효율", "Least efficient"), Order::LeastEfficient),
        ];
        let boards = boards.into_iter().chain(self.groups.iter().map(named));
        [
            (
                lang.pick("판", "Board"),
                choices(boards, |view, it| (view.filter.game, view.filter.group) = it),
            ),
            (
                lang.pick("결과", "Result"),
                choices(results, |view, it| (view.filter.outcome, view.filter.removed) = it),
            ),
            (lang.pick("기간", "Period"), choices(periods, |view, it| view.days = it)),
            (lang.pick("플레이어", "Player"), choices(owners, |view, it| view.filter.is_own = it)),
            (lang.pick("순서", "Order"), choices(orders, |view, it| view.order = it)),
        ]
    }

    pub(super) fn draw(&self, screen: &mut Screen, desk: &Desk, lang: Lang) {
        let games = &desk.ledger.games;
        for (facet, (heading, choices)) in self.facets(lang).into_iter().enumerate() {
            let choice = |(place, (label, set)): (usize, (String, Setting))| {
                let mut view = self.view.clone();
                set(&mut view);
                Choice::new(label, Command::Narrow(facet, place)).chosen(view == self.view)
            };
            let choices = choices.into_iter().enumerate().map(choice);
            screen
                .menus
                .extend((!games.is_empty()).then(|| Menu::new(MenuKind::Select, heading, choices)));
        }
        let listed = |game: &Game| {
            let key = Brief::id_of(&game.summary);
            let marking = |mark| Command::MarkGames { keys: vec![key.clone()], mark };
            Listed {
                command: if game.removed {
                    marking(Mark::Restore)
                } else {
                    Command::Recall(key.clone())
                },
                removal: (!game.removed).then(|| marking(Mark::Remove)),
                unclaiming: (game.claimed && !game.removed).then(|| marking(Mark::Unclaim)),
                number: game.number,
                date: Some(game.summary.stamp.started as f64).filter(|&date| date > 0.0),
                cells: game.row(lang).into(),
                is_won: game.summary.won(),
            }
        };
        let rows: Vec<Listed> =
            self.rows.iter().take(self.shown()).map(|&place| listed(&games[place])).collect();
        screen.words.extend(rows.is_empty().then(|| {
            Words::Quiet(match games.is_empty() {
                true => say!(
                    lang,
                    "끝낸 게임이 여기에 쌓입니다.",
                    "The games that you finish will be here."
                ),
                false => say!(lang, "조건에 맞는 게임이 없습니다.", "No game matches."),
            })
        }));
        let headings = Game::headings(lang).map(|it| (it.into(), meaning(it, lang).into())).into();
        screen.records = Some(Records { headings, games: rows, ..Records::default() });
    }

    pub(super) fn draw_claims(&self, screen: &mut Screen, lang: Lang) {
        let games = |count| counted(lang, count, "게임", "game");
        let all: usize = self.others.iter().map(|(_, count)| count).sum();
        let everyone =
            Choice::new(lang.pick("모두 내 게임입니다", "All of them"), Command::ClaimAll);
        let player = |is_own| {
            move |(name, count): &(Option<String>, usize)| {
                let label = name.clone().unwrap_or_else(|| say!(lang, "이름 없음", "No name"));
                let command = Command::Claim { player: name.clone(), is_own };
                Choice::new(format!("{label} · {}", games(*count)), command)
            }
        };
        let none = Choice::new(
            match self.claimed.is_empty() {
                true => lang.pick("내 게임은 없습니다", "None of them"),
                false => lang.pick("그대로 두기", "Leave them as they are"),
            },
            Command::Go(Route::History),
        );
        let everyone = (!self.others.is_empty()).then(|| {
            everyone.detailed(say!(
                lang,
                "가져온 {all}게임이 통계와 최고 기록, 연습에 들어갑니다",
                "All {all} imported games will count in your records, insights and practice"
            ))
        });
        let by_name = lang.pick("파일에 적힌 이름으로", "By the name in the file");
        screen.title = Route::Progress.label(lang).into();
        screen.menus = vec![
            Menu::new(
                MenuKind::Links,
                Route::Claim.label(lang),
                everyone.into_iter().chain([none]),
            ),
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
            names.heading = lang.pick("또는", "Or").into();
        }
        let not_mine = lang.pick("내 게임에서 빼기", "Not mine after all");
        let claimed = self.claimed.iter().take(MOST_CHOICES).map(player(false));
        screen.menus.push(Menu::new(MenuKind::Links, not_mine, claimed));
    }
}
