//! Progress: the records and insights on each kind of board, and the history under them.

mod chart;
mod history;
mod importing;
mod studies;

use binkan_insights::{Game, Insights, Lead};
use binkan_play::{
    Group, Stats,
    history::{ImportReport, Mark, misses_by_technique},
    words::{Figure, results::most_missed},
};

use binkan_saved::GameRow;

pub use self::chart::charts;
use self::{history::History, studies::Studies};
use crate::{
    Action, Choice, Course, Input, Layout, Menu, MenuKind, PracticeCommand, Records, ReviewCommand,
    Route, Screen, Words,
    context::Context,
    places::Place,
    prelude::*,
    slot::{AnySlot, Slot},
    storage,
};

json_types! {
    #[serde(rename_all_fields = "camelCase")]
    pub enum ProgressCommand {
        /// The kind of board whose insights are shown, by its place among the records.
        Focus(usize),
        /// A piece of advice, by its place.
        Follow(usize),
        /// One of the history's filters, and a choice of it, by their places.
        Narrow(usize, usize),
        /// The games that have a player's name, or have none, become the player's own or stop being so.
        Claim { player: Option<String>, is_own: bool },
        ClaimAll,
        /// Says something of games of the history, by their keys.
        Mark { keys: Vec<String>, mark: Mark },
        /// The games that have just been imported, by their keys, are the player's own.
        ClaimImported(Vec<String>),
        /// A file or a folder, by the name that the player typed.
        Import(String),
        /// The face has imported files that the player chose in its own way.
        Imported(ImportReport),
    }
}

/// It outlasts a visit to a review.
#[derive(Default)]
pub(crate) struct Progress {
    history: History,
    studies: Studies,
    importing: Slot<ImportReport>,
    /// `None` until the player has chosen, and then it is the board that they have played most.
    focus: Option<Group>,
    insights: Option<Insights>,
    /// What the insights were made from: the cached history's edition, and the studies' own.
    made_from: Option<(u32, u32)>,
}

/// The most played first.
fn boards(context: &Context) -> Vec<&Stats> {
    let mut boards: Vec<_> = context.history.stats.iter().collect();
    // Of equals the larger, since a game on it says more.
    boards.sort_by_key(|stats| core::cmp::Reverse((stats.games, stats.kind.size().area())));
    boards
}

pub(super) fn tabs(shown: Route) -> Menu {
    let tab = |own: Route, label| Choice::new(label, own).chosen(own == shown);
    let others = [Route::History, Route::Contests].map(|own| tab(own, own.label()));
    Menu::new(
        MenuKind::Picker,
        "",
        [tab(Route::Progress, message!("insights"))].into_iter().chain(others),
    )
}

fn is_own_route(route: Route) -> bool {
    matches!(route, Route::Progress | Route::History | Route::Claim)
}

impl Place for Progress {
    fn enter(&mut self, from: Route, context: &mut Context) {
        // Between its tabs the history is as it was, and a long one takes time to read.
        if !is_own_route(from) || from == context.route {
            context.read_storage();
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.send(if context.route == Route::Claim { Route::History } else { Route::Home });
    }

    fn actions(&self, context: &Context) -> Vec<Action> {
        let mut actions = vec![Action::Import];
        actions.extend(self.studies.is_unfinished().then_some(Action::Pause));
        actions.extend(self.history.has_imports().then_some(Action::Claim));
        actions.extend(self.history.can_undo().then_some(Action::Undo));
        match context.route {
            Route::Claim => actions.clear(),
            Route::History => actions.extend(self.history.actions(context)),
            _ => {}
        }
        actions
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Act(Action::Pause) => self.studies.is_stopped = !self.studies.is_stopped,
            Input::Act(Action::Claim) => context.send(Route::Claim),
            Input::Act(Action::Import) => context.open(importing::PathForm),
            Input::Act(Action::More) => self.history.show_more(),
            Input::Act(Action::Undo) => self.history.undo(context),
            _ => {}
        }
    }

    /// Nothing is worked out, or studied, unless the player is here to see it.
    fn settle(&mut self, is_shown: bool, context: &mut Context) {
        if let Some(report) = self.importing.take() {
            context.send(ProgressCommand::Imported(report));
        }
        self.history.settle(is_shown, context);
        self.studies.settle(is_shown, context);
        let sources = Some((context.history.edition, self.studies.edition));
        if context.route == Route::Progress && self.made_from != sources {
            let boards = boards(context);
            let chosen = boards.iter().find(|stats| Some(stats.group()) == self.focus);
            let group = chosen.or(boards.first()).map(|stats| stats.group());
            let games = context
                .history
                .games
                .iter()
                .filter(|game| group.as_ref().is_some_and(|it| game.is_in(it)));
            (self.insights, self.made_from) = (Insights::of_each_kind(games).pop(), sources);
            if let Some((insights, group)) = self.insights.as_mut().zip(group) {
                insights.stats.set = group.set;
            }
        }
    }

    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        let mut slots: Vec<&mut dyn AnySlot> = vec![&mut self.importing];
        slots.extend(self.studies.slots());
        slots
    }

    fn draw(&self, screen: &mut Screen, context: &Context) {
        screen.place = Route::Progress;
        screen.labels = vec![(Action::Pause, message!("stop-go"))];
        self.draw_route(screen, context);
        screen.words.extend(self.importing.status().unwrap_or_default());
    }

    fn add_to(&self, screen: &mut Screen, context: &Context) {
        if context.route == Route::Home {
            let links = [
                Choice::new(message!("insights"), Route::Progress)
                    .detailed(message!("records-where-time-clicks")),
                Choice::new(Route::History.label(), Route::History)
                    .detailed(message!("review-any-game-move")),
            ];
            screen.menus.push(Menu::new(MenuKind::Links, Route::Progress.label(), links));
        }
    }
}

