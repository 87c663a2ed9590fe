//! The words for games, house rules and opponents.

use mancala_rules::Rules;
use mancala_save::Opponent;

use crate::animals;
use crate::i18n::Words;

impl Words {
    /// A message that each game has its own version of, such as `name`.
    pub fn of_game(&self, rules: Rules, what: &str) -> String {
        self.get(&format!("{}-{what}", rules.name()))
    }

    /// The game's word for a pit that has become the other player's, where one can.
    pub fn claim(&self, rules: Rules) -> String {
        if rules.claims_pits() { self.of_game(rules, "claim") } else { String::new() }
    }

    /// One choice of a house rule, such as `seeds=3`, under that rule's heading.
    pub fn house_rule(&self, choice: &str) -> String {
        self.get(&format!("choice-{}", choice.replace('=', "-")))
    }

    /// Each house rule that differs from the standard game, in words that stand alone.
    pub fn house_rules_in_force(&self, rules: Rules) -> Vec<String> {
        let choices = rules.choices().into_iter().zip(rules.standard().choices());
        let changed = choices.filter(|(choice, standard)| choice != standard);
        changed.map(|(it, _)| self.get(&format!("in-force-{}", it.replace('=', "-")))).collect()
    }

    /// "Friend", or the computer's level, or its animal where the level has no name.
    pub fn opponent(&self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Computer(level) if level.name().is_none() => animals::name(self, level),
            _ => self.get(&format!("opponent-{opponent}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::LANGUAGES;

    #[test]
    fn every_game_and_house_rule_has_its_words() {
        for words in LANGUAGES.iter().map(Words::new) {
            for game in Rules::games() {
                assert!(!words.of_game(game, "name").contains('-'));
                for choice in game.house_rules().iter().flat_map(|rule| rule.choices) {
                    assert!(!words.house_rule(choice).contains("choice-"));
                    let rules = game.with(choice).unwrap();
                    let in_force = words.house_rules_in_force(rules);
                    assert_eq!(in_force.len(), usize::from(rules != game));
                    assert_eq!(words.claim(rules).is_empty(), !rules.claims_pits());
                    assert!(!in_force.concat().contains("in-force-"));
                }
            }
        }
    }
}
