//! Whether writing over a file would lose what may be the only copy of something.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    vec::Vec,
};

use binkan_formats::{Fault, decode_text};

use super::{Item, import, includes, is_backup};
use crate::{
    Replay,
    replay::{exchange::start_of, text as replay_text},
};

/// A recording has this line between its games, which tells it from the first release's `export all`.
pub const BETWEEN_RECORDED_GAMES: &str = "# The next game of this recording\n";

/// What an old file has and the one that would replace it lacks.
#[derive(Clone, Debug, Default)]
pub struct Loss {
    pub games: Vec<Replay>,
    /// Lines of progress in Learn, and positions to practise.
    pub learning: usize,
    /// Parts of the old file that this release cannot read, which may hold anything.
    pub unreadable: usize,
}

/// Whether a file that begins so may be a whole history.
pub fn may_be_history(start: &[u8]) -> bool {
    is_backup(start) || replay_text::is_replay(&start_of(start))
}

/// The first release's `export all` wrote a history as plain replays, one after another.
fn is_first_export(bytes: &[u8]) -> bool {
    let is_of_history =
        |game: &Replay| game.version() == 1 && (game.game.has_begun() || !game.is_own());
    let games = Replay::read_all(bytes, None).flatten();
    let (count, are_all_of_history) =
        games.fold((0, true), |(count, so_far), game| (count + 1, so_far && is_of_history(&game)));
    count > 1 && are_all_of_history && !decode_text(bytes).contains(BETWEEN_RECORDED_GAMES.trim())
}

impl Loss {
    /// Nothing is counted unless `old` is a whole history, since a single replay is meant to be
    /// written over.
    pub fn of_replacing(old: &[u8], new: &[u8]) -> Self {
        let mut loss = Self::default();
        if !is_backup(old) && !is_first_export(old) {
            return loss;
        }
        // Games are held as text, which is many times smaller than a game that has been played through.
        let (mut games, mut learning) = (BTreeMap::<u64, Vec<String>>::new(), BTreeSet::new());
        for item in import(new, None).flatten() {
            match Held::from(item) {
                Held::Game(game) => games.entry(game.stamp.id).or_default().push(game.to_text()),
                Held::Learning(line) => _ = learning.insert(line),
                Held::Setting => {}
            }
        }
        for item in import(old, None) {
            match item.map(Held::from) {
                Ok(Held::Game(game)) => {
                    let text = game.to_text();
                    let has_it = |kept: &String| {
                        *kept == text
                            || Replay::from_text(kept).is_ok_and(|kept| includes(&kept, &game))
                    };
                    if !game.is_removed()
                        && !games.get(&game.stamp.id).is_some_and(|all| all.iter().any(has_it))
                    {
                        loss.games.push(*game);
                    }
                }
                Ok(Held::Learning(line)) => loss.learning += usize::from(!learning.contains(&line)),
                Ok(Held::Setting) => {}
                Err(error) => loss.unreadable += usize::from(error.fault != Fault::CutShort),
            }
        }
        loss
    }

    pub fn is_nothing(&self) -> bool {
        self.games.len() + self.learning + self.unreadable == 0
    }
}

enum Held {
    Game(alloc::boxed::Box<Replay>),
    Learning(String),
    Setting,
}

impl From<Item> for Held {
    fn from(item: Item) -> Self {
        match item {
            Item::Game(incoming) => Self::Game(incoming.replay.into()),
            // What is played after a game's first result never reaches the history.
            Item::Playing(replay) => Self::Game(replay.first_result().into_owned().into()),
            Item::Practice(missed) => Self::Learning(missed.position),
            Item::Event(event) => Self::Learning(event.to_text()),
            Item::Setting(..) => Self::Setting,
        }
    }
}
