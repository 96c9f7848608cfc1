use alloc::vec::Vec;

use binkan_grid::{Budget, Cell, Size};
use binkan_mines::{
    Analysis, Board, Grade, Grader, Layout, Move, MoveError, Odds, Square, Status, View,
};

use crate::Goal;

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MinesFault {
    /// The cell is not certainly safe.
    Opened(Cell),
    /// Its chance of winning, and the best that there is.
    WorseGuess { cell: Cell, chance: f64, best: f64 },
    /// The cell is not certainly a mine.
    Flagged(Cell),
    /// A chord, on a number with too few flags.
    TooFewFlags { cell: Cell, number: u8, flags: usize },
    /// The clicks have run out, and the board is as it began.
    OutOfClicks,
}

#[derive(Clone)]
pub struct MinesDrill {
    goal: Goal,
    start: Board,
    board: Board,
    moves: Vec<Move>,
}

/// A digit is an open cell, `.` a covered safe one, `*` a covered mine and `F` a flagged one.
fn board_of(written: &str) -> Option<Board> {
    let rows: Vec<&[u8]> = written.split('/').map(str::as_bytes).collect();
    let size = Size::new(rows[0].len(), rows.len()).ok()?;
    let symbol = |cell: Cell| rows[cell.row()].get(cell.column()).copied();
    let mines = size.cells().filter(|&cell| matches!(symbol(cell), Some(b'*' | b'F')));
    let mut board = Board::new(Layout::new(size, mines).ok()?);
    for cell in size.cells() {
        // A 0 has opened its neighbours already.
        let _ = match symbol(cell)? {
            b'F' => board.apply(Move::Flag(cell)),
            b'0'..=b'8' => board.apply(Move::Open(cell)),
            _ => continue,
        };
    }
    Some(board)
}

impl MinesDrill {
    pub(crate) fn new(written: &str, goal: Goal) -> Option<Self> {
        let board = board_of(written)?;
        Some(Self { goal, start: board.clone(), board, moves: Vec::new() })
    }

    pub fn view(&self) -> &View {
        self.board.view()
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn odds(&self) -> Option<Odds> {
        Analysis::of(self.view(), &mut Budget::unlimited()).ok().map(|analysis| analysis.odds())
    }

    /// A cell that is certainly a mine, and has no flag yet.
    pub fn unflagged_mine(&self) -> Option<Cell> {
        self.odds()?.certain_mines().find(|&cell| self.view().square(cell) == Some(Square::Covered))
    }

    pub fn is_done(&self) -> bool {
        match self.goal {
            // A cleared board takes no more flags.
            Goal::Flag => self.board.has_ended() || self.unflagged_mine().is_none(),
            Goal::Guess => matches!(self.moves.last(), Some(Move::Open(_))),
            _ => self.board.status() == Status::Won,
        }
    }

    /// Opening a number chords it. A click that could change nothing is ignored.
    pub fn play(&mut self, step: Move) -> Result<(), MinesFault> {
        let Some((square, odds)) = self.view().square(step.cell()).zip(self.odds()) else {
            return Ok(());
        };
        let step = match (step, square) {
            _ if self.is_done() => return Ok(()),
            (Move::Open(cell), Square::Open(_)) => Move::Chord(cell),
            (Move::Open(cell), Square::Covered) if self.goal == Goal::Guess => {
                return self.guess(cell);
            }
            (Move::Open(cell), Square::Covered) if odds.risk(cell) != Some(0.0) => {
                return Err(MinesFault::Opened(cell));
            }
            (Move::Flag(cell), Square::Covered) if odds.risk(cell) != Some(1.0) => {
                return Err(MinesFault::Flagged(cell));
            }
            _ => step,
        };
        let is_covered = |cell| self.view().square(cell) == Some(Square::Covered);
        let has_work = self.view().size().neighbours(step.cell()).any(is_covered);
        // Every flag is on a certain mine, so a chord that can be made is safe.
        match self.board.apply(step) {
            Ok(_) => self.moves.push(step),
            Err(MoveError::FlagsDoNotMatch { cell, number, flags }) if has_work => {
                return Err(MinesFault::TooFewFlags { cell, number, flags });
            }
            Err(_) => {}
        }
        if matches!(self.goal, Goal::Clicks(way) if self.moves.len() >= way.len())
            && !self.is_done()
        {
            self.restart();
            return Err(MinesFault::OutOfClicks);
        }
        Ok(())
    }

    /// The cell stays covered, since how a guess turns out says nothing of how good it was.
    fn guess(&mut self, cell: Cell) -> Result<(), MinesFault> {
        let assessed = Grader::new(self.view()).assess(&[cell], &mut Budget::unlimited());
        match assessed.map(|it| (it.grade, it.winning_chances)) {
            Ok((Grade::BestGuess, _)) => self.moves.push(Move::Open(cell)),
            Ok((_, Some((chance, best)))) if chance > 0.0 => {
                return Err(MinesFault::WorseGuess { cell, chance, best });
            }
            _ => return Err(MinesFault::Opened(cell)),
        }
        Ok(())
    }

    pub fn restart(&mut self) {
        (self.board, self.moves) = (self.start.clone(), Vec::new());
    }
}
