//! Playing the sliding puzzle: pushes, hints in two voices, and being shown the way.

use alloc::collections::VecDeque;

use binkan_learn::{Guide, Order};
use binkan_play::{
    AnyGame, Exercise, Millis, SlideGame, SlideHint, Style, per_second,
    words::{
        counted,
        modes::{Explained, board_count, splits},
    },
};
use binkan_slide::{Board, Move, Moves};

use super::hover::Hover;
use crate::{
    Action, Answer, Command, Gauge, GaugeKind, Screen, Stage, Task, Words,
    desk::Desk,
    picture::light_on_tile,
    prelude::*,
    sliding::{draw_guide, slides},
    slot::Slot,
};

/// A solution is shown in about half a minute, at a pace between these milliseconds a move.
const SHOW_MILLIS: u64 = 30_000;
const SHOW_PACE: (u64, u64) = (15, 250);

/// A tap this soon after the one that looked at a blindfold board is a slip, and must not hide it.
const DOUBLE_TAP: Millis = Millis(500);

#[derive(Default)]
pub(super) struct SlideHand {
    help: Help,
    /// The plies that were one push with the ply before, in order. Undo and redo take a push whole.
    joined: Vec<usize>,
    hover: Hover,
}

#[derive(Default)]
struct Help {
    shortest: Option<SlideHint>,
    /// The method's voice. It alone stays when the player strays.
    guide: Option<Guide>,
    hinting: Slot,
    solving: Slot,
    /// What is left of the solution that is being shown.
    way: VecDeque<Move>,
    is_shortest: bool,
    /// The corner inside which the hint or the solution is the shortest, if that is all it is.
    inside: Option<String>,
    /// While the solution plays by itself: when its next move is due.
    due: Option<Millis>,
}

fn read_way(letters: &str) -> VecDeque<Move> {
    letters.parse::<Moves>().unwrap_or_default().iter().copied().collect()
}

impl SlideHand {
    /// The log does not mark a push, but its tiles go one way at one instant.
    pub(super) fn new(game: &AnyGame) -> Self {
        let AnyGame::Slide(game) = game else { return Self::default() };
        let pairs = (1..).zip(game.moves().zip(game.moves().skip(1)));
        let joined = pairs.filter(|(_, (one, next))| one == next).map(|(ply, _)| ply).collect();
        Self { joined, ..Self::default() }
    }

