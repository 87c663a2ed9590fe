//! A player's wins, draws and losses. They derive from the library.

use mancala_play::{Score, is_default};
use mancala_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{Opponent, Participant, PlayerId, SavedGame};

/// All results in one game between two participants.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The game, without house rules.
    pub game: Rules,
    pub players: [Participant; 2],
    /// As the first of the two sees it.
    pub score: Score,
    /// Those of the wins against the computer in which Hint or Undo was used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped_wins: u32,
}

impl Tally {
    /// A player's results in `games`, added to `earlier` ones whose games are gone.
    pub fn all<'a>(
        player: PlayerId,
        earlier: &[Tally],
        games: impl Iterator<Item = SavedGame<'a>>,
    ) -> Vec<Tally> {
        let mut tallies = earlier.to_vec();
        for result in games.filter_map(|game| Tally::of(player, game)) {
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

    pub fn opponent(&self) -> Opponent {
        self.players[1].as_opponent()
    }

    pub fn unaided_wins(&self) -> u32 {
        self.score.wins.saturating_sub(self.helped_wins)
    }

    pub(crate) fn is_pairing_of(&self, other: &Tally) -> bool {
        (self.game, &self.players) == (other.game, &other.players)
    }

    /// The result of one game as `player` sees it, if it is theirs and counts.
    fn of(player: PlayerId, game: SavedGame) -> Option<Tally> {
        let SavedGame { of, played, .. } = game;
        let outcome = played.outcome().filter(|_| of.belongs_to(player) && game.counts())?;
        let (score, own) = (Score::of(of.near, [outcome]), Participant::Player(player));
        let is_helped = game.was_helped() && of.opponent().level().is_some();
        let mut tally = Tally {
            game: played.game().rules().standard(),
            players: of.players.clone(),
            score,
            helped_wins: if is_helped { score.wins } else { 0 },
        };
        if of.opponent() != Opponent::Friend {
            tally.players[0] = own;
        } else if tally.players[1] == own {
            tally = tally.turned();
        }
        Some(tally)
    }

    fn turned(mut self) -> Tally {
        self.players.reverse();
        Tally { score: self.score.turned(), ..self }
    }
}
