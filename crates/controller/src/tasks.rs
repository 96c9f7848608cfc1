//! The slow work. A task and its answer are plain data, so any thread or worker can run it.

use binkan_grid::{Budget, Cell, Seed, Size};
use binkan_mines::{Analysis, AnalysisError, Level, Move, Odds, Square, View};
use binkan_play::{
    AnyGame, Exercise, Highlight, MinesHint, Minesweeper, Outcome, Replay, Review,
    keeping::Missed,
    technique_of_key,
    words::{percent, report::Fact},
};
use binkan_slide::{Board, Effort, Metric, Shelf, solve, solve_exactly};

use crate::{
    Answer, Practised,
    picture::{light_on_tile, lights},
    prelude::*,
    remark::Remark,
};

/// So that the review of a million moves is not a million sentences.
const MOST_COMMENTED: usize = 20_000;
const MOST_BARS: usize = 240;
/// How many cells a hint offers when none is safe.
const GUESSES: usize = 3;

messages! {
    /// A position is written as [`Exercise::to_text`] writes it.
    #[serde(rename_all_fields = "camelCase")]
    pub enum Task {
        Deal { replay: String, cell: usize },
        Hint { position: String, promised: Option<usize>, is_drawn: bool },
        Odds(String),
        /// A way that is proved shortest, or none.
        Shortest(String),
        Solve(String),
        Review { replay: String, with_comments: bool },
        Analyse(String),
        /// With no technique, a sliding board.
        Fresh { technique: String, level: usize, seed: u32 },
        Judge { position: String, cell: usize },
    }

    /// Words in both languages, so that a change of language asks nothing again.
    #[derive(Default)]
    pub struct Text {
        korean: String,
        english: String,
    }

    pub struct Risks {
        /// The cells that touch a number or are certain. All the others have one risk.
        pub(crate) cells: Vec<(usize, f64, String)>,
        pub(crate) elsewhere: Option<String>,
    }

    pub struct Reviewed {
        pub(crate) verdict: Remark,
        pub(crate) facts: Vec<(Text, Text)>,
        pub(crate) notes: Vec<Text>,
        /// By ply.
        pub(crate) comments: Vec<Remark>,
        pub(crate) bars: Vec<(f64, bool)>,
        pub(crate) mistakes: Vec<usize>,
        pub(crate) missed: Vec<Practised>,
    }

    pub struct Judgement {
        pub(crate) is_right: bool,
        pub(crate) remark: Remark,
        /// The account that the position would begin, if this were its first miss.
        pub(crate) as_miss: Practised,
    }
}

impl Text {
    pub(crate) fn new(say: impl Fn(Lang) -> String) -> Self {
        Self { korean: say(Lang::Korean), english: say(Lang::English) }
    }

    pub(crate) fn wording(cause: impl Wording) -> Self {
        Self::new(|lang| cause.wording(lang))
    }

    pub(crate) fn each(say: impl Fn(Lang) -> Vec<String>) -> Vec<Self> {
        let pairs = say(Lang::Korean).into_iter().zip(say(Lang::English));
        pairs.map(|(korean, english)| Self { korean, english }).collect()
    }

    pub(crate) fn facts(say: impl Fn(Lang) -> Vec<Fact>) -> Vec<(Self, Self)> {
        let pairs = say(Lang::Korean).into_iter().zip(say(Lang::English));
        let both =
            |korean: &str, english: &str| Self { korean: korean.into(), english: english.into() };
        pairs.map(|(one, other)| (both(one.0, other.0), both(&one.1, &other.1))).collect()
    }

    pub(crate) fn of(&self, lang: Lang) -> String {
        lang.pick(&self.korean, &self.english).clone()
    }
}

pub(crate) fn facts_in(facts: &[(Text, Text)], lang: Lang) -> Vec<(String, String)> {
    facts.iter().map(|(label, value)| (label.of(lang), value.of(lang))).collect()
}

impl Risks {
    fn of(view: &View, odds: &Odds) -> Self {
        let mut risks = Self { cells: Vec::new(), elsewhere: None };
        for (cell, risk) in odds.risks().enumerate().filter_map(|(cell, risk)| Some((cell, risk?)))
        {
            let is_open = |other: usize| Square::is_open(view.squares()[other]);
            if risk == 0.0 || risk == 1.0 || view.size().neighbour_indices(cell).any(is_open) {
                risks.cells.push((cell, risk, percent(risk)));
            } else if risks.elsewhere.is_none() {
                risks.elsewhere = Some(percent(risk));
            }
        }
        risks
    }
}

