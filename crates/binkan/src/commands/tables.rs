//! `slide tables`.

use binkan_play::say;
use binkan_slide::{Metric, Strength, TableKind};
use binkan_store::{Folders, Health, StoredTables};
use serde::Serialize;

use crate::{
    args::slide::{Tables, TablesCommand},
    failure::{Failure, Refusal},
    language::{lang, tr},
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
            let kind = TableKind::new(
                build.sizing.or_classic(),
                build.metric.unwrap_or(Metric::SingleTile),
                Strength::Large,
            );
            let kind = kind.ok_or_else(|| {
                Failure::WrongCall(say!(
                    lang(),
                    "표는 16칸 이하의 판에만 있고, mtm 표는 정사각형 판에만 있습니다.",
                    "There are tables only for boards of up to 16 cells, and for mtm only square ones."
                ))
            })?;
            cache.prepare(kind).map_err(of_folder)?;
        }
        TablesCommand::Status => {}
        TablesCommand::Clear => {
            let freed_bytes = cache.clear().map_err(of_folder)?;
            let freed = megabytes(freed_bytes);
            return Ok(output::print_line(&match args.json {
                true => output::json(&Cleared { freed_bytes }),
                false => say!(
                    lang(),
                    "표를 지워 {freed}를 비웠습니다.",
                    "The tables are deleted, which freed {freed}."
                ),
            })?);
        }
    }
    let stored = cache.stored();
    if !args.json {
        output::print_line(&match stored.is_empty() {
            true => say!(lang(), "저장된 표가 없습니다: {place}", "There are no tables in {place}"),
            false => say!(lang(), "표가 있는 곳: {place}", "Tables in {place}"),
        })?;
    }
    Ok(stored.iter().try_for_each(|tables| output::print_line(&line(tables, args.json)))?)
}

fn line(stored: &StoredTables, json: bool) -> String {
    let (name, valid) = (stored.kind.to_string(), stored.health == Health::Sound);
    if json {
        return output::json(&Listed { name, bytes: stored.bytes, valid });
    }
    let health = if valid {
        tr("정상", "ready")
    } else {
        tr("손상되었거나 오래됨 (쓰지 않음)", "damaged or outdated, and not used")
    };
    format!("  {name:16}{:>9}  {health}", megabytes(stored.bytes))
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}
