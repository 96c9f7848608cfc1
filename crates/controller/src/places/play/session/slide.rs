//! Playing the sliding puzzle: pushes, hints in two voices, and being shown the way.

use alloc::collections::VecDeque;

use binkan_learn::{Guide, Order};
use binkan_play::{
    AnyGame, GridColours, Millis, SlideGame, SlideHint, Style, per_second,
    words::{
        modes::{Explained, board_count, splits},
        moves,
    },
};
use binkan_slide::{Board, Move};

use super::hover::Hover;
use crate::{
    Action, Gauge, GaugeKind, Input, Picture, Screen, Stage, Words,
    board::{
        picture::light_on_tile,
        sliding::{draw_guide, slides},
    },
    context::Context,
    prelude::*,
    slot::{AnySlot, Slot},
    tasks,
    tasks::Way,
};

/// A solution is shown in about half a minute, at a pace between these milliseconds a move.
const SHOW_MILLIS: u64 = 30_000;
const SHOW_PACE: (u64, u64) = (15, 250);

/// A tap this soon after the one that looked at a blindfold board is a slip, and must not hide it.
const DOUBLE_TAP: Millis = Millis(500);

#[derive(Default)]
pub(super) struct SlideControls {
    help: Help,
    /// The plies that were one push with the ply before, in order. Undo and redo take a push whole.
    joined: Vec<usize>,
    hover: Hover,
    colours: GridColours,
}

#[derive(Default)]
struct Help {
    shortest: Option<SlideHint>,
    /// The method's voice. It alone stays when the player strays.
    guide: Option<Guide>,
    hinting: Slot<Option<Way>>,
    solving: Slot<Way>,
    /// What is left of the solution that is being shown.
    way: VecDeque<Move>,
    is_shortest: bool,
    /// The corner inside which the hint or the solution is the shortest, if that is all it is.
    inside: Option<String>,
    /// While the solution plays by itself: when its next move is due.
    due: Option<Millis>,
}

impl SlideControls {
    /// The log does not mark a push, but its tiles go one way at one instant.
    pub(super) fn new(game: &AnyGame) -> Self {
        let AnyGame::Slide(game) = game else { return Self::default() };
        let pairs = (1..).zip(game.moves().zip(game.moves().skip(1)));
        let joined = pairs.filter(|(_, (one, next))| one == next).map(|(ply, _)| ply).collect();
        Self { joined, ..Self::default() }
    }

    pub(super) fn handle(&mut self, input: Input, game: &mut SlideGame, now: Millis) {
        if game.style().hides_tiles() && !game.has_begun() {
            if matches!(input, Input::Act(_) | Input::Choose(_) | Input::Press { .. }) {
                game.look(now);
            }
            return;
        }
        let is_learning = game.style().hides_tiles() && game.moves().len() == 0;
        if is_learning && game.elapsed(now) < DOUBLE_TAP && matches!(input, Input::Choose(_)) {
            return;
        }
        match input {
            Input::Choose(_) | Input::Press { .. } => self.hover = Hover::clicked(),
            Input::Act(_) => self.hover = Hover::default(),
            _ => {}
        }
        match input {
            Input::Hover(cell) => {
                let board = game.position();
                let blank = board.shape().index(board.blank()).unwrap_or(0);
                if let Some(cell) = self.hover.moved(cell, blank, now) {
                    self.push(&slides(Input::Choose(cell), board), game, now);
                }
            }
            Input::Act(action @ (Action::Undo | Action::Redo)) => {
                let step = if action == Action::Undo { SlideGame::undo } else { SlideGame::redo };
                while step(game, now) && self.joined.binary_search(&game.moves().len()).is_ok() {}
                self.help = core::mem::take(&mut self.help).after(None, game.position());
                self.colours = GridColours::default();
            }
            Input::Act(Action::Hint) => self.help.hint(game, now),
            Input::Act(Action::Show) => self.help.show(game, now),
            Input::Act(Action::Step) if self.help.way.is_empty() => {
                self.help.show(game, now);
                self.help.due = None;
            }
            Input::Act(Action::Step) => {
                self.help.due = None;
                self.step(game, now);
            }
            _ => self.push(&slides(input, game.position()), game, now),
        }
    }

