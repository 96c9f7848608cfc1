//! The commands that list and add up the history.

use binkan_grid::{Size, text};
use binkan_insights::{Filter, Order};
use binkan_mines::Level;
use binkan_play::{GameName, Mode, Outcome, Style};
use clap::Args;
use jiff::{civil::Date, tz::TimeZone};

use super::{games::Listing, help::examples, values};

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
    Mode::read(&words.replace('+', " ")).ok_or_else(|| text!("help-mode-plain-words-such"))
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
    text::fold(typed).trim().parse().map_err(|_| text!("help-date-year-month-day"))
}

/// The milliseconds since 1970 at which a day begins where the player is.
fn start_of(day: Date) -> u64 {
    let start = day.to_zoned(TimeZone::system()).map(|start| start.timestamp().as_millisecond());
    start.map_or(if day.year() > 0 { u64::MAX } else { 0 }, |millis| millis.max(0) as u64)
}

#[derive(Args)]
pub(crate) struct Selection {
    #[arg(long, value_name = "mines|slide", value_parser = game, help = text!("help-only-this-game"))]
    game: Option<GameName>,
    #[arg(long, value_name = "beginner|intermediate|expert", value_parser = super::mines::level, conflicts_with_all = ["size", "mines"],
        help = text!("help-only-boards-level"))]
    level: Option<Level>,
    #[arg(long, value_name = "WxH", value_parser = values::parsed::<Size>, help = text!("help-only-boards-size"))]
    size: Option<Size>,
    #[arg(long, value_name = "N", value_parser = values::count, help = text!("help-only-boards-many-mines"))]
    mines: Option<usize>,
    #[arg(long, value_name = "won|lost|unfinished", value_parser = result, help = text!("help-only-games-result"))]
    result: Option<Ending>,
    #[arg(long, value_name = "DATE", value_parser = date, help = text!("help-day"))]
    since: Option<Date>,
    #[arg(long, value_name = "DATE", value_parser = date, help = text!("help-up-including-day"))]
    until: Option<Date>,
    #[arg(long, value_name = "NAME", help = text!("help-only-games-whose-file"))]
    player: Option<String>,
    #[arg(long, value_name = "WORDS", value_parser = mode, help = text!("help-only-mode-such-plain"))]
    mode: Option<Mode>,
    #[arg(long, value_name = "NAME", value_parser = super::slide::set, help = text!("help-only-solves-set"))]
    pub(crate) set: Option<String>,
    #[arg(long, conflicts_with = "json", help = text!("help-write-csv-spreadsheet"))]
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
#[command(about = text!("help-list-games-played"), after_help = examples(&["history --json", "history --result won --sort rate --csv"]))]
pub(crate) struct Games {
    #[command(flatten)]
    pub(crate) selection: Selection,
    #[arg(long, value_name = "date|time|rate|3bv|efficiency", value_parser = order,
        help = text!("help-newest-best-first-default"))]
    pub(crate) sort: Option<Order>,
    #[arg(long, help = text!("help-only-games-were-removed"))]
    pub(crate) removed: bool,
}

#[derive(Args)]
#[command(about = text!("help-take-games-out-history"), after_help = examples(&["remove 1"]))]
pub(crate) struct Remove {
    #[arg(value_name = "ID", required = true, help = text!("help-ids-history"))]
    pub(crate) ids: Vec<String>,
    #[arg(long, help = text!("help-bring-removed-games-back"))]
    pub(crate) undo: bool,
    #[command(flatten)]
    pub(crate) listing: Listing,
}

#[derive(Args)]
pub(crate) struct Claim {
    #[arg(value_name = "ID", required_unless_present = "player", help = text!("help-ids-history"))]
    pub(crate) ids: Vec<String>,
    #[arg(long, value_name = "NAME", help = text!("help-every-game-name"))]
    pub(crate) player: Vec<String>,
    #[command(flatten)]
    pub(crate) listing: Listing,
}
