//! The command line's grammar.

mod complaints;
pub(crate) mod games;
mod help;
pub(crate) mod history;
pub(crate) mod mines;
pub(crate) mod slide;
mod values;

use std::{ffi::OsString, num::NonZero, path::PathBuf, thread, time::Duration};

use binkan_grid::Seed;
use binkan_play::{TIME_LIMIT, words::Lang};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{
    failure::Failure,
    language::{self, tr},
};

#[derive(Parser)]
#[command(
    name = "binkan",
    version,
    about = tr("지뢰찾기와 숫자퍼즐, 그리고 틀리지 않는 코치", "Minesweeper and the sliding puzzle, with a coach that is never wrong"),
    after_help = help::examples(&["slide", "mines --level beginner --lang ko"]),
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    // Already read by `language::choose`; it is here to be checked and listed.
    #[arg(long, global = true, value_name = "ko|en", value_parser = values::lang, display_order = 900, help = tr("언어", "The language"))]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    Slide(slide::Slide),
    Mines(mines::Mines),
    Review(games::Review),
    Replay(games::Watch),
    History(history::Games),
    #[command(about = tr("판 종류별 최고 기록과 승률", "Show best times and win rates for each kind of board"), after_help = help::examples(&["stats", "stats --game mines --csv"]))]
    Stats(history::Selection),
    #[command(about = tr("시간과 클릭이 어디에 드는지, 무엇을 연습할지", "Show where your time and clicks go, and what to work on"), after_help = help::examples(&["insights", "insights --size 30x16 --since 2026-01-01"]))]
    Insights(history::Selection),
    Remove(history::Remove),
    #[command(about = tr("가져온 게임을 내 게임으로 고르기", "Make imported games your own"), after_help = help::examples(&["claim 1"]))]
    Claim(history::Claim),
    #[command(about = tr("내 게임으로 고른 것을 취소하기", "Make claimed games someone else's again"), after_help = help::examples(&["unclaim 1"]))]
    Unclaim(history::Claim),
    Import(games::Import),
    Export(games::Export),
    Convert(games::Convert),
    #[command(about = tr("셸 자동 완성 스크립트 출력", "Print a shell's completion script"), after_help = help::examples(&["completions bash"]))]
    Completions {
        #[arg(value_name = "bash|zsh|fish|powershell|elvish", value_parser = values::shell, help = tr("셸", "The shell"))]
        shell: clap_complete::Shell,
    },
    #[command(about = tr("매뉴얼 페이지 출력", "Print the manual page"), after_help = help::examples(&["man"]))]
    Man,
}

#[derive(Args)]
pub(crate) struct Seeding {
    #[arg(long, value_name = "N", value_parser = values::seed,
        help = tr("시드. 시드가 같으면 판도 같습니다", "The same seed always gives the same board"))]
    pub(crate) seed: Option<Seed>,
}

impl Seeding {
    pub(crate) fn or_fresh(&self) -> Seed {
        self.seed.unwrap_or_else(binkan_store::fresh_seed)
    }
}

#[derive(Args)]
pub(crate) struct Playing {
    #[arg(long, help = tr("한 줄씩 입력하는 콘솔로 플레이", "Play in the plain console, a line at a time"))]
    pub(crate) plain: bool,
    #[arg(long, value_name = "FILE", help = tr("리플레이를 파일에 쓰기", "Write the game's replay to a file"))]
    pub(crate) record: Option<PathBuf>,
    #[arg(long, requires = "record", help = help::force())]
    pub(crate) force: bool,
}

#[derive(Args)]
pub(crate) struct Batch {
    #[arg(long, help = help::json())]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) threading: Threading,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Threading {
    #[arg(long, value_name = "N", value_parser = values::threads, help = tr("스레드 수 (기본은 모든 코어)", "How many threads (default: all cores)"))]
    threads: Option<usize>,
}

impl Threading {
    /// Sizes the pool that builds tables, and gives the number of threads.
    pub(crate) fn start(&self) -> usize {
        let Some(threads) = self.threads else {
            return thread::available_parallelism().map_or(1, NonZero::get);
        };
        // It fails only if the pool is running already or threads are refused, and then the default serves.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
        threads
    }
}

#[derive(Args)]
pub(crate) struct TimeLimit {
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds,
        help = tr("판 하나에 쓸 시간 (기본 10초)", "The time for each board (default 10)"))]
    pub(crate) time_limit: Option<Duration>,
}

impl TimeLimit {
    pub(crate) fn or_usual(&self) -> Duration {
        self.time_limit.unwrap_or(TIME_LIMIT)
    }
}

#[derive(Args)]
pub(crate) struct Count {
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::count,
        help = tr("만들 판의 수 (기본 1)", "How many boards (default 1)"))]
    pub(crate) count: usize,
}

pub(crate) fn grammar() -> clap::Command {
    help::translate(Cli::command())
}

pub(crate) fn parse(arguments: &[OsString]) -> Result<Cli, Failure> {
    let matches = grammar().try_get_matches_from(language::without_flag(arguments));
    matches.and_then(|matches| Cli::from_arg_matches(&matches)).map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        Failure::WrongCall(complaints::one_line(&error))
    })
}
