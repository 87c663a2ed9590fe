//! Who plays whom next, and who starts. No two meet twice.

use std::cmp::Reverse;

use mancala_rules::Side;

use crate::round::{boards_of, byes_of, points_of};
use crate::{Board, EntrantId, Points, Round};

/// The most that a player's starts may differ from their replies, while that can be helped.
const FAIR_LEAD: i32 = 2;
/// The search for a Swiss pairing gives up after trying this many pairs.
const MOST_TRIES: u32 = 20_000;

/// How many rounds it takes for all to play all.
pub fn rounds_for_all(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// Berger's tables: one seat stays, and the others go round it. `field` began the tournament,
/// `players` are still in it, and `number` counts from 0.
pub fn all_play_all(field: &[EntrantId], players: &[EntrantId], number: usize) -> Option<Round> {
    let circle = rounds_for_all(field.len());
    if number >= circle {
        return None;
    }
    let pivot = number * circle.div_ceil(2) % circle;
    let fixed = if number.is_multiple_of(2) { [pivot, circle] } else { [circle, pivot] };
    let across = |step| [(pivot + step) % circle, (pivot + circle - step) % circle];
    let mut round = Round::default();
    for seats in [fixed].into_iter().chain((1..=circle / 2).map(across)) {
        match seats.map(|seat| field.get(seat).copied().filter(|id| players.contains(id))) {
            [Some(south), Some(north)] => round.boards.push(Board([south, north], None)),
            alone => round.byes.extend(alone.into_iter().flatten()),
        }
    }
    Some(round)
}

struct Seeker {
    id: EntrantId,
    points: Points,
    met: Vec<EntrantId>,
    byes: usize,
    /// Starts less replies.
    lead: i32,
    started_last: bool,
}

/// From the top down, each meets the nearest in score. The lowest of those with the fewest byes
/// sits out an odd round.
pub fn swiss(players: &[EntrantId], rounds: &[Round]) -> Option<Round> {
    let mut seekers = Vec::from_iter(players.iter().map(|&id| Seeker::of(rounds, id)));
    seekers.sort_by_key(|seeker| Reverse(seeker.points));
    let mut idlers = Vec::from_iter(seekers.iter().rev().map(Some));
    idlers.sort_by_key(|idler| idler.map(|it| it.byes));
    if seekers.len().is_multiple_of(2) {
        idlers = vec![None];
    }
    idlers.iter().find_map(|idler| {
        let byes = Vec::from_iter(idler.map(|it| it.id));
        let by_score = Vec::from_iter(seekers.iter().filter(|it| !byes.contains(&it.id)));
        // From the top down, those who are owed a start may be left with only one another.
        let mut by_need = by_score.clone();
        by_need.sort_by_key(|seeker| Reverse(seeker.lead.abs()));
        let from_below = Vec::from_iter(by_score.iter().rev().copied());
        let fair = [&by_score, &from_below, &by_need].map(|order| (order, FAIR_LEAD));
        let mut tries = fair.into_iter().chain([(&by_score, i32::MAX)]);
        let boards = tries.find_map(|(order, most_lead)| {
            Search { most_lead, tries_left: MOST_TRIES }.pair(order)
        })?;
        Some(Round { boards, byes })
    })
}

impl Seeker {
    fn of(rounds: &[Round], id: EntrantId) -> Seeker {
        let boards = Vec::from_iter(boards_of(rounds, id));
        Seeker {
            id,
            points: points_of(rounds, id),
            met: boards.iter().map(|&(board, side)| board.player(!side)).collect(),
            byes: byes_of(rounds, id),
            lead: boards.iter().map(|&(_, side)| if side == Side::South { 1 } else { -1 }).sum(),
            started_last: boards.last().is_some_and(|&(_, side)| side == Side::South),
        }
    }

    /// The lower, the more it is this player's turn to start.
    fn starts(&self) -> (i32, bool) {
        (self.lead, self.started_last)
    }
}

struct Search {
    most_lead: i32,
    tries_left: u32,
}

impl Search {
    fn pair(&mut self, waiting: &[&Seeker]) -> Option<Vec<Board>> {
        let Some((top, rest)) = waiting.split_first() else { return Some(Vec::new()) };
        // Those who must start cannot meet one another, and nor can those who must reply.
        let bound =
            |sign: i32| waiting.iter().filter(|it| sign * it.lead >= self.most_lead).count();
        if 2 * bound(1).max(bound(-1)) > waiting.len() {
            return None;
        }
        let mut rivals = Vec::from_iter(rest.iter().filter(|it| !top.met.contains(&it.id)));
        rivals.sort_by_key(|rival| (rival.points.apart(top.points), (top.lead + rival.lead).abs()));
        for rival in rivals {
            self.tries_left = self.tries_left.checked_sub(1)?;
            let [south, north] =
                if top.starts() <= rival.starts() { [top, rival] } else { [rival, top] };
            if south.lead >= self.most_lead || north.lead <= -self.most_lead {
                continue;
            }
            let others = Vec::from_iter(rest.iter().copied().filter(|it| it.id != rival.id));
            if let Some(mut boards) = self.pair(&others) {
                boards.insert(0, Board([south.id, north.id], None));
                return Some(boards);
            }
        }
        None
    }
}
