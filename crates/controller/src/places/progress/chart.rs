//! The insights as charts, which every face and the command line draw.

use binkan_insights::{Insights, Loss, Spent, Stretch};
use binkan_mines::Technique;
use binkan_play::{Method, Millis, Part, Style, words::percent};

use crate::{Bar, Chart, Plot, prelude::*};

/// Those that have anything to show, with what only Binkan can tell first.
pub fn charts(insights: &Insights) -> Vec<Chart> {
    let sums = match insights.is_mines() {
        true => [parts, thinking, time_by_bbbv, losses],
        false => [phases, averages, |_: &Insights| None, |_: &Insights| None],
    };
    sums.into_iter().filter_map(|chart| chart(insights)).chain(trends(insights)).collect()
}

fn time(seconds: f64) -> Message {
    if seconds.is_finite() { Millis::of_seconds(seconds).wording() } else { "DNF".into() }
}

/// The longest bar is full. There is no chart with no bar.
fn bars(title: Message, note: Message, bars: Vec<(Message, f64, Message)>) -> Option<Chart> {
    let longest = bars.iter().map(|bar| bar.1).reduce(f64::max)?.max(f64::MIN_POSITIVE);
    let scaled = |(label, length, figures): (Message, f64, Message)| Bar {
        label,
        length: length / longest,
        figures,
    };
    Some(Chart { title, note, plot: Plot::Bars(bars.into_iter().map(scaled).collect()) })
}

fn parts(insights: &Insights) -> Option<Chart> {
    let timing = Some(&insights.timing).filter(|timing| timing.wins > 0)?;
    let whole: f64 = Part::ALL.into_iter().map(|part| timing.part(part)).sum();
    let bar = |part: Part| {
        let seconds = timing.part(part);
        (
            part.wording(),
            seconds,
            Message::parts([time(seconds), format!("{:.0}%", 100.0 * seconds / whole).into()]),
        )
    };
    let note = message!("parts-of-a-win", time = time(whole), count = timing.wins);
    bars(message!("where-time-goes"), note, Part::ALL.map(bar).into())
}

fn thinking(insights: &Insights) -> Option<Chart> {
    let bar = |technique: Option<Technique>| {
        let seconds =
            Some(insights.timing.thinking(technique)).filter(|&seconds| seconds >= 0.01)?;
        let name = technique.map_or(message!("a-guess"), |it| it.wording());
        Some((name.capitalised(), seconds, time(seconds)))
    };
    let all = Technique::ALL.iter().copied().map(Some).chain([None]);
    bars(
        message!("thinking-by-pattern"),
        message!("thinking-by-pattern-note"),
        all.filter_map(bar).collect(),
    )
}

/// The line is the least-squares fit, so a win under it was quick for its board.
fn time_by_bbbv(insights: &Insights) -> Option<Chart> {
    let wins = &insights.latest_wins;
    let range = |figure: fn(&(f64, f64)) -> f64| {
        let (low, high) =
            (wins.iter().map(figure).reduce(f64::min)?, wins.iter().map(figure).reduce(f64::max)?);
        (wins.len() > 2 && low < high).then_some((low, high))
    };
    let (across, up) = (range(|win| win.0)?, range(|win| win.1)?);
    let share = |value: f64, (low, high): (f64, f64)| (value - low) / (high - low);
    let points: Vec<_> =
        wins.iter().map(|&(bbbv, seconds)| (share(bbbv, across), share(seconds, up))).collect();
    let mean = |figure: &dyn Fn(f64, f64) -> f64| {
        points.iter().map(|&(x, y)| figure(x, y)).sum::<f64>() / points.len() as f64
    };
    let centre = (mean(&|x, _| x), mean(&|_, y| y));
    let slope = mean(&|x, y| (x - centre.0) * (y - centre.1))
        / mean(&|x, _| (x - centre.0) * (x - centre.0));
    // The line ends where it would leave the chart.
    let fit = [0.0, 1.0].map(|x| {
        let y = centre.1 + slope * (x - centre.0);
        if (0.0..=1.0).contains(&y) {
            (x, y)
        } else {
            (x + (y.clamp(0.0, 1.0) - y) / slope, y.clamp(0.0, 1.0))
        }
    });
    let bbbv = |value: f64| format!("3BV {value}").into();
    let plot = Plot::Dots {
        points,
        fit: fit.into(),
        range: (time(up.0), time(up.1)),
        across: (bbbv(across.0), bbbv(across.1)),
    };
    Some(Chart {
        title: message!("time-against-3bv"),
        note: message!("time-against-3bv-note"),
        plot,
    })
}

