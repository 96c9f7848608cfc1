//! What the guide says.

use alloc::{string::ToString, vec::Vec};

use binkan_locales::{Message, message};
use binkan_play::words::Wording;
use binkan_slide::{Board, Shape};

use super::{
    Guide,
    subgoal::{Aim, SubGoal},
};

impl SubGoal {
    fn wording(&self, turned: Option<Shape>) -> Message {
        let number = |home: usize| turned.map_or(home + 1, |shape| shape.area() - 1 - home);
        let tile = number(self.targets[0].0);
        let (first, second, is_row) = self
            .pair()
            .map_or((0, 0, true), |(one, other, is_row)| (number(one), number(other), is_row));
        match (self.aim, turned.is_some()) {
            (Aim::Place, _) => message!("bring-tile-home", tile),
            (Aim::Park, _) => message!("park-corner-where-belongs", tile, second),
            (Aim::Join, false) if is_row => message!("bring-right-under", tile, first),
            (Aim::Join, true) if is_row => message!("bring-right-above", tile, first),
            (Aim::Join, false) => message!("bring-just-right", tile, first),
            (Aim::Join, true) => message!("bring-just-left", tile, first),
            (Aim::Free, _) => message!("caught-s-home-take", tile, first),
            (Aim::TurnIn, _) => message!("take-blank-s-home", first, second),
            (Aim::Rotate, _) => binkan_slide::Aim::Rotate.wording(),
        }
    }
}

impl Guide {
    /// The sub-goal, and what must come first if the player has strayed.
    pub fn sentences(&self) -> Vec<Message> {
        self.sentences_for(None)
    }

    /// With a shape, the same for a puzzle whose blank belongs first. That is this board turned half
    /// round, with its numbers counted from the other end.
    pub fn sentences_for(&self, turned: Option<Shape>) -> Vec<Message> {
        let detour =
            self.detour.iter().map(|it| message!("but-first-detour", detour = it.wording(turned)));
        [self.goal.wording(turned)].into_iter().chain(detour).collect()
    }

    /// The next move.
    pub fn advice(&self, board: &Board) -> Option<Message> {
        let step = self.next_move(board)?;
        Some(message!(
            "next-move-slide",
            tile = board.tile_moved_by(step)?.to_string(),
            way = step.wording()
        ))
    }
}
