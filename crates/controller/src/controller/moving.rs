//! Going from one screen to another.

use super::{Controller, Visit, board_of};
use crate::{
    Route,
    places::{
        analysis::{ADDRESS, Analysis, Draft},
        learn::{Class, Practice},
        review::Viewer,
        welcome,
    },
    slot::Slot,
};

const LAST_GAME: &str = "lastGame";

impl Controller {
    pub(super) fn welcoming(&mut self, go: impl FnOnce(&mut Self)) {
        let has_played = self.desk.recall(LAST_GAME).is_some();
        go(self);
        self.is_welcoming = welcome::is_newcomer(has_played, &mut self.desk);
    }

    pub(super) fn settle_welcome(&mut self) {
        let has_moved = self.replay().is_some_and(|replay| replay.game.log_length() > 0);
        if has_moved || self.route == Route::Lesson {
            self.is_welcoming = false;
            welcome::end(&mut self.desk);
        }
    }

    pub(super) fn follow_address(&mut self, address: &str) {
        let last_game = self.desk.recall(LAST_GAME).and_then(Route::named).unwrap_or(Route::Mines);
        let address = &percent_encoding::percent_decode_str(address).decode_utf8_lossy();
        if address.starts_with(ADDRESS) {
            let Some(draft) = Draft::of_link(address) else {
                self.go(Route::Analysis);
                self.desk.notice =
                    Some(text!("링크의 판을 읽을 수 없습니다.", "The link does not hold a board."));
                return;
            };
            return self.analyse(draft);
        }
        match address.strip_prefix("board=").map(|code| board_of(code, &mut self.desk)) {
            None => self.go(Route::named(address).unwrap_or(last_game)),
            Some(Ok(replay)) => self.open(replay),
            Some(Err(cause)) => {
                self.go(last_game);
                self.complain(
                    text!("링크의 판을 읽을 수 없습니다.", "The link does not hold a board."),
                    cause,
                );
            }
        }
    }

    pub(super) fn go_back(&mut self) {
        match &mut self.visit {
            _ if self.dialog.take().is_some() => {}
            Visit::Review(viewer) => {
                let from = viewer.from;
                if !viewer.show_own() {
                    self.go(from);
                }
            }
            Visit::Lesson(_) | Visit::Practice(_) | Visit::Calendar(_) => self.go(Route::Learn),
            _ if self.route == Route::Claim => self.go(Route::History),
            _ => self.go(Route::Home),
        }
    }

    pub(super) fn go(&mut self, route: Route) {
        let desk = &mut self.desk;
        let visit = match route {
            _ if route == self.route => core::mem::take(&mut self.visit),
            Route::Practice => Visit::Practice(Practice::new(None, desk).into()),
            Route::Lesson => match Class::restored(desk) {
                Some(class) => Visit::Lesson(class.into()),
                None => return self.go(Route::Learn),
            },
            Route::Daily => Visit::Calendar(0),
            Route::Analysis => Visit::Analysis(Analysis::new(None, desk).into()),
            Route::Review => match Viewer::restored(desk) {
                Some(viewer) => Visit::Review(viewer.into()),
                None => return self.go(Route::History),
            },
            _ => Visit::Other,
        };
        // Between the tabs of Progress the history is as it was, and a long one takes time to read.
        let is_arriving = !self.route.is_of_progress() || self.route == route;
        self.games.search_afresh();
        self.arrive(route, visit);
        match route {
            Route::Home => self.games.list(),
            Route::Learn | Route::Daily => self.read_history(),
            _ if route.is_of_progress() && is_arriving => self.read_history(),
            _ => {}
        }
    }

    pub(super) fn arrive(&mut self, route: Route, visit: Visit) {
        (self.route, self.visit, self.dialog, self.recalling) =
            (route, visit, None, Slot::default());
        self.is_welcoming = false;
        if let Some(game) = route.game() {
            self.desk.remember(LAST_GAME, game.name());
        }
    }

    pub(super) fn read_history(&mut self) {
        self.games.list();
        self.desk.ledger.read_games();
        self.desk.ledger.read_practice();
    }
}
