//! Playing: what the two games share.

mod ending;
mod mines;
pub(super) mod slide;

use std::{io, time::Duration};

use binkan_play::{AnyGame, Millis, Origin, Replay, either, say};
use binkan_store::{History, Journal, Saved, describe, fresh_seed, fresh_stamp, not_saving};
use crossterm::{
    clipboard::CopyToClipboard,
    event::{MouseEvent, MouseEventKind},
    execute,
};
use ratatui::{buffer::Buffer, layout::Rect};

use self::{ending::Ending, mines::MinesFace, slide::SlideFace};
use super::{Flow, Screen, viewer::Viewer};
use crate::{
    backlog::SharedJournal,
    context::Context,
    keys::Action,
    theme::{ALARM, PLAIN},
    widgets::{
        panel::Block,
        stage::{Heading, Stage},
    },
};

pub(crate) struct Play {
    replay: Replay,
    journal: SharedJournal,
    stage: Stage,
    mines: MinesFace,
    slide: SlideFace,
    ending: Option<Ending>,
    /// How much of the log the screen has reacted to.
    seen: usize,
    remark: Option<String>,
    not_saving: Option<String>,
}

impl Play {
    pub(crate) fn new(replay: Replay, context: &mut Context) -> Self {
        // A board that was never begun is not worth offering once there is a newer one.
        Saved::all(&context.folders)
            .take(3)
            .filter(|saved| !saved.replay.game.has_begun())
            .for_each(|mut saved| saved.journal.close(&saved.replay));
        context.record.iter_mut().for_each(Journal::begin_another);
        let mut play = Self::resumed(
            Saved { journal: Journal::new(&context.folders, &replay), replay },
            context,
        );
        play.save(context);
        play
    }

    pub(super) fn resumed(Saved { mut replay, journal }: Saved, context: &Context) -> Self {
        either!(&mut replay.game, game => game.resume(context.now));
        let mines = MinesFace::new(&replay);
        Self {
            seen: replay.game.log_length(),
            replay,
            journal: SharedJournal::new(journal.into()),
            stage: Stage::default(),
            mines,
            slide: SlideFace::default(),
            ending: None,
            remark: None,
            not_saving: None,
        }
    }

    fn save(&mut self, context: &mut Context) {
        let recorded = context.record.as_mut().map_or(Ok(()), |record| record.save(&self.replay));
        let saved = self.journal.borrow_mut().save(&self.replay);
        if saved.is_err() && self.replay.game.has_begun() {
            context.backlog.hold(&self.journal);
        }
        self.not_saving = saved.and(recorded).err().map(|error| describe(&error, context.lang));
    }

    /// Notices when a game that could not be saved has reached the history, or its journal.
    fn follow_retries(&mut self, context: &mut Context) {
        if context.backlog.holds(&self.journal) {
            if self.ending.as_ref().is_some_and(Ending::is_filed) {
                self.journal.borrow_mut().discard();
                self.save(context);
            }
        } else if self.not_saving.is_some() {
            self.save(context);
            if let (None, Some(ending)) = (&self.not_saving, &mut self.ending) {
                ending.file(&self.replay, context);
            }
        }
    }

    /// Saves whatever has happened, and begins the ending.
    fn catch_up(&mut self, context: &mut Context) {
        if std::mem::replace(&mut self.seen, self.replay.game.log_length()) != self.seen {
            self.save(context);
            self.remark = None;
            self.ending = self.replay.game.outcome().map(|_| {
                self.ending.take().unwrap_or_else(|| Ending::begin(&self.replay, context))
            });
        }
    }

    fn set_paused(&mut self, is_paused: bool, context: &Context) {
        self.stage.is_hidden = is_paused && self.ending.is_none();
        self.slide.stop_showing();
        either!(&mut self.replay.game, game => if is_paused { game.pause(context.now) } else { game.resume(context.now) });
    }

    fn start_over(&mut self, game: AnyGame, origin: Origin, context: &mut Context) {
        self.set_paused(true, context);
        self.catch_up(context);
        let old =
            std::mem::replace(self, Self::new(Replay::new(game, origin, fresh_stamp()), context));
        old.journal.borrow_mut().close(&old.replay);
        // The history passes over a journal that is still locked.
        drop(old.journal);
        if old.replay.game.has_begun() {
            context.with_history(History::open, |_| Ok(()));
        }
    }

    fn share(&mut self, context: &mut Context) {
        const LONGEST_SHOWN: usize = 400;
        let code = self.replay.game.code();
        self.remark = Some(match &code {
            None => say!(
                context.lang,
                "첫 칸을 열어야 판이 정해집니다.",
                "The board has no code until its first cell is opened."
            ),
            Some(code) => {
                // A terminal that has no clipboard ignores this.
                let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(code));
                let shown = if code.len() > LONGEST_SHOWN { "" } else { code };
                say!(
                    context.lang,
                    "--board 옵션에 쓰는 코드입니다. 클립보드로 보냈고, 종료할 때도 출력합니다. {shown}",
                    "This code is for --board. It was sent to the clipboard, and is printed when you quit. {shown}"
                )
            }
        });
        context.shared_code = code.or(context.shared_code.take());
    }

    fn words(&self, context: &Context) -> Vec<Block> {
        let trouble = self.not_saving.as_ref().or(self.ending.as_ref().and_then(Ending::trouble));
        let mut words: Vec<Block> = trouble
            .map(|cause| Block::Words(not_saving(cause, context.lang), ALARM))
            .into_iter()
            .collect();
        words.extend(match (&self.remark, &self.ending, &self.replay.game) {
            (Some(remark), ..) => vec![Block::Words(remark.clone(), PLAIN)],
            _ if self.stage.is_hidden => Vec::new(),
            (_, Some(ending), _) => ending.words(context),
            (.., AnyGame::Mines(game)) => self.mines.words(game, context),
            (.., AnyGame::Slide(game)) => self.slide.words(game, context),
        });
        words
    }
}

