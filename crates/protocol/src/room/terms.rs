//! Matches and clocks.

use std::cmp::Ordering;
use std::num::NonZeroU8;
use std::time::Duration;

use mancala_contest::{Clock, TimeControl};
use mancala_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};

use super::{Room, wire};

/// How a room's games are played. The default is single games with no clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The most games in a match.
    pub games: NonZeroU8,
    /// Whether all are played, as Mangala's sets are, even when the leader cannot be caught.
    pub play_all: bool,
    pub clock: Option<TimeControl>,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { games: NonZeroU8::MIN, play_all: false, clock: None }
    }
}

/// The winner of an earlier game of the match, or nobody after a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Winner(#[serde(with = "wire::optional_side")] Option<Side>);

impl Room {
    /// Starts the clocks afresh under these terms.
    pub fn on_terms(self, terms: Terms) -> Room {
        Room { terms, clock: terms.clock.map(Clock::new), ..self }
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// How the games of this match ended that came before the one on the board.
    pub fn earlier_games(&self) -> impl Iterator<Item = Outcome> {
        self.winners.iter().map(|winner| winner.0.map_or(Outcome::Draw, Outcome::Win))
    }

    /// The result of the whole match, once it has one. To leave before then is to lose it.
    pub fn match_outcome(&self) -> Option<Outcome> {
        let played = Vec::from_iter(self.earlier_games().chain([self.outcome()?]));
        let [south, north] =
            Side::BOTH.map(|side| played.iter().filter(|&&it| it == Outcome::Win(side)).count());
        let to_come = usize::from(self.terms.games.get()).saturating_sub(played.len());
        if to_come > 0 && (self.terms.play_all || south.abs_diff(north) <= to_come) {
            let has_left = |&side: &Side| self.player(side).is_some_and(|player| player.left);
            return Side::BOTH.into_iter().find(has_left).map(|loser| Outcome::Win(!loser));
        }
        Some(match south.cmp(&north) {
            Ordering::Greater => Outcome::Win(Side::South),
            Ordering::Less => Outcome::Win(Side::North),
            Ordering::Equal => Outcome::Draw,
        })
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// Whose time is running, and how much they have. None runs before a game's first move, so that
    /// nobody loses any on the way to the board.
    pub fn running(&self) -> Option<(Side, Duration)> {
        let side = self.turn().filter(|_| !self.game.moves().is_empty())?;
        Some((side, self.clock?.left(side)))
    }

    /// Lets time pass, which may end the game.
    pub fn pass(&mut self, time: Duration) {
        if let (Some((side, _)), Some(clock)) = (self.running(), &mut self.clock) {
            clock.spend(side, time);
        }
        if self.out_of_time().is_some() {
            self.take_back = None;
        }
    }

    /// Lets time pass for show, stopping just short of the end, which only the referee calls.
    pub fn advance_for_display(&mut self, time: Duration) {
        let left = self.running().map_or(Duration::ZERO, |(_, left)| left);
        self.pass(time.min(left.saturating_sub(Duration::from_millis(1))));
    }

    pub fn out_of_time(&self) -> Option<Side> {
        self.clock?.run_out()
    }

    /// Enters the finished game in the match, or begins a new match.
    pub(super) fn score_game(&mut self) {
        match (self.match_outcome(), self.outcome()) {
            (None, Some(Outcome::Win(side))) => self.winners.push(Winner(Some(side))),
            (None, _) => self.winners.push(Winner(None)),
            (Some(_), _) => self.winners.clear(),
        }
    }
}
