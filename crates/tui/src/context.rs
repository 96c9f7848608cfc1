//! How things are drawn, which every screen shares.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use binkan_controller::{Action, Route, Screen};
use binkan_locales::{Language, Message, message};
use binkan_saved::{Setting, Settings};
use binkan_store::{SettingsFile, describe};
use binkan_translate::Translator;

use crate::theme::Theme;

pub(crate) struct Context {
    pub(crate) file: SettingsFile,
    /// The controller's, as of the last command.
    pub(crate) settings: Settings,
    pub(crate) theme: Theme,
    /// Whether the keys are now those of a sliding board.
    pub(crate) is_sliding: bool,
    /// Something that the player should know, until the next key.
    pub(crate) warning: Option<Message>,
    /// The percentage of a table build, or 100 when there is none.
    pub(crate) built: Arc<AtomicU32>,
    /// It comes before the settings, until the player chooses a language there.
    asked_language: Option<&'static Language>,
    system_language: &'static Language,
}

impl Context {
    pub(crate) fn new(
        file: SettingsFile,
        asked_language: Option<&'static Language>,
        system_language: &'static Language,
    ) -> Self {
        Self {
            settings: file.settings.clone(),
            theme: Theme::new(&file.settings),
            is_sliding: false,
            warning: file.complaint(),
            built: Arc::new(AtomicU32::new(100)),
            file,
            asked_language,
            system_language,
        }
    }

    pub(crate) fn follow(&mut self, settings: &Settings) {
        if *settings != self.settings {
            self.settings.clone_from(settings);
            self.theme = Theme::new(settings);
        }
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        let chosen = self.asked_language.or(self.settings.language());
        Translator::of(chosen.unwrap_or(self.system_language)).say(message)
    }

    pub(crate) fn key_of(&self, action: Action) -> String {
        self.settings.keys.labels(action, self.is_sliding).into_iter().next().unwrap_or_default()
    }

    /// What an action is called on this screen. Only a terminal shows one chart at a time.
    pub(crate) fn label(&self, action: Action, screen: &Screen) -> String {
        self.say(&match (action, screen.route) {
            (Action::Right, Route::Progress) => message!("next-chart"),
            (Action::Left, Route::Progress) => message!("previous-chart"),
            _ => screen.label(action),
        })
    }

    /// The choice holds for this run even if it cannot be saved.
    pub(crate) fn save_setting(&mut self, name: &str, value: &str) {
        self.asked_language.take_if(|_| name == Setting::Language.name());
        if let Err(error) = self.file.save(name, value) {
            let cause = self.file.complaint().unwrap_or_else(|| describe(&error));
            self.warning = Some(message!("setting-not-saved", cause));
        }
    }

    /// What to show while a solver works.
    pub(crate) fn waiting(&self) -> Message {
        match self.built.load(Ordering::Relaxed) {
            100.. => message!("thinking"),
            percent => message!("terminal-building-solvers-tables", percent),
        }
    }
}
