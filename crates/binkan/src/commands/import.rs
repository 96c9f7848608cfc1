//! `import`.

use std::{
    env, io,
    path::{Path, PathBuf},
};

use binkan_grid::text;
use binkan_insights::Game;
use binkan_play::{
    keeping::{self, Item},
    say,
};
use binkan_store::{Folders, History};
use serde_json::{Value, json};

use crate::{
    args::games::Import,
    failure::{Failure, Refusal},
    input,
    language::{lang, tr},
    output, progress, replays,
};

#[derive(Default)]
struct Report {
    json: bool,
    /// For the full screen, which has the terminal: the first refusal is kept, and nothing is printed.
    is_quiet: bool,
    first_refusal: Option<String>,
    new: usize,
    known: usize,
    refused: usize,
    /// Games that came in as someone else's, and as the player's.
    others: usize,
    own: usize,
    has_deeds: bool,
}

impl Report {
    fn line(&self, line: &Value) -> io::Result<()> {
        if self.json { progress::above(|| output::print_line(&line.to_string())) } else { Ok(()) }
    }

    fn refuse(&mut self, refusal: &Refusal) -> io::Result<()> {
        self.refused += 1;
        self.first_refusal.get_or_insert_with(|| refusal.message.clone());
        if !self.json && !self.is_quiet {
            progress::above_messages(|| output::complain(&refusal.message));
        }
        self.line(&json!({"error": refusal}))
    }

    fn counts(&self) -> String {
        let Self { new, known, refused, .. } = self;
        let learnt = tr(". 배우기 기록도 합쳤습니다.", " Your progress in Learn was merged too.");
        let learnt = if self.has_deeds { learnt } else { "" };
        say!(
            lang(),
            "가져온 게임 {new}개, 이미 있던 게임 {known}개, 읽지 못한 것 {refused}개{learnt}",
            "Imported: {new}. Already in the history: {known}. Refused: {refused}.{learnt}"
        )
    }
}

fn import_file(
    path: &Path,
    (claims, names): (bool, &[String]),
    history: &mut History,
    report: &mut Report,
) -> Result<(), Failure> {
    /// A transaction for each game would be slow, and one for them all would keep other copies waiting.
    const AT_A_TIME: usize = 1000;
    let bytes = match replays::read_file(path) {
        Ok(bytes) => bytes,
        Err(refusal) => return Ok(report.refuse(&refusal)?),
    };
    let (is_backup, mut practice, mut deeds) = (keeping::is_backup(&bytes), Vec::new(), Vec::new());
    let mut items = keeping::import(&bytes, input::extension(path), claims).peekable();
    while items.peek().is_some() {
        let sound = std::iter::from_fn(|| items.next_if(Result::is_ok)?.ok()).take(AT_A_TIME);
        let games = sound.filter_map(|item| match item {
            Item::Game(mut replay) => {
                if names.iter().any(|name| Game::is_by(replay.player.as_deref(), name)) {
                    replay.set_own(true);
                }
                *(if replay.is_own() { &mut report.own } else { &mut report.others }) +=
                    usize::from(!is_backup);
                Some(replay)
            }
            Item::Practice(missed) => {
                practice.push(missed);
                None
            }
            Item::Deed(deed) => {
                report.has_deeds = true;
                deeds.push(deed.to_text());
                None
            }
        });
        for (id, added) in history.add(games).map_err(Refusal::from)? {
            *(if added { &mut report.new } else { &mut report.known }) += 1;
            report.line(&json!({"file": path.to_string_lossy(), "id": id, "added": added}))?;
        }
        history.restore_practice(std::mem::take(&mut practice)).map_err(Refusal::from)?;
        history.add_deeds(&std::mem::take(&mut deeds)).map_err(Refusal::from)?;
        while let Some(Err(error)) = items.next_if(Result::is_err) {
            report.refuse(&Refusal::from(error).at(path.display()))?;
        }
    }
    Ok(())
}

