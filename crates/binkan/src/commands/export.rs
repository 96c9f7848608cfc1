//! `export` and `convert`.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use binkan_formats::Format;
use binkan_play::{Replay, say};
use binkan_store::{Backup, Folders, write_whole};

use crate::{
    args::games::{self, Convert, Export, Target, Writing},
    failure::{Failure, Refusal},
    language::{lang, tr},
    output, replays,
};

pub(super) fn run(args: &Export) -> Result<(), Failure> {
    let destination = Destination::new(args.output.as_deref(), None, &args.writing)?;
    let is_all = args.id.eq_ignore_ascii_case("all");
    if is_all && destination.target == Target::Own {
        return back_up(&destination);
    }
    let history = replays::history()?;
    let ids = match is_all {
        true => history
            .games()
            .map_err(Refusal::from)?
            .iter()
            .map(|game| game.number.to_string())
            .collect(),
        false => vec![args.id.clone()],
    };
    destination.write_games(ids.iter().map(|id| replays::stored(&history, id)), &args.writing)
}

pub(super) fn convert(args: &Convert) -> Result<(), Failure> {
    Destination::new(Some(&args.output), Some(&args.input), &args.writing)?
        .write_games(replays::named(&args.input), &args.writing)
}

fn back_up(destination: &Destination) -> Result<(), Failure> {
    let Backup { text, damage, lost_games, has_lost_practice } =
        Backup::of(&Folders::usual()).map_err(Refusal::from)?;
    let Some(damage) = damage else {
        return destination.write(text.unwrap_or_default().as_bytes());
    };
    let Some(text) = text else { return Err(Refusal::from(damage).into()) };
    output::complain(&Refusal::from(damage).message);
    let is_occupied =
        |path: &Path| path.metadata().is_ok_and(|data| data.is_file() && data.len() > 0);
    if destination.path.is_some_and(is_occupied) {
        return Err(Refusal::invalid(say!(
            lang(),
            "이전 백업에 더 많이 남아 있을 수 있어 덮어쓰지 않았습니다. 새 파일 이름을 정하세요.",
            "An earlier backup may hold more, so it was not written over. Name a new file."
        ))
        .into());
    }
    destination.write(text.as_bytes())?;
    output::complain(tr(
        "읽을 수 있는 것은 모두 내보냈습니다.",
        "All that could be read was exported.",
    ));
    if !lost_games.is_empty() {
        let ids = ranges(&lost_games);
        output::complain(&say!(
            lang(),
            "읽지 못한 게임: {ids}",
            "Games that could not be read: {ids}"
        ));
    }
    if has_lost_practice {
        output::complain(tr("읽지 못한 연습 문제가 있습니다.", "Some practice could not be read."));
    }
    Err(Failure::Reported)
}

/// Ascending numbers, as in `3, 7-12`.
fn ranges(numbers: &[u64]) -> String {
    let runs = numbers.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}

struct Destination<'a> {
    /// `None` is standard output.
    path: Option<&'a Path>,
    target: Target,
}

impl<'a> Destination<'a> {
    fn new(path: Option<&'a Path>, input: Option<&Path>, args: &Writing) -> Result<Self, Failure> {
        let path = path.filter(|path| *path != Path::new("-"));
        path.map_or(Ok(()), |path| output::check_target(path, input))?;
        let by_extension = path
            .and_then(Path::extension)
            .map(|extension| games::target(&extension.to_string_lossy()));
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
        Ok(Self { path, target })
    }

    fn write_games(
        &self,
        replays: impl Iterator<Item = Result<Replay, Refusal>>,
        args: &Writing,
    ) -> Result<(), Failure> {
        let mut bytes = Vec::new();
        for replay in replays {
            if self.target != Target::Own && !bytes.is_empty() {
                return Err(Failure::WrongCall(say!(
                    lang(),
                    "여러 게임은 binkan 형식에만 담을 수 있습니다.",
                    "Only the binkan format holds more than one game."
                )));
            }
            let mut replay = replay?;
            replay.player = replay.player.filter(|_| args.with_name);
            bytes.extend(match self.target {
                Target::Own => replay.to_text().into_bytes(),
                Target::Foreign(format) => replay.export(format).map_err(Refusal::from)?,
            });
        }
        self.write(&bytes)
    }

    /// A file is never emptied. A pipe may be given nothing, as by any command with no results.
    fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        match self.path {
            Some(_) if bytes.is_empty() => Err(Refusal::invalid(say!(
                lang(),
                "내보낼 게임이 없어 파일을 쓰지 않았습니다.",
                "There is no game to export, so the file was not written."
            ))
            .into()),
            Some(path) => {
                Ok(write_whole(path, bytes).map_err(|error| Refusal::of_file(path, &error))?)
            }
            None => Ok(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())?),
        }
    }
}
