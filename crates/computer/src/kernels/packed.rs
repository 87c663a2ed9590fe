//! Kalah and Mangala, on the packed kernel. Stores are left out, as they do not change the play.

use mancala_kernels::packed::{PITS, Packed, PackedKernel, Played};
use mancala_rules::{Pit, Position, Side, hash};

use crate::network::Network;
use crate::node::{Edge, Node};
use crate::score::{STONE, Score};

#[derive(Clone, Copy)]
pub struct PackedNode<'a> {
    kernel: &'a PackedKernel,
    pits: Packed,
    in_play: u8,
}

impl<'a> PackedNode<'a> {
    pub fn new(kernel: &'a PackedKernel, position: &Position) -> PackedNode<'a> {
        let pits = Packed::new(position.board(), position.turn().unwrap_or(Side::South));
        PackedNode { kernel, pits, in_play: pits.stones() }
    }
}

impl Node for PackedNode<'_> {
    fn width(&self) -> usize {
        PITS
    }

    #[inline(always)]
    fn edge(&self, pit: Pit) -> Option<Edge<Self>> {
        if self.pits.own.pit(pit.index()) == 0 {
            return None;
        }
        let Played { next, again } = self.kernel.play(self.pits, pit.index());
        let in_play = next.stones();
        let mut edge = Edge {
            node: PackedNode { pits: next, in_play, ..*self },
            gain: Score::from(self.in_play - in_play) * STONE,
            again,
        };
        if next.is_over() {
            let share = self.kernel.leftovers(next.own.stones(), next.other.stones());
            edge.gain = edge.score((2 * Score::from(share) - Score::from(in_play)) * STONE);
            (edge.node.pits, edge.node.in_play) = (Packed::default(), 0);
        }
        Some(edge)
    }

    fn drops(&self, pit: Pit) -> usize {
        self.pits.own.pit(pit.index()).into()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        hash([self.pits.own.0, self.pits.other.0])
    }

    #[inline(always)]
    fn in_play(&self) -> u8 {
        self.in_play
    }

    #[inline(always)]
    fn estimate(&self, network: &Network) -> Score {
        let rows = [self.pits.own, self.pits.other];
        let pits: [u8; 2 * PITS] = std::array::from_fn(|pit| rows[pit / PITS].pit(pit % PITS));
        network.estimate(pits, self.in_play)
    }
}
