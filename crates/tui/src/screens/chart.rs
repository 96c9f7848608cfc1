//! One of the controller's charts.

use binkan_controller::Plot;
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
            let axis = |labels: [String; 2]| {
                Axis::default().bounds([0.0, 1.0]).labels(labels).style(FAINT)
            };
            let line = Dataset::default().marker(Marker::Braille).graph_type(GraphType::Line);
            let marks =
                Dataset::default().marker(Marker::Custom('◆')).graph_type(GraphType::Scatter);
            Chart::new(vec![line.style(ACCENT).data(points), marks.style(ALARM).data(records)])
                .x_axis(axis([day(dates.0), day(dates.1)]))
                .y_axis(axis([context.say(&range.0), context.say(&range.1)]))
                .render(area, frame);
        }
    }
}
