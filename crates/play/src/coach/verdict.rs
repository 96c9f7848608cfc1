//! What a move in an exercise comes to.

use alloc::vec::Vec;

use binkan_locales::{Message, message};
use binkan_mines::{Assessment, Technique};
use binkan_slide::Tile;

use crate::{
    MinesHint, SlideHint,
    words::{Wording, percent},
};

/// The verdict of [`Exercise::judge`](crate::Exercise::judge) on a move, with its reason.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Whether the move was as good as any. Several can be.
    pub is_right: bool,
    pub(super) reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Reason {
    /// The chosen cell's grade, and the right cell.
    Mines(Assessment, MinesHint),
    Slide(SlideHint),
}

impl Verdict {
    /// Right or wrong, and then the reasoning for a right move.
    pub fn sentences(&self) -> Vec<Message> {
        let (miss, reasons) = match &self.reason {
            Reason::Slide(hint) => (message!("not-quite-move-leads"), [hint.wording()].into()),
            Reason::Mines(chosen, hint) => {
                let (risk, is_forced) = (percent(chosen.risk), matches!(hint, MinesHint::Guess(_)));
                let miss = match chosen.winning_chances.map(|(own, _)| percent(own)) {
                    Some(chance) if is_forced => message!("not-quite-cell-wins", chance),
                    None if is_forced => message!("coach-prefers-another-cell", risk),
                    _ => message!("not-quite-cells-chance", risk),
                };
                (miss, hint.sentences(hint.last_stage(), &[]))
            }
        };
        [if self.is_right { message!("learn-right") } else { miss }]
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
