//! The insights as charts, which every face and the command line draw.

use binkan_insights::{Insights, Loss, Spent, Stretch};
use binkan_play::{
    Millis, Style,
    words::{capitalised, counted, percent},
};

use crate::{Chart, Plot, prelude::*};

/// Those that have anything to show, with what only Binkan can tell first.
pub fn charts(insights: &Insights, lang: Lang) -> Vec<Chart> {
    let sums = match insights.is_mines() {
        true => [pace_by_technique, mistakes_by_technique, losses],
        false => [phases, averages, |_: &Insights, _| None],
    };
    sums.into_iter()
        .filter_map(|chart| chart(insights, lang))
        .chain(trends(insights, lang))
        .collect()
}

fn time(seconds: f64, lang: Lang) -> String {
    if seconds.is_finite() { Millis::of_seconds(seconds).wording(lang) } else { "DNF".into() }
}

/// The longest bar is full. There is no chart with no bar.
fn bars(title: &str, note: &str, mut bars: Vec<(String, f64, String)>) -> Option<Chart> {
    let longest = bars.iter().map(|bar| bar.1).reduce(f64::max)?.max(f64::MIN_POSITIVE);
    bars.iter_mut().for_each(|bar| bar.1 /= longest);
    Some(Chart { title: title.into(), note: note.into(), plot: Plot::Bars(bars) })
}

fn pace_by_technique(insights: &Insights, lang: Lang) -> Option<Chart> {
    let bar = |(name, spent): (String, Spent)| {
        let (pace, moves) =
            (spent.seconds_a_move(), counted(lang, spent.moves as usize, "수", "move"));
        let share = percent(spent.seconds() / insights.total().seconds().max(f64::MIN_POSITIVE));
        let figures =
            say!(lang, "{pace:.2}초 · {moves} · {share}", "{pace:.2} s · {moves} · {share}");
        (capitalised(name), pace, figures)
    };
    let named = insights.techniques().map(|(technique, spent)| (technique.wording(lang), spent));
    let all = named.chain([(say!(lang, "추측", "a guess"), insights.guesses())]);
    let (title, note) = lang.pick(
        (
            "기법별 시간",
            "한 수에 드는 시간, 둔 수, 전체 시간에서 차지하는 몫입니다. 연 칸을 증명하는 가장 쉬운 기법으로 나눕니다.",
        ),
        (
            "Time by technique",
            "Seconds a move, moves, and share of your time, by the easiest technique that proves the cell.",
        ),
    );
    bars(title, note, all.filter(|(_, spent)| spent.moves > 0).map(bar).collect())
}

fn mistakes_by_technique(insights: &Insights, lang: Lang) -> Option<Chart> {
    let missed = insights.techniques().filter(|(_, spent)| spent.mistakes > 0);
    let missed = missed.map(|(technique, Spent { mistakes, .. })| {
        (
            capitalised(technique.wording(lang)),
            mistakes as f64,
            say!(lang, "{mistakes}번", "{mistakes}"),
        )
    });
    let (title, note) = lang.pick(
        ("기법별 실수", "그 기법으로 안전한 칸을 찾을 수 있는데도 추측한 횟수입니다."),
        ("Mistakes by technique", "The guesses made while that technique showed a safe cell."),
    );
    bars(title, note, missed.collect())
}

fn losses(insights: &Insights, lang: Lang) -> Option<Chart> {
    let all = Some(insights.losses.iter().sum::<usize>()).filter(|&all| all > 0)?;
    let bar = |loss: Loss| {
        let count = insights.losses[loss as usize];
        (
            loss.wording(lang),
            count as f64,
            format!("{count} ({})", percent(count as f64 / all as f64)),
        )
    };
    let (title, note) = lang.pick(
        ("지는 이유", "불필요한 추측은 안전한 칸이 있는데도 한 추측입니다."),
        ("How games are lost", "A guess is needless when another cell is safe."),
    );
    bars(title, note, Loss::ALL.map(bar).into())
}

