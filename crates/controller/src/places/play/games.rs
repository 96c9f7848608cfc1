//! The games in hand, one of each, and how another takes the place of one.

use binkan_grid::Seed;
use binkan_mines::FirstClick;
use binkan_play::{AnyGame, Day, Origin, PerGame, Replay, contest::Key};
use binkan_saved::{Change, Setting, journal_key};

use super::{
    finding::{Finder, OwnGame},
    first_try, modes,
    session::Session,
    set_aside,
};
use crate::{Action, Input, Kind, prelude::*};

/// What becomes of a game that is under way when another takes its place.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OldGame {
    /// It goes into the history as unfinished.
    Abandon,
    /// It can be continued.
    KeepWaiting,
}

impl OldGame {
    /// A player who asks for another game with one in view is done with that one.
    pub(super) fn of(game: GameName, context: &Context) -> Self {
        if context.route.game() == Some(game) { Self::Abandon } else { Self::KeepWaiting }
    }
}

#[derive(Default)]
pub(crate) struct Play {
    pub(super) sessions: PerGame<Option<Session>>,
    pub(super) finder: Finder,
    pub(super) solves: super::solves::Solves,
    /// The cached history's edition by which the games in hand were last judged. A new listing clears it.
    pub(super) judged_by: Option<u32>,
}

/// It was today's board when it was laid out, and has not been touched since that day.
fn is_stale_daily(replay: &Replay, context: &Context) -> bool {
    replay.origin == Origin::Daily
        && !replay.game.has_begun()
        && replay.daily_of() != Some(context.today())
}

/// Whether opening `wanted` should go on with `game`, and not begin another.
pub(super) fn goes_on(game: &Replay, wanted: &Replay, context: &Context) -> bool {
    let is_cleared_daily = game.daily_of().is_some() && game.summary().won();
    (game.game.board_key(), game.game.mode(), game.daily_of())
        == (wanted.game.board_key(), wanted.game.mode(), wanted.daily_of())
        && (game.daily_of().is_some()
            || Key::of(&wanted.game).is_none_or(|key| Key::of(&game.game) == Some(key)))
        && game.is_own()
        && (game.game.outcome().is_none() || is_cleared_daily)
        && !is_stale_daily(game, context)
}

impl Play {
    pub(super) fn session(&self, game: GameName) -> Option<&Session> {
        self.sessions[game].as_ref()
    }

    pub(super) fn holds(&self, key: &str) -> bool {
        self.sessions.iter().flatten().any(|session| journal_key(&session.replay) == key)
    }

    pub(super) fn begin(&mut self, replay: Replay, old_game: OldGame, context: &mut Context) {
        self.put_in_play(Session::new(replay), old_game, context);
    }

    /// Begins the board that the command line has set up. It takes over the last run's offer to go back.
    pub(super) fn begin_first(&mut self, replay: Replay, context: &mut Context) {
        let session = Session::new(replay);
        set_aside::offer_again(&session, context);
        self.put_in_play(session, OldGame::KeepWaiting, context);
    }

    /// Begins a board from a link or the calendar, unless the player has a game on it to go on with.
    /// The board shows at once, and gives way if such a game is found before a move is made.
    pub(super) fn open(&mut self, replay: Replay, old_game: OldGame, context: &mut Context) {
        let in_hand = self.session(GameName::of(&replay.game));
        if !in_hand.is_some_and(|session| goes_on(&session.replay, &replay, context)) {
            let key = journal_key(&replay);
            self.begin(replay, old_game, context);
            self.finder.opened = Some(key);
        }
    }

