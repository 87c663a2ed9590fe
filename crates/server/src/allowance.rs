//! How often each address may do something. The usual crates cannot give a turn back, which a right
//! code needs.

use std::collections::HashMap;
use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::origin::Origin;

/// So many at once, and then so many a minute. It is written as `150,10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    burst: NonZeroU32,
    a_minute: NonZeroU32,
}

impl Rate {
    pub(crate) const fn new(burst: u32, a_minute: u32) -> Rate {
        let [burst, a_minute] = [NonZeroU32::new(burst), NonZeroU32::new(a_minute)];
        Rate { burst: burst.expect("it is not zero"), a_minute: a_minute.expect("nor is this") }
    }

    fn period(self) -> Duration {
        Duration::from_secs(60) / self.a_minute.get()
    }
}

impl FromStr for Rate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Rate, &'static str> {
        let numbers = text.split_once(',').map(|(a, b)| (a.trim().parse(), b.trim().parse()));
        match numbers {
            Some((Ok(burst), Ok(a_minute))) => Ok(Rate { burst, a_minute }),
            _ => Err("expected how many at once and how many a minute, such as 150,10"),
        }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.burst, self.a_minute)
    }
}

pub struct Allowance {
    rate: Rate,
    /// When each origin has its whole burst again.
    restored: Mutex<HashMap<Origin, Instant>>,
}

impl Allowance {
    pub fn new(rate: Rate) -> Allowance {
        Allowance { rate, restored: Mutex::default() }
    }

    /// Uses one turn, or says how long it is until the next.
    pub fn take(&self, origin: Origin) -> Result<(), Duration> {
        let (now, period, mut all) = (Instant::now(), self.rate.period(), self.all());
        let restored = all.entry(origin).or_insert(now);
        let owed = restored.saturating_duration_since(now) + period;
        match owed.saturating_sub(period * self.rate.burst.get()) {
            Duration::ZERO => *restored = now + owed,
            wait => return Err(wait),
        }
        Ok(())
    }

    pub fn give_back(&self, origin: Origin) {
        if let Some(restored) = self.all().get_mut(&origin) {
            *restored = restored.checked_sub(self.rate.period()).unwrap_or(*restored);
        }
    }

    /// Forgets the origins that have their whole burst.
    pub fn tidy(&self) {
        let (now, mut all) = (Instant::now(), self.all());
        all.retain(|_, restored| *restored > now);
        all.shrink_to_fit();
    }

    fn all(&self) -> MutexGuard<'_, HashMap<Origin, Instant>> {
        self.restored.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
