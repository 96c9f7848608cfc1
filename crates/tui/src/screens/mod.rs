//! Drawing the controller's screen, and what only a terminal must keep about it: where the player
//! is in a menu or a list, and what they have typed. Help and the settings are this face's own.

mod board;
mod chart;
mod form;
mod help;
mod keys;
mod menus;
mod records;
mod settings;

use binkan_controller::{Action, Command, Layout, Route, Screen};
use binkan_saved::Keys;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::{buffer::Buffer, layout::Rect};

use self::{form::Typing, menus::Menus, records::Lists, settings::SettingsMenu};
use crate::{
    context::Context,
    theme::ACCENT,
    widgets::{menu, stage::Stage, text},
};

/// What the player meant by a key or a click.
pub(crate) enum Intent {
    Send(Command),

    /// One of this face's own screens has opened or closed.
    Redraw,
}

/// Which of the parts below hears input.
#[derive(Clone, Copy, PartialEq)]
enum Top {
    Help,
    Settings,
    Form,
    Menus,
    Lists,
    Board,
}

#[derive(Default)]
pub(crate) struct Screens {
    is_helping: bool,
    settings: Option<SettingsMenu>,
    typing: Typing,
    menus: Menus,
    lists: Lists,
    stage: Stage,
}

impl Screens {
    fn top(&self, screen: &Screen) -> Top {
        if self.is_helping { Top::Help } else { self.under_help(screen) }
    }

    fn under_help(&self, screen: &Screen) -> Top {
        match screen.layout {
            _ if self.settings.is_some() => Top::Settings,
            _ if screen.form.is_some() => Top::Form,
            _ if screen.panel.is_some() => Top::Menus,
            Layout::Menus => Top::Menus,
            Layout::Records => Top::Lists,
            Layout::Board => Top::Board,
        }
    }

    pub(crate) fn is_covering(&self, screen: &Screen) -> bool {
        matches!(self.top(screen), Top::Help | Top::Settings | Top::Form) || screen.panel.is_some()
    }

    pub(crate) fn uncover(&mut self) {
        (self.is_helping, self.settings) = (false, None);
    }

    /// Takes note of a new screen.
    pub(crate) fn follow(&mut self, screen: &Screen) {
        self.typing.follow(screen.form.as_ref());
        self.menus.follow(screen);
        self.stage.follow(screen.stage.as_ref());
    }

    pub(crate) fn actions(&self, screen: &Screen) -> Vec<Action> {
        self.actions_of(self.top(screen), screen)
    }

    fn actions_of(&self, top: Top, screen: &Screen) -> Vec<Action> {
        use Action::*;
        let own: &[Action] = match top {
            Top::Help => return vec![Select, Help, Back, Quit],
            Top::Settings => return [&menu::ACTIONS[..], &[Help, Back, Quit]].concat(),
            Top::Form => &[Up, Down, Select],
            Top::Menus => &menu::ACTIONS,
            Top::Lists if screen.route == Route::History => &[Up, Down, More, Select],
            Top::Lists => &[Up, Down, Left, Right],
            Top::Board => &[More],
        };
        let is_home = top == Top::Menus && menus::is_home(screen);
        let mut all = [own, &screen.actions, &[Help, Quit]].concat();
        all.retain(|&action| action != Back || !is_home);
        Action::all().filter(|action| all.contains(action)).collect()
    }

    /// What a digit stands for, where a screen numbers its choices.
    pub(crate) fn shortcut(&self, typed: char, screen: &Screen) -> Option<Command> {
        records::numbered(typed.to_digit(10)?.checked_sub(1)? as usize, screen)
    }

    /// True if the settings were waiting for a key to bind.
    pub(crate) fn capture(&mut self, key: &str, keys: &mut Keys) -> bool {
        self.settings.as_mut().is_some_and(|settings| settings.capture(key, keys))
    }

    /// The cell that the mouse is over.
    pub(crate) fn pointed(&self, screen: &Screen) -> Option<usize> {
        let cell = self.stage.pointed().filter(|_| self.top(screen) == Top::Board)?;
        screen.stage.as_ref()?.picture.size().index(cell).ok()
    }

    /// True if the key was text for a field.
    pub(crate) fn type_in(&mut self, key: KeyCode, screen: &Screen) -> bool {
        self.top(screen) == Top::Form && self.typing.type_in(key)
    }

    pub(crate) fn act(
        &mut self,
        action: Action,
        screen: &Screen,
        context: &Context,
    ) -> Option<Intent> {
        match (self.top(screen), action) {
            (Top::Help, _) | (_, Action::Help) => self.is_helping = !self.is_helping,
            (Top::Settings, Action::Back) => drop(self.settings.take_if(SettingsMenu::go_back)),
            (Top::Settings, _) => return self.settings.as_mut()?.act(action, context),
            (_, Action::Back | Action::TryAgain) => {
                return Some(Intent::Send(Command::from(action)));
            }
            (Top::Form, _) => return self.typing.act(action).map(Intent::Send),
            (Top::Lists, _) => return self.lists.act(action, screen).map(Intent::Send),
            (Top::Menus, _) => {
                let chosen = self.menus.act(action, screen, context)?;
                return self.choose(chosen);
            }
            (Top::Board, _) => return board::act(&mut self.stage, action).map(Intent::Send),
        }
        Some(Intent::Redraw)
    }

    pub(crate) fn point(
        &mut self,
        mouse: MouseEvent,
        screen: &Screen,
        context: &Context,
    ) -> Option<Intent> {
        match self.top(screen) {
            Top::Help | Top::Form => None,
            Top::Settings => self.settings.as_mut()?.point(mouse, context),
            Top::Lists => self.lists.point(mouse, screen).map(Intent::Send),
            Top::Menus => {
                let chosen = self.menus.point(mouse, screen)?;
                self.choose(chosen)
            }
            Top::Board => board::point(&mut self.stage, mouse, screen).map(Intent::Send),
        }
    }

    /// The one choice that has no command is the settings.
    fn choose(&mut self, command: Option<Command>) -> Option<Intent> {
        self.settings = command.is_none().then(SettingsMenu::default);
        Some(command.map_or(Intent::Redraw, Intent::Send))
    }

    pub(crate) fn draw(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        screen: &Screen,

        context: &Context,
    ) {
        match self.top(screen) {
            Top::Help => {
                let actions = self.actions_of(self.under_help(screen), screen);
                help::draw(frame, area, &actions, screen, context);
            }
            Top::Settings => {
                if let Some(settings) = &mut self.settings {
                    settings.draw(frame, area, context);
                }
            }
            Top::Form => {
                if let Some(form) = &screen.form {
                    self.typing.draw(frame, area, form, context);
                }
            }
            Top::Menus => self.menus.draw(frame, area, screen, context),
            Top::Lists => self.lists.draw(frame, area, screen, context),
            Top::Board => board::draw(&mut self.stage, frame, area, screen, context),
        }
    }
}

/// Writes a page's title, and gives the room under it.
fn page(frame: &mut Buffer, area: Rect, title: &str) -> Rect {
    let page = text::middle(area, (area.width - 2).min(84), (area.height - 1).min(30));
    text::put(frame, page, page.x, page.y + 1, title, ACCENT);
    Rect { y: page.y + 3, height: page.height - 3, ..page }
}

/// What is left of an area from a row down.
fn from_row(area: Rect, y: u16) -> Rect {
    Rect { y, ..area }.intersection(area)
}