    pub(super) fn put_in_play(
        &mut self,
        session: Session,
        old_game: OldGame,
        context: &mut Context,
    ) {
        let (game, key) = (GameName::of(&session.replay.game), journal_key(&session.replay));
        let offered =
            self.session(game).and_then(|old| set_aside::offered(old, context)).map(String::from);
        // A daily has one first try, so leaving it for another board must not use that up.
        let is_daily_left = |old: &Session| {
            old.replay.daily_of().is_some()
                && old.replay.game.board_key() != session.replay.game.board_key()
        };
        let old_game = if self.session(game).is_some_and(is_daily_left) {
            OldGame::KeepWaiting
        } else {
            old_game
        };
        let abandoned = self.leave(game, old_game, context);
        set_aside::offer(abandoned.or(offered), &session, context);

        let Replay { origin, .. } = session.replay;
        if matches!(origin, Origin::Random | Origin::Chosen) && session.replay.daily_of().is_none()
        {
            Kind::from(session.replay.kind()).remember(context);
        }
        modes::hold(game, context);
        context.history.keep_journal(&key);
        context.preferences.own_game[game].set(OwnGame::of(&session));
        if origin != Origin::Random || session.replay.game.log_length() > 0 {
            self.look_at_other_games(context);
        }
        self.sessions[game] = Some(session);
        self.finder.stop();
    }

    /// Gives the text of a game that this abandons.
    pub(super) fn leave(
        &mut self,
        game: GameName,
        old_game: OldGame,
        context: &mut Context,
    ) -> Option<String> {
        let mut session = self.sessions[game].take().filter(|session| session.has_journal())?;
        session.settle(false, context);
        let key = journal_key(&session.replay);
        if session.is_under_way() && old_game == OldGame::KeepWaiting {
            context.journal(&key, Change::Release);
            context.notice = Some(message!("game-were-playing-waiting"));
            return None;
        }
        if !context.history.keep_game(&session.replay, Some(key.clone())) {
            context.journal(&key, Change::Discard);
        }
        if session.is_under_way() && game == GameName::Slide {
            // The session's table needs the DNF.
            context.history.read_games();
        }
        session.is_under_way().then(|| session.replay.to_text())
    }

    /// A game that has not ended stays saved, even if it has not begun.
    pub(super) fn leave_all(&mut self, context: &mut Context) {
        for game in GameName::ALL {
            if self.session(game).is_some_and(Session::has_ended) {
                self.leave(game, OldGame::KeepWaiting, context);
            }
        }
    }

    pub(super) fn start(
        &mut self,
        kind: Kind,
        seed: Option<Seed>,
        old_game: OldGame,
        context: &mut Context,
    ) {
        let last_deal = match self.session(kind.game()).map(|session| &session.replay.game) {
            Some(AnyGame::Mines(game)) => game.start().deal().filter(|deal| !deal.no_guess),
            _ => None,
        };
        let first_click = last_deal.map_or(FirstClick::Safe, |deal| deal.first_click);
        let origin = seed.map_or(Origin::Random, |_| Origin::Chosen);
        let seed = seed.unwrap_or_else(|| context.fresh_seed());
        if let Some(game) = kind.deal(seed, first_click, context.settings().no_guess) {
            let game = game.in_mode(modes::next(kind.game(), context), seed);
            let mut replay = Replay::new(game, origin, context.fresh_stamp());
            replay.set = modes::next_set(kind.game(), context);
            self.begin(replay, old_game, context);
        }
    }

    /// The picker's choice of the board that is being played does nothing.
    pub(super) fn pick(&mut self, kind: Kind, old_game: OldGame, context: &mut Context) {
        let is_in_view = |session: &Session| {
            session.replay.daily_of().is_none()
                && Kind::from(session.replay.kind()) == kind
                && modes::is_as_chosen(&session.replay, context)
                && !session.has_ended()
        };
        if old_game == OldGame::KeepWaiting || !self.session(kind.game()).is_some_and(is_in_view) {
            self.start(kind, None, old_game, context);
        }
    }

    pub(super) fn start_daily(
        &mut self,
        game: GameName,
        day: Day,
        old_game: OldGame,
        context: &mut Context,
    ) {
        let board = AnyGame::daily(game, day);
        self.open(
            Replay::daily(board, day, context.fresh_stamp(), context.today()),
            old_game,
            context,
        );
    }

    pub(super) fn choose_no_guess(&mut self, no_guess: bool, context: &mut Context) {
        context.preferences.settings.set(Setting::NoGuess, &no_guess.to_string());
        self.follow_choice(GameName::Mines, context);
    }

