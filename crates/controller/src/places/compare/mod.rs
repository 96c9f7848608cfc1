//! Two games of a contest side by side, on one clock.

mod both;

use binkan_play::contest::Key;

use self::both::Both;
use super::Place;
use crate::{Action, Input, Layout, Route, Screen, Words, prelude::*};

/// Two entries, the player's own first if one is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pair {
    pub(crate) contest: Key,
    pub(crate) ids: [u64; 2],
}

impl Pair {
    pub(crate) fn show(self, context: &mut Context) {
        context.preferences.contest.set(self.contest);
        context.preferences.compared.set(self);
        context.preferences.compared_at.clear();
        context.send(Route::Compare);
    }
}

#[derive(Default)]
pub(crate) struct Compare {
    both: Option<Both>,
    /// Where going back leads.
    from: Option<Route>,
}

impl Place for Compare {
    fn enter(&mut self, from: Route, context: &mut Context) {
        if !matches!(from, Route::Compare | Route::Review) {
            self.from = Some(from).filter(|&from| from != Route::Home);
        }
        context.history.read_practice();
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        self.both.iter().flat_map(Both::actions).collect()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        if let Some(both) = &mut self.both {
            both.handle(input, context);
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.send(self.from.unwrap_or(Route::Contest));
    }

    fn settle(&mut self, is_shown: bool, context: &mut Context) {
        if !is_shown {
            self.both = None;
            return;
        }
        if self.both.is_none() {
            self.both =
                context.preferences.compared.get().and_then(|&pair| Both::of(pair, context));
        }
        match &mut self.both {
            Some(both) => both.settle(context),
            None if context.history.is_reading() => {}
            None => context.send(Route::Contests),
        }
    }

    fn draw(&self, screen: &mut Screen, context: &Context) {
        screen.layout = Layout::Board;
        screen.place = self.from.and_then(Route::game).map_or(Route::Progress, Route::from);
        screen.labels = vec![
            (Action::Mistake, message!("next-stretch")),
            (Action::Review, message!("review-with-coach")),
        ];
        screen.offer_tools(&[Action::Earlier, Action::Watch, Action::Later, Action::Mistake]);
        (screen.primary, screen.help) = (Some(Action::Mistake), message!("side-by-side-help"));
        match &self.both {
            Some(both) => both.draw(screen, context),
            None => screen.words = vec![Words::Thinking],
        }
    }
}
