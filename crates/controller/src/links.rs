//! Where an address or pasted text leads.

use binkan_formats::FormatError;
use binkan_play::{Replay, contest, words::results::day_to_come};

use binkan_race::Address;
use binkan_saved::Face;

use crate::{
    AnalysisCommand, ContestCommand, Form, PlayCommand, ReviewCommand, RoomCommand, Route, Screen,
    places::{Dialog, Places, analysis},
    prelude::*,
};

const BOARD: &str = "board=";

/// Whether an address holds a board, and does not just name a screen.
pub(crate) fn holds_board(address: &str) -> bool {
    [BOARD, analysis::ADDRESS, contest::ADDRESS, Address::ROOM]
        .iter()
        .any(|start| address.starts_with(start))
}

pub(crate) fn follow(address: &str, context: &mut Context) {
    let last_game = Route::from(context.preferences.last_game.or(GameName::Mines));
    let address = &percent_encoding::percent_decode_str(address).decode_utf8_lossy();
    if let Some(room) = address.strip_prefix(Address::ROOM) {
        return context.send(RoomCommand::Visit(room.into()));
    }
    if address.starts_with(contest::ADDRESS) {
        // If it cannot be read, the player is left at a board with the cause.
        context.send(last_game);
        return context
            .send(ContestCommand::Receive { text: format!("#{address}"), is_for_table: false });
    }
    if address.starts_with(analysis::ADDRESS) {
        match analysis::of_link(address) {
            Some(command) => context.send(command),
            None => {
                context.send(Route::Analysis);
                context.notice = Some(message!("link-does-not-hold"));
            }
        }
        return;
    }
    match address.strip_prefix(BOARD).map(|code| board_of(code, context)) {
        None => {
            let named = address.parse().ok().filter(|&route| route != Route::Home);
            context.send(named.unwrap_or(last_game));
        }
        Some(Ok(replay)) => context.send(PlayCommand::Open(replay.into())),
        Some(Err(cause)) => {
            context.send(last_game);
            context.notice = Some(Message::sentences([message!("link-does-not-hold"), cause]));
        }
    }
}

pub(crate) fn paste(text: String, context: &mut Context) {
    if let Some(Address { room: Some(_), .. }) =
        Address::read(&text).filter(|_| context.face == Face::Terminal)
    {
        return context.send(RoomCommand::Join { address: text, name: None });
    }
    if contest::has_link(&text) {
        let is_for_table = matches!(context.route, Route::Contest | Route::Contests);
        return context.send(ContestCommand::Receive { text, is_for_table });
    }
    if binkan_formats::has_slidysim_link(&text) {
        return match Replay::from_text(&text) {
            Ok(replay) => {
                context.send(ReviewCommand::Open { replay: replay.into(), is_watched: false })
            }
            Err(error) => context.notice = Some(error.wording()),
        };
    }
    if let Some(command) = analysis::of_link(&text) {
        return context.send(command);
    }
    if context.face == Face::Terminal && analysis::is_picture_path(&text) {
        return context.send(AnalysisCommand::Screenshot(text));
    }
    if matches!(context.route, Route::Analysis | Route::Puzzle) {
        return context.send(AnalysisCommand::Paste(text));
    }
    match board_of(&text, context) {
        Ok(replay) => context.open(Pasted(replay)),
        Err(_) if let Some(command) = analysis::recognised(&text) => context.send(command),
        Err(cause) => {
            context.notice = Some(Message::sentences([message!("pasted-text-does-not"), cause]))
        }
    }
}

/// The board of a code or a link. A link names no other program, so neither does its error.
fn board_of(written: &str, context: &mut Context) -> Result<Replay, Message> {
    let read = Replay::from_text(written.trim());
    let read = read.map_err(|error| FormatError { format: None, ..error }.wording())?;
    if read.daily_of().is_some_and(|day| !day.has_begun_somewhere(context.now.date)) {
        return Err(day_to_come());
    }
    Ok(read.on_same_board(context.fresh_stamp(), context.today()))
}

/// Asks before a pasted board takes the place of a game, since a paste may be a slip.
struct Pasted(Replay);

impl Dialog for Pasted {
    fn draw(&self, screen: &mut Screen, _: &Places, _: &Context) {
        screen.form = Some(Form {
            title: message!("play-pasted-board"),
            notes: vec![self.0.title(), message!("game-progress-can-continued")],
            fields: Vec::new(),
            button: message!("start"),
        });
    }

    fn submit(&mut self, _: Vec<String>, context: &mut Context) {
        context.send(PlayCommand::Open(self.0.clone().into()));
    }
}
