//! The settings that the full screen can change.

use binkan_controller::{Action, Command};
use binkan_grid::text::printable;
use binkan_locales::message;
use binkan_saved::{Face, Keys, Setting};
use crossterm::event::MouseEvent;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Intent, from_row,
    keys::{self, KeyList},
    page,
};
use crate::{
    context::Context,
    theme::FAINT,
    widgets::{
        menu::{self, Menu, Row},
        text,
    },
};

#[derive(Default)]
pub(super) struct SettingsMenu {
    menu: Menu,
    /// It covers the rest.
    keys: Option<KeyList>,
}

/// Those that have a row each, and the switches, which share one.
fn settings() -> (Vec<Setting>, Vec<Setting>) {
    // No-guess boards are chosen with the mode.
    let own = Setting::ALL.iter().filter(|&&it| it.is_on(Face::Terminal) && it != Setting::NoGuess);
    own.partition(|setting| !setting.is_switch())
}

fn is_on(setting: Setting, context: &Context) -> bool {
    context.settings.get(setting) == "true"
}

fn rows(context: &Context) -> Vec<Row> {
    let row = |&setting: &Setting| {
        let tick = |(name, label)| {
            menu::ticked(&context.say(&label), context.settings.get(setting) == name)
        };
        (
            context.say(&setting.label()),
            setting.choices(Face::Terminal).into_iter().map(tick).collect(),
        )
    };
    let (each, switches) = settings();
    let switch =
        |&setting: &Setting| menu::ticked(&context.say(&setting.label()), is_on(setting, context));
    let switches = (context.say(&message!("help-options")), switches.iter().map(switch).collect());
    let keys = (context.say(&message!("keys")), vec![context.say(&message!("change-keys"))]);
    each.iter().map(row).chain([switches, keys]).collect()
}

impl SettingsMenu {
    fn choose(&mut self, (row, column): (usize, usize), context: &Context) -> Intent {
        let (each, switches) = settings();
        if let Some(keys) = &mut self.keys {
            keys.choose(row, context)
        } else if let Some(&setting) = each.get(row) {
            Intent::Send(Command::Set(setting, setting.choices(Face::Terminal)[column].0.into()))
        } else if row == each.len() {
            let setting = switches[column];
            Intent::Send(Command::Set(setting, (!is_on(setting, context)).to_string()))
        } else {
            self.keys = Some(KeyList::default());
            Intent::Redraw
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &Context) -> Option<Intent> {
        let at = match &mut self.keys {
            Some(list) => list.menu.act(action, &keys::rows(context)),
            None => self.menu.act(action, &rows(context)),
        };
        Some(self.choose(at?, context))
    }

    pub(super) fn point(&mut self, mouse: MouseEvent, context: &Context) -> Option<Intent> {
        let at = self.keys.as_mut().map_or(&mut self.menu, |list| &mut list.menu).point(mouse)?;
        Some(self.choose(at, context))
    }

    /// True if that leaves the settings.
    pub(super) fn go_back(&mut self) -> bool {
        self.keys.take().is_none()
    }

    pub(super) fn capture(&mut self, key: &str, keys: &mut Keys) -> bool {
        self.keys.as_mut().is_some_and(|list| list.capture(key, keys))
    }

    pub(super) fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        if let Some(list) = &mut self.keys {
            return list.draw(frame, area, context);
        }
        let area = page(frame, area, &context.say(&message!("settings")));
        let path = printable(&context.file.path.to_string_lossy());
        let note = context.say(&message!("settings-file", path));
        let note = text::wrap(&note, area.width);
        let list = Rect { height: area.height.saturating_sub(note.len() as u16), ..area };
        let below = self.menu.draw(frame, list, &rows(context));
        text::write(frame, from_row(area, below.min(list.bottom())), &note, FAINT);
    }
}
