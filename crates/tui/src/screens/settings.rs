use binkan_grid::text::printable;
use binkan_play::say;
use binkan_store::{Setting, describe};
use crossterm::event::MouseEvent;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Flow, Screen, page};
use crate::{
    context::Context,
    keys::Action,
    theme::{FAINT, Theme},
    widgets::{
        menu::{self, Menu, Row},
        text,
    },
};

#[derive(Default)]
pub(super) struct Preferences(Menu);

pub(super) fn change(setting: Setting, choice: &'static str, context: &mut Context) {
    let saved = context.settings.set(setting, choice);
    context.theme = Theme::new(&context.settings);
    if setting == Setting::LANGUAGE {
        context.follow_language_setting();
    }
    context.warning = saved.err().map(|error| {
        let cause = context
            .settings
            .complaint(context.lang)
            .unwrap_or_else(|| describe(&error, context.lang));
        say!(
            context.lang,
            "설정을 저장하지 못했습니다. {cause}",
            "The setting was not saved. {cause}"
        )
    });
}

fn rows(context: &Context) -> Vec<Row<(Setting, &'static str)>> {
    let name = |word: &'static str| {
        let (korean, english) = match word {
            "language" => ("언어", "Language"),
            "theme" => ("색", "Theme"),
            "ascii" => ("ASCII 기호만", "ASCII only"),
            "no_guess" => ("추측 없는 판", "No guessing"),
            "tile_colours" => ("타일 색", "Tile colours"),
            "hover" => ("가리켜서 밀기", "Hover to slide"),
            "auto" => ("자동", "Automatic"),
            "ko" => ("한국어", "한국어"),
            "en" => ("English", "English"),
            "dark" => ("어둡게", "Dark"),
            "light" => ("밝게", "Light"),
            "colour-blind" => ("색각 보정", "Colour-blind"),
            "none" => ("없음", "None"),
            "fringe" => ("테두리별", "By fringe"),
            "rows" => ("행별", "By row"),
            "true" => ("켜기", "On"),
            _ => ("끄기", "Off"),
        };
        context.tr(korean, english)
    };
    let row = |&setting: &Setting| {
        let choices = setting.choices.iter().map(|&choice| {
            (menu::ticked(name(choice), context.settings.get(setting) == choice), (setting, choice))
        });
        (name(setting.name), choices.collect())
    };
    Setting::ALL.iter().map(row).collect()
}

impl Screen for Preferences {
    fn actions(&self) -> Vec<Action> {
        menu::ACTIONS.into()
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let area = page(frame, area, context.tr("설정", "Settings"));
        let below = self.0.draw(frame, area, &rows(context));
        let path = printable(&context.settings.path().to_string_lossy());
        let note = say!(
            context.lang,
            "키는 설정 파일에서 바꿉니다: {path}",
            "Keys are changed in the settings file: {path}"
        );
        text::write(
            frame,
            Rect { y: below, ..area }.intersection(area),
            &text::wrap(&note, area.width),
            FAINT,
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        self.0
            .act(action, &rows(context))
            .into_iter()
            .for_each(|(setting, choice)| change(setting, choice, context));
        Flow::Stay
    }

    fn point(&mut self, mouse: MouseEvent, context: &mut Context) -> Flow {
        self.0
            .point(mouse, &rows(context))
            .into_iter()
            .for_each(|(setting, choice)| change(setting, choice, context));
        Flow::Stay
    }
}
