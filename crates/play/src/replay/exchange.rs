//! Games and boards on their way to and from files, codes and other programs.

use alloc::{borrow::Cow, format, string::String, vec::Vec};

use binkan_formats::{
    Contents, Fault, Format, FormatError, Recording, Solve, decode_text, read_code, slidysim_link,
};
use binkan_grid::text;
use binkan_mines::{Input, Move};

use crate::{
    Action, AnyGame, Game, Millis, MinesMove, Minesweeper, Origin, Replay, Rules, Stamp, contest,
    history::backup,
    replay::{share, text as replay_text},
};

/// The first word of the note in a file that Binkan has exported.
const NOTE: &str = "binkan";

fn unnamed(fault: Fault) -> FormatError {
    FormatError { format: None, fault }
}

/// Enough of a file to tell whether it is one of ours.
pub(crate) fn start_of(bytes: &[u8]) -> Cow<'_, str> {
    decode_text(&bytes[..bytes.len().min(1 << 12)])
}

impl Replay {
    /// The first game in Binkan's own text, or the board of a code. Unlike [`Replay::read`] it
    /// needs no other program's reader, which keeps the page's first load small.
    pub fn from_text(written: &str) -> Result<Self, FormatError> {
        let first = if backup::says_whose(written) {
            backup::games(written).next()
        } else if replay_text::is_replay(written) {
            replay_text::read_all(written).next().map(|replay| replay.map_err(unnamed))
        } else if let Some(code) = share::own_code(written) {
            Some(share::read(&code).map_err(unnamed))
        } else {
            Some(read_code(written).map(Self::imported))
        };
        first.unwrap_or(Err(unnamed(Fault::Unrecognised)))
    }

    /// The games in a file or a code of any format, or what is wrong with each.
    pub fn read_all(
        bytes: &[u8],
        extension: Option<&str>,
    ) -> impl Iterator<Item = Result<Self, FormatError>> + use<> {
        let kept = backup::says_whose(&start_of(bytes)).then(|| backup::games(&decode_text(bytes)));
        let unkept = kept.is_none().then(|| Self::read_unkept(bytes, extension));
        kept.into_iter().flatten().chain(unkept.into_iter().flatten())
    }

    /// The games of a file that does not say whose they are.
    fn read_unkept(
        bytes: &[u8],
        extension: Option<&str>,
    ) -> impl Iterator<Item = Result<Self, FormatError>> + use<> {
        let own = replay_text::is_replay(&start_of(bytes))
            .then(|| replay_text::read_all(&decode_text(bytes)));
        let links = contest::links_in_file(bytes);
        let is_unknown = own.is_none() && links.is_none();
        let shared = is_unknown.then(|| share::own_code(&decode_text(bytes))).flatten();
        let entries = links.into_iter().flatten().map(|entry| Ok(entry?.named_replay()));
        let foreign =
            (is_unknown && shared.is_none()).then(|| binkan_formats::read_all(bytes, extension));
        let foreign = foreign.into_iter().flatten().map(|contents| contents.map(Self::imported));
        let own = own.into_iter().flatten().chain(shared.as_deref().map(share::read));
        own.map(|replay| replay.map_err(unnamed)).chain(entries).chain(foreign)
    }

    /// Whether a file is text with no sign of any replay format, so that it can only be rows of a board.
    pub fn is_only_rows(bytes: &[u8], extension: Option<&str>) -> bool {
        let formats = Format::candidates(bytes, extension);
        formats.iter().all(|&format| format == Format::Text)
            && !replay_text::is_replay(&start_of(bytes))
            && !backup::says_whose(&start_of(bytes))
            && !Self::is_own_code(&start_of(bytes))
    }

    /// The first game in a file or a code.
    pub fn read(bytes: &[u8], extension: Option<&str>) -> Result<Self, FormatError> {
        Self::read_all(bytes, extension).next().unwrap_or(Err(unnamed(Fault::Unrecognised)))
    }

