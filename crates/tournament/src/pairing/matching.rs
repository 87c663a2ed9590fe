//! Pairs as many as can be paired, and those at the least cost.

use mancala_rules::Side;

use crate::{Board, Cell, EntrantId, Points, Tournament};

/// More than all the costs of any round together, so that no saving is worth a pair.
const PAIR: i64 = 1 << 54;

/// What a pairing needs to know of a player.
pub struct Seeker {
    pub id: EntrantId,
    pub points: Points,
    /// By [`EntrantId::index`].
    met: Vec<bool>,
    pub byes: usize,
    /// Starts less replies.
    pub lead: i64,
    started_last: bool,
}

impl Tournament {
    pub(super) fn seekers(&self, ids: impl Iterator<Item = EntrantId>) -> Vec<Seeker> {
        let rows = self.crosstable();
        let seeker = |id: EntrantId| {
            let (row, mut met) = (&rows[id.index()], vec![false; rows.len()]);
            row.iter().filter_map(|cell| cell.opponent()).for_each(|it| met[it.index()] = true);
            let starts = Vec::from_iter(row.iter().filter_map(|cell| match *cell {
                Cell::Board { side, .. } if !cell.is_forfeit() => Some(side == Side::South),
                _ => None,
            }));
            Seeker {
                id,
                points: row.iter().map(|cell| cell.points()).sum(),
                met,
                byes: row.iter().filter(|cell| matches!(cell, Cell::Bye(_))).count(),
                lead: starts.iter().map(|&started| if started { 1 } else { -1 }).sum(),
                started_last: starts.last() == Some(&true),
            }
        };
        ids.map(seeker).collect()
    }
}

impl Seeker {
    pub fn can_meet(&self, other: &Seeker) -> bool {
        self.id != other.id && !self.met[other.id.index()]
    }

    /// Whoever has started less often starts, or else whoever did not start last.
    pub fn board_with(&self, other: &Seeker) -> Board {
        let starts = (self.lead, self.started_last) <= (other.lead, other.started_last);
        Board::between(if starts { [self.id, other.id] } else { [other.id, self.id] })
    }
}

/// Pairs among the numbers below `count`, each with the lower first, in the order of those. `cost`
/// is `None` for two that cannot be a pair.
pub fn cheapest_pairs(count: usize, cost: impl Fn(usize, usize) -> Option<i64>) -> Vec<[usize; 2]> {
    let mut weights = vec![0; count * count];
    for (low, high) in (0..count).flat_map(|high| (0..high).map(move |low| (low, high))) {
        let weight = cost(low, high).map_or(0, |cost| PAIR - cost);
        (weights[low * count + high], weights[high * count + low]) = (weight, weight);
    }
    let mates = integer_blossom::max_weight_matching(&weights, count).into_iter().enumerate();
    mates.filter_map(|(low, high)| Some([low, high.filter(|&high| high > low)?])).collect()
}