impl Progress {
    pub(super) fn handle(&mut self, command: ProgressCommand, context: &mut Context) {
        match command {
            ProgressCommand::Focus(place) => {
                self.focus =
                    boards(context).get(place).map(|stats| stats.group()).or(self.focus.take());
                self.made_from = None;
            }
            ProgressCommand::Follow(place) => self.follow_advice(place, context),
            ProgressCommand::Narrow(facet, choice) => self.history.narrow(facet, choice, context),
            ProgressCommand::ClaimAll => {
                self.history.mark_where(|game| !game.is_own(), Mark::Claim, context);
                context.send(Route::Progress);
            }
            ProgressCommand::Claim { player, is_own } => {
                let can_change = |game: &Game| if is_own { !game.is_own() } else { game.claimed };
                let mark = if is_own { Mark::Claim } else { Mark::Unclaim };
                self.history.mark_where(
                    |game| can_change(game) && game.player == player,
                    mark,
                    context,
                );
                context.send(Route::Progress);
            }
            ProgressCommand::Mark { keys, mark } => self.history.mark(keys, mark, context),
            ProgressCommand::ClaimImported(keys) => {
                context.send(if is_own_route(context.route) {
                    context.route
                } else {
                    Route::History
                });
                self.history.mark(keys, Mark::Claim, context);
            }
            ProgressCommand::Import(path) => {
                (self.importing, context.dialog) = (storage::import(path), None)
            }
            ProgressCommand::Imported(report) => {
                context.read_storage();
                context.open(importing::Summary(report));
            }
        }
    }

    fn follow_advice(&mut self, place: usize, context: &mut Context) {
        let Some(insights) = &self.insights else { return };
        match insights.advice().get(place).map(|advice| advice.lead(insights)) {
            Some(Lead::SlidingPuzzles) => {
                context.send(PracticeCommand::Begin(Course::Rated(GameName::Slide)))
            }
            Some(Lead::Moments(examples, drill)) => {
                let moments = examples.iter().map(|it| (GameRow::text_of(it.id), it.ply)).collect();
                context.send(ReviewCommand::Moments(moments, Course::Timed(drill)));
            }
            Some(Lead::Games(filter, order)) => {
                self.history.show(*filter, order);
                context.send(Route::History);
            }
            None => {}
        }
    }

    fn draw_route(&self, screen: &mut Screen, context: &Context) {
        let (history, route) = (&context.history, screen.route);
        let status = history.reading_games.status();
        let status =
            status.filter(|_| history.games.is_empty() || history.reading_games.has_failed());
        let is_read = status.is_none();
        screen.words = status.unwrap_or_default();
        screen.words.extend(self.history.last_claim());
        screen.help = message!("board-counts-once-first");
        if route == Route::Claim {
            return self.history.draw_claims(screen);
        }
        screen.menus.push(tabs(route));
        screen.words.extend(self.studies.words());
        screen.switched_on.extend(self.studies.is_stopped.then_some(Action::Pause));
        (screen.layout, screen.records) = (Layout::Records, Some(Records::default()));
        match route {
            _ if !is_read => {}
            Route::History => self.history.draw(screen, context),
            _ => self.draw_insights(screen, context),
        }
    }

    fn draw_insights(&self, screen: &mut Screen, context: &Context) {
        let Some(insights) = &self.insights else {
            return screen.words.push(Words::Quiet(message!("finish-game-figures-will")));
        };
        let (boards, advice) = (boards(context), insights.advice());
        let focus =
            boards.iter().position(|stats| stats.group() == insights.stats.group()).unwrap_or(0);
        let board = |(place, stats): (usize, &&Stats)| {
            let label = message!("with-count", name = stats.group().wording(), count = stats.games);
            Choice::new(label, ProgressCommand::Focus(place)).chosen(place == focus)
        };
        let heading = Figure::Board.label();
        screen.menus.push(Menu::new(
            MenuKind::Select,
            heading,
            boards.iter().enumerate().map(board),
        ));
        if advice.is_empty() && !self.studies.is_unfinished() {
            screen.words.push(Words::Plain(insights.without_advice()));
        }
        let missed = most_missed(&misses_by_technique(&context.history.practice));
        screen.words.extend(missed.filter(|_| advice.is_empty()).map(Words::Quiet));
        let piece = |(place, advice): (usize, &binkan_insights::Advice)| {
            let (title, evidence) = advice.words(insights);
            Choice::new(title, ProgressCommand::Follow(place)).detailed(evidence)
        };
        screen.records = Some(Records {
            headings: Stats::COLUMNS.map(|figure| figure.is("")).into(),
            boards: boards.iter().map(|stats| stats.row().into()).collect(),
            games: Vec::new(),
            focus,
            advice: advice.iter().enumerate().map(piece).collect(),
            charts: charts(insights),
        });
    }
}
