//! A game clock with an increment.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use mancala_rules::Side;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Each player's time, and what each finished turn adds. It is written in seconds, as `180+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct TimeControl {
    seconds: u16,
    increment: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a clock is written as `180+2`: 1 to 65535 seconds, and an increment of up to 255")]
pub struct TimeControlError;

impl TimeControl {
    /// What a player chooses from.
    pub const USUAL: [TimeControl; 3] = [
        TimeControl { seconds: 3 * 60, increment: 2 },
        TimeControl { seconds: 5 * 60, increment: 5 },
        TimeControl { seconds: 15 * 60, increment: 10 },
    ];

    pub fn time(self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    pub fn increment(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<TimeControl, TimeControlError> {
        let (seconds, increment) = text.split_once('+').ok_or(TimeControlError)?;
        match (seconds.parse(), increment.parse()) {
            (Ok(seconds @ 1..), Ok(increment)) => Ok(TimeControl { seconds, increment }),
            _ => Err(TimeControlError),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}+{}", self.seconds, self.increment)
    }
}

/// The time that each player has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// In milliseconds, by [`Side::index`].
    left: [u32; 2],
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, left: [milliseconds(control.time()); 2] }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    pub fn left(&self, side: Side) -> Duration {
        Duration::from_millis(self.left[side.index()].into())
    }

    /// The player who has no time left.
    pub fn run_out(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.left(side).is_zero())
    }

    pub(crate) fn spend(&mut self, side: Side, time: Duration) {
        self.set(side, self.millis(side).saturating_sub(milliseconds(time)));
    }

    pub(crate) fn millis(&self, side: Side) -> u32 {
        self.left[side.index()]
    }

    pub(crate) fn set(&mut self, side: Side, millis: u32) {
        self.left[side.index()] = millis;
    }
}

/// To the nearest, so that many short spans add up truly.
pub(crate) fn milliseconds(time: Duration) -> u32 {
    ((time.as_micros() + 500) / 1000).try_into().unwrap_or(u32::MAX)
}
