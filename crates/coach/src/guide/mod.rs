//! What there is to learn about each game. A game is one file of data, and one line in [`COURSES`].

mod avalanche;
mod bestemshe;
mod bohnenspiel;
mod congkak;
mod kalah;
mod mangala;
mod oware;
mod pallanguzhi;
mod toguz;

use mancala_rules::{Game, Rules};

use crate::exercise::{self, Exercise};
use crate::record::Notation;

const COURSES: &[Course] = &[
    kalah::COURSE,
    mangala::COURSE,
    oware::COURSE,
    toguz::COURSE,
    avalanche::COURSE,
    congkak::COURSE,
    pallanguzhi::COURSE,
    bohnenspiel::COURSE,
    bestemshe::COURSE,
];

/// A game's rules, tutorial and tips.
///
/// Each `id` names its messages in the translations: `ID` and `ID-title` for all, `ID-done` for a
/// lesson or tip, and `ID-task` for a tip. They take `$seeds`, the stones in a pit at the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guide {
    /// The rules, under the house rules in force.
    pub topics: Vec<Topic>,
    /// The ids of common questions about those rules.
    pub questions: Vec<&'static str>,
    /// One-move lessons, under the house rules in force.
    pub tutorial: Vec<Lesson>,
    /// Strategy, always for the standard game, since that is what the solver checked.
    pub tips: Vec<Lesson>,
}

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
    pub exercise: Exercise,
    /// Whether its words speak of pits by their numbers.
    pub numbered: bool,
}

impl Guide {
    pub fn of(rules: Rules) -> Guide {
        let Some(course) = Course::of(rules) else {
            return Guide::default();
        };
        let in_force = |entries: &'static [Entry]| entries.iter().filter(move |it| it.holds(rules));
        Guide {
            topics: (in_force(course.topics).filter_map(|it| it.topic(rules))).collect(),
            questions: in_force(course.questions).map(|it| it.id).collect(),
            tutorial: (in_force(course.tutorial).filter_map(|it| it.lesson(rules))).collect(),
            tips: (course.tips.iter().filter_map(|it| it.lesson(rules.standard()))).collect(),
        }
    }

    /// The ids of [`Guide::tutorial`], without the work of setting up its positions.
    pub fn lesson_ids(rules: Rules) -> Vec<&'static str> {
        let lessons = Course::of(rules).map_or(&[][..], |course| course.tutorial);
        lessons.iter().filter(|it| it.holds(rules)).map(|it| it.id).collect()
    }
}

/// One game's data.
pub(crate) struct Course {
    game: &'static str,
    topics: &'static [Entry],
    questions: &'static [Entry],
    tutorial: &'static [Entry],
    tips: &'static [Entry],
    /// Written by the `puzzles` example.
    pub puzzles: &'static str,
    pub notation: Notation,
}

impl Course {
    pub fn of(rules: Rules) -> Option<&'static Course> {
        COURSES.iter().find(|course| course.game == rules.name())
    }
}

struct Entry {
    id: &'static str,
    /// In notation, or empty for the start.
    position: &'static str,
    /// A picture's moves, or an exercise's answers.
    moves: &'static str,
    /// If there are any, one of these house-rule choices must be in force.
    choices: &'static [&'static str],
    numbered: bool,
}

const fn entry(id: &'static str) -> Entry {
    Entry { id, position: "", moves: "", choices: &[], numbered: false }
}

impl Entry {
    const fn at(self, position: &'static str) -> Entry {
        Entry { position, ..self }
    }

    const fn play(self, moves: &'static str) -> Entry {
        Entry { moves, ..self }
    }

    const fn under(self, choices: &'static [&'static str]) -> Entry {
        Entry { choices, ..self }
    }

    const fn numbered(self) -> Entry {
        Entry { numbered: true, ..self }
    }

    fn holds(&self, rules: Rules) -> bool {
        self.choices.is_empty() || rules.choices().iter().any(|it| self.choices.contains(it))
    }

    fn topic(&self, rules: Rules) -> Option<Topic> {
        let picture = exercise::replay(exercise::position(rules, self.position)?, self.moves)?;
        Some(Topic { id: self.id, picture, numbered: self.numbered })
    }

    fn lesson(&self, rules: Rules) -> Option<Lesson> {
        let exercise = Exercise::parse(exercise::position(rules, self.position)?, self.moves)?;
        Some(Lesson { id: self.id, exercise, numbered: self.numbered })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An entry that cannot be played would be left out without a word.
    #[test]
    fn every_entry_of_every_game_can_be_played() {
        for game in Rules::games() {
            let course = Course::of(game).unwrap();
            let choices = game.house_rules().iter().flat_map(|rule| rule.choices);
            for rules in choices.filter_map(|choice| game.with(choice)).chain([game]) {
                for entry in course.topics.iter().chain(course.tutorial) {
                    assert!(!entry.holds(rules) || entry.lesson(rules).is_some(), "{}", entry.id);
                    assert!(entry.choices.iter().all(|it| game.with(it).is_some()));
                }
            }
            assert_eq!(Guide::of(game).tips.len(), course.tips.len());
        }
    }
}
