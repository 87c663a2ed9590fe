//! A Swiss round: the cheapest way to pair everyone.

use std::cmp::Reverse;

use super::matching::{Seeker, cheapest_pairs};
use crate::{EntrantId, Points, Round, Tournament};

/// The most that a player's starts may differ from their replies, while that can be helped.
const FAIR_LEAD: i64 = 2;

// What each fault of a pair costs. Each outweighs those below it.
const ANOTHER_BYE: i64 = 1 << 44;
const UNFAIR_START: i64 = 1 << 36;
const UNLIKE_SCORES: i64 = 1 << 12;
const SAME_TURN_TO_START: i64 = 1 << 8;

impl Tournament {
    /// `None` if every way to pair them has two meet again.
    pub(super) fn swiss_round(&self, order: &[EntrantId]) -> Option<Round> {
        let mut seekers = self.seekers(order.iter().copied().filter(|&id| self.is_present(id)));
        seekers.sort_by_key(|seeker| Reverse(seeker.points));
        // In an odd round, the bye is one more player, below all the others.
        let (count, lowest) = (seekers.len().next_multiple_of(2), seekers.last()?.points);
        let pairs = cheapest_pairs(count, |upper, lower| {
            let apart = (lower - upper) as i64;
            match (&seekers[upper], seekers.get(lower)) {
                (one, Some(other)) => one.can_meet(other).then(|| cost(one, other) + apart),
                (one, None) => Some(
                    ANOTHER_BYE * one.byes as i64 + 4 * unlikeness(one.points, lowest) + 2 * apart,
                ),
            }
        });
        let mut round = Round::default();
        for &[upper, lower] in &pairs {
            match seekers.get(lower) {
                Some(other) => round.boards.push(seekers[upper].board_with(other)),
                None => round.byes.push(seekers[upper].id),
            }
        }
        (2 * pairs.len() == count).then_some(round)
    }
}

fn cost(one: &Seeker, other: &Seeker) -> i64 {
    let is_unfair = one.lead.min(other.lead) >= FAIR_LEAD || one.lead.max(other.lead) <= -FAIR_LEAD;
    let same_turn = (one.lead + other.lead).abs();
    UNFAIR_START * i64::from(is_unfair)
        + unlikeness(one.points, other.points)
        + SAME_TURN_TO_START * same_turn
}

/// It grows by the square, so that two small gaps are better than one large one.
fn unlikeness(one: Points, other: Points) -> i64 {
    UNLIKE_SCORES * i64::from(one.halves().abs_diff(other.halves())).pow(2)
}
