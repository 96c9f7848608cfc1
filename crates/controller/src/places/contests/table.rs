//! One contest's table, and what can be done with it and its rows.

use binkan_play::{
    contest::{Key, Row, csv},
    history::Activity,
};

use super::{ContestCommand, Contests, add_links, entries};
use crate::{
    Choice, Effect, Menu, MenuKind, Panel, PlayCommand, ReviewCommand, Screen, Words,
    places::{Dialog, Places, compare::Pair},
    prelude::*,
};

pub(super) struct Table {
    contest: Key,
    edition: u32,
    pub(super) rows: Vec<Row>,
    own: Vec<u64>,
    /// The player against whoever sent the latest entry.
    verdict: Option<Message>,
}

impl Table {
    pub(super) fn of(contest: Key, context: &Context) -> Self {
        let (rows, own) = entries::rows_of(contest, context);
        let best_own = rows.iter().find(|row| own.contains(&row.entry.id()));
        let verdict = best_own
            .zip(entries::latest_rival(contest, context))
            .map(|(row, rival)| row.entry.against(&rival));
        Self { contest, edition: context.history.contests_edition, rows, own, verdict }
    }

    pub(super) fn is_of(&self, contest: Key, edition: u32) -> bool {
        (self.contest, self.edition) == (contest, edition)
    }

    fn is_own(&self, row: &Row) -> bool {
        self.own.contains(&row.entry.id())
    }

    fn best_own(&self) -> Option<&Row> {
        self.rows.iter().find(|row| self.is_own(row))
    }

    /// The player's own game, or else the best of the others.
    fn partner_of(&self, row: &Row) -> Option<&Row> {
        self.best_own().into_iter().chain(&self.rows).find(|other| other.rank != row.rank)
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let Some(first) = self.rows.first() else { return screen.words.push(Words::Thinking) };
        screen.title = first.entry.title();
        screen.words.extend(self.verdict.clone().map(Words::Lead));
        let row =
            |(place, row)| entries::choice_of(row, self.is_own(row), ContestCommand::Choose(place));
        let onward = match self.best_own() {
            Some(_) => Choice::new(message!("send-my-result"), ContestCommand::SendOwn),
            None => Choice::new(message!("play-this-board"), ContestCommand::Play),
        };
        let others = [
            onward,
            add_links().detailed(""),
            Choice::new(message!("export-csv"), ContestCommand::Export),
            Choice::new(message!("remove-challenge"), ContestCommand::RemoveAll),
        ];
        screen.menus = vec![
            Menu::new(MenuKind::Table, "", self.rows.iter().enumerate().map(row)),
            Menu::new(MenuKind::Links, "", others),
        ];
    }
}

impl Contests {
    pub(super) fn handle_in_table(&mut self, command: ContestCommand, context: &mut Context) {
        let Some(table) = self.table.as_ref().filter(|table| !table.rows.is_empty()) else {
            return;
        };
        match command {
            ContestCommand::Play => {
                let board = table.rows[0].entry.board(context.fresh_stamp(), context.today());
                context.send(PlayCommand::Open(board.into()));
            }
            ContestCommand::SendOwn if let Some(row) = table.best_own() => {
                let mut replay = row.entry.replay.clone();
                replay.set_own(true);
                self.share(replay, true, context);
            }
            ContestCommand::Export => {
                // The mark tells a spreadsheet that the names are in UTF-8.
                let text = format!("\u{feff}{}", csv(&table.rows));
                context.effects.push(Effect::SaveFile { name: "binkan-results.csv".into(), text });
            }
            ContestCommand::Choose(place) if let Some(row) = table.rows.get(place) => {
                context.open(RowPanel {
                    place,
                    choice: entries::choice_of(
                        row,
                        table.is_own(row),
                        ContestCommand::Choose(place),
                    ),
                    has_partner: table.partner_of(row).is_some(),
                    is_help: table.own.is_empty(),
                })
            }
            ContestCommand::Compare(place)
                if let Some(row) = table.rows.get(place)
                    && let Some(partner) = table.partner_of(row) =>
            {
                entries::note_watching(&row.entry, context);
                let [first, second] =
                    if table.is_own(row) { [row, partner] } else { [partner, row] };
                Pair { contest: table.contest, ids: [first.entry.id(), second.entry.id()] }
                    .show(context);
            }
            ContestCommand::Review(place) if let Some(row) = table.rows.get(place) => {
                entries::note_watching(&row.entry, context);
                context.send(ReviewCommand::Open {
                    replay: row.entry.named_replay().into(),
                    is_watched: false,
                });
            }
            ContestCommand::Remove(place) => self.remove(|row| row.rank == place + 1, context),
            ContestCommand::RemoveAll => self.remove(|_| true, context),
            _ => {}
        }
    }

    fn remove(&mut self, is_unwanted: impl Fn(&Row) -> bool, context: &mut Context) {
        let Some(table) = &self.table else { return };
        let rows = table.rows.iter().filter(|row| is_unwanted(row));
        self.removed = rows.map(|row| (row.entry.clone(), table.is_own(row))).collect();
        let withdrawals = self
            .removed
            .iter()
            .map(|(entry, _)| Activity::Withdrew { contest: entry.contest, id: entry.id() });
        context.note_entries(withdrawals.collect());
        context.dialog = None;
    }
}

struct RowPanel {
    place: usize,
    choice: Choice,
    has_partner: bool,
    /// The player has not played the board.
    is_help: bool,
}

impl Dialog for RowPanel {
    fn draw(&self, screen: &mut Screen, _: &Places, _: &Context) {
        let choices = [
            self.has_partner.then(|| {
                Choice::new(message!("side-by-side"), ContestCommand::Compare(self.place))
            }),
            Some(Choice::new(message!("review-with-coach"), ContestCommand::Review(self.place))),
            Some(Choice::new(message!("remove-entry"), ContestCommand::Remove(self.place))),
        ];
        screen.panel = Some(Panel {
            title: self.choice.label.clone(),
            lead: self.choice.detail.clone(),
            menus: vec![Menu::new(MenuKind::Links, "", choices.into_iter().flatten())],
            note: if self.is_help { message!("watching-is-help") } else { Message::default() },
            ..Panel::default()
        });
    }
}
