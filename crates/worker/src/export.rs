//! The work as `web/worker.js` drives it. Questions and answers cross as JSON.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Work(crate::Work);

#[wasm_bindgen]
impl Work {
    /// `None` if the text is no question.
    pub fn begin(question: &str) -> Option<Work> {
        Some(Work(crate::Work::begin(serde_json::from_str(question).ok()?)))
    }

    pub fn think(&mut self) -> Option<String> {
        serde_json::to_string(&self.0.think()?).ok()
    }

    #[wasm_bindgen(js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }
}
