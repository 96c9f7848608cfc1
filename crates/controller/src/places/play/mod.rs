//! Playing: the two games' screens, and every way of getting a board onto them.

pub(crate) mod daily;
mod finding;
pub(crate) mod first_try;
mod games;
mod modes;
mod session;
mod set_aside;
pub(crate) mod setup;
mod solves;

use binkan_grid::Seed;
use binkan_play::{Day, Mode, Replay};

use self::games::OldGame;
pub(crate) use self::{
    finding::OwnGame,
    first_try::FirstTries,
    games::Play,
    session::{FINE_TICK, Session, marks::QuestionMarks},
    set_aside::SetAside,
};
use super::Place;
use crate::{
    Action, Input, Kind, Layout, ReviewCommand, Route, Screen, Words, board::remark::Remark,
    prelude::*, slot::AnySlot,
};

json_types! {
    #[serde(rename_all_fields = "camelCase")]
    pub enum PlayCommand {
        Start(Kind),
        /// Opens the calendar.
        PastDays(GameName),
        /// Switches no-guess boards on, and starts one.
        StartNoGuess(Kind),
        Daily(GameName),
        DailyOf(GameName, Day),
        /// Opens the form for a size of one's own.
        Custom(GameName),
        NoGuess(bool),
        /// Opens the panel for size and mode.
        Modes(GameName),
        Mode { game: GameName, mode: Mode, no_guess: bool },
        /// The set that sliding solves go into, or with no name none.
        Set(String),
        NameSet,
        /// A waiting game, by its journal's key.
        Continue(String),
        /// A new board even of the kind that is in view, from the seed if there is one.
        #[serde(skip)]
        Deal(Kind, Option<Seed>),
        /// The game that the command line has set up.
        #[serde(skip)]
        First(Box<Replay>),
        #[serde(skip)]
        Begin(Box<Replay>),
        /// A board from a link. A game that the player has on it goes on instead.
        #[serde(skip)]
        Open(Box<Replay>),
        #[serde(skip)]
        ListSaved,
        /// Puts the finished games away, since the program is ending.
        #[serde(skip)]
        Leave,
    }
}

impl Play {
    pub(super) fn handle(&mut self, command: PlayCommand, context: &mut Context) {
        match command {
            PlayCommand::Start(kind) => {
                self.pick(kind, OldGame::of(kind.game(), context), context);
                context.send(Route::from(kind.game()));
            }
            PlayCommand::Deal(kind, seed) => {
                self.start(kind, seed, OldGame::of(kind.game(), context), context);
                context.send(Route::from(kind.game()));
            }
            PlayCommand::StartNoGuess(kind) => {
                context.preferences.mode.mines.clear();
                self.choose_no_guess(true, context);
                self.start(kind, None, OldGame::KeepWaiting, context);
                context.send(Route::from(kind.game()));
            }
            PlayCommand::PastDays(game) => {
                context.preferences.learning.set(game);
                context.send(Route::Daily);
            }
            PlayCommand::Daily(game) => context.send(PlayCommand::DailyOf(game, context.today())),
            PlayCommand::DailyOf(game, day) => {
                self.start_daily(
                    game,
                    day.min(context.today()),
                    OldGame::of(game, context),
                    context,
                );
                context.send(Route::from(game));
            }
            PlayCommand::First(replay) => {
                context.send(Route::from(replay.kind().game()));
                modes::adopt(&replay, context);
                self.begin_first(*replay, context);
            }
            PlayCommand::Begin(replay) => {
                context.send(Route::from(replay.kind().game()));
                self.begin(*replay, OldGame::KeepWaiting, context);
            }
            PlayCommand::Open(replay) => {
                context.send(Route::from(replay.kind().game()));
                self.open(*replay, OldGame::KeepWaiting, context);
            }
            PlayCommand::Continue(key) => {
                if let Some(game) = self.resume(key, context) {
                    context.show(game.into());
                    context.preferences.last_game.set(game);
                }
            }
            PlayCommand::Custom(game) => {
                context.open(setup::Custom::new(Kind::next(game, context)))
            }
            PlayCommand::NoGuess(is_on) => self.choose_no_guess(is_on, context),
            PlayCommand::Modes(game) => {
                context.open(modes::ModePanel(game));
                if game == GameName::Slide {
                    // The history has the names of the sets.
                    context.history.read_games();
                }
            }
            PlayCommand::Mode { game, mode, no_guess } => {
                context.preferences.mode[game].set(mode);
                match game {
                    GameName::Mines => self.choose_no_guess(no_guess, context),
                    GameName::Slide => self.follow_choice(game, context),
                }
            }
            PlayCommand::Set(name) => {
                context.preferences.set.set(name);
                self.follow_choice(GameName::Slide, context);
            }
            PlayCommand::NameSet => context.open(modes::SetForm::default()),
            PlayCommand::ListSaved => self.list(),
            PlayCommand::Leave => {
                self.leave_all(context);
                context.show(Route::Home);
            }
        }
    }