    /// A board that is not dealt yet, or a random one that is not begun, takes a new mode at once.
    pub(super) fn follow_choice(&mut self, game: GameName, context: &mut Context) {
        let Some(Session { replay, .. }) = self.session(game) else { return };
        let seed = match &replay.game {
            _ if replay.game.has_begun() || modes::is_as_chosen(replay, context) => return,
            _ if replay.origin == Origin::Random => None,
            AnyGame::Mines(game) if let Some(deal) = game.start().deal() => Some(deal.seed),
            _ => return,
        };
        self.start(replay.kind().into(), seed, OldGame::Abandon, context);
    }

    pub(super) fn play(&mut self, game: GameName, input: Input, context: &mut Context) {
        let Some(session) = &mut self.sessions[game] else { return };
        match input {
            Input::Act(Action::Restart) if session.has_just_been_keyed(context.now.clock) => {}
            Input::Act(Action::New | Action::Restart) if session.is_before_rematch() => {
                let (kind, mode, seed) =
                    (session.replay.kind(), session.replay.game.mode(), context.fresh_seed());
                if let Some(game) =
                    Kind::from(kind).deal(seed, FirstClick::Safe, kind.is_no_guess())
                {
                    let rematch = Replay::new(
                        game.in_mode(mode, seed),
                        Origin::Random,
                        context.fresh_stamp(),
                    );
                    self.begin(rematch, OldGame::Abandon, context);
                }
            }
            Input::Act(Action::New | Action::Restart) => {
                self.start(Kind::next(game, context), None, OldGame::Abandon, context)
            }
            Input::Act(Action::Retry) => {
                let again = session.replay.again(None, context.fresh_stamp());
                self.begin(again, OldGame::Abandon, context);
            }
            Input::Act(Action::Undo) if let Some(old) = set_aside::take(session, context) => {
                if old.daily_of().is_none() {
                    Kind::from(old.kind()).remember(context);
                }
                self.begin(old, OldGame::Abandon, context);
            }
            _ => session.handle(input, context),
        }
    }

    fn look_at_other_games(&mut self, context: &mut Context) {
        self.list();
        context.history.read_games();
        context.history.read_practice();
    }

    pub(super) fn settle_games(&mut self, context: &mut Context) {
        let (shown, is_seen) = (context.route.game(), context.is_seen && context.dialog.is_none());
        self.take_in_answers(context);
        if !self.finder.is_listing() && !context.history.reading_games.is_waiting() {
            self.judge_first_tries(context);
            self.go_on_with_opened_board(context);
        }
        if let Some(game) = shown {
            match self.session(game) {
                None if self.finder.is_searching() || context.may_be_new => {}
                None => self.search(game, context),
                Some(session) if is_stale_daily(&session.replay, context) => {
                    self.start_daily(game, context.today(), OldGame::Abandon, context)
                }
                Some(_) => {}
            }
        }
        for (game, session) in GameName::ALL.into_iter().zip(self.sessions.iter_mut()) {
            if let Some(session) = session {
                session.settle(is_seen && shown == Some(game), context);
                set_aside::forget_if_played_on(session, context);
            }
        }
        if context.first_tries.is_undecided() && self.judged_by.take().is_some() {
            self.look_at_other_games(context);
        }
    }

    fn judge_first_tries(&mut self, context: &mut Context) {
        if self.judged_by.replace(context.history.edition) == Some(context.history.edition) {
            return;
        }
        let spoilt = context.first_tries.decide(&mut context.history);
        for session in self.sessions.iter_mut().flatten() {
            let was_assisted = session.replay.is_assisted();
            let (has_result, replay) = (session.has_result(), &mut session.replay);
            match spoilt.iter().find(|other| other.stamp == replay.stamp) {
                Some(judged) if judged.origin == Origin::Retried => replay.mark_retried(),
                Some(_) => replay.mark_helped(),
                None if has_result => first_try::follow_history(replay, &context.history),
                None => _ = context.first_tries.judge(replay, u64::MAX, &context.history),
            }
            if !was_assisted && session.replay.is_assisted() {
                session.save_helped_mark(context);
            }
        }
    }
}
