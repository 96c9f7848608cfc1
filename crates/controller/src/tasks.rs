//! The slow work. A task and its answer are plain data, so any thread or worker can run it.

use binkan_grid::{Budget, Cell, Seed, Size};
use binkan_insights::Studied;
use binkan_mines::{Analysis, AnalysisError, Odds, Square, View};
use binkan_play::{
    AnyGame, Exercise, MinesHint, Minesweeper, Replay, technique_of_key,
    words::{percent, report::Fact},
};
use binkan_slide::{Board, Shelf, Way};

use crate::{
    Answer, GameName, Practised,
    judging::{Puzzle, judge},
    places::analysis::analyse,
    prelude::*,
    remark::Remark,
    reviewed::{Reviewed, fewest},
};

/// How many cells a hint offers when none is safe.
const GUESSES: usize = 3;

messages! {
    /// A position is written as [`Exercise::to_text`] writes it.
    #[serde(rename_all_fields = "camelCase")]
    pub enum Task {
        Deal { replay: String, cell: usize },
        Hint { position: String, promised: Option<usize>, is_drawn: bool },
        Odds(String),
        /// A way that is proved shortest, if only inside a corner, or else one with no moves.
        Shortest(String),
        Solve(String),
        Review { replay: String, with_comments: bool },
        Fewest(String),
        /// Each game's text, and whether its mistakes are wanted.
        Study(Vec<(String, bool)>),
        /// Unless it is counted, its number of mines is not known.
        Analyse { position: String, is_counted: bool, unsure: Vec<usize> },
        /// A puzzle near a rating, and perhaps of a technique, by its key.
        Puzzle { game: GameName, technique: Option<String>, rating: u32, seed: u32 },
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

    pub fn of(&self, lang: Lang) -> String {
        lang.pick(&self.korean, &self.english).clone()
    }
}

pub(crate) fn facts_in(facts: &[(Text, Text)], lang: Lang) -> Vec<(String, String)> {
    facts.iter().map(|(label, value)| (label.of(lang), value.of(lang))).collect()
}

impl Risks {
    pub(crate) fn of(view: &View, odds: &Odds) -> Self {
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
    /// Whether a face should stop it after [`TIME_LIMIT`](binkan_play::TIME_LIMIT). What is to be stored
    /// limits its own work instead.
    pub fn is_timed(&self) -> bool {
        !matches!(self, Self::Study(_))
    }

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
            Self::Shortest(position) => Way::proved(&board(position)?, shelf, budget).map_or_else(
                |_| Answer::Way { letters: String::new(), least: 0, inside: None },
                of_way,
            ),
            Self::Solve(position) => of_way(Way::short(&board(position)?, shelf, budget)),
            Self::Review { replay, with_comments } => {
                let replay = Replay::from_text(replay).ok()?;
                Answer::Review(Reviewed::of(&replay, *with_comments, shelf, budget).into())
            }
            Self::Fewest(replay) => fewest(&Replay::from_text(replay).ok()?, budget)?,
            Self::Study(texts) => study(texts, shelf, budget),
            Self::Analyse { position, is_counted, unsure } => {
                analyse(&view(position)?, *is_counted, unsure, budget)
            }
            Self::Puzzle { game, technique, rating, seed } => {
                let (technique, seed) =
                    (technique.as_deref().and_then(technique_of_key), Seed((*seed).into()));
                Answer::Puzzle(Puzzle::find(*game, technique, *rating, seed, budget)?)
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

fn of_way(Way { solution, inside }: Way) -> Answer {
    let inside = inside.map(|corner| corner.to_string());
    Answer::Way { letters: solution.moves.to_string(), least: solution.lower_bound, inside }
}

pub(crate) fn stages(hint: &MinesHint, size: Size, is_drawn: bool) -> Vec<Remark> {
    (0..=hint.last_stage()).map(|stage| Remark::of_hint(hint, stage, size, is_drawn)).collect()
}

/// The stages of a hint. There is at least one.
pub(crate) fn advise(analysis: Analysis, is_drawn: bool, budget: &mut Budget) -> Vec<Remark> {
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
    Some(match game.position().dealt_from(start) {
        Ok(layout) => Answer::Deal(AnyGame::from(Minesweeper::marked(layout, Some(start))).code()?),
        Err(error) => Answer::Refused(Text::wording(error)),
    })
}

fn study(texts: &[(String, bool)], shelf: &dyn Shelf, budget: &mut Budget) -> Answer {
    let (mut studies, mut missed) = (Vec::new(), Vec::new());
    for (text, is_practised) in texts {
        // A hint may be waiting, so after a hard game the rest are left for the next task.
        const ENOUGH_WORK: u64 = 50_000_000;
        if budget.spent() > ENOUGH_WORK {
            break;
        }
        let Ok(studied) = Studied::of(text, *is_practised, shelf, budget) else { break };
        studies.push(studied.study);
        missed.extend(studied.missed.into_iter().map(Practised::from));
    }
    Answer::Studies { studies, missed }
}
