//! The rows of a history. The page stores these as they are, so their fields are never renamed.

use binkan_grid::Size;
use binkan_insights::Game;
use binkan_play::{
    BoardKind, Day, Millis, Mode, Origin, Outcome, Replay, Stamp, Summary,
    history::{Missed, stored_text},
    technique_key, technique_of_key,
};

use crate::prelude::*;

json_types! {
    pub struct GameRow {
        /// Its key, which is the game's id unless another game had that first.
        pub id: String,
        /// The ID that the command line knows it by.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub number: Option<u32>,
        pub started: f64,
        pub width: usize,
        pub height: usize,
        pub mines: Option<usize>,
        pub no_guess: bool,
        pub origin: String,
        pub won: Option<bool>,
        pub millis: f64,
        pub assisted: bool,
        pub moves: usize,
        pub solved_bbbv: usize,
        /// The first release's rows lack these two.
        #[serde(default)]
        pub player: Option<String>,
        #[serde(default)]
        pub study: Option<String>,
        /// A plain game's row lacks these.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub mode: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub set: Option<String>,
        /// Rows from before the database's version 4 lack these. The page fills them in when it lists them.
        #[serde(default)]
        pub board: Option<String>,
        #[serde(default)]
        pub day: Option<u32>,
        #[serde(default)]
        pub by_chance: bool,
        #[serde(default)]
        pub claimed: bool,
        #[serde(default)]
        pub removed: bool,
        #[serde(default)]
        pub interrupted: bool,
    }

    pub struct StoredGame {
        pub brief: GameRow,
        pub replay: String,
    }

    pub struct ExerciseRow {
        pub text: String,
        pub technique: Option<String>,
        pub misses: u32,
        pub is_solved: bool,
        #[serde(default)]
        pub sources: Vec<String>,
    }
}

impl From<&Replay> for StoredGame {
    fn from(replay: &Replay) -> Self {
        Self { brief: Game::of(replay).into(), replay: stored_text(replay) }
    }
}

impl From<GameRow> for Game {
    fn from(brief: GameRow) -> Self {
        Self {
            summary: brief.summary(),
            number: brief.number,
            player: brief.player,

            set: brief.set,
            study: brief.study,
            board: brief.board.as_deref().map(GameRow::key_of),
            day: brief.day.map(Day),
            by_chance: brief.by_chance,
            claimed: brief.claimed,
            removed: brief.removed,
        }
    }
}

impl From<Game> for GameRow {
    fn from(listed: Game) -> Self {
        let Game { summary: game, number, player, set, study, .. } = listed;
        Self {
            board: listed.board.map(Self::text_of),
            day: listed.day.map(|day| day.0),
            by_chance: listed.by_chance,
            claimed: listed.claimed,
            removed: listed.removed,
            interrupted: game.interrupted,
            id: Self::id_of(&game),
            number,
            started: game.stamp.started as f64,
            width: game.kind.size().width(),
            height: game.kind.size().height(),
            mines: game.kind.mines(),
            no_guess: game.kind.is_no_guess(),
            origin: game.origin.name().into(),
            won: game.outcome.map(|_| game.won()),
            millis: game.time.0 as f64,
            assisted: game.assisted,
            moves: game.moves,
            solved_bbbv: game.solved_bbbv,
            player,
            study,
            mode: (!game.mode.is_plain()).then(|| game.mode.to_string()),
            set,
        }
    }
}

impl GameRow {
    pub fn id_of(game: &Summary) -> String {
        Self::text_of(game.stamp.id)
    }

    /// JavaScript's numbers cannot hold 64 bits, so keys cross to the page as text.
    pub fn text_of(key: u64) -> String {
        format!("{key:016x}")
    }

    pub fn key_of(id: &str) -> u64 {
        u64::from_str_radix(id, 16).unwrap_or(0)
    }

    pub fn summary(&self) -> Summary {
        let size = Size::new(self.width, self.height).unwrap_or(Size::of::<1, 1>());
        Summary {
            stamp: Stamp { id: Self::key_of(&self.id), started: self.started as u64 },
            kind: BoardKind::new(size, self.mines, self.no_guess),
            mode: self.mode.as_deref().and_then(Mode::read).unwrap_or_default(),
            origin: Origin::named(&self.origin).unwrap_or(Origin::Imported),
            outcome: self.won.map(|won| if won { Outcome::Won } else { Outcome::Lost }),
            time: Millis(self.millis as u64),
            assisted: self.assisted,
            interrupted: self.interrupted,
            moves: self.moves,
            solved_bbbv: self.solved_bbbv,
        }
    }
}

impl From<ExerciseRow> for Missed {
    fn from(ExerciseRow { text, technique, misses, is_solved, sources }: ExerciseRow) -> Self {
        let technique = technique.as_deref().and_then(technique_of_key);
        let sources = sources.iter().map(|source| GameRow::key_of(source)).collect();
        Self { position: text, technique, misses, is_solved, sources }
    }
}

impl From<Missed> for ExerciseRow {
    fn from(Missed { position, technique, misses, is_solved, sources }: Missed) -> Self {
        let technique = technique.map(|technique| technique_key(technique).into());
        let sources = sources.into_iter().map(GameRow::text_of).collect();
        Self { text: position, technique, misses, is_solved, sources }
    }
}