    /// Its id follows from the board and the moves, so the same game always has the same one.
    pub fn imported(contents: Contents) -> Self {
        fn played<R: Rules>(
            start: R,
            moves: impl Iterator<Item = (u64, R::Move)>,
            end: u64,
        ) -> Game<R> {
            let mut game = Game::new(start);
            moves.for_each(|(at, step)| drop(game.play(step, Millis(at))));
            game.pause(Millis(end));
            game
        }
        let unstamped = |game| {
            let mut replay = Self::new(game, Origin::Imported, Stamp { id: 0, started: 0 });
            replay.stamp.id = xxhash_rust::xxh3::xxh3_64(replay.to_text().as_bytes());
            replay
        };
        let (mut replay, player, started, note) = match contents {
            Contents::Slide(Solve { start, moves, player, started, note }) => (
                unstamped(AnyGame::Slide(played(start, moves.into_iter(), 0))),
                player,
                started,
                note,
            ),
            Contents::Mines(recording) => {
                let moves = recording.inputs.iter().map(|&(at, input)| match input {
                    Input::Try(step) => (at, MinesMove::Play(step)),
                    Input::Wasted(click) => (at, MinesMove::Wasted(click)),
                });
                let start = Minesweeper::marked(recording.layout.clone(), recording.start);
                let mut replay =
                    unstamped(AnyGame::Mines(played(start, moves, recording.duration)));
                replay.mines_may_have_moved = recording.mines_may_have_moved;
                (replay.dealt_no_guess, replay.pointer) = (recording.no_guess, recording.pointer);
                if recording.is_on_known_board {
                    replay.origin = Origin::Chosen;
                    replay.set_own(false);
                }
                (replay, recording.player, recording.started, recording.note)
            }
        };
        (replay.player, replay.stamp.started) = (player, started.unwrap_or(0));
        note.iter().for_each(|note| replay.take_note(note));
        replay
    }

    /// What an export must say so that importing it gives this game and no better one: its id,
    /// whether its board was new to the player, and whether they had help.
    fn note(&self) -> String {
        let origin = match self.origin {
            Origin::Retried => Origin::Retried,
            Origin::Random | Origin::Imported if !self.is_interrupted() => Origin::Random,
            _ => Origin::Chosen,
        };
        let help = if self.is_assisted() { " assisted" } else { "" };
        format!("{NOTE} {:016x} {}{help}", self.stamp.id, origin.name())
    }

    fn take_note(&mut self, note: &str) {
        let note = note.to_ascii_lowercase();
        let [NOTE, id, origin, ref help @ ..] = text::fields(&note).collect::<Vec<_>>()[..] else {
            return;
        };
        self.stamp.id = u64::from_str_radix(id, 16).unwrap_or(self.stamp.id);
        self.helped = help.contains(&"assisted");
        if let Some(origin @ (Origin::Chosen | Origin::Retried)) = Origin::named(origin) {
            self.origin = origin;
            self.set_own(false);
        }
    }

    /// A link that slidysim plays. It holds the moves that stand on one sliding board.
    pub fn slidysim_link(&self) -> Result<String, FormatError> {
        let link = match &self.game {
            AnyGame::Slide(game) if game.boards().len() == 1 && game.moves().len() > 0 => {
                let moves = game.moves().map(|(at, &step)| (at.0, step)).collect();
                slidysim_link(&Solve {
                    moves,
                    note: Some(self.note()),
                    ..Solve::untimed(game.start().clone(), &[])
                })
            }
            _ => Err(Fault::CannotHold),
        };
        link.map_err(|fault| FormatError { format: Some(Format::Slidysim), fault })
    }

    /// The game in another program's format, which has no undo, so undone moves are left out.
    pub fn export(&self, format: Format) -> Result<Vec<u8>, FormatError> {
        if format == Format::Slidysim {
            return self.slidysim_link().map(|link| format!("{link}\n").into());
        }
        let refused = FormatError { format: Some(format), fault: Fault::CannotHold };
        let AnyGame::Mines(game) = &self.game else { return Err(refused) };
        let mut recording =
            Recording::new(game.position().board().layout().ok_or(refused)?.clone());
        let logged = game.log().iter().filter_map(|entry| {
            if let Action::Move(step) = &entry.action { Some((entry.at, step)) } else { None }
        });
        let moves: Vec<_> = if game.log().iter().any(|entry| entry.action == Action::Undo) {
            game.moves().collect()
        } else {
            logged.collect()
        };
        recording.inputs.extend(moves.into_iter().map(|(at, step)| match step {
            MinesMove::Play(step) => (at.0, Input::Try(*step)),
            MinesMove::Deal(cell, _) | MinesMove::Shift(cell, _) => {
                (at.0, Input::Try(Move::Open(*cell)))
            }
            MinesMove::Wasted(click) => (at.0, Input::Wasted(*click)),
        }));
        recording.duration = game.logged_time().0;
        recording.no_guess = self.kind().is_no_guess();
        recording.note = Some(self.note());
        recording.started = Some(self.stamp.started).filter(|&started| started > 0);
        (recording.player, recording.mines_may_have_moved) =
            (self.player.clone(), !self.is_left_to_luck());
        binkan_formats::write(&recording, format)
    }
}
