//! A board on which a wrong move is refused with its reason: input for it, and its picture.

use binkan_grid::{Budget, Cell};
use binkan_learn::{Goal, MinesDrill, MinesFault, SlideDrill, SlideFault};
use binkan_mines::{Analysis, Input as Attempt, Move, Square, View};
use binkan_play::words::percent;

use crate::{
    Action, Gauge, GaugeKind, Input, Light, Picture, Stage, Words,
    board::{
        hinting::Hinting,
        picture::centre,
        pointer::Pointer,
        remark::Remark,
        sliding::{draw_guide, slides},
    },
    prelude::*,
    tasks::counterexample,
};

pub(crate) struct MinesLesson {
    pub(crate) drill: MinesDrill,
    pointer: Pointer,
    pub(crate) hint: Hinting,
    /// On the last move, or a hint that takes no search.
    reply: Option<Remark>,
}

fn mines_left(view: &View) -> Gauge {
    let flags = view.squares().iter().filter(|&&square| square == Square::Flag).count();
    Gauge::of_mines(view.mines() as i64 - flags as i64)
}

fn pointing(view: &View, cell: Cell, light: Light, said: Message) -> Remark {
    let lights = view.size().index(cell).map(|cell| (cell, light)).into_iter().collect();
    Remark::new(vec![said], lights)
}

impl MinesLesson {
    pub(crate) fn new(drill: MinesDrill) -> Self {
        let pointer = Pointer::at(centre(drill.view().size()));
        Self { drill, pointer, hint: Hinting::default(), reply: None }
    }

    pub(crate) fn handle(&mut self, input: Input) {
        match self.pointer.input(input, self.drill.view()) {
            _ if self.drill.is_done() => {}
            Some(Attempt::Try(step)) => {
                self.hint = Hinting::default();
                self.reply = match self.drill.play(step) {
                    Ok(()) => self.on_guess(),
                    Err(fault) => self.objection(fault),
                };
            }
            _ if input == Input::Act(Action::Hint) => {
                self.reply = self.plain_hint();
                match self.reply.as_ref().and_then(|reply| reply.lights().last()) {
                    Some(&(cell, _)) => self.pointer.cursor = cell,
                    None if self.reply.is_some() => {}
                    None => _ = self.hint.ask(self.drill.view(), None, true),
                }
            }
            _ => {}
        }
    }

    pub(crate) fn settle(&mut self) {
        self.hint.lead(&mut self.pointer.cursor);
    }

    /// Why the guess was the best.
    fn on_guess(&self) -> Option<Remark> {
        (self.drill.goal() == Goal::Guess && self.drill.is_done()).then_some(())?;
        let budget = &mut Budget::unlimited();
        let (view, cell) = (self.drill.view(), self.drill.moves().last()?.cell());
        let choices = Analysis::of(view, budget).ok()?.best_moves(usize::MAX, budget).ok()?;
        let own = choices.iter().find(|choice| choice.cell == cell)?;
        let [risk, chance] = [own.risk, own.winning_chance?].map(percent);
        Some(pointing(view, cell, Light::Guess, message!("cell-mine-time-goes", risk, chance)))
    }

    fn objection(&self, fault: MinesFault) -> Option<Remark> {
        let (view, budget) = (self.drill.view(), &mut Budget::unlimited());
        match fault {
            MinesFault::Opened(cell) => counterexample(view, cell, true, budget),
            MinesFault::Flagged(cell) => counterexample(view, cell, false, budget),
            MinesFault::WorseGuess { cell, chance, best } => {
                let risk = Analysis::of(view, budget).ok()?.odds().risk(cell)?;
                let [risk, chance, best] = [risk, chance, best].map(percent);
                Some(pointing(view, cell, Light::Played, {
                    message!("cell-mine-time-goes-win", risk, chance, best)
                }))
            }
            MinesFault::TooFewFlags { cell, number, flags } => {
                Some(pointing(view, cell, Light::Clue, {
                    message!("cell-open-already-opens", number, flags)
                }))
            }
            MinesFault::OutOfClicks => {
                let say = { vec![message!("clicks-run-out-try")] };
                Some(Remark::new(say, Vec::new()))
            }
        }
    }

