//! Positions to practise on.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use binkan_grid::{Budget, Cell, text};
use binkan_locales::{Message, message};
use binkan_mines::{Analysis, Grade, Grader, Pattern, Square, Technique, View};
use binkan_slide::{Board, Progress, Shelf};

use super::verdict::{Reason, Verdict};
use crate::{AnyGame, Judged, MinesHint, Replay, Review, SlideHint};

/// A position in which the player is asked for one good move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Exercise {
    /// Open a safe cell, or if there is none the best guess.
    Mines(View),
    /// Slide a tile that brings the board nearer home.
    Slide(Board),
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
        // Fast players click for an opening on purpose, so only a guess there that lost is a lesson.
        let start = if let Review::Mines(review) = review {
            review.time.start.min(review.moves.len().saturating_sub(1))
        } else {
            0
        };
        review
            .mistakes()
            .into_iter()
            .filter(|&ply| ply >= start)
            .filter(is_proved)
            .rev()
            .take(most)
            .map(exercise)
            .collect()
    }

    /// The sentence that asks the player for the move.
    pub fn task(&self) -> Message {
        match self {
            Self::Mines(_) => message!("open-safe-cell-if"),
            Self::Slide(_) => message!("slide-first-tile-shortest"),
        }
    }

    /// Judges the choice of a cell. `None` if it is no move, or cannot be judged in time.
    pub fn judge(&self, cell: Cell, shelf: &dyn Shelf, budget: &mut Budget) -> Option<Verdict> {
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
                Some(Verdict { is_right, reason: Reason::Mines(chosen, hint) })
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
                Some(Verdict { is_right, reason: Reason::Slide(hint) })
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
