use std::{ffi::OsString, path::PathBuf, time::Duration};

use binkan_grid::Size;
use binkan_mines::{Difficulty, Field, FirstClick, Guesses, Level, Technique};
use binkan_play::technique_key;
use clap::{Args, Subcommand};

use super::{Batch, Count, Playing, Seeding, TimeLimit, help::examples, values};
use crate::failure::Failure;

#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    about = text!("help-play-minesweeper"),
    after_help = examples(&["mines --level expert", "mines --size 10x10 --mines 10 --show numbers"]),
)]
pub(crate) struct Mines {
    #[command(subcommand)]
    pub(crate) command: Option<MinesCommand>,
    #[command(flatten)]
    pub(crate) dealing: Dealing,
    #[arg(long, conflicts_with_all = ["board", "show"], help = no_guess_help())]
    pub(crate) no_guess: bool,
    #[arg(long, value_name = DIFFICULTIES, value_parser = difficulty, conflicts_with_all = ["board", "show"], help = difficulty_help())]
    pub(crate) difficulty: Option<Difficulty>,
    #[arg(long, value_name = "luck|fair|strict", value_parser = guesses, conflicts_with = "show",
        help = text!("help-luck-default-mines-never"))]
    pub(crate) guesses: Option<Guesses>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "size", "mines"],
        help = text!("help-file-layout-replay-share"))]
    pub(crate) board: Option<PathBuf>,
    #[arg(long, value_name = "mines|numbers", value_parser = show, help = text!("help-print-board-stop"))]
    pub(crate) show: Option<Show>,
    #[arg(long, help = text!("help-number-rows-columns"))]
    pub(crate) ruler: bool,
    #[command(flatten)]
    pub(crate) playing: Playing,
}

#[derive(Subcommand)]
pub(crate) enum MinesCommand {
    Analyze(Analyze),
    Read(Read),
    Generate(Generate),
    Autoplay(Autoplay),
    Referee(Referee),
    Puzzles(Puzzles),
}

#[derive(Clone, Copy)]
pub(crate) enum Show {
    Mines,
    Numbers,
}

#[derive(Args)]
pub(crate) struct Dealing {
    #[arg(long, value_name = "beginner|intermediate|expert", value_parser = level, conflicts_with_all = ["size", "mines"],
        help = text!("help-9x9-10-mines-16x16"))]
    level: Option<Level>,
    #[arg(long, value_name = "WxH", value_parser = values::parsed::<Size>,
        help = text!("help-widthxheight-up-1000x1000"))]
    pub(crate) size: Option<Size>,
    #[arg(long, value_name = "N", value_parser = values::count, help = text!("help-number-mines"))]
    pub(crate) mines: Option<usize>,
    #[arg(long, value_name = "safe|opening|any", value_parser = first_click,
        help = text!("help-first-cell-no-mine"))]
    pub(crate) first_click: Option<FirstClick>,
    #[command(flatten)]
    pub(crate) seeding: Seeding,
}

impl Dealing {
    /// `None` when the flags leave the size or the number of mines open.
    pub(crate) fn field(&self) -> Result<Option<Field>, Failure> {
        let largest = Size::of::<{ Size::MAX_SIDE }, { Size::MAX_SIDE }>();
        let custom = self.mines.map(|mines| Field::new(self.size.unwrap_or(largest), mines));
        let custom =
            custom.transpose().map_err(Failure::wrong_call)?.filter(|_| self.size.is_some());
        Ok(custom.or(self.level.map(Level::field)))
    }

    /// For commands that cannot ask.
    pub(crate) fn field_or(&self, default: Level) -> Result<Field, Failure> {
        match self.field()? {
            Some(field) => Ok(field),
            None if self.size.is_none() && self.mines.is_none() => Ok(default.field()),
            None => Err(Failure::WrongCall(text!("help-size-mines-go-together"))),
        }
    }
}

pub(super) fn level(typed: &str) -> Result<Level, String> {
    values::one_of(
        typed,
        &[
            ("beginner", Level::Beginner),
            ("intermediate", Level::Intermediate),
            ("expert", Level::Expert),
        ],
    )
}

fn first_click(typed: &str) -> Result<FirstClick, String> {
    values::one_of(
        typed,
        &[("safe", FirstClick::Safe), ("opening", FirstClick::Opening), ("any", FirstClick::Any)],
    )
}

const DIFFICULTIES: &str = "easy|medium|hard|evil";

fn difficulty(typed: &str) -> Result<Difficulty, String> {
    values::one_of(typed, &Difficulty::ALL.iter().map(|&it| (it.name(), it)).collect::<Vec<_>>())
}

fn difficulty_help() -> String {
    text!("help-how-hard-no-guess")
}

fn guesses(typed: &str) -> Result<Guesses, String> {
    values::one_of(typed, &Guesses::ALL.iter().map(|&it| (it.name(), it)).collect::<Vec<_>>())
}

