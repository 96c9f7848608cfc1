//! Following a solution a step at a time, with the real puzzle in hand. The boards and the moves here
//! are the solvers', which are the player's turned half round if the blank belongs first.

use alloc::collections::VecDeque;

use binkan_learn::{Guide, Order};
use binkan_play::{Origin, Replay, words::slide::step};
use binkan_slide::{Board, Move, Moves, Shape, Target};

use super::is_blank_first;
use crate::{
    Action, Input, Picture, PlayCommand, Screen, Stage, Words,
    board::{picture::light_on_tile, sliding::slides},
    prelude::*,
    slot::{AnySlot, Slot},
    tasks,
    tasks::Way,
};

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Voice {
    Shortest,
    /// Row by row, with the goal of each stretch.
    Method,
}

pub(super) struct Following {
    target: Target,
    board: Board,
    done: Vec<Move>,
    /// The rest of the shortest way, and how many moves were done when it was found.
    ahead: VecDeque<Move>,
    planned_at: usize,
    solving: Slot<Way>,
    /// What is proved of that way.
    claim: Message,
    guide: Option<Guide>,
    /// The tile that has just been moved against the advice.
    slip: Option<usize>,
}

fn voice(context: &Context) -> Voice {
    context.preferences.puzzle_voice.or(Voice::Shortest)
}

impl Following {
    pub(super) fn new(start: Board, target: Target, context: &Context) -> Self {
        let done: Moves = context
            .preferences
            .puzzle_moves
            .get()
            .and_then(|moves| moves.parse().ok())
            .unwrap_or_default();
        let (board, done) =
            start.after(&done).map_or((start, Vec::new()), |board| (board, done.to_vec()));
        let (ahead, solving, claim) = Default::default();
        Self { target, board, done, ahead, planned_at: 0, solving, claim, guide: None, slip: None }
    }

    /// As the player's puzzle has them.
    pub(super) fn tiles(&self) -> (Shape, Vec<usize>) {
        (self.board.shape(), self.target.written(&self.board))
    }

