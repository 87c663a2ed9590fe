//! The short lines that say why stones moved.

use mancala_engine::{CaptureKind, Side, Step};

use super::Players;
use crate::words::{Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    ExtraTurn(Side),
    Capture {
        by: Side,
        stones: u8,
        kind: CaptureKind,
    },
    Sweep {
        row: Side,
        stones: u8,
        to: Side,
    },
}

impl Caption {
    /// The caption for one step, or for the steps of one capture.
    pub fn of(steps: &[Step], mover: Side) -> Option<Caption> {
        let captured = |step: &Step| match *step {
            Step::Capture { stones, .. } => stones,
            _ => 0,
        };
        match *steps.first()? {
            Step::ExtraTurn => Some(Caption::ExtraTurn(mover)),
            Step::Capture { by, kind, .. } => {
                let stones = steps.iter().map(captured).sum();
                Some(Caption::Capture { by, stones, kind })
            }
            Step::Sweep { row, stones, to } => Some(Caption::Sweep { row, stones, to }),
            _ => None,
        }
    }

    pub fn text(self, words: &Words, players: &Players) -> String {
        let (id, side, stones) = match self {
            // Between friends, "go again" speaks to whoever just moved.
            Caption::ExtraTurn(_) if players.you.is_none() => {
                return say!(words, "caption-extra-turn", who = "you");
            }
            Caption::ExtraTurn(side) => ("caption-extra-turn", side, 0),
            Caption::Capture { by, stones, kind } => match kind {
                CaptureKind::EvenPit => ("caption-even-pit", by, stones),
                _ => ("caption-empty-pit", by, stones),
            },
            Caption::Sweep { row, stones, to } if row == to => ("caption-sweep-own", to, stones),
            Caption::Sweep { stones, to, .. } => ("caption-sweep-other", to, stones),
        };
        let (who, name) = (players.who(side), players.name(side));
        say!(words, id, who = who, name = name, stones = stones)
    }
}