fn phases(insights: &Insights, lang: Lang) -> Option<Chart> {
    let bar = |(phase, spent): (usize, &Spent)| {
        let (moves, seconds) =
            (insights.a_game(spent.moves as f64), insights.a_game(spent.seconds()));
        let rate = if seconds > 0.0 { moves / seconds } else { 0.0 };
        let figures = say!(
            lang,
            "{moves:.1}수, {seconds:.1}초, 초당 {rate:.1}",
            "{moves:.1} moves, {seconds:.1} s, {rate:.1}/s"
        );
        (insights.method.phase_name(phase, insights.spent.len(), lang), seconds, figures)
    };
    let note = lang.pick(
        [
            "행별로 푼 게임의 평균입니다.",
            "윗줄과 왼쪽 줄을 한 층씩 맞춘 게임의 평균입니다.",
            "열별로 푼 게임의 평균입니다.",
        ],
        [
            "The means of your solves by rows.",
            "The means of your solves by fringes: a row and a column at a time.",
            "The means of your solves by columns.",
        ],
    );
    let title = lang.pick("단계별 수와 시간", "Moves and time by phase");
    let mut note = String::from(note[insights.method as usize]);
    if insights.stats.mode.style.has_several_boards() {
        note +=
            lang.pick(" 각 게임의 첫 판만 셉니다.", " Only the first board of each is counted.");
    }
    bars(title, &note, insights.spent.iter().enumerate().map(bar).collect())
}

fn averages(insights: &Insights, lang: Lang) -> Option<Chart> {
    let bar = |average: &binkan_insights::Average| {
        let [now, best] =
            [average.current, average.best].map(|it| insights.stats.score_in_words(it, lang));
        let run = average.of;
        let length = if average.current.is_finite() { average.current } else { 0.0 };
        (
            say!(lang, "{run}회 평균", "Ao{run}"),
            length,
            say!(lang, "{now} (최고 {best})", "{now} (best {best})"),
        )
    };
    let (title, note) = lang.pick(
        ("평균 기록", "최근 풀이에서 가장 좋은 것과 나쁜 것을 5%씩 뺀 평균입니다."),
        ("Averages", "The mean of your last solves, less the best and the worst 5%."),
    );
    bars(title, note, insights.averages.iter().map(bar).collect())
}

/// A figure of a stretch of games.
type Figure = fn(&Stretch) -> Option<f64>;

fn trends(insights: &Insights, lang: Lang) -> impl Iterator<Item = Chart> {
    let line = |(title, note): (&str, &str),
                value: Figure,
                record: Figure,
                write: &dyn Fn(f64) -> String| {
        let plot = line(&insights.trend, value, record, write)?;
        Some(Chart { title: title.into(), note: note.into(), plot })
    };
    let (is_mines, share) = (insights.is_mines(), |share: f64| format!("{:.0}%", share * 100.0));
    let times = lang.pick(
        ("시간", "도움 없이 이긴 게임의 시간입니다. ◆는 새 최고 기록입니다."),
        ("Time", "Your wins without help. A ◆ is a new record."),
    );
    let rates = match is_mines {
        true => lang.pick(
            ("3BV/s", "3BV는 깃발 없이 판을 푸는 최소 클릭 수입니다. ◆는 새 최고 기록입니다."),
            (
                "3BV/s",
                "3BV is the fewest clicks that clear a board with no flags. A ◆ is a record.",
            ),
        ),
        false => lang.pick(
            ("초당 이동", "1초에 민 타일의 수입니다. ◆는 새 최고 기록입니다."),
            ("Moves a second", "The tiles that you slide each second. A ◆ is a record."),
        ),
    };
    let efficiency = lang.pick(
        ("효율", "클릭 수에 대한 3BV입니다. 100%를 넘으려면 깃발과 주변 열기가 필요합니다."),
        ("Efficiency", "The 3BV for each click. Above 100% takes flags and chords."),
    );
    let wins = lang.pick(
        ("승률", "각 시점까지의 최근 승률입니다."),
        ("Win rate", "The share that you won, of the latest games up to each point."),
    );
    let moves = lang.pick(
        ("이동 수", "도움 없이 맞춘 판의 이동 수입니다. ◆는 새 최고 기록입니다."),
        ("Moves", "Your solves without help. A ◆ is a new record."),
    );
    let charts = match insights.stats.mode.style {
        Style::Fewest => {
            vec![line(moves, |it| it.moves, |it| it.record_moves, &|moves| format!("{moves:.0}"))]
        }
        _ => vec![
            line(times, |it| it.seconds, |it| it.record_seconds, &|seconds| time(seconds, lang)),
            line(rates, |it| it.rate, |it| it.record_rate, &|rate| format!("{rate:.2}")),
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
    write: &dyn Fn(f64) -> String,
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