    fn push(&mut self, moves: &[Move], game: &mut SlideGame, now: Millis) {
        for (index, &step) in moves.iter().enumerate() {
            let ply = game.moves().len();
            if game.make(step, now).is_err() {
                return;
            }
            if game.moves().len() == 0 {
                // The next board of a relay or a marathon has come.
                return *self = Self { hover: self.hover.for_next_board(), ..Self::default() };
            }
            self.joined.truncate(self.joined.partition_point(|&joined| joined < ply));
            self.joined.extend((index > 0).then_some(ply));
            self.help = core::mem::take(&mut self.help).after(Some(step), game.position());
        }
    }

    fn step(&mut self, game: &mut SlideGame, now: Millis) {
        let next = self.help.way.front().copied();
        self.push(next.as_slice(), game, now);
    }

    pub(super) fn settle(&mut self, game: &mut SlideGame, is_live: bool, context: &mut Context) {
        if !is_live {
            self.hover = Hover::default();
        }
        let (help, board, now) = (&mut self.help, game.position(), context.now.clock);
        self.colours = self.colours.follow(board);
        if let Some(found) = help.hinting.take() {
            let (way, inside) = found.map(|way| (way.moves, way.inside)).unwrap_or_default();
            help.inside = inside;
            let shortest = way.first().and_then(|&step| {
                let tile = board.tile_moved_by(step)?;
                Some(SlideHint::Shortest { tile, step, moves_left: way.len() })
            });
            let guide = help.guide.take().or_else(|| Guide::new(board, Order::Rows));
            (help.guide, help.shortest) = (guide.filter(|_| shortest.is_none()), shortest);
        }
        if let Some(Way { moves, least, inside }) = help.solving.take() {
            help.way = moves.iter().copied().collect();
            (help.is_shortest, help.inside) = (help.way.len() == least, inside);
        }
        // A solution never plays unseen.
        help.due = help.due.filter(|_| is_live);
        let Some(due) = help.due.filter(|_| !help.way.is_empty()) else { return };
        if due <= now {
            self.step(game, now);
            let pace =
                (SHOW_MILLIS / (self.help.way.len() as u64 + 1)).clamp(SHOW_PACE.0, SHOW_PACE.1);
            self.help.due = Some(Millis(now.0 + pace)).filter(|_| !self.help.way.is_empty());
        }
        if let Some(due) = self.help.due {
            context.wake_by(due);
        }
    }

    pub(super) fn slots(&mut self) -> [&mut dyn AnySlot; 2] {
        [&mut self.help.hinting, &mut self.help.solving]
    }

    pub(super) fn draw(
        &self,
        game: &SlideGame,
        time: Millis,
        stage: &mut Stage,
        screen: &mut Screen,
        context: &Context,
    ) {
        let is_new = !context.preferences.has_moved.slide.or(false);
        let (help, board, moves) = (&self.help, game.position(), game.moves_in_all());
        if let Some(count) = board_count(game) {
            stage.gauges.push(Gauge::new(GaugeKind::Count, &count, message!("board-count", count)));
            stage.name += &format!(".{count}");
        }
        stage.is_blind = game.is_blindfolded();
        if let Picture::Slide { halves, .. } = &mut stage.picture {
            *halves = self.colours.follow(board).bands(board.shape());
        }
        let rate = format!("{:.1}", per_second(moves, time).unwrap_or(0.0));
        stage.gauges.extend([
            Gauge::new(GaugeKind::Moves, moves.to_string(), binkan_play::words::moves(moves)),
            Gauge::new(GaugeKind::Rate, &rate, message!("rate-s", rate)),
        ]);
        let next = help.way.front().filter(|_| help.due.is_none());
        let tile = help.shortest.as_ref().and_then(SlideHint::tile);
        stage
            .light(light_on_tile(board, tile.or(next.and_then(|&step| board.tile_moved_by(step)))));
        let goal = is_new.then(|| {
            let width = board.shape().width();
            Words::Quiet(message!("slide-tiles-into-order-1", width))
        });
        let guided = help.guide.as_ref().filter(|_| help.hinting.is_empty());
        screen.words = (guided.map(|guide| draw_guide(guide, board, true, stage)))
            .or(help.words())
            .or(words_of_style(game, stage.is_blind))
            .unwrap_or_else(|| goal.into_iter().chain([Words::Controls]).collect());
        screen.words.retain(|words| is_new || *words != Words::Controls);
        screen.switched_on.extend(help.due.map(|_| Action::Show));
        let records = match game.style() {
            Style::Fewest => message!("game-hint-solution-sets"),
            _ => message!("game-hint-solution-undo"),
        };
        screen.help = message!("put-tiles-order-blank", records);
    }
}

