//! What the player has done in Learn and in contests. Events are only ever added, so two histories
//! merge as two sets do, and ratings, mastery, what is due and the tables all follow from them.

use alloc::{format, string::String, vec::Vec};

use binkan_grid::text;
use binkan_mines::Technique;

use crate::{
    Day, GameName,
    contest::{Key, has_checksum},
    technique_key, technique_of_key,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// Milliseconds since 1970.
    pub date: u64,
    /// The player's own date at the time, so that travelling changes nothing.
    pub day: Day,
    pub activity: Activity,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Finished the lesson with this key.
    Lesson(String),
    /// Answered a rated puzzle. With no technique it was a sliding one.
    Puzzle { technique: Option<Technique>, rating: u32, is_right: bool },
    /// Answered a puzzle whose technique was told, which is not rated.
    Drill { technique: Technique, is_right: bool },
    /// Tried a mistake again, which is named by [`Missed::key`](super::Missed::key).
    Retry { mistake: u64, is_right: bool },
    /// Answered against the clock. With no technique, the position was one where the player had stalled.
    Timed { technique: Option<Technique>, millis: u32, is_right: bool },
    /// Reached a best score in a timed run, which may have kept to one technique.
    Run(GameName, Option<Technique>, u32),
    /// Cleared a day's board.
    Daily(GameName, Day),
    /// Added an entry to a contest's table. `code` is the entry as a link holds it.
    Entered { contest: Key, id: u64, is_own: bool, code: String },
    /// Took an entry out of a table.
    Withdrew { contest: Key, id: u64 },
}

const STALLS: &str = "stalls";
const OWNERS: [&str; 2] = ["other", "own"];
const VERDICTS: [&str; 2] = ["wrong", "right"];

impl Event {
    /// The date has a fixed width, so that the texts sort in the order of the events.
    pub fn to_text(&self) -> String {
        let verdict = |is_right: &bool| VERDICTS[usize::from(*is_right)];
        let activity = match &self.activity {
            Activity::Lesson(key) => format!("lesson {key}"),
            Activity::Puzzle { technique, rating, is_right } => {
                let kind = technique.map_or(GameName::Slide.name(), technique_key);
                format!("puzzle {kind} {rating} {}", verdict(is_right))
            }
            Activity::Drill { technique, is_right } => {
                format!("drill {} {}", technique_key(*technique), verdict(is_right))
            }
            Activity::Retry { mistake, is_right } => {
                format!("retry {mistake:016x} {}", verdict(is_right))
            }
            Activity::Timed { technique, millis, is_right } => {
                format!(
                    "timed {} {millis} {}",
                    technique.map_or(STALLS, technique_key),
                    verdict(is_right)
                )
            }
            Activity::Run(game, technique, score) => {
                format!("run {} {score}", technique.map_or(game.name(), technique_key))
            }
            Activity::Daily(game, day) => format!("daily {} {day}", game.name()),
            Activity::Entered { contest, id, is_own, code } => {
                format!("entry {contest} {id:016x} {} {code}", OWNERS[usize::from(*is_own)])
            }
            Activity::Withdrew { contest, id } => format!("withdrawn {contest} {id:016x}"),
        };
        match self.day == Day::of(self.date) {
            true => format!("{:013} {activity}", self.date),
            false => format!("{:013} {activity} on {}", self.date, self.day),
        }
    }

    pub fn from_text(written: &str) -> Option<Self> {
        let words: Vec<&str> = text::fields(written).collect();
        let (words, day) = match words[..] {
            [ref words @ .., "on", day] => (words, Some(day.parse().ok()?)),
            _ => (&words[..], None),
        };
        let verdict = |word: &str| VERDICTS.contains(&word).then_some(word == VERDICTS[1]);
        let small = |word: &str| word.parse::<u16>().ok().map(u32::from);
        let activity = match *words.get(1..)? {
            ["lesson", key] => Activity::Lesson(text::printable(key)),
            ["puzzle", kind, rating, said] => {
                let technique = technique_of_key(kind);
                (technique.is_some() || kind == GameName::Slide.name()).then_some(())?;
                Activity::Puzzle { technique, rating: small(rating)?, is_right: verdict(said)? }
            }
            ["drill", key, said] => {
                Activity::Drill { technique: technique_of_key(key)?, is_right: verdict(said)? }
            }
            ["retry", key, said] => Activity::Retry {
                mistake: u64::from_str_radix(key, 16).ok()?,
                is_right: verdict(said)?,
            },
            ["timed", key, millis, said] => {
                let technique = if key == STALLS { None } else { Some(technique_of_key(key)?) };
                Activity::Timed {
                    technique,
                    millis: millis.parse().ok()?,
                    is_right: verdict(said)?,
                }
            }
            ["run", key, score] if let Some(technique) = technique_of_key(key) => {
                Activity::Run(GameName::Mines, Some(technique), small(score)?)
            }
            ["run", game, score] => Activity::Run(game.parse().ok()?, None, small(score)?),
            ["daily", game, day] => Activity::Daily(game.parse().ok()?, day.parse().ok()?),
            ["entry", contest, id, owner, code]
                if OWNERS.contains(&owner) && has_checksum(code) =>
            {
                Activity::Entered {
                    contest: contest.parse().ok()?,
                    id: u64::from_str_radix(id, 16).ok()?,
                    is_own: owner == OWNERS[1],
                    code: code.into(),
                }
            }
            ["withdrawn", contest, id] => Activity::Withdrew {
                contest: contest.parse().ok()?,
                id: u64::from_str_radix(id, 16).ok()?,
            },
            _ => return None,
        };
        let date = words[0].parse().ok()?;
        Some(Self { date, day: day.unwrap_or(Day::of(date)), activity })
    }
}