    fn in_view(&self, context: &Context) -> Option<&Session> {
        self.session(context.route.game()?)
    }

    pub(crate) fn replay(&self, context: &Context) -> Option<&Replay> {
        self.in_view(context).map(|session| &session.replay)
    }
}

impl Place for Play {
    fn enter(&mut self, _: Route, context: &mut Context) {
        self.search_afresh();
        if let Some(game) = context.route.game() {
            context.preferences.last_game.set(game);
        }
    }

    fn actions(&self, context: &Context) -> Vec<Action> {
        let Some(session) = self.in_view(context) else { return Vec::new() };
        let way_back = set_aside::offered(session, context).map(|_| Action::Undo);
        session.actions().into_iter().chain(way_back).collect()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        let Some(game) = context.route.game() else { return };
        match input {
            Input::Act(Action::Mode) => context.send(PlayCommand::Modes(game)),
            Input::Act(Action::Calendar) => context.send(PlayCommand::PastDays(game)),
            Input::Act(Action::Details) => {
                let shows_details = &mut context.preferences.shows_details;
                shows_details.set(!shows_details.or(false));
            }
            Input::Act(Action::Review)
                if let Some(pair) = self.in_view(context).and_then(Session::pair) =>
            {
                pair.show(context)
            }
            Input::Act(Action::Review) if let Some(replay) = self.replay(context) => context
                .send(ReviewCommand::Open { replay: replay.clone().into(), is_watched: false }),
            _ => self.play(game, input, context),
        }
    }

    fn settle(&mut self, _: bool, context: &mut Context) {
        self.settle_games(context);
        if let Some(session) =
            self.sessions[GameName::Slide].as_ref().filter(|_| context.route == Route::Slide)
        {
            self.solves.settle(&session.replay, context);
        }
        if let Some(replay) = self.replay(context).filter(|replay| replay.game.plies() > 0) {
            context.preferences.has_moved[replay.kind().game()].set(true);
        }
    }

    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        let mut slots: Vec<_> =
            self.sessions.iter_mut().flatten().flat_map(Session::slots).collect();
        slots.extend(self.finder.slots());
        slots.push(self.solves.slot());
        slots
    }

    fn remark(&self, context: &Context) -> Option<&Remark> {
        self.in_view(context)?.remark()
    }

    /// A solved board counts too, so that a movement key too many does nothing else.
    fn is_sliding(&self, context: &Context) -> bool {
        context.route == Route::Slide
    }

    fn draw(&self, screen: &mut Screen, context: &Context) {
        let Some(game) = context.route.game() else { return };
        screen.layout = Layout::Board;
        screen.menus = vec![setup::menu(game, self.replay(context), context)];
        let Some(session) = self.session(game) else { return };
        session.draw(screen, context);
        screen.short_title = setup::short_title(&session.replay, context.today());
        let is_paused = screen.switched_on.contains(&Action::Pause);
        if !is_paused {
            screen.words.extend(self.solves.words(&session.replay, context.now.clock));
        }
        if set_aside::offered(session, context).is_some() && !is_paused {
            screen.words.insert(0, Words::Offer(Action::Undo, message!("back-game-left")));
            screen.tools.retain(|&tool| tool != Action::Undo);
        }
        screen.labels.extend(is_paused.then(|| (Action::Pause, message!("terminal-resume"))));
        screen.labels.extend((game == GameName::Slide).then(|| (Action::Open, message!("look"))));
    }

    fn add_to(&self, screen: &mut Screen, context: &Context) {
        match context.route {
            Route::Home => {
                screen.menus.push(self.to_continue(true));
                for game in GameName::ALL {
                    let mut menu = setup::menu(game, None, context);
                    menu.choices.push(modes::link(game, context));
                    screen.menus.push(menu);
                }
            }
            Route::Progress | Route::History => screen.menus.push(self.to_continue(false)),
            _ => {}
        }
    }
}
