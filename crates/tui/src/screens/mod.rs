//! The screens, which are stacked. Only the top one hears input.

mod custom;
pub(crate) mod help;
mod history;
pub(crate) mod home;
pub(crate) mod offer;
mod overlay;
pub(crate) mod play;
mod practice;
mod practice_menu;
mod reviewing;
mod settings;
mod stats;
pub(crate) mod viewer;

use std::time::Duration;

use crossterm::event::{KeyCode, MouseEvent};
use ratatui::{buffer::Buffer, layout::Rect};

use crate::{context::Context, keys::Action, theme::ACCENT, widgets::text};

pub(crate) enum Flow {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Takes the place of every screen above the home screen.
    ReplaceAll(Box<dyn Screen>),
    Back,
    Quit,
}

impl Flow {
    pub(crate) fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

pub(crate) trait Screen {
    /// Everything that a key can do here, besides help, back and quit.
    fn actions(&self) -> Vec<Action>;

    /// The actions for the foot of the screen, the most useful first.
    fn hints(&self) -> Vec<Action> {
        vec![Action::Select, Action::Back]
    }

    /// What help says that the key table cannot.
    fn advice(&self, _context: &Context) -> &'static str {
        ""
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context);

    fn act(&mut self, action: Action, context: &mut Context) -> Flow;

    fn point(&mut self, _mouse: MouseEvent, _context: &mut Context) -> Flow {
        Flow::Stay
    }

    /// Whether a pause hides its board.
    fn is_veiled(&self) -> bool {
        false
    }

    /// True if the key was text for this screen.
    fn type_in(&mut self, _key: KeyCode) -> bool {
        false
    }

    /// Takes in finished jobs and the passing of time.
    fn collect(&mut self, _context: &mut Context) -> Flow {
        Flow::Stay
    }

    /// How soon it will look different even without input.
    fn next_tick(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// It has come to the top.
    fn reveal(&mut self, _context: &mut Context) {}

    /// It is about to be covered or closed.
    fn hide(&mut self, _context: &mut Context) {}
}

/// Writes a page's title, and gives the room under it.
fn page(frame: &mut Buffer, area: Rect, title: &str) -> Rect {
    let page = text::middle(area, (area.width - 2).min(84), (area.height - 1).min(30));
    text::put(frame, page, page.x, page.y + 1, title, ACCENT);
    Rect { y: page.y + 3, height: page.height - 3, ..page }
}
