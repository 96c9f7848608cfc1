//! `history` and `stats`.

use std::collections::HashSet;

use binkan_grid::Seed;
use binkan_insights::{Filter, Game};
use binkan_play::{
    AnyGame, GameName, Mode, Origin, Replay, Stamp, Stats, history::misses_by_technique,
    words::results::most_missed,
};
use binkan_slide::{Board, Shape};
use binkan_store::{local_time, utc_time};
use binkan_tui::table;
use serde_json::json;

use super::records::{self, Record};
use crate::{
    args::history::{Games, Selection},
    failure::{Failure, Refusal},
    language::{say, say_all},
    output, replays,
};

/// Any game, for the names of its values.
pub(super) fn sample() -> Game {
    let board = AnyGame::from(Board::scrambled(Shape::FIFTEEN, Seed(0)));
    Game::of(&Replay::new(board, Origin::Random, Stamp { id: 0, started: 0 }))
}

/// Why there is nothing to show.
pub(super) fn nothing(games: &[Game], args: &Selection) -> String {
    match games {
        [] if args.filter() != Filter::default() => {
            text!("no-game-matches")
        }
        _ if games.iter().all(Game::is_own) => {
            text!("not-finished-game-own")
        }
        _ => text!("not-finished-game-own-yet"),
    }
}

fn game_record(listed: &Game) -> Record {
    let (game, is_mines) = (listed.summary, listed.summary.kind.game() == GameName::Mines);
    let mut record = vec![("id", json!(listed.number))];
    record.extend(records::of_kind(game.kind));
    record.extend([
        ("won", game.won().into()),
        ("finished", game.outcome.is_some().into()),
        ("seconds", game.time.seconds().into()),
        ("assisted", game.assisted.into()),
        ("origin", game.origin.name().into()),
        ("started", utc_time(game.stamp.started).into()),
        ("bbbv", (is_mines && game.won()).then_some(game.solved_bbbv).into()),
        ("solved_bbbv", is_mines.then_some(game.solved_bbbv).into()),
        ("bbbv_per_second", listed.rate().filter(|_| is_mines).into()),
        ("efficiency", listed.efficiency().into()),
        ("player", listed.player.clone().into()),
    ]);
    record.extend(records::of_mode(listed.summary.mode, listed.set.as_deref()));
    record.push(("interrupted", game.interrupted.into()));
    record
}

pub(super) fn games(Games { selection: args, sort, removed }: &Games) -> Result<(), Failure> {
    let mut all = replays::history()?.listed(false).map_err(Refusal::from)?;
    let filter = Filter { removed: *removed, ..args.filter() };
    all.retain(|game| filter.passes(game));
    let places = sort.map_or_else(|| (0..all.len()).collect(), |it| it.list(&all, |_| true));
    let games = places.into_iter().map(|place: usize| &all[place]);
    if args.csv {
        return Ok(records::write_csv(game_record(&sample()), games.map(game_record))?);
    } else if args.listing.json {
        return Ok(records::write_json(games.map(game_record))?);
    } else if all.is_empty() && *removed {
        return Ok(output::print_line(&text!("no-game-matches"))?);
    } else if all.is_empty() {
        return Ok(output::print_line(&nothing(&all, args))?);
    }
    let own = [text!("id"), text!("date")];
    let mut headings = own.into_iter().chain(Game::COLUMNS.map(|figure| say(&figure.label())));
    let headings: [String; 9] = std::array::from_fn(|_| headings.next().unwrap_or_default());
    let row = |game: &Game| {
        let first = [game.number.unwrap_or(0).to_string(), local_time(game.summary.stamp.started)];
        let mut cells = first.into_iter().chain(say_all(game.row()));
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    };
    Ok(output::print_line(&table(headings, games.map(row)).join("\n"))?)
}

pub(super) fn stats_table<'a>(all: impl Iterator<Item = &'a Stats>) -> Vec<String> {
    let headings = Stats::COLUMNS.map(|figure| say(&figure.label()));
    table(headings, all.map(|stats| stats.row().map(|cell| say(&cell))))
}

fn stats_record(stats: Option<&Stats>) -> Record {
    let mut record = records::of_kind(stats.map_or(sample().summary.kind, |stats| stats.kind));
    let figure = |value: fn(&Stats) -> serde_json::Value| stats.map(value).unwrap_or_default();
    record.extend([
        ("games", figure(|it| it.games.into())),
        ("wins", figure(|it| it.wins.into())),
        ("win_rate", figure(|it| it.win_rate().into())),
        ("best_seconds", figure(|it| it.best.map(|best| best.time.seconds()).into())),
        ("mean_seconds", figure(|it| it.mean().into())),
        ("average_of_5", figure(|it| it.average_of(5).into())),
        ("average_of_12", figure(|it| it.average_of(12).into())),
        ("best_rate", figure(|it| it.best_rate.into())),
        ("streak", figure(|it| it.streak.into())),
        ("best_streak", figure(|it| it.best_streak.into())),
    ]);
    record.extend(stats.map_or(records::of_mode(Mode::default(), None), |it| {
        records::of_mode(it.mode, it.set.as_deref())
    }));
    let fewest = stats.filter(|it| !it.mode.is_timed()).and_then(|it| it.best);
    record.push(("best_moves", fewest.map(|best| best.moves).into()));
    record
}

pub(super) fn stats(args: &Selection) -> Result<(), Failure> {
    let history = replays::history()?;
    let (mut games, filter) = (history.listed(false).map_err(Refusal::from)?, args.filter());
    let mut practice = Game::counted_practice(&games, &history.practice().map_err(Refusal::from)?);
    games.retain(|game| filter.passes(game));
    if filter != Filter::default() {
        let sources: HashSet<u64> = games.iter().filter_map(Game::source).collect();
        practice.retain(|missed| missed.sources.iter().any(|source| sources.contains(source)));
    }
    Game::sort(&mut games);
    // A script that adds the lines up must not meet a game twice.
    let is_for_script = args.csv || args.listing.json;
    let whole = args.set.is_none().then(|| Game::stats(&games));
    let sets = (args.set.is_some() || !is_for_script).then(|| Game::stats_of_sets(&games));
    let all: Vec<Stats> = whole.into_iter().chain(sets).flatten().collect();
    let rows = all.iter().map(Some).map(stats_record);
    if args.csv {
        return Ok(records::write_csv(stats_record(None), rows)?);
    } else if args.listing.json {
        return Ok(records::write_json(rows)?);
    } else if all.is_empty() {
        return Ok(output::print_line(&nothing(&games, args))?);
    }
    let mut lines = stats_table(all.iter());
    lines.push(say(&Stats::footnote()));
    lines.extend(say_all(most_missed(&misses_by_technique(&practice))));
    Ok(output::print_line(&lines.join("\n"))?)
}
