use alloc::{collections::BTreeMap, vec::Vec};

use binkan_grid::{Budget, Cell};
use binkan_mines::{Board, Figures, Grade, Grader, Move, Pattern, Proof, Square, Technique};

use super::{
    sight::Sight,
    time::{JUMP, TimeSpent},
    waste::Waste,
};
use crate::{Action, Millis, MinesGame, MinesMove, Outcome, Tally};

/// A Minesweeper game's moves with their grades, and its board's figures. Those are 0 if it was
/// never dealt.
#[derive(Clone, Debug, PartialEq)]
pub struct MinesReview {
    /// One for each move that stands.
    pub moves: Vec<Judged>,
    /// The longest waits before opening a cell, longest first.
    pub pauses: Vec<Pause>,
    /// The clicks, and the 3BV that they cleared.
    pub tally: Tally,
    /// The board's connected groups of zeros.
    pub openings: usize,
    /// Its connected groups of numbers that no opening uncovers.
    pub islands: usize,
    /// The clicks in which a greedy player who knows the mines clears it, with flags and chords.
    pub zini: usize,
    pub time: TimeSpent,
}

/// One move, and what the coach makes of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    /// The move that dealt the board is here as a plain opening.
    pub step: Move,
    /// The game's clock when it was made.
    pub at: Millis,
    /// The risk and the grade. `None` for a flag, and where the position was too hard to count.
    pub grade: Option<(f64, Grade)>,
    /// A flag on a cell with no mine, or a chord that trusted one.
    pub wrong_flag: Option<Cell>,
    /// For a guess whose game tree was searched: the chance of winning with best play after it, and
    /// after the best move.
    pub winning_chances: Option<(f64, f64)>,
    /// For a safe move, the easiest technique that proves the cells that it opened.
    pub technique: Option<Technique>,
    /// The 1-2-1 or 1-2-2-1 that stood there with the player's flags, and proves this move or its flags.
    pub pattern: Option<Pattern>,
    /// A safe cell at hand that this move jumped away from, and the ply that came back for it.
    pub left_behind: Option<(Cell, usize)>,
    /// The game was won, and this move cleared no 3BV and served no chord that did.
    pub is_wasted: bool,
    /// The clicks since the last move that changed nothing.
    pub idle_clicks: usize,
    /// The 3BV that it cleared. Two openings at once count as one.
    pub(crate) cleared: usize,
    pub(crate) opened: usize,
    pub(crate) lifts_flag: bool,
}

/// A long wait between two moves that open cells. It is time spent thinking, not a stopped clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pause {
    /// The move that ended it.
    pub ply: usize,
    /// From the last move that opened cells. Flags in between do not end it.
    pub length: Millis,
    /// What proves the cell that was then opened, or after a guess the easiest safe cell, if any was.
    pub waiting: Option<Technique>,
}

impl Judged {
    /// Whether it is an opening or a chord, and not a flag.
    pub fn opens(&self) -> bool {
        !matches!(self.step, Move::Flag(_))
    }

    /// The technique that the player most likely used: the largest pattern, or else the easiest proof.
    pub fn credited(&self) -> Option<Technique> {
        self.pattern.map(Technique::Pattern).or(self.technique)
    }

    /// Whether it was a needless guess, or a worse one than the coach's. A wrong flag alone is not.
    pub fn is_mistake(&self) -> bool {
        matches!(self.grade, Some((_, Grade::WorseGuess(_) | Grade::NeedlessGuess(_))))
    }

    /// Whether the grade is certain. A forced guess that was judged only by the guesser's rating
    /// is not, and nor is a move with no grade.
    pub fn is_proved(&self) -> bool {
        match &self.grade {
            None => false,
            Some((risk, Grade::BestGuess | Grade::WorseGuess(_))) => {
                self.winning_chances.is_some() || *risk == 1.0
            }
            Some(_) => true,
        }
    }

    /// Why another cell was safe, if this was a needless guess.
    pub fn proof(&self) -> Option<&Proof> {
        if let Some((_, Grade::NeedlessGuess(proof))) = &self.grade { Some(proof) } else { None }
    }

