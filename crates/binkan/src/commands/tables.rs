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
            let (shape, metric) =
                (build.sizing.or_classic(), build.metric.unwrap_or(Metric::SingleTile));
            let largest = Some(TableKind::FIVE_BY_FIVE)
                .filter(|kind| (kind.shape(), kind.metric()) == (shape, metric));
            let kind = largest.or(TableKind::new(shape, metric, Strength::Large)).ok_or_else(|| {
                Failure::WrongCall(say!(
                    lang(),
                    "표는 16칸 이하의 판과 5x5에만 있습니다. mtm 표는 12칸 이하의 판과 4x4에만 있습니다.",
                    "There are tables only for boards of up to 16 cells and for 5x5. For mtm they go up to 12 cells, and 4x4."
                ))
            })?;
            if largest.is_some() {
                output::note(tr(
                    "5x5 표는 디스크 190 MB(만드는 동안은 두 배)와 메모리 400 MB를 쓰고, 만드는 데 30초쯤 걸립니다. 중간에 멈추면 다음에 이어서 만듭니다.",
                    "The 5x5 tables take 190 MB of disk (twice that while they are built), 400 MB of memory and about half a minute. If you stop the build, the next one goes on from there.",
                ));
            }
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
    let (stored, is_begun) = (cache.stored(), cache.is_partly_built(TableKind::FIVE_BY_FIVE));
    if is_begun {
        output::note(tr(
            "5x5 표를 만들다 멈췄습니다. binkan slide tables build --size 5x5로 이어서 만듭니다.",
            "The 5x5 tables are partly built. To go on, run: binkan slide tables build --size 5x5",
        ));
    }
    if !args.json {
        output::print_line(&match stored.is_empty() && !is_begun {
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
