//! Asking for a size.

use binkan_grid::{Size, text::natural};
use binkan_mines::Field;
use binkan_play::{AnyGame, Origin, Replay, words::Wording};
use binkan_slide::{Board, Shape};
use binkan_store::{fresh_seed, fresh_stamp};
use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Flow, Screen, home::random_mines, page, play::Play};
use crate::{
    context::Context,
    keys::Action,
    theme::{ACCENT, FAINT, PLAIN},
    widgets::text,
};

pub(super) struct Custom {
    /// The width, the height and, for Minesweeper, the mines.
    fields: Vec<String>,
    at: usize,
    /// The first digit typed in a field replaces what it held.
    is_untouched: bool,
}

impl Custom {
    pub(super) fn new(mines: bool) -> Self {
        let fields: &[&str] = if mines { &["24", "16", "70"] } else { &["6", "6"] };
        Self {
            fields: fields.iter().map(|&field| field.into()).collect(),
            at: 0,
            is_untouched: true,
        }
    }

    fn game(&self, context: &Context) -> Result<AnyGame, String> {
        let number = |index: usize| natural(&self.fields[index]).unwrap_or(0);
        if self.fields.len() == 2 {
            return Ok(Board::scrambled(
                Shape::new(number(0), number(1)).map_err(|error| error.wording(context.lang))?,
                fresh_seed(),
            )
            .into());
        }
        let size = Size::new(number(0), number(1)).map_err(|error| error.wording(context.lang))?;
        Ok(random_mines(
            Field::new(size, number(2)).map_err(|error| error.wording(context.lang))?,
            context,
        ))
    }

    fn go_to(&mut self, field: usize) {
        (self.at, self.is_untouched) = (field % self.fields.len(), true);
    }
}

impl Screen for Custom {
    fn actions(&self) -> Vec<Action> {
        vec![Action::Up, Action::Down, Action::Select]
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let area = page(frame, area, context.tr("크기 직접 정하기", "A size of your own"));
        let labels = context.lang.pick(["너비", "높이", "지뢰"], ["Width", "Height", "Mines"]);
        for (index, (label, value)) in labels.iter().zip(&self.fields).enumerate() {
            let (y, (mark, style)) = (
                area.y + index as u16,
                if index == self.at { ('▸', ACCENT.reversed()) } else { (' ', PLAIN) },
            );
            text::put(frame, area, area.x, y, label, FAINT);
            text::put(frame, area, area.x + 8, y, &format!("{mark}{value:8}"), style);
        }
        text::put(
            frame,
            area,
            area.x,
            area.y + 4,
            context.tr(
                "숫자를 입력하고, Tab으로 다음 칸에 갑니다.",
                "Type a number. Tab goes to the next.",
            ),
            FAINT,
        );
    }

    fn type_in(&mut self, key: KeyCode) -> bool {
        let field = &mut self.fields[self.at];
        match key {
            KeyCode::Char(digit @ '0'..='9') if self.is_untouched => *field = digit.into(),
            KeyCode::Char(digit @ '0'..='9') => field.extend((field.len() < 7).then_some(digit)),
            KeyCode::Backspace => drop(field.pop()),
            KeyCode::Tab | KeyCode::Char('x' | ' ' | ',') => {
                self.go_to(self.at + 1);
                return true;
            }
            _ => return false,
        }
        self.is_untouched = false;
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Up => self.go_to(self.at + self.fields.len() - 1),
            Action::Down => self.go_to(self.at + 1),
            _ => match self.game(context) {
                Ok(game) => {
                    return Flow::Replace(Box::new(Play::new(
                        Replay::new(game, Origin::Random, fresh_stamp()),
                        context,
                    )));
                }
                Err(cause) => context.warning = Some(cause),
            },
        }
        Flow::Stay
    }
}
