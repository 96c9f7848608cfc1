//! `slide tables`.

use binkan_slide::{Metric, Strength, TableKind};
use binkan_store::{Folders, Health, StoredTables};
use serde::Serialize;

use crate::{
    args::slide::{Tables, TablesCommand},
    failure::{Failure, Refusal},
    output, progress,
};

#[derive(Serialize)]
struct Listed {
    name: String,
    bytes: u64,
    valid: bool,
}

#[derive(Serialize)]
struct Cleared {
    freed_bytes: u64,
}

pub(super) fn run(args: &Tables) -> Result<(), Failure> {
    let (cache, folder) = (progress::table_cache(), Folders::usual().tables());
    let of_folder = |error| Refusal::of_file(&folder, &error);
    let place = binkan_grid::text::printable(&folder.to_string_lossy());
    match &args.command {
        TablesCommand::Build(build) => {
            build.threading.start();
            let (shape, metric) =
                (build.sizing.or_classic(), build.metric.unwrap_or(Metric::SingleTile));
            let largest = TableKind::on_request(shape, metric);
            let kind = largest
                .or(TableKind::new(shape, metric, Strength::Large))
                .ok_or_else(|| Failure::WrongCall(text!("tables-only-boards-up")))?;
            if kind == TableKind::FIVE_BY_FIVE {
                output::note(&text!("cost-of-5x5-tables"));
            }
            cache.prepare(kind).map_err(of_folder)?;
        }
        TablesCommand::Status => {}
        TablesCommand::Clear => {
            let freed_bytes = cache.clear().map_err(of_folder)?;
            let freed = megabytes(freed_bytes);
            return Ok(output::print_line(&match args.json {
                true => output::json(&Cleared { freed_bytes }),
                false => text!("tables-deleted-which-freed", freed),
            })?);
        }
    }
    let (stored, begun) = (cache.stored(), cache.partly_built());
    for kind in &begun {
        output::note(&text!("tables-partly-built", size = kind.shape().to_string()));
    }
    if !args.json {
        output::print_line(&match stored.is_empty() && begun.is_empty() {
            true => text!("no-tables", place),
            false => text!("tables-in-place", place),
        })?;
    }
    Ok(stored.iter().try_for_each(|tables| output::print_line(&line(tables, args.json)))?)
}

fn line(stored: &StoredTables, json: bool) -> String {
    let (name, valid) = (stored.kind.to_string(), stored.health == Health::Sound);
    if json {
        return output::json(&Listed { name, bytes: stored.bytes, valid });
    }
    let health = if valid { text!("ready") } else { text!("damaged-outdated-not-used") };
    format!("  {name:16}{:>9}  {health}", megabytes(stored.bytes))
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}
