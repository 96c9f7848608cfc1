//! Offering the board of a pasted code or link.

use binkan_play::{AnyGame, Origin, Replay, say, words::Wording};
use binkan_store::fresh_stamp;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Flow, Screen, page, play::Play};
use crate::{context::Context, keys::Action, theme::PLAIN, widgets::text};

pub(crate) struct Offer {
    game: AnyGame,
    /// Such as "Beginner" or "4x4".
    kind: String,
}

impl Offer {
    /// The error is a sentence for the player.
    pub(crate) fn of(pasted: &str, context: &Context) -> Result<Self, String> {
        let replay = Replay::read(pasted.trim().as_bytes(), None).map_err(|error| {
            let cause = error.wording(context.lang);
            say!(
                context.lang,
                "붙여 넣은 글에서 판을 읽을 수 없습니다. {cause}",
                "The pasted text does not hold a board. {cause}"
            )
        })?;
        Ok(Self { game: replay.game.retried(), kind: replay.kind().wording(context.lang) })
    }
}

impl Screen for Offer {
    fn actions(&self) -> Vec<Action> {
        vec![Action::Select]
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let area =
            page(frame, area, context.tr("붙여 넣은 판을 할까요?", "Play the pasted board?"));
        let comfort = context.tr(
            "하던 게임은 첫 화면에서 이어 할 수 있습니다.",
            "A game in progress can be continued from the home screen.",
        );
        let lines = [&self.kind, "", comfort].map(|words| text::wrap(words, area.width)).concat();
        text::write(frame, area, &lines, PLAIN);
    }

    fn act(&mut self, _action: Action, context: &mut Context) -> Flow {
        let replay = Replay::new(self.game.clone(), Origin::Chosen, fresh_stamp());
        Flow::ReplaceAll(Box::new(Play::new(replay, context)))
    }
}
