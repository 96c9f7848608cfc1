//! The solver's tables: built in the worker, and kept by the browser.

use std::{
    cell::{Cell, RefCell},
    sync::Arc,
};

use binkan_play::TIME_LIMIT;
use binkan_slide::{Shelf, Strength, TableKind, Tables};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;

    pub type TableStore;

    #[wasm_bindgen(method)]
    fn fetch(this: &TableStore, name: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(method)]
    fn keep(this: &TableStore, name: &str, bytes: &[u8]);
}

pub(crate) struct BrowserShelf {
    store: TableStore,
    held: RefCell<Vec<Arc<Tables>>>,
    /// When the question in hand runs out of time. Building tables moves it later.
    deadline: Cell<f64>,
}

impl BrowserShelf {
    pub(crate) fn new(store: TableStore) -> Self {
        Self { store, held: RefCell::default(), deadline: Cell::new(0.0) }
    }

    pub(crate) fn start_clock(&self) {
        self.deadline.set(now() + TIME_LIMIT.as_millis() as f64);
    }

    pub(crate) fn has_time(&self) -> bool {
        now() < self.deadline.get()
    }
}

impl Shelf for BrowserShelf {
    fn fetch(&self, kind: TableKind) -> Option<Arc<Tables>> {
        let held = self.held.borrow().iter().rev().find_map(|tables| tables.fetch(kind));
        // The largest would not fit a phone.
        if held.is_some() || kind.strength() == Strength::Large {
            return held;
        }
        let (asked, name) = (now(), kind.to_string());
        let stored = self.store.fetch(&name).and_then(|bytes| Tables::load(kind, bytes).ok());
        let tables = Arc::new(stored.unwrap_or_else(|| {
            let built = Tables::build(kind);
            self.store.keep(&name, built.as_bytes());
            built
        }));
        self.deadline.set(self.deadline.get() + now() - asked);
        self.held.borrow_mut().push(tables.clone());
        Some(tables)
    }
}
