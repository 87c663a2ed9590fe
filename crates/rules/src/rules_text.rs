//! Rules as text: a game's name, then the house rules that differ from the standard game.

use std::fmt;
use std::str::FromStr;

use crate::Rules;
use crate::text::{excerpt, without_spaces};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("unknown game `{0}`; the games are {games}", games = game_names())]
    UnknownGame(String),
    #[error("{game} has no house rule `{choice}`; {}", offered(*.game))]
    UnknownHouseRule { game: Rules, choice: String },
    #[error("the house rules `{0}` and `{1}` exclude one another")]
    Conflict(String, String),
}

fn game_names() -> String {
    let names: Vec<_> = Rules::games().map(Rules::name).collect();
    names.join(", ")
}

fn offered(game: Rules) -> String {
    let rules = game.house_rules().iter();
    let choices: Vec<_> = rules.flat_map(|rule| rule.choices).copied().collect();
    if choices.is_empty() { "it has none".into() } else { format!("it has {}", choices.join(", ")) }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let text = without_spaces(text).to_ascii_lowercase();
        let words: Vec<&str> = text.split(',').filter(|word| !word.is_empty()).collect();
        let first = words.first().copied().unwrap_or_default();
        // A game whose notation is another's with one more word is the closer match.
        let named = Rules::games().filter(|game| {
            let notation = game.notation();
            let is_written =
                notation.split(',').next() == Some(first) && words.contains(&game.name());
            is_written || game.name() == first
        });
        let game = named.max_by_key(|game| game.notation().len());
        let game = game.ok_or_else(|| RulesError::UnknownGame(excerpt(first)))?;

        let mut rules = game;
        let mut chosen: Vec<&str> = Vec::new();
        for &choice in words[1..].iter().filter(|&&word| word != game.name()) {
            rules = rules
                .with(choice)
                .ok_or_else(|| RulesError::UnknownHouseRule { game, choice: excerpt(choice) })?;
            let rule = game.house_rule_of(choice);
            match chosen.iter().find(|old| game.house_rule_of(old) == rule) {
                None => chosen.push(choice),
                Some(&old) if old == choice => {}
                Some(&old) => return Err(RulesError::Conflict(old.into(), choice.into())),
            }
        }
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.notation())?;
        let standard = self.standard().choices();
        let choices = self.choices().into_iter();
        choices
            .filter(|choice| !standard.contains(choice))
            .try_for_each(|choice| write!(f, ",{choice}"))
    }
}
