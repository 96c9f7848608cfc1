//! What has been entered on the analysis board. It lasts as long as the tab, and can be a link.

use binkan_grid::{Size, text};
use binkan_mines::View;
use binkan_typed::Position;

use crate::{Picture, context::Context, prelude::*};

const EXAMPLE: &str = ".........\n.11223...\n.10001221\n110000000\n000000000\n000000111\n1100012..\n.21001...\n..1001...";
const EXAMPLE_MINES: &str = "10";

/// What is remembered of a board that came from a screenshot.
#[derive(Clone, PartialEq)]
pub(crate) struct Scan {
    pub(crate) is_scanned: bool,
    pub(crate) unsure: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub(super) text: String,
    pub(super) mines: String,
    /// Cells that may have been misread from a screenshot, the one in hand first.
    pub(super) unsure: Vec<usize>,
    /// The rest of what the screenshot gave.
    pub(super) notes: binkan_play::Scan,
    pub(super) is_scanned: bool,
    /// Of the last board that its text gave.
    pub(super) size: Option<Size>,
}

impl Draft {
    pub(super) fn new(text: String, mines: &str) -> Self {
        Self { text, mines: mines.into(), ..Self::default() }
    }

    /// It has no count until the player gives one.
    pub(super) fn of_position(text: &str) -> Option<Self> {
        let Position { view, scan: mut notes, .. } = binkan_typed::position(text, None).ok()?;
        let unsure = notes.unsure.drain(..).flat_map(|cell| view.size().index(cell)).collect();
        Some(Self { unsure, notes, ..Self::new(text.into(), "") })
    }

    pub(super) fn scanned(text: &str) -> Self {
        let rows = text.split("\n#").next().unwrap_or_default().into();
        Self { text: rows, is_scanned: true, ..Self::of_position(text).unwrap_or_default() }
    }

    pub(super) fn recalled(context: &Context) -> Self {
        let preferences = &context.preferences;
        let mut draft = Self::new(
            preferences.analysis_text.mines.or(EXAMPLE.into()),
            &preferences.analysis_count.or(EXAMPLE_MINES.into()),
        );
        if let Some(scan) = preferences.analysis_scan.get() {
            (draft.is_scanned, draft.unsure) = (scan.is_scanned, scan.unsure.clone());
        }
        let notes = preferences
            .analysis_notes
            .get()
            .and_then(|notes| binkan_play::Scan::read(notes, Size::of::<1, 1>()));
        Self { notes: notes.unwrap_or_default(), ..draft }
    }

    pub(super) fn remember(&self, context: &mut Context) {
        let preferences = &mut context.preferences;
        preferences.analysis_game.set(GameName::Mines);
        preferences.analysis_text.mines.set(self.text.clone());
        preferences
            .analysis_scan
            .set(Scan { is_scanned: self.is_scanned, unsure: self.unsure.clone() });
        preferences.analysis_notes.set(self.notes.lines().join("\n"));
        preferences.analysis_count.set(self.mines.clone());
    }

    /// An unsure cell goes as covered, and so does the line past a cut side, so that nothing is proved from them.
    pub(super) fn address(&self, picture: &Picture) -> Option<String> {
        let mut picture = picture.clone();
        if let Picture::Mines { cells, .. } = &mut picture {
            self.unsure.iter().for_each(|&cell| cells.replace_range(cell..=cell, "."));
        }
        let view = View::from_rows(&picture.rows().lines().collect::<Vec<_>>(), 0)
            .ok()?
            .padded(&self.notes.cut)?;
        let mines = self.count().filter(|_| self.notes.cut.is_empty());
        Some(super::address(
            &Picture::of_view(&view),
            &mines.map(|it| it.to_string()).unwrap_or_default(),
        ))
    }

    /// An edit that changes the size leaves the screenshot behind, and the count of the old board.
    pub(super) fn take_size(&mut self, size: Size) {
        if self.size.replace(size).is_some_and(|before| before != size) {
            *self = Self { size: self.size, ..Self::new(core::mem::take(&mut self.text), "") };
        }
        self.unsure.retain(|&cell| cell < size.area());
    }

    pub(super) fn count_problem(&self) -> Option<Message> {
        (self.count().is_none() && !self.mines.trim().is_empty())
            .then(|| message!("number-mines-must-whole"))
    }

    pub(super) fn count(&self) -> Option<usize> {
        text::natural(text::fold(&self.mines).trim())
    }
}
