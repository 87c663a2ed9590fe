//! Moves that put the result beyond doubt. People play to win, so these come before any estimate.

use mancala_rules::{Outcome, Pit, Position, Side, Situation};

/// The later kind is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    /// It brings the mover's store past half of the stones, in a game that is played on.
    Clinches,
    /// It ends the game, and the mover has won.
    Wins,
}

impl Finish {
    pub fn of(situation: &Situation, pit: Pit) -> Option<Finish> {
        Finish::between(situation.position(), situation.play(pit)?.position())
    }

    pub fn between(before: &Position, after: &Position) -> Option<Finish> {
        let mover = before.turn()?;
        if after.outcome() == Some(Outcome::Win(mover)) {
            Some(Finish::Wins)
        } else {
            (is_out_of_reach(after, mover) && !is_out_of_reach(before, mover))
                .then_some(Finish::Clinches)
        }
    }
}

fn is_out_of_reach(position: &Position, side: Side) -> bool {
    position.lead(side) > position.board().in_pits().into()
}