    pub(super) fn has_moved(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn slot(&mut self) -> &mut dyn AnySlot {
        &mut self.solving
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let onward: &[Action] = if self.board.is_solved() {
            &[]
        } else {
            &[Up, Down, Left, Right, Open, Step, Hint, Retry]
        };
        let back: &[Action] = if self.has_moved() { &[StepBack, Undo] } else { &[] };
        [onward, back].concat()
    }

    fn next_move(&self) -> Option<Move> {
        match &self.guide {
            Some(guide) => guide.next_move(&self.board),
            None => self.ahead.front().copied(),
        }
    }

    fn make(&mut self, step: Move) {
        let (advised, Some(tile)) = (self.next_move(), self.board.tile_moved_by(step)) else {
            return;
        };
        let _ = self.board.slide(step);
        self.done.push(step);
        self.guide = self.guide.take().and_then(|guide| guide.after(&self.board));
        // Of several tiles that slide together, the last is the one that was pushed.
        if self.slip.is_some() || advised.is_some_and(|advised| advised != step) {
            self.slip = Some(self.target.written_number(tile));
        }
        if self.ahead.pop_front() != Some(step) {
            self.forget_way();
        }
    }

    fn forget_way(&mut self) {
        (self.ahead, self.solving) = Default::default();
    }

    pub(super) fn input(&mut self, input: Input, context: &mut Context) {
        let slides = match input {
            Input::Act(Action::Step | Action::Open) => self.next_move().into_iter().collect(),
            Input::Act(Action::StepBack) if let Some(step) = self.done.pop() => {
                let _ = self.board.slide(step.opposite());
                self.ahead.push_front(step);
                if self.done.len() < self.planned_at
                    || self.guide.take().is_some()
                    || self.solving.is_waiting()
                {
                    self.forget_way();
                }
                (self.guide, self.slip) = (None, None);
                Vec::new()
            }
            Input::Act(Action::Hint) => {
                let other =
                    if voice(context) == Voice::Method { Voice::Shortest } else { Voice::Method };
                context.preferences.puzzle_voice.set(other);
                (self.guide, self.slip) = (None, None);
                return self.forget_way();
            }
            Input::Act(Action::Retry) => return self.play_on(context),
            Input::Act(_) => {
                self.target.orient(slides(input, &self.board).into_iter().collect()).to_vec()
            }
            Input::Choose(cell) | Input::Press { button: 0, cell: Some(cell) }
                if cell < self.board.shape().area() =>
            {
                slides(Input::Choose(self.turned(cell, context)), &self.board)
            }
            _ => return,
        };
        self.slip = self.slip.filter(|_| slides.is_empty());
        slides.into_iter().for_each(|step| self.make(step));
        context
            .preferences
            .puzzle_moves
            .set(Moves::from_iter(self.done.iter().copied()).to_string());
    }

    /// From the player's cell to the solvers', or back.
    fn turned(&self, cell: usize, context: &Context) -> usize {
        if is_blank_first(context) { self.board.shape().area() - 1 - cell } else { cell }
    }

    /// The way has been shown, so the game sets no record.
    fn play_on(&self, context: &mut Context) {
        let mut replay = Replay::new(
            binkan_play::AnyGame::from(self.board.clone()),
            Origin::Chosen,
            context.fresh_stamp(),
        );
        replay.mark_helped();
        context.send(PlayCommand::Begin(replay.into()));
        context.notice = is_blank_first(context).then(|| message!("game-is-turned-round"));
    }

    pub(super) fn settle(&mut self, context: &Context) {
        if let Some(way) = self.solving.take() {
            (self.claim, self.planned_at) = (way.wording(), self.done.len());
            self.ahead = way.moves.iter().copied().collect();
        }
        match voice(context) {
            _ if self.board.is_solved() => {}
            Voice::Method => {
                self.guide = self.guide.take().or_else(|| Guide::new(&self.board, Order::Rows))
            }
            Voice::Shortest if self.ahead.is_empty() && self.solving.is_empty() => {
                self.solving = tasks::Solve(self.board.clone()).ask()
            }
            Voice::Shortest => {}
        }
    }

    pub(super) fn draw(&self, picture: Picture, screen: &mut Screen, context: &Context) {
        let mut stage = Stage::new("following", picture);
        let (made, other_voice) = (
            self.done.len(),
            if voice(context) == Voice::Method {
                message!("shortest-way-instead")
            } else {
                message!("row-by-row-instead")
            },
        );
        let next =
            self.next_move().and_then(|slide| Some((self.board.tile_moved_by(slide)?, slide)));
        screen.words = match next {
            Some((tile, slide)) => {
                let lights = light_on_tile(&self.board, Some(tile)).into_iter();
                stage.light(
                    lights.map(|(cell, light)| (self.turned(cell, context), light)).collect(),
                );
                let way = self.target.orient(Moves::from_iter([slide]))[0];
                vec![Words::Step(step(self.target.written_number(tile), way))]
            }
            None if self.board.is_solved() => vec![Words::Won(message!("figures-solved"))],
            None => self.solving.status().unwrap_or_default(),
        };
        screen.words.extend(self.slip.map(|tile| Words::Plain(message!("you-moved-tile", tile))));
        if let Some(guide) = &self.guide {
            let mark = |(tile, cell)| {
                Some((
                    self.turned(cell, context),
                    self.target.written_number(binkan_slide::Tile::new(tile)?),
                ))
            };
            stage.targets = guide.targets().into_iter().filter_map(mark).collect();
            screen.words.extend(
                guide
                    .sentences_for(is_blank_first(context).then(|| self.board.shape()))
                    .into_iter()
                    .map(Words::Plain),
            );
        } else if next.is_some() {
            let count =
                message!("step-number-of", number = made + 1, count = made + self.ahead.len());
            let claim = (made == 0).then(|| self.claim.clone());
            screen.words.push(Words::Plain(Message::sentences([count].into_iter().chain(claim))));
        }
        match context.preferences.analysis_text.slide.get() {
            _ if made > 0 || next.is_none() => {}
            Some(_) => screen.words.push(Words::Quiet(message!("puzzle-how-to-follow"))),
            None => screen.words.insert(1, Words::Quiet(message!("puzzle-is-an-example"))),
        }
        if !self.board.is_solved() {
            screen.words.extend([
                Words::Offer(Action::Hint, other_voice.clone()),
                Words::Offer(Action::Retry, message!("play-from-here")),
            ]);
        }
        screen.labels.extend([
            (Action::Open, Action::Step.label()),
            (Action::Hint, other_voice),
            (Action::Retry, message!("play-from-here")),
        ]);
        screen.offer_tools(&[
            Action::New,
            Action::Share,
            if self.has_moved() { Action::StepBack } else { Action::Undo },
            Action::Step,
        ]);
        (screen.primary, screen.stage) = (Some(Action::Step), Some(stage));
    }
}
