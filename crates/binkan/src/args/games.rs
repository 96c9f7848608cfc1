//! The commands that deal with games already played.

use std::path::PathBuf;

use binkan_formats::Format;
use clap::{ArgGroup, Args};

use super::{
    Batch, TimeLimit,
    help::examples,
    slide::{Letters, Reading},
    values,
};
use crate::language::tr;

#[derive(Args)]
#[command(
    group = ArgGroup::new("game").required(true).args(["files", "last", "moves"]),
    about = tr("게임을 한 수씩 복기하기", "Review a game, move by move"),
    after_help = examples(&["review --last", "review game.binkan --json", "review --board \"1 2 3/4 5 6/0 7 8\" --moves DUL2"]),
)]
pub(crate) struct Review {
    #[arg(value_name = "FILE", help = tr("리플레이 파일이나 폴더, 또는 전적의 번호", "Replay files or folders, or IDs from the history"))]
    pub(crate) files: Vec<PathBuf>,
    #[arg(long, help = tr("내가 마지막으로 한 게임", "The last game that you played"))]
    pub(crate) last: bool,
    #[arg(long, requires = "moves", help = tr("숫자퍼즐의 시작 판", "A sliding board to start from"))]
    pub(crate) board: Option<String>,
    #[arg(long, help = tr("그 판에서 둔 수. 판 없이 --size만 주면 이 수로 풀리는 판입니다", "The moves made on it. With --size and no board, the board is the one that they solve."))]
    pub(crate) moves: Option<String>,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) letters: Letters,
    #[command(flatten)]
    pub(crate) limit: TimeLimit,
    #[command(flatten)]
    pub(crate) batch: Batch,
}

#[derive(Args)]
pub(crate) struct Listing {
    #[arg(long, help = super::help::json())]
    pub(crate) json: bool,
}

#[derive(Args)]
#[command(about = tr("리플레이 보기", "Watch a replay"), after_help = examples(&["replay game.binkan", "replay 1"]))]
pub(crate) struct Watch {
    #[arg(value_name = "FILE|ID", help = tr("리플레이 파일, 또는 전적의 번호", "A replay file, or an ID from the history"))]
    pub(crate) game: PathBuf,
    #[arg(long, help = tr("화면 대신 한 수에 한 줄씩 출력", "Print a line for each move instead"))]
    pub(crate) plain: bool,
}

#[derive(Args)]
#[command(about = tr("리플레이나 백업을 전적으로 가져오기", "Bring replays or a backup into the history"), after_help = examples(&["import game.binkan", "import --mine my-replays"]))]
pub(crate) struct Import {
    #[arg(value_name = "FILE", required_unless_present = "player", help = tr("파일이나 폴더", "Files or folders"))]
    pub(crate) paths: Vec<PathBuf>,
    #[arg(long, help = tr("내가 한 게임이므로 통계에 넣기 (이미 가져온 게임도)", "These games are your own, and count, even if already imported"))]
    pub(crate) mine: bool,
    #[arg(long, value_name = "NAME", conflicts_with = "mine",
        help = tr("이 이름이 적힌 게임만 내 것으로. 파일이 없으면 이미 가져온 게임 중에서", "Only the games with this name are yours. With no file, among those already imported."))]
    pub(crate) player: Vec<String>,
    #[command(flatten)]
    pub(crate) listing: Listing,
}

/// A format that can be written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Own,
    Foreign(Format),
}

pub(crate) fn target(typed: &str) -> Result<Target, String> {
    let typed = if typed.eq_ignore_ascii_case("abf") { "mbf" } else { typed };
    values::one_of(
        typed,
        &[
            ("binkan", Target::Own),
            ("evf", Target::Foreign(Format::Evf)),
            ("rawvf", Target::Foreign(Format::Rawvf)),
            ("mbf", Target::Foreign(Format::Mbf)),
        ],
    )
}

#[derive(Args)]
pub(crate) struct Writing {
    #[arg(long, value_name = "binkan|evf|rawvf|mbf", value_parser = target, help = tr("형식 (기본은 파일의 확장자)", "The format (default: the file's extension)"))]
    pub(crate) format: Option<Target>,
    #[arg(long, help = tr("플레이어의 이름도 담기 (백업에는 항상 담김)", "Keep the player's name (a backup always does)"))]
    pub(crate) with_name: bool,
    #[arg(long, help = super::help::force())]
    pub(crate) force: bool,
}

#[derive(Args)]
#[command(about = tr("전적의 게임이나 전체 백업 내보내기", "Write out a game from the history, or a backup"), after_help = examples(&["export 1 --format rawvf", "export all --output backup.binkan"]))]
pub(crate) struct Export {
    #[arg(value_name = "ID", help = tr("전적의 번호. 모든 게임과 연습의 백업은 all", "An ID from the history, or all for a backup of every game and your practice"))]
    pub(crate) id: String,
    #[arg(long, short, value_name = "FILE", help = tr("쓸 파일 (기본은 표준 출력)", "The file to write (default: standard output)"))]
    pub(crate) output: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) writing: Writing,
}

#[derive(Args)]
#[command(about = tr("리플레이의 형식 바꾸기", "Write a replay in another format"), after_help = examples(&["convert game.binkan game.evf"]))]
pub(crate) struct Convert {
    #[arg(value_name = "IN", help = tr("읽을 파일", "The file to read"))]
    pub(crate) input: PathBuf,
    #[arg(value_name = "OUT", help = tr("쓸 파일", "The file to write"))]
    pub(crate) output: PathBuf,
    #[command(flatten)]
    pub(crate) writing: Writing,
}
