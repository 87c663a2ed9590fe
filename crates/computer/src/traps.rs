//! Choosing a move when best play does not win: the one after which a person is likeliest to slip.
//!
//! Each move on offer is answered several times by two stand-ins for a person: one who counts,
//! and Monte-Carlo search, which goes by feel. The positions that result are searched, and the move
//! that leaves the most hope on average is chosen.

use mancala_rules::{Pit, Position, Side};
use rand::Rng;

use crate::deepening::{Deepening, Scope};
use crate::handicap::Skill;
use crate::search::Search;
use crate::{Appraisal, Value};

/// The most stones that a trap in a lost position may cost if the opponent sees through it.
pub const DEAREST: i16 = 6;

/// The points for a win, in the thousandths that [`hope`] counts.
pub const WIN: u32 = 1000;

/// Looks a few sowings ahead, and goes by the stores as people do.
pub const COUNTER: Skill = Skill(42);

#[derive(Clone, Copy)]
pub enum StandIn {
    Counter,
    Mcts { playouts: u64 },
}

/// Who answers each move, in turn. A Monte-Carlo search takes about a millisecond.
const PANEL: [StandIn; 9] = {
    let (counter, mcts) = (StandIn::Counter, StandIn::Mcts { playouts: 2000 });
    [counter, counter, counter, mcts, mcts, mcts, mcts, mcts, mcts]
};

/// A move on offer.
struct Bait {
    appraisal: Appraisal,
    /// Summed over the replies that have been judged, and one perfect reply.
    hope: u32,
}

/// A stand-in's answer to a move.
struct Trial {
    bait: usize,
    by: StandIn,
    position: Position,
}

pub struct Traps {
    mover: Side,
    baits: Vec<Bait>,
    /// The stand-in has yet to finish their turn.
    unanswered: Vec<Trial>,
    /// Each position that the stand-ins reached, and from which baits.
    answered: Vec<(Position, Vec<usize>)>,
    judging: Option<Deepening>,
    nodes_left: u64,
}

impl Traps {
    /// `moves` values every move of `position`, whose best play leads to `best`. Gives `None` if
    /// no move is safe to offer.
    pub fn new(
        position: &Position,
        best: Value,
        mut moves: Vec<Appraisal>,
        nodes: u64,
    ) -> Option<Traps> {
        let mover = position.turn()?;
        let top = moves.iter().map(|it| it.value.margin()).max()?;
        moves.retain(|it| match best {
            // A draw in the hand is not given up.
            Value::Proven(0) => it.value == best,
            Value::Estimated(0) => it.value.margin() >= top.max(0),
            _ => it.value.margin() >= top - DEAREST,
        });
        let panel = if moves.len() > 1 { &PANEL[..] } else { &[] };
        let (mut baits, mut unanswered) = (Vec::new(), Vec::new());
        for (bait, appraisal) in moves.into_iter().enumerate() {
            let position = end_of_turn(position, &appraisal);
            unanswered.extend(panel.iter().map(|&by| Trial { bait, by, position }));
            let hope = hope(appraisal.value.margin(), &position);
            baits.push(Bait { appraisal, hope });
        }
        (!baits.is_empty()).then_some(Traps {
            mover,
            baits,
            unanswered,
            answered: Vec::new(),
            judging: None,
            nodes_left: nodes,
        })
    }

    /// Works for one slice, and gives the move once it is chosen. `reply` plays for the stand-ins.
    pub fn advance<R: Rng>(
        &mut self,
        search: &mut Search,
        reply: impl Fn(StandIn, &Position, &Search, &mut R) -> Option<Pit>,
        rng: &mut R,
    ) -> Option<Appraisal> {
        if let Some(trial) = self.unanswered.pop() {
            let pit = reply(trial.by, &trial.position, search, rng);
            self.answer(trial, pit);
        } else if self.answered.is_empty() {
            let best = self.baits.iter().max_by_key(|bait| (bait.hope, rng.next_u32()));
            return best.map(|bait| bait.appraisal.clone());
        } else {
            self.judge(search);
        }
        None
    }

    /// Plays one sowing of the stand-in's turn.
    fn answer(&mut self, mut trial: Trial, pit: Option<Pit>) {
        let next = pit.and_then(|pit| trial.position.play(pit).ok());
        trial.position = next.unwrap_or(trial.position);
        if trial.position.turn() == Some(!self.mover) {
            self.unanswered.push(trial);
        } else if let Some((_, baits)) =
            self.answered.iter_mut().find(|(it, _)| *it == trial.position)
        {
            baits.push(trial.bait);
        } else {
            self.answered.push((trial.position, vec![trial.bait]));
        }
    }

    fn judge(&mut self, search: &mut Search) {
        let Some((position, baits)) = self.answered.last() else {
            return;
        };
        let share = self.nodes_left / self.answered.len() as u64;
        let judging = self
            .judging
            .get_or_insert_with(|| Deepening::new(&(*position).into(), Scope::Best, share));
        if judging.advance(search) {
            let searched = judging.best().map(|(_, margin)| Value::of(margin).margin());
            let hope = hope(searched.unwrap_or(position.lead(self.mover)), position);
            for &bait in baits {
                self.baits[bait].hope += hope;
            }
            self.nodes_left = self.nodes_left.saturating_sub(judging.spent());
            self.judging = None;
            self.answered.pop();
        }
    }
}

/// Where the move leads, with its extra turns played as expected.
fn end_of_turn(from: &Position, appraisal: &Appraisal) -> Position {
    let mut line = appraisal.line.iter().copied();
    let mut position = *from;
    while position.turn() == from.turn()
        && let Some(pit) = line.next().or_else(|| position.moves().next_back())
        && let Ok(next) = position.play(pit)
    {
        position = next;
    }
    position
}

/// The points expected from a position worth `margin`, in thousandths. The more stones are in
/// play and the smaller the deficit, the likelier is a slip that turns the game.
pub fn hope(margin: i16, position: &Position) -> u32 {
    let room = u32::from(position.board().in_pits()).pow(2);
    let slip = WIN * room / (room + 300 * (u32::from(margin.unsigned_abs()) + 2));
    match margin {
        1.. => WIN,
        0 => (WIN + slip) / 2,
        _ => slip,
    }
}