/// Whole seconds, so that a running clock costs one frame a second.
fn clock(time: Millis) -> String {
    format!("{}:{:02}", time.0 / 60_000, time.0 / 1000 % 60)
}

impl Screen for Play {
    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let own: &[Action] = if matches!(self.replay.game, AnyGame::Mines(_)) {
            &[Open, Flag, Hint, Odds]
        } else {
            &[Hint, Show, Step]
        };
        [&[Up, Down, Left, Right], own, &[Undo, Redo, Pause, New, Retry, Share, Review, More]]
            .concat()
    }

    fn hints(&self) -> Vec<Action> {
        use Action::*;
        match self.replay.game {
            _ if self.ending.is_some() => vec![New, Review, Undo, Retry, Share, Back],
            _ if self.stage.is_hidden => vec![Pause, Back],
            AnyGame::Mines(_) => vec![Open, Flag, Hint, Odds, New, Undo, Pause, Back],
            AnyGame::Slide(_) => vec![Hint, Show, Undo, New, Pause, Back],
        }
    }

    fn advice(&self, context: &Context) -> &'static str {
        if matches!(self.replay.game, AnyGame::Mines(_)) {
            mines::advice(context)
        } else {
            slide::advice(context)
        }
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let (words, time) = (self.words(context), self.replay.game.elapsed(context.now));
        let heading = |status: String| Heading {
            title: self.replay.title(context.lang),
            status: format!("{status}   {}", clock(time)),
        };
        match &self.replay.game {
            AnyGame::Mines(game) => {
                let shown = |cell| game.position().shown(cell);
                let heading = heading(format!("⚑ {}", game.position().mines_left()));
                self.stage.draw(
                    frame,
                    area,
                    &heading,
                    &self.mines.scene(game, &shown),
                    &words,
                    context,
                );
            }
            AnyGame::Slide(game) => self.stage.draw(
                frame,
                area,
                &heading(slide::status(game, time, context)),
                &self.slide.scene(game),
                &words,
                context,
            ),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        self.remark = None;
        match (action, &mut self.replay.game) {
            (Action::New, _) => {
                self.start_over(self.replay.another(fresh_seed()), Origin::Random, context)
            }
            (Action::Retry, _) => {
                let (game, origin) = self.replay.retried();
                self.start_over(game, origin, context);
            }
            _ if self.stage.is_hidden => self.set_paused(false, context),
            (Action::Pause, _) => self.set_paused(true, context),
            (Action::Share, _) => self.share(context),
            (Action::More, _) => self.stage.turn_page(),
            (Action::Review, _) if self.ending.is_some() => {
                return Flow::push(Viewer::reviewing(self.replay.clone(), context));
            }
            (Action::Review, _) => {
                self.remark = Some(
                    context
                        .tr(
                            "복기는 게임이 끝난 뒤에 볼 수 있습니다.",
                            "The review opens when the game has ended.",
                        )
                        .into(),
                )
            }
            (Action::Undo, game) if self.ending.is_some() => {
                let game = game.reopened();
                self.start_over(game, Origin::Retried, context);
            }
            (Action::Undo | Action::Redo, game) => {
                either!(game, game => if action == Action::Undo { game.undo(context.now) } else { game.redo(context.now) });
                self.mines.forget_position();
                self.slide = SlideFace::default();
            }
            (_, AnyGame::Mines(game)) => self.mines.act(action, game, &mut self.stage, context),
            (_, AnyGame::Slide(game)) => self.slide.act(action, game, context),
        }
        self.catch_up(context);
        Flow::Stay
    }

    fn point(&mut self, mouse: MouseEvent, context: &mut Context) -> Flow {
        let cell = self.stage.point(mouse);
        match &mut self.replay.game {
            _ if self.stage.is_hidden
                && matches!(mouse.kind, MouseEventKind::Up(_))
                && cell.is_some() =>
            {
                self.set_paused(false, context)
            }
            _ if self.stage.is_hidden => {}
            AnyGame::Mines(game) => self.mines.point(mouse.kind, cell, game, context),
            AnyGame::Slide(game) => self.slide.point(mouse.kind, cell, game, context),
        }
        self.catch_up(context);
        Flow::Stay
    }

    fn is_veiled(&self) -> bool {
        self.stage.is_hidden
    }

    fn collect(&mut self, context: &mut Context) -> Flow {
        match &mut self.replay.game {
            AnyGame::Mines(game) => self.mines.collect(game, context),
            AnyGame::Slide(game) => self.slide.collect(game, context),
        }
        self.catch_up(context);
        self.ending.iter_mut().for_each(|ending| ending.collect(context));
        self.follow_retries(context);
        Flow::Stay
    }

    fn next_tick(&self, context: &Context) -> Option<Duration> {
        let is_running = self.replay.game.has_begun() && !self.stage.is_hidden;
        let clock = is_running
            .then(|| Duration::from_millis(1000 - self.replay.game.elapsed(context.now).0 % 1000));
        self.ending
            .as_ref()
            .map_or(clock.into_iter().chain(self.slide.next_tick(context)).min(), Ending::next_tick)
    }

    fn reveal(&mut self, context: &mut Context) {
        self.set_paused(false, context);
    }

    fn hide(&mut self, context: &mut Context) {
        self.set_paused(true, context);
        self.catch_up(context);
    }
}
