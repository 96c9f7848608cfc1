//! Progress: the records and insights on each kind of board, and the history under them.

mod chart;
mod history;
mod studies;

use binkan_insights::{Insights, Lead};
use binkan_play::{
    Group, Stats,
    keeping::{Mark, misses_by_technique},
    technique_key,
    words::{glossary::meaning, results::most_missed},
};

pub use self::chart::charts;
use self::{history::History, studies::Studies};
use crate::{
    Action, Choice, Command, GameName, Menu, MenuKind, Records, Route, Screen, Words, desk::Desk,
    prelude::*, slot::Slot,
};

/// It outlasts a visit to a review.
#[derive(Default)]
pub(crate) struct Progress {
    history: History,
    studies: Studies,
    /// `None` until the player has chosen, and then it is the board that they have played most.
    focus: Option<Group>,
    insights: Option<Insights>,
    /// What the insights were made from: the ledger's edition, and the studies' own.
    made_from: Option<(u32, u32)>,
}

/// The most played first.
fn boards(desk: &Desk) -> Vec<&Stats> {
    let mut boards: Vec<_> = desk.ledger.stats.iter().collect();
    // Of equals the larger, since a game on it says more.
    boards.sort_by_key(|stats| core::cmp::Reverse((stats.games, stats.kind.size().area())));
    boards
}

impl Progress {
    pub(crate) fn actions(&self, route: Route, desk: &Desk) -> Vec<Action> {
        let mut actions = vec![Action::Import];
        actions.extend(self.studies.is_unfinished().then_some(Action::Pause));
        actions.extend(self.history.has_imports().then_some(Action::Claim));
        actions.extend(self.history.can_undo().then_some(Action::Undo));
        match route {
            Route::Claim => actions.clear(),
            Route::History => actions.extend(self.history.actions(desk)),
            _ => {}
        }
        actions
    }

    /// Gives the command that takes the player on, if this one leads elsewhere.
    pub(crate) fn handle(&mut self, command: Command, desk: &mut Desk) -> Option<Command> {
        match command {
            Command::Act(Action::Pause) => self.studies.is_stopped ^= true,
            Command::Act(Action::Claim) => return Some(Command::Go(Route::Claim)),
            Command::Focus(place) => {
                self.focus =
                    boards(desk).get(place).map(|stats| stats.group()).or(self.focus.take());
                self.made_from = None;
            }
            Command::Follow(place) => {
                let insights = self.insights.as_ref()?;
                return Some(match insights.advice().get(place)?.lead(insights) {
                    Lead::Practice(technique) => Command::Practise(
                        technique.map_or(GameName::Slide.name(), technique_key).into(),
                    ),
                    Lead::Games(filter, order) => {
                        self.history.show(*filter, order);
                        Command::Go(Route::History)
                    }
                });
            }
            Command::Claim { .. } | Command::ClaimAll => {
                self.history.handle(command, desk);
                return Some(Command::Go(Route::Progress));
            }
            command => self.history.handle(command, desk),
        }
        None
    }

    pub(crate) fn mark(&mut self, keys: Vec<String>, mark: Mark, desk: &mut Desk) {
        self.history.mark(keys, mark, desk);
    }

    /// Nothing is worked out, or studied, unless the player is here to see it.
    pub(crate) fn settle(&mut self, route: Route, desk: &mut Desk) {
        self.history.settle(route.is_of_progress(), desk);
        self.studies.settle(route.is_of_progress(), desk);
        let sources = Some((desk.ledger.edition, self.studies.edition));
        if route == Route::Progress && self.made_from != sources {
            let boards = boards(desk);
            let chosen = boards.iter().find(|stats| Some(stats.group()) == self.focus);
            let group = chosen.or(boards.first()).map(|stats| stats.group());
            let games = desk
                .ledger
                .games
                .iter()
                .filter(|game| group.as_ref().is_some_and(|it| game.is_in(it)));
            (self.insights, self.made_from) = (Insights::of_each_kind(games).pop(), sources);
            if let Some((insights, group)) = self.insights.as_mut().zip(group) {
                insights.stats.set = group.set;
            }
        }
    }

