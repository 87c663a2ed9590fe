//! Things that happen at set times, outside the frame loop.

use std::time::Duration;

use bevy::tasks::{ComputeTaskPool, ConditionalSend, Task};
use web_time::SystemTime;

/// The clock is read at least this often, since a timer may not count the time that a device is asleep.
const GLANCE: Duration = Duration::from_secs(5);

/// Wakes a sleeping app. Dropping it calls it off.
pub struct Alarm {
    _task: Task<()>,
}

impl Alarm {
    pub fn after(wait: Duration) -> Alarm {
        let due = SystemTime::now() + wait;
        let ring = async move {
            while let Ok(left) = due.duration_since(SystemTime::now()) {
                // A little over, since a timer may be a little early.
                pause(left.min(GLANCE) + Duration::from_millis(3)).await;
            }
            super::wake();
        };
        // The other pools may be busy with a search or a slow disk.
        Alarm { _task: ComputeTaskPool::get().spawn(ring) }
    }
}

/// Calls `task` every `period` until it returns `false`.
pub fn repeat(period: Duration, mut task: impl FnMut() -> bool + ConditionalSend + 'static) {
    #[cfg(not(target_family = "wasm"))]
    std::thread::spawn(move || {
        while task() {
            std::thread::sleep(period);
        }
    });
    #[cfg(target_family = "wasm")]
    wasm_bindgen_futures::spawn_local(async move {
        while task() {
            pause(period).await;
        }
    });
}

async fn pause(time: Duration) {
    #[cfg(not(target_family = "wasm"))]
    async_io::Timer::after(time).await;
    #[cfg(target_family = "wasm")]
    super::system::pause(time.as_millis() as u32).await;
}
