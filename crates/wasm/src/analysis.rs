//! The analysis board.

use binkan_grid::{Budget, text};
use binkan_mines::{Analysis, AnalysisError, NotationError, View};
use binkan_play::{
    Highlight, MinesHint, say,
    words::{Lang, Wording},
};
use binkan_slide::{Effort, Metric, Shelf, solve};
use binkan_typed::{self as typed, SlideReading, TypedError};

use crate::messages::{Analysed, GameName, Picture, Remark, Risks};

pub(crate) fn of(
    game: GameName,
    written: &str,
    mines: &str,
    shelf: &dyn Shelf,
    budget: &mut Budget,
    lang: Lang,
) -> Result<Analysed, String> {
    match game {
        GameName::Mines => {
            let stated_mines = typed::position(written, None).ok().map(|view| view.mines());
            let read =
                typed::position(written, stated_mines.or(text::natural(text::fold(mines).trim())));
            let view = read.map_err(|error| match error {
                TypedError::Mines(NotationError::NoMineCount) => {
                    say!(lang, "지뢰의 수를 적으세요.", "Give the number of mines.")
                }
                _ => error.wording(lang),
            })?;
            Ok(Analysed { stated_mines, ..position(&view, budget, lang) })
        }
        GameName::Slide => {
            let board =
                SlideReading::default().board(written).map_err(|error| error.wording(lang))?.board;
            let solution = solve(&board, Metric::SingleTile, Effort::Usual, shelf, budget);
            let first = solution.moves.first().and_then(|&step| board.tile_moved_by(step));
            Ok(Analysed {
                picture: Picture::slide(&board),
                stated_mines: None,
                remark: Remark::on_slide(&board, vec![solution.wording(lang)], first),
                risks: None,
            })
        }
    }
}

fn position(view: &View, budget: &mut Budget, lang: Lang) -> Analysed {
    let analysis = Analysis::of(view, budget);
    let odds = analysis.as_ref().ok().map(Analysis::odds);
    let (sentences, highlights) = match analysis {
        Err(ref error @ AnalysisError::Contradiction { ref clues, .. }) => {
            (vec![error.wording(lang)], clues.iter().map(|&clue| (clue, Highlight::Clue)).collect())
        }
        Err(error) => (vec![error.wording(lang)], Vec::new()),
        Ok(_) if odds.iter().flat_map(|odds| odds.risks().flatten()).all(|risk| risk == 1.0) => (
            vec![say!(lang, "남은 칸은 모두 지뢰입니다.", "Every cell that is left is a mine.")],
            Vec::new(),
        ),
        Ok(analysis) => {
            let hint = MinesHint::of(analysis, budget);
            (hint.sentences(hint.last_stage(), lang), hint.highlights(hint.last_stage()))
        }
    };
    Analysed {
        picture: Picture::view(view),
        stated_mines: None,
        remark: Remark::on_mines(view.size(), sentences, highlights),
        risks: odds.map(|odds| Risks::of(view, &odds, lang)),
    }
}
