//! A search for one set of rules, asked in plain positions and run on the fastest form of them.

use mancala_rules::{Pit, Position, Rules, Situation};
use rand::Rng;

use crate::alpha_beta::{AlphaBeta, Paused};
use crate::handicap::Handicap;
use crate::inputs::grain;
use crate::kernels::{Kernel, with_kernel};
use crate::network::Network;
use crate::node::{Edge, Node};
use crate::score::{Bound, STONE, Score};
use crate::trail::Trail;
use crate::{knowledge, mcts};

pub struct Search {
    kernel: Kernel,
    alpha_beta: AlphaBeta,
}

impl Search {
    pub fn new(rules: Rules, network: Network) -> Search {
        Search {
            kernel: Kernel::new(rules),
            alpha_beta: AlphaBeta::new(network, grain(rules), None),
        }
    }

    pub fn handicapped(rules: Rules, handicap: Handicap) -> Search {
        let network = match handicap.judgement {
            0 => Network::blank(),
            percent => knowledge::network(rules).muted_to(percent),
        };
        let alpha_beta = AlphaBeta::new(network, grain(rules), Some(handicap));
        Search { kernel: Kernel::new(rules), alpha_beta }
    }

    pub fn nodes(&self) -> u64 {
        self.alpha_beta.nodes
    }

    /// Gets the table a step closer to fitting a search of `nodes`, and says when it does.
    pub fn prepare(&mut self, nodes: u64) -> bool {
        self.alpha_beta.table.prepare(nodes)
    }

    pub fn pause_after(&mut self, nodes: u64) {
        self.alpha_beta.pause_at = self.nodes() + nodes;
    }

    /// Forgets a paused question, so that another can be asked.
    pub fn abandon(&mut self) {
        self.alpha_beta.abandon();
    }

    /// See [`AlphaBeta::test`].
    pub(crate) fn test(
        &mut self,
        edge: &Edge<Situation>,
        target: Score,
        depth: u8,
    ) -> Result<Bound, Paused> {
        with_kernel!(&self.kernel, pack => {
            self.alpha_beta.trail = Trail::new(edge.node.past().iter().map(|it| pack(it).key()));
            self.alpha_beta.test(&edge.to(pack(edge.node.position())), target, depth)
        })
    }

    /// See [`mcts::choose`].
    pub fn mcts(
        &self,
        position: &Position,
        goes_on: impl Fn(u64) -> bool,
        rng: &mut impl Rng,
    ) -> Option<Pit> {
        let lead = position.lead(position.turn()?) * STONE;
        with_kernel!(&self.kernel, pack => mcts::choose(&pack(position), lead, goes_on, rng))
    }

    /// See [`AlphaBeta::move_reaching`].
    pub fn move_reaching(&self, situation: &Situation, score: Bound) -> Option<Pit> {
        with_kernel!(&self.kernel, pack => {
            let trail = Trail::new(situation.past().iter().map(|it| pack(it).key()));
            self.alpha_beta.move_reaching(&pack(situation.position()), &trail, score)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deepening::{Deepening, Scope};

    #[test]
    fn plain_positions_give_the_same_proofs_as_the_kernel() {
        for rules in Rules::games().filter(|&it| matches!(Kernel::new(it), Kernel::Packed(_))) {
            let position = Position::parse(rules, "1,0,14,0,2,0/0,1,0,1,1,0 9 12 N").unwrap();
            let values = |mut search: Search| -> Vec<_> {
                let deepening = Deepening::new(&position.into(), Scope::Every, 20_000_000)
                    .finished(&mut search);
                deepening.appraisals(None).iter().map(|it| it.value).collect()
            };
            let packed = values(Search::new(rules, knowledge::network(rules)));
            assert!(packed.iter().all(|value| value.is_proven()));
            for network in [knowledge::network(rules), Network::blank()] {
                let alpha_beta = AlphaBeta::new(network, 1, None);
                assert_eq!(values(Search { kernel: Kernel::Plain, alpha_beta }), packed);
            }
        }
    }
}
