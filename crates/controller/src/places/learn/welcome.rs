//! The offer that a newcomer gets, until they make a move or begin a lesson.

use binkan_learn::Lesson;

use crate::{
    Choice, Kind, LessonCommand, Menu, MenuKind, PlayCommand, Route, Screen, context::Context,
    prelude::*,
};

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
pub(crate) enum Welcome {
    #[strum(serialize = "not yet")]
    Offered,
    #[strum(serialize = "yes")]
    Over,
}

/// A player who has never been at a game is new, until [`end`].
pub(crate) fn is_newcomer(context: &mut Context) -> bool {
    let preferences = &mut context.preferences;
    if preferences.last_game.get().is_none() && preferences.welcome.get().is_none() {
        preferences.welcome.set(Welcome::Offered);
    }
    preferences.welcome.get() == Some(&Welcome::Offered)
}

pub(crate) fn end(context: &mut Context) {
    context.is_welcoming = false;
    if context.preferences.welcome.get() == Some(&Welcome::Offered) {
        context.preferences.welcome.set(Welcome::Over);
    }
}

/// On Home, it stands where there is no game to continue.
pub(super) fn add_to(screen: &mut Screen, context: &Context) {
    match (context.route.game(), screen.menus.first_mut()) {
        _ if !context.is_welcoming => {}
        (Some(game), _) => screen.menus.push(menu(game)),
        (None, Some(first)) if context.route == Route::Home && first.choices.is_empty() => {
            *first = menu(GameName::Mines)
        }
        _ => {}
    }
}

fn menu(game: GameName) -> Menu {
    let first = Lesson::course(game)[0].key;
    let lesson = Choice::new(message!("first-lesson"), LessonCommand::Open(first.into()))
        .detailed(message!("learn-rules-playing"));
    let beginner = Kind::presets(GameName::Mines)[0].1;
    let board = Choice::new(message!("no-guess-board"), PlayCommand::StartNoGuess(beginner))
        .detailed(message!("small-board-takes-no"));
    let choices = [lesson].into_iter().chain((game == GameName::Mines).then_some(board));
    Menu::new(MenuKind::Welcome, message!("new-here"), choices)
}
