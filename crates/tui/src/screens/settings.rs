//! The settings that the full screen can change.

use binkan_controller::{Action, Options};
use binkan_grid::text::printable;
use binkan_play::say;
use binkan_store::Setting;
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
pub(super) struct Preferences {
    menu: Menu,
    /// It covers the rest.
    keys: Option<KeyList>,
}

/// Those that have a row each, and the switches, which share one.
fn settings() -> (Vec<Setting>, Vec<Setting>) {
    Setting::ALL.iter().partition(|setting| !setting.choices.contains(&"true"))
}

fn rows(context: &Context) -> Vec<Row> {
    let name = |word: &'static str| {
        let (korean, english) = match word {
            _ if let Some(option) = Options::ALL.iter().find(|it| it.name == word) => {
                return option.label(context.lang);
            }
            "language" => ("언어", "Language"),
            "theme" => ("테마", "Theme"),
            "ascii" => ("ASCII 기호만", "ASCII only"),
            "no_guess" => ("추측 없는 판", "No guessing"),
            "tile_colours" => ("타일 색", "Tile colours"),
            "hover" => ("마우스를 올려 밀기", "Hover to slide"),
            "cell_size" => ("칸 크기", "Cell size"),
            "keys_at_pointer" => ("포인터 위치에 키 적용", "Keys act at the pointer"),
            "small" => ("작게", "Small"),
            "large" => ("크게", "Large"),
            "classic" => ("클래식", "Classic"),
            "halves" => ("반씩", "Halves"),
            "auto" => ("자동", "Automatic"),
            "ko" => ("한국어", "한국어"),
            "en" => ("English", "English"),
            "dark" => ("어둡게", "Dark"),
            "light" => ("밝게", "Light"),
            "colour-blind" => ("색각 보정", "Colour-blind"),
            "none" => ("없음", "None"),
            "fringe" => ("층별", "Fringes"),
            "rows" => ("행별", "Rows"),
            _ => return word,
        };
        context.tr(korean, english)
    };
    let row = |&setting: &Setting| {
        let label = |&choice: &&'static str| {
            menu::ticked(name(choice), context.settings.get(setting) == choice)
        };
        (name(setting.name).into(), setting.choices.iter().map(label).collect())
    };
    let (each, switches) = settings();
    let switch =
        |&setting: &Setting| menu::ticked(name(setting.name), context.settings.is_on(setting));
    let switches = (context.tr("옵션", "Options").into(), switches.iter().map(switch).collect());
    let keys =
        (context.tr("키", "Keys").into(), vec![context.tr("키 바꾸기", "Change keys").into()]);
    each.iter().map(row).chain([switches, keys]).collect()
}

impl Preferences {
    fn choose(&mut self, (row, column): (usize, usize), context: &Context) -> Intent {
        let (each, switches) = settings();
        if let Some(keys) = &mut self.keys {
            keys.choose(row, context)
        } else if let Some(&setting) = each.get(row) {
            Intent::Set(setting, setting.choices[column])
        } else if row == each.len() {
            let setting = switches[column];
            Intent::Set(setting, setting.choices[usize::from(!context.settings.is_on(setting))])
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

    pub(super) fn capture(&mut self, key: &str, context: &mut Context) -> bool {
        self.keys.as_mut().is_some_and(|list| list.capture(key, context))
    }

    pub(super) fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        if let Some(list) = &mut self.keys {
            return list.draw(frame, area, context);
        }
        let area = page(frame, area, context.tr("설정", "Settings"));
        let path = printable(&context.settings.path().to_string_lossy());
        let note = say!(context.lang, "설정 파일: {path}", "The settings file is {path}");
        let note = text::wrap(&note, area.width);
        let list = Rect { height: area.height.saturating_sub(note.len() as u16), ..area };
        let below = self.menu.draw(frame, list, &rows(context));
        text::write(frame, from_row(area, below.min(list.bottom())), &note, FAINT);
    }
}