fn show(typed: &str) -> Result<Show, String> {
    values::one_of(typed, &[("mines", Show::Mines), ("numbers", Show::Numbers)])
}

#[derive(Args)]
#[command(
    about = text!("help-make-layouts"),
    after_help = examples(&["mines generate --level expert --count 10 --start 4,4 --json"]),
)]
pub(crate) struct Generate {
    #[command(flatten)]
    pub(crate) dealing: Dealing,
    #[arg(long, help = no_guess_help())]
    pub(crate) no_guess: bool,
    #[arg(long, value_name = DIFFICULTIES, value_parser = difficulty, help = difficulty_help())]
    pub(crate) difficulty: Option<Difficulty>,
    #[arg(long, value_name = "R,C", value_parser = values::cell, help = text!("help-first-cell-open-default"))]
    pub(crate) start: Option<(i64, i64)>,
    #[command(flatten)]
    pub(crate) count: Count,
    #[command(flatten)]
    pub(crate) limit: TimeLimit,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

fn no_guess_help() -> String {
    text!("help-board-logic-alone-can")
}

#[derive(Args)]
#[command(
    about = text!("help-work-out-each-cells"),
    after_help = examples(&["mines analyze position.txt --mines 10 --explain", "mines analyze screenshot.png --mines 99 --best", "mines analyze positions.jsonl --best --json"]),
)]
pub(crate) struct Analyze {
    #[arg(value_name = "FILE", help = text!("help-files-positions-screenshots-without"))]
    pub(crate) files: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = values::count, help = text!("help-mines-whole-board-positions"))]
    pub(crate) mines: Option<usize>,
    #[arg(long, help = text!("help-also-give-cell-open"))]
    pub(crate) best: bool,
    #[arg(long, help = text!("help-prove-safe-cell-easiest"))]
    pub(crate) explain: bool,
    #[command(flatten)]
    pub(crate) limit: TimeLimit,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

#[derive(Args)]
#[command(
    about = text!("help-read-position-screenshot"),
    after_help = examples(&["mines read screenshot.png", "mines read one.jpg other.webp --json"]),
)]
pub(crate) struct Read {
    #[arg(value_name = "PICTURE", required = true, help = text!("help-png-jpeg-webp-files"))]
    pub(crate) pictures: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

#[derive(Args)]
#[command(
    about = text!("help-let-engine-play-measure"),
    after_help = examples(&["mines autoplay --level beginner --games 1000 --seed 1", "mines autoplay --games 10 --positions"]),
)]
pub(crate) struct Autoplay {
    #[command(flatten)]
    pub(crate) series: Series,
    #[arg(long, help = text!("help-print-each-position-met"))]
    pub(crate) positions: bool,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

#[derive(Args)]
pub(crate) struct Series {
    #[command(flatten)]
    pub(crate) dealing: Dealing,
    #[arg(long, value_name = "N", default_value = "1000", value_parser = games, help = text!("help-how-many-games-default"))]
    pub(crate) games: usize,
}

#[derive(Args)]
#[command(
    about = text!("help-bot-play-compare-wins"),
    after_help = examples(&["mines referee --level beginner --games 100 -- python3 bot.py", "mines referee --games 20 -- binkan mines analyze --best --json"]),
)]
pub(crate) struct Referee {
    #[command(flatten)]
    pub(crate) series: Series,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, help = text!("help-time-each-answer-default"))]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::threads, help = text!("help-how-many-copies-bot"))]
    pub(crate) threads: usize,
    #[arg(long, help = super::help::json())]
    pub(crate) json: bool,
    #[arg(value_name = "COMMAND", last = true, required = true,
        help = text!("help-bot-reads-position-line"))]
    pub(crate) command: Vec<OsString>,
}

fn games(typed: &str) -> Result<usize, String> {
    let games = values::count(typed).ok().filter(|&games| games > 0);
    games.ok_or_else(|| text!("help-must-whole-number-1"))
}

#[derive(Args)]
#[command(
    about = text!("help-make-puzzles-need-one"),
    after_help = examples(&["mines puzzles --technique 1-2-1 --count 10 --json"]),
)]
pub(crate) struct Puzzles {
    #[arg(long, value_name = "T", value_parser = technique, help = Technique::ALL.iter().map(|&it| technique_key(it)).collect::<Vec<_>>().join(", "))]
    pub(crate) technique: Technique,
    #[command(flatten)]
    pub(crate) seeding: Seeding,
    #[command(flatten)]
    pub(crate) count: Count,
    #[command(flatten)]
    pub(crate) limit: TimeLimit,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

fn technique(typed: &str) -> Result<Technique, String> {
    let named: Vec<_> = Technique::ALL.iter().map(|&it| (technique_key(it), it)).collect();
    values::one_of(typed, &named)
}