    pub(super) fn handle(&mut self, command: &Command, game: &mut SlideGame, now: Millis) {
        if game.style().hides_tiles() && !game.has_begun() {
            if matches!(command, Command::Act(_) | Command::Choose(_) | Command::Press { .. }) {
                game.look(now);
            }
            return;
        }
        let is_learning = game.style().hides_tiles() && game.moves().len() == 0;
        if is_learning && game.elapsed(now) < DOUBLE_TAP && matches!(command, Command::Choose(_)) {
            return;
        }
        match *command {
            Command::Choose(_) | Command::Press { .. } => self.hover = Hover::clicked(),
            Command::Act(_) => self.hover = Hover::default(),
            _ => {}
        }
        match *command {
            Command::Hover(cell) => {
                let board = game.position();
                let blank = board.shape().index(board.blank()).unwrap_or(0);
                if let Some(cell) = self.hover.moved(cell, blank, now) {
                    self.push(&slides(&Command::Choose(cell), board), game, now);
                }
            }
            Command::Act(action @ (Action::Undo | Action::Redo)) => {
                let step = if action == Action::Undo { SlideGame::undo } else { SlideGame::redo };
                while step(game, now) && self.joined.binary_search(&game.moves().len()).is_ok() {}
                self.help = core::mem::take(&mut self.help).after(None, game.position());
            }
            Command::Act(Action::Hint) => self.help.hint(game, now),
            Command::Act(Action::Show) => self.help.show(game, now),
            Command::Act(Action::Step) if self.help.way.is_empty() => {
                self.help.show(game, now);
                self.help.due = None;
            }
            Command::Act(Action::Step) => {
                self.help.due = None;
                self.step(game, now);
            }
            _ => self.push(&slides(command, game.position()), game, now),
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

    pub(super) fn settle(&mut self, game: &mut SlideGame, is_live: bool, desk: &mut Desk) {
        if !is_live {
            self.hover = Hover::default();
        }
        let (help, board, now) = (&mut self.help, game.position(), desk.now.clock);
        if let Some(Answer::Way { letters, inside, .. }) = help.hinting.take() {
            let way = read_way(&letters);
            help.inside = inside;
            let shortest = way.front().and_then(|&step| {
                let tile = board.tile_moved_by(step)?;
                Some(SlideHint::Shortest { tile, step, moves_left: way.len() })
            });
            let guide = help.guide.take().or_else(|| Guide::new(board, Order::Rows));
            (help.guide, help.shortest) = (guide.filter(|_| shortest.is_none()), shortest);
        }
        if let Some(Answer::Way { letters, least, inside }) = help.solving.take() {
            help.way = read_way(&letters);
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
            desk.wake_by(due);
        }
    }

    pub(super) fn slots(&mut self) -> [&mut Slot; 2] {
        [&mut self.help.hinting, &mut self.help.solving]
    }

    pub(super) fn draw(
        &self,
        game: &SlideGame,
        time: Millis,
        stage: &mut Stage,
        screen: &mut Screen,
        lang: Lang,
    ) {
        let (help, board, moves) = (&self.help, game.position(), game.moves_in_all());
        if let Some(count) = board_count(game) {
            stage.gauges.push(Gauge::new(
                GaugeKind::Count,
                &count,
                say!(lang, "{count}판", "board {count}"),
            ));
            stage.name += &format!(".{count}");
        }
        stage.is_blind = game.is_blindfolded();
        let rate = format!("{:.1}", per_second(moves, time).unwrap_or(0.0));
        stage.gauges.extend([
            Gauge::new(GaugeKind::Moves, moves, counted(lang, moves, "수", "move")),
            Gauge::new(GaugeKind::Rate, &rate, say!(lang, "초당 {rate}", "{rate}/s")),
        ]);
        let next = help.way.front().filter(|_| help.due.is_none());
        let tile = help.shortest.as_ref().and_then(SlideHint::tile);
        stage
            .light(light_on_tile(board, tile.or(next.and_then(|&step| board.tile_moved_by(step)))));
        let goal = (!game.has_begun()).then(|| {
            let width = board.shape().width();
            Words::Quiet(say!(
                lang,
                "맨 윗줄에 1부터 {width}까지, 이어서 아랫줄도 차례대로 맞추고 빈칸을 맨 끝에 두세요.",
                "Slide the tiles into order: 1 to {width} along the top, and so on down, with the blank last."
            ))
        });
        let guided = help.guide.as_ref().filter(|_| help.hinting.is_empty());
        screen.words = (guided.map(|guide| draw_guide(guide, board, true, stage, lang)))
            .or(help.words(lang))
            .or(words_of_style(game, stage.is_blind, lang))
            .unwrap_or_else(|| goal.into_iter().chain([Words::Controls]).collect());
        screen.switched_on.extend(help.due.map(|_| Action::Show));
        let records = match game.style() {
            Style::Fewest => lang.pick(
                "힌트나 풀이 보기를 쓴 게임은 최고 기록에 들지 않습니다.",
                "A game with a hint or the solution sets no record.",
            ),
            _ => lang.pick(
                "힌트, 풀이 보기, 되돌리기를 쓴 게임은 최고 기록에 들지 않습니다.",
                "A game with a hint, the solution or an undo sets no record.",
            ),
        };
        screen.help = say!(
            lang,
            "타일을 순서대로 놓고 빈칸을 맨 끝에 두세요. 타일은 화살표 방향으로 움직이고, 누르면 한 줄이 함께 밀립니다.\n힌트를 다시 물으면 사람이 배울 수 있는 풀이법의 다음 단계를 알려 줍니다.\n{records}",
            "Put the tiles in order, with the blank last. A tile goes the way of the arrow, and a click slides a whole row or column.\nAsk for a hint again to hear the next step of a method that you can learn.\n{records}"
        );
    }
}

/// What the mode asks, and the latest splits. The plain game has nothing to add.
fn words_of_style(game: &SlideGame, is_blind: bool, lang: Lang) -> Option<Vec<Words>> {
    const SPLITS_SHOWN: usize = 6;
    let (style, mut splits) = (game.style(), splits(game, lang));
    splits.drain(..splits.len().saturating_sub(SPLITS_SHOWN));
    let offer = match (is_blind, game.has_begun()) {
        (false, _) => Words::Controls,
        (_, false) => Words::offer(
            Action::Open,
            lang.pick("판 보기 (시계 시작)", "Look, and start the clock"),
        ),
        (_, true) => Words::offer(
            Action::Hint,
            lang.pick("기록을 포기하고 숫자 보기", "Show the numbers (no record)"),
        ),
    };
    let splits = (!splits.is_empty()).then(|| Words::facts(splits, lang));
    let mut words = [Words::Quiet(style.explanation(lang).into()), offer];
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
                hinting: Slot::thinking(Task::Shortest(Exercise::Slide(board).to_text())),
                guide: self.guide.take(),
                ..Self::default()
            },
        };
        game.note_hint(now);
    }

    /// Starts the solution playing, or stops it.
    fn show(&mut self, game: &mut SlideGame, now: Millis) {
        if self.way.is_empty() && !self.solving.is_waiting() {
            let position = Exercise::Slide(game.position().clone()).to_text();
            *self = Self { solving: Slot::thinking(Task::Solve(position)), ..Self::default() };
            game.note_hint(now);
        }
        self.due = self.due.xor(Some(now));
    }

    fn words(&self, lang: Lang) -> Option<Vec<Words>> {
        if let Some(hint) = &self.shortest {
            let method = lang.pick("배울 수 있는 풀이법 보기", "Show a method that I can learn");
            let said = hint.wording_inside(self.inside.as_deref(), lang);
            return Some(vec![Words::Lead(said), Words::offer(Action::Hint, method)]);
        }
        if self.way.is_empty() {
            return self.hinting.status(lang).or(self.solving.status(lang));
        }
        let left = counted(lang, self.way.len(), "수", "move");
        let mut words = vec![Words::Lead(match &self.inside {
            Some(corner) => say!(
                lang,
                "남은 {corner} 안에서의 최단 풀이가 {left} 남았습니다.",
                "The shortest way inside the last {corner} has {left} left."
            ),
            None if self.is_shortest => {
                say!(lang, "최단 풀이가 {left} 남았습니다.", "The shortest way has {left} left.")
            }
            None => say!(lang, "이 풀이는 {left} 남았습니다.", "This solution has {left} left."),
        })];
        let step = Words::offer(Action::Step, lang.pick("한 수 두기", "Make one move"));
        words.extend(self.due.is_none().then_some(step));
        Some(words)
    }
}
