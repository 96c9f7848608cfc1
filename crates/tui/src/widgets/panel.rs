//! The words beside a board, or under it.

use binkan_controller::{Action, Words};
use binkan_play::words::{Fact, labelled};
use ratatui::{buffer::Buffer, layout::Rect, style::Style};

use super::text;
use crate::{
    context::Context,
    theme::{ACCENT, ALARM, FAINT, PLAIN, STRONG},
};

pub(crate) enum Block {
    Words(String, Style),
    Facts(Vec<(String, String, String)>),
    Table(Vec<Vec<String>>),
}

pub(crate) fn blocks(words: &[Words], context: &Context) -> Vec<Block> {
    let block = |words: &Words| {
        let (said, style) = match words.clone() {
            // The foot of the screen has these.
            Words::Controls | Words::Offer(Action::PlayOn, _) => {
                return None;
            }
            // The ruler and the letters are in view.
            Words::Spoken(_) => return None,
            Words::Facts(facts) => {
                let said = |fact: &Fact| {
                    (context.say(&fact.label), context.say(&fact.value), context.say(&fact.meaning))
                };
                return Some(Block::Facts(facts.iter().map(said).collect()));
            }
            Words::Table(rows) => {
                return Some(Block::Table(
                    rows.iter().map(|row| row.iter().map(|it| context.say(it)).collect()).collect(),
                ));
            }
            Words::Won(said) | Words::Step(said) | Words::Notice(said) => (said, ACCENT),
            Words::Lost(said) | Words::Problem(said) => (said, ALARM),
            Words::Lead(said) => (said, STRONG),
            Words::Plain(said) => (said, PLAIN),
            Words::Quiet(said) => (said, FAINT),
            Words::Thinking => (context.waiting(), FAINT),
            Words::Offer(action, label) => (labelled(context.key_of(action).into(), label), ACCENT),
        };
        Some(Block::Words(context.say(&said), style))
    };
    words.iter().filter_map(block).collect()
}

type Line = Vec<(String, Style)>;

/// It shows a page at a time, and goes back to the first when the words change.
#[derive(Default)]
pub(crate) struct Panel {
    page: usize,
    lines: Vec<Line>,
}

fn fact_lines(facts: &[(String, String, String)], columns: u16, is_tall: bool) -> Vec<Line> {
    let labels = facts.iter().map(|(label, ..)| text::width(label)).max().unwrap_or(0);
    let (mut lines, mut used): (Vec<Line>, u16) = (Vec::new(), 0);
    for (label, value, meaning) in facts {
        let gap = if is_tall { labels - text::width(label) + 2 } else { 1 };
        let needed = text::width(label) + gap + text::width(value);
        let explained = needed + 2 + text::width(meaning);
        if is_tall || lines.is_empty() || used + explained > columns {
            lines.push(Vec::new());
            used = 0;
        }
        let mut label = format!("{label}{:1$}", "", gap.into());
        for (index, part) in text::wrap(value, columns.saturating_sub(text::width(&label)).max(8))
            .into_iter()
            .enumerate()
        {
            lines.extend((index > 0).then(Vec::new));
            let blank = " ".repeat(text::width(&label).into());
            lines.last_mut().into_iter().for_each(|line| {
                line.extend([
                    (std::mem::replace(&mut label, blank.clone()), FAINT),
                    (format!("{part}  "), STRONG),
                ])
            });
        }
        if !meaning.is_empty() {
            lines.extend((explained > columns).then(|| vec![("  ".into(), FAINT)]));
            lines
                .last_mut()
                .into_iter()
                .for_each(|line| line.push((format!("{meaning}  "), FAINT)));
        }
        used += explained + 2;
    }
    lines
}

/// Figures line up on the right. A row of one cell is a note on the row above.
fn table_lines(rows: &[Vec<String>]) -> Vec<Line> {
    let full = || rows.iter().filter(|row| row.len() > 1);
    let width = |column: usize| full().map(|row| text::width(&row[column])).max().unwrap_or(0);
    let line = |(number, row): (usize, &Vec<String>)| {
        let padded = |(column, cell): (usize, &String)| {
            let gap = if row.len() > 1 { width(column) - text::width(cell) } else { 2 };
            format!("{:1$}{cell}  ", "", gap.into())
        };
        let style = if number == 0 || row.len() == 1 { FAINT } else { PLAIN };
        vec![(row.iter().enumerate().map(padded).collect(), style)]
    };
    rows.iter().enumerate().map(line).collect()
}

impl Panel {
    pub(crate) fn turn_page(&mut self) {
        self.page += 1;
    }

    /// A low panel has no row to spare, so it says that there is more on the row `above`.
    pub(crate) fn draw(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        above: u16,
        blocks: &[Block],
        context: &Context,
    ) {
        let is_tall = area.height > 8;
        let lines_of = |block: &Block| match block {
            Block::Words(words, style) => {
                text::wrap(words, area.width).into_iter().map(|line| vec![(line, *style)]).collect()
            }
            Block::Facts(facts) => fact_lines(facts, area.width, is_tall),
            Block::Table(rows) => table_lines(rows),
        };
        let blocks: Vec<Vec<Line>> = blocks
            .iter()
            .filter(|it| is_tall || !matches!(it, Block::Table(_)))
            .map(lines_of)
            .collect();
        let room = usize::from(area.height).max(1);
        let spaced = blocks.join(&Vec::new());
        let lines = if is_tall && spaced.len() <= room { spaced } else { blocks.concat() };
        if lines != self.lines {
            (self.lines, self.page) = (lines, 0);
        }
        let per_page = if self.lines.len() > room && is_tall { room - 1 } else { room };
        let pages = self.lines.len().div_ceil(per_page).max(1);
        self.page %= pages;
        for (y, line) in (area.y..).zip(self.lines.iter().skip(self.page * per_page).take(per_page))
        {
            line.iter()
                .fold(area.x, |x, (words, style)| text::put(frame, area, x, y, words, *style));
        }
        if pages > 1 {
            let more = format!(
                " {}/{pages}  {} {} ",
                self.page + 1,
                context.key_of(Action::More),
                context.say(&Action::More.label())
            );
            let y =
                if is_tall || above >= area.y { area.bottom().saturating_sub(1) } else { above };
            text::put(
                frame,
                Rect { y, height: 1, ..area },
                area.right().saturating_sub(text::width(&more)),
                y,
                &more,
                ACCENT,
            );
        }
    }
}
