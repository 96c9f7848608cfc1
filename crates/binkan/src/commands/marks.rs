//! `remove`, `claim` and `unclaim`. Nothing changes unless every ID and name is right.

use binkan_grid::text;
use binkan_insights::Game;
use binkan_play::history::Mark;
use binkan_store::History;

use super::{import, records};
use crate::{
    args::history::{Claim, Remove},
    failure::{Failure, Refusal},
    output, replays,
};

/// The games with these IDs, each once, in the order of the IDs' numbers.
fn with_ids<'a>(games: &'a [Game], ids: &[String]) -> Result<Vec<&'a Game>, Refusal> {
    let find = |id: &String| {
        let number = text::natural(text::fold(id).trim()).and_then(|it| u32::try_from(it).ok());
        let place = games.binary_search_by_key(&number, |game| game.number);
        place.map_err(|_| replays::no_such_game(id))
    };
    let mut places = ids.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    places.sort_unstable();
    places.dedup();
    Ok(places.into_iter().map(|place| &games[place]).collect())
}

fn refuse_removed(games: &[&Game]) -> Result<(), Refusal> {
    let removed = games.iter().find(|game| game.removed).and_then(|game| game.number);
    removed.map_or(Ok(()), |number| Err(replays::removed_game(number.into())))
}

fn mark(history: &History, games: &[&Game], mark: Mark) -> Result<(), Refusal> {
    Ok(history.mark(games.iter().map(|game| game.summary.stamp.id), mark)?)
}

fn write_json(games: &[&Game], key: &'static str, value: bool) -> Result<(), Failure> {
    Ok(records::write_json(
        games.iter().map(|game| vec![("id", game.number.into()), (key, value.into())]),
    )?)
}

pub(super) fn remove(args: &Remove) -> Result<(), Failure> {
    let history = replays::history()?;
    let all = history.listed(false).map_err(Refusal::from)?;
    let games = with_ids(&all, &args.ids)?;
    if !args.undo {
        refuse_removed(&games)?;
    } else if let Some(id) = games.iter().find(|game| !game.removed).and_then(|game| game.number) {
        let message = text!("game-not-removed", id);
        return Err(Refusal::invalid(message).into());
    }
    mark(&history, &games, if args.undo { Mark::Restore } else { Mark::Remove })?;
    if args.listing.json {
        return write_json(&games, "removed", !args.undo);
    }
    let (count, ids) = (games.len(), args.ids.join(" "));
    if args.undo {
        return Ok(output::print_line(&text!("brought-back-count", count))?);
    }
    output::print_line(&text!("removed-count", count))?;
    output::note(&text!("undo-binkan-remove-undo", ids));
    Ok(())
}

pub(super) fn claim(args: &Claim, is_own: bool) -> Result<(), Failure> {
    let history = replays::history()?;
    let all = history.listed(false).map_err(Refusal::from)?;
    let mut games = with_ids(&all, &args.ids)?;
    refuse_removed(&games)?;
    for name in &args.player {
        let is_named = |game: &&Game| !game.removed && Game::is_by(game.player.as_deref(), name);
        if all.iter().find(is_named).is_none() {
            return Err(import::no_game_by(name).into());
        }
        games.extend(all.iter().filter(is_named));
    }
    games.sort_by_key(|game| game.number);
    games.dedup_by_key(|game| game.number);
    let count = games.iter().filter(|game| game.is_own() != is_own).count();
    mark(&history, &games, if is_own { Mark::Claim } else { Mark::Unclaim })?;
    if is_own {
        import::feed_practice(&history)?;
    }
    if args.listing.json {
        return write_json(&games, "claimed", is_own);
    }
    Ok(output::print_line(&match is_own {
        true => text!("claimed-count", count),
        false => text!("no-longer-yours", count),
    })?)
}
