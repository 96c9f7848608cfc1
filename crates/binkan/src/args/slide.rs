use std::path::PathBuf;

use binkan_play::{
    Style, say,
    words::{Wording, modes::read_set_name},
};
use binkan_slide::{Arrangement, BoardError, Goal, Metric, Shape};
use binkan_typed::{SlideReading, WrittenGoal};
use clap::{Args, Subcommand};

use super::{Batch, Count, Playing, Seeding, Threading, TimeLimit, help::examples, values};
use crate::{
    failure::Failure,
    language::{lang, tr},
};

#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    about = tr("숫자퍼즐 플레이", "Play the sliding puzzle"),
    after_help = examples(&["slide --size 3x3", "slide --mode marathon --count 10", "slide --plain --board \"1 2 3/4 5 6/0 7 8\""]),
)]
pub(crate) struct Slide {
    #[command(subcommand)]
    pub(crate) command: Option<SlideCommand>,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[arg(long, conflicts_with = "seed", help = tr("플레이할 판, 또는 판이 든 파일", "The board to play, or a file that holds it"))]
    pub(crate) board: Option<String>,
    #[arg(long, value_name = "relay|marathon|blind|fewest", value_parser = style,
        help = tr("2x2까지 줄여 가며, 여러 판을 이어서, 눈 가리고, 또는 최소 이동으로", "Each size down to 2x2, several boards in a row, from memory, or for the fewest moves"))]
    mode: Option<Style>,
    #[arg(long, value_name = "N", value_parser = values::count, help = tr("마라톤의 판 수 (기본 5)", "The boards of a marathon (default 5)"))]
    count: Option<usize>,
    #[arg(long, value_name = "NAME", value_parser = set, help = tr("풀이를 이 이름의 세트에 넣기", "Put the solves in the set with this name"))]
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
            _ => Err(Failure::WrongCall(say!(
                lang(),
                "--count 옵션은 --mode marathon과 함께 쓰고, 1부터 {most}까지입니다.",
                "--count goes with --mode marathon, and is from 1 to {most}."
            ))),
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
    read_set_name(typed, lang())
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
    #[arg(long, value_name = "blank-last|blank-first|BOARD", value_parser = goal,
        help = tr("입력한 판이 완성된 모습: 빈칸이 맨 끝(기본), 맨 앞, 또는 직접 적은 판", "The written board when solved: blank last (the default), blank first, or any board"))]
    goal: Option<WrittenGoal>,
}

#[derive(Args, Default)]
pub(crate) struct Letters {
    #[arg(long, help = tr("수의 글자를 타일 대신 빈칸이 가는 방향으로 읽고 쓰기", "Read and write a move as the way that the blank goes, not the tile"))]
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
            let cause = error.wording(lang());
            Err(say!(
                lang(),
                "목표는 blank-last, blank-first, 또는 판입니다. {cause}",
                "A goal is blank-last, blank-first or a board. {cause}"
            ))
        }
    })
}

#[derive(Args)]
#[command(
    about = tr("섞인 판 만들기", "Make scrambled boards"),
    after_help = examples(&["slide generate --size 5x5 --count 10 --seed 1", "slide generate --distance 30"]),
)]
pub(crate) struct Generate {
    #[command(flatten)]
    pub(crate) sizing: Sizing,
    #[arg(long, value_name = "D", value_parser = values::count,
        help = tr("최단 풀이가 꼭 D수인 판 (16칸까지)", "Boards exactly D moves from home (up to 16 cells)"))]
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
    about = tr("가장 짧은 풀이 찾기", "Find the shortest solution"),
    after_help = examples(&["slide solve \"13 0 4 11/2 5 1 3/6 15 8 14/9 10 12 7\"", "slide solve --file boards.txt --fast --json"]),
)]
pub(crate) struct Solve {
    #[arg(help = tr("풀 판, 또는 --size와 함께 섞는 수순. 없으면 표준 입력에서 한 줄에 하나씩 읽습니다", "The board, or with --size a scramble. Without one, standard input gives a board a line"))]
    pub(crate) board: Vec<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "board", help = tr("판이 든 파일. 표준 입력은 -", "A file of boards, or - for standard input"))]
    pub(crate) file: Option<PathBuf>,
    #[arg(long, help = tr("최단을 증명하지 않고 짧은 풀이 찾기", "Find a short solution, without proving it shortest"))]
    pub(crate) fast: bool,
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

fn metric_help() -> &'static str {
    tr(
        "타일마다 한 수로 세거나(기본), 한 줄을 미는 것을 한 수로 셉니다",
        "Count each tile moved (the default), or each push of a row or column",
    )
}

#[derive(Args)]
#[command(
    about = tr("풀이용 표 관리", "Manage the solver's tables"),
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
    #[command(about = tr("저장된 표를 검사하고 보여 주기", "Check and list the stored tables"), after_help = examples(&["slide tables status --json"]))]
    Status,
    #[command(about = tr("저장된 표 지우기", "Delete the stored tables"), after_help = examples(&["slide tables clear"]))]
    Clear,
}

#[derive(Args)]
#[command(
    about = tr("16칸 이하의 판이나 5x5의 가장 큰 표 만들기 (4x4와 5x5는 각각 200 MB)", "Build the largest tables for up to 16 cells or for 5x5 (200 MB each for 4x4 and 5x5)"),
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
