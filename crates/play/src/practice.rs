//! Positions to practise on.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use binkan_grid::{Budget, Cell, text};
use binkan_mines::{Analysis, Assessment, Grade, Grader, Pattern, Square, Technique, View};
use binkan_slide::{Board, Progress, Shelf, Tile};

use crate::{
    AnyGame, Judged, MinesHint, Replay, Review, SlideHint, say,
    words::{Lang, Wording, percent},
};

/// A position in which the player is asked for one good move.
#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    /// Open a safe cell, or if there is none the best guess.
    Mines(View),
    /// Slide a tile that brings the board nearer home.
    Slide(Board),
}

/// The verdict of [`Exercise::judge`] on a move, with its reason.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// Whether the move was as good as any. Several can be.
    pub is_right: bool,
    reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
enum Reason {
    /// The chosen cell's grade, and the right cell.
    Mines(Assessment, MinesHint),
    Slide(SlideHint),
}

impl Answer {
    /// Right or wrong, and then the reasoning for a right move.
    pub fn sentences(&self, lang: Lang) -> Vec<String> {
        let (miss, reasons) = match &self.reason {
            Reason::Slide(hint) => (
                say!(
                    lang,
                    "아쉽습니다. 그 수는 완성에서 멀어집니다.",
                    "Not quite: that move leads away from home."
                ),
                [hint.wording(lang)].into(),
            ),
            Reason::Mines(chosen, hint) => {
                let (risk, is_forced) = (percent(chosen.risk), matches!(hint, MinesHint::Guess(_)));
                let miss = match chosen.winning_chances.map(|(own, _)| percent(own)) {
                    Some(chance) if is_forced => say!(
                        lang,
                        "아쉽습니다. 그 칸을 열면 이길 확률이 {chance}입니다.",
                        "Not quite: that cell wins {chance} of the time."
                    ),
                    None if is_forced => say!(
                        lang,
                        "코치라면 다른 칸을 고릅니다. 그 칸이 지뢰일 확률은 {risk}입니다.",
                        "The coach prefers another cell. That one's chance of a mine is {risk}."
                    ),
                    _ => say!(
                        lang,
                        "아쉽습니다. 그 칸이 지뢰일 확률은 {risk}입니다.",
                        "Not quite: that cell's chance of a mine is {risk}."
                    ),
                };
                (miss, hint.sentences(hint.last_stage(), lang))
            }
        };
        [if self.is_right { say!(lang, "정답입니다!", "Right!") } else { miss }]
            .into_iter()
            .chain(reasons)
            .collect()
    }

    /// The reasoning for a right Minesweeper move.
    pub fn hint(&self) -> Option<&MinesHint> {
        if let Reason::Mines(_, hint) = &self.reason { Some(hint) } else { None }
    }

    /// A right tile to slide, which is the player's own if that was right. `None` in Minesweeper.
    pub fn tile(&self) -> Option<Tile> {
        if let Reason::Slide(hint) = &self.reason { hint.tile() } else { None }
    }

    /// What the proof in the answer takes. `None` for a guess and for a sliding exercise.
    pub fn technique(&self) -> Option<Technique> {
        if let Reason::Mines(_, MinesHint::Safe { proof, .. }) = &self.reason {
            Some(proof.technique())
        } else {
            None
        }
    }
}

/// A technique's name in stored data and in JSON.
pub fn technique_key(technique: Technique) -> &'static str {
    match technique {
        Technique::Counting => "counting",
        Technique::Pattern(Pattern::OneOne) => "1-1",
        Technique::Pattern(Pattern::OneTwo) => "1-2",
        Technique::Pattern(Pattern::OneTwoOne) => "1-2-1",
        Technique::Pattern(Pattern::OneTwoTwoOne) => "1-2-2-1",
        Technique::Chain => "chain",
        Technique::MineCount => "mine-count",
        _ => "overlap",
    }
}

/// The reverse of [`technique_key`]. `None` for a name that this release does not know.
pub fn technique_of_key(key: &str) -> Option<Technique> {
    Technique::ALL.iter().copied().find(|&technique| technique_key(technique) == key)
}

impl Exercise {
    /// The cells of the largest board that gives exercises.
    pub(crate) const LARGEST: usize = 2500;

