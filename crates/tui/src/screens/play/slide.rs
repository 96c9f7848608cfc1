//! Playing the sliding puzzle.

use std::{collections::VecDeque, time::Duration};

use binkan_grid::Cell;
use binkan_play::{
    Millis, SlideGame, SlideHint, per_second, say,
    words::{Wording, counted},
};
use binkan_slide::{Effort, Metric, Move, Solution, solve};
use binkan_store::Setting;
use crossterm::event::{MouseButton, MouseEventKind};

use crate::{
    context::Context,
    job::{Job, finished},
    keys::Action,
    theme::{FAINT, PLAIN},
    widgets::{panel::Block, stage::Scene},
};

#[derive(Default)]
pub(super) struct SlideFace {
    hint: Option<SlideHint>,
    hinting: Option<Job<Option<SlideHint>>>,
    solving: Option<Job<Solution>>,
    /// What is left of the solution that is being shown, and whether it is proved shortest.
    solution: (VecDeque<Move>, bool),
    /// While it plays by itself: when its next move is due.
    due: Option<Millis>,
}

/// The tile goes the way of the arrow.
pub(in crate::screens) fn move_for(action: Action) -> Option<Move> {
    match action {
        Action::Up => Some(Move::Up),
        Action::Down => Some(Move::Down),
        Action::Left => Some(Move::Left),
        Action::Right => Some(Move::Right),
        _ => None,
    }
}

pub(super) fn advice(context: &Context) -> &'static str {
    context.tr(
        "타일을 순서대로 놓고 빈칸을 맨 끝에 두세요. 타일은 화살표 방향으로 움직이고, 누르면 한 줄이 함께 밀립니다.\n힌트를 다시 물으면 사람이 배울 수 있는 풀이법의 다음 단계를 알려 줍니다.\n힌트, 풀이 보기, 되돌리기를 쓴 게임은 최고 기록에 들지 않습니다.",
        "Put the tiles in order, with the blank last. A tile goes the way of the arrow, and a click slides a whole row or column.\nAsk for a hint again to hear the next step of a method that you can learn.\nA game with a hint, the solution or an undo sets no record.",
    )
}

pub(super) fn status(game: &SlideGame, time: Millis, context: &Context) -> String {
    let (moves, rate) = (
        counted(context.lang, game.moves().len(), "수", "move"),
        per_second(game.moves().len(), time).unwrap_or(0.0),
    );
    say!(context.lang, "{moves}   초당 {rate:.1}", "{moves}   {rate:.1}/s")
}

impl SlideFace {
    pub(super) fn stop_showing(&mut self) {
        self.due = None;
    }

    fn slide(&mut self, moves: &[Move], game: &mut SlideGame, context: &Context) {
        for &step in moves {
            if game.make(step, context.now).is_ok() {
                // A player who follows a step of the method keeps its words.
                *self = Self {
                    hint: self.hint.take().and_then(|hint| {
                        hint.after(game.position().tile_moved_by(step.opposite())?)
                    }),
                    ..Self::default()
                };
            }
        }
    }

    pub(super) fn act(&mut self, action: Action, game: &mut SlideGame, context: &Context) {
        let board = game.position().clone();
        match action {
            _ if game.outcome().is_some() => {}
            Action::Hint => {
                let wants_method = matches!(self.hint, Some(SlideHint::Shortest { .. }));
                let hinting = context.solve(move |shelf, budget| {
                    if wants_method {
                        SlideHint::method(&board)
                    } else {
                        SlideHint::shortest(&board, shelf, budget)
                    }
                });
                *self = Self { hinting: Some(hinting), ..Self::default() };
                game.note_hint(context.now);
            }
            Action::Show | Action::Step if self.solution.0.is_empty() => {
                self.solving.get_or_insert_with(|| {
                    context.solve(move |shelf, budget| {
                        solve(&board, Metric::SingleTile, Effort::Usual, shelf, budget)
                    })
                });
                (self.hint, self.due) = (None, (action == Action::Show).then_some(context.now));
                game.note_hint(context.now);
            }
            Action::Show => self.due = self.due.xor(Some(context.now)),
            Action::Step => {
                self.due = None;
                self.step(game, context);
            }
            _ => self.slide(move_for(action).as_slice(), game, context),
        }
    }

