//! The page's side: commands in, and effects and screens out.

use binkan_controller::{Action, Clock, Controller, Keys, Now, Options, Route};
use binkan_play::{
    Millis, say,
    words::{Lang, capitalised},
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{from_json, to_json};

#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Labels {
    places: Vec<(Route, String)>,
    /// Each action, what it is called, and how its keys are written.
    actions: Vec<(Action, String, Vec<String>)>,
    /// The actions whose keys can be changed, each with all its keys.
    keys: Vec<(Action, Vec<String>)>,
    /// The name of each of the controller's options, and what it is called.
    options: Vec<(String, String)>,
}

#[wasm_bindgen]
pub struct Page {
    controller: Controller,
    keys: Keys,
}

/// The browser has its own ways to do these.
const ABSENT: &[Action] = &[Action::Select, Action::More, Action::Unclaim, Action::Quit];

fn lang_of(tag: &str) -> Lang {
    Lang::from_tag(tag).unwrap_or_default()
}

#[wasm_bindgen]
impl Page {
    /// `memory` is a list of keys and values.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64, memory: &str) -> Result<Self, String> {
        let memory: Vec<(String, String)> = from_json(memory)?;
        Ok(Self {
            controller: Controller::new(seed, memory),
            keys: Keys::default().without(ABSENT),
        })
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
        Ok(to_json(&self.controller.handle(from_json(command)?, now)))
    }

    pub fn screen(&self, lang: &str) -> String {
        to_json(&self.controller.screen(lang_of(lang)))
    }

    /// Whether leaving the page now would lose something that the player did.
    pub fn would_lose(&self) -> bool {
        self.controller.would_lose()
    }

    /// What the history does not have yet.
    pub fn unsaved(&self) -> String {
        to_json(&self.controller.unsaved())
    }

    /// How a saved game's clock was left, from the words that were stored.
    pub fn read_clock(stored: &str) -> String {
        to_json(&Clock::read(stored))
    }

    /// What a key does now, or `null`.
    pub fn action(&self, key: &str) -> String {
        let is_sliding = self.controller.is_sliding();
        let mut among = [self.controller.actions(), vec![Action::Help]].concat();
        among.extend(among.contains(&Action::Flag).then_some(Action::FlagMode));
        to_json(&Keys::read(key).and_then(|key| self.keys.action(&key, &among, is_sliding)))
    }

    /// The player's own keys, as [`Page::bind`] gave them. What is not that is no keys.
    pub fn use_keys(&mut self, own: &str) {
        let pair = |pair: &str| {
            let (action, key) = pair.split_once('=')?;
            Keys::read(key).zip(Action::named(action))
        };
        self.keys = Keys::new(own.split(' ').filter_map(pair).collect()).without(ABSENT);
    }

    fn own_keys(&self) -> String {
        self.keys.own().iter().map(|(key, action)| format!("{}={key} ", action.name())).collect()
    }

    /// The player's own keys, as a backup's settings.
    pub fn keys_for_backup(&self) -> String {
        to_json(&self.keys.for_backup())
    }

    /// Takes keys from a backup's settings. Gives the keys to store, and how many actions got some.
    pub fn restore_keys(&mut self, settings: &str) -> Result<String, String> {
        let restored = self.keys.restore(&from_json::<Vec<_>>(settings)?);
        Ok(to_json(&(self.own_keys(), restored)))
    }

    /// Gives the player's own keys to store, or why the key is refused.
    pub fn bind(&mut self, action: &str, key: &str, lang: &str) -> Result<String, String> {
        let lang = lang_of(lang);
        let key = Keys::read(key)
            .ok_or_else(|| say!(lang, "그 키는 쓸 수 없습니다.", "That key cannot be used."))?;
        self.keys.bind(from_json(action)?, &key, lang)?;
        Ok(self.own_keys())
    }

    pub fn labels(&self, lang: &str, is_sliding: bool) -> String {
        let lang = lang_of(lang);
        let described = |action: Action| {
            (action, capitalised(action.label(lang).into()), self.keys.labels(action, is_sliding))
        };
        to_json(&Labels {
            places: Route::PLACES.map(|place| (place, place.label(lang).into())).into(),
            options: Options::ALL.map(|it| (it.name.into(), it.label(lang).into())).into(),
            actions: Action::all().map(described).collect(),
            keys: self.keys.listed().map(|action| (action, self.keys.all_labels(action))).collect(),
        })
    }
}
