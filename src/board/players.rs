//! Who sits where, and how to speak of them.

use mancala_engine::{Outcome, Side};
use mancala_save::{Opponent, Settings, Sitting};

use crate::words::{Words, say};

#[derive(Clone, Debug)]
pub struct Players {
    /// The side at the bottom of a lying board, or on the right of an upright one.
    pub near: Side,
    /// The near player's name, then the far player's.
    pub names: [String; 2],
    /// The side that messages call "you". Two friends at one device both go by name.
    pub you: Option<Side>,
    /// Whether the far player sits opposite and reads upside down.
    pub face_to_face: bool,
}

impl Players {
    pub fn of(sitting: &Sitting, settings: &Settings, words: &Words) -> Players {
        let named = |index: usize, otherwise| match settings.names[index].trim() {
            "" => words.get(otherwise),
            name => name.to_owned(),
        };
        let friends = sitting.opponent == Opponent::Friend;
        Players {
            near: sitting.near,
            names: if friends {
                [named(0, "player-one"), named(1, "player-two")]
            } else {
                [named(0, "you"), words.get("computer")]
            },
            you: (!friends).then_some(sitting.near),
            face_to_face: friends && settings.face_to_face,
        }
    }

    pub fn name(&self, side: Side) -> &str {
        &self.names[usize::from(side != self.near)]
    }

    /// The `$who` by which a message chooses between "you" and a name.
    pub fn who(&self, side: Side) -> &'static str {
        if self.you == Some(side) { "you" } else { "other" }
    }

    pub fn reads_upside_down(&self, side: Side) -> bool {
        self.face_to_face && side != self.near
    }

    /// A message that is about one side and takes `$who` and `$name`.
    pub fn say(&self, words: &Words, id: &str, side: Side) -> String {
        say!(words, id, who = self.who(side), name = self.name(side))
    }

    pub fn verdict(&self, words: &Words, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(side) => self.say(words, "wins", side),
            Outcome::Draw => words.get("draw"),
        }
    }
}
