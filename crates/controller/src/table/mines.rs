//! Playing Minesweeper: the cursor, the mouse, hints and a deal that takes time.

use binkan_mines::{Click, Guesses, Input, Move, Square};
use binkan_play::{
    AnyGame, Millis, MinesError, MinesGame, MinesMove, Origin, Outcome, Replay, per_second,
    words::modes::Explained,
};

use super::marks::Marks;
use crate::{
    Action, Answer, Command, Gauge, GaugeKind, Light, Options, Screen, Stage, Task, Text, Words,
    desk::Desk, hinting::Hinting, odds::Overlay, picture::centre, pointer::Pointer, prelude::*,
    remark::Remark, slot::Slot,
};

/// Space opens a cell and then restarts, so for this long after a key's move it is taken for a slip.
const SLIP: Millis = Millis(600);

#[derive(Default)]
pub(super) struct MinesHand {
    pointer: Pointer,
    marks: Marks,
    /// When a cell was last opened by anything but the mouse.
    keyed_at: Option<Millis>,
    hint: Hinting,
    dealing: Slot,
    odds: Overlay,
}

impl MinesHand {
    pub(super) fn new(replay: &Replay) -> Self {
        let (AnyGame::Mines(game), size) = (&replay.game, replay.kind().size()) else {
            return Self::default();
        };
        let last = game.moves().filter_map(|(_, step)| step.made()).last().map(Move::cell);
        let cell = last.or(game.start().marked_start()).and_then(|cell| size.index(cell).ok());
        let pointer = Pointer::at(cell.unwrap_or(centre(size)));
        Self { pointer, marks: Marks::of_game(replay.stamp.id), ..Self::default() }
    }

    pub(super) fn recall_marks(&mut self, desk: &Desk) {
        self.marks.recall(desk);
    }

    pub(super) fn let_go(&mut self) {
        self.pointer = Pointer::at(self.pointer.cursor);
    }

    pub(super) fn has_just_been_keyed(&self, now: Millis) -> bool {
        self.keyed_at.is_some_and(|then| now.since(then) < SLIP)
    }

    pub(super) fn handle(&mut self, command: &Command, game: &mut MinesGame, desk: &mut Desk) {
        match (self.pointer.input(command, game.position().view()), command) {
            (Some(input), _) => {
                let is_mouse = matches!(command, Command::Press { .. } | Command::Release { .. });
                self.keyed_at = (!is_mouse).then_some(desk.now.clock);
                if let Some(input) = self.under_options(input, is_mouse, game, desk) {
                    self.click(input, game, desk);
                }
            }
            (_, &Command::Act(action)) => self.act(action, game, desk),
            (_, &Command::Make(step)) => self.make(step, game, desk),
            _ => {}
        }
    }

    /// What is left of a click once the options have had their say.
    fn under_options(
        &mut self,
        input: Input,
        is_mouse: bool,
        game: &MinesGame,
        desk: &mut Desk,
    ) -> Option<Input> {
        let view = game.position().view();
        let Input::Try(step) = input else { return Some(input) };
        let cell = view.size().index(step.cell()).ok().filter(|_| game.outcome().is_none())?;
        match (step, view.squares()[cell]) {
            (Move::Open(_), Square::Open(_)) if is_mouse && Options::CHORD_BY_BOTH.is_on(desk) => {
                Some(Input::Wasted(Click::Left))
            }
            (Move::Flag(_), Square::Covered) if self.marks.has(cell) => {
                self.marks.set(cell, false, desk);
                Some(Input::Wasted(Click::Right))
            }
            (Move::Flag(_), Square::Covered) if Options::NO_FLAGS.is_on(desk) => {
                desk.notice = Some(text!(
                    "설정에서 깃발을 꺼 두었습니다.",
                    "Flags are switched off in the settings."
                ));
                None
            }
            (Move::Flag(_), Square::Flag) if !Options::NO_FLAGS.is_on(desk) => {
                self.marks.set(cell, Options::QUESTION_MARKS.is_on(desk), desk);
                Some(input)
            }
            _ => Some(input),
        }
    }

