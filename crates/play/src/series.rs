//! How a match stands, as one of its players sees it.

use mancala_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::Format;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Score {
    pub fn of(side: Side, outcomes: impl IntoIterator<Item = Outcome>) -> Score {
        let mut score = Score::default();
        for outcome in outcomes {
            match outcome {
                Outcome::Win(winner) if winner == side => score.wins += 1,
                Outcome::Win(_) => score.losses += 1,
                Outcome::Draw => score.draws += 1,
            }
        }
        score
    }

    pub fn games(self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    /// As the other player sees it.
    pub fn turned(self) -> Score {
        Score { wins: self.losses, losses: self.wins, ..self }
    }

    pub fn zip(self, other: Score, combine: fn(u32, u32) -> u32) -> Score {
        Score {
            wins: combine(self.wins, other.wins),
            draws: combine(self.draws, other.draws),
            losses: combine(self.losses, other.losses),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Series {
    pub format: Format,
    pub score: Score,
}

impl Series {
    /// The most games that the match can have.
    pub fn length(self) -> u32 {
        self.format.length().get().into()
    }

    pub fn is_over(self) -> bool {
        let left = self.length().saturating_sub(self.score.games());
        let lead = self.score.wins.abs_diff(self.score.losses);
        left == 0 || matches!(self.format, Format::BestOf(_)) && lead > left
    }
}