/// Claims the games by these names that the history already has.
fn claim_stored(names: &[String], history: &History, report: &mut Report) -> Result<(), Failure> {
    let is_named = |game: &Game| names.iter().any(|name| Game::is_by(game.player.as_deref(), name));
    let mut games = history.listed(false).map_err(Refusal::from)?;
    games.retain(is_named);
    let unclaimed = games.iter().filter(|game| !game.is_own());
    history.claim(unclaimed.map(|game| game.summary.stamp.id)).map_err(Refusal::from)?;
    report.own = games.len();
    for game in games {
        *(if game.is_own() { &mut report.known } else { &mut report.new }) += 1;
        report.line(&json!({"file": null, "id": game.number, "added": !game.is_own()}))?;
    }
    Ok(())
}

/// The mistakes of games that have just been claimed reach practice at once.
fn feed_practice(history: &History) -> Result<(), Refusal> {
    let mut games = history.listed(true)?;
    Game::sort(&mut games);
    super::insights::study(history, &mut games, |_, is_recent| is_recent)
}

pub(super) fn run(args: &Import) -> Result<(), Failure> {
    let files: Vec<_> = args.paths.iter().flat_map(|path| replays::files_at(path)).collect();
    let mut history = History::open(&Folders::usual()).map_err(Refusal::from)?;
    let bar = progress::Slow::new(files.len());
    let mut report = Report { json: args.listing.json, ..Report::default() };
    for (done, file) in files.into_iter().enumerate() {
        bar.reach(done);
        match file {
            Ok(path) => import_file(&path, (args.mine, &args.player), &mut history, &mut report)?,
            Err(refusal) => report.refuse(&refusal)?,
        }
    }
    drop(bar);
    if args.paths.is_empty() {
        claim_stored(&args.player, &history, &mut report)?;
    }
    if report.own > 0 {
        feed_practice(&history)?;
    }
    if !args.listing.json {
        let claimed = report.own;
        let counts = (!args.paths.is_empty()).then(|| report.counts());
        let claimed = (!args.player.is_empty() && claimed > 0)
            .then(|| say!(lang(), "내 게임으로 고른 것 {claimed}개", "Claimed: {claimed}."));
        counts.into_iter().chain(claimed).try_for_each(|line| output::print_line(&line))?;
    }
    if !args.player.is_empty() && report.own == 0 {
        let names = text::excerpt(&args.player.join(", "));
        output::complain(&say!(
            lang(),
            "이름이 '{names}'인 게임이 없습니다. 이름은 binkan history로 볼 수 있습니다.",
            "No game is by '{names}'. binkan history shows the names."
        ));
        return Err(Failure::Reported);
    }
    if report.others > 1 && report.new > 0 && report.own == 0 && !args.listing.json {
        output::note(tr(
            "가져온 게임은 통계에 넣지 않습니다. 직접 한 게임이라면 --mine이나 --player 옵션으로 다시 가져오세요.",
            "Imported games do not count in your statistics. If they are yours, import them again with --mine or --player.",
        ));
    }
    if report.refused > 0 { Err(Failure::Reported) } else { Ok(()) }
}

/// Imports a path that was typed into the full screen, where no shell has read its quotes or its `~`.
pub(super) fn typed(path: &str) -> String {
    let path = path.trim().trim_matches(['\'', '"']);
    let in_home = path.strip_prefix("~/").and_then(|rest| Some(env::home_dir()?.join(rest)));
    // A lone dash would be standard input, which is the keyboard.
    let path = in_home.unwrap_or_else(|| PathBuf::from(if path == "-" { "./-" } else { path }));
    let mut report = Report { is_quiet: true, ..Report::default() };
    let mut history = match History::open(&Folders::usual()) {
        Ok(history) => history,
        Err(error) => return Refusal::from(error).message,
    };
    for file in replays::files_at(&path) {
        let done = file
            .map_err(Failure::from)
            .and_then(|path| import_file(&path, (false, &[]), &mut history, &mut report));
        if let Err(Failure::Refused(refusal)) = done {
            let _ = report.refuse(&refusal);
        }
    }
    let offer = tr(
        "직접 한 게임이라면 내 게임으로 골라야 통계에 들어갑니다.",
        "If any are yours, claim them, and they will count.",
    );
    let offer = (report.others > 0).then(|| offer.into());
    [report.counts()]
        .into_iter()
        .chain(report.first_refusal)
        .chain(offer)
        .collect::<Vec<_>>()
        .join(" ")
}
