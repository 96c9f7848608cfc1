use binkan_mines::Technique;
use binkan_play::{Stats, say, words::results::most_missed};
use binkan_store::History;
use crossterm::event::MouseEvent;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Flow, Screen, page};
use crate::{
    context::Context,
    job::{Job, finished},
    keys::Action,
    theme::{ACCENT, FAINT, PLAIN},
    widgets::{graph, list::List, text},
};

type Loaded = (Vec<Stats>, Vec<(Technique, u32)>);

pub(super) struct Statistics {
    loaded: Loaded,
    list: List,
    loading: Option<Job<Result<Loaded, String>>>,
}

impl Statistics {
    pub(super) fn new(context: &Context) -> Self {
        let loading = context
            .with_history(History::read, |history| Ok((history.stats()?, history.misses()?)));
        Self { loaded: Loaded::default(), list: List::default(), loading: Some(loading) }
    }
}

/// Each column is the mean time of the wins that it stands for.
fn draw_progress(frame: &mut Buffer, area: Rect, times: &[f64], context: &Context) {
    let plot = Rect {
        x: area.x + 8,
        y: area.y + 1,
        width: (area.width - 8).min(times.len().min(100) as u16 * 3),
        height: area.height - 1,
    };
    let means = times
        .chunks(times.len().div_ceil(plot.width.into()))
        .map(|times| times.iter().sum::<f64>() / times.len() as f64);
    let means: Vec<f64> = means.collect();
    let (slowest, wins) = (means.iter().copied().fold(0.001, f64::max), times.len());
    let title = say!(
        context.lang,
        "이긴 게임 {wins}판의 시간(초), 오래된 순",
        "Seconds for each win, oldest first ({wins} in all)"
    );
    text::put(frame, area, area.x + 1, area.y, &title, FAINT);
    text::put(frame, area, area.x, plot.y, &format!("{slowest:7.1}"), FAINT);
    text::put(frame, area, area.x, plot.bottom() - 1, &format!("{:7}", 0), FAINT);
    graph::draw(frame, plot, &means.iter().map(|mean| mean / slowest).collect::<Vec<_>>(), |_| {
        ACCENT
    });
}

impl Screen for Statistics {
    fn actions(&self) -> Vec<Action> {
        vec![Action::Up, Action::Down]
    }

    fn hints(&self) -> Vec<Action> {
        vec![Action::Up, Action::Down, Action::Back]
    }

    fn advice(&self, context: &Context) -> &'static str {
        context.tr(
            "시간과 연승은 도움 없이 한 무작위 판만 셉니다. 5회와 12회 평균은 최근 승리에서 가장 빠른 것과 느린 것을 뺀 평균입니다.",
            "Times and streaks count only random boards played without help. Ao5 and Ao12 are means of the last wins, without the fastest and the slowest.",
        )
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let (area, (stats, misses)) =
            (page(frame, area, context.tr("통계", "Statistics")), &self.loaded);
        let Some(chosen) = stats.get(self.list.at) else {
            let note = context.tr(
                "게임을 끝내면 통계가 생깁니다. 가져온 게임은 세지 않습니다.",
                "Finish a game, and its figures will be here. Imported games do not count.",
            );
            return text::write(
                frame,
                area,
                &[note.to_owned()][..usize::from(self.loading.is_none())],
                FAINT,
            );
        };
        let table = Rect { height: (stats.len().min(7) as u16 + 1).min(area.height), ..area };
        self.list.draw(frame, table, Stats::headings(context.lang), stats.len(), |index| {
            stats[index].row(context.lang)
        });
        let plot = Rect {
            y: table.bottom() + 1,
            height: area.height.saturating_sub(table.height + 4).min(9),
            ..area
        };
        if plot.height >= 3 && !chosen.times.is_empty() {
            draw_progress(frame, plot, &chosen.times, context);
        }
        let missed =
            text::wrap(&most_missed(misses, context.lang).unwrap_or_default(), area.width - 1);
        text::put(frame, area, area.x + 1, area.bottom() - 1, Stats::footnote(context.lang), FAINT);
        text::write(
            frame,
            Rect { x: area.x + 1, y: plot.bottom() + 1, ..area }.intersection(area),
            &missed,
            PLAIN,
        );
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        self.list.act(action, self.loaded.0.len());
        Flow::Stay
    }

    fn point(&mut self, mouse: MouseEvent, _: &mut Context) -> Flow {
        self.list.point(mouse, self.loaded.0.len());
        Flow::Stay
    }

    fn collect(&mut self, context: &mut Context) -> Flow {
        if let Some(loaded) = finished(&mut self.loading).and_then(|loaded| context.or_warn(loaded))
        {
            self.loaded = loaded;
        }
        Flow::Stay
    }
}
