//! The words for lessons, reasons and goals.

use mancala_coach::{Goal, Reason};
use mancala_rules::{Position, Rules, Side};

use crate::board::reason_for;
use crate::game::Players;
use crate::i18n::{Words, say};

/// A page's title, which names the game.
pub fn title(words: &Words, rules: Rules, id: &str) -> String {
    say!(words, id, game = words.of_game(rules, "name"))
}

/// One of the messages of an entry in a game's guide: `part` is empty or such as `-title`.
pub fn passage(words: &Words, rules: Rules, id: &str, part: &str) -> String {
    let seeds = Position::start(rules).board().row(Side::South)[0];
    say!(words, &format!("{id}{part}"), seeds = seeds)
}

/// A reason as a sentence, unless it points at nothing on the board.
pub fn sentence(words: &Words, reason: Reason, rules: Rules) -> Option<String> {
    let why = reason_for(words, reason, rules, &learner(words), Side::South);
    (reason != Reason::LongRun).then(|| format!("{why}."))
}

/// The learner always plays South.
pub fn learner(words: &Words) -> Players {
    Players {
        near: Side::South,
        names: [words.get("you"), words.get("learn-opponent")],
        you: Some(Side::South),
        face_to_face: false,
    }
}

pub fn goal(words: &Words, goal: Goal) -> String {
    match goal {
        Goal::Win { .. } => words.get("puzzle-win"),
        Goal::Take { stones } => say!(words, "puzzle-take", stones = stones),
    }
}
