//! Challenges: sending and receiving them, and the table of each board.

pub(crate) mod entries;
mod receiving;
mod sending;
mod table;

use binkan_play::{
    Replay,
    contest::{Entry, Key},
};

use self::{receiving::Arrival, table::Table};
use super::{Place, naming::NameForm};
use crate::{
    Action, Choice, Input, Menu, MenuKind, Route, Screen, Words, prelude::*, slot::AnySlot,
};

json_types! {
    #[serde(rename_all_fields = "camelCase")]
    pub enum ContestCommand {
        /// The links of a text. One alone leads to its board, unless it is for the table.
        Receive { text: String, is_for_table: bool },
        /// Opens the form to paste links into.
        AskForLinks,
        /// The command line's game on a challenge's board, and that challenge.
        #[serde(skip)]
        First(Box<Replay>, Box<Entry>),
        /// A finished game. A reply is sent at once, and otherwise the player chooses what to share.
        #[serde(skip)]
        Share { replay: Box<Replay>, is_reply: bool },
        /// These are of the game that is being shared.
        SendChallenge,
        SendBoard,
        Rename,
        Open(Key),
        /// The rest are of the table in view, whose rows count from 0.
        Play,
        SendOwn,
        Export,
        Choose(usize),
        Compare(usize),
        Review(usize),
        Remove(usize),
        RemoveAll,
    }
}

#[derive(Default)]
pub(crate) struct Contests {
    arrival: Option<Arrival>,
    shared: Option<Replay>,
    table: Option<Table>,
    list: Vec<Choice>,
    /// The edition of the contests from which the list was made.
    listed: Option<u32>,
    /// What was last removed, each entry with whether it is the player's own.
    removed: Vec<(Entry, bool)>,
    /// Where going back from a table leads.
    from: Option<Route>,
}

impl Contests {
    pub(super) fn handle(&mut self, command: ContestCommand, context: &mut Context) {
        match command {
            ContestCommand::Receive { text, is_for_table } => {
                self.receive(&text, is_for_table, context)
            }
            ContestCommand::AskForLinks => context.open(receiving::LinksForm::default()),
            ContestCommand::First(replay, entry) => self.begin_first(*replay, *entry, context),
            ContestCommand::Share { replay, is_reply } => self.share(*replay, is_reply, context),
            ContestCommand::SendChallenge => self.send_challenge(context),
            ContestCommand::SendBoard => self.send_board(context),
            ContestCommand::Rename => NameForm::open(ContestCommand::SendChallenge, context),
            ContestCommand::Open(contest) => {
                if context.route != Route::Contest {
                    self.from =
                        Some(context.route).filter(|it| it.game().is_some() || *it == Route::Room);
                }
                context.preferences.contest.set(contest);
                context.show(Route::Contest);
            }
            command => self.handle_in_table(command, context),
        }
    }

    /// The latest first.
    fn make_list(context: &Context) -> Vec<Choice> {
        let contests = &context.history.contests;
        let choice = |key| {
            let all = contests.of(key);
            let entry = all.last()?.1.entry()?;
            let date = all.last()?.1.date.max(entry.replay.stamp.started);
            let choice = Choice::new(entry.title(), ContestCommand::Open(key));
            let detail = message!("count-entries", count = all.len());
            Some((date, Choice { date: Some(date as f64), ..choice.detailed(detail) }))
        };
        let mut list: Vec<_> = contests.keys().filter_map(choice).collect();
        list.sort_by_key(|(date, _)| core::cmp::Reverse(*date));
        list.into_iter().map(|(_, choice)| choice).collect()
    }
}

fn add_links() -> Choice {
    Choice::new(message!("add-links"), ContestCommand::AskForLinks)
        .detailed(message!("add-links-detail"))
}

impl Place for Contests {
    fn enter(&mut self, _: Route, context: &mut Context) {
        context.read_storage();
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        (!self.removed.is_empty()).then_some(Action::Undo).into_iter().collect()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        if input == Input::Act(Action::Undo) {
            context.note_entries(
                self.removed.drain(..).map(|(entry, is_own)| entry.entered(is_own)).collect(),
            );
        }
    }

    fn back(&mut self, context: &mut Context) {
        let is_table = context.route == Route::Contest;
        context.send(if is_table {
            self.from.take().unwrap_or(Route::Contests)
        } else {
            Route::Home
        });
    }

    fn settle(&mut self, is_shown: bool, context: &mut Context) {
        self.take_in_arrival(context);
        if !is_shown {
            self.removed.clear();
        }
        let edition = context.history.contests_edition;
        match (context.route, context.preferences.contest.get()) {
            (Route::Contests, _) if self.listed.replace(edition) != Some(edition) => {
                self.list = Self::make_list(context)
            }
            (Route::Contest, Some(&key))
                if self.table.as_ref().is_none_or(|it| !it.is_of(key, edition)) =>
            {
                self.table = Some(Table::of(key, context));
            }
            _ => {}
        }
        let is_awaited = self.arrival.is_some() || context.history.is_reading();
        if context.route == Route::Contest
            && !is_awaited
            && self.table.as_ref().is_none_or(|it| it.rows.is_empty())
        {
            context.show(Route::Contests);
            context.send(crate::System::Tick);
        }
    }

    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        self.arrival.iter_mut().map(Arrival::slot).collect()
    }

    fn draw(&self, screen: &mut Screen, context: &Context) {
        (screen.place, screen.help) = (Route::Progress, message!("challenges-help"));
        let reading = &context.history.reading_practice;
        screen.words = reading.status().filter(|_| reading.has_failed()).unwrap_or_default();
        if !self.removed.is_empty() {
            let said = message!("entries-removed", count = self.removed.len());
            screen.words.extend([Words::Plain(said), Words::Offer(Action::Undo, message!("undo"))]);
        }
        match &self.table {
            Some(table) if context.route == Route::Contest => table.draw(screen),
            _ => {
                screen.words.extend(
                    self.list.is_empty().then(|| Words::Quiet(message!("no-challenges-yet"))),
                );
                screen.menus = vec![
                    super::progress::tabs(Route::Contests),
                    Menu::new(MenuKind::Links, "", [add_links()]),
                    Menu::new(MenuKind::Table, "", self.list.clone()),
                ];
            }
        }
    }

    fn add_to(&self, screen: &mut Screen, context: &Context) {
        if context.route == Route::Home
            && let Some(of_progress) = screen.menus.last_mut()
        {
            let link = Choice::new(Route::Contests.label(), Route::Contests);
            of_progress.choices.push(link.detailed(message!("challenges-detail")));
        }
    }
}
