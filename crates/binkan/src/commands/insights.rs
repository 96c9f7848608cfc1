//! `insights`, and the studying of games that comes before it.

use std::time::Duration;

use binkan_controller::{Chart, Plot, charts};
use binkan_insights::{
    Example, FEWEST_GAMES, Game, Insights, Lead, Loss, PRACTISED_GAMES, Spent, Stretch, Studied,
};
use binkan_locales::{Message, message};
use binkan_play::{Group, Outcome, technique_key};
use binkan_store::{History, utc_time};
use binkan_translate::Translator;
use binkan_tui::bars;
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::{
    history::{nothing, sample, stats_table},
    records::{self, Record},
    review_json::time_spent,
};
use crate::{
    args::history::Selection,
    failure::{Failure, Refusal},
    language::say,
    output, progress, replays,
};

/// The columns of a chart for a person.
const COLUMNS: u16 = 78;

/// Studies those of the games that are wanted and need it. The games are the whole history, in the
/// order that they were played. Each batch is kept as it is done, so stopping loses only the last.
pub(super) fn study(
    history: &History,
    games: &mut [Game],
    is_wanted: impl Fn(&Game, bool) -> bool,
) -> Result<(), Refusal> {
    const AT_A_TIME: usize = 128;
    let counted = games.iter_mut().rev().filter(|game| game.counts()).enumerate();
    let counted = counted.map(|(age, game)| (game, age < PRACTISED_GAMES));
    let mut waiting: Vec<_> = counted
        .filter(|(game, is_recent)| game.needs_study() && is_wanted(game, *is_recent))
        .collect();
    let (bar, cache) = (progress::Slow::new(waiting.len()), progress::table_cache());
    for (done, batch) in waiting.chunks_mut(AT_A_TIME).enumerate() {
        bar.reach(done * AT_A_TIME);
        let texts = batch.iter().map(|(game, _)| history.text(game.summary.stamp.id));
        let texts = texts.collect::<Result<Vec<_>, _>>()?;
        let missed = batch.par_iter_mut().zip(texts).flat_map_iter(|((game, is_recent), text)| {
            let studied = cache.within(Duration::MAX, &|| true, |shelf, budget| {
                Studied::of(&text.unwrap_or_default(), *is_recent, shelf, budget)
            });
            let Studied { study, missed } = studied.expect("nothing stops the work");
            game.study = Some(study);
            missed
        });
        let missed = missed.collect();
        let studied: Vec<Game> = batch.iter().map(|(game, _)| Game::clone(game)).collect();
        // A history that cannot be written still gives its insights, and is studied again next time.
        let _ = history.add_practice(missed).and_then(|()| history.note_studies(&studied));
    }
    Ok(())
}

pub(super) fn run(args: &Selection) -> Result<(), Failure> {
    let (history, filter) = (replays::history()?, args.filter());
    let mut games = history.listed(true).map_err(Refusal::from)?;
    Game::sort(&mut games);
    study(&history, &mut games, |game, _| filter.passes(game))?;
    games.retain(|game| filter.passes(game));
    let mut all = Insights::of_each_kind(&games);
    all.iter_mut().for_each(|insights| insights.stats.set.clone_from(&args.set));
    if args.csv {
        let header = row(&sample().group(), "", "", Spent::default());
        return Ok(records::write_csv(header, all.iter().flat_map(rows))?);
    } else if args.listing.json {
        return Ok(records::write_json(all.iter().map(record))?);
    } else if all.is_empty() {
        return Ok(output::print_line(&nothing(&games, args))?);
    }
    // The most played comes last, where it is still on the screen.
    all.sort_by_key(|insights| insights.stats.games);
    // Boards with too few games for any advice share one table.
    let few = all[..all.len() - 1].partition_point(|insights| insights.stats.games < FEWEST_GAMES);
    let (rare, usual) = all.split_at(few);
    let table = (few > 0).then(|| stats_table(rare.iter().map(|it| &it.stats)).join("\n"));
    let parts: Vec<String> = table.into_iter().chain(usual.iter().map(for_a_person)).collect();
    Ok(output::print_line(&parts.join("\n\n\n"))?)
}

fn spent_json(spent: Spent) -> Value {
    json!({"moves": spent.moves, "seconds": spent.seconds(), "mistakes": spent.mistakes})
}

