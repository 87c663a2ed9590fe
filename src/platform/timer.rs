//! Waking the app at a set time.

use std::time::Duration;

use bevy::tasks::{ComputeTaskPool, Task};
use web_time::SystemTime;

/// The clock is read at least this often, since a timer may not count the time that a device is asleep.
const GLANCE: Duration = Duration::from_secs(5);

/// Wakes a sleeping app. Dropping it calls it off.
pub struct Alarm {
    due: SystemTime,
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
        Alarm { due, _task: ComputeTaskPool::get().spawn(ring) }
    }

    pub fn is_due(&self) -> bool {
        self.due <= SystemTime::now()
    }
}

async fn pause(time: Duration) {
    #[cfg(not(target_family = "wasm"))]
    async_io::Timer::after(time).await;
    #[cfg(target_family = "wasm")]
    super::system::pause(time.as_millis() as u32).await;
}