    fn step(&mut self, game: &mut SlideGame, context: &Context) {
        let made = self.solution.0.pop_front().map(|step| game.make(step, context.now));
        debug_assert!(made.is_none_or(|made| made.is_ok()), "the solution is for this position");
    }

    pub(super) fn point(
        &mut self,
        kind: MouseEventKind,
        cell: Option<Cell>,
        game: &mut SlideGame,
        context: &Context,
    ) {
        let slides = match kind {
            MouseEventKind::Down(MouseButton::Left) | MouseEventKind::Drag(MouseButton::Left) => {
                true
            }
            MouseEventKind::Moved => context.settings.is_on(Setting::HOVER),
            _ => false,
        };
        if let Some(cell) = cell.filter(|_| slides) {
            self.slide(&game.position().moves_to(cell), game, context);
        }
    }

    pub(super) fn collect(&mut self, game: &mut SlideGame, context: &Context) {
        self.hint = finished(&mut self.hinting).unwrap_or(self.hint.take());
        if let Some(solution) = finished(&mut self.solving) {
            self.solution = (solution.moves.iter().copied().collect(), solution.is_optimal());
        }
        if self.due.is_some_and(|due| due <= context.now) && !self.solution.0.is_empty() {
            self.step(game, context);
            // A long solution goes faster.
            self.due = Some(Millis(
                context.now.0 + (30_000 / (self.solution.0.len() as u64 + 1)).clamp(15, 250),
            ));
        }
    }

    pub(super) fn next_tick(&self, context: &Context) -> Option<Duration> {
        self.due
            .filter(|_| !self.solution.0.is_empty())
            .map(|due| Duration::from_millis(due.since(context.now).0))
    }

    pub(super) fn scene<'a>(&self, game: &'a SlideGame) -> Scene<'a> {
        let next = self
            .solution
            .0
            .front()
            .filter(|_| self.due.is_none())
            .and_then(|&step| game.position().tile_moved_by(step));
        Scene::Slide {
            board: game.position(),
            lit: self.hint.as_ref().and_then(SlideHint::tile).or(next),
        }
    }

    pub(super) fn words(&self, game: &SlideGame, context: &Context) -> Vec<Block> {
        let (lang, left) =
            (context.lang, counted(context.lang, self.solution.0.len(), "수", "move"));
        let [show, step] = [Action::Show, Action::Step].map(|action| context.keys.first(action));
        let controls = say!(
            lang,
            "{show} 멈추기와 계속하기, {step} 한 수씩",
            "{show} pauses and goes on, and {step} makes one move."
        );
        match (&self.hint, &self.solution) {
            (Some(hint), _) => vec![Block::Words(hint.wording(lang), PLAIN)],
            _ if self.hinting.is_some() || self.solving.is_some() => {
                vec![Block::Words(context.waiting(), FAINT)]
            }
            (_, (moves, _)) if moves.is_empty() && game.has_begun() => Vec::new(),
            (_, (moves, _)) if moves.is_empty() => vec![Block::Words(
                say!(
                    lang,
                    "화살표 키나 마우스로 타일을 미세요.",
                    "Slide tiles with the arrows or the mouse."
                ),
                FAINT,
            )],
            (_, (_, true)) => vec![
                Block::Words(
                    say!(
                        lang,
                        "최단 풀이가 {left} 남았습니다.",
                        "The shortest way has {left} left."
                    ),
                    PLAIN,
                ),
                Block::Words(controls, FAINT),
            ],
            _ => vec![
                Block::Words(
                    say!(lang, "이 풀이는 {left} 남았습니다.", "This solution has {left} left."),
                    PLAIN,
                ),
                Block::Words(controls, FAINT),
            ],
        }
    }
}
