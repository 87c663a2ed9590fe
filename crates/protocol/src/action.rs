//! What a seated player can do.

use mancala_play::Phrase;
use mancala_rules::Pit;
use mancala_tournament::Order;
use serde::{Deserialize, Serialize};

use crate::Name;

/// An action with the number that makes it happen once, however often it is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    /// Higher than that of the player's every earlier act.
    pub id: u32,
    #[serde(flatten)]
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Action {
    Move {
        /// The move's place in the game, counting from 1.
        number: usize,
        pit: Pit,
    },
    Resign,
    /// Asks to take back one's latest move, and any replies to it.
    AskTakeBack,
    AnswerTakeBack {
        agree: bool,
    },
    /// Offers or accepts another game.
    Rematch,
    Say {
        phrase: Phrase,
    },
    Rename {
        name: Name,
    },
    /// Gives up the seat for good, resigning any game in play.
    Leave,
    /// Offers or agrees to stop a game whose stones circle, and count them.
    Count,
    /// Offers or accepts a draw.
    OfferDraw,
    DeclineDraw,
    /// For the organiser of a tournament.
    Organise {
        order: Order,
    },
}

impl Action {
    /// What it is to the referee. The rest concern only the room.
    pub fn for_referee(&self) -> Option<mancala_play::Act> {
        use mancala_play::Act;
        Some(match *self {
            Action::Move { pit, .. } => Act::Move(pit),
            Action::Resign => Act::Resign,
            Action::AskTakeBack => Act::AskTakeBack,
            Action::AnswerTakeBack { agree } => Act::AnswerTakeBack { agree },
            Action::Rematch => Act::PlayAgain,
            Action::Leave => Act::Leave,
            Action::Count => Act::Count,
            Action::OfferDraw => Act::OfferDraw,
            Action::DeclineDraw => Act::DeclineDraw,
            Action::Say { .. } | Action::Rename { .. } | Action::Organise { .. } => return None,
        })
    }
}
