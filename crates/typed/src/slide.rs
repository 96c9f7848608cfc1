//! Typed sliding boards, scrambles and moves.

use binkan_grid::text;
use binkan_slide::{Arrangement, Board, BoardError, Goal, Moves, Shape, Target};

use crate::{
    TypedError,
    json::{Object, is_object},
};

/// The solved position of the written boards.
#[derive(Clone, Debug)]
pub enum WrittenGoal {
    Named(Goal),
    /// Read with each board, because a flat list takes its shape from the board.
    Typed(alloc::string::String),
}

impl Default for WrittenGoal {
    fn default() -> Self {
        Self::Named(Goal::BlankLast)
    }
}

/// What is known of a written board beside its text.
#[derive(Clone, Debug, Default)]
pub struct SlideReading {
    pub shape: Option<Shape>,
    pub goal: WrittenGoal,
    /// Whether a letter gives the way of the blank, and not of the tile.
    pub blank_moves: bool,
}

/// A board as the solvers see it, and the way back to how it was written.
#[derive(Clone, Debug)]
pub struct Typed {
    pub board: Board,
    pub target: Target,
}

impl SlideReading {
    /// One board, or the scramble that makes it.
    pub fn board(&self, written: &str) -> Result<Typed, TypedError> {
        self.read(written, Arrangement::read)
    }

    /// The same for a line that can only be a board, and never a title.
    pub fn line(&self, line: &str) -> Result<Typed, TypedError> {
        self.read(line, Arrangement::read_line)
    }

    /// The goal for boards of a shape.
    pub fn target(&self, shape: Shape) -> Result<Target, TypedError> {
        Ok(match &self.goal {
            WrittenGoal::Named(goal) => Target::named(*goal, shape),
            WrittenGoal::Typed(goal) => Target::new(Arrangement::read(goal, Some(shape))?),
        })
    }

    /// Translates moves between the solvers' board and the written letters. It is its own inverse.
    pub fn letters(&self, target: &Target, moves: Moves) -> Moves {
        target.orient(if self.blank_moves { moves.reversed_ways() } else { moves })
    }

    /// Makes typed moves on a board, and gives them as the solvers see them.
    pub fn play(&self, typed: &mut Typed, written: &str) -> Result<Moves, TypedError> {
        let letters: Moves = written.parse().map_err(TypedError::Moves)?;
        let moves = self.letters(&typed.target, letters.clone());
        match moves.iter().position(|&step| typed.board.slide(step).is_err()) {
            Some(index) => Err(TypedError::NoSuchMove {
                number: index + 1,
                letter: letters[index].letter(),
                of_blank: self.blank_moves,
            }),
            None => Ok(moves),
        }
    }

    /// The board that typed moves solve.
    pub fn solved_by(&self, written: &str) -> Result<Typed, TypedError> {
        let target = self.target(self.shape.ok_or(TypedError::SolutionWithoutSize)?)?;
        let letters: Moves = written.parse().map_err(TypedError::Moves)?;
        let mut board = target.end();
        for (index, step) in self.letters(&target, letters.clone()).iter().enumerate().rev() {
            let (number, letter) = (index + 1, letters[index].letter());
            board.slide(step.opposite()).map_err(|_| TypedError::NoSuchMove {
                number,
                letter,
                of_blank: self.blank_moves,
            })?;
        }
        Ok(Typed { board, target })
    }

    fn read(
        &self,
        written: &str,
        tiles_in: fn(&str, Option<Shape>) -> Result<Arrangement, BoardError>,
    ) -> Result<Typed, TypedError> {
        if is_object(written) {
            return self.board(&Object::read(&text::fold(written))?.typed("board")?);
        }
        let shape = self.shape.or_else(|| match &self.goal {
            WrittenGoal::Typed(goal) => Some(Arrangement::read(goal, None).ok()?.shape()),
            WrittenGoal::Named(_) => None,
        });
        if written.parse::<Moves>().is_ok_and(|moves| !moves.is_empty()) {
            let target = self.target(shape.ok_or(TypedError::ScrambleWithoutSize)?)?;
            let mut typed = Typed { board: target.end(), target };
            return self.play(&mut typed, written).map(|_| typed);
        }
        let tiles = tiles_in(written, shape)?;
        let target = self.target(tiles.shape())?;
        match target.board(&tiles) {
            Err(BoardError::Unsolvable) => Err(TypedError::Impossible(target.goal().clone())),
            board => Ok(Typed { board: board?, target }),
        }
    }
}

/// The tiles of a written board, whether or not it can be solved.
pub fn tiles(written: &str) -> Result<Arrangement, TypedError> {
    match is_object(written) {
        true => tiles(&Object::read(&text::fold(written))?.typed("board")?),
        false => Ok(Arrangement::read(written, None)?),
    }
}
