//! A game in hand: its pause, its clock, its saving and its ending.

mod ending;
mod hover;
pub(super) mod marks;
mod mines;
mod rivalry;
mod slide;

use binkan_play::{AnyGame, Millis, Origin, Replay, either};
use binkan_saved::{Change, Clock, journal_key};

use self::{ending::Ending, mines::MinesControls, rivalry::Rivalry, slide::SlideControls};
use super::daily;
use crate::{
    Action, ContestCommand, Effect, Gauge, GaugeKind, Input, Picture, Screen, Stage, Words,
    board::remark::Remark, context::Context, prelude::*, slot::AnySlot,
};

/// A replay's file can have 64 MiB. The margin is more than one move can add.
const MOST_BYTES: usize = 56 << 20;
/// A game is dated by its first move if its board has waited longer than this many milliseconds.
const SHORT_WAIT: u64 = 60_000;
/// A clock with hundredths is drawn this many milliseconds apart. It is odd, so that every digit runs.
pub(crate) const FINE_TICK: u64 = 47;

pub(crate) struct Session {
    pub(crate) replay: Replay,
    is_paused: bool,
    is_seen: bool,
    /// As of the last settling.
    had_begun: bool,
    /// It has ended once, even if that was undone.
    has_result: bool,
    /// A finished game that is only being shown from the history has none.
    has_journal: bool,
    /// How many of the log's entries the journal has. `None` until it has the header.
    saved: Option<usize>,
    saved_bytes: usize,
    saved_clock: Clock,
    mines: MinesControls,
    slide: SlideControls,
    ending: Option<Ending>,
    rivalry: Rivalry,
    /// A race has no help and no pause, and its room has the rivals.
    is_race: bool,
}

impl Session {
    pub(crate) fn new(replay: Replay) -> Self {
        Self {
            mines: MinesControls::new(&replay),
            slide: SlideControls::new(&replay.game),
            had_begun: replay.game.has_begun(),
            has_result: replay.first_result().game.outcome().is_some(),
            replay,
            is_paused: false,
            is_seen: true,
            has_journal: true,
            saved: None,
            saved_bytes: 0,
            saved_clock: Clock::Stopped,
            ending: None,
            rivalry: Rivalry::default(),
            is_race: false,
        }
    }

    /// It has no journal if another window holds that.
    pub(crate) fn of_race(replay: Replay, has_journal: bool) -> Self {
        let mut session = Self { is_race: true, has_journal, ..Self::new(replay) };
        (session.mines.must_start_at_mark, session.mines.gives_no_help) = (true, true);
        session
    }

    pub(crate) fn from_history(replay: Replay) -> Self {
        Self { has_journal: false, ..Self::new(replay) }
    }

    /// From a journal of so many bytes.
    pub(crate) fn restored(
        replay: Replay,
        bytes: usize,
        clock: Clock,
        context: &mut Context,
    ) -> Self {
        let mut session = Self {
            saved: Some(replay.game.log_length()),
            saved_bytes: bytes,
            saved_clock: clock,
            is_paused: clock == Clock::Paused,
            ..Self::new(replay)
        };
        session.mines.recall_marks(context);
        if let Clock::Running(time) = clock
            && session.is_under_way()
        {
            let is_timed = session.replay.game.mode().is_timed();
            if is_timed && session.replay.summary().can_set_records() {
                context.notice = Some(message!("game-interrupted-while-clock"));
            }
            either!(&mut session.replay.game, game => game.note_interruption(Millis(time as u64)));
        }
        session
    }

    pub(crate) fn has_journal(&self) -> bool {
        self.has_journal
    }

    pub(crate) fn has_result(&self) -> bool {
        self.has_result
    }

    /// Whether nothing at all has been done on it.
    pub(crate) fn is_blank(&self) -> bool {
        self.replay.game.log_length() == 0
    }

    fn is_full(&self) -> bool {
        self.replay.game.is_full() || self.saved_bytes > MOST_BYTES
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.replay.game.is_under_way()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.replay.game.outcome().is_some()
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let game = &self.replay.game;
        let retry = (game.plies() > 0 || game.has_begun()).then_some(Retry);
        let own: &[Action] = match game {
            AnyGame::Mines(_) if self.is_race && !self.has_ended() => {
                return [&Action::ARROWS[..], &[Open, Flag]].concat();
            }
            _ if self.is_race => return Action::ARROWS.into(),
            _ if self.is_paused => return [&[Pause, Open, New, Mode], retry.as_slice()].concat(),
            _ if self.has_ended() && game.has_begun() => &[Review, Details, Restart],
            _ if self.has_ended() => &[Restart],
            AnyGame::Slide(_) if game.mode().style.hides_tiles() && !game.has_begun() => &[Open],
            AnyGame::Mines(_) => &[Open, Flag, Hint, Odds, Pause],
            AnyGame::Slide(_) => &[Hint, Show, Step, Pause, Restart],
        };
        let of_daily = self.replay.daily_of().map(|_| Calendar);
        let table = self.rivalry.rival().map(|_| Table);
        let edits = either!(game, game => [game.can_undo().then_some(Undo), game.can_redo().then_some(Redo)]);
        let edits: Vec<_> = edits.into_iter().flatten().filter(|_| self.has_journal).collect();
        [
            &Action::ARROWS,
            own,
            &edits,
            &[New, Share, Mode],
            retry.as_slice(),
            of_daily.as_slice(),
            table.as_slice(),
        ]
        .concat()
    }

