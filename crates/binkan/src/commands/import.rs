//! `import`.

use std::{
    io,
    path::{Path, PathBuf},
};

use binkan_formats::has_slidysim_link;
use binkan_grid::text;
use binkan_insights::Game;
use binkan_locales::Message;
use binkan_play::{
    Replay, history,
    history::{Arrival, ImportReport, Incoming, Item, Mark, Missed},
};
use binkan_saved::GameRow;
use binkan_store::{Folders, History, restore_playing};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::{
    args::games::Import,
    failure::{Failure, Refusal},
    input,
    language::say,
    output, progress, replays,
};

/// A transaction for each game would be slow, and one for them all would keep other copies waiting.
const GAMES_AT_A_TIME: usize = 1000;
/// Small files are read so many at a time, on all the cores.
const FILES_AT_A_TIME: usize = 256;
const SMALL_FILE: u64 = 1 << 18;

/// Where the account of each game and each refusal goes, as it happens.
#[derive(Clone, Copy, PartialEq)]
enum Voice {
    Person,
    Json,
    /// The full screen has the terminal.
    Silent,
}

struct Importing<'a> {
    history: &'a History,
    voice: Voice,
    /// `--mine`, and `--player`.
    claims_all: bool,
    names: &'a [String],
    report: ImportReport,
    /// The games that the flags covered.
    claimed: usize,
    // What has been read, and waits to be written together.
    games: Vec<(PathBuf, Incoming)>,
    practice: Vec<Missed>,
    events: Vec<String>,
    playing: Vec<Replay>,
    settings: Vec<(String, String)>,
}

type Items = Box<dyn Iterator<Item = Result<Item, Refusal>>>;

fn items_in(path: &Path) -> Items {
    let link = path.to_str().filter(|it| has_slidysim_link(it) && !path.exists());
    let name = link.map_or(path.display().to_string(), |link| text::excerpt(link).to_string());
    match link.map_or_else(|| replays::read_file(path), |link| Ok(link.into())) {
        Ok(bytes) => {
            let items = history::import(&bytes, input::extension(path));
            Box::new(items.map(move |item| item.map_err(|error| Refusal::from(error).at(&name))))
        }
        Err(refusal) => Box::new([Err(refusal)].into_iter()),
    }
}

impl<'a> Importing<'a> {
    fn new(history: &'a History, voice: Voice) -> Self {
        Self {
            history,
            voice,
            claims_all: false,
            names: &[],
            report: ImportReport::default(),
            claimed: 0,
            games: Vec::new(),
            practice: Vec::new(),
            events: Vec::new(),
            playing: Vec::new(),
            settings: Vec::new(),
        }
    }

    fn print(&self, line: &Value) -> io::Result<()> {
        match self.voice {
            Voice::Json => progress::above(|| output::print_line(&line.to_string())),
            _ => Ok(()),
        }
    }

    fn refuse(&mut self, refusal: Refusal) -> Result<(), Failure> {
        match self.voice {
            Voice::Person => progress::above_messages(|| output::complain(&refusal.message)),
            // The lines keep the order of the input.
            Voice::Json => self.write()?,
            Voice::Silent => {}
        }
        self.print(&json!({"error": refusal}))?;
        self.report.refusals.push(refusal.message.into());
        Ok(())
    }

    fn files(&mut self, files: Vec<Result<PathBuf, Refusal>>) -> Result<(), Failure> {
        let bar = (self.voice != Voice::Silent).then(|| progress::Slow::new(files.len()));
        let is_small =
            |path: &&PathBuf| path.metadata().is_ok_and(|it| it.is_file() && it.len() < SMALL_FILE);
        for (done, files) in files.chunks(FILES_AT_A_TIME).enumerate() {
            bar.iter().for_each(|bar| bar.reach(done * FILES_AT_A_TIME));
            let read_ahead: Vec<Option<Vec<_>>> = (files.par_iter())
                .map(|file| {
                    file.as_ref().ok().filter(is_small).map(|path| items_in(path).collect())
                })
                .collect();
            for (file, items) in files.iter().zip(read_ahead) {
                match (file, items) {
                    (Ok(path), Some(items)) => self.take(path, items.into_iter())?,
                    (Ok(path), None) => self.take(path, items_in(path))?,
                    (Err(refusal), _) => self.refuse(refusal.clone())?,
                }
            }
        }
        self.write()?;
        self.restore_the_rest()
    }

    fn take(
        &mut self,
        path: &Path,
        items: impl Iterator<Item = Result<Item, Refusal>>,
    ) -> Result<(), Failure> {
        for item in items {
            match item {
                Ok(Item::Game(mut game)) => {
                    let is_named = |name: &String| Game::is_by(game.replay.player.as_deref(), name);
                    if self.claims_all && game.is_claimable || self.names.iter().any(is_named) {
                        game.marks.push(Mark::Claim);
                        self.claimed += 1;
                    }
                    self.games.push((path.into(), *game));
                }
                Ok(Item::Playing(replay)) => self.playing.push(*replay),
                Ok(Item::Practice(missed)) => self.practice.push(missed),
                Ok(Item::Event(event)) => self.events.push(event.to_text()),
                Ok(Item::Setting(name, value)) => self.settings.push((name, value)),
                Err(refusal) => self.refuse(refusal)?,
            }
            if self.games.len() >= GAMES_AT_A_TIME {
                self.write()?;
            }
        }
        Ok(())
    }

