use std::path::PathBuf;

use binkan_play::{Style, words::modes::read_set_name};
use binkan_slide::{Arrangement, BoardError, Goal, Metric, Shape};
use binkan_typed::{SlideReading, WrittenGoal};
use clap::{Args, Subcommand};

use super::{Batch, Count, Playing, Seeding, Threading, TimeLimit, help::examples, values};
use crate::{
    failure::Failure,
    language::{Said, say},
};

#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    about = text!("help-play-sliding-puzzle"),
    after_help = examples(&["slide --size 3x3", "slide --mode marathon --count 10", "slide --plain --board \"1 2 3/4 5 6/0 7 8\""]),
)]
pub(crate) struct Slide {
    #[command(subcommand)]
    pub(crate) command: Option<SlideCommand>,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[arg(long, conflicts_with = "seed", help = text!("help-board-play-file-holds"))]
    pub(crate) board: Option<String>,
    #[arg(long, value_name = "relay|marathon|blind|fewest", value_parser = style,
        help = text!("help-each-size-down-2x2"))]
    mode: Option<Style>,
    #[arg(long, value_name = "N", value_parser = values::count, help = text!("help-boards-marathon-default-5"))]
    count: Option<usize>,
    #[arg(long, value_name = "NAME", value_parser = set, help = text!("help-put-solves-set-name"))]
    pub(crate) set: Option<String>,
    #[command(flatten)]
    pub(crate) seeding: Seeding,
    #[command(flatten)]
    pub(crate) playing: Playing,
}

impl Slide {
    pub(crate) fn style(&self) -> Result<Option<Style>, Failure> {
        let most = Style::MARATHON.1;
        match (self.mode, self.count) {
            (style, None) => Ok(style),
            (Some(Style::Marathon(_)), Some(count)) if (1..=most).contains(&count) => {
                Ok(Some(Style::Marathon(count)))
            }
            _ => Err(Failure::WrongCall(text!("help-count-goes-mode-marathon", most))),
        }
    }
}

fn style(typed: &str) -> Result<Style, String> {
    let styles = [
        Style::Relay,
        Style::Marathon(Style::MARATHON.0),
        Style::Blind,
        Style::Fewest,
        Style::Single,
    ];
    values::one_of(typed, &styles.map(|style| (style.name(), style)))
}

pub(super) fn set(typed: &str) -> Result<String, String> {
    read_set_name(typed).map_err(|cause| say(&cause))
}

#[derive(Subcommand)]
pub(crate) enum SlideCommand {
    Solve(Solve),
    Generate(Generate),
    Tables(Tables),
}

#[derive(Args)]
pub(crate) struct Sizing {
    #[arg(long, value_name = "WxH", value_parser = values::parsed::<Shape>,
        help = text!("help-widthxheight-2x2-100x100"))]
    pub(crate) size: Option<Shape>,
}

impl Sizing {
    pub(crate) fn or_classic(&self) -> Shape {
        self.size.unwrap_or(Shape::FIFTEEN)
    }
}

#[derive(Args)]
pub(crate) struct Reading {
    #[command(flatten)]
    pub(crate) sizing: Sizing,
    #[arg(long, value_name = "blank-last|blank-first|BOARD", value_parser = goal,
        help = text!("help-written-board-when-solved"))]
    goal: Option<WrittenGoal>,
}

#[derive(Args, Default)]
pub(crate) struct Letters {
    #[arg(long, help = text!("help-read-write-move-way"))]
    blank_moves: bool,
}

impl Reading {
    pub(crate) fn with(&self, letters: &Letters) -> SlideReading {
        let goal = self.goal.clone().unwrap_or_default();
        SlideReading { shape: self.sizing.size, goal, blank_moves: letters.blank_moves }
    }
}

fn goal(typed: &str) -> Result<WrittenGoal, String> {
    let named = values::one_of(
        typed,
        &[("blank-last", Goal::BlankLast), ("blank-first", Goal::BlankFirst)],
    );
    named.map(WrittenGoal::Named).or_else(|_| match Arrangement::read(typed, None) {
        // A flat list takes its shape from the board.
        Ok(_) | Err(BoardError::NotSquare(4..)) => Ok(WrittenGoal::Typed(typed.into())),
        Err(error) => {
            let cause = error.said();
            Err(text!("help-goal-blank-last-blank", cause))
        }
    })
}

#[derive(Args)]
#[command(
    about = text!("help-make-scrambled-boards"),
    after_help = examples(&["slide generate --size 5x5 --count 10 --seed 1", "slide generate --distance 30"]),
)]
pub(crate) struct Generate {
    #[command(flatten)]
    pub(crate) sizing: Sizing,
    #[arg(long, value_name = "D", value_parser = values::count,
        help = text!("help-boards-exactly-d-moves"))]
    pub(crate) distance: Option<usize>,
    #[command(flatten)]
    pub(crate) limit: TimeLimit,
    #[command(flatten)]
    pub(crate) count: Count,
    #[command(flatten)]
    pub(crate) seeding: Seeding,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

#[derive(Args)]
#[command(
    about = text!("help-find-shortest-solution"),
    after_help = examples(&["slide solve \"13 0 4 11/2 5 1 3/6 15 8 14/9 10 12 7\"", "slide solve --file boards.txt --fast --json"]),
)]
pub(crate) struct Solve {
    #[arg(help = text!("help-board-size-scramble-without"))]
    pub(crate) board: Vec<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "board", help = text!("help-file-boards-standard-input"))]
    pub(crate) file: Option<PathBuf>,
    #[arg(long, help = text!("help-find-short-solution-without"))]
    pub(crate) fast: bool,
    #[arg(long, conflicts_with = "fast", help = text!("help-solve-method"))]
    pub(crate) method: bool,
    #[arg(long, help = text!("help-solve-steps"))]
    pub(crate) steps: bool,
    #[arg(long, value_name = "stm|mtm", value_parser = metric, help = metric_help())]
    pub(crate) metric: Option<Metric>,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) letters: Letters,
    #[command(flatten)]
    pub(crate) limit: TimeLimit,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

fn metric(typed: &str) -> Result<Metric, String> {
    values::one_of(typed, &[("stm", Metric::SingleTile), ("mtm", Metric::MultiTile)])
}

fn metric_help() -> String {
    text!("help-count-each-tile-moved")
}

#[derive(Args)]
#[command(
    about = text!("help-manage-solvers-tables"),
    after_help = examples(&["slide tables build", "slide tables status"]),
)]
pub(crate) struct Tables {
    #[command(subcommand)]
    pub(crate) command: TablesCommand,
    #[arg(long, global = true, help = super::help::json())]
    pub(crate) json: bool,
}

#[derive(Subcommand)]
pub(crate) enum TablesCommand {
    Build(BuildTables),
    #[command(about = text!("help-check-list-stored-tables"), after_help = examples(&["slide tables status --json"]))]
    Status,
    #[command(about = text!("help-delete-stored-tables"), after_help = examples(&["slide tables clear"]))]
    Clear,
}

#[derive(Args)]
#[command(
    about = text!("help-build-largest-tables-up"),
    after_help = examples(&["slide tables build", "slide tables build --size 5x5"]),
)]
pub(crate) struct BuildTables {
    #[command(flatten)]
    pub(crate) sizing: Sizing,
    #[arg(long, value_name = "stm|mtm", value_parser = metric, help = metric_help())]
    pub(crate) metric: Option<Metric>,
    #[command(flatten)]
    pub(crate) threading: Threading,
}
