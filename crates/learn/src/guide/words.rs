//! What the guide says.

use alloc::{string::ToString, vec::Vec};

use binkan_locales::{Message, message};
use binkan_play::words::Wording;
use binkan_slide::Board;

use super::{
    Guide,
    subgoal::{Aim, SubGoal},
};

impl Wording for SubGoal {
    fn wording(&self) -> Message {
        let tile = self.targets[0].0 + 1;

        let (first, second, is_row) =
            self.pair().map_or((0, 0, true), |(one, other, is_row)| (one + 1, other + 1, is_row));
        match self.aim {
            Aim::Place => message!("bring-tile-home", tile),
            Aim::Park => message!("park-corner-where-belongs", tile, second),
            Aim::Join if is_row => message!("bring-right-under", tile, first),
            Aim::Join => message!("bring-just-right", tile, first),
            Aim::Free => {
                message!("caught-s-home-take", tile, first)
            }
            Aim::TurnIn => {
                message!("take-blank-s-home", first, second)
            }
            Aim::Rotate => binkan_slide::Aim::Rotate.wording(),
        }
    }
}

impl Guide {
    /// The sub-goal, and what must come first if the player has strayed.
    pub fn sentences(&self) -> Vec<Message> {
        let detour = self.detour.iter().map(|detour| {
            let detour = detour.wording();
            message!("but-first-detour", detour)
        });
        [self.goal.wording()].into_iter().chain(detour).collect()
    }

    /// The next move.
    pub fn advice(&self, board: &Board) -> Option<Message> {
        let tile = board.tile_at(board.shape().cell_at(self.next_cell(board)?))?;
        let way = board.move_of(tile)?.wording();
        Some(message!("next-move-slide", tile = tile.to_string(), way))
    }
}
