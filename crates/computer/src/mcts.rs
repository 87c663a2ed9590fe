//! Monte-Carlo tree search, kept small. It stands in for a person who goes by feel: they favour
//! the move after which random play tends to go their way.

use std::ops::Range;

use mancala_rules::Pit;
use rand::{Rng, RngExt};

use crate::node::{Edge, Node};
use crate::score::Score;

/// In sowings. Where stones circle a game may not end, and then goes to whoever leads.
const LONGEST_PLAYOUT: u32 = 400;

/// A move in the tree, and its results for the player who makes it.
struct Branch<N> {
    pit: Pit,
    edge: Edge<N>,
    replies: Range<usize>,
    visits: u32,
    wins_less_losses: i32,
}

/// The move chosen by a player who leads by `lead`, or `None` if the game is over. Before each
/// playout, `goes_on` is told what all of them will then have cost.
pub fn choose<N: Node>(
    node: &N,
    lead: Score,
    goes_on: impl Fn(u64) -> bool,
    rng: &mut impl Rng,
) -> Option<Pit> {
    let mut tree = Vec::new();
    let moves = grow(&mut tree, node);
    for visits in (0..).take_while(|&done| goes_on(u64::from(done + 1) * N::COST)) {
        explore(&mut tree, moves.clone(), visits, lead, rng);
    }
    let favourite = tree[moves].iter().max_by_key(|branch| branch.visits);
    favourite.map(|branch| branch.pit)
}

fn grow<N: Node>(tree: &mut Vec<Branch<N>>, node: &N) -> Range<usize> {
    let first = tree.len();
    tree.extend((0..node.width()).map(Pit::from_index).filter_map(|pit| {
        Some(Branch { pit, edge: node.edge(pit)?, replies: 0..0, visits: 0, wins_less_losses: 0 })
    }));
    first..tree.len()
}

/// Plays one game through the most promising of `moves`, and gives the mover's result as a sign.
fn explore<N: Node>(
    tree: &mut Vec<Branch<N>>,
    moves: Range<usize>,
    visits: u32,
    lead: Score,
    rng: &mut impl Rng,
) -> Score {
    let curiosity = (visits | 1).ilog2() as f32;
    let promise = |&index: &usize| {
        let visits = tree[index].visits as f32 + 0.01;
        (index, tree[index].wins_less_losses as f32 / visits + (curiosity / visits).sqrt())
    };
    let Some((chosen, _)) = moves.map(|index| promise(&index)).max_by(|a, b| a.1.total_cmp(&b.1))
    else {
        return lead.signum();
    };
    let Branch { edge, visits, .. } = tree[chosen];
    let sign = if edge.again { 1 } else { -1 };
    let lead = sign * (lead + edge.gain);
    if visits == 1 {
        tree[chosen].replies = grow(tree, &edge.node);
    }
    let result = sign
        * match visits {
            0 => play_at_random(edge.node, lead, rng),
            _ => explore(tree, tree[chosen].replies.clone(), visits, lead, rng),
        };
    tree[chosen].visits += 1;
    tree[chosen].wins_less_losses += i32::from(result);
    result
}

fn play_at_random<N: Node>(mut node: N, mut lead: Score, rng: &mut impl Rng) -> Score {
    let (mut sign, mut sowings) = (1, 0);
    while node.in_play() > 0 && lead.abs() <= node.stake() && sowings < LONGEST_PLAYOUT {
        if let Some(edge) =
            node.edge(Pit::from_index(rng.random_range(0..node.width() as u32) as usize))
        {
            lead += sign * edge.gain;
            sign = if edge.again { sign } else { -sign };
            (node, sowings) = (edge.node, sowings + 1);
        }
    }
    lead.signum()
}
