//! Rows of named values, written as lines of JSON or as CSV.

use std::io::{self, BufWriter, Write};

use binkan_play::{BoardKind, Mode, words::for_spreadsheet};
use serde::Serializer;
use serde_json::{Value, json};

pub(super) type Record = Vec<(&'static str, Value)>;

/// The keys that say which kind of board a record is of.
pub(super) fn of_kind(kind: BoardKind) -> Record {
    vec![
        ("game", kind.game().name().into()),
        ("width", kind.size().width().into()),
        ("height", kind.size().height().into()),
        ("mines", json!(kind.mines())),
        ("no_guess", json!(kind.mines().map(|_| kind.is_no_guess()))),
    ]
}

/// The keys that say how it was played. They come last, so that the earlier columns keep their places.
pub(super) fn of_mode(mode: Mode, set: Option<&str>) -> Record {
    vec![("mode", json!((!mode.is_plain()).then(|| mode.to_string()))), ("set", json!(set))]
}

/// A sliding board's lines have no `mines` and no `no_guess`, and a plain game's no `mode` or `set`.
pub(super) fn write_json(records: impl Iterator<Item = Record>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for mut record in records {
        record.retain(|(key, value)| {
            !(value.is_null() && ["mines", "no_guess", "mode", "set", "best_moves"].contains(key))
        });
        serde_json::Serializer::new(&mut out).collect_map(record)?;
        writeln!(out)?;
    }
    out.flush()
}

/// `sample` gives the header, which is written even with no record under it.
pub(super) fn write_csv(sample: Record, records: impl Iterator<Item = Record>) -> io::Result<()> {
    let field = |(key, value): (&str, Value)| match value {
        Value::Null => String::new(),
        Value::String(name) if ["player", "set"].contains(&key) => for_spreadsheet(&name),
        Value::String(text) => text,
        other => other.to_string(),
    };
    let mut out = csv::Writer::from_writer(io::stdout().lock());
    let header = sample.into_iter().map(|(key, _)| String::from(key)).collect::<Vec<_>>();
    for row in [header].into_iter().chain(records.map(|it| it.into_iter().map(field).collect())) {
        // The error is unwrapped so that a closed pipe is known for one.
        if let Err(csv::ErrorKind::Io(error)) = out.write_record(row).map_err(csv::Error::into_kind)
        {
            return Err(error);
        }
    }
    out.flush()
}
