//! The kernels' forms of a position, as nodes of the search.

mod oware;
mod packed;
mod toguz;

use mancala_kernels::KernelKind;
use mancala_kernels::packed::PackedKernel;
use mancala_rules::Rules;

pub use packed::PackedNode;

pub enum Kernel {
    Packed(PackedKernel),
    Oware,
    Toguz,
    Plain,
}

impl Kernel {
    pub fn new(rules: Rules) -> Kernel {
        match KernelKind::of(rules) {
            KernelKind::Packed(style) => Kernel::Packed(PackedKernel::new(style)),
            KernelKind::Oware => Kernel::Oware,
            KernelKind::Toguz => Kernel::Toguz,
            KernelKind::Plain => Kernel::Plain,
        }
    }
}

/// Evaluates `$body` with `$pack`, a function that gives the kernel's form of a position.
macro_rules! with_kernel {
    ($kernel:expr, $pack:ident => $body:expr) => {{
        use mancala_kernels::{oware::OwarePosition, toguz::ToguzPosition};
        use $crate::kernels::{Kernel, PackedNode};
        match $kernel {
            Kernel::Packed(kernel) => with_kernel!(@$pack = |it| PackedNode::new(kernel, it), $body),
            Kernel::Oware => with_kernel!(@$pack = |it| OwarePosition::new(it), $body),
            Kernel::Toguz => with_kernel!(@$pack = |it| ToguzPosition::new(it), $body),
            Kernel::Plain => with_kernel!(@$pack = |it| *it, $body),
        }
    }};
    (@$pack:ident = |$it:ident| $node:expr, $body:expr) => {{
        let $pack = |$it: &mancala_rules::Position| $node;
        $body
    }};
}
pub(crate) use with_kernel;

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::knowledge;
    use crate::network::Network;
    use crate::node::Node;
    use mancala_rules::{Pit, Position};

    fn assert_alike<N: Node>(position: &Position, pack: impl Fn(&Position) -> N, net: &Network) {
        let node = pack(position);
        assert_eq!(node.if_repeated(), position.if_repeated(), "{position}");
        assert_eq!(node.estimate(net), position.estimate(net), "{position}");
        for pit in (0..node.width()).map(Pit::from_index) {
            let (fast, plain) = (node.edge(pit), position.edge(pit));
            assert_eq!(fast.is_some(), plain.is_some(), "{position} | {pit}");
            let Some((fast, plain)) = fast.zip(plain) else { continue };
            assert_eq!(node.drops(pit), position.drops(pit), "{position} | {pit}");
            assert_eq!(fast.gain, plain.gain, "{position} | {pit}");
            assert_eq!(fast.node.in_play(), plain.node.in_play(), "{position} | {pit}");
            if plain.node.turn().is_some() {
                assert_eq!(fast.again, plain.again, "{position} | {pit}");
                assert_eq!(fast.node.key(), pack(&plain.node).key(), "{position} | {pit}");
            }
        }
    }

    #[test]
    fn every_kernel_plays_and_judges_as_the_rules_do() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for rules in Rules::games().flat_map(Rules::variations) {
            let games = if rules == rules.standard() { 1000 } else { 50 };
            let (kernel, network) = (Kernel::new(rules), knowledge::network(rules));
            for _ in 0..games {
                let start = Position::random_start(rules, &mut rng);
                let step = |it: &Position| it.play(it.moves().choose(&mut rng)?).ok();
                let game = std::iter::successors(Some(start), step).take(300);
                for position in game.filter(|it| it.turn().is_some()) {
                    with_kernel!(&kernel, pack => assert_alike(&position, pack, &network));
                }
            }
        }
    }
}
