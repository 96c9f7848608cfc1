//! Finding a puzzle, and saying why an answer to it is right or wrong.

use binkan_grid::{Budget, Cell, Seed};
use binkan_learn::{MinesPuzzle, SlidePuzzle, full_number};
use binkan_mines::{Analysis, Technique, View};
use binkan_play::{Exercise, MinesHint, history::Missed, serde_as_text};
use binkan_saved::ExerciseRow;
use binkan_slide::Shelf;
use serde::{Deserialize, Serialize};

use super::too_hard;
use crate::{
    Course, Light, Picture,
    board::{diagram::Marks, picture::light_on_tile, remark::Remark},
    preferences::Stored,
    prelude::*,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPuzzle {
    pub(crate) course: Course,
    /// The puzzle's own is near this. With 0 it is the first that is found, which is quickest.
    pub(crate) rating: u32,
    pub(crate) seed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub(crate) position: Exercise,
    pub(crate) rating: u32,
    /// A sliding puzzle has none.
    pub(crate) technique: Option<Technique>,
}

serde_as_text!(Puzzle, Stored::write, Stored::read);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    pub(crate) position: Exercise,
    /// The cell that is opened, or the one whose tile is slid.
    pub(crate) cell: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub(crate) is_right: bool,
    pub(crate) remark: Remark,
    /// The account that the position would begin, if this were its first miss.
    pub(crate) as_miss: ExerciseRow,
}

impl FindPuzzle {
    pub(super) fn run(&self, _: &dyn Shelf, budget: &mut Budget) -> Result<Puzzle, Message> {
        let seed = Seed(self.seed.into());
        let found = match self.course.game() {
            GameName::Mines => MinesPuzzle::find(
                self.course.technique(),
                Some(self.rating).filter(|&it| it > 0),
                seed,
                budget,
            )
            .ok()
            .map(|it| Puzzle {
                position: Exercise::Mines(it.flagged()),
                rating: it.rating,
                technique: Some(it.technique),
            }),
            GameName::Slide => SlidePuzzle::find(self.rating, seed, budget).ok().map(|it| Puzzle {
                position: Exercise::Slide(it.board),
                rating: it.rating,
                technique: None,
            }),
        };
        found.ok_or_else(too_hard)
    }
}

impl Judge {
    pub(super) fn run(&self, shelf: &dyn Shelf, budget: &mut Budget) -> Result<Judgement, Message> {
        judge(&self.position, self.cell, shelf, budget).ok_or_else(too_hard)
    }
}

/// A layout that fits every number, and in which the cell is a mine, or is not. Where one number
/// proves it a mine, that is shown instead.
pub(crate) fn counterexample(
    view: &View,
    cell: Cell,
    is_mine: bool,
    budget: &mut Budget,
) -> Option<Remark> {
    if let Some(number) = full_number(view, cell).filter(|_| is_mine) {
        let say = vec![message!("cell-certainly-mine"), message!("marked-number-needs-every")];
        let lights = vec![(number, Light::Clue), (cell, Light::Mine)];
        return Some(Remark::marking(say, Marks { lights, shaded: vec![cell] }, view.size()));
    }
    let analysis = Analysis::of(view, budget).ok()?;
    let is_certain = analysis.odds().risk(cell)? == f64::from(is_mine);
    let layout = analysis.layout_with(cell, is_mine, Seed(0), budget).ok()??;
    let verdict = match (is_mine, is_certain) {
        (true, true) => message!("cell-certainly-mine-however"),
        (true, false) => message!("cell-could-mine"),
        (false, true) => message!("cell-not-mine"),
        (false, false) => message!("cell-need-not-mine"),
    };
    let say = vec![verdict, message!("mines-drawn-here-fit")];
    let others = view.size().cells().filter(|&other| other != cell && layout.is_mine(other));
    let own = if is_mine { Light::SupposedMine } else { Light::SupposedSafe };
    let lights = others.map(|mine| (mine, Light::SupposedMine)).chain([(cell, own)]).collect();
    Some(Remark::marking(say, Marks { lights, shaded: vec![cell] }, view.size()))
}

fn judge(
    exercise: &Exercise,
    index: usize,
    shelf: &dyn Shelf,
    budget: &mut Budget,
) -> Option<Judgement> {
    let size = Picture::of_exercise(exercise).size();
    let cell = size.cell_at(index);
    let answer = exercise.judge(cell, shelf, budget)?;
    let remark = match exercise {
        Exercise::Mines(view) => {
            let hint = answer.hint()?;
            let reason = Remark::of_hint(hint, hint.last_stage(), size, true);
            let is_refuted = !answer.is_right && matches!(hint, MinesHint::Safe { .. });
            match is_refuted.then(|| counterexample(view, cell, true, budget)).flatten() {
                Some(objection) => objection.followed_by(reason),
                None => {
                    let verdict = answer.sentences().swap_remove(0);
                    reason.led_by(verdict).with_move(index)
                }
            }
        }
        Exercise::Slide(board) => {
            Remark::new(answer.sentences(), light_on_tile(board, answer.tile()))
        }
    };
    Some(Judgement {
        is_right: answer.is_right,
        remark,
        as_miss: Missed::first(exercise, answer.technique()).into(),
    })
}
