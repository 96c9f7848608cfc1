//! Playing Minesweeper: the cursor, the mouse, hints and a deal that takes time.

use binkan_grid::Cell;
use binkan_mines::{Click, Guesses, Input as Attempt, Move, Square, View};
use binkan_play::{
    AnyGame, Millis, MinesError, MinesGame, MinesMove, Origin, Outcome, Replay, per_second,
    words::modes::Explained,
};

use super::marks::QuestionMarks;
use crate::{
    Action, Gauge, GaugeKind, Input, Light, Screen, Stage, Words,
    board::{hinting::Hinting, odds::Overlay, picture::centre, pointer::Pointer, remark::Remark},
    context::Context,
    prelude::*,
    slot::{AnySlot, Slot},
    tasks,
};

/// Space opens a cell and then restarts, so for this long after a key's move it is taken for a slip.
const SLIP: Millis = Millis(600);

#[derive(Default)]
pub(super) struct MinesControls {
    pointer: Pointer,
    marks: QuestionMarks,
    /// When a cell was last opened by anything but the mouse.
    keyed_at: Option<Millis>,
    hint: Hinting,
    dealing: Slot<Replay>,
    odds: Overlay,
    /// In a contest, everyone begins at the marked cell.
    pub(super) must_start_at_mark: bool,
    pub(super) gives_no_help: bool,
}

impl MinesControls {
    pub(super) fn new(replay: &Replay) -> Self {
        let (AnyGame::Mines(game), size) = (&replay.game, replay.kind().size()) else {
            return Self::default();
        };
        let last = game.moves().filter_map(|(_, step)| step.made()).last().map(Move::cell);
        let cell = last.or(game.start().marked_start()).and_then(|cell| size.index(cell).ok());
        let pointer = Pointer::at(cell.unwrap_or(centre(size)));
        Self { pointer, marks: QuestionMarks::of_game(replay.stamp.id), ..Self::default() }
    }

    pub(super) fn recall_marks(&mut self, context: &Context) {
        self.marks.recall(context);
    }

    pub(super) fn let_go(&mut self) {
        self.pointer = Pointer::at(self.pointer.cursor);
    }

    pub(super) fn has_just_been_keyed(&self, now: Millis) -> bool {
        self.keyed_at.is_some_and(|then| now.since(then) < SLIP)
    }

    pub(super) fn handle(&mut self, input: Input, game: &mut MinesGame, context: &mut Context) {
        match (self.pointer.input(input, game.position().view()), input) {
            (Some(Attempt::Try(step)), _) | (_, Input::Make(step))
                if self.misses_mark(step, game) =>
            {
                context.notice = Some(message!("start-marked-cell"))
            }
            (Some(attempt), _) => {
                let is_mouse = matches!(input, Input::Press { .. } | Input::Release { .. });
                self.keyed_at = (!is_mouse).then_some(context.now.clock);
                if let Some(attempt) = self.under_settings(attempt, is_mouse, game, context) {
                    self.click(attempt, game, context);
                }
            }
            (_, Input::Act(action)) => self.act(action, game, context),
            (_, Input::Make(step)) => self.make(step, game, context),
            _ => {}
        }
    }

    fn misses_mark(&self, step: Move, game: &MinesGame) -> bool {
        let is_first = matches!(step, Move::Open(_)) && !game.position().board().has_begun();
        self.must_start_at_mark
            && is_first
            && game.start().marked_start().is_some_and(|mark| mark != step.cell())
    }

    /// What is left of a click once the settings have had their say.
    fn under_settings(
        &mut self,
        attempt: Attempt,
        is_mouse: bool,
        game: &mut MinesGame,
        context: &mut Context,
    ) -> Option<Attempt> {
        let view = game.position().view();
        let Attempt::Try(step) = attempt else { return Some(attempt) };
        let cell = view.size().index(step.cell()).ok().filter(|_| game.outcome().is_none())?;
        let square = view.squares()[cell];
        match (step, square) {
            (Move::Open(_), Square::Open(_)) if is_mouse && context.settings().chord_by_both => {
                Some(Attempt::Wasted(Click::Left))
            }
            (Move::Open(_), Square::Open(_)) if self.flag_round(cell, game, context) => None,
            (Move::Flag(_), Square::Covered) if self.marks.has(cell) => {
                self.marks.set(cell, false, context);
                Some(Attempt::Wasted(Click::Right))
            }
            (Move::Flag(_), Square::Covered) if context.settings().no_flags => {
                context.notice = Some(message!("flags-switched-off-settings"));
                None
            }
            (Move::Flag(_), Square::Flag) if !context.settings().no_flags => {
                self.marks.set(cell, context.settings().question_marks, context);
                Some(attempt)
            }
            _ => Some(attempt),
        }
    }