fn losses(insights: &Insights) -> Option<Chart> {
    let all = Some(insights.losses.iter().sum::<usize>()).filter(|&all| all > 0)?;
    let bar = |loss: Loss| {
        let count = insights.losses[loss as usize];
        (
            loss.wording(),
            count as f64,
            format!("{count} ({})", percent(count as f64 / all as f64)).into(),
        )
    };
    let (title, note) = (message!("how-games-lost"), message!("guess-needless-when-another"));
    bars(title, note, Loss::ALL.map(bar).into())
}

fn phases(insights: &Insights) -> Option<Chart> {
    let bar = |(phase, spent): (usize, &Spent)| {
        let (moves, seconds) =
            (insights.a_game(spent.moves as f64), insights.a_game(spent.seconds()));
        let rate = if seconds > 0.0 { moves / seconds } else { 0.0 };
        let figures = message!(
            "moves-s-s",
            moves = format!("{moves:.1}"),
            seconds = format!("{seconds:.1}"),
            rate = format!("{rate:.1}")
        );
        (insights.phase_name(phase), seconds, figures)
    };
    let note = match insights.method {
        _ if insights.stats.mode.style == Style::Relay => message!("means-of-relays"),
        Method::Rows => message!("means-solves-rows"),
        Method::Fringes => message!("means-solves-fringes-row"),
        Method::Columns => message!("means-solves-columns"),
        Method::Grids => message!("means-solves-grids"),
    };
    let is_marathon = matches!(insights.stats.mode.style, Style::Marathon(_));
    let note = Message::sentences(
        [note].into_iter().chain(is_marathon.then(|| message!("all-boards-added"))),
    );
    bars(message!("moves-time-phase"), note, insights.spent.iter().enumerate().map(bar).collect())
}

fn averages(insights: &Insights) -> Option<Chart> {
    let bar = |average: &binkan_insights::Average| {
        let [now, best] =
            [average.current, average.best].map(|it| insights.stats.score_in_words(it));
        let length = if average.current.is_finite() { average.current } else { 0.0 };
        (average.name(), length, message!("now-best-best", now, best))
    };
    let (title, note) = (message!("averages"), message!("mean-last-solves-less"));
    let mut averages = insights.averages.clone();
    averages.sort_by_key(|average| average.of);
    bars(title, note, averages.iter().map(bar).collect())
}

/// A figure of a stretch of games.
type Figure = fn(&Stretch) -> Option<f64>;

fn trends(insights: &Insights) -> impl Iterator<Item = Chart> {
    let line = |(title, note): (Message, Message),
                value: Figure,
                record: Figure,
                write: &dyn Fn(f64) -> Message| {
        let plot = line(&insights.trend, value, record, write)?;
        Some(Chart { title, note, plot })
    };
    let (is_mines, share) =
        (insights.is_mines(), |share: f64| format!("{:.0}%", share * 100.0).into());
    let times = (message!("figure-time"), message!("wins-without-help-new"));
    let rates = match is_mines {
        true => ("3BV/s".into(), message!("progress-3bv-fewest-clicks-clear")),
        false => (message!("moves-a-second"), message!("tiles-slide-each-second")),
    };
    let wins = (message!("win-rate"), message!("share-won-latest-games"));
    let moves = (message!("moves"), message!("solves-without-help-new"));
    let charts = match insights.stats.mode.style {
        Style::Fewest => {
            vec![line(moves, |it| it.moves, |it| it.record_moves, &|moves| {
                format!("{moves:.0}").into()
            })]
        }
        _ => vec![
            line(times, |it| it.seconds, |it| it.record_seconds, &|seconds| time(seconds)),
            line(rates, |it| it.rate, |it| it.record_rate, &|rate| format!("{rate:.2}").into()),
            line(wins, |it| Some(it.win_rate), |_| None, &share).filter(|_| is_mines),
        ],
    };
    charts.into_iter().flatten()
}

/// `None` with fewer than two points.
fn line(
    trend: &[Stretch],
    value: Figure,
    record: Figure,
    write: &dyn Fn(f64) -> Message,
) -> Option<Plot> {
    let figures = |figure: Figure| {
        trend.iter().enumerate().filter_map(move |(at, it)| Some((at, figure(it)?)))
    };
    figures(value).nth(1)?;
    let heights = || figures(value).chain(figures(record)).map(|(_, height)| height);
    let (low, high) = (heights().reduce(f64::min)?, heights().reduce(f64::max)?);
    let place = |(at, height): (usize, f64)| {
        let share = if high > low { (height - low) / (high - low) } else { 0.5 };
        (at as f64 / (trend.len() - 1) as f64, share)
    };
    let dates = || trend.iter().filter(|it| it.date > 0).map(|it| it.date as f64);
    Some(Plot::Line {
        points: figures(value).map(place).collect(),
        records: figures(record).map(place).collect(),
        range: (write(low), write(high)),
        dates: (dates().next(), dates().next_back()),
    })
}
