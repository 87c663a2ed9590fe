//! What the search needs of a position. Any [`Position`] will do, and the kernels are faster.

use mancala_rules::{Pit, Position, Situation, key};

use crate::inputs::inputs;
use crate::network::Network;
use crate::score::{STONE, Score};

pub trait Node: Copy {
    /// What one of these costs, in the nodes that a budget counts.
    const COST: u64 = 1;

    fn width(&self) -> usize;

    /// `None` if the pit cannot be played.
    fn edge(&self, pit: Pit) -> Option<Edge<Self>>;

    /// The stones that playing `pit` lets fall.
    fn drops(&self, pit: Pit) -> usize;

    /// Evenly spread, and the same only for positions with the same future, repetitions aside.
    fn key(&self) -> u64;

    /// The stones in the pits; none once the game is over.
    fn in_play(&self) -> u8;

    fn estimate(&self, network: &Network) -> Score;

    /// What the mover gains if this position ends the game by coming again, where the rules say so.
    fn if_repeated(&self) -> Option<Score> {
        None
    }

    /// The most that either side can still add to its lead.
    fn stake(&self) -> Score {
        Score::from(self.in_play()) * STONE
    }
}

/// A move, and where it leads.
#[derive(Clone, Copy)]
pub struct Edge<N> {
    pub node: N,
    /// What the move adds to its player's lead.
    pub gain: Score,
    pub again: bool,
}

impl<N> Edge<N> {
    /// The move's score, given that of the position after it. An extra turn keeps the sign.
    #[inline]
    pub fn score(&self, rest: Score) -> Score {
        self.gain + if self.again { rest } else { -rest }
    }

    /// The same move, with another form of the position that it leads to.
    #[inline]
    pub fn to<M>(&self, node: M) -> Edge<M> {
        let Edge { gain, again, .. } = *self;
        Edge { node, gain, again }
    }
}

impl Edge<Situation> {
    /// `None` if the pit cannot be played.
    pub fn of(situation: &Situation, pit: Pit) -> Option<Edge<Situation>> {
        let next = situation.play(pit)?;
        Some(Edge::between(situation.position(), *next.position())?.to(next))
    }
}

impl Edge<Position> {
    #[inline]
    fn between(before: &Position, after: Position) -> Option<Edge<Position>> {
        let mover = before.turn()?;
        Some(Edge {
            node: after,
            gain: (after.lead(mover) - before.lead(mover)) * STONE,
            again: after.turn() == Some(mover),
        })
    }
}

impl Node for Position {
    const COST: u64 = 4;

    fn width(&self) -> usize {
        self.board().width()
    }

    #[inline]
    fn edge(&self, pit: Pit) -> Option<Edge<Self>> {
        Edge::between(self, self.play(pit).ok()?)
    }

    fn drops(&self, pit: Pit) -> usize {
        self.stones_sown(pit)
    }

    fn key(&self) -> u64 {
        key(self)
    }

    fn in_play(&self) -> u8 {
        self.board().in_pits()
    }

    #[inline(always)]
    fn estimate(&self, network: &Network) -> Score {
        network.estimate(inputs(self), self.in_play())
    }

    fn if_repeated(&self) -> Option<Score> {
        let mover = self.turn().filter(|_| self.rules().ends_on_repetition())?;
        Some((self.counted_lead(mover) - self.lead(mover)) * STONE)
    }
}
