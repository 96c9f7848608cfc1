//! Typing into the controller's form.

use binkan_controller::{Action, Command, Form};
use binkan_locales::message;
use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Span,
    widgets::{Paragraph, Widget},
};
use tui_input::{Input, InputRequest};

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
    values: Vec<Input>,
    at: usize,
    /// The first character typed in a field replaces what it held.
    is_untouched: bool,
}

impl Typing {
    /// A form that has changed has come back with its problems, and the cursor goes to the first.
    pub(super) fn follow(&mut self, form: Option<&Form>) {
        if self.form.as_ref() != form {
            let fields = form.map_or(&[][..], |form| &form.fields);
            self.values = fields.iter().map(|field| Input::new(field.value.clone())).collect();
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
        let request = match key {
            KeyCode::Char(typed) if typed.is_control() => return true,
            KeyCode::Char(typed) if !is_number => InputRequest::InsertChar(typed),
            KeyCode::Char(typed @ ('0'..='9' | '-' | '.' | ',')) => {
                if self.is_untouched {
                    value.reset();
                } else if value.value().len() >= LONGEST {
                    return true;
                }
                InputRequest::InsertChar(typed)
            }
            KeyCode::Backspace => InputRequest::DeletePrevChar,
            KeyCode::Delete => InputRequest::DeleteNextChar,
            KeyCode::Left => InputRequest::GoToPrevChar,
            KeyCode::Right => InputRequest::GoToNextChar,
            KeyCode::Home => InputRequest::GoToStart,
            KeyCode::End => InputRequest::GoToEnd,
            KeyCode::Tab | KeyCode::Char('x' | ' ') => {
                self.go_to(self.at + 1);
                return true;
            }
            _ => return false,
        };
        value.handle(request);
        self.is_untouched = false;
        true
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::Up => self.go_to((self.at + self.values.len()).saturating_sub(1)),
            Action::Down => self.go_to(self.at + 1),
            _ => return Some(Command::Submit(self.values.iter().map(Input::to_string).collect())),
        }
        None
    }

    pub(super) fn draw(&self, frame: &mut Buffer, area: Rect, form: &Form, context: &Context) {
        let area = page(frame, area, &context.say(&form.title));
        let indent = form
            .fields
            .iter()
            .map(|field| text::width(&context.say(&field.label)) + 2)
            .max()
            .unwrap_or(0);
        let mut y = area.y;
        for (index, (field, value)) in form.fields.iter().zip(&self.values).enumerate() {
            let (mark, style) =
                if index == self.at { ('▸', ACCENT.reversed()) } else { (' ', PLAIN) };
            text::put(frame, area, area.x, y, &context.say(&field.label), FAINT);
            let hidden = value.visual_scroll(area.width.saturating_sub(indent + 2).into());
            let x = text::put(frame, area, area.x + indent, y, &mark.to_string(), style);
            let place =
                Rect { x, y, width: area.right().saturating_sub(x), height: 1 }.intersection(area);
            let shown = Span::styled(format!("{:8} ", value.value()), style);
            Paragraph::new(shown).scroll((0, hidden as u16)).render(place, frame);
            if index == self.at {
                let cursor =
                    Rect { x: x + (value.visual_cursor() - hidden) as u16, width: 1, ..place };
                frame.set_style(cursor.intersection(place), PLAIN.underlined());
            }
            let problem = field
                .problem
                .iter()
                .flat_map(|problem| text::wrap(&format!("✗ {}", context.say(problem)), area.width));
            let problem: Vec<_> = problem.collect();
            text::write(frame, from_row(area, y + 1), &problem, ALARM);
            y += 1 + problem.len() as u16;
        }
        let how = message!("type-number-tab-goes");
        let has_numbers = form.fields.iter().any(|field| field.is_number);
        let notes = form.notes.iter().chain(has_numbers.then_some(&how));
        let lines: Vec<_> = notes
            .flat_map(|note| {
                [text::wrap(&context.say(note), area.width), vec![String::new()]].concat()
            })
            .collect();
        text::write(frame, from_row(area, y + u16::from(y > area.y)), &lines, PLAIN);
    }
}
