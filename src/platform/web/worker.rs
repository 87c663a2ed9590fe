//! Answering a question in the Web Worker.
//!
//! Nothing here names the search itself, so its networks and books stay out of the app's download.

use mancala_worker::{Answer, Question};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./thinking.js")]
extern "C" {
    fn ask(question: &str) -> u32;
    #[wasm_bindgen(js_name = nextAnswer)]
    fn next_answer(id: u32) -> Option<String>;
    fn cancel(id: u32);
}

pub struct Asked(u32);

impl Asked {
    pub fn new(question: Question) -> Asked {
        let question = serde_json::to_string(&question).expect("a question holds only plain data");
        Asked(ask(&question))
    }

    /// Those that have come since the last call.
    pub fn take_answers(&self) -> Vec<Answer> {
        let answers = std::iter::from_fn(|| next_answer(self.0));
        answers.filter_map(|answer| serde_json::from_str(&answer).ok()).collect()
    }
}

impl Drop for Asked {
    fn drop(&mut self) {
        cancel(self.0);
    }
}
