use std::{ffi::OsString, path::PathBuf, time::Duration};

use binkan_grid::Size;
use binkan_mines::{Difficulty, Field, FirstClick, Guesses, Level, Technique};
use binkan_play::{say, technique_key};
use clap::{Args, Subcommand};

use super::{Batch, Count, Playing, Seeding, TimeLimit, help::examples, values};
use crate::{
    failure::Failure,
    language::{lang, tr},
};

#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    about = tr("지뢰찾기 플레이", "Play Minesweeper"),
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
        help = tr("luck은 운에 맡깁니다(기본). fair에서는 피할 수 없는 추측이 항상 맞고, strict에서는 거기에 더해 불필요한 추측이 항상 틀립니다", "With luck, the default, the mines never move. With fair, a forced guess is always right. With strict, a needless guess always loses too"))]
    pub(crate) guesses: Option<Guesses>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "size", "mines"],
        help = tr("지뢰 배치나 리플레이가 든 파일, 또는 공유 코드", "A file with a layout or a replay, or a share code"))]
    pub(crate) board: Option<PathBuf>,
    #[arg(long, value_name = "mines|numbers", value_parser = show, help = tr("판을 출력하고 끝내기", "Print the board and stop"))]
    pub(crate) show: Option<Show>,
    #[arg(long, help = tr("행과 열 번호 표시", "Number the rows and columns"))]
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
        help = tr("9x9에 지뢰 10개, 16x16에 40개, 30x16에 99개", "9x9 with 10 mines, 16x16 with 40, or 30x16 with 99"))]
    level: Option<Level>,
    #[arg(long, value_name = "WxH", value_parser = values::parsed::<Size>,
        help = tr("너비x높이. 1000x1000까지", "WIDTHxHEIGHT, up to 1000x1000"))]
    pub(crate) size: Option<Size>,
    #[arg(long, value_name = "N", value_parser = values::count, help = tr("지뢰의 수", "The number of mines"))]
    pub(crate) mines: Option<usize>,
    #[arg(long, value_name = "safe|opening|any", value_parser = first_click,
        help = tr("첫 칸 규칙: 지뢰 아님(기본), 항상 0, 제한 없음", "The first cell is no mine (the default), a 0, or anything"))]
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
            None => Err(Failure::WrongCall(say!(
                lang(),
                "--size와 --mines는 함께 적어야 합니다.",
                "--size and --mines go together."
            ))),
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

fn difficulty_help() -> &'static str {
    tr(
        "추측 없는 판의 난이도. --no-guess가 함께 켜집니다",
        "How hard a no-guess board is. It implies --no-guess",
    )
}

fn guesses(typed: &str) -> Result<Guesses, String> {
    values::one_of(typed, &Guesses::ALL.iter().map(|&it| (it.name(), it)).collect::<Vec<_>>())
}

fn show(typed: &str) -> Result<Show, String> {
    values::one_of(typed, &[("mines", Show::Mines), ("numbers", Show::Numbers)])
}

#[derive(Args)]
#[command(
    about = tr("지뢰 배치 만들기", "Make layouts"),
    after_help = examples(&["mines generate --level expert --count 10 --start 4,4 --json"]),
)]
pub(crate) struct Generate {
    #[command(flatten)]
    pub(crate) dealing: Dealing,
    #[arg(long, help = no_guess_help())]
    pub(crate) no_guess: bool,
    #[arg(long, value_name = DIFFICULTIES, value_parser = difficulty, help = difficulty_help())]
    pub(crate) difficulty: Option<Difficulty>,
    #[arg(long, value_name = "R,C", value_parser = values::cell, help = tr("처음 열 칸 (기본은 가운데)", "The first cell to open (default: the centre)"))]
    pub(crate) start: Option<(i64, i64)>,
    #[command(flatten)]
    pub(crate) count: Count,
    #[command(flatten)]
    pub(crate) limit: TimeLimit,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

fn no_guess_help() -> &'static str {
    tr("추측 없이 논리만으로 풀리는 판", "A board that logic alone can clear")
}

