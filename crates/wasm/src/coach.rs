//! The worker's side: everything that may take longer than a frame.

use binkan_controller::Task;
use binkan_grid::Budget;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    from_json,
    shelf::{BrowserShelf, Cupboard},
    to_json,
};

#[wasm_bindgen]
pub struct Coach(BrowserShelf);

#[wasm_bindgen]
impl Coach {
    /// `cupboard` has `fetch(name)` and `keep(name, bytes)`, for the solver's tables.
    #[wasm_bindgen(constructor)]
    pub fn new(cupboard: Cupboard) -> Self {
        Self(BrowserShelf::new(cupboard))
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
