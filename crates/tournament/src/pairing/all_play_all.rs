//! A round of an all-play-all: by the table, until a latecomer upsets that.

use mancala_rules::Side;

use super::matching::{Seeker, cheapest_pairs};
use crate::{Board, BoardResult, EntrantId, Round, Tournament, Verdict};

fn rounds_in_table(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// Berger's tables: one seat stays, and the others go round it. `index` counts the rounds from 0.
pub fn berger(seats: &[EntrantId], index: usize) -> Option<Round> {
    let circle = rounds_in_table(seats.len());
    if index >= circle {
        return None;
    }
    let pivot = index * circle.div_ceil(2) % circle;
    let fixed = if index.is_multiple_of(2) { [pivot, circle] } else { [circle, pivot] };
    let across = |step| [(pivot + step) % circle, (pivot + circle - step) % circle];
    let mut round = Round::default();
    for pair in [fixed].into_iter().chain((1..=circle / 2).map(across)) {
        match pair.map(|seat| seats.get(seat).copied()) {
            [Some(south), Some(north)] => round.boards.push(Board::between([south, north])),
            alone => round.byes.extend(alone.into_iter().flatten()),
        }
    }
    Some(round)
}

impl Tournament {
    pub(crate) fn follows_table(&self) -> bool {
        self.rounds.iter().all(|round| !round.is_off_table)
    }

    fn has_only_the_lot(&self, field: &[EntrantId]) -> bool {
        self.rounds.is_empty() || self.follows_table() && field.len() == self.lot().len()
    }

    /// Off the table it is the least that are needed, and may grow.
    pub(super) fn rounds_for_all(&self) -> usize {
        let field = self.field();
        if self.has_only_the_lot(&field) {
            return rounds_in_table(field.len());
        }
        let seekers = self.seekers(field.into_iter());
        self.rounds.len() + self.games_left(&seekers).into_iter().max().unwrap_or(0)
    }

    /// Whoever is not there forfeits. `None` once all have met.
    pub(super) fn round_for_all(&self, order: &[EntrantId]) -> Option<Round> {
        let mut round = if self.has_only_the_lot(order) {
            berger(order, self.rounds.len())?
        } else {
            self.catch_up(order)?
        };
        round.byes.retain(|&id| !round.is_off_table || self.is_present(id));
        for board in &mut round.boards {
            board.result = match board.players.map(|id| self.is_present(id)) {
                [true, true] => None,
                [true, false] => Some(BoardResult::forfeited_by(Side::North)),
                [false, true] => Some(BoardResult::forfeited_by(Side::South)),
                [false, false] => Some(Verdict::Nobody.into()),
            };
        }
        round.boards.sort_by_key(|board| board.result.is_some());
        Some(round)
    }

    /// Pairs those who have not met, and first those with the most games left. The games of one who
    /// sits out wait for them.
    fn catch_up(&self, order: &[EntrantId]) -> Option<Round> {
        let seekers =
            self.seekers(order.iter().copied().filter(|id| !self.entrants[id.index()].sits_out));
        let left = self.games_left(&seekers);
        let pairs = cheapest_pairs(seekers.len(), |one, other| {
            let cost = (2 * seekers.len() - left[one] - left[other]) as i64;
            self.have_a_game(&seekers[one], &seekers[other]).then_some(cost)
        });
        let boards = pairs.iter().map(|&[one, other]| seekers[one].board_with(&seekers[other]));
        let idle = (0..seekers.len()).filter(|index| !pairs.as_flattened().contains(index));
        let byes = idle.map(|index| seekers[index].id).collect();
        let round =
            Round { boards: boards.collect(), byes, is_off_table: true, ..Round::default() };
        (!pairs.is_empty()).then_some(round)
    }

    fn games_left(&self, seekers: &[Seeker]) -> Vec<usize> {
        let left = |one| seekers.iter().filter(|other| self.have_a_game(one, other)).count();
        seekers.iter().map(left).collect()
    }

    fn have_a_game(&self, one: &Seeker, other: &Seeker) -> bool {
        one.can_meet(other) && [one, other].iter().any(|it| !self.entrants[it.id.index()].removed)
    }
}
