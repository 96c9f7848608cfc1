//! Choosing a real puzzle's size, and where its blank belongs.

use binkan_grid::Size;

use super::{PuzzleCommand, is_blank_first};
use crate::{
    Choice, Field, Form, Menu, MenuKind, Panel, Screen,
    places::{Dialog, Places},
    prelude::*,
};

/// A larger puzzle has too many tiles for a keypad, and can be pasted.
const LONGEST_SIDE: usize = 8;

pub(super) struct Setup;

impl Dialog for Setup {
    fn draw(&self, screen: &mut Screen, _: &Places, context: &Context) {
        let goals = [
            (false, message!("blank-last"), "1 2 3 … □"),
            (true, message!("blank-first"), "□ 1 2 3 …"),
        ];
        let goals = goals.map(|(is_first, label, order)| {
            Choice::new(label, PuzzleCommand::BlankFirst(is_first))
                .detailed(order)
                .chosen(is_first == is_blank_first(context))
        });
        let sizes = [3, 4, 5]
            .map(|side| Choice::new(format!("{side}x{side}"), PuzzleCommand::Begin(side, side)));
        let other = Choice::new(message!("custom"), PuzzleCommand::OtherSize);
        let menus = vec![
            Menu::new(MenuKind::Picker, message!("where-blank-belongs"), goals),
            Menu::new(MenuKind::Links, message!("puzzle-size"), sizes.into_iter().chain([other])),
        ];
        screen.panel = Some(Panel {
            title: message!("enter-my-puzzle").capitalised(),
            menus,
            ..Panel::default()
        });
    }
}

#[derive(Default)]
pub(super) struct SizeForm {
    typed: String,
    problem: Option<Message>,
}

impl Dialog for SizeForm {
    fn draw(&self, screen: &mut Screen, _: &Places, _: &Context) {
        let field = Field {
            label: message!("width-by-height"),
            value: self.typed.clone(),
            problem: self.problem.clone(),
            is_number: false,
        };
        screen.form = Some(Form {
            title: message!("puzzle-size"),
            notes: Vec::new(),
            fields: vec![field],
            button: message!("start"),
        });
    }

    fn submit(&mut self, values: Vec<String>, context: &mut Context) {
        self.typed = values.concat();
        match Size::parse_sides(&self.typed) {
            Ok((width @ 2..=LONGEST_SIDE, height @ 2..=LONGEST_SIDE)) => {
                context.send(PuzzleCommand::Begin(width, height))
            }
            _ => self.problem = Some(message!("puzzle-size-range", most = LONGEST_SIDE)),
        }
    }
}
