//! `review` and `replay`.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use binkan_controller::ReviewCommand;
use binkan_formats::Contents;
use binkan_grid::{Budget, text};
use binkan_mines::{ClickPath, Level};
use binkan_play::{AnyGame, Origin, Replay, Review, TIME_LIMIT, history::Missed, words::Figure};
use binkan_store::TableCache;
use binkan_tui::table;
use binkan_typed::SlideReading;

use super::{boards, play, review_json};
use crate::{
    args::games,
    batch, console,
    failure::{Failure, Refusal},
    language::{Said, say, say_all},
    output, progress, replays,
};

fn review(replay: &Replay, cache: &TableCache, limit: Duration) -> Review {
    let bar = progress::Slow::new(replay.game.plies());
    cache.within(limit, &|| true, |shelf, budget| {
        Review::of(replay, shelf, budget, &|ply| bar.reach(ply))
    })
}

type Named = (Option<PathBuf>, Result<Replay, Refusal>);

fn games_in(file: Result<PathBuf, Refusal>) -> Box<dyn Iterator<Item = Named> + Send> {
    match file {
        Ok(path) => Box::new(replays::named(&path).map(move |replay| (Some(path.clone()), replay))),
        Err(refusal) => Box::new(std::iter::once((None, Err(refusal)))),
    }
}

/// A relay or a marathon is reviewed a board at a time.
/// Each comes with what says which board it is.
fn legs((path, replay): Named) -> Vec<(Named, Option<String>)> {
    match replay {
        Ok(replay) if replay.legs().nth(1).is_some() => {
            let style = replay.game.mode().style.said();
            let place = |number| text!("style-board-number", style, number);
            let named = |(number, leg)| ((path.clone(), Ok(leg)), Some(place(number)));
            (1..).zip(replay.legs()).map(named).collect()
        }
        other => vec![((path, other), None)],
    }
}

/// The fewest clicks, in the time that the review has left. A board larger than Expert is seldom
/// proved however long that takes, so it gets only the work of a good path.
fn fewest_clicks(replay: &Replay, deadline: Option<Instant>) -> Option<ClickPath> {
    const GLANCE: u64 = 20_000_000;
    let AnyGame::Mines(game) = &replay.game else { return None };
    let layout = game.position().board().layout()?;
    let is_large = layout.size().area() > Level::Expert.field().size().area();
    let in_time = |_| deadline.is_none_or(|deadline| Instant::now() < deadline);
    let budget = if is_large { Budget::new(GLANCE) } else { Budget::unlimited() };
    Some(ClickPath::of(layout, &mut budget.watched(&in_time)))
}

pub(super) fn run(args: &games::Review) -> Result<(), Failure> {
    let reading = args.reading.with(&args.letters);
    let typed = args
        .moves
        .as_deref()
        .map(|moves| (None, typed_game(args.board.as_deref(), moves, &reading)));
    let last = args.last.then(|| (None, last_game()));
    args.files.iter().for_each(|argument| replays::note_watching(argument));
    let named = args.files.iter().flat_map(|path| replays::files_at(path)).flat_map(games_in);
    let cache = progress::table_cache();
    let games = typed.into_iter().chain(last).chain(named).inspect(|(path, replay)| {
        if path.as_deref().map_or(args.last, replays::is_id) {
            replay.iter().for_each(replays::note_review);
        }
    });
    let games = games.flat_map(legs);
    batch::run(&args.batch, games, |((path, replay), leg)| {
        let (path, replay, limit) = (path.as_deref(), replay?, args.limit.or_usual());
        let deadline = Instant::now().checked_add(limit);
        let mut review = review(&replay, &cache, limit);
        let fewest = fewest_clicks(&replay, deadline);
        // A file is nobody's until it is imported.
        if path.map_or(args.last, replays::is_id) {
            // Practice is a bonus here, and the review stands without it.
            let _ = replays::history()
                .map(|history| history.add_practice(Missed::of_game(&replay, &review)));
        }
        reletter(&mut review, &replay, &reading)?;
        Ok(if args.batch.json {
            review_json::line(&replay, &review, fewest.as_ref())
        } else {
            for_a_person(path, leg, &replay, &review, fewest.as_ref())
        })
    })
}

fn typed_game(board: Option<&str>, moves: &str, reading: &SlideReading) -> Result<Replay, Refusal> {
    let mut typed = match board {
        Some(board) => boards::slide(board, reading)?,
        None => boards::playable(reading.solved_by(moves)?)?,
    };
    let (start, moves) = (typed.board.clone(), reading.play(&mut typed, moves)?);
    let mut replay =
        Replay::imported(Contents::Slide(binkan_formats::Solve::untimed(start, &moves)));
    replay.origin = Origin::Chosen;
    Ok(replay)
}