    /// With the setting on, flags a number's covered cells if they must all be mines. That is help.
    fn flag_round(&mut self, cell: usize, game: &mut MinesGame, context: &mut Context) -> bool {
        if self.gives_no_help || !context.settings().easy_flags || context.settings().no_flags {
            return false;
        }
        let mines = unflagged_mines_round(cell, game.position().view());
        if !mines.is_empty() {
            game.note_hint(context.now.clock);
        }
        for &mine in &mines {
            self.click(Attempt::Try(Move::Flag(mine)), game, context);
        }
        !mines.is_empty()
    }

    fn act(&mut self, action: Action, game: &mut MinesGame, context: &Context) {
        let now = context.now.clock;
        match action {
            Action::Undo | Action::Redo => {
                let _ = if action == Action::Undo { game.undo(now) } else { game.redo(now) };
                self.forget_position();
            }
            Action::Hint => {
                let view = game.position().view();
                let promised = game.position().promised_cell();
                let promised = promised.and_then(|cell| view.size().index(cell).ok());
                if self.hint.ask(view, promised, context.has_pictures()) {
                    game.note_hint(now);
                }
            }
            Action::Odds => {
                self.odds.toggle();
                if self.odds.is_on {
                    game.note_hint(now);
                }
            }
            _ => {}
        }
    }

    fn click(&mut self, attempt: Attempt, game: &mut MinesGame, context: &mut Context) {
        let (before, size) = (game.moves().len(), game.position().view().size());
        let takes_time =
            |step| game.position().deal_needed_by(step).is_some_and(|deal| deal.no_guess);
        match attempt {
            _ if self.dealing.is_waiting() => {}
            Attempt::Try(step) if takes_time(step) => {
                let (undealt, stamp) = (game.start().clone(), context.fresh_stamp());
                let undealt = Replay::new(undealt, Origin::Chosen, stamp);
                let cell = size.index(step.cell()).unwrap_or(0);
                self.dealing = tasks::Deal { undealt, cell }.ask();
            }
            _ => {
                let made = game.click_with(attempt, context.fresh_seed(), context.now.clock);
                context.notice =
                    made.map_or_else(|error| Some(error.wording()), |it| it.map(|it| it.wording()));
            }
        }
        if let (Attempt::Try(step), true) = (attempt, game.moves().len() != before) {
            self.follow(step, game);
            // A player who wins with no flag has no use for the word on flagging.
            if matches!(step, Move::Flag(_)) || game.outcome() == Some(Outcome::Won) {
                context.preferences.has_flagged.set(true);
            }
        }
    }

    fn make(&mut self, step: Move, game: &mut MinesGame, context: &mut Context) {
        match game.make_with(step, context.fresh_seed(), context.now.clock) {
            Ok(benefit) => {
                context.notice = benefit.map(|it| it.wording());
                self.follow(step, game);
            }
            Err(error) => {
                if matches!(error, MinesError::Move(_)) {
                    self.click(Attempt::Wasted(step.into()), game, context);
                }
                context.notice = Some(error.wording());
            }
        }
    }

    /// A flag changes no odds. It ends a hint, since it may be wrong, unless the hint names its mine.
    fn follow(&mut self, step: Move, game: &MinesGame) {
        let Move::Flag(cell) = step else { return self.forget_position() };
        let flagged = game.position().view().size().index(cell);
        if !flagged.is_ok_and(|cell| self.hint.proves_mine(cell)) {
            self.hint = Hinting::default();
        }
    }

    fn forget_position(&mut self) {
        (self.hint, self.dealing, self.odds.slot) = Default::default();
    }

    pub(super) fn remark(&self) -> Option<&Remark> {
        self.hint.remark()
    }

