//! Putting the screen together from the part that is in view.

use super::{Controller, Dialog, Visit};
use crate::{
    Action, Form, GameName, Picture, Route, Screen, Stage, Words, importing, modes,
    places::{daily, home, learn, welcome},
    prelude::*,
};

impl Controller {
    pub fn screen(&self, lang: Lang) -> Screen {
        let (desk, route) = (&self.desk, self.route);
        let title = route.label(lang).into();
        let mut screen =
            Screen { route, place: route, title, actions: self.actions(), ..Screen::default() };
        match (&self.visit, route) {
            (Visit::Review(viewer), _) => {
                viewer.draw(&mut screen, desk.now.clock, lang);
                screen.place = viewer.from.game().map_or(Route::Progress, Route::from);
            }
            (Visit::Lesson(class), _) => class.draw(&mut screen, lang),
            (Visit::Practice(practice), _) => practice.draw(&mut screen, desk, lang),
            (&Visit::Calendar(page), _) => daily::draw_calendar(page, &mut screen, desk, lang),
            (Visit::Analysis(analysis), _) => analysis.draw(&mut screen, lang),
            (_, Route::Mines) => self.games.draw(GameName::Mines, &mut screen, desk, lang),
            (_, Route::Slide) => self.games.draw(GameName::Slide, &mut screen, desk, lang),
            (_, Route::Learn) => learn::draw(&mut screen, desk, lang),
            _ if route.is_of_progress() => {
                self.progress.draw(&mut screen, desk, lang);
                screen.place = Route::Progress;
                screen
                    .menus
                    .extend((route != Route::Claim).then(|| self.games.to_continue(false, lang)));
                if self.recalling.has_failed() {
                    screen.words = self.recalling.status(lang).unwrap_or_default();
                }
                screen.words.extend(self.importing.status(lang).unwrap_or_default());
            }
            _ => screen.menus = home::menus(&self.games, desk, lang),
        }
        match (route.game(), screen.menus.first_mut()) {
            _ if !self.is_welcoming => {}
            (Some(game), _) => screen.menus.push(welcome::menu(game, lang)),
            (None, Some(to_continue)) if route == Route::Home && to_continue.choices.is_empty() => {
                *to_continue = welcome::menu(GameName::Mines, lang);
            }
            _ => {}
        }
        screen.words.splice(..0, self.notice(lang).map(Words::Notice));
        if !screen.words.iter().any(|words| matches!(words, Words::Offer(Action::TryAgain, _))) {
            screen.actions.retain(|&action| action != Action::TryAgain);
        }
        screen.form = self.dialog.as_ref().and_then(|dialog| dialog.form(lang));
        screen.panel = match &self.dialog {
            Some(Dialog::Modes(game)) => Some(modes::panel(*game, self.replay(), desk, lang)),
            Some(Dialog::Imported(report)) => Some(importing::summary(report, lang)),
            _ => None,
        };
        screen.not_saving = self.not_saving(lang);
        // A solved board counts too, so that a movement key too many does nothing else.
        screen.is_sliding = route == Route::Slide
            || screen.actions.contains(&Action::Up)
                && matches!(screen.stage, Some(Stage { picture: Picture::Slide { .. }, .. }));
        screen
    }

    /// As [`Screen::is_sliding`], without drawing a game, whose board may be huge.
    pub fn is_sliding(&self) -> bool {
        match self.route.game() {
            Some(game) => game == GameName::Slide,
            None => self.screen(Lang::default()).is_sliding,
        }
    }
}

impl Dialog {
    fn form(&self, lang: Lang) -> Option<Form> {
        let replay = match self {
            Self::Custom(custom) => return Some(custom.form(lang)),
            Self::Import => return Some(importing::form(lang)),
            Self::NameSet(refused) => return Some(modes::set_form(refused.as_deref(), lang)),
            Self::Modes(_) | Self::Imported(_) => return None,
            Self::Pasted(replay) => replay,
        };
        let comfort = say!(
            lang,
            "하던 게임은 나중에 이어 할 수 있습니다.",
            "A game in progress can be continued later."
        );
        Some(Form {
            title: say!(lang, "붙여 넣은 판을 할까요?", "Play the pasted board?"),
            notes: vec![replay.title(lang), comfort],
            fields: Vec::new(),
            button: say!(lang, "시작", "Start"),
        })
    }
}
