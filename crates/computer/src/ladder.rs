//! Each game's levels, as `mancala-cli train levels` calibrated them.
//!
//! A line of the file is `GAME LEVEL SKILL RATING`, and then the match that it rests on.

use mancala_rules::{Level, Rules};

use crate::handicap::Skill;

const LADDERS: &str = include_str!("../data/levels.txt");

/// The rating of level 1, if it did not ease off.
pub const LOWEST_RATING: u16 = 400;
/// Easing off takes a random player's wins from about 40% to 60%, which is so many points.
const EASING: u16 = 140;

/// `None` for the strongest level, which has no handicap.
pub fn skill(rules: Rules, level: Level) -> Option<Skill> {
    level.stronger()?;
    let evenly_spread = 12 * (level.number() - 1);
    Some(Skill(field(rules, level, 2).unwrap_or(evenly_spread)))
}

/// A level's Elo rating in a game, from its matches against the level below.
pub fn rating(rules: Rules, level: Level) -> u16 {
    let evenly_spread = LOWEST_RATING + 200 * u16::from(level.number() - 1);
    field(rules, level, 3).unwrap_or(evenly_spread)
        - if level.weaker().is_none() { EASING } else { 0 }
}

/// House rules share their game's ladder. `None` for a game that has none yet.
fn field<T: std::str::FromStr>(rules: Rules, level: Level, column: usize) -> Option<T> {
    let mut lines = LADDERS.lines().filter(|line| line.split(' ').next() == Some(rules.name()));
    let line = lines.nth(usize::from(level.number() - 1))?;
    line.split_whitespace().nth(column)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_a_ladder_that_rises() {
        for rules in Rules::games() {
            for level in Level::all() {
                assert_eq!(field(rules, level, 1), Some(level.number()), "{rules}");
            }
            let skills: Vec<_> = Level::all().filter_map(|it| skill(rules, it)).collect();
            assert!(skills.is_sorted_by(|weaker, stronger| weaker < stronger), "{rules}");
            assert!(Level::all().map(|it| rating(rules, it)).is_sorted(), "{rules}");
        }
    }
}
