//! What each input does to the draft, and how those changes make steps for undo.

use super::{Analysis, Draft, FIRST_BRUSH};
use crate::{Action, Effect, Input, Kind, Picture, board::picture::moved, prelude::*};

/// The bytes of text that are kept for undoing. It is thousands of steps on an Expert board.
const MOST_KEPT: usize = 4 << 20;

/// How undo takes a change back.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Alone,
    /// All that is typed into a field in one go is one step.
    Typed,
    /// With the change before it, as the cells of a drag are.
    Continued,
}

impl Analysis {
    fn change(&mut self, step: Step, context: &mut Context, make: impl FnOnce(&mut Self)) {
        let before = self.draft.clone();
        make(self);
        if self.draft == before {
            return;
        }
        if step == Step::Alone || step == Step::Typed && !self.is_typing {
            let excess = self.earlier.len().saturating_sub(MOST_KEPT / (before.text.len() + 1));
            self.earlier.drain(..excess);
            self.earlier.push(before);
        }
        self.is_typing = step == Step::Typed;
        self.read(context);
    }

    /// Whether digits go to the number of mines.
    pub(super) fn takes_count(&self) -> bool {
        self.is_asking_count
            && self.in_question().is_none()
            && !self.has_stated_mines
            && self.draft.notes.cut.is_empty()
    }

    /// Checking the unsure cells comes before the count, so it leaves that question open.
    pub(super) fn turn_to_cells(&mut self) {
        self.is_asking_count &= self.in_question().is_some();
    }

    pub(super) fn paste(&mut self, text: String, context: &mut Context) {
        let draft = Draft::of_position(&text).unwrap_or_else(|| Draft::new(text, ""));
        self.brush.get_or_insert(FIRST_BRUSH);
        self.is_asking_count = true;
        self.change(Step::Alone, context, |it| it.draft = draft);
    }

    pub(super) fn retype(&mut self, text: String, mines: String, context: &mut Context) {
        self.change(Step::Typed, context, |it| (it.draft.text, it.draft.mines) = (text, mines));
    }

    pub(super) fn start_empty(&mut self, kind: Kind, context: &mut Context) {
        self.change(Step::Alone, context, |it| it.empty(kind));
    }

    pub(super) fn correct(&mut self, symbol: Option<char>, context: &mut Context) {
        self.change(Step::Alone, context, |it| match (it.asked.take(), symbol) {
            (Some(cell), Some(symbol)) => it.put(cell, symbol),
            (None, Some(symbol)) if let Some(cell) = it.in_question() => it.put(cell, symbol),
            // Only those that were asked about have been checked.
            (None, None) => {
                let checked = it.questions();
                it.draft.unsure.retain(|cell| !checked.contains(cell));
            }
            _ => {}
        });
    }

    pub(super) fn edit_by(&mut self, input: Input, context: &mut Context) {
        let chosen = match input {
            Input::Choose(cell) | Input::Press { cell: Some(cell), .. } => Some(cell),
            Input::Act(Action::Open) => Some(self.cursor),
            _ => None,
        };
        if chosen.is_some() || matches!(input, Input::Act(action) if action.direction().is_some()) {
            self.turn_to_cells();
        }
        if chosen.is_some_and(|cell| self.picks(cell)) {
            return;
        }
        match input {
            Input::Type(typed) if self.takes_count() => {
                self.change(Step::Typed, context, |it| it.draft.mines.push(typed))
            }
            // Backspace is also undo, which would take back the whole count, or the whole board.
            Input::Act(Action::Undo)
                if self.takes_count() && self.is_typing && !self.draft.mines.is_empty() =>
            {
                self.change(Step::Typed, context, |it| _ = it.draft.mines.pop())
            }
            Input::Act(Action::Undo) if let Some(earlier) = self.earlier.pop() => {
                self.stroke = None;
                self.change(Step::Continued, context, |it| it.draft = earlier);
            }
            Input::Drag(Some(cell)) if let Some(stroke) = self.stroke => {
                self.change(Step::Continued, context, |it| it.drag(stroke, cell))
            }
            Input::Release { .. } => self.stroke = None,
            Input::Act(Action::New) => {
                self.start_empty(Kind::next(GameName::Mines, context), context)
            }
            Input::Act(Action::Share) if let Some(picture) = &self.picture => {
                context.effects.extend(self.draft.address(picture).map(Effect::SharePosition));
            }
            Input::Act(action) if action.direction().is_some() => {
                let size = self.picture.as_ref().map(Picture::size);
                self.cursor = size.map_or(0, |size| moved(size, self.cursor, action));
            }
            _ => self.change(Step::Alone, context, |it| it.edit_cells(input)),
        }
    }

    fn edit_cells(&mut self, input: Input) {
        let brush = self.brush.unwrap_or(FIRST_BRUSH);
        match input {
            Input::Act(Action::RemoveMine)
                if self.takes_count() && self.draft.count().is_none() =>
            {
                self.draft.mines.push('-')
            }
            Input::Act(Action::Confirm) if !self.draft.notes.cut.is_empty() => {
                self.draft.notes.cut.clear();
                self.rewrite();
            }
            Input::Act(Action::Confirm) => {
                self.draft.mines.extend(self.draft.notes.counter.map(|it| it.to_string()))
            }
            Input::Act(action @ (Action::AddMine | Action::RemoveMine)) => {
                let change = if action == Action::AddMine { 1 } else { -1 };
                self.draft.mines =
                    self.draft.count().unwrap_or(0).saturating_add_signed(change).to_string();
                self.rewrite();
            }
            Input::Press { button, cell: Some(cell) } => {
                self.stroke = self.paint(cell, if button == 0 { brush } else { 'F' })
            }
            Input::Choose(cell) => _ = self.paint(cell, brush),
            Input::Flag(cell) | Input::Mark(cell) => _ = self.paint(cell, 'F'),
            Input::Act(Action::Open) => _ = self.paint(self.cursor, brush),
            Input::Act(Action::Flag) => self.type_in('F'),
            Input::Act(Action::Remove) => self.type_in('.'),
            Input::Type(symbol @ ('0'..='8' | '.')) => {
                self.brush = Some(symbol);
                self.type_in(symbol);
            }
            _ => {}
        }
    }
}
