//! Commands in, and effects and screens out.

use binkan_controller::{Action, Command, Controller, Now, Route};
use binkan_locales::{Message, TAGS, message};
use binkan_play::Millis;
use binkan_saved::{Clock, Face, Keys, Setting, Settings};
use binkan_wasm_common::{from_json, to_json};
use wasm_bindgen::prelude::wasm_bindgen;

/// The words that are on no screen of the controller's.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Labels {
    places: Vec<(Route, Message)>,
    /// Each action, what it is called, and how its keys are written.
    actions: Vec<(Action, Message, Vec<String>)>,
    /// The actions whose keys can be changed, each with all its keys.
    keys: Vec<(Action, Vec<String>)>,
    has_own_keys: bool,
    settings: Vec<SettingLabels>,
    /// Each language's tag, and its own name for itself.
    languages: Vec<(&'static str, &'static str)>,
}

#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SettingLabels {
    name: Setting,
    label: Message,
    choices: Vec<(&'static str, Message)>,
}

#[wasm_bindgen]
pub struct Page(Controller);

#[wasm_bindgen]
impl Page {
    /// `stored` is a list of keys and values, with the settings among them.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64, stored: &str) -> Result<Self, String> {
        let (stored, mut settings): (Vec<(String, String)>, _) =
            (from_json(stored)?, Settings::default());
        stored.iter().for_each(|(name, value)| settings.take_in_first_page_format(name, value));
        stored.iter().for_each(|(name, value)| _ = settings.take_in(name, value));
        Ok(Self(Controller::new(seed, Face::Page, settings, stored)))
    }

    /// Gives the effects. `clock` is `performance.now()`, and `date` is `Date.now()`.
    pub fn handle(
        &mut self,
        command: &str,
        clock: f64,
        date: f64,
        utc_offset: i32,
    ) -> Result<String, String> {
        let now = Now { clock: Millis(clock as u64), date: date as u64, utc_offset };
        Ok(to_json(&self.0.handle(from_json::<Command>(command)?, now)))
    }

    pub fn screen(&self) -> String {
        let mut screen = self.0.screen();
        screen.labels.iter_mut().for_each(|(_, label)| *label = label.clone().capitalised());
        to_json(&screen)
    }

    /// Whether leaving the page now would lose something that the player did.
    pub fn would_lose(&self) -> bool {
        self.0.would_lose()
    }

    /// What the history does not have yet.
    pub fn unsaved(&self) -> String {
        to_json(&self.0.unsaved())
    }

    /// How a saved game's clock was left, from the words that were stored.
    pub fn read_clock(stored: &str) -> String {
        to_json(&Clock::read(stored))
    }

    /// What a key does now, or `null`.
    pub fn action(&self, key: &str) -> String {
        let (keys, is_sliding) = (&self.0.settings().keys, self.0.is_sliding());
        let mut among = [self.0.actions(), vec![Action::Help]].concat();
        among.extend(among.contains(&Action::Flag).then_some(Action::FlagMode));
        to_json(&Keys::read(key).and_then(|key| keys.action(&key, &among, is_sliding)))
    }

    /// The name of a setting's value.
    pub fn setting(&self, name: &str) -> Option<String> {
        Some(self.0.settings().get(name.parse().ok()?).into())
    }

    pub fn settings_for_backup(&self) -> String {
        to_json(&self.0.settings().for_backup())
    }

    /// Gives how many were taken. They are saved with the next command.
    pub fn restore_settings(&mut self, backed_up: &str) -> Result<usize, String> {
        let backed_up: Vec<(String, String)> = from_json(backed_up)?;
        Ok(self.0.change_settings(|settings| settings.restore(&backed_up, Face::Page)))
    }

    /// Gives why the key is refused, or `null`. It is saved with the next command.
    pub fn bind(&mut self, action: &str, key: &str) -> Result<String, String> {
        let (action, key) =
            (from_json(action)?, Keys::read(key).ok_or(message!("key-cannot-used")));
        let bound = key.and_then(|key| self.0.change_settings(|it| it.keys.bind(action, &key)));
        Ok(to_json(&bound.err()))
    }

    pub fn labels(&self, is_sliding: bool) -> String {
        let keys = &self.0.settings().keys;
        let action = |action: Action| {
            (action, action.label().capitalised(), keys.labels(action, is_sliding))
        };
        let setting = |&name: &Setting| SettingLabels {
            name,
            label: name.label(),
            choices: name.choices(Face::Page),
        };
        to_json(&Labels {
            places: Route::TABS.map(|place| (place, place.label())).into(),
            actions: Action::all().map(action).collect(),
            keys: keys.listed().map(|action| (action, keys.all_labels(action))).collect(),
            has_own_keys: !keys.own().is_empty(),
            settings: Setting::ALL.iter().filter(|it| it.is_on(Face::Page)).map(setting).collect(),
            languages: TAGS.into(),
        })
    }
}
