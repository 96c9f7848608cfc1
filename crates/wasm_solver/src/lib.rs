//! The solvers for the browser. They run in a worker, and are loaded after the first screen. This
//! crate is internal to Binkan.

mod shelf;

use binkan_controller::Task;
use binkan_grid::Budget;
use binkan_wasm_common::{from_json, to_json};
use wasm_bindgen::prelude::wasm_bindgen;

use self::shelf::{BrowserShelf, TableStore};

#[wasm_bindgen]
pub struct Coach(BrowserShelf);

#[wasm_bindgen]
impl Coach {
    /// `store` has `fetch(name)` and `keep(name, bytes)`, for the solver's tables.
    #[wasm_bindgen(constructor)]
    pub fn new(store: TableStore) -> Self {
        Self(BrowserShelf::new(store))
    }

    /// Gives the task's answer.
    pub fn run(&self, task: &str) -> Result<String, String> {
        self.0.start_clock();
        let task: Task = from_json(task)?;
        let has_time = |_| !task.is_timed() || self.0.has_time();
        let mut budget = Budget::unlimited().watched(&has_time);
        Ok(to_json(&task.run(&self.0, &mut budget)))
    }
}
