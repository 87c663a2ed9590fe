//! A beat carries the stones to their next arrangement.

use std::ops::Range;

use mancala_art::Sound;
use mancala_rules::{Place, Side};

use super::caption::Caption;
use super::stones::Stones;

/// Seconds at normal speed.
pub const NOTICE: f32 = 0.4;
const REARRANGE: f32 = 0.38;
/// The share of a beat over which a crowd of stones sets off one after another.
pub const STAGGER: f32 = 0.4;

/// What a move earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// `at` is the pit that is taken first.
    Capture {
        at: Place,
        by: Side,
        stones: u8,
    },
    ExtraTurn(Side),
    /// Stones are counted into the store of `to`, which held `before`.
    Count {
        to: Side,
        before: u8,
    },
}

pub struct Beat {
    pub to: Stones,
    pub seconds: f32,
    /// The share of it over which the stones set off: 0 for one handful.
    pub stagger: f32,
    pub mover: Option<Side>,
    pub caption: Option<Caption>,
    /// Heard as the beat ends.
    pub sound: Option<Sound>,
    /// Lit as the beat ends, and throughout if it has a caption.
    pub lit: Vec<Place>,
    /// The moment that it tells, and which part of that, from 0 to 1.
    pub moment: Option<(Moment, Range<f32>)>,
    /// Where each stone of the latest handful has fallen, once the beat has ended.
    pub fallen: Vec<Place>,
}

impl Beat {
    /// A moment in which to look at the stones as they are.
    pub fn pause(stones: &Stones, mover: Option<Side>) -> Beat {
        Beat {
            to: stones.clone(),
            seconds: NOTICE,
            stagger: 0.0,
            mover,
            caption: None,
            sound: None,
            lit: Vec::new(),
            moment: None,
            fallen: Vec::new(),
        }
    }

    /// Stones going back to where they were, or out for a new game.
    pub fn rearrangement(to: &Stones) -> Beat {
        Beat { seconds: REARRANGE, stagger: STAGGER, ..Beat::pause(to, None) }
    }
}
