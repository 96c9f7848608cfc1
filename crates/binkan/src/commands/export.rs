//! `export` and `convert`.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use binkan_formats::Format;
use binkan_play::{
    Replay,
    keeping::{self, Item, is_backup},
    say,
};
use binkan_store::{Backup, Folders, write_whole};

use crate::{
    args::games::{self, Convert, Export, Target, Writing},
    failure::{Failure, Refusal},
    input,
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
        true => {
            let games = history.listed(false).map_err(Refusal::from)?.into_iter();
            games
                .filter(|game| !game.removed)
                .filter_map(|game| Some(game.number?.to_string()))
                .collect()
        }
        false => vec![args.id.clone()],
    };
    destination.write_games(ids.iter().map(|id| replays::stored(&history, id)), &args.writing)
}

pub(super) fn convert(args: &Convert) -> Result<(), Failure> {
    let destination = Destination::new(Some(&args.output), Some(&args.input), &args.writing)?;
    if !input::is_there(&args.input) {
        return destination.write_games(replays::named(&args.input), &args.writing);
    }
    // It is read only once, since it may be a pipe.
    let bytes = replays::read_file(&args.input)?;
    if !is_backup(&bytes) || destination.target != Target::Own {
        destination.write_games(replays::in_bytes(&args.input, &bytes), &args.writing)?;
        if is_backup(&bytes) {
            output::note(tr(
                "그 형식에는 게임만 담깁니다. 배우기 기록, 설정, 누구의 게임인지는 백업에만 남아 있습니다.",
                "That format holds only the game. Your progress in Learn, your settings and whose the game is stay in the backup.",
            ));
        }
        return Ok(());
    }
    let mut contents = keeping::Contents::default();
    for item in keeping::import(&bytes, None) {
        match item.map_err(|error| Refusal::from(error).at(args.input.display()))? {
            Item::Game(game) => contents.games.push(keeping::kept_text(&game.replay)),
            Item::Playing(replay) => contents.playing.push(replay.to_text()),
            Item::Practice(missed) => contents.practice.push(missed),
            Item::Deed(deed) => contents.deeds.push(deed.to_text()),
            Item::Setting(name, value) => contents.settings.push((name, value)),
        }
    }
    destination.write(contents.into_text().as_bytes())
}

fn back_up(destination: &Destination) -> Result<(), Failure> {
    let backup = Backup::of(&Folders::usual()).map_err(Refusal::from)?;
    let losses = losses(&backup);
    let is_empty = backup.contents.is_empty() && backup.contents.settings.is_empty();
    let text = if is_empty { String::new() } else { backup.contents.into_text() };
    if backup.damage.is_none() && losses.is_empty() {
        return destination.write(text.as_bytes());
    }
    if let Some(damage) = backup.damage {
        output::complain(&Refusal::from(damage).message);
    }
    losses.iter().for_each(|loss| output::complain(loss));
    let is_occupied =
        |path: &Path| path.metadata().is_ok_and(|data| data.is_file() && data.len() > 0);
    if destination.path.is_some_and(is_occupied) && !destination.is_forced {
        output::complain(tr(
            "이전 백업에 더 많이 남아 있을 수 있어 덮어쓰지 않았습니다. 새 파일 이름을 정하세요.",
            "An earlier backup may hold more, so it was not written over. Name a new file.",
        ));
    } else if !is_empty {
        destination.write(text.as_bytes())?;
        output::complain(tr(
            "읽을 수 있는 것은 모두 내보냈습니다.",
            "All that could be read was exported.",
        ));
    }
    Err(Failure::Reported)
}

/// A sentence for each thing that the backup lacks.
fn losses(backup: &Backup) -> Vec<String> {
    let (count, ids) = (backup.lost_games.len(), ranges(&backup.lost_games));
    let of_history = [
        (count > 0).then(|| say!(lang(), "잃은 게임은 {count}개입니다. 읽지 못한 게임: {ids}", "Lost: {count}. Games that could not be read: {ids}")),
        backup.has_lost_end.then(|| {
            say!(
                lang(),
                "전적의 끝부분을 읽지 못해, 그 뒤의 게임이 몇 개나 더 없어졌는지는 알 수 없습니다.",
                "The end of the history cannot be read, so any number of later games may be lost too."
            )
        }),
        backup.has_lost_practice.then(|| say!(lang(), "읽지 못한 연습 문제가 있습니다.", "Some practice could not be read.")),
    ];
    let files =
        backup.unread_files.iter().map(|(path, error)| Refusal::of_file(path, error).message);
    of_history.into_iter().flatten().chain(files).collect()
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
    is_forced: bool,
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
        Ok(Self { path, target, is_forced: args.force })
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
                if !self.is_forced {
                    output::check_replacing(path, bytes)?;
                }
                Ok(write_whole(path, bytes).map_err(|error| Refusal::of_file(path, &error))?)
            }
            None => Ok(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())?),
        }
    }
}
