//! `export` and `convert`.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use binkan_formats::Format;
use binkan_play::{
    Replay, history,
    history::{Item, is_backup},
};
use binkan_store::{Backup, Folders, write_whole};

use crate::{
    args::{
        games,
        games::{Convert, Export, Target, Writing},
    },
    failure::{Failure, Refusal},
    input, output, replays,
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
            output::note(&text!("format-holds-only-game"));
        }
        return Ok(());
    }
    let mut contents = history::Contents::default();
    for item in history::import(&bytes, None) {
        match item.map_err(|error| Refusal::from(error).at(args.input.display()))? {
            Item::Game(game) => contents.games.push(history::stored_text(&game.replay)),
            Item::Playing(replay) => contents.playing.push(replay.to_text()),
            Item::Practice(missed) => contents.practice.push(missed),
            Item::Event(event) => contents.events.push(event.to_text()),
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
        output::complain(&text!("earlier-backup-may-hold"));
    } else if !is_empty {
        destination.write(text.as_bytes())?;
        output::complain(&text!("all-could-read-exported"));
    }
    Err(Failure::Reported)
}

/// A sentence for each thing that the backup lacks.
fn losses(backup: &Backup) -> Vec<String> {
    let (count, ids) = (backup.lost_games.len(), ranges(&backup.lost_games));
    let of_history = [
        (count > 0).then(|| text!("lost-games-could-not", count, ids)),
        backup.has_lost_end.then(|| text!("end-history-cannot-read")),
        backup.has_lost_practice.then(|| text!("some-practice-could-not")),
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
        let target = args
            .format
            .map_or(by_extension.unwrap_or(Ok(Target::Own)), Ok)
            .map_err(|choices| Failure::WrongCall(text!("extension-names-no-format", choices)))?;
        if path.is_none()
            && io::stdout().is_terminal()
            && matches!(target, Target::Foreign(Format::Evf | Format::Mbf))
        {
            return Err(Failure::WrongCall(text!("format-not-text-name")));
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
                return Err(Failure::WrongCall(text!("only-binkan-format-holds")));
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
            Some(_) if bytes.is_empty() => {
                Err(Refusal::invalid(text!("no-game-export-file")).into())
            }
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