    fn write(&mut self) -> Result<(), Failure> {
        let sources: Vec<_> =
            self.games.iter().map(|(path, game)| (path.clone(), game.is_claimable)).collect();
        let added = match sources.is_empty() {
            true => Vec::new(),
            false => self
                .history
                .add(self.games.drain(..).map(|(_, game)| game))
                .map_err(Refusal::from)?,
        };
        for ((path, is_claimable), added) in sources.into_iter().zip(added) {
            self.report.arrivals.push(added.arrival);
            self.report
                .claimable
                .extend((is_claimable && !added.is_own).then(|| GameRow::text_of(added.key)));
            let is_added = matches!(added.arrival, Arrival::Added | Arrival::Restored);
            self.print(
                &json!({"file": path.to_string_lossy(), "id": added.number, "added": is_added}),
            )?;
        }
        self.history.add_practice(std::mem::take(&mut self.practice)).map_err(Refusal::from)?;
        self.report.events +=
            self.history.add_events(std::mem::take(&mut self.events)).map_err(Refusal::from)?;
        Ok(())
    }

    /// Games in progress come after the finished ones, which may have overtaken them.
    fn restore_the_rest(&mut self) -> Result<(), Failure> {
        let folders = Folders::usual();
        for replay in std::mem::take(&mut self.playing) {
            match restore_playing(&folders, self.history, &replay) {
                Ok(is_restored) => self.report.playing += usize::from(is_restored),
                Err(error) => self.refuse(error.into())?,
            }
        }
        let mut settings = binkan_store::SettingsFile::load(&folders);
        match settings.restore(&self.settings) {
            Ok(count) => self.report.settings = count,
            Err(error) => {
                let refusal = Refusal::of_file(&settings.path, &error);
                self.refuse(
                    settings.complaint().map_or(refusal, |cause| Refusal::invalid(say(&cause))),
                )?;
            }
        }
        Ok(())
    }

    /// Claims the games by the names that the history already has.
    fn claim_stored(&mut self) -> Result<(), Failure> {
        let is_named =
            |game: &Game| self.names.iter().any(|name| Game::is_by(game.player.as_deref(), name));
        let mut games = self.history.listed(false).map_err(Refusal::from)?;
        games.retain(|game| !game.removed && is_named(game));
        let keys = games.iter().map(|game| game.summary.stamp.id);
        self.history.mark(keys, Mark::Claim).map_err(Refusal::from)?;
        self.claimed = games.len();
        let line = |game: &Game| json!({"file": null, "id": game.number, "added": !game.is_own()});
        Ok(games.iter().try_for_each(|game| self.print(&line(game)))?)
    }
}

/// The mistakes of games that have just been claimed reach practice at once.
pub(super) fn feed_practice(history: &History) -> Result<(), Refusal> {
    let mut games = history.listed(true)?;
    Game::sort(&mut games);
    super::insights::study(history, &mut games, |_, is_recent| is_recent)
}

pub(super) fn no_game_by(name: &str) -> Refusal {
    let name = text::excerpt(name);
    Refusal::invalid(text!("no-game-binkan-history", name))
}

pub(super) fn run(args: &Import) -> Result<(), Failure> {
    let files: Vec<_> = args.paths.iter().flat_map(|path| replays::files_at(path)).collect();
    let history = History::open(&Folders::usual()).map_err(Refusal::from)?;
    let voice = if args.listing.json { Voice::Json } else { Voice::Person };
    let mut importing =
        Importing { claims_all: args.mine, names: &args.player, ..Importing::new(&history, voice) };
    if args.paths.is_empty() { importing.claim_stored() } else { importing.files(files) }?;
    let Importing { report, claimed, .. } = importing;
    if claimed > 0 {
        feed_practice(&history)?;
    }
    if voice == Voice::Person {
        let summary =
            (!args.paths.is_empty()).then(|| say(&Message::sentences(report.sentences())));
        let claimed =
            (!args.player.is_empty() && claimed > 0).then(|| text!("claimed-claimed", claimed));
        summary.into_iter().chain(claimed).try_for_each(|line| output::print_line(&line))?;
    }
    if !args.player.is_empty() && claimed == 0 {
        return Err(no_game_by(&args.player.join(", ")).into());
    }
    if voice == Voice::Person
        && report.claimable.len() > 1
        && claimed == 0
        && report.arrivals.contains(&Arrival::Added)
    {
        output::note(&text!("imported-games-do-not"));
    }
    if report.refusals.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

/// Imports a path that was typed into the full screen.
pub(super) fn typed(path: &str) -> ImportReport {
    let path = input::typed_path(path);
    let history = match History::open(&Folders::usual()) {
        Ok(history) => history,
        Err(error) => {
            return ImportReport {
                refusals: vec![Refusal::from(error).message.into()],
                ..ImportReport::default()
            };
        }
    };
    let mut importing = Importing::new(&history, Voice::Silent);
    if let Err(Failure::Refused(refusal)) = importing.files(replays::files_at(&path)) {
        importing.report.refusals.push(refusal.message.into());
    }
    importing.report
}