#[derive(Args)]
#[command(
    about = tr("칸마다 지뢰일 확률을 정확히 계산하기", "Work out each cell's exact chance of a mine"),
    after_help = examples(&["mines analyze position.txt --mines 10 --explain", "mines analyze screenshot.png --mines 99 --best", "mines analyze positions.jsonl --best --json"]),
)]
pub(crate) struct Analyze {
    #[arg(value_name = "FILE", help = tr("판이 든 파일이나 스크린샷. 없으면 표준 입력을 읽습니다", "Files of positions, or screenshots. Without one, standard input is read"))]
    pub(crate) files: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = values::count, help = tr("지뢰 수가 적혀 있지 않은 판의 전체 지뢰 수", "The mines on the whole board, for positions that do not say"))]
    pub(crate) mines: Option<usize>,
    #[arg(long, help = tr("다음에 열 칸도 알려 주기", "Also give the cell to open next"))]
    pub(crate) best: bool,
    #[arg(long, help = tr("가장 찾기 쉬운 안전한 칸을 증명하기", "Prove the safe cell that is easiest to see"))]
    pub(crate) explain: bool,
    #[command(flatten)]
    pub(crate) limit: TimeLimit,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

#[derive(Args)]
#[command(
    about = tr("스크린샷에서 판 읽기", "Read the position in a screenshot"),
    after_help = examples(&["mines read screenshot.png", "mines read one.jpg other.webp --json"]),
)]
pub(crate) struct Read {
    #[arg(value_name = "PICTURE", required = true, help = tr("PNG, JPEG, WebP 파일. -는 표준 입력입니다", "PNG, JPEG or WebP files. - is standard input"))]
    pub(crate) pictures: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

#[derive(Args)]
#[command(
    about = tr("엔진이 직접 플레이해 승률 재기", "Let the engine play, and measure how often it wins"),
    after_help = examples(&["mines autoplay --level beginner --games 1000 --seed 1", "mines autoplay --games 10 --positions"]),
)]
pub(crate) struct Autoplay {
    #[command(flatten)]
    pub(crate) series: Series,
    #[arg(long, help = tr("엔진이 만난 국면마다 확률과 둔 수를 JSON 한 줄로 출력", "Print each position met, with its odds and the move made, as a line of JSON"))]
    pub(crate) positions: bool,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

#[derive(Args)]
pub(crate) struct Series {
    #[command(flatten)]
    pub(crate) dealing: Dealing,
    #[arg(long, value_name = "N", default_value = "1000", value_parser = games, help = tr("게임 수 (기본 1000)", "How many games (default 1000)"))]
    pub(crate) games: usize,
}

#[derive(Args)]
#[command(
    about = tr("직접 만든 봇에게 게임을 시켜 엔진과 승률 비교하기", "Have your bot play, and compare its wins with the engine's"),
    after_help = examples(&["mines referee --level beginner --games 100 -- python3 bot.py", "mines referee --games 20 -- binkan mines analyze --best --json"]),
)]
pub(crate) struct Referee {
    #[command(flatten)]
    pub(crate) series: Series,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, help = tr("답 하나를 기다릴 시간 (기본 10초)", "The time for each answer (default 10)"))]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::threads, help = tr("동시에 돌릴 봇의 수 (기본 1)", "How many copies of the bot play at once (default 1)"))]
    pub(crate) threads: usize,
    #[arg(long, help = super::help::json())]
    pub(crate) json: bool,
    #[arg(value_name = "COMMAND", last = true, required = true,
        help = tr("봇. 한 줄에 하나씩 JSON 국면을 읽고, safe나 best가 든 JSON 한 줄로 답합니다", "The bot. It reads a position as a line of JSON, and answers with a line that has safe or best"))]
    pub(crate) command: Vec<OsString>,
}

fn games(typed: &str) -> Result<usize, String> {
    let games = values::count(typed).ok().filter(|&games| games > 0);
    games.ok_or_else(|| {
        say!(lang(), "1 이상의 정수를 적으세요.", "It must be a whole number from 1.")
    })
}

#[derive(Args)]
#[command(
    about = tr("한 가지 기술이 꼭 필요한 문제 만들기", "Make puzzles that need one technique"),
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