    /// Before the first move there is nothing to pause, and a random board has no mines to share yet.
    fn tools(&self) -> &'static [Action] {
        use Action::*;
        match &self.replay.game {
            _ if self.has_ended() => &[Share, Undo, Retry, Review, New],
            _ if self.is_under_way() => {
                &[Retry, Pause, Share, New, Undo, Redo, Odds, Show, FlagMode, Hint]
            }
            AnyGame::Mines(_) if self.replay.origin == Origin::Random => &[Redo, Hint],
            _ => &[Share, New, Redo, Show, FlagMode, Hint],
        }
    }

    pub(crate) fn has_just_been_keyed(&self, now: Millis) -> bool {
        self.mines.has_just_been_keyed(now)
    }

    pub(crate) fn remark(&self) -> Option<&Remark> {
        match &self.ending {
            _ if self.is_paused => None,
            Some(ending) => ending.remark(),
            None => self.mines.remark(),
        }
    }

    pub(crate) fn handle(&mut self, input: Input, context: &mut Context) {
        let is_full = self.is_full();
        match (input, &mut self.replay.game) {
            (Input::Act(Action::Pause | Action::Open), _) if self.is_paused => {
                self.is_paused = false
            }
            _ if self.is_paused => {}
            (Input::Hover(_), _) if !context.settings().hover => {}
            (Input::Act(Action::Pause), _) => {
                self.is_paused = true;
                self.mines.let_go();
            }
            (Input::Act(Action::Share), _) => self.share(context),
            (Input::Act(Action::Table), _) if let Some(rival) = self.rivalry.rival() => {
                context.send(ContestCommand::Open(rival.contest))
            }
            _ if is_full => context.notice = Some(message!("game-long-replay-can")),
            (_, AnyGame::Mines(game)) => self.mines.handle(input, game, context),
            (_, AnyGame::Slide(game)) => self.slide.handle(input, game, context.now.clock),
        }
    }

    fn share(&self, context: &mut Context) {
        match self.replay.code() {
            Some(_) if self.has_ended() && self.replay.game.has_begun() => {
                let is_reply = self.rivalry.rival().is_some() || self.replay.daily_of().is_some();
                context
                    .send(ContestCommand::Share { replay: self.replay.clone().into(), is_reply });
            }
            Some(code) => context.effects.push(Effect::Share(code)),
            None => context.notice = Some(message!("board-can-shared-once")),
        }
    }

    /// Takes in answers and the passing of time, and saves whatever has happened.
    pub(crate) fn settle(&mut self, is_seen: bool, context: &mut Context) {
        let (now, is_live) = (context.now.clock, is_seen && !self.is_paused && !self.is_full());
        self.is_seen = is_seen;
        match &mut self.replay.game {
            AnyGame::Mines(game) => self.mines.settle(game, now),
            AnyGame::Slide(game) => self.slide.settle(game, is_live, context),
        }
        self.is_paused &= !self.has_ended();
        self.date_by_first_move(context.now.date);
        either!(&mut self.replay.game, game => if is_live { game.resume(now) } else { game.pause(now) });
        let is_running = is_live && self.is_under_way();
        if is_running {
            let tick = if context.settings().hundredths { FINE_TICK } else { 1000 };
            context.wake_by(Millis(now.0 + tick - self.replay.game.elapsed(now).0 % tick));
        }
        if self.has_journal {
            self.save(is_running, context);
        }
        if !self.has_ended() {
            self.ending = None;
        } else if let Some(ending) = &mut self.ending {
            ending.settle(context);
        } else {
            self.ending = Some(Ending::begin(&self.replay, context));
            daily::note_ending(&self.replay, context);
            if !core::mem::replace(&mut self.has_result, true) {
                context.first_tries.note_ending(&self.replay, context.now.date);
            }
        }
        if !self.is_race {
            self.rivalry.settle(&self.replay, self.has_result, is_running, context);
            self.mines.must_start_at_mark = self.rivalry.rival().is_some();
        }
    }

    /// The date is in the journal's header, so the journal is then written again. A race keeps its room's date.
    fn date_by_first_move(&mut self, date: u64) {
        let begins = !self.had_begun && self.replay.game.has_begun();
        self.had_begun |= begins;
        if begins && !self.is_race && date.saturating_sub(self.replay.stamp.started) > SHORT_WAIT {
            self.replay.set_started(date);
            (self.saved, self.saved_bytes) = (None, 0);
        }
    }

    /// The game's entry and its rival's, once it has ended.
    pub(crate) fn pair(&self) -> Option<crate::places::compare::Pair> {
        self.rivalry.pair(&self.replay)
    }

    /// Whether the next board is to be of this one's kind and mode, whatever the player has chosen.
    pub(crate) fn is_before_rematch(&self) -> bool {
        self.has_ended() && self.pair().is_some() && self.replay.daily_of().is_none()
    }

    /// A journal that has yet to be written will have the mark in its header.
    pub(crate) fn save_helped_mark(&self, context: &mut Context) {
        if self.saved.is_some() {
            let (text, has_moves) = (Replay::HELPED_LINE.into(), self.replay.game.has_begun());
            context.journal(
                &journal_key(&self.replay),
                Change::Write { text, is_whole: false, has_moves },
            );
        }
    }

    fn save(&mut self, is_running: bool, context: &mut Context) {
        let (key, game) = (journal_key(&self.replay), &self.replay.game);
        let saved = self.saved.replace(game.log_length());
        if saved != self.saved {
            let text =
                saved.map_or_else(|| self.replay.to_text(), |saved| self.replay.log_from(saved));
            self.saved_bytes += text.len();
            let has_moves = game.plies() > 0 || game.has_begun();
            context.journal(&key, Change::Write { text, is_whole: saved.is_none(), has_moves });
        }
        // Its whole seconds change once a second, and the log has the exact time of each move.
        let seconds = game.elapsed(context.now.clock).0 / 1000;
        let clock = match (self.is_paused, is_running) {
            (true, _) => Clock::Paused,
            (_, true) => Clock::Running(seconds as f64 * 1000.0),
            _ => Clock::Stopped,
        };
        if core::mem::replace(&mut self.saved_clock, clock) != clock {
            context.journal(&key, Change::Clock(clock));
        }
    }

    pub(crate) fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        let of_controls = self.mines.slots().into_iter().chain(self.slide.slots());
        of_controls.chain(self.ending.as_mut().map(Ending::slot)).collect()
    }

    pub(crate) fn draw(&self, screen: &mut Screen, context: &Context) {
        let (game, time) = (&self.replay.game, self.replay.game.elapsed(context.now.clock));
        let mut stage = Stage::new(journal_key(&self.replay), Picture::of_game(game));
        stage.is_hidden = !self.is_seen && self.is_under_way();
        let mark = match self.replay.is_assisted() {
            true => Some(message!("play-assisted")),
            false if self.replay.origin == Origin::Retried => Some(message!("retry")),
            false => self.replay.is_interrupted().then(|| message!("play-interrupted")),
        };
        stage.gauges.extend(mark.map(|mark| Gauge::new(GaugeKind::Assisted, mark.clone(), mark)));
        match game {
            AnyGame::Mines(game) => self.mines.draw(game, &mut stage, screen, context),
            AnyGame::Slide(game) => self.slide.draw(game, time, &mut stage, screen, context),
        }
        stage.gauges.push(if context.settings().hundredths {
            Gauge::of_hundredths(time)
        } else {
            Gauge::of_time(time)
        });
        self.rivalry.draw_bars(&self.replay, &mut stage, context.now.clock);
        if let Some(rival) =
            self.rivalry.rival().filter(|_| !game.has_begun() && self.remark().is_none())
        {
            screen.words.insert(0, Words::Lead(rival.invitation()));
        }
        if let Some(ending) = &self.ending {
            screen.words = ending.draw(&self.replay, &mut stage, context);
            let is_contest = self.pair().is_some();
            self.rivalry.add_result(&self.replay, &mut screen.words);
            screen.words.extend(daily::offer(&self.replay).filter(|_| !is_contest));
            screen
                .labels
                .extend(self.is_before_rematch().then(|| (Action::New, message!("rematch"))));
            screen
                .switched_on
                .extend(context.preferences.shows_details.or(false).then_some(Action::Details));
            screen.primary = Some(if is_contest || self.replay.daily_of().is_some() {
                Action::Share
            } else {
                Action::New
            });
        }
        screen.offer_tools(self.tools());
        if self.is_paused {
            let Stage { name, picture, gauges, cursor, focus, .. } = stage;
            stage = Stage { gauges, cursor, focus, is_paused: true, ..Stage::new(name, picture) };
            (screen.words, screen.switched_on) = (Vec::new(), vec![Action::Pause]);
        }
        (screen.title, screen.stage) = (self.replay.title(), Some(stage));
    }
}
