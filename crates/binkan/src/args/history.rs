//! The commands that list and add up the history.

use binkan_grid::{Size, text};
use binkan_insights::{Filter, Order};
use binkan_mines::Level;
use binkan_play::{GameName, Mode, Outcome, Style, say};
use clap::Args;
use jiff::{civil::Date, tz::TimeZone};

use super::{games::Listing, help::examples, values};
use crate::language::{lang, tr};

fn game(typed: &str) -> Result<GameName, String> {
    values::one_of(typed, &GameName::ALL.map(|game| (game.name(), game)))
}

/// A game's outcome, if it has one.
#[derive(Clone, Copy)]
struct Ending(Option<Outcome>);

fn result(typed: &str) -> Result<Ending, String> {
    let results =
        [("won", Some(Outcome::Won)), ("lost", Some(Outcome::Lost)), ("unfinished", None)];
    values::one_of(typed, &results).map(Ending)
}

fn mode(typed: &str) -> Result<Mode, String> {
    let words = match typed.to_ascii_lowercase().as_str() {
        "plain" => String::new(),
        "marathon" => format!("marathon{}", Style::MARATHON.0),
        _ => typed.into(),
    };
    Mode::read(&words.replace('+', " ")).ok_or_else(|| {
        say!(
            lang(),
            "모드는 plain이거나 fair, strict, easy, medium, hard, evil, relay, blind, fewest, marathon5 같은 낱말입니다. 둘은 fair+evil처럼 잇습니다.",
            "A mode is plain, or words such as fair, strict, easy, medium, hard, evil, relay, blind, fewest and marathon5. Join two as in fair+evil."
        )
    })
}

fn order(typed: &str) -> Result<Order, String> {
    let orders = [
        ("date", Order::Newest),
        ("time", Order::Fastest),
        ("rate", Order::Rate),
        ("3bv", Order::Bbbv),
        ("efficiency", Order::MostEfficient),
    ];
    values::one_of(typed, &orders)
}

fn date(typed: &str) -> Result<Date, String> {
    text::fold(typed).trim().parse().map_err(|_| {
        say!(
            lang(),
            "날짜는 2026-01-31처럼 연-월-일로 적습니다.",
            "A date is YEAR-MONTH-DAY, such as 2026-01-31."
        )
    })
}

/// The milliseconds since 1970 at which a day begins where the player is.
fn start_of(day: Date) -> u64 {
    let start = day.to_zoned(TimeZone::system()).map(|start| start.timestamp().as_millisecond());
    start.map_or(if day.year() > 0 { u64::MAX } else { 0 }, |millis| millis.max(0) as u64)
}

#[derive(Args)]
pub(crate) struct Selection {
    #[arg(long, value_name = "mines|slide", value_parser = game, help = tr("이 게임만", "Only this game"))]
    game: Option<GameName>,
    #[arg(long, value_name = "beginner|intermediate|expert", value_parser = super::mines::level, conflicts_with_all = ["size", "mines"],
        help = tr("이 난이도의 판만", "Only boards of this level"))]
    level: Option<Level>,
    #[arg(long, value_name = "WxH", value_parser = values::parsed::<Size>, help = tr("이 크기의 판만", "Only boards of this size"))]
    size: Option<Size>,
    #[arg(long, value_name = "N", value_parser = values::count, help = tr("지뢰가 이만큼인 판만", "Only boards with this many mines"))]
    mines: Option<usize>,
    #[arg(long, value_name = "won|lost|unfinished", value_parser = result, help = tr("이 결과만", "Only games with this result"))]
    result: Option<Ending>,
    #[arg(long, value_name = "DATE", value_parser = date, help = tr("이날부터", "From this day on"))]
    since: Option<Date>,
    #[arg(long, value_name = "DATE", value_parser = date, help = tr("이날까지", "Up to and including this day"))]
    until: Option<Date>,
    #[arg(long, value_name = "NAME", help = tr("파일에 이 이름이 적힌 게임만", "Only games whose file gave this name"))]
    player: Option<String>,
    #[arg(long, value_name = "WORDS", value_parser = mode, help = tr("이 모드만. 예: plain, fair, evil, relay, marathon5", "Only this mode, such as plain, fair, evil, relay or marathon5"))]
    mode: Option<Mode>,
    #[arg(long, value_name = "NAME", value_parser = super::slide::set, help = tr("이 세트의 풀이만", "Only the solves of this set"))]
    pub(crate) set: Option<String>,
    #[arg(long, conflicts_with = "json", help = tr("스프레드시트용 CSV로 출력", "Write CSV, for a spreadsheet"))]
    pub(crate) csv: bool,
    #[command(flatten)]
    pub(crate) listing: Listing,
}

impl Selection {
    pub(crate) fn filter(&self) -> Filter {
        let field = self.level.map(Level::field);
        Filter {
            game: self.game,
            size: self.size.or(field.map(|field| field.size())),
            mines: self.mines.or(field.map(|field| field.mines())),
            outcome: self.result.map(|Ending(outcome)| outcome),
            since: self.since.map(start_of),
            before: self.until.map(|day| day.tomorrow().map_or(u64::MAX, start_of)),
            player: self.player.clone(),
            mode: self.mode,
            set: self.set.clone(),
            ..Filter::default()
        }
    }
}

#[derive(Args)]
#[command(about = tr("지난 게임 목록", "List the games that you have played"), after_help = examples(&["history --json", "history --result won --sort rate --csv"]))]
pub(crate) struct Games {
    #[command(flatten)]
    pub(crate) selection: Selection,
    #[arg(long, value_name = "date|time|rate|3bv|efficiency", value_parser = order,
        help = tr("최근 것이나 좋은 것부터 (기본은 번호순)", "The newest or the best first (default: by ID)"))]
    pub(crate) sort: Option<Order>,
    #[arg(long, help = tr("지운 게임만", "Only the games that were removed"))]
    pub(crate) removed: bool,
}

#[derive(Args)]
#[command(about = tr("전적에서 게임 지우기", "Take games out of the history"), after_help = examples(&["remove 1"]))]
pub(crate) struct Remove {
    #[arg(value_name = "ID", required = true, help = tr("전적의 번호", "IDs from the history"))]
    pub(crate) ids: Vec<String>,
    #[arg(long, help = tr("지운 게임을 되살리기", "Bring removed games back"))]
    pub(crate) undo: bool,
    #[command(flatten)]
    pub(crate) listing: Listing,
}

#[derive(Args)]
pub(crate) struct Claim {
    #[arg(value_name = "ID", required_unless_present = "player", help = tr("전적의 번호", "IDs from the history"))]
    pub(crate) ids: Vec<String>,
    #[arg(long, value_name = "NAME", help = tr("이 이름이 적힌 모든 게임", "Every game with this name"))]
    pub(crate) player: Vec<String>,
    #[command(flatten)]
    pub(crate) listing: Listing,
}
