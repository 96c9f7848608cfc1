//! The worker's side: everything that may take longer than a frame.

use binkan_grid::Budget;
use binkan_mines::{Analysis, AnalysisError, Level, Move};
use binkan_play::{
    AnyGame, Exercise, MinesHint, Minesweeper, Replay, Review, SlideHint, technique_key,
    technique_of_key,
    words::{Lang, Wording, read_seed},
};
use binkan_slide::{Effort, Metric, Shelf, solve};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    analysis, from_json, keeping, lang_of,
    messages::{
        Answer, Command, Judgement, Picture, Posed, Question, Remark, Reviewed, Risks, Way,
    },
    records,
    shelf::{BrowserShelf, Cupboard},
    table::{read_replay, slides_of},
    to_json,
};

#[wasm_bindgen]
pub struct Coach(BrowserShelf);

#[wasm_bindgen]
impl Coach {
    /// `cupboard` has `fetch(name)` and `keep(name, bytes)`, for the solver's tables.
    #[wasm_bindgen(constructor)]
    pub fn new(cupboard: Cupboard) -> Self {
        Self(BrowserShelf::new(cupboard))
    }

    pub fn ask(&self, question: &str, lang: &str) -> Result<String, String> {
        self.0.start_clock();
        let has_time = |_| self.0.has_time();
        answer(
            from_json(question)?,
            &self.0,
            &mut Budget::unlimited().watched(&has_time),
            lang_of(lang),
        )
        .map(|answer| to_json(&answer))
    }

    /// What importing a file brings in.
    pub fn read_file(&self, bytes: &[u8], extension: &str, lang: &str) -> String {
        to_json(&keeping::contents(bytes, extension, lang_of(lang)))
    }
}

fn answer(
    question: Question,
    shelf: &dyn Shelf,
    budget: &mut Budget,
    lang: Lang,
) -> Result<Answer, String> {
    let (game, too_hard) = (
        |replay: &str| read_replay(replay, lang).map(|replay| replay.game),
        || AnalysisError::TooHard.wording(lang),
    );
    Ok(match question {
        Question::Hint { replay } => Answer::Hint(hint(&game(&replay)?, shelf, budget, lang)),
        Question::Review { replay } => {
            Answer::Review(review(&read_replay(&replay, lang)?, shelf, budget, lang))
        }
        Question::Analyse { game, text, mines } => {
            Answer::Analyse(analysis::of(game, &text, &mines, shelf, budget, lang)?)
        }
        Question::Standing { replay, games } => {
            Answer::Standing(records::standing(&read_replay(&replay, lang)?, &games, lang))
        }
        Question::Overview { games, misses } => {
            Answer::Overview(records::overview(games, &misses, lang))
        }
        Question::Backup { games, practice } => Answer::Backup(keeping::backup(games, practice)),
        Question::Deal { replay, cell } => {
            let AnyGame::Mines(game) = game(&replay)? else { return Err(too_hard()) };
            let start = game.position().view().size().cell_at(cell);
            let layout = game
                .position()
                .deal_needed_by(Move::Open(start))
                .ok_or_else(too_hard)?
                .layout(start)
                .map_err(|error| error.wording(lang))?;
            Answer::Deal(
                AnyGame::from(Minesweeper::marked(layout, Some(start)))
                    .code()
                    .ok_or_else(too_hard)?,
            )
        }
        Question::Odds { replay, ply } => {
            let AnyGame::Mines(game) = game(&replay)?.cut_to(ply) else { return Err(too_hard()) };
            let view = game.position().view();
            let analysis = Analysis::of(view, budget).map_err(|error| error.wording(lang))?;
            Answer::Odds(Risks::of(view, &analysis.odds(), lang))
        }
        Question::Solve { replay } => {
            let AnyGame::Slide(game) = game(&replay)? else { return Err(too_hard()) };
            let solution = solve(game.position(), Metric::SingleTile, Effort::Usual, shelf, budget);
            Answer::Solve(Way {
                letters: solution.moves.iter().map(|step| step.letter()).collect(),
                is_shortest: solution.is_optimal(),
            })
        }
        Question::Fresh { technique, level, seed } => {
            let fresh = Exercise::fresh(
                technique.as_deref().and_then(technique_of_key),
                Level::ALL[level.min(2)],
                read_seed(&seed, lang)?,
                shelf,
                budget,
            );
            Answer::Fresh(pose(&fresh.ok_or_else(too_hard)?, lang))
        }
        Question::Pose { exercise } => {
            Answer::Pose(pose(&Exercise::from_text(&exercise).ok_or_else(too_hard)?, lang))
        }
        Question::Judge { exercise, command } => Answer::Judge(
            Exercise::from_text(&exercise)
                .and_then(|exercise| judge(&exercise, &command, shelf, budget, lang)),
        ),
    })
}

