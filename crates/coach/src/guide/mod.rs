//! What there is to learn about each game. A game is one file of data.

mod avalanche;
mod bestemshe;
mod bohnenspiel;
mod congkak;
mod course;
mod kalah;
mod mangala;
mod oware;
mod pallanguzhi;
mod toguz;

use mancala_rules::{AnyVariant, Rules};

use self::course::{Course, Entry};
pub use self::course::{Lesson, Topic};

pub(crate) fn course(rules: Rules) -> &'static Course {
    match rules.variant() {
        AnyVariant::Kalah(_) => &kalah::COURSE,
        AnyVariant::Mangala(_) => &mangala::COURSE,
        AnyVariant::Oware(_) => &oware::COURSE,
        AnyVariant::Toguz(_) => &toguz::COURSE,
        AnyVariant::Avalanche(_) => &avalanche::COURSE,
        AnyVariant::Congkak(_) => &congkak::COURSE,
        AnyVariant::Pallanguzhi(_) => &pallanguzhi::COURSE,
        AnyVariant::Bohnenspiel(_) => &bohnenspiel::COURSE,
        AnyVariant::Bestemshe(_) => &bestemshe::COURSE,
    }
}

/// A game's rules, tutorial and tips.
///
/// A topic's `id` and a lesson's `words` name its messages in the translations: `ID` and `ID-title`
/// for all, `ID-done` for a lesson or tip, and `ID-task` for a tip. They take `$seeds`, the stones in
/// a pit at the start, but `ID-done` takes `$stones`, which the answer adds to the store.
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

impl Guide {
    pub fn of(rules: Rules) -> Guide {
        let course = course(rules);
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
        course(rules).tutorial.iter().filter(|it| it.holds(rules)).map(|it| it.id).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An entry that cannot be played would be left out without a word.
    #[test]
    fn every_entry_of_every_game_can_be_played() {
        for game in Rules::games() {
            let course = course(game);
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
