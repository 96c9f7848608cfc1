//! Links that come in, from an address, a paste or the command line.

use binkan_insights::Game;
use binkan_play::{
    Replay,
    contest::{Entry, links_in},
    words::results::day_to_come,
};
use binkan_saved::GameRow;

use super::{ContestCommand, Contests, entries};
use crate::{
    Field, Form, PlayCommand, Screen,
    places::{Dialog, Places},
    prelude::*,
    slot::{AnySlot, Slot},
    storage,
};

#[derive(Clone, Copy, PartialEq)]
enum Destination {
    /// The board, unless the player has played it.
    Board,
    Table,
    /// The player is where they want to be.
    None,
}

/// Entries that wait for the history, which knows whether the player has played their boards.
pub(super) struct Arrival {
    entries: Vec<Entry>,
    destination: Destination,
    own_games: Slot<Vec<Option<String>>>,
}

impl Arrival {
    pub(super) fn slot(&mut self) -> &mut dyn AnySlot {
        &mut self.own_games
    }
}

/// The entries of a text, and a sentence on those that cannot be read.
fn read(text: &str, context: &Context) -> (Vec<Entry>, Option<Message>) {
    let (mut entries, mut causes) = (Vec::new(), Vec::new());
    for link in links_in(text) {
        match link {
            Ok(entry)
                if entry
                    .replay
                    .daily_of()
                    .is_some_and(|day| !day.has_begun_somewhere(context.now.date)) =>
            {
                causes.push(day_to_come())
            }
            Ok(entry) => entries.push(entry),
            Err(error) => causes.push(error.wording()),
        }
    }
    let (count, all) = (causes.len(), causes.len() + entries.len());
    let trouble = match causes.into_iter().next() {
        Some(cause) if all > 1 => Some(message!("some-links-unread", count, all, cause)),
        None if all == 0 => Some(message!("no-link-in-text")),
        cause => cause,
    };
    (entries, trouble)
}

impl Contests {
    pub(super) fn receive(&mut self, text: &str, is_for_table: bool, context: &mut Context) {
        let (entries, trouble) = read(text, context);
        let is_for_table = is_for_table || entries.len() > 1 || trouble.is_some();
        context.notice = trouble;
        if !entries.is_empty() {
            self.expect(
                entries,
                if is_for_table { Destination::Table } else { Destination::Board },
                context,
            );
        }
    }

    pub(super) fn begin_first(&mut self, replay: Replay, entry: Entry, context: &mut Context) {
        context.send(PlayCommand::First(replay.into()));
        self.expect(vec![entry], Destination::None, context);
    }

    fn expect(&mut self, entries: Vec<Entry>, destination: Destination, context: &mut Context) {
        let earlier = self.arrival.take().map(|it| it.entries).unwrap_or_default();
        self.arrival = Some(Arrival {
            entries: [earlier, entries].concat(),
            destination,
            own_games: Slot::default(),
        });
        context.read_storage();
    }

    pub(super) fn take_in_arrival(&mut self, context: &mut Context) {
        let Some(arrival) = self.arrival.as_mut().filter(|_| !context.history.is_reading()) else {
            return;
        };
        if arrival.own_games.is_empty() {
            let boards: Vec<_> =
                arrival.entries.iter().map(|entry| entry.replay.game.board_key()).collect();
            let is_on_one = |game: &&Game| {
                game.is_own()
                    && !game.removed
                    && game.summary.outcome.is_some()
                    && boards.contains(&game.board)
            };
            let keys: Vec<_> = context
                .history
                .games
                .iter()
                .filter(is_on_one)
                .map(|game| GameRow::id_of(&game.summary))
                .collect();
            if !keys.is_empty() {
                arrival.own_games = storage::texts(keys);
            }
        }
        if let Some(arrival) = self.arrival.take_if(|it| !it.own_games.is_waiting()) {
            arrival.finish(context);
        }
    }
}

impl Arrival {
    fn finish(mut self, context: &mut Context) {
        let texts = self.own_games.take().into_iter().flatten().flatten();
        let played: Vec<Entry> = texts
            .filter_map(|text| entries::own(&Replay::from_text(&text).ok()?, context).ok())
            .collect();
        let contests = &context.history.contests;
        let mut news = Vec::new();
        for entry in &self.entries {
            let is_own = played.iter().any(|own| own.id() == entry.id());
            // What is kept under an id stands, so that no link can replace another player's game.
            news.push(
                match contests
                    .get(entry.contest, entry.id())
                    .and_then(|kept| Some((kept.entry()?, kept.is_own)))
                {
                    Some(kept) => kept,
                    None => (entry.clone(), is_own),
                },
            );
        }
        let is_missing = |own: &Entry| {
            self.entries.iter().any(|entry| entry.contest == own.contest)
                && self.entries.iter().all(|entry| entry.id() != own.id())
                && contests.get(own.contest, own.id()).is_none()
        };
        news.extend(played.into_iter().filter(is_missing).map(|own| (own, true)));
        entries::keep(news, context);

        let Some(last) = self.entries.last() else { return };
        match self.destination {
            Destination::None => context.send(crate::System::Tick),
            _ if self.entries.iter().any(|entry| entry.contest != last.contest) => {
                context.send(crate::Route::Contests)
            }
            Destination::Board if !entries::has_played(last.contest, context) => {
                let board = last.board(context.fresh_stamp(), context.today());
                context.send(PlayCommand::Open(board.into()));
            }
            _ => context.send(ContestCommand::Open(last.contest)),
        }
    }
}

/// For a phone, where there is nothing to paste into but a field.
#[derive(Default)]
pub(super) struct LinksForm {
    problem: Option<Message>,
}

impl Dialog for LinksForm {
    fn draw(&self, screen: &mut Screen, _: &Places, _: &Context) {
        let field = Field {
            label: message!("links"),
            value: String::new(),
            problem: self.problem.clone(),
            is_number: false,
        };
        screen.form = Some(Form {
            title: message!("add-links"),
            notes: vec![message!("add-links-detail")],
            fields: vec![field],
            button: message!("add"),
        });
    }

    fn submit(&mut self, values: Vec<String>, context: &mut Context) {
        let text = values.concat();
        match read(&text, context) {
            (entries, problem) if entries.is_empty() => self.problem = problem,
            _ => context.send(ContestCommand::Receive { text, is_for_table: true }),
        }
    }
}
