//! The form in which each game's rules, lessons and tips are written down.

use mancala_rules::{Game, Rules};

use crate::exercise::{self, Exercise};

/// One rule, and a few moves that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub id: &'static str,
    pub picture: Game,
    /// Whether its words speak of pits by their numbers.
    pub numbered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: &'static str,
    /// The id of its messages. Games share those of the lessons that teach the same thing.
    pub words: &'static str,
    pub exercise: Exercise,
    /// Whether its words speak of pits by their numbers.
    pub numbered: bool,
}

/// One game's data.
pub(crate) struct Course {
    pub topics: &'static [Entry],
    pub questions: &'static [Entry],
    pub tutorial: &'static [Entry],
    pub tips: &'static [Entry],
    /// Written by the `puzzles` example.
    pub puzzles: &'static str,
}

pub(crate) struct Entry {
    pub id: &'static str,
    words: &'static str,
    /// In notation, or empty for the start.
    position: &'static str,
    /// A picture's moves, or an exercise's answers.
    moves: &'static str,
    /// If there are any, one of these house-rule choices must be in force.
    pub choices: &'static [&'static str],
    numbered: bool,
}

pub const fn entry(id: &'static str) -> Entry {
    Entry { id, words: id, position: "", moves: "", choices: &[], numbered: false }
}

impl Entry {
    pub const fn says(self, words: &'static str) -> Entry {
        Entry { words, ..self }
    }

    pub const fn at(self, position: &'static str) -> Entry {
        Entry { position, ..self }
    }

    pub const fn play(self, moves: &'static str) -> Entry {
        Entry { moves, ..self }
    }

    pub const fn under(self, choices: &'static [&'static str]) -> Entry {
        Entry { choices, ..self }
    }

    pub const fn numbered(self) -> Entry {
        Entry { numbered: true, ..self }
    }

    pub fn holds(&self, rules: Rules) -> bool {
        self.choices.is_empty() || rules.choices().iter().any(|it| self.choices.contains(it))
    }

    pub fn topic(&self, rules: Rules) -> Option<Topic> {
        let start = exercise::position(rules, self.position)?;
        let picture = Game::parse(start, self.moves.split_whitespace()).ok()?;
        Some(Topic { id: self.id, picture, numbered: self.numbered })
    }

    pub fn lesson(&self, rules: Rules) -> Option<Lesson> {
        let exercise = Exercise::parse(exercise::position(rules, self.position)?, self.moves)?;
        Some(Lesson { id: self.id, words: self.words, exercise, numbered: self.numbered })
    }
}
