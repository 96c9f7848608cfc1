//! The analysis board.

use binkan_grid::{Budget, text};
use binkan_mines::{AnalysisError, NotationError, Odds, View};
use binkan_play::{
    Highlight, MinesHint, say,
    words::{Lang, Wording},
};
use binkan_slide::{Board, Effort, Metric, Shelf, solve};

use crate::messages::{Analysis, GameName, Picture, Remark, Risks};

pub(crate) fn of(
    game: GameName,
    written: &str,
    mines: &str,
    shelf: &dyn Shelf,
    budget: &mut Budget,
    lang: Lang,
) -> Result<Analysis, String> {
    match game {
        GameName::Mines => {
            let stated_mines = View::read(written, None).ok().map(|view| view.mines());
            let read =
                View::read(written, stated_mines.or(text::natural(text::fold(mines).trim())));
            let view = read.map_err(|error| match error {
                NotationError::NoMineCount => {
                    say!(lang, "지뢰의 수를 적으세요.", "Give the number of mines.")
                }
                _ => error.wording(lang),
            })?;
            Ok(Analysis { stated_mines, ..position(&view, budget, lang) })
        }
        GameName::Slide => {
            let board = written.parse::<Board>().map_err(|error| error.wording(lang))?;
            let solution = solve(&board, Metric::SingleTile, Effort::Usual, shelf, budget);
            let first = solution.moves.first().and_then(|&step| board.tile_moved_by(step));
            Ok(Analysis {
                picture: Picture::slide(&board),
                stated_mines: None,
                remark: Remark::on_slide(&board, vec![solution.wording(lang)], first),
                risks: None,
            })
        }
    }
}

fn position(view: &View, budget: &mut Budget, lang: Lang) -> Analysis {
    let odds = Odds::of(view, budget);
    let (sentences, highlights) = match &odds {
        Err(error @ AnalysisError::Contradiction { clues, .. }) => {
            (vec![error.wording(lang)], clues.iter().map(|&clue| (clue, Highlight::Clue)).collect())
        }
        Err(error) => (vec![error.wording(lang)], Vec::new()),
        Ok(odds) if odds.risks().flatten().all(|risk| risk == 1.0) => (
            vec![say!(lang, "남은 칸은 모두 지뢰입니다.", "Every cell that is left is a mine.")],
            Vec::new(),
        ),
        Ok(_) => {
            let hint = MinesHint::find(view, None, budget);
            (hint.sentences(hint.last_stage(), lang), hint.highlights(hint.last_stage()))
        }
    };
    Analysis {
        picture: Picture::view(view),
        stated_mines: None,
        remark: Remark::on_mines(view.size(), sentences, highlights),
        risks: odds.ok().map(|odds| Risks::of(view, &odds, lang)),
    }
}