    fn act(&mut self, action: Action, game: &mut MinesGame, desk: &Desk) {
        let now = desk.now.clock;
        match action {
            Action::Undo | Action::Redo => {
                let _ = if action == Action::Undo { game.undo(now) } else { game.redo(now) };
                self.forget_position();
            }
            Action::Hint => {
                let view = game.position().view();
                let promised = game.position().promised_cell();
                let promised = promised.and_then(|cell| view.size().index(cell).ok());
                if self.hint.ask(view, promised, desk.has_pictures) {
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

    fn click(&mut self, input: Input, game: &mut MinesGame, desk: &mut Desk) {
        let (before, size) = (game.moves().len(), game.position().view().size());
        let takes_time =
            |step| game.position().deal_needed_by(step).is_some_and(|deal| deal.no_guess);
        match input {
            _ if self.dealing.is_waiting() => {}
            Input::Try(step) if takes_time(step) => {
                let (undealt, stamp) = (game.start().clone(), desk.fresh_stamp());
                let replay = Replay::new(undealt, Origin::Chosen, stamp).to_text();
                let cell = size.index(step.cell()).unwrap_or(0);
                self.dealing = Slot::thinking(Task::Deal { replay, cell });
            }
            _ => {
                let made = game.click_with(input, desk.fresh_seed(), desk.now.clock);
                desk.notice = made
                    .map_or_else(|error| Some(Text::wording(error)), |it| it.map(Text::wording));
            }
        }
        if let (Input::Try(step), true) = (input, game.moves().len() != before) {
            self.follow(step, game);
        }
    }

    fn make(&mut self, step: Move, game: &mut MinesGame, desk: &mut Desk) {
        match game.make_with(step, desk.fresh_seed(), desk.now.clock) {
            Ok(benefit) => {
                desk.notice = benefit.map(Text::wording);
                self.follow(step, game);
            }
            Err(error) => {
                if matches!(error, MinesError::Move(_)) {
                    self.click(Input::Wasted(step.into()), game, desk);
                }
                desk.notice = Some(Text::wording(error));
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
        if let Some(Answer::Deal(code)) = self.dealing.take()
            && let Ok(AnyGame::Mines(dealt)) = Replay::from_text(&code).map(|replay| replay.game)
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

    pub(super) fn slots(&mut self) -> [&mut Slot; 3] {
        [&mut self.dealing, &mut self.hint.slot, &mut self.odds.slot]
    }

    pub(super) fn draw(
        &self,
        game: &MinesGame,
        stage: &mut Stage,
        screen: &mut Screen,
        desk: &Desk,
        lang: Lang,
    ) {
        let (view, is_playing) = (game.position().view(), game.outcome().is_none());
        self.marks.draw(&mut stage.picture);
        if is_playing {
            stage.pressed = self.pointer.pressed(view, !Options::CHORD_BY_BOTH.is_on(desk));
        }
        stage.gauges.push(Gauge::of_mines(game.position().mines_left(), lang));
        stage.gauges.push(face(game.outcome(), self.pointer.is_held()));
        if Options::LIVE_RATE.is_on(desk) {
            let rate =
                per_second(view.bbbv_shown(), game.elapsed(desk.now.clock).max(Millis(1000)));
            let rate = format!("{:.2}", rate.unwrap_or(0.0));
            stage.gauges.push(Gauge::new(GaugeKind::Pace, &rate, format!("{rate} 3BV/s")));
        }
        let mut remark = stage.show(self.pointer.cursor, self.remark(), lang);
        let is_guess = stage.lights.iter().any(|&(_, light)| light == Light::Guess);
        if is_guess && game.start().mode().moves_mines() {
            stage.letters.clear();
            stage.lights.clear();
            remark = Some(vec![Words::Lead(say!(
                lang,
                "확실히 안전한 칸이 없습니다. 그러니 지뢰가 확실한 칸만 아니면 어디를 열어도 안전합니다.",
                "No cell is certainly safe, so you can open any cell that is not certainly a mine."
            ))]);
        }
        let (mut odds, guesses) = (self.odds.draw(stage, lang), game.start().mode().guesses);
        if guesses != Guesses::Luck && !stage.risks.is_empty() {
            let rule = guesses.explanation(lang);
            odds.push(Words::Quiet(say!(
                lang,
                "운에 맡겼을 때의 확률입니다. 이 게임에서는 {rule}",
                "These are the odds by luck alone, and this game has a rule. {rule}"
            )));
        }
        let first_words = || match game.position().marked_start() {
            _ if game.has_begun() => None,
            Some(_) => Some(say!(lang, "표시된 칸에서 시작하세요.", "Start at the marked cell.")),
            None => Some(say!(
                lang,
                "아무 칸이나 열어 시작하세요. 지뢰가 없는 칸을 모두 열면 이깁니다.",
                "Open any cell to begin. You win by opening every cell that has no mine."
            )),
        };
        screen.words = (self.dealing.status(lang).or(self.hint.slot.status(lang)))
            .or(remark)
            .or(Some(odds).filter(|odds| !odds.is_empty()))
            .unwrap_or_else(|| {
                // A face's word on its controls tells how to flag.
                let controls = (!Options::NO_FLAGS.is_on(desk)).then_some(Words::Controls);
                let left = view.size().area() - view.mines() - game.position().board().open_cells();
                let left = Words::Spoken(say!(
                    lang,
                    "열어야 할 칸: {left}개",
                    "Cells left to open: {left}."
                ));
                first_words().map(Words::Quiet).into_iter().chain(controls).chain([left]).collect()
            });
        screen.switched_on.extend(self.odds.is_on.then_some(Action::Odds));
        screen.help = say!(
            lang,
            "지뢰가 없는 칸을 모두 여세요. 숫자는 주변 여덟 칸의 지뢰 수입니다.\n왼쪽 버튼은 열기, 오른쪽은 깃발입니다. 깃발이 다 꽂힌 숫자를 열거나 가운데 버튼, 양쪽 버튼을 누르면 나머지 이웃이 열립니다.\n힌트, 확률, 되돌리기를 쓴 게임은 최고 기록에 들지 않습니다.",
            "Open every cell that has no mine. A number counts the mines round it.\nThe left button opens and the right one flags. Opening a number whose flags are placed opens its other neighbours, as do the middle button and both together.\nA game with a hint, the odds or an undo sets no record."
        );
    }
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
