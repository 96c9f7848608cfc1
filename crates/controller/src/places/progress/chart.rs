//! The insights as charts, which every face and the command line draw.

use binkan_insights::{Insights, Loss, Spent, Stretch};
use binkan_play::{
    Millis, Style,
    words::{moves, percent},
};

use crate::{Bar, Chart, Plot, prelude::*};

/// Those that have anything to show, with what only Binkan can tell first.
pub fn charts(insights: &Insights) -> Vec<Chart> {
    let sums = match insights.is_mines() {
        true => [pace_by_technique, mistakes_by_technique, losses],
        false => [phases, averages, |_: &Insights| None],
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

fn pace_by_technique(insights: &Insights) -> Option<Chart> {
    let bar = |(name, spent): (Message, Spent)| {
        let (pace, moves) = (spent.seconds_a_move(), moves(spent.moves as usize));
        let share = percent(spent.seconds() / insights.total().seconds().max(f64::MIN_POSITIVE));
        let figures = message!("progress-s", pace = format!("{pace:.2}"), moves, share);
        (name.capitalised(), pace, figures)
    };
    let named = insights.techniques().map(|(technique, spent)| (technique.wording(), spent));
    let all = named.chain([(message!("a-guess"), insights.guesses())]);
    let (title, note) = (message!("time-by-technique"), message!("seconds-move-moves-share"));
    bars(title, note, all.filter(|(_, spent)| spent.moves > 0).map(bar).collect())
}

fn mistakes_by_technique(insights: &Insights) -> Option<Chart> {
    let missed = insights.techniques().filter(|(_, spent)| spent.mistakes > 0);
    let missed = missed.map(|(technique, Spent { mistakes, .. })| {
        (technique.wording().capitalised(), mistakes as f64, message!("mistakes", mistakes))
    });
    let (title, note) =
        (message!("mistakes-by-technique"), message!("guesses-made-while-technique"));
    bars(title, note, missed.collect())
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
        (insights.method.phase_name(phase, insights.spent.len()), seconds, figures)
    };
    let note = [
        message!("means-solves-rows"),
        message!("means-solves-fringes-row"),
        message!("means-solves-columns"),
    ];
    let title = message!("moves-time-phase");
    let of_first =
        insights.stats.mode.style.has_several_boards().then(|| message!("only-first-board-each"));
    let note =
        Message::sentences([note[insights.method as usize].clone()].into_iter().chain(of_first));
    bars(title, note, insights.spent.iter().enumerate().map(bar).collect())
}

fn averages(insights: &Insights) -> Option<Chart> {
    let bar = |average: &binkan_insights::Average| {
        let [now, best] =
            [average.current, average.best].map(|it| insights.stats.score_in_words(it));
        let run = average.of;
        let length = if average.current.is_finite() { average.current } else { 0.0 };
        (message!("ao-run", run), length, message!("now-best-best", now, best))
    };
    let (title, note) = (message!("averages"), message!("mean-last-solves-less"));
    bars(title, note, insights.averages.iter().map(bar).collect())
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
    let efficiency = (message!("figure-efficiency"), message!("progress-3bv-each-click-above"));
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
            line(efficiency, |it| it.efficiency, |_| None, &share),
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
