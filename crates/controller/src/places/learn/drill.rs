//! A board on which a wrong move is refused with its reason: input for it, and its picture.

use binkan_grid::{Budget, Cell};
use binkan_learn::{Goal, MinesDrill, MinesFault, SlideDrill, SlideFault};
use binkan_mines::{Analysis, Input, Move, Square, View};
use binkan_play::words::{korean, percent};

use crate::{
    Action, Command, Gauge, GaugeKind, Light, Picture, Stage, Words,
    hinting::Hinting,
    judging::counterexample,
    picture::centre,
    pointer::Pointer,
    prelude::*,
    remark::Remark,
    sliding::{draw_guide, slides},
};

pub(super) struct MinesLesson {
    pub(super) drill: MinesDrill,
    pointer: Pointer,
    pub(super) hint: Hinting,
    /// On the last move, or a hint that takes no search.
    reply: Option<Remark>,
}

fn mines_left(view: &View, lang: Lang) -> Gauge {
    let flags = view.squares().iter().filter(|&&square| square == Square::Flag).count();
    Gauge::of_mines(view.mines() as i64 - flags as i64, lang)
}

fn pointing(view: &View, cell: Cell, light: Light, say: impl Fn(Lang) -> String) -> Remark {
    let lights = view.size().index(cell).map(|cell| (cell, light)).into_iter().collect();
    Remark::new(|lang| vec![say(lang)], lights)
}

impl MinesLesson {
    pub(super) fn new(drill: MinesDrill) -> Self {
        let pointer = Pointer::at(centre(drill.view().size()));
        Self { drill, pointer, hint: Hinting::default(), reply: None }
    }