impl Task {
    pub fn run(&self, shelf: &dyn Shelf, budget: &mut Budget) -> Answer {
        let too_hard = || Answer::Refused(Text::wording(AnalysisError::TooHard));
        self.try_run(shelf, budget).unwrap_or_else(too_hard)
    }

    fn try_run(&self, shelf: &dyn Shelf, budget: &mut Budget) -> Option<Answer> {
        Some(match self {
            Self::Deal { replay, cell } => deal(&Replay::from_text(replay).ok()?, *cell)?,
            Self::Hint { position, promised, is_drawn } => {
                let view = view(position)?;
                Answer::Hint(match promised.map(|cell| view.size().cell_at(cell)) {
                    Some(cell) => stages(&MinesHint::Start(cell), view.size(), *is_drawn),
                    None => advise(Analysis::of(&view, budget).ok()?, *is_drawn, budget),
                })
            }
            Self::Odds(position) => {
                let view = view(position)?;
                Answer::Odds(Risks::of(&view, &Analysis::of(&view, budget).ok()?.odds()))
            }
            Self::Shortest(position) => {
                let way = solve_exactly(&board(position)?, Metric::SingleTile, shelf, budget);
                Answer::Way {
                    is_shortest: way.is_ok(),
                    letters: way.unwrap_or_default().to_string(),
                }
            }
            Self::Solve(position) => {
                let way =
                    solve(&board(position)?, Metric::SingleTile, Effort::Usual, shelf, budget);
                Answer::Way { is_shortest: way.is_optimal(), letters: way.moves.to_string() }
            }
            Self::Review { replay, with_comments } => {
                let replay = Replay::from_text(replay).ok()?;
                Answer::Review(review(&replay, *with_comments, shelf, budget).into())
            }
            Self::Analyse(position) => match Exercise::from_text(position)? {
                Exercise::Mines(view) => analyse(&view, budget),
                Exercise::Slide(board) => {
                    let way = solve(&board, Metric::SingleTile, Effort::Usual, shelf, budget);
                    let first = way.moves.first().and_then(|&step| board.tile_moved_by(step));
                    let said = |lang| vec![way.wording(lang)];
                    Answer::Analysis(Remark::new(said, light_on_tile(&board, first)), None)
                }
            },
            Self::Fresh { technique, level, seed } => {
                let (technique, level) = (technique_of_key(technique), *Level::ALL.get(*level)?);
                let seed = Seed((*seed).into());
                Answer::Exercise(Exercise::fresh(technique, level, seed, shelf, budget)?.to_text())
            }
            Self::Judge { position, cell } => {
                Answer::Judgement(judge(&Exercise::from_text(position)?, *cell, shelf, budget)?)
            }
        })
    }
}

fn view(position: &str) -> Option<View> {
    if let Exercise::Mines(view) = Exercise::from_text(position)? { Some(view) } else { None }
}

fn board(position: &str) -> Option<Board> {
    if let Exercise::Slide(board) = Exercise::from_text(position)? { Some(board) } else { None }
}

fn stages(hint: &MinesHint, size: Size, is_drawn: bool) -> Vec<Remark> {
    (0..=hint.last_stage()).map(|stage| Remark::of_hint(hint, stage, size, is_drawn)).collect()
}

/// The stages of a hint. There is at least one.
fn advise(analysis: Analysis, is_drawn: bool, budget: &mut Budget) -> Vec<Remark> {
    let size = analysis.view().size();
    if analysis.odds().safe().next().is_some() {
        return stages(&MinesHint::of(analysis, budget), size, is_drawn);
    }
    match analysis.best_moves(GUESSES, budget) {
        Ok(choices) if !choices.is_empty() => vec![Remark::of_guesses(&choices, size, is_drawn)],
        _ => stages(&MinesHint::TooHard, size, is_drawn),
    }
}

fn deal(replay: &Replay, cell: usize) -> Option<Answer> {
    let AnyGame::Mines(game) = &replay.game else { return None };
    let start: Cell = game.position().view().size().cell_at(cell);
    Some(match game.position().deal_needed_by(Move::Open(start))?.layout(start) {
        Ok(layout) => Answer::Deal(AnyGame::from(Minesweeper::marked(layout, Some(start))).code()?),
        Err(error) => Answer::Refused(Text::wording(error)),
    })
}

