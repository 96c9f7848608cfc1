//! A game in hand: its pause, its clock, its saving and its ending.

mod ending;
mod hover;
mod marks;
mod mines;
mod slide;

use binkan_play::{AnyGame, Millis, Origin, Outcome, Replay, either};

use self::{ending::Ending, mines::MinesHand, slide::SlideHand};
use crate::{
    Action, Change, Clock, Command, Effect, GameName, Gauge, GaugeKind, Picture, Screen, Stage,
    Text, desk::Desk, places::daily, prelude::*, remark::Remark, slot::Slot,
};

/// A replay's file can have 64 MiB. The margin is more than one move can add.
const MOST_BYTES: usize = 56 << 20;

pub(crate) struct Table {
    pub(crate) replay: Replay,
    is_paused: bool,
    is_seen: bool,
    /// It has ended once, even if that was undone.
    has_result: bool,
    /// It is a finished game that is only being shown, and has no journal.
    is_from_history: bool,
    /// How many of the log's entries the journal has. `None` until it has the header.
    saved: Option<usize>,
    saved_bytes: usize,
    saved_clock: Clock,
    mines: MinesHand,
    slide: SlideHand,
    ending: Option<Ending>,
}

/// The key of a game's journal.
pub fn key_of(replay: &Replay) -> String {
    format!("{}.{:016x}", GameName::of(&replay.game).name(), replay.stamp.id)
}

impl Table {
    pub(crate) fn new(replay: Replay) -> Self {
        Self {
            mines: MinesHand::new(&replay),
            slide: SlideHand::new(&replay.game),
            has_result: replay.first_result().game.outcome().is_some(),
            replay,
            is_paused: false,
            is_seen: true,
            is_from_history: false,
            saved: None,
            saved_bytes: 0,
            saved_clock: Clock::Stopped,
            ending: None,
        }
    }

    pub(crate) fn from_history(replay: Replay) -> Self {
        Self { is_from_history: true, ..Self::new(replay) }
    }

    /// From a journal of so many bytes.
    pub(crate) fn restored(replay: Replay, bytes: usize, clock: Clock, desk: &mut Desk) -> Self {
        let mut table = Self {
            saved: Some(replay.game.log_length()),
            saved_bytes: bytes,
            saved_clock: clock,
            is_paused: clock == Clock::Paused,
            ..Self::new(replay)
        };
        table.mines.recall_marks(desk);
        if let Clock::Running(time) = clock
            && table.is_under_way()
        {
            let is_timed = table.replay.game.mode().is_timed();
            if is_timed && table.replay.summary().can_set_records() {
                desk.notice = Some(text!(
                    "시계가 도는 중에 프로그램이 꺼졌습니다. 이 게임의 시간은 최고 기록에 들지 않습니다.",
                    "This game was interrupted while its clock ran, so its time sets no record."
                ));
            }
            either!(&mut table.replay.game, game => game.note_interruption(Millis(time as u64)));
        }
        table
    }