    /// The last positions where the player erred, each with the technique that they missed.
    pub fn from_mistakes(replay: &Replay, review: &Review) -> Vec<(Self, Option<Technique>)> {
        let is_hinted = matches!(&replay.game, AnyGame::Slide(game)
            if game.log().iter().any(|entry| entry.action == crate::Action::Hint));
        let most = match review {
            // Somebody else's mistakes are not the player's to practise.
            _ if !replay.is_own() => 0,
            Review::Mines(_) if replay.kind().size().area() <= Self::LARGEST => 10,
            // The method's hints lead a long way round, which is no fault of the player's.
            Review::Slide(review) if review.progress.exact && !is_hinted => 2,
            _ => 0,
        };
        let mut game = replay.game.clone();
        let exercise = |ply: usize| {
            game.seek(ply);
            let missed = match review {
                Review::Mines(review) => review.moves[ply].proof().map(|proof| proof.technique()),
                Review::Slide(_) => None,
            };
            match &game {
                AnyGame::Mines(game) => (Self::Mines(game.position().view().clone()), missed),
                AnyGame::Slide(game) => (Self::Slide(game.position().clone()), missed),
            }
        };
        // A puzzle needs an answer that is right, and not only one that the coach prefers.
        let is_proved = |&ply: &usize| review.judged(ply, false).is_none_or(Judged::is_proved);
        review.mistakes().into_iter().filter(is_proved).rev().take(most).map(exercise).collect()
    }

    /// The sentence that asks the player for the move.
    pub fn task(&self, lang: Lang) -> String {
        match self {
            Self::Mines(_) => say!(
                lang,
                "안전한 칸을 여세요. 없다면 가장 나은 추측을 고르세요.",
                "Open a safe cell, or if there is none, the best guess."
            ),
            Self::Slide(_) => say!(
                lang,
                "최단 풀이의 첫 타일을 미세요.",
                "Slide the first tile of a shortest solution."
            ),
        }
    }

    /// Judges the choice of a cell. `None` if it is no move, or cannot be judged in time.
    pub fn judge(&self, cell: Cell, shelf: &dyn Shelf, budget: &mut Budget) -> Option<Answer> {
        match self {
            Self::Mines(view) => {
                view.square(cell).filter(|&square| !Square::is_open(square))?;
                let chosen = Grader::new(view).assess(&[cell], budget).ok()?;
                let analysis = Analysis::of(view, budget).ok()?;
                let hint = match analysis
                    .easiest_proof(|other| chosen.risk > 0.0 || other == cell, budget)
                    .ok()?
                {
                    Some(proof) => MinesHint::Safe { proof, flagged: false },
                    None => MinesHint::of(analysis, budget),
                };
                // The task asks for a safe cell, so a guess is right only where there is none.
                let is_forced = matches!(hint, MinesHint::Guess(_));
                let is_right =
                    chosen.grade == Grade::Safe || chosen.grade == Grade::BestGuess && is_forced;
                Some(Answer { is_right, reason: Reason::Mines(chosen, hint) })
            }
            Self::Slide(board) => {
                let (tile, step) =
                    board.tile_at(cell).and_then(|tile| Some((tile, board.move_of(tile)?)))?;
                let progress = Progress::of(board, &[step], shelf, budget, &|_| ())
                    .ok()
                    .filter(|progress| progress.exact)?;
                let is_right = progress.distances[1] < progress.distances[0];
                let hint = if is_right {
                    SlideHint::Shortest { tile, step, moves_left: progress.distances[0] }
                } else {
                    SlideHint::shortest(board, shelf, budget)?
                };
                Some(Answer { is_right, reason: Reason::Slide(hint) })
            }
        }
    }

    /// The form in which it is stored.
    pub fn to_text(&self) -> String {
        match self {
            Self::Mines(view) => {
                format!("mines {} {}", view.mines(), view.to_string().replace('\n', "/"))
            }
            Self::Slide(board) => format!("slide {board}"),
        }
    }

    /// Reads what [`Exercise::to_text`] wrote. `None` if it is damaged.
    pub fn from_text(stored: &str) -> Option<Self> {
        match stored.split_once(' ')? {
            ("slide", board) => board.parse().ok().map(Self::Slide),
            ("mines", rest) => {
                let (mines, rows) = rest.split_once(' ')?;
                View::from_rows(&rows.split('/').collect::<Vec<_>>(), text::natural(mines)?)
                    .ok()
                    .map(Self::Mines)
            }
            _ => None,
        }
    }
}
