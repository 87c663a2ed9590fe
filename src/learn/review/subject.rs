//! The game under review, and who played it.

use std::hash::{Hash, Hasher};

use mancala_coach::Record;
use mancala_engine::{Game, Side};

use crate::board::Players;
use crate::words::Words;

/// Characters. A record keeps a longer name, but no board has room for it.
const LONGEST_NAME: usize = 24;

#[derive(Debug, PartialEq, Eq)]
pub struct Subject {
    pub record: Record,
    near: Side,
    you: Option<Side>,
}

impl Subject {
    pub fn played(game: &Game, players: &Players, words: &Words) -> Subject {
        // Whoever is sent the record is not "You".
        let name = |side| Some(players.name(side)).filter(|&name| name != words.get("you"));
        Subject {
            record: Record {
                game: game.clone(),
                names: Side::BOTH.map(|side| name(side).unwrap_or_default().into()),
            },
            near: players.near,
            you: players.you,
        }
    }

    pub fn opened(record: Record) -> Subject {
        Subject { record, near: Side::South, you: None }
    }

    pub fn players(&self, words: &Words) -> Players {
        let name = |side: Side, otherwise| match self.record.names[side.index()].as_str() {
            "" if self.you == Some(side) => words.get("you"),
            "" => words.get(otherwise),
            name => name.chars().take(LONGEST_NAME).collect(),
        };
        Players {
            near: self.near,
            names: [name(self.near, "player-one"), name(!self.near, "player-two")],
            you: self.you,
            face_to_face: false,
        }
    }
}

impl Hash for Subject {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.record.game.moves().hash(state);
    }
}