/// Gives a sliding review's moves the letters that the user writes.
fn reletter(review: &mut Review, replay: &Replay, reading: &SlideReading) -> Result<(), Refusal> {
    if let (Review::Slide(review), AnyGame::Slide(game)) = (review, &replay.game) {
        let target = reading.target(game.start().shape())?;
        review.moves = reading.letters(&target, review.moves.iter().copied().collect()).to_vec();
        let ways = (review.phase_ways.iter_mut().chain([&mut review.best_known]))
            .chain(review.worst.as_mut().map(|stretch| &mut stretch.short_way))
            .chain(review.finish.as_mut().map(|finish| &mut finish.way));
        ways.for_each(|way| *way = reading.letters(&target, way.clone()));
    }
    Ok(())
}

fn last_game() -> Result<Replay, Refusal> {
    let history = replays::history()?;
    let mut games = history.listed(false)?;
    games.retain(|game| !game.removed);
    let last = games.iter().rfind(|game| game.summary.origin != Origin::Imported).or(games.last());
    let last = last.ok_or_else(|| Refusal::invalid(text!("not-finished-game-yet")))?;
    replays::stored(&history, &last.number.unwrap_or(0).to_string())
}

fn comment_on(review: &Review, ply: usize) -> String {
    let (number, comment) = (ply + 1, say_all(review.comment(ply)).join("\n    "));

    text!("command-move", number, comment)
}

fn for_a_person(
    path: Option<&Path>,
    leg: Option<String>,
    replay: &Replay,
    review: &Review,
    fewest: Option<&ClickPath>,
) -> String {
    let mut report = review.report(replay);
    report.facts.extend(fewest.map(|path| {
        let figure = if path.is_fewest { Figure::FewestClicks } else { Figure::FewestClicksFound };
        figure.is(path.moves.len().to_string())
    }));
    if let Review::Mines(review) = review {
        report.facts.extend(review.time.facts().into_iter().filter(|_| review.time.usual > 0));
    }
    let mut sections = vec![say_all([report.verdict].into_iter().chain(report.reasons))];
    let name = path.map(|path| text::printable(&path.to_string_lossy()));
    let title =
        name.into_iter().chain([say(&replay.title())]).chain(leg).collect::<Vec<_>>().join(" · ");
    let facts = table(
        Default::default(),
        report.facts.iter().map(|fact| [&fact.label, &fact.value, &fact.meaning].map(say)),
    );
    sections.extend([
        [title].into_iter().chain(facts.into_iter().skip(1)).collect(),
        say_all(report.notes),
    ]);
    match (review, &replay.game) {
        (Review::Mines(judged), AnyGame::Mines(game)) => {
            let notable = judged
                .moves
                .iter()
                .enumerate()
                .filter(|(_, judged)| judged.risk() > 0.0 || judged.wrong_flag.is_some());
            sections.push(notable.map(|(ply, _)| comment_on(review, ply)).collect());
            let is_worth_showing = game.outcome() == Some(binkan_play::Outcome::Lost)
                && game.position().view().size().area() <= 1000;
            sections.extend(is_worth_showing.then(|| {
                vec![console::printout::draw_board(game.position().board(), true).trim_end().into()]
            }));
        }
        _ => {
            let wrong = review
                .mistakes()
                .iter()
                .map(|ply| (ply + 1).to_string())
                .collect::<Vec<_>>()
                .join(", ");
            let label = match review {
                Review::Slide(review) if review.finish.is_some() => text!("moves-went-wrong-way"),
                _ => text!("command-moves-went-wrong-way"),
            };
            sections.extend((!wrong.is_empty()).then(|| vec![format!("{label}: {wrong}")]));
        }
    }
    sections
        .iter()
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join("\n") + "\n")
        .collect::<Vec<_>>()
        .join("\n")
}

pub(super) fn watch(args: &games::Watch) -> Result<(), Failure> {
    replays::note_watching(&args.game);
    let mut games = replays::named(&args.game);
    let mut replay = replays::first(&mut games)?;
    if games.next().is_some() {
        output::complain(&text!("only-first-files-games"));
    }
    if play::has_full_screen() && !args.plain {
        replay.set_own(replay.is_own() && replays::is_id(&args.game));
        let watch = ReviewCommand::Open { replay: replay.into(), is_watched: true }.into();
        return play::full_screen(watch, None);
    }
    if replays::is_id(&args.game) {
        replays::note_review(&replay);
    }
    replay.legs().try_for_each(|leg| print_moves(&leg))
}

fn print_moves(replay: &Replay) -> Result<(), Failure> {
    let review = review(replay, &progress::table_cache(), TIME_LIMIT);
    let moves = replay
        .game
        .move_times()
        .into_iter()
        .enumerate()
        .map(|(ply, at)| format!("{:8.2}  {}", at.seconds(), comment_on(&review, ply)));
    Ok(moves
        .chain([say(&review.report(replay).verdict)])
        .try_for_each(|line| output::print_line(&line))?)
}
