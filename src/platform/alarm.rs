//! Waking a sleeping app at a set time.

use std::sync::Arc;
use std::time::Duration;

use web_time::SystemTime;

/// The clock is read this often, since a timer may not count the time that a device is asleep.
const GLANCE: Duration = Duration::from_secs(5);

/// Dropping it calls it off.
pub struct Alarm {
    _wanted: Arc<()>,
}

impl Alarm {
    pub fn after(wait: Duration) -> Alarm {
        let (alarm, due) = (Arc::new(()), SystemTime::now() + wait);
        let wanted = Arc::downgrade(&alarm);
        super::repeat(GLANCE, move || {
            let is_due = SystemTime::now() >= due;
            if is_due {
                super::wake();
            }
            !is_due && wanted.strong_count() > 0
        });
        Alarm { _wanted: alarm }
    }
}
