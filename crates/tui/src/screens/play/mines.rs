//! Playing Minesweeper.

use binkan_grid::Cell;
use binkan_mines::{Button, Input, Layout, Mouse, Move};
use binkan_play::{
    AnyGame, Highlight, MinesError, MinesGame, MinesHint, MinesMove, Replay, Shown, words::Wording,
};
use crossterm::event::{MouseButton, MouseEventKind};

use crate::{
    context::Context,
    job::{Job, finished},
    keys::Action,
    screens::overlay::Overlay,
    theme::FAINT,
    widgets::{
        panel::{Block, paragraphs},
        stage::{self, Scene, Stage},
    },
};

pub(super) struct MinesFace {
    cursor: Cell,
    mouse: Mouse,
    /// With the stage that it has reached.
    hint: Option<(MinesHint, usize)>,
    highlights: Vec<(Cell, Highlight)>,
    hinting: Option<Job<MinesHint>>,
    dealing: Option<Job<(Cell, Result<Layout, MinesError>)>>,
    overlay: Overlay,
}

pub(super) fn advice(context: &Context) -> &'static str {
    context.tr(
        "지뢰가 없는 칸을 모두 여세요. 숫자는 주변 여덟 칸의 지뢰 수입니다.\n왼쪽 버튼은 열기, 오른쪽은 깃발입니다. 깃발이 다 꽂힌 숫자를 열거나 가운데 버튼, 양쪽 버튼을 누르면 나머지 이웃이 열립니다.\n힌트, 확률, 되돌리기를 쓴 게임은 최고 기록에 들지 않습니다.",
        "Open every cell that has no mine. A number counts the mines round it.\nThe left button opens and the right one flags. Opening a number whose flags are placed opens its other neighbours, as do the middle button and both together.\nA game with a hint, the odds or an undo sets no record.",
    )
}

impl MinesFace {
    pub(super) fn new(replay: &Replay) -> Self {
        let last = match &replay.game {
            AnyGame::Mines(game) => game
                .moves()
                .filter_map(|(_, step)| step.made())
                .last()
                .map(Move::cell)
                .or(game.start().marked_start()),
            AnyGame::Slide(_) => None,
        };
        let cursor = last.unwrap_or(replay.kind().size().centre());
        Self {
            cursor,
            mouse: Mouse::default(),
            hint: None,
            highlights: Vec::new(),
            hinting: None,
            dealing: None,
            overlay: Overlay::default(),
        }
    }

    pub(super) fn forget_position(&mut self) {
        (self.hint, self.hinting, self.dealing) = (None, None, None);
        self.highlights.clear();
        self.overlay.forget();
    }

    fn click(&mut self, input: Input, game: &mut MinesGame, context: &mut Context) {
        let before = game.moves().len();
        match input {
            _ if self.dealing.is_some() => {}
            Input::Try(step)
                if let Some(deal) =
                    game.position().deal_needed_by(step).filter(|deal| deal.no_guess) =>
            {
                self.dealing =
                    Some(context.solve(move |_, _| (step.cell(), deal.layout(step.cell()))));
                self.collect(game, context);
            }
            _ => drop(context.or_warn(
                game.click(input, context.now).map_err(|error| error.wording(context.lang)),
            )),
        }
        if game.moves().len() != before {
            self.forget_position();
        }
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        game: &mut MinesGame,
        stage: &mut Stage,
        context: &mut Context,
    ) {
        let is_playing = game.outcome().is_none();
        match (action, self.hint.take()) {
            (Action::Hint, None) if is_playing => {
                let (view, promised) =
                    (game.position().view().clone(), game.position().promised_cell());
                self.hinting.get_or_insert_with(|| {
                    context.solve(move |_, budget| MinesHint::find(&view, promised, budget))
                });
                game.note_hint(context.now);
            }
            (Action::Hint, Some((hint, reached))) => {
                if reached >= hint.last_stage() {
                    stage.turn_page();
                }
                self.show(hint, reached + 1);
            }
            (_, hint) => self.hint = hint,
        }
        match action {
            Action::Open => self.click(Input::Try(Move::Open(self.cursor)), game, context),
            Action::Flag => self.click(Input::Try(Move::Flag(self.cursor)), game, context),
            Action::Odds => {
                self.overlay.is_on = !self.overlay.is_on;
                if self.overlay.is_on && is_playing {
                    game.note_hint(context.now);
                }
            }
            _ => {
                self.cursor = stage::moved(game.position().view().size(), self.cursor, action)
                    .unwrap_or(self.cursor)
            }
        }
    }

    /// The cursor goes to what the hint shows, which also scrolls it into view.
    fn show(&mut self, hint: MinesHint, stage: usize) {
        self.highlights = hint.highlights(stage);
        self.cursor = self
            .highlights
            .last()
            .filter(|_| stage <= hint.last_stage())
            .map_or(self.cursor, |(cell, _)| *cell);
        self.hint = Some((hint, stage));
    }

    pub(super) fn point(
        &mut self,
        kind: MouseEventKind,
        cell: Option<Cell>,
        game: &mut MinesGame,
        context: &mut Context,
    ) {
        let ours = |button| match button {
            MouseButton::Left => Button::Left,
            MouseButton::Right => Button::Right,
            MouseButton::Middle => Button::Middle,
        };
        let input = match kind {
            MouseEventKind::Down(button) if cell.is_some() => {
                self.mouse.press(ours(button), cell, game.position().view())
            }
            MouseEventKind::Up(button) => self.mouse.release(ours(button), cell),
            MouseEventKind::Drag(_) => None,
            _ => return,
        };
        self.cursor = cell.unwrap_or(self.cursor);
        input.into_iter().for_each(|input| self.click(input, game, context));
    }

    pub(super) fn collect(&mut self, game: &mut MinesGame, context: &mut Context) {
        if let Some((start, layout)) = finished(&mut self.dealing) {
            let dealt = layout
                .and_then(|layout| game.play(MinesMove::Deal(start, layout.into()), context.now));
            context.or_warn(dealt.map_err(|error| error.wording(context.lang)));
            self.forget_position();
        }
        finished(&mut self.hinting).into_iter().for_each(|hint| self.show(hint, 0));
        self.overlay.collect(game.position().view(), context);
    }

    pub(super) fn scene<'a>(
        &'a self,
        game: &MinesGame,
        shown: &'a dyn Fn(Cell) -> Shown,
    ) -> Scene<'a> {
        Scene::Mines {
            size: game.position().view().size(),
            shown,
            highlights: &self.highlights,
            odds: self.overlay.odds(),
            cursor: Some(self.cursor),
        }
    }

    pub(super) fn words(&self, game: &MinesGame, context: &Context) -> Vec<Block> {
        let note = match (&self.hint, game.position().marked_start()) {
            (Some((hint, stage)), _) => return paragraphs(hint.sentences(*stage, context.lang)),
            _ if self.hinting.is_some() || self.dealing.is_some() => Some(context.waiting()),
            _ if game.has_begun() || self.overlay.is_on => {
                self.overlay.remark(self.cursor, context)
            }
            (_, Some(_)) => {
                Some(context.tr("표시된 칸에서 시작하세요.", "Start at the marked cell.").into())
            }
            (_, None) => {
                Some(context.tr("아무 칸이나 열면 시작합니다.", "Open any cell to begin.").into())
            }
        };
        note.map(|note| Block::Words(note, FAINT)).into_iter().collect()
    }
}
