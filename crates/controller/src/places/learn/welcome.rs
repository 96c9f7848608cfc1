//! A newcomer's start: boards that need no guess, and the offer of a first lesson.

use binkan_learn::Lesson;

use crate::{
    Choice, LearnCommand, LessonCommand, Menu, MenuKind, Route, Screen, System, prelude::*,
};

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
pub(crate) enum Welcome {
    #[strum(serialize = "not yet")]
    Offered,
    #[strum(serialize = "yes")]
    Over,
}

fn is_offered(context: &Context) -> bool {
    context.preferences.welcome.get() == Some(&Welcome::Offered)
}

/// The player has come to a screen of their own accord, and not for a certain board.
pub(crate) fn arrive(context: &mut Context) {
    if context.preferences.last_game.get().is_none() && context.preferences.welcome.get().is_none()
    {
        context.may_be_new = true;
        context.history.read_games();
    }
}

/// A player is new if nothing is remembered of them, and their history is empty or cannot be read.
pub(super) fn settle(context: &mut Context) {
    if !context.may_be_new || context.history.reading_games.is_waiting() {
        return;
    }
    let is_new = context.history.games.is_empty();
    context.may_be_new = false;
    // A game's screen has been waiting to hear which kind of board to lay out.
    context.send(System::Tick);
    context.preferences.welcome.set(if is_new { Welcome::Offered } else { Welcome::Over });
    if is_new {
        context.preferences.began_without_guesses.set(true);
        context.preferences.follow_first_choice();
    }
}

pub(crate) fn end(context: &mut Context) {
    if is_offered(context) {
        context.preferences.welcome.set(Welcome::Over);
    }
}

/// Home has the offer until it is used or declined. A game has it until the player's first move.
pub(super) fn add_to(screen: &mut Screen, context: &Context) {
    let lesson = |game| {
        let first = LessonCommand::Open(Lesson::course(game)[0].key.into());
        Choice::new(message!("first-lesson"), first).detailed(message!("learn-rules-playing"))
    };
    let menu = |choices: Vec<Choice>| {
        Menu::new(
            MenuKind::Welcome,
            message!("new-here"),
            choices.into_iter().filter(|_| is_offered(context)),
        )
    };
    match context.route.game() {
        Some(game) if context.is_welcoming && !context.preferences.has_moved[game].or(false) => {
            screen.menus.push(menu(vec![lesson(game)]))
        }
        None if context.route == Route::Home => {
            let decline = Choice::new(message!("no-thanks"), LearnCommand::DeclineWelcome);
            screen.menus.insert(1, menu(vec![lesson(GameName::Mines), decline]));
        }
        _ => {}
    }
}
