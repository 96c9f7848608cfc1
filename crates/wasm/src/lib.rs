//! Binkan's controller for the browser, with all that a first game needs and no more. This crate is
//! internal to Binkan.
//!
//! ```
//! let mut page = binkan_wasm::Page::new(7, "[]")?;
//! page.handle(r#"{"visit": "board=2x2:1,2,0,3"}"#, 0.0, 0.0, 0)?;
//! page.handle(r#"{"input": {"act": "left"}}"#, 0.0, 0.0, 0)?;
//! assert!(page.screen().contains("won"));
//! # Ok::<(), String>(())
//! ```

mod history;
mod page;

use binkan_controller::Task;
use binkan_translate::Translator;
use binkan_wasm_common::{from_json, to_json};
use wasm_bindgen::prelude::wasm_bindgen;

pub use self::{
    history::{HistoryRules, Marked, Placement},
    page::{Labels, Page},
};

/// One language's sentences.
#[wasm_bindgen]
pub struct Language(Translator);

#[wasm_bindgen]
impl Language {
    #[wasm_bindgen(constructor)]
    pub fn new(tag: &str, fluent: String) -> Self {
        Self(Translator::new(tag, [fluent]))
    }

    pub fn say(&self, message: &str) -> Result<String, String> {
        Ok(self.0.say(&from_json(message)?))
    }
}

/// The answer to a task that deals a board. Any other task is for the solvers' module.
#[wasm_bindgen]
pub fn deal(task: &str) -> Result<String, String> {
    Ok(to_json(&from_json::<Task>(task)?.run_if_deal().ok_or("not a deal")?))
}
