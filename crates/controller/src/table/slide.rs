//! Playing the sliding puzzle: pushes, hints in two voices, and being shown the way.

use alloc::collections::{BTreeSet, VecDeque};

use binkan_play::{AnyGame, Exercise, Millis, SlideGame, SlideHint, per_second, words::counted};
use binkan_slide::{Move, Moves};

use crate::{
    Action, Answer, Command, Gauge, GaugeKind, Screen, Stage, Task, Words, desk::Desk,
    picture::light_on_tile, prelude::*, slot::Slot,
};

/// A solution is shown in about half a minute, at a pace between these milliseconds a move.
const SHOW_MILLIS: u64 = 30_000;
const SHOW_PACE: (u64, u64) = (15, 250);

#[derive(Default)]
pub(super) struct SlideHand {
    help: Help,
    /// The plies that were one push with the ply before. Undo and redo take a push whole.
    joined: BTreeSet<usize>,
}

/// All of it ends when the player strays.
#[derive(Default)]
struct Help {
    hint: Option<SlideHint>,
    hinting: Slot,
    solving: Slot,
    /// What is left of the solution that is being shown.
    way: VecDeque<Move>,
    is_shortest: bool,
    /// While the solution plays by itself: when its next move is due.
    due: Option<Millis>,
}

/// The tile goes the way of the arrow.
pub(crate) fn move_for(action: Action) -> Option<Move> {
    let moves = [Move::Up, Move::Down, Move::Left, Move::Right];
    Action::ARROWS.iter().position(|&arrow| arrow == action).map(|index| moves[index])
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
        let board = game.position();
        match *command {
            Command::Act(action @ (Action::Undo | Action::Redo)) => {
                let step = if action == Action::Undo { SlideGame::undo } else { SlideGame::redo };
                while step(game, now) && self.joined.contains(&game.moves().len()) {}
                self.help = Help::default();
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
            Command::Act(action) => self.push(move_for(action).as_slice(), game, now),
            Command::Choose(cell) if cell < board.shape().area() => {
                self.push(&board.moves_to(board.shape().cell_at(cell)), game, now);
            }
            _ => {}
        }
    }

    fn push(&mut self, moves: &[Move], game: &mut SlideGame, now: Millis) {
        for (index, &step) in moves.iter().enumerate() {
            let (ply, tile) = (game.moves().len(), game.position().tile_moved_by(step));
            let Some(tile) = tile.filter(|_| game.make(step, now).is_ok()) else { return };
            self.joined.split_off(&ply);
            self.joined.extend((index > 0).then_some(ply));
            // A player who follows the help keeps what is left of it.
            let Help { hint, mut way, is_shortest, .. } = core::mem::take(&mut self.help);
            self.help.hint = hint.and_then(|hint| hint.after(tile));
            if way.pop_front() == Some(step) {
                (self.help.way, self.help.is_shortest) = (way, is_shortest);
            }
        }
    }

    fn step(&mut self, game: &mut SlideGame, now: Millis) {
        let next = self.help.way.front().copied();
        self.push(next.as_slice(), game, now);
    }

    pub(super) fn settle(&mut self, game: &mut SlideGame, is_live: bool, desk: &mut Desk) {
        let (help, board, now) = (&mut self.help, game.position(), desk.now.clock);
        if let Some(Answer::Way { letters, .. }) = help.hinting.take() {
            let way = read_way(&letters);
            let shortest = way.front().and_then(|&step| {
                let tile = board.tile_moved_by(step)?;
                Some(SlideHint::Shortest { tile, step, moves_left: way.len() })
            });
            help.hint = shortest.or_else(|| SlideHint::method(board));
        }
        if let Some(Answer::Way { letters, is_shortest }) = help.solving.take() {
            (help.way, help.is_shortest) = (read_way(&letters), is_shortest);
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
        let (help, board, moves) = (&self.help, game.position(), game.moves().len());
        let rate = format!("{:.1}", per_second(moves, time).unwrap_or(0.0));
        stage.gauges.extend([
            Gauge::new(GaugeKind::Moves, moves, counted(lang, moves, "수", "move")),
            Gauge::new(GaugeKind::Rate, &rate, say!(lang, "초당 {rate}", "{rate}/s")),
        ]);
        let next = help.way.front().filter(|_| help.due.is_none());
        let tile = help.hint.as_ref().and_then(SlideHint::tile);
        stage
            .light(light_on_tile(board, tile.or(next.and_then(|&step| board.tile_moved_by(step)))));
        let goal = (!game.has_begun()).then(|| {
            Words::Quiet(say!(
                lang,
                "타일을 밀어 순서대로 맞추세요. 막히면 힌트를 보세요.",
                "Slide the tiles into order. If you are stuck, ask for a hint."
            ))
        });
        screen.words =
            help.words(lang).unwrap_or_else(|| goal.into_iter().chain([Words::Controls]).collect());
        screen.switched_on.extend(help.due.map(|_| Action::Show));
        screen.help = say!(
            lang,
            "타일을 순서대로 놓고 빈칸을 맨 끝에 두세요. 타일은 화살표 방향으로 움직이고, 누르면 한 줄이 함께 밀립니다.\n힌트를 다시 물으면 사람이 배울 수 있는 풀이법의 다음 단계를 알려 줍니다.\n힌트, 풀이 보기, 되돌리기를 쓴 게임은 최고 기록에 들지 않습니다.",
            "Put the tiles in order, with the blank last. A tile goes the way of the arrow, and a click slides a whole row or column.\nAsk for a hint again to hear the next step of a method that you can learn.\nA game with a hint, the solution or an undo sets no record."
        );
    }
}

impl Help {
    /// The two voices take turns: a shortest move, and the next step of the method.
    fn hint(&mut self, game: &mut SlideGame, now: Millis) {
        let board = game.position().clone();
        *self = match self.hint {
            _ if self.hinting.is_waiting() => return,
            Some(SlideHint::Shortest { .. }) => {
                Self { hint: SlideHint::method(&board), ..Self::default() }
            }
            _ => Self {
                hinting: Slot::thinking(Task::Shortest(Exercise::Slide(board).to_text())),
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
        if let Some(hint) = &self.hint {
            return Some(vec![Words::Lead(hint.wording(lang))]);
        }
        if self.way.is_empty() {
            return self.hinting.status(lang).or(self.solving.status(lang));
        }
        let left = counted(lang, self.way.len(), "수", "move");
        let mut words = vec![Words::Lead(match self.is_shortest {
            true => {
                say!(lang, "최단 풀이가 {left} 남았습니다.", "The shortest way has {left} left.")
            }
            false => say!(lang, "이 풀이는 {left} 남았습니다.", "This solution has {left} left."),
        })];
        let step = Words::offer(Action::Step, lang.pick("한 수 두기", "Make one move"));
        words.extend(self.due.is_none().then_some(step));
        Some(words)
    }
}