    pub(super) fn settle(&mut self, game: &mut MinesGame, now: Millis) {
        if let Some(Replay { game: AnyGame::Mines(dealt), .. }) = self.dealing.take()
            && let Some((start, layout)) =
                dealt.start().marked_start().zip(dealt.start().board().layout())
        {
            let made = game.play(MinesMove::Deal(start, layout.clone().into()), now);
            debug_assert!(made.is_ok(), "nothing is played while a deal is awaited");
            self.forget_position();
        }
        self.hint.lead(&mut self.pointer.cursor);
        if game.outcome().is_none() {
            self.odds.settle(game.position().view());
        }
    }

    pub(super) fn slots(&mut self) -> [&mut dyn AnySlot; 3] {
        [&mut self.dealing, &mut self.hint.slot, &mut self.odds.slot]
    }

    pub(super) fn draw(
        &self,
        game: &MinesGame,
        stage: &mut Stage,
        screen: &mut Screen,
        context: &Context,
    ) {
        let (view, is_playing) = (game.position().view(), game.outcome().is_none());
        self.marks.draw(&mut stage.picture);
        if is_playing {
            stage.pressed = self.pointer.pressed(view, !context.settings().chord_by_both);
        }
        stage.gauges.push(Gauge::of_mines(game.position().mines_left()));
        stage.gauges.push(face(game.outcome(), self.pointer.is_held()));
        if context.settings().live_rate {
            let rate =
                per_second(view.bbbv_shown(), game.elapsed(context.now.clock).max(Millis(1000)));
            let rate = format!("{:.2}", rate.unwrap_or(0.0));
            stage.gauges.push(Gauge::new(GaugeKind::Pace, &rate, format!("{rate} 3BV/s")));
        }
        let mut remark = stage.show(self.pointer.cursor, self.remark());
        let is_guess = stage.lights.iter().any(|&(_, light)| light == Light::Guess);
        if is_guess && game.start().mode().moves_mines() {
            stage.letters.clear();
            stage.lights.clear();
            remark = Some(vec![Words::Lead(message!("no-cell-certainly-safe-can"))]);
        }
        let (mut odds, guesses) = (self.odds.draw(stage), game.start().mode().guesses);
        if guesses != Guesses::Luck && !stage.risks.is_empty() {
            let rule = guesses.explanation();
            odds.push(Words::Quiet(message!("these-odds-luck-alone", rule)));
        }
        let first_words = || match game.position().marked_start() {
            _ if game.position().board().has_begun() => None,
            Some(_) => Some(message!("start-marked-cell")),
            None => (!context.preferences.has_moved.mines.or(false))
                .then(|| message!("open-any-cell-begin")),
        };
        screen.words = (self.dealing.status().or(self.hint.slot.status()))
            .or(remark)
            .or(Some(odds).filter(|odds| !odds.is_empty()))
            .unwrap_or_else(|| {
                // A face's word on its controls tells how to flag.
                let controls = (!context.settings().no_flags
                    && !context.preferences.has_flagged.or(false))
                .then_some(Words::Controls);
                let left = view.size().area() - view.mines() - game.position().board().open_cells();
                let left = Words::Spoken(message!("cells-left-open", left));
                first_words().map(Words::Quiet).into_iter().chain(controls).chain([left]).collect()
            });
        screen.switched_on.extend(self.odds.is_on.then_some(Action::Odds));
        // The page may have no mouse, so it says by itself how its pointer plays.
        let buttons = (context.face != binkan_saved::Face::Page).then(|| message!("mouse-buttons"));
        screen.help = Message::lines([message!("open-every-cell-no")].into_iter().chain(buttons));
    }
}

/// A number's covered cells, if it has only as many unopened cells as it counts.
fn unflagged_mines_round(cell: usize, view: &View) -> Vec<Cell> {
    let (size, squares) = (view.size(), view.squares());
    let Square::Open(number) = squares[cell] else { return Vec::new() };
    let unopened: Vec<usize> =
        size.neighbour_indices(cell).filter(|&it| !squares[it].is_open()).collect();
    let are_mines = unopened.len() == usize::from(number.get());
    unopened
        .into_iter()
        .filter(|&it| are_mines && squares[it] == Square::Covered)
        .map(|it| size.cell_at(it))
        .collect()
}

fn face(outcome: Option<Outcome>, is_held: bool) -> Gauge {
    let (mood, in_letters) = match outcome {
        Some(Outcome::Won) => ("won", "B)"),
        Some(Outcome::Lost) => ("lost", "X("),
        None if is_held => ("wary", ":o"),
        None => ("calm", ":)"),
    };
    Gauge::new(GaugeKind::Face, mood, format!("[{in_letters}]"))
}