    pub(crate) fn is_from_history(&self) -> bool {
        self.is_from_history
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
        self.replay.game.has_begun() && !self.has_ended()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.replay.game.outcome().is_some()
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let game = &self.replay.game;
        let retry = (game.plies() > 0 || game.has_begun()).then_some(Retry);
        let own: &[Action] = match game {
            _ if self.is_paused => return [&[Pause, Open, New, Mode], retry.as_slice()].concat(),
            _ if self.has_ended() && game.has_begun() => &[Review, Restart],
            _ if self.has_ended() => &[Restart],
            AnyGame::Slide(_) if game.mode().style.hides_tiles() && !game.has_begun() => &[Open],
            AnyGame::Mines(_) => &[Open, Flag, Hint, Odds, Pause],
            AnyGame::Slide(_) => &[Hint, Show, Step, Pause, Restart],
        };
        let of_daily = self.replay.daily_of().map(|_| Calendar);
        let edits: &[Action] = if self.is_from_history { &[] } else { &[Undo, Redo] };
        [&Action::ARROWS, own, edits, &[New, Share, Mode], retry.as_slice(), of_daily.as_slice()]
            .concat()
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

    pub(crate) fn handle(&mut self, command: &Command, desk: &mut Desk) {
        let is_full = self.is_full();
        match (command, &mut self.replay.game) {
            (Command::Act(Action::Pause | Action::Open), _) if self.is_paused => {
                self.is_paused = false
            }
            _ if self.is_paused => {}
            (Command::Act(Action::Pause), _) => {
                self.is_paused = true;
                self.mines.let_go();
            }
            (Command::Act(Action::Share), _) => self.share(desk),
            _ if is_full => {
                desk.notice = Some(text!(
                    "이 게임은 저장할 수 있는 길이에 이르러 더 둘 수 없습니다. 새 게임을 시작하세요.",
                    "This game is as long as a replay can be, so no more can be played. Start a new one."
                ))
            }
            (_, AnyGame::Mines(game)) => self.mines.handle(command, game, desk),
            (_, AnyGame::Slide(game)) => self.slide.handle(command, game, desk.now.clock),
        }
    }

    fn share(&self, desk: &mut Desk) {
        match self.replay.code() {
            Some(code) if self.ending.is_some() && self.replay.daily_of().is_some() => {
                let said = Text::new(|lang| daily::result(&self.replay, desk, lang));
                desk.effects.push(Effect::ShareResult { said, code });
            }
            Some(code) => desk.effects.push(Effect::Share(code)),
            None => {
                desk.notice = Some(text!(
                    "첫 칸을 열어야 판이 정해져 공유할 수 있습니다.",
                    "The board can be shared once its first cell is open."
                ))
            }
        }
    }

    /// Takes in answers and the passing of time, and saves whatever has happened.
    pub(crate) fn settle(&mut self, is_seen: bool, desk: &mut Desk) {
        let (now, is_live) = (desk.now.clock, is_seen && !self.is_paused && !self.is_full());
        self.is_seen = is_seen;
        match &mut self.replay.game {
            AnyGame::Mines(game) => self.mines.settle(game, now),
            AnyGame::Slide(game) => self.slide.settle(game, is_live, desk),
        }
        self.is_paused &= !self.has_ended();
        either!(&mut self.replay.game, game => if is_live { game.resume(now) } else { game.pause(now) });
        let is_running = is_live && self.is_under_way();
        if is_running {
            desk.wake_by(Millis(now.0 + 1000 - self.replay.game.elapsed(now).0 % 1000));
        }
        if !self.is_from_history {
            self.save(is_running, desk);
        }
        if !self.has_ended() {
            self.ending = None;
        } else if let Some(ending) = &mut self.ending {
            ending.settle(desk);
        } else {
            self.ending = Some(Ending::begin(&self.replay, desk));
            daily::note_ending(&self.replay, desk);
            if !core::mem::replace(&mut self.has_result, true) {
                desk.first_tries.note_ending(&self.replay, desk.now.date);
            }
        }
    }

    /// A journal that has yet to be written will have the mark in its header.
    pub(crate) fn save_helped_mark(&self, desk: &mut Desk) {
        if self.saved.is_some() {
            let (text, has_moves) = (Replay::HELPED_LINE.into(), self.replay.game.has_begun());
            desk.journal(&key_of(&self.replay), Change::Write { text, is_whole: false, has_moves });
        }
    }

    fn save(&mut self, is_running: bool, desk: &mut Desk) {
        let (key, game) = (key_of(&self.replay), &self.replay.game);
        let saved = self.saved.replace(game.log_length());
        if saved != self.saved {
            let text =
                saved.map_or_else(|| self.replay.to_text(), |saved| self.replay.log_from(saved));
            self.saved_bytes += text.len();
            let has_moves = game.plies() > 0 || game.has_begun();
            desk.journal(&key, Change::Write { text, is_whole: saved.is_none(), has_moves });
        }
        // Its whole seconds change once a second, and the log has the exact time of each move.
        let seconds = game.elapsed(desk.now.clock).0 / 1000;
        let clock = match (self.is_paused, is_running) {
            (true, _) => Clock::Paused,
            (_, true) => Clock::Running(seconds as f64 * 1000.0),
            _ => Clock::Stopped,
        };
        if core::mem::replace(&mut self.saved_clock, clock) != clock {
            desk.journal(&key, Change::Clock(clock));
        }
    }

    pub(crate) fn slots(&mut self) -> Vec<&mut Slot> {
        let hands = self.mines.slots().into_iter().chain(self.slide.slots());
        hands.chain(self.ending.as_mut().map(|ending| &mut ending.review)).collect()
    }

    pub(crate) fn draw(&self, screen: &mut Screen, desk: &Desk, lang: Lang) {
        let (game, time) = (&self.replay.game, self.replay.game.elapsed(desk.now.clock));
        let mut stage = Stage::new(key_of(&self.replay), Picture::of_game(game));
        stage.is_hidden = !self.is_seen && self.is_under_way();
        let mark = match self.replay.is_assisted() {
            true => Some(lang.pick("도움 받음", "Assisted")),
            false if self.replay.origin == Origin::Retried => Some(lang.pick("재도전", "Retry")),
            false => self.replay.is_interrupted().then(|| lang.pick("도중에 꺼짐", "Interrupted")),
        };
        stage.gauges.extend(mark.map(|mark| Gauge::new(GaugeKind::Assisted, mark, mark.into())));
        match game {
            AnyGame::Mines(game) => self.mines.draw(game, &mut stage, screen, desk, lang),
            AnyGame::Slide(game) => self.slide.draw(game, time, &mut stage, screen, lang),
        }
        stage.gauges.push(Gauge::of_time(time));
        if let Some(ending) = &self.ending {
            screen.words = ending.draw(&self.replay, &mut stage, desk, lang);
            // After a loss the reason comes first.
            let at = if self.replay.game.outcome() == Some(Outcome::Won) {
                1
            } else {
                screen.words.len()
            };
            screen.words.splice(at..at, daily::epilogue(&self.replay, desk, lang));
        }
        if self.is_paused {
            let Stage { name, picture, gauges, cursor, focus, .. } = stage;
            stage = Stage { gauges, cursor, focus, is_paused: true, ..Stage::new(name, picture) };
            (screen.words, screen.switched_on) = (Vec::new(), vec![Action::Pause]);
        }
        (screen.title, screen.stage) = (self.replay.title(lang), Some(stage));
    }
}
