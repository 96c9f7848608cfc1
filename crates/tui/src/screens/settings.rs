//! The settings that the full screen can change.

use binkan_controller::Action;
use binkan_grid::text::printable;
use binkan_play::say;
use binkan_store::Setting;
use crossterm::event::MouseEvent;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Intent, from_row, page};
use crate::{
    context::Context,
    theme::FAINT,
    widgets::{
        menu::{self, Menu, Row},
        text,
    },
};

#[derive(Default)]
pub(super) struct Preferences(Menu);

fn rows(context: &Context) -> Vec<Row> {
    let name = |word: &'static str| {
        let (korean, english) = match word {
            "language" => ("언어", "Language"),
            "theme" => ("색", "Theme"),
            "ascii" => ("ASCII 기호만", "ASCII only"),
            "no_guess" => ("추측 없는 판", "No guessing"),
            "tile_colours" => ("타일 색", "Tile colours"),
            "hover" => ("마우스를 올려 밀기", "Hover to slide"),
            "auto" => ("자동", "Automatic"),
            "ko" => ("한국어", "한국어"),
            "en" => ("English", "English"),
            "dark" => ("어둡게", "Dark"),
            "light" => ("밝게", "Light"),
            "colour-blind" => ("색각 보정", "Colour-blind"),
            "none" => ("없음", "None"),
            "fringe" => ("층별", "By fringe"),
            "rows" => ("행별", "By row"),
            "true" => ("켜기", "On"),
            _ => ("끄기", "Off"),
        };
        context.tr(korean, english)
    };
    let row = |&setting: &Setting| {
        let label = |&choice: &&'static str| {
            menu::ticked(name(choice), context.settings.get(setting) == choice)
        };
        (name(setting.name).into(), setting.choices.iter().map(label).collect())
    };
    Setting::ALL.iter().map(row).collect()
}

fn intent((row, column): (usize, usize)) -> Intent {
    Intent::Set(Setting::ALL[row], Setting::ALL[row].choices[column])
}

impl Preferences {
    pub(super) fn act(&mut self, action: Action, context: &Context) -> Option<Intent> {
        self.0.act(action, &rows(context)).map(intent)
    }

    pub(super) fn point(&mut self, mouse: MouseEvent) -> Option<Intent> {
        self.0.point(mouse).map(intent)
    }

    pub(super) fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let area = page(frame, area, context.tr("설정", "Settings"));
        let below = self.0.draw(frame, area, &rows(context));
        let path = printable(&context.settings.path().to_string_lossy());
        let note = say!(
            context.lang,
            "키는 설정 파일에서 바꿉니다: {path}",
            "Keys are changed in the settings file: {path}"
        );
        text::write(frame, from_row(area, below), &text::wrap(&note, area.width), FAINT);
    }
}
