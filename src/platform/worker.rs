//! Answering a question on another thread. `web/worker.rs` does the same in a Web Worker.

use std::sync::{Arc, Mutex};

use mancala_worker::{Answer, Question, Work};

use super::{Job, wake};

pub struct Asked {
    answers: Arc<Mutex<Vec<Answer>>>,
    _job: Job<()>,
}

impl Asked {
    pub fn new(question: Question) -> Asked {
        let answers = Arc::new(Mutex::new(Vec::new()));
        let outbox = answers.clone();
        let mut work = Work::begin(question);
        let job = Job::spawn(move || {
            if let Some(answer) = work.think()
                && let Ok(mut outbox) = outbox.lock()
            {
                outbox.push(answer);
                wake();
            }
            work.is_done().then_some(())
        });
        Asked { answers, _job: job }
    }

    /// Those that have come since the last call.
    pub fn take_answers(&self) -> Vec<Answer> {
        self.answers.lock().map(|mut answers| std::mem::take(&mut *answers)).unwrap_or_default()
    }
}
