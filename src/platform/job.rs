//! Work that runs in the background, a short slice at a time, so that it never stalls a frame.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::tasks::AsyncComputeTaskPool;

/// A browser runs jobs on the page's own thread, so they give way about twice a frame.
const BREATH: Duration = Duration::from_millis(8);

/// Dropping a job stops it after the slice that it is in, and its answer is never seen.
pub struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Job<T> {
    /// Calls `slice` until it gives an answer, and then wakes the app.
    pub fn spawn(mut slice: impl FnMut() -> Option<T> + Send + 'static) -> Job<T> {
        let answer = Arc::new(Mutex::new(None));
        let wanted = Arc::downgrade(&answer);
        let work = async move {
            // The frame that asked for the work is shown first.
            breathe().await;
            let mut rested = Instant::now();
            while wanted.strong_count() > 0 {
                if let Some(result) = slice() {
                    if let Some(Ok(mut answer)) = wanted.upgrade().as_deref().map(Mutex::lock) {
                        *answer = Some(result);
                    }
                    return super::wake();
                }
                if rested.elapsed() > BREATH {
                    breathe().await;
                    rested = Instant::now();
                }
            }
        };
        AsyncComputeTaskPool::get().spawn(work).detach();
        Job(answer)
    }

    /// The answer, once.
    pub fn take(&mut self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}

/// Lets other work have a turn: in a browser, the page itself.
async fn breathe() {
    #[cfg(target_family = "wasm")]
    super::system::breathe().await;
    #[cfg(not(target_family = "wasm"))]
    bevy::tasks::futures_lite::future::yield_now().await;
}