/// Each stage of the hint, in order.
fn hint(game: &AnyGame, shelf: &dyn Shelf, budget: &mut Budget, lang: Lang) -> Vec<Remark> {
    match game {
        AnyGame::Mines(game) => {
            let view = game.position().view();
            let hint = MinesHint::find(view, game.position().promised_cell(), budget);
            (0..=hint.last_stage())
                .map(|stage| {
                    Remark::on_mines(
                        view.size(),
                        hint.sentences(stage, lang),
                        hint.highlights(stage),
                    )
                })
                .collect()
        }
        AnyGame::Slide(game) => {
            let board = game.position();
            let mut voices: Vec<SlideHint> = SlideHint::shortest(board, shelf, budget)
                .into_iter()
                .chain(SlideHint::method(board))
                .collect();
            voices.dedup();
            voices
                .iter()
                .map(|hint| Remark::on_slide(board, vec![hint.wording(lang)], hint.tile()))
                .collect()
        }
    }
}

fn review(replay: &Replay, shelf: &dyn Shelf, budget: &mut Budget, lang: Lang) -> Reviewed {
    let review = Review::of(replay, shelf, budget, &|_| ());
    let (report, times, size) =
        (review.report(replay, lang), replay.game.move_times(), replay.kind().size());
    let missed = Exercise::from_mistakes(replay, &review);
    Reviewed {
        verdict: Remark::on_mines(
            size,
            [report.verdict].into_iter().chain(report.reasons).collect(),
            review.highlights(times.len()),
        ),
        facts: report.facts.into_iter().map(|(label, value)| (label.into(), value)).collect(),
        notes: report.notes,
        moves: (0..times.len())
            .map(|ply| Remark::on_mines(size, review.comment(ply, lang), review.highlights(ply)))
            .collect(),
        graph: review.graph(),
        waits: (0..times.len())
            .map(|ply| AnyGame::wait_after(&times, ply).unwrap_or_default().0 as f64)
            .collect(),
        mistakes: review.mistakes(),
        missed: missed
            .iter()
            .map(|(exercise, technique)| {
                (exercise.to_text(), technique.map(|technique| technique_key(technique).into()))
            })
            .collect(),
    }
}

fn pose(exercise: &Exercise, lang: Lang) -> Posed {
    let picture = match exercise {
        Exercise::Mines(view) => Picture::view(view),
        Exercise::Slide(board) => Picture::slide(board),
    };
    Posed { exercise: exercise.to_text(), picture, task: exercise.task(lang) }
}

fn judge(
    exercise: &Exercise,
    command: &Command,
    shelf: &dyn Shelf,
    budget: &mut Budget,
    lang: Lang,
) -> Option<Judgement> {
    let cell = match (exercise, command) {
        (Exercise::Mines(view), &Command::Open { cell }) => view.size().cell_at(cell),
        (Exercise::Mines(_), _) => return None,
        (Exercise::Slide(board), _) => {
            board.after(slides_of(command, board).get(..1)?).ok()?.blank()
        }
    };
    let answer = exercise.judge(cell, shelf, budget)?;
    let remark = match exercise {
        Exercise::Mines(view) => {
            Remark::on_mines(view.size(), answer.sentences(lang), answer.highlights())
        }
        Exercise::Slide(board) => Remark::on_slide(board, answer.sentences(lang), answer.tile()),
    };
    Some(Judgement {
        is_right: answer.is_right,
        remark,
        technique: answer.technique().map(|technique| technique_key(technique).into()),
    })
}
