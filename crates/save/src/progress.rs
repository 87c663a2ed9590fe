//! What the player has learnt.

use std::collections::BTreeSet;

use mancala_play::is_default;
use mancala_rules::Rules;
use serde::{Deserialize, Serialize};

/// Lessons and puzzles are known by ids that never change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether the question of a first run is still to be answered.
    #[serde(skip_serializing_if = "is_default")]
    pub newcomer: bool,
    /// What is said only once, and has been said.
    pub told: BTreeSet<Told>,
    pub lessons: BTreeSet<String>,
    pub puzzles: BTreeSet<String>,
    /// Those of `puzzles` that have been solved only with Hint.
    #[serde(skip_serializing_if = "is_default")]
    pub hinted: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Told {
    /// That the game of this name has a tutorial.
    Tutorial(String),
    /// What an extra turn is, when they first had one.
    ExtraTurn,
    Capture,
    /// That the wood or the stones of this name have been earned.
    Reward(String),
}

impl Told {
    pub fn tutorial(game: Rules) -> Told {
        Told::Tutorial(game.name().into())
    }
}

impl Progress {
    /// Adds what was learnt on another device. A puzzle solved unaided on either stays so.
    pub(crate) fn merge(&mut self, other: Progress) {
        let unaided = |it: &Progress| &it.puzzles - &it.hinted;
        self.hinted = &(&self.hinted | &other.hinted) - &(&unaided(self) | &unaided(&other));
        self.told.extend(other.told);
        self.lessons.extend(other.lessons);
        self.puzzles.extend(other.puzzles);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merged_puzzle_is_hinted_only_if_nobody_solved_it_unaided() {
        let set = |ids: &str| ids.chars().map(String::from).collect();
        let progress = |all, hinted| Progress {
            puzzles: set(all),
            hinted: set(hinted),
            ..Progress::default()
        };
        let mut ours = progress("abcd", "abc");
        ours.merge(progress("abdef", "ade"));
        assert_eq!(ours, progress("abcdef", "ace"));
    }
}
