use binkan_slide::{Goal, Notation, Shape};
use clap::{Args, Subcommand};

use super::{Batch, Count, Playing, Seeding, help::examples, values};
use crate::language::tr;

#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    about = tr("숫자퍼즐 플레이", "Play the sliding puzzle"),
    after_help = examples(&["slide --size 3x3", "slide --plain --board \"1 2 3/4 5 6/0 7 8\""]),
)]
pub(crate) struct Slide {
    #[command(subcommand)]
    pub(crate) command: Option<SlideCommand>,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[arg(long, conflicts_with = "seed", help = tr("플레이할 판, 또는 판이 든 파일", "The board to play, or a file that holds it"))]
    pub(crate) board: Option<String>,
    #[command(flatten)]
    pub(crate) seeding: Seeding,
    #[command(flatten)]
    pub(crate) playing: Playing,
}

#[derive(Subcommand)]
pub(crate) enum SlideCommand {
    Generate(Generate),
}

#[derive(Args)]
pub(crate) struct Sizing {
    #[arg(long, value_name = "WxH", value_parser = values::parsed::<Shape>,
        help = tr("너비x높이. 2x2부터 100x100까지", "WIDTHxHEIGHT, from 2x2 to 100x100"))]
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
    #[arg(long, value_name = "blank-last|blank-first", value_parser = goal,
        help = tr("적은 판의 완성 모양에서 빈칸의 자리", "Where the written board has its blank when solved"))]
    goal: Option<Goal>,
}

impl Reading {
    pub(crate) fn notation(&self) -> Notation {
        Notation { shape: self.sizing.size, goal: self.goal.unwrap_or_default() }
    }
}

fn goal(typed: &str) -> Result<Goal, String> {
    values::one_of(typed, &[("blank-last", Goal::BlankLast), ("blank-first", Goal::BlankFirst)])
}

#[derive(Args)]
#[command(
    about = tr("섞인 판 만들기", "Make scrambled boards"),
    after_help = examples(&["slide generate --size 5x5 --count 10 --seed 1"]),
)]
pub(crate) struct Generate {
    #[command(flatten)]
    pub(crate) sizing: Sizing,
    #[command(flatten)]
    pub(crate) count: Count,
    #[command(flatten)]
    pub(crate) seeding: Seeding,
    #[command(flatten)]
    pub(crate) batch: Batch,
}
