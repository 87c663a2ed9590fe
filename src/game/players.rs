//! Who sits where, and how to speak of them.

use mancala_play::Ending;
use mancala_rules::{Outcome, Position, Side};
use mancala_save::{GameView, Opponent};

use crate::animals;
use crate::i18n::{Words, say};

/// Characters. A record may have a longer name, but no board has room for it.
const LONGEST_NAME: usize = 24;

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
    pub fn of(saved: &GameView, words: &Words) -> Players {
        let mut names = Players::names(saved.opponent, &saved.names, words);
        let mut you = (saved.opponent != Opponent::Friend).then_some(saved.near);
        if let [Some(near), _] = saved.levels() {
            (names[0], you) = (animals::name(words, near), None);
        }
        Players { near: saved.near, names, you, face_to_face: false }
    }

    /// What to call two players, of whom either may have given no name.
    pub fn names(opponent: Opponent, given: &[String; 2], words: &Words) -> [String; 2] {
        let named = |seat: usize, otherwise| match given[seat].trim() {
            "" => words.get(otherwise),
            name => name.chars().take(LONGEST_NAME).collect(),
        };
        match opponent {
            Opponent::Friend => [named(0, "player-one"), named(1, "player-two")],
            Opponent::Online => [named(0, "you"), named(1, "online-friend")],
            Opponent::Computer(level) => [named(0, "you"), animals::name(words, level)],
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

    /// How a game ended, unless it was simply played out.
    pub fn ending(&self, words: &Words, ending: Ending) -> Option<String> {
        match ending {
            Ending::Resigned(side) => Some(self.say(words, "ending-resigned", side)),
            Ending::OutOfTime(side) => Some(self.say(words, "ending-out-of-time", side)),
            Ending::Agreed => Some(words.get("ending-agreed")),
            Ending::Drawn => Some(words.get("ending-drawn")),
            Ending::PlayedOut | Ending::Recorded(_) => None,
        }
    }

    /// Two scores, each by its owner's name. The near player's always comes first.
    pub fn score(&self, words: &Words, [near, far]: [impl ToString; 2]) -> String {
        let [one, other] = &self.names;
        say!(
            words,
            "score",
            one = one,
            other = other,
            near = near.to_string(),
            far = far.to_string()
        )
    }

    /// The two stores, the near player's first.
    pub fn stores(&self, position: &Position) -> [u8; 2] {
        [self.near, !self.near].map(|side| position.board().store(side))
    }
}