/// What the mode asks, and the latest splits. The plain game has nothing to add.
fn words_of_style(game: &SlideGame, is_blind: bool) -> Option<Vec<Words>> {
    const SPLITS_SHOWN: usize = 6;
    let (style, mut splits) = (game.style(), splits(game));
    splits.drain(..splits.len().saturating_sub(SPLITS_SHOWN));
    let offer = match (is_blind, game.has_begun()) {
        (false, _) => Words::Controls,
        (_, false) => Words::Offer(Action::Open, message!("look-start-clock")),
        (_, true) => Words::Offer(Action::Hint, message!("show-numbers-no-record")),
    };
    let splits = (!splits.is_empty()).then_some(Words::Facts(splits));
    let mut words = [Words::Quiet(style.explanation()), offer];
    if is_blind && !game.has_begun() {
        // A small phone shows only the first, and nothing can be done without it.
        words.reverse();
    }
    (style != Style::Single).then(|| words.into_iter().chain(splits).collect())
}

impl Help {
    /// What is left of it on the board that a move, or an undo, has led to.
    fn after(mut self, step: Option<Move>, board: &Board) -> Self {
        let guide = self.guide.and_then(|guide| guide.after(board));
        match self.way.pop_front() == step {
            true => {
                let Self { way, is_shortest, inside, .. } = self;
                Self { way, is_shortest, inside, guide, ..Self::default() }
            }
            false => Self { guide, ..Self::default() },
        }
    }

    /// The two voices take turns: a shortest move, and the next step of the method.
    fn hint(&mut self, game: &mut SlideGame, now: Millis) {
        let board = game.position().clone();
        *self = match self.shortest {
            _ if self.hinting.is_waiting() => return,
            Some(_) => Self { guide: Guide::new(&board, Order::Rows), ..Self::default() },
            None => Self {
                hinting: tasks::Shortest(board).ask(),
                guide: self.guide.take(),
                ..Self::default()
            },
        };
        game.note_hint(now);
    }

    /// Starts the solution playing, or stops it.
    fn show(&mut self, game: &mut SlideGame, now: Millis) {
        if self.way.is_empty() && !self.solving.is_waiting() {
            *self =
                Self { solving: tasks::Solve(game.position().clone()).ask(), ..Self::default() };
            game.note_hint(now);
        }
        self.due = if self.due.is_some() { None } else { Some(now) };
    }

    fn words(&self) -> Option<Vec<Words>> {
        if let Some(hint) = &self.shortest {
            let method = message!("show-method-i-can");
            let said = hint.wording_inside(self.inside.as_deref());
            return Some(vec![Words::Lead(said), Words::Offer(Action::Hint, method)]);
        }
        if self.way.is_empty() {
            return self.hinting.status().or(self.solving.status());
        }
        let left = moves(self.way.len());
        let mut words = vec![Words::Lead(match &self.inside {
            Some(corner) => message!("shortest-way-inside-last", corner, left),
            None if self.is_shortest => {
                message!("shortest-way-left", left)
            }
            None => message!("solution-left", left),
        })];
        let step = Words::Offer(Action::Step, message!("make-one-move"));
        words.extend(self.due.is_none().then_some(step));
        Some(words)
    }
}