    /// The chance, from 0 to 1, that it would hit a mine. It is 0 for a move with no grade.
    pub fn risk(&self) -> f64 {
        self.grade.as_ref().map_or(0.0, |(risk, _)| *risk)
    }
}

const WORK_PER_MOVE: u64 = 200_000_000;

impl MinesReview {
    /// `first_is_safe` says that the program promised a first cell with no mine.
    pub(super) fn of(
        game: &MinesGame,
        first_is_safe: bool,
        budget: &mut Budget,
        on_move: &dyn Fn(usize),
    ) -> Self {
        let mut review = Self {
            moves: Vec::new(),
            pauses: longest_pauses(game),
            tally: Tally::of(game),
            openings: 0,
            islands: 0,
            zini: 0,
            time: TimeSpent::default(),
        };
        let Some(layout) = game.position().board().layout() else { return review };
        let mut sight = Sight::new(layout);
        // The cells that were left behind and are still covered, each with the plies that left it.
        let mut left = BTreeMap::<Cell, Vec<usize>>::new();
        let figures = Figures::of(layout);
        (review.openings, review.islands, review.zini) =
            (figures.openings(), figures.islands(), figures.zini());
        let (mut board, guesses) = (Board::new(layout.clone()), game.start().mode.guesses);
        let (mut grader, mut waste) =
            (Grader::new(board.view()).under(guesses), Waste::new(layout));
        for (ply, (at, step)) in
            game.moves().filter_map(|(at, step)| Some((at, step.made()?))).enumerate()
        {
            on_move(ply);
            let view = board.view();
            let cells = view.cells_risked_by(step);
            let mut winning_chances = None;
            let grade = match step {
                Move::Flag(_) => None,
                _ if !board.has_begun() && first_is_safe && !layout.is_mine(step.cell()) => {
                    Some((0.0, Grade::First))
                }
                _ if !board.has_begun() => {
                    Some((view.mines() as f64 / view.size().area() as f64, Grade::First))
                }
                _ => budget
                    .lend(WORK_PER_MOVE, |share| grader.assess(&cells, share))
                    .ok()
                    .map(|assessment| {
                        winning_chances = assessment.winning_chances;
                        (assessment.risk, assessment.grade)
                    })
                    .or_else(|| {
                        // Where the board is too wide to count, a part of it may still prove the move.
                        let is_safe =
                            cells.iter().all(|&cell| view.is_safe_by_nearby(cell, budget));
                        is_safe.then_some((0.0, Grade::Safe))
                    }),
            };
            let technique = matches!(grade, Some((_, Grade::Safe)))
                .then(|| budget.lend(WORK_PER_MOVE, |share| grader.technique(&cells, share)).ok())
                .flatten();
            let is_wrong =
                |cell: &Cell, square| view.square(*cell) == Some(square) && !layout.is_mine(*cell);
            let wrong_flag = match step {
                Move::Flag(cell) => Some(cell).filter(|cell| is_wrong(cell, Square::Covered)),
                Move::Chord(cell) => {
                    view.size().neighbours(cell).find(|cell| is_wrong(cell, Square::Flag))
                }
                Move::Open(_) => None,
            };
            let lifts_flag = view.square(step.cell()) == Some(Square::Flag);
            let last = review.moves.last().filter(|last| !last.opens());
            let by_flag = last.filter(|last| {
                last.step.cell().steps_to(step.cell()) < JUMP && technique.is_some()
            });
            let pattern =
                sight.pattern(view, step, &cells).or(by_flag.and_then(|flag| flag.pattern));
            let hand = review.moves.last().map(|last| last.step.cell());
            let hand = hand.filter(|hand| hand.steps_to(step.cell()) >= JUMP);
            if let Some(cell) = hand.and_then(|hand| sight.safe_at_hand(view, &grader, hand)) {
                left.entry(cell).or_default().push(ply);
            }
            let change = board.apply(step).expect("the game made this move");
            sight.see(board.view(), change.opened());
            // A cell that an opening has reached cost no way back.
            for &cell in change.opened().iter().filter(|cell| cell.steps_to(step.cell()) <= 1) {
                for jump in left.remove(&cell).into_iter().flatten().filter(|&jump| jump < ply) {
                    review.moves[jump].left_behind = Some((cell, ply));
                }
            }
            grader.see(board.view(), change.opened());
            review.moves.push(Judged {
                step,
                at,
                grade,
                wrong_flag,
                winning_chances,
                technique,
                pattern,
                left_behind: None,
                opened: change.opened().len(),
                is_wasted: false,
                idle_clicks: 0,
                cleared: waste.note(step, change.opened()),
                lifts_flag,
            });
        }
        if game.outcome() == Some(Outcome::Won) {
            waste.mark(&mut review.moves);
        }
        let is_idle = |action: &Action<_>| matches!(action, Action::Move(MinesMove::Wasted(_)));
        let idle: Vec<Millis> =
            game.log().iter().filter(|it| is_idle(&it.action)).map(|it| it.at).collect();
        review.place_idle_clicks(&idle);
        review.time = TimeSpent::of(&review.moves, &idle, game.logged_time(), layout.size());
        review.explain_pauses();
        review
    }

