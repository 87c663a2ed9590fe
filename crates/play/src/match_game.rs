//! One game of a match: its start, its moves with the time left after each, and how it ended.

use std::borrow::Cow;
use std::time::Duration;

use mancala_rules::{Game, IllegalMove, Outcome, Pit, Position, Side};
use serde::{Deserialize, Serialize};

use crate::clock::milliseconds;
use crate::{Clock, Ending, TimeControl};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchGame {
    game: Game,
    /// As it stands now, which is part of the way through the mover's thinking.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    /// The milliseconds that its mover had left after each move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    times: Vec<u32>,
    /// An ending that the moves do not show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stopped: Option<Ending>,
}

impl MatchGame {
    pub(crate) fn new(start: Position, control: Option<TimeControl>) -> MatchGame {
        MatchGame::from(Game::new(start)).timed(control.map(Clock::new), Vec::new())
    }

    /// For a game that was played elsewhere. `times` may be unknown.
    pub fn timed(self, clock: Option<Clock>, times: Vec<u32>) -> MatchGame {
        MatchGame { clock, times, ..self }
    }

    /// For a game that was played elsewhere.
    pub fn ended(self, ending: Option<Ending>) -> MatchGame {
        MatchGame { stopped: ending.filter(|&it| it != Ending::PlayedOut), ..self }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// The milliseconds that its mover had left after each move.
    pub fn times(&self) -> &[u32] {
        &self.times
    }

    pub fn ending(&self) -> Option<Ending> {
        match (self.stopped, self.game.position().turn()) {
            (Some(Ending::Recorded(_)), _) | (_, Some(_)) => self.stopped,
            (_, None) => Some(Ending::PlayedOut),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending()?.outcome(&self.game)
    }

    /// The player to move, unless the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.game.position().turn().filter(|_| self.ending().is_none())
    }

    /// The game as a board shows it: after an agreed stop, with the last stones counted.
    pub fn on_board(&self) -> Cow<'_, Game> {
        self.ending().map_or(Cow::Borrowed(&self.game), |ending| ending.on_board(&self.game))
    }

    /// Who made each move.
    pub fn movers(&self) -> impl DoubleEndedIterator<Item = Side> + ExactSizeIterator {
        let played_from = &self.game.positions()[..self.game.moves().len()];
        played_from.iter().map(|from| from.turn().expect("a move was played from there"))
    }

    /// Whether this is `earlier`, as it was or as it has been played on since.
    pub fn continues(&self, earlier: &MatchGame) -> bool {
        let (moves, known) = (self.game.moves(), earlier.game.moves());
        self.game.start() == earlier.game.start()
            && match earlier.outcome() {
                None => moves.starts_with(known),
                outcome => moves == known && self.outcome() == outcome,
            }
    }

    pub(crate) fn stop(&mut self, ending: Ending) {
        self.stopped = Some(ending);
    }

    pub(crate) fn play(&mut self, mover: Side, pit: Pit) -> Result<(), IllegalMove> {
        self.fill_times();
        let index = self.game.moves().len();
        self.game.play(pit)?;
        let earned = self.earned_by(index);
        if let Some(clock) = &mut self.clock {
            clock.set(mover, clock.millis(mover).saturating_add(earned));
            self.times.push(clock.millis(mover));
        }
        Ok(())
    }

    /// Goes back to the moment at which move `index` was about to be made, on both clocks too.
    pub(crate) fn take_back(&mut self, index: usize) {
        self.fill_times();
        if let Some(now) = self.clock {
            let mut clock = Clock::new(now.control());
            for (at, (mover, &left)) in self.movers().zip(&self.times).enumerate().take(index + 1) {
                let unearned = if at == index { self.earned_by(index) } else { 0 };
                // Its player had some time left, since they moved.
                clock.set(mover, left.saturating_sub(unearned).max(1));
            }
            self.clock = Some(clock);
            self.times.truncate(index);
        }
        self.game.truncate(index);
    }

    pub(crate) fn spend(&mut self, side: Side, time: Duration) {
        let Some(clock) = &mut self.clock else { return };
        clock.spend(side, time);
        self.stopped = clock.run_out().map(Ending::OutOfTime);
    }

    /// Gives `side` back what they have lost since they had `millis`.
    pub(crate) fn refund(&mut self, side: Side, millis: u32) {
        if let Some(clock) = &mut self.clock {
            clock.set(side, clock.millis(side).max(millis));
        }
    }

    /// A turn earns one increment, with the last of its sowings.
    fn earned_by(&self, index: usize) -> u32 {
        let [from, to] = [index, index + 1].map(|at| self.game.positions()[at].turn());
        let clock = self.clock.filter(|_| to == from.map(|mover| !mover));
        clock.map_or(0, |clock| milliseconds(clock.control().increment()))
    }

    /// Where the times of moves are unknown, the clock as it stands is the nearest to them.
    fn fill_times(&mut self) {
        if let Some(clock) = self.clock.filter(|_| self.times.len() != self.game.moves().len()) {
            self.times = self.movers().map(|mover| clock.millis(mover)).collect();
        }
    }
}

impl From<Game> for MatchGame {
    fn from(game: Game) -> MatchGame {
        MatchGame { game, clock: None, times: Vec::new(), stopped: None }
    }
}
