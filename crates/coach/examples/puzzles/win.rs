//! "Find the only winning move."

use mancala_coach::Puzzle;
use mancala_engine::solver::{Solver, patiently};
use mancala_engine::{Pit, Position, Side};

use crate::Find;

pub const MOST_STONES: u8 = 16;
const FEWEST_CHOICES: usize = 4;
/// How many sowings ahead each difficulty asks a player to look.
const FORESIGHT: [u8; Puzzle::HARDEST as usize] = [1, 3, 5, 7, 9];

pub fn find(solver: &mut Solver, position: &Position, wanted: &dyn Fn(u8) -> bool) -> Option<Find> {
    if position.moves().count() < FEWEST_CHOICES {
        return None;
    }
    let mut winning = solver.move_values(position, patiently).ok()?;
    winning.retain(|&(_, value)| value > 0);
    let [(pit, margin)] = winning[..] else {
        return None;
    };
    // The move must stand out at every longer look too, or it was found by luck.
    let looks = FORESIGHT.iter().rev();
    let enough = looks
        .take_while(|&&depth| stands_out(position, pit, depth))
        .count() as u8;
    let difficulty = Puzzle::HARDEST + 1 - enough;
    (enough > 0 && wanted(difficulty)).then(|| Find {
        difficulty,
        text: format!("win {margin}; {position}; {pit}"),
    })
}

fn stands_out(position: &Position, answer: Pit, depth: u8) -> bool {
    let Ok(after) = position.play(answer) else {
        return false;
    };
    let lead = lead_after(&after, depth - 1, i16::MIN, i16::MAX);
    let mut others = position.successors().filter(|&(pit, _)| pit != answer);
    others.all(|(_, next)| lead_after(&next, depth - 1, lead - 1, lead) < lead)
}

/// South's lead in the stores after `depth` more sowings, clamped to `low..=high`.
fn lead_after(position: &Position, depth: u8, mut low: i16, mut high: i16) -> i16 {
    let Some(mover) = position.turn().filter(|_| depth > 0) else {
        return position.lead(Side::South).clamp(low, high);
    };
    for (_, next) in position.successors().rev() {
        let lead = lead_after(&next, depth - 1, low, high);
        *(if mover == Side::South {
            &mut low
        } else {
            &mut high
        }) = lead;
        if low == high {
            break;
        }
    }
    if mover == Side::South { low } else { high }
}
