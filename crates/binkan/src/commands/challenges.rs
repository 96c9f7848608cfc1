//! `challenge` and `results`.

use std::path::Path;

use binkan_play::contest::{self, Entry, Row, link_to, links_in_file};
use binkan_store::{Folders, SettingsFile};
use binkan_tui::table;
use serde_json::json;

use super::records::{self, Record};
use crate::{
    args::together::{Challenge, Results},
    failure::{Failure, Refusal},
    input,
    language::say,
    output, replays,
};

pub(super) fn make(args: &Challenge) -> Result<(), Failure> {
    let mut games = replays::named(&args.game);
    let entry = Entry::new(&args.name, &replays::first(&mut games)?).map_err(Refusal::from)?;
    if entry.summary.outcome.is_none() {
        return Err(Refusal::invalid(text!("challenge-needs-an-ending")).into());
    }
    if games.next().is_some() {
        output::complain(&text!("only-first-files-games"));
    }
    let link =
        link_to(&entry.code(), SettingsFile::load(&Folders::usual()).settings.page.as_deref());
    Ok(output::print_line(&if args.listing.json {
        output::json(&json!({ "link": link }))
    } else {
        link
    })?)
}

/// A link, or a file with any number of them among other text. `number` counts the arguments from 1.
fn entries_at(source: &Path, number: usize) -> Vec<Result<Entry, Refusal>> {
    let typed =
        links_in_file(source.as_os_str().as_encoded_bytes()).filter(|_| !input::is_there(source));
    let (links, place) = match typed {
        Some(links) => (Some(links), text!("link-number", number)),
        None => match input::read_bytes(source) {
            Ok(bytes) => (links_in_file(&bytes), source.display().to_string()),
            Err(refusal) => return vec![Err(refusal)],
        },
    };
    let Some(links) = links else {
        return vec![Err(Refusal::invalid(text!("no-link-in-text")).at(place))];
    };
    let count = links.len();
    let blame = |(number, link): (usize, Result<Entry, _>)| {
        let refusal = |error| {
            if count > 1 {
                Refusal::from(error).at(text!("link-number", number))
            } else {
                Refusal::from(error)
            }
        };
        link.map_err(|error| refusal(error).at(&place))
    };
    (1..).zip(links).map(blame).collect()
}

fn record(Row { rank, player, entry }: &Row) -> Record {
    vec![
        ("rank", json!(rank)),
        ("player", json!(player)),
        ("won", entry.summary.won().into()),
        ("seconds", entry.summary.time.seconds().into()),
        ("moves", entry.summary.moves.into()),
        ("assisted", entry.summary.assisted.into()),
        ("retried", entry.is_second_try().into()),
        ("interrupted", entry.summary.interrupted.into()),
        ("unconfirmed", entry.is_unconfirmed.into()),
        ("percent", entry.share.percent().into()),
    ]
}

/// A link that cannot be read is named and left out, and the status then says so.
pub(super) fn results(args: &Results) -> Result<(), Failure> {
    let sources = args.sources.iter().flat_map(|source| input::matching(source));
    let (mut entries, mut has_refused) = (Vec::new(), false);
    for read in sources.zip(1..).flat_map(|(source, number)| entries_at(&source, number)) {
        has_refused |= read
            .map(|entry| entries.push(entry))
            .map_err(|refusal| output::complain(&refusal.message))
            .is_err();
    }
    if let Some(odd) = entries.iter().find(|entry| entry.contest != entries[0].contest) {
        return Err(Refusal::invalid(text!(
            "links-of-two-boards",
            one = entries[0].name,
            other = odd.name
        ))
        .into());
    }
    let rows = contest::table(entries);
    match rows.first() {
        None => {}
        Some(_) if args.csv => output::print_line(contest::csv(&rows).trim_end())?,
        Some(_) if args.listing.json => records::write_json(rows.iter().map(record))?,
        Some(first) => {
            let headings = ["#".into(), text!("name"), say(&first.entry.title())];
            let lines = rows
                .iter()
                .map(|row| [row.rank.to_string(), row.player.clone(), say(&row.entry.result())]);
            output::print_line(&table(headings, lines).join("\n"))?;
        }
    }
    if has_refused { Err(Failure::Reported) } else { Ok(()) }
}
