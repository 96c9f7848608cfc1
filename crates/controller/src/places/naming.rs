//! Asking once what the player is to be called.

use binkan_play::words::contest::read_name;

use super::{Dialog, Places};
use crate::{Command, Field, Form, Screen, prelude::*};

pub(crate) struct NameForm {
    typed: String,
    problem: Option<Message>,
    then: Command,
}

impl NameForm {
    /// `then` is sent once there is a name.
    pub(crate) fn open(then: impl Into<Command>, context: &mut Context) {
        context.open(Self {
            typed: context.preferences.name.or(String::new()),
            problem: None,
            then: then.into(),
        });
    }
}

pub(crate) fn name(context: &Context) -> Option<String> {
    read_name(context.preferences.name.get()?).ok()
}

impl Dialog for NameForm {
    fn draw(&self, screen: &mut Screen, _: &Places, _: &Context) {
        let (value, problem) = (self.typed.clone(), self.problem.clone());
        screen.form = Some(Form {
            title: message!("your-name"),
            notes: vec![message!("name-is-shown")],
            fields: vec![Field { label: message!("name"), value, problem, is_number: false }],
            button: message!("name-done"),
        });
    }

    fn submit(&mut self, values: Vec<String>, context: &mut Context) {
        self.typed = values.concat();
        match read_name(&self.typed) {
            Ok(name) => {
                context.preferences.name.set(name);
                context.send(self.then.clone());
            }
            Err(problem) => self.problem = Some(problem),
        }
    }
}
