//! Typing into the controller's form.

use binkan_controller::{Action, Command, Form};
use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{from_row, page};
use crate::{
    context::Context,
    theme::{ACCENT, ALARM, FAINT, PLAIN},
    widgets::text,
};

/// The digits of the largest seed.
const LONGEST: usize = 20;

#[derive(Default)]
pub(super) struct Typing {
    form: Option<Form>,
    values: Vec<String>,
    at: usize,
    /// The first character typed in a field replaces what it held.
    is_untouched: bool,
}

impl Typing {
    /// A form that has changed has come back with its problems, and the cursor goes to the first.
    pub(super) fn follow(&mut self, form: Option<&Form>) {
        if self.form.as_ref() != form {
            let fields = form.map_or(&[][..], |form| &form.fields);
            self.values = fields.iter().map(|field| field.value.clone()).collect();
            self.go_to(fields.iter().position(|field| field.problem.is_some()).unwrap_or(0));
            self.form = form.cloned();
        }
    }

    fn go_to(&mut self, field: usize) {
        (self.at, self.is_untouched) = (field % self.values.len().max(1), true);
    }

    pub(super) fn type_in(&mut self, key: KeyCode) -> bool {
        let Some(value) = self.values.get_mut(self.at) else { return false };
        let is_number = self.form.as_ref().is_some_and(|form| form.fields[self.at].is_number);
        match key {
            KeyCode::Char(typed) if !is_number => {
                value.extend(Some(typed).filter(|it| !it.is_control()))
            }
            KeyCode::Char(typed @ ('0'..='9' | '-' | '.' | ',')) => {
                value.truncate(if self.is_untouched { 0 } else { LONGEST - 1 });
                value.push(typed);
            }
            KeyCode::Backspace => drop(value.pop()),
            KeyCode::Tab | KeyCode::Char('x' | ' ') => {
                self.go_to(self.at + 1);
                return true;
            }
            _ => return false,
        }
        self.is_untouched = false;
        true
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::Up => self.go_to((self.at + self.values.len()).saturating_sub(1)),
            Action::Down => self.go_to(self.at + 1),
            _ => return Some(Command::Submit(self.values.clone())),
        }
        None
    }

    pub(super) fn draw(&self, frame: &mut Buffer, area: Rect, form: &Form, context: &Context) {
        let area = page(frame, area, &form.title);
        let indent =
            form.fields.iter().map(|field| text::width(&field.label) + 2).max().unwrap_or(0);
        let mut y = area.y;
        for (index, (field, value)) in form.fields.iter().zip(&self.values).enumerate() {
            let (mark, style) =
                if index == self.at { ('▸', ACCENT.reversed()) } else { (' ', PLAIN) };
            text::put(frame, area, area.x, y, &field.label, FAINT);
            // The end of a long value is where the player is typing.
            let mut tails = value.char_indices().map(|(start, _)| &value[start..]);
            let room = area.width.saturating_sub(indent + 2);
            let tail = tails.find(|tail| text::width(tail) <= room).unwrap_or("");
            text::put(frame, area, area.x + indent, y, &format!("{mark}{tail:8}"), style);
            let problem = field
                .problem
                .iter()
                .flat_map(|problem| text::wrap(&format!("✗ {problem}"), area.width));
            let problem: Vec<_> = problem.collect();
            text::write(frame, from_row(area, y + 1), &problem, ALARM);
            y += 1 + problem.len() as u16;
        }
        let how = context.tr(
            "숫자를 입력하고, Tab으로 다음 칸에 갑니다.",
            "Type a number. Tab goes to the next.",
        );
        let has_numbers = form.fields.iter().any(|field| field.is_number);
        let notes = form.notes.iter().map(String::as_str).chain(has_numbers.then_some(how));
        let lines: Vec<_> = notes
            .flat_map(|note| [text::wrap(note, area.width), vec![String::new()]].concat())
            .collect();
        text::write(frame, from_row(area, y + u16::from(y > area.y)), &lines, PLAIN);
    }
}
