//! Finding a puzzle, and saying why an answer to it is right or wrong.

use binkan_grid::{Budget, Cell, Seed};
use binkan_learn::{MinesPuzzle, SlidePuzzle, full_number};
use binkan_mines::{Analysis, Technique, View};
use binkan_play::{Exercise, MinesHint, keeping::Missed, technique_key};
use binkan_slide::Shelf;

use crate::{
    GameName, Light, Picture, Practised, Text, diagram::Marks, picture::light_on_tile, prelude::*,
    remark::Remark,
};

messages! {
    pub struct Puzzle {
        pub(crate) position: String,
        pub(crate) rating: u32,
        /// Its key. A sliding puzzle has none.
        pub(crate) technique: Option<String>,
    }

    pub struct Judgement {
        pub(crate) is_right: bool,
        pub(crate) remark: Remark,
        /// The account that the position would begin, if this were its first miss.
        pub(crate) as_miss: Practised,
    }
}

impl Puzzle {
    pub(crate) fn find(
        game: GameName,
        technique: Option<Technique>,
        rating: u32,
        seed: Seed,
        budget: &mut Budget,
    ) -> Option<Self> {
        let (exercise, rating, technique) = match game {
            GameName::Mines => {
                let found = MinesPuzzle::find(technique, Some(rating), seed, budget).ok()?;
                (Exercise::Mines(found.flagged()), found.rating, Some(found.technique))
            }
            GameName::Slide => {
                let found = SlidePuzzle::find(rating, seed, budget).ok()?;
                (Exercise::Slide(found.board), found.rating, None)
            }
        };
        let technique = technique.map(|technique| technique_key(technique).into());
        Some(Self { position: exercise.to_text(), rating, technique })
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
        let say = |lang| {
            vec![
                say!(lang, "그 칸은 반드시 지뢰입니다.", "That cell is certainly a mine."),
                say!(
                    lang,
                    "표시된 숫자는 주변의 닫힌 칸이 모두 지뢰여야 맞습니다.",
                    "The marked number needs every covered cell round it to be a mine."
                ),
            ]
        };
        let lights = vec![(number, Light::Clue), (cell, Light::Mine)];
        return Some(Remark::marking(say, Marks { lights, shaded: vec![cell] }, view.size()));
    }
    let analysis = Analysis::of(view, budget).ok()?;
    let is_certain = analysis.odds().risk(cell)? == f64::from(is_mine);
    let layout = analysis.layout_with(cell, is_mine, Seed(0), budget).ok()??;
    let (korean, english) = match (is_mine, is_certain) {
        (true, true) => (
            "그 칸은 숫자에 맞는 모든 배치에서 지뢰입니다.",
            "That cell is certainly a mine, however the others lie.",
        ),
        (true, false) => ("그 칸은 지뢰일 수도 있습니다.", "That cell could be a mine."),
        (false, true) => ("그 칸은 지뢰가 아닙니다.", "That cell is not a mine."),
        (false, false) => ("그 칸은 지뢰가 아닐 수도 있습니다.", "That cell need not be a mine."),
    };
    let say = |lang: Lang| {
        let layout = say!(
            lang,
            "점선으로 그린 대로 지뢰가 놓이면 모든 숫자가 맞습니다. 빗금 친 칸이 고른 칸입니다.",
            "The mines drawn here fit every number. Yours is the shaded cell."
        );
        vec![lang.pick(korean, english).into(), layout]
    };
    let others = view.size().cells().filter(|&other| other != cell && layout.is_mine(other));
    let own = if is_mine { Light::SupposedMine } else { Light::SupposedSafe };
    let lights = others.map(|mine| (mine, Light::SupposedMine)).chain([(cell, own)]).collect();
    Some(Remark::marking(say, Marks { lights, shaded: vec![cell] }, view.size()))
}

pub(crate) fn judge(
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
                    let verdict = Text::new(|lang| answer.sentences(lang).swap_remove(0));
                    reason.led_by(verdict).with_move(index)
                }
            }
        }
        Exercise::Slide(board) => {
            Remark::new(|lang| answer.sentences(lang), light_on_tile(board, answer.tile()))
        }
    };
    Some(Judgement {
        is_right: answer.is_right,
        remark,
        as_miss: Missed::first(exercise, answer.technique()).into(),
    })
}
