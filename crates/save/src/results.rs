//! Wins, draws and losses. They derive from the games.

use mancala_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::format::is_default;
use crate::{Opponent, SavedGame, Score};

/// All results in one game against one opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The game, without house rules.
    pub game: Rules,
    pub opponent: Opponent,
    /// The names that tell this pairing from others: two friends', or an online opponent's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub names: [String; 2],
    /// As the first of the two sees it.
    pub score: Score,
    /// Those of the wins against the computer in which Hint or Undo was used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped_wins: u32,
}

impl Tally {
    /// The results of `games`, added to `earlier` ones whose games are gone.
    pub fn all<'a>(earlier: &[Tally], games: impl Iterator<Item = &'a SavedGame>) -> Vec<Tally> {
        Tally::sum(earlier.iter().cloned().chain(games.filter_map(Tally::of)))
    }

    /// One tally for each pairing.
    pub(crate) fn sum(results: impl Iterator<Item = Tally>) -> Vec<Tally> {
        let mut tallies: Vec<Tally> = Vec::new();
        for result in results {
            let turned = result.clone().turned();
            let known = tallies.iter_mut().find_map(|tally| {
                let same = [&result, &turned].into_iter().find(|it| it.is_pairing_of(tally))?;
                Some((tally, same.score))
            });
            match known {
                Some((tally, score)) => {
                    tally.score = tally.score.zip(score, u32::saturating_add);
                    tally.helped_wins = tally.helped_wins.saturating_add(result.helped_wins);
                }
                None => tallies.push(result),
            }
        }
        tallies
    }

    pub fn unaided_wins(&self) -> u32 {
        self.score.wins.saturating_sub(self.helped_wins)
    }

    /// The same results as the other friend sees them. Only friends can change places.
    pub fn turned(mut self) -> Tally {
        if self.opponent == Opponent::Friend {
            self.names.reverse();
            std::mem::swap(&mut self.score.wins, &mut self.score.losses);
        }
        self
    }

    /// The result of one game, if it has one that counts.
    pub(crate) fn of(saved: &SavedGame) -> Option<Tally> {
        let outcome = saved.outcome().filter(|_| saved.counts())?;
        let mut score = Score::default();
        score.count(outcome, saved.near);
        let [near, far] = saved.names.each_ref().map(|name| name.trim().to_owned());
        let names = match saved.opponent {
            Opponent::Friend => [near, far],
            Opponent::Online => [String::new(), far],
            Opponent::Computer(_) => Default::default(),
        };
        let (game, opponent) = (saved.game.rules().standard(), saved.opponent);
        let helped_wins = if saved.helped && opponent.level().is_some() { score.wins } else { 0 };
        Some(Tally { game, opponent, names, score, helped_wins })
    }

    pub(crate) fn is_pairing_of(&self, other: &Tally) -> bool {
        (self.game, self.opponent, &self.names) == (other.game, other.opponent, &other.names)
    }
}