    /// For the goals that the coach's usual hint says nothing of.
    fn plain_hint(&mut self) -> Option<Remark> {
        let (cell, light, said) = match self.drill.goal() {
            Goal::Flag => {
                (self.drill.unflagged_mine()?, Light::Mine, message!("marked-cell-mine-flag"))
            }
            Goal::Clicks(way) => {
                if !way.starts_with(self.drill.moves()) {
                    self.drill.restart();
                }
                match *way.get(self.drill.moves().len())? {
                    Move::Flag(cell) => (cell, Light::Mine, message!("flag-marked-cell")),
                    Move::Chord(cell) => (cell, Light::Clue, message!("chord-marked-number")),
                    Move::Open(cell) => (cell, Light::Safe, message!("open-marked-cell")),
                }
            }
            _ => return None,
        };
        Some(pointing(self.drill.view(), cell, light, said))
    }

    /// What is left to do, where the page's own words do not say.
    pub(crate) fn task(&self) -> Option<Message> {
        let view = self.drill.view();
        let left = view.squares().iter().filter(|square| !square.is_open()).count() - view.mines();
        matches!(self.drill.goal(), Goal::Clear(_)).then(|| message!("open-all-safe-cells", left))
    }

    pub(crate) fn remark(&self) -> Option<&Remark> {
        self.reply.as_ref().or(self.hint.remark())
    }

    pub(crate) fn draw(&self, name: String) -> (Stage, Vec<Words>) {
        let view = self.drill.view();
        let mut stage = Stage::new(name, Picture::of_view(view));
        stage.gauges.push(match self.drill.goal() {
            Goal::Clicks(way) => {
                let value = format!("{}/{}", self.drill.moves().len(), way.len());
                Gauge::new(GaugeKind::Moves, &value, message!("clicks-value", value))
            }
            _ => mines_left(view),
        });
        let words = stage.show(self.pointer.cursor, self.remark());
        (stage, words.or(self.hint.slot.status()).unwrap_or_default())
    }
}

pub(crate) struct SlideLesson {
    pub(crate) drill: SlideDrill,
    /// Of the last move.
    pub(crate) fault: Option<SlideFault>,
    is_hinted: bool,
    /// The drill as it was before each move or push.
    earlier: Vec<SlideDrill>,
}

impl SlideLesson {
    pub(crate) fn new(drill: SlideDrill) -> Self {
        Self { drill, fault: None, is_hinted: false, earlier: Vec::new() }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn handle(&mut self, input: Input) {
        if input == Input::Act(Action::Undo)
            && let Some(drill) = self.earlier.pop()
        {
            (self.drill, self.fault, self.is_hinted) = (drill, None, false);
        }
        let (moves, before) = (slides(input, self.drill.board()), self.drill.clone());
        let fault = moves.into_iter().find_map(|step| self.drill.play(step).err());
        let has_moved = self.drill.moves() != before.moves();
        self.earlier.extend(has_moved.then_some(before));
        if fault.is_some() || has_moved {
            (self.fault, self.is_hinted) = (fault, false);
        }
        self.is_hinted |= input == Input::Act(Action::Hint) && !self.drill.is_done();
    }

    pub(crate) fn draw(&self, name: String) -> (Stage, Vec<Words>) {
        let (board, made) = (self.drill.board(), self.drill.moves());
        let mut stage = Stage::new(name, Picture::of_board(board));
        if let Some(length) = self.drill.length() {
            let value = format!("{made}/{length}");
            stage.gauges.push(Gauge::new(GaugeKind::Moves, &value, message!("moves-value", value)));
        }
        let mut words: Vec<_> =
            self.fault.map(|fault| Words::Problem(reason(fault))).into_iter().collect();
        if let Some(guide) = self.drill.guide() {
            words.extend(draw_guide(guide, board, self.is_hinted, &mut stage));
        } else if let Some(cell) = self.is_hinted.then(|| self.drill.next_cell()).flatten() {
            let tile = usize::from(board.numbers()[cell]);

            stage.light(vec![(cell, Light::Safe)]);
            words.push(Words::Lead(message!("slide-tile", tile)));
        }
        (stage, words)
    }
}

fn reason(fault: SlideFault) -> Message {
    let (SlideFault::Finished(tile)
    | SlideFault::Longer(tile, _)
    | SlideFault::Seen(tile)
    | SlideFault::Away(tile)) = fault;

    match fault {
        SlideFault::Finished(_) => message!("home-already-leave-go", tile = tile.to_string()),
        SlideFault::Longer(_, fewest) => {
            // A move changes the distance by one either way, and is a move itself.
            let longer = fewest + 2;
            message!("if-slide-takes-moves", tile = tile.to_string(), longer, fewest)
        }
        SlideFault::Seen(_) => message!("sliding-only-goes-back", tile = tile.to_string()),
        SlideFault::Away(_) => message!("moved-away-mark-take", tile = tile.to_string()),
    }
}
