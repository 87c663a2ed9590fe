//! What each animal has to say.

use mancala_rules::Level;

use crate::i18n::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greeting,
    Captures,
    IsCaptured,
    OwnChain,
    TheirChain,
    /// The player has moved stones that it was about to capture.
    NearMiss,
    /// The player has taken the lead from well behind.
    Comeback,
    Wins,
    Loses,
}

/// The `nth` thing that it says on such an occasion, from 0, if it has so many.
pub fn remark(words: &Words, level: Level, occasion: Occasion, nth: usize) -> Option<String> {
    let part = match occasion {
        Occasion::Greeting => "greeting",
        Occasion::Captures => "captures",
        Occasion::IsCaptured => "is-captured",
        Occasion::OwnChain => "own-chain",
        Occasion::TheirChain => "their-chain",
        Occasion::NearMiss => "near-miss",
        Occasion::Comeback => "comeback",
        Occasion::Wins => "wins",
        Occasion::Loses => "loses",
    };
    words.get(&format!("animal-{}-{part}", level.number())).lines().nth(nth).map(String::from)
}

pub fn temperament(words: &Words, level: Level) -> String {
    words.get(&format!("animal-{}-temperament", level.number()))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::Occasion::*;
    use super::*;
    use crate::i18n::LANGUAGES;

    #[test]
    fn each_animal_has_twelve_short_things_of_its_own_to_say_in_every_language() {
        let occasions =
            [Greeting, Captures, IsCaptured, OwnChain, TheirChain, NearMiss, Comeback, Wins, Loses];
        for words in LANGUAGES.iter().map(Words::new) {
            let mut all = BTreeSet::new();
            for level in Level::all() {
                let words = &words;
                let of = |occasion| (0..).map_while(move |nth| remark(words, level, occasion, nth));
                let lines = Vec::from_iter(occasions.into_iter().flat_map(of));
                assert_eq!(lines.len(), 12, "{lines:?}");
                for line in lines {
                    assert!(line.chars().count() <= 36 && all.insert(line.clone()), "{line}");
                }
            }
        }
    }
}