    fn place_idle_clicks(&mut self, idle: &[Millis]) {
        for &at in idle {
            let next = self.moves.partition_point(|judged| judged.at < at);
            let last = self.moves.len().saturating_sub(1);
            if let Some(judged) = self.moves.get_mut(next.min(last)) {
                judged.idle_clicks += 1;
            }
        }
    }

    /// A wait that cannot be explained is not shown.
    fn explain_pauses(&mut self) {
        self.pauses.retain_mut(|pause| {
            let judged = &self.moves[pause.ply];
            pause.waiting =
                judged.technique.and(judged.credited()).or(judged.proof().map(Proof::technique));
            pause.waiting.is_some() || judged.risk() > 0.0
        });
    }

    /// The clicks that changed nothing, and in a won game the moves that it did not need.
    pub fn wasted_clicks(&self) -> usize {
        self.moves.iter().map(|judged| judged.idle_clicks + usize::from(judged.is_wasted)).sum()
    }

    /// The share of the graded moves after the first that were safe or the best guess.
    pub fn accuracy(&self) -> Option<f64> {
        let graded = self
            .moves
            .iter()
            .filter(|judged| judged.grade.as_ref().is_some_and(|(_, grade)| *grade != Grade::First))
            .count();
        (graded > 0).then(|| {
            1.0 - self.moves.iter().filter(|judged| judged.is_mistake()).count() as f64
                / graded as f64
        })
    }

    /// The chance of surviving all the guesses that were made.
    pub fn luck(&self) -> f64 {
        self.moves.iter().map(|judged| 1.0 - judged.risk()).product()
    }

    /// The cells with no mine that were given a flag, once for each time, even if it was later
    /// removed.
    pub fn wrong_flags(&self) -> impl Iterator<Item = Cell> {
        self.moves.iter().filter(|judged| !judged.opens()).filter_map(|judged| judged.wrong_flag)
    }
}

fn longest_pauses(game: &MinesGame) -> Vec<Pause> {
    const WORTH_MENTIONING: Millis = Millis(500);
    let openings: Vec<(usize, Millis)> = game
        .moves()
        .enumerate()
        .filter(|(_, (_, step))| !matches!(step.made(), Some(Move::Flag(_))))
        .map(|(ply, (at, _))| (ply, at))
        .collect();
    let pauses = openings.windows(2).map(|pair| Pause {
        ply: pair[1].0,
        length: pair[1].1.since(pair[0].1),
        waiting: None,
    });
    let mut pauses: Vec<Pause> = pauses.filter(|pause| pause.length >= WORTH_MENTIONING).collect();
    pauses.sort_by_key(|pause| core::cmp::Reverse(pause.length));
    pauses.truncate(3);
    pauses
}
