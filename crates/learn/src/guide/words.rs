//! What the guide says.

use alloc::{string::String, vec::Vec};

use binkan_play::{
    say,
    words::{Lang, Wording, korean},
};
use binkan_slide::Board;

use super::{
    Guide,
    subgoal::{Aim, SubGoal},
};

impl Wording for SubGoal {
    fn wording(&self, lang: Lang) -> String {
        let tile = self.targets[0].0 + 1;
        let it = korean::object(tile);
        let (first, second, is_row) =
            self.pair().map_or((0, 0, true), |(one, other, is_row)| (one + 1, other + 1, is_row));
        match self.aim {
            Aim::Place => say!(lang, "{it} 제자리로 옮기세요.", "Bring {tile} home."),
            Aim::Park => say!(
                lang,
                "{it} {second}의 자리인 구석에 세워 두세요.",
                "Park {tile} in the corner, where {second} belongs."
            ),
            Aim::Join if is_row => say!(
                lang,
                "{it} {first} 바로 아래로 옮기세요.",
                "Bring {tile} right under {first}."
            ),
            Aim::Join => say!(
                lang,
                "{it} {first} 바로 오른쪽으로 옮기세요.",
                "Bring {tile} just to the right of {first}."
            ),
            Aim::Free => {
                let caught = korean::subject(tile);
                say!(
                    lang,
                    "{caught} {first}의 자리 쪽에 갇혔습니다. {it} 구석에서 두 칸 떨어진 자리로 빼세요.",
                    "{tile} is caught at {first}'s home. Take {tile} two cells away from the corner."
                )
            }
            Aim::TurnIn => {
                let (one, other) = (korean::and(first), korean::object(second));
                say!(
                    lang,
                    "빈칸을 {first}의 자리로 보낸 뒤, {one} {other} 차례로 밀어 넣으세요.",
                    "Take the blank to {first}'s home, then slide {first} and {second} in."
                )
            }
            Aim::Rotate => binkan_slide::Aim::Rotate.wording(lang),
        }
    }
}

impl Guide {
    /// The sub-goal, and what must come first if the player has strayed.
    pub fn sentences(&self, lang: Lang) -> Vec<String> {
        let detour = self.detour.iter().map(|detour| {
            let detour = detour.wording(lang);
            say!(lang, "그 전에 할 일: {detour}", "But first: {detour}")
        });
        [self.goal.wording(lang)].into_iter().chain(detour).collect()
    }

    /// The next move.
    pub fn advice(&self, board: &Board, lang: Lang) -> Option<String> {
        let tile = board.tile_at(board.shape().cell_at(self.next_cell(board)?))?;
        let (it, way) = (korean::object(tile.number()), board.move_of(tile)?.wording(lang));
        Some(say!(lang, "다음 수: {it} {way} 미세요.", "Next move: slide {tile} {way}."))
    }
}