fn review(
    replay: &Replay,
    with_comments: bool,
    shelf: &dyn Shelf,
    budget: &mut Budget,
) -> Reviewed {
    let review = Review::of(replay, shelf, budget, &|_| ());
    let (size, plies) = (replay.kind().size(), replay.game.plies());
    let reports = [Lang::Korean, Lang::English].map(|lang| review.report(replay, lang));
    let report = |lang: Lang| lang.pick(&reports[0], &reports[1]).clone();
    let is_lost = replay.game.outcome() == Some(Outcome::Lost);
    let remark = |ply, say: &dyn Fn(Lang) -> Vec<String>| {
        let Some(judged) = review.judged(ply, is_lost) else { return Remark::new(say, Vec::new()) };
        let played = size.index(judged.step.cell()).unwrap_or(0);
        match judged.proof() {
            Some(proof) => {
                Remark::proving(|lang| say(lang).swap_remove(0), proof, size).with_move(played)
            }
            None => Remark::new(say, lights(size, review.highlights(ply))).with_move(played),
        }
    };
    let verdict = |lang| [vec![report(lang).verdict], report(lang).reasons].concat();
    let comment = |ply| remark(ply, &|lang| review.comment(ply, lang));
    let (heights, mistakes) = (review.graph(), review.mistakes());
    let per_bar = plies.div_ceil(MOST_BARS).max(1);
    let highest = |heights: &[f64]| (heights.iter().copied().fold(0.0, f64::max), false);
    let mut bars: Vec<_> = heights.chunks(per_bar).map(highest).collect();
    mistakes.iter().for_each(|ply| bars[ply / per_bar].1 = true);
    let missed = Exercise::from_mistakes(replay, &review).into_iter();
    Reviewed {
        verdict: remark(plies, &verdict),
        facts: Text::facts(|lang| report(lang).facts),
        notes: Text::each(|lang| report(lang).notes),
        comments: (0..plies.min(MOST_COMMENTED)).filter(|_| with_comments).map(comment).collect(),
        missed: missed
            .map(|(exercise, technique)| Missed::first(&exercise, technique).into())
            .collect(),
        bars,
        mistakes,
    }
}

fn analyse(view: &View, budget: &mut Budget) -> Answer {
    let analysis = match Analysis::of(view, budget) {
        Ok(analysis) => analysis,
        Err(error) => {
            let AnalysisError::Contradiction { clues, .. } = &error else {
                return Answer::Refused(Text::wording(error));
            };
            let clues = clues.iter().map(|&clue| (clue, Highlight::Clue)).collect();
            let remark = Remark::new(|lang| vec![error.wording(lang)], lights(view.size(), clues));
            return Answer::Analysis(remark, None);
        }
    };
    let odds = analysis.odds();
    let remark = if odds.risks().flatten().all(|risk| risk == 1.0) {
        let said =
            |lang| say!(lang, "남은 칸은 모두 지뢰입니다.", "Every cell that is left is a mine.");
        Remark::new(|lang| vec![said(lang)], Vec::new())
    } else {
        advise(analysis, true, budget).pop().unwrap_or_default()
    };
    Answer::Analysis(remark, Some(Risks::of(view, &odds)))
}

fn judge(
    exercise: &Exercise,
    cell: usize,
    shelf: &dyn Shelf,
    budget: &mut Budget,
) -> Option<Judgement> {
    let size = crate::Picture::of_exercise(exercise).size();
    let answer = exercise.judge(size.cell_at(cell), shelf, budget)?;
    let remark = match (answer.hint(), exercise) {
        (Some(hint), _) => {
            let verdict = Text::new(|lang| answer.sentences(lang).swap_remove(0));
            Remark::of_hint(hint, hint.last_stage(), size, true).led_by(verdict).with_move(cell)
        }
        (None, Exercise::Slide(board)) => {
            Remark::new(|lang| answer.sentences(lang), light_on_tile(board, answer.tile()))
        }
        (None, Exercise::Mines(_)) => return None,
    };
    Some(Judgement {
        is_right: answer.is_right,
        remark,
        as_miss: Missed::first(exercise, answer.technique()).into(),
    })
}
