//! The short lines that say why stones moved.

use mancala_rules::{CaptureKind, Game, Rules, Side, Step};

use crate::game::Players;
use crate::i18n::{Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    ExtraTurn(Side),
    Capture { by: Side, stones: u8, kind: CaptureKind },
    Relay(Lift),
    RelayOver(Lift),
    LongRelay,
    CutShort,
    Pass(Side),
    Spare(Side),
    Repetition,
    Sweep { row: Side, stones: u8, to: Side },
}

/// Which pit is lifted when the hand is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lift {
    /// The one in which the last stone fell.
    Same,
    Following,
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
            Step::CutShort => Some(Caption::CutShort),
            Step::Pass { side } => Some(Caption::Pass(side)),
            Step::Spare { row } => Some(Caption::Spare(row)),
            Step::Repetition => Some(Caption::Repetition),
            Step::Sweep { row, stones, to } => Some(Caption::Sweep { row, stones, to }),
            Step::Lift { .. } | Step::Drop { .. } | Step::Claim { .. } => None,
        }
    }

    pub fn text(self, words: &Words, players: &Players, rules: Rules) -> String {
        let (why, side, stones) = match self {
            // Between friends, "go again" speaks to whoever just moved.
            Caption::ExtraTurn(_) if players.you.is_none() => {
                return say!(words, "caption-extra-turn", who = "you");
            }
            Caption::Relay(Lift::Same) => return words.get("caption-lift-same"),
            Caption::Relay(Lift::Following) => return words.get("caption-lift-following"),
            Caption::RelayOver(Lift::Same) => return words.get("caption-same-empty"),
            Caption::RelayOver(Lift::Following) => return words.get("caption-following-empty"),
            Caption::LongRelay => return words.get("caption-long-relay"),
            Caption::CutShort => return words.get("caption-cut-short"),
            Caption::Repetition => return words.get("caption-repetition"),
            Caption::ExtraTurn(side) => ("extra-turn", side, 0),
            Caption::Pass(side) => ("pass", side, 0),
            Caption::Spare(row) => ("spare", row, 0),
            Caption::Capture { by, stones, kind } => (kind.name(), by, stones),
            Caption::Sweep { row, stones, to } if row == to => ("sweep-own", to, stones),
            Caption::Sweep { stones, to, .. } => ("sweep-other", to, stones),
        };
        let (who, name) = (players.who(side), players.name(side));
        let (id, claim) = (format!("caption-{why}"), words.claim(rules));
        say!(words, &id, who = who, name = name, stones = stones, claim = claim)
    }

    /// The pass that follows a game's last move, if one does.
    pub fn of_pass(game: &Game) -> Option<Caption> {
        match game.steps(game.moves().len().checked_sub(1)?).pop()? {
            Step::Pass { side } => Some(Caption::Pass(side)),
            _ => None,
        }
    }
}
