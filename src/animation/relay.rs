//! A move that sows one handful after another. Each lift is explained, until there are too many.

use mancala_rules::{Place, Step};

use super::beat::Beat;
use super::caption::{Caption, Lift};

/// Each handful takes this share of the time of the one before, down to a limit.
const QUICKENING: f32 = 0.8;
const QUICKEST: f32 = 0.3;
/// So many handfuls after the first are explained, and so is the last.
const EXPLAINED: usize = 4;
/// Seconds, at normal speed, for all that lies between.
const LONGEST_MIDDLE: f32 = 6.0;

/// What has been seen of a move's handfuls so far.
#[derive(Default)]
pub struct Relay {
    last_drop: Option<Place>,
    lift: Option<Lift>,
    /// The first beat of each handful after the first.
    starts: Vec<usize>,
}

impl Relay {
    /// Takes in a step whose first beat has this index. Returns whether it lifts another handful.
    pub fn follow(&mut self, step: Step, beat: usize) -> bool {
        match (step, self.last_drop) {
            (Step::Drop { into }, _) => self.last_drop = Some(into),
            (Step::Lift { from, .. }, Some(last)) => {
                self.lift = Some(if from == last { Lift::Same } else { Lift::Following });
                self.starts.push(beat);
                return true;
            }
            _ => {}
        }
        false
    }

    /// Why the sowing has gone on, if it has.
    pub fn caption(&self) -> Option<Caption> {
        self.lift.map(Caption::Relay)
    }

    /// The share of their usual time that the pauses in this handful take.
    pub fn haste(&self) -> f32 {
        QUICKENING.powi(self.starts.len().saturating_sub(1) as i32).max(QUICKEST)
    }

    /// Says why it stopped, where nothing else does, and hurries through the middle of a long one.
    pub fn finish(self, beats: &mut Vec<Beat>) {
        let (Some(lift), Some(&last)) = (self.lift, self.starts.last()) else { return };
        if let Some(beat) = beats.last().filter(|beat| beat.caption == self.caption()) {
            // A last stone in the store may have ended the game.
            let in_pit = matches!(self.last_drop, Some(Place::Pit(..)));
            let caption = in_pit.then_some(Caption::RelayOver(lift));
            let fallen = beat.fallen.clone();
            beats.push(Beat { caption, fallen, ..Beat::pause(&beat.to, beat.mover) });
        }
        let middle = &mut beats[*self.starts.get(EXPLAINED).unwrap_or(&last)..last];
        let seconds: f32 = middle.iter().map(|beat| beat.seconds).sum();
        for beat in middle {
            beat.seconds *= (LONGEST_MIDDLE / seconds).min(1.0);
            // Captions that change this fast could not be read.
            beat.caption = Some(Caption::LongRelay);
        }
    }
}
