//! `export` and `convert`.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use binkan_formats::Format;
use binkan_play::{Replay, say};
use binkan_store::write_whole;

use crate::{
    args::games::{self, Convert, Export, Target, Writing},
    failure::{Failure, Refusal},
    language::lang,
    output, replays,
};

pub(super) fn run(args: &Export) -> Result<(), Failure> {
    let history = replays::history()?;
    let ids = match args.id.eq_ignore_ascii_case("all") {
        true => history
            .games()
            .map_err(Refusal::from)?
            .iter()
            .map(|game| game.number.to_string())
            .collect(),
        false => vec![args.id.clone()],
    };
    write(ids.iter().map(|id| replays::stored(&history, id)), args.output.as_deref(), &args.writing)
}

pub(super) fn convert(args: &Convert) -> Result<(), Failure> {
    output::spare_input(&args.input, &args.output)?;
    write(replays::named(&args.input), Some(&args.output), &args.writing)
}

fn write(
    replays: impl Iterator<Item = Result<Replay, Refusal>>,
    path: Option<&Path>,
    args: &Writing,
) -> Result<(), Failure> {
    let path = path.filter(|path| *path != Path::new("-"));
    let by_extension =
        path.and_then(Path::extension).map(|extension| games::target(&extension.to_string_lossy()));
    let target =
        args.format.map_or(by_extension.unwrap_or(Ok(Target::Own)), Ok).map_err(|choices| {
            Failure::WrongCall(say!(
                lang(),
                "그 확장자의 형식으로는 쓸 수 없습니다. {choices}",
                "That extension names no format that can be written. {choices}"
            ))
        })?;
    if path.is_none()
        && io::stdout().is_terminal()
        && matches!(target, Target::Foreign(Format::Evf | Format::Mbf))
    {
        return Err(Failure::WrongCall(say!(
            lang(),
            "텍스트 형식이 아닙니다. --output 옵션으로 파일을 정하세요.",
            "That format is not text. Name a file with --output."
        )));
    }
    let mut bytes = Vec::new();
    for replay in replays {
        if target != Target::Own && !bytes.is_empty() {
            return Err(Failure::WrongCall(say!(
                lang(),
                "여러 게임은 binkan 형식에만 담을 수 있습니다.",
                "Only the binkan format holds more than one game."
            )));
        }
        let mut replay = replay?;
        replay.player = replay.player.filter(|_| args.with_name);
        bytes.extend(match target {
            Target::Own => replay.to_text().into_bytes(),
            Target::Foreign(format) => replay.export(format).map_err(Refusal::from)?,
        });
    }
    match path {
        Some(path) => {
            Ok(write_whole(path, &bytes).map_err(|error| Refusal::of_file(path, &error))?)
        }
        None => Ok(io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())?),
    }
}