    pub(crate) fn slots(&mut self) -> Vec<&mut Slot> {
        vec![&mut self.studies.slot]
    }

    pub(crate) fn draw(&self, screen: &mut Screen, desk: &Desk, lang: Lang) {
        let (ledger, route) = (&desk.ledger, screen.route);
        let status = ledger.reading_games.status(lang);
        let status =
            status.filter(|_| ledger.games.is_empty() || ledger.reading_games.has_failed());
        let is_read = status.is_none();
        screen.words = status.unwrap_or_default();
        screen.words.extend(self.history.last_claim(lang));
        screen.help = say!(
            lang,
            "한 판은 첫 결과로 한 번만 셉니다. 시간과 연승은 도움 없이 한 무작위 판만 셉니다.\n5회와 12회 평균은 최근 승리에서 가장 빠른 것과 느린 것을 뺀 평균입니다. 중단한 숫자퍼즐은 가장 느린 것으로 치고, 두 번이면 DNF입니다.\n3BV는 깃발 없이 판을 푸는 데 필요한 최소 클릭 수이고, 효율은 클릭 수에 대한 3BV입니다.",
            "A board counts once, by its first result. Times and streaks count only random boards played without help.\nAo5 and Ao12 are means of the last wins, without the fastest and the slowest. An abandoned sliding solve is the slowest, and two make the mean DNF.\n3BV is the fewest clicks that clear a board with no flags, and efficiency is the 3BV for each click."
        );
        if route == Route::Claim {
            return self.history.draw_claims(screen, lang);
        }
        let tab = |own: Route, label| Choice::new(label, Command::Go(own)).chosen(own == route);
        let tabs = [
            tab(Route::Progress, lang.pick("통계", "Insights")),
            tab(Route::History, Route::History.label(lang)),
        ];
        screen.menus.push(Menu::new(MenuKind::Picker, "", tabs));
        screen.words.extend(self.studies.words(lang));
        screen.switched_on.extend(self.studies.is_stopped.then_some(Action::Pause));
        screen.records = Some(Records::default());
        match route {
            _ if !is_read => {}
            Route::History => self.history.draw(screen, desk, lang),
            _ => self.draw_insights(screen, desk, lang),
        }
    }

    fn draw_insights(&self, screen: &mut Screen, desk: &Desk, lang: Lang) {
        let Some(insights) = &self.insights else {
            return screen.words.push(Words::Quiet(say!(
                lang,
                "게임을 끝내면 통계가 생깁니다. 가져온 게임은 내 게임으로 고르면 함께 셉니다.",
                "Finish a game, and its figures will be here. Imported games count once you claim them."
            )));
        };
        let (boards, advice) = (boards(desk), insights.advice());
        let focus =
            boards.iter().position(|stats| stats.group() == insights.stats.group()).unwrap_or(0);
        let board = |(place, stats): (usize, &&Stats)| {
            let label = format!("{} ({})", stats.group().wording(lang), stats.games);
            Choice::new(label, Command::Focus(place)).chosen(place == focus)
        };
        let heading = Stats::headings(lang)[0];
        screen.menus.push(Menu::new(
            MenuKind::Select,
            heading,
            boards.iter().enumerate().map(board),
        ));
        if advice.is_empty() && !self.studies.is_unfinished() {
            screen.words.push(Words::Plain(insights.without_advice(lang)));
        }
        let missed = most_missed(&misses_by_technique(&desk.ledger.practice), lang);
        screen.words.extend(missed.filter(|_| advice.is_empty()).map(Words::Quiet));
        let piece = |(place, advice): (usize, &binkan_insights::Advice)| {
            let (title, evidence) = advice.words(insights, lang);
            Choice::new(title, Command::Follow(place)).detailed(evidence)
        };
        screen.records = Some(Records {
            headings: Stats::headings(lang).map(|it| (it.into(), meaning(it, lang).into())).into(),
            boards: boards.iter().map(|stats| stats.row(lang).into()).collect(),
            games: Vec::new(),
            focus,
            advice: advice.iter().enumerate().map(piece).collect(),
            charts: charts(insights, lang),
        });
    }
}
