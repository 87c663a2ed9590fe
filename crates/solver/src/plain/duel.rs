//! Who gets their way about one margin, worked out backwards on a [`Table`].
//!
//! From the games' ends, a position is won by a mover who has a won move, and lost by one who has
//! only lost moves. That leaves the positions where both would sooner circle. There it matters which
//! position comes again first, so lines are tried one by one: each position passed becomes another
//! end, from which more can be worked out backwards.

use mancala_rules::{Side, Situation};

use super::effort::{Effort, Goal, STEP};
use super::table::{Id, Kind, Table};
use crate::Cause;

/// The spots that may be settled on trial: for the position asked about, for each position that
/// follows a capture, and for all of those together.
const ROOT_WORK: u64 = 30_000_000;
const GATE_WORK: u64 = 1_000_000;
const ALL_GATES_WORK: u64 = 30_000_000;
/// The choices that a line may hold, in each pass.
const CHOICES: [u8; 12] = [1, 2, 3, 4, 6, 8, 11, 15, 20, 30, 50, 100];

/// `None` if it was not settled within the limits.
pub(super) fn forces(
    table: &Table,
    root: &Situation,
    goal: Goal,
    effort: &mut Effort,
) -> Result<Option<bool>, Cause> {
    let south_needs = if goal.side == Side::South { goal.margin } else { STEP - goal.margin };
    let winners = vec![None; table.spots.len()];
    let mut duel = Duel { table, south_needs, winners, settled: Vec::new(), work_left: 0, effort };
    let Some(id) = table.find(root.position()) else {
        return Ok(None);
    };
    let ids = 0..table.spots.len() as Id;
    let ends = ids.clone().filter(|&id| table.spots[id as usize].kind == Kind::End);
    for end in ends.chain(root.past().iter().filter_map(|earlier| table.find(earlier))) {
        duel.settle(end, duel.counted(end));
    }
    duel.spread(0, true)?;

    // What a capture leads to does not depend on the line, so it is settled once, smallest first.
    let is_gate = |&id: &Id| table.spots[id as usize].kind == Kind::Gate;
    let mut gates: Vec<_> = ids.filter(is_gate).collect();
    gates.sort_by_key(|&id| table.spots[id as usize].in_play);
    let mut spent = 0;
    for gate in gates {
        if spent > ALL_GATES_WORK || duel.winner(id).is_some() {
            break;
        } else if duel.winner(gate).is_none() {
            let found = duel.try_lines(table.moves.of(gate)[0], GATE_WORK)?;
            spent += GATE_WORK - duel.work_left;
            if let Some(winner) = found {
                duel.settle(gate, winner);
                duel.spread(duel.settled.len() - 1, true)?;
            }
        }
    }
    Ok(duel.try_lines(id, ROOT_WORK)?.map(|winner| winner == goal.side))
}

struct Duel<'a, 'b> {
    table: &'a Table,
    /// South wins the duel with this margin or more, and North otherwise.
    south_needs: i16,
    winners: Vec<Option<Side>>,
    /// In order, so that what was settled on trial can be taken back.
    settled: Vec<Id>,
    work_left: u64,
    effort: &'a mut Effort<'b>,
}

impl Duel<'_, '_> {
    fn winner(&self, id: Id) -> Option<Side> {
        self.winners[id as usize]
    }

    /// The winner if the game ends here.
    fn counted(&self, id: Id) -> Side {
        let margin = self.table.spots[id as usize].counted;
        if margin >= self.south_needs { Side::South } else { Side::North }
    }

    fn settle(&mut self, id: Id, winner: Side) {
        self.winners[id as usize] = Some(winner);
        self.settled.push(id);
    }

    /// Settles all that follows from the spots settled since `next`.
    fn spread(&mut self, mut next: usize, past_captures: bool) -> Result<(), Cause> {
        let table = self.table;
        while let Some(&id) = self.settled.get(next)
            && let Some(winner) = self.winner(id)
        {
            self.effort.count_node()?;
            for &origin in table.origins.of(id) {
                let leads_there = |&to: &Id| self.winner(to) == Some(winner);
                let follows = || match table.spots[origin as usize].kind {
                    Kind::Turn(mover) => {
                        mover == winner || table.moves.of(origin).iter().all(leads_there)
                    }
                    Kind::Gate | Kind::End => past_captures,
                };
                if self.winner(origin).is_none() && follows() {
                    self.settle(origin, winner);
                }
            }
            next += 1;
        }
        Ok(())
    }

    fn try_lines(&mut self, id: Id, work: u64) -> Result<Option<Side>, Cause> {
        self.work_left = work;
        CHOICES.into_iter().find_map(|choices| self.follow(id, choices).transpose()).transpose()
    }

    /// The winner of the lines from `id` with at most so many choices in them.
    fn follow(&mut self, id: Id, choices: u8) -> Result<Option<Side>, Cause> {
        let table = self.table;
        let (None, Kind::Turn(mover)) = (self.winner(id), table.spots[id as usize].kind) else {
            return Ok(self.winner(id));
        };
        if choices == 0 || self.work_left == 0 {
            return Ok(None);
        }
        let before = self.settled.len();
        self.settle(id, self.counted(id));
        self.spread(before, false)?;
        self.work_left = self.work_left.saturating_sub((self.settled.len() - before) as u64);

        let moves = table.moves.of(id);
        let open = moves.iter().filter(|&&to| self.winner(to).is_none()).count();
        let mut found = Some(!mover);
        if moves.iter().any(|&to| self.winner(to) == Some(mover)) {
            found = Some(mover);
        }
        for &to in moves {
            if found == Some(mover) {
                break;
            }
            let after = self.follow(to, choices - u8::from(open > 1))?;
            found = if after == Some(mover) { after } else { found.and(after) };
        }
        for id in self.settled.drain(before..) {
            self.winners[id as usize] = None;
        }
        Ok(found)
    }
}
