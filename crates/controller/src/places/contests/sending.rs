//! Sharing a finished game: as a challenge, or as its bare board.

use binkan_play::{Replay, contest::ADDRESS};

use super::{ContestCommand, Contests, entries};
use crate::{
    Choice, Effect, Menu, MenuKind, Panel, Screen,
    places::{
        Dialog, Places,
        naming::{self, NameForm},
        play::daily,
    },
    prelude::*,
};

impl Contests {
    pub(super) fn share(&mut self, replay: Replay, is_reply: bool, context: &mut Context) {
        let refusal = entries::own(&replay, context).err();
        self.shared = Some(replay);
        match refusal {
            Some(cause) => {
                self.send_board(context);
                context.notice = Some(Message::sentences([cause, message!("only-board-shared")]));
            }
            None if is_reply => self.send_challenge(context),
            None => context.open(Choosing),
        }
    }

    pub(super) fn send_board(&mut self, context: &mut Context) {
        context.effects.extend(self.shared.as_ref().and_then(Replay::code).map(Effect::Share));
        context.dialog = None;
    }

    pub(super) fn send_challenge(&mut self, context: &mut Context) {
        if naming::name(context).is_none() {
            return NameForm::open(ContestCommand::SendChallenge, context);
        }
        let Some((replay, Ok(mut entry))) =
            self.shared.as_ref().map(|it| (it, entries::own(it, context)))
        else {
            return;
        };
        let kept =
            context.history.contests.get(entry.contest, entry.id()).and_then(|kept| kept.entry());
        // A race's entry goes out as everyone else has it, with the number that the room gave its name.
        if let Some(kept) = kept {
            entry.is_unconfirmed = kept.is_unconfirmed;
            entry.name = if kept.name.starts_with(&format!("{} (", entry.name)) {
                kept.name
            } else {
                entry.name
            };
        }
        let result = match replay.daily_of() {
            Some(_) => daily::result(replay, context),
            None => message!("learn-binkan", title = entry.title(), notes = entry.result()),
        };
        let (said, code) = (Message::parts([result, Message::text(&entry.name)]), entry.code());
        context.open(Sent { said: said.clone(), code: code.clone() });
        context.effects.push(Effect::ShareChallenge { said, code });
        entries::keep([(entry, true)], context);
    }
}

fn board_alone() -> Choice {
    Choice::new(message!("share-board-alone"), ContestCommand::SendBoard)
        .detailed(message!("share-board-alone-detail"))
}

struct Choosing;

impl Dialog for Choosing {
    fn draw(&self, screen: &mut Screen, places: &Places, _: &Context) {
        let challenge = Choice::new(message!("challenge-a-friend"), ContestCommand::SendChallenge);
        let choices = [challenge.detailed(message!("challenge-a-friend-detail")), board_alone()];
        let menus =
            vec![Menu::new(MenuKind::Table, "", choices.into_iter().chain(places.room.link()))];
        screen.panel = Some(Panel { title: message!("share-title"), menus, ..Panel::default() });
    }
}

struct Sent {
    said: Message,
    code: String,
}

impl Dialog for Sent {
    fn draw(&self, screen: &mut Screen, _: &Places, _: &Context) {
        let others = [Choice::new(message!("change-name"), ContestCommand::Rename), board_alone()];
        screen.panel = Some(Panel {
            title: message!("send-this-link"),
            lead: self.said.clone(),
            link: Some(format!("{ADDRESS}{}", self.code)),
            menus: vec![Menu::new(MenuKind::Links, "", others)],
            note: message!("open-their-reply"),
            ..Panel::default()
        });
    }
}
