//! One of the controller's charts.

use binkan_controller::Plot;
use binkan_locales::Message;
use binkan_store::local_day;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    symbols::Marker,
    widgets::{Axis, Chart, Dataset, GraphType, Widget},
};

use crate::{
    context::Context,
    theme::{ACCENT, ALARM, FAINT, PLAIN},
    widgets::text,
};

pub(super) fn draw(frame: &mut Buffer, area: Rect, plot: &Plot, context: &Context) {
    let say = |(from, to): &(Message, Message)| [from, to].map(|end| context.say(end));
    match plot {
        Plot::Bars(bars) => {
            let lines = text::bars(bars, area.width, |message| context.say(message));
            for (y, line) in (area.y..area.bottom()).zip(lines) {
                let [label, bar, figures] = line;
                let x = text::put(frame, area, area.x, y, &label, PLAIN);
                let x = text::put(frame, area, x, y, &bar, ACCENT);
                text::put(frame, area, x, y, &figures, PLAIN);
            }
        }
        Plot::Line { points, records, range, dates } => {
            let day = |date: Option<f64>| date.map_or(String::new(), |date| local_day(date as u64));
            let sets = vec![line(points).style(ACCENT), marks('◆', records).style(ALARM)];
            chart(sets, [day(dates.0), day(dates.1)], say(range)).render(area, frame);
        }
        Plot::Dots { points, fit, range, across } => {
            let sets = vec![
                line(fit).style(FAINT),
                marks('•', points).style(ACCENT),
                marks('◆', &points[..1]).style(ALARM),
            ];
            chart(sets, say(across), say(range)).render(area, frame);
        }
    }
}

fn line(points: &[(f64, f64)]) -> Dataset<'_> {
    Dataset::default().marker(Marker::Braille).graph_type(GraphType::Line).data(points)
}

fn marks(mark: char, points: &[(f64, f64)]) -> Dataset<'_> {
    Dataset::default().marker(Marker::Custom(mark)).graph_type(GraphType::Scatter).data(points)
}

fn chart(sets: Vec<Dataset>, across: [String; 2], up: [String; 2]) -> Chart {
    let axis = |labels| Axis::default().bounds([0.0, 1.0]).labels(labels).style(FAINT);
    Chart::new(sets).x_axis(axis(across)).y_axis(axis(up))
}