    pub(super) fn handle(&mut self, command: &Command) {
        match self.pointer.input(command, self.drill.view()) {
            _ if self.drill.is_done() => {}
            Some(Input::Try(step)) => {
                self.hint = Hinting::default();
                self.reply = match self.drill.play(step) {
                    Ok(()) => self.on_guess(),
                    Err(fault) => self.objection(fault),
                };
            }
            _ if *command == Command::Act(Action::Hint) => {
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

    pub(super) fn settle(&mut self) {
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
        Some(pointing(view, cell, Light::Guess, |lang| {
            say!(
                lang,
                "그 칸은 지뢰일 확률이 {risk}, 끝까지 이길 확률이 {chance}입니다. 이보다 나은 칸은 없습니다.",
                "That cell is a mine {risk} of the time, and goes on to win {chance}. No cell wins more."
            )
        }))
    }

    fn objection(&self, fault: MinesFault) -> Option<Remark> {
        let (view, budget) = (self.drill.view(), &mut Budget::unlimited());
        match fault {
            MinesFault::Opened(cell) => counterexample(view, cell, true, budget),
            MinesFault::Flagged(cell) => counterexample(view, cell, false, budget),
            MinesFault::WorseGuess { cell, chance, best } => {
                let risk = Analysis::of(view, budget).ok()?.odds().risk(cell)?;
                let [risk, chance, best] = [risk, chance, best].map(percent);
                Some(pointing(view, cell, Light::Played, |lang| {
                    say!(
                        lang,
                        "그 칸은 지뢰일 확률이 {risk}, 끝까지 이길 확률이 {chance}입니다. {best} 확률로 이기는 칸이 있습니다.",
                        "That cell is a mine {risk} of the time, and goes on to win {chance}. Another wins {best}."
                    )
                }))
            }
            MinesFault::TooFewFlags { cell, number, flags } => {
                Some(pointing(view, cell, Light::Clue, |lang| {
                    say!(
                        lang,
                        "이미 열린 칸입니다. 주변을 한꺼번에 열려면 깃발이 {number}개 있어야 하는데, 지금은 {flags}개입니다.",
                        "That cell is open already. It opens its neighbours once the flags round it reach {number}, and it has {flags}."
                    )
                }))
            }
            MinesFault::OutOfClicks => {
                let say = |lang| {
                    vec![say!(
                        lang,
                        "클릭을 다 썼습니다. 처음부터 다시 해 보세요.",
                        "The clicks have run out. Try again from the start."
                    )]
                };
                Some(Remark::new(say, Vec::new()))
            }
        }
    }

    /// For the goals that the coach's usual hint says nothing of.
    fn plain_hint(&mut self) -> Option<Remark> {
        let (cell, light, korean, english) = match self.drill.goal() {
            Goal::Flag => (
                self.drill.unflagged_mine()?,
                Light::Mine,
                "표시된 칸은 지뢰입니다. 깃발을 꽂으세요.",
                "The marked cell is a mine. Flag it.",
            ),
            Goal::Clicks(way) => {
                if !way.starts_with(self.drill.moves()) {
                    self.drill.restart();
                }
                match *way.get(self.drill.moves().len())? {
                    Move::Flag(cell) => {
                        (cell, Light::Mine, "표시된 칸에 깃발을 꽂으세요.", "Flag the marked cell.")
                    }
                    Move::Chord(cell) => (
                        cell,
                        Light::Clue,
                        "표시된 숫자를 눌러 주변을 여세요.",
                        "Chord the marked number.",
                    ),
                    Move::Open(cell) => {
                        (cell, Light::Safe, "표시된 칸을 여세요.", "Open the marked cell.")
                    }
                }
            }
            _ => return None,
        };
        Some(pointing(self.drill.view(), cell, light, |lang| lang.pick(korean, english).into()))
    }

    /// What is left to do, where the page's own words do not say.
    pub(super) fn task(&self, lang: Lang) -> Option<String> {
        let view = self.drill.view();
        let left = view.squares().iter().filter(|square| !square.is_open()).count() - view.mines();
        matches!(self.drill.goal(), Goal::Clear(_)).then(|| {
            say!(
                lang,
                "안전한 칸을 모두 여세요. {left}칸 남음",
                "Open all the safe cells: {left} to go."
            )
        })
    }

    pub(super) fn remark(&self) -> Option<&Remark> {
        self.reply.as_ref().or(self.hint.remark())
    }

    pub(super) fn draw(&self, name: String, lang: Lang) -> (Stage, Vec<Words>) {
        let view = self.drill.view();
        let mut stage = Stage::new(name, Picture::of_view(view));
        stage.gauges.push(match self.drill.goal() {
            Goal::Clicks(way) => {
                let value = format!("{}/{}", self.drill.moves().len(), way.len());
                Gauge::new(GaugeKind::Moves, &value, say!(lang, "클릭 {value}", "Clicks: {value}"))
            }
            _ => mines_left(view, lang),
        });
        let words = stage.show(self.pointer.cursor, self.remark(), lang);
        (stage, words.or(self.hint.slot.status(lang)).unwrap_or_default())
    }
}

pub(super) struct SlideLesson {
    pub(super) drill: SlideDrill,
    /// Of the last move.
    pub(super) fault: Option<SlideFault>,
    is_hinted: bool,
}

impl SlideLesson {
    pub(super) fn new(drill: SlideDrill) -> Self {
        Self { drill, fault: None, is_hinted: false }
    }

    pub(super) fn handle(&mut self, command: &Command) {
        let (moves, before) = (slides(command, self.drill.board()), self.drill.moves());
        let fault = moves.into_iter().find_map(|step| self.drill.play(step).err());
        if fault.is_some() || self.drill.moves() != before {
            (self.fault, self.is_hinted) = (fault, false);
        }
        self.is_hinted |= *command == Command::Act(Action::Hint) && !self.drill.is_done();
    }

    pub(super) fn draw(&self, name: String, lang: Lang) -> (Stage, Vec<Words>) {
        let (board, made) = (self.drill.board(), self.drill.moves());
        let mut stage = Stage::new(name, Picture::of_board(board));
        if let Some(length) = self.drill.length() {
            let value = format!("{made}/{length}");
            stage.gauges.push(Gauge::new(
                GaugeKind::Moves,
                &value,
                say!(lang, "{value}수", "Moves: {value}"),
            ));
        }
        let mut words: Vec<_> =
            self.fault.map(|fault| Words::Problem(reason(fault, lang))).into_iter().collect();
        if let Some(guide) = self.drill.guide() {
            words.extend(draw_guide(guide, board, self.is_hinted, &mut stage, lang));
        } else if let Some(cell) = self.is_hinted.then(|| self.drill.next_cell()).flatten() {
            let tile = usize::from(board.numbers()[cell]);
            let it = korean::object(tile);
            stage.light(vec![(cell, Light::Safe)]);
            words.push(Words::Lead(say!(lang, "{it} 미세요.", "Slide {tile}.")));
        }
        (stage, words)
    }
}

fn reason(fault: SlideFault, lang: Lang) -> String {
    let (SlideFault::Finished(tile)
    | SlideFault::Longer(tile, _)
    | SlideFault::Seen(tile)
    | SlideFault::Away(tile)) = fault;
    let [topic, object, subject] =
        [korean::topic, korean::object, korean::subject].map(|it| it(tile.number()));
    match fault {
        SlideFault::Finished(_) => say!(
            lang,
            "{topic} 이미 제자리입니다. 맞춘 타일은 그대로 두고 돌아가세요.",
            "{tile} is home already. Leave it there, and go round."
        ),
        SlideFault::Longer(_, fewest) => {
            // A move changes the distance by one either way, and is a move itself.
            let longer = fewest + 2;
            say!(
                lang,
                "{object} 밀면 앞으로 {longer}수가 걸립니다. {fewest}수 만에 끝내는 길이 있습니다.",
                "If you slide {tile}, it takes {longer} moves to finish. It can be done in {fewest}."
            )
        }
        SlideFault::Seen(_) => say!(
            lang,
            "{object} 밀면 방금 전으로 돌아갑니다. 다른 타일을 미세요.",
            "Sliding {tile} only goes back. Slide the other tile."
        ),
        SlideFault::Away(_) => say!(
            lang,
            "{subject} 갈 곳에서 멀어졌습니다. 빈칸을 먼저 타일 앞으로 보내세요.",
            "{tile} has moved away from its mark. Take the blank round in front of it first."
        ),
    }
}
