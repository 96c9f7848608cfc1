//! How things are drawn, which every screen shares.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use binkan_controller::{Action, Keys, NO_GUESS, Options, Route, Screen};
use binkan_play::{say, words::Lang};
use binkan_store::{Folders, Setting, Settings, describe};

use crate::{keys, theme::Theme};

pub(crate) struct Context {
    pub(crate) settings: Settings,
    pub(crate) lang: Lang,
    pub(crate) theme: Theme,
    pub(crate) keys: Keys,
    /// Whether the keys are now those of a sliding board.
    pub(crate) is_sliding: bool,
    /// Something that the player should know, until the next key.
    pub(crate) warning: Option<String>,
    /// The percentage of a table build, or 100 when there is none.
    pub(crate) built: Arc<AtomicU32>,
    system_lang: Lang,
}

impl Context {
    pub(crate) fn new(folders: &Folders, lang: Option<Lang>, system_lang: Lang) -> Self {
        let mut settings = Settings::load(folders);
        let keys = keys::from_settings(&mut settings);
        let lang = lang.or(settings.lang()).unwrap_or(system_lang);
        let (theme, warning) =
            (Theme::new(&settings), settings.complaint(lang).or(keys.clash(lang)));
        Self {
            theme,
            warning,
            built: Arc::new(AtomicU32::new(100)),
            settings,
            lang,
            keys,
            is_sliding: false,
            system_lang,
        }
    }

    pub(crate) fn tr(&self, korean: &'static str, english: &'static str) -> &'static str {
        self.lang.pick(korean, english)
    }

    pub(crate) fn key_of(&self, action: Action) -> String {
        self.keys.labels(action, self.is_sliding).into_iter().next().unwrap_or_default()
    }

    /// What an action is called on this screen.
    pub(crate) fn label(&self, action: Action, screen: &Screen) -> &'static str {
        let is_mines = screen.actions.contains(&Action::Flag);
        match (action, screen.route) {
            (Action::Pause, Route::Progress | Route::History) => {
                self.tr("분석 멈춤/계속", "stop or go on")
            }
            (Action::Pause, _) if screen.switched_on.contains(&action) => {
                self.tr("계속하기", "resume")
            }
            (Action::Open, Route::Analysis) if is_mines => self.tr("그리기", "paint"),
            (Action::Open, Route::Analysis) => Action::Select.label(self.lang),
            (Action::Open, Route::Slide) => self.tr("판 보기", "look"),
            (Action::Show, Route::Review) => self.tr("지름길", "short way"),
            (Action::Next, Route::Review) => self.tr("다음 판", "next board"),
            (Action::Remove, Route::Analysis) => self.tr("칸 닫기", "cover"),
            (Action::New, Route::Analysis) => self.tr("초기화", "reset"),
            (Action::Retry, Route::Lesson | Route::Practice) => self.tr("처음부터", "start over"),
            (Action::Practise, Route::Lesson) => self.tr("실력 문제", "puzzles"),
            (Action::Right, Route::Progress) => self.tr("다음 차트", "next chart"),
            (Action::Left, Route::Progress) => self.tr("이전 차트", "previous chart"),
            _ => action.label(self.lang),
        }
    }

    pub(crate) fn change(&mut self, setting: Setting, choice: &'static str) {
        let saved = self.settings.set(setting, choice);
        self.theme = Theme::new(&self.settings);
        if setting == Setting::LANGUAGE {
            self.lang = self.settings.lang().unwrap_or(self.system_lang);
        }
        self.report(saved);
    }

    pub(crate) fn save_keys(&mut self) {
        self.report(self.settings.set_keys(&self.keys));
    }

    /// After an import, which may have restored some.
    pub(crate) fn reload_settings(&mut self, folders: &Folders) {
        let language = self.settings.lang();
        self.settings = Settings::load(folders);
        self.keys = keys::from_settings(&mut self.settings);
        self.theme = Theme::new(&self.settings);
        self.lang = self.settings.lang().filter(|_| language.is_none()).unwrap_or(self.lang);
    }

    /// The settings that the controller goes by, as it remembers them.
    pub(crate) fn for_controller(&self) -> impl Iterator<Item = (String, String)> + use<> {
        let is_option = |setting: &&Setting| Options::ALL.iter().any(|it| it.name == setting.name);
        let options =
            Setting::ALL.iter().filter(is_option).map(|&it| (it.name, self.settings.get(it)));
        let no_guess =
            (NO_GUESS, if self.settings.is_on(Setting::NO_GUESS) { "on" } else { "off" });
        let all: Vec<_> = options.chain([no_guess]).collect();
        all.into_iter().map(|(key, value)| (key.into(), value.into()))
    }

    fn report(&mut self, saved: std::io::Result<()>) {
        self.warning = saved.err().map(|error| {
            let cause =
                self.settings.complaint(self.lang).unwrap_or_else(|| describe(&error, self.lang));
            say!(
                self.lang,
                "설정을 저장하지 못했습니다. {cause}",
                "The setting was not saved. {cause}"
            )
        });
    }

    /// What to show while a solver works.
    pub(crate) fn waiting(&self) -> String {
        match self.built.load(Ordering::Relaxed) {
            100.. => say!(self.lang, "생각하는 중…", "Thinking…"),
            percent => say!(
                self.lang,
                "풀이용 표를 만드는 중… {percent}%",
                "Building the solver's tables… {percent}%"
            ),
        }
    }
}