fn stretch_json(stretch: &Stretch) -> Value {
    json!({
        "date": utc_time(stretch.date),
        "games": stretch.games,
        "seconds": stretch.seconds,
        "rate": stretch.rate,
        "efficiency": stretch.efficiency,
        "win_rate": stretch.win_rate,
        "record_seconds": stretch.record_seconds,
        "record_rate": stretch.record_rate,
    })
}

/// The names are keys for scripts, so they are English in every language.
fn phase_names(insights: &Insights) -> impl Iterator<Item = (String, Spent)> {
    let name = |phase| Translator::english().say(&insights.phase_name(phase));
    insights.spent.iter().enumerate().map(move |(phase, &spent)| (name(phase), spent))
}

fn record(insights: &Insights) -> Record {
    let advice = insights.advice().into_iter().map(|advice| {
        let (title, evidence) = advice.words(insights);
        let (title, evidence) = (say(&title), say(&evidence));
        let lead = advice.lead(insights);
        let (practice, moments) = match &lead {
            Lead::Moments(examples, drill) => (Some(drill.map_or("stalls", technique_key)), &examples[..]),
            Lead::SlidingPuzzles => (Some("slide"), &[][..]),
            Lead::Games(..) => (None, &[][..]),
        };
        let moment = |it: &Example| json!({"id": it.number, "move": it.ply + 1, "seconds": it.lost.seconds()});
        json!({
            "kind": advice.key(),
            "title": title,
            "evidence": evidence,
            "practice": practice,
            "command": command_for(&lead),
            "seconds": advice.seconds(insights),
            "moments": moments.iter().map(moment).collect::<Vec<_>>(),
        })
    });
    let averages = insights
        .averages
        .iter()
        .map(|it| json!({"of": it.of, "current": it.current, "best": it.best}));
    let mut record = records::of_kind(insights.stats.kind);
    record.extend([
        ("games", insights.stats.games.into()),
        ("analysed", insights.studied.into()),
        ("trend", insights.trend.iter().map(stretch_json).collect()),
        ("averages", averages.collect()),
        ("advice", advice.collect()),
    ]);
    if insights.is_mines() {
        let timing = &insights.timing;
        let techniques = insights
            .techniques()
            .map(|(way, spent)| (technique_key(way).into(), spent_json(spent)));
        let losses =
            Loss::ALL.map(|loss| (loss.key().into(), insights.losses[loss as usize].into()));
        record.extend([
            ("techniques", Map::from_iter(techniques).into()),
            (
                "guesses",
                json!({"moves": insights.guesses().moves, "seconds": insights.guesses().seconds()}),
            ),
            ("losses", Map::from_iter(losses).into()),
            ("wasted_clicks", insights.wasted_clicks.0.into()),
            ("time_spent", (timing.wins > 0).then(|| time_spent(|part| timing.part(part))).into()),
        ]);
    } else {
        let phase = |(name, spent): (String, Spent)| json!({"name": name, "moves": insights.a_game(spent.moves as f64), "seconds": insights.a_game(spent.seconds())});
        let phases = phase_names(insights).map(phase).collect();
        record.extend([("method", insights.method.key().into()), ("phases", phases)]);
    }
    record.extend(records::of_mode(insights.stats.mode, insights.stats.set.as_deref()));
    record
}

fn row(group: &Group, section: &str, name: &str, spent: Spent) -> Record {
    let mut record = records::of_kind(group.kind);
    record.extend([
        ("section", section.into()),
        ("name", name.into()),
        ("count", spent.moves.into()),
        ("seconds", (spent.millis > 0).then(|| spent.seconds()).into()),
        ("mistakes", (section == "technique").then_some(spent.mistakes).into()),
    ]);
    record.extend(records::of_mode(group.mode, group.set.as_deref()));
    record
}

/// For CSV: the sums for each technique, loss and phase. The trend is in the history's own CSV.
fn rows(insights: &Insights) -> Vec<Record> {
    let row = |section, name: &str, spent| row(&insights.stats.group(), section, name, spent);
    if !insights.is_mines() {
        return phase_names(insights).map(|(name, spent)| row("phase", &name, spent)).collect();
    }
    let techniques =
        insights.techniques().map(|(way, spent)| row("technique", technique_key(way), spent));
    let losses = Loss::ALL.map(|loss| {
        row(
            "loss",
            loss.key(),
            Spent { moves: insights.losses[loss as usize] as u64, ..Spent::default() },
        )
    });
    techniques.chain([row("guess", "guess", insights.guesses())]).chain(losses).collect()
}

