//! What is wrong with a file, in a player's words.

use alloc::format;

use binkan_formats::{Fault, Format, FormatError, MOST_MOVES};
use binkan_locales::{Message, message};

use super::{Wording, labelled};

impl Wording for FormatError {
    fn wording(&self) -> Message {
        let cause = match &self.fault {
            Fault::Unrecognised => {
                return message!("not-replay-board-any");
            }
            Fault::Empty => message!("it-is-empty"),
            Fault::CutShort => message!("ends-too-soon"),
            Fault::Miscounted => message!("lengths-counts-do-not"),
            Fault::Version(version) => message!("version-not-known-newer", version),
            Fault::Missing(part) => {
                message!("part-missing", part)
            }
            Fault::Line(line) => {
                message!("line-cannot-read", line)
            }
            Fault::Event(code) => message!("unknown-event-code", code),
            Fault::Challenge(fault) => fault.wording(),
            Fault::UnknownMode => message!("mode-not-known-does"),
            Fault::CellSize => message!("cells-no-size"),
            Fault::NotUtf8 => message!("text-claims-utf-8"),
            Fault::OtherRules => {
                message!("played-cheats-other-rules")
            }
            Fault::OnlyASeed => message!("holds-seed-not-board"),
            Fault::OnlyAPosition => message!("holds-position-not-where"),
            Fault::TooLong => message!("game-too-long-more", most_moves = MOST_MOVES),
            Fault::TooMuchToUnpack => message!("unpacks-to-too-much"),
            Fault::SeveralSolves => message!("link-has-several-solves"),
            Fault::IllegalMove => message!("has-illegal-move"),
            Fault::CannotHold if self.format == Some(Format::Slidysim) => {
                message!("slidysim-holds-one-solve")
            }
            Fault::CannotHold => message!("format-holds-only-minesweeper"),
            Fault::Size(error) => error.wording(),
            Fault::Layout(error) => error.wording(),
            Fault::Notation(error) => error.wording(),
            Fault::Board(error) => error.wording(),
        };
        match self.format {
            None | Some(Format::Text) => cause,
            Some(Format::Tatham) => labelled("Tatham".into(), cause),
            Some(Format::Slidysim) => labelled("slidysim".into(), cause),
            Some(format) => labelled(format!("{format:?}").to_ascii_uppercase().into(), cause),
        }
    }
}
