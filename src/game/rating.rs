//! An estimate of the player's strength, on the scale of the computer's levels.

use std::f32::consts::LN_10;

use mancala_computer::ladder::rating;
use mancala_rules::{Outcome, Rules};
use mancala_save::SavedGame;

/// Where a player is taken to stand before any game, and how far off that may be.
const FIRST_GUESS: Rating = Rating { points: 700.0, doubt: 350.0 };
/// People improve, so the estimate never settles further than this.
const LEAST_DOUBT: f32 = 80.0;
const LOWEST: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f32,
    /// One standard deviation.
    doubt: f32,
}

impl Rating {
    /// After each of `games` that was a fair trial at `game`: against the computer, from the start,
    /// and without Hint or Undo.
    pub fn history<'a>(game: Rules, games: impl Iterator<Item = SavedGame<'a>>) -> Vec<Rating> {
        let is_fair = |it: &SavedGame| {
            let start = it.played.game().start();
            let is_even = start.board() == start.turned().board();
            start.rules().standard() == game && is_even && it.counts() && !it.was_helped()
        };
        let mut games = Vec::from_iter(games.filter(is_fair));
        games.sort_by_key(|saved| saved.recency());
        let trials = games.into_iter().filter_map(|SavedGame { of, played, .. }| {
            let score = match played.outcome()? {
                Outcome::Win(winner) => f32::from(winner == of.near()),
                Outcome::Draw => 0.5,
            };
            Some((rating(played.game().rules(), of.opponent().level()?), score))
        });
        let follow = |rating: &mut Rating, (opponent, score): (u16, f32)| {
            *rating = rating.after(opponent.into(), score);
            Some(*rating)
        };
        trials.scan(FIRST_GUESS, follow).collect()
    }

    /// Glicko's step, against an opponent whose rating is certain.
    fn after(self, opponent: f32, score: f32) -> Rating {
        let slope = LN_10 / 400.0;
        let expected = 1.0 / (1.0 + (slope * (opponent - self.points)).exp());
        let variance = 1.0 / (self.doubt.powi(-2) + slope * slope * expected * (1.0 - expected));
        Rating {
            points: (self.points + slope * variance * (score - expected)).max(LOWEST),
            doubt: variance.sqrt().max(LEAST_DOUBT),
        }
    }

    /// To the nearest ten, since it is no surer than that.
    pub fn rounded(self) -> u16 {
        (self.points / 10.0).round() as u16 * 10
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_steady_score_leads_to_the_rating_that_elo_gives_it() {
        // Three wins in four is a lead of 191 points.
        let scores = [1.0, 1.0, 0.0, 1.0].into_iter().cycle().take(200);
        let rating = scores.fold(FIRST_GUESS, |rating, score| rating.after(1300.0, score));
        assert!((rating.points - 1491.0).abs() < 20.0, "{rating:?}");
    }

    proptest! {
        #![proptest_config(mancala_test_support::seeded(64))]

        #[test]
        fn a_win_never_lowers_it_and_a_loss_never_raises_it(
            games in prop::collection::vec((0f32..4000.0, any::<bool>()), 1..80),
        ) {
            games.into_iter().fold(FIRST_GUESS, |before, (opponent, won)| {
                let after = before.after(opponent, won.into());
                assert!(if won { after.points >= before.points } else { after.points <= before.points });
                assert!(after.points >= LOWEST && after.doubt <= before.doubt + 0.01);
                after
            });
        }
    }
}
