//! Finding the boards in a file, where some lines are titles and some are the rows of one board.

use alloc::{collections::BTreeSet, vec::Vec};

use binkan_grid::text;

use super::{Line, Notation, number, tokens};
use crate::Shape;

impl Notation {
    /// Cuts a file into the text of each board, with the number of its first line.
    ///
    /// Lines are the rows of one board when together they hold each tile once. Any other line is
    /// a board by itself.
    pub fn split(written: &str) -> impl Iterator<Item = (usize, &str)> {
        let lines = board_lines(written);
        let mut next = 0;
        core::iter::from_fn(move || {
            let &(number, first) = lines.get(next)?;
            next += rows_of_first_board(&lines[next..]);
            let last = lines[next - 1].1;
            let offset = |line: &str| line.as_ptr() as usize - written.as_ptr() as usize;
            Some((number, &written[offset(first)..offset(last) + last.len()]))
        })
    }
}

/// The lines that are meant as boards or rows: not titles, nor the console's words round a printout.
pub(super) fn board_lines(written: &str) -> Vec<(usize, &str)> {
    let mut lines: Vec<_> = text::content_lines(written)
        .filter(|(_, line)| !text::is_filler(&text::fold(line)))
        .collect();
    let titles = lines.iter().take_while(|(_, line)| is_prose(line)).count();
    match lines.get(titles) {
        Some((_, first)) if first.contains("][") => lines.retain(|(_, line)| !is_prose(line)),
        Some(_) => drop(lines.drain(..titles)),
        // With no board under them, the words are not a title but the mistake to report.
        None => {}
    }
    lines
}

/// A board with a typo still has more numbers than words.
fn is_prose(line: &str) -> bool {
    let line = text::fold(line);
    let pieces = || line.split('/').flat_map(tokens);
    let numbers = pieces().filter(|token| number(token).is_ok()).count();
    let letters = line.chars().filter(|character| character.is_alphabetic()).count();
    numbers < 4 && letters > numbers || numbers == 0 && line.parse::<Shape>().is_ok()
}

fn rows_of_first_board(lines: &[(usize, &str)]) -> usize {
    let width =
        |at: usize| lines.get(at).and_then(|(_, line)| single_row(line)).map(|row| row.len());
    match rows_that_hold_each_tile(lines) {
        // The top rows of a board with a mistake lower down are not a smaller board.
        Some(rows)
            if width(rows) != width(0)
                || lines[rows].0 > lines[rows - 1].0 + 1
                || rows_that_hold_each_tile(&lines[rows..]).is_some() =>
        {
            rows
        }
        _ => 1,
    }
}

/// The most lines, two or more, that have one width and together hold each tile once.
fn rows_that_hold_each_tile(lines: &[(usize, &str)]) -> Option<usize> {
    let mut seen = BTreeSet::new();
    let mut best = None;
    for (index, (_, line)) in lines.iter().enumerate().take(Shape::MAX_SIDE + 1) {
        let Some(row) = single_row(line) else { break };
        let same_width = seen.len() == index * row.len();
        if !same_width || !row.iter().all(|&number| seen.insert(number)) {
            break;
        }
        let span = seen.first().zip(seen.last()).filter(|(first, _)| **first <= 1);
        if index > 0 && span.is_some_and(|(first, last)| last - first + 1 == seen.len()) {
            best = Some(index + 1);
        }
    }
    best
}

fn single_row(line: &str) -> Option<Vec<usize>> {
    if line.trim_end_matches('/').contains(['/', ':']) {
        return None;
    }
    Line::read(&text::fold(line)).ok()?.rows.pop()
}