/// The command that lists the games behind a piece of advice.
fn command_for(lead: &Lead) -> Option<String> {
    let Lead::Games(filter, order) = lead else { return None };
    let (&Group { kind, mode, .. }, is_won) =
        (filter.group.as_ref()?, filter.outcome == Some(Some(Outcome::Won)));
    let sort = match order {
        binkan_insights::Order::LeastEfficient => "efficiency",
        binkan_insights::Order::Slowest => "time",
        _ => "date",
    };
    let (game, size, result) = (kind.game(), kind.size(), if is_won { "won" } else { "lost" });
    let mode = if mode.is_plain() { "plain".into() } else { mode.to_string().replace(' ', "+") };
    Some(format!(
        "binkan history --game {game} --size {size} --mode {mode} --result {result} --sort {sort}"
    ))
}

/// The rows of a scatter plot, with its fitted line dotted and its first point marked.
fn dots(points: &[(f64, f64)], fit: &[(f64, f64)]) -> Vec<String> {
    const SIZE: (usize, usize) = (60, 8);
    let mut rows = [[' '; SIZE.0]; SIZE.1];
    let mut put = |(x, y): (f64, f64), mark| {
        rows[((1.0 - y) * (SIZE.1 - 1) as f64).round() as usize]
            [(x * (SIZE.0 - 1) as f64).round() as usize] = mark;
    };
    if let [from, to] = fit {
        let along =
            |share: f64| (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1));
        (0..=20).for_each(|step| put(along(f64::from(step) / 20.0), '·'));
    }
    points
        .iter()
        .enumerate()
        .rev()
        .for_each(|(age, &point)| put(point, if age == 0 { '◆' } else { 'o' }));
    rows.iter().map(|row| format!("  │{}", String::from_iter(row).trim_end())).collect()
}

fn chart_lines(Chart { title, note, plot }: &Chart) -> Vec<String> {
    const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let mut lines = vec![String::new(), say(title), format!("  {}", say(note))];
    match plot {
        Plot::Bars(all) => lines
            .extend(bars(all, COLUMNS, say).into_iter().map(|bar| format!("  {}", bar.concat()))),
        Plot::Dots { points, fit, range, across } => {
            lines.extend(dots(points, fit));
            let [left, right, low, high] = [&across.0, &across.1, &range.0, &range.1].map(say);
            lines.push(format!("  → {left} - {right}   ↑ {low} - {high}"));
        }
        Plot::Line { points, records, range: (low, high), .. } => {
            let spark: String =
                points.iter().map(|(_, y)| EIGHTHS[(y * 7.0).round() as usize]).collect();
            let mark = |(x, _): &(f64, f64)| {
                if records.iter().any(|record| record.0 == *x) { '◆' } else { ' ' }
            };
            lines.push(format!("  {spark}  ({} - {})", say(low), say(high)));
            let marks: String = points.iter().map(mark).collect();
            lines.extend((!records.is_empty()).then(|| format!("  {}", marks.trim_end())));
        }
    }
    lines
}

fn for_a_person(insights: &Insights) -> String {
    let mut lines = stats_table([&insights.stats].into_iter());
    lines.push(String::new());
    let advice = insights.advice();
    lines.extend(advice.is_empty().then(|| say(&insights.without_advice())));
    for (number, advice) in (1..).zip(advice) {
        let (title, evidence) = advice.words(insights);
        let (title, evidence) = (say(&title), say(&evidence));
        let onward = match advice.lead(insights) {
            Lead::Moments(examples, _) => {
                let moment = |it: &Example| {
                    message!("game-and-move", id = it.number.unwrap_or(0), number = it.ply + 1)
                };
                text!("moments-are-at", moments = Message::list(examples.iter().map(moment)))
            }
            lead => command_for(&lead).unwrap_or_else(|| text!("practise-run-binkan-go")),
        };
        lines.push(format!("{number}. {title}\n   {evidence}\n   {onward}"));
    }
    lines.extend(charts(insights).iter().flat_map(chart_lines));
    lines.join("\n")
}
